/* Finding the name that someone meant: offer each candidate, then read `best`. */
#ifndef AYNA_CORE_SUGGEST_H
#define AYNA_CORE_SUGGEST_H

#include <ayna/error.h>

typedef struct ayna_suggestion {
    const char *typed;
    size_t length;
    const char *best; /* NULL while nothing is near enough. */
    size_t distance;
} ayna_suggestion;

ayna_suggestion ayna_suggest(const char *typed, size_t length);

void ayna_suggest_offer(ayna_suggestion *suggestion, const char *candidate);

/* Ends an error's message with the suggestion, if there is one. */
void ayna_suggest_append(const ayna_suggestion *suggestion, ayna_error *error);

#endif
