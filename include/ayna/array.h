/** A growable array for C. All zeroes is a valid empty one. Elements are moved as bytes.
 *
 *      AYNA_ARRAY(Vec3) points = {0};
 *      if (!AYNA_ARRAY_PUSH(&points, corner)) ...
 *      AYNA_ARRAY_FINI(&points);
 *
 *  An array with elements and no capacity borrows them, and copies them when it grows. The macros
 *  evaluate `array` more than once, and never free what an element owns: `ayna_remove` and
 *  `ayna_fini` do. Threads: as for any plain struct. */
#ifndef AYNA_ARRAY_H
#define AYNA_ARRAY_H

#include <string.h>

#include <ayna/annotate.h>
#include <ayna/memory.h>

AYNA_BEGIN_C

/* NOLINTBEGIN(bugprone-macro-parentheses): the argument is a type. */
#define AYNA_ARRAY(Element)                                                                        \
    struct AYNA(ayna_array) {                                                                      \
        Element *data;                                                                             \
        size_t count;                                                                              \
        size_t capacity;                                                                           \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

/** The size and alignment of an array's elements, as two arguments. */
#define AYNA_ARRAY_LAYOUT(array) sizeof(*(array)->data), __alignof(*(array)->data)

/** These are false, and change nothing, when out of memory or given an index past the end.
 *  New elements are zero. The value to push must not be read from the array itself. */
#define AYNA_ARRAY_RESERVE(array, capacity)                                                        \
    ayna_array_reserve((array), (capacity), AYNA_ARRAY_LAYOUT(array))
#define AYNA_ARRAY_INSERT(array, index, count)                                                     \
    ayna_array_insert((array), (index), (count), AYNA_ARRAY_LAYOUT(array))
#define AYNA_ARRAY_REMOVE(array, index, count)                                                     \
    ayna_array_remove((array), (index), (count), AYNA_ARRAY_LAYOUT(array))
#define AYNA_ARRAY_PUSH(array, ...)                                                                \
    (((array)->count < (array)->capacity || ayna_array_grow((array), AYNA_ARRAY_LAYOUT(array))) && \
     ((array)->data[(array)->count] = (__VA_ARGS__), ++(array)->count))

/** Frees the storage and leaves the array empty. */
#define AYNA_ARRAY_FINI(array) ayna_array_fini(array)

/** The layout of every AYNA_ARRAY. Copy it in and out with `memcpy`. */
typedef struct ayna_array {
    void *data;
    size_t count;
    size_t capacity;
} ayna_array;

/** What the macros call. `array` points to any AYNA_ARRAY. */
AYNA_API bool ayna_array_reserve(void *array, size_t capacity, size_t size, size_t align);

AYNA_API bool ayna_array_insert(void *array, size_t index, size_t count, size_t size, size_t align);
AYNA_API bool ayna_array_remove(void *array, size_t index, size_t count, size_t size, size_t align);
/* These two work on a copy, so that a local array's address is not taken and it can stay in
 * registers. One that is pushed to starts with a cache line, sparing it the smallest doublings. */
static inline bool ayna_array_grow(void *array, size_t size, size_t align) {
    ayna_array copy;
    memcpy(&copy, array, sizeof copy);
    size_t wanted = copy.count == 0 && size < 64 ? 64 / size : copy.count + 1;
    bool is_grown = ayna_array_reserve(&copy, wanted, size, align);
    memcpy(array, &copy, sizeof copy);
    return is_grown;
}

static inline void ayna_array_fini(void *array) {
    ayna_array copy;
    memcpy(&copy, array, sizeof copy);
    if (copy.capacity)
        ayna_free(copy.data);
    memset(array, 0, sizeof copy);
}

AYNA_END_C

#endif
