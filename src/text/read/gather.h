/* Elements collected on the scratch arena until their number is known, and then moved to a block
 * of exactly that size. The caller releases the scratch arena afterwards. */
#ifndef AYNA_TEXT_READ_GATHER_H
#define AYNA_TEXT_READ_GATHER_H

#include "object/life.h"
#include "text/read/reader.h"

typedef struct ayna_segment ayna_segment;

/* Set `element`, and zero the rest. */
typedef struct ayna_gather {
    const ayna_type *element;
    ayna_segment *newest;
    char *next;
    size_t room, count;
} ayna_gather;

ayna_result ayna_gather_grow(ayna_reader *r, ayna_gather *gather);

/* A new element with its defaults. It stays where it is until the gathering ends. */
static inline ayna_result ayna_gather_add(ayna_reader *r, ayna_gather *gather, void **element) {
    AYNA_TRY(ayna_read_spend(r, 1, gather->element->size));
    if (gather->room == 0)
        AYNA_TRY(ayna_gather_grow(r, gather));
    AYNA_TRY(ayna_construct(gather->element, gather->next, 1, r->error));
    *element = gather->next;
    gather->next += gather->element->size;
    gather->room--;
    gather->count++;
    return AYNA_OK;
}

/* Gives the elements to an empty list if `result` is AYNA_OK. Otherwise, or if that fails, ends
 * them. */
ayna_result ayna_gather_end(ayna_reader *r, const ayna_gather *gather, ayna_place list,
                            ayna_result result);

/* The entries of a dynamic value's map, with where each key was. */
typedef struct ayna_entries {
    ayna_gather gather;
    struct ayna_key_note *newest;
} ayna_entries;

/* Reads the value after a key. `kind` is how a path shows that key. */
ayna_result ayna_entries_add(ayna_reader *r, ayna_entries *entries, const ayna_type *any,
                             const ayna_token *key, ayna_trail_kind kind);

/* As `ayna_gather_end`, but refuses a key that came twice. */
ayna_result ayna_entries_end(ayna_reader *r, const ayna_entries *entries, ayna_value_map *map,
                             ayna_result result);

#endif
