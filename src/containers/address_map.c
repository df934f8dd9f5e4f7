#include "containers/address_map.h"

#include "core/context.h"
#include "core/hash.h"

static ayna_address_entry *entry_for(const ayna_address_map *map, const void *key) {
    for (uint64_t at = ayna_hash_word(0, (uintptr_t)key);; at++) {
        ayna_address_entry *entry = &map->entries[at & (map->capacity - 1)];
        if (entry->key == key || !entry->key)
            return entry;
    }
}

uintptr_t ayna_address_map_get(const ayna_address_map *map, const void *key) {
    return map->capacity ? entry_for(map, key)->value : 0;
}

static bool grow(ayna_address_map *map) {
    ayna_address_map grown = {.capacity = map->capacity ? 2 * map->capacity : 16};
    grown.entries =
        ayna_alloc_array(grown.capacity, sizeof *grown.entries, _Alignof(ayna_address_entry));
    if (!grown.entries)
        return false;
    ayna_address_map_clear(&grown);
    for (size_t i = 0; i < map->capacity; i++)
        if (map->entries[i].key)
            *entry_for(&grown, map->entries[i].key) = map->entries[i];
    grown.count = map->count;
    ayna_free(map->entries);
    *map = grown;
    return true;
}

uintptr_t *ayna_address_map_put(ayna_address_map *map, const void *key) {
    if (2 * map->count >= map->capacity && !grow(map))
        return NULL;
    ayna_address_entry *entry = entry_for(map, key);
    map->count += !entry->key;
    entry->key = key;
    return &entry->value;
}

void ayna_address_map_clear(ayna_address_map *map) {
    if (map->entries)
        memset(map->entries, 0, map->capacity * sizeof *map->entries);
    map->count = 0;
}

void ayna_address_map_fini(ayna_address_map *map) {
    ayna_free(map->entries);
    *map = (ayna_address_map){0};
}
