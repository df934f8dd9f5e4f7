/* Exchanging the reflected members of two objects, and nothing else.
 *
 * It runs no constructor of theirs and nothing that they own moves. That makes it the last step
 * of an edit that must not fail half way, and the way to move objects that C++ would damage. */
#ifndef AYNA_OBJECT_SWAP_H
#define AYNA_OBJECT_SWAP_H

#include "object/place.h"

void ayna_swap_objects(const ayna_type *type, void *a, void *b, size_t count);

#endif
