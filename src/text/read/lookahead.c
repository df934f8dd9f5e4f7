/* Passing over values without reading them.
 *
 * Each level of a nested text may look ahead over all that is inside it. That stays linear,
 * because the end of any large list or map is remembered the first time that it is passed. */
#include "text/read/reader.h"

enum { WORTH_REMEMBERING = 256 };

/* A key whose text will not last is left out of the path. */
static ayna_trail step_to_key(const ayna_reader *r, const ayna_token *key) {
    bool lasts = ayna_is_within(key->text, r->parser.text, r->parser.length);
    return (ayna_trail){r->trail, AYNA_TRAIL_FIELD, key->text, lasts ? key->length : 0, NULL};
}

/* Makes `step` lead to the next item. */
static ayna_result next_item(ayna_reader *r, const ayna_token *opening, size_t index,
                             ayna_trail *step, bool *has_more) {
    *step = (ayna_trail){r->trail, AYNA_TRAIL_INDEX, NULL, index, NULL};
    if (opening->kind == AYNA_TOKEN_LIST)
        return ayna_next_element(r, index == 0, has_more);
    ayna_token key;
    AYNA_TRY(ayna_next_key(r, index == 0, &key));
    *step = step_to_key(r, &key);
    *has_more = key.kind != AYNA_TOKEN_END;
    return AYNA_OK;
}

static ayna_result skip(ayna_reader *r, size_t *remembered);

static ayna_result skip_step(ayna_reader *r, ayna_trail *step, size_t *remembered) {
    r->trail = step;
    ayna_result result = skip(r, remembered);
    r->trail = step->outer;
    return result;
}

static ayna_result skip_items(ayna_reader *r, const ayna_token *opening, size_t *count,
                              size_t *remembered) {
    AYNA_TRY(ayna_read_enter(r, opening));
    for (*count = 0;; ++*count) {
        ayna_trail step;
        bool has_more;
        AYNA_TRY(next_item(r, opening, *count, &step, &has_more));
        if (!has_more)
            break;
        AYNA_TRY(skip_step(r, &step, remembered));
    }
    r->depth--;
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
    AYNA_TRY(skip_items(r, &token, &(size_t){0}, &within));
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

ayna_result ayna_skip_value(ayna_reader *r, const ayna_token *key) {
    ayna_trail step = step_to_key(r, key);
    return skip_step(r, &step, &(size_t){0});
}

ayna_result ayna_count_elements(ayna_reader *r, const ayna_token *opening, size_t *count) {
    size_t start = r->parser.position;
    AYNA_TRY(skip_items(r, opening, count, &(size_t){0}));
    r->parser.position = start;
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
        AYNA_TRY(ayna_skip_value(r, &key));
        AYNA_TRY(ayna_next_key(r, false, &key));
    }
    r->depth--;
    *position = key.kind == AYNA_TOKEN_END ? SIZE_MAX : r->parser.position;
    r->parser.position = start;
    return AYNA_OK;
}
