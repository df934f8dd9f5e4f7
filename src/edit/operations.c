/* The operations on values, lists and maps. */
#include "edit/apply.h"
#include "edit/shape.h"
#include "object/copy.h"
#include "object/life.h"
#include "object/list.h"
#include "object/map.h"
#include "object/relink.h"
#include "object/swap.h"

ayna_result ayna_check_location(const ayna_applier *applier, const ayna_location *location) {
    if (location->readonly && !applier->is_unchecked)
        return ayna_fail(applier->error, AYNA_READ_ONLY, "'%s' is read-only",
                         location->readonly->name);
    const ayna_field *field = location->place.field;
    if (location->is_control || (field && (field->roles || (field->guard_end && !field->is_arm))))
        return ayna_fail(applier->error, AYNA_READ_ONLY,
                         "other members depend on this one, so it cannot change alone");
    return AYNA_OK;
}

static ayna_result set(const ayna_applier *applier, const ayna_change *change) {
    bool is_tied = change->operation == AYNA_OPERATION_RESHAPE;
    ayna_location found;
    AYNA_TRY(ayna_locate(applier->root, change->path, &found, applier->error));
    /* A whole arm would cover a tag that is inside its union. */
    found.is_control |= !is_tied && found.place.field && found.place.field->guard_end;
    AYNA_TRY(ayna_check_location(applier, &found));
    if (is_tied)
        AYNA_TRY(ayna_settle(&found.place, applier->error));
    if (is_tied && found.place.type->kind != AYNA_KIND_STRUCT)
        return ayna_fail_kind(found.place.type, "a struct", applier->error);
    AYNA_TRY(ayna_check_stands_alone(found.place, applier->error));
    AYNA_TRY(ayna_check_value(applier, found.place, &change->before, 0, is_tied));
    return ayna_put_value(applier, found.place, &change->after, 0, is_tied);
}

/* At `index`, elements go or come; never both. */
typedef struct splice {
    ayna_place list;
    size_t index, removed, inserted;
} splice;

static ayna_place element_at(ayna_place list, size_t index) {
    ayna_span span;
    (void)ayna_list_span(list, &span, NULL);
    return ayna_place_of(list.type->element, ayna_list_at(list, span, index));
}

static ayna_result note_moves(ayna_relinker *relinker, splice s, ayna_span old, char *block) {
    size_t size = s.list.type->element->size;
    size_t rest = s.index + s.removed;
    if (!ayna_relink_is_needed(relinker) || old.count == 0)
        return AYNA_OK;
    if (!ayna_ranges_add(&relinker->changes, old.data, s.index * size, (uintptr_t)block) ||
        !ayna_ranges_add(&relinker->changes, old.data + rest * size, (old.count - rest) * size,
                         (uintptr_t)block + (s.index + s.inserted) * size))
        return ayna_fail_memory(relinker->walker.error);
    return ayna_relink_remove(
        relinker, ayna_place_of(s.list.type->element, old.data + s.index * size), s.removed);
}

/* Borrowed elements that stay move to a new block. Whoever lent the old one ends what is left. */
static ayna_result splice_borrowed(const ayna_applier *applier, splice s, ayna_span old) {
    const ayna_type *element = s.list.type->element;
    ayna_store store = {.arena = applier->arena};
    size_t count = old.count - s.removed + s.inserted;
    void *block = NULL;
    AYNA_TRY(ayna_block_create(s.list.type, count, &store, &block, applier->error));
    ayna_relinker relinker;
    ayna_result result = ayna_relink_start(&relinker, applier->linked, applier->error);
    if (result == AYNA_OK)
        result = note_moves(&relinker, s, old, block);
    if (result == AYNA_OK)
        result = ayna_list_install(s.list, block, count, &store, applier->error);
    if (result != AYNA_OK)
        ayna_block_destroy(s.list.type, block, count, &store);
    for (size_t i = 0; result == AYNA_OK && i < old.count - s.removed; i++) {
        char *from = old.data + (i < s.index ? i : i + s.removed) * element->size;
        char *to = (char *)block + (i < s.index ? i : i + s.inserted) * element->size;
        if (ayna_has_trait(element, AYNA_TRAIT_OWNS | AYNA_TRAIT_NATIVE))
            ayna_swap_objects(element, from, to, 1);
        else
            memcpy(to, from, element->size);
    }
    return ayna_relink_finish(&relinker, result);
}

static ayna_result resize(const ayna_applier *applier, splice s) {
    ayna_span old;
    AYNA_TRY(ayna_list_span(s.list, &old, applier->error));
    if (applier->arena && s.list.type->storage == AYNA_STORAGE_BORROWED &&
        ayna_controls_of(s.list.field)->own_count.field && s.removed + s.inserted > 0)
        return splice_borrowed(applier, s, old);
    return ayna_list_splice(applier->linked, s.list, s.index, s.removed, s.inserted,
                            applier->error);
}

