/* Paths: `name`, `.name`, `[2]`, `["key"]` and `[EnumName]`, in any sequence. */
#ifndef AYNA_OBJECT_PATH_H
#define AYNA_OBJECT_PATH_H

#include <ayna/string.h>

#include "object/place.h"

typedef enum ayna_step_form { AYNA_FORM_NAME, AYNA_FORM_QUOTED, AYNA_FORM_BARE } ayna_step_form;

/* One step, with its text as it was written. */
typedef struct ayna_path_step {
    ayna_step_form form;
    const char *text;
    size_t length;
} ayna_path_step;

/* Reads one step and moves `*at` past it, or as far as it made sense. */
ayna_result ayna_path_next(const char **at, bool is_first, ayna_path_step *step, ayna_error *error);

/* Moves `*ref` by one step. `*holder` becomes the struct that was searched for a field, even in
 * vain, or else null. */
ayna_result ayna_path_take(ayna_ref *ref, ayna_path_step step, ayna_ref *holder, ayna_error *error);

/* Follows all but the last step, and gives that one. */
ayna_result ayna_path_split(ayna_ref from, const char *path, ayna_ref *parent, ayna_path_step *last,
                            ayna_error *error);

/* Stores a step's text, without its escapes, in an empty string. */
ayna_result ayna_path_text(ayna_path_step step, ayna_string *text, ayna_error *error);

/* The index that a step like `[2]` gives; false if it is anything else. */
bool ayna_path_index(ayna_path_step step, size_t *index);

/* Calls `use` with a step as an object of a map's key type. */
typedef ayna_result (*ayna_key_fn)(ayna_place map, const void *key, void *user, ayna_error *error);
ayna_result ayna_path_with_key(ayna_place map, ayna_path_step step, ayna_key_fn use, void *user,
                               ayna_error *error);

ayna_result ayna_fail_no_key(ayna_path_step step, ayna_error *error);

/* Puts the whole of `path` in a failed call's error, and passes on its result. */
static inline ayna_result ayna_at_path(ayna_result result, const char *path, ayna_error *error) {
    if (result != AYNA_OK)
        ayna_error_in_field(error, path);
    return result;
}

#endif
