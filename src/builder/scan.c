#include "builder/scan.h"

#include "core/fail.h"
#include "core/utf8.h"
#include "text/number/parse.h"

static bool is_among(char symbol, const char *symbols) {
    return symbol && strchr(symbols, symbol);
}

static bool is_space(char symbol) {
    return is_among(symbol, " \t\r\n");
}

/* From 0 to 35; else 36. */
static unsigned digit_value(char symbol) {
    if (symbol >= '0' && symbol <= '9')
        return (unsigned)(symbol - '0');
    unsigned letter = ((unsigned char)symbol | 0x20U) - 'a';
    return letter < 26 ? 10 + letter : 36;
}

static bool is_in_name(char symbol) {
    return digit_value(symbol) < 36 || symbol == '_' || (unsigned char)symbol >= 0x80;
}

bool ayna_scan_is(ayna_scan text, const char *word) {
    return ayna_scan_length(text) == strlen(word) && memcmp(text.at, word, strlen(word)) == 0;
}

char ayna_scan_peek(ayna_scan *text) {
    while (text->at < text->end && is_space(*text->at))
        text->at++;
    return (char)(text->at < text->end ? *text->at : 0);
}

bool ayna_scan_accept(ayna_scan *text, char symbol) {
    bool is_next = ayna_scan_peek(text) == symbol;
    text->at += is_next;
    return is_next;
}

ayna_scan ayna_scan_name(ayna_scan *text) {
    bool is_number = digit_value(ayna_scan_peek(text)) < 10;
    const char *start = text->at;
    while (!is_number && text->at < text->end) {
        if (is_in_name(*text->at))
            text->at++;
        else if (ayna_scan_length(*text) > 2 && memcmp(text->at, "::", 2) == 0)
            text->at += 2;
        else
            break;
    }
    return (ayna_scan){start, text->at};
}

/* The closing quote of a literal, or the text's last character. */
static const char *closing_quote(const char *at, const char *end) {
    char quote = *at;
    while (at + 1 < end && *++at != quote)
        at += *at == '\\' && at + 1 < end;
    return at;
}

ayna_scan ayna_scan_item(ayna_scan *text, bool nests_angles) {
    (void)ayna_scan_peek(text);
    ayna_scan item = {text->at, text->at};
    for (size_t depth = 0; text->at < text->end; text->at++) {
        char symbol = *text->at;
        bool closes = is_among(symbol, nests_angles ? ")]}>" : ")]}");
        if (depth == 0 && (closes || symbol == ','))
            break;
        depth += is_among(symbol, nests_angles ? "([{<" : "([{");
        depth -= closes;
        if (is_among(symbol, "\"'"))
            text->at = closing_quote(text->at, text->end);
        if (!is_space(symbol))
            item.end = text->at + 1;
    }
    return item;
}

static bool scan_integer(ayna_scan *text, unsigned radix, ayna_arg *number) {
    const char *start = text->at;
    uint64_t value = 0;
    for (; text->at < text->end && digit_value(*text->at) < radix; text->at++) {
        if (value > (UINT64_MAX - digit_value(*text->at)) / radix)
            return false;
        value = value * radix + digit_value(*text->at);
    }
    *number = ayna_arg_uint(value);
    return text->at > start;
}

static double real_of(const ayna_decimal *decimal, bool is_float) {
    uint64_t bits = ayna_decimal_to_real(decimal, is_float ? AYNA_BINARY32 : AYNA_BINARY64);
    float narrow = 0;
    double wide = 0;
    memcpy(&narrow, &(uint32_t){(uint32_t)bits}, sizeof narrow);
    memcpy(&wide, &bits, sizeof wide);
    return is_float ? (double)narrow : wide;
}

static bool scan_magnitude(ayna_scan *text, ayna_arg *number) {
    ayna_decimal decimal;
    if (is_among(ayna_scan_peek(text), "+-") || !ayna_decimal_scan(text->at, text->end, &decimal))
        return false;
    if (!decimal.is_whole) {
        bool is_float = decimal.end < text->end && is_among(*decimal.end, "fF");
        text->at = decimal.end + is_float;
        *number = ayna_arg_float(real_of(&decimal, is_float));
        return true;
    }
    if (*text->at != '0' || ayna_scan_length(*text) < 2 || !is_among(text->at[1], "xXbB"))
        return scan_integer(text, *text->at == '0' ? 8 : 10, number);
    text->at += 2;
    return scan_integer(text, is_among(text->at[-1], "xX") ? 16 : 2, number);
}

bool ayna_scan_number(ayna_scan *text, ayna_arg *number) {
    if (ayna_scan_peek(text) == '\'' && ayna_scan_length(*text) >= 3 && text->at[2] == '\'') {
        *number = ayna_arg_int(text->at[1]);
        text->at += 3;
        return true;
    }
    ayna_scan rest = *text;
    bool is_negative = !ayna_scan_accept(&rest, '+') && ayna_scan_accept(&rest, '-');
    if (!scan_magnitude(&rest, number))
        return false;
    while (rest.at < rest.end && is_among(*rest.at, "uUlL"))
        rest.at++;
    if (rest.at < rest.end && is_in_name(*rest.at))
        return false;
    if (is_negative && number->view == AYNA_ARG_FLOAT)
        number->as.real = -number->as.real;
    else if (is_negative && number->as.bits > (uint64_t)INT64_MAX + 1)
        return false;
    else if (is_negative)
        *number = ayna_arg_int((int64_t)(0 - number->as.bits));
    *text = rest;
    return true;
}

ayna_result ayna_scan_string(ayna_scan *text, ayna_arena *arena, const char **string,
                             ayna_error *error) {
    if (ayna_scan_peek(text) != '"')
        return ayna_fail(error, AYNA_BAD_SYNTAX, "expected text in quotes at '%.*s'",
                         AYNA_SHOWN(*text));
    const char *at = text->at + 1;
    char *out = ayna_arena_take(arena, (size_t)(closing_quote(text->at, text->end) - at + 2), 1);
    if (!out)
        return ayna_fail_memory(error);
    *string = out;
    for (size_t length = 1; length && at < text->end && *at != '"'; out += length) {
        length = 1;
        if (*at != '\\') {
            *out = *at++;
            continue;
        }
        char bytes[AYNA_UTF8_MAX];
        length = ayna_unescape(&at, text->end, bytes);
        if (length == 0 || bytes[0] == '\0')
            return ayna_fail(error, AYNA_BAD_SYNTAX, "there is a bad escape in %.*s",
                             AYNA_SHOWN(*text));
        memcpy(out, bytes, length);
    }
    if (at == text->end)
        return ayna_fail(error, AYNA_BAD_SYNTAX, "%.*s has no closing quote", AYNA_SHOWN(*text));
    *out = '\0';
    text->at = at + 1;
    return AYNA_OK;
}
