#ifndef AYNA_GENERATOR_RELATIVE_H
#define AYNA_GENERATOR_RELATIVE_H

#include <ayna/api.h>

AYNA_BEGIN_C

/* The way from `folder` to `path`, allowing for symbolic links, for `g_free`. It is `path` itself
 * where there is none, as between two drives. */
char *relative_path(const char *path, const char *folder);

AYNA_END_C

#endif
