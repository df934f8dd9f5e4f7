/* TOML's four kinds of string. The text is already known to be UTF-8. */
#include <string.h>

#include "core/utf8.h"
#include "text/number/digits.h"
#include "text/toml/toml.h"

static ayna_result keep(const ayna_toml_cursor *cursor, const char *bytes, size_t length) {
    return ayna_string_append(&cursor->parser->buffer, bytes, length)
               ? AYNA_OK
               : ayna_fail_memory(cursor->parser->error);
}

static void skip_ordinary(ayna_toml_cursor *cursor, char quote) {
    const char *at = cursor->at;
    while (at < cursor->end && *at != quote && (*at != '\\' || quote == '\'') &&
           !ayna_toml_is_control(*at))
        at++;
    cursor->at = at;
}

static ayna_result scan_code(ayna_toml_cursor *cursor, const char *escape, int digits) {
    uint32_t code = 0;
    for (cursor->at++; digits > 0; digits--, cursor->at++) {
        char digit = ayna_toml_peek(cursor);
        unsigned letter = (unsigned char)((digit | 0x20) - 'a');
        if (!ayna_is_digit(digit) && letter >= 6)
            return ayna_toml_fail(cursor, escape,
                                  "this escape is short of hexadecimal digits; a backslash itself "
                                  "is written \\\\, or in single quotes");
        code = code << 4 | (ayna_is_digit(digit) ? (unsigned)(digit - '0') : letter + 10);
    }
    if (code > 0x10FFFF || code >> 11 == 0xD800 >> 11)
        return ayna_toml_fail(cursor, escape, "this escape is not a Unicode character");
    char bytes[4];
    return keep(cursor, bytes, ayna_utf8_encode(code, bytes));
}

static ayna_result scan_escape(ayna_toml_cursor *cursor, bool is_multiline) {
    static const char letters[8] = {'"', '\\', 'b', 'e', 'f', 'n', 'r', 't'};
    static const char meanings[8] = {'"', '\\', '\b', 0x1B, '\f', '\n', '\r', '\t'};
    const char *escape = cursor->at++;
    char next = ayna_toml_peek(cursor);
    const char *letter = memchr(letters, next, sizeof letters);
    if (letter) {
        cursor->at++;
        return keep(cursor, &meanings[letter - letters], 1);
    }
    if (next == 'x' || next == 'u' || next == 'U')
        return scan_code(cursor, escape, next == 'x' ? 2 : next == 'u' ? 4 : 8);
    ayna_toml_skip_blanks(cursor);
    if (!is_multiline || !ayna_toml_take_line_end(cursor))
        return ayna_toml_fail(
            cursor, escape,
            "this is not an escape; a backslash itself is written \\\\, or in single quotes");
    do
        ayna_toml_skip_blanks(cursor);
    while (ayna_toml_take_line_end(cursor));
    return AYNA_OK;
}

static size_t count_quotes(const ayna_toml_cursor *cursor, char quote, size_t most) {
    size_t count = 0;
    while (count < most && cursor->at + count < cursor->end && cursor->at[count] == quote)
        count++;
    return count;
}

/* Copies a string that has escapes or several lines to the parser's buffer. */
static ayna_result scan_content(ayna_toml_cursor *cursor, const char *opening, size_t quotes) {
    for (;;) {
        const char *run = cursor->at;
        skip_ordinary(cursor, *opening);
        AYNA_TRY(keep(cursor, run, (size_t)(cursor->at - run)));
        /* Two quotes of the content may stand just before the closing three. */
        size_t found = count_quotes(cursor, *opening, quotes == 3 ? 5 : 1);
        if (found) {
            AYNA_TRY(keep(cursor, cursor->at, found < quotes ? found : found - quotes));
            cursor->at += found;
            if (found >= quotes)
                return AYNA_OK;
        } else if (ayna_toml_peek(cursor) == '\\') {
            AYNA_TRY(scan_escape(cursor, quotes == 3));
        } else if (cursor->at == cursor->end) {
            return ayna_toml_fail(cursor, opening, "this string is never closed");
        } else if (!ayna_toml_take_line_end(cursor)) {
            return ayna_toml_fail(cursor, cursor->at,
                                  "a control character in a string needs an escape");
        } else if (quotes == 3) {
            AYNA_TRY(keep(cursor, "\n", 1));
        } else {
            return ayna_toml_fail(cursor, opening,
                                  "this string is not closed on its line; one of several lines "
                                  "goes in three quotes");
        }
    }
}

ayna_result ayna_toml_scan_string(ayna_toml_cursor *cursor, bool is_key, ayna_piece *piece) {
    const char *opening = cursor->at;
    size_t quotes = !is_key && count_quotes(cursor, *opening, 3) == 3 ? 3 : 1;
    *piece = (ayna_piece){.start = ayna_toml_offset(cursor), .kind = AYNA_TOKEN_STRING};
    cursor->at += quotes;
    if (quotes == 1) {
        skip_ordinary(cursor, *opening);
        if (ayna_toml_take(cursor, *opening)) {
            piece->end = ayna_toml_offset(cursor);
            piece->flags = AYNA_PIECE_QUOTED;
            if (!is_key && *opening == '"' &&
                ayna_toml_is_large(opening + 1, piece->end - piece->start - 2)) {
                piece->kind = AYNA_TOKEN_NUMBER;
                piece->flags |= AYNA_PIECE_PLAIN;
            }
            return AYNA_OK;
        }
        cursor->at = opening + 1;
    } else {
        (void)ayna_toml_take_line_end(cursor);
    }
    ayna_string *buffer = &cursor->parser->buffer;
    (void)ayna_string_set(buffer, "");
    AYNA_TRY(scan_content(cursor, opening, quotes));
    piece->end = ayna_toml_offset(cursor);
    return ayna_outline_decode(cursor->parser, piece, ayna_string_text(buffer),
                               ayna_string_length(buffer));
}
