/* The buffer between an emitter and its sink. Writing never fails on the spot: after a failure
 * the bytes are dropped, and the writer notices `result` between values. */
#ifndef AYNA_TEXT_OUTPUT_H
#define AYNA_TEXT_OUTPUT_H

#include <ayna/syntax.h>

#include "platform/compiler.h"

/* A buffer goes on this far past its `limit`. */
enum { AYNA_OUTPUT_ROOM = 256 };

void ayna_output_start(ayna_emitter *emitter, char *buffer, size_t size, ayna_sink sink,
                       ayna_error *error);

void ayna_output_flush(ayna_emitter *emitter);

/* Given the end of what is written, a place with room for AYNA_OUTPUT_ROOM bytes. The caller puts
 * its new end back in `next`. */
static AYNA_INLINE char *ayna_output_room(ayna_emitter *emitter, char *next) {
    if (AYNA_LIKELY(next <= emitter->limit))
        return next;
    emitter->next = next;
    ayna_output_flush(emitter);
    return emitter->next;
}

/* A sink that appends, and fails only for want of memory. */
ayna_sink ayna_sink_of_string(ayna_string *text);

#endif
