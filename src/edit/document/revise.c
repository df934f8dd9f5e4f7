#include "edit/document/revise.h"

#include <inttypes.h>
#include <stdlib.h>

static ayna_result copy_of(ayna_reviser *r, const ayna_tree *tree, ayna_tree **copy) {
    *copy = AYNA_ARENA_NEW(r->arena, ayna_tree, 1);
    if (!*copy)
        return ayna_fail_memory(r->error);
    **copy = *tree;
    (*copy)->is_in_file = (*copy)->is_edit = false;
    (*copy)->origin = NULL;
    return AYNA_OK;
}

ayna_result ayna_revise_whole(ayna_reviser *r, ayna_match m, ayna_tree **out) {
    ayna_tree *value = NULL;
    *out = m.file;
    if (m.old)
        AYNA_TRY(ayna_revise_gone(r, m.file, m.old));
    AYNA_TRY(ayna_revise_new(r, m.file, m.now, &value));
    if (!r->is_building)
        return AYNA_OK;
    AYNA_TRY(copy_of(r, value, out));
    (*out)->origin = m.file;
    (*out)->node.key = m.file->node.key;
    return AYNA_OK;
}

ayna_result ayna_revise_new(ayna_reviser *r, ayna_tree *holder, ayna_tree *now, ayna_tree **out) {
    *out = now;
    if (!r->is_building)
        return AYNA_ARRAY_PUSH(&r->inserted, (ayna_match){.file = holder, .now = now})
                   ? AYNA_OK
                   : ayna_fail_memory(r->error);
    if (!now->match)
        return AYNA_OK;
    ayna_tree *moved = NULL;
    AYNA_TRY(ayna_revise_value(r, *now->match, &moved));
    AYNA_TRY(copy_of(r, moved, out));
    (*out)->node.key = now->node.key;
    (*out)->match = moved == now->match->file ? now->match : NULL;
    return AYNA_OK;
}

ayna_result ayna_revise_gone(ayna_reviser *r, ayna_tree *file, ayna_tree *old) {
    bool may_move = !r->is_building && !r->is_migrating && !ayna_tree_mark(file, "$ref");
    return !may_move || AYNA_ARRAY_PUSH(&r->removed, (ayna_match){.file = file, .old = old})
               ? AYNA_OK
               : ayna_fail_memory(r->error);
}

ayna_result ayna_revise_children(ayna_reviser *r, ayna_tree *file, ayna_trees *children,
                                 ayna_result result, ayna_tree **out) {
    size_t count = children->count;
    bool is_same = count == file->node.count;
    for (size_t i = 0; is_same && i < count; i++)
        is_same = children->data[i] == ayna_tree_child(file, i);
    *out = file;
    if (result == AYNA_OK && r->is_building && !is_same) {
        ayna_node **kept = AYNA_ARENA_NEW(r->arena, ayna_node *, count + 1);
        result = kept ? copy_of(r, file, out) : ayna_fail_memory(r->error);
        for (size_t i = 0; result == AYNA_OK && i < count; i++)
            kept[i] = &children->data[i]->node;
        if (result == AYNA_OK) {
            (*out)->node.children = kept;
            (*out)->node.count = count;
            (*out)->origin = file;
            (*out)->is_edit = true;
        }
    }
    AYNA_ARRAY_FINI(children);
    return result;
}

static bool same_marks(const ayna_tree *a, const ayna_tree *b, const char *key) {
    const ayna_tree *in_a = ayna_tree_mark(a, key);
    const ayna_tree *in_b = ayna_tree_mark(b, key);
    return in_a && in_b ? ayna_same_token_text(&in_a->node.token, &in_b->node.token) : in_a == in_b;
}

static bool is_link(const ayna_tree *tree) {
    return ayna_tree_mark(tree, "$ref") || ayna_tree_mark(tree, "$path");
}

