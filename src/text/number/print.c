/* The shortest digits come from Giulietti's "The Schubfach way to render doubles" (2020). */
#include "text/number/print.h"

enum { MOST_WHOLE_DIGITS = 16 };

char *ayna_print_long(char *out, uint64_t value) {
    out = ayna_print_unsigned(out, value / 100000000);
    ayna_store_le64(out, ayna_eight_digits((uint32_t)(value % 100000000)) | AYNA_EACH_BYTE('0'));
    return out + 8;
}

/* The integer part of power * factor / 2^128, made odd if a fraction is lost. */
static AYNA_INLINE uint64_t scale_to_odd(ayna_wide power, uint64_t factor) {
    ayna_wide upper = ayna_multiply(power.high, factor);
    uint64_t fraction = upper.low + ayna_multiply(power.low, factor).high;
    return (upper.high + (fraction < upper.low)) | (fraction > 1);
}

/* Gives digits, perhaps with zeros at their end, and their power of ten. */
static uint64_t shortest_digits(ayna_binary value, bool is_lopsided, int *tens) {
    /* Below a power of two the gap is half as wide: 524031 is log10(4/3) in the same scale. */
    *tens = (value.exponent * 1262611 - (is_lopsided ? 524031 : 0)) >> 22;
    ayna_wide power = ayna_power_of_ten(-*tens);
    power.low += *tens > 0 || -*tens > AYNA_HIGHEST_EXACT_POWER;
    int shift = value.exponent + ayna_log2_of_ten_to(-*tens) + 1;

    /* In quarters: the value, and the ends of what rounds to it. An even one owns its ends. */
    uint64_t quarters = 4 * value.significand;
    uint64_t is_odd = value.significand % 2;
    uint64_t lowest = scale_to_odd(power, (quarters - 2 + is_lopsided) << shift) + is_odd;
    uint64_t middle = scale_to_odd(power, quarters << shift);
    uint64_t highest = scale_to_odd(power, (quarters + 2) << shift) - is_odd;

    uint64_t below = middle / 4;
    uint64_t round = below / 10 * 10;
    bool down = lowest <= 4 * round;
    bool up = 4 * (round + 10) <= highest;
    if (below >= 10 && down != up)
        return up ? round + 10 : round;
    down = lowest <= 4 * below;
    up = 4 * (below + 1) <= highest;
    if (down != up)
        return below + up;
    return below + (middle + below % 2 > 4 * below + 2);
}

/* Digits are copied in blocks of a fixed size, and zeros follow them. */
static char *lay_out(char *out, const char *digits, int count, int point) {
    if (point > MOST_WHOLE_DIGITS || point < -AYNA_MOST_LEADING_ZEROS) {
        out[0] = digits[0];
        out[1] = '.';
        memcpy(out + 2, digits + 1, 16);
        out += count > 1 ? count + 1 : 1;
        *out = 'e';
        return ayna_print_integer(out + 1, (uint64_t)(int64_t)(point - 1), true);
    }
    if (point <= 0) {
        memset(out, '0', 8);
        out[1] = '.';
        memcpy(out + 2 - point, digits, 24);
        return out + 2 - point + count;
    }
    memcpy(out, digits, 16);
    out[point] = '.';
    memcpy(out + point + 1, digits + point, 16);
    return out + 1 + (count > point ? count : point + 1);
}

char *ayna_print_real(char *out, ayna_real_format format, uint64_t bits) {
    uint64_t magnitude = bits & (ayna_real_sign(format) - 1);
    *out = '-';
    out += magnitude != bits;
    ayna_binary value = ayna_real_split(format, magnitude);
    int places = magnitude ? -value.exponent : 0;
    if (places >= 0 && places <= format.fraction_bits &&
        value.significand >> places << places == value.significand) {
        out = ayna_print_unsigned(out, value.significand >> places);
        out[0] = '.';
        out[1] = '0';
        return out + 2;
    }
    uint64_t hidden_bit = UINT64_C(1) << format.fraction_bits;
    int tens;
    uint64_t shortest =
        shortest_digits(value, value.significand == hidden_bit && magnitude > hidden_bit, &tens);
    char digits[AYNA_NUMBER_ROOM];
    int count = (int)(ayna_print_unsigned(digits, shortest) - digits);
    memset(digits + count, '0', 24);
    int point = count + tens;
    while (digits[count - 1] == '0')
        count--;
    return lay_out(out, digits, count, point);
}
