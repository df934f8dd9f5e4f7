#include "object/write.h"

#include <ayna/value.h>

#include "object/choice.h"
#include "object/life.h"
#include "object/list.h"
#include "object/path.h"
#include "object/relink.h"
#include "object/strings.h"

/* The unions that one tag selects in, and the object that has them all. */
typedef struct tagged_unions {
    ayna_place holder;
    const char *tag;
    uint64_t value;
} tagged_unions;

/* Whether a step is a union that this tag selects in. Gives its place within `object`. */
static bool is_selected(const tagged_unions *all, const ayna_step *step, const char *object,
                        ayna_place *choice) {
    if (step->code != AYNA_STEP_CHOICE || step->type->kind != AYNA_KIND_UNION || step->anchor)
        return false;
    ayna_sibling tag = ayna_union_tag(step->type, step->field);
    *choice = ayna_step_place(step, object + step->offset);
    return (char *)all->holder.data + step->offset + tag.distance == all->tag;
}

static const ayna_field *arm_in(const ayna_step *step, const char *object) {
    return ayna_choice_get(ayna_step_place(step, object + step->offset)).field;
}

/* Starts the new arms while a copy of the holder's bytes keeps the old ones. */
static ayna_result switch_arms(const tagged_unions *all, char *old, ayna_relinker *relinker,
                               ayna_error *error) {
    const ayna_plan *plan = all->holder.type->plan;
    const ayna_step *end = plan->indirect + plan->indirect_count;
    char *object = all->holder.data;
    ayna_result result = AYNA_OK;
    ayna_place choice;
    const ayna_step *step = plan->indirect;
    for (; step < end && result == AYNA_OK; step++) {
        if (!is_selected(all, step, object, &choice) ||
            arm_in(step, old) == ayna_union_arm(step->type, all->value))
            continue;
        ayna_sibling tag = ayna_union_tag(step->type, step->field);
        ayna_sibling_store(tag, choice.data, ayna_sibling_load(tag, old + step->offset));
        result = ayna_relink_empty(relinker, choice);
        if (result == AYNA_OK)
            result = ayna_union_start(choice, all->value, error);
        if (result != AYNA_OK)
            break;
    }
    /* Ends the old arms or, after a failure, the new ones that were started. */
    for (const ayna_step *done = plan->indirect; done < step; done++) {
        if (!is_selected(all, done, result == AYNA_OK ? old : object, &choice) ||
            arm_in(done, old) == ayna_union_arm(done->type, all->value))
            continue;
        if (result != AYNA_OK)
            ayna_sibling_store(ayna_union_tag(done->type, done->field), choice.data, all->value);
        ayna_strip(choice);
    }
    if (result != AYNA_OK)
        memcpy(object, old, all->holder.type->size);
    return result;
}

static ayna_result write_tag(ayna_ref root, ayna_place tag, ayna_number number, ayna_error *error) {
    const ayna_field *field = tag.field;
    while (ayna_field_anchor(field))
        field = field->origin;
    tagged_unions all = {ayna_place_of(field->holder, (char *)tag.data - field->offset), tag.data,
                         number.bits};
    AYNA_TRY(ayna_plan_require(field->holder, error));
    char *old = ayna_alloc(field->holder->size, field->holder->align);
    if (!old)
        return ayna_fail_memory(error);
    memcpy(old, all.holder.data, field->holder->size);
    ayna_relinker relinker;
    ayna_result result = ayna_relink_start(&relinker, root, error);
    if (result == AYNA_OK)
        result = switch_arms(&all, old, &relinker, error);
    if (result == AYNA_OK)
        ayna_scalar_store(tag, number);
    ayna_free(old);
    return ayna_relink_finish(&relinker, result);
}

static ayna_result write_value(ayna_place place, ayna_input input, ayna_error *error) {
    ayna_value fresh = {AYNA_VALUE_NULL, {0}};
    uint64_t bits = input.number.bits;
    if (input.number.kind == AYNA_KIND_BOOL)
        fresh = (ayna_value){AYNA_VALUE_BOOL, {.boolean = bits != 0}};
    else if (input.number.kind == AYNA_KIND_DOUBLE)
        fresh = (ayna_value){AYNA_VALUE_FLOAT, {.real = input.number.real}};
    else if (input.number.kind == AYNA_KIND_UINT64 && bits > INT64_MAX)
        fresh = (ayna_value){AYNA_VALUE_UINT, {.large = bits}};
    else if (input.number.kind != AYNA_KIND_STRING)
        fresh = (ayna_value){AYNA_VALUE_INT, {.integer = (int64_t)bits}};
    else if (input.text.text)
        fresh = (ayna_value){AYNA_VALUE_STRING, {.string = {.local = {{0}, 0}}}};
    AYNA_TRY(ayna_plan_require(place.type, error));
    if (fresh.kind == AYNA_VALUE_STRING &&
        !ayna_string_assign(&fresh.as.string, input.text.text, input.text.length))
        return ayna_fail_memory(error);
    ayna_strip(place);
    *(ayna_value *)place.data = fresh;
    return AYNA_OK;
}

