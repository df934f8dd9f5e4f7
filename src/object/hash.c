/* A hash is the sum of one term for each value, mixed with its position, so the order of the walk
 * does not matter. */
#include "core/number.h"
#include "object/choice.h"
#include "object/compare.h"
#include "object/list.h"
#include "object/pointer.h"
#include "object/ranges.h"
#include "object/strings.h"
#include "object/walk.h"

typedef struct link {
    const void *target;
    uint64_t position;
} link;

typedef struct hasher {
    ayna_walker walker;
    uint64_t sum;
    bool tracks_links;
    ayna_ranges blocks;
    AYNA_ARRAY(link) links;
} hasher;

static ayna_result hash_block(ayna_walker *walker, ayna_block *block) {
    hasher *h = (hasher *)walker;
    if (block->key) {
        uint64_t key = 0;
        AYNA_TRY(
            ayna_place_hash(ayna_place_of(block->holder->key, block->key), &key, walker->error));
        block->position = ayna_hash_word(block->position, key);
    }
    h->sum += ayna_hash_word(block->position + block->count, block->first.type->id);
    if (h->tracks_links &&
        !ayna_ranges_add(&h->blocks, block->first.data, block->count * block->first.type->size,
                         block->position))
        return ayna_fail_memory(walker->error);
    return AYNA_OK;
}

static uint64_t hash_reals(const ayna_step *run, const char *at, uint64_t position) {
    uint64_t sum = 0;
    for (size_t offset = 0; offset < run->size; offset += ayna_real_size(run))
        sum += ayna_hash_word(ayna_hash_word(position, offset), ayna_real_bits(run, at + offset));
    return sum;
}

static bool hash_by_hook(ayna_walker *walker, const ayna_block *objects) {
    const ayna_type *type = objects->first.type;
    const ayna_hooks *hooks = ayna_hooks_of(type);
    for (size_t i = 0; hooks->hash && i < objects->count; i++)
        ((hasher *)walker)->sum +=
            ayna_hash_word(ayna_hash_word(objects->position, i),
                           hooks->hash((char *)objects->first.data + i * type->size));
    return hooks->hash || hooks->equal;
}

static ayna_result hash_step(ayna_walker *walker, const ayna_step *step, char *at,
                             uint64_t position) {
    hasher *h = (hasher *)walker;
    ayna_place value = ayna_step_place(step, at);
    uint64_t seed = ayna_hash_word(position, step->code);
    switch (step->code) {
    case AYNA_STEP_BYTES: h->sum += ayna_hash_bytes(seed, at, step->size); break;
    case AYNA_STEP_FLOATS:
    case AYNA_STEP_DOUBLES: h->sum += hash_reals(step, at, seed); break;
    case AYNA_STEP_BITS:
        seed = ayna_hash_word(seed, step->field->bit_offset);
        h->sum += ayna_hash_word(seed, ayna_field_load(step->field, at));
        break;
    case AYNA_STEP_CHOICE: h->sum += ayna_hash_word(seed, ayna_choice_index(value)); break;
    case AYNA_STEP_STRING: {
        ayna_text_view text = ayna_text_get(value);
        h->sum += text.text ? ayna_hash_bytes(seed, text.text, text.length) : 0;
        break;
    }
    case AYNA_STEP_POINTER:
        /* A shared object is walked once, so each of its owners counts as a link too. */
        if (step->type->storage >= AYNA_STORAGE_LINK && ayna_pointer_get(value) &&
            !AYNA_ARRAY_PUSH(&h->links, (link){ayna_pointer_get(value), seed}))
            return ayna_fail_memory(walker->error);
        break;
    default: break;
    }
    return AYNA_OK;
}

ayna_result ayna_place_hash(ayna_place value, uint64_t *hash, ayna_error *error) {
    hasher h = {.walker = {.on_block = hash_block,
                           .on_step = hash_step,
                           .takes_whole = hash_by_hook,
                           .wants_numbers = true,
                           .error = error},
                .tracks_links = ayna_has_trait(value.type, AYNA_TRAIT_LINKS)};
    ayna_result result = ayna_walk(&h.walker, value, 1);
    if (h.links.count)
        ayna_ranges_sort(&h.blocks);
    for (size_t i = 0; i < h.links.count; i++) {
        const void *target = h.links.data[i].target;
        const ayna_range *block = ayna_ranges_find(&h.blocks, target);
        h.sum += ayna_hash_word(h.links.data[i].position,
                                block ? ayna_range_map(block, target) : (uintptr_t)target);
    }
    if (result == AYNA_OK)
        *hash = h.sum;
    ayna_walker_fini(&h.walker);
    AYNA_ARRAY_FINI(&h.blocks);
    AYNA_ARRAY_FINI(&h.links);
    return result;
}
