/* Saying where in an object something went wrong, after the fact, so that walks keep no path. */
#ifndef AYNA_OBJECT_BLAME_H
#define AYNA_OBJECT_BLAME_H

#include "object/place.h"

/* Puts the path from `root` to `culprit` in the error, or only the culprit's own name if it is too
 * far down to search for. */
void ayna_blame(ayna_place root, ayna_place culprit, ayna_error *error);

#endif
