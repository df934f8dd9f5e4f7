/** Describing a handwritten C++ class from inside it, with no generator.
 *
 *      class Enemy : public Entity {
 *          AYNA_CLASS(Enemy, version(2));
 *          AYNA_BASES(Entity);
 *          AYNA_FIELD(float, health, range(0, 100)) = 100;
 *          AYNA_FIELD((std::map<std::string, int>), loot);
 *          AYNA_BITS(unsigned, is_boss, 1);
 *      public:
 *          void update() override;
 *      };
 *
 *      AYNA_MODULE(game) {
 *          ayna::declare<Enemy>(builder);
 *      }
 *
 *  The macros leave access as it is, and `ayna gen` reads them as marks. See docs/macros.md. */
#ifndef AYNA_MACROS_HPP
#define AYNA_MACROS_HPP

#include <ayna/macros.h>

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types, names and attributes. */
/* clang-format off */

/** `AYNA_CLASS(Name, attributes...);` comes before the others. */
#define AYNA_CLASS(...) AYNA_CLASS_OF(, __VA_ARGS__, )

/** The same for the root of a hierarchy whose objects report their type through a virtual call. */
#define AYNA_VIRTUAL_CLASS(...)                                                                    \
    using ayna_reports_itself = void;                                                              \
    AYNA_CLASS_OF(virtual, __VA_ARGS__, )

/** All of its direct bases that have fields or should be known. */
#define AYNA_BASES(...) using ayna_bases = ::ayna::detail::bases<ayna_self, __VA_ARGS__>

/** `AYNA_FIELD(Type, name, attributes...)`, which an initializer may follow. An array is written
 *  like `float[3]`, and a type with a comma goes in parentheses. */
#define AYNA_FIELD(Type, ...) AYNA_FIELD_OF(#Type, Type, __VA_ARGS__, )

/** `AYNA_BITS(Type, name, width, attributes...);` */
#define AYNA_BITS(Type, name, ...) AYNA_BITS_OF(Type, name, __VA_ARGS__, )

