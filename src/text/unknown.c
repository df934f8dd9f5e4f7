#include "text/unknown.h"

/* An object and its first member have the same address, so each address has a chain. */
typedef struct holder {
    const struct holder *next;
    const ayna_type *type;
    ayna_value keys;
} holder;

bool ayna_unknown_add(ayna_unknown_keys *keys, ayna_place object, ayna_value_map entries) {
    holder *added = AYNA_ARENA_NEW(&keys->arena, holder, 1);
    uintptr_t *first = added ? ayna_address_map_put(&keys->objects, object.data) : NULL;
    if (!first)
        return false;
    *added = (holder){(const holder *)*first, object.type, {AYNA_VALUE_MAP, {.map = entries}}};
    *first = (uintptr_t)added;
    keys->count += entries.count;
    return true;
}

const ayna_value *ayna_unknown_find(const ayna_unknown_keys *keys, ayna_place object) {
    const holder *found = (const holder *)ayna_address_map_get(&keys->objects, object.data);
    while (found && found->type != object.type)
        found = found->next;
    return found ? &found->keys : NULL;
}

void ayna_unknown_fini(ayna_unknown_keys *keys) {
    ayna_address_map_fini(&keys->objects);
    ayna_arena_fini(&keys->arena);
}

ayna_unknown_keys *ayna_unknown_keys_create(void) {
    ayna_unknown_keys *keys = ayna_alloc(sizeof *keys, _Alignof(ayna_unknown_keys));
    if (keys)
        *keys = (ayna_unknown_keys){0};
    return keys;
}

void ayna_unknown_keys_destroy(ayna_unknown_keys *keys) {
    if (keys)
        ayna_unknown_fini(keys);
    ayna_free(keys);
}

size_t ayna_unknown_keys_count(const ayna_unknown_keys *keys) {
    return keys->count;
}

const ayna_value *ayna_unknown_keys_of(const ayna_unknown_keys *keys, ayna_ref object) {
    ayna_place place;
    return ayna_ref_open_whole(object, &place, NULL) == AYNA_OK ? ayna_unknown_find(keys, place)
                                                                : NULL;
}
