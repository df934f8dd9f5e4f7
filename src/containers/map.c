/* One block holds the entries and, after them, an index of twice as many slots, probed linearly.
 * A map with no capacity borrows its entries and has no index. */
#include <ayna/map.h>

#include "core/context.h"
#include "core/hash.h"

typedef struct slot {
    uint32_t hash;
    uint32_t number; /* The entry's position plus 1; 0 if the slot is free. */
} slot;

/* Runs `call` with the common key sizes as constants, so that each gets its own loop. */
#define BY_KEY_SIZE(size, call, ...)                                                               \
    ((size) == 8   ? call(__VA_ARGS__, 8)                                                          \
     : (size) == 4 ? call(__VA_ARGS__, 4)                                                          \
                   : call(__VA_ARGS__, size))

/* Up to this capacity, comparing a string with every key would cost no more than hashing it. */
enum { FEW_STRINGS = 8 };

#define LOAD_MEMBER(header, map, member)                                                           \
    memcpy((void *)&(header).member, (const char *)(map) + offsetof(ayna_map, member),             \
           sizeof(header).member)

/* Member by member: copied whole, it goes through the stack and waits on the last store to it. */
static AYNA_INLINE ayna_map header_of(const void *map) {
    ayna_map header;
    LOAD_MEMBER(header, map, entries);
    LOAD_MEMBER(header, map, count);
    LOAD_MEMBER(header, map, capacity);
    LOAD_MEMBER(header, map, layout.entry_size);
    LOAD_MEMBER(header, map, layout.entry_align);
    LOAD_MEMBER(header, map, layout.key_size);
    return header;
}

static AYNA_INLINE char *entry_at(const ayna_map *map, size_t index) {
    return (char *)map->entries + index * map->layout.entry_size;
}

/* Capacities are powers of two from 4, so the index is aligned. */
static AYNA_INLINE slot *index_of(const ayna_map *map) {
    return (slot *)(void *)entry_at(map, map->capacity);
}

static AYNA_INLINE slot *slot_at(const ayna_map *map, size_t position) {
    return &index_of(map)[position & (2 * map->capacity - 1)];
}

static AYNA_INLINE void *entry_of(const ayna_map *map, const slot *found) {
    return found->number ? entry_at(map, found->number - 1) : NULL;
}

static AYNA_INLINE uint32_t quick_hash(const ayna_string *key) {
    return (uint32_t)ayna_string_length(key) * 7 + (unsigned char)ayna_string_text(key)[0];
}

/* Seeded by an address that the system randomises, so keys cannot be chosen to collide. */
static AYNA_INLINE uint32_t hash_key(const ayna_map *map, const void *key) {
    uint64_t seed = (uintptr_t)ayna_current_context;
    if (map->layout.key_size)
        return (uint32_t)ayna_hash_bytes(seed, key, map->layout.key_size);
    if (map->capacity <= FEW_STRINGS)
        return quick_hash(key);
    return (uint32_t)ayna_hash_bytes(seed, ayna_string_text(key), ayna_string_length(key));
}

/* Keys are short, so a call to `memcmp` would cost more than the comparing. */
static AYNA_INLINE bool same_bytes(const char *a, const char *b, size_t size) {
    if (size == 4)
        return ayna_load_le32(a) == ayna_load_le32(b);
    if (AYNA_UNLIKELY(size < 8)) {
        while (size && a[size - 1] == b[size - 1])
            size--;
        return size == 0;
    }
    /* From the end, so the first word may overlap the second. */
    for (; size > 8; size -= 8)
        if (ayna_load_le64(a + size - 8) != ayna_load_le64(b + size - 8))
            return false;
    return ayna_load_le64(a) == ayna_load_le64(b);
}

static AYNA_INLINE bool same_key(const ayna_map *map, const void *a, const void *b) {
    if (map->layout.key_size)
        return same_bytes(a, b, map->layout.key_size);
    return ayna_string_length(a) == ayna_string_length(b) &&
           same_bytes(ayna_string_text(a), ayna_string_text(b), ayna_string_length(a));
}

/* The key's slot, or the free one where it belongs. */
static AYNA_INLINE slot *probe(const ayna_map *map, const void *key, uint32_t hash) {
    for (size_t at = hash;; at++) {
        slot *found = slot_at(map, at);
        if (!found->number ||
            (found->hash == hash && same_key(map, entry_at(map, found->number - 1), key)))
            return found;
    }
}

static AYNA_INLINE void *find(const void *map, const void *key, uint16_t key_size) {
    ayna_map header = header_of(map);
    header.layout.key_size = key_size;
    if (header.capacity)
        return entry_of(&header, probe(&header, key, hash_key(&header, key)));
    for (size_t i = 0; i < header.count; i++)
        if (same_key(&header, entry_at(&header, i), key))
            return entry_at(&header, i);
    return NULL;
}

static AYNA_NOINLINE void *find_any(const void *map, const void *key, uint16_t key_size) {
    return find(map, key, key_size);
}

static AYNA_NOINLINE void *find_among_few(const void *map, const void *key, uint32_t hash) {
    ayna_map header = header_of(map);
    header.layout.key_size = 0;
    return entry_of(&header, probe(&header, key, hash));
}

