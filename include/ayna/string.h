/** A growable string for C. All zeroes is a valid empty one, and it may be moved as bytes.
 *  It holds up to 4 GiB. Threads: as for any plain struct. */
#ifndef AYNA_STRING_H
#define AYNA_STRING_H

#include <ayna/api.h>

AYNA_BEGIN_C

enum {
    AYNA_STRING_LOCAL_MAX = 22, /**< Text this short needs no allocation. */
    AYNA_STRING_REMOTE = 255
};

/** Use the functions below; the members are public only so that it can be held by value. */
typedef union ayna_string {
    struct {
        char text[AYNA_STRING_LOCAL_MAX + 1];
        unsigned char length; /**< AYNA_STRING_REMOTE when the text is elsewhere. */
    } local;
    struct {
        char *text;
        uint32_t length;
        uint32_t capacity; /**< 0 if the text is borrowed. */
    } remote;
} ayna_string;

/** The terminated text; never NULL. It lasts until the string is changed or moved. */
static inline const char *ayna_string_text(const ayna_string *string) {
    return string->local.length == AYNA_STRING_REMOTE ? string->remote.text : string->local.text;
}

static inline size_t ayna_string_length(const ayna_string *string) {
    return string->local.length == AYNA_STRING_REMOTE ? string->remote.length
                                                      : string->local.length;
}

/** A string that borrows terminated `text`, and copies it when it is first changed. */
AYNA_API ayna_string ayna_string_borrow(const char *text);

/** These copy their text, which may be part of the string itself. They return false, and change
 *  nothing, when out of memory. */
AYNA_API bool ayna_string_set(ayna_string *string, const char *text);
AYNA_API bool ayna_string_assign(ayna_string *string, const char *bytes, size_t length);
AYNA_API bool ayna_string_append(ayna_string *string, const char *bytes, size_t length);

/** Frees the text and leaves the string empty. */
AYNA_API void ayna_string_fini(ayna_string *string);

AYNA_END_C

#endif
