/* Which parts of a value can change alone, and which only together. */
#ifndef AYNA_EDIT_SHAPE_H
#define AYNA_EDIT_SHAPE_H

#include "object/plan.h"

/* A value that is compared and replaced whole. */
bool ayna_is_leaf(ayna_place value);

/* A value that stands for at most one other, at the same path. */
bool ayna_is_wrapper(ayna_place value);

/* What a wrapper holds, with its plan built; `data` is NULL for nothing. */
ayna_result ayna_unwrap(ayna_place wrapper, ayna_place *content, ayna_error *error);

/* A raw or weak pointer that does not hold its target. */
bool ayna_is_link(const ayna_type *type);

/* Whether no tag or condition rules a member out. */
bool ayna_member_is_live(const ayna_field *field, ayna_place record);

/* Whether a member of a struct or union has a value of its own now. Counts that follow from their
 * list do not, nor do the arms of a union that has no tag. */
bool ayna_member_shows(const ayna_field *field, ayna_place record);

/* Whether a member depends on a sibling, or a sibling on it. */
bool ayna_member_is_tied(const ayna_field *field);

/* Whether two structs or unions agree on all that their tied members depend on. */
ayna_result ayna_same_shape(ayna_place a, ayna_place b, bool *is_same, ayna_error *error);

/* Exchanges the tied members of two structs. */
void ayna_swap_tied(const ayna_type *type, void *a, void *b);

#endif
