#include <ayna/array.h>

#include <string.h>

#include "core/context.h"

/* Each AYNA_ARRAY is its own type, so the header is copied rather than cast. */
static ayna_array header_of(const void *array) {
    ayna_array header;
    memcpy(&header, array, sizeof header);
    return header;
}

bool ayna_array_reserve(void *array, size_t capacity, size_t size, size_t align) {
    ayna_array old = header_of(array);
    if (capacity <= old.capacity)
        return true;
    if (capacity / 2 < old.count)
        capacity = 2 * old.count;
    ayna_array grown = {ayna_alloc_array(capacity, size, align), old.count, capacity};
    if (!grown.data)
        return false;
    if (old.count)
        memcpy(grown.data, old.data, old.count * size);
    ayna_array_fini(array);
    memcpy(array, &grown, sizeof grown);
    return true;
}

bool ayna_array_insert(void *array, size_t index, size_t count, size_t size, size_t align) {
    size_t had = header_of(array).count;
    if (index > had || count > SIZE_MAX - had)
        return false;
    if (count == 0)
        return true;
    if (!ayna_array_reserve(array, had + count, size, align))
        return false;
    ayna_array header = header_of(array);
    char *gap = (char *)header.data + index * size;
    memmove(gap + count * size, gap, (had - index) * size);
    memset(gap, 0, count * size);
    header.count += count;
    memcpy(array, &header, sizeof header);
    return true;
}

bool ayna_array_remove(void *array, size_t index, size_t count, size_t size, size_t align) {
    size_t had = header_of(array).count;
    if (index > had || count > had - index)
        return false;
    size_t after = had - index - count;
    /* Borrowed elements may be constant, so they are copied before any of them moves. */
    if (after && count && !ayna_array_reserve(array, had, size, align))
        return false;
    ayna_array header = header_of(array);
    if (after && count) {
        char *gap = (char *)header.data + index * size;
        memmove(gap, gap + count * size, after * size);
    }
    header.count -= count;
    memcpy(array, &header, sizeof header);
    return true;
}
