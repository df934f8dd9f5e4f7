/* Revising a list, element by element. */
#include "edit/align.h"
#include "edit/document/revise.h"

typedef struct list_reviser {
    ayna_aligner aligner;
    ayna_reviser *r;
    ayna_match m;
    ayna_trees in_file; /* For each element of `old`. Empty if they are in the same order. */
    ayna_trees children;
} list_reviser;

static uint64_t hash_of(ayna_aligner *aligner, bool is_now, size_t index) {
    const list_reviser *l = (list_reviser *)aligner;
    return ayna_tree_child(is_now ? l->m.now : l->m.old, index)->hash;
}

static const ayna_tree *unwrapped(const ayna_tree *tree) {
    const ayna_tree *context = ayna_tree_mark(tree, "$context");
    return context ? context : tree;
}

static uint64_t type_of(const ayna_tree *tree) {
    const ayna_tree *name = ayna_tree_mark(tree, "$type");
    name = name ? name : ayna_tree_mark(tree, "$typeName");
    return name ? name->hash : 0;
}

/* Members that are the same count, and text, which tends to be a name, counts more. */
ayna_likeness ayna_tree_likeness(const ayna_tree *old, const ayna_tree *now) {
    if (old->node.token.kind != now->node.token.kind || type_of(old) != type_of(now))
        return (ayna_likeness){.score = 1};
    old = unwrapped(old);
    now = unwrapped(now);
    bool is_map = old->node.token.kind == AYNA_TOKEN_MAP;
    ayna_likeness like = {.score = 2};
    size_t seen = 0;
    size_t same = 0;
    for (size_t i = 0, hint = 0; i < old->node.count && seen < 64; i++) {
        const ayna_tree *part = ayna_tree_child(old, i);
        if (is_map && part->node.key.text[0] == '$')
            continue;
        size_t other = is_map ? ayna_tree_find(now, &part->node.key, &hint) : i;
        seen++;
        if (other >= now->node.count || ayna_tree_child(now, other)->hash != part->hash)
            continue;
        same++;
        like.starts_alike |= is_map && seen == 1;
        like.score += part->node.token.kind == AYNA_TOKEN_STRING ? 16 : 4;
    }
    like.is_mostly_alike = 2 * same >= seen;
    return like;
}

static uint32_t likeness(ayna_aligner *aligner, size_t a, size_t b) {
    const list_reviser *l = (list_reviser *)aligner;
    return ayna_tree_likeness(ayna_tree_child(l->m.old, a), ayna_tree_child(l->m.now, b)).score;
}

/* Whether nothing in the file's value contradicts the loaded one. */
static bool agrees(const ayna_tree *file, const ayna_tree *old) {
    if (ayna_tree_is_scalar(file) || file->node.token.kind != old->node.token.kind)
        return ayna_same_scalar(file, old);
    bool is_map = file->node.token.kind == AYNA_TOKEN_MAP;
    for (size_t i = 0, hint = 0; i < file->node.count; i++) {
        const ayna_tree *part = ayna_tree_child(file, i);
        size_t other = is_map ? ayna_tree_find(old, &part->node.key, &hint) : i;
        if (other < old->node.count && !agrees(part, ayna_tree_child(old, other)))
            return false;
    }
    return true;
}

/* Sets, flags and lists of pairs are written sorted, and may be typed in any order. */
static ayna_result find_order(list_reviser *l, bool *is_found) {
    size_t count = l->m.file->node.count;
    for (size_t i = 0; i < count; i++)
        AYNA_TRY(ayna_trees_add(l->r, &l->in_file, ayna_tree_child(l->m.file, i)));
    ayna_tree **order = l->in_file.data;
    bool has_moved = false;
    *is_found = true;
    for (size_t i = 0; i < count && *is_found; i++) {
        size_t j = i;
        while (j < count && !agrees(order[j], ayna_tree_child(l->m.old, i)))
            j++;
        *is_found = j < count;
        has_moved |= j != i;
        ayna_tree *found = order[*is_found ? j : i];
        order[*is_found ? j : i] = order[i];
        order[i] = found;
    }
    if (!*is_found || !has_moved)
        AYNA_ARRAY_FINI(&l->in_file);
    return AYNA_OK;
}

static ayna_tree *in_file(const list_reviser *l, size_t index) {
    return l->in_file.count ? l->in_file.data[index] : ayna_tree_child(l->m.file, index);
}

