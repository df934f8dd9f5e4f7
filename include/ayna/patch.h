/** The difference of two objects, as a patch that can be applied, reversed, saved and printed.
 *
 *  A patch owns copies of the values that it changes, and is destroyed before their types are
 *  unloaded. docs/editing.md describes its file. Options may be NULL.
 *  Threads: as for the objects. A patch never changes, so any number may use it at once. */
#ifndef AYNA_PATCH_H
#define AYNA_PATCH_H

#include <ayna/text.h>

AYNA_BEGIN_C

/** The version of saved patches. A newer one is refused. */
#define AYNA_PATCH_VERSION 1

typedef struct ayna_patch ayna_patch;

#define AYNA_OPERATIONS(X)                                                                         \
    X(SET, "set")                                                                                  \
    X(RESHAPE, "reshape")                                                                          \
    X(INSERT, "insert")                                                                            \
    X(REMOVE, "remove")                                                                            \
    X(ADD_KEY, "add_key")                                                                          \
    X(REMOVE_KEY, "remove_key")                                                                    \
    X(LINK, "link")

/** RESHAPE sets those members of a struct that depend on each other: tags with their unions, shared
 *  counts with their lists, conditions with their fields. LINK aims a link or a shared pointer. */
#define AYNA_OPERATION_ENUMERATOR(name, text) AYNA_OPERATION_##name,
typedef enum ayna_operation { AYNA_OPERATIONS(AYNA_OPERATION_ENUMERATOR) } ayna_operation;
#undef AYNA_OPERATION_ENUMERATOR

/** Makes the patch that turns `a` into `b`, which are of one dynamic type. It is empty if they are
 *  equal, as `ayna_equal` sees them. */
AYNA_API ayna_result ayna_diff(ayna_ref a, ayna_ref b, ayna_patch **patch, ayna_error *error);

/** NULL is allowed. */
AYNA_API void ayna_patch_destroy(ayna_patch *patch);

/** How many changes it has. */
AYNA_API size_t ayna_patch_count(const ayna_patch *patch);
/** What a change does. `index` is below the count. */
AYNA_API ayna_operation ayna_patch_operation(const ayna_patch *patch, size_t index);
/** Where it does so, in the object as the changes before it leave it. */
AYNA_API const char *ayna_patch_path(const ayna_patch *patch, size_t index);

typedef struct ayna_apply_options {
    /** Turns the new object back into the old. */
    bool reverse;
    /** Ignores `readonly` and `range`, to restore a state that the object really had. */
    bool unchecked;
    /** Storage for borrowed members, which cannot change without it. It must outlast the object. */
    ayna_arena *arena;
} ayna_apply_options;

/** Makes all of the changes in place, or none. Members that are not reflected are left alone, and
 *  `after_change` runs at the end. AYNA_BAD_DATA if a value is not the one that the patch replaces.
 *
 *  Changing numbers and strings costs the same in an object of any size. A patch in which another
 *  change follows one of any other kind is first tried on a clone. */
AYNA_API ayna_result ayna_patch_apply(const ayna_patch *patch, ayna_ref object,
                                      const ayna_apply_options *options, ayna_error *error);

/** Appends the patch to `text`, without changes to `transient` members. What could not be saved in
 *  an object, such as a link that leaves it, fails the call. */
AYNA_API ayna_result ayna_patch_write(const ayna_syntax *syntax, const ayna_patch *patch,
                                      ayna_string *text, ayna_error *error);
AYNA_API ayna_result ayna_patch_write_file(const ayna_syntax *syntax, const ayna_patch *patch,
                                           const char *path, ayna_error *error);

/** Reads a saved patch. Its paths and values meet their types when it is applied. */
AYNA_API ayna_result ayna_patch_read(const ayna_syntax *syntax, const ayna_registry *registry,
                                     const char *text, size_t length, ayna_patch **patch,
                                     ayna_error *error);
AYNA_API ayna_result ayna_patch_read_file(const ayna_syntax *syntax, const ayna_registry *registry,
                                          const char *path, ayna_patch **patch, ayna_error *error);

/** Shows people what would be saved, a line for each value. */
AYNA_API ayna_result ayna_patch_print(const ayna_patch *patch, ayna_sink sink, ayna_error *error);

AYNA_END_C

#endif
