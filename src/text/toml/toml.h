/* The parts of TOML's syntax. */
#ifndef AYNA_TEXT_TOML_TOML_H
#define AYNA_TEXT_TOML_TOML_H

#include <ayna/outline.h>

#include "core/fail.h"

/* The one key of a table that stands for null, and of one that holds a root of another kind. */
#define AYNA_TOML_NULL "$null"
#define AYNA_TOML_ROOT "$root"

/* How a list or a table came to be: the `form` of its opening piece. */
typedef enum ayna_toml_form {
    AYNA_TOML_INLINE,
    AYNA_TOML_HEADER,  /* Also the root, and each element of an array of tables. */
    AYNA_TOML_IMPLIED, /* Only passed through, by the header of a table inside it. */
    AYNA_TOML_DOTTED,
    AYNA_TOML_ARRAY, /* Of tables. */
    AYNA_TOML_MORE   /* A later part of one of those. None is left once parsing ends. */
} ayna_toml_form;

/* A place in the text. */
typedef struct ayna_toml_cursor {
    ayna_parser *parser;
    const char *at, *end;
} ayna_toml_cursor;

static AYNA_INLINE char ayna_toml_peek(const ayna_toml_cursor *cursor) {
    return (char)(cursor->at < cursor->end ? *cursor->at : 0);
}

static AYNA_INLINE uint32_t ayna_toml_offset(const ayna_toml_cursor *cursor) {
    return (uint32_t)(cursor->at - cursor->parser->text);
}

static AYNA_INLINE bool ayna_toml_take(ayna_toml_cursor *cursor, char byte) {
    bool is_there = ayna_toml_peek(cursor) == byte;
    cursor->at += is_there;
    return is_there;
}

static AYNA_INLINE void ayna_toml_skip_blanks(ayna_toml_cursor *cursor) {
    const char *at = cursor->at;
    while (at < cursor->end && (*at == ' ' || *at == '\t'))
        at++;
    cursor->at = at;
}

static AYNA_INLINE bool ayna_toml_take_line_end(ayna_toml_cursor *cursor) {
    if (cursor->end - cursor->at >= 2 && cursor->at[0] == '\r' && cursor->at[1] == '\n')
        cursor->at++;
    return ayna_toml_take(cursor, '\n');
}

static AYNA_INLINE bool ayna_toml_is_bare(char byte) {
    return (unsigned char)((byte | 0x20) - 'a') < 26 || (unsigned char)(byte - '0') < 10 ||
           byte == '_' || byte == '-';
}

static AYNA_INLINE bool ayna_toml_is_control(char byte) {
    return ((unsigned char)byte < ' ' && byte != '\t') || byte == 0x7F;
}

/* How many dollar signs start a key that is otherwise one of the two above; 0 for other keys.
 * A user's own key of that shape is written with one more. */
size_t ayna_toml_reserved_dollars(const char *key, size_t length);

/* Whether the text is an integer above INT64_MAX that fits 64 bits, which goes in quotes. */
bool ayna_toml_is_large(const char *text, size_t length);

ayna_result ayna_toml_fail(const ayna_toml_cursor *cursor, const char *at, const char *message);
ayna_result ayna_toml_expected(const ayna_toml_cursor *cursor, const char *wanted);

/* Each scans one piece. */
ayna_result ayna_toml_scan_string(ayna_toml_cursor *cursor, bool is_key, ayna_piece *piece);
ayna_result ayna_toml_scan_word(ayna_toml_cursor *cursor, ayna_piece *piece);

ayna_result ayna_toml_parse(ayna_parser *parser);

/* Joins the parts of each table, and gives reserved keys their meaning. */
ayna_result ayna_toml_arrange(ayna_parser *parser);

void ayna_toml_write_scalar(ayna_emitter *emitter, const ayna_token *token);
void ayna_toml_write_open(ayna_emitter *emitter);
void ayna_toml_write_item(ayna_emitter *emitter, const char *key, size_t length);
void ayna_toml_write_close(ayna_emitter *emitter);
void ayna_toml_write_end(ayna_emitter *emitter);

extern const struct ayna_splicing ayna_toml_splicing;

#endif
