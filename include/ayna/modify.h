/** Changing the shape of an object: whole values, elements, keys, arms and targets.
 *
 *  Each call takes an object and a path within it. Links anywhere in that object follow elements
 *  that move and turn null when their target is removed, so pass the root. That costs a walk over
 *  the object if its type can hold links. Members that are not reflected are left alone.
 *  Borrowed storage cannot be replaced or resized. Threads: as for the object itself. */
#ifndef AYNA_MODIFY_H
#define AYNA_MODIFY_H

#include <ayna/ref.h>

AYNA_BEGIN_C

/** Replaces a value by a deep copy of `value`, which is of its type or a subtype. Numbers and
 *  strings convert as in <ayna/access.h>. */
AYNA_API ayna_result ayna_set(ayna_ref root, const char *path, ayna_ref value, ayna_error *error);

/** Returns a value to its default: the one it has in its holder's default object, for a field. */
AYNA_API ayna_result ayna_reset(ayna_ref root, const char *path, ayna_error *error);

/** Inserts default elements into a list, before `index`. */
AYNA_API ayna_result ayna_insert(ayna_ref root, const char *path, size_t index, size_t count,
                                 ayna_error *error);

/** Removes and destroys elements of a list. */
AYNA_API ayna_result ayna_remove(ayna_ref root, const char *path, size_t index, size_t count,
                                 ayna_error *error);

/** Adds or removes elements at the end of a list. */
AYNA_API ayna_result ayna_resize(ayna_ref root, const char *path, size_t count, ayna_error *error);

/** Adds the key that `path` ends in, as in `stats["fire"]`, to a map or set, with a default value.
 *  A key that is already there keeps its value. */
AYNA_API ayna_result ayna_insert_key(ayna_ref root, const char *path, ayna_error *error);

/** Removes the key that `path` ends in. AYNA_NOT_FOUND if it is not there. */
AYNA_API ayna_result ayna_remove_key(ayna_ref root, const char *path, ayna_error *error);

/** Gives an owning pointer, optional or variant a new default object of `type`, which for a
 *  pointer may be a subtype. NULL empties a pointer or an optional. */
AYNA_API ayna_result ayna_emplace(ayna_ref root, const char *path, const ayna_type *type,
                                  ayna_error *error);

/** Aims a link at `target`, which is of its type or a subtype, or null. */
AYNA_API ayna_result ayna_link(ayna_ref root, const char *path, ayna_ref target, ayna_error *error);

AYNA_END_C

#endif
