/* Aliases and merge keys. Both copy pieces, so the reader sees an ordinary tree. */
#include <ayna/map.h>

#include "parts.h"

/* In bytes of pieces and of their text. */
enum { BUDGET = 32 << 20, BUDGET_PER_BYTE = 100 };

typedef AYNA_SET(ayna_string) key_set;

static ayna_piece *piece_at(const ayna_parser *parser, size_t index) {
    return ((ayna_outline *)parser->state)->pieces.data + index;
}

static size_t piece_count(const ayna_parser *parser) {
    return ((ayna_outline *)parser->state)->pieces.count;
}

ayna_yaml_budget ayna_yaml_budget_for(const ayna_parser *parser) {
    return (ayna_yaml_budget){BUDGET + (uint64_t)parser->length * BUDGET_PER_BYTE};
}

ayna_result ayna_yaml_copy(ayna_parser *parser, ayna_yaml_budget *budget, size_t first,
                           size_t count, size_t offset) {
    for (size_t i = first; i < first + count; i++) {
        ayna_piece copy = *piece_at(parser, i);
        uint64_t cost = sizeof copy + ayna_outline_token(parser, &copy).length;
        if (cost > budget->left)
            return ayna_parser_fail(parser, offset, AYNA_OVER_LIMIT,
                                    "the aliases expand to more than %d MiB plus %d times the text",
                                    BUDGET >> 20, BUDGET_PER_BYTE);
        budget->left -= cost;
        copy.form |= AYNA_YAML_COPY;
        TRY(ayna_outline_add(parser, copy));
    }
    return AYNA_OK;
}

static size_t entry_size(const ayna_parser *parser, size_t key) {
    return 1 + ayna_piece_size(piece_at(parser, key + 1));
}

/* A `<<` is never new, since its map's entries already follow it. */
static ayna_result note_key(ayna_parser *parser, key_set *keys, size_t index, bool *is_new) {
    ayna_token key = ayna_outline_token(parser, piece_at(parser, index));
    size_t had = keys->count;
    if (!(piece_at(parser, index)->flags & AYNA_PIECE_HIDDEN) &&
        (!ayna_string_assign(&parser->buffer, key.text, key.length) ||
         !AYNA_MAP_ADD(keys, &parser->buffer)))
        return ayna_yaml_no_memory(parser);
    *is_new = keys->count > had;
    return AYNA_OK;
}

static ayna_result merge_map(ayna_parser *parser, ayna_yaml_budget *budget, key_set *keys,
                             size_t map, size_t offset) {
    if (piece_at(parser, map)->kind != AYNA_TOKEN_MAP)
        return ayna_parser_fail(parser, offset, AYNA_BAD_DATA,
                                "the merge key << takes a map or a list of maps");
    size_t end = map + piece_at(parser, map)->link;
    for (size_t at = map + 1; at < end; at += entry_size(parser, at)) {
        bool is_new = false;
        TRY(note_key(parser, keys, at, &is_new));
        if (is_new)
            TRY(ayna_yaml_copy(parser, budget, at, entry_size(parser, at), offset));
    }
    return AYNA_OK;
}

/* The map's own keys win, and then the earliest of the merged. */
static ayna_result merge_all(ayna_parser *parser, ayna_yaml_budget *budget, key_set *keys,
                             size_t opening) {
    size_t end = piece_count(parser);
    bool is_new;
    for (size_t at = opening + 1; at < end; at += entry_size(parser, at))
        TRY(note_key(parser, keys, at, &is_new));
    for (size_t at = opening + 1; at < end; at += entry_size(parser, at)) {
        if (!(piece_at(parser, at)->flags & AYNA_PIECE_HIDDEN))
            continue;
        size_t is_list = piece_at(parser, at + 1)->kind == AYNA_TOKEN_LIST;
        size_t last = at + entry_size(parser, at) - is_list;
        for (size_t map = at + 1 + is_list; map < last;
             map += ayna_piece_size(piece_at(parser, map)))
            TRY(merge_map(parser, budget, keys, map, piece_at(parser, at)->start));
    }
    return AYNA_OK;
}

ayna_result ayna_yaml_merge(ayna_parser *parser, ayna_yaml_budget *budget, size_t opening) {
    key_set keys = {0};
    ayna_result result = merge_all(parser, budget, &keys, opening);
    AYNA_MAP_FINI(&keys);
    return result;
}
