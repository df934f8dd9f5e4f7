/* Finding which links differ.
 *
 * A survey gives each link and each target a position: a hash of its path in B. What does not
 * survive from A gets a position that B cannot have. A link stays if B has one with the same two
 * positions; every other is cut or made. */
#include <stdlib.h>

#include "edit/differ.h"
#include "edit/shape.h"
#include "object/dynamic.h"
#include "object/list.h"
#include "object/pointer.h"

static const uint64_t gone = UINT64_C(0x6A09E667F3BCC908);

typedef struct spot {
    ayna_way *way;
    uint64_t position;
} spot;

typedef struct link {
    ayna_place pointer;
    void *address; /* Of the target. For a shared one: of the whole object. */
    spot at, target;
    bool is_inside, stays;
    bool is_nameless; /* It leads into the object, but to nothing that a path can name. */
    size_t number;
    const struct link *successor; /* The link of B in the same place. */
} link;

typedef struct survey {
    ayna_tour tour;
    ayna_differ *differ;
    bool is_b, seeks_targets;
    AYNA_ARRAY(link) links;
    ayna_address_map homes; /* For each shared object, the spot of its owner. */
    ayna_address_map unpaired;
} survey;

bool ayna_differ_owns(const ayna_differ *differ, bool is_b, ayna_place pointer) {
    ayna_place target;
    return ayna_pointer_target(pointer, &target, NULL) == AYNA_OK && target.data &&
           ayna_address_map_get(&differ->owners[is_b], target.data) == (uintptr_t)pointer.data;
}

static ayna_result add_link(survey *s, ayna_pair pair, void *address) {
    if (!address || s->seeks_targets)
        return AYNA_OK;
    AYNA_TRY(ayna_tour_keep(&s->tour, &pair.way));
    link found = {pair.a, address, {pair.way, pair.position}, .number = s->links.count};
    return AYNA_ARRAY_PUSH(&s->links, found) ? AYNA_OK : ayna_fail_memory(s->tour.error);
}

static ayna_result visit_shared(survey *s, ayna_pair pair) {
    ayna_place target;
    ayna_result result = ayna_pointer_target(pair.a, &target, s->tour.error);
    if (pair.a.type->storage == AYNA_STORAGE_WEAK || !target.data)
        return add_link(s, pair, target.data);
    AYNA_TRY(result);
    uintptr_t *owner = ayna_address_map_put(&s->differ->owners[s->is_b], target.data);
    uintptr_t *is_unpaired = ayna_address_map_put(&s->unpaired, target.data);
    if (!owner || !is_unpaired)
        return ayna_fail_memory(s->tour.error);
    if (!*owner)
        *owner = *is_unpaired = (uintptr_t)pair.a.data;
    if (*owner != (uintptr_t)pair.a.data)
        return add_link(s, pair, target.data);
    pair.position += *is_unpaired && !s->is_b ? gone : 0;
    uintptr_t *home = ayna_address_map_put(&s->homes, target.data);
    spot *kept = AYNA_ARENA_NEW(&s->tour.ways, spot, 1);
    if (!home || !kept)
        return ayna_fail_memory(s->tour.error);
    *kept = (spot){pair.way, pair.position};
    *home = (uintptr_t)kept;
    AYNA_TRY(ayna_tour_keep(&s->tour, &kept->way));
    return ayna_tour_parts(&s->tour, pair);
}

/* Links are sorted by address while targets are sought. */
static link *first_from(const survey *s, const void *address) {
    size_t low = 0;
    for (size_t high = s->links.count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if ((uintptr_t)s->links.data[middle].address < (uintptr_t)address)
            low = middle + 1;
        else
            high = middle;
    }
    return s->links.data + low;
}

/* Settles the links that lead to this value or to a base of it, and tells if any leads into it. */
static ayna_result claim_links(survey *s, ayna_pair pair, bool *has_more) {
    const link *end = s->links.data + s->links.count;
    *has_more = false;
    for (link *l = first_from(s, pair.a.data);
         l < end && ayna_is_within(l->address, pair.a.data, pair.a.type->size); l++) {
        const ayna_type *wanted = l->pointer.type->element;
        void *part = NULL;
        if (l->is_inside || l->pointer.type->storage != AYNA_STORAGE_LINK)
            continue;
        *has_more = true;
        l->is_nameless = (pair.a.field && pair.a.field->desc->packing) ||
                         !ayna_type_is_a(pair.a.type, wanted) ||
                         ayna_upcast(pair.a, wanted, &part, NULL) != AYNA_OK || part != l->address;
        l->target.position = pair.position + (size_t)((char *)l->address - (char *)pair.a.data);
        if (l->is_nameless)
            continue;
        AYNA_TRY(ayna_tour_keep(&s->tour, &pair.way));
        l->target = (spot){pair.way, pair.position};
        l->is_inside = true;
    }
    return AYNA_OK;
}

