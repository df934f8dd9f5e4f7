#include "object/ranges.h"

#include <stdlib.h>

static int by_start_then_largest(const void *left, const void *right) {
    const ayna_range *a = left;
    const ayna_range *b = right;
    if (a->from != b->from)
        return a->from < b->from ? -1 : 1;
    return (a->size < b->size) - (a->size > b->size);
}

void ayna_ranges_sort(ayna_ranges *ranges) {
    if (ranges->count < 2)
        return;
    qsort(ranges->data, ranges->count, sizeof *ranges->data, by_start_then_largest);
    ayna_range *last = ranges->data;
    for (const ayna_range *next = last + 1; next < ranges->data + ranges->count; next++)
        if (next->from + next->size > last->from + last->size)
            *++last = *next;
    ranges->count = (size_t)(last - ranges->data) + 1;
}

const ayna_range *ayna_ranges_find(const ayna_ranges *ranges, const void *address) {
    const ayna_range *first = ranges->data;
    for (size_t left = ranges->count; left > 1; left -= left / 2)
        first += first[left / 2].from <= (uintptr_t)address ? left / 2 : 0;
    return ranges->count && (uintptr_t)address - first->from < first->size ? first : NULL;
}
