/** What generated C++ modules are written with: builders that stand in for C's designated
 *  initializers, and a way to name private members. All of it is evaluated at compile time. */
#ifndef AYNA_DESCRIBE_HPP
#define AYNA_DESCRIBE_HPP

#include <exception>
#include <new>
#include <type_traits>

#include <ayna/describe.h>

namespace ayna::describe {

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and member names. */
#define AYNA_BUILDER(Table)                                                                        \
    Table table{};                                                                                 \
    constexpr operator Table() const {                                                             \
        return table;                                                                              \
    }
#define AYNA_SETTER(Builder, member)                                                               \
    constexpr Builder &member(decltype(table.member) value) {                                      \
        table.member = value;                                                                      \
        return *this;                                                                              \
    }

/** A builder's setters are named after its table's members: `field().name("x").offset(4)`. */
struct attributes {
    AYNA_BUILDER(ayna_attributes)
    AYNA_SETTER(attributes, source_name)
    AYNA_SETTER(attributes, was)
    AYNA_SETTER(attributes, was_count)
    AYNA_SETTER(attributes, widget)
    AYNA_SETTER(attributes, meta)
    AYNA_SETTER(attributes, meta_count)
    AYNA_SETTER(attributes, default_value)
    AYNA_SETTER(attributes, range)
    AYNA_SETTER(attributes, count)
    AYNA_SETTER(attributes, capacity)
    AYNA_SETTER(attributes, tag)
    AYNA_SETTER(attributes, when)
    AYNA_SETTER(attributes, when_count)
    AYNA_SETTER(attributes, live_if)
    AYNA_SETTER(attributes, user_data)
    AYNA_SETTER(attributes, version)
};

struct packing {
    AYNA_BUILDER(ayna_packing)
    AYNA_SETTER(packing, stored_as)
    AYNA_SETTER(packing, bit_width)
    AYNA_SETTER(packing, bit_offset)
    AYNA_SETTER(packing, read_bits)
};

struct field {
    AYNA_BUILDER(ayna_field_desc)
    AYNA_SETTER(field, name)
    AYNA_SETTER(field, type)
    AYNA_SETTER(field, offset)
    AYNA_SETTER(field, flags)
    AYNA_SETTER(field, doc)
    AYNA_SETTER(field, attributes)
    AYNA_SETTER(field, packing)
};

struct base {
    AYNA_BUILDER(ayna_base_desc)
    AYNA_SETTER(base, type)
    AYNA_SETTER(base, is_virtual)
    AYNA_SETTER(base, cast)
};

struct enumerator {
    AYNA_BUILDER(ayna_enumerator)
    AYNA_SETTER(enumerator, name)
    AYNA_SETTER(enumerator, value)
    AYNA_SETTER(enumerator, flags)
    AYNA_SETTER(enumerator, doc)
    AYNA_SETTER(enumerator, attributes)
};

struct hooks {
    AYNA_BUILDER(ayna_hooks)
    AYNA_SETTER(hooks, init)
    AYNA_SETTER(hooks, copy)
    AYNA_SETTER(hooks, destroy)
    AYNA_SETTER(hooks, equal)
    AYNA_SETTER(hooks, hash)
    AYNA_SETTER(hooks, print)
    AYNA_SETTER(hooks, save)
    AYNA_SETTER(hooks, load)
    AYNA_SETTER(hooks, migrate)
    AYNA_SETTER(hooks, after_load)
    AYNA_SETTER(hooks, after_change)
    AYNA_SETTER(hooks, resolve)
};

struct heap {
    AYNA_BUILDER(ayna_heap_ops)
    AYNA_SETTER(heap, allocate)
    AYNA_SETTER(heap, release)
};

struct container {
    AYNA_BUILDER(ayna_container_ops)
    AYNA_SETTER(container, heap)
};

struct param {
    AYNA_BUILDER(ayna_param_desc)
    AYNA_SETTER(param, name)
    AYNA_SETTER(param, type)
    AYNA_SETTER(param, flags)
    AYNA_SETTER(param, attributes)
};

struct function {
    AYNA_BUILDER(ayna_function_desc)
    AYNA_SETTER(function, name)
    AYNA_SETTER(function, owner)
    AYNA_SETTER(function, flags)
    AYNA_SETTER(function, param_count)
    AYNA_SETTER(function, required_count)
    AYNA_SETTER(function, params)
    AYNA_SETTER(function, result)
    AYNA_SETTER(function, thunk)
    AYNA_SETTER(function, release)
    AYNA_SETTER(function, pointer_type)
    AYNA_SETTER(function, doc)
    AYNA_SETTER(function, attributes)
};

struct module_table {
    AYNA_BUILDER(ayna_module)
    AYNA_SETTER(module_table, table_version)
    AYNA_SETTER(module_table, type_count)
    AYNA_SETTER(module_table, name)
    AYNA_SETTER(module_table, types)
    AYNA_SETTER(module_table, functions)
    AYNA_SETTER(module_table, function_count)
};

struct type {
    AYNA_BUILDER(ayna_type_desc)
    AYNA_SETTER(type, name)
    AYNA_SETTER(type, kind)
    AYNA_SETTER(type, storage)
    AYNA_SETTER(type, flags)
    AYNA_SETTER(type, size)
    AYNA_SETTER(type, align)
    AYNA_SETTER(type, element)
    AYNA_SETTER(type, key)
    AYNA_SETTER(type, length)
    AYNA_SETTER(type, field_count)
    AYNA_SETTER(type, base_count)
    AYNA_SETTER(type, enumerator_count)
    AYNA_SETTER(type, alternative_count)
    AYNA_SETTER(type, fields)
    AYNA_SETTER(type, bases)
    AYNA_SETTER(type, enumerators)
    AYNA_SETTER(type, alternatives)
    AYNA_SETTER(type, doc)
    AYNA_SETTER(type, attributes)
    AYNA_SETTER(type, hooks)
    AYNA_SETTER(type, class_ops)
    AYNA_SETTER(type, container)
    AYNA_SETTER(type, saved_as)
    AYNA_SETTER(type, interface_count)
    AYNA_SETTER(type, interfaces)
    AYNA_SETTER(type, signature)
};

#undef AYNA_BUILDER
#undef AYNA_SETTER

template <class T>
using bare = std::remove_cv_t<std::remove_reference_t<T>>;

/** The type of an expression, for a type that has no name. */
#define AYNA_TYPE_OF(...) ayna::describe::bare<decltype(__VA_ARGS__)>

template <class Real, class Scanned>
struct expect_type {
    static_assert(std::is_same_v<bare<Real>, bare<Scanned>>,
                  "the type of a member" AYNA_SCAN_DIFFERS);
    static constexpr size_t zero = 0;
};

/** `offsetof`, for a member that must have the type given last, qualifiers aside. */
#define AYNA_OFFSET(Holder, member, ...)                                                           \
    (offsetof(Holder, member) +                                                                    \
     ayna::describe::expect_type<decltype(((Holder *)0)->member), __VA_ARGS__>::zero)

#define AYNA_MAKE(storage, Type, ...) ::new (storage) Type(__VA_ARGS__)
#define AYNA_REFER(storage, ...)                                                                   \
    (*(const volatile void **)(storage) = __builtin_addressof(__VA_ARGS__))

/** A function's table with its address, whose cast cannot be part of a constant expression.
 *  Compilers still leave it to the linker, so nothing runs before `main`. */
#define AYNA_WITH_ADDRESS(table, ...)                                                              \
    {table.name,                                                                                   \
     table.owner,                                                                                  \
     table.flags,                                                                                  \
     table.param_count,                                                                            \
     table.required_count,                                                                         \
     table.params,                                                                                 \
     {table.result.name, table.result.type, table.result.flags, table.result.attributes},          \
     table.thunk,                                                                                  \
     table.user,                                                                                   \
     table.release,                                                                                \
     (void (*)())(__VA_ARGS__),                                                                    \
     table.pointer_type,                                                                           \
     table.doc,                                                                                    \
     table.attributes}

/** Around the call in a thunk, so that an exception becomes its error. */
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
#define AYNA_BEGIN_CALL try {
#define AYNA_END_CALL(frame)                                                                       \
    }                                                                                              \
    catch (...) {                                                                                  \
        return ayna::describe::caught((frame)->error);                                             \
    }

