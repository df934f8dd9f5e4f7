#include "object/swap.h"

#include "core/number.h"
#include "object/choice.h"
#include "object/life.h"

static void swap_bytes(char *a, char *b, size_t size) {
    char held[64];
    for (size_t part; size > 0; size -= part, a += part, b += part) {
        part = size < sizeof held ? size : sizeof held;
        memcpy(held, a, part);
        memcpy(a, b, part);
        memcpy(b, held, part);
    }
}

static void swap_whole(const ayna_type *type, void *a, void *b) {
    if (ayna_container_of(type)->swap)
        ayna_container_of(type)->swap(a, b);
    else if (!ayna_has_trait(type, AYNA_TRAIT_NATIVE) || type->desc->container)
        swap_bytes(a, b, type->size);
}

/* Trades a choice's live value for a default one, and returns where the real one is parked. */
static void *park(ayna_place live) {
    if (!live.data || !ayna_has_trait(live.type, AYNA_TRAIT_FRAGILE))
        return NULL;
    void *parked = ayna_alloc(live.type->size, live.type->align);
    if (parked && ayna_construct(live.type, parked, 1, NULL) == AYNA_OK) {
        ayna_swap_objects(live.type, live.data, parked, 1);
        return parked;
    }
    ayna_free(parked);
    return NULL;
}

static void unpark(ayna_place live, void *parked) {
    if (!parked)
        return;
    ayna_swap_objects(live.type, live.data, parked, 1);
    ayna_destruct(live.type, parked, 1);
    ayna_free(parked);
}

/* An optional or a variant moves its value when it is swapped, so fragile ones get out first. */
static void swap_choices(ayna_place a, ayna_place b) {
    ayna_place in_a = ayna_choice_get(a);
    ayna_place in_b = ayna_choice_get(b);
    if (in_a.data && ayna_choice_index(a) == ayna_choice_index(b)) {
        ayna_swap_objects(in_a.type, in_a.data, in_b.data, 1);
        return;
    }
    void *from_a = park(in_a);
    void *from_b = park(in_b);
    swap_whole(a.type, a.data, b.data);
    unpark(ayna_choice_get(b), from_a);
    unpark(ayna_choice_get(a), from_b);
}

static void swap_step(const ayna_step *step, char *a, char *b) {
    const ayna_type *type = step->type;
    if (step->code < AYNA_STEP_BITS) {
        swap_bytes(a, b, step->size);
    } else if (step->code == AYNA_STEP_BITS) {
        uint64_t held = ayna_field_load(step->field, a);
        ayna_field_store(step->field, a, ayna_field_load(step->field, b));
        ayna_field_store(step->field, b, held);
    } else if (step->code == AYNA_STEP_NESTED) {
        ayna_swap_objects(type, a, b, step->count);
    } else if (step->code == AYNA_STEP_LIST && type->storage == AYNA_STORAGE_INLINE &&
               ayna_has_trait(type, AYNA_TRAIT_NATIVE)) {
        ayna_swap_objects(type->element, a, b, type->length);
    } else if (step->code == AYNA_STEP_CHOICE && !ayna_choice_is_raw(type)) {
        swap_choices(ayna_place_of(type, a), ayna_place_of(type, b));
    } else {
        swap_whole(type, a, b);
    }
}

void ayna_swap_objects(const ayna_type *type, void *a, void *b, size_t count) {
    const ayna_plan *plan = type->plan;
    for (size_t at = 0; count > 0; count--, at += type->size)
        for (const ayna_step *step = plan->steps; step < plan->steps + plan->step_count; step++)
            swap_step(step, ayna_step_address(step, (char *)a + at),
                      ayna_step_address(step, (char *)b + at));
}
