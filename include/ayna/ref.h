/** References: an address that knows its type and whether it may be written.
 *
 *  A reference owns nothing and lasts as long as a pointer to the same thing would.
 *  Threads: as for the object itself. Nothing here locks, and only a map look-up allocates. */
#ifndef AYNA_REF_H
#define AYNA_REF_H

#include <ayna/error.h>

AYNA_BEGIN_C

/** Two words, passed by value. `{0}` is null. */
typedef struct ayna_ref {
    void *data;
    uintptr_t view; /**< Private: the type or field, and constness. */
} ayna_ref;

/** A reference to an object of `type`; null if either argument is NULL. */
AYNA_API ayna_ref ayna_ref_of(const ayna_type *type, void *data);
/** The same, but it and everything reached through it refuses writes. */
AYNA_API ayna_ref ayna_ref_of_const(const ayna_type *type, const void *data);
AYNA_API ayna_ref ayna_ref_as_const(ayna_ref ref);

/** NULL for a null reference. */
AYNA_API const ayna_type *ayna_ref_type(ayna_ref ref);
/** The field that it refers to, or NULL if it is a whole object or an element. */
AYNA_API const ayna_field *ayna_ref_field(ayna_ref ref);
AYNA_API bool ayna_ref_is_const(ayna_ref ref);

/** The whole object that `ref` is a base of, by its vtable or its tag; else `ref` itself.
 *  Fails if that type is not reflected. Without RTTI, the first call for a class constructs one
 *  object of each of its subtypes, to learn their vtables. */
AYNA_API ayna_result ayna_ref_dynamic(ayna_ref ref, ayna_ref *out, ayna_error *error);

/** Casts up, down or across. AYNA_WRONG_TYPE unless the object is a `type`, in exactly one way.
 *  Null stays null. */
AYNA_API ayna_result ayna_ref_cast(ayna_ref ref, const ayna_type *type, ayna_ref *out,
                                   ayna_error *error);

/** A field of an object, which may be of a subtype of the field's. An arm of a tagged union must
 *  be live. The result is const if `object` is, or if the field is `readonly`. */
AYNA_API ayna_result ayna_ref_member(ayna_ref object, const ayna_field *field, ayna_ref *out,
                                     ayna_error *error);

/** Follows a path like `enemies[2].stats["fire"].damage`. A field's name is a path, and so is "".
 *  Steps pass through pointers, optionals and variants to what they hold. */
AYNA_API ayna_result ayna_ref_at(ayna_ref from, const char *path, ayna_ref *out, ayna_error *error);

/** What a pointer, optional, variant or tagged union holds, as its dynamic type.
 *  `*out` is null if it holds nothing. */
AYNA_API ayna_result ayna_ref_target(ayna_ref ref, ayna_ref *out, ayna_error *error);

/** The number of elements in an array, list, set or map. */
AYNA_API ayna_result ayna_ref_count(ayna_ref container, size_t *count, ayna_error *error);

/** An element of an array or list. */
AYNA_API ayna_result ayna_ref_element(ayna_ref list, size_t index, ayna_ref *out,
                                      ayna_error *error);

/** Sees one entry; returns false to stop. Keys are const. In a set, `value` is the key again. */
typedef bool (*ayna_visit_fn)(void *user, ayna_ref key, ayna_ref value);

/** Visits the entries of a map or set in its own order. `visit` must not add or remove any. */
AYNA_API ayna_result ayna_ref_each(ayna_ref map, ayna_visit_fn visit, void *user,
                                   ayna_error *error);

AYNA_END_C

#endif
