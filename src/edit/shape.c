#include "edit/shape.h"

#include <ayna/value.h>

#include "core/number.h"
#include "object/choice.h"
#include "object/compare.h"
#include "object/list.h"
#include "object/pointer.h"
#include "object/swap.h"

static bool is_untagged(const ayna_type *type, const ayna_field *field) {
    return type->kind == AYNA_KIND_UNION && !ayna_union_tag(type, field).field;
}

bool ayna_is_leaf(ayna_place value) {
    const ayna_type *type = value.type;
    return type->kind <= AYNA_KIND_STRING || type->kind == AYNA_KIND_OPAQUE || type->saved_as ||
           ayna_hooks_of(type)->resolve || is_untagged(type, value.field) ||
           (type->kind == AYNA_KIND_LIST && ayna_list_is_packed(type));
}

bool ayna_is_wrapper(ayna_place value) {
    unsigned kind = value.type->kind;
    if (kind == AYNA_KIND_VALUE)
        return ((const ayna_value *)value.data)->kind != AYNA_VALUE_MAP;
    return kind >= AYNA_KIND_OPTIONAL && kind <= AYNA_KIND_POINTER;
}

ayna_result ayna_unwrap(ayna_place wrapper, ayna_place *content, ayna_error *error) {
    if (wrapper.type->kind == AYNA_KIND_VALUE)
        wrapper = ayna_member_place(&wrapper.type->own[1], wrapper.data);
    if (wrapper.type->kind == AYNA_KIND_POINTER)
        AYNA_TRY(ayna_pointer_target(wrapper, content, error));
    else
        *content = ayna_choice_get(wrapper);
    return content->data ? ayna_plan_require(content->type, error) : AYNA_OK;
}

bool ayna_is_link(const ayna_type *type) {
    return type->kind == AYNA_KIND_POINTER && !ayna_pointer_holds(type);
}

/* The outermost anonymous union that an arm is in, or else the outermost without a tag. `data` is
 * NULL if there is none. */
static ayna_place union_around(const ayna_field *arm, void *record, bool wants_untagged) {
    for (const ayna_field *copy = arm; arm->is_arm && copy->origin; copy = copy->origin) {
        const ayna_field *group = copy->group;
        if (group && group->type->kind == AYNA_KIND_UNION &&
            (!wants_untagged || is_untagged(group->type, group)))
            return ayna_place_of(group->type,
                                 (char *)ayna_field_address(arm, record) - copy->origin->offset);
    }
    return (ayna_place){0};
}

static bool follows_list(const ayna_field *field) {
    return field->roles & (AYNA_ROLE_OWN_COUNT | AYNA_ROLE_CAPACITY);
}

bool ayna_member_is_live(const ayna_field *field, ayna_place record) {
    void *data = ayna_field_address(field, record.data);
    return (!field->is_arm || ayna_field_check_live(field, data, record.field, NULL) == AYNA_OK) &&
           ayna_field_is_live(field, data);
}

bool ayna_member_shows(const ayna_field *field, ayna_place record) {
    if (!field->is_arm && !field->controls)
        return !follows_list(field);
    return !follows_list(field) && ayna_member_is_live(field, record) &&
           !union_around(field, record.data, true).data;
}

/* Saved as base64 only through its field. */
static bool is_binary_text(const ayna_field *field) {
    return (field->flags & AYNA_FIELD_BYTES) && field->type->kind == AYNA_KIND_STRING;
}

static bool counts_for(const ayna_field *count, const ayna_field *list, ayna_sibling sibling) {
    return sibling.field && (ptrdiff_t)list->offset + sibling.distance == (ptrdiff_t)count->offset;
}

static bool is_dependent(const ayna_field *field) {
    const ayna_controls *controls = ayna_controls_of(field);
    return field->is_arm || controls->live_if || controls->tag.field || field->type->outer ||
           (controls->count && !controls->own_count.field);
}

bool ayna_member_is_tied(const ayna_field *field) {
    if (field->is_arm || !follows_list(field))
        return field->roles || field->guard_end || is_dependent(field) || is_binary_text(field);
    const ayna_type *record = field->holder;
    for (const ayna_field *list = record->fields; list < record->fields + record->field_count;
         list++)
        if (list->controls && (list->guard_end || is_dependent(list)) &&
            (counts_for(field, list, list->controls->own_count) ||
             counts_for(field, list, list->controls->capacity)))
            return true;
    return false;
}

static ayna_result same_nullness(ayna_place a, ayna_place b, bool *is_same, ayna_error *error) {
    ayna_span in_a;
    ayna_span in_b;
    AYNA_TRY(ayna_list_span(a, &in_a, error));
    AYNA_TRY(ayna_list_span(b, &in_b, error));
    *is_same = in_a.is_null == in_b.is_null && in_a.count == in_b.count;
    return AYNA_OK;
}

static ayna_result same_member_shape(const ayna_field *field, ayna_place a, ayna_place b,
                                     bool *is_same, ayna_error *error) {
    bool is_in_a = ayna_member_is_live(field, a);
    *is_same = is_in_a == ayna_member_is_live(field, b);
    if (!*is_same || !is_in_a)
        return AYNA_OK;
    ayna_place untagged = union_around(field, a.data, true);
    if (untagged.data)
        return ayna_places_equal(untagged, union_around(field, b.data, true), is_same, error);
    ayna_place in_a = ayna_member_place(field, a.data);
    ayna_place in_b = ayna_member_place(field, b.data);
    if (follows_list(field))
        return AYNA_OK;
    /* In a union, a guard only covers the tag, which is a member too. */
    if (field->roles || (field->guard_end && a.type->kind != AYNA_KIND_UNION) ||
        is_binary_text(field))
        return ayna_places_equal(in_a, in_b, is_same, error);
    if (!ayna_needs_siblings(in_a))
        return AYNA_OK;
    if (field->type->kind != AYNA_KIND_LIST)
        return ayna_same_shape(in_a, in_b, is_same, error);
    return field->controls->own_count.field ? AYNA_OK : same_nullness(in_a, in_b, is_same, error);
}

ayna_result ayna_same_shape(ayna_place a, ayna_place b, bool *is_same, ayna_error *error) {
    const ayna_type *type = a.type;
    *is_same = type->kind != AYNA_KIND_UNION || ayna_choice_index(a) == ayna_choice_index(b);
    for (uint32_t i = 0; i < type->field_count && *is_same; i++)
        if (ayna_member_is_tied(&type->fields[i]))
            AYNA_TRY(same_member_shape(&type->fields[i], a, b, is_same, error));
    return AYNA_OK;
}

static void swap_member(const ayna_field *field, void *a, void *b) {
    if (!field->desc->packing) {
        ayna_swap_objects(field->type, a, b, 1);
        return;
    }
    uint64_t held = ayna_field_load(field, a);
    ayna_field_store(field, a, ayna_field_load(field, b));
    ayna_field_store(field, b, held);
}

void ayna_swap_tied(const ayna_type *type, void *a, void *b) {
    const void *last_group = NULL;
    for (const ayna_field *field = type->fields; field < type->fields + type->field_count;
         field++) {
        if (!ayna_member_is_tied(field))
            continue;
        /* Arms overlap, so their union goes once, as a whole. */
        ayna_place group = union_around(field, a, false);
        if (!group.data)
            swap_member(field, ayna_field_address(field, a), ayna_field_address(field, b));
        else if (group.data != last_group)
            ayna_swap_objects(group.type, group.data, union_around(field, b, false).data, 1);
        last_group = group.data;
    }
}
