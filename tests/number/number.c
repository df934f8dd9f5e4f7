#include <inttypes.h>
#include <stdio.h>

#include "oracle.h"
#include "support/check.h"
#include "text/number/parse.h"
#include "text/number/print.h"
#include "text/number/short.h"

enum { SAMPLES = 200000, DIGITS = 1200 };

static ayna_real_format format_of(bool is_double) {
    return is_double ? AYNA_BINARY64 : AYNA_BINARY32;
}

static ayna_decimal scan(const char *text) {
    ayna_decimal decimal;
    if (!ayna_decimal_scan(text, text + strlen(text), &decimal) || *decimal.end)
        fail_msg("'%s' is not one number", text);
    return decimal;
}

static uint64_t check_parse(bool is_double, const char *text) {
    ayna_real_format format = format_of(is_double);
    ayna_decimal decimal = scan(text);
    uint64_t bits = ayna_decimal_to_real(&decimal, format);
    if (bits != oracle_parse(is_double, text, strlen(text)))
        fail_msg("%s was read as %" PRIx64, text, bits);
    uint64_t quick;
    if (!decimal.is_cut && decimal.exponent > -20 && decimal.exponent < 10 &&
        ayna_quick_real(decimal.digits, decimal.exponent, format, &quick) &&
        quick != (bits & ~ayna_real_sign(format)))
        fail_msg("%s was quickly read as %" PRIx64, text, quick);
    return bits;
}

static void check_print(bool is_double, uint64_t bits) {
    if (!ayna_real_is_finite(format_of(is_double), bits))
        return;
    char text[AYNA_NUMBER_ROOM];
    *ayna_print_real(text, format_of(is_double), bits) = '\0';
    if (check_parse(is_double, text) != bits)
        fail_msg("%" PRIx64 " was printed as %s", bits, text);

    ayna_decimal decimal = scan(text);
    for (; decimal.digits && decimal.digits % 10 == 0; decimal.digits /= 10)
        decimal.exponent++;
    int exponent = 0;
    if (decimal.digits && (decimal.digits != oracle_digits(is_double, bits, &exponent) ||
                           decimal.exponent != exponent))
        fail_msg("%s is not the shortest for %" PRIx64, text, bits);

    char quick[AYNA_NUMBER_ROOM];
    char *end = is_double ? NULL : ayna_quick_print_float(quick, (uint32_t)bits);
    if (end && ((size_t)(end - quick) != strlen(text) || memcmp(quick, text, strlen(text)) != 0))
        fail_msg("%s was quickly printed as %.*s", text, (int)(end - quick), quick);
}

static void floats_print_shortest_and_read_back(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int i = 0; i < SAMPLES; i++) {
        uint64_t bits = next_random(&seed);
        check_print(true, bits);
        check_print(false, bits >> 32);
        /* Everyday sizes, with few bits set as well as many. */
        check_print(false, (0x38000000 + bits % 0x14000000) >> i % 24 << i % 24);
        check_print(true, (UINT64_C(0x3F00000000000000) + bits % (UINT64_C(5) << 56)) >>
                              i % 53 << i % 53);
    }
}

static void the_ends_of_every_exponent(void **state) {
    (void)state;
    for (uint64_t step = 0; step < 5; step++) {
        for (uint64_t field = 1; field < 2048; field++)
            check_print(true, (field << 52) + step - 2);
        for (uint64_t field = 1; field < 256; field++)
            check_print(false, (field << 23) + step - 2);
    }
    for (uint64_t bits = 0; bits < 1000; bits++) {
        check_print(true, bits);
        check_print(false, bits);
        check_print(false, 0x38D1B717 - 500 + bits);
    }
}

static void floats_are_spelled_for_people(void **state) {
    (void)state;
    static const char *const spellings[] = {
        "0.0",  "-0.0", "0.1",    "3.0",    "-12.5",  "100.0", "0.0001",
        "1e-5", "1e16", "1.5e16", "5e-324", "0.0025", "1e-20", "1000000000000000.0"};
    for (size_t i = 0; i < AYNA_COUNT_OF(spellings); i++) {
        char text[AYNA_NUMBER_ROOM];
        *ayna_print_real(text, AYNA_BINARY64, check_parse(true, spellings[i])) = '\0';
        assert_string_equal(text, spellings[i]);
    }
}

