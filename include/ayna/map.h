/** Hash maps and sets for C. All zeroes is a valid empty one.
 *
 *      AYNA_MAP(ayna_string, int) scores = {0};
 *      ayna_string key = ayna_string_borrow("ada");
 *      int *score = AYNA_MAP_PUT(&scores, &key);
 *      for (size_t i = 0; i < scores.count; i++) ... scores.entries[i].key, .value
 *      AYNA_MAP_FINI(&scores);
 *
 *  A key is an `ayna_string`, which the map copies and frees, or anything that can be compared as
 *  bytes: an integer, an enum, a name, a struct of those without padding. Entries are contiguous
 *  and move as bytes when one is added or removed. The macros evaluate `map` more than once, and
 *  never free what a value owns: `ayna_remove_key` and `ayna_fini` do.
 *  Threads: as for any plain struct. */
#ifndef AYNA_MAP_H
#define AYNA_MAP_H

#include <ayna/annotate.h>
#include <ayna/string.h>

AYNA_BEGIN_C

/** How entries are laid out. A key starts its entry. */
typedef struct ayna_map_layout {
    uint32_t entry_size;
    uint16_t entry_align;
    uint16_t key_size; /**< 0 for an `ayna_string`. */
} ayna_map_layout;

/** What follows `entries` in every map and set. Only `count` is for reading. */
#define AYNA_MAP_MEMBERS                                                                           \
    size_t count;                                                                                  \
    size_t capacity;                                                                               \
    ayna_map_layout layout

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types. */
#define AYNA_MAP(Key, Value)                                                                       \
    struct AYNA(ayna_map) {                                                                        \
        struct {                                                                                   \
            Key key;                                                                               \
            Value value;                                                                           \
        } *entries;                                                                                \
        AYNA_MAP_MEMBERS;                                                                          \
    }

#define AYNA_SET(Key)                                                                              \
    struct AYNA(ayna_set) {                                                                        \
        struct {                                                                                   \
            Key key;                                                                               \
        } *entries;                                                                                \
        AYNA_MAP_MEMBERS;                                                                          \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

/** The layout of every map and set. Copy it in and out with `memcpy`. */
typedef struct ayna_map {
    void *entries;
    AYNA_MAP_MEMBERS;
} ayna_map;

/** `key` points to a key. These give a pointer to its value: NULL if it is not there, or when out
 *  of memory. A new value is zero. */
#define AYNA_MAP_FIND(map, key) AYNA_MAP_VALUE(map, ayna_map_find((map), AYNA_MAP_KEY(map, key)))
#define AYNA_MAP_PUT(map, key) AYNA_MAP_VALUE(map, AYNA_MAP_ENTRY(map, key))

/** For sets and maps. Adding and reserving are false when out of memory; removing, if the key was
 *  not there. The last entry takes the place of a removed one. */
#define AYNA_MAP_HAS(map, key) (ayna_map_find((map), AYNA_MAP_KEY(map, key)) != NULL)
#define AYNA_MAP_ADD(map, key) (AYNA_MAP_ENTRY(map, key) != NULL)
#define AYNA_MAP_REMOVE(map, key) ayna_map_remove((map), AYNA_MAP_KEY(map, key))
#define AYNA_MAP_RESERVE(map, count) ayna_map_reserve((map), (count), AYNA_MAP_LAYOUT(map))

/** Frees the keys and the storage, and leaves the map empty. */
#define AYNA_MAP_FINI(map) ayna_map_fini(map)

/** What the macros call. `map` points to any map or set, and the first two give an entry. */
AYNA_API void *ayna_map_find(const void *map, const void *key);
AYNA_API void *ayna_map_put(void *map, const void *key, ayna_map_layout layout);
AYNA_API bool ayna_map_remove(void *map, const void *key);
AYNA_API bool ayna_map_reserve(void *map, size_t count, ayna_map_layout layout);
AYNA_API void ayna_map_fini(void *map);

static inline ayna_map_layout ayna_map_layout_of(size_t size, size_t align, size_t key_size) {
    ayna_map_layout layout = {(uint32_t)size, (uint16_t)align, (uint16_t)key_size};
    return layout;
}

/** The value is aligned after the key, as the compiler places it. */
static inline void *ayna_map_value(void *entry, size_t key_size, size_t value_align) {
    return entry ? (char *)entry + (key_size + value_align - 1) / value_align * value_align : NULL;
}

AYNA_END_C

#ifdef __cplusplus
extern "C++" char (&ayna_is_string_key(const ayna_string *))[2];
extern "C++" char (&ayna_is_string_key(const void *))[1];
#define AYNA_MAP_IS_TEXT(map) (sizeof ayna_is_string_key(&(map)->entries->key) == 2)
#define AYNA_MAP_CAST(map) (decltype((map)->entries->value) *)
#else
#define AYNA_MAP_IS_TEXT(map) _Generic((map)->entries->key, ayna_string: 1, default: 0)
#define AYNA_MAP_CAST(map)
#endif

/* The branch that is never taken has the compiler check the type of `wanted`. */
#define AYNA_MAP_KEY(map, wanted) (1 ? (wanted) : &(map)->entries->key)
/* NOLINTBEGIN(bugprone-sizeof-expression): a key may be a pointer. */
#define AYNA_MAP_LAYOUT(map)                                                                       \
    ayna_map_layout_of(sizeof(*(map)->entries), __alignof(*(map)->entries),                        \
                       AYNA_MAP_IS_TEXT(map) ? 0 : sizeof((map)->entries->key))
#define AYNA_MAP_ENTRY(map, wanted)                                                                \
    ayna_map_put((map), AYNA_MAP_KEY(map, wanted), AYNA_MAP_LAYOUT(map))
#define AYNA_MAP_VALUE(map, entry)                                                                 \
    (AYNA_MAP_CAST(map)                                                                            \
         ayna_map_value((entry), sizeof((map)->entries->key), __alignof((map)->entries->value)))
/* NOLINTEND(bugprone-sizeof-expression) */

#endif
