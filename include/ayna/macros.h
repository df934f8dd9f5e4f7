/** Declaring a C struct, union or enum and its description from one list, with no generator.
 *
 *      #define ENEMY(X)                                           \
 *          X(FIELD, float, health, range(0, 100), default(100))   \
 *          X(ARRAY, char, tag, 16)                                \
 *          X(BITS, unsigned, is_boss, 1)
 *      AYNA_STRUCT(Enemy, ENEMY, version(2));
 *
 *      AYNA_MODULE(game) {                      // in one source file
 *          AYNA_DESCRIBE(builder, Enemy);
 *      }
 *
 *      ayna_builder_finish(game_builder(), registry, NULL, &error);
 *
 *  The lists also compile as C++, and `ayna gen` reads them as marks. See docs/macros.md. */
#ifndef AYNA_MACROS_H
#define AYNA_MACROS_H

#include <ayna/detail/marks.h>

#ifdef __cplusplus
extern "C++" {
#include <ayna/builder.hpp>
}
#endif

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types, names and attributes. */
/* clang-format off */

/** `AYNA_STRUCT(Name, LIST, attributes...);` The list's entries, each with attributes after it:
 *
 *      X(FIELD, Type, name)             X(ARRAY, Type, name, length)
 *      X(BITS, Type, name, width)       X(ARRAY2, Type, name, rows, columns)
 *      X(EDITOR, Type, name)            X(EDITOR_ARRAY, Type, name, length)
 *      X(BASE, Type, name)
 *
 *  The two for the editor exist only where AYNA_EDITOR is defined as not 0. */
#define AYNA_STRUCT(Name, ...) AYNA_RECORD(struct, Name, __VA_ARGS__, )
#define AYNA_UNION(Name, ...) AYNA_RECORD(union, Name, __VA_ARGS__, )

/** `AYNA_ENUM(Name, LIST, attributes...);` with entries `X(NAME)` or `X(NAME, value, attributes...)`. */
#define AYNA_ENUM(Name, ...) AYNA_C_ENUM(Name, __VA_ARGS__, )

/** `AYNA_TYPEDEF(Type, Name, attributes...);` The attributes pass to the fields that use it. */
#define AYNA_TYPEDEF(Type, ...) AYNA_ALIAS_OF(#Type, Type, __VA_ARGS__, )

/** Declares `name_builder()`, which gives a builder that holds the module's types. */
#define AYNA_DECLARE_MODULE(name) AYNA_C_LINKAGE ayna_builder *name##_builder(void)

/** Defines it, with the block that follows, where `builder` is in scope. A host finds it in a
 *  shared library as `ayna_builder_entry_name`, which first adopts the host's context. */
#define AYNA_MODULE(name)                                                                          \
    static void ayna_fill_##name(ayna_builder *builder);                                           \
    AYNA_DECLARE_MODULE(name);                                                                     \
    AYNA_C_LINKAGE AYNA_EXPORT ayna_builder *ayna_builder_entry_##name(ayna_context *, ayna_error *); \
    ayna_builder *name##_builder(void) {                                                           \
        ayna_builder *ayna_made = ayna_builder_create(#name);                                      \
        ayna_fill_##name(ayna_made);                                                               \
        return ayna_made;                                                                          \
    }                                                                                              \
    ayna_builder *ayna_builder_entry_##name(ayna_context *ayna_host, ayna_error *ayna_why) {       \
        return ayna_context_adopt(ayna_host, ayna_why) == AYNA_OK ? name##_builder() : NULL;       \
    }                                                                                              \
    static void ayna_fill_##name(ayna_builder *builder)

/** Adds a type or a typedef from these macros to a builder, unless it is there. */
#define AYNA_DESCRIBE(builder, Name) Name##_ayna_describe(builder)

/* The rest is how they work. ------------------------------------------------------------------ */

#ifdef __cplusplus
#define AYNA_C_LINKAGE extern "C"
#define AYNA_ALIGN_OF alignof
#define AYNA_NAME_OF(Name) ::ayna::name_of<Name>()
#define AYNA_INTEGER_OF(Name) ::ayna::name_of<::std::underlying_type_t<Name>>()
#define AYNA_MAY_BE_UNUSED [[maybe_unused]]
/* Lets templates find the description, by the type's namespace. */
#define AYNA_FINDABLE(Name)                                                                        \
    extern "C++" {                                                                                 \
    [[maybe_unused]] static inline void ayna_describe(ayna_builder *ayna_to, ::ayna::tag<Name>) {  \
        Name##_ayna_describe(ayna_to);                                                             \
    }                                                                                              \
    }
#else
#define AYNA_C_LINKAGE
#define AYNA_ALIGN_OF _Alignof
#define AYNA_NAME_OF(Name) #Name
#define AYNA_INTEGER_OF(Name)                                                                      \
    _Generic((Name)0, unsigned: "unsigned", unsigned char: "uint8_t", signed char: "int8_t",       \
             unsigned short: "uint16_t", short: "int16_t", default: "int")
