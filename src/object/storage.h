/* The memory behind strings, lists and pointers, from wherever their type says it comes. */
#ifndef AYNA_OBJECT_STORAGE_H
#define AYNA_OBJECT_STORAGE_H

#include "object/place.h"

static inline bool ayna_goes_in_arena(const ayna_type *holder, const ayna_store *store) {
    return ayna_is_borrowed(holder) || (store && store->holds_owned);
}

/* Uninitialised memory for the contents of a value of type `holder`. */
ayna_result ayna_storage_allocate(const ayna_type *holder, size_t count, size_t size, size_t align,
                                  const ayna_store *store, void **block, ayna_error *error);

/* Releases it, unless it went in the arena. NULL is allowed. */
void ayna_storage_release(const ayna_type *holder, void *block, size_t align,
                          const ayna_store *store);

/* Has the arena end `count` objects in borrowed storage, since their holder never will. */
ayna_result ayna_storage_end_later(const ayna_type *holder, const ayna_type *type, void *objects,
                                   size_t count, const ayna_store *store, ayna_error *error);

#endif
