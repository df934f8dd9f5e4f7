#include <ayna/object.h>

#include "edit/change.h"

static const ayna_value *member(const ayna_value *map, const char *key) {
    return ayna_value_find(map, key, strlen(key));
}

static ayna_result text_of(const ayna_value *map, const char *key, const char **text,
                           ayna_error *error) {
    const ayna_value *value = member(map, key);
    if (!value || value->kind != AYNA_VALUE_STRING)
        return ayna_fail(error, AYNA_BAD_DATA, "expected a string under '%s'", key);
    *text = ayna_string_text(&value->as.string);
    return AYNA_OK;
}

static ayna_result read_operation(const ayna_value *entry, ayna_operation *operation,
                                  ayna_error *error) {
    const char *name = NULL;
    AYNA_TRY(text_of(entry, "op", &name, error));
    for (int i = 0; i <= AYNA_OPERATION_LINK; i++) {
        *operation = (ayna_operation)i;
        if (strcmp(name, ayna_operation_name(*operation)) == 0)
            return AYNA_OK;
    }
    return ayna_fail(error, AYNA_BAD_DATA, "'%.80s' is not an operation", name);
}

/* The new side of an operation is like the old side of its reverse. */
static ayna_result read_side(const ayna_value *entry, const char *key, ayna_operation operation,
                             ayna_side *side, ayna_error *error) {
    const ayna_value *value = member(entry, key);
    bool has_none = operation == AYNA_OPERATION_INSERT || operation == AYNA_OPERATION_ADD_KEY;
    if (value && has_none)
        return ayna_fail(error, AYNA_BAD_DATA, "this operation takes no '%s'", key);
    if (!value && !has_none && operation != AYNA_OPERATION_REMOVE_KEY)
        return ayna_fail(error, AYNA_BAD_DATA, "this operation needs '%s'", key);
    if (!value || (operation == AYNA_OPERATION_LINK && value->kind == AYNA_VALUE_NULL))
        return AYNA_OK;
    side->count = 1;
    if (operation == AYNA_OPERATION_LINK)
        return text_of(entry, key, &side->target, error);
    side->saved = value;
    if (operation != AYNA_OPERATION_REMOVE)
        return AYNA_OK;
    if (value->kind != AYNA_VALUE_LIST)
        return ayna_fail(error, AYNA_BAD_DATA, "expected a list of elements under '%s'", key);
    *side = (ayna_side){.count = value->as.list.count, .saved = value->as.list.data};
    return AYNA_OK;
}

static ayna_result read_change(ayna_patch *patch, const ayna_value *entry, ayna_error *error) {
    ayna_operation operation = AYNA_OPERATION_SET;
    const char *path = NULL;
    ayna_change *change = NULL;
    AYNA_TRY(read_operation(entry, &operation, error));
    AYNA_TRY(text_of(entry, "path", &path, error));
    AYNA_TRY(ayna_patch_add(patch, operation, path, &change, error));
    AYNA_TRY(read_side(entry, "old", operation, &change->before, error));
    AYNA_TRY(
        read_side(entry, "new", ayna_change_reversed(*change).operation, &change->after, error));
    if (entry->as.map.count > 2U + !!member(entry, "old") + !!member(entry, "new"))
        return ayna_fail(error, AYNA_BAD_DATA, "a change has only 'op', 'path', 'old' and 'new'");
    return AYNA_OK;
}

static ayna_result read_changes(ayna_patch *patch, ayna_error *error) {
    const ayna_value *version = member(patch->file, "ayna_patch");
    const ayna_value *changes = member(patch->file, "changes");
    if (!version || version->kind != AYNA_VALUE_INT || version->as.integer < 1)
        return ayna_fail(error, AYNA_BAD_DATA,
                         "this is not a patch: it has no 'ayna_patch' version");
    if (version->as.integer > AYNA_PATCH_VERSION)
        return ayna_fail(error, AYNA_UNSUPPORTED,
                         "this patch has version %lld, and this program reads up to %d",
                         (long long)version->as.integer, AYNA_PATCH_VERSION);
    if (member(patch->file, "type"))
        AYNA_TRY(text_of(patch->file, "type", &patch->type_name, error));
    if (!changes || changes->kind != AYNA_VALUE_LIST)
        return ayna_fail(error, AYNA_BAD_DATA, "expected a list under 'changes'");
    for (size_t i = 0; i < changes->as.list.count; i++) {
        ayna_result result = read_change(patch, &changes->as.list.data[i], error);
        if (result != AYNA_OK) {
            ayna_error_in_index(error, i);
            ayna_error_in_field(error, "changes");
            return result;
        }
    }
    return AYNA_OK;
}

/* Takes over `file`. */
static ayna_result adopt(const ayna_registry *registry, void *file, ayna_patch **patch,
                         ayna_error *error) {
    ayna_patch *made = NULL;
    ayna_result result = ayna_patch_create(registry, &made, error);
    if (result != AYNA_OK) {
        ayna_destroy(file);
        return result;
    }
    made->file = file;
    result = read_changes(made, error);
    if (result == AYNA_OK)
        *patch = made;
    else
        ayna_patch_destroy(made);
    return result;
}

ayna_result ayna_patch_read(const ayna_syntax *syntax, const ayna_registry *registry,
                            const char *text, size_t length, ayna_patch **patch,
                            ayna_error *error) {
    ayna_ref file;
    AYNA_TRY(ayna_read(syntax, ayna_value_type(registry), text, length, NULL, &file, error));
    return adopt(registry, file.data, patch, error);
}

ayna_result ayna_patch_read_file(const ayna_syntax *syntax, const ayna_registry *registry,
                                 const char *path, ayna_patch **patch, ayna_error *error) {
    ayna_ref file;
    AYNA_TRY(ayna_read_file(syntax, ayna_value_type(registry), path, NULL, &file, error));
    ayna_result result = adopt(registry, file.data, patch, error);
    if (result != AYNA_OK)
        ayna_error_set_file(error, path);
    return result;
}
