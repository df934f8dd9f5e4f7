/* Maps and sets. Each key is read into an object of its own, which the map then copies. */
#include "object/map.h"
#include "object/life.h"
#include "text/number/parse.h"
#include "text/read/reader.h"

/* `*value` is NULL if the map has the key already. */
static AYNA_NOINLINE ayna_result insert(ayna_reader *r, ayna_place map, const ayna_token *token,
                                        void **value) {
    ayna_temporary key;
    AYNA_TRY(ayna_read_spend(r, 1, (size_t)map.type->key->size + map.type->element->size));
    AYNA_TRY(ayna_temporary_init(&key, map.type->key, r->error));
    bool was_temporary = r->is_temporary;
    r->is_temporary = true;
    ayna_result result = ayna_read_from_token(r, key.place, token);
    r->is_temporary = was_temporary;
    bool is_added = false;
    if (result == AYNA_OK)
        result = ayna_map_insert(map, key.place.data, value, &is_added, r->error);
    if (!is_added)
        *value = NULL;
    ayna_temporary_fini(&key);
    return result;
}

static ayna_result read_entry(ayna_reader *r, ayna_place map, ayna_token key) {
    ayna_arena mark = r->scratch;
    ayna_decimal decimal;
    if (ayna_kind_is_integer(ayna_saved_type(map.type->key)->kind) &&
        ayna_decimal_scan(key.text, key.text + key.length, &decimal))
        key.kind = AYNA_TOKEN_NUMBER;
    if (key.length >= 2 && key.text[0] == '$' && key.text[1] == '$') {
        key.text++;
        key.length--;
    }
    AYNA_TRY(ayna_token_keep(r, &key));
    void *value = NULL;
    AYNA_TRY(insert(r, map, &key, &value));
    if (!value)
        return ayna_read_duplicate(r, key.text, key.length, key.offset);
    AYNA_TRY(ayna_read_step(r, ayna_place_of(map.type->element, value), AYNA_TRAIL_KEY, key.text,
                            key.length));
    ayna_scratch_release(&r->scratch, &mark);
    return AYNA_OK;
}

static ayna_result read_entries(ayna_reader *r, ayna_place map) {
    for (bool is_first = true;; is_first = false) {
        ayna_token key;
        AYNA_TRY(ayna_next_key(r, is_first, &key));
        if (key.kind == AYNA_TOKEN_END)
            return AYNA_OK;
        AYNA_TRY(read_entry(r, map, key));
    }
}

static ayna_result insert_next(ayna_reader *r, ayna_place map, void **value) {
    ayna_token key;
    AYNA_TRY(ayna_next_token(r, &key));
    AYNA_TRY(insert(r, map, &key, value));
    return *value ? AYNA_OK
                  : ayna_read_fail(r, key.offset, AYNA_BAD_DATA, "duplicate %s",
                                   map.type->kind == AYNA_KIND_SET ? "element of a set" : "key");
}

static ayna_result step_in_pair(ayna_reader *r, const ayna_token *opening, size_t index) {
    bool has_more;
    AYNA_TRY(ayna_next_element(r, index == 0, &has_more));
    return has_more == (index < 2)
               ? AYNA_OK
               : ayna_read_fail(r, opening->offset, AYNA_WRONG_TYPE,
                                "expected two elements here: a key and its value");
}

static ayna_result read_pair(ayna_reader *r, ayna_place map) {
    ayna_token opening;
    void *value = NULL;
    AYNA_TRY(ayna_next_token(r, &opening));
    if (opening.kind != AYNA_TOKEN_LIST)
        return ayna_read_expected(r, &opening, "a list of a key and its value");
    AYNA_TRY(ayna_read_enter(r, &opening));
    AYNA_TRY(step_in_pair(r, &opening, 0));
    AYNA_TRY(insert_next(r, map, &value));
    AYNA_TRY(step_in_pair(r, &opening, 1));
    AYNA_TRY(ayna_read_value(r, ayna_place_of(map.type->element, value)));
    r->depth--;
    return step_in_pair(r, &opening, 2);
}

static ayna_result read_items(ayna_reader *r, ayna_place map) {
    for (size_t index = 0;; index++) {
        bool has_more;
        AYNA_TRY(ayna_next_element(r, index == 0, &has_more));
        if (!has_more)
            return AYNA_OK;
        ayna_trail step = {r->trail, AYNA_TRAIL_INDEX, NULL, index, NULL};
        r->trail = &step;
        ayna_result result = map.type->kind == AYNA_KIND_SET ? insert_next(r, map, &(void *){NULL})
                                                             : read_pair(r, map);
        r->trail = step.outer;
        AYNA_TRY(result);
    }
}

ayna_result ayna_read_map(ayna_reader *r, ayna_place map, const ayna_token *token) {
    bool is_object = ayna_has_text_keys(map.type);
    if (token->kind != (is_object ? AYNA_TOKEN_MAP : AYNA_TOKEN_LIST))
        return ayna_read_expected(r, token, is_object ? "an object" : "a list");
    ayna_read_clear(r, map);
    if (ayna_map_is_own(map.type) && ayna_must_stay(r, map.type->element)) {
        size_t count = 0;
        AYNA_TRY(ayna_count_elements(r, token, &count));
        AYNA_TRY(ayna_read_spend(r, count, map.type->element->size));
        /* That was only a check: each entry pays for itself. */
        r->budget += count * map.type->element->size;
        AYNA_TRY(ayna_map_make_room(map, count, r->error));
    }
    AYNA_TRY(ayna_read_enter(r, token));
    AYNA_TRY(is_object ? read_entries(r, map) : read_items(r, map));
    r->depth--;
    return AYNA_OK;
}
