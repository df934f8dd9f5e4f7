/* The parts of a call that choosing an overload needs too. */
#ifndef AYNA_OBJECT_CALL_H
#define AYNA_OBJECT_CALL_H

#include "object/argument.h"

/* Fits every argument, into `fits`, which has room for AYNA_MAX_PARAMS. */
ayna_result ayna_fit_arguments(const ayna_function *function, const ayna_arg *arguments,
                               size_t count, ayna_fit *fits, ayna_error *error);

/* Calls whichever overload, from `first` on, fits best. */
ayna_result ayna_call_best(const ayna_function *first, ayna_ref self, const ayna_arg *arguments,
                           size_t count, ayna_any *result, ayna_error *error);

/* A result is not written before the call, since an argument may refer to its old value. */
static inline ayna_result ayna_empty_on_failure(ayna_result outcome, ayna_any *result) {
    if (outcome != AYNA_OK && result)
        *result = (ayna_any){0};
    return outcome;
}

#endif
