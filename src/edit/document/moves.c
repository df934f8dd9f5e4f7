/* A value that goes in one place and comes in another takes along what the types do not know. */
#include <stdlib.h>

#include "edit/document/revise.h"

/* With more pairs of removed and new values than this, only equal ones are recognised. */
enum { MOST_PAIRS = 1 << 18 };

static int by_old_hash(const void *left, const void *right) {
    const ayna_match *a = left;
    const ayna_match *b = right;
    if (a->old->hash != b->old->hash)
        return a->old->hash < b->old->hash ? -1 : 1;
    size_t in_a = a->file->node.token.offset;
    return (in_a > b->file->node.token.offset) - (in_a < b->file->node.token.offset);
}

/* The first of the sorted removals that is still free and equals `now`. */
static ayna_match *find_source(const ayna_reviser *r, size_t count, const ayna_tree *now) {
    size_t low = 0;
    for (size_t high = count; low < high;) {
        const ayna_match *middle = &r->removed.data[low + (high - low) / 2];
        if (middle->old->hash < now->hash || (middle->old->hash == now->hash && middle->now))
            low += (high - low) / 2 + 1;
        else
            high = low + (high - low) / 2;
    }
    return low < count && r->removed.data[low].old->hash == now->hash ? &r->removed.data[low]
                                                                      : NULL;
}

/* The free removal that has the same first member, which tends to be a name or an id, and most
 * of the others. */
static ayna_match *find_edited_source(const ayna_reviser *r, size_t count, const ayna_tree *now) {
    ayna_match *best = NULL;
    uint32_t most = 0;
    for (ayna_match *source = r->removed.data; count > 0; count--, source++) {
        ayna_likeness like =
            source->now ? (ayna_likeness){0} : ayna_tree_likeness(source->old, now);
        if (like.starts_alike && like.is_mostly_alike && like.score > most) {
            best = source;
            most = like.score;
        }
    }
    return best;
}

static bool is_element(const ayna_tree *tree) {
    return tree->node.parent && tree->node.parent->token.kind == AYNA_TOKEN_LIST;
}

static ayna_result move(ayna_reviser *r, ayna_match *source, ayna_tree *now) {
    source->now = now;
    now->match = AYNA_ARENA_NEW(r->arena, ayna_match, 1);
    if (!now->match)
        return ayna_fail_memory(r->error);
    *now->match = *source;
    return ayna_revise_value(r, *source, &(ayna_tree *){NULL});
}

ayna_result ayna_revise_moves(ayna_reviser *r) {
    size_t gone = r->removed.count;
    size_t come = r->inserted.count;
    if (gone == 0)
        return AYNA_OK;
    qsort(r->removed.data, gone, sizeof(ayna_match), by_old_hash);
    for (size_t i = 0; i < come; i++) {
        ayna_match added = r->inserted.data[i];
        ayna_match *source = find_source(r, gone, added.now);
        bool is_sibling =
            source && is_element(added.now) && source->file->node.parent == &added.file->node;
        /* A scalar says too little to be recognised outside its list. */
        if (source && (added.now->node.count || is_sibling))
            AYNA_TRY(move(r, source, added.now));
    }
    for (size_t i = 0; i < come && come <= MOST_PAIRS / gone; i++) {
        ayna_tree *now = r->inserted.data[i].now;
        ayna_match *source =
            now->match || !is_element(now) ? NULL : find_edited_source(r, gone, now);
        if (source)
            AYNA_TRY(move(r, source, now));
    }
    return AYNA_OK;
}