static void random_digits_round_correctly(void **state) {
    (void)state;
    uint64_t seed = 2;
    for (int i = 0; i < SAMPLES; i++) {
        char text[64];
        size_t length = 2 + next_random(&seed) % 30;
        for (size_t at = 0; at < length; at++)
            text[at] = (char)('0' + next_random(&seed) % 10);
        text[1 + next_random(&seed) % (length - 1)] = '.';
        int reach = i % 2 ? 360 : 50;
        (void)snprintf(text + length, 16, "e%d",
                       (int)(next_random(&seed) % (uint64_t)(2 * reach)) - reach);
        check_parse(true, text);
        check_parse(false, text);
    }
    static const char *const extremes[] = {"1e99999999999999999999", "1e-99999999999999999999",
                                           "0e999", "0.000000000000000000000000000000000001e36"};
    for (size_t i = 0; i < AYNA_COUNT_OF(extremes); i++)
        check_parse(true, extremes[i]);
}

/* Schoolbook arithmetic on DIGITS decimal characters, independent of the code under test. */
static void multiply(char *digits, unsigned factor) {
    unsigned carry = 0;
    for (size_t at = DIGITS; at-- > 0; carry /= 10) {
        carry += (unsigned)(digits[at] - '0') * factor;
        digits[at] = (char)('0' + carry % 10);
    }
}

/* Spells value * 2^twos in full. Gives the power of ten that the digits are to be scaled by. */
static int spell(char *digits, ayna_wide value, int twos) {
    memset(digits, '0', DIGITS);
    for (int bit = 127; bit >= 0; bit--) {
        multiply(digits, 2);
        if ((bit < 64 ? value.low >> bit : value.high >> (bit - 64)) & 1)
            digits[DIGITS - 1]++;
    }
    for (int left = twos < 0 ? -twos : twos; left > 0;) {
        unsigned factor = 1;
        for (int step = 0; step < 11 && left > 0; step++, left--)
            factor *= twos < 0 ? 5 : 2;
        multiply(digits, factor);
    }
    return twos < 0 ? twos : 0;
}

static void midpoints_go_to_even_and_their_neighbours_do_not(void **state) {
    (void)state;
    uint64_t seed = 3;
    for (int i = 0; i < 200; i++) {
        bool is_double = i % 2;
        uint64_t infinity = ayna_real_infinity(format_of(is_double));
        uint64_t bits = i < 8    ? (uint64_t)i / 2
                        : i < 10 ? infinity - 1
                                 : next_random(&seed) % infinity;
        ayna_binary lower = ayna_real_split(format_of(is_double), bits);
        char text[DIGITS + 64];
        int tens = spell(text, (ayna_wide){0, 2 * lower.significand + 1}, lower.exponent - 1);
        (void)snprintf(text + DIGITS, 64, "e%d", tens);
        assert_int_equal(check_parse(is_double, text), bits + bits % 2);
        (void)snprintf(text + DIGITS, 64, ".%040de%d", 1, tens);
        assert_int_equal(check_parse(is_double, text), bits + 1);
        size_t at = DIGITS - 1;
        for (; text[at] == '0'; at--)
            text[at] = '9';
        text[at]--;
        (void)snprintf(text + DIGITS, 64, ".999e%d", tens);
        assert_int_equal(check_parse(is_double, text), bits);
    }
}

/* How many digits there are before the point in value * 2^twos. */
static int whole_digits(ayna_wide value, int twos) {
    char digits[DIGITS + 1] = {0};
    int tens = spell(digits, value, twos);
    return DIGITS - (int)strspn(digits, "0") + tens;
}

/* An entry is right if it is at most its power of ten, and one unit more is beyond it. */
static void the_table_of_powers_is_right(void **state) {
    (void)state;
    for (int exponent = AYNA_LOWEST_POWER; exponent <= AYNA_HIGHEST_POWER; exponent++) {
        ayna_wide power = ayna_power_of_ten(exponent);
        int twos = ayna_log2_of_ten_to(exponent) - 127;
        bool is_exact = exponent >= 0 && exponent <= AYNA_HIGHEST_EXACT_POWER;
        assert_true(power.high >> 63 && power.low < UINT64_MAX);
        assert_int_equal(whole_digits(power, twos), exponent + is_exact);
        if (is_exact)
            power = (ayna_wide){power.high - (power.low == 0), power.low - 1};
        else
            power.low++;
        assert_int_equal(whole_digits(power, twos), exponent + !is_exact);
    }
}

