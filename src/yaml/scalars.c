/* What a scalar without quotes means. YAML 1.2 decides, unless the field needs another kind. */
#include <inttypes.h>
#include <string.h>

#include "parts.h"

static bool is_digit(char byte) {
    return (unsigned char)(byte - '0') < 10;
}

/* `word` is in lower case, and the text may be in any. */
static inline bool spells(const char *text, size_t length, const char *word) {
    if (length != strlen(word))
        return false;
    for (size_t i = 0; i < length; i++)
        if (text[i] != word[i] && (word[i] < 'a' || text[i] != word[i] - ('a' - 'A')))
            return false;
    return true;
}

static ayna_token_kind kind_of_word(const char *text, size_t length) {
    if (length == 0 || spells(text, length, "~") || spells(text, length, "null"))
        return AYNA_TOKEN_NULL;
    return spells(text, length, "true")    ? AYNA_TOKEN_TRUE
           : spells(text, length, "false") ? AYNA_TOKEN_FALSE
                                           : AYNA_TOKEN_STRING;
}

/* YAML 1.1's other bools. */
static ayna_token_kind kind_of_answer(const char *text, size_t length) {
    if (spells(text, length, "yes") || spells(text, length, "on") || spells(text, length, "y"))
        return AYNA_TOKEN_TRUE;
    if (spells(text, length, "no") || spells(text, length, "off") || spells(text, length, "n"))
        return AYNA_TOKEN_FALSE;
    return AYNA_TOKEN_STRING;
}

bool ayna_yaml_is_reserved(const char *text, size_t length) {
    return length <= strlen("false") && (kind_of_word(text, length) != AYNA_TOKEN_STRING ||
                                         kind_of_answer(text, length) != AYNA_TOKEN_STRING);
}

static const char *after_sign(const char *at, const char *end) {
    return at + (at < end && ((*at == '-') | (*at == '+')));
}

static const char *after_digits(const char *at, const char *end) {
    while (at < end && is_digit(*at))
        at++;
    return at;
}

static bool is_decimal(const char *text, const char *end) {
    const char *first = after_sign(text, end);
    const char *at = after_digits(first, end);
    bool has_point = at < end && *at == '.';
    if (has_point)
        at = after_digits(at + 1, end);
    if (at - first == has_point)
        return false;
    if (at == end || (*at | 0x20) != 'e')
        return at == end;
    at = after_sign(at + 1, end);
    return at < end && after_digits(at, end) == end;
}

/* Such as 0644, which is octal in YAML 1.1 and decimal in 1.2. */
static bool is_ambiguous(const char *text, const char *end) {
    const char *first = after_sign(text, end);
    if (end - first < 3 || *first != '0' || !is_digit(first[1]))
        return false;
    while (first < end && *first == '0')
        first++;
    bool has_two_digits = end - first > 1;
    while (first < end && *first >= '0' && *first <= '7')
        first++;
    return has_two_digits && first == end;
}

/* After 0x or 0o; false if it is not a number or does not fit. */
static bool read_in_base(const char *at, const char *end, unsigned base, uint64_t *value) {
    for (*value = 0; at < end; at++) {
        unsigned letter = (unsigned char)((*at | 0x20) - 'a');
        unsigned digit = is_digit(*at) ? (unsigned)(*at - '0') : letter + 10;
        if (digit >= base || *value > (UINT64_MAX - digit) / base)
            return false;
        *value = *value * base + digit;
    }
    return true;
}

/* The reader's spelling of a number that is not decimal, in `buffer` if need be; or NULL. */
static const char *respell(const char *text, const char *end, char buffer[static 24]) {
    const char *first = after_sign(text, end);
    size_t length = (size_t)(end - first);
    uint64_t value;
    if (spells(first, length, ".inf"))
        return *text == '-' ? "-inf" : "inf";
    if (first == text && spells(first, length, ".nan"))
        return "nan";
    if (length < 3 || *first != '0' || (first[1] != 'x' && first[1] != 'o') ||
        !read_in_base(first + 2, end, first[1] == 'x' ? 16 : 8, &value))
        return NULL;
    snprintf(buffer, 24, "%s%" PRIu64, *text == '-' ? "-" : "", value);
    return buffer;
}

ayna_result ayna_yaml_resolve(ayna_parser *parser, ayna_piece *piece, const char *text,
                              size_t length) {
    const char *end = text + length;
    char buffer[24];
    const char *number;
    piece->flags |= AYNA_PIECE_PLAIN;
    if (length == 0 || *text > '9') {
        piece->kind = (uint8_t)kind_of_word(text, length);
        if (piece->kind == AYNA_TOKEN_NULL)
            piece->flags &= (uint8_t)~AYNA_PIECE_PLAIN;
    } else if (is_decimal(text, end)) {
        piece->kind = is_ambiguous(text, end) ? AYNA_TOKEN_STRING : AYNA_TOKEN_NUMBER;
    } else if ((number = respell(text, end, buffer)) != NULL) {
        /* What was typed is kept just after it, for a field that holds a string. */
        ayna_piece typed = *piece;
        piece->kind = AYNA_TOKEN_NUMBER;
        piece->form |= AYNA_YAML_RESPELLED;
        TRY(ayna_outline_decode(parser, piece, number, strlen(number)));
        return ayna_outline_decode(parser, &typed, text, length);
    }
    return AYNA_OK;
}

/* Digits grouped by underscores, as in YAML 1.1. */
static ayna_result read_as_number(ayna_parser *parser, ayna_token *token) {
    if (!memchr(token->text, '_', token->length)) {
        if (!is_ambiguous(token->text, token->text + token->length))
            return AYNA_OK;
        return ayna_parser_fail(parser, token->offset, AYNA_BAD_DATA,
                                "a number with a leading 0 is octal in some versions of YAML and "
                                "decimal in others; drop the 0, or start with 0o");
    }
    (void)ayna_string_set(&parser->buffer, "");
    for (size_t i = 0; i < token->length; i++)
        if ((token->text[i] != '_' || i == 0) &&
            !ayna_string_append(&parser->buffer, token->text + i, 1))
            return ayna_yaml_no_memory(parser);
    const char *text = ayna_string_text(&parser->buffer);
    size_t length = ayna_string_length(&parser->buffer);
    if (is_decimal(text, text + length) && !is_ambiguous(text, text + length))
        *token = (ayna_token){AYNA_TOKEN_NUMBER, true, text, length, token->offset};
    return AYNA_OK;
}

ayna_result ayna_yaml_read_as(ayna_parser *parser, ayna_token_kind wanted, ayna_token *token) {
    if (wanted == AYNA_TOKEN_STRING) {
        ayna_piece piece = ((ayna_outline *)parser->state)->pieces.data[parser->position - 1];
        if (token->kind == AYNA_TOKEN_NUMBER && (piece.form & AYNA_YAML_RESPELLED)) {
            piece.link += (uint32_t)(AYNA_DECODED_HEADER + token->length);
            *token = ayna_outline_token(parser, &piece);
        }
        token->kind = wanted;
    } else if (token->kind == AYNA_TOKEN_STRING) {
        if (wanted == AYNA_TOKEN_NUMBER)
            return read_as_number(parser, token);
        token->kind = kind_of_answer(token->text, token->length);
    }
    return AYNA_OK;
}
