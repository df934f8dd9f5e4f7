/* Where blocks of memory correspond to others: how links are followed across a copy or a move. */
#ifndef AYNA_OBJECT_RANGES_H
#define AYNA_OBJECT_RANGES_H

#include <ayna/array.h>

typedef struct ayna_range {
    uintptr_t from;
    size_t size;
    uint64_t to; /* What `from` stands for: usually another address. */
} ayna_range;

typedef AYNA_ARRAY(ayna_range) ayna_ranges;

/* False when out of memory. */
static inline bool ayna_ranges_add(ayna_ranges *ranges, const void *from, size_t size,
                                   uint64_t to) {
    return size == 0 || AYNA_ARRAY_PUSH(ranges, (ayna_range){(uintptr_t)from, size, to});
}

/* Prepares for look-ups. A range inside another is dropped. */
void ayna_ranges_sort(ayna_ranges *ranges);

/* The range that holds `address`, or NULL. */
const ayna_range *ayna_ranges_find(const ayna_ranges *ranges, const void *address);

static inline uint64_t ayna_range_map(const ayna_range *range, const void *address) {
    return range->to + ((uintptr_t)address - range->from);
}

#endif
