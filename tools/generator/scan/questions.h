/* Questions for the compiler. Each is one line of source after the headers. */
#ifndef AYNA_GENERATOR_QUESTIONS_H
#define AYNA_GENERATOR_QUESTIONS_H

#include "generator/scan/scanner.h"
#include "generator/scan/syntax.h"

typedef struct question {
    struct question *next;
    const char *name; /* What the line declares. */
    const char *source;
    bool is_put;       /* It is in this round's source. */
    const char *error; /* What the compiler said about it. */
} question;

struct questions {
    pool *memory; /* Outlasts the rounds. */
    LIST(question) list;
    GHashTable *by_text;
    bool wants_macros; /* Listing them slows the parse, so it waits until they are needed. */
};

/* The value of a variable that is a constant; false if it is not a number. */
bool evaluate_variable(CXCursor variable, number *value);

/* These give false if there is no answer. Then `*why` is the compiler's complaint, or a stand-in
 * for a question that is new, in which case another round follows. */
bool ask_number(scanner *s, const char *expression, number *value, const char **why);
bool ask_type(scanner *s, const char *text, CXType *type, const char **why);
/* Whether `value` makes a constant of `type`. */
bool ask_constant(scanner *s, const char *type, const char *value, const char **why);
/* Has the compiler instantiate a template that nothing in the headers has used yet. */
bool ask_to_complete(scanner *s, const char *type, const char **why);

#endif
