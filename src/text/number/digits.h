/* Decimal digits, eight at a time. The first digit is in a word's lowest byte. */
#ifndef AYNA_TEXT_NUMBER_DIGITS_H
#define AYNA_TEXT_NUMBER_DIGITS_H

#include "text/bits.h"

static AYNA_INLINE bool ayna_is_digit(char character) {
    return (unsigned char)(character - '0') < 10;
}

/* The top bit is set in the first byte that is not a digit, and in none before it. */
static AYNA_INLINE uint64_t ayna_non_digits(uint64_t text) {
    return ((text + AYNA_EACH_BYTE(0x7F - '9')) | (text - AYNA_EACH_BYTE('0'))) &
           AYNA_EACH_BYTE(0x80);
}

static AYNA_INLINE bool ayna_are_eight_digits(uint64_t text) {
    return ayna_non_digits(text) == 0;
}

/* Joins neighbours three times: to pairs, to fours, to all eight. A zero byte counts as '0'. */
static AYNA_INLINE uint32_t ayna_eight_digits_value(uint64_t text) {
    uint64_t pairs = (text & AYNA_EACH_BYTE(0x0F)) * (10 << 8 | 1) >> 8;
    uint64_t fours = (pairs & UINT64_C(0x00FF00FF00FF00FF)) * (100 << 16 | 1) >> 16;
    return (uint32_t)((fours & UINT64_C(0x0000FFFF0000FFFF)) * (UINT64_C(10000) << 32 | 1) >> 32);
}

/* The reverse, for a value below 10^8. Its bytes are 0 to 9, not yet characters. */
static AYNA_INLINE uint64_t ayna_eight_digits(uint32_t value) {
    uint64_t high = value / 10000;
    uint64_t fours = high | (value - high * 10000) << 32;
    uint64_t hundreds = fours * 10486 >> 20 & UINT64_C(0x0000007F0000007F);
    uint64_t pairs = hundreds | (fours - hundreds * 100) << 16;
    uint64_t tens = pairs * 103 >> 10 & UINT64_C(0x000F000F000F000F);
    return tens | (pairs - tens * 10) << 8;
}

#endif
