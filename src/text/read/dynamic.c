/* Dynamic values, which take any text as it is. */
#include <stdlib.h>

#include "core/registry.h"
#include "object/choice.h"
#include "object/strings.h"
#include "text/read/gather.h"

enum { FEW_KEYS = 12 };

typedef struct ayna_key_note {
    struct ayna_key_note *older;
    const ayna_string *key;
    size_t offset;
} ayna_key_note;

/* The type of one of `ayna_value`'s arms, in the registry of any type. */
static const ayna_type *arm_type(const ayna_type *any, ayna_value_kind kind) {
    return ayna_union_arm(any->registry->builtins[AYNA_TYPE_VALUE]->own[1].type, kind)->type;
}

static ayna_result note_skipped_id(ayna_reader *r) {
    size_t start = r->parser.position;
    ayna_token id;
    AYNA_TRY(ayna_next_token(r, &id));
    r->parser.position = start;
    if (id.kind == AYNA_TOKEN_NUMBER || id.kind == AYNA_TOKEN_STRING)
        AYNA_TRY(ayna_read_id(r, (ayna_place){0}));
    r->parser.position = start;
    return AYNA_OK;
}

ayna_result ayna_entries_add(ayna_reader *r, ayna_entries *entries, const ayna_type *any,
                             const ayna_token *key, ayna_trail_kind kind) {
    ayna_type *const *builtins = any->registry->builtins;
    if (!entries->gather.element) {
        AYNA_TRY(ayna_plan_require(builtins[AYNA_TYPE_VALUE], r->error));
        entries->gather.element = arm_type(any, AYNA_VALUE_MAP)->element;
    }
    void *added = NULL;
    AYNA_TRY(ayna_gather_add(r, &entries->gather, &added));
    ayna_value_entry *entry = added;
    AYNA_TRY(ayna_read_from_token(r, ayna_place_of(builtins[AYNA_TYPE_STRING], &entry->key), key));
    ayna_key_note *note = AYNA_ARENA_NEW(&r->scratch, ayna_key_note, 1);
    if (!note)
        return ayna_fail_memory(r->error);
    *note = (ayna_key_note){entries->newest, &entry->key, key->offset};
    entries->newest = note;
    if (r->is_skipping && ayna_token_is(key, "$id"))
        AYNA_TRY(note_skipped_id(r));
    return ayna_read_step(r, ayna_place_of(builtins[AYNA_TYPE_VALUE], &entry->value), kind,
                          ayna_string_text(&entry->key), key->length);
}

static int compare_keys(const ayna_key_note *a, const ayna_key_note *b) {
    size_t length = ayna_string_length(a->key);
    if (length != ayna_string_length(b->key))
        return length < ayna_string_length(b->key) ? -1 : 1;
    return memcmp(ayna_string_text(a->key), ayna_string_text(b->key), length);
}

static int by_key_then_offset(const void *left, const void *right) {
    const ayna_key_note *a = left;
    const ayna_key_note *b = right;
    int order = compare_keys(a, b);
    return order ? order : (a->offset > b->offset) - (a->offset < b->offset);
}

static ayna_result fail_duplicate(ayna_reader *r, const ayna_key_note *note) {
    return ayna_read_duplicate(r, ayna_string_text(note->key), ayna_string_length(note->key),
                               note->offset);
}

/* Many keys are sorted rather than hashed, since a file could choose keys that collide. */
static ayna_result check_keys(ayna_reader *r, const ayna_key_note *newest, size_t count) {
    if (count <= FEW_KEYS) {
        for (const ayna_key_note *note = newest; note; note = note->older)
            for (const ayna_key_note *other = note->older; other; other = other->older)
                if (compare_keys(note, other) == 0)
                    return fail_duplicate(r, note);
        return AYNA_OK;
    }
    ayna_key_note *sorted = AYNA_ARENA_NEW(&r->scratch, ayna_key_note, count);
    if (!sorted)
        return ayna_fail_memory(r->error);
    for (size_t i = count; newest; newest = newest->older)
        sorted[--i] = *newest;
    qsort(sorted, count, sizeof *sorted, by_key_then_offset);
    for (size_t i = 1; i < count; i++)
        if (compare_keys(&sorted[i - 1], &sorted[i]) == 0)
            return fail_duplicate(r, &sorted[i]);
    return AYNA_OK;
}

