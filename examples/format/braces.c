#include "braces.h"

#include <string.h>

#include <ayna/outline.h>

static ayna_result expected(ayna_parser *parser, const char *what) {
    return ayna_parser_fail(parser, parser->position, AYNA_BAD_SYNTAX, "expected %s", what);
}

/* The next byte that is not a space; 0 at the end. */
static char peek(ayna_parser *parser) {
    for (; parser->position < parser->length; parser->position++)
        if ((unsigned char)parser->text[parser->position] > ' ')
            return parser->text[parser->position];
    return 0;
}

static bool take(ayna_parser *parser, char byte) {
    bool is_there = peek(parser) == byte;
    parser->position += is_there;
    return is_there;
}

static bool is_in_word(char byte) {
    return (unsigned char)byte > ' ' && !strchr("\"[]{}", byte);
}

/* A quote inside a string is doubled. */
static ayna_result read_string(ayna_parser *parser, ayna_token *token) {
    const char *end = parser->text + parser->length;
    (void)ayna_string_set(&parser->buffer, "");
    for (const char *at = parser->text + parser->position; at < end; at++) {
        if (*at == '"' && (++at == end || *at != '"')) {
            parser->position = (size_t)(at - parser->text);
            token->text = ayna_string_text(&parser->buffer);
            token->length = ayna_string_length(&parser->buffer);
            return AYNA_OK;
        }
        if (!ayna_string_append(&parser->buffer, at, 1))
            return ayna_parser_fail(parser, token->offset, AYNA_NO_MEMORY, "out of memory");
    }
    return ayna_parser_fail(parser, token->offset, AYNA_BAD_SYNTAX, "this string never ends");
}

/* A word is plain, so a field that holds a string takes it whatever it spells. */
static ayna_result read_text(ayna_parser *parser, ayna_token *token, const char *what) {
    (void)peek(parser);
    *token = (ayna_token){.kind = AYNA_TOKEN_STRING,
                          .text = parser->text + parser->position,
                          .offset = parser->position};
    if (take(parser, '"'))
        return read_string(parser, token);
    for (; parser->position < parser->length && is_in_word(parser->text[parser->position]);
         parser->position++)
        token->length++;
    token->is_plain = true;
    return token->length ? AYNA_OK : expected(parser, what);
}

static bool spells(const ayna_token *token, const char *word) {
    return token->length == strlen(word) && memcmp(token->text, word, token->length) == 0;
}

static ayna_result read_value(ayna_parser *parser, ayna_token *token) {
    char first = peek(parser);
    if (first == '[' || first == '{') {
        *token = (ayna_token){.kind = first == '[' ? AYNA_TOKEN_LIST : AYNA_TOKEN_MAP,
                              .offset = parser->position++};
        return AYNA_OK;
    }
    ayna_result result = read_text(parser, token, "a value");
    if (result == AYNA_OK && token->is_plain)
        token->kind = spells(token, "null")          ? AYNA_TOKEN_NULL
                      : spells(token, "true")        ? AYNA_TOKEN_TRUE
                      : spells(token, "false")       ? AYNA_TOKEN_FALSE
                      : strchr("-0123456789", first) ? AYNA_TOKEN_NUMBER
                                                     : AYNA_TOKEN_STRING;
    return result;
}

static ayna_result read_element(ayna_parser *parser, bool is_first, bool *has_more) {
    (void)is_first;
    *has_more = !take(parser, ']');
    return AYNA_OK;
}

static ayna_result read_key(ayna_parser *parser, bool is_first, ayna_token *key) {
    (void)is_first;
    if (!take(parser, '}'))
        return read_text(parser, key, "a key or }");
    *key = (ayna_token){.kind = AYNA_TOKEN_END, .offset = parser->position - 1};
    return AYNA_OK;
}

static ayna_result read_end(ayna_parser *parser) {
    return peek(parser) ? expected(parser, "the end of the text") : AYNA_OK;
}

static void write_string(ayna_emitter *emitter, const char *text, size_t length) {
    ayna_emit(emitter, "\"", 1);
    for (size_t i = 0; i < length; i++)
        ayna_emit(emitter, text[i] == '"' ? "\"\"" : text + i, text[i] == '"' ? 2 : 1);
    ayna_emit(emitter, "\"", 1);
}

static void write_scalar(ayna_emitter *emitter, const ayna_token *token) {
    if (token->kind == AYNA_TOKEN_STRING)
        write_string(emitter, token->text, token->length);
    else
        ayna_emit(emitter, token->text, token->length);
}

static void write_space(ayna_emitter *emitter, size_t depth) {
    bool stays_on_line = emitter->is_compact || emitter->nest->is_short;
    ayna_emit(emitter, stays_on_line ? " " : "\n", 1);
    for (size_t i = 0; !stays_on_line && i < depth; i++)
        ayna_emit(emitter, "  ", 2);
}

static void write_open(ayna_emitter *emitter) {
    ayna_emit(emitter, emitter->nest->is_map ? "{" : "[", 1);
}

static void write_item(ayna_emitter *emitter, const char *key, size_t length) {
    write_space(emitter, emitter->nest->depth + 1);
    if (!key)
        return;
    size_t bare = 0;
    while (bare < length && is_in_word(key[bare]))
        bare++;
    if (bare == length && length > 0)
        ayna_emit(emitter, key, length);
    else
        write_string(emitter, key, length);
    ayna_emit(emitter, " ", 1);
}

static void write_close(ayna_emitter *emitter) {
    write_space(emitter, emitter->nest->depth);
    ayna_emit(emitter, emitter->nest->is_map ? "}" : "]", 1);
}

static void write_end(ayna_emitter *emitter) {
    ayna_emit(emitter, "\n", 1);
}

const ayna_syntax braces = {
    .name = "braces",
    .start_reading = ayna_parser_require_utf8,
    .read_value = read_value,
    .read_element = read_element,
    .read_key = read_key,
    .read_end = read_end,
    .write_scalar = write_scalar,
    .write_open = write_open,
    .write_item = write_item,
    .write_close = write_close,
    .write_end = write_end,
};
