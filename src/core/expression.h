/* Expressions: C's integer arithmetic and comparisons over constants and sibling fields. */
#ifndef AYNA_CORE_EXPRESSION_H
#define AYNA_CORE_EXPRESSION_H

#include "core/arena.h"
#include "core/records.h"

/* One step in postfix order. */
typedef struct ayna_term {
    uint8_t operation;
    int64_t constant;
    ayna_sibling sibling; /* Set if the term reads a field. */
} ayna_term;

struct ayna_expression {
    size_t count;
    ayna_term terms[];
};

/* Turns a path like `mesh.count` into a sibling. */
typedef ayna_result (*ayna_resolve_fn)(void *user, const char *path, size_t length,
                                       ayna_sibling *sibling, ayna_error *error);

/* Accepts decimal integers, paths, parentheses, unary - ! ~, C's binary operators and ?:. */
ayna_result ayna_expression_parse(const char *text, ayna_resolve_fn resolve, void *user,
                                  ayna_arena *arena, const ayna_expression **expression,
                                  ayna_error *error);

/* Evaluates it for the value at `data`. False on overflow or division by zero. */
bool ayna_expression_evaluate(const ayna_expression *expression, const void *data, int64_t *result);

#endif
