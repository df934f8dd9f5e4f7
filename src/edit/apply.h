/* Making one change. A failure changes nothing. */
#ifndef AYNA_EDIT_APPLY_H
#define AYNA_EDIT_APPLY_H

#include "edit/change.h"
#include "edit/locate.h"

typedef struct ayna_applier {
    ayna_place root;
    ayna_ref linked; /* The root, or null if it has no links to keep right. */
    ayna_arena *arena;
    bool is_unchecked;
    ayna_error *error;
} ayna_applier;

ayna_result ayna_apply_change(const ayna_applier *applier, const ayna_change *change);

/* Refuses a location that must not be written. */
ayna_result ayna_check_location(const ayna_applier *applier, const ayna_location *location);

ayna_result ayna_apply_link(const ayna_applier *applier, const ayna_change *change);

/* Refuses a value that is not the side's value at `index`. With `is_tied`, only tied members count.
 */
ayna_result ayna_check_value(const ayna_applier *applier, ayna_place value, const ayna_side *side,
                             size_t index, bool is_tied);

/* Gives a value, or its tied members, a copy of the side's value at `index`. Links into what it
 * held turn null if the applier has `linked`. */
ayna_result ayna_put_value(const ayna_applier *applier, ayna_place target, const ayna_side *side,
                           size_t index, bool is_tied);

#endif
