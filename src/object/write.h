/* The checked write: the one way in which a number or a text gets into an object from outside. */
#ifndef AYNA_OBJECT_WRITE_H
#define AYNA_OBJECT_WRITE_H

#include <ayna/access.h>

#include "object/scalar.h"

/* A number or a bool, or a text if `number.kind` is AYNA_KIND_STRING. */
typedef struct ayna_input {
    ayna_number number;
    ayna_text_view text;
} ayna_input;

/* `root` is the object whose links are kept right, should the write switch an arm. */
ayna_result ayna_write_checked(ayna_ref root, ayna_ref target, ayna_input input, ayna_error *error);

/* The same by path, which also reaches packed bools. An `ayna_edit_fn` for an `ayna_input`. */
ayna_result ayna_write_at(ayna_ref root, const char *path, const void *request, ayna_error *error);

#endif
