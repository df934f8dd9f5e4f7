/* An allocator that counts its blocks and can fail one allocation. */
#ifndef TESTS_SUPPORT_FAULTS_H
#define TESTS_SUPPORT_FAULTS_H

#include <stdlib.h>

#include <ayna/memory.h>

typedef struct faults {
    long live;      /* Blocks not yet released. */
    long total;     /* Allocations asked for. */
    long countdown; /* The allocation that takes it from 1 to 0 fails. */
} faults;

static inline void *faults_alloc(void *user, size_t size, size_t align) {
    faults *state = (faults *)user;
    state->total++;
    if (state->countdown > 0 && --state->countdown == 0)
        return NULL;
    state->live++;
    align = align < sizeof(void *) ? sizeof(void *) : align;
    return aligned_alloc(align, (size + align - 1) / align * align);
}

static inline void faults_release(void *user, void *block) {
    ((faults *)user)->live--;
    free(block);
}

static inline void faults_install(faults *state) {
    ayna_allocator allocator = {faults_alloc, faults_release, state};
    ayna_set_allocator(&allocator);
}

#endif
