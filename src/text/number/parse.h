/* Decimal text to integers and floats: exact, and free of locales and rounding modes.
 *
 * A float is estimated with one multiplication, as in Lemire's "Number Parsing at a Gigabyte per
 * Second" (arXiv:2101.11408). Where that is too near a midpoint to tell, big integers decide. */
#ifndef AYNA_TEXT_NUMBER_PARSE_H
#define AYNA_TEXT_NUMBER_PARSE_H

#include "text/number/powers.h"

/* digits * 10^exponent, and a little more if `is_cut`. */
typedef struct ayna_decimal {
    uint64_t digits; /* The first 19 significant ones. */
    int exponent;
    bool is_negative;
    bool is_cut;   /* Later digits are not all zero. */
    bool is_whole; /* Spelled without a point or an exponent. */
    const char *text, *end;
} ayna_decimal;

/* Scans the longest number at `text`: a sign, digits with or without a point, and an exponent.
 * False if there is none. */
bool ayna_decimal_scan(const char *text, const char *end, ayna_decimal *decimal);

/* The bits of the nearest float, ties to even. One that is too large is an infinity. */
uint64_t ayna_decimal_to_real(const ayna_decimal *decimal, ayna_real_format format);

typedef enum ayna_wholeness { AYNA_WHOLE, AYNA_FRACTIONAL, AYNA_TOO_LARGE } ayna_wholeness;

/* The magnitude of a number such as 3, 3.0 or 30e-1. */
ayna_wholeness ayna_decimal_to_integer(const ayna_decimal *decimal, uint64_t *magnitude);

/* Compares a decimal's magnitude with a binary one, exactly. They must be near each other. */
int ayna_decimal_compare(const ayna_decimal *decimal, ayna_binary binary);

/* The true significand is at least the estimate's, and less than this above it. */
enum { AYNA_ESTIMATE_ERROR = 4 };

/* digits * 10^exponent, with the top bit of the significand set. `digits` is not zero. */
static AYNA_INLINE ayna_binary ayna_estimate(uint64_t digits, int exponent) {
    unsigned zeros = ayna_leading_zeros(digits);
    uint64_t product = ayna_multiply(digits << zeros, ayna_power_of_ten(exponent).high).high;
    unsigned spare = (unsigned)(~product >> 63);
    return (ayna_binary){product << spare,
                         ayna_log2_of_ten_to(exponent) + 1 - (int)(zeros + spare)};
}

/* The usual case of `ayna_decimal_to_real`, without the sign; false for any other. The value must
 * be zero or within the normal floats. */
static AYNA_INLINE bool ayna_quick_real(uint64_t digits, int exponent, ayna_real_format format,
                                        uint64_t *bits) {
    if (digits == 0) {
        *bits = 0;
        return true;
    }
    ayna_binary estimate = ayna_estimate(digits, exponent);
    int dropped = 63 - format.fraction_bits;
    uint64_t half = UINT64_C(1) << (dropped - 1);
    int field = estimate.exponent + 63 + ayna_real_bias(format);
    *bits = ((uint64_t)(field - 1) << format.fraction_bits) +
            (((estimate.significand >> (dropped - 1)) + 1) >> 1);
    return ((half - estimate.significand) & (2 * half - 1)) >= AYNA_ESTIMATE_ERROR;
}

#endif