static const ayna_fate *fate_of(const survey *s, ayna_place value) {
    const ayna_fate *fate =
        s->is_b ? NULL : (const ayna_fate *)ayna_address_map_get(&s->differ->fates, value.data);
    while (fate && fate->value.type != value.type)
        fate = fate->next;
    return fate;
}

static ayna_result visit_spliced(survey *s, ayna_pair pair, const ayna_fate *fate) {
    const ayna_run *run = fate->runs;
    const ayna_run *end = run + fate->run_count;
    ayna_span span;
    AYNA_TRY(ayna_list_span(pair.a, &span, s->tour.error));
    for (size_t i = 0; i < span.count; i++) {
        run += run < end && i == run->a + run->count;
        ayna_place element = ayna_place_of(pair.a.type->element, ayna_list_at(pair.a, span, i));
        ayna_way step = {.index = i,
                         .shift = run < end && i >= run->a ? (uint64_t)run->b - run->a : gone};
        AYNA_TRY(ayna_tour_step(&s->tour, &pair, step, element, element));
    }
    return AYNA_OK;
}

static ayna_result visit_reshaped(survey *s, ayna_pair pair) {
    for (uint32_t i = 0; i < pair.a.type->field_count; i++) {
        const ayna_field *field = &pair.a.type->fields[i];
        ayna_way step = {
            .field = field, .index = i, .shift = ayna_member_is_tied(field) ? gone : 0};
        ayna_place member = ayna_member_place(field, pair.a.data);
        if (ayna_member_shows(field, pair.a))
            AYNA_TRY(ayna_tour_step(&s->tour, &pair, step, member, member));
    }
    return AYNA_OK;
}

/* Counts, and the arms of a union without a tag, are no values of their own but can be linked to.
 */
static ayna_result visit_hidden(survey *s, ayna_pair pair) {
    bool is_leaf = ayna_is_leaf(pair.a);
    for (uint32_t i = 0; i < pair.a.type->field_count; i++) {
        const ayna_field *field = &pair.a.type->fields[i];
        ayna_place member = ayna_member_place(field, pair.a.data);
        if ((is_leaf || !ayna_member_shows(field, pair.a)) && ayna_member_is_live(field, pair.a) &&
            ayna_plan_require(field->type, NULL) == AYNA_OK &&
            !ayna_has_trait(field->type, AYNA_TRAIT_INDIRECT))
            AYNA_TRY(ayna_tour_step(&s->tour, &pair, (ayna_way){.field = field, .index = i}, member,
                                    member));
    }
    return AYNA_OK;
}

static ayna_result visit(ayna_tour *tour, ayna_pair pair) {
    survey *s = (survey *)tour;
    const ayna_type *type = pair.a.type;
    bool is_wanted = false;
    if (s->seeks_targets)
        AYNA_TRY(claim_links(s, pair, &is_wanted));
    if (!is_wanted &&
        !ayna_has_trait(type, s->seeks_targets ? AYNA_TRAIT_INDIRECT : AYNA_TRAIT_LINKS))
        return AYNA_OK;
    const ayna_fate *fate = fate_of(s, pair.a);
    if (is_wanted && (type->kind == AYNA_KIND_STRUCT || type->kind == AYNA_KIND_UNION))
        AYNA_TRY(visit_hidden(
            s, (ayna_pair){pair.a, pair.b, pair.way, pair.position + (fate ? gone : 0)}));
    if (fate && fate->operation != AYNA_OPERATION_SET)
        return fate->runs ? visit_spliced(s, pair, fate) : visit_reshaped(s, pair);
    pair.position += fate ? gone : 0;
    if (type->kind == AYNA_KIND_POINTER && type->storage == AYNA_STORAGE_LINK)
        return add_link(s, pair, ayna_pointer_get(pair.a));
    if (type->kind == AYNA_KIND_POINTER && type->storage >= AYNA_STORAGE_SHARED)
        return visit_shared(s, pair);
    return ayna_tour_parts(tour, pair);
}

static int order(uint64_t a, uint64_t b) {
    return (a > b) - (a < b);
}

static int by_address(const void *a, const void *b) {
    return order((uintptr_t)((const link *)a)->address, (uintptr_t)((const link *)b)->address);
}

static int by_position(const void *a, const void *b) {
    return order(((const link *)a)->at.position, ((const link *)b)->at.position);
}

