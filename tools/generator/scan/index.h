/* One walk over the unit, which finds its names and annotations. */
#ifndef AYNA_GENERATOR_INDEX_H
#define AYNA_GENERATOR_INDEX_H

#include "generator/scan/scanner.h"

/* Fills the scanner's tables of names, and its lists of declarations. */
void index_unit(scanner *s);

/* The key of `name` in those tables, for a namespace or the unit. */
const char *index_key(scanner *s, CXCursor scope, const char *name);

#endif
