/* Integers and floats to decimal text, free of locales.
 *
 * A float gets the fewest digits that read back to its bits, and the nearest such. It always has
 * a point or an exponent: 3.0, 0.0001, 1e-5, 1.5e16. Each function returns the end of its text,
 * which is not terminated, and may overwrite AYNA_NUMBER_ROOM bytes. */
#ifndef AYNA_TEXT_NUMBER_PRINT_H
#define AYNA_TEXT_NUMBER_PRINT_H

#include "text/number/digits.h"
#include "text/number/powers.h"

enum { AYNA_NUMBER_ROOM = 48, AYNA_MOST_LEADING_ZEROS = 3 };

char *ayna_print_long(char *out, uint64_t value);

static AYNA_INLINE char *ayna_print_unsigned(char *out, uint64_t value) {
    if (value >= 100000000)
        return ayna_print_long(out, value);
    uint64_t digits = ayna_eight_digits((uint32_t)value);
    unsigned zeros = ayna_trailing_zeros(digits | UINT64_C(1) << 56) / 8;
    ayna_store_le64(out, (digits | AYNA_EACH_BYTE('0')) >> 8 * zeros);
    return out + 8 - zeros;
}

/* `bits` is in two's complement if `is_signed`. */
static AYNA_INLINE char *ayna_print_integer(char *out, uint64_t bits, bool is_signed) {
    bool is_negative = is_signed && bits >> 63;
    *out = '-';
    return ayna_print_unsigned(out + is_negative, is_negative ? 0 - bits : bits);
}

/* For any finite value. */
char *ayna_print_real(char *out, ayna_real_format format, uint64_t bits);

/* The same text for most floats from 0.0001 to a million, without a branch that depends on their
 * digits; NULL for the others.
 *
 * The float is scaled so that the gap to its neighbours is between 0.1 and 1. If an integer is
 * within half a gap, that is the answer; otherwise one more digit is. */
static AYNA_INLINE char *ayna_quick_print_float(char *out, uint32_t bits) {
    const uint32_t lowest = 0x38D1B718; /* Just above 0.0001. */
    const uint32_t beyond = 0x49800000; /* 2^20. */
    const uint64_t doubt = UINT64_C(1) << 30;
    uint32_t magnitude = bits & INT32_MAX;
    uint32_t fraction = bits & 0x7FFFFF;
    if (AYNA_UNLIKELY(magnitude - lowest >= beyond - lowest || fraction == 0))
        return NULL;
    int twos = (int)(magnitude >> 23) - 150;
    int places = -1 - ayna_log10_of_two_to(twos);
    uint64_t gap = ayna_power_of_ten(places).high >> (-1 - twos - ayna_log2_of_ten_to(places));
    ayna_wide scaled = ayna_multiply(fraction | 0x800000, gap);
    uint64_t is_nearer_next = scaled.low >> 63;
    uint64_t distance = scaled.low ^ (0 - is_nearer_next);
    uint64_t tenths = (scaled.low >> 4) * 10 + (UINT64_C(1) << 59);
    if (AYNA_UNLIKELY(distance - gap / 2 + doubt < 2 * doubt || (tenths << 4) + doubt < 2 * doubt))
        return NULL;
    uint64_t is_short = distance < gap / 2;
    uint64_t last = tenths >> 60 & (is_short - 1);
    uint64_t digits = ayna_eight_digits((uint32_t)(scaled.high + (is_short & is_nearer_next)));

    int leading = (int)(ayna_trailing_zeros(digits) / 8);
    int count = 8 - leading;
    /* All ones or zero. Masks, because compilers turn conditions into branches. */
    int short_mask = -(int)is_short;
    int significant = count + 1 - ((1 + (int)(ayna_leading_zeros(digits) / 8)) & short_mask);
    int point = count - places;
    int small_mask = -(int)(point <= 0);
    int whole = point & ~small_mask;
    int shift = 1 + ((1 - point) & small_mask);
    digits >>= 8 * leading;

    *out = '-';
    out += bits >> 31;
    ayna_store_le64(out, (digits & ~(uint64_t)(int64_t)small_mask) | AYNA_EACH_BYTE('0'));
    ayna_store_le64(out + whole + shift, digits >> 8 * whole | AYNA_EACH_BYTE('0'));
    out[count + shift] = (char)('0' + last);
    out[whole - small_mask] = '.';
    return out + shift + (significant > whole ? significant : whole + 1);
}

#endif