#define AYNA_MAY_BE_UNUSED
#define AYNA_FINDABLE(Name)
#endif

#if defined(AYNA_EDITOR) && AYNA_EDITOR + 0
#define AYNA_IF_EDITOR(...) __VA_ARGS__
#else
#define AYNA_IF_EDITOR(...)
#endif

/* Takes the user's semicolon. */
#define AYNA_END_DECLARATION AYNA_STATIC_ASSERT(1, "")

#define AYNA_BEGIN_DESCRIBE(Name, name)                                                            \
    AYNA_BEGIN_TABLES                                                                              \
    AYNA_MAY_BE_UNUSED static inline void Name##_ayna_describe(ayna_builder *ayna_to) {            \
        if (ayna_builder_find(ayna_to, name))                                                      \
            return;
#define AYNA_END_DESCRIBE } AYNA_END_TABLES

#define AYNA_RECORD(keyword, Name, LIST, ...)                                                      \
    AYNA_BEGIN_C                                                                                   \
    typedef keyword Name Name;                                                                     \
    keyword AYNA_SCANNED(__VA_ARGS__) Name { LIST(AYNA_DECLARE_ENTRY) };                           \
    AYNA_END_C                                                                                     \
    AYNA_THUNKS(Name, __VA_ARGS__)                                                                 \
    AYNA_BEGIN_DESCRIBE(Name, AYNA_NAME_OF(Name))                                                  \
        typedef Name ayna_holder_type;                                                             \
        ayna_decl *ayna_holder = ayna_builder_##keyword(                                           \
            ayna_to, AYNA_NAME_OF(Name), sizeof(ayna_holder_type), AYNA_ALIGN_OF(Name));           \
        LIST(AYNA_DESCRIBE_ENTRY)                                                                  \
        ayna_decl *ayna_it = ayna_holder;                                                          \
        (void)ayna_it;                                                                             \
        AYNA_MARKS(Name, __VA_ARGS__)                                                              \
    AYNA_END_DESCRIBE                                                                              \
    AYNA_FINDABLE(Name)                                                                            \
    AYNA_END_DECLARATION

#define AYNA_DECLARE_ENTRY(sort, Type, ...) AYNA_DECLARE_##sort(Type, __VA_ARGS__, )
#define AYNA_DECLARE_FIELD(Type, name, ...) AYNA_SCANNED(__VA_ARGS__) AYNA_PLAIN(Type, name, )
#define AYNA_DECLARE_BASE(Type, name, ...) AYNA_SCANNED(base) AYNA_PLAIN(Type, name, )
#define AYNA_DECLARE_BITS(Type, name, width, ...) AYNA_SCANNED(__VA_ARGS__) Type name : width;
#define AYNA_DECLARE_ARRAY(Type, name, length, ...)                                                \
    AYNA_SCANNED(__VA_ARGS__) AYNA_PLAIN(Type, name, [length])
#define AYNA_DECLARE_ARRAY2(Type, name, rows, columns, ...)                                        \
    AYNA_SCANNED(__VA_ARGS__) AYNA_PLAIN(Type, name, [rows][columns])
#define AYNA_DECLARE_EDITOR(Type, name, ...)                                                       \
    AYNA_IF_EDITOR(AYNA_DECLARE_FIELD(Type, name, editor_only, __VA_ARGS__))
#define AYNA_DECLARE_EDITOR_ARRAY(Type, name, length, ...)                                         \
    AYNA_IF_EDITOR(AYNA_DECLARE_ARRAY(Type, name, length, editor_only, __VA_ARGS__))
#define AYNA_PLAIN(Type, name, lengths) Type name lengths;

/* The type is turned into text here, before a macro like AYNA_ARRAY in it expands. */
#define AYNA_DESCRIBE_ENTRY(sort, Type, ...) AYNA_DESCRIBE_##sort(#Type, Type, __VA_ARGS__, )
#define AYNA_DESCRIBE_FIELD(text, Type, name, ...) AYNA_DESCRIBE_MEMBER(text, Type, name, , 0, 0, __VA_ARGS__)
#define AYNA_DESCRIBE_BASE(text, Type, name, ...) AYNA_DESCRIBE_FIELD(text, Type, name, base)
#define AYNA_DESCRIBE_ARRAY(text, Type, name, length, ...)                                         \
    AYNA_DESCRIBE_MEMBER(text, Type, name, [length], length, 0, __VA_ARGS__)
#define AYNA_DESCRIBE_ARRAY2(text, Type, name, rows, columns, ...)                                 \
    AYNA_DESCRIBE_MEMBER(text, Type, name, [rows][columns], rows, columns, __VA_ARGS__)
