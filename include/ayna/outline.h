/** A parsed text as one flat array, for a format that must see all of it before the first token.
 *
 *  Its `start_reading` calls `ayna_outline_start` and adds pieces in reading order: a map is its
 *  opening piece, then each key and value, then its end. The functions at the bottom fill the rest
 *  of the syntax table. Each piece keeps its span, so the text can also be edited in place.
 *  Threads: one at a time for each parser. */
#ifndef AYNA_OUTLINE_H
#define AYNA_OUTLINE_H

#include <ayna/syntax.h>

AYNA_BEGIN_C

enum {
    AYNA_PIECE_QUOTED = 1,  /**< Its span has one more byte than its text at each end. */
    AYNA_PIECE_DECODED = 2, /**< Its text is not in the input. */
    AYNA_PIECE_PLAIN = 4,   /**< Sets the token's `is_plain`. */
    AYNA_PIECE_HIDDEN = 8   /**< A key that the reader passes over, with its value. */
};

typedef struct ayna_piece {
    /** Its bytes in the input. Those of a list or a map run on to the `end` of its last piece. */
    uint32_t start, end;
    /** For a list or a map, how far ahead its end is. For decoded text, where that is kept. */
    uint32_t link;
    uint8_t kind; /**< An `ayna_token_kind`. */
    uint8_t flags;
    uint16_t form; /**< For the format's own use. */
} ayna_piece;

/** Decoded texts follow one another, each behind this many bytes that hold its length. */
#define AYNA_DECODED_HEADER sizeof(uint32_t)

typedef struct ayna_outline {
    AYNA_ARRAY(ayna_piece) pieces;
    ayna_string decoded;
} ayna_outline;

/** Makes the parser's `state` an empty outline. Refuses text of 2 GiB or more. */
AYNA_API ayna_result ayna_outline_start(ayna_parser *parser);

/** Makes room for `count` more pieces. */
AYNA_API ayna_result ayna_outline_reserve(ayna_parser *parser, size_t count);

static inline ayna_result ayna_outline_add(ayna_parser *parser, ayna_piece piece) {
    ayna_outline *outline = (ayna_outline *)parser->state;
    if (outline->pieces.count == outline->pieces.capacity) {
        ayna_result result = ayna_outline_reserve(parser, 1);
        if (result != AYNA_OK)
            return result;
    }
    /* Member by member, since one wide load of what was just stored in parts would stall. */
    ayna_piece *added = &outline->pieces.data[outline->pieces.count++];
    added->start = piece.start;
    added->end = piece.end;
    added->link = piece.link;
    added->kind = piece.kind;
    added->flags = piece.flags;
    added->form = piece.form;
    return AYNA_OK;
}

/** Adds the end of the list or map whose index is `opening`. */
static inline ayna_result ayna_outline_close(ayna_parser *parser, size_t opening, size_t start,
                                             size_t end) {
    ayna_outline *outline = (ayna_outline *)parser->state;
    ayna_piece piece = {(uint32_t)start, (uint32_t)end, 0, AYNA_TOKEN_END, 0, 0};
    outline->pieces.data[opening].link = (uint32_t)(outline->pieces.count - opening);
    return ayna_outline_add(parser, piece);
}

/** Gives a scalar a copy of `text`, in place of what its span spells. */
AYNA_API ayna_result ayna_outline_decode(ayna_parser *parser, ayna_piece *piece, const char *text,
                                         size_t length);

/** The piece as a token, whose text lasts until more is decoded. */
AYNA_API ayna_token ayna_outline_token(const ayna_parser *parser, const ayna_piece *piece);

static inline bool ayna_piece_is_nest(const ayna_piece *piece) {
    return piece->kind == AYNA_TOKEN_LIST || piece->kind == AYNA_TOKEN_MAP;
}

/** How many pieces the value takes. */
static inline size_t ayna_piece_size(const ayna_piece *piece) {
    return ayna_piece_is_nest(piece) ? (size_t)piece->link + 1 : 1;
}

/** Sets the parser's error from a `printf` format, and gives `code`. */
AYNA_API ayna_result ayna_parser_fail(ayna_parser *parser, size_t offset, ayna_result code,
                                      const char *format, ...);

/** Refuses text that is not UTF-8. It suits `start_reading`. */
AYNA_API ayna_result ayna_parser_require_utf8(ayna_parser *parser);

/** For the syntax table. The parser's `position` is the index of the next piece. */
AYNA_API void ayna_outline_stop(ayna_parser *parser);
AYNA_API ayna_result ayna_outline_read_value(ayna_parser *parser, ayna_token *token);
AYNA_API ayna_result ayna_outline_read_element(ayna_parser *parser, bool is_first, bool *has_more);
AYNA_API ayna_result ayna_outline_read_key(ayna_parser *parser, bool is_first, ayna_token *key);
AYNA_API ayna_result ayna_outline_read_end(ayna_parser *parser);

AYNA_END_C

#endif
