/* Maps and sets in a place. Where a map gives a value, a set gives its key. */
#ifndef AYNA_OBJECT_MAP_H
#define AYNA_OBJECT_MAP_H

#include <ayna/map.h>

#include "object/place.h"

/* Whether the entries are Ayna's own, which move when one is added or removed. */
static inline bool ayna_map_is_own(const ayna_type *map) {
    return map->storage == AYNA_STORAGE_AYNA;
}

static inline ayna_map ayna_map_header(ayna_place map) {
    ayna_map header;
    memcpy(&header, map.data, sizeof header);
    return header;
}

bool ayna_map_is_ordered(const ayna_type *map);
size_t ayna_map_size(ayna_place map);

/* False if `visit` was. */
bool ayna_map_each(ayna_place map, ayna_entry_fn visit, void *user);

void *ayna_map_get(ayna_place map, const void *key);

/* Afterwards, adding up to `count` entries in all moves none of them. */
ayna_result ayna_map_make_room(ayna_place map, size_t count, ayna_error *error);

/* The value under a copy of `key`, with its defaults if the key is new. */
ayna_result ayna_map_insert(ayna_place map, const void *key, void **value, bool *added,
                            ayna_error *error);

/* The same for Ayna's own, but a new value is only zero. NULL when out of memory. */
void *ayna_map_insert_raw(ayna_place map, const void *key);

/* These end values that have been stripped. */
void ayna_map_erase(ayna_place map, const void *key);
void ayna_map_erase_all(ayna_place map);

/* Adds a key or removes one that is there, keeping the links of `root`, which may be null. */
ayna_result ayna_map_edit(ayna_ref root, ayna_place map, const void *key, bool is_removal,
                          ayna_error *error);

#endif
