/* Finding where the structure of two objects differs. */
#include "object/compare.h"
#include "edit/differ.h"
#include "edit/glance.h"
#include "edit/shape.h"
#include "object/choice.h"
#include "object/list.h"
#include "object/map.h"
#include "object/pointer.h"

static ayna_result differs(ayna_differ *d) {
    d->has_differed = true;
    return AYNA_BAD_DATA;
}

static ayna_result find(ayna_differ *d, ayna_finding finding) {
    if (d->is_check)
        return differs(d);
    d->has_links |= ayna_has_trait(finding.pair.a.type, AYNA_TRAIT_LINKS);
    AYNA_TRY(ayna_tour_keep(&d->tour, &finding.pair.way));
    return AYNA_ARRAY_PUSH(&d->findings, finding) ? AYNA_OK : ayna_fail_memory(d->tour.error);
}

static ayna_result note_fate(ayna_differ *d, ayna_fate fate) {
    uintptr_t *first = ayna_address_map_put(&d->fates, fate.value.data);
    ayna_fate *kept = AYNA_ARENA_NEW(&d->tour.ways, ayna_fate, 1);
    if (!first || !kept)
        return ayna_fail_memory(d->tour.error);
    fate.next = (const ayna_fate *)*first;
    *kept = fate;
    *first = (uintptr_t)kept;
    return AYNA_OK;
}

static ayna_result replace(ayna_differ *d, ayna_operation operation, ayna_pair pair) {
    AYNA_TRY(find(d, (ayna_finding){.operation = operation, .pair = pair}));
    if (operation == AYNA_OPERATION_SET && !ayna_has_trait(pair.a.type, AYNA_TRAIT_INDIRECT))
        return AYNA_OK;
    return note_fate(d, (ayna_fate){.value = pair.a, .operation = operation});
}

typedef struct list_aligner {
    ayna_aligner aligner;
    ayna_differ *d;
    ayna_place lists[2];
    ayna_span spans[2];
} list_aligner;

static ayna_place element_of(const list_aligner *l, bool is_b, size_t index) {
    return ayna_place_of(l->lists[0].type->element,
                         ayna_list_at(l->lists[is_b], l->spans[is_b], index));
}

static size_t count_same(ayna_aligner *aligner, size_t a, size_t b, size_t limit) {
    const list_aligner *l = (list_aligner *)aligner;
    size_t stride = l->spans[0].data && l->spans[1].data ? limit : 1;
    size_t done = 0;
    for (size_t same = stride; same == stride && done < limit; done += same)
        same = ayna_count_same(l->lists[0].type->element, element_of(l, false, a + done).data,
                               element_of(l, true, b + done).data, stride, &l->d->has_links);
    return done;
}

static uint64_t sketch(ayna_aligner *aligner, bool is_b, size_t index) {
    return ayna_sketch(element_of((list_aligner *)aligner, is_b, index));
}

/* Members that are the same count, and text, which tends to be a name, counts more. */
static uint32_t likeness(ayna_aligner *aligner, size_t a_index, size_t b_index) {
    ayna_place a = element_of((list_aligner *)aligner, false, a_index);
    ayna_place b = element_of((list_aligner *)aligner, true, b_index);
    while (ayna_is_wrapper(a) && ayna_is_wrapper(b) && !ayna_is_link(a.type))
        if (ayna_unwrap(a, &a, NULL) != AYNA_OK || ayna_unwrap(b, &b, NULL) != AYNA_OK || !a.data ||
            !b.data || a.type != b.type)
            return 1;
    uint32_t common = 2;
    bool has_links = false;
    for (uint32_t i = 0; a.type->kind == AYNA_KIND_STRUCT && i < a.type->field_count; i++) {
        const ayna_field *field = &a.type->fields[i];
        if (ayna_member_shows(field, a) && ayna_member_shows(field, b) &&
            ayna_looks_same(ayna_member_place(field, a.data), ayna_member_place(field, b.data),
                            &has_links))
            common += field->type->kind == AYNA_KIND_STRING ? 16 : 4;
    }
    return common;
}

