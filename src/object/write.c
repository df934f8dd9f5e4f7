#include "object/write.h"

#include <ayna/value.h>

#include "object/choice.h"
#include "object/life.h"
#include "object/list.h"
#include "object/path.h"
#include "object/relink.h"
#include "object/strings.h"

/* What is live behind a step: a union's arm, a field with `live_if`, or NULL. */
static const ayna_field *live_part(const ayna_step *step, const char *object) {
    const char *at = object + step->offset;
    if (!ayna_step_is_live(step, at))
        return NULL;
    bool is_union = step->code == AYNA_STEP_CHOICE && step->type->kind == AYNA_KIND_UNION;
    return is_union ? ayna_choice_get(ayna_step_place(step, at)).field : step->field;
}

/* A holder, and a copy of its bytes with one tag or condition changed. */
typedef struct switcher {
    const ayna_plan *plan;
    char *object, *draft;
} switcher;

static bool is_switched(const switcher *s, const ayna_step *step) {
    return !step->anchor && live_part(step, s->object) != live_part(step, s->draft);
}

static ayna_place part_of(const ayna_step *step, char *object) {
    return (ayna_place){step->field->type, step->field, object + step->offset};
}

static ayna_result start_part(const ayna_step *step, char *draft, ayna_error *error) {
    ayna_place part = ayna_step_place(step, draft + step->offset);
    if (step->code == AYNA_STEP_CHOICE && step->type->kind == AYNA_KIND_UNION)
        return ayna_union_start(part, ayna_choice_index(part), error);
    memset(part.data, 0, step->size);
    return live_part(step, draft) ? ayna_start_arm(part_of(step, draft), error) : AYNA_OK;
}

/* Starts the new parts in the draft, and only then ends the old ones and moves the new in. */
static ayna_result switch_parts(const switcher *s, ayna_relinker *relinker, ayna_error *error) {
    const ayna_step *first = s->plan->steps;
    const ayna_step *end = first;
    ayna_result result = AYNA_OK;
    for (; end < first + s->plan->step_count && result == AYNA_OK; end++) {
        if (!is_switched(s, end))
            continue;
        result = start_part(end, s->draft, error);
        if (result == AYNA_OK)
            result = ayna_relink_empty(relinker, ayna_step_place(end, s->object + end->offset));
    }
    char *ended = result == AYNA_OK ? s->object : s->draft;
    for (const ayna_step *step = first; step < end; step++)
        if (is_switched(s, step))
            ayna_strip(step->field ? part_of(step, ended) : ayna_step_place(step, ended));
    for (const ayna_step *step = first; step < end && result == AYNA_OK; step++)
        if (is_switched(s, step) && step->code != AYNA_STEP_BITS)
            memcpy(s->object + step->offset, s->draft + step->offset, step->size);
    return result;
}

static ayna_result write_switch(ayna_ref root, ayna_place tag, ayna_number number,
                                ayna_error *error) {
    const ayna_field *field = tag.field;
    while (ayna_field_anchor(field))
        field = field->origin;
    const ayna_type *holder = field->holder;
    AYNA_TRY(ayna_plan_require(holder, error));
    switcher s = {holder->plan, (char *)tag.data - field->offset,
                  ayna_alloc(holder->size, holder->align)};
    if (!s.draft)
        return ayna_fail_memory(error);
    memcpy(s.draft, s.object, holder->size);
    ayna_scalar_store(ayna_member_place(field, s.draft), number);
    ayna_relinker relinker;
    ayna_result result = ayna_relink_start(&relinker, root, error);
    if (result == AYNA_OK)
        result = switch_parts(&s, &relinker, error);
    if (result == AYNA_OK)
        ayna_scalar_store(tag, number);
    ayna_free(s.draft);
    return ayna_relink_finish(&relinker, result);
}

/* A number or a string for a type that files hold as one. */
static ayna_result write_saved(ayna_place place, ayna_input input, ayna_error *error) {
    ayna_temporary saved;
    AYNA_TRY(ayna_plan_require(place.type->saved_as, error));
    AYNA_TRY(ayna_temporary_init(&saved, place.type->saved_as, error));
    ayna_ref proxy = ayna_place_ref(saved.place, AYNA_VIEW_EXACT);
    ayna_result result = ayna_write_checked(proxy, proxy, input, error);
    if (result == AYNA_OK)
        result = ayna_hooks_of(place.type)
                     ->load(place.data, proxy.data, &(ayna_hook_context){place.type, NULL, error});
    ayna_temporary_fini(&saved);
    return result;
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
    if (place.type->saved_as && !place.type->scalar)
        return write_saved(place, input, error);
    ayna_number number = input.number;
    if (number.kind == AYNA_KIND_STRING && place.type->kind != AYNA_KIND_ENUM)
        return write_text(place, input.text, error);
    if (number.kind == AYNA_KIND_STRING)
        AYNA_TRY(ayna_enum_parse(place.type, input.text.text ? input.text.text : "",
                                 input.text.length, &number, error));
    AYNA_TRY(ayna_scalar_convert(place, &number, error));
    AYNA_TRY(ayna_scalar_check_range(place, number, error));
    if (place.field && (place.field->roles & (AYNA_ROLE_UNION_TAG | AYNA_ROLE_CONDITION)))
        return write_switch(root, place, number, error);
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

ayna_result ayna_write_at(ayna_ref root, const char *path, const void *request, ayna_error *error) {
    ayna_input input = *(const ayna_input *)request;
    ayna_ref target;
    AYNA_TRY(ayna_ref_at(root, path, &target, error));
    if (ayna_ref_is_const(target) && write_packed(root, path, input))
        return AYNA_OK;
    return ayna_at_path(ayna_write_checked(root, target, input, error), path, error);
}