/* Writes to what a pointer, optional or variant holds. */
static ayna_result write_inside(ayna_ref root, ayna_ref target, ayna_input input,
                                ayna_error *error) {
    ayna_place place = ayna_ref_place(target);
    ayna_ref inner;
    AYNA_TRY(ayna_ref_target(target, &inner, error));
    if (inner.data)
        return ayna_write_checked(root, inner, input, error);
    if (place.type->kind != AYNA_KIND_OPTIONAL)
        return ayna_ref_settle(&target, error);
    AYNA_TRY(ayna_plan_require(place.type, error));
    ayna_result result = ayna_choice_emplace(place, 1, error);
    if (result == AYNA_OK)
        result = write_inside(root, target, input, error);
    if (result != AYNA_OK)
        ayna_clear(place, NULL);
    return result;
}

static ayna_result write_text(ayna_place place, ayna_text_view text, ayna_error *error) {
    if (place.type->kind != AYNA_KIND_STRING)
        return ayna_fail_kind(place.type, "a string", error);
    if (place.type->storage != AYNA_STORAGE_BORROWED)
        return ayna_text_set(place, text.text, text.length, NULL, error);
    return ayna_text_equal(ayna_text_get(place), text) ? AYNA_OK
                                                       : ayna_fail_borrowed(place.type, error);
}

ayna_result ayna_write_checked(ayna_ref root, ayna_ref target, ayna_input input,
                               ayna_error *error) {
    ayna_place place;
    AYNA_TRY(ayna_ref_open(target, &place, error));
    AYNA_TRY(ayna_ref_check_write(target, error));
    if (place.type->kind == AYNA_KIND_VALUE)
        return write_value(place, input, error);
    if (place.type->kind >= AYNA_KIND_OPTIONAL && place.type->kind <= AYNA_KIND_POINTER)
        return write_inside(root, target, input, error);
    ayna_number number = input.number;
    if (number.kind == AYNA_KIND_STRING && place.type->kind != AYNA_KIND_ENUM)
        return write_text(place, input.text, error);
    if (number.kind == AYNA_KIND_STRING)
        AYNA_TRY(ayna_enum_parse(place.type, input.text.text ? input.text.text : "",
                                 input.text.length, &number, error));
    AYNA_TRY(ayna_scalar_convert(place, &number, error));
    AYNA_TRY(ayna_scalar_check_range(place, number, error));
    if (place.field && (place.field->roles & AYNA_ROLE_UNION_TAG))
        return write_tag(root, place, number, error);
    ayna_scalar_store(place, number);
    return AYNA_OK;
}

/* An element of a packed list has no address, so a reference to it is const. */
static bool write_packed(ayna_ref root, const char *path, ayna_input input) {
    ayna_ref list;
    ayna_path_step last;
    size_t index = 0;
    if (input.number.kind != AYNA_KIND_BOOL ||
        ayna_path_split(root, path, &list, &last, NULL) != AYNA_OK ||
        ayna_ref_settle(&list, NULL) != AYNA_OK || ayna_ref_is_const(list) ||
        ayna_ref_type(list)->kind != AYNA_KIND_LIST || !ayna_list_is_packed(ayna_ref_type(list)) ||
        !ayna_path_index(last, &index))
        return false;
    ayna_list_ops_of(ayna_ref_type(list))->set_bit(list.data, index, input.number.bits != 0);
    return true;
}

ayna_result ayna_write_at(ayna_ref root, const char *path, ayna_input input, ayna_error *error) {
    ayna_ref target;
    AYNA_TRY(ayna_ref_at(root, path, &target, error));
    if (ayna_ref_is_const(target) && write_packed(root, path, input))
        return AYNA_OK;
    return ayna_at_path(ayna_write_checked(root, target, input, error), path, error);
}
