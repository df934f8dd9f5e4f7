#include "edit/glance.h"

#include <ayna/array.h>

#include "core/number.h"
#include "edit/shape.h"
#include "object/choice.h"
#include "object/list.h"
#include "object/map.h"
#include "object/pointer.h"
#include "object/strings.h"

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

/* For a long list, an element's plan is prepared further: its numbers are compared as masked words,
 * and Ayna's own containers without a call. */
enum { LONG_LIST = 32, MOST_WORDS = 64, MOST_STEPS = 32 };

typedef struct scan {
    size_t word_count, step_count[4];
    uint64_t masks[MOST_WORDS];
    uint32_t offsets[MOST_WORDS];
    const ayna_step *steps[4][MOST_STEPS];
} scan;

enum { SCAN_STRING, SCAN_NUMBERS, SCAN_STRINGS, SCAN_OTHER };

static bool is_own_string(const ayna_type *type) {
    return type->kind == AYNA_KIND_STRING && type->storage == AYNA_STORAGE_AYNA;
}

static int scan_group(const ayna_step *step) {
    const ayna_type *type = step->type;
    if (step->is_guarded || step->anchor || type->storage != AYNA_STORAGE_AYNA)
        return SCAN_OTHER;
    if (step->code != AYNA_STEP_LIST)
        return step->code == AYNA_STEP_STRING ? SCAN_STRING : SCAN_OTHER;
    if (type->element->plan->is_run && !type->element->desc->hooks)
        return SCAN_NUMBERS;
    return is_own_string(type->element) ? SCAN_STRINGS : SCAN_OTHER;
}

static bool prepare(scan *s, const ayna_type *type) {
    const ayna_plan *plan = type->plan;
    unsigned char used[8 * MOST_WORDS] = {0};
    if (type->size < 8 || type->size > sizeof used || plan->step_count > MOST_STEPS)
        return false;
    memset(s, 0, offsetof(scan, masks));
    for (const ayna_step *step = plan->steps; step < plan->steps + plan->step_count; step++) {
        if (step->code < AYNA_STEP_BITS && !step->is_guarded && !step->anchor) {
            memset(used + step->offset, 0xFF, step->size);
        } else {
            int group = scan_group(step);
            s->steps[group][s->step_count[group]++] = step;
        }
    }
    for (uint32_t at = 0; at < type->size; at++) {
        if (!used[at])
            continue;
        at = at + 8 > type->size ? type->size - 8 : at;
        s->offsets[s->word_count] = at;
        s->masks[s->word_count++] = ayna_load_le64(used + at);
        at += 7;
    }
    return true;
}

/* Short text is usually followed by zeroes, so that equal strings are equal bytes. */
static AYNA_INLINE bool same_own_strings(const char *a, const char *b) {
    if (AYNA_LIKELY(memcmp(a, b, sizeof(ayna_string)) == 0))
        return true;
    const ayna_string *in_a = (const void *)a;
    const ayna_string *in_b = (const void *)b;
    return ayna_string_length(in_a) == ayna_string_length(in_b) &&
           same_bytes(ayna_string_text(in_a), ayna_string_text(in_b), ayna_string_length(in_a));
}

static AYNA_INLINE bool same_strings(const ayna_type *type, const char *a, const char *b) {
    if (type->storage == AYNA_STORAGE_AYNA)
        return same_own_strings(a, b);
    if (type->storage != AYNA_STORAGE_ADAPTER)
        return ayna_text_equal(ayna_text_get(ayna_place_of(type, a)),
                               ayna_text_get(ayna_place_of(type, b)));
    const ayna_string_ops *ops = type->desc->container->string;
    size_t lengths[2];
    a = ops->view(a, &lengths[0]);
    b = ops->view(b, &lengths[1]);
    return lengths[0] == lengths[1] && same_bytes(a, b, lengths[0]);
}

