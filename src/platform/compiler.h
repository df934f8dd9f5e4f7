/* Hints that only some compilers take, and the target's byte order. */
#ifndef AYNA_PLATFORM_COMPILER_H
#define AYNA_PLATFORM_COMPILER_H

#ifdef __GNUC__
#define AYNA_LIKELY(condition) __builtin_expect(!!(condition), 1)
#define AYNA_UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define AYNA_INLINE inline __attribute__((always_inline))
#define AYNA_NOINLINE __attribute__((noinline))
#define AYNA_COLD __attribute__((cold, noinline))
#define AYNA_PRINTF(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#else
#define AYNA_LIKELY(condition) (condition)
#define AYNA_UNLIKELY(condition) (condition)
#define AYNA_INLINE __forceinline
#define AYNA_NOINLINE __declspec(noinline)
#define AYNA_COLD __declspec(noinline)
#define AYNA_PRINTF(format_at)
#endif

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
#define AYNA_BIG_ENDIAN 1
#else
#define AYNA_BIG_ENDIAN 0
#endif

#define AYNA_COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#endif
