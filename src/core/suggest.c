#include "core/suggest.h"

#include <string.h>

#include "core/fail.h"

enum { LONGEST_NAME = 96 };

static int fold(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

/* Edits between two names, without regard to case. Exchanging two neighbours is one edit. */
static size_t distance(const char *a, size_t a_length, const char *b, size_t b_length) {
    unsigned char rows[3][LONGEST_NAME + 1];
    for (size_t j = 0; j <= b_length; j++)
        rows[0][j] = (unsigned char)j;
    for (size_t i = 1; i <= a_length; i++) {
        unsigned char *row = rows[i % 3];
        const unsigned char *above = rows[(i + 2) % 3];
        row[0] = (unsigned char)i;
        for (size_t j = 1; j <= b_length; j++) {
            size_t cost = smaller(above[j], row[j - 1]) + 1;
            cost = smaller(cost, above[j - 1] + (size_t)(fold(a[i - 1]) != fold(b[j - 1])));
            if (i > 1 && j > 1 && fold(a[i - 1]) == fold(b[j - 2]) &&
                fold(a[i - 2]) == fold(b[j - 1]))
                cost = smaller(cost, rows[(i + 1) % 3][j - 2] + (size_t)1);
            row[j] = (unsigned char)cost;
        }
    }
    return rows[a_length % 3][b_length];
}

ayna_suggestion ayna_suggest(const char *typed, size_t length) {
    return (ayna_suggestion){typed, length, NULL, SIZE_MAX};
}

void ayna_suggest_offer(ayna_suggestion *suggestion, const char *candidate) {
    size_t length = strlen(candidate);
    size_t longer = length > suggestion->length ? length : suggestion->length;
    size_t allowed = smaller((longer + 1) * 2 / 5, suggestion->distance - 1);
    if (longer > LONGEST_NAME || suggestion->distance == 0 ||
        longer - smaller(length, suggestion->length) > allowed)
        return;
    size_t edits = distance(suggestion->typed, suggestion->length, candidate, length);
    if (edits <= allowed) {
        suggestion->best = candidate;
        suggestion->distance = edits;
    }
}

void ayna_suggest_append(const ayna_suggestion *suggestion, ayna_error *error) {
    if (suggestion->best)
        ayna_error_append(error, "; did you mean '%s'?", suggestion->best);
}
