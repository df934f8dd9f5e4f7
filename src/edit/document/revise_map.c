/* Revising a struct or a map, key by key. */
#include <ayna/registry.h>

#include "core/records.h"
#include "edit/document/revise.h"

/* What becomes of one of the file's entries, and which new ones follow it. */
typedef struct slot {
    ayna_tree *value;
    size_t first_new, new_count;
    bool is_known;
} slot;

typedef struct map_reviser {
    ayna_reviser *r;
    ayna_match m;
    slot *slots; /* One before the first entry, then one for each. */
    ayna_trees added;
    size_t hints[3];
    bool adds_all; /* What the file leaves out is not the default. */
} map_reviser;

size_t ayna_tree_find(const ayna_tree *map, const ayna_token *key, size_t *hint) {
    size_t count = map->node.count;
    for (size_t n = 0, i = *hint; n < count; n++, i++) {
        i = i < count ? i : 0;
        if (ayna_same_token_text(&map->node.children[i]->key, key))
            return *hint = i;
    }
    return SIZE_MAX;
}

static bool has_key(const ayna_tree *map, const ayna_token *key) {
    return ayna_tree_find(map, key, &(size_t){0}) != SIZE_MAX;
}

static bool same_letters(const char *a, const char *b) {
    for (; *a && *b; a++, b++)
        if (*a != *b && !((*a | 32) == (*b | 32) && (*a | 32) >= 'a' && (*a | 32) <= 'z'))
            return false;
    return *a == *b;
}

static bool was_called(const ayna_attributes *attributes, const char *name) {
    for (size_t i = 0; attributes && i < attributes->was_count; i++)
        if (same_letters(attributes->was[i], name))
            return true;
    return attributes && attributes->source_name && same_letters(attributes->source_name, name);
}

/* Trees have no types, so any type may vouch for a former name. The result is checked anyway. */
static bool is_former_name(const ayna_registry *registry, const char *former, const char *name) {
    for (const ayna_type *type = NULL; (type = ayna_registry_next(registry, type)) != NULL;) {
        const ayna_field *field = type->field_count ? ayna_type_find_field(type, name) : NULL;
        const ayna_enumerator *value =
            type->kind == AYNA_KIND_ENUM ? ayna_enum_find(type, name) : NULL;
        if ((field && was_called(field->desc->attributes, former)) ||
            (value && was_called(value->attributes, former)) ||
            (strcmp(type->name, name) == 0 && (was_called(type->desc->attributes, former) ||
                                               same_letters(type->short_name, former))))
            return true;
    }
    return false;
}

bool ayna_key_stands_for(const ayna_registry *registry, const char *key, const char *name) {
    return same_letters(key, name) || is_former_name(registry, key, name);
}

static bool are_arms(const ayna_registry *registry, const char *a, const char *b) {
    for (const ayna_type *type = NULL; (type = ayna_registry_next(registry, type)) != NULL;) {
        const ayna_field *in_a = type->field_count ? ayna_type_find_field(type, a) : NULL;
        const ayna_field *in_b = in_a && in_a->is_arm ? ayna_type_find_field(type, b) : NULL;
        if (in_b && in_b->is_arm)
            return true;
    }
    return false;
}

/* The file's entry for a key of the writer's; SIZE_MAX if it has none. */
static size_t find_in_file(map_reviser *m, const ayna_token *key, bool was_there) {
    const ayna_tree *file = m->m.file;
    size_t exact = ayna_tree_find(file, key, &m->hints[0]);
    for (size_t i = 0; exact == SIZE_MAX && was_there && i < file->node.count; i++) {
        const ayna_token *spelled = &file->node.children[i]->key;
        if (!m->slots[i + 1].is_known && !has_key(m->m.old, spelled) &&
            ayna_key_stands_for(m->r->registry, spelled->text, key->text))
            return i;
    }
    return exact;
}

static ayna_result add_after(map_reviser *m, size_t last, ayna_tree *now) {
    slot *place = &m->slots[last];
    ayna_tree *value = NULL;
    AYNA_TRY(ayna_revise_new(m->r, m->m.file, now, &value));
    if (place->new_count++ == 0)
        place->first_new = m->added.count;
    return ayna_trees_add(m->r, &m->added, value);
}

static ayna_result keep_id(ayna_reviser *r, const ayna_tree *in_file, const ayna_tree *now) {
    const ayna_token **name = r->is_building ? NULL : ayna_revise_name(r, now);
    if (name)
        *name = &in_file->node.token;
    return name || r->is_building ? AYNA_OK : ayna_fail_memory(r->error);
}