static void integers_print_and_read_exactly(void **state) {
    (void)state;
    uint64_t seed = 4;
    for (int i = 0; i < SAMPLES; i++) {
        uint64_t value = i < 64 ? UINT64_MAX << i : next_random(&seed) >> i % 64;
        char expected[32];
        char text[AYNA_NUMBER_ROOM];
        (void)snprintf(expected, sizeof expected, "%" PRId64, (int64_t)value);
        *ayna_print_integer(text, value, true) = '\0';
        assert_string_equal(text, expected);
        (void)snprintf(expected, sizeof expected, "%" PRIu64, value);
        *ayna_print_integer(text, value, false) = '\0';
        assert_string_equal(text, expected);
        ayna_decimal decimal = scan(text);
        uint64_t back = 0;
        assert_int_equal(ayna_decimal_to_integer(&decimal, &back), AYNA_WHOLE);
        assert_int_equal(back, value);
    }
}

static void whole_numbers_have_many_spellings(void **state) {
    (void)state;
    static const struct {
        const char *text;
        ayna_wholeness wholeness;
        uint64_t magnitude;
    } cases[] = {
        {"3.0", AYNA_WHOLE, 3},
        {"30e-1", AYNA_WHOLE, 3},
        {"-0.0e500", AYNA_WHOLE, 0},
        {"1e19", AYNA_WHOLE, UINT64_C(10000000000000000000)},
        {"9007199254740993.000000000000", AYNA_WHOLE, UINT64_C(9007199254740993)},
        {"1.8446744073709551615e19", AYNA_WHOLE, UINT64_MAX},
        {"18446744073709551616", AYNA_TOO_LARGE, 0},
        {"100000000000000000001", AYNA_TOO_LARGE, 0},
        {"1e400", AYNA_TOO_LARGE, 0},
        {"18446744073709551614.5", AYNA_FRACTIONAL, 0},
        {"3.0000000000000000000001", AYNA_FRACTIONAL, 0},
        {"1e-400", AYNA_FRACTIONAL, 0},
    };
    for (size_t i = 0; i < AYNA_COUNT_OF(cases); i++) {
        ayna_decimal decimal = scan(cases[i].text);
        uint64_t magnitude = 0;
        assert_int_equal(ayna_decimal_to_integer(&decimal, &magnitude), cases[i].wholeness);
        assert_int_equal(magnitude, cases[i].magnitude);
    }
}

static void short_numbers_scan_like_any_other(void **state) {
    (void)state;
    uint64_t seed = 5;
    for (int i = 0; i < SAMPLES; i++) {
        char text[2 * AYNA_SHORT_REACH];
        uint32_t expected = 0xFFFF0000;
        for (size_t at = 0; at < sizeof text; at++) {
            text[at] = (char)next_random(&seed);
            expected |= at < 16 && (text[at] < '0' || text[at] > '9') ? 1U << at : 0;
        }
        assert_int_equal(ayna_find_non_digits(text), expected);

        size_t count = 1 + next_random(&seed) % 16;
        size_t places = next_random(&seed) % (count + 1);
        char *end = text + sizeof text;
        uint64_t value = 0;
        for (size_t left = count; left > 0; left--) {
            uint64_t digit = next_random(&seed) % 10;
            *(end - left - (left > places)) = (char)('0' + digit);
            value = value * 10 + digit;
        }
        assert_int_equal(ayna_join_digits(end, count, places), value);
    }
}

static void every_float(void **state) {
    (void)state;
    for (uint64_t bits = 0; bits <= UINT32_MAX; bits++)
        check_print(false, bits);
}

int main(int count, char **arguments) {
    const struct CMUnitTest slow[] = {cmocka_unit_test(every_float)};
    if (count > 1 && strcmp(arguments[1], "--every-float") == 0)
        return cmocka_run_group_tests(slow, NULL, NULL);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(floats_print_shortest_and_read_back),
        cmocka_unit_test(the_ends_of_every_exponent),
        cmocka_unit_test(floats_are_spelled_for_people),
        cmocka_unit_test(random_digits_round_correctly),
        cmocka_unit_test(midpoints_go_to_even_and_their_neighbours_do_not),
        cmocka_unit_test(the_table_of_powers_is_right),
        cmocka_unit_test(integers_print_and_read_exactly),
        cmocka_unit_test(whole_numbers_have_many_spellings),
        cmocka_unit_test(short_numbers_scan_like_any_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
