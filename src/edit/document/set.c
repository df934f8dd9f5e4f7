/* Setting one value of a document, as a patch that expects no old value. */
#include <ayna/access.h>
#include <ayna/document.h>
#include <ayna/json.h>
#include <ayna/modify.h>
#include <ayna/object.h>

#include "edit/change.h"
#include "edit/locate.h"
#include "edit/shape.h"
#include "object/list.h"

typedef struct setter {
    ayna_document *document;
    ayna_patch *patch;
    const char *path;
    const ayna_value *value;
    ayna_error *error;
} setter;

static ayna_result add(const setter *s, ayna_operation operation, size_t index, size_t removed,
                       ayna_side after) {
    ayna_string path = ayna_string_borrow(s->path);
    char step[32];
    ayna_change *change = NULL;
    (void)snprintf(step, sizeof step, "[%zu]", index);
    ayna_result result =
        index == SIZE_MAX || ayna_string_append(&path, step, strlen(step))
            ? ayna_patch_add(s->patch, operation, ayna_string_text(&path), &change, s->error)
            : ayna_fail_memory(s->error);
    ayna_string_fini(&path);
    AYNA_TRY(result);
    change->before = (ayna_side){.count = removed, .is_any = true};
    change->after = after;
    return AYNA_OK;
}

static ayna_side saved(const ayna_value *values, size_t count) {
    return (ayna_side){.count = count, .saved = values};
}

/* A list with a count beside it is no value of its own. */
static ayna_result set_elements(const setter *s, ayna_place list) {
    ayna_span span;
    AYNA_TRY(ayna_list_span(list, &span, s->error));
    if (s->value->kind != AYNA_VALUE_LIST)
        return ayna_fail(s->error, AYNA_WRONG_TYPE, "expected a list");
    const ayna_value_list *values = &s->value->as.list;
    size_t common = span.count < values->count ? span.count : values->count;
    if (span.count > common)
        AYNA_TRY(add(s, AYNA_OPERATION_REMOVE, common, span.count - common, (ayna_side){0}));
    for (size_t i = 0; i < common; i++)
        AYNA_TRY(add(s, AYNA_OPERATION_SET, i, 1, saved(&values->data[i], 1)));
    if (values->count == common)
        return AYNA_OK;
    return add(s, AYNA_OPERATION_INSERT, common, 0,
               saved(values->data + common, values->count - common));
}

static ayna_result set_link(const setter *s) {
    if (s->value->kind != AYNA_VALUE_NULL && s->value->kind != AYNA_VALUE_STRING)
        return ayna_fail(s->error, AYNA_WRONG_TYPE,
                         "expected null, or the path of the link's target as a string");
    const char *target =
        s->value->kind == AYNA_VALUE_STRING ? ayna_string_text(&s->value->as.string) : NULL;
    return add(s, AYNA_OPERATION_LINK, SIZE_MAX, 0, (ayna_side){.target = target});
}

/* The path names nothing yet. Leaves the patch empty if it cannot. */
static ayna_result set_new(const setter *s, ayna_place root) {
    ayna_location found;
    ayna_span span;
    size_t index = 0;
    if (ayna_locate_holder(root, s->path, &found, NULL) != AYNA_OK)
        return AYNA_OK;
    if (found.place.type->kind == AYNA_KIND_MAP)
        return add(s, AYNA_OPERATION_ADD_KEY, SIZE_MAX, 0, saved(s->value, 1));
    if (found.place.type->kind == AYNA_KIND_LIST && ayna_path_index(found.last, &index) &&
        ayna_list_span(found.place, &span, NULL) == AYNA_OK && index == span.count)
        return add(s, AYNA_OPERATION_INSERT, SIZE_MAX, 0, saved(s->value, 1));
    return AYNA_OK;
}

/* For what a patch does not reach: tags, properties, packed bools, keys of dynamic values, and
 * paths through links. It also gives the error for a path that leads nowhere. */
static ayna_result set_plainly(const setter *s, ayna_ref value) {
    ayna_ref root = ayna_document_root(s->document);
    ayna_location found;
    ayna_ref content = {0};
    if (ayna_locate_holder(ayna_ref_place(root), s->path, &found, NULL) == AYNA_OK &&
        found.place.type->kind == AYNA_KIND_VALUE)
        AYNA_TRY(ayna_insert_key(root, s->path, s->error));
    else if (s->value->kind < AYNA_VALUE_LIST)
        AYNA_TRY(ayna_ref_target(value, &content, s->error));
    return ayna_set(root, s->path, content.data ? content : value, s->error);
}

static ayna_result set(const setter *s, ayna_ref value) {
    ayna_place root = ayna_ref_place(ayna_document_root(s->document));
    ayna_location found;
    ayna_result result = AYNA_OK;
    bool is_there = ayna_locate(root, s->path, &found, NULL) == AYNA_OK;
    bool is_counted =
        is_there && found.place.type->kind == AYNA_KIND_LIST && ayna_needs_siblings(found.place);
    if (!is_there)
        result = set_new(s, root);
    else if (ayna_is_link(found.place.type))
        result = set_link(s);
    else if (is_counted)
        result = set_elements(s, found.place);
    else if (!found.is_control && !(found.place.field && found.place.field->roles))
        result = add(s, AYNA_OPERATION_SET, SIZE_MAX, 1, saved(s->value, 1));
    AYNA_TRY(ayna_at_path(result, s->path, s->error));
    return s->patch->changes.count || is_counted
               ? ayna_document_apply(s->document, s->patch, NULL, s->error)
               : set_plainly(s, value);
}

ayna_result ayna_document_set(ayna_document *document, const char *path, const char *json,
                              ayna_error *error) {
    const ayna_type *type = ayna_ref_type(ayna_document_root(document));
    setter s = {.document = document, .path = path, .error = error};
    ayna_ref value;
    AYNA_TRY(ayna_plan_require(type, error));
    AYNA_TRY(
        ayna_json_read(ayna_value_type(type->registry), json, strlen(json), NULL, &value, error));
    s.value = value.data;
    ayna_result result = ayna_patch_create(type->registry, &s.patch, error);
    if (result == AYNA_OK)
        result = set(&s, value);
    ayna_patch_destroy(s.patch);
    ayna_destroy(value.data);
    return result;
}
