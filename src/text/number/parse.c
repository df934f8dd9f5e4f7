#include "text/number/parse.h"

#include "text/number/digits.h"

enum {
    KEPT_DIGITS = 19,
    /* Digits that were cut add less than 1 to a number of at least 60 bits. */
    CUT_ERROR = AYNA_ESTIMATE_ERROR + 32,
    FAR_EXPONENT = 100000
};

static const char *add_digits(const char *at, const char *end, uint64_t *digits) {
    uint64_t sum = *digits;
    for (; end - at >= 8 && ayna_are_eight_digits(ayna_load_le64(at)); at += 8)
        sum = sum * 100000000 + ayna_eight_digits_value(ayna_load_le64(at));
    for (; at < end && ayna_is_digit(*at); at++)
        sum = sum * 10 + (uint64_t)(*at - '0');
    *digits = sum;
    return at;
}

/* Starts again on a number whose digits overflowed. Gives how many were left out. */
static int64_t keep_leading_digits(const char *at, const char *end, ayna_decimal *decimal) {
    int64_t significant = 0;
    decimal->digits = 0;
    for (; at < end; at++) {
        if (*at == '.' || (*at == '0' && significant == 0))
            continue;
        if (++significant <= KEPT_DIGITS)
            decimal->digits = decimal->digits * 10 + (uint64_t)(*at - '0');
        else
            decimal->is_cut |= *at != '0';
    }
    return significant > KEPT_DIGITS ? significant - KEPT_DIGITS : 0;
}

static const char *add_exponent(const char *start, const char *end, int64_t *exponent) {
    if (start == end || (*start != 'e' && *start != 'E'))
        return start;
    const char *at = start + 1;
    bool is_negative = at < end && *at == '-';
    at += at < end && (*at == '-' || *at == '+');
    if (at == end || !ayna_is_digit(*at))
        return start;
    int64_t written = 0;
    for (; at < end && ayna_is_digit(*at); at++)
        if (written < INT64_MAX / 100)
            written = written * 10 + (*at - '0');
    *exponent += is_negative ? -written : written;
    return at;
}

bool ayna_decimal_scan(const char *text, const char *end, ayna_decimal *decimal) {
    *decimal = (ayna_decimal){.is_negative = text < end && *text == '-', .text = text};
    const char *first = text + (text < end && (*text == '-' || *text == '+'));
    const char *point = add_digits(first, end, &decimal->digits);
    const char *at = point;
    int64_t exponent = 0;
    if (at < end && *at == '.') {
        at = add_digits(at + 1, end, &decimal->digits);
        exponent = point + 1 - at;
    }
    int64_t count = point - first - exponent;
    if (count == 0)
        return false;
    if (count > KEPT_DIGITS)
        exponent += keep_leading_digits(first, at, decimal);
    decimal->end = add_exponent(at, end, &exponent);
    decimal->is_whole = decimal->end == point;
    if (exponent > FAR_EXPONENT || exponent < -FAR_EXPONENT)
        exponent = exponent < 0 ? -FAR_EXPONENT : FAR_EXPONENT;
    decimal->exponent = (int)exponent;
    return true;
}

/* `below` or the float after it. */
static AYNA_COLD uint64_t nearer_float(const ayna_decimal *decimal, ayna_real_format format,
                                       uint64_t below) {
    ayna_binary lower = ayna_real_split(format, below);
    int order =
        ayna_decimal_compare(decimal, (ayna_binary){2 * lower.significand + 1, lower.exponent - 1});
    return below + (order > 0 || (order == 0 && below % 2 == 1));
}

static uint64_t nearest_magnitude(const ayna_decimal *decimal, ayna_real_format format) {
    if (decimal->digits == 0 || decimal->exponent < AYNA_LOWEST_POWER)
        return 0;
    if (decimal->exponent > AYNA_HIGHEST_POWER)
        return ayna_real_infinity(format);
    ayna_binary estimate = ayna_estimate(decimal->digits, decimal->exponent);
    int field = estimate.exponent + 63 + ayna_real_bias(format);
    if (field > 2 * ayna_real_bias(format))
        return ayna_real_infinity(format);
    int dropped = 63 - format.fraction_bits + (field < 1 ? 1 - field : 0);
    if (dropped >= 64)
        return dropped > 65 ? 0 : nearer_float(decimal, format, 0);
    uint64_t below = ((uint64_t)(field < 1 ? 0 : field - 1) << format.fraction_bits) +
                     (estimate.significand >> dropped);
    uint64_t half = UINT64_C(1) << (dropped - 1);
    uint64_t rest = estimate.significand & (2 * half - 1);
    if (half - rest < (decimal->is_cut ? CUT_ERROR : AYNA_ESTIMATE_ERROR))
        return nearer_float(decimal, format, below);
    return below + (rest > half);
}

uint64_t ayna_decimal_to_real(const ayna_decimal *decimal, ayna_real_format format) {
    return nearest_magnitude(decimal, format) | (decimal->is_negative ? ayna_real_sign(format) : 0);
}

/* An integer may have one digit more than a decimal keeps. False if any after it is not zero. */
static bool find_twentieth_digit(const ayna_decimal *decimal, unsigned *digit) {
    size_t significant = 0;
    for (const char *at = decimal->text; at < decimal->end && *at != 'e' && *at != 'E'; at++) {
        if (!ayna_is_digit(*at) || (*at == '0' && significant == 0))
            continue;
        if (++significant == KEPT_DIGITS + 1)
            *digit = (unsigned)(*at - '0');
        else if (significant > KEPT_DIGITS && *at != '0')
            return false;
    }
    return true;
}

ayna_wholeness ayna_decimal_to_integer(const ayna_decimal *decimal, uint64_t *magnitude) {
    uint64_t value = decimal->digits;
    int exponent = value ? decimal->exponent : 0;
    unsigned next = 0;
    if (decimal->is_cut && exponent <= 1 && (exponent < 1 || !find_twentieth_digit(decimal, &next)))
        return AYNA_FRACTIONAL;
    for (; exponent < 0; exponent++, value /= 10)
        if (value % 10)
            return AYNA_FRACTIONAL;
    for (; exponent > 0; exponent--) {
        if (value > (UINT64_MAX - next) / 10)
            return AYNA_TOO_LARGE;
        value = value * 10 + next;
    }
    *magnitude = value;
    return AYNA_WHOLE;
}
