/* Making references, and stepping from one to what it holds. */
#include <ayna/reference.h>
#include <ayna/value.h>

#include "core/registry.h"
#include "object/choice.h"
#include "object/dynamic.h"
#include "object/list.h"
#include "object/map.h"
#include "object/plan.h"
#include "object/pointer.h"

ayna_ref ayna_ref_of(const ayna_type *type, void *data) {
    return type ? ayna_place_ref(ayna_place_of(type, data), 0) : (ayna_ref){0};
}

ayna_ref ayna_ref_of_const(const ayna_type *type, const void *data) {
    return ayna_ref_as_const(ayna_ref_of(type, (void *)data));
}

ayna_ref ayna_ref_as_const(ayna_ref ref) {
    ref.view |= ref.data ? AYNA_VIEW_CONST : 0;
    return ref;
}

const ayna_type *ayna_ref_type(ayna_ref ref) {
    return ayna_ref_place(ref).type;
}
const ayna_field *ayna_ref_field(ayna_ref ref) {
    return ayna_ref_place(ref).field;
}
bool ayna_ref_is_const(ayna_ref ref) {
    return ref.view & AYNA_VIEW_CONST;
}

ayna_result ayna_fail_kind(const ayna_type *type, const char *wanted, ayna_error *error) {
    return ayna_fail(error, AYNA_WRONG_TYPE, "'%s' is not %s", type->name, wanted);
}

ayna_result ayna_fail_borrowed(const ayna_type *type, ayna_error *error) {
    return ayna_fail(error, AYNA_READ_ONLY,
                     "this '%s' is borrowed, so it cannot be replaced or resized; mark it `owned`",
                     type->name);
}

ayna_result ayna_ref_open(ayna_ref ref, ayna_place *place, ayna_error *error) {
    *place = ayna_ref_place(ref);
    if (!place->type || !place->data)
        return ayna_fail(error, AYNA_BAD_ARGUMENT, "the reference is null");
    if (place->type->kind == AYNA_KIND_NONE || (place->field && !place->field->holder))
        return ayna_fail(error, AYNA_STALE, "the reference is to a type that is no longer loaded");
    return AYNA_OK;
}

ayna_result ayna_ref_open_whole(ayna_ref ref, ayna_place *place, ayna_error *error) {
    AYNA_TRY(ayna_ref_open(ref, place, error));
    if (!(ref.view & AYNA_VIEW_EXACT))
        AYNA_TRY(ayna_dynamic(place, NULL, error));
    return ayna_plan_require(place->type, error);
}

ayna_result ayna_ref_check_write(ayna_ref ref, ayna_error *error) {
    const ayna_field *field = ayna_ref_place(ref).field;
    uint8_t roles = field ? field->roles : 0;
    if (field && (field->flags & AYNA_FIELD_READONLY))
        return ayna_fail(error, AYNA_READ_ONLY, "'%s' is read-only", field->name);
    if (roles & (AYNA_ROLE_COUNT | AYNA_ROLE_CAPACITY))
        return ayna_fail(error, AYNA_READ_ONLY,
                         "'%s' is the count or capacity of a list; resize the list instead",
                         field->name);
    if (roles & AYNA_ROLE_TYPE_TAG)
        return ayna_fail(error, AYNA_READ_ONLY,
                         "'%s' is the tag that gives the object its type; replace the object",
                         field->name);
    if (ref.view & AYNA_VIEW_CONST)
        return ayna_fail(error, AYNA_READ_ONLY,
                         "cannot write through a const reference, or to a count or tag through "
                         "another member");
    return AYNA_OK;
}

ayna_result ayna_ref_dynamic(ayna_ref ref, ayna_ref *out, ayna_error *error) {
    ayna_place place;
    if (!ref.data || (ref.view & AYNA_VIEW_EXACT)) {
        *out = ref;
        return AYNA_OK;
    }
    AYNA_TRY(ayna_ref_open(ref, &place, error));
    AYNA_TRY(ayna_dynamic(&place, NULL, error));
    uintptr_t exact = ayna_has_subtypes(place.type) ? AYNA_VIEW_EXACT : 0;
    *out = ayna_place_ref(place, (ref.view & AYNA_VIEW_CONST) | exact);
    return AYNA_OK;
}

