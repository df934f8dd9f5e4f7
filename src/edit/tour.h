/* Walking two objects in step, by the parts that paths can name, on a bounded stack. To walk one,
 * give it as both. */
#ifndef AYNA_EDIT_TOUR_H
#define AYNA_EDIT_TOUR_H

#include <ayna/array.h>
#include <ayna/string.h>

#include "object/plan.h"

/* The last step of a path: to a field, a key or else an index. The root's way is NULL.
 * A way lives on the stack until it is kept. */
typedef struct ayna_way {
    struct ayna_way *outer, *kept;
    const ayna_field *field;
    ayna_place key;
    size_t index;
    uint64_t shift; /* Added to the index in the position. */
} ayna_way;

typedef struct ayna_pair {
    ayna_place a, b; /* `b.data` is NULL under a key that only `a` has. */
    ayna_way *way;
    uint64_t position; /* A hash of the way, for a tour that `has_positions`. */
} ayna_pair;

typedef struct ayna_tour ayna_tour;

/* Embed it as a first member, and zero what is not set. */
struct ayna_tour {
    ayna_result (*visit)(ayna_tour *tour, ayna_pair pair);
    bool has_positions;
    ayna_error *error;

    unsigned depth;
    ayna_arena ways;
    AYNA_ARRAY(ayna_pair) queue;
};

/* Visits a pair, and then whatever was too deep to be visited at once. */
ayna_result ayna_tour_run(ayna_tour *tour, ayna_pair pair);
void ayna_tour_fini(ayna_tour *tour);

/* These are for a visitor. The first visits two parts of a pair that are one step from it. */
ayna_result ayna_tour_step(ayna_tour *tour, const ayna_pair *from, ayna_way step, ayna_place a,
                           ayna_place b);
/* Visits each member, element, entry or content. The two have the same shape. */
ayna_result ayna_tour_parts(ayna_tour *tour, ayna_pair pair);
/* Makes `*way` last as long as the tour. */
ayna_result ayna_tour_keep(ayna_tour *tour, ayna_way **way);

size_t ayna_way_depth(const ayna_way *way);
bool ayna_way_is_transient(const ayna_way *way);
/* Appends the path. A key that paths cannot spell is quoted JSON. */
ayna_result ayna_way_spell(const ayna_way *way, ayna_string *path, ayna_error *error);

static inline bool ayna_path_spells(const ayna_type *key) {
    return key->kind == AYNA_KIND_STRING || key->kind == AYNA_KIND_ENUM ||
           ayna_kind_is_integer(key->kind);
}

#endif
