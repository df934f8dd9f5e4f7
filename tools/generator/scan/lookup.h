/* What the names in an attribute mean in its declaration's scope. Generated code is outside that
 * scope, so it needs them qualified. */
#ifndef AYNA_GENERATOR_LOOKUP_H
#define AYNA_GENERATOR_LOOKUP_H

#include "generator/scan/scanner.h"
#include "generator/scan/syntax.h"

typedef struct entity {
    nodes found; /* Empty if the name is unknown; several if it is overloaded. */
    spelling code;
} entity;

/* Looks up a name, qualified or not, from inside a record or namespace. */
entity lookup_name(scanner *s, CXCursor scope, const char *name);

/* Code for an entity that generated code can use even if it is private. */
const char *lookup_code(scanner *s, entity named);

/* The same for any constant expression. `name` is for the alias that it needs. */
const char *lookup_reveal(scanner *s, const char *constant, const char *name);

/* An expression with its names qualified: for a question, or for generated code. */
const char *lookup_for_question(scanner *s, CXCursor scope, const char *expression);
const char *lookup_for_code(scanner *s, CXCursor scope, const char *expression);

/* On failure these give false, and a reason in `*why`. */
bool lookup_type(scanner *s, CXCursor scope, const char *text, CXType *type, const char **why);
bool lookup_number(scanner *s, CXCursor scope, const char *expression, number *value,
                   const char **why);

number enumerator_value(CXCursor enumerator);

#endif
