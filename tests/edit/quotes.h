/* JSON that is easy to type in C. */
#ifndef TESTS_EDIT_QUOTES_H
#define TESTS_EDIT_QUOTES_H

#include "support/check.h"

/* The text with " for each '. It lasts until the next call. */
static inline const char *quoted(const char *text) {
    static char buffer[4096];
    size_t length = strlen(text);
    assert_true(length < sizeof buffer);
    for (size_t i = 0; i <= length; i++)
        buffer[i] = (char)(text[i] == '\'' ? '"' : text[i]);
    return buffer;
}

#endif
