/* Fixed arrays and any kind of list in a place.
 *
 * Ayna's arrays and pointer-plus-count keep their elements in a block, which can be made and
 * filled apart from the list and installed once its length is known. */
#ifndef AYNA_OBJECT_LIST_H
#define AYNA_OBJECT_LIST_H

#include "object/place.h"

typedef struct ayna_span {
    char *data; /* NULL if the elements are not contiguous, and perhaps if there are none. */
    size_t count;
    bool is_null; /* A null pointer whose `count` is not zero. It has no elements. */
} ayna_span;

static inline bool ayna_list_has_block(const ayna_type *list) {
    return list->storage == AYNA_STORAGE_AYNA || list->storage >= AYNA_STORAGE_BORROWED;
}

/* The table of an adapted list; else NULL. */
static inline const ayna_list_ops *ayna_list_ops_of(const ayna_type *list) {
    return list->storage == AYNA_STORAGE_ADAPTER ? list->desc->container->list : NULL;
}

/* Packed bools have no addresses: use the table's `get_bit` and `set_bit`. */
static inline bool ayna_list_is_packed(const ayna_type *list) {
    return ayna_list_ops_of(list) && ayna_list_ops_of(list)->get_bit;
}

/* What a list's `count` expression gives now. Fails if that is negative or undefined. */
ayna_result ayna_list_declared_count(ayna_place list, size_t *count, ayna_error *error);

/* Fails only for a `count` that makes no sense, and then gives an empty span. */
ayna_result ayna_list_span(ayna_place list, ayna_span *span, ayna_error *error);

/* For a packed list, the address of a constant true or false. */
void *ayna_list_at_slowly(ayna_place list, size_t index);

static inline void *ayna_list_at(ayna_place list, ayna_span span, size_t index) {
    return span.data ? span.data + index * list.type->element->size
                     : ayna_list_at_slowly(list, index);
}

/* Appends default elements to an adapted list. If elements are AYNA_TRAIT_FRAGILE, the list must
 * be empty. On failure the list is as long as it was. */
ayna_result ayna_list_append(ayna_place list, size_t count, ayna_error *error);

/* Uninitialised storage for a block. Only for elements that are not AYNA_TRAIT_NATIVE, or for a
 * borrowed list. NULL for no elements. */
ayna_result ayna_block_allocate(const ayna_type *list, size_t count, const ayna_store *store,
                                void **block, ayna_error *error);

/* A block of default elements. */
ayna_result ayna_block_create(const ayna_type *list, size_t count, const ayna_store *store,
                              void **block, ayna_error *error);

/* Ends the first `count` elements of a block that was not installed, and releases it. */
void ayna_block_destroy(const ayna_type *list, void *block, size_t count, const ayna_store *store);

/* Releases a block whose elements have been stripped, running their destructors. */
void ayna_block_release(const ayna_type *list, void *block, size_t count, const ayna_store *store);

/* Fails if the list's own count or capacity, or its inline storage, cannot hold `count`. */
ayna_result ayna_list_check_count(ayna_place list, size_t count, ayna_error *error);

/* Overwrites a list's pointer, and its count and capacity where they are its own. For inline
 * storage, only the count. */
void ayna_list_point(ayna_place list, void *block, size_t count, size_t capacity);

/* Gives a block to an empty list: the two calls above, and what borrowed storage needs. A shared
 * or computed count must agree with it before the list is next walked or ended. On failure the
 * block stays with the caller. */
ayna_result ayna_list_install(ayna_place list, void *block, size_t count, const ayna_store *store,
                              ayna_error *error);

/* Removes or inserts default elements at `index`, keeping the links of `root`, which may be null.
 * One of the two counts is 0. */
ayna_result ayna_list_splice(ayna_ref root, ayna_place list, size_t index, size_t removed,
                             size_t inserted, ayna_error *error);

#endif
