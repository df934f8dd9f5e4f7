/* Operations on words that C11 lacks. */
#ifndef AYNA_TEXT_BITS_H
#define AYNA_TEXT_BITS_H

#include "core/hash.h"

#if defined(_MSC_VER) && !defined(__clang__)
#include <intrin.h>
#endif

/* AYNA_PORTABLE leaves out the vector code, so that tests can compare the two. */
#if (defined(__SSE2__) || defined(_M_X64)) && !defined(AYNA_PORTABLE)
#define AYNA_SSE2 1
#include <emmintrin.h>
#else
#define AYNA_SSE2 0
#endif

/* A word with `byte` in each of its bytes. */
#define AYNA_EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

typedef struct ayna_wide {
    uint64_t high, low;
} ayna_wide;

static AYNA_INLINE ayna_wide ayna_multiply(uint64_t a, uint64_t b) {
#if defined(__SIZEOF_INT128__) && !defined(AYNA_PORTABLE)
    __extension__ unsigned __int128 product = (unsigned __int128)a * b;
    return (ayna_wide){(uint64_t)(product >> 64), (uint64_t)product};
#else
    uint64_t low = (a & UINT32_MAX) * (b & UINT32_MAX);
    uint64_t middle = (a >> 32) * (b & UINT32_MAX) + (low >> 32);
    uint64_t other = (a & UINT32_MAX) * (b >> 32) + (middle & UINT32_MAX);
    return (ayna_wide){(a >> 32) * (b >> 32) + (middle >> 32) + (other >> 32), a * b};
#endif
}

/* `word` is not zero. */
static AYNA_INLINE unsigned ayna_leading_zeros(uint64_t word) {
#if defined(_MSC_VER) && !defined(__clang__)
    unsigned long index;
    if (_BitScanReverse(&index, (unsigned long)(word >> 32)))
        return 31 - index;
    _BitScanReverse(&index, (unsigned long)word);
    return 63 - index;
#else
    return (unsigned)__builtin_clzll(word);
#endif
}

/* `word` is not zero. */
static AYNA_INLINE unsigned ayna_trailing_zeros(uint64_t word) {
#if defined(_MSC_VER) && !defined(__clang__)
    return 63 - ayna_leading_zeros(word & (0 - word));
#else
    return (unsigned)__builtin_ctzll(word);
#endif
}

/* Word `index` of a text whose bytes past `length` are taken as zero. Both stay within 24 bytes,
 * and the whole word can be read. */
static AYNA_INLINE uint64_t ayna_load_padded(const char *text, size_t length, size_t index) {
    static const uint64_t masks[6] = {UINT64_MAX, UINT64_MAX, UINT64_MAX};
    return ayna_load_le64(text + 8 * index) &
           ayna_load_le64((const char *)masks + 24 - length + 8 * index);
}

static AYNA_INLINE void ayna_store_le64(void *bytes, uint64_t word) {
#if AYNA_BIG_ENDIAN
    word = __builtin_bswap64(word);
#endif
    memcpy(bytes, &word, sizeof word);
}

#endif
