/* Fitting one argument to one parameter. Fitting has no effects, so overloads can be compared. */
#ifndef AYNA_OBJECT_ARGUMENT_H
#define AYNA_OBJECT_ARGUMENT_H

#include "core/functions.h"
#include "object/write.h"

typedef enum ayna_passing {
    AYNA_PASS_ADDRESS, /* The caller's own value. */
    AYNA_PASS_WORD,    /* A number or a pointer, in `word`. */
    AYNA_PASS_DEFAULT, /* A temporary with its default value. */
    AYNA_PASS_INPUT,   /* A temporary that `input` is written to. */
    AYNA_PASS_SHARE,   /* A temporary that joins the shared pointer in `value`. */
    AYNA_PASS_COPY     /* A temporary that `value` is set in. */
} ayna_passing;

typedef struct ayna_fit {
    ayna_passing passing;
    unsigned cost; /* 0 for an exact match. */
    ayna_ref value;
    ayna_input input;
    const ayna_type *alternative; /* What a temporary variant is to hold. */
    uint64_t word;
    size_t length;     /* How many elements a pointer leads to. */
    ayna_place holder; /* What gave a raw pointer its target. `consumes` empties it. */
    bool has_owner;    /* The target is part of something else. */
} ayna_fit;

ayna_result ayna_fit_argument(const ayna_param *param, ayna_arg argument, ayna_fit *fit,
                              ayna_error *error);

#endif
