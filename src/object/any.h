/* How an any holds its value. */
#ifndef AYNA_OBJECT_ANY_H
#define AYNA_OBJECT_ANY_H

#include <ayna/any.h>

#include "object/plan.h"

enum {
    AYNA_ANY_EMPTY,
    AYNA_ANY_BORROWED,
    /* AYNA_ANY_PLAIN is in its bytes, and only bytes. */
    AYNA_ANY_LOCAL = AYNA_ANY_PLAIN + 1, /* In its bytes, and owning more. */
    AYNA_ANY_ROOT,
    AYNA_ANY_FOREIGN /* A pointer in its bytes, followed by the function that frees it. */
};

/* Zeroed storage for a value of `type`, in an any that is still empty. */
ayna_result ayna_any_reserve(const ayna_type *type, ayna_any *any, void **storage,
                             ayna_error *error);

/* Makes the any own the value that was put there or, if `result` is a failure, leaves it empty.
 * Passes `result` on. */
ayna_result ayna_any_commit(const ayna_type *type, ayna_any *any, void *storage,
                            ayna_result result);

/* Has an any that holds a pointer call `release` on it at the end. */
void ayna_any_free_with(ayna_any *any, void (*release)(void *));

#endif
