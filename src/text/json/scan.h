/* Finding bytes in JSON text, many at a time. Nothing here reads at or past `end`. */
#ifndef AYNA_TEXT_JSON_SCAN_H
#define AYNA_TEXT_JSON_SCAN_H

#include "text/bits.h"

static AYNA_INLINE bool ayna_json_is_space(char byte) {
    return (unsigned char)byte <= ' ' &&
           (byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t');
}

#if AYNA_SSE2
/* A bit for each byte of 16 that is not white space. */
static AYNA_INLINE uint32_t ayna_json_solid_bits(const char *at) {
    __m128i bytes = _mm_loadu_si128((const void *)at);
    __m128i blanks = _mm_or_si128(_mm_cmpeq_epi8(bytes, _mm_set1_epi8(' ')),
                                  _mm_cmpeq_epi8(bytes, _mm_set1_epi8('\t')));
    __m128i breaks = _mm_or_si128(_mm_cmpeq_epi8(bytes, _mm_set1_epi8('\n')),
                                  _mm_cmpeq_epi8(bytes, _mm_set1_epi8('\r')));
    return (uint32_t)_mm_movemask_epi8(_mm_or_si128(blanks, breaks)) ^ 0xFFFF;
}
#endif

/* Whether exactly `length` bytes of white space come next. It may say no where they do. 16 bytes
 * can be read. */
static AYNA_INLINE bool ayna_json_has_gap(const char *at, size_t length) {
#if AYNA_SSE2
    return length < 16 && (ayna_json_solid_bits(at) & ((2U << length) - 1)) == 1U << length;
#else
    return length == 0 && !ayna_json_is_space(*at);
#endif
}

static AYNA_INLINE const char *ayna_json_skip_space(const char *at, const char *end) {
    if (at == end || (unsigned char)*at > ' ')
        return at;
#if AYNA_SSE2
    for (; end - at >= 16; at += 16) {
        uint32_t solid = ayna_json_solid_bits(at);
        if (solid)
            return at + ayna_trailing_zeros(solid);
    }
#endif
    while (at < end && ayna_json_is_space(*at))
        at++;
    return at;
}

/* A special byte is a quote, a backslash or a control character. Where only ASCII will do, so is
 * every byte beyond it. */
typedef enum ayna_json_alphabet { AYNA_ONLY_ASCII, AYNA_ANY_BYTES } ayna_json_alphabet;

static AYNA_INLINE bool ayna_json_is_special(char byte, ayna_json_alphabet alphabet) {
    return (unsigned char)byte < ' ' || byte == '"' || byte == '\\' ||
           (alphabet == AYNA_ONLY_ASCII && (unsigned char)byte >= 0x80);
}

/* The top bit is set in the first special byte, and in none before it. */
static AYNA_INLINE uint64_t ayna_json_special_bytes(uint64_t word, ayna_json_alphabet alphabet) {
    uint64_t quotes = (word ^ AYNA_EACH_BYTE('"')) - AYNA_EACH_BYTE(1);
    uint64_t backslashes = (word ^ AYNA_EACH_BYTE('\\')) - AYNA_EACH_BYTE(1);
    uint64_t found = quotes | backslashes | (word - AYNA_EACH_BYTE(' '));
    return (alphabet == AYNA_ONLY_ASCII ? found | word : found & ~word) & AYNA_EACH_BYTE(0x80);
}

#if AYNA_SSE2
/* A bit for each special byte of 16. */
static AYNA_INLINE uint32_t ayna_json_special_bits(const char *at, ayna_json_alphabet alphabet) {
    __m128i bytes = _mm_loadu_si128((const void *)at);
    __m128i marks = _mm_or_si128(_mm_cmpeq_epi8(bytes, _mm_set1_epi8('"')),
                                 _mm_cmpeq_epi8(bytes, _mm_set1_epi8('\\')));
    /* As signed numbers, the bytes beyond ASCII are below the space too. */
    __m128i low = _mm_cmplt_epi8(bytes, _mm_set1_epi8(' '));
    if (alphabet == AYNA_ANY_BYTES)
        low = _mm_andnot_si128(bytes, low);
    return (uint32_t)_mm_movemask_epi8(_mm_or_si128(marks, low));
}
#endif

/* The index of the first quote in 16 bytes, or 16. */
static AYNA_INLINE size_t ayna_json_find_quote(const char *at) {
#if AYNA_SSE2
    __m128i quotes = _mm_cmpeq_epi8(_mm_loadu_si128((const void *)at), _mm_set1_epi8('"'));
    return ayna_trailing_zeros((uint32_t)_mm_movemask_epi8(quotes) | 0x10000);
#else
    const char *quote = memchr(at, '"', 16);
    return quote ? (size_t)(quote - at) : 16;
#endif
}

/* The first special byte, or `end`. */
static AYNA_INLINE const char *ayna_json_find_special(const char *at, const char *end,
                                                      ayna_json_alphabet alphabet) {
#if AYNA_SSE2
    for (; end - at >= 32; at += 32) {
        uint32_t found =
            ayna_json_special_bits(at, alphabet) | ayna_json_special_bits(at + 16, alphabet) << 16;
        if (found)
            return at + ayna_trailing_zeros(found);
    }
#endif
    for (; end - at >= 8; at += 8) {
        uint64_t found = ayna_json_special_bytes(ayna_load_le64(at), alphabet);
        if (found)
            return at + ayna_trailing_zeros(found) / 8;
    }
    while (at < end && !ayna_json_is_special(*at, alphabet))
        at++;
    return at;
}

#endif