static ayna_result find_range(ayna_differ *d, ayna_operation operation, const ayna_pair *lists,
                              size_t start, size_t end) {
    if (start == end)
        return AYNA_OK;
    return find(d, (ayna_finding){operation, *lists, .index = start, .count = end - start});
}

/* Removals come first, so that a list of limited length never overflows. */
static ayna_result find_gaps(ayna_differ *d, const ayna_pair *lists, const ayna_aligner *counts,
                             const ayna_runs *runs) {
    size_t found = d->findings.count;
    size_t edge = counts->a_count;
    for (size_t i = runs->count; i-- > 0; edge = runs->data[i].a)
        AYNA_TRY(find_range(d, AYNA_OPERATION_REMOVE, lists, runs->data[i].a + runs->data[i].count,
                            edge));
    AYNA_TRY(find_range(d, AYNA_OPERATION_REMOVE, lists, 0, edge));
    edge = 0;
    for (size_t i = 0; i < runs->count; edge = runs->data[i].b + runs->data[i].count, i++)
        AYNA_TRY(find_range(d, AYNA_OPERATION_INSERT, lists, edge, runs->data[i].b));
    AYNA_TRY(find_range(d, AYNA_OPERATION_INSERT, lists, edge, counts->b_count));
    if (found == d->findings.count)
        return AYNA_OK;
    ayna_run *kept = AYNA_ARENA_NEW(&d->tour.ways, ayna_run, runs->count + 1);
    if (!kept)
        return ayna_fail_memory(d->tour.error);
    for (size_t i = 0; i < runs->count; i++)
        kept[i] = runs->data[i];
    return note_fate(d, (ayna_fate){lists->a, AYNA_OPERATION_INSERT, kept, runs->count, NULL});
}

static ayna_result compare_run(list_aligner *l, const ayna_pair *lists, ayna_run run) {
    for (size_t i = 0; !run.is_same && i < run.count; i++)
        AYNA_TRY(ayna_tour_step(&l->d->tour, lists, (ayna_way){.index = run.a + i},
                                element_of(l, false, run.a + i), element_of(l, true, run.b + i)));
    return AYNA_OK;
}

static ayna_result compare_lists(ayna_differ *d, const ayna_pair *pair) {
    list_aligner l = {.d = d, .lists = {pair->a, pair->b}};
    AYNA_TRY(ayna_list_span(pair->a, &l.spans[0], d->tour.error));
    AYNA_TRY(ayna_list_span(pair->b, &l.spans[1], d->tour.error));
    l.aligner = (ayna_aligner){l.spans[0].count, l.spans[1].count, count_same, sketch, likeness};
    const ayna_controls *controls = ayna_controls_of(pair->a.field);
    if (d->is_check && l.spans[0].count != l.spans[1].count)
        return differs(d);
    if (d->is_check || (controls->count && !controls->own_count.field))
        return ayna_tour_parts(&d->tour, *pair);
    ayna_runs runs = {0};
    ayna_result result = ayna_align(&l.aligner, &runs) ? AYNA_OK : ayna_fail_memory(d->tour.error);
    for (size_t i = 0; i < runs.count && result == AYNA_OK; i++)
        result = compare_run(&l, pair, runs.data[i]);
    if (result == AYNA_OK)
        result = find_gaps(d, pair, &l.aligner, &runs);
    AYNA_ARRAY_FINI(&runs);
    return result;
}

typedef struct map_comparer {
    ayna_differ *d;
    const ayna_pair *maps;
    bool is_b;
    ayna_result result;
} map_comparer;

static bool compare_entry(void *user, const void *key, void *value) {
    map_comparer *m = user;
    const ayna_type *type = m->maps->a.type;
    void *other = ayna_map_get(m->is_b ? m->maps->a : m->maps->b, key);
    ayna_way step = {.outer = m->maps->way, .key = ayna_place_of(type->key, key)};
    ayna_place entry = ayna_place_of(type->element, value);
    if (!other)
        m->result =
            find(m->d, (ayna_finding){m->is_b ? AYNA_OPERATION_ADD_KEY : AYNA_OPERATION_REMOVE_KEY,
                                      {entry, entry, &step, 0},
                                      .count = type->kind == AYNA_KIND_MAP});
    else if (!m->is_b && type->kind == AYNA_KIND_MAP)
        m->result =
            ayna_tour_step(&m->d->tour, m->maps, step, entry, ayna_place_of(type->element, other));
    return m->result == AYNA_OK;
}

