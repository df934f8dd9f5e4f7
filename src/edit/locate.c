#include "edit/locate.h"

#include <ayna/json.h>
#include <ayna/object.h>

#include "edit/shape.h"
#include "edit/tour.h"
#include "object/map.h"

ayna_result ayna_step_inside(ayna_place *value, ayna_error *error) {
    const ayna_type *type = value->type;
    if (ayna_is_link(type))
        return ayna_fail(error, AYNA_WRONG_TYPE,
                         "'%s' is a link; use the path where its target is kept", type->name);
    AYNA_TRY(ayna_unwrap(*value, value, error));
    return value->data ? AYNA_OK : ayna_fail_empty(type, error);
}

ayna_result ayna_settle(ayna_place *value, ayna_error *error) {
    while (ayna_is_wrapper(*value))
        AYNA_TRY(ayna_step_inside(value, error));
    return AYNA_OK;
}

ayna_result ayna_with_key(ayna_place map, ayna_path_step step, ayna_key_fn use, void *user,
                          ayna_error *error) {
    if (ayna_path_spells(map.type->key))
        return ayna_path_with_key(map, step, use, user, error);
    ayna_string json = {0};
    ayna_ref key = {0};
    ayna_result result = ayna_path_text(step, &json, error);
    if (result == AYNA_OK)
        result = ayna_json_read(map.type->key, ayna_string_text(&json), ayna_string_length(&json),
                                NULL, &key, error);
    if (result == AYNA_OK)
        result = use(map, key.data, user, error);
    ayna_destroy(key.data);
    ayna_string_fini(&json);
    return result;
}

static ayna_result find_entry(ayna_place map, const void *key, void *entry, ayna_error *error) {
    (void)error;
    *(ayna_place *)entry = ayna_place_of(map.type->element, ayna_map_get(map, key));
    return AYNA_OK;
}

/* A saved patch may be older than a field's name. */
static ayna_path_step renamed(const ayna_type *type, ayna_path_step step) {
    if (type->field_count == 0 || ayna_find_field(type, step.text, step.length))
        return step;
    for (const ayna_field *field = type->fields; field < type->fields + type->field_count;
         field++) {
        const ayna_attributes *attributes = ayna_field_attributes(field);
        for (size_t i = 0; i < attributes->was_count; i++)
            if (strlen(attributes->was[i]) == step.length &&
                memcmp(attributes->was[i], step.text, step.length) == 0)
                return (ayna_path_step){AYNA_FORM_NAME, field->name, strlen(field->name)};
    }
    return step;
}

static ayna_result take(ayna_location *at, ayna_path_step step, ayna_error *error) {
    AYNA_TRY(ayna_settle(&at->place, error));
    ayna_place holder = at->place;
    if (holder.type->kind == AYNA_KIND_MAP) {
        AYNA_TRY(ayna_with_key(holder, step, find_entry, &at->place, error));
        return at->place.data ? AYNA_OK : ayna_fail_no_key(step, error);
    }
    if (holder.type->kind == AYNA_KIND_SET || ayna_hooks_of(holder.type)->resolve ||
        (holder.type->kind == AYNA_KIND_LIST && ayna_is_leaf(holder)))
        return ayna_fail(error, AYNA_WRONG_TYPE, "the parts of '%s' cannot be set one by one",
                         holder.type->name);
    ayna_ref ref = ayna_place_ref(holder, AYNA_VIEW_EXACT);
    AYNA_TRY(ayna_path_take(&ref, renamed(holder.type, step), &(ayna_ref){0}, error));
    at->place = ayna_ref_place(ref);
    const ayna_field *field = at->place.field;
    const ayna_field *around = holder.field;
    if (field && (field->flags & AYNA_FIELD_READONLY))
        at->readonly = field;
    at->is_control |= around && around->guard_end &&
                      (!field || (field->offset < around->guard_end &&
                                  field->offset + ayna_field_size(field) > around->guard_begin));
    return ayna_plan_require(at->place.type, error);
}

static ayna_result follow(const char *path, bool stops_short, ayna_location *at,
                          ayna_error *error) {
    for (const char *rest = path; *rest || stops_short;) {
        AYNA_TRY(ayna_path_next(&rest, rest == path, &at->last, error));
        if (stops_short && !*rest)
            return ayna_settle(&at->place, error);
        AYNA_TRY(take(at, at->last, error));
    }
    return AYNA_OK;
}

ayna_result ayna_locate(ayna_place root, const char *path, ayna_location *found,
                        ayna_error *error) {
    *found = (ayna_location){.place = root};
    return follow(path, false, found, error);
}

ayna_result ayna_locate_holder(ayna_place root, const char *path, ayna_location *found,
                               ayna_error *error) {
    *found = (ayna_location){.place = root};
    return follow(path, true, found, error);
}
