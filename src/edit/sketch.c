/* Hashing values for alignment. */
#include "core/number.h"
#include "edit/glance.h"
#include "edit/shape.h"
#include "object/list.h"
#include "object/map.h"
#include "object/strings.h"

static uint64_t sketch_step(const ayna_step *step, const char *at, unsigned depth);

static uint64_t sketch_objects(const ayna_type *type, const char *at, size_t count,
                               unsigned depth) {
    const ayna_plan *plan = type->plan;
    uint64_t hash = type->id;
    for (; count > 0 && depth > 0; count--, at += type->size)
        for (const ayna_step *step = plan->steps; step < plan->steps + plan->step_count; step++)
            hash = ayna_hash_word(hash, sketch_step(step, ayna_step_address(step, at), depth - 1));
    return hash;
}

static uint64_t sketch_place(ayna_place value, unsigned depth) {
    if (!value.field)
        return sketch_objects(value.type, value.data, 1, depth);
    ayna_step step = ayna_step_for(value.type, value.field);
    return sketch_step(&step, value.data, depth);
}

static uint64_t sketch_step(const ayna_step *step, const char *at, unsigned depth) {
    ayna_place value = ayna_step_place(step, at);
    ayna_span span;
    if (!ayna_step_is_live(step, at) || ayna_is_link(step->type))
        return 0;
    switch (step->code) {
    case AYNA_STEP_BITS: return ayna_field_load(step->field, at);
    case AYNA_STEP_NESTED: return sketch_objects(step->type, at, step->count, depth);
    case AYNA_STEP_MAP: return ayna_map_size(value);
    case AYNA_STEP_OPAQUE: return 0;
    case AYNA_STEP_STRING:
        return ayna_hash_name(ayna_text_get(value).text, ayna_text_get(value).length);
    case AYNA_STEP_LIST:
        (void)ayna_list_span(value, &span, NULL);
        return span.data && span.count
                   ? sketch_objects(step->type->element, span.data, span.count, depth)
                   : span.count;
    case AYNA_STEP_CHOICE:
    case AYNA_STEP_POINTER:
        if (ayna_unwrap(value, &value, NULL) != AYNA_OK || !value.data)
            return 0;
        /* Shared objects may lead to each other by any number of ways. */
        return sketch_place(value, step->type->storage == AYNA_STORAGE_SHARED ? depth / 4 : depth);
    default: return ayna_hash_name(at, step->size);
    }
}

uint64_t ayna_sketch(ayna_place value) {
    return sketch_place(value, AYNA_SIGHT);
}