ayna_result ayna_ref_cast(ayna_ref ref, const ayna_type *type, ayna_ref *out, ayna_error *error) {
    ayna_place place;
    void *part = NULL;
    if (!type)
        return ayna_fail(error, AYNA_BAD_ARGUMENT, "the type is NULL");
    if (ref.data && !ayna_type_is_a(ayna_ref_type(ref), type))
        AYNA_TRY(ayna_ref_dynamic(ref, &ref, error));
    if (!ref.data || ayna_ref_type(ref) == type) {
        *out = ref;
        return AYNA_OK;
    }
    AYNA_TRY(ayna_ref_open(ref, &place, error));
    AYNA_TRY(ayna_upcast(place, type, &part, error));
    /* The base would forget the guard on a count or tag within it. */
    bool is_const = ayna_ref_is_const(ref) || (place.field && place.field->guard_end);
    *out = ayna_place_ref(ayna_place_of(type, part), is_const ? AYNA_VIEW_CONST : 0);
    return AYNA_OK;
}

/* Whether a member overlaps a count or tag of something around its holder. */
static bool is_guarded(const ayna_field *member, const ayna_field *holder) {
    return holder && member->offset < holder->guard_end &&
           member->offset + ayna_field_size(member) > holder->guard_begin;
}

ayna_result ayna_ref_member(ayna_ref object, const ayna_field *field, ayna_ref *out,
                            ayna_error *error) {
    ayna_place holder;
    if (!field)
        return ayna_fail(error, AYNA_BAD_ARGUMENT, "the field is NULL");
    if (!field->holder)
        return ayna_fail(error, AYNA_STALE, "the field's type '%s' is gone or has changed",
                         field->owner->name);
    AYNA_TRY(ayna_ref_open(object, &holder, error));
    if (holder.type != field->holder) {
        AYNA_TRY(ayna_ref_settle_as(&object, field->holder, error));
        AYNA_TRY(ayna_ref_cast(object, field->holder, &object, error));
        holder = ayna_ref_place(object);
    }
    ayna_place member = ayna_member_place(field, holder.data);
    if (field->is_arm)
        AYNA_TRY(ayna_field_check_live(field, member.data, holder.field, error));
    if (!ayna_field_is_live(field, member.data))
        return ayna_fail(error, AYNA_NOT_FOUND, "'%s' is live only if %s", field->name,
                         field->desc->attributes->live_if);
    bool is_const = ayna_ref_is_const(object) || (field->flags & AYNA_FIELD_READONLY) ||
                    is_guarded(field, holder.field);
    *out = ayna_place_ref(member, is_const ? AYNA_VIEW_CONST : 0);
    return AYNA_OK;
}

/* The view bits for what a container holds. */
static uintptr_t inner_bits(ayna_ref container, ayna_place place) {
    bool is_const = ayna_ref_is_const(container) || (place.type->flags & AYNA_TYPE_CONST_TARGET) ||
                    (place.field && place.field->guard_end);
    return AYNA_VIEW_EXACT | (is_const ? AYNA_VIEW_CONST : 0);
}

/* An object that implements an interface without deriving from it has no part of that type for
 * `resolve` to give, so the reference leads to all of it. */
static ayna_ref implementer_of(ayna_ref reference) {
    ayna_ref object;
    /* A soft reference would load its asset. */
    return ayna_type_engine_kind(ayna_ref_type(reference)) != AYNA_ENGINE_SOFT &&
                   ayna_reference_object(reference, &object, NULL) == AYNA_OK
               ? object
               : (ayna_ref){0};
}

