/* Saying what was found in place of what was expected. */
#include "core/fail.h"
#include "text/encoding.h"
#include "text/json/json.h"
#include "text/number/digits.h"

enum { LONGEST_WORD = 40 };

static size_t word_length(const char *at, const char *end) {
    size_t length = 0;
    while (at + length < end && length < LONGEST_WORD &&
           (ayna_is_digit(at[length]) || at[length] == '_' ||
            (unsigned char)((at[length] | 0x20) - 'a') < 26))
        length++;
    return length;
}

static bool is_one_of(const char *word, size_t length, const char *words) {
    for (; *words; words += strcspn(words, " ") + 1) {
        size_t same = 0;
        while (same < length && (word[same] | 0x20) == words[same])
            same++;
        if (same == length && words[same] == ' ')
            return true;
    }
    return false;
}

static const char *hint_for_word(const char *word, size_t length, const char *wanted) {
    if (strcmp(wanted, "a value") != 0)
        return "";
    if (is_one_of(word, length, "true false null none nil yes no "))
        return "; JSON spells them true, false and null";
    if (is_one_of(word, length, "nan inf infinity "))
        return "; write \"nan\", \"inf\" or \"-inf\", with the quotes";
    return "; text goes in double quotes";
}

static const char *hint_for_character(uint32_t code) {
    switch (code) {
    case '\'': return "; JSON uses double quotes";
    case '`': return "; remove the Markdown fence around the text";
    case '.': return "; a number starts with a digit, as in 0.5";
    case '+': return "; a number takes no plus sign";
    case '#': return "; comments start with //";
    default: return ayna_hint_for_character(code);
    }
}

ayna_result ayna_json_expected(ayna_parser *parser, const char *at, const char *wanted) {
    const char *end = parser->text + parser->length;
    ayna_error *error = parser->error;
    parser->error_offset = (size_t)(at - parser->text);
    if (at == end)
        return ayna_fail(error, AYNA_BAD_SYNTAX, "expected %s, but the text %s", wanted,
                         parser->length ? "ends here" : "is empty");
    if (end - at >= 7 && memcmp(at, "<<<<<<<", 7) == 0)
        return ayna_fail(error, AYNA_BAD_SYNTAX,
                         "this file has a merge conflict that is not resolved");
    size_t length = word_length(at, end);
    if (length && at > parser->text && ayna_is_digit(at[-1]))
        return ayna_fail(error, AYNA_BAD_SYNTAX,
                         "expected %s, not '%.*s'; numbers are decimal, with no suffix or unit",
                         wanted, (int)length, at);
    if (length)
        return ayna_fail(error, AYNA_BAD_SYNTAX, "expected %s, not '%.*s'%s", wanted, (int)length,
                         at, hint_for_word(at, length, wanted));
    length = ayna_utf8_step(at, end);
    if (length == 0)
        return ayna_fail_encoding(*at, error);
    uint32_t code = ayna_utf8_decode(at, length);
    if (code >= ' ' && code < 0x7F)
        return ayna_fail(error, AYNA_BAD_SYNTAX, "expected %s, not '%c'%s", wanted, *at,
                         hint_for_character(code));
    return ayna_fail(error, AYNA_BAD_SYNTAX, "expected %s, not U+%04X%s", wanted, (unsigned)code,
                     hint_for_character(code));
}
