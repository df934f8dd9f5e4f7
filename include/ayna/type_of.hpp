/** From a C++ type to its record, by any route and without RTTI. */
#ifndef AYNA_TYPE_OF_HPP
#define AYNA_TYPE_OF_HPP

#include <string>
#include <string_view>
#include <tuple>

#include <ayna/builder.h>
#include <ayna/class_ops.hpp>
#include <ayna/type.h>

namespace ayna {

template <class T>
struct tag {
    using type = T;
};

/** Specialise it with a `static std::string get()` where a compiler's spelling is not Ayna's. */
template <class T>
struct type_name;

namespace detail {

template <class T>
const char *signature() {
#ifdef _MSC_VER
    return __FUNCSIG__;
#else
    return __PRETTY_FUNCTION__;
#endif
}

/** The compiler's own words for `T`, found by where it puts those for `double`. */
template <class T>
std::string printed() {
    std::string_view known = signature<double>();
    std::string_view text = signature<T>();
    size_t start = known.find("double");
    ayna_string name{};
    auto release = [](ayna_string *string) { ayna_string_fini(string); };
    std::unique_ptr<ayna_string, decltype(release)> owner(&name, release);
    size_t length = text.size() + std::string_view("double").size() - known.size();
    return ayna_type_name_tidy(text.data() + start, length, &name) ? ayna_string_text(&name) : "";
}

/** A template's name, without the arguments that end it. */
inline std::string stem(std::string name) {
    for (int depth = 0; !name.empty() && (depth > 0 || name.back() == '>'); name.pop_back())
        depth += (name.back() == '>') - (name.back() == '<');
    return name;
}

template <class T>
std::string spelled() {
    if constexpr (std::is_const_v<T> && !std::is_array_v<T> && !std::is_pointer_v<T>)
        return "const " + type_name<std::remove_const_t<T>>::get();
    else
        return type_name<T>::get();
}

/** Leaves out the arguments at the end that the standard library supplies by default. */
inline std::string with_arguments(const std::string &name, std::initializer_list<std::string> all) {
    const std::string *end = all.end();
    auto is_default = [&](const std::string &argument) {
        for (const char *helper : {"char_traits", "less", "hash", "equal_to", "default_delete"})
            if (argument == "std::" + (helper + ("<" + *all.begin())) + ">")
                return true;
        return argument.rfind("std::allocator<", 0) == 0;
    };
    while (name.rfind("std::", 0) == 0 && end - all.begin() > 1 && is_default(end[-1]))
        end--;
    std::string whole = name + "<";
    for (const std::string *argument = all.begin(); argument < end; argument++)
        whole += (argument > all.begin() ? ", " : "") + *argument;
    return whole + ">";
}

} // namespace detail

template <class T>
struct type_name {
    static std::string get() { return detail::printed<T>(); }
};

template <>
struct type_name<std::string> {
    static std::string get() { return "std::string"; }
};

template <class T>
struct type_name<T *> {
    static std::string get() {
        if constexpr (std::is_function_v<T> || std::is_array_v<T>)
            return detail::printed<T *>();
        else
            return detail::spelled<T>() + (std::is_pointer_v<T> ? "*" : " *");
    }
};

/* Compilers differ on whether they print default arguments, so those are taken one by one. */
template <template <class...> class Template, class... Arguments>
struct type_name<Template<Arguments...>> {
    static std::string get() {
        return detail::with_arguments(detail::stem(detail::printed<Template<Arguments...>>()),
                                      {detail::spelled<Arguments>()...});
    }
};

template <template <class, size_t> class Template, class Element, size_t Length>
struct type_name<Template<Element, Length>> {
    static std::string get() {
        return detail::with_arguments(detail::stem(detail::printed<Template<Element, Length>>()),
                                      {detail::spelled<Element>(), std::to_string(Length)});
    }
};

/** The qualified name, as `ayna gen` spells it. It is worked out once. */
template <class T>
const char *name_of() {
    static const std::string name = type_name<std::remove_cv_t<T>>::get();
    return name.c_str();
}

/** Reaches what the macros of <ayna/macros.hpp> declare, however private it is. */
struct access {
    template <class T, class = std::enable_if_t<std::is_same_v<typename T::ayna_self, T>>>
    static constexpr bool has_macros(int /*preferred*/) {
        return true;
    }
    template <class T>
    static constexpr bool has_macros(long /*otherwise*/) {
        return false;
    }

    template <class T, class = typename T::ayna_reports_itself>
    static const char *reported_name(const T &object, int /*preferred*/) {
        return object.ayna_class_name();
    }
    template <class T>
    static const char *reported_name(const T & /*object*/, long /*otherwise*/) {
        return nullptr;
    }

    template <class T>
    struct of;
};

/** The record of `T`; null if the registry does not have it. */
template <class T>
const ayna_type *type_of(const ayna_registry *registry) {
    if constexpr (std::is_integral_v<T> && !std::is_same_v<std::remove_cv_t<T>, bool> &&
                  !std::is_same_v<std::remove_cv_t<T>, char>) {
        using sizes =
            std::conditional_t<std::is_signed_v<T>, std::tuple<int8_t, int16_t, int32_t, int64_t>,
                               std::tuple<uint8_t, uint16_t, uint32_t, uint64_t>>;
        using sized = std::tuple_element_t<sizeof(T) == 8 ? 3 : sizeof(T) / 2, sizes>;
        return ayna_registry_find_declared(registry, name_of<sized>());
    } else {
        return ayna_registry_find_declared(registry, name_of<T>());
    }
}

/** A reference to an object as a `T`, const if that is; null if the registry does not have `T`. */
template <class T>
ayna_ref ref_of(const ayna_registry *registry, T &object) {
    ayna_ref ref = ayna_ref_of(type_of<T>(registry), detail::address(object));
    return std::is_const_v<T> ? ayna_ref_as_const(ref) : ref;
}

/** An object's dynamic type; null if that is not reflected. */
template <class T>
const ayna_type *type_of(const ayna_registry *registry, const T &object) {
    if (const char *name = access::reported_name(object, 0))
        return ayna_registry_find_declared(registry, name);
    ayna_ref whole = ref_of(registry, object);
    return whole.data && ayna_ref_dynamic(whole, &whole, nullptr) == AYNA_OK ? ayna_ref_type(whole)
                                                                             : nullptr;
}

} // namespace ayna

#endif