/* `*last` is the slot of the entry before it in `now`. */
static ayna_result revise_entry(map_reviser *m, ayna_tree *now, size_t *last) {
    const ayna_token *key = &now->node.key;
    size_t in_old = ayna_tree_find(m->m.old, key, &m->hints[1]);
    ayna_tree *old = in_old == SIZE_MAX ? NULL : ayna_tree_child(m->m.old, in_old);
    bool is_id = key->text[0] == '$' && now == ayna_tree_mark(m->m.now, "$id");
    bool is_same = old && old->hash == now->hash && !now->has_ids && !m->adds_all && !is_id;
    size_t in_file = find_in_file(m, key, old && !is_same);
    if (in_file == SIZE_MAX)
        return is_same ? AYNA_OK : add_after(m, *last, now);
    *last = in_file + 1;
    slot *place = &m->slots[*last];
    place->is_known = true;
    if (is_id)
        return keep_id(m->r, place->value, now);
    ayna_match entry = {place->value, old, now};
    return (old ? ayna_revise_value : ayna_revise_whole)(m->r, entry, &place->value);
}

static ayna_result drop_entry(map_reviser *m, ayna_tree *old) {
    if (ayna_tree_find(m->m.now, &old->node.key, &m->hints[2]) != SIZE_MAX ||
        old == ayna_tree_mark(m->m.old, "$id"))
        return AYNA_OK;
    size_t in_file = find_in_file(m, &old->node.key, true);
    if (in_file == SIZE_MAX)
        return AYNA_OK;
    m->slots[in_file + 1] = (slot){.is_known = true};
    return ayna_revise_gone(m->r, ayna_tree_child(m->m.file, in_file), old);
}

/* A union without a tag may be given by any arm, and is written by one. */
static void drop_other_arms(map_reviser *m) {
    const ayna_tree *file = m->m.file;
    const ayna_tree *old = m->m.old;
    for (size_t i = 0; i < file->node.count; i++) {
        const ayna_token *key = &file->node.children[i]->key;
        for (size_t j = 0; j < old->node.count && !has_key(old, key); j++) {
            if (are_arms(m->r->registry, key->text, old->node.children[j]->key.text)) {
                m->slots[i + 1] = (slot){.is_known = true};
                m->adds_all = true;
            }
        }
    }
}

static ayna_result revise_entries(map_reviser *m, ayna_trees *children) {
    const ayna_tree *file = m->m.file;
    for (size_t i = 0; i <= file->node.count; i++)
        m->slots[i] = (slot){.value = i ? ayna_tree_child(file, i - 1) : NULL};
    if (m->r->is_careful && m->m.old->hash != m->m.now->hash)
        drop_other_arms(m);
    for (size_t i = 0; i < m->m.old->node.count; i++)
        AYNA_TRY(drop_entry(m, ayna_tree_child(m->m.old, i)));
    for (size_t i = 0, last = 0; i < m->m.now->node.count; i++)
        AYNA_TRY(revise_entry(m, ayna_tree_child(m->m.now, i), &last));
    for (const slot *place = m->slots; place <= m->slots + file->node.count; place++) {
        if (place->value)
            AYNA_TRY(ayna_trees_add(m->r, children, place->value));
        for (size_t i = 0; i < place->new_count; i++)
            AYNA_TRY(ayna_trees_add(m->r, children, m->added.data[place->first_new + i]));
    }
    return AYNA_OK;
}

/* Piccolo's wrapper, around an object that the writer gives none. */
static ayna_result revise_wrapped(ayna_reviser *r, ayna_match m, const ayna_tree *context,
                                  ayna_trees *children) {
    for (size_t i = 0; i < m.file->node.count; i++) {
        ayna_tree *child = ayna_tree_child(m.file, i);
        if (child == context)
            AYNA_TRY(ayna_revise_value(r, (ayna_match){child, m.old, m.now}, &child));
        AYNA_TRY(ayna_trees_add(r, children, child));
    }
    return AYNA_OK;
}

ayna_result ayna_revise_map(ayna_reviser *r, ayna_match m, ayna_tree **out) {
    ayna_trees children = {0};
    const ayna_tree *context = ayna_tree_mark(m.file, "$context");
    if (context && !has_key(m.old, &context->node.key))
        return ayna_revise_children(r, m.file, &children, revise_wrapped(r, m, context, &children),
                                    out);
    map_reviser map = {.r = r, .m = m, .adds_all = r->is_migrating};
    map.slots = ayna_alloc((m.file->node.count + 1) * sizeof(slot), _Alignof(slot));
    ayna_result result = map.slots ? revise_entries(&map, &children) : ayna_fail_memory(r->error);
    ayna_free(map.slots);
    AYNA_ARRAY_FINI(&map.added);
    return ayna_revise_children(r, m.file, &children, result, out);
}
