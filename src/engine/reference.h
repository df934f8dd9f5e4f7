/* What the engine types share. */
#ifndef AYNA_ENGINE_REFERENCE_H
#define AYNA_ENGINE_REFERENCE_H

#include <ayna/reference.h>

#include "object/place.h"

/* Refuses a type that neither is `base`, derives from it nor implements it. */
ayna_result ayna_check_conforms(const ayna_type *type, const ayna_type *base, ayna_error *error);

/* The part of an object that is a `type` or, if it only implements that, all of it. A const object
 * is refused, because references hand out pointers that can be written through. */
ayna_result ayna_view_as(ayna_ref object, const ayna_type *type, ayna_ref *out, ayna_error *error);

/* The address of the part that is a `type`, or NULL. */
static inline void *ayna_part_of(ayna_ref object, const ayna_type *type) {
    if ((object.view & ~(uintptr_t)AYNA_VIEW_EXACT) == (uintptr_t)type)
        return object.data;
    return !ayna_ref_is_const(object) && ayna_ref_cast(object, type, &object, NULL) == AYNA_OK
               ? object.data
               : NULL;
}

static inline ayna_result ayna_fail_no_type(ayna_error *error) {
    return ayna_fail(error, AYNA_BAD_ARGUMENT, "the reference's type is NULL");
}

static inline ayna_result ayna_fail_null(ayna_error *error) {
    return ayna_fail(error, AYNA_STALE, "the reference is null");
}

ayna_result ayna_weak_aim(ayna_weak *weak, const ayna_type *type, ayna_handle target,
                          ayna_error *error);

/* These say why there is no target. */
ayna_result ayna_weak_resolve(const ayna_weak *weak, ayna_ref *out, ayna_error *error);
ayna_result ayna_lazy_resolve(const ayna_lazy *lazy, ayna_ref *out, ayna_error *error);
ayna_result ayna_soft_resolve(const ayna_soft *soft, ayna_ref *out, ayna_error *error);
ayna_result ayna_soft_type_resolve(const ayna_soft *soft, const ayna_type **out, ayna_error *error);

#endif
