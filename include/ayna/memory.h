/** The process context, its allocator, and arenas. */
#ifndef AYNA_MEMORY_H
#define AYNA_MEMORY_H

#include <ayna/error.h>

AYNA_BEGIN_C

/** A source of memory. `alloc` returns NULL on failure and is never asked for 0 bytes;
 *  `release` is never given NULL. Both may be called from any thread that uses Ayna. */
typedef struct ayna_allocator {
    void *(*alloc)(void *user, size_t size, size_t align);
    void (*release)(void *user, void *block);
    void *user;
} ayna_allocator;

/** Replaces the allocator behind registries, roots and Ayna's containers; NULL restores the C
 *  library's. Call it while Ayna holds no memory. Members marked `owned` do not use it: the game
 *  frees those too, so they come from `malloc` or `new`. */
AYNA_API void ayna_set_allocator(const ayna_allocator *allocator);

/** Allocates from the process's allocator; NULL on failure. `align` is a power of two. */
AYNA_API void *ayna_alloc(size_t size, size_t align);

/** Releases a block from `ayna_alloc`. NULL is allowed. */
AYNA_API void ayna_free(void *block);

/** What one process shares: the allocator and the warning hook. */
typedef struct ayna_context ayna_context;

/** The context that this copy of the runtime uses. */
AYNA_API ayna_context *ayna_context_get(void);

/** Makes this copy of the runtime use `host`. A plugin that links Ayna statically calls it before
 *  anything else. Fails with AYNA_CONFLICT if the host has another ABI version. */
AYNA_API ayna_result ayna_context_adopt(ayna_context *host, ayna_error *error);

/** Memory that is released all at once. Threads: one at a time. */
typedef struct ayna_arena ayna_arena;

/** An empty arena, or NULL when out of memory. */
AYNA_API ayna_arena *ayna_arena_create(void);

/** Uninitialised memory that lasts until the arena is reset or destroyed; NULL on failure. */
AYNA_API void *ayna_arena_alloc(ayna_arena *arena, size_t size, size_t align);

/** Ends everything in the arena and keeps its memory for reuse. */
AYNA_API void ayna_arena_reset(ayna_arena *arena);

/** Ends everything in the arena and releases it. NULL is allowed. */
AYNA_API void ayna_arena_destroy(ayna_arena *arena);

AYNA_END_C

#endif
