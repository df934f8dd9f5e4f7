/* The plan: a type flattened to a list of steps, for the code that walks whole objects.
 *
 * Bases and nested structs are inlined, and neighbouring plain members are merged into one run.
 * A run never covers padding or a member that is not reflected. A type that is not a struct has
 * one step, itself. Plans are built on first use, together with those of all the types reached. */
#ifndef AYNA_OBJECT_PLAN_H
#define AYNA_OBJECT_PLAN_H

#include "object/place.h"

enum {
    /* True of a type if true of anything that it holds, at any depth. */
    AYNA_TRAIT_OWNS = 1 << 0,      /* Ending it takes more than its destructor. */
    AYNA_TRAIT_REPAIRS = 1 << 1,   /* Its own copy is not yet a deep copy. */
    AYNA_TRAIT_LINKS = 1 << 2,     /* Has a link, or a shared or weak pointer. */
    AYNA_TRAIT_DYNAMIC = 1 << 3,   /* Holds subtypes, so it is given every trait of this group. */
    AYNA_TRAIT_HEAP_ONLY = 1 << 4, /* Its owned members cannot live in an arena. */
    AYNA_TRAITS_DEEP = (1 << 5) - 1,

    /* True of a type if true of anything within its own bytes. */
    AYNA_TRAIT_INDIRECT = 1 << 5,  /* Is more than numbers and fixed text. */
    AYNA_TRAIT_NATIVE = 1 << 6,    /* Cannot be copied, moved or dropped as bytes. */
    AYNA_TRAIT_FRAGILE = 1 << 7,   /* Its own move may drop members: containers must not move it. */
    AYNA_TRAIT_DEFAULTS = 1 << 8,  /* Has a `default`, an `init` or a type tag to set. */
    AYNA_TRAIT_RUNS_CODE = 1 << 9, /* Its default value cannot be copied from an image. */
    AYNA_TRAIT_REBUILDS = 1 << 10  /* C++'s value-initialisation does not give its default. */
};

typedef enum ayna_step_code {
    AYNA_STEP_BYTES,
    AYNA_STEP_FLOATS,
    AYNA_STEP_DOUBLES,
    AYNA_STEP_BITS,
    AYNA_STEP_NESTED, /* `count` objects of `type`, which has its own plan and life cycle. */
    AYNA_STEP_STRING,
    AYNA_STEP_LIST,
    AYNA_STEP_MAP,
    AYNA_STEP_CHOICE, /* An optional, a variant or a tagged union. */
    AYNA_STEP_POINTER,
    AYNA_STEP_OPAQUE /* A class that is not described. Other opaque values are bytes. */
} ayna_step_code;

typedef struct ayna_step {
    uint8_t code;
    bool is_kept;     /* A destructor or `destroy` around it takes care of freeing it. */
    bool is_guarded;  /* Its field has a `live_if`. */
    bool is_capacity; /* It describes storage, so it is not part of the value. */
    uint16_t traits;
    uint32_t offset; /* From `anchor`, or else from the object's start. */
    uint32_t size, count;
    const ayna_type *type;
    const ayna_field *field;
    const ayna_base *anchor;
} ayna_step;

typedef struct ayna_plan {
    uint32_t traits;
    uint32_t step_count, indirect_count;
    ayna_step *steps;
    ayna_step *indirect; /* The steps again, without those that are only numbers. */
    const void *image;   /* The default value, if it is not zero and can be copied as bytes. */
    bool is_run;         /* One run covers the whole type, so an array of it is a run too. */
    bool has_custom_copy;
    const ayna_type *next_draft;
} ayna_plan;

ayna_result ayna_plan_build(const ayna_type *type, ayna_error *error);

/* Afterwards `type->plan` is valid, as are the plans of all the types that it holds. */
static inline ayna_result ayna_plan_require(const ayna_type *type, ayna_error *error) {
    return atomic_load_explicit(&type->has_plan, memory_order_acquire)
               ? AYNA_OK
               : ayna_plan_build(type, error);
}

static inline bool ayna_has_trait(const ayna_type *type, uint32_t traits) {
    return (type->plan->traits & traits) != 0;
}

/* The step for one value, at offset 0. */
ayna_step ayna_step_for(const ayna_type *type, const ayna_field *field);

static AYNA_INLINE char *ayna_step_address(const ayna_step *step, const void *object) {
    void *start = AYNA_UNLIKELY(step->anchor) ? ayna_base_address(step->anchor, (void *)object)
                                              : (void *)object;
    return (char *)start + step->offset;
}

static inline ayna_place ayna_step_place(const ayna_step *step, const void *at) {
    return (ayna_place){step->type, step->field, (void *)at};
}

/* Whether a value is only meaningful together with siblings of its field. */
static inline bool ayna_needs_siblings(ayna_place place) {
    const ayna_controls *controls = ayna_controls_of(place.field);
    return controls->count || controls->tag.field || place.type->outer;
}

static AYNA_INLINE bool ayna_step_is_live(const ayna_step *step, const void *at) {
    return !step->is_guarded || ayna_field_is_live(step->field, at);
}

/* Walks recurse this deep, which keeps C++'s order of events for ordinary data, and queue the
 * rest. If the queue cannot grow they recurse on. */
enum { AYNA_WALK_DEPTH = 24 };

#endif
