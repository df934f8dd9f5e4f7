/* Walks two objects in step. Links are compared last, when it is known which blocks correspond. */
#include <ayna/object.h>

#include "containers/address_map.h"
#include "core/number.h"
#include "object/choice.h"
#include "object/compare.h"
#include "object/list.h"
#include "object/map.h"
#include "object/pointer.h"
#include "object/ranges.h"
#include "object/strings.h"

typedef struct pair {
    const ayna_type *type;
    const char *a, *b;
    size_t count;
} pair;

/* Its functions return false to stop: the objects differ, or `result` says what failed. */
typedef struct comparer {
    ayna_result result;
    ayna_error *error;
    unsigned depth;
    bool tracks_links;
    AYNA_ARRAY(pair) queue, links;
    ayna_ranges blocks;
    ayna_address_map shared_a, shared_b;
} comparer;

static bool same_step(comparer *c, const ayna_step *step, const char *a, const char *b);

static bool passes(comparer *c, ayna_result result) {
    c->result = result;
    return result == AYNA_OK;
}

static bool has_memory(comparer *c, bool is_allocated) {
    return is_allocated || passes(c, ayna_fail_memory(c->error));
}

static bool same_run(const ayna_step *run, const char *a, const char *b, size_t size) {
    if (memcmp(a, b, size) == 0)
        return true;
    if (run->code == AYNA_STEP_BYTES)
        return false;
    for (size_t at = 0; at < size; at += ayna_real_size(run))
        if (ayna_real_bits(run, a + at) != ayna_real_bits(run, b + at))
            return false;
    return true;
}

static bool same_objects(comparer *c, pair objects) {
    const ayna_plan *plan = objects.type->plan;
    size_t size = objects.type->size;
    bool (*equal)(const void *, const void *) = ayna_hooks_of(objects.type)->equal;
    for (size_t i = 0; equal && i < objects.count; i++)
        if (!equal(objects.a + i * size, objects.b + i * size))
            return false;
    if (equal)
        return true;
    if (plan->is_run)
        return same_run(plan->steps, objects.a, objects.b, objects.count * size);
    for (size_t i = 0; i < objects.count; i++)
        for (const ayna_step *step = plan->steps; step < plan->steps + plan->step_count; step++)
            if (!same_step(c, step, ayna_step_address(step, objects.a + i * size),
                           ayna_step_address(step, objects.b + i * size)))
                return false;
    return true;
}

static bool note_block(comparer *c, pair block) {
    return !c->tracks_links ||
           has_memory(c, ayna_ranges_add(&c->blocks, block.a, block.count * block.type->size,
                                         (uintptr_t)block.b));
}

static bool same_block(comparer *c, pair block) {
    if (block.count == 0)
        return true;
    if (!note_block(c, block))
        return false;
    if (c->depth >= AYNA_WALK_DEPTH && AYNA_ARRAY_PUSH(&c->queue, block))
        return true;
    c->depth++;
    bool is_same = same_objects(c, block);
    c->depth--;
    return is_same;
}

static bool same_lists(comparer *c, ayna_place a, ayna_place b) {
    ayna_span in_a;
    ayna_span in_b;
    if (!passes(c, ayna_list_span(a, &in_a, c->error)) ||
        !passes(c, ayna_list_span(b, &in_b, c->error)) || in_a.count != in_b.count ||
        in_a.is_null != in_b.is_null)
        return false;
    if (in_a.data)
        return same_block(c, (pair){a.type->element, in_a.data, in_b.data, in_a.count});
    for (size_t i = 0; i < in_a.count; i++)
        if (!same_block(c, (pair){a.type->element, ayna_list_at_slowly(a, i),
                                  ayna_list_at_slowly(b, i), 1}))
            return false;
    return true;
}

typedef struct map_comparer {
    comparer *c;
    ayna_place other;
} map_comparer;

static bool same_entry(void *user, const void *key, void *value) {
    const map_comparer *map = user;
    const void *other = ayna_map_get(map->other, key);
    return other && same_block(map->c, (pair){map->other.type->element, value, other, 1});
}

static bool same_places(comparer *c, ayna_place a, ayna_place b) {
    if (!a.field)
        return same_block(c, (pair){a.type, a.data, b.data, 1});
    ayna_step step = ayna_step_for(a.type, a.field);
    return same_step(c, &step, a.data, b.data);
}

static bool same_choices(comparer *c, ayna_place a, ayna_place b) {
    if (ayna_choice_index(a) != ayna_choice_index(b))
        return false;
    ayna_place live = ayna_choice_get(a);
    return !live.data || same_places(c, live, ayna_choice_get(b));
}

