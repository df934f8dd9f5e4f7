/* Deep copies of objects whose plans are built. */
#ifndef AYNA_OBJECT_COPY_H
#define AYNA_OBJECT_COPY_H

#include "object/place.h"

/* Refuses a value that cannot be copied without its count or its tag. */
ayna_result ayna_check_stands_alone(ayna_place value, ayna_error *error);

/* Copies into uninitialised storage, with borrowed members in `arena`. On failure the storage is
 * uninitialised again. */
ayna_result ayna_copy_construct(ayna_place to, const void *from, ayna_arena *arena,
                                ayna_error *error);

/* Gives the reflected members of `from` to a new default object, which stays valid on failure.
 * Links within the value are aimed at `final`, where it will end up. Borrowed members must be null
 * or equal those of `replaced`, which may be NULL, and then take over their storage. */
ayna_result ayna_copy_members(ayna_place to, const void *from, void *final, const void *replaced,
                              ayna_error *error);

/* The same from an object that outlasts the copy, so that borrowed members stay borrowed from it.
 */
ayna_result ayna_copy_default(ayna_place to, const void *from, ayna_error *error);

#endif
