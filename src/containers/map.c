/* One block holds the entries and, after them, an index of twice as many slots, probed linearly.
 * A map with no capacity borrows its entries and has no index. */
#include <ayna/map.h>

#include "core/context.h"
#include "core/hash.h"

typedef struct slot {
    uint32_t hash;
    uint32_t number; /* The entry's position plus 1; 0 if the slot is free. */
} slot;

static AYNA_INLINE ayna_map header_of(const void *map) {
    ayna_map header;
    memcpy(&header, map, sizeof header);
    return header;
}

static AYNA_INLINE char *entry_at(const ayna_map *map, size_t index) {
    return (char *)map->entries + index * map->layout.entry_size;
}

/* Capacities are powers of two from 4, so the index is aligned. */
static AYNA_INLINE slot *index_of(const ayna_map *map) {
    return (slot *)(void *)entry_at(map, map->capacity);
}

/* Seeded by an address that the system randomises, so keys cannot be chosen to collide. */
static AYNA_INLINE uint32_t hash_key(const ayna_map *map, const void *key) {
    uint64_t seed = (uintptr_t)ayna_context_get();
    if (map->layout.key_size)
        return (uint32_t)ayna_hash_bytes(seed, key, map->layout.key_size);
    return (uint32_t)ayna_hash_bytes(seed, ayna_string_text(key), ayna_string_length(key));
}

static AYNA_INLINE bool same_key(const ayna_map *map, const void *a, const void *b) {
    size_t size = map->layout.key_size;
    if (size > 8)
        return memcmp(a, b, size) == 0;
    if (size)
        return ayna_load_short(a, size) == ayna_load_short(b, size);
    return ayna_string_length(a) == ayna_string_length(b) &&
           memcmp(ayna_string_text(a), ayna_string_text(b), ayna_string_length(a)) == 0;
}

/* The key's slot, or the free one where it belongs. */
static AYNA_INLINE slot *probe(const ayna_map *map, const void *key, uint32_t hash) {
    slot *index = index_of(map);
    for (size_t at = hash, mask = 2 * map->capacity - 1;; at++) {
        slot *found = &index[at & mask];
        if (!found->number ||
            (found->hash == hash && same_key(map, entry_at(map, found->number - 1), key)))
            return found;
    }
}

void *ayna_map_find(const void *map, const void *key) {
    ayna_map header = header_of(map);
    if (header.capacity) {
        uint32_t number = probe(&header, key, hash_key(&header, key))->number;
        return number ? entry_at(&header, number - 1) : NULL;
    }
    for (size_t i = 0; i < header.count; i++)
        if (same_key(&header, entry_at(&header, i), key))
            return entry_at(&header, i);
    return NULL;
}

static void add_slot(const ayna_map *map, slot added) {
    size_t mask = 2 * map->capacity - 1;
    size_t at = added.hash & mask;
    while (index_of(map)[at].number)
        at = (at + 1) & mask;
    index_of(map)[at] = added;
}

bool ayna_map_reserve(void *map, size_t count, ayna_map_layout layout) {
    ayna_map old = header_of(map);
    if (count <= old.capacity)
        return true;
    if (count > UINT32_MAX / 4)
        return false;
    ayna_map grown = {NULL, old.count, 4, layout};
    while (grown.capacity < count || grown.capacity < old.count)
        grown.capacity *= 2;
    grown.entries = ayna_alloc_array(grown.capacity, layout.entry_size + 2 * sizeof(slot),
                                     layout.entry_align > 8 ? layout.entry_align : 8);
    if (!grown.entries)
        return false;
    if (old.count)
        memcpy(grown.entries, old.entries, old.count * layout.entry_size);
    memset(index_of(&grown), 0, 2 * grown.capacity * sizeof(slot));
    for (size_t i = 0; i < 2 * old.capacity; i++)
        if (index_of(&old)[i].number)
            add_slot(&grown, index_of(&old)[i]);
    for (uint32_t i = 0; !old.capacity && i < old.count; i++)
        add_slot(&grown, (slot){hash_key(&grown, entry_at(&grown, i)), i + 1});
    if (old.capacity)
        ayna_free(old.entries);
    memcpy(map, &grown, sizeof grown);
    return true;
}

void *ayna_map_put(void *map, const void *key, ayna_map_layout layout) {
    ayna_map header = header_of(map);
    if (header.count >= header.capacity) {
        /* Growing would move a key that is already here, and that may be the one given. */
        void *known = header.capacity ? ayna_map_find(map, key) : NULL;
        if (known || !ayna_map_reserve(map, header.count + 1, layout))
            return known;
        header = header_of(map);
    }
    uint32_t hash = hash_key(&header, key);
    slot *found = probe(&header, key, hash);
    if (found->number)
        return entry_at(&header, found->number - 1);
    char *entry = entry_at(&header, header.count);
    memset(entry, 0, layout.entry_size);
    if (layout.key_size)
        memcpy(entry, key, layout.key_size);
    else if (!ayna_string_assign((void *)entry, ayna_string_text(key), ayna_string_length(key)))
        return NULL;
    *found = (slot){hash, (uint32_t)++header.count};
    memcpy((char *)map + offsetof(ayna_map, count), &header.count, sizeof header.count);
    return entry;
}

/* Moves later slots of the same run back, so that no probe stops short of them. */
static void free_slot(const ayna_map *map, size_t hole) {
    slot *index = index_of(map);
    size_t mask = 2 * map->capacity - 1;
    for (size_t at = (hole + 1) & mask; index[at].number; at = (at + 1) & mask) {
        if (((at - index[at].hash) & mask) >= ((at - hole) & mask)) {
            index[hole] = index[at];
            hole = at;
        }
    }
    index[hole].number = 0;
}

bool ayna_map_remove(void *map, const void *key) {
    ayna_map header = header_of(map);
    if (header.count == 0 || !ayna_map_reserve(map, header.count, header.layout))
        return false;
    header = header_of(map);
    slot *found = probe(&header, key, hash_key(&header, key));
    uint32_t number = found->number;
    if (!number)
        return false;
    char *entry = entry_at(&header, number - 1);
    char *last = entry_at(&header, --header.count);
    free_slot(&header, (size_t)(found - index_of(&header)));
    if (!header.layout.key_size)
        ayna_string_fini((void *)entry);
    if (entry != last) {
        probe(&header, last, hash_key(&header, last))->number = number;
        memcpy(entry, last, header.layout.entry_size);
    }
    memcpy(map, &header, sizeof header);
    return true;
}

void ayna_map_fini(void *map) {
    ayna_map header = header_of(map);
    for (size_t i = 0; header.capacity && !header.layout.key_size && i < header.count; i++)
        ayna_string_fini((void *)entry_at(&header, i));
    if (header.capacity)
        ayna_free(header.entries);
    memset(map, 0, sizeof header);
}
