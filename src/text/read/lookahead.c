/* Passing over values without reading them.
 *
 * Each level of a nested text may look ahead over all that is inside it. That stays linear,
 * because the end of any large list or map is remembered the first time that it is passed. */
#include "text/read/reader.h"

enum { WORTH_REMEMBERING = 256 };

static ayna_result next_item(ayna_reader *r, const ayna_token *opening, bool is_first,
                             bool *has_more) {
    if (opening->kind == AYNA_TOKEN_LIST)
        return ayna_next_element(r, is_first, has_more);
    ayna_token key;
    AYNA_TRY(ayna_next_key(r, is_first, &key));
    *has_more = key.kind != AYNA_TOKEN_END;
    return AYNA_OK;
}

/* Adds to `remembered` how much of the value would be jumped over the next time. */
static ayna_result skip(ayna_reader *r, size_t *remembered) {
    ayna_token token;
    AYNA_TRY(ayna_next_token(r, &token));
    if (token.kind != AYNA_TOKEN_LIST && token.kind != AYNA_TOKEN_MAP)
        return AYNA_OK;
    size_t start = r->parser.position;
    const void *key = (const void *)(start + 1);
    size_t length = r->skips.count ? ayna_address_map_get(&r->skips, key) : 0;
    r->parser.position += length;
    *remembered += length;
    if (length)
        return AYNA_OK;

    size_t within = 0;
    AYNA_TRY(ayna_read_enter(r, &token));
    for (bool is_first = true, has_more;; is_first = false) {
        AYNA_TRY(next_item(r, &token, is_first, &has_more));
        if (!has_more)
            break;
        AYNA_TRY(skip(r, &within));
    }
    r->depth--;
    length = r->parser.position - start;
    if (length - within >= WORTH_REMEMBERING) {
        uintptr_t *slot = ayna_address_map_put(&r->skips, key);
        if (!slot)
            return ayna_read_locate(r, ayna_fail_memory(r->error), token.offset);
        *slot = within = length;
    }
    *remembered += within;
    return AYNA_OK;
}

ayna_result ayna_skip_value(ayna_reader *r) {
    return skip(r, &(size_t){0});
}

ayna_result ayna_count_elements(ayna_reader *r, const ayna_token *opening, size_t *count) {

    size_t start = r->parser.position;
    AYNA_TRY(ayna_read_enter(r, opening));
    ayna_trail step = {r->trail, AYNA_TRAIL_INDEX, NULL, 0, NULL};
    for (bool has_more;; step.length++) {
        AYNA_TRY(next_item(r, opening, step.length == 0, &has_more));
        if (!has_more)
            break;
        r->trail = opening->kind == AYNA_TOKEN_LIST ? &step : r->trail;
        ayna_result result = ayna_skip_value(r);
        r->trail = step.outer;
        AYNA_TRY(result);
    }
    r->depth--;
    r->parser.position = start;
    *count = step.length;
    return AYNA_OK;
}

ayna_result ayna_first_key_is(ayna_reader *r, const char *key, const char *other, bool *is_it) {
    size_t start = r->parser.position;
    ayna_token first;
    AYNA_TRY(ayna_next_key(r, true, &first));
    *is_it = first.kind != AYNA_TOKEN_END &&
             (ayna_token_is(&first, key) || (other && ayna_token_is(&first, other)));
    r->parser.position = start;
    return AYNA_OK;
}

bool ayna_is_key(const ayna_token *key, const void *text) {
    return ayna_token_is(key, text);
}

ayna_result ayna_find_key(ayna_reader *r, const ayna_token *opening,
                          bool (*wants)(const ayna_token *key, const void *user), const void *user,
                          size_t *position) {
    size_t start = r->parser.position;
    ayna_token key;
    AYNA_TRY(ayna_read_enter(r, opening));
    AYNA_TRY(ayna_next_key(r, true, &key));
    while (key.kind != AYNA_TOKEN_END && !wants(&key, user)) {
        AYNA_TRY(ayna_skip_value(r));
        AYNA_TRY(ayna_next_key(r, false, &key));
    }
    r->depth--;
    *position = key.kind == AYNA_TOKEN_END ? SIZE_MAX : r->parser.position;
    r->parser.position = start;
    return AYNA_OK;
}