#define AYNA_DESCRIBE_EDITOR(text, Type, name, ...)                                                \
    AYNA_IF_EDITOR(AYNA_DESCRIBE_FIELD(text, Type, name, editor_only, __VA_ARGS__))
#define AYNA_DESCRIBE_EDITOR_ARRAY(text, Type, name, length, ...)                                  \
    AYNA_IF_EDITOR(AYNA_DESCRIBE_ARRAY(text, Type, name, length, editor_only, __VA_ARGS__))
#define AYNA_DESCRIBE_MEMBER(text, Type, name, lengths, rows, columns, ...)                     \
    {                                                                                              \
        typedef Type ayna_it_type lengths;                                                         \
        ayna_decl *ayna_it = ayna_decl_member(ayna_holder, #name, offsetof(ayna_holder_type, name), \
                                              sizeof(ayna_it_type), text, NULL);                   \
        ayna_decl_length(ayna_decl_length(ayna_it, rows), columns);                                \
        AYNA_MARKS(~, __VA_ARGS__)                                                                 \
    }
#define AYNA_DESCRIBE_BITS(text, Type, name, width, ...)                                           \
    {                                                                                              \
        ayna_decl *ayna_it = ayna_decl_bits(ayna_holder, #name, text, width, NULL);                \
        ayna_holder_type *ayna_sample = (ayna_holder_type *)ayna_decl_sample(ayna_it);             \
        if (ayna_sample)                                                                           \
            ayna_sample->name = (Type)(ayna_it != NULL);                                           \
        AYNA_MARKS(~, __VA_ARGS__)                                                                 \
    }

#define AYNA_C_ENUM(Name, LIST, ...)                                                               \
    typedef enum AYNA_SCANNED(__VA_ARGS__) Name { LIST(AYNA_DECLARE_ENUMERATOR) } Name;            \
    AYNA_DESCRIBE_ENUM(Name, LIST, __VA_ARGS__)
#define AYNA_DESCRIBE_ENUM(Name, LIST, ...)                                                        \
    AYNA_BEGIN_DESCRIBE(Name, AYNA_NAME_OF(Name))                                                  \
        typedef Name ayna_holder_type;                                                             \
        ayna_decl *ayna_holder = ayna_builder_enum(ayna_to, AYNA_NAME_OF(Name),                    \
                                                   AYNA_INTEGER_OF(Name));                         \
        LIST(AYNA_DESCRIBE_ENUMERATOR)                                                             \
        ayna_decl *ayna_it = ayna_holder;                                                          \
        (void)ayna_it;                                                                             \
        AYNA_MARKS(Name, __VA_ARGS__)                                                              \
    AYNA_END_DESCRIBE                                                                              \
    AYNA_FINDABLE(Name)                                                                            \
    AYNA_END_DECLARATION

#define AYNA_DECLARE_ENUMERATOR(...)                                                               \
    AYNA_SECOND(AYNA_SECOND(__VA_ARGS__, AYNA_IF_NO_VALUE)(), AYNA_WITH_VALUE)(__VA_ARGS__, , ),
#define AYNA_IF_NO_VALUE() ~, AYNA_WITHOUT_VALUE
#define AYNA_WITHOUT_VALUE(name, ...) name
#define AYNA_WITH_VALUE(name, value, ...) name AYNA_EACH(AYNA_SCAN, ~, __VA_ARGS__) = value
#define AYNA_DESCRIBE_ENUMERATOR(...) AYNA_DESCRIBE_VALUE(__VA_ARGS__, , )
#define AYNA_DESCRIBE_VALUE(name, value, ...)                                                      \
    {                                                                                              \
        ayna_decl *ayna_it = ayna_decl_enumerator(ayna_holder, #name, AYNA_VALUE_OF(name), NULL);  \
        (void)ayna_it;                                                                             \
        AYNA_MARKS(~, __VA_ARGS__)                                                                 \
    }
#ifdef __cplusplus
#define AYNA_VALUE_OF(name) static_cast<int64_t>(ayna_holder_type::name)
#else
#define AYNA_VALUE_OF(name) (int64_t)(ayna_holder_type)name
#endif

#define AYNA_ALIAS_OF(text, Type, Name, ...)                                                       \
    AYNA_EACH(AYNA_SCAN, ~, __VA_ARGS__) typedef Type Name;                                        \
    AYNA_BEGIN_DESCRIBE(Name, #Name)                                                               \
        typedef Name ayna_it_type;                                                                 \
        ayna_decl *ayna_it = ayna_builder_alias(ayna_to, #Name, text);                             \
        (void)ayna_it, (void)sizeof(ayna_it_type);                                                 \
        AYNA_MARKS(~, __VA_ARGS__)                                                                 \
    AYNA_END_DESCRIBE                                                                              \
    AYNA_END_DECLARATION

/* clang-format on */
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
