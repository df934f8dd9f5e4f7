/* Quick looks at values, which see neither links nor far down. Their plans are built. */
#ifndef AYNA_EDIT_GLANCE_H
#define AYNA_EDIT_GLANCE_H

#include "object/plan.h"

/* How far down. A caller that is told of a difference looks again one level down, so this bounds
 * the waste. */
enum { AYNA_SIGHT = 12 };

/* How many objects, from the first, are surely equal but for their links. Sets `*has_links` on
 * passing one that is not null. */
size_t ayna_count_same(const ayna_type *type, const void *a, const void *b, size_t count,
                       bool *has_links);

/* The same for one value, which may be a member. */
bool ayna_looks_same(ayna_place a, ayna_place b, bool *has_links);

/* A hash that values share if they are equal but for their links. */
uint64_t ayna_sketch(ayna_place value);

#endif
