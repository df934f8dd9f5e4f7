#include "object/relink.h"

#include "core/slots.h"
#include "object/pointer.h"

/* In place of a `to` of 0, for a block that leaves the object but is not freed. */
enum { LET_GO = 1 };

static ayna_result walk(ayna_relinker *relinker, ayna_place first, size_t count) {
    ayna_address_map_clear(&relinker->walker.shared);
    return ayna_walk(&relinker->walker, first, count);
}

ayna_result ayna_relink_start(ayna_relinker *relinker, ayna_ref root, ayna_error *error) {
    *relinker = (ayna_relinker){.walker.error = error};
    ayna_place whole;
    if (!root.data)
        return AYNA_OK;
    relinker->since = ayna_slots_are_in_use() ? ayna_slots_now() : 0;
    AYNA_TRY(ayna_ref_open_whole(root, &whole, error));
    if (!ayna_has_trait(whole.type, AYNA_TRAIT_LINKS))
        return AYNA_OK;
    relinker->root = whole;
    /* A rehearsal finds what would stop the real walk, and leaves it the memory that it needs. */
    return walk(relinker, whole, 1);
}

static bool is_in_survivor(const ayna_relinker *relinker, const void *address) {
    return relinker->survivor.data &&
           ayna_is_within(address, relinker->survivor.data, relinker->survivor.type->size);
}

static ayna_result note_removed(ayna_walker *walker, ayna_block *block) {
    ayna_relinker *relinker = (ayna_relinker *)walker;
    if (!block->holder && is_in_survivor(relinker, block->first.data))
        return AYNA_OK;
    bool is_borrowed = block->holder && block->holder->storage == AYNA_STORAGE_BORROWED;
    return ayna_ranges_add(&relinker->changes, block->first.data,
                           block->count * block->first.type->size, is_borrowed ? LET_GO : 0)
               ? AYNA_OK
               : ayna_fail_memory(walker->error);
}

ayna_result ayna_relink_remove(ayna_relinker *relinker, ayna_place first, size_t count) {
    if (!ayna_relink_is_needed(relinker))
        return AYNA_OK;
    if (!relinker->walker.on_block)
        ayna_address_map_clear(&relinker->walker.shared);
    relinker->walker.on_block = note_removed;
    relinker->walker.wants_sole_owners = true;
    AYNA_TRY(ayna_plan_require(first.type, relinker->walker.error));
    return ayna_walk(&relinker->walker, first, count);
}

ayna_result ayna_relink_empty(ayna_relinker *relinker, ayna_place value) {
    relinker->survivor = value;
    return ayna_relink_remove(relinker, value, 1);
}

/* What an optional holds has the same address before and after, and is not gone if it is refilled.
 */
static ayna_result keep_refilled(ayna_walker *walker, ayna_block *block) {
    ayna_relinker *relinker = (ayna_relinker *)walker;
    if (!block->holder || !is_in_survivor(relinker, block->first.data))
        return AYNA_OK;
    ayna_range *range = (ayna_range *)ayna_ranges_find(&relinker->changes, block->first.data);
    if (range && range->size <= block->count * block->first.type->size)
        range->to = range->from;
    return AYNA_OK;
}

static ayna_result aim_link(ayna_walker *walker, const ayna_step *step, char *at,
                            uint64_t position) {
    (void)position;
    if (step->code != AYNA_STEP_POINTER || step->type->storage != AYNA_STORAGE_LINK)
        return AYNA_OK;
    ayna_place link = ayna_step_place(step, at);
    void *target = ayna_pointer_get(link);
    const ayna_range *range = ayna_ranges_find(&((ayna_relinker *)walker)->changes, target);
    if (range)
        (void)ayna_pointer_aim(
            link, range->to > LET_GO ? (void *)(uintptr_t)ayna_range_map(range, target) : NULL,
            NULL);
    return AYNA_OK;
}

static void move_handles(const ayna_relinker *relinker) {
    const ayna_ranges *changes = &relinker->changes;
    ayna_upheaval upheaval = ayna_upheaval_start(relinker->since);
    for (const ayna_range *range = changes->data; range < changes->data + changes->count; range++)
        if (range->to != LET_GO)
            ayna_upheaval_add(&upheaval, range->from, range->size, (uintptr_t)range->to);
    ayna_upheaval_finish(&upheaval);
}

ayna_result ayna_relink_finish(ayna_relinker *relinker, ayna_result result) {
    ayna_walker *walker = &relinker->walker;
    if (result == AYNA_OK && relinker->changes.count) {
        ayna_ranges_sort(&relinker->changes);
        walker->wants_sole_owners = false;
        walker->on_block = keep_refilled;
        ayna_place survivor = relinker->survivor;
        if (survivor.data && survivor.type->kind != AYNA_KIND_UNION &&
            survivor.type->kind != AYNA_KIND_VARIANT)
            (void)walk(relinker, survivor, 1);
        if (relinker->since)
            move_handles(relinker);
        walker->on_block = NULL;
        walker->on_step = aim_link;
        if (relinker->root.data)
            result = walk(relinker, relinker->root, 1);
    }
    ayna_walker_fini(walker);
    AYNA_ARRAY_FINI(&relinker->changes);
    return result;
}

static ayna_result untrack_block(ayna_walker *walker, ayna_block *block) {
    (void)walker;
    char *first = block->first.data;
    char *end = first + block->count * block->first.type->size;
    /* Of a subtype that is not reflected, the start may be known, but never the end. */
    if (block->is_partial && ayna_class_of(block->first.type)->complete)
        first = ayna_class_of(block->first.type)->complete(first);
    ayna_upheaval upheaval = ayna_upheaval_start(AYNA_ANY_TIME);
    upheaval.ends_holders = block->is_partial;
    ayna_upheaval_add(&upheaval, (uintptr_t)first, (size_t)(end - first), 0);
    ayna_upheaval_finish(&upheaval);
    return AYNA_OK;
}

void ayna_untrack_deeply(ayna_place object) {
    if (!ayna_slots_are_in_use())
        return;
    ayna_walker walker = {.on_block = untrack_block,
                          .wants_sole_owners = true,
                          .skips_borrowed = true,
                          .takes_partial = true};
    (void)ayna_walk(&walker, object, 1);
    ayna_walker_fini(&walker);
}
