/* A type as it was spelled, before its names are looked up or its attributes applied. */
#ifndef AYNA_BUILDER_SHAPE_H
#define AYNA_BUILDER_SHAPE_H

#include "builder/scan.h"

typedef enum ayna_shape_sort {
    AYNA_SHAPE_BUILTIN, /* A number or, with no index, `void`. */
    AYNA_SHAPE_NAMED,
    AYNA_SHAPE_POINTER,
    AYNA_SHAPE_ARRAY,
    AYNA_SHAPE_FUNCTION, /* A pointer to one. `inner` is its result, and `key` its first parameter.
                          */
    AYNA_SHAPE_GENERIC   /* One of Ayna's own, like AYNA_ARRAY(T) or `ayna_array<T>`. */
} ayna_shape_sort;

typedef struct ayna_shape {
    ayna_shape_sort sort;
    bool is_const;
    bool is_tagged;    /* Named after `struct`, so it may be incomplete. */
    bool is_reference; /* Only the outermost, a parameter or a result. */
    ayna_type_index builtin;
    uint32_t length;
    const char *name; /* A generic's is in lower case. */
    const struct ayna_shape *inner, *key, *next;
} ayna_shape;

ayna_result ayna_shape_parse(const char *text, ayna_arena *arena, const ayna_shape **shape,
                             ayna_error *error);

#endif
