/* The engine types as reflection sees them, with no knowledge of their arguments. */
#include "engine/reference.h"

#define NAME_OF(kind, text) text,
static const char *const kind_names[] = {AYNA_ENGINE_KINDS(NAME_OF)};

ayna_engine_kind ayna_type_engine_kind(const ayna_type *type) {
    for (size_t i = 0; i < AYNA_COUNT_OF(kind_names); i++) {
        ayna_engine_kind kind = (ayna_engine_kind)(i + 1);
        size_t length = strlen(kind_names[i]);
        if (strncmp(type->name, kind_names[i], length) != 0)
            continue;
        /* A pointer to one or an array of them starts with the same name. */
        if (kind <= AYNA_ENGINE_TEXT
                ? type->name[length] == '\0'
                : type->name[length] == '<' && type->kind == AYNA_KIND_STRUCT && type->element)
            return kind;
    }
    return AYNA_ENGINE_NONE;
}

ayna_result ayna_check_conforms(const ayna_type *type, const ayna_type *base, ayna_error *error) {
    bool is_interface = base->flags & AYNA_TYPE_INTERFACE;
    if (ayna_type_is_a(type, base) || (is_interface && ayna_type_implements(type, base)))
        return AYNA_OK;
    return ayna_fail(error, AYNA_WRONG_TYPE, "'%s' does not %s '%s'", type->name,
                     is_interface ? "implement" : "derive from", base->name);
}

ayna_result ayna_view_as(ayna_ref object, const ayna_type *type, ayna_ref *out, ayna_error *error) {
    ayna_place place;
    (void)ayna_ref_dynamic(object, &object, NULL);
    AYNA_TRY(ayna_ref_open(object, &place, error));
    AYNA_TRY(ayna_check_conforms(place.type, type, error));
    if (ayna_ref_is_const(object))
        return ayna_fail(error, AYNA_READ_ONLY, "a reference cannot lead to a const '%s'",
                         place.type->name);
    if (ayna_type_is_a(place.type, type))
        return ayna_ref_cast(object, type, out, error);
    *out = object;
    return AYNA_OK;
}

static ayna_result aim_lazy(ayna_place lazy, ayna_handle target, ayna_error *error) {
    ayna_guid guid = ayna_handle_guid(target);
    AYNA_TRY(ayna_weak_aim(&(ayna_weak){0}, lazy.type->element, target, error));
    if (target.slot && ayna_guid_is_null(guid))
        return ayna_fail(error, AYNA_BAD_ARGUMENT,
                         "the object has no GUID; give it one with ayna_handle_set_guid");
    return ayna_lazy_set(lazy.data, lazy.type->element, guid, error);
}

ayna_result ayna_reference_set(ayna_ref reference, ayna_handle target, ayna_error *error) {
    ayna_place place;
    AYNA_TRY(ayna_ref_open(reference, &place, error));
    AYNA_TRY(ayna_ref_check_write(reference, error));
    switch (ayna_type_engine_kind(place.type)) {
    case AYNA_ENGINE_WEAK:
    case AYNA_ENGINE_INTERFACE:
        return ayna_weak_aim(place.data, place.type->element, target, error);
    case AYNA_ENGINE_LAZY: return aim_lazy(place, target, error);
    default: return ayna_fail_kind(place.type, "a weak, interface or lazy reference", error);
    }
}

ayna_result ayna_reference_object(ayna_ref reference, ayna_ref *out, ayna_error *error) {
    ayna_place place;
    AYNA_TRY(ayna_ref_open(reference, &place, error));
    switch (ayna_type_engine_kind(place.type)) {
    case AYNA_ENGINE_WEAK:
    case AYNA_ENGINE_INTERFACE: return ayna_weak_resolve(place.data, out, error);
    case AYNA_ENGINE_LAZY: return ayna_lazy_resolve(place.data, out, error);
    case AYNA_ENGINE_SOFT: return ayna_soft_resolve(place.data, out, error);
    default: return ayna_fail_kind(place.type, "a reference to an object", error);
    }
}

ayna_result ayna_reference_type(ayna_ref reference, const ayna_type **out, ayna_error *error) {
    ayna_place place;
    AYNA_TRY(ayna_ref_open(reference, &place, error));
    ayna_engine_kind kind = ayna_type_engine_kind(place.type);
    if (kind == AYNA_ENGINE_SOFT_TYPE)
        return ayna_soft_type_resolve(place.data, out, error);
    if (kind != AYNA_ENGINE_SUBTYPE)
        return ayna_fail_kind(place.type, "a reference to a type", error);
    const ayna_type *type = ((const ayna_subtype *)place.data)->type;
    if (!type)
        return ayna_fail_null(error);
    if (!ayna_is_loaded(type))
        return ayna_fail(error, AYNA_STALE, "'%s' is no longer loaded", type->name);
    *out = type;
    return AYNA_OK;
}
