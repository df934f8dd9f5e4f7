/* Saying what was found in place of what was expected. */
#include <string.h>

#include "text/encoding.h"
#include "text/number/digits.h"
#include "text/toml/toml.h"

enum { LONGEST_WORD = 40 };

ayna_result ayna_toml_fail(const ayna_toml_cursor *cursor, const char *at, const char *message) {
    return ayna_parser_fail(cursor->parser, (size_t)(at - cursor->parser->text), AYNA_BAD_SYNTAX,
                            "%s", message);
}

static const char *hint_for_word(const char *word, size_t length) {
    char spaced[LONGEST_WORD + 3] = " ";
    for (size_t i = 0; i < length; i++)
        spaced[i + 1] = (char)(word[i] | 0x20);
    spaced[length + 1] = ' ';
    if (strstr(" true false yes no on off ", spaced))
        return "; TOML spells them true and false";
    if (strstr(" nan inf infinity ", spaced))
        return "; TOML spells them nan and inf";
    if (strstr(" null none nil ", spaced))
        return "; leave the key out, or write { \"" AYNA_TOML_NULL "\" = true }";
    return "; text goes in quotes";
}

static const char *hint_for_character(const ayna_toml_cursor *cursor, uint32_t code) {
    const char *at = cursor->at;
    if (code == ',' && at > cursor->parser->text && ayna_is_digit(at[-1]) && cursor->end - at > 1 &&
        ayna_is_digit(at[1]))
        return "; numbers take a decimal point, and lists go in [ ]";
    switch (code) {
    case '/':
    case ';': return "; comments start with #";
    case '$': return "; a key with this character goes in quotes";
    case '\r': return ", a carriage return with no line feed; save the file with LF or CRLF";
    default: return ayna_hint_for_character(code);
    }
}

ayna_result ayna_toml_expected(const ayna_toml_cursor *cursor, const char *wanted) {
    const char *at = cursor->at;
    ayna_error *error = cursor->parser->error;
    cursor->parser->error_offset = ayna_toml_offset(cursor);
    ayna_toml_cursor ahead = *cursor;
    if (at == cursor->end || ayna_toml_take_line_end(&ahead))
        return ayna_fail(error, AYNA_BAD_SYNTAX, "expected %s, but the %s ends here", wanted,
                         at == cursor->end ? "text" : "line");
    while (ahead.at - at < LONGEST_WORD && ayna_toml_is_bare(ayna_toml_peek(&ahead)))
        ahead.at++;
    size_t length = (size_t)(ahead.at - at);
    if (length)
        return ayna_fail(error, AYNA_BAD_SYNTAX, "expected %s, not '%.*s'%s", wanted, (int)length,
                         at, strcmp(wanted, "a value") == 0 ? hint_for_word(at, length) : "");
    uint32_t code = ayna_utf8_decode(at, ayna_utf8_step(at, cursor->end));
    if (code >= ' ' && code < 0x7F)
        return ayna_fail(error, AYNA_BAD_SYNTAX, "expected %s, not '%c'%s", wanted, *at,
                         hint_for_character(cursor, code));
    return ayna_fail(error, AYNA_BAD_SYNTAX, "expected %s, not U+%04X%s", wanted, (unsigned)code,
                     hint_for_character(cursor, code));
}
