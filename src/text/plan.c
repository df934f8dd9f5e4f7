#include "text/plan.h"

#include <stdio.h>

#include "core/expression.h"
#include "core/registry.h"
#include "object/choice.h"

enum { MOST_ON_A_LINE = 4, MOST_ROUNDS = 64 };

ayna_quick ayna_quick_of(const ayna_type *type, const ayna_field *field) {
    if (type->saved_as)
        return AYNA_QUICK_NONE;
    if (field && (field->desc->packing || ayna_field_attributes(field)->range ||
                  (field->flags & AYNA_FIELD_BYTES) || ayna_has_shared_count(field)))
        return AYNA_QUICK_NONE;
    switch (type->kind) {
    case AYNA_KIND_FLOAT: return AYNA_QUICK_FLOAT;
    case AYNA_KIND_DOUBLE: return AYNA_QUICK_DOUBLE;
    case AYNA_KIND_BOOL: return AYNA_QUICK_BOOL;
    case AYNA_KIND_ENUM: return type->flags & AYNA_TYPE_FLAGS ? AYNA_QUICK_NONE : AYNA_QUICK_ENUM;
    case AYNA_KIND_STRING: return AYNA_QUICK_STRING;
    case AYNA_KIND_ARRAY:
    case AYNA_KIND_LIST: {
        const ayna_type *element = type->element;
        bool is_flat = element->scalar || element->kind == AYNA_KIND_STRING;
        bool is_contiguous = !ayna_list_ops_of(type) || ayna_list_ops_of(type)->data;
        return is_flat && is_contiguous && ayna_quick_of(element, NULL) ? AYNA_QUICK_LIST
                                                                        : AYNA_QUICK_NONE;
    }
    default: return ayna_kind_is_integer(type->kind) ? AYNA_QUICK_INTEGER : AYNA_QUICK_NONE;
    }
}

static bool reads(const ayna_text_part *part, ayna_sibling sibling,
                  const ayna_text_member *control) {
    const ayna_field *field = control->part.field;
    return sibling.field && part->anchor == control->part.anchor &&
           (size_t)((ptrdiff_t)part->offset + sibling.distance) - field->offset <
               ayna_field_size(field) &&
           (field->bit_width == 0 || field->bit_offset == sibling.field->bit_offset);
}

static bool expression_reads(const ayna_text_part *part, const ayna_expression *expression,
                             const ayna_text_member *control) {
    for (size_t i = 0; expression && i < expression->count; i++)
        if (reads(part, expression->terms[i].sibling, control))
            return true;
    return false;
}

static bool part_depends(const ayna_text_part *part, const ayna_text_member *control) {
    for (uint32_t i = 0; ayna_is_tuple(part->type) && i < part->type->field_count; i++) {
        const ayna_field *field = &part->type->fields[i];
        ayna_text_part element = {field->type, field, part->anchor, part->offset + field->offset,
                                  NULL,        NULL};
        if (part_depends(&element, control))
            return true;
    }
    const ayna_controls *controls = part->field->controls;
    return controls &&
           (reads(part, controls->tag, control) ||
            expression_reads(part, controls->live_if, control) ||
            (!controls->own_count.field && expression_reads(part, controls->count, control)));
}

bool ayna_member_depends(const ayna_text_member *member, const ayna_text_member *control) {
    return member != control && part_depends(&member->part, control);
}

bool ayna_union_depends(const ayna_text_union *choice, const ayna_text_member *control) {
    if (choice->tag_holder)
        return choice->tag_holder == control;
    return reads(&choice->part, ayna_union_tag(choice->part.type, choice->part.field), control);
}

const ayna_text_union *ayna_find_excluder(const ayna_text_part *part, ayna_place record) {
    for (; part->within; part = &part->within->part) {
        ayna_place choice = ayna_part_place(&part->within->part, record);
        if (ayna_union_tag(choice.type, choice.field).field &&
            ayna_choice_get(choice).field != part->arm)
            return part->within;
    }
    return NULL;
}

static bool is_in_union(const ayna_field *copy) {
    return copy->group && copy->group->type->kind == AYNA_KIND_UNION;
}

static bool starts_union(const ayna_field *copy) {
    return is_in_union(copy) && copy->origin == copy->group->type->fields;
}

static size_t count_unions(const ayna_type *record) {
    size_t count = record->kind == AYNA_KIND_UNION;
    for (uint32_t i = 0; i < record->field_count; i++)
        for (const ayna_field *copy = &record->fields[i]; copy->origin; copy = copy->origin)
            count += starts_union(copy);
    return count;
}

