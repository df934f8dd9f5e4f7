/* Values without quotes or brackets: numbers, booleans, dates and times. */
#include <string.h>

#include "text/number/print.h"
#include "text/toml/toml.h"

static unsigned digit_value(char digit) {
    unsigned letter = (unsigned char)((digit | 0x20) - 'a');
    return ayna_is_digit(digit) ? (unsigned)(digit - '0') : letter < 6 ? letter + 10 : UINT8_MAX;
}

static bool take_word(ayna_toml_cursor *cursor, const char *word) {
    size_t length = strlen(word);
    size_t left = (size_t)(cursor->end - cursor->at);
    if (left < length || memcmp(cursor->at, word, length) != 0 ||
        (left > length && ayna_toml_is_bare(cursor->at[length])))
        return false;
    cursor->at += length;
    return true;
}

/* Exactly `digits` digits, which spell a number in the range. */
static bool take_field(ayna_toml_cursor *cursor, int digits, int lowest, int highest, int *value) {
    for (*value = 0; digits > 0; digits--) {
        if (!ayna_is_digit(ayna_toml_peek(cursor)))
            return false;
        *value = *value * 10 + (*cursor->at++ - '0');
    }
    return *value >= lowest && *value <= highest;
}

static bool take_clock(ayna_toml_cursor *cursor) {
    int value;
    return take_field(cursor, 2, 0, 23, &value) && ayna_toml_take(cursor, ':') &&
           take_field(cursor, 2, 0, 59, &value);
}

static bool take_time(ayna_toml_cursor *cursor) {
    int value;
    if (!take_clock(cursor))
        return false;
    if (!ayna_toml_take(cursor, ':'))
        return true;
    if (!take_field(cursor, 2, 0, 60, &value))
        return false;
    if (!ayna_toml_take(cursor, '.'))
        return true;
    const char *fraction = cursor->at;
    while (ayna_is_digit(ayna_toml_peek(cursor)))
        cursor->at++;
    return cursor->at > fraction;
}

static int days_in(int year, int month) {
    static const unsigned char days[12] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    return days[month - 1] + (month == 2 && year % 4 == 0 && (year % 100 != 0 || year % 400 == 0));
}

static bool take_date(ayna_toml_cursor *cursor) {
    int year, month, day;
    if (!take_field(cursor, 4, 0, 9999, &year) || !ayna_toml_take(cursor, '-') ||
        !take_field(cursor, 2, 1, 12, &month) || !ayna_toml_take(cursor, '-') ||
        !take_field(cursor, 2, 1, days_in(year, month), &day))
        return false;
    char next = ayna_toml_peek(cursor);
    if ((next | 0x20) != 't' &&
        !(next == ' ' && cursor->end - cursor->at > 1 && ayna_is_digit(cursor->at[1])))
        return true;
    cursor->at++;
    if (!take_time(cursor))
        return false;
    if (ayna_toml_take(cursor, '+') || ayna_toml_take(cursor, '-'))
        return take_clock(cursor);
    cursor->at += (ayna_toml_peek(cursor) | 0x20) == 'z';
    return true;
}

/* After 0x, 0o or 0b. */
static ayna_result scan_in_base(ayna_toml_cursor *cursor, unsigned base, ayna_piece *piece) {
    uint64_t value = 0;
    do {
        unsigned digit = digit_value(ayna_toml_peek(cursor));
        if (digit >= base)
            return ayna_toml_expected(cursor, "a digit");
        if (value > (UINT64_MAX - digit) / base)
            return ayna_parser_fail(cursor->parser, piece->start, AYNA_OUT_OF_RANGE,
                                    "this number does not fit in 64 bits");
        value = value * base + digit;
        cursor->at++;
    } while (ayna_toml_take(cursor, '_') || digit_value(ayna_toml_peek(cursor)) < base);
    char text[AYNA_NUMBER_ROOM];
    size_t length = (size_t)(ayna_print_unsigned(text, value) - text);
    return ayna_outline_decode(cursor->parser, piece, text, length);
}

static AYNA_INLINE ayna_result scan_digits(ayna_toml_cursor *cursor, bool *has_underscores) {
    for (;;) {
        const char *at = cursor->at;
        uint64_t others = 0;
        while (cursor->end - at >= 8 && !(others = ayna_non_digits(ayna_load_le64(at))))
            at += 8;
        if (others)
            at += ayna_trailing_zeros(others) / 8;
        while (!others && at < cursor->end && ayna_is_digit(*at))
            at++;
        if (AYNA_UNLIKELY(at == cursor->at))
            return ayna_toml_expected(cursor, "a digit");
        cursor->at = at;
        if (AYNA_LIKELY(ayna_toml_peek(cursor) != '_'))
            return AYNA_OK;
        cursor->at++;
        *has_underscores = true;
    }
}