ayna_result ayna_entries_end(ayna_reader *r, const ayna_entries *entries, ayna_value_map *map,
                             ayna_result result) {
    const ayna_gather *gather = &entries->gather;
    if (!gather->element)
        return result;
    if (result == AYNA_OK)
        result = check_keys(r, entries->newest, gather->count);
    return ayna_gather_end(r, gather, ayna_place_of(arm_type(gather->element, AYNA_VALUE_MAP), map),
                           result);
}

static ayna_result read_entries(ayna_reader *r, ayna_place value, const ayna_token *opening) {
    AYNA_TRY(ayna_read_enter(r, opening));
    ayna_arena mark = r->scratch;
    ayna_entries entries = {0};
    ayna_token key;
    ayna_result result;
    while ((result = ayna_next_key(r, !entries.newest, &key)) == AYNA_OK &&
           key.kind != AYNA_TOKEN_END &&
           (result = ayna_entries_add(r, &entries, value.type, &key, AYNA_TRAIL_KEY)) == AYNA_OK)
        continue;
    result = ayna_entries_end(r, &entries, &((ayna_value *)value.data)->as.map, result);
    ayna_scratch_release(&r->scratch, &mark);
    r->depth--;
    return result;
}

/* What is spelled as an integer stays one, unless 64 bits cannot hold it or it is minus zero. */
static ayna_result read_number(ayna_reader *r, ayna_value *value, const ayna_token *token) {
    bool is_integer = !ayna_token_is(token, "-0");
    for (size_t i = 0; i < token->length; i++)
        is_integer &= token->text[i] != '.' && token->text[i] <= '9';
    ayna_number number = {0};
    if (is_integer && ayna_token_number(r, token, AYNA_KIND_INT64, &number) == AYNA_OK) {
        bool is_large = number.kind == AYNA_KIND_UINT64 && number.bits > INT64_MAX;
        *value = (ayna_value){is_large ? AYNA_VALUE_UINT : AYNA_VALUE_INT, {.large = number.bits}};
        return AYNA_OK;
    }
    AYNA_TRY(ayna_token_number(r, token, AYNA_KIND_DOUBLE, &number));
    *value = (ayna_value){AYNA_VALUE_FLOAT, {.real = number.real}};
    return AYNA_OK;
}

ayna_result ayna_read_dynamic(ayna_reader *r, ayna_place place, const ayna_token *token) {
    ayna_value *value = place.data;
    if (value->kind != AYNA_VALUE_NULL && !r->store.holds_owned)
        ayna_strip(place);
    memset(value, 0, sizeof *value);
    switch (token->kind) {
    case AYNA_TOKEN_FALSE:
    case AYNA_TOKEN_TRUE:
        value->kind = AYNA_VALUE_BOOL;
        value->as.boolean = token->kind == AYNA_TOKEN_TRUE;
        return AYNA_OK;
    case AYNA_TOKEN_NUMBER: return read_number(r, value, token);
    case AYNA_TOKEN_MAP: value->kind = AYNA_VALUE_MAP; return read_entries(r, place, token);
    case AYNA_TOKEN_STRING:
    case AYNA_TOKEN_LIST:
        value->kind = token->kind == AYNA_TOKEN_LIST ? AYNA_VALUE_LIST : AYNA_VALUE_STRING;
        return ayna_read_from_token(r, ayna_place_of(arm_type(place.type, value->kind), &value->as),
                                    token);
    default: return AYNA_OK;
    }
}

ayna_result ayna_set_aside(ayna_reader *r, const ayna_type *any, const ayna_token *token) {
    const ayna_type *type = any->registry->builtins[AYNA_TYPE_VALUE];
    AYNA_TRY(ayna_plan_require(type, r->error));
    ayna_store store = r->store;
    r->store = (ayna_store){&r->unknown.arena, true};
    r->is_skipping = true;
    ayna_result result = ayna_read_from_token(r, ayna_place_of(type, &(ayna_value){0}), token);
    r->is_skipping = false;
    r->store = store;
    return result;
}
