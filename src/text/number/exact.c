/* The exact comparison behind the rare number that an estimate cannot round. */
#include "text/number/digits.h"
#include "text/number/parse.h"

enum {
    /* No midpoint of two doubles has more than 768 significant digits, so those that come later
     * can only break a tie. */
    MOST_DIGITS = 770,
    /* Both sides stay below 2^2700: those digits, or 54 bits times 5^(342 + 770). */
    MOST_LIMBS = 88
};

typedef struct big {
    size_t count;
    uint32_t limbs[MOST_LIMBS]; /* Least significant first. The last is not zero. */
} big;

static void multiply_add(big *number, uint32_t factor, uint32_t addend) {
    uint64_t carry = addend;
    for (size_t i = 0; i < number->count; i++, carry >>= 32) {
        carry += (uint64_t)number->limbs[i] * factor;
        number->limbs[i] = (uint32_t)carry;
    }
    if (carry)
        number->limbs[number->count++] = (uint32_t)carry;
}

/* Multiplies by base^exponent, with as large a factor at a time as a limb holds. */
static void scale(big *number, uint32_t base, int exponent) {
    while (exponent > 0) {
        uint32_t factor = 1;
        for (; exponent > 0 && factor <= UINT32_MAX / base; exponent--)
            factor *= base;
        multiply_add(number, factor, 0);
    }
}

static int compare(const big *a, const big *b) {
    if (a->count != b->count)
        return a->count < b->count ? -1 : 1;
    for (size_t i = a->count; i-- > 0;)
        if (a->limbs[i] != b->limbs[i])
            return a->limbs[i] < b->limbs[i] ? -1 : 1;
    return 0;
}

/* Loads the digits, and gives their power of ten. */
static int load_digits(const ayna_decimal *decimal, big *number, bool *has_more) {
    int count = 0;
    for (const char *at = decimal->text; at < decimal->end && *at != 'e' && *at != 'E'; at++) {
        if (!ayna_is_digit(*at) || (*at == '0' && count == 0))
            continue;
        if (count == MOST_DIGITS) {
            *has_more |= *at != '0';
            continue;
        }
        multiply_add(number, 10, (uint32_t)(*at - '0'));
        count++;
    }
    for (uint64_t kept = decimal->digits; kept; kept /= 10)
        count--;
    return decimal->exponent - count;
}

int ayna_decimal_compare(const ayna_decimal *decimal, ayna_binary binary) {
    big left = {0};
    big right = {binary.significand >> 32 ? 2 : 1,
                 {(uint32_t)binary.significand, (uint32_t)(binary.significand >> 32)}};
    bool has_more = false;
    int tens = load_digits(decimal, &left, &has_more);
    scale(&left, 5, tens);
    scale(&right, 5, -tens);
    scale(&left, 2, tens - binary.exponent);
    scale(&right, 2, binary.exponent - tens);
    int order = compare(&left, &right);
    return order ? order : has_more;
}
