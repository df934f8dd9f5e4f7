/* A place is a reference unpacked: a type, an address and, where it matters, the field.
 *
 * The field is what says that a value is a bit-field, or where its count or tag is. Code that
 * takes a place applies no rule about constness; code that takes an `ayna_ref` does. */
#ifndef AYNA_OBJECT_PLACE_H
#define AYNA_OBJECT_PLACE_H

#include <ayna/ref.h>

#include "core/arena.h"
#include "core/fail.h"
#include "core/records.h"

typedef struct ayna_place {
    const ayna_type *type;
    const ayna_field *field; /* NULL for a whole object or an element. */
    void *data;
} ayna_place;

/* Where new contents go while an object is built. Passing NULL is like an empty one. */
typedef struct ayna_store {
    ayna_arena *arena; /* For borrowed members, which cannot be filled without one. */
    bool holds_owned;  /* Owned members go there too. Not for AYNA_TRAIT_HEAP_ONLY. */
} ayna_store;

static inline ayna_place ayna_place_of(const ayna_type *type, const void *data) {
    return (ayna_place){type, NULL, (void *)data};
}

static inline ayna_place ayna_member_place(const ayna_field *field, const void *holder) {
    return (ayna_place){field->type, field, ayna_field_address(field, (void *)holder)};
}

static inline const ayna_controls *ayna_controls_of(const ayna_field *field) {
    static const ayna_controls none;
    return field && field->controls ? field->controls : &none;
}

static inline const ayna_container_ops *ayna_container_of(const ayna_type *type) {
    static const ayna_container_ops none;
    return type->desc->container ? type->desc->container : &none;
}

static inline const ayna_class_ops *ayna_class_of(const ayna_type *type) {
    static const ayna_class_ops none;
    return type->desc->class_ops ? type->desc->class_ops : &none;
}

static inline const ayna_hooks *ayna_hooks_of(const ayna_type *type) {
    static const ayna_hooks none;
    return type->desc->hooks ? type->desc->hooks : &none;
}

/* Whether the contents of a string, list or pointer live in a root's storage, or anywhere else
 * that is not theirs to free. */
static inline bool ayna_is_borrowed(const ayna_type *holder) {
    const ayna_pointer_ops *ops =
        holder->storage == AYNA_STORAGE_SHARED ? ayna_container_of(holder)->pointer : NULL;
    return holder->storage == AYNA_STORAGE_BORROWED || (ops && ops->borrows_target);
}

/* Pointer members have many types and may be packed, so they are accessed as bytes. */
static inline void *ayna_load_pointer(const void *data) {
    void *pointer;
    memcpy(&pointer, data, sizeof pointer);
    return pointer;
}

static inline void ayna_store_pointer(void *data, const void *pointer) {
    memcpy(data, &pointer, sizeof pointer);
}

static inline bool ayna_is_within(const void *address, const void *start, size_t size) {
    return (uintptr_t)address - (uintptr_t)start < size;
}

static AYNA_INLINE ayna_place ayna_ref_place(ayna_ref ref) {
    const void *record = (const void *)(ref.view & ~(uintptr_t)AYNA_VIEW_BITS);
    if (ref.view & AYNA_VIEW_FIELD)
        return (ayna_place){((const ayna_field *)record)->type, record, ref.data};
    return ayna_place_of(record, ref.data);
}

/* `bits` is any of AYNA_VIEW_CONST and AYNA_VIEW_EXACT. */
static AYNA_INLINE ayna_ref ayna_place_ref(ayna_place place, uintptr_t bits) {
    if (!place.data)
        return (ayna_ref){0};
    if (place.field)
        return (ayna_ref){place.data,
                          (uintptr_t)place.field | AYNA_VIEW_FIELD | AYNA_VIEW_EXACT | bits};
    return (ayna_ref){place.data, (uintptr_t)place.type | bits};
}

/* The place behind a reference; an error if it is null or its type is no longer loaded. */
ayna_result ayna_ref_open(ayna_ref ref, ayna_place *place, ayna_error *error);

/* The same as the dynamic type, with its plan built: where an operation on a whole object starts.
 */
ayna_result ayna_ref_open_whole(ayna_ref ref, ayna_place *place, ayna_error *error);

/* Passes through pointers, optionals, variants and dynamic values to what they hold.
 * A dynamic value that is a map stays as it is. */
ayna_result ayna_ref_settle(ayna_ref *ref, ayna_error *error);

/* The same, but through handles too, until it reaches a `type` or cannot go on. */
ayna_result ayna_ref_settle_as(ayna_ref *ref, const ayna_type *type, ayna_error *error);

/* Whether a value stands for at most one other: a pointer, optional, variant, value or handle. */
static inline bool ayna_holds_one(const ayna_type *type) {
    return (type->kind >= AYNA_KIND_OPTIONAL && type->kind <= AYNA_KIND_VALUE) ||
           ayna_hooks_of(type)->resolve;
}

/* Like `ayna_ref_target`, but a target of unknown dynamic type is given as the element type. */
ayna_result ayna_ref_inner(ayna_ref ref, ayna_ref *out, ayna_error *error);

/* The error for a pointer, optional or handle that leads nowhere. */
ayna_result ayna_fail_empty(const ayna_type *type, ayna_error *error);

/* Whether a field at `data` has no `live_if`, or one that holds. */
bool ayna_field_is_live(const ayna_field *field, const void *data);

/* Refuses a write through a const reference or to a count, and says why. */
ayna_result ayna_ref_check_write(ayna_ref ref, ayna_error *error);

/* The error for a value that is not what an operation needs, such as "a list". */
ayna_result ayna_fail_kind(const ayna_type *type, const char *wanted, ayna_error *error);

/* The error for changing borrowed storage without an arena. */
ayna_result ayna_fail_borrowed(const ayna_type *type, ayna_error *error);

#endif