static ayna_result compare_maps(ayna_differ *d, const ayna_pair *pair) {
    map_comparer m = {d, pair, false, AYNA_OK};
    m.is_b = ayna_map_each(pair->a, compare_entry, &m);
    if (m.is_b)
        ayna_map_each(pair->b, compare_entry, &m);
    return m.result;
}

static ayna_result compare_structs(ayna_differ *d, const ayna_pair *pair) {
    const ayna_type *type = pair->a.type;
    bool is_same = false;
    AYNA_TRY(ayna_same_shape(pair->a, pair->b, &is_same, d->tour.error));
    if (is_same)
        return ayna_tour_parts(&d->tour, *pair);
    AYNA_TRY(replace(d, AYNA_OPERATION_RESHAPE, *pair));
    for (const ayna_field *field = type->fields; field < type->fields + type->field_count; field++)
        if (!ayna_member_is_tied(field) && ayna_member_shows(field, pair->a))
            AYNA_TRY(ayna_tour_step(&d->tour, pair, (ayna_way){.field = field},
                                    ayna_member_place(field, pair->a.data),
                                    ayna_member_place(field, pair->b.data)));
    return AYNA_OK;
}

static bool same_keys(const ayna_value_map *a, const ayna_value_map *b) {
    for (size_t i = 0; a->count == b->count && i < a->count; i++) {
        size_t length = ayna_string_length(&a->data[i].key);
        if (length != ayna_string_length(&b->data[i].key) ||
            memcmp(ayna_string_text(&a->data[i].key), ayna_string_text(&b->data[i].key), length) !=
                0)
            return false;
    }
    return a->count == b->count;
}

/* Whether one value can become the other by changes to its parts. Neither is a wrapper. */
static ayna_result can_edit(ayna_place a, ayna_place b, bool *can, ayna_error *error) {
    *can = true;
    if (ayna_is_leaf(a))
        return ayna_places_equal(a, b, can, error);
    if (a.type->kind == AYNA_KIND_UNION)
        return ayna_same_shape(a, b, can, error);
    if (a.type->kind == AYNA_KIND_VALUE)
        *can = same_keys(&((ayna_value *)a.data)->as.map, &((ayna_value *)b.data)->as.map);
    return AYNA_OK;
}

static bool is_shared(ayna_place value) {
    return value.type->kind == AYNA_KIND_POINTER && value.type->storage == AYNA_STORAGE_SHARED;
}

/* Passes through wrappers that hold the same kind of thing, up to a link or a shared pointer.
 * `*can` is false if the values must be replaced. `data` is NULL if both hold nothing. */
static ayna_result unwrap_both(ayna_pair *pair, bool *can, ayna_error *error) {
    for (;;) {
        ayna_place a = pair->a;
        ayna_place b = pair->b;
        unsigned kind = a.type->kind;
        *can = kind == AYNA_KIND_VARIANT ? ayna_choice_index(a) == ayna_choice_index(b)
               : kind == AYNA_KIND_VALUE
                   ? ((ayna_value *)a.data)->kind == ((ayna_value *)b.data)->kind
                   : true;
        if (!*can || ayna_is_link(a.type) || is_shared(a))
            return AYNA_OK;
        if (ayna_is_leaf(a) || !ayna_is_wrapper(a))
            return can_edit(a, b, can, error);
        AYNA_TRY(ayna_unwrap(a, &pair->a, error));
        AYNA_TRY(ayna_unwrap(b, &pair->b, error));
        if (!pair->a.data || !pair->b.data || pair->a.type != pair->b.type) {
            *can = !pair->a.data && !pair->b.data;
            return AYNA_OK;
        }
    }
}

static ayna_result compare_parts(ayna_differ *d, ayna_pair pair);

