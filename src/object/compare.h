/* Equality and hashing of places whose plans are built. */
#ifndef AYNA_OBJECT_COMPARE_H
#define AYNA_OBJECT_COMPARE_H

#include "object/plan.h"

/* Both are of one type. */
ayna_result ayna_places_equal(ayna_place a, ayna_place b, bool *equal, ayna_error *error);

ayna_result ayna_place_hash(ayna_place value, uint64_t *hash, ayna_error *error);

/* The bits of the float or double in a run, with every NaN made the same. */
static inline uint64_t ayna_real_bits(const ayna_step *run, const char *at) {
    if (run->code == AYNA_STEP_FLOATS) {
        uint32_t narrow;
        memcpy(&narrow, at, sizeof narrow);
        return narrow << 1 > UINT32_C(0xFF) << 24 ? UINT64_MAX : narrow;
    }
    uint64_t wide;
    memcpy(&wide, at, sizeof wide);
    return wide << 1 > UINT64_C(0x7FF) << 53 ? UINT64_MAX : wide;
}

static inline size_t ayna_real_size(const ayna_step *run) {
    return run->code == AYNA_STEP_FLOATS ? sizeof(float) : sizeof(double);
}

#endif
