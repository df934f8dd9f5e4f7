/* Scanning the short numbers that fill most files, without a branch that depends on their digits.
 * The caller makes sure that AYNA_SHORT_REACH bytes can be read on both sides of a number. */
#ifndef AYNA_TEXT_NUMBER_SHORT_H
#define AYNA_TEXT_NUMBER_SHORT_H

#include "text/number/digits.h"

enum { AYNA_SHORT_REACH = 24 };

/* Bit i is set if byte i of 16 is not a digit. So are all higher bits. */
static AYNA_INLINE uint32_t ayna_find_non_digits(const char *text) {
#if AYNA_SSE2
    __m128i moved = _mm_add_epi8(_mm_loadu_si128((const void *)text), _mm_set1_epi8(127 - '9'));
    return ~(uint32_t)_mm_movemask_epi8(_mm_cmpgt_epi8(moved, _mm_set1_epi8(127 - 10)));
#else
    uint32_t found = 0xFFFF0000;
    for (unsigned at = 0; at < 16; at += 8) {
        uint64_t values = ayna_load_le64(text + at) ^ AYNA_EACH_BYTE('0');
        uint64_t tops = (((values & AYNA_EACH_BYTE(0x7F)) + AYNA_EACH_BYTE(0x80 - 10)) | values) &
                        AYNA_EACH_BYTE(0x80);
        found |= (uint32_t)(tops * UINT64_C(0x0002040810204081) >> 56) << at;
    }
    return found;
#endif
}

/* The value of up to 16 digits that stop at `end`. The last `places` of them follow a point, and
 * the others are read from one byte earlier, which closes the gap. */
static AYNA_INLINE uint64_t ayna_join_digits(const char *end, size_t count, size_t places) {
    /* From index n, 16 bytes whose last n keep a digit's value. */
    static const char last[32] = {[16] = 15, 15, 15, 15, 15, 15, 15, 15,
                                  15,        15, 15, 15, 15, 15, 15, 15};
#if AYNA_SSE2
    __m128i after = _mm_loadu_si128((const void *)(last + places));
    __m128i before = _mm_xor_si128(_mm_loadu_si128((const void *)(last + count)), after);
    __m128i digits = _mm_or_si128(_mm_and_si128(_mm_loadu_si128((const void *)(end - 16)), after),
                                  _mm_and_si128(_mm_loadu_si128((const void *)(end - 17)), before));
    __m128i pairs = _mm_srli_epi16(_mm_mullo_epi16(digits, _mm_set1_epi16(10 << 8 | 1)), 8);
    __m128i fours = _mm_madd_epi16(pairs, _mm_set1_epi32(1 << 16 | 100));
    __m128i eights = _mm_madd_epi16(_mm_packs_epi32(fours, fours), _mm_set1_epi32(1 << 16 | 10000));
    uint64_t halves;
    _mm_storel_epi64((void *)&halves, eights);
    return (halves & UINT32_MAX) * 100000000 + (halves >> 32);
#else
    uint64_t value = 0;
    for (size_t at = 0; at < 16; at += 8) {
        uint64_t after = ayna_load_le64(last + places + at);
        uint64_t before = ayna_load_le64(last + count + at) ^ after;
        value =
            value * 100000000 + ayna_eight_digits_value((ayna_load_le64(end - 16 + at) & after) |
                                                        (ayna_load_le64(end - 17 + at) & before));
    }
    return value;
#endif
}

#endif
