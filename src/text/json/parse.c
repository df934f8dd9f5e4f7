/* JSON as in RFC 8259, with comments and trailing commas. The position is a byte offset. */
#include "core/fail.h"
#include "core/utf8.h"
#include "text/encoding.h"
#include "text/json/json.h"
#include "text/json/scan.h"
#include "text/number/digits.h"

static const char *end_of(const ayna_parser *parser) {
    return parser->text + parser->length;
}

static ayna_result move_to(ayna_parser *parser, const char *at) {
    parser->position = (size_t)(at - parser->text);
    return AYNA_OK;
}

static AYNA_COLD ayna_result fail_at(ayna_parser *parser, const char *at, const char *message) {
    parser->error_offset = (size_t)(at - parser->text);
    return ayna_fail(parser->error, AYNA_BAD_SYNTAX, "%s", message);
}

static AYNA_COLD ayna_result fail_encoding(ayna_parser *parser, const char *at) {
    parser->error_offset = (size_t)(at - parser->text);
    return ayna_fail_encoding(*at, parser->error);
}

static AYNA_NOINLINE ayna_result skip_comments(ayna_parser *parser, const char **cursor) {
    const char *end = end_of(parser);
    const char *at = *cursor;
    while (end - at >= 2 && at[0] == '/' && (at[1] == '/' || at[1] == '*')) {
        const char *start = at;
        at += 2;
        if (start[1] == '/') {
            while (at < end && *at != '\n' && *at != '\r')
                at++;
        } else {
            while (end - at >= 2 && (at[0] != '*' || at[1] != '/'))
                at++;
            if (end - at < 2)
                return fail_at(parser, start, "this comment is never closed");
            at += 2;
        }
        const char *valid = start + ayna_utf8_valid_length(start, (size_t)(at - start));
        if (valid < at)
            return fail_encoding(parser, valid);
        at = ayna_json_skip_space(at, end);
    }
    *cursor = at;
    return AYNA_OK;
}

/* Moves to the next byte that means something, and gives it; 0 at the end. */
static AYNA_INLINE ayna_result peek(ayna_parser *parser, const char **at, char *next) {
    const char *end = end_of(parser);
    *at = ayna_json_skip_space(*at, end);
    if (AYNA_UNLIKELY(*at < end && **at == '/')) {
        const char *after = *at;
        AYNA_TRY(skip_comments(parser, &after));
        *at = after;
    }
    *next = (char)(*at < end ? **at : 0);
    return AYNA_OK;
}

static AYNA_COLD ayna_result fail_escape(ayna_parser *parser, const char *at) {
    bool is_surrogate = end_of(parser) - at >= 6 && at[1] == 'u' && (at[2] | 0x20) == 'd';
    return fail_at(parser, at,
                   is_surrogate ? "this escape is half of a UTF-16 surrogate pair"
                                : "this is not an escape; a backslash itself is written \\\\");
}

static ayna_result keep(ayna_parser *parser, const char *bytes, size_t length) {
    parser->error_offset = parser->position;
    return ayna_string_append(&parser->buffer, bytes, length) ? AYNA_OK
                                                              : ayna_fail_memory(parser->error);
}

static ayna_result skip_wide_text(ayna_parser *parser, const char **at) {
    const char *stop = ayna_json_find_special(*at, end_of(parser), AYNA_ANY_BYTES);
    *at += ayna_utf8_valid_length(*at, (size_t)(stop - *at));
    return *at == stop ? AYNA_OK : fail_encoding(parser, *at);
}

/* Goes on with a string from its first special byte. Only one with escapes is copied. */
static AYNA_NOINLINE ayna_result read_special(ayna_parser *parser, const char *at,
                                              ayna_token *token) {
    const char *end = end_of(parser);
    const char *uncopied = token->text;
    for (; at == end || *at != '"'; at = ayna_json_find_special(at, end, AYNA_ONLY_ASCII)) {
        if (at == end || *at == '\n' || *at == '\r')
            return fail_at(parser, token->text - 1,
                           "this string is not closed on its line; a line break is written \\n");
        if ((unsigned char)*at < ' ')
            return fail_at(parser, at,
                           "a control character in a string needs an escape, such as \\t");
        if (*at != '\\') {
            AYNA_TRY(skip_wide_text(parser, &at));
            continue;
        }
        if (uncopied == token->text)
            (void)ayna_string_set(&parser->buffer, "");
        AYNA_TRY(keep(parser, uncopied, (size_t)(at - uncopied)));
        char bytes[AYNA_UTF8_MAX];
        size_t length = ayna_unescape(&at, end, bytes);
        if (length == 0)
            return fail_escape(parser, at);
        AYNA_TRY(keep(parser, bytes, length));
        uncopied = at;
    }
    token->length = (size_t)(at - uncopied);
    if (uncopied != token->text) {
        AYNA_TRY(keep(parser, uncopied, token->length));
        token->text = ayna_string_text(&parser->buffer);
        token->length = ayna_string_length(&parser->buffer);
    }
    return move_to(parser, at + 1);
}