/* Two objects that are met here for the first time correspond, and these are their owners. */
static ayna_result compare_shared(ayna_differ *d, const ayna_pair *outer, ayna_pair pointers) {
    ayna_error *error = d->tour.error;
    ayna_pair targets = pointers;
    AYNA_TRY(ayna_unwrap(pointers.a, &targets.a, error));
    AYNA_TRY(ayna_unwrap(pointers.b, &targets.b, error));
    if (!targets.a.data && !targets.b.data)
        return AYNA_OK;
    d->has_links = true;
    bool can = targets.a.data && targets.b.data && targets.a.type == targets.b.type &&
               !ayna_address_map_get(&d->owners[0], targets.a.data) &&
               !ayna_address_map_get(&d->owners[1], targets.b.data);
    ayna_pair inner = targets;
    if (can)
        AYNA_TRY(unwrap_both(&inner, &can, error));
    if (!can || (inner.a.data && is_shared(inner.a)))
        return find(d, (ayna_finding){AYNA_OPERATION_SET, *outer, .sharers = pointers});
    uintptr_t *in_a = ayna_address_map_put(&d->owners[0], targets.a.data);
    uintptr_t *in_b = ayna_address_map_put(&d->owners[1], targets.b.data);
    if (!in_a || !in_b)
        return ayna_fail_memory(error);
    *in_a = (uintptr_t)pointers.a.data;
    *in_b = (uintptr_t)pointers.b.data;
    return compare_parts(d, inner);
}

static ayna_result compare_parts(ayna_differ *d, ayna_pair pair) {
    if (!pair.a.data)
        return AYNA_OK;
    if (ayna_is_link(pair.a.type)) {
        bool is_set = ayna_pointer_get(pair.a) || ayna_pointer_get(pair.b);
        d->has_links |= is_set;
        return is_set && d->is_check ? differs(d) : AYNA_OK;
    }
    switch (ayna_is_leaf(pair.a) ? AYNA_KIND_NONE : pair.a.type->kind) {
    case AYNA_KIND_STRUCT: return compare_structs(d, &pair);
    case AYNA_KIND_LIST: return compare_lists(d, &pair);
    case AYNA_KIND_SET:
    case AYNA_KIND_MAP: return compare_maps(d, &pair);
    default: return ayna_tour_parts(&d->tour, pair);
    }
}

static bool is_left_out(const ayna_differ *d, const ayna_way *way) {
    return way && way->field &&
           ((d->skips_transient && (way->field->flags & AYNA_FIELD_TRANSIENT)) ||
            (d->tied_only && !way->outer && !ayna_member_is_tied(way->field)));
}

/* Lists and maps are left to their elements, so that none is looked at twice. */
static bool is_worth_a_glance(const ayna_differ *d, const ayna_pair *pair) {
    const ayna_type *type = pair->a.type;
    if (d->is_check)
        return !ayna_has_trait(type, AYNA_TRAIT_LINKS);
    return !ayna_has_trait(type, AYNA_TRAIT_INDIRECT) || ayna_hooks_of(type)->equal ||
           (pair->way && !pair->way->field);
}

static ayna_result compare(ayna_tour *tour, ayna_pair pair) {
    ayna_differ *d = (ayna_differ *)tour;
    if (is_left_out(d, pair.way) ||
        (is_worth_a_glance(d, &pair) && ayna_looks_same(pair.a, pair.b, &d->has_links)))
        return AYNA_OK;
    ayna_pair inner = pair;
    bool can = false;
    AYNA_TRY(unwrap_both(&inner, &can, tour->error));
    if (!can)
        return replace(d, AYNA_OPERATION_SET, pair);
    return inner.a.data && is_shared(inner.a) ? compare_shared(d, &pair, inner)
                                              : compare_parts(d, inner);
}

ayna_result ayna_differ_compare(ayna_differ *differ, ayna_place a, ayna_place b) {
    differ->tour.visit = compare;
    return ayna_tour_run(&differ->tour, (ayna_pair){.a = a, .b = b});
}

void ayna_differ_fini(ayna_differ *differ) {
    ayna_tour_fini(&differ->tour);
    AYNA_ARRAY_FINI(&differ->findings);
    ayna_address_map_fini(&differ->fates);
    ayna_address_map_fini(&differ->owners[0]);
    ayna_address_map_fini(&differ->owners[1]);
}
