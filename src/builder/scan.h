/* The tokens of types, marks and constants that are written as in C. */
#ifndef AYNA_BUILDER_SCAN_H
#define AYNA_BUILDER_SCAN_H

#include <string.h>

#include <ayna/function.h>

#include "core/arena.h"

/* Text that is not terminated. The functions below skip spaces, and take from its start. */
typedef struct ayna_scan {
    const char *at, *end;
} ayna_scan;

enum { AYNA_MAX_SCAN_DEPTH = 64 };

static inline ayna_scan ayna_scan_of(const char *text) {
    return (ayna_scan){text, text + strlen(text)};
}

static inline size_t ayna_scan_length(ayna_scan text) {
    return (size_t)(text.end - text.at);
}

/* Two arguments for "%.*s". */
#define AYNA_SHOWN(text) (ayna_scan_length(text) < 80 ? (int)ayna_scan_length(text) : 80), (text).at

bool ayna_scan_is(ayna_scan text, const char *word);

/* The next character, or 0 at the end. */
char ayna_scan_peek(ayna_scan *text);

bool ayna_scan_accept(ayna_scan *text, char symbol);

/* An identifier, with any `::` in it; empty if there is none. */
ayna_scan ayna_scan_name(ayna_scan *text);

/* What comes before a comma or a closing bracket that is not nested or quoted, trimmed. */
ayna_scan ayna_scan_item(ayna_scan *text, bool nests_angles);

/* A number with C's signs, prefixes and suffixes, or a character in quotes. */
bool ayna_scan_number(ayna_scan *text, ayna_arg *number);

/* A string in quotes, decoded into the arena. */
ayna_result ayna_scan_string(ayna_scan *text, ayna_arena *arena, const char **string,
                             ayna_error *error);

#endif
