/* Maps and sets in a place. Reading one needs only its table. */
#ifndef AYNA_OBJECT_MAP_H
#define AYNA_OBJECT_MAP_H

#include "object/place.h"

static inline const ayna_map_ops *ayna_map_ops_of(const ayna_type *map) {
    return map->desc->container->map;
}

/* The value under a copy of `key`, with its defaults if the key is new. In a set, the key. */
ayna_result ayna_map_insert(ayna_place map, const void *key, void **value, bool *added,
                            ayna_error *error);

#endif
