/* A patch as a dynamic value, which is then saved or shown. */
#include <ayna/json.h>
#include <ayna/object.h>

#include "edit/change.h"
#include "edit/shape.h"
#include "object/root.h"

static ayna_result put_text(ayna_value *map, const char *key, const char *text, ayna_error *error) {
    ayna_value *value = ayna_value_put(map, key, strlen(key));
    if (!value)
        return ayna_fail_memory(error);
    if (text)
        *value = (ayna_value){AYNA_VALUE_STRING, .as.string = ayna_string_borrow(text)};
    return AYNA_OK;
}

/* Keeps the members that a reshaping sets, and those without which the rest would not load. */
static void drop_untied(ayna_value *saved, const ayna_type *type) {
    ayna_value_map *entries = &saved->as.map;
    for (size_t i = saved->kind == AYNA_VALUE_MAP ? entries->count : 0; i-- > 0;) {
        ayna_value_entry *entry = &entries->data[i];
        const ayna_field *field = ayna_type_find_field(type, ayna_string_text(&entry->key));
        if (!field || ayna_member_is_tied(field) || (field->flags & AYNA_FIELD_REQUIRED))
            continue;
        ayna_string_fini(&entry->key);
        (void)ayna_fini(ayna_ref_of(ayna_value_type(type->registry), &entry->value), NULL);
        memmove(entry, entry + 1, (--entries->count - i) * sizeof *entry);
    }
}

static ayna_result describe_value(const ayna_patch *patch, const ayna_side *side, size_t index,
                                  ayna_value *out, ayna_error *error) {
    const ayna_type *dynamic = ayna_value_type(patch->registry);
    ayna_place value =
        side->saved ? ayna_place_of(dynamic, &side->saved[index])
                    : ayna_place_of(side->type, (char *)side->data + index * side->type->size);
    ayna_ref made;
    if (!out)
        return ayna_fail_memory(error);
    AYNA_TRY(ayna_read_back(ayna_place_ref(value, AYNA_VIEW_EXACT), dynamic, &made, error));
    *out = *(ayna_value *)made.data;
    ayna_root_release(made.data);
    return AYNA_OK;
}

static ayna_result describe_side(const ayna_patch *patch, ayna_operation operation,
                                 const ayna_side *side, const char *key, ayna_value *entry,
                                 ayna_error *error) {
    if (operation == AYNA_OPERATION_LINK && side->data)
        return ayna_fail(error, AYNA_BAD_DATA,
                         "this link leaves the object, so it cannot be saved; mark it `transient`");
    if (operation == AYNA_OPERATION_LINK)
        return put_text(entry, key, side->target, error);
    bool is_range = operation == AYNA_OPERATION_INSERT || operation == AYNA_OPERATION_REMOVE;
    for (size_t i = 0; i < side->count; i++) {
        ayna_value *out = ayna_value_put(entry, key, strlen(key));
        AYNA_TRY(
            describe_value(patch, side, i, out && is_range ? ayna_value_push(out) : out, error));
        if (operation == AYNA_OPERATION_RESHAPE && side->type)
            drop_untied(out, side->type);
    }
    return AYNA_OK;
}

static ayna_result describe_change(const ayna_patch *patch, const ayna_change *change,
                                   ayna_value *entry, ayna_error *error) {
    if (!entry)
        return ayna_fail_memory(error);
    AYNA_TRY(put_text(entry, "op", ayna_operation_name(change->operation), error));
    AYNA_TRY(put_text(entry, "path", change->path, error));
    AYNA_TRY(describe_side(patch, change->operation, &change->before, "old", entry, error));
    return describe_side(patch, change->operation, &change->after, "new", entry, error);
}

static ayna_result fill(const ayna_patch *patch, ayna_value *file, ayna_error *error) {
    ayna_value *version = ayna_value_put(file, "ayna_patch", strlen("ayna_patch"));
    if (!version)
        return ayna_fail_memory(error);
    *version = (ayna_value){AYNA_VALUE_INT, .as.integer = AYNA_PATCH_VERSION};
    AYNA_TRY(put_text(file, "type", patch->type_name, error));
    ayna_value *changes = ayna_value_put(file, "changes", strlen("changes"));
    if (!changes)
        return ayna_fail_memory(error);
    changes->kind = AYNA_VALUE_LIST;
    for (size_t i = 0; i < patch->changes.count; i++) {
        const ayna_change *change = &patch->changes.data[i];
        ayna_result result = change->is_transient
                                 ? AYNA_OK
                                 : describe_change(patch, change, ayna_value_push(changes), error);
        if (result != AYNA_OK) {
            ayna_error_in_field(error, change->path);
            return result;
        }
    }
    return AYNA_OK;
}

ayna_result ayna_patch_describe(const ayna_patch *patch, ayna_ref *file, ayna_error *error) {
    AYNA_TRY(ayna_create(ayna_value_type(patch->registry), file, error));
    ayna_result result = fill(patch, file->data, error);
    if (result != AYNA_OK)
        ayna_destroy(file->data);
    return result;
}

ayna_result ayna_patch_write(const ayna_syntax *syntax, const ayna_patch *patch, ayna_string *text,
                             ayna_error *error) {
    ayna_ref file;
    AYNA_TRY(ayna_patch_describe(patch, &file, error));
    ayna_result result = ayna_write(syntax, file, NULL, text, error);
    ayna_destroy(file.data);
    return result;
}

ayna_result ayna_patch_write_file(const ayna_syntax *syntax, const ayna_patch *patch,
                                  const char *path, ayna_error *error) {
    ayna_ref file;
    AYNA_TRY(ayna_patch_describe(patch, &file, error));
    ayna_result result = ayna_write_file(syntax, file, NULL, path, error);
    ayna_destroy(file.data);
    return result;
}
