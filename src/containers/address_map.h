/* A map from addresses to words, for walks that must not visit anything twice.
 * All zeroes is a valid empty one. */
#ifndef AYNA_CONTAINERS_ADDRESS_MAP_H
#define AYNA_CONTAINERS_ADDRESS_MAP_H

#include <ayna/api.h>

typedef struct ayna_address_entry {
    const void *key;
    uintptr_t value;
} ayna_address_entry;

typedef struct ayna_address_map {
    ayna_address_entry *entries;
    size_t count, capacity;
} ayna_address_map;

/* The value under `key`, or 0. */
uintptr_t ayna_address_map_get(const ayna_address_map *map, const void *key);

/* Where the value under `key` is kept until the next call: 0 if the key is new.
 * NULL when out of memory. `key` is not NULL. */
uintptr_t *ayna_address_map_put(ayna_address_map *map, const void *key);

/* Empties the map and keeps its memory. */
void ayna_address_map_clear(ayna_address_map *map);

void ayna_address_map_fini(ayna_address_map *map);

#endif
