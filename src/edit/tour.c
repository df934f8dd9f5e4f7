#include "edit/tour.h"

#include <ayna/value.h>

#include "core/registry.h"
#include "edit/shape.h"
#include "object/compare.h"
#include "object/list.h"
#include "object/map.h"

ayna_result ayna_tour_keep(ayna_tour *tour, ayna_way **way) {
    ayna_way *step = *way;
    if (step && !step->kept) {
        ayna_way *copy = AYNA_ARENA_NEW(&tour->ways, ayna_way, 1);
        if (!copy)
            return ayna_fail_memory(tour->error);
        *copy = *step;
        AYNA_TRY(ayna_tour_keep(tour, &copy->outer));
        step->kept = copy->kept = copy;
    }
    *way = step ? step->kept : NULL;
    return AYNA_OK;
}

static ayna_result enter(ayna_tour *tour, ayna_pair pair) {
    if (tour->depth >= AYNA_WALK_DEPTH) {
        AYNA_TRY(ayna_tour_keep(tour, &pair.way));
        return AYNA_ARRAY_PUSH(&tour->queue, pair) ? AYNA_OK : ayna_fail_memory(tour->error);
    }
    tour->depth++;
    ayna_result result = tour->visit(tour, pair);
    tour->depth--;
    return result;
}

ayna_result ayna_tour_run(ayna_tour *tour, ayna_pair pair) {
    AYNA_TRY(enter(tour, pair));
    for (size_t i = 0; i < tour->queue.count; i++)
        AYNA_TRY(enter(tour, tour->queue.data[i]));
    tour->queue.count = 0;
    return AYNA_OK;
}

void ayna_tour_fini(ayna_tour *tour) {
    ayna_arena_fini(&tour->ways);
    AYNA_ARRAY_FINI(&tour->queue);
}

ayna_result ayna_tour_step(ayna_tour *tour, const ayna_pair *from, ayna_way step, ayna_place a,
                           ayna_place b) {
    uint64_t word = step.index + step.shift;
    if (tour->has_positions && step.key.data)
        AYNA_TRY(ayna_place_hash(step.key, &word, tour->error));
    step.outer = from->way;
    uint64_t position = tour->has_positions ? ayna_hash_word(from->position + 1, word) : 0;
    return enter(tour, (ayna_pair){a, b, &step, position});
}

static ayna_result each_member(ayna_tour *tour, const ayna_pair *pair) {
    const ayna_type *type = pair->a.type;
    for (uint32_t i = 0; i < type->field_count; i++) {
        const ayna_field *field = &type->fields[i];
        if (ayna_member_shows(field, pair->a))
            AYNA_TRY(ayna_tour_step(tour, pair, (ayna_way){.field = field, .index = i},
                                    ayna_member_place(field, pair->a.data),
                                    ayna_member_place(field, pair->b.data)));
    }
    return AYNA_OK;
}

static ayna_result each_element(ayna_tour *tour, const ayna_pair *pair) {
    const ayna_type *element = pair->a.type->element;
    ayna_span a;
    ayna_span b;
    AYNA_TRY(ayna_list_span(pair->a, &a, tour->error));
    AYNA_TRY(ayna_list_span(pair->b, &b, tour->error));
    for (size_t i = 0; i < a.count; i++)
        AYNA_TRY(ayna_tour_step(tour, pair, (ayna_way){.index = i},
                                ayna_place_of(element, ayna_list_at(pair->a, a, i)),
                                ayna_place_of(element, ayna_list_at(pair->b, b, i))));
    return AYNA_OK;
}

typedef struct map_tour {
    ayna_tour *tour;
    const ayna_pair *pair;
    ayna_result result;
} map_tour;

static bool visit_entry(void *user, const void *key, void *value) {
    map_tour *map = user;
    const ayna_pair *pair = map->pair;
    const ayna_type *type = pair->a.type;
    void *other = pair->a.data == pair->b.data ? value : ayna_map_get(pair->b, key);
    map->result =
        ayna_tour_step(map->tour, pair, (ayna_way){.key = ayna_place_of(type->key, key)},
                       ayna_place_of(type->element, value), ayna_place_of(type->element, other));
    return map->result == AYNA_OK;
}

static ayna_result each_value_entry(ayna_tour *tour, const ayna_pair *pair) {
    const ayna_type *type = pair->a.type;
    const ayna_type *string = type->registry->builtins[AYNA_TYPE_STRING];
    const ayna_value_map *a = &((ayna_value *)pair->a.data)->as.map;
    const ayna_value_map *b = &((ayna_value *)pair->b.data)->as.map;
    for (size_t i = 0; i < a->count; i++)
        AYNA_TRY(ayna_tour_step(
            tour, pair, (ayna_way){.key = ayna_place_of(string, &a->data[i].key)},
            ayna_place_of(type, &a->data[i].value), ayna_place_of(type, &b->data[i].value)));
    return AYNA_OK;
}

ayna_result ayna_tour_parts(ayna_tour *tour, ayna_pair pair) {
    if (ayna_is_leaf(pair.a))
        return AYNA_OK;
    if (ayna_is_wrapper(pair.a)) {
        AYNA_TRY(ayna_unwrap(pair.a, &pair.a, tour->error));
        AYNA_TRY(ayna_unwrap(pair.b, &pair.b, tour->error));
        pair.position = ayna_hash_word(pair.position, UINT64_MAX);
        return pair.a.data && pair.b.data ? enter(tour, pair) : AYNA_OK;
    }
    map_tour map = {tour, &pair, AYNA_OK};
    switch (pair.a.type->kind) {
    case AYNA_KIND_ARRAY:
    case AYNA_KIND_LIST: return each_element(tour, &pair);
    case AYNA_KIND_VALUE: return each_value_entry(tour, &pair);
    case AYNA_KIND_SET: return AYNA_OK;
    case AYNA_KIND_MAP: ayna_map_each(pair.a, visit_entry, &map); return map.result;
    default: return each_member(tour, &pair);
    }
}
