/* Adding and removing the keys of maps, sets and dynamic values. */
#include <ayna/modify.h>
#include <ayna/value.h>

#include "object/life.h"
#include "object/map.h"
#include "object/path.h"
#include "object/property.h"
#include "object/relink.h"

typedef struct key_edit {
    ayna_ref root;
    ayna_path_step step;
    bool is_removal;
} key_edit;

/* In Ayna's own map, notes that entries will move: all of them, or the last into a removed one's
 * place. `to` is filled in by `note_arrival`. */
static ayna_result note_departure(ayna_place map, const char *removed, ayna_relinker *relinker) {
    ayna_map old = ayna_map_is_own(map.type) ? ayna_map_header(map) : (ayna_map){0};
    if (!ayna_relink_is_needed(relinker) || old.count == 0)
        return AYNA_OK;
    size_t size = old.layout.entry_size;
    size_t first = removed ? old.count - 1 : 0;
    size_t hole = removed ? (size_t)(removed - (char *)old.entries) / size : 0;
    if ((removed && hole == first) ||
        ayna_ranges_add(&relinker->changes, (char *)old.entries + first * size,
                        (old.count - first) * size, hole * size + 1))
        return AYNA_OK;
    return ayna_fail_memory(relinker->walker.error);
}

static void note_arrival(ayna_place map, ayna_relinker *relinker) {
    if (relinker->changes.count && relinker->changes.data[0].to)
        relinker->changes.data[0].to += (uintptr_t)ayna_map_header(map).entries - 1;
}

ayna_result ayna_map_edit(ayna_ref root, ayna_place map, const void *key, bool is_removal,
                          ayna_error *error) {
    ayna_place value = ayna_place_of(map.type->element, ayna_map_get(map, key));
    bool added = false;
    if (is_removal != (value.data != NULL))
        return is_removal ? ayna_fail(error, AYNA_NOT_FOUND, "the key is not there") : AYNA_OK;
    ayna_relinker relinker = {0};
    ayna_result result = is_removal || ayna_map_is_own(map.type)
                             ? ayna_relink_start(&relinker, root, error)
                             : AYNA_OK;
    if (result == AYNA_OK)
        result = note_departure(map, value.data, &relinker);
    if (result == AYNA_OK && is_removal)
        result = ayna_relink_remove(&relinker, value, 1);
    if (result != AYNA_OK)
        return ayna_relink_finish(&relinker, result);
    if (is_removal && map.type->kind == AYNA_KIND_MAP)
        ayna_strip(value);
    if (is_removal)
        ayna_map_erase(map, key);
    else
        result = ayna_map_insert(map, key, &value.data, &added, error);
    /* Even a failed insertion may have moved the entries. */
    note_arrival(map, &relinker);
    ayna_result relinked = ayna_relink_finish(&relinker, AYNA_OK);
    return result == AYNA_OK ? relinked : result;
}

static ayna_result edit_map(ayna_place map, const void *key, void *user, ayna_error *error) {
    const key_edit *edit = user;
    ayna_result result = ayna_map_edit(edit->root, map, key, edit->is_removal, error);
    return result == AYNA_NOT_FOUND && !ayna_map_get(map, key) ? ayna_fail_no_key(edit->step, error)
                                                               : result;
}

static ayna_result edit_value(ayna_place map, const ayna_string *key, const key_edit *edit,
                              ayna_error *error) {
    ayna_value *value = map.data;
    const char *text = ayna_string_text(key);
    if (!edit->is_removal)
        return ayna_value_put(value, text, ayna_string_length(key)) ? AYNA_OK
                                                                    : ayna_fail_memory(error);
    ayna_value *found = ayna_value_find(value, text, ayna_string_length(key));
    if (!found)
        return ayna_fail_no_key(edit->step, error);
    size_t index = (size_t)((char *)found - (char *)value->as.map.data) / sizeof(ayna_value_entry);
    ayna_value_entry entry = value->as.map.data[index];
    AYNA_TRY(ayna_plan_require(map.type, error));
    if (!AYNA_ARRAY_REMOVE(&value->as.map, index, 1))
        return ayna_fail_memory(error);
    ayna_string_fini(&entry.key);
    ayna_strip_objects(map.type, &entry.value, 1);
    return AYNA_OK;
}

static ayna_result edit_in(ayna_ref parent, key_edit *edit, ayna_error *error) {
    ayna_place map;
    AYNA_TRY(ayna_ref_open(parent, &map, error));
    /* A null dynamic value becomes a map. */
    if (map.type->kind != AYNA_KIND_VALUE || ((ayna_value *)map.data)->kind != AYNA_VALUE_NULL)
        AYNA_TRY(ayna_ref_settle(&parent, error));
    map = ayna_ref_place(parent);
    AYNA_TRY(ayna_ref_check_write(parent, error));
    if (map.type->kind == AYNA_KIND_MAP || map.type->kind == AYNA_KIND_SET)
        return ayna_path_with_key(map, edit->step, edit_map, edit, error);
    if (map.type->kind != AYNA_KIND_VALUE)
        return ayna_fail_kind(map.type, "a map or a set", error);
    ayna_string key = {0};
    ayna_result result = ayna_path_text(edit->step, &key, error);
    if (result == AYNA_OK)
        result = edit_value(map, &key, edit, error);
    ayna_string_fini(&key);
    return result;
}

static ayna_result edit_key(ayna_ref root, const char *path, const void *is_removal,
                            ayna_error *error) {
    key_edit edit = {.root = root, .is_removal = *(const bool *)is_removal};
    ayna_ref parent;
    AYNA_TRY(ayna_path_split(root, path, &parent, &edit.step, error));
    return ayna_at_path(edit_in(parent, &edit, error), path, error);
}

ayna_result ayna_insert_key(ayna_ref root, const char *path, ayna_error *error) {
    return ayna_edit(root, path, edit_key, &(bool){false}, error);
}

ayna_result ayna_remove_key(ayna_ref root, const char *path, ayna_error *error) {
    return ayna_edit(root, path, edit_key, &(bool){true}, error);
}
