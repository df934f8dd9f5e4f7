/** A value of any reflected type: empty, an owned copy, a reference or a const reference.
 *
 *  All zeroes is empty. An any may be moved as bytes, but a reference into one lasts only until
 *  then. Calls that fill an any overwrite it, so it must be empty or uninitialised.
 *  Threads: as for the value itself. */
#ifndef AYNA_ANY_H
#define AYNA_ANY_H

#include <ayna/ref.h>

AYNA_BEGIN_C

/** A value this small that can be moved as bytes needs no allocation. */
#define AYNA_ANY_LOCAL_SIZE 24

/** The members are private. */
typedef struct ayna_any {
    union {
        unsigned char bytes[AYNA_ANY_LOCAL_SIZE];
        void *pointer;
        uint64_t words[AYNA_ANY_LOCAL_SIZE / 8];
    } as;
    uintptr_t view;
    uintptr_t mode;
} ayna_any;

/** Private: modes up to this one need only their bytes copied, and nothing released. The inline
 *  calls below leave all others to the three after it. */
enum { AYNA_ANY_PLAIN = 2, AYNA_ANY_VIEW_BITS = 7 };
AYNA_API ayna_result ayna_any_copy_owned(const ayna_any *from, ayna_any *to, ayna_error *error);
AYNA_API void ayna_any_release_owned(ayna_any *any);
AYNA_API ayna_result ayna_any_cast_slowly(const ayna_any *any, const ayna_type *type,
                                          const void **out, ayna_error *error);

/** Makes an any that owns a default object of `type`. */
AYNA_API ayna_result ayna_any_create(const ayna_type *type, ayna_any *any, ayna_error *error);

/** Makes an any that owns a deep copy of `value`; an empty one for a null reference. */
AYNA_API ayna_result ayna_any_clone(ayna_ref value, ayna_any *any, ayna_error *error);

/** An any that refers to `value`, and is const if that is. */
AYNA_API ayna_any ayna_any_borrow(ayna_ref value);

/** Copies an owned value deeply, and a reference as a reference. */
static inline ayna_result ayna_any_copy(const ayna_any *from, ayna_any *to, ayna_error *error) {
    if (from->mode > AYNA_ANY_PLAIN)
        return ayna_any_copy_owned(from, to, error);
    /* Word by word: a wider load would have to wait for the stores that just made the value. */
    const volatile ayna_any *source = from;
    for (size_t i = 0; i < AYNA_ANY_LOCAL_SIZE / 8; i++)
        to->as.words[i] = source->as.words[i];
    to->view = source->view;
    to->mode = source->mode;
    return AYNA_OK;
}

/** Returns what `from` was, and leaves it empty. */
AYNA_API ayna_any ayna_any_move(ayna_any *from);

/** Releases an owned value, and leaves the any empty. */
static inline void ayna_any_fini(ayna_any *any) {
    if (any->mode > AYNA_ANY_PLAIN)
        ayna_any_release_owned(any);
    any->view = any->mode = 0;
}

/** The value, for any call that takes a reference; null if the any is empty. */
AYNA_API ayna_ref ayna_any_ref(const ayna_any *any);

/** NULL if the any is empty. */
AYNA_API const ayna_type *ayna_any_type(const ayna_any *any);
AYNA_API bool ayna_any_is_owner(const ayna_any *any);

/** The address of the value as a `type`, which may be a base or its dynamic type. It fails if the
 *  any is empty or of another type and, for the first, if it is const. */
AYNA_API ayna_result ayna_any_cast(ayna_any *any, const ayna_type *type, void **out,
                                   ayna_error *error);
static inline ayna_result ayna_any_cast_const(const ayna_any *any, const ayna_type *type,
                                              const void **out, ayna_error *error) {
    if (any->mode != AYNA_ANY_PLAIN || (any->view ^ (uintptr_t)type) > AYNA_ANY_VIEW_BITS)
        return ayna_any_cast_slowly(any, type, out, error);
    *out = any->as.bytes;
    return AYNA_OK;
}

/** Gets whatever a path leads to: a reference to a field, or what a property's getter returns. */
AYNA_API ayna_result ayna_get(ayna_ref object, const char *path, ayna_any *out, ayna_error *error);

AYNA_END_C

#endif
