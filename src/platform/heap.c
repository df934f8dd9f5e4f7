#include "platform/heap.h"

#include <stdlib.h>

#ifdef _WIN32
#include <malloc.h>

void *ayna_heap_malloc(size_t size, size_t align) {
    return align <= 2 * sizeof(void *) ? malloc(size) : NULL;
}

void *ayna_heap_alloc(void *user, size_t size, size_t align) {
    (void)user;
    return _aligned_malloc(size, align);
}

void ayna_heap_release(void *user, void *block) {
    (void)user;
    _aligned_free(block);
}

#else

void *ayna_heap_malloc(size_t size, size_t align) {
    if (align <= _Alignof(max_align_t))
        return malloc(size);
    void *block = NULL;
    return posix_memalign(&block, align, size) == 0 ? block : NULL;
}

void *ayna_heap_alloc(void *user, size_t size, size_t align) {
    (void)user;
    return ayna_heap_malloc(size, align);
}

void ayna_heap_release(void *user, void *block) {
    (void)user;
    free(block);
}

#endif
