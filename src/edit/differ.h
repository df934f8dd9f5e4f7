/* The three stages of a difference: compare the structure, then the links, then copy the values.
 *
 * Each shared object has one owner, under which it is compared and copied. Its other pointers are
 * treated as links to that owner. */
#ifndef AYNA_EDIT_DIFFER_H
#define AYNA_EDIT_DIFFER_H

#include "containers/address_map.h"
#include "edit/align.h"
#include "edit/change.h"
#include "edit/tour.h"

/* Values that differ: a pair, a range of a list, or an entry. */
typedef struct ayna_finding {
    ayna_operation operation;
    ayna_pair pair; /* For a range: the lists. For an entry: the one value, on its side. */
    size_t index, count;
    ayna_pair sharers; /* Shared pointers in the pair. It counts only if one of them is an owner. */
} ayna_finding;

/* What becomes of a value in A: its elements move as `runs` say, or else it is replaced. */
typedef struct ayna_fate {
    ayna_place value;
    ayna_operation operation; /* INSERT for a list. */
    const ayna_run *runs;
    size_t run_count;
    const struct ayna_fate *next; /* At the same address. */
} ayna_fate;

typedef struct ayna_differ {
    ayna_tour tour;
    /* To check a value against a patch's: any difference ends the tour, and no link may be set. */
    bool is_check, has_differed;
    bool skips_transient;
    bool tied_only; /* Leave out the other members of the root. */

    bool has_links;
    AYNA_ARRAY(ayna_finding) findings;
    ayna_address_map fates;
    ayna_address_map owners[2]; /* For A and for B: each shared object's owner. */
} ayna_differ;

ayna_result ayna_differ_compare(ayna_differ *differ, ayna_place a, ayna_place b);
void ayna_differ_fini(ayna_differ *differ);

/* Gives the remaining shared objects their owners, and adds the changes to links. */
ayna_result ayna_differ_link(ayna_differ *differ, ayna_place a, ayna_place b, ayna_patch *patch);

/* Whether a shared pointer of A, or of B, is its target's owner. */
bool ayna_differ_owns(const ayna_differ *differ, bool is_b, ayna_place pointer);

/* Adds a change whose path is `way`. */
ayna_result ayna_differ_add(ayna_differ *differ, ayna_patch *patch, ayna_operation operation,
                            const ayna_way *way, ayna_change **change);

/* Links are cut first. Then comes all that leaves indices as they are in A, then insertions and
 * removals, deepest first, and then links are made. */
#define AYNA_RANK_CUT 0
#define AYNA_RANK_SET 1
#define AYNA_RANK_SPLICE(depth) (SIZE_MAX - 1 - (depth))
#define AYNA_RANK_LINK SIZE_MAX

#endif