/* Nothing can link to a value that has just been made. */
static ayna_applier for_new_values(const ayna_applier *applier) {
    ayna_applier fresh = *applier;
    fresh.linked = (ayna_ref){0};
    return fresh;
}

static ayna_result insert(const ayna_applier *applier, splice s, const ayna_side *values) {
    AYNA_TRY(resize(applier, s));
    ayna_applier filler = for_new_values(applier);
    ayna_result result = AYNA_OK;
    for (size_t i = 0; i < s.inserted && result == AYNA_OK; i++)
        result = ayna_put_value(&filler, element_at(s.list, s.index + i), values, i, false);
    if (result != AYNA_OK) {
        ayna_applier quiet = *applier;
        quiet.error = NULL;
        (void)resize(&quiet, (splice){s.list, s.index, s.inserted, 0});
    }
    return result;
}

static ayna_result edit_list(const ayna_applier *applier, const ayna_change *change) {
    ayna_location found;
    ayna_span span;
    AYNA_TRY(ayna_locate_holder(applier->root, change->path, &found, applier->error));
    AYNA_TRY(ayna_check_location(applier, &found));
    splice s = {found.place, 0, change->before.count, change->after.count};
    if (s.list.type->kind != AYNA_KIND_LIST || ayna_is_leaf(s.list))
        return ayna_fail_kind(s.list.type, "a list with elements to add or remove", applier->error);
    AYNA_TRY(ayna_list_span(s.list, &span, applier->error));
    if (!ayna_path_index(found.last, &s.index))
        return ayna_fail(applier->error, AYNA_WRONG_TYPE, "expected an index like [0]");
    if (s.index > span.count || s.removed > span.count - s.index)
        return ayna_fail(applier->error, AYNA_BAD_DATA,
                         "the patch expects a longer list than this one of %zu", span.count);
    if (change->operation == AYNA_OPERATION_INSERT)
        return insert(applier, s, &change->after);
    for (size_t i = 0; i < s.removed; i++)
        AYNA_TRY(
            ayna_check_value(applier, element_at(s.list, s.index + i), &change->before, i, false));
    return resize(applier, s);
}

typedef struct key_change {
    const ayna_applier *applier;
    const ayna_change *change;
} key_change;

static ayna_result edit_entry(ayna_place map, const void *key, void *user, ayna_error *error) {
    const ayna_applier *applier = ((key_change *)user)->applier;
    const ayna_change *change = ((key_change *)user)->change;
    bool is_removal = change->operation == AYNA_OPERATION_REMOVE_KEY;
    bool has_value = map.type->kind == AYNA_KIND_MAP;
    ayna_place entry = ayna_place_of(map.type->element, ayna_map_get(map, key));
    if (is_removal != (entry.data != NULL))
        return ayna_fail(error, AYNA_BAD_DATA, "the patch expects this key to be %s",
                         is_removal ? "there" : "new");
    if ((is_removal ? change->before : change->after).count != has_value)
        return ayna_fail(error, AYNA_WRONG_TYPE, "a key of '%s' has %s value", map.type->name,
                         has_value ? "a" : "no");
    if (is_removal && has_value)
        AYNA_TRY(ayna_check_value(applier, entry, &change->before, 0, false));
    AYNA_TRY(ayna_map_edit(applier->linked, map, key, is_removal, error));
    if (is_removal || !has_value)
        return AYNA_OK;
    ayna_applier filler = for_new_values(applier);
    entry.data = ayna_map_get(map, key);
    ayna_result result = ayna_put_value(&filler, entry, &change->after, 0, false);
    if (result != AYNA_OK)
        (void)ayna_map_edit(applier->linked, map, key, true, NULL);
    return result;
}

static ayna_result edit_map(const ayna_applier *applier, const ayna_change *change) {
    ayna_location found;
    AYNA_TRY(ayna_locate_holder(applier->root, change->path, &found, applier->error));
    AYNA_TRY(ayna_check_location(applier, &found));
    if (found.place.type->kind != AYNA_KIND_MAP && found.place.type->kind != AYNA_KIND_SET)
        return ayna_fail_kind(found.place.type, "a map or a set", applier->error);
    return ayna_with_key(found.place, found.last, edit_entry, &(key_change){applier, change},
                         applier->error);
}

ayna_result ayna_apply_change(const ayna_applier *applier, const ayna_change *change) {
    ayna_result result;
    switch (change->operation) {
    case AYNA_OPERATION_INSERT:
    case AYNA_OPERATION_REMOVE: result = edit_list(applier, change); break;
    case AYNA_OPERATION_ADD_KEY:
    case AYNA_OPERATION_REMOVE_KEY: result = edit_map(applier, change); break;
    case AYNA_OPERATION_LINK: result = ayna_apply_link(applier, change); break;
    default: result = set(applier, change); break;
    }
    return ayna_at_path(result, change->path, applier->error);
}