/* Whether the file has an object here that loaded as null. */
static bool hides_object(const ayna_tree *file, const ayna_tree *old) {
    if (!old || old->node.token.kind == AYNA_TOKEN_NULL)
        return ayna_tree_mark(file, "$type") || ayna_tree_mark(file, "$typeName");
    bool is_map = file->node.token.kind == AYNA_TOKEN_MAP;
    for (size_t i = 0, hint = 0; i < file->node.count; i++) {
        const ayna_tree *part = ayna_tree_child(file, i);
        size_t other = is_map ? ayna_tree_find(old, &part->node.key, &hint) : i;
        if (hides_object(part, other < old->node.count ? ayna_tree_child(old, other) : NULL))
            return true;
    }
    return false;
}

/* Objects of unknown types all load alike, so among equal neighbours it is anyone's guess which of
 * them was removed. */
static ayna_result check_removal(const list_reviser *l, size_t index, size_t neighbour) {
    if (neighbour >= l->m.old->node.count)
        return AYNA_OK;
    const ayna_tree *old = ayna_tree_child(l->m.old, index);
    if (old->hash != ayna_tree_child(l->m.old, neighbour)->hash ||
        in_file(l, index)->hash == in_file(l, neighbour)->hash ||
        !(hides_object(in_file(l, index), old) || hides_object(in_file(l, neighbour), old)))
        return AYNA_OK;
    return ayna_fail(l->r->error, AYNA_UNSUPPORTED,
                     "one of several objects of unknown types was removed from a list, and there "
                     "is no telling which; load their types first");
}

static ayna_result revise_gap(list_reviser *l, ayna_run from, ayna_run to) {
    for (size_t a = from.a + from.count; a < to.a; a++) {
        AYNA_TRY(check_removal(l, a, from.a + from.count - 1));
        AYNA_TRY(check_removal(l, a, to.a));
        AYNA_TRY(ayna_revise_gone(l->r, in_file(l, a), ayna_tree_child(l->m.old, a)));
    }
    for (size_t b = from.b + from.count; b < to.b; b++) {
        ayna_tree *value = NULL;
        AYNA_TRY(ayna_revise_new(l->r, l->m.file, ayna_tree_child(l->m.now, b), &value));
        AYNA_TRY(ayna_trees_add(l->r, &l->children, value));
    }
    return AYNA_OK;
}

static ayna_result revise_runs(list_reviser *l, const ayna_runs *runs) {
    ayna_run last = {0};
    for (size_t i = 0; i < runs->count; last = runs->data[i++]) {
        ayna_run run = runs->data[i];
        AYNA_TRY(revise_gap(l, last, run));
        for (size_t n = 0; n < run.count; n++) {
            ayna_match element = {in_file(l, run.a + n), ayna_tree_child(l->m.old, run.a + n),
                                  ayna_tree_child(l->m.now, run.b + n)};
            ayna_tree *value = NULL;
            AYNA_TRY(ayna_revise_value(l->r, element, &value));
            AYNA_TRY(ayna_trees_add(l->r, &l->children, value));
        }
    }
    return revise_gap(l, last, (ayna_run){.a = l->aligner.a_count, .b = l->aligner.b_count});
}

/* New elements come last. */
static size_t file_offset(const ayna_tree *tree) {
    const ayna_tree *origin = tree->is_in_file ? tree : tree->origin;
    return origin ? origin->node.token.offset : SIZE_MAX;
}

static void restore_order(const ayna_trees *children) {
    for (size_t i = 1; i < children->count; i++) {
        ayna_tree *tree = children->data[i];
        size_t j = i;
        for (; j > 0 && file_offset(children->data[j - 1]) > file_offset(tree); j--)
            children->data[j] = children->data[j - 1];
        children->data[j] = tree;
    }
}

ayna_result ayna_revise_list(ayna_reviser *r, ayna_match m, ayna_tree **out) {
    list_reviser l = {
        .aligner = {m.old->node.count, m.now->node.count, NULL, hash_of, likeness}, .r = r, .m = m};
    if (m.file->node.count != m.old->node.count)
        return ayna_revise_whole(r, m, out);
    bool is_found = true;
    ayna_result result =
        r->is_careful && m.old->hash != m.now->hash ? find_order(&l, &is_found) : AYNA_OK;
    if (!is_found && ayna_tree_child(m.old, 0)->node.token.kind == AYNA_TOKEN_STRING)
        return ayna_revise_whole(r, m, out);
    ayna_runs runs = {0};
    if (result == AYNA_OK)
        result =
            ayna_align(&l.aligner, &runs) ? revise_runs(&l, &runs) : ayna_fail_memory(r->error);
    if (l.in_file.count)
        restore_order(&l.children);
    AYNA_ARRAY_FINI(&runs);
    AYNA_ARRAY_FINI(&l.in_file);
    return ayna_revise_children(r, m.file, &l.children, result, out);
}