/* With `is_lenient`, a target whose dynamic type is unknown is given as the element type. */
static ayna_result target_of(ayna_ref ref, bool is_lenient, ayna_ref *out, ayna_error *error) {
    ayna_place place;
    ayna_place target;
    AYNA_TRY(ayna_ref_open(ref, &place, error));
    uintptr_t bits = inner_bits(ref, place);
    if (place.type->kind == AYNA_KIND_VALUE)
        place = ayna_member_place(&place.type->own[1], place.data);
    if (ayna_hooks_of(place.type)->resolve) {
        /* The object belongs to the engine, not to whatever holds its id. */
        target = ayna_place_of(place.type->element, ayna_hooks_of(place.type)->resolve(place.data));
        bits = place.type->flags & AYNA_TYPE_CONST_TARGET ? AYNA_VIEW_CONST : 0;
        if (!target.data && (target.type->flags & AYNA_TYPE_INTERFACE)) {
            *out = implementer_of(ref);
            return AYNA_OK;
        }
    } else if (place.type->kind == AYNA_KIND_POINTER) {
        ayna_result result = ayna_pointer_target(place, &target, is_lenient ? NULL : error);
        if (result != AYNA_OK && !is_lenient)
            return result;
        if (result != AYNA_OK)
            bits &= ~(uintptr_t)AYNA_VIEW_EXACT;
    } else if (place.type->kind == AYNA_KIND_OPTIONAL || place.type->kind == AYNA_KIND_VARIANT ||
               (place.type->kind == AYNA_KIND_UNION &&
                ayna_union_tag(place.type, place.field).field)) {
        target = ayna_choice_get(place);
    } else {
        return ayna_fail_kind(place.type, "a pointer, handle, optional, variant or tagged union",
                              error);
    }
    if (target.field && (target.field->flags & AYNA_FIELD_READONLY))
        bits |= AYNA_VIEW_CONST;
    *out = ayna_place_ref(target, bits);
    return AYNA_OK;
}

ayna_result ayna_ref_target(ayna_ref ref, ayna_ref *out, ayna_error *error) {
    return target_of(ref, false, out, error);
}

ayna_result ayna_ref_inner(ayna_ref ref, ayna_ref *out, ayna_error *error) {
    return target_of(ref, true, out, error);
}

ayna_result ayna_fail_empty(const ayna_type *type, ayna_error *error) {
    if (ayna_hooks_of(type)->resolve)
        return ayna_fail(error, AYNA_STALE, "this '%s' is null, or its object is gone", type->name);
    return ayna_fail(error, AYNA_NOT_FOUND, "this '%s' holds nothing", type->name);
}

ayna_result ayna_ref_settle_as(ayna_ref *ref, const ayna_type *type, ayna_error *error) {
    for (ayna_place place;;) {
        AYNA_TRY(ayna_ref_open(*ref, &place, error));
        if (ayna_type_is_a(place.type, type) || !ayna_holds_one(place.type))
            return AYNA_OK;
        AYNA_TRY(target_of(*ref, true, ref, error));
        if (!ref->data)
            return ayna_fail_empty(place.type, error);
    }
}

ayna_result ayna_ref_settle(ayna_ref *ref, ayna_error *error) {
    for (;;) {
        ayna_place place;
        AYNA_TRY(ayna_ref_open(*ref, &place, error));
        if (place.type->kind < AYNA_KIND_OPTIONAL || place.type->kind > AYNA_KIND_VALUE)
            return AYNA_OK;
        if (place.type->kind == AYNA_KIND_VALUE &&
            ((ayna_value *)place.data)->kind == AYNA_VALUE_MAP)
            return AYNA_OK;
        AYNA_TRY(target_of(*ref, true, ref, error));
        if (!ref->data)
            return ayna_fail_empty(place.type, error);
    }
}

static bool is_sequence(const ayna_type *type) {
    return type->kind == AYNA_KIND_ARRAY || type->kind == AYNA_KIND_LIST;
}