/** A field without an initializer that exists only where AYNA_EDITOR is defined as not 0. */
#define AYNA_EDITOR_FIELD(Type, ...)                                                               \
    AYNA_IF_EDITOR(AYNA_FIELD_OF(#Type, Type, __VA_ARGS__, editor_only);)             \
    AYNA_END_DECLARATION

/** `AYNA_ENUM_CLASS(Name, Integer, LIST, attributes...);` at namespace scope, as AYNA_ENUM. */
#define AYNA_ENUM_CLASS(Name, Integer, ...) AYNA_ENUM_CLASS_OF(Name, Integer, __VA_ARGS__, )

/* The rest is how they work. Each field declares overloads that take its position, and one more
 * overload of `ayna_count`, of which the best so far says how many came before. */

#define AYNA_ENUM_CLASS_OF(Name, Integer, LIST, ...)                                               \
    enum class AYNA_SCANNED(__VA_ARGS__) Name : Integer { LIST(AYNA_DECLARE_ENUMERATOR) };         \
    AYNA_DESCRIBE_ENUM(Name, LIST, __VA_ARGS__)

/* Whether a class's function overrides depends on its bases, so it cannot say. */
#ifdef __clang__
#define AYNA_MAY_OVERRIDE AYNA_ALLOW("-Winconsistent-missing-override") AYNA_ALLOW("-Wsuggest-override")
#elif defined(__GNUC__)
#define AYNA_MAY_OVERRIDE AYNA_ALLOW("-Wsuggest-override")
#else
#define AYNA_MAY_OVERRIDE
#endif

#define AYNA_CLASS_OF(specifier, Name, ...)                                                        \
    friend struct ::ayna::access;                                                                  \
    AYNA_SCANNED(opt_in, __VA_ARGS__) typedef Name ayna_self;                                      \
    AYNA_BEGIN_TABLES AYNA_MAY_OVERRIDE                                                            \
    AYNA(skip) specifier const char *ayna_class_name() const { return ::ayna::name_of<ayna_self>(); } \
    template <class AynaSelf>                                                                      \
    static void ayna_mark([[maybe_unused]] ayna_builder *ayna_to, [[maybe_unused]] ayna_decl *ayna_it) { \
        AYNA_MARKS(AynaSelf, __VA_ARGS__)                                                          \
    }                                                                                              \
    AYNA_END_TABLES                                                                                \
    template <class = void>                                                                        \
    static ::ayna::detail::position<0> ayna_count(::ayna::detail::rank<0>)

#define AYNA_NEXT_POSITION(name)                                                                   \
    enum : size_t {                                                                                \
        ayna_at_##name = decltype(ayna_count(::ayna::detail::rank<::ayna::detail::most_fields>()))::value \
    };                                                                                             \
    static_assert(ayna_at_##name < ::ayna::detail::most_fields, "the class has too many fields");  \
    template <class = void>                                                                        \
    static ::ayna::detail::position<ayna_at_##name + 1> ayna_count(::ayna::detail::rank<ayna_at_##name + 1>); \
    template <class = void>                                                                        \
    static ::ayna::tag<ayna_type_of_##name> ayna_type_at(::ayna::detail::position<ayna_at_##name>)

#define AYNA_BEGIN_FIELD(name)                                                                     \
    AYNA_NEXT_POSITION(name);                                                                      \
    AYNA_BEGIN_TABLES                                                                              \
    template <class AynaSelf>                                                                      \
    AYNA_ON_SAMPLES static void ayna_field_at(::ayna::detail::position<ayna_at_##name>,            \
                                              ayna_builder *ayna_to, ayna_decl *ayna_holder) {     \
        using ayna_it_type [[maybe_unused]] = ayna_type_of_##name;

#define AYNA_FIELD_OF(text, Type, name, ...)                                                       \
    using ayna_type_of_##name = AYNA_UNWRAP(Type);                                                 \
    AYNA_BEGIN_FIELD(name)                                                                         \
        [[maybe_unused]] ayna_decl *ayna_it =                                                      \
            ::ayna::detail::declare_field(ayna_to, ayna_holder, #name, &AynaSelf::name, text);     \
        AYNA_MARKS(~, __VA_ARGS__)                                                                 \
    }                                                                                              \
    AYNA_END_TABLES                                                                                \
    AYNA_SCANNED(__VA_ARGS__) ayna_type_of_##name name

#define AYNA_BITS_OF(Type, name, width, ...)                                                       \
    using ayna_type_of_##name = Type;                                                              \
    AYNA_BEGIN_FIELD(name)                                                                         \
        ayna_decl *ayna_it = ayna_decl_bits(                                                       \
            ayna_holder, #name, ::ayna::detail::declare<Type>(ayna_to).c_str(), width, nullptr);   \
        if (void *ayna_sample = ayna_decl_sample(ayna_it))                                         \
            static_cast<AynaSelf *>(ayna_sample)->name = static_cast<Type>(ayna_it != nullptr);    \
        AYNA_MARKS(~, __VA_ARGS__)                                                                 \
    }                                                                                              \
    AYNA_END_TABLES                                                                                \
    AYNA_SCANNED(__VA_ARGS__) Type name : width

/* Drops parentheses, if there are any. */
#define AYNA_UNWRAP(Type) AYNA_UNWRAP_DROP(AYNA_WRAPPED Type)
#define AYNA_WRAPPED(...) AYNA_WRAPPED __VA_ARGS__
#define AYNA_UNWRAP_DROP(...) AYNA_UNWRAP_PASTE(__VA_ARGS__)
#define AYNA_UNWRAP_PASTE(...) AYNA_NOT_##__VA_ARGS__
#define AYNA_NOT_AYNA_WRAPPED

/* clang-format on */
/* NOLINTEND(bugprone-macro-parentheses) */

namespace ayna {
namespace detail {

inline constexpr size_t most_fields = 256;

template <size_t Index>
using position = std::integral_constant<size_t, Index>;

template <size_t Height>
struct rank : rank<Height - 1> {};
template <>
struct rank<0> {};

template <class Self, class... Bases>
struct bases {};

} // namespace detail

template <class T>
struct access::of {
private:
    /** A class without AYNA_BASES may still inherit that of a base. */
    template <class... Bases>
    static detail::bases<T, Bases...> own_bases(detail::bases<T, Bases...>);
    template <class U>
    static auto bases_of(int) -> decltype(own_bases(typename U::ayna_bases()));
    template <class U>
    static detail::bases<T> bases_of(long);

    using bases = decltype(bases_of<T>(0));
    using fields = std::make_index_sequence<decltype(T::ayna_count(
        detail::rank<detail::most_fields>()))::value>;

    template <size_t At, class U = T>
    using type_at = typename decltype(U::ayna_type_at(detail::position<At>()))::type;

    template <class... Bases, size_t... At>
    static holds<AYNA_KIND_STRUCT, AYNA_STORAGE_NONE, Bases..., type_at<At>...>
        parts_of(detail::bases<T, Bases...>, std::index_sequence<At...>);

    template <class... Bases, size_t... At>
    static void describe(ayna_builder *builder, detail::bases<T, Bases...> /*bases*/,
                         std::index_sequence<At...> /*fields*/) {
        ayna_decl *decl = detail::declare_class<T>(builder);
        if (!decl)
            return;
        T::template ayna_mark<T>(builder, decl);
        (detail::declare_base<T, Bases>(builder, decl), ...);
        (T::template ayna_field_at<T>(detail::position<At>(), builder, decl), ...);
    }

public:
    using parts = decltype(parts_of(bases(), fields()));
    static void describe(ayna_builder *builder) { describe(builder, bases(), fields()); }
};

} // namespace ayna

#endif