static const ayna_field *first_largest_arm(const ayna_type *type) {
    const ayna_field *largest = NULL;
    for (const ayna_field *arm = type->own; arm < type->own + type->own_count; arm++)
        if (!(arm->flags & AYNA_FIELD_TRANSIENT) && arm->type->kind != AYNA_KIND_OPAQUE &&
            (!largest || ayna_field_size(arm) > ayna_field_size(largest)))
            largest = arm;
    return largest;
}

static void add_union(ayna_text_plan *plan, const ayna_type *record, ayna_text_part part,
                      const ayna_text_member *first) {
    ayna_text_union *added = &plan->unions[plan->union_count++];
    *added = (ayna_text_union){part, first, NULL, first_largest_arm(part.type), "$bytes"};
    ayna_sibling tag = ayna_union_tag(part.type, part.field);
    if (!tag.field || (size_t)tag.distance >= part.type->size)
        return;
    const char *path = ayna_controls_of(part.field)->tag.field
                           ? ayna_field_attributes(part.field)->tag
                           : ayna_type_attributes(part.type)->tag;
    const ayna_field *holder = ayna_find_field(record, path, strcspn(path, "."));
    added->tag_holder = holder ? &plan->members[holder - record->fields] : NULL;
}

/* `inner` is the member as the union's own type lists it. */
static void enter_union(ayna_text_member *member, const ayna_text_union *choice,
                        const ayna_field *inner) {
    if (choice->tag_holder == member)
        return;
    member->part.within = choice;
    member->part.arm = inner->group ? inner->group : inner->origin ? inner->origin : inner;
    member->round++;
}

static void add_member(ayna_text_plan *plan, const ayna_type *record, const ayna_field *field) {
    ayna_text_member *member = &plan->members[plan->member_count++];
    *member = (ayna_text_member){
        .part = {field->type, field, ayna_field_anchor(field), field->offset, NULL, NULL},
        .name_length = (uint32_t)strlen(field->name),
        .quick = (uint8_t)ayna_quick_of(field->type, field),
        .is_saved = !(field->flags & AYNA_FIELD_TRANSIENT) &&
                    !(field->roles & (AYNA_ROLE_OWN_COUNT | AYNA_ROLE_CAPACITY))};
    if (member->quick == AYNA_QUICK_LIST)
        member->element_quick = (uint8_t)ayna_quick_of(field->type->element, NULL);
    if (record->kind == AYNA_KIND_UNION)
        enter_union(member, plan->unions, field);
    for (const ayna_field *copy = field; copy->origin; copy = copy->origin) {
        if (!is_in_union(copy))
            continue;
        if (starts_union(copy)) {
            ayna_text_part part = member->part;
            part.type = copy->group->type;
            part.field = copy->group;
            part.offset -= copy->origin->offset;
            add_union(plan, record, part, member);
        }
        const ayna_text_union *choice = &plan->unions[plan->union_count - 1];
        while (choice->part.field != copy->group)
            choice--;
        enter_union(member, choice, copy->origin);
    }
}

/* What a saved value depends on is saved too, even if it is `transient`. */
static void find_dependents(const ayna_text_plan *plan, ayna_text_member *control) {
    const ayna_field *field = control->part.field;
    if ((field->roles & AYNA_ROLE_OWN_COUNT) || !(field->roles || field->guard_end))
        return;
    for (uint32_t i = 0; i < plan->member_count; i++) {
        if (ayna_member_depends(&plan->members[i], control)) {
            control->is_control = true;
            control->is_saved |= plan->members[i].is_saved;
        }
    }
    for (uint32_t i = 0; i < plan->union_count; i++)
        if (ayna_union_depends(&plan->unions[i], control))
            control->is_control = control->is_saved = true;
    control->is_control &= control->is_saved;
}

/* A control that has a `live_if` is read in a later round than its condition. */
static bool delay_controls(const ayna_text_plan *plan) {
    bool has_changed = false;
    for (ayna_text_member *late = plan->members; late < plan->members + plan->member_count;
         late++) {
        for (uint32_t i = 0;
             late->is_control && late->part.field->controls && i < plan->member_count; i++) {
            const ayna_text_member *early = &plan->members[i];
            if (early->is_control && late->round <= early->round && early->round < MOST_ROUNDS &&
                ayna_member_depends(late, early)) {
                late->round = (uint8_t)(early->round + 1);
                has_changed = true;
            }
        }
    }
    return has_changed;
}

static bool has_after_load(const ayna_type *type) {
    while (type->element && type->length)
        type = type->element;
    bool has_hook = ayna_hooks_of(type)->after_load;
    for (uint32_t i = 0; !has_hook && i < type->base_count; i++)
        has_hook = ayna_hooks_of(type->bases[i].type)->after_load;
    for (uint32_t i = 0; !has_hook && i < type->field_count; i++)
        has_hook = has_after_load(type->fields[i].type);
    return has_hook;
}

