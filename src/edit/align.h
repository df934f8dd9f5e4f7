/* Deciding which elements of an old list are which of a new one. */
#ifndef AYNA_EDIT_ALIGN_H
#define AYNA_EDIT_ALIGN_H

#include <ayna/array.h>

/* Elements that correspond. Those in no run were removed or inserted. */
typedef struct ayna_run {
    size_t a, b, count;
    bool is_same; /* `count_same` has said so. Otherwise they may be equal or not. */
} ayna_run;

typedef AYNA_ARRAY(ayna_run) ayna_runs;

typedef struct ayna_aligner ayna_aligner;

/* Embed it as a first member. */
struct ayna_aligner {
    size_t a_count, b_count;
    /* Optional: how many pairs, from this one and up to `limit`, are surely equal. With it, a lone
     * difference is taken for an edit, even where two elements have changed places. */
    size_t (*count_same)(ayna_aligner *lists, size_t a, size_t b, size_t limit);
    /* The same for equal elements. */
    uint64_t (*hash)(ayna_aligner *lists, bool is_b, size_t index);
    /* How much two elements that differ have in common. 0 keeps them apart. */
    uint32_t (*likeness)(ayna_aligner *lists, size_t a, size_t b);
};

/* Appends the runs, in order, to an empty array. False when out of memory. */
bool ayna_align(ayna_aligner *lists, ayna_runs *runs);

#endif
