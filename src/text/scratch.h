/* An arena used as a stack: copy it for a mark, and give that back to free what came since. */
#ifndef AYNA_TEXT_SCRATCH_H
#define AYNA_TEXT_SCRATCH_H

#include "core/arena.h"

static inline void ayna_scratch_release(ayna_arena *scratch, const ayna_arena *mark) {
    if (AYNA_UNLIKELY(scratch->used != mark->used))
        ayna_arena_rewind(scratch, mark);
    scratch->next = mark->next;
    scratch->room = mark->room;
}

#endif