/* The two above stay apart so that word-sized keys, and plain misses, need no saved registers. */
void *ayna_map_find(const void *map, const void *key) {
    ayna_map header = header_of(map);
    if (!header.layout.key_size && header.capacity && header.capacity <= FEW_STRINGS) {
        uint32_t hash = quick_hash(key);
        return slot_at(&header, hash)->number ? find_among_few(map, key, hash) : NULL;
    }
    switch (header.layout.key_size) {
    case 8: return find(map, key, 8);
    case 4: return find(map, key, 4);
    default: return find_any(map, key, header.layout.key_size);
    }
}

static AYNA_INLINE void add_slot(const ayna_map *map, slot added) {
    size_t at = added.hash;
    while (slot_at(map, at)->number)
        at++;
    *slot_at(map, at) = added;
}

bool ayna_map_reserve(void *map, size_t count, ayna_map_layout layout) {
    ayna_map old = header_of(map);
    if (count <= old.capacity)
        return true;
    if (count > UINT32_MAX / 4)
        return false;
    ayna_map grown = {NULL, old.count, layout.entry_size <= 16 ? 8 : 4, layout};
    while (grown.capacity < count || grown.capacity < old.count)
        grown.capacity *= 2;
    grown.entries = ayna_alloc_array(grown.capacity, layout.entry_size + 2 * sizeof(slot),
                                     layout.entry_align > 8 ? layout.entry_align : 8);
    if (!grown.entries)
        return false;
    if (old.count)
        memcpy(grown.entries, old.entries, old.count * layout.entry_size);
    memset(index_of(&grown), 0, 2 * grown.capacity * sizeof(slot));
    bool keeps_hashes = old.capacity > (layout.key_size ? 0 : FEW_STRINGS);
    for (size_t i = 0; keeps_hashes && i < 2 * old.capacity; i++)
        if (index_of(&old)[i].number)
            add_slot(&grown, index_of(&old)[i]);
    for (uint32_t i = 0; !keeps_hashes && i < old.count; i++)
        add_slot(&grown, (slot){hash_key(&grown, entry_at(&grown, i)), i + 1});
    if (old.capacity)
        ayna_free(old.entries);
    memcpy(map, &grown, sizeof grown);
    return true;
}

static AYNA_INLINE void *put(void *map, const void *key, ayna_map_layout layout,
                             uint16_t key_size) {
    ayna_map header = header_of(map);
    if (header.count >= header.capacity) {
        /* Growing would move a key that is already here, and that may be the one given. */
        void *known = header.capacity ? ayna_map_find(map, key) : NULL;
        if (known || !ayna_map_reserve(map, header.count + 1, layout))
            return known;
        header = header_of(map);
    }
    header.layout.key_size = key_size;
    uint32_t hash = hash_key(&header, key);
    slot *found = probe(&header, key, hash);
    if (found->number)
        return entry_at(&header, found->number - 1);
    char *entry = entry_at(&header, header.count);
    if (layout.entry_size > key_size)
        memset(entry + key_size, 0, (size_t)layout.entry_size - key_size);
    if (key_size)
        memcpy(entry, key, key_size);
    else if (!ayna_string_assign((void *)entry, ayna_string_text(key), ayna_string_length(key)))
        return NULL;
    *found = (slot){hash, (uint32_t)++header.count};
    memcpy((char *)map + offsetof(ayna_map, count), &header.count, sizeof header.count);
    return entry;
}

void *ayna_map_put(void *map, const void *key, ayna_map_layout layout) {
    return BY_KEY_SIZE(layout.key_size, put, map, key, layout);
}

/* Moves later slots of the same run back, so that no probe stops short of them. */
static AYNA_INLINE void free_slot(const ayna_map *map, size_t hole) {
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

static AYNA_INLINE bool take_out(void *map, const void *key, uint16_t key_size) {
    ayna_map header = header_of(map);
    header.layout.key_size = key_size;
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
        size_t at = hash_key(&header, last);
        while (slot_at(&header, at)->number != header.count + 1)
            at++;
        slot_at(&header, at)->number = number;
        if (key_size && header.layout.entry_size == key_size)
            memcpy(entry, last, key_size); /* A constant size, so no call. */
        else
            memcpy(entry, last, header.layout.entry_size);
    }
    memcpy((char *)map + offsetof(ayna_map, count), &header.count, sizeof header.count);
    return true;
}

bool ayna_map_remove(void *map, const void *key) {
    ayna_map header = header_of(map);
    if (header.count == 0 ||
        (!header.capacity && !ayna_map_reserve(map, header.count, header.layout)))
        return false;
    return BY_KEY_SIZE(header.layout.key_size, take_out, map, key);
}

void ayna_map_fini(void *map) {
    ayna_map header = header_of(map);
    for (size_t i = 0; header.capacity && !header.layout.key_size && i < header.count; i++)
        ayna_string_fini((void *)entry_at(&header, i));
    if (header.capacity)
        ayna_free(header.entries);
    memset(map, 0, sizeof header);
}
