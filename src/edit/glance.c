#include "edit/glance.h"

#include <ayna/array.h>

#include "core/number.h"
#include "edit/shape.h"
#include "object/choice.h"
#include "object/list.h"
#include "object/map.h"
#include "object/pointer.h"
#include "object/strings.h"

/* A caller that is told of a difference looks again one level down, so this bounds the waste. */
enum { SIGHT = 12 };

typedef struct glance {
    unsigned depth;
    bool has_links;
} glance;

static bool same_step(glance *g, const ayna_step *step, const char *a, const char *b);

/* Most runs are a few words, for which a call to `memcmp` costs more than the work. */
static AYNA_INLINE bool same_bytes(const char *a, const char *b, size_t size) {
    if (size < 4 || size > 64)
        return size == 1 ? *a == *b : size == 0 || memcmp(a, b, size) == 0;
    if (size <= 8)
        return ayna_load_short(a, size) == ayna_load_short(b, size);
    uint64_t bits = ayna_load_le64(a + size - 8) ^ ayna_load_le64(b + size - 8);
    for (size_t at = 0; at + 8 < size; at += 8)
        bits |= ayna_load_le64(a + at) ^ ayna_load_le64(b + at);
    return bits == 0;
}

static AYNA_INLINE bool same_object(glance *g, const ayna_plan *plan, const char *a,
                                    const char *b) {
    for (const ayna_step *step = plan->steps, *end = step + plan->step_count; step < end; step++) {
        const char *in_a = ayna_step_address(step, a);
        const char *in_b = ayna_step_address(step, b);
        if (step->code < AYNA_STEP_BITS && !step->is_guarded ? !same_bytes(in_a, in_b, step->size)
                                                             : !same_step(g, step, in_a, in_b))
            return false;
    }
    return true;
}

static size_t count_same(glance *g, const ayna_type *type, const char *a, const char *b,
                         size_t count) {
    bool (*equal)(const void *, const void *) = ayna_hooks_of(type)->equal;
    size_t size = type->size;
    size_t done = 0;
    if (g->depth == SIGHT)
        return 0;
    if (equal) {
        g->has_links |= ayna_has_trait(type, AYNA_TRAIT_LINKS);
        while (done < count && equal(a + done * size, b + done * size))
            done++;
        return done;
    }
    g->depth++;
    while (done < count && same_object(g, type->plan, a + done * size, b + done * size))
        done++;
    g->depth--;
    return done;
}

static AYNA_INLINE bool same_objects(glance *g, const ayna_type *type, const char *a, const char *b,
                                     size_t count) {
    if (type->plan->is_run && !type->desc->hooks)
        return same_bytes(a, b, count * type->size);
    return count_same(g, type, a, b, count) == count;
}

static bool same_places(glance *g, ayna_place a, ayna_place b) {
    if (!a.field)
        return same_objects(g, a.type, a.data, b.data, 1);
    ayna_step step = ayna_step_for(a.type, a.field);
    return same_step(g, &step, a.data, b.data);
}

static AYNA_INLINE bool span_of(ayna_place list, ayna_span *span) {
    if (list.type->storage != AYNA_STORAGE_AYNA)
        return ayna_list_span(list, span, NULL) == AYNA_OK;
    ayna_array header;
    memcpy(&header, list.data, sizeof header);
    *span = (ayna_span){header.data, header.count, false};
    return true;
}

static bool same_lists(glance *g, ayna_place a, ayna_place b) {
    ayna_span in_a;
    ayna_span in_b;
    if (!span_of(a, &in_a) || !span_of(b, &in_b) || in_a.count != in_b.count ||
        in_a.is_null != in_b.is_null)
        return false;
    if (in_a.data)
        return same_objects(g, a.type->element, in_a.data, in_b.data, in_a.count);
    for (size_t i = 0; i < in_a.count; i++)
        if (!same_objects(g, a.type->element, ayna_list_at_slowly(a, i), ayna_list_at_slowly(b, i),
                          1))
            return false;
    return true;
}

static AYNA_INLINE ayna_text_view text_of(ayna_place string) {
    return string.type->storage == AYNA_STORAGE_AYNA
               ? (ayna_text_view){ayna_string_text(string.data), ayna_string_length(string.data)}
               : ayna_text_get(string);
}

static bool same_strings(ayna_place a, ayna_place b) {
    ayna_text_view in_a = text_of(a);
    ayna_text_view in_b = text_of(b);
    if (!in_a.text || !in_b.text)
        return in_a.text == in_b.text;
    return in_a.length == in_b.length && same_bytes(in_a.text, in_b.text, in_a.length);
}

typedef struct map_glance {
    glance *g;
    ayna_place other;
} map_glance;

static bool same_entry(void *user, const void *key, void *value) {
    const map_glance *map = user;
    const void *other = ayna_map_get(map->other, key);
    return other && same_objects(map->g, map->other.type->element, value, other, 1);
}

static bool same_contents(glance *g, ayna_place a, ayna_place b) {
    if (ayna_unwrap(a, &a, NULL) != AYNA_OK || ayna_unwrap(b, &b, NULL) != AYNA_OK)
        return false;
    return a.data && b.data ? a.type == b.type && same_places(g, a, b) : a.data == b.data;
}

static bool same_pointers(glance *g, ayna_place a, ayna_place b) {
    if (!ayna_pointer_get(a) && !ayna_pointer_get(b))
        return true;
    if (ayna_is_link(a.type))
        return g->has_links = true;
    return a.type->storage != AYNA_STORAGE_SHARED && same_contents(g, a, b);
}

static bool same_step(glance *g, const ayna_step *step, const char *a, const char *b) {
    ayna_place in_a = ayna_step_place(step, a);
    ayna_place in_b = ayna_step_place(step, b);
    if (!ayna_step_is_live(step, a) || !ayna_step_is_live(step, b))
        return ayna_step_is_live(step, a) == ayna_step_is_live(step, b);
    switch (step->code) {
    case AYNA_STEP_BITS: return ayna_field_load(step->field, a) == ayna_field_load(step->field, b);
    case AYNA_STEP_NESTED: return same_objects(g, step->type, a, b, step->count);
    case AYNA_STEP_STRING: return same_strings(in_a, in_b);
    case AYNA_STEP_LIST: return same_lists(g, in_a, in_b);
    case AYNA_STEP_POINTER: return same_pointers(g, in_a, in_b);
    case AYNA_STEP_OPAQUE: return true;
    case AYNA_STEP_CHOICE:
        return ayna_choice_index(in_a) == ayna_choice_index(in_b) && same_contents(g, in_a, in_b);
    case AYNA_STEP_MAP:
        return ayna_map_size(in_a) == ayna_map_size(in_b) &&
               ayna_map_each(in_a, same_entry, &(map_glance){g, in_b});
    default: return same_bytes(a, b, step->size);
    }
}

size_t ayna_count_same(const ayna_type *type, const void *a, const void *b, size_t count,
                       bool *has_links) {
    glance g = {0};
    count = count_same(&g, type, a, b, count);
    *has_links |= g.has_links;
    return count;
}

bool ayna_looks_same(ayna_place a, ayna_place b, bool *has_links) {
    glance g = {0};
    bool is_same = same_places(&g, a, b);
    *has_links |= g.has_links;
    return is_same;
}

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
    case AYNA_STEP_STRING: return ayna_hash_name(text_of(value).text, text_of(value).length);
    case AYNA_STEP_LIST:
        (void)span_of(value, &span);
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
    return sketch_place(value, SIGHT);
}