/* A link's ids have been renamed by the time that this matters. */
static bool leads_to(const ayna_tree *link, const ayna_tree *target) {
    const ayna_tree *wanted = ayna_tree_mark(link, "$ref");
    const ayna_tree *id = ayna_tree_mark(target, "$id");
    return wanted && id && ayna_same_token_text(&wanted->node.token, &id->node.token);
}

/* The file may hold a shared object under another of its owners than the writer would choose. */
static ayna_result revise_shared(ayna_reviser *r, ayna_match m, ayna_tree **out) {
    if (r->is_building)
        return leads_to(m.file, m.now) ? AYNA_OK : ayna_revise_whole(r, m, out);
    for (size_t i = 0; i < r->ids.count; i++) {
        ayna_tree *home = (ayna_tree *)r->ids.data[i]->node.parent;
        if (!leads_to(m.file, home))
            continue;
        home->match = AYNA_ARENA_NEW(r->arena, ayna_match, 1);
        if (!home->match)
            return ayna_fail_memory(r->error);
        *home->match = (ayna_match){home, m.old, m.now};
        return ayna_revise_value(r, *home->match, &(ayna_tree *){NULL});
    }
    return AYNA_OK;
}

static ayna_result revise_link(ayna_reviser *r, ayna_match m, ayna_tree **out) {
    if (!r->is_building)
        return AYNA_OK;
    if (m.file->match && leads_to(m.now, m.file))
        return ayna_revise_value(r, *m.file->match, out);
    /* The file's path may have former names in it. */
    bool has_path = ayna_tree_mark(m.file, "$path");
    bool is_same_path =
        same_marks(m.file, m.now, "$path") ||
        (has_path && ayna_tree_mark(m.now, "$path") && same_marks(m.old, m.now, "$path"));
    return is_link(m.file) && is_same_path && same_marks(m.file, m.now, "$ref")
               ? AYNA_OK
               : ayna_revise_whole(r, m, out);
}

/* A base's version is under "$version:Base". */
static bool is_outdated(ayna_match m) {
    for (size_t i = 0; i < m.old->node.count; i++) {
        const char *key = m.old->node.children[i]->key.text;
        if (strncmp(key, "$version", strlen("$version")) == 0 && !same_marks(m.file, m.old, key))
            return true;
    }
    return false;
}

static ayna_result revise_record(ayna_reviser *r, ayna_match m, ayna_tree **out) {
    if (is_link(m.now))
        return revise_link(r, m, out);
    if (is_link(m.old) || !same_marks(m.old, m.now, "$type") ||
        !same_marks(m.old, m.now, "$typeName"))
        return ayna_revise_whole(r, m, out);
    if (ayna_tree_mark(m.file, "$ref") && !m.old->node.keeps_order)
        return revise_shared(r, m, out);
    if (ayna_tree_mark(m.old, "$context") && !ayna_tree_mark(m.file, "$context"))
        return ayna_revise_value(r,
                                 (ayna_match){m.file, ayna_tree_mark(m.old, "$context"),
                                              ayna_tree_mark(m.now, "$context")},
                                 out);
    bool was_migrating = r->is_migrating;
    r->is_migrating |= m.old->hash != m.now->hash && is_outdated(m);
    ayna_result result = ayna_revise_map(r, m, out);
    r->is_migrating = was_migrating;
    return result;
}

static ayna_token without_point(ayna_token number) {
    if (number.length > 2 && memcmp(number.text + number.length - 2, ".0", 2) == 0)
        number.length -= 2;
    return number;
}

bool ayna_same_scalar(const ayna_tree *a, const ayna_tree *b) {
    ayna_token in_a = a->node.token;
    ayna_token in_b = b->node.token;
    if (in_a.kind == AYNA_TOKEN_NUMBER) {
        in_a = without_point(in_a);
        in_b = without_point(in_b);
    }
    return in_a.kind == in_b.kind && ayna_tree_is_scalar(a) &&
           (in_a.kind < AYNA_TOKEN_NUMBER || ayna_same_token_text(&in_a, &in_b));
}

