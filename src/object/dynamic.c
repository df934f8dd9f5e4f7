#include "object/dynamic.h"

#include <inttypes.h>

#include "core/number.h"
#include "core/registry.h"
#include "object/choice.h"

#define RELAXED(atomic) atomic_load_explicit(&(atomic), memory_order_relaxed)

/* `base` itself, then its subtypes. */
static const ayna_type *next_candidate(const ayna_type *base, const ayna_type *previous) {
    return previous ? ayna_type_next_subtype(base, previous == base ? NULL : previous) : base;
}

static _Atomic(const ayna_type *) *recent_slot(const ayna_type *base, uint64_t key) {
    return &base->registry->recent_subtypes[ayna_hash_word(base->id, key) % AYNA_RECENT_SUBTYPES];
}

static bool has_tag(const ayna_type *type, const ayna_type *base, uint64_t tag) {
    return type && ayna_when_matches(type->desc->attributes, tag) && ayna_type_is_a(type, base);
}

static ayna_result find_by_tag(ayna_place object, const ayna_type **found, ayna_error *error) {
    const ayna_type *base = object.type;
    uint64_t tag = ayna_sibling_load(base->tag, object.data);
    _Atomic(const ayna_type *) *recent = recent_slot(base, tag);
    *found = atomic_load_explicit(recent, memory_order_acquire);
    if (has_tag(*found, base, tag))
        return AYNA_OK;
    for (*found = base; *found && !has_tag(*found, base, tag);)
        *found = next_candidate(base, *found);
    if (!*found)
        return ayna_fail(error, AYNA_BAD_DATA,
                         "'%s' is %" PRId64 ", and neither '%s' nor a subtype has that in `when`",
                         base->tag.field->name, (int64_t)tag, base->name);
    atomic_store_explicit(recent, *found, memory_order_release);
    return AYNA_OK;
}

/* How the `index`th module that describes a type makes its objects; NULL past the last. */
static const ayna_class_ops *class_in_module(const ayna_type *type, size_t index) {
    const ayna_class_ops *ops = NULL;
    ayna_lock_acquire(&type->registry->lock);
    for (const ayna_module_slot *slot = type->registry->modules; slot && !ops; slot = slot->next)
        for (uint32_t i = 0; slot->module && i < slot->module->type_count; i++)
            if (slot->types[i] == type && index-- == 0)
                ops = slot->module->types[i].class_ops;
    ayna_lock_release(&type->registry->lock);
    return ops;
}

static void remember_vtable(const ayna_type *type, const void *vtable) {
    atomic_store_explicit(&((ayna_type *)type)->vtable, vtable, memory_order_relaxed);
}

/* Without RTTI a vtable is learnt from an object. Each library may have its own copy of it. */
static bool sample_has_vtable(const ayna_type *type, const void *vtable) {
    void *sample = ayna_alloc(type->size, type->align);
    const ayna_class_ops *ops;
    bool is_found = false;
    for (size_t i = 0; sample && !is_found && (ops = class_in_module(type, i)) != NULL; i++) {
        memset(sample, 0, type->size);
        if (!ops->construct || !ops->construct(sample))
            continue;
        remember_vtable(type, ayna_load_pointer(sample));
        is_found = ayna_load_pointer(sample) == vtable;
        if (ops->destruct)
            ops->destruct(sample);
    }
    ayna_free(sample);
    return is_found;
}

static AYNA_COLD const ayna_type *search_by_vtable(ayna_place object, const void *vtable) {
    const ayna_class_ops *ops = ayna_class_of(object.type);
    const char *name = ops->rtti_name ? ops->rtti_name(object.data) : NULL;
    const ayna_type *type = NULL;
    while ((type = next_candidate(object.type, type)) != NULL) {
        const char *(*rtti_name)(const void *) = ayna_class_of(type)->rtti_name;
        if (RELAXED(type->vtable) == vtable ||
            (name && rtti_name && strcmp(rtti_name(NULL), name) == 0))
            return type;
    }
    while ((type = next_candidate(object.type, type)) != NULL)
        if (!(name && ayna_class_of(type)->rtti_name) && sample_has_vtable(type, vtable))
            return type;
    return NULL;
}

static ayna_result find_by_vtable(ayna_place object, const void *whole, const ayna_type **found,
                                  ayna_error *error) {
    const void *vtable = ayna_load_pointer(whole);
    _Atomic(const ayna_type *) *recent = recent_slot(object.type, (uintptr_t)vtable);
    *found = atomic_load_explicit(recent, memory_order_acquire);
    if (*found && RELAXED((*found)->vtable) == vtable)
        return AYNA_OK;
    *found = search_by_vtable(object, vtable);
    if (*found) {
        remember_vtable(*found, vtable);
        atomic_store_explicit(recent, *found, memory_order_release);
        return AYNA_OK;
    }
    const ayna_class_ops *ops = ayna_class_of(object.type);
    return ayna_fail(error, AYNA_NOT_FOUND,
                     "the object is of a subtype of '%s' that is not reflected (%s); mark it",
                     object.type->name,
                     ops->rtti_name ? ops->rtti_name(object.data)
                                    : "or, without RTTI, has no default constructor");
}

ayna_result ayna_dynamic(ayna_place *object, const char *name, ayna_error *error) {
    const ayna_class_ops *ops = ayna_class_of(object->type);
    char *whole = ops->complete ? ops->complete(object->data) : NULL;
    const ayna_type *found = object->type;
    if (name && *name && !ops->rtti_name)
        AYNA_TRY(ayna_require_subtype(object->type, name, strlen(name), &found, error));
    else if (whole)
        AYNA_TRY(find_by_vtable(*object, whole, &found, error));
    else if (ayna_has_subtypes(object->type) && object->type->tag.field)
        AYNA_TRY(find_by_tag(*object, &found, error));
    if (found == object->type)
        return AYNA_OK;
    if (!whole) {
        const ayna_base *base = ayna_find_base(found, object->type);
        if (!base || base->anchor)
            return ayna_fail(error, AYNA_UNSUPPORTED,
                             "'%s' needs a virtual function to be found from its base '%s'",
                             found->name, object->type->name);
        whole = (char *)object->data - base->offset;
    }
    *object = ayna_place_of(found, whole);
    return AYNA_OK;
}

ayna_result ayna_upcast(ayna_place object, const ayna_type *base, void **part, ayna_error *error) {
    const ayna_base *found = object.type == base ? NULL : ayna_find_base(object.type, base);
    if (!found && object.type != base)
        return ayna_fail(error, AYNA_WRONG_TYPE,
                         ayna_type_is_a(object.type, base) ? "'%s' has more than one base '%s'"
                                                           : "'%s' is not a '%s'",
                         object.type->name, base->name);
    *part = found ? ayna_base_address(found, object.data) : object.data;
    return AYNA_OK;
}