inline ayna_result caught(ayna_error *error) noexcept {
    try {
        throw;
    } catch (const std::exception &thrown) {
        return ayna_error_raise(error, AYNA_USER_CODE, "%s", thrown.what());
    } catch (...) {
        return ayna_error_raise(error, AYNA_USER_CODE, "an exception was thrown");
    }
}
#else
#define AYNA_BEGIN_CALL
#define AYNA_END_CALL(frame)
#endif

/** Defines `Name` as the type given after it, which may mention private names.
 *
 *  Access is not checked in the arguments of an explicit instantiation, and the class that it
 *  instantiates hands them on through a friend function. Use it outside any namespace. */
#define AYNA_REVEAL(Name, ...)                                                                     \
    namespace {                                                                                    \
    struct Name##_key;                                                                             \
    }                                                                                              \
    template struct ayna::describe::teller<Name##_key, __VA_ARGS__>;                               \
    using Name = decltype(tell(ayna::describe::secret<Name##_key>()))::type
/* NOLINTEND(bugprone-macro-parentheses) */

template <class T>
struct told {
    using type = T;
};

#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wnon-template-friend"
#endif
template <class Key>
struct secret {
    friend constexpr auto tell(secret);
};
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic pop
#endif

template <class Key, class T>
struct teller {
    friend constexpr auto tell(secret<Key> /*unused*/) { return told<T>(); }
};

/** The text behind a `const char *` argument, for a `std::string_view`, which takes no null. */
inline const char *text_at(const void *argument) {
    const char *text = *static_cast<const char *const *>(argument);
    return text ? text : "";
}

/** These carry values through AYNA_REVEAL. */
template <size_t... Offsets>
struct offsets {
    static constexpr size_t at[sizeof...(Offsets)] = {Offsets...};
};

template <auto Value>
struct constant {
    static constexpr auto value = Value;
};

AYNA_BEGIN_TABLES
/** Only a cast in C's style reaches a private base. */
template <class Derived, class Base>
AYNA_ON_SAMPLES void *upcast(void *derived) {
    return (Base *)static_cast<Derived *>(derived);
}
AYNA_END_TABLES

} // namespace ayna::describe

#endif
