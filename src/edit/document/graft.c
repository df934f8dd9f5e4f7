/* Putting a file's objects of unknown types back into what its object is written as. Those may
 * link to anything, so the file's ids are kept too. */
#include "edit/document/revise.h"

static bool is_unknown_if_null(const ayna_tree *file) {
    return ayna_tree_mark(file, "$type") || ayna_tree_mark(file, "$typeName") ||
           ayna_tree_mark(file, "$ref");
}

static ayna_result add_child(ayna_reviser *r, ayna_tree *map, ayna_tree *child, bool is_first) {
    size_t count = map->node.count;
    ayna_node **children = AYNA_ARENA_NEW(r->arena, ayna_node *, count + 1);
    if (!children)
        return ayna_fail_memory(r->error);
    for (size_t i = 0; i < count; i++)
        children[i + is_first] = map->node.children[i];
    children[is_first ? 0 : count] = &child->node;
    map->node.children = children;
    map->node.count++;
    map->node.is_short &= is_first;
    return AYNA_OK;
}

static ayna_result keep_id(ayna_reviser *r, ayna_tree *in_file, ayna_tree *written) {
    const ayna_tree *id = ayna_tree_mark(written, "$id");
    if (!id)
        return add_child(r, written, in_file, true);
    const ayna_token **name = ayna_revise_name(r, id);
    if (!name)
        return ayna_fail_memory(r->error);
    *name = &in_file->node.token;
    return AYNA_OK;
}

static ayna_result graft(ayna_reviser *r, ayna_tree *file, ayna_tree *written);

static ayna_result graft_child(ayna_reviser *r, ayna_tree *file, ayna_tree *holder, size_t index) {
    ayna_tree *written = ayna_tree_child(holder, index);
    if (written->node.token.kind != AYNA_TOKEN_NULL || !is_unknown_if_null(file))
        return graft(r, file, written);
    file->node.key = written->node.key;
    holder->node.children[index] = &file->node;
    holder->node.is_short = false;
    return AYNA_OK;
}

static ayna_result graft_entries(ayna_reviser *r, const ayna_tree *file, ayna_tree *written) {
    for (size_t i = 0, hint = 0; i < file->node.count; i++) {
        ayna_tree *entry = ayna_tree_child(file, i);
        const ayna_token *key = &entry->node.key;
        if (ayna_tree_is_scalar(entry))
            continue;
        size_t index = ayna_tree_find(written, key, &hint);
        for (size_t j = 0; index == SIZE_MAX && j < written->node.count; j++)
            if (ayna_key_stands_for(r->registry, key->text, written->node.children[j]->key.text))
                index = j;
        /* A format that lacks null has left the member out. */
        if (index != SIZE_MAX)
            AYNA_TRY(graft_child(r, entry, written, index));
        else if (is_unknown_if_null(entry))
            AYNA_TRY(add_child(r, written, entry, false));
    }
    return AYNA_OK;
}

static ayna_result graft(ayna_reviser *r, ayna_tree *file, ayna_tree *written) {
    ayna_tree *id = ayna_tree_mark(file, "$id");
    ayna_tree *context = ayna_tree_mark(file, "$context");
    file = context ? context : file;
    id = id ? id : ayna_tree_mark(file, "$id");
    context = ayna_tree_mark(written, "$context");
    written = context ? context : written;
    if (file->node.token.kind != written->node.token.kind || written->node.keeps_order ||
        ayna_tree_mark(written, "$ref") || ayna_tree_mark(written, "$path"))
        return AYNA_OK;
    if (id)
        AYNA_TRY(keep_id(r, id, written));
    if (file->node.token.kind == AYNA_TOKEN_MAP)
        return graft_entries(r, file, written);
    for (size_t i = 0; i < file->node.count && i < written->node.count; i++)
        AYNA_TRY(graft_child(r, ayna_tree_child(file, i), written, i));
    return AYNA_OK;
}

ayna_result ayna_graft(ayna_reviser *reviser, ayna_tree *file, ayna_tree *written) {
    uint64_t largest = 0;
    ayna_result result = ayna_collect_ids(reviser, file, &largest);
    if (result == AYNA_OK)
        result = graft(reviser, file, written);
    if (result == AYNA_OK)
        result = ayna_rename_ids(reviser, written, &largest);
    AYNA_ARRAY_FINI(&reviser->names);
    AYNA_ARRAY_FINI(&reviser->ids);
    return result;
}
