/* Making and ending objects whose plans are built.
 *
 * Ending has two halves. Stripping frees what the language would not: owned pointers, Ayna's
 * containers, whatever `destroy` frees. Then destructors run. Neither can fail. */
#ifndef AYNA_OBJECT_LIFE_H
#define AYNA_OBJECT_LIFE_H

#include "object/plan.h"

ayna_result ayna_construct_slowly(const ayna_type *type, void *storage, size_t count,
                                  ayna_error *error);

/* Gives default values to uninitialised storage. On failure it is uninitialised again. */
static inline ayna_result ayna_construct(const ayna_type *type, void *storage, size_t count,
                                         ayna_error *error) {
    if (ayna_has_trait(type, AYNA_TRAIT_DEFAULTS | AYNA_TRAIT_RUNS_CODE))
        return ayna_construct_slowly(type, storage, count, error);
    if (count)
        memset(storage, 0, count * type->size);
    return AYNA_OK;
}

/* Gives default values to objects that a container has value-initialised. */
ayna_result ayna_adopt(const ayna_type *type, void *objects, size_t count, ayna_error *error);

/* Gives default values to the zeroed arm of a union. */
ayna_result ayna_start_arm(ayna_place arm, ayna_error *error);

/* The errors for a type that cannot be made, and for a constructor or adapter that failed. */
ayna_result ayna_fail_no_default(const ayna_type *type, ayna_error *error);
ayna_result ayna_fail_making(const ayna_type *type, ayna_error *error);

/* An array as its innermost elements, which are what have constructors. */
static inline const ayna_type *ayna_innermost(const ayna_type *type, size_t *count) {
    for (; type->element && type->length; type = type->element)
        *count *= type->length;
    return type;
}

void ayna_strip(ayna_place value);
void ayna_strip_objects(const ayna_type *type, void *objects, size_t count);
void ayna_run_destructors(const ayna_type *type, void *objects, size_t count);

/* Both halves. */
void ayna_destruct(const ayna_type *type, void *objects, size_t count);

/* A default object for the length of a call. It must not be moved. */
typedef struct ayna_temporary {
    ayna_place place;
    _Alignas(max_align_t) char storage[64];
} ayna_temporary;

/* On success, `ayna_temporary_fini` follows. */
ayna_result ayna_temporary_init(ayna_temporary *temporary, const ayna_type *type,
                                ayna_error *error);
void ayna_temporary_fini(ayna_temporary *temporary);

/* Asked before a block is freed; true leaves it and what it holds alone. */
typedef struct ayna_spare {
    bool (*spares)(void *user, const void *block);
    void *user;
} ayna_spare;

/* Frees the contents of a string, list, map, optional or pointer and leaves it empty. The live
 * value of a variant or a union is only stripped. `spare` may be NULL. Not in an arena that
 * `holds_owned`, where everything starts empty and nothing is freed. */
void ayna_clear(ayna_place value, const ayna_spare *spare);

#endif
