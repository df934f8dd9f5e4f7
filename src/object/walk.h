/* Visiting everything that one object holds. A shared object is visited once.
 *
 * Each byte has a position: a hash of the way from the root to its block, plus its offset there.
 * Equal objects give equal positions. */
#ifndef AYNA_OBJECT_WALK_H
#define AYNA_OBJECT_WALK_H

#include <ayna/array.h>

#include "containers/address_map.h"
#include "object/plan.h"

/* Contiguous objects that a container holds. */
typedef struct ayna_block {
    ayna_place first;
    size_t count;
    const ayna_type *holder; /* NULL for the root. */
    const void *key;         /* In a map or a set. */
    uint64_t position;
    bool is_unordered; /* It is below a container whose order equal objects do not share. */
    bool is_partial;   /* It is only the base of a subtype that is not reflected. */
} ayna_block;

typedef struct ayna_walker ayna_walker;

/* Embed it as a first member, and zero what is not set. */
struct ayna_walker {
    /* Before a block's objects. It may mix a key into the position. */
    ayna_result (*on_block)(ayna_walker *walker, ayna_block *block);
    /* For each value, before what it holds. */
    ayna_result (*on_step)(ayna_walker *walker, const ayna_step *step, char *at, uint64_t position);
    /* Optional: true if it has dealt with these objects, so that they are not entered. */
    bool (*takes_whole)(ayna_walker *walker, const ayna_block *objects);
    bool wants_numbers; /* Also the steps that are only numbers. */
    /* Enter a shared object only once all of its owners have been seen. */
    bool wants_sole_owners;
    bool skips_borrowed;
    bool takes_partial; /* Else a subtype that is not reflected is an error. */
    ayna_error *error;

    unsigned depth;
    ayna_address_map shared;
    AYNA_ARRAY(ayna_block) queue;
};

/* Walks `count` objects, the first of which is `first`. Their plan is built. */
ayna_result ayna_walk(ayna_walker *walker, ayna_place first, size_t count);

void ayna_walker_fini(ayna_walker *walker);

#endif
