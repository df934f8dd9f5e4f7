/** The life cycle of objects of any type.
 *
 *  An object that Ayna creates, clones or loads is a root: one `ayna_destroy` releases it, what it
 *  owns, and the storage of what it borrows. Depth of data costs no stack.
 *  Threads: as for the objects. The first use of a type takes the registry's lock. */
#ifndef AYNA_OBJECT_H
#define AYNA_OBJECT_H

#include <ayna/ref.h>

AYNA_BEGIN_C

/** Makes a root with default values: zero, then its members' defaults, then its constructor or
 *  `init`, then its own `default`s. */
AYNA_API ayna_result ayna_create(const ayna_type *type, ayna_ref *root, ayna_error *error);

/** The same for a type that `ayna_registry_require` finds. */
AYNA_API ayna_result ayna_create_named(const ayna_registry *registry, const char *name,
                                       ayna_ref *root, ayna_error *error);

/** Makes a root that is a deep copy of `source`, as its dynamic type. Links within it are
 *  remapped and links that leave it are kept. Members that are not reflected are carried as the
 *  type's own copy would carry them. */
AYNA_API ayna_result ayna_clone(ayna_ref source, ayna_ref *root, ayna_error *error);

/** Releases a root, given the `data` of its reference. NULL is allowed. */
AYNA_API void ayna_destroy(void *root);

/** Gives default values to the caller's uninitialised storage. */
AYNA_API ayna_result ayna_init(const ayna_type *type, void *storage, ayna_error *error);

/** Frees what an object in the caller's storage owns, and runs its destructor. */
AYNA_API ayna_result ayna_fini(ayna_ref object, ayna_error *error);

/** A const object with the type's default values, made on first use. It lasts until a module is
 *  removed or the registry ends, and no destructor ever runs on it. */
AYNA_API ayna_result ayna_default(const ayna_type *type, ayna_ref *out, ayna_error *error);

/** Compares all reflected members but a `capacity`, deeply. Floats compare by their bits, except
 * that every NaN equals every other. Links are equal if they have the same position in their
 * objects, or leave them for the same address. Objects of different dynamic types differ. */
AYNA_API ayna_result ayna_equal(ayna_ref a, ayna_ref b, bool *equal, ayna_error *error);

/** Equal objects have equal hashes. The value may differ between builds: do not store it. */
AYNA_API ayna_result ayna_hash(ayna_ref object, uint64_t *hash, ayna_error *error);

AYNA_END_C

#endif
