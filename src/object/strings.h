/* Any kind of string in a place. */
#ifndef AYNA_OBJECT_STRINGS_H
#define AYNA_OBJECT_STRINGS_H

#include <ayna/access.h>

#include "object/place.h"

/* `text` is NULL for a null `char *`. */
ayna_text_view ayna_text_get(ayna_place string);

/* Replaces the text, freeing the old. NULL makes a `char *` null and any other string empty.
 * Refuses what the storage cannot hold: a zero byte in a C string, too much for a `char[N]`. */
ayna_result ayna_text_set(ayna_place string, const char *text, size_t length,
                          const ayna_store *store, ayna_error *error);

static inline bool ayna_text_equal(ayna_text_view a, ayna_text_view b) {
    if (!a.text || !b.text)
        return a.text == b.text;
    return a.length == b.length && memcmp(a.text, b.text, a.length) == 0;
}

#endif