/* Pairs two shared objects. `*is_new` tells whether they have yet to be compared. */
static bool same_sharing(comparer *c, const void *a, const void *b, bool *is_new) {
    uintptr_t *for_a = ayna_address_map_put(&c->shared_a, a);
    uintptr_t *for_b = ayna_address_map_put(&c->shared_b, b);
    if (!for_a || !for_b)
        return has_memory(c, false);
    *is_new = !*for_a && !*for_b;
    if (*is_new) {
        *for_a = (uintptr_t)b;
        *for_b = (uintptr_t)a;
    }
    return *for_a == (uintptr_t)b;
}

static bool same_pointers(comparer *c, ayna_place a, ayna_place b) {
    pair link = {a.type, ayna_pointer_get(a), ayna_pointer_get(b), 1};
    if (!link.a || !link.b)
        return link.a == link.b;
    if (!ayna_pointer_holds(a.type))
        return has_memory(c, AYNA_ARRAY_PUSH(&c->links, link));
    ayna_place in_a;
    ayna_place in_b;
    if (!passes(c, ayna_pointer_target(a, &in_a, c->error)) ||
        !passes(c, ayna_pointer_target(b, &in_b, c->error)) || in_a.type != in_b.type ||
        !passes(c, ayna_plan_require(in_a.type, c->error)))
        return false;
    bool is_new = true;
    if (a.type->storage == AYNA_STORAGE_SHARED && !same_sharing(c, in_a.data, in_b.data, &is_new))
        return false;
    return !is_new || same_places(c, in_a, in_b);
}

static bool same_step(comparer *c, const ayna_step *step, const char *a, const char *b) {
    ayna_place in_a = ayna_step_place(step, a);
    ayna_place in_b = ayna_step_place(step, b);
    if (step->is_capacity)
        return true;
    if (!ayna_step_is_live(step, a) || !ayna_step_is_live(step, b))
        return ayna_step_is_live(step, a) == ayna_step_is_live(step, b);
    switch (step->code) {
    case AYNA_STEP_BITS: return ayna_field_load(step->field, a) == ayna_field_load(step->field, b);
    case AYNA_STEP_NESTED: return same_objects(c, (pair){step->type, a, b, step->count});
    case AYNA_STEP_STRING: return ayna_text_equal(ayna_text_get(in_a), ayna_text_get(in_b));
    case AYNA_STEP_LIST: return same_lists(c, in_a, in_b);
    case AYNA_STEP_CHOICE: return same_choices(c, in_a, in_b);
    case AYNA_STEP_POINTER: return same_pointers(c, in_a, in_b);
    case AYNA_STEP_OPAQUE: return true;
    case AYNA_STEP_MAP:
        return ayna_map_size(in_a) == ayna_map_size(in_b) &&
               ayna_map_each(in_a, same_entry, &(map_comparer){c, in_b});
    default: return same_run(step, a, b, step->size);
    }
}

static bool same_links(comparer *c) {
    size_t outside = 0;
    ayna_ranges_sort(&c->blocks);
    for (const pair *link = c->links.data; link < c->links.data + c->links.count; link++) {
        const ayna_range *block = ayna_ranges_find(&c->blocks, link->a);
        if ((block ? ayna_range_map(block, link->a) : (uintptr_t)link->a) != (uintptr_t)link->b)
            return false;
        if (!block)
            c->links.data[outside++] = *link;
    }
    /* A link that leaves one object must leave the other too. */
    for (ayna_range *block = c->blocks.data; outside && block < c->blocks.data + c->blocks.count;
         block++)
        block->from = (uintptr_t)block->to;
    if (outside)
        ayna_ranges_sort(&c->blocks);
    for (size_t i = 0; i < outside; i++)
        if (ayna_ranges_find(&c->blocks, c->links.data[i].b))
            return false;
    return true;
}

ayna_result ayna_places_equal(ayna_place a, ayna_place b, bool *equal, ayna_error *error) {
    comparer c = {.error = error, .tracks_links = ayna_has_trait(a.type, AYNA_TRAIT_LINKS)};
    bool is_same =
        (!a.field || note_block(&c, (pair){a.type, a.data, b.data, 1})) && same_places(&c, a, b);
    while (is_same && c.queue.count)
        is_same = same_objects(&c, c.queue.data[--c.queue.count]);
    if (is_same && c.links.count)
        is_same = same_links(&c);
    if (c.result == AYNA_OK)
        *equal = is_same;
    AYNA_ARRAY_FINI(&c.queue);
    AYNA_ARRAY_FINI(&c.links);
    AYNA_ARRAY_FINI(&c.blocks);
    ayna_address_map_fini(&c.shared_a);
    ayna_address_map_fini(&c.shared_b);
    return c.result;
}
