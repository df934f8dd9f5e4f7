/* Keeping a root's links, and all handles, right across an edit.
 *
 * Before the edit, note what it will remove and move; that may fail. After it, `finish` re-aims
 * the links, and needs no more memory. All of it does nothing for a type without links while
 * there are no handles. */
#ifndef AYNA_OBJECT_RELINK_H
#define AYNA_OBJECT_RELINK_H

#include "object/ranges.h"
#include "object/walk.h"

typedef struct ayna_relinker {
    ayna_walker walker;
    ayna_place root;     /* `data` is NULL if it has no links. */
    ayna_ranges changes; /* `to` is 0 for a block that is removed. */
    ayna_place survivor; /* A value whose contents are replaced. */
    uint64_t since;      /* The handles' clock before the edit; 0 if there are none. */
} ayna_relinker;

/* `root` may be null. Whatever the result, `ayna_relink_finish` follows. */
ayna_result ayna_relink_start(ayna_relinker *relinker, ayna_ref root, ayna_error *error);

static inline bool ayna_relink_is_needed(const ayna_relinker *relinker) {
    return relinker->root.data || relinker->since;
}

/* Notes that objects will be removed, with all that they own. */
ayna_result ayna_relink_remove(ayna_relinker *relinker, ayna_place first, size_t count);

/* Notes that a value will stay, and lose all that it owns. */
ayna_result ayna_relink_empty(ayna_relinker *relinker, ayna_place value);

/* Re-aims the links if `result` is AYNA_OK, and passes it on. */
ayna_result ayna_relink_finish(ayna_relinker *relinker, ayna_result result);

/* Ends the handles to an object that is about to end, and to all that it owns. */
void ayna_untrack_deeply(ayna_place object);

#endif
