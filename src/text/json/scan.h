/* Finding bytes in JSON text, many at a time. Nothing here reads at or past `end`. */
#ifndef AYNA_TEXT_JSON_SCAN_H
#define AYNA_TEXT_JSON_SCAN_H

#include "text/bits.h"

static AYNA_INLINE bool ayna_json_is_space(char byte) {
    return (unsigned char)byte <= ' ' &&
           (byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t');
}

static AYNA_INLINE const char *ayna_json_skip_space(const char *at, const char *end) {
    if (at == end || (unsigned char)*at > ' ')
        return at;
#if AYNA_SSE2
    for (; end - at >= 16; at += 16) {
        __m128i bytes = _mm_loadu_si128((const void *)at);
        __m128i blanks = _mm_or_si128(_mm_cmpeq_epi8(bytes, _mm_set1_epi8(' ')),
                                      _mm_cmpeq_epi8(bytes, _mm_set1_epi8('\t')));
        __m128i breaks = _mm_or_si128(_mm_cmpeq_epi8(bytes, _mm_set1_epi8('\n')),
                                      _mm_cmpeq_epi8(bytes, _mm_set1_epi8('\r')));
        uint32_t others = (uint32_t)_mm_movemask_epi8(_mm_or_si128(blanks, breaks)) ^ 0xFFFF;
        if (others)
            return at + ayna_trailing_zeros(others);
    }
#endif
    while (at < end && ayna_json_is_space(*at))
        at++;
    return at;
}

/* A special byte is one that a string cannot simply copy: a quote, a backslash, a control
 * character, or part of a character beyond ASCII. */
static AYNA_INLINE bool ayna_json_is_special(char byte) {
    return (signed char)byte < ' ' || byte == '"' || byte == '\\';
}

/* The top bit is set in the first special byte, and in none before it. */
static AYNA_INLINE uint64_t ayna_json_special_bytes(uint64_t word) {
    uint64_t quotes = (word ^ AYNA_EACH_BYTE('"')) - AYNA_EACH_BYTE(1);
    uint64_t backslashes = (word ^ AYNA_EACH_BYTE('\\')) - AYNA_EACH_BYTE(1);
    return (quotes | backslashes | (word - AYNA_EACH_BYTE(' ')) | word) & AYNA_EACH_BYTE(0x80);
}

#if AYNA_SSE2
/* A bit for each special byte of 16. */
static AYNA_INLINE uint32_t ayna_json_special_bits(const char *at) {
    __m128i bytes = _mm_loadu_si128((const void *)at);
    __m128i marks = _mm_or_si128(_mm_cmpeq_epi8(bytes, _mm_set1_epi8('"')),
                                 _mm_cmpeq_epi8(bytes, _mm_set1_epi8('\\')));
    return (uint32_t)_mm_movemask_epi8(
        _mm_or_si128(marks, _mm_cmplt_epi8(bytes, _mm_set1_epi8(' '))));
}
#endif

/* The first special byte, or `end`. */
static AYNA_INLINE const char *ayna_json_find_special(const char *at, const char *end) {
#if AYNA_SSE2
    for (; end - at >= 32; at += 32) {
        uint32_t found = ayna_json_special_bits(at) | ayna_json_special_bits(at + 16) << 16;
        if (found)
            return at + ayna_trailing_zeros(found);
    }
#endif
    for (; end - at >= 8; at += 8) {
        uint64_t found = ayna_json_special_bytes(ayna_load_le64(at));
        if (found)
            return at + ayna_trailing_zeros(found) / 8;
    }
    while (at < end && !ayna_json_is_special(*at))
        at++;
    return at;
}

#endif
