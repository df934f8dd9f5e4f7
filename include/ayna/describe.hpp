/** What generated C++ modules are written with: builders that stand in for C's designated
 *  initializers, and a way to name private members. All of it is evaluated at compile time. */
#ifndef AYNA_DESCRIBE_HPP
#define AYNA_DESCRIBE_HPP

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

/** Each builder has a setter for every member of its table: `field().name("x").offset(4)`. */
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
};

struct module_table {
    AYNA_BUILDER(ayna_module)
    AYNA_SETTER(module_table, table_version)
    AYNA_SETTER(module_table, type_count)
    AYNA_SETTER(module_table, name)
    AYNA_SETTER(module_table, types)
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
