/* Carrying the changes to an object over to its file.
 *
 * Three trees take part: the `file`, the object that it loads as (`old`) and the object as it is
 * (`now`). Where the last two agree, the file stays as it is, whatever it says there. They are
 * walked twice: first to learn which objects keep their ids and which have moved, then to build. */
#ifndef AYNA_EDIT_REVISE_H
#define AYNA_EDIT_REVISE_H

#include "edit/document/tree.h"

typedef struct ayna_match {
    ayna_tree *file, *old, *now;
} ayna_match;

typedef struct ayna_reviser {
    const ayna_registry *registry;
    ayna_arena *arena;
    ayna_error *error;
    /* A plain attempt failed: sets may be in another order, and unions spelled by another arm. */
    bool is_careful;

    bool is_building;
    bool is_migrating; /* Within an object of an older version, whose text says nothing of `old`. */
    AYNA_ARRAY(ayna_match) removed, inserted;
    AYNA_ARRAY(const ayna_token *) names; /* For each id in `now`, the one in the file. */
    AYNA_ARRAY(ayna_tree *) ids;          /* The values of "$id" in the file. */
} ayna_reviser;

/* Gives the file as it should be: its own nodes where nothing changes. It renames the ids in `now`.
 */
ayna_result ayna_revise(ayna_reviser *reviser, ayna_match roots, ayna_tree **revision);

/* For the files that make up the reviser. `*out` is `file`, or a value that has it as `origin`. */
ayna_result ayna_revise_value(ayna_reviser *r, ayna_match m, ayna_tree **out);
ayna_result ayna_revise_list(ayna_reviser *r, ayna_match m, ayna_tree **out);
ayna_result ayna_revise_map(ayna_reviser *r, ayna_match m, ayna_tree **out);

/* `now` in the place of `file`. */
ayna_result ayna_revise_whole(ayna_reviser *r, ayna_match m, ayna_tree **out);

/* What to add to `holder` for a value that is new there. */
ayna_result ayna_revise_new(ayna_reviser *r, ayna_tree *holder, ayna_tree *now, ayna_tree **out);

/* Notes a value that leaves its place. */
ayna_result ayna_revise_gone(ayna_reviser *r, ayna_tree *file, ayna_tree *old);

/* Finds the removed values that new ones are, once all of both are noted. */
ayna_result ayna_revise_moves(ayna_reviser *r);

typedef struct ayna_likeness {
    uint32_t score;
    bool starts_alike, is_mostly_alike;
} ayna_likeness;

ayna_likeness ayna_tree_likeness(const ayna_tree *old, const ayna_tree *now);

/* Gives the objects of unknown types in `file` to `written`, the tree of the object it loads as. */
ayna_result ayna_graft(ayna_reviser *reviser, ayna_tree *file, ayna_tree *written);

/* Notes the file's ids, and raises `*largest` to the largest number among them. */
ayna_result ayna_collect_ids(ayna_reviser *r, const ayna_tree *tree, uint64_t *largest);
/* Gives the writer's ids their names in the file, or else numbers after `*largest`. */
ayna_result ayna_rename_ids(ayna_reviser *r, const ayna_tree *tree, uint64_t *largest);

/* Whether a key in a file may be `name` in another case, or a former name for it. */
bool ayna_key_stands_for(const ayna_registry *registry, const char *key, const char *name);

/* Where the file's name for an id of `now` is kept; NULL when out of memory. */
const ayna_token **ayna_revise_name(ayna_reviser *r, const ayna_tree *id);

/* Whether two scalars say the same, as 1 and 1.0 do. */
bool ayna_same_scalar(const ayna_tree *a, const ayna_tree *b);

typedef AYNA_ARRAY(ayna_tree *) ayna_trees;

/* Gives `file` with these children, and frees the array. Passes on a failed `result`. */
ayna_result ayna_revise_children(ayna_reviser *r, ayna_tree *file, ayna_trees *children,
                                 ayna_result result, ayna_tree **out);

static inline ayna_result ayna_trees_add(ayna_reviser *r, ayna_trees *trees, ayna_tree *tree) {
    return AYNA_ARRAY_PUSH(trees, tree) ? AYNA_OK : ayna_fail_memory(r->error);
}

/* The index of the child under exactly this key, sought from `*hint` on; SIZE_MAX if there is none.
 */
size_t ayna_tree_find(const ayna_tree *map, const ayna_token *key, size_t *hint);

#endif
