/* The way from the root to the value in hand, as steps on the C stack. Warnings and links need a
 * path while the work goes on, so it cannot be built on the way out. */
#ifndef AYNA_TEXT_TRAIL_H
#define AYNA_TEXT_TRAIL_H

#include <ayna/string.h>

#include "core/arena.h"

typedef enum ayna_trail_kind { AYNA_TRAIL_FIELD, AYNA_TRAIL_INDEX, AYNA_TRAIL_KEY } ayna_trail_kind;

typedef struct ayna_trail {
    struct ayna_trail *outer;
    ayna_trail_kind kind;
    const char *text;
    size_t length;           /* Or the index. */
    struct ayna_trail *kept; /* Its lasting copy. Whoever changes the step clears this. */
} ayna_trail;

/* Puts the steps in front of an error's path. */
void ayna_trail_locate(const ayna_trail *trail, ayna_error *error);

/* Appends the whole path from the step after `start`. False when out of memory. */
bool ayna_trail_spell(const ayna_trail *trail, const ayna_trail *start, ayna_string *path);

/* Sets `kept` in each step, so that trails which start alike share their copies. */
bool ayna_trail_keep(ayna_trail *trail, ayna_arena *arena);

#endif