/* The type's own key is "$version", and a base's is like "$version:Base". */
static bool list_versions(ayna_text_plan *plan, const ayna_type *record, ayna_arena *arena) {
    for (uint32_t i = 0; i <= record->base_count; i++) {
        const ayna_type *type =
            i < record->base_count ? record->bases[record->base_count - 1 - i].type : record;
        bool is_listed = ayna_type_attributes(type)->version == 0;
        for (uint32_t j = 0; j < plan->version_count; j++)
            is_listed |= plan->versions[j].type == type;
        if (is_listed)
            continue;
        if (!plan->versions)
            plan->versions =
                AYNA_ARENA_NEW(arena, ayna_text_version, (size_t)record->base_count + 1);
        size_t size = strlen(type->short_name) + sizeof "$version:";
        char *key = ayna_arena_take(arena, size, 1);
        if (!plan->versions || !key)
            return false;
        (void)snprintf(key, size, type == record ? "$version" : "$version:%s", type->short_name);
        plan->versions[plan->version_count++] = (ayna_text_version){type, key};
    }
    return true;
}

static void sum_up(ayna_text_plan *plan) {
    size_t saved = 0;
    bool are_numbers = true;
    bool are_fixed = true;
    for (const ayna_text_member *member = plan->members;
         member < plan->members + plan->member_count; member++) {
        if (!member->is_saved)
            continue;
        const ayna_text_part *part = &member->part;
        plan->has_controls |= member->is_control || ayna_controls_of(part->field)->live_if;
        plan->has_required |= (part->field->flags & AYNA_FIELD_REQUIRED) != 0;
        if (member->round > plan->last_round)
            plan->last_round = member->round;
        are_fixed &= !part->anchor;
        plan->saved_bits |= UINT64_C(1) << (member - plan->members) % 64;
        if (part->within && part->arm != part->within->main_arm &&
            !ayna_union_tag(part->within->part.type, part->within->part.field).field &&
            part->within->part.field)
            continue;
        saved++;
        are_numbers &= ayna_is_one_word(part->type);
    }
    plan->is_small = are_numbers && saved <= MOST_ON_A_LINE;
    plan->is_plain = are_fixed && saved > 0 && !plan->has_controls && plan->union_count == 0 &&
                     plan->version_count == 0;
}

/* Unions after a record's first are told apart by their first member: "$bytes:x". */
static bool name_unions(ayna_text_plan *plan, ayna_arena *arena) {
    for (uint32_t i = 1; i < plan->union_count; i++) {
        ayna_text_union *choice = &plan->unions[i];
        bool shares_first = i > 1 && choice[-1].first == choice->first;
        const char *stem = shares_first ? choice[-1].bytes_key : "$bytes";
        size_t size = strlen(stem) + choice->first->name_length + sizeof ":";
        char *key = ayna_arena_take(arena, size, 1);
        if (!key)
            return false;
        (void)snprintf(key, size, "%s:%s", stem, choice->first->part.field->name);
        choice->bytes_key = key;
    }
    return true;
}

static const ayna_text_plan *build(const ayna_type *record, ayna_arena *arena) {
    ayna_text_plan *plan = AYNA_ARENA_NEW(arena, ayna_text_plan, 1);
    if (!plan)
        return NULL;
    *plan =
        (ayna_text_plan){.members = AYNA_ARENA_NEW(arena, ayna_text_member, record->field_count)};
    plan->unions = AYNA_ARENA_NEW(arena, ayna_text_union, count_unions(record));
    if (!plan->members || !plan->unions || !ayna_key_table_build(&plan->keys, record, arena))
        return NULL;
    if (record->kind == AYNA_KIND_UNION)
        add_union(plan, record, (ayna_text_part){.type = record}, plan->members);
    for (uint32_t i = 0; i < record->field_count; i++)
        add_member(plan, record, &record->fields[i]);
    for (uint32_t i = 0; i < plan->member_count; i++)
        find_dependents(plan, &plan->members[i]);
    while (delay_controls(plan))
        continue;
    if (!list_versions(plan, record, arena))
        return NULL;
    plan->has_after_load = has_after_load(record);
    sum_up(plan);
    return name_unions(plan, arena) ? plan : NULL;
}

const ayna_text_plan *ayna_text_plan_build(const ayna_type *record) {
    ayna_registry *registry = record->registry;
    ayna_lock_acquire(&registry->lock);
    const ayna_text_plan *plan = record->text_plan;
    if (!plan) {
        plan = build(record, &registry->cache);
        atomic_store_explicit(&((ayna_type *)record)->text_plan, plan, memory_order_release);
    }
    ayna_lock_release(&registry->lock);
    return plan;
}
