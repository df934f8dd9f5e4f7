/* Turning what a differ found into a patch. */
#include <stdlib.h>

#include "edit/differ.h"
#include "edit/shape.h"
#include "object/copy.h"
#include "object/life.h"
#include "object/list.h"
#include "object/pointer.h"
#include "object/scalar.h"

typedef struct copier {
    ayna_tour tour;
    ayna_differ *differ;
    ayna_patch *patch;
    bool is_b;
} copier;

ayna_result ayna_differ_add(ayna_differ *differ, ayna_patch *patch, ayna_operation operation,
                            const ayna_way *way, ayna_change **change) {
    ayna_string path = {0};
    ayna_result result = ayna_way_spell(way, &path, differ->tour.error);
    if (result == AYNA_OK)
        result =
            ayna_patch_add(patch, operation, ayna_string_text(&path), change, differ->tour.error);
    if (result == AYNA_OK)
        (*change)->is_transient = ayna_way_is_transient(way);
    ayna_string_fini(&path);
    return result;
}

/* Visits an original and its copy. */
static ayna_result cut_links(ayna_tour *tour, ayna_pair pair) {
    const copier *c = (copier *)tour;
    const ayna_type *type = pair.a.type;
    if (!ayna_has_trait(type, AYNA_TRAIT_LINKS))
        return AYNA_OK;
    if (ayna_is_link(type))
        ayna_pointer_detach(pair.b);
    else if (type->storage == AYNA_STORAGE_SHARED && !ayna_differ_owns(c->differ, c->is_b, pair.a))
        ayna_clear(pair.b, NULL);
    else
        return ayna_tour_parts(tour, pair);
    return AYNA_OK;
}

static ayna_result reserve(copier *c, ayna_side *side, const ayna_type *type, size_t count) {
    side->data = ayna_arena_take(&c->patch->arena, count * type->size, type->align);
    side->type = side->data ? type : NULL;
    return side->data ? AYNA_OK : ayna_fail_memory(c->tour.error);
}

static ayna_result append_copy(copier *c, ayna_side *side, ayna_place value) {
    ayna_place copy =
        ayna_place_of(value.type, (char *)side->data + side->count * value.type->size);
    if (value.field && value.field->desc->packing)
        ayna_scalar_store(copy, ayna_scalar_load(value));
    else
        AYNA_TRY(ayna_copy_construct(copy, value.data, &c->patch->arena, c->tour.error));
    side->count++;
    return ayna_tour_run(&c->tour, (ayna_pair){.a = value, .b = copy});
}

static ayna_result copy_value(copier *c, ayna_side *side, ayna_place value) {
    AYNA_TRY(reserve(c, side, value.type, 1));
    return append_copy(c, side, value);
}

/* The tied members, in an object that is otherwise the default. */
static ayna_result copy_tied(copier *c, ayna_side *side, ayna_place value) {
    ayna_side whole = {0};
    AYNA_TRY(reserve(c, side, value.type, 1));
    AYNA_TRY(ayna_construct(value.type, side->data, 1, c->tour.error));
    side->count = 1;
    ayna_result result = copy_value(c, &whole, value);
    if (result == AYNA_OK)
        ayna_swap_tied(value.type, side->data, whole.data);
    if (whole.count)
        ayna_destruct(value.type, whole.data, 1);
    return result;
}

static ayna_result copy_range(copier *c, ayna_side *side, ayna_place list,
                              const ayna_finding *range) {
    const ayna_type *element = list.type->element;
    ayna_span span;
    AYNA_TRY(ayna_list_span(list, &span, c->tour.error));
    AYNA_TRY(reserve(c, side, element, range->count));
    for (size_t i = range->index; i < range->index + range->count; i++)
        AYNA_TRY(append_copy(c, side, ayna_place_of(element, ayna_list_at(list, span, i))));
    return AYNA_OK;
}

