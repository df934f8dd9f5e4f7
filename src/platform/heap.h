/* The C library's heap, in the shape of an `ayna_allocator`. */
#ifndef AYNA_PLATFORM_HEAP_H
#define AYNA_PLATFORM_HEAP_H

#include <stddef.h>

/* Any alignment. */
void *ayna_heap_alloc(void *user, size_t size, size_t align);
void ayna_heap_release(void *user, void *block);

/* A block that the game may give to `free`. NULL for an alignment that `free` cannot take. */
void *ayna_heap_malloc(size_t size, size_t align);

#endif
