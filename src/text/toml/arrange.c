/* A second pass over the outline, for a text that comes back to a table or has reserved keys. */
#include <string.h>

#include "text/toml/toml.h"

static bool is_later_part(const ayna_piece *piece) {
    return ayna_piece_is_nest(piece) && piece->form == AYNA_TOML_MORE;
}

/* The value of a table whose only key is `name`; NULL for any other. */
static const ayna_piece *sole_value(const ayna_parser *parser, const ayna_piece *table,
                                    const char *name) {
    if (table->kind != AYNA_TOKEN_MAP || table[1].kind != AYNA_TOKEN_STRING ||
        table[table->link].link)
        return NULL;
    ayna_token key = ayna_outline_token(parser, table + 1);
    if (key.length != strlen(name) || memcmp(key.text, name, key.length) != 0)
        return NULL;
    const ayna_piece *after = table + 2 + ayna_piece_size(table + 2);
    while (is_later_part(after))
        after += ayna_piece_size(after);
    return after->kind == AYNA_TOKEN_END ? table + 2 : NULL;
}

static ayna_result copy_key(ayna_parser *parser, ayna_piece key) {
    ayna_token name = ayna_outline_token(parser, &key);
    if (ayna_toml_reserved_dollars(name.text, name.length) > 1) {
        if (!ayna_string_assign(&parser->buffer, name.text + 1, name.length - 1))
            return ayna_fail_memory(parser->error);
        AYNA_TRY(
            ayna_outline_decode(parser, &key, ayna_string_text(&parser->buffer), name.length - 1));
    }
    return ayna_outline_add(parser, key);
}

static ayna_result copy_value(ayna_parser *parser, const ayna_piece *all, const ayna_piece *value) {
    if (!ayna_piece_is_nest(value))
        return ayna_outline_add(parser, *value);
    const ayna_piece *mark = sole_value(parser, value, AYNA_TOML_NULL);
    if (mark && mark->kind == AYNA_TOKEN_TRUE)
        return ayna_outline_add(parser, (ayna_piece){value->start, value[value->link].end, 0,
                                                     AYNA_TOKEN_NULL, 0, value->form});
    size_t opening = ((ayna_outline *)parser->state)->pieces.count;
    AYNA_TRY(ayna_outline_add(parser, *value));
    const ayna_piece *at = value + 1;
    while (at->kind != AYNA_TOKEN_END || at->link) {
        if (at->kind == AYNA_TOKEN_END) {
            at = all + at->link + 1;
            continue;
        }
        if (!is_later_part(at)) {
            if (value->kind == AYNA_TOKEN_MAP)
                AYNA_TRY(copy_key(parser, *at++));
            AYNA_TRY(copy_value(parser, all, at));
        }
        at += ayna_piece_size(at);
    }
    return ayna_outline_close(parser, opening, at->start, at->end);
}

ayna_result ayna_toml_arrange(ayna_parser *parser) {
    ayna_outline *outline = parser->state;
    ayna_outline old = {.pieces = outline->pieces};
    memset(&outline->pieces, 0, sizeof outline->pieces);
    const ayna_piece *root = sole_value(parser, old.pieces.data, AYNA_TOML_ROOT);
    ayna_result result = ayna_outline_reserve(parser, old.pieces.count);
    if (result == AYNA_OK)
        result = copy_value(parser, old.pieces.data, root ? root : old.pieces.data);
    AYNA_ARRAY_FINI(&old.pieces);
    return result;
}