static ayna_result copy_side(copier *c, const ayna_finding *found, ayna_change *change, bool is_b) {
    ayna_side *side = is_b ? &change->after : &change->before;
    ayna_place value = is_b ? found->pair.b : found->pair.a;
    ayna_operation operation = found->operation;
    c->is_b = is_b;
    if (operation == AYNA_OPERATION_SET)
        return copy_value(c, side, value);
    if (operation == AYNA_OPERATION_RESHAPE)
        return copy_tied(c, side, value);
    if (operation == (is_b ? AYNA_OPERATION_INSERT : AYNA_OPERATION_REMOVE))
        return copy_range(c, side, value, found);
    if (operation == (is_b ? AYNA_OPERATION_ADD_KEY : AYNA_OPERATION_REMOVE_KEY) && found->count)
        return copy_value(c, side, value);
    return AYNA_OK;
}

static ayna_result add_finding(copier *c, const ayna_finding *found) {
    if (found->sharers.a.data && !ayna_differ_owns(c->differ, false, found->sharers.a) &&
        !ayna_differ_owns(c->differ, true, found->sharers.b))
        return AYNA_OK;
    ayna_operation operation = found->operation;
    bool is_range = operation == AYNA_OPERATION_INSERT || operation == AYNA_OPERATION_REMOVE;
    ayna_way first = {.outer = found->pair.way, .index = found->index};
    const ayna_way *way = is_range ? &first : found->pair.way;
    ayna_change *change = NULL;
    AYNA_TRY(ayna_differ_add(c->differ, c->patch, operation, way, &change));
    change->rank = is_range ? AYNA_RANK_SPLICE(ayna_way_depth(way)) : AYNA_RANK_SET;
    ayna_result result = copy_side(c, found, change, false);
    if (result == AYNA_OK)
        result = copy_side(c, found, change, true);
    if (result != AYNA_OK)
        ayna_error_in_field(c->tour.error, change->path);
    return result;
}

static int in_order(const void *left, const void *right) {
    const ayna_change *a = left;
    const ayna_change *b = right;
    if (a->rank != b->rank)
        return a->rank < b->rank ? -1 : 1;
    return (a->number > b->number) - (a->number < b->number);
}

static ayna_result fill(copier *c, ayna_place a, ayna_place b) {
    ayna_differ *differ = c->differ;
    AYNA_TRY(ayna_differ_compare(differ, a, b));
    if (differ->has_links)
        AYNA_TRY(ayna_differ_link(differ, a, b, c->patch));
    for (size_t i = 0; i < differ->findings.count; i++)
        AYNA_TRY(add_finding(c, &differ->findings.data[i]));
    if (c->patch->changes.count)
        qsort(c->patch->changes.data, c->patch->changes.count, sizeof(ayna_change), in_order);
    return AYNA_OK;
}

ayna_result ayna_diff(ayna_ref a, ayna_ref b, ayna_patch **patch, ayna_error *error) {
    ayna_place old;
    ayna_place now;
    AYNA_TRY(ayna_ref_open_whole(a, &old, error));
    AYNA_TRY(ayna_ref_open_whole(b, &now, error));
    if (old.type != now.type)
        return ayna_fail(error, AYNA_WRONG_TYPE, "no patch turns a '%s' into a '%s' in place",
                         old.type->name, now.type->name);
    AYNA_TRY(ayna_check_stands_alone(old, error));
    AYNA_TRY(ayna_check_stands_alone(now, error));
    if (old.field != now.field &&
        ((old.field && old.field->desc->packing) || (now.field && now.field->desc->packing)))
        return ayna_fail(error, AYNA_WRONG_TYPE, "a packed field differs only from the same field");
    ayna_differ differ = {.tour.error = error};
    copier c = {.tour = {.visit = cut_links, .error = error}, .differ = &differ};
    AYNA_TRY(ayna_patch_create(old.type->registry, &c.patch, error));
    c.patch->type_name = old.type->name;
    ayna_result result = fill(&c, old, now);
    ayna_tour_fini(&c.tour);
    ayna_differ_fini(&differ);
    if (result == AYNA_OK)
        *patch = c.patch;
    else
        ayna_patch_destroy(c.patch);
    return result;
}