static AYNA_INLINE bool same_own_lists(const ayna_step *step, const char *a, const char *b,
                                       bool has_strings) {
    ayna_array in_a;
    ayna_array in_b;
    memcpy(&in_a, a + step->offset, sizeof in_a);
    memcpy(&in_b, b + step->offset, sizeof in_b);
    if (in_a.count != in_b.count || in_a.count == 0)
        return in_a.count == in_b.count;
    if (!has_strings)
        return memcmp(in_a.data, in_b.data, in_a.count * step->type->element->size) == 0;
    for (size_t at = 0; at < in_a.count * sizeof(ayna_string); at += sizeof(ayna_string))
        if (!same_own_strings((char *)in_a.data + at, (char *)in_b.data + at))
            return false;
    return true;
}

static AYNA_INLINE bool same_scanned(glance *g, const scan *s, const char *a, const char *b) {
    uint64_t bits = 0;
    for (size_t i = 0; i < s->word_count; i++)
        bits |=
            (ayna_load_le64(a + s->offsets[i]) ^ ayna_load_le64(b + s->offsets[i])) & s->masks[i];
    bool is_same = bits == 0;
    for (size_t i = 0; is_same && i < s->step_count[SCAN_STRING]; i++)
        is_same = same_own_strings(a + s->steps[SCAN_STRING][i]->offset,
                                   b + s->steps[SCAN_STRING][i]->offset);
    for (size_t i = 0; is_same && i < s->step_count[SCAN_STRINGS]; i++)
        is_same = same_own_lists(s->steps[SCAN_STRINGS][i], a, b, true);
    for (size_t i = 0; is_same && i < s->step_count[SCAN_NUMBERS]; i++)
        is_same = same_own_lists(s->steps[SCAN_NUMBERS][i], a, b, false);
    for (size_t i = 0; is_same && i < s->step_count[SCAN_OTHER]; i++) {
        const ayna_step *step = s->steps[SCAN_OTHER][i];
        is_same = same_step(g, step, ayna_step_address(step, a), ayna_step_address(step, b));
    }
    return is_same;
}

/* 0 if the type does not suit. */
static AYNA_NOINLINE size_t scan_objects(glance *g, const ayna_type *type, const char *a,
                                         const char *b, size_t count) {
    scan s;
    size_t size = type->size;
    size_t done = 0;
    if (!prepare(&s, type))
        return 0;
    while (done < count && same_scanned(g, &s, a + done * size, b + done * size))
        done++;
    return done;
}

static size_t count_same(glance *g, const ayna_type *type, const char *a, const char *b,
                         size_t count) {
    bool (*equal)(const void *, const void *) = ayna_hooks_of(type)->equal;
    size_t size = type->size;
    size_t done = 0;
    if (g->depth == AYNA_SIGHT)
        return 0;
    if (equal) {
        g->has_links |= ayna_has_trait(type, AYNA_TRAIT_LINKS);
        while (done < count && equal(a + done * size, b + done * size))
            done++;
        return done;
    }
    g->depth++;
    while (done < count && same_object(g, type->plan, a + done * size, b + done * size)) {
        done++;
        if (done == LONG_LIST)
            done += scan_objects(g, type, a + done * size, b + done * size, count - done);
    }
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
    const ayna_list_ops *ops = ayna_list_ops_of(list.type);
    if (ops && ops->data) {
        size_t count = ops->size(list.data);
        *span = (ayna_span){count ? ops->data(list.data) : NULL, count, false};
        return true;
    }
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
    const ayna_type *element = a.type->element;
    if (in_a.data && element->kind == AYNA_KIND_STRING) {
        size_t at = 0;
        size_t end = in_a.count * element->size;
        while (at < end && same_strings(element, in_a.data + at, in_b.data + at))
            at += element->size;
        return at == end;
    }
    if (in_a.data)
        return same_objects(g, element, in_a.data, in_b.data, in_a.count);
    for (size_t i = 0; i < in_a.count; i++)
        if (!same_objects(g, element, ayna_list_at_slowly(a, i), ayna_list_at_slowly(b, i), 1))
            return false;
    return true;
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
    case AYNA_STEP_STRING: return same_strings(step->type, a, b);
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
