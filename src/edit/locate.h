/* Following a change's path. Unlike other paths, it never leaves the object. */
#ifndef AYNA_EDIT_LOCATE_H
#define AYNA_EDIT_LOCATE_H

#include "object/path.h"

typedef struct ayna_location {
    ayna_place place;
    ayna_path_step last;        /* For `ayna_locate_holder`. */
    const ayna_field *readonly; /* One that is on the way. */
    bool is_control;            /* It is part of a count or a tag, which cannot change alone. */
} ayna_location;

ayna_result ayna_locate(ayna_place root, const char *path, ayna_location *found, ayna_error *error);

/* The list or map that the last step is in. */
ayna_result ayna_locate_holder(ayna_place root, const char *path, ayna_location *found,
                               ayna_error *error);

/* Moves to what one wrapper holds, or what all of them do. */
ayna_result ayna_step_inside(ayna_place *value, ayna_error *error);
ayna_result ayna_settle(ayna_place *value, ayna_error *error);

/* Like `ayna_path_with_key`, for a key of any type. */
ayna_result ayna_with_key(ayna_place map, ayna_path_step step, ayna_key_fn use, void *user,
                          ayna_error *error);

#endif
