#include "core/arena.h"

#include <string.h>

#include <ayna/handle.h>

struct ayna_arena_chunk {
    ayna_arena_chunk *next;
    size_t size; /* Of the bytes that follow. */
};

struct ayna_arena_cleanup {
    ayna_arena_cleanup *next;
    void (*end)(void *);
    void *object;
};

enum { FIRST_CHUNK = 1024, LARGEST_DOUBLING = 4 << 20 };

static ayna_arena_chunk *take_spare(ayna_arena *arena, size_t size) {
    for (ayna_arena_chunk **link = &arena->spare; *link; link = &(*link)->next) {
        ayna_arena_chunk *chunk = *link;
        if (chunk->size >= size) {
            *link = chunk->next;
            return chunk;
        }
    }
    return NULL;
}

static ayna_arena_chunk *new_chunk(const ayna_arena *arena, size_t size) {
    size_t usual = FIRST_CHUNK;
    if (arena->used)
        usual = arena->used->size < LARGEST_DOUBLING / 2 ? arena->used->size * 2 : LARGEST_DOUBLING;
    if (size < usual)
        size = usual;
    ayna_arena_chunk *chunk = ayna_alloc(sizeof *chunk + size, _Alignof(max_align_t));
    if (chunk)
        chunk->size = size;
    return chunk;
}

void *ayna_arena_grow(ayna_arena *arena, size_t size, size_t align) {
    if (size > SIZE_MAX / 2)
        return NULL;
    ayna_arena_chunk *chunk = take_spare(arena, size + align);
    if (!chunk)
        chunk = new_chunk(arena, size + align);
    if (!chunk)
        return NULL;
    chunk->next = arena->used;
    arena->used = chunk;
    arena->next = (char *)(chunk + 1);
    arena->room = chunk->size;
    return ayna_arena_take(arena, size, align);
}

void *ayna_arena_alloc(ayna_arena *arena, size_t size, size_t align) {
    return ayna_arena_take(arena, size, align);
}

char *ayna_arena_text(ayna_arena *arena, const char *text, size_t length) {
    char *copy = ayna_arena_take(arena, length + 1, 1);
    if (copy) {
        memcpy(copy, text, length);
        copy[length] = '\0';
    }
    return copy;
}

bool ayna_arena_on_end(ayna_arena *arena, void (*end)(void *), void *object) {
    ayna_arena_cleanup *cleanup = AYNA_ARENA_NEW(arena, ayna_arena_cleanup, 1);
    if (!cleanup)
        return false;
    *cleanup = (ayna_arena_cleanup){arena->cleanups, end, object};
    arena->cleanups = cleanup;
    return true;
}

void ayna_arena_rewind(ayna_arena *arena, const ayna_arena *mark) {
    for (; arena->cleanups != mark->cleanups; arena->cleanups = arena->cleanups->next)
        arena->cleanups->end(arena->cleanups->object);
    while (arena->used != mark->used) {
        ayna_arena_chunk *chunk = arena->used;
        ayna_untrack(chunk + 1, chunk->size);
        arena->used = chunk->next;
        chunk->next = arena->spare;
        arena->spare = chunk;
    }
    arena->next = mark->next;
    arena->room = mark->room;
}

void ayna_arena_reset(ayna_arena *arena) {
    ayna_arena_rewind(arena, &(ayna_arena){0});
}

void ayna_arena_fini(ayna_arena *arena) {
    ayna_arena_reset(arena);
    while (arena->spare) {
        ayna_arena_chunk *chunk = arena->spare;
        arena->spare = chunk->next;
        ayna_free(chunk);
    }
}

ayna_arena *ayna_arena_create(void) {
    ayna_arena *arena = ayna_alloc(sizeof *arena, _Alignof(ayna_arena));
    if (arena)
        *arena = (ayna_arena){0};
    return arena;
}

void ayna_arena_destroy(ayna_arena *arena) {
    if (arena)
        ayna_arena_fini(arena);
    ayna_free(arena);
}
