#include "object/spare.h"

#include "object/life.h"
#include "object/strings.h"
#include "object/walk.h"

/* The source's blocks are listed only when something is about to be freed, which is rare. */
typedef struct census {
    ayna_walker walker;
    ayna_place source;
    bool is_taken, is_complete;
    ayna_address_map blocks;
    const void *wanted; /* If there was no memory for the list: the block to search for. */
} census;

static ayna_result note(census *c, const void *block) {
    if (c->wanted)
        return block == c->wanted ? AYNA_CONFLICT : AYNA_OK;
    uintptr_t *seen = block ? ayna_address_map_put(&c->blocks, block) : &(uintptr_t){0};
    if (!seen)
        return AYNA_NO_MEMORY;
    *seen = 1;
    return AYNA_OK;
}

static ayna_result note_block(ayna_walker *walker, ayna_block *block) {
    return note((census *)walker, block->first.data);
}

/* Strings are not blocks to a walk, and neither is a list with capacity but no elements. */
static ayna_result note_step(ayna_walker *walker, const ayna_step *step, char *at,
                             uint64_t position) {
    (void)position;
    if (step->code == AYNA_STEP_STRING)
        return note((census *)walker, ayna_text_get(ayna_step_place(step, at)).text);
    if ((step->code == AYNA_STEP_LIST || step->code == AYNA_STEP_MAP) &&
        (step->type->storage == AYNA_STORAGE_AYNA || step->type->storage == AYNA_STORAGE_OWNED))
        return note((census *)walker, ayna_load_pointer(at));
    return AYNA_OK;
}

static bool is_in_source(void *user, const void *block) {
    census *c = user;
    if (!c->is_taken) {
        c->is_taken = true;
        c->is_complete = ayna_walk(&c->walker, c->source, 1) == AYNA_OK;
    }
    if (c->is_complete)
        return ayna_address_map_get(&c->blocks, block);
    c->wanted = block;
    ayna_address_map_clear(&c->walker.shared);
    /* If even this fails, a leak is better than freeing the source's. */
    return ayna_walk(&c->walker, c->source, 1) != AYNA_OK;
}

void ayna_clear_sparing(ayna_place value, ayna_place source) {
    census c = {.walker = {.on_block = note_block, .on_step = note_step}, .source = source};
    ayna_clear(value, &(ayna_spare){is_in_source, &c});
    if (c.is_taken) {
        ayna_walker_fini(&c.walker);
        ayna_address_map_fini(&c.blocks);
    }
}
