/* A macro type inside a generated one. */
#ifndef TESTS_ROUTES_MIXED_H
#define TESTS_ROUTES_MIXED_H

#include <ayna/macros.h>

#define SPAN(X) X(FIELD, int, from) X(FIELD, int, to, default(9)) X(EDITOR, int, colour)
AYNA_STRUCT(Span, SPAN);

typedef struct AYNA() Track {
    Span span;
} Track;

#endif