static AYNA_INLINE ayna_result read_string(ayna_parser *parser, const char *quote,
                                           ayna_token *token) {
    const char *stop = ayna_json_find_special(quote + 1, end_of(parser), AYNA_ONLY_ASCII);
    *token = (ayna_token){AYNA_TOKEN_STRING, false, quote + 1, (size_t)(stop - quote - 1),
                          (size_t)(quote - parser->text)};
    if (AYNA_UNLIKELY(stop == end_of(parser) || *stop != '"'))
        return read_special(parser, stop, token);
    return move_to(parser, stop + 1);
}

static AYNA_INLINE ayna_result skip_digits(ayna_parser *parser, const char **cursor) {
    const char *end = end_of(parser);
    const char *at = *cursor;
    uint64_t others = 0;
    while (end - at >= 8 && !(others = ayna_non_digits(ayna_load_le64(at))))
        at += 8;
    if (others)
        at += ayna_trailing_zeros(others) / 8;
    while (!others && at < end && ayna_is_digit(*at))
        at++;
    if (at == *cursor)
        return ayna_json_expected(parser, at, "a digit");
    *cursor = at;
    return AYNA_OK;
}

static ayna_result read_number(ayna_parser *parser, ayna_token *token) {
    const char *end = end_of(parser);
    const char *first = token->text + (*token->text == '-');
    const char *at = first;
    AYNA_TRY(skip_digits(parser, &at));
    if (*first == '0' && at - first > 1)
        return fail_at(parser, first, "a number cannot start with a needless 0");
    if (at < end && *at == '.') {
        at++;
        AYNA_TRY(skip_digits(parser, &at));
    }
    if (at < end && (*at == 'e' || *at == 'E')) {
        at += end - at > 1 && (at[1] == '+' || at[1] == '-') ? 2 : 1;
        AYNA_TRY(skip_digits(parser, &at));
    }
    token->kind = AYNA_TOKEN_NUMBER;
    token->length = (size_t)(at - token->text);
    return move_to(parser, at);
}

static AYNA_INLINE ayna_result read_word(ayna_parser *parser, ayna_token *token, const char *word,
                                         ayna_token_kind kind) {
    token->kind = kind;
    token->length = strlen(word);
    if (parser->length - token->offset < token->length ||
        memcmp(token->text, word, token->length) != 0)
        return ayna_json_expected(parser, token->text, "a value");
    return move_to(parser, token->text + token->length);
}

ayna_result ayna_json_read_value(ayna_parser *parser, ayna_token *token) {
    const char *at = parser->text + parser->position;
    char next;
    AYNA_TRY(peek(parser, &at, &next));
    if (next == '"')
        return read_string(parser, at, token);
    *token = (ayna_token){.text = at, .offset = (size_t)(at - parser->text)};
    if (next == '{' || next == '[') {
        token->kind = next == '{' ? AYNA_TOKEN_MAP : AYNA_TOKEN_LIST;
        return move_to(parser, at + 1);
    }
    if (next == '-' || ayna_is_digit(next))
        return read_number(parser, token);
    if (next == 't')
        return read_word(parser, token, "true", AYNA_TOKEN_TRUE);
    if (next == 'f')
        return read_word(parser, token, "false", AYNA_TOKEN_FALSE);
    return read_word(parser, token, "null", AYNA_TOKEN_NULL);
}

/* Passes the comma that must come before any item but the first, and may come before the end. */
static AYNA_INLINE ayna_result find_item(ayna_parser *parser, bool is_first, char closer,
                                         const char **at, char *next) {
    *at = parser->text + parser->position;
    AYNA_TRY(peek(parser, at, next));
    if (is_first || *next == closer)
        return AYNA_OK;
    if (*next != ',')
        return ayna_json_expected(parser, *at, closer == ']' ? "',' or ']'" : "',' or '}'");
    ++*at;
    return peek(parser, at, next);
}

ayna_result ayna_json_read_element(ayna_parser *parser, bool is_first, bool *has_more) {
    const char *at;
    char next;
    AYNA_TRY(find_item(parser, is_first, ']', &at, &next));
    *has_more = next != ']';
    return move_to(parser, at + !*has_more);
}

ayna_result ayna_json_read_key(ayna_parser *parser, bool is_first, ayna_token *key) {
    const char *at;
    char next;
    AYNA_TRY(find_item(parser, is_first, '}', &at, &next));
    if (next == '}') {
        *key = (ayna_token){AYNA_TOKEN_END, false, at, 0, (size_t)(at - parser->text)};
        return move_to(parser, at + 1);
    }
    if (next != '"') {
        ayna_result result = ayna_json_expected(parser, at, "a key in double quotes");
        if (ayna_is_digit(next) && at - parser->text >= 2 && ayna_is_digit(at[-2]))
            ayna_error_append(parser->error, "; numbers take a decimal point, not a comma");
        return result;
    }
    AYNA_TRY(read_string(parser, at, key));
    at = parser->text + parser->position;
    AYNA_TRY(peek(parser, &at, &next));
    return next == ':' ? move_to(parser, at + 1) : ayna_json_expected(parser, at, "':'");
}

ayna_result ayna_json_read_end(ayna_parser *parser) {
    const char *at = parser->text + parser->position;
    char next;
    AYNA_TRY(peek(parser, &at, &next));
    return at == end_of(parser) ? AYNA_OK : ayna_json_expected(parser, at, "the end of the text");
}
