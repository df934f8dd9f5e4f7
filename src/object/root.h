/* Roots: objects with a header in front, which knows their type and holds their storage. */
#ifndef AYNA_OBJECT_ROOT_H
#define AYNA_OBJECT_ROOT_H

#include "object/place.h"

/* Uninitialised storage for a root, whose plan is built. Once it holds an object, `ayna_destroy`
 * releases it; until then, `ayna_root_release` does. */
ayna_result ayna_root_allocate(const ayna_type *type, void **root, ayna_error *error);
void ayna_root_release(void *root);

/* Where the root's borrowed members go. */
ayna_arena *ayna_root_arena(void *root);

#endif