/* Leaves the links sorted by position. */
static ayna_result take_survey(survey *s, ayna_place root) {
    AYNA_TRY(ayna_tour_run(&s->tour, (ayna_pair){.a = root, .b = root}));
    if (s->links.count == 0)
        return AYNA_OK;
    for (link *l = s->links.data; l < s->links.data + s->links.count; l++) {
        const spot *home = (const spot *)ayna_address_map_get(&s->homes, l->address);
        s->seeks_targets |= l->pointer.type->storage == AYNA_STORAGE_LINK;
        l->is_inside = home && l->pointer.type->storage != AYNA_STORAGE_LINK;
        if (l->is_inside)
            l->target = *home;
    }
    if (s->seeks_targets) {
        qsort(s->links.data, s->links.count, sizeof(link), by_address);
        AYNA_TRY(ayna_tour_run(&s->tour, (ayna_pair){.a = root, .b = root}));
    }
    qsort(s->links.data, s->links.count, sizeof(link), by_position);
    return AYNA_OK;
}

static void match_links(survey *a, survey *b) {
    for (size_t i = 0, j = 0; i < a->links.count && j < b->links.count;) {
        link *old = &a->links.data[i];
        link *now = &b->links.data[j];
        int sign = by_position(old, now);
        i += sign <= 0;
        j += sign >= 0;
        if (sign != 0)
            continue;
        old->successor = now;
        old->stays = now->stays =
            old->is_inside == now->is_inside && old->is_nameless == now->is_nameless &&
            (old->is_inside || old->is_nameless ? old->target.position == now->target.position
                                                : old->address == now->address);
    }
}

static ayna_result fill_side(ayna_patch *patch, ayna_change *change, ayna_side *side, const link *l,
                             ayna_error *error) {
    side->count = 1;
    if (l->is_nameless || (!l->is_inside && l->pointer.type->storage != AYNA_STORAGE_LINK)) {
        ayna_error_set(error, AYNA_UNSUPPORTED, "a patch cannot hold %s",
                       l->is_nameless ? "a link to something that no path names"
                                      : "a weak pointer that leaves the object");
        ayna_error_in_field(error, change->path);
        return AYNA_UNSUPPORTED;
    }
    if (!l->is_inside) {
        side->data = l->address;
        return AYNA_OK;
    }
    ayna_string path = {0};
    ayna_result result = ayna_way_spell(l->target.way, &path, error);
    side->target =
        ayna_arena_text(&patch->arena, ayna_string_text(&path), ayna_string_length(&path));
    ayna_string_fini(&path);
    change->is_transient |= ayna_way_is_transient(l->target.way);
    return result == AYNA_OK && !side->target ? ayna_fail_memory(error) : result;
}

/* Where paths mean the same in A and in B, a link can be moved in one change. */
static ayna_result add_changes(survey *s, bool has_same_paths, ayna_patch *patch) {
    ayna_error *error = s->tour.error;
    for (const link *l = s->links.data; l && l < s->links.data + s->links.count; l++) {
        ayna_change *change = NULL;
        if (l->stays)
            continue;
        AYNA_TRY(ayna_differ_add(s->differ, patch, AYNA_OPERATION_LINK, l->at.way, &change));
        change->rank = s->is_b ? AYNA_RANK_LINK : AYNA_RANK_CUT;
        change->number = l->number;
        AYNA_TRY(fill_side(patch, change, s->is_b ? &change->after : &change->before, l, error));
        if (l->successor && has_same_paths) {
            AYNA_TRY(fill_side(patch, change, &change->after, l->successor, error));
            ((link *)l->successor)->stays = true;
        }
    }
    return AYNA_OK;
}

static bool keeps_paths(const ayna_differ *differ) {
    for (size_t i = 0; i < differ->findings.count; i++) {
        const ayna_finding *finding = &differ->findings.data[i];
        if (finding->operation != AYNA_OPERATION_SET ||
            finding->pair.a.type->kind > AYNA_KIND_STRING)
            return false;
    }
    return true;
}

ayna_result ayna_differ_link(ayna_differ *differ, ayna_place a, ayna_place b, ayna_patch *patch) {
    survey sides[2];
    ayna_result result = AYNA_OK;
    for (size_t i = 0; i < 2; i++) {
        ayna_tour tour = {.visit = visit, .has_positions = true, .error = differ->tour.error};
        sides[i] = (survey){.tour = tour, .differ = differ, .is_b = i == 1};
        if (result == AYNA_OK)
            result = take_survey(&sides[i], i ? b : a);
    }
    if (result == AYNA_OK)
        match_links(&sides[0], &sides[1]);
    for (size_t i = 0; i < 2 && result == AYNA_OK; i++)
        result = add_changes(&sides[i], keeps_paths(differ), patch);
    for (size_t i = 0; i < 2; i++) {
        ayna_tour_fini(&sides[i].tour);
        AYNA_ARRAY_FINI(&sides[i].links);
        ayna_address_map_fini(&sides[i].homes);
        ayna_address_map_fini(&sides[i].unpaired);
    }
    return result;
}
