/* Spells a C++ type for the builder, and declares the containers and macro classes that it reaches.
 */
#ifndef AYNA_DETAIL_DECLARE_HPP
#define AYNA_DETAIL_DECLARE_HPP

#include <array>
#include <deque>
#include <map>
#include <optional>
#include <set>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include <ayna/adapters.hpp>
#include <ayna/describe.hpp>
#include <ayna/type_of.hpp>

namespace ayna {

/** What a container is, and the types that it holds: for a map, the key and then the value. */
template <ayna_kind Kind, ayna_storage Storage, class... Held>
struct holds {
    using shape = holds;
};

/** Specialise it for an engine's own, deriving from `holds`. It stands for `adapter(kind)`. */
template <class T>
struct container {};

/** Specialise it as false for a class whose copy constructor is declared but would not compile. */
template <class T>
struct is_copyable : std::is_copy_constructible<T> {};

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names. */
#define AYNA_HOLDS_ONE(Template, kind, storage)                                                    \
    template <class Held, class... Rest>                                                           \
    struct container<Template<Held, Rest...>>                                                      \
        : holds<AYNA_KIND_##kind, AYNA_STORAGE_##storage, Held> {}
AYNA_HOLDS_ONE(std::vector, LIST, ADAPTER);
AYNA_HOLDS_ONE(std::deque, LIST, ADAPTER);
AYNA_HOLDS_ONE(std::set, SET, NONE);
AYNA_HOLDS_ONE(std::unordered_set, SET, NONE);
#undef AYNA_HOLDS_ONE
/* NOLINTEND(bugprone-macro-parentheses) */

template <class... Rest>
struct container<std::basic_string<char, Rest...>> : holds<AYNA_KIND_STRING, AYNA_STORAGE_ADAPTER> {
};
template <class Key, class Value, class... Rest>
struct container<std::map<Key, Value, Rest...>>
    : holds<AYNA_KIND_MAP, AYNA_STORAGE_NONE, Key, Value> {};
template <class Key, class Value, class... Rest>
struct container<std::unordered_map<Key, Value, Rest...>>
    : holds<AYNA_KIND_MAP, AYNA_STORAGE_NONE, Key, Value> {};
template <class T>
struct container<std::optional<T>> : holds<AYNA_KIND_OPTIONAL, AYNA_STORAGE_NONE, T> {};
template <class... Alternatives>
struct container<std::variant<Alternatives...>>
    : holds<AYNA_KIND_VARIANT, AYNA_STORAGE_NONE, Alternatives...> {};
template <class T>
struct container<std::unique_ptr<T>> : holds<AYNA_KIND_POINTER, AYNA_STORAGE_OWNED, T> {};
template <class T>
struct container<std::shared_ptr<T>> : holds<AYNA_KIND_POINTER, AYNA_STORAGE_SHARED, T> {};
template <class T>
struct container<std::weak_ptr<T>> : holds<AYNA_KIND_POINTER, AYNA_STORAGE_WEAK, T> {};
template <class T, size_t Length>
struct container<std::array<T, Length>> : holds<AYNA_KIND_ARRAY, AYNA_STORAGE_NONE, T> {};
template <class First, class Second>
struct container<std::pair<First, Second>>
    : holds<AYNA_KIND_STRUCT, AYNA_STORAGE_NONE, First, Second> {};
template <>
struct container<std::monostate> : holds<AYNA_KIND_STRUCT, AYNA_STORAGE_NONE> {};

namespace detail {

template <class T>
using shape_of = typename container<T>::shape;
template <class T>
using size_of = decltype(sizeof(T));
template <class T>
using list_description = decltype(ayna_describe(nullptr, tag<T>()));

template <class T>
inline constexpr bool has_macros = access::has_macros<T>(0);

template <class T, class... Seen>
constexpr bool can_copy();

template <class... Seen, ayna_kind Kind, ayna_storage Storage, class... Held>
constexpr bool can_copy_all(holds<Kind, Storage, Held...> /*shape*/) {
    if constexpr (Kind == AYNA_KIND_POINTER)
        return true;
    else
        return (can_copy<std::remove_cv_t<std::remove_all_extents_t<Held>>, Seen...>() && ...);
}

/** A container claims to be copyable whatever it holds, and so does a class around it. */
template <class T, class... Seen>
constexpr bool can_copy() {
    constexpr bool may_hide = is_copyable<T>::value && !(std::is_same_v<T, Seen> || ...);
    if constexpr (may_hide && compiles<shape_of, T>)
        return can_copy_all<T, Seen...>(shape_of<T>());
    else if constexpr (may_hide && has_macros<T>)
        return can_copy_all<T, Seen...>(typename access::of<T>::parts());
    else
        return is_copyable<T>::value;
}

/** Templates cannot see who wrote a special member, so any that does work counts as the user's. */
template <class T>
constexpr uint32_t class_flags() {
    uint32_t flags = 0;
    if constexpr (!std::is_aggregate_v<T> && !std::is_trivially_default_constructible_v<T>)
        flags |= AYNA_TYPE_CUSTOM_INIT;
    if constexpr (!std::is_aggregate_v<T> && !std::is_trivially_copyable_v<T>)
        flags |= AYNA_TYPE_CUSTOM_COPY | AYNA_TYPE_CUSTOM_MOVE;
    if constexpr (!std::is_nothrow_move_constructible_v<T>)
        flags |= AYNA_TYPE_CUSTOM_MOVE;
    return flags;
}

template <class T, bool Copyable = can_copy<T>()>
ayna_type_desc class_desc(ayna_kind kind) {
    ayna_type_desc desc{};
    desc.name = name_of<T>();
    desc.kind = kind;
    desc.size = sizeof(T);
    desc.align = alignof(T);
    if constexpr (!std::is_trivial_v<T> || compiles<own_new, T>)
        desc.class_ops = &class_ops<T, Copyable>;
    return desc;
}

template <class T, bool Copyable = can_copy<T>()>
ayna_decl *declare_class(ayna_builder *builder) {
    ayna_type_desc desc =
        class_desc<T, Copyable>(std::is_union_v<T> ? AYNA_KIND_UNION : AYNA_KIND_STRUCT);
    desc.flags = class_flags<T>() | AYNA_TYPE_MARKED;
    return ayna_builder_type(builder, &desc, nullptr, nullptr);
}

/** Any aligned address serves, since nothing is read. */
template <class T, class Member>
AYNA_ON_SAMPLES size_t offset_of(Member T::*member) {
    constexpr uintptr_t somewhere = 16 * alignof(T) + 4096 / alignof(T) * alignof(T);
    return reinterpret_cast<uintptr_t>(std::addressof(reinterpret_cast<T *>(somewhere)->*member)) -
           somewhere;
}

template <class T>
std::string declare(ayna_builder *builder);

template <class T, ayna_kind Kind>
constexpr const ayna_container_ops *container_table() {
    if constexpr (Kind == AYNA_KIND_STRING)
        return &string_ops<T>;
    else if constexpr (Kind == AYNA_KIND_LIST)
        return &list_ops<T>;
    else if constexpr (Kind == AYNA_KIND_SET)
        return &set_ops<T>;
    else if constexpr (Kind == AYNA_KIND_MAP)
        return &map_ops<T>;
    else if constexpr (Kind == AYNA_KIND_OPTIONAL)
        return &optional_ops<T>;
    else if constexpr (Kind == AYNA_KIND_VARIANT)
        return &variant_ops<T>;
    else if constexpr (Kind == AYNA_KIND_POINTER)
        return &pointer_ops<T>;
    else
        return nullptr;
}

template <class T, ayna_kind Kind, ayna_storage Storage, class... Held>
void declare_container(ayna_builder *builder, holds<Kind, Storage, Held...> /*shape*/) {
    const std::vector<std::string> held = {declare<Held>(builder)...};
    // What it holds may have led back here.
    if (ayna_builder_find(builder, name_of<T>()))
        return;
    ayna_type_desc desc = class_desc<T>(Kind);
    desc.storage = Storage;
    desc.container = container_table<T, Kind>();
    if constexpr (Kind == AYNA_KIND_POINTER && (std::is_const_v<Held> || ...))
        desc.flags = AYNA_TYPE_CONST_TARGET;
    if constexpr (Kind == AYNA_KIND_ARRAY) {
        desc.length = std::tuple_size_v<T>;
        desc.class_ops = nullptr;
    }
    bool has_element = !held.empty() && Kind != AYNA_KIND_VARIANT && Kind != AYNA_KIND_STRUCT;
    ayna_decl *decl = ayna_builder_type(builder, &desc, has_element ? held.back().c_str() : nullptr,
                                        Kind == AYNA_KIND_MAP ? held.front().c_str() : nullptr);
    for (size_t i = 0; Kind == AYNA_KIND_VARIANT && i < held.size(); i++)
        ayna_decl_alternative(decl, held[i].c_str());
    if constexpr (Kind == AYNA_KIND_STRUCT && sizeof...(Held) == 2) {
        ayna_decl_mark(decl, "default_destroy");
        ayna_decl_member(decl, "first", offset_of<T>(&T::first), sizeof(typename T::first_type),
                         held[0].c_str(), nullptr);
        ayna_decl_member(decl, "second", offset_of<T>(&T::second), sizeof(typename T::second_type),
                         held[1].c_str(), nullptr);
    }
}

template <class Result, class... Params>
std::string declare_signature(ayna_builder *builder, Result (* /*pointer*/)(Params...)) {
    std::string params;
    ((params += (params.empty() ? "" : ", ") + declare<Params>(builder)), ...);
    return declare<Result>(builder) + " (*)(" + params + ")";
}

template <class T>
std::string declare_named(ayna_builder *builder) {
    if constexpr (compiles<shape_of, T>) {
        if (!ayna_builder_find(builder, name_of<T>()))
            declare_container<T>(builder, shape_of<T>());
    } else if constexpr (!compiles<size_of, T>) {
        return std::string("struct ::") + name_of<T>();
    } else if constexpr (has_macros<T>) {
        if (!ayna_builder_find(builder, name_of<T>()))
            access::of<T>::describe(builder);
    } else if constexpr (compiles<list_description, T>) {
        ayna_describe(builder, tag<T>());
    }
    return std::string("::") + name_of<T>();
}

template <class T>
std::string declare(ayna_builder *builder) {
    using target = std::remove_pointer_t<T>;
    if constexpr (std::is_reference_v<T>) {
        return declare<std::remove_reference_t<T>>(builder) + " &";
    } else if constexpr (std::is_array_v<T>) {
        std::string element = declare<std::remove_all_extents_t<T>>(builder);
        return declare<std::remove_extent_t<T>>(builder).insert(
            element.size(), "[" + std::to_string(std::extent_v<T>) + "]");
    } else if constexpr (!std::is_same_v<T, std::remove_cv_t<T>>) {
        return declare<std::remove_cv_t<T>>(builder) + (std::is_const_v<T> ? " const" : "");
    } else if constexpr (std::is_function_v<target>) {
        return declare_signature(builder, T());
    } else if constexpr (std::is_pointer_v<T>) {
        return declare<target>(builder) + " *";
    } else if constexpr (std::is_integral_v<T> && !std::is_same_v<T, bool> &&
                         !std::is_same_v<T, char>) {
        return (std::is_signed_v<T> ? "int" : "uint") + std::to_string(8 * sizeof(T)) + "_t";
    } else if constexpr (std::is_fundamental_v<T>) {
        return name_of<T>();
    } else {
        return declare_named<T>(builder);
    }
}

template <class T>
void use_new(ayna_decl *decl);

template <ayna_kind Kind, ayna_storage Storage, class... Held>
void use_new_inside(ayna_decl *decl, holds<Kind, Storage, Held...> /*shape*/) {
    if constexpr (sizeof...(Held) > 0 && Kind != AYNA_KIND_VARIANT && Kind != AYNA_KIND_STRUCT)
        use_new<typename std::tuple_element_t<sizeof...(Held) - 1, std::tuple<tag<Held>...>>::type>(
            ayna_decl_each(decl));
}

/** In C++, what is `owned` comes from `new`: this says so of each raw pointer within a field. */
template <class T>
void use_new(ayna_decl *decl) {
    using target = std::remove_cv_t<std::remove_pointer_t<T>>;
    if constexpr (std::is_array_v<T>) {
        use_new<std::remove_extent_t<T>>(ayna_decl_each(decl));
    } else if constexpr (compiles<shape_of, std::remove_cv_t<T>>) {
        use_new_inside(decl, shape_of<std::remove_cv_t<T>>());
    } else if constexpr (std::is_void_v<target>) {
        ayna_decl_heap(decl, "new", &new_ops, &new_array_ops<unsigned char>);
    } else if constexpr (std::is_pointer_v<T> && !std::is_function_v<target>) {
        const ayna_container_ops *many = nullptr;
        if constexpr (compiles<size_of, target>)
            if constexpr (std::is_destructible_v<target> && !std::is_abstract_v<target> &&
                          (can_copy<target>() || !std::is_copy_constructible_v<target>))
                many = &new_array_ops<target>;
        ayna_decl_heap(decl, "new", &new_ops, many);
        if constexpr (std::is_pointer_v<target>)
            use_new<target>(ayna_decl_each(decl));
    }
}

/** A macro like AYNA_ARRAY makes a type without a name, so its text stands for it. */
template <class T, class Member>
ayna_decl *declare_field(ayna_builder *builder, ayna_decl *holder, const char *name,
                         Member T::*member, const char *text = "") {
    bool is_from_macro = std::string_view(text).rfind("AYNA_", 0) == 0;
    size_t size = sizeof(Member); // NOLINT(bugprone-sizeof-expression): it may be a pointer.
    ayna_decl *field =
        ayna_decl_member(holder, name, offset_of(member), size,
                         is_from_macro ? text : declare<Member>(builder).c_str(), nullptr);
    use_new<Member>(field);
    return field;
}

AYNA_BEGIN_TABLES
/** A cast in C's style ignores access, and still cannot leave a virtual base. */
template <class Derived, class Base>
using downcast = decltype((Derived *)std::declval<Base *>());
AYNA_END_TABLES

template <class T, class Base>
void declare_base(ayna_builder *builder, ayna_decl *type) {
    static_assert(std::is_base_of_v<Base, T>, "it is not a base of this class");
    ayna_decl_base(type, declare<Base>(builder).c_str(), describe::upcast<T, Base>,
                   !compiles<downcast, T, Base>);
}

template <class T>
ayna_arg constant(const T &value) {
    if constexpr (std::is_enum_v<T>)
        return constant(static_cast<std::underlying_type_t<T>>(value));
    else if constexpr (std::is_floating_point_v<T>)
        return ayna_arg_float(static_cast<double>(value));
    else if constexpr (std::is_unsigned_v<T>)
        return ayna_arg_uint(value);
    else if constexpr (std::is_integral_v<T>)
        return ayna_arg_int(value);
    else
        return ayna_arg_string(value);
}

template <class T>
void set_default(ayna_decl *decl, const T &value) {
    static_assert(std::is_trivially_copyable_v<T>, "a default is text, a number or plain data");
    if constexpr (std::is_scalar_v<T> || std::is_convertible_v<const T &, const char *>)
        ayna_decl_default(decl, constant(value));
    else
        ayna_decl_default_bytes(decl, address(value), sizeof value);
}

template <class... Values>
void when(ayna_decl *decl, Values... values) {
    (ayna_decl_when(decl, static_cast<int64_t>(values)), ...);
}

} // namespace detail
} // namespace ayna

#endif
