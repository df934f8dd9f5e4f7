/* Maps and sets. Unordered ones are sorted, so that equal objects give equal bytes. */
#include "object/map.h"

#include <stdlib.h>

#include "object/scalar.h"
#include "object/strings.h"
#include "text/number/print.h"
#include "text/write/writer.h"

/* Keys are ordered by `rank`, and then by `text`. */
typedef struct entry {
    const void *key;
    void *value;
    uint64_t rank;
    ayna_text_view text;
} entry;

static bool collect(void *user, const void *key, void *value) {
    entry **next = user;
    *(*next)++ = (entry){.key = key, .value = value};
    return true;
}

static uint64_t rank_of(ayna_number number) {
    const uint64_t sign = UINT64_C(1) << 63;
    if (number.kind == AYNA_KIND_DOUBLE && (number.bits & sign))
        return ~number.bits;
    return number.kind == AYNA_KIND_DOUBLE || number.kind == AYNA_KIND_INT64 ? number.bits ^ sign
                                                                             : number.bits;
}

static ayna_result rank(ayna_writer *w, const ayna_type *type, entry *item) {
    ayna_place key = ayna_place_of(type, item->key);
    if (type->scalar) {
        item->rank = rank_of(ayna_scalar_load(key));
        return AYNA_OK;
    }
    if (type->kind == AYNA_KIND_STRING) {
        item->text = ayna_text_get(key);
        return AYNA_OK;
    }
    ayna_string text = {0};
    ayna_result result = ayna_write_sort_key(w, key, &text);
    item->text.length = ayna_string_length(&text);
    item->text.text = ayna_arena_text(&w->scratch, ayna_string_text(&text), item->text.length);
    ayna_string_fini(&text);
    return result == AYNA_OK && !item->text.text ? ayna_fail_memory(w->error) : result;
}

static int by_key(const void *left, const void *right) {
    const entry *a = left;
    const entry *b = right;
    if (a->rank != b->rank)
        return a->rank < b->rank ? -1 : 1;
    size_t shared = a->text.length < b->text.length ? a->text.length : b->text.length;
    int order = shared ? memcmp(a->text.text, b->text.text, shared) : 0;
    return order ? order : (a->text.length > shared) - (b->text.length > shared);
}

static ayna_result write_key(ayna_writer *w, ayna_place key, size_t index) {
    bool was_temporary = w->is_temporary;
    w->is_temporary = true;
    ayna_write_item(w, NULL, 0);
    ayna_result result = ayna_write_step(w, key, AYNA_TRAIL_INDEX, NULL, index);
    w->is_temporary = was_temporary;
    return result;
}

static ayna_result write_pair(ayna_writer *w, const ayna_type *map, const entry *item,
                              size_t index) {
    ayna_place key = ayna_place_of(map->key, item->key);
    ayna_place value = ayna_place_of(map->element, item->value);
    ayna_line line = {0};
    ayna_nest nest;
    ayna_write_item(w, NULL, 0);
    AYNA_TRY(ayna_write_open(w, &nest, false,
                             ayna_line_takes(&line, key) && ayna_line_takes(&line, value)));
    ayna_result result = write_key(w, key, index);
    if (result == AYNA_OK) {
        bool was_pathless = w->holder.is_pathless;
        w->holder.is_pathless = true;
        ayna_write_item(w, NULL, 0);
        result = ayna_write_step(w, value, AYNA_TRAIL_INDEX, NULL, index);
        w->holder.is_pathless = was_pathless;
    }
    return ayna_write_close(w, result);
}

static ayna_text_view spell_key(ayna_place key, char *buffer) {
    return key.type->scalar ? ayna_spell_integer(key, buffer, &(bool){false}) : ayna_text_get(key);
}

/* Copies the text of a key that is about to end. */
static ayna_result keep_key(ayna_writer *w, ayna_place key, void *view) {
    char buffer[AYNA_NUMBER_ROOM];
    ayna_text_view *text = view;
    *text = spell_key(key, buffer);
    if (text->text && !(text->text = ayna_arena_text(&w->scratch, text->text, text->length)))
        return ayna_fail_memory(w->error);
    return AYNA_OK;
}

static ayna_result write_entry(ayna_writer *w, const ayna_type *map, const entry *item) {
    ayna_place key = ayna_place_of(map->key, item->key);
    char buffer[AYNA_NUMBER_ROOM];
    ayna_text_view text = {0};
    if (map->key->saved_as)
        AYNA_TRY(ayna_with_saved(w, key, keep_key, &text));
    else
        text = spell_key(key, buffer);
    if (!text.text && !w->is_for_people)
        return ayna_fail(w->error, AYNA_BAD_DATA, "a key of this map is null");
    text.text = text.text ? text.text : "";
    AYNA_TRY(ayna_write_check_text(w, &text));
    if (text.length > 0 && text.text[0] == '$') {
        char *doubled = ayna_arena_take(&w->scratch, text.length + 1, 1);
        if (!doubled)
            return ayna_fail_memory(w->error);
        doubled[0] = '$';
        memcpy(doubled + 1, text.text, text.length);
        ayna_write_item(w, doubled, text.length + 1);
    } else {
        ayna_write_item(w, text.text, text.length);
    }
    bool was_pathless = w->holder.is_pathless;
    w->holder.is_pathless |= map->key->saved_as != NULL;
    ayna_result result = ayna_write_step(w, ayna_place_of(map->element, item->value),
                                         AYNA_TRAIL_KEY, text.text, text.length);
    w->holder.is_pathless = was_pathless;
    return result;
}

static ayna_result write_entries(ayna_writer *w, const ayna_type *map, const entry *entries,
                                 size_t count) {
    ayna_line line = {0};
    bool is_short = map->kind == AYNA_KIND_SET;
    for (size_t i = 0; is_short && i < count; i++)
        is_short = ayna_line_takes(&line, ayna_place_of(map->key, entries[i].key));
    ayna_nest nest;
    AYNA_TRY(ayna_write_open(w, &nest, ayna_has_text_keys(map), is_short));
    ayna_result result = AYNA_OK;
    for (size_t i = 0; result == AYNA_OK && i < count; i++) {
        if (map->kind == AYNA_KIND_SET)
            result = write_key(w, ayna_place_of(map->key, entries[i].key), i);
        else
            result =
                nest.is_map ? write_entry(w, map, &entries[i]) : write_pair(w, map, &entries[i], i);
    }
    return ayna_write_close(w, result);
}

ayna_result ayna_write_map(ayna_writer *w, ayna_place map) {
    size_t count = ayna_map_size(map);
    ayna_arena mark = w->scratch;
    entry *entries = AYNA_ARENA_NEW(&w->scratch, entry, count);
    if (!entries)
        return ayna_fail_memory(w->error);
    (void)ayna_map_each(map, collect, &(entry *){entries});
    if (!ayna_map_is_ordered(map.type)) {
        for (size_t i = 0; i < count; i++)
            AYNA_TRY(rank(w, map.type->key, &entries[i]));
        qsort(entries, count, sizeof *entries, by_key);
    }
    ayna_result result = write_entries(w, map.type, entries, count);
    ayna_scratch_release(&w->scratch, &mark);
    return result;
}
