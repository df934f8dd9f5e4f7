/** A text format is a table of functions that know its punctuation, and nothing about types.
 *
 *  The reader pulls tokens from it and the writer pushes tokens to it. Neither recurses through
 *  it, and both enforce the limit on depth. Threads: a table is shared, so its state goes in the
 *  parser or the emitter. */
#ifndef AYNA_SYNTAX_H
#define AYNA_SYNTAX_H

#include <ayna/text.h>

AYNA_BEGIN_C

typedef enum ayna_token_kind {
    AYNA_TOKEN_NULL,
    AYNA_TOKEN_FALSE,
    AYNA_TOKEN_TRUE,
    /** Decimal, with an optional sign, point and exponent; or nan, inf or -inf. The writer gives
     *  a float a point or an exponent, and an integer neither. */
    AYNA_TOKEN_NUMBER,
    AYNA_TOKEN_STRING, /**< Valid UTF-8, with no escapes left in it. */
    AYNA_TOKEN_LIST,   /**< The start of one. */
    AYNA_TOKEN_MAP,
    AYNA_TOKEN_END /**< Of a list or a map. */
} ayna_token_kind;

typedef struct ayna_token {
    ayna_token_kind kind;
    /** Typed without quotes, so a field that holds a string takes `text` whatever the kind. */
    bool is_plain;
    const char *text; /**< Not terminated. It lasts until the next token. */
    size_t length;
    size_t offset; /**< Where it starts in the input, for messages. */
} ayna_token;

typedef struct ayna_parser {
    const char *text; /**< Without a byte order mark. */
    size_t length;
    size_t skipped; /**< The bytes of byte order marks before `text`. */
    /** How far parsing has come, in any unit that grows: bytes, or an index into events made by
     *  `start_reading`. The reader looks ahead by putting back an earlier value, so nothing else
     *  may decide which token is next. */
    size_t position;
    size_t max_depth; /**< For a format that parses everything at the start. */
    void *state;
    ayna_string buffer; /**< For text that had escapes. The reader frees it. */
    /** A function that fails sets the code and message here, and the offset of the fault. */
    ayna_error *error;
    size_t error_offset;
} ayna_parser;

/** A list or map that is being written. */
typedef struct ayna_nest {
    struct ayna_nest *outer;
    size_t depth; /**< How many are around it. */
    size_t count; /**< Its elements or keys so far. */
    bool is_map;
    bool is_short;    /**< It belongs on one line. */
    bool keeps_order; /**< The order of its keys is part of its value. */
} ayna_nest;

typedef struct ayna_emitter {
    ayna_nest *nest; /**< The innermost, or NULL. */
    bool is_compact;
    void *state;
    /** A function that fails sets this, and the code and message of `error`. */
    ayna_result result;
    ayna_error *error;
    /** Private: the buffer behind `ayna_emit`. */
    char *start, *next, *limit;
    char *own_start, *own_limit;
    ayna_sink sink;
} ayna_emitter;

/** Adds to the output. It does nothing once the emitter has failed. */
AYNA_API void ayna_emit(ayna_emitter *emitter, const char *bytes, size_t length);

struct ayna_syntax {
    const char *name;
    /** It has numbers for nan and the infinities. If not, they are written as strings. */
    bool has_non_finite;
    /** Null is awkward in it, so a member that would read back as null anyway is left out. */
    bool lacks_null;

    /** Optional. `stop_reading` follows `start_reading` even if that or anything later fails. */
    ayna_result (*start_reading)(ayna_parser *parser);
    void (*stop_reading)(ayna_parser *parser);
    /** A whole scalar, or the start of a list or a map. */
    ayna_result (*read_value)(ayna_parser *parser, ayna_token *token);
    /** Optional. Reconsiders the plain token just read, for a field that wants another kind: a
     *  string, a number, or AYNA_TOKEN_TRUE for a bool. It may leave the token as it is. */
    ayna_result (*read_as)(ayna_parser *parser, ayna_token_kind wanted, ayna_token *token);
    /** Moves to a list's next value, or past its end. */
    ayna_result (*read_element)(ayna_parser *parser, bool is_first, bool *has_more);
    /** A map's next key as a string, or its end. */
    ayna_result (*read_key)(ayna_parser *parser, bool is_first, ayna_token *key);
    /** Refuses anything after the one value. */
    ayna_result (*read_end)(ayna_parser *parser);

    void (*write_scalar)(ayna_emitter *emitter, const ayna_token *token);
    /** These three are about `emitter->nest`. An item comes before each value in it, and is not
     *  counted yet; `key` is NULL in a list. */
    void (*write_open)(ayna_emitter *emitter);
    void (*write_item)(ayna_emitter *emitter, const char *key, size_t length);
    void (*write_close)(ayna_emitter *emitter);
    /** Called last, also after a failure, so that it can free `state`. */
    void (*write_end)(ayna_emitter *emitter);

    const struct ayna_splicing *splicing; /**< Optional: see <ayna/splice.h>. */
};

AYNA_END_C

#endif
