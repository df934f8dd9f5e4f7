/* Raw and smart pointers in a place. */
#ifndef AYNA_OBJECT_POINTER_H
#define AYNA_OBJECT_POINTER_H

#include "object/place.h"

/* NULL for a raw pointer. */
static inline const ayna_pointer_ops *ayna_pointer_ops_of(const ayna_type *pointer) {
    return ayna_container_of(pointer)->pointer;
}

/* Whether the target is part of the pointer's holder, rather than only referred to. */
static inline bool ayna_pointer_holds(const ayna_type *pointer) {
    return pointer->storage != AYNA_STORAGE_LINK && pointer->storage != AYNA_STORAGE_WEAK;
}

/* The target as the pointer's element type. */
static inline void *ayna_pointer_get(ayna_place pointer) {
    const ayna_pointer_ops *ops = ayna_pointer_ops_of(pointer.type);
    return ops ? ops->get(pointer.data) : ayna_load_pointer(pointer.data);
}

/* Whether an object behind this pointer can be of a subtype and say so. */
bool ayna_pointer_is_dynamic(const ayna_type *pointer);

/* The whole target, as its dynamic type; `data` is NULL for none. Its plan may not be built.
 * On failure it is the target as the element type. */
ayna_result ayna_pointer_target(ayna_place pointer, ayna_place *target, ayna_error *error);

/* Empties a pointer without freeing an owned target. */
void ayna_pointer_detach(ayna_place pointer);

/* Uninitialised storage for a target of `type`, and its release. */
ayna_result ayna_target_allocate(const ayna_type *pointer, const ayna_type *type,
                                 const ayna_store *store, void **object, ayna_error *error);
void ayna_target_release(const ayna_type *pointer, const ayna_type *type, void *object,
                         const ayna_store *store);

/* Gives an object in such storage to an empty pointer. On failure it stays with the caller. */
ayna_result ayna_pointer_attach(ayna_place pointer, ayna_place object, const ayna_store *store,
                                ayna_error *error);

/* Gives an empty owned, borrowed or shared pointer a default object of `type`, and builds its
 * plan. A type that the pointer could not hold is refused before anything is constructed. */
ayna_result ayna_pointer_emplace(ayna_place pointer, const ayna_type *type, const ayna_store *store,
                                 void **object, ayna_error *error);

/* Aims a link at `target`, which is of its element type, or NULL. */
ayna_result ayna_pointer_aim(ayna_place link, void *target, ayna_error *error);

/* Makes a shared or weak pointer join `owner`, a shared pointer whose target is of a fitting type.
 */
ayna_result ayna_pointer_share(ayna_place pointer, ayna_place owner, ayna_error *error);

#endif
