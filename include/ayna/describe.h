/** What generated modules are written with, in C and C++. See docs/generator.md.
 *
 *  The generator and the real compiler read a header separately, perhaps with different flags.
 *  These macros take each offset from the real compiler, and stop the build where the two differ
 *  on a type or a size. */
#ifndef AYNA_DESCRIBE_H
#define AYNA_DESCRIBE_H

#include <string.h>

#include <ayna/descriptor.h>

#define AYNA_SCAN_DIFFERS                                                                          \
    " is not as ayna gen saw it; generate again, with the flags of the real build"

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and member names. */
#ifdef __cplusplus
#define AYNA_STATIC_ASSERT static_assert
#else
#define AYNA_STATIC_ASSERT _Static_assert

/** The type of an expression, for a type that has no name. */
#define AYNA_TYPE_OF(...) __typeof__(__VA_ARGS__)

/** `offsetof`, for a member that must have the type given last, qualifiers aside. */
#define AYNA_OFFSET(Holder, member, ...)                                                           \
    (offsetof(Holder, member) +                                                                    \
     0 * sizeof(struct {                                                                           \
         _Static_assert(_Generic((const volatile AYNA_TYPE_OF(((Holder *)0)->member) *)0,          \
                            const volatile AYNA_TYPE_OF(__VA_ARGS__) *: 1,                         \
                            default: 0),                                                           \
                        "the type of " #Holder "." #member AYNA_SCAN_DIFFERS);                     \
         char unused;                                                                              \
     }))

/** Puts a value into uninitialised storage. Assignment would refuse a struct with a const member.
 */
#define AYNA_MAKE(storage, Type, ...)                                                              \
    do {                                                                                           \
        Type ayna_made = __VA_ARGS__;                                                              \
        memcpy(storage, &ayna_made, sizeof ayna_made);                                             \
    } while (0)

/** Puts an object's address there instead. */
#define AYNA_REFER(storage, ...) (*(const volatile void **)(storage) = &(__VA_ARGS__))
#endif

#define AYNA_EXPECT_SIZE(Type, size)                                                               \
    AYNA_STATIC_ASSERT(sizeof(Type) == (size), "the size of " #Type AYNA_SCAN_DIFFERS)
#define AYNA_UNSEEN_MEMBERS(Type)                                                                  \
    AYNA_STATIC_ASSERT(0, "the list of members of " #Type AYNA_SCAN_DIFFERS)
/* NOLINTEND(bugprone-macro-parentheses) */

/** For functions that the registry calls on sample bytes, to learn where the compiler put things.
 *  Those bytes are no object, which a sanitizer would report. */
#ifdef __GNUC__
#define AYNA_ON_SAMPLES __attribute__((no_sanitize("undefined")))
#else
#define AYNA_ON_SAMPLES
#endif

/** Around a module's tables. They turn off warnings about things that tables do on purpose, or
 *  that come with the user's own constants, like `default({0.1, 0.2})` for two floats. */
/* clang-format off */
#ifdef __GNUC__
#define AYNA_PRAGMA(text) _Pragma(#text)
#define AYNA_ALLOW(warning) AYNA_PRAGMA(GCC diagnostic ignored warning)
#ifdef __cplusplus
#define AYNA_ALLOW_IN_LANGUAGE                                                                     \
    AYNA_ALLOW("-Winvalid-offsetof") AYNA_ALLOW("-Wold-style-cast")                                \
    AYNA_ALLOW("-Wzero-as-null-pointer-constant")
#else
#define AYNA_ALLOW_IN_LANGUAGE AYNA_ALLOW("-Wc++-compat")
#endif
#define AYNA_BEGIN_TABLES                                                                          \
    AYNA_PRAGMA(GCC diagnostic push) AYNA_ALLOW_IN_LANGUAGE                                        \
    AYNA_ALLOW("-Wconversion") AYNA_ALLOW("-Wfloat-conversion") AYNA_ALLOW("-Wsign-conversion")    \
    AYNA_ALLOW("-Wdouble-promotion") AYNA_ALLOW("-Wmissing-braces")                                \
    AYNA_ALLOW("-Wmissing-field-initializers") AYNA_ALLOW("-Wdeprecated-declarations")             \
    AYNA_ALLOW("-Woverlength-strings") AYNA_ALLOW("-Wshadow") AYNA_ALLOW("-Wcast-align")    \
    AYNA_ALLOW("-Wcast-qual") AYNA_ALLOW("-Wunused-result")
#define AYNA_END_TABLES AYNA_PRAGMA(GCC diagnostic pop)
#else
#define AYNA_BEGIN_TABLES __pragma(warning(push)) __pragma(warning(disable : 4116 4305 4459 4996))
#define AYNA_END_TABLES __pragma(warning(pop))
#endif
/* clang-format on */

#endif
