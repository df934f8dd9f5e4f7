/* The arena's insides, for code that embeds one or allocates from it in a hot loop.
 * All zeroes is a valid empty arena. */
#ifndef AYNA_CORE_ARENA_H
#define AYNA_CORE_ARENA_H

#include <ayna/memory.h>

#include "platform/compiler.h"

typedef struct ayna_arena_chunk ayna_arena_chunk;
typedef struct ayna_arena_cleanup ayna_arena_cleanup;

struct ayna_arena {
    char *next;
    size_t room;
    ayna_arena_chunk *used;  /* Newest first. */
    ayna_arena_chunk *spare; /* Oldest first, so that the same work fits them again. */
    ayna_arena_cleanup *cleanups;
};

void *ayna_arena_grow(ayna_arena *arena, size_t size, size_t align);

static inline void *ayna_arena_take(ayna_arena *arena, size_t size, size_t align) {
    size_t padding = (size_t)(0 - (uintptr_t)arena->next) & (align - 1);
    if (AYNA_UNLIKELY(size >= arena->room || padding > arena->room - size))
        return ayna_arena_grow(arena, size, align);
    char *block = arena->next + padding;
    arena->next = block + size;
    arena->room -= padding + size;
    return block;
}

#define AYNA_ARENA_NEW(arena, Type, count)                                                         \
    ((Type *)ayna_arena_take((arena), sizeof(Type) * (count), _Alignof(Type)))

/* A terminated copy. */
char *ayna_arena_text(ayna_arena *arena, const char *text, size_t length);

/* Calls `end(object)` when the arena is reset or ended, newest first. False when out of memory. */
bool ayna_arena_on_end(ayna_arena *arena, void (*end)(void *), void *object);

/* Ends what was allocated since `mark`, an earlier copy of the arena's struct. */
void ayna_arena_rewind(ayna_arena *arena, const ayna_arena *mark);

void ayna_arena_fini(ayna_arena *arena);

#endif