static bool is_keyed(const ayna_type *type) {
    return type->kind == AYNA_KIND_SET || type->kind == AYNA_KIND_MAP;
}

ayna_result ayna_ref_count(ayna_ref container, size_t *count, ayna_error *error) {
    ayna_span span;
    AYNA_TRY(ayna_ref_settle(&container, error));
    ayna_place place = ayna_ref_place(container);
    if (place.type->kind == AYNA_KIND_VALUE)
        span.count = ((ayna_value *)place.data)->as.map.count;
    else if (is_keyed(place.type))
        span.count = ayna_map_size(place);
    else if (place.type->flags & AYNA_TYPE_TUPLE)
        span.count = place.type->field_count;
    else if (is_sequence(place.type))
        AYNA_TRY(ayna_list_span(place, &span, error));
    else
        return ayna_fail_kind(place.type, "an array, list, set or map", error);
    *count = span.count;
    return AYNA_OK;
}

ayna_result ayna_ref_element(ayna_ref list, size_t index, ayna_ref *out, ayna_error *error) {
    ayna_span span;
    AYNA_TRY(ayna_ref_settle(&list, error));
    ayna_place place = ayna_ref_place(list);
    bool is_tuple = place.type->flags & AYNA_TYPE_TUPLE;
    if (is_tuple && index < place.type->field_count)
        return ayna_ref_member(list, &place.type->fields[index], out, error);
    if (is_tuple)
        span = (ayna_span){.count = place.type->field_count};
    else if (is_sequence(place.type))
        AYNA_TRY(ayna_list_span(place, &span, error));
    else
        return ayna_fail_kind(place.type, "an array or a list", error);
    if (index >= span.count)
        return ayna_fail(error, AYNA_OUT_OF_RANGE, "there is no element %zu in a list of %zu",
                         index, span.count);
    uintptr_t bits =
        inner_bits(list, place) | (ayna_list_is_packed(place.type) ? AYNA_VIEW_CONST : 0);
    *out =
        ayna_place_ref(ayna_place_of(place.type->element, ayna_list_at(place, span, index)), bits);
    return AYNA_OK;
}

typedef struct entry_visitor {
    const ayna_type *map;
    uintptr_t bits;
    ayna_visit_fn visit;
    void *user;
} entry_visitor;

static bool visit_entry(void *user, const void *key, void *value) {
    const entry_visitor *v = user;
    return v->visit(v->user,
                    ayna_place_ref(ayna_place_of(v->map->key, key), v->bits | AYNA_VIEW_CONST),
                    ayna_place_ref(ayna_place_of(v->map->element, value), v->bits));
}

static ayna_result each_of_value(ayna_place map, uintptr_t bits, ayna_visit_fn visit, void *user) {
    const ayna_type *string = map.type->registry->builtins[AYNA_TYPE_STRING];
    const ayna_value_map *entries = &((ayna_value *)map.data)->as.map;
    for (size_t i = 0; i < entries->count; i++)
        if (!visit(user, ayna_ref_of_const(string, &entries->data[i].key),
                   ayna_place_ref(ayna_place_of(map.type, &entries->data[i].value), bits)))
            break;
    return AYNA_OK;
}

ayna_result ayna_ref_each(ayna_ref map, ayna_visit_fn visit, void *user, ayna_error *error) {
    AYNA_TRY(ayna_ref_settle(&map, error));
    ayna_place place = ayna_ref_place(map);
    if (place.type->kind == AYNA_KIND_VALUE)
        return each_of_value(place, inner_bits(map, place), visit, user);
    if (!is_keyed(place.type))
        return ayna_fail_kind(place.type, "a map or a set", error);
    uintptr_t bits =
        inner_bits(map, place) | (place.type->kind == AYNA_KIND_SET ? AYNA_VIEW_CONST : 0);
    ayna_map_each(place, visit_entry, &(entry_visitor){place.type, bits, visit, user});
    return AYNA_OK;
}
