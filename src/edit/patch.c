#include <ayna/json.h>
#include <ayna/object.h>

#include "core/registry.h"
#include "edit/change.h"
#include "object/life.h"

ayna_result ayna_patch_create(const ayna_registry *registry, ayna_patch **patch,
                              ayna_error *error) {
    *patch = ayna_alloc(sizeof **patch, _Alignof(ayna_patch));
    if (!*patch)
        return ayna_fail_memory(error);
    **patch = (ayna_patch){.registry = registry, .type_name = ""};
    return AYNA_OK;
}

static void end_side(const ayna_side *side) {
    if (side->type && ayna_plan_require(side->type, NULL) == AYNA_OK)
        ayna_destruct(side->type, side->data, side->count);
}

void ayna_patch_destroy(ayna_patch *patch) {
    if (!patch)
        return;
    for (size_t i = 0; i < patch->changes.count; i++) {
        end_side(&patch->changes.data[i].before);
        end_side(&patch->changes.data[i].after);
    }
    AYNA_ARRAY_FINI(&patch->changes);
    ayna_arena_fini(&patch->arena);
    ayna_destroy(patch->file);
    ayna_free(patch);
}

ayna_result ayna_patch_add(ayna_patch *patch, ayna_operation operation, const char *path,
                           ayna_change **change, ayna_error *error) {
    ayna_change added = {.operation = operation,
                         .path = ayna_arena_text(&patch->arena, path, strlen(path)),
                         .number = patch->changes.count};
    if (!added.path || !AYNA_ARRAY_PUSH(&patch->changes, added))
        return ayna_fail_memory(error);
    *change = &patch->changes.data[added.number];
    return AYNA_OK;
}

size_t ayna_patch_count(const ayna_patch *patch) {
    return patch->changes.count;
}

ayna_operation ayna_patch_operation(const ayna_patch *patch, size_t index) {
    return patch->changes.data[index].operation;
}

const char *ayna_patch_path(const ayna_patch *patch, size_t index) {
    return patch->changes.data[index].path;
}

ayna_change ayna_change_reversed(ayna_change change) {
    ayna_side before = change.before;
    change.before = change.after;
    change.after = before;
    switch (change.operation) {
    case AYNA_OPERATION_INSERT: change.operation = AYNA_OPERATION_REMOVE; break;
    case AYNA_OPERATION_REMOVE: change.operation = AYNA_OPERATION_INSERT; break;
    case AYNA_OPERATION_ADD_KEY: change.operation = AYNA_OPERATION_REMOVE_KEY; break;
    case AYNA_OPERATION_REMOVE_KEY: change.operation = AYNA_OPERATION_ADD_KEY; break;
    default: break;
    }
    return change;
}

const char *ayna_operation_name(ayna_operation operation) {
#define NAME(name, text) text,
    static const char *const names[] = {AYNA_OPERATIONS(NAME)};
#undef NAME
    return names[operation];
}

const ayna_type *ayna_value_type(const ayna_registry *registry) {
    return registry->builtins[AYNA_TYPE_VALUE];
}

static void note_warning(void *first, const ayna_error *warning) {
    if (((ayna_error *)first)->code == AYNA_OK && warning->code != AYNA_OUT_OF_RANGE)
        *(ayna_error *)first = *warning;
}

ayna_result ayna_read_back(ayna_ref value, const ayna_type *type, ayna_ref *root,
                           ayna_error *error) {
    ayna_string text = {0};
    ayna_error warning = {0};
    ayna_read_options options = {.warnings = {note_warning, &warning}};
    ayna_result result =
        ayna_json_write(value, &(ayna_write_options){.compact = true}, &text, error);
    if (result == AYNA_OK)
        result = ayna_json_read(type, ayna_string_text(&text), ayna_string_length(&text), &options,
                                root, error);
    ayna_string_fini(&text);
    /* Nothing would keep an unknown key, so it must not pass. */
    if (result == AYNA_OK && warning.code != AYNA_OK) {
        ayna_destroy(root->data);
        *root = (ayna_ref){0};
        result = warning.code;
        if (error)
            *error = warning;
    }
    if (result != AYNA_OK && error)
        error->line = error->column = 0;
    return result;
}
