/* Powers of ten in binary, and the layout of floats: what parsing and printing share. */
#ifndef AYNA_TEXT_NUMBER_POWERS_H
#define AYNA_TEXT_NUMBER_POWERS_H

#include "text/bits.h"

enum { AYNA_LOWEST_POWER = -342, AYNA_HIGHEST_POWER = 324, AYNA_HIGHEST_EXACT_POWER = 55 };

extern const ayna_wide ayna_powers_of_ten[AYNA_HIGHEST_POWER - AYNA_LOWEST_POWER + 1];

/* The first 128 bits of 10^exponent, rounded down. */
static AYNA_INLINE ayna_wide ayna_power_of_ten(int exponent) {
    return ayna_powers_of_ten[exponent - AYNA_LOWEST_POWER];
}

/* floor(log2(10^exponent)), over the table's range. */
static AYNA_INLINE int ayna_log2_of_ten_to(int exponent) {
    return exponent * 1741647 >> 19;
}

/* floor(log10(2^exponent)), over a double's range. */
static AYNA_INLINE int ayna_log10_of_two_to(int exponent) {
    return exponent * 1262611 >> 22;
}

/* An IEEE 754 binary format. Its values are passed as their bits. */
typedef struct ayna_real_format {
    int fraction_bits, exponent_bits;
} ayna_real_format;

#define AYNA_BINARY32 ((ayna_real_format){23, 8})
#define AYNA_BINARY64 ((ayna_real_format){52, 11})

static AYNA_INLINE int ayna_real_bias(ayna_real_format format) {
    return (1 << (format.exponent_bits - 1)) - 1;
}

static AYNA_INLINE uint64_t ayna_real_sign(ayna_real_format format) {
    return UINT64_C(1) << (format.fraction_bits + format.exponent_bits);
}

static AYNA_INLINE uint64_t ayna_real_infinity(ayna_real_format format) {
    return ayna_real_sign(format) - (UINT64_C(1) << format.fraction_bits);
}

static AYNA_INLINE bool ayna_real_is_finite(ayna_real_format format, uint64_t bits) {
    return (bits & ayna_real_infinity(format)) != ayna_real_infinity(format);
}

/* A finite magnitude as significand * 2^exponent. */
typedef struct ayna_binary {
    uint64_t significand;
    int exponent;
} ayna_binary;

static AYNA_INLINE ayna_binary ayna_real_split(ayna_real_format format, uint64_t magnitude) {
    int field = (int)(magnitude >> format.fraction_bits);
    int steps = field ? field - 1 : 0;
    return (ayna_binary){magnitude - ((uint64_t)steps << format.fraction_bits),
                         steps + 1 - ayna_real_bias(format) - format.fraction_bits};
}

#endif
