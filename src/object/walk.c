#include "object/walk.h"

#include "object/choice.h"
#include "object/list.h"
#include "object/map.h"
#include "object/pointer.h"

static ayna_result walk_step(ayna_walker *w, const ayna_step *step, char *at,
                             const ayna_block *around, uint64_t position);

static ayna_result walk_objects(ayna_walker *w, const ayna_block *block) {
    const ayna_type *type = block->first.type;
    const ayna_plan *plan = type->plan;
    const ayna_step *steps = w->wants_numbers ? plan->steps : plan->indirect;
    uint32_t step_count = w->wants_numbers ? plan->step_count : plan->indirect_count;
    char *start = block->first.data;
    if (block->first.field || (plan->is_run && step_count)) {
        ayna_step step = ayna_step_for(type, block->first.field);
        /* A long run is handed over in as few pieces as a step can hold. */
        size_t most = plan->is_run ? UINT32_MAX / type->size : 1;
        for (size_t done = 0; done < block->count; done += most) {
            if (plan->is_run && !block->first.field)
                step.size = (uint32_t)(block->count - done < most ? block->count - done : most) *
                            type->size;
            size_t offset = done * type->size;
            AYNA_TRY(walk_step(w, &step, start + offset, block, block->position + offset));
        }
        return AYNA_OK;
    }
    if (w->takes_whole && w->takes_whole(w, block))
        return AYNA_OK;
    for (size_t i = 0; step_count && i < block->count; i++) {
        for (const ayna_step *step = steps; step < steps + step_count; step++) {
            char *at = ayna_step_address(step, start + i * type->size);
            AYNA_TRY(walk_step(w, step, at, block, block->position + (uint64_t)(at - start)));
        }
    }
    return AYNA_OK;
}

static ayna_result enter(ayna_walker *w, ayna_block block) {
    if (!block.first.data || block.count == 0)
        return AYNA_OK;
    if (w->on_block)
        AYNA_TRY(w->on_block(w, &block));
    if (w->depth >= AYNA_WALK_DEPTH && AYNA_ARRAY_PUSH(&w->queue, block))
        return AYNA_OK;
    w->depth++;
    ayna_result result = walk_objects(w, &block);
    w->depth--;
    return result;
}

static ayna_result walk_list(ayna_walker *w, ayna_place list, ayna_block block) {
    ayna_span span;
    AYNA_TRY(ayna_list_span(list, &span, w->error));
    block.first = ayna_place_of(list.type->element, span.data);
    if (span.data) {
        block.count = span.count;
        return enter(w, block);
    }
    if (ayna_list_is_packed(list.type) && !w->wants_numbers)
        return AYNA_OK;
    for (size_t i = 0; i < span.count; i++, block.position += block.first.type->size) {
        block.first.data = ayna_list_at_slowly(list, i);
        AYNA_TRY(enter(w, block));
    }
    return AYNA_OK;
}

typedef struct map_walker {
    ayna_walker *w;
    ayna_block block;
    ayna_result result;
} map_walker;

static bool walk_entry(void *user, const void *key, void *value) {
    map_walker *map = user;
    map->block.first.data = value;
    map->block.key = key;
    map->result = enter(map->w, map->block);
    return map->result == AYNA_OK;
}

static ayna_result walk_map(ayna_walker *w, ayna_place place, ayna_block block) {
    block.first = ayna_place_of(place.type->element, NULL);
    block.is_unordered |= !ayna_map_is_ordered(place.type);
    map_walker map = {w, block, AYNA_OK};
    ayna_map_each(place, walk_entry, &map);
    return map.result;
}

static ayna_result walk_pointer(ayna_walker *w, ayna_place pointer, ayna_block block) {
    if (!ayna_pointer_holds(pointer.type))
        return AYNA_OK;
    ayna_result found =
        ayna_pointer_target(pointer, &block.first, w->takes_partial ? NULL : w->error);
    block.is_partial = found != AYNA_OK;
    if (block.is_partial && !w->takes_partial)
        return found;
    if (!block.first.data)
        return AYNA_OK;
    AYNA_TRY(ayna_plan_require(block.first.type, w->error));
    if (pointer.type->storage == AYNA_STORAGE_SHARED) {
        uintptr_t *seen = ayna_address_map_put(&w->shared, block.first.data);
        if (!seen)
            return ayna_fail_memory(w->error);
        size_t (*use_count)(const void *) = ayna_pointer_ops_of(pointer.type)->use_count;
        if (++*seen != (w->wants_sole_owners && use_count ? use_count(pointer.data) : 1))
            return AYNA_OK;
        /* Which owner comes first depends on the order, so none of them may give the position. */
        if (block.is_unordered)
            block.position = block.first.type->id;
    }
    return enter(w, block);
}

static ayna_result walk_step(ayna_walker *w, const ayna_step *step, char *at,
                             const ayna_block *around, uint64_t position) {
    if (step->is_capacity || !ayna_step_is_live(step, at))
        return AYNA_OK;
    if (w->on_step)
        AYNA_TRY(w->on_step(w, step, at, position));
    if (step->code < AYNA_STEP_NESTED || step->code == AYNA_STEP_STRING ||
        (w->skips_borrowed && step->type->storage == AYNA_STORAGE_BORROWED))
        return AYNA_OK;
    ayna_place value = ayna_step_place(step, at);
    ayna_block block = {.count = 1,
                        .holder = step->type,
                        .position = ayna_hash_word(position, 1),
                        .is_unordered = around->is_unordered};
    switch (step->code) {
    case AYNA_STEP_NESTED:
        block.first = ayna_place_of(step->type, at);
        block.count = step->count;
        block.position = position;
        return walk_objects(w, &block);
    case AYNA_STEP_LIST: return walk_list(w, value, block);
    case AYNA_STEP_MAP: return walk_map(w, value, block);
    case AYNA_STEP_POINTER: return walk_pointer(w, value, block);
    case AYNA_STEP_CHOICE: block.first = ayna_choice_get(value); return enter(w, block);
    default: return AYNA_OK;
    }
}

ayna_result ayna_walk(ayna_walker *walker, ayna_place first, size_t count) {
    walker->queue.count = 0;
    AYNA_TRY(enter(walker, (ayna_block){.first = first, .count = count}));
    while (walker->queue.count) {
        ayna_block block = walker->queue.data[--walker->queue.count];
        AYNA_TRY(walk_objects(walker, &block));
    }
    return AYNA_OK;
}

void ayna_walker_fini(ayna_walker *walker) {
    ayna_address_map_fini(&walker->shared);
    AYNA_ARRAY_FINI(&walker->queue);
}