static ayna_result drop_underscores(const ayna_toml_cursor *cursor, ayna_piece *piece) {
    ayna_string *buffer = &cursor->parser->buffer;
    (void)ayna_string_set(buffer, "");
    for (const char *at = cursor->parser->text + piece->start; at < cursor->at; at++)
        if (*at != '_' && !ayna_string_append(buffer, at, 1))
            return ayna_fail_memory(cursor->parser->error);
    return ayna_outline_decode(cursor->parser, piece, ayna_string_text(buffer),
                               ayna_string_length(buffer));
}

/* A date or a time is a string to the reader. */
static ayna_result scan_moment(ayna_toml_cursor *cursor, bool is_date, ayna_piece *piece) {
    const char *start = cursor->at = cursor->parser->text + piece->start;
    piece->kind = AYNA_TOKEN_STRING;
    return (is_date ? take_date(cursor) : take_time(cursor))
               ? AYNA_OK
               : ayna_toml_fail(cursor, start,
                                "this is not a valid date or time, such as 2024-02-29T07:30:00Z; "
                                "other text goes in quotes");
}

/* From the first digit. */
static ayna_result scan_number(ayna_toml_cursor *cursor, bool has_sign, ayna_piece *piece) {
    const char *first = cursor->at;
    bool has_underscores = false;
    AYNA_TRY(scan_digits(cursor, &has_underscores));
    char next = ayna_toml_peek(cursor);
    if (AYNA_UNLIKELY(next == '-' || next == ':'))
        return scan_moment(cursor, next == '-', piece);
    if (AYNA_UNLIKELY((*first == '0') & (cursor->at - first > 1)))
        return ayna_toml_fail(cursor, first, "a number cannot start with a needless 0");
    if (AYNA_UNLIKELY(next == 'x' || next == 'o' || next == 'b') && *first == '0' && !has_sign) {
        cursor->at++;
        return scan_in_base(cursor, next == 'x' ? 16 : next == 'o' ? 8 : 2, piece);
    }
    /* An integer has no minus zero. */
    if (AYNA_UNLIKELY(next != '.' && (next | 0x20) != 'e' && has_sign && *first == '0'))
        return ayna_outline_decode(cursor->parser, piece, "0", 1);
    if (ayna_toml_take(cursor, '.'))
        AYNA_TRY(scan_digits(cursor, &has_underscores));
    if ((ayna_toml_peek(cursor) | 0x20) == 'e') {
        cursor->at++;
        (void)(ayna_toml_take(cursor, '+') || ayna_toml_take(cursor, '-'));
        AYNA_TRY(scan_digits(cursor, &has_underscores));
    }
    return has_underscores ? drop_underscores(cursor, piece) : AYNA_OK;
}

static ayna_result scan_any(ayna_toml_cursor *cursor, ayna_piece *piece) {
    const char *start = cursor->at;
    char first = ayna_toml_peek(cursor);
    bool has_sign = (first == '-') | (first == '+');
    cursor->at += has_sign;
    if (ayna_is_digit(ayna_toml_peek(cursor)))
        return scan_number(cursor, has_sign, piece);
    if (take_word(cursor, "nan") || take_word(cursor, "inf")) {
        const char *name = cursor->at[-1] == 'n' ? "nan" : first == '-' ? "-inf" : "inf";
        return ayna_outline_decode(cursor->parser, piece, name, strlen(name));
    }
    cursor->at = start;
    piece->kind = first == 't' ? AYNA_TOKEN_TRUE : AYNA_TOKEN_FALSE;
    return take_word(cursor, "true") || take_word(cursor, "false")
               ? AYNA_OK
               : ayna_toml_expected(cursor, "a value");
}

ayna_result ayna_toml_scan_word(ayna_toml_cursor *cursor, ayna_piece *piece) {
    *piece = (ayna_piece){.start = ayna_toml_offset(cursor), .kind = AYNA_TOKEN_NUMBER};
    AYNA_TRY(scan_any(cursor, piece));
    piece->end = ayna_toml_offset(cursor);
    return AYNA_OK;
}