ayna_result ayna_revise_value(ayna_reviser *r, ayna_match m, ayna_tree **out) {
    ayna_token_kind kind = m.now->node.token.kind;
    bool is_same = m.old->hash == m.now->hash;
    *out = m.file;
    if (r->is_migrating ? ayna_same_scalar(m.file, m.now) || (is_same && kind == AYNA_TOKEN_NULL)
                        : is_same && !m.now->has_ids)
        return AYNA_OK;
    if (kind < AYNA_TOKEN_LIST || m.file->node.token.kind != kind || m.old->node.token.kind != kind)
        return ayna_revise_whole(r, m, out);
    return kind == AYNA_TOKEN_LIST ? ayna_revise_list(r, m, out) : revise_record(r, m, out);
}

ayna_result ayna_collect_ids(ayna_reviser *r, const ayna_tree *tree, uint64_t *largest) {
    ayna_tree *id = ayna_tree_mark(tree, "$id");
    if (id && !AYNA_ARRAY_PUSH(&r->ids, id))
        return ayna_fail_memory(r->error);
    uint64_t number = id ? strtoull(id->node.token.text, NULL, 10) : 0;
    *largest = number > *largest && number < UINT32_MAX ? number : *largest;
    for (size_t i = 0; i < tree->node.count; i++)
        if (ayna_tree_child(tree, i)->has_ids)
            AYNA_TRY(ayna_collect_ids(r, ayna_tree_child(tree, i), largest));
    return AYNA_OK;
}

const ayna_token **ayna_revise_name(ayna_reviser *r, const ayna_tree *id) {
    size_t number = (size_t)strtoull(id->node.token.text, NULL, 10);
    size_t count = r->names.count;
    if (number >= count && !AYNA_ARRAY_INSERT(&r->names, count, number + 1 - count))
        return NULL;
    return &r->names.data[number];
}

ayna_result ayna_rename_ids(ayna_reviser *r, const ayna_tree *tree, uint64_t *largest) {
    ayna_tree *id = ayna_tree_mark(tree, "$id");
    id = id ? id : ayna_tree_mark(tree, "$ref");
    bool is_written = id && !id->is_in_file;
    const ayna_token **name = is_written ? ayna_revise_name(r, id) : NULL;
    if (is_written && !name)
        return ayna_fail_memory(r->error);
    if (name && *name) {
        id->node.token = **name;
    } else if (name) {
        char digits[24];
        id->node.token.length = (size_t)snprintf(digits, sizeof digits, "%" PRIu64, ++*largest);
        id->node.token.text = ayna_arena_text(r->arena, digits, id->node.token.length);
        if (!id->node.token.text)
            return ayna_fail_memory(r->error);
        *name = &id->node.token;
    }
    for (size_t i = 0; i < tree->node.count; i++)
        if (ayna_tree_child(tree, i)->has_ids && !ayna_tree_child(tree, i)->is_in_file)
            AYNA_TRY(ayna_rename_ids(r, ayna_tree_child(tree, i), largest));
    return AYNA_OK;
}

static ayna_result run(ayna_reviser *r, ayna_match roots, ayna_tree **revision) {
    uint64_t largest = 0;
    AYNA_TRY(ayna_collect_ids(r, roots.file, &largest));
    AYNA_TRY(ayna_revise_value(r, roots, revision));
    AYNA_TRY(ayna_revise_moves(r));
    AYNA_TRY(ayna_rename_ids(r, roots.now, &largest));
    r->is_building = true;
    return ayna_revise_value(r, roots, revision);
}

ayna_result ayna_revise(ayna_reviser *reviser, ayna_match roots, ayna_tree **revision) {
    ayna_result result = run(reviser, roots, revision);
    AYNA_ARRAY_FINI(&reviser->removed);
    AYNA_ARRAY_FINI(&reviser->inserted);
    AYNA_ARRAY_FINI(&reviser->names);
    AYNA_ARRAY_FINI(&reviser->ids);
    return result;
}
