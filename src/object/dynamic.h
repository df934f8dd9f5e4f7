/* Finding the whole object behind a pointer to one of its bases. */
#ifndef AYNA_OBJECT_DYNAMIC_H
#define AYNA_OBJECT_DYNAMIC_H

#include "object/place.h"

/* Whether an object seen as `type` can tell that it is a subtype, by a vtable or a tag. */
static inline bool ayna_has_subtypes(const ayna_type *type) {
    return type->kind == AYNA_KIND_STRUCT &&
           (type->tag.field || ayna_class_of(type)->complete || (type->flags & AYNA_TYPE_DYNAMIC));
}

/* Turns `*object` into the whole object. `name` is what a smart pointer says that it is, or NULL.
 * A type that is not reflected is an error, and leaves `*object` as it was. */
ayna_result ayna_dynamic(ayna_place *object, const char *name, ayna_error *error);

/* The part of a whole or partial object that is a `base`; an error unless there is exactly one. */
ayna_result ayna_upcast(ayna_place object, const ayna_type *base, void **part, ayna_error *error);

#endif
