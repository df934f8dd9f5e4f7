#include <ayna/outline.h>

#include <stdarg.h>
#include <string.h>

#include "core/fail.h"
#include "text/encoding.h"

ayna_result ayna_parser_fail(ayna_parser *parser, size_t offset, ayna_result code,
                             const char *format, ...) {
    char message[sizeof parser->error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    parser->error_offset = offset;
    return ayna_fail(parser->error, code, "%s", message);
}

ayna_result ayna_parser_require_utf8(ayna_parser *parser) {
    size_t valid = ayna_utf8_valid_length(parser->text, parser->length);
    if (valid == parser->length)
        return AYNA_OK;
    parser->error_offset = valid;
    return ayna_fail_encoding(parser->text[valid], parser->error);
}

ayna_result ayna_outline_start(ayna_parser *parser) {
    if (parser->length > INT32_MAX)
        return ayna_fail(parser->error, AYNA_OVER_LIMIT, "this format reads less than 2 GiB");
    ayna_outline *outline = ayna_alloc(sizeof *outline, _Alignof(ayna_outline));
    if (!outline)
        return ayna_fail_memory(parser->error);
    parser->state = memset(outline, 0, sizeof *outline);
    /* Enough for most files, so that the array is seldom moved. */
    return ayna_outline_reserve(parser, parser->length / 6 + 4);
}

void ayna_outline_stop(ayna_parser *parser) {
    ayna_outline *outline = parser->state;
    if (!outline)
        return;
    AYNA_ARRAY_FINI(&outline->pieces);
    ayna_string_fini(&outline->decoded);
    ayna_free(outline);
    parser->state = NULL;
}

ayna_result ayna_outline_reserve(ayna_parser *parser, size_t count) {
    ayna_outline *outline = parser->state;
    return count <= UINT32_MAX - outline->pieces.count &&
                   AYNA_ARRAY_RESERVE(&outline->pieces, outline->pieces.count + count)
               ? AYNA_OK
               : ayna_fail_memory(parser->error);
}

ayna_result ayna_outline_decode(ayna_parser *parser, ayna_piece *piece, const char *text,
                                size_t length) {
    ayna_string *decoded = &((ayna_outline *)parser->state)->decoded;
    uint32_t count = (uint32_t)length;
    piece->link = (uint32_t)ayna_string_length(decoded);
    piece->flags |= AYNA_PIECE_DECODED;
    return ayna_string_append(decoded, (const char *)&count, sizeof count) &&
                   ayna_string_append(decoded, text, length)
               ? AYNA_OK
               : ayna_fail_memory(parser->error);
}

static AYNA_INLINE void fill_token(const ayna_parser *parser, const ayna_piece *piece,
                                   ayna_token *token) {
    uint32_t margin = piece->flags & AYNA_PIECE_QUOTED;
    *token = (ayna_token){.kind = (ayna_token_kind)piece->kind,
                          .is_plain = (piece->flags & AYNA_PIECE_PLAIN) != 0,
                          .text = parser->text + piece->start + margin,
                          .length = piece->end - piece->start - 2 * margin,
                          .offset = piece->start};
    if (AYNA_UNLIKELY(piece->flags & AYNA_PIECE_DECODED)) {
        const ayna_outline *outline = parser->state;
        const char *kept = ayna_string_text(&outline->decoded) + piece->link;
        uint32_t count;
        memcpy(&count, kept, sizeof count);
        token->text = kept + sizeof count;
        token->length = count;
    }
}

ayna_token ayna_outline_token(const ayna_parser *parser, const ayna_piece *piece) {
    ayna_token token;
    fill_token(parser, piece, &token);
    return token;
}

static const ayna_piece *next_piece(const ayna_parser *parser) {
    return ((const ayna_outline *)parser->state)->pieces.data + parser->position;
}

ayna_result ayna_outline_read_value(ayna_parser *parser, ayna_token *token) {
    const ayna_piece *piece = next_piece(parser);
    parser->position++;
    fill_token(parser, piece, token);
    return AYNA_OK;
}

ayna_result ayna_outline_read_element(ayna_parser *parser, bool is_first, bool *has_more) {
    (void)is_first;
    *has_more = next_piece(parser)->kind != AYNA_TOKEN_END;
    parser->position += !*has_more;
    return AYNA_OK;
}

ayna_result ayna_outline_read_key(ayna_parser *parser, bool is_first, ayna_token *key) {
    (void)is_first;
    while (AYNA_UNLIKELY(next_piece(parser)->flags & AYNA_PIECE_HIDDEN))
        parser->position += 1 + ayna_piece_size(next_piece(parser) + 1);
    return ayna_outline_read_value(parser, key);
}

ayna_result ayna_outline_read_end(ayna_parser *parser) {
    (void)parser;
    return AYNA_OK;
}
