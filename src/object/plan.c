#include "object/plan.h"

#include <ayna/array.h>

#include "core/registry.h"
#include "object/choice.h"
#include "object/life.h"
#include "object/pointer.h"

enum { LARGEST_IMAGE = 64 * 1024 };

typedef AYNA_ARRAY(ayna_step) step_list;

typedef struct planner {
    ayna_arena *arena;
    const ayna_type *newest; /* The drafts, chained through `next_draft`. */
    AYNA_ARRAY(const ayna_type *) wanted;
    ayna_error *error;
} planner;

/* Where the members of one subobject go. */
typedef struct position {
    uint32_t offset;
    const ayna_base *anchor;
    bool is_kept;
} position;

static bool is_record(const ayna_type *type) {
    return type->kind == AYNA_KIND_STRUCT || type->kind == AYNA_KIND_VALUE;
}

static bool holds_elements(const ayna_type *type) {
    if (type->kind == AYNA_KIND_POINTER)
        return ayna_pointer_holds(type);
    return type->kind >= AYNA_KIND_ARRAY && type->kind <= AYNA_KIND_OPTIONAL;
}

static bool holds_elements_inline(const ayna_type *type) {
    return type->kind == AYNA_KIND_ARRAY || type->kind == AYNA_KIND_OPTIONAL ||
           (type->kind == AYNA_KIND_LIST && type->storage == AYNA_STORAGE_INLINE);
}

/* The types within a type's own bytes; NULL past the last. */
static const ayna_type *part_at(const ayna_type *type, size_t index) {
    if (holds_elements_inline(type))
        return index == 0 ? type->element : NULL;
    if (index < type->base_count)
        return type->bases[index].type;
    index -= type->base_count;
    return index < type->own_count ? type->own[index].type
                                   : ayna_type_alternative(type, index - type->own_count);
}

static uint32_t storage_traits(const ayna_type *type) {
    bool is_dynamic =
        type->kind == AYNA_KIND_POINTER && holds_elements(type) && ayna_pointer_is_dynamic(type);
    uint32_t traits = AYNA_TRAIT_INDIRECT | (is_dynamic ? AYNA_TRAITS_DEEP : 0);
    switch (type->storage) {
    case AYNA_STORAGE_AYNA:
        return traits |
               (type->kind >= AYNA_KIND_OPTIONAL ? 0 : AYNA_TRAIT_OWNS | AYNA_TRAIT_REPAIRS);
    case AYNA_STORAGE_OWNED: return traits | AYNA_TRAIT_OWNS | AYNA_TRAIT_REPAIRS;
    case AYNA_STORAGE_BORROWED: return traits | AYNA_TRAIT_REPAIRS;
    case AYNA_STORAGE_SHARED:
        return traits | AYNA_TRAIT_OWNS | AYNA_TRAIT_REPAIRS | AYNA_TRAIT_LINKS;
    case AYNA_STORAGE_LINK:
    case AYNA_STORAGE_WEAK: return traits | AYNA_TRAIT_REPAIRS | AYNA_TRAIT_LINKS;
    case AYNA_STORAGE_INLINE:
    case AYNA_STORAGE_ADAPTER: return traits;
    default: return type->desc->container || type->tag.field ? traits : 0;
    }
}

static uint32_t class_traits(const ayna_type *type) {
    const ayna_class_ops *ops = ayna_class_of(type);
    const ayna_hooks *hooks = ayna_hooks_of(type);
    bool cannot_copy = ops->flags & AYNA_CLASS_NO_COPY;
    uint32_t traits = 0;
    if (ops->copy || ops->destruct || cannot_copy)
        traits |= AYNA_TRAIT_NATIVE | AYNA_TRAIT_INDIRECT;
    if (ops->destruct || hooks->init || hooks->destroy || hooks->load || hooks->after_load ||
        type->desc->container)
        traits |= AYNA_TRAIT_HEAP_ONLY;
    if (ops->construct || hooks->init || (ops->flags & AYNA_CLASS_NO_DEFAULT))
        traits |= AYNA_TRAIT_RUNS_CODE;
    if (cannot_copy || hooks->copy || hooks->destroy || (type->flags & AYNA_TYPE_CUSTOM_COPY))
        traits |= AYNA_TRAIT_REPAIRS | AYNA_TRAIT_INDIRECT;
    if (hooks->destroy)
        traits |= AYNA_TRAIT_OWNS;
    if (hooks->equal || hooks->hash)
        traits |= AYNA_TRAIT_INDIRECT;
    if (type->key)
        traits |= AYNA_TRAIT_HEAP_ONLY;
    if (ayna_type_attributes(type)->default_value)
        traits |= AYNA_TRAIT_DEFAULTS | AYNA_TRAIT_RUNS_CODE | AYNA_TRAIT_HEAP_ONLY;
    if (hooks->init || (is_record(type) && ayna_type_attributes(type)->when_count))
        traits |= AYNA_TRAIT_DEFAULTS;
    if (type->flags & (AYNA_TYPE_CUSTOM_COPY | AYNA_TYPE_CUSTOM_MOVE | AYNA_TYPE_CUSTOM_DESTROY))
        traits |= AYNA_TRAIT_FRAGILE;
    return traits | (type->flags & AYNA_TYPE_CUSTOM_INIT ? AYNA_TRAIT_REBUILDS : 0);
}

static uint32_t field_traits(const ayna_field *field) {
    uint32_t traits = field->controls ? AYNA_TRAIT_INDIRECT : 0;
    if (!ayna_field_attributes(field)->default_value)
        return traits;
    if (field->type->kind == AYNA_KIND_STRING && ayna_has_trait(field->type, AYNA_TRAIT_OWNS))
        traits |= AYNA_TRAIT_RUNS_CODE | AYNA_TRAIT_HEAP_ONLY;
    return traits | AYNA_TRAIT_DEFAULTS;
}

/* From the traits of its parts as they stand, so it is repeated until cycles settle. */
static uint32_t traits_of(const ayna_type *type) {
    uint32_t traits = storage_traits(type) | class_traits(type);
    const ayna_type *part;
    for (size_t i = 0; (part = part_at(type, i)) != NULL; i++)
        traits |= part->plan->traits;
    for (uint32_t i = 0; i < type->own_count; i++)
        traits |= field_traits(&type->own[i]);
    if (holds_elements(type) && type->element->plan)
        traits |= type->element->plan->traits & AYNA_TRAITS_DEEP;
    return traits | (traits & AYNA_TRAIT_DEFAULTS ? AYNA_TRAIT_REBUILDS : 0);
}

static ayna_step_code code_of(const ayna_type *type, const ayna_field *field) {
    switch (type->kind) {
    case AYNA_KIND_FLOAT: return AYNA_STEP_FLOATS;
    case AYNA_KIND_DOUBLE: return AYNA_STEP_DOUBLES;
    case AYNA_KIND_STRING: return AYNA_STEP_STRING;
    case AYNA_KIND_STRUCT:
    case AYNA_KIND_VALUE:
    case AYNA_KIND_ARRAY: return AYNA_STEP_NESTED;
    case AYNA_KIND_UNION:
        return ayna_union_tag(type, field).field ? AYNA_STEP_CHOICE : AYNA_STEP_BYTES;
    case AYNA_KIND_LIST: return AYNA_STEP_LIST;
    case AYNA_KIND_SET:
    case AYNA_KIND_MAP: return AYNA_STEP_MAP;
    case AYNA_KIND_OPTIONAL:
    case AYNA_KIND_VARIANT: return AYNA_STEP_CHOICE;
    case AYNA_KIND_POINTER: return AYNA_STEP_POINTER;
    case AYNA_KIND_OPAQUE:
        return ayna_has_trait(type, AYNA_TRAIT_NATIVE) ? AYNA_STEP_OPAQUE : AYNA_STEP_BYTES;
    default: return field && field->bit_width ? AYNA_STEP_BITS : AYNA_STEP_BYTES;
    }
}

ayna_step ayna_step_for(const ayna_type *type, const ayna_field *field) {
    ayna_step step = {.code = (uint8_t)code_of(type, field),
                      .traits = (uint16_t)(type->plan->traits | (field ? field_traits(field) : 0)),
                      .size = field ? (uint32_t)ayna_field_size(field) : type->size,
                      .is_guarded = ayna_controls_of(field)->live_if &&
                                    !ayna_has_trait(type, AYNA_TRAIT_NATIVE),
                      .is_capacity = field && (field->roles & AYNA_ROLE_CAPACITY),
                      .count = 1,
                      .type = type,
                      .field = field};
    if (type->kind == AYNA_KIND_ARRAY) {
        step.type = type->element;
        step.count = type->length;
    }
    if (step.code == AYNA_STEP_NESTED && step.type->plan->is_run)
        step.code = step.type->plan->steps[0].code;
    return step;
}

static bool can_merge(const ayna_step *step) {
    return step->code < AYNA_STEP_BITS && !step->is_guarded && !step->is_capacity;
}

static bool add_step(step_list *steps, ayna_step step, position at) {
    step.offset += at.offset;
    step.anchor = at.anchor;
    step.is_kept |= at.is_kept;
    ayna_step *last = steps->count ? &steps->data[steps->count - 1] : NULL;
    if (last && can_merge(last) && can_merge(&step) && last->code == step.code &&
        last->anchor == step.anchor && last->offset + last->size == step.offset) {
        last->size += step.size;
        return true;
    }
    if (!AYNA_ARRAY_INSERT(steps, steps->count, 1) || !steps->data)
        return false;
    steps->data[steps->count - 1] = step;
    return true;
}

static bool has_life_hooks(const ayna_type *type) {
    const ayna_hooks *hooks = ayna_hooks_of(type);
    return hooks->copy || hooks->destroy || hooks->equal || hooks->hash;
}

static bool can_inline(const ayna_type *type) {
    for (uint32_t i = 0; i < type->base_count; i++)
        if (type->bases[i].anchor)
            return false;
    return is_record(type) && !has_life_hooks(type) && !type->plan->has_custom_copy;
}

static bool add_member(step_list *steps, const ayna_field *field, position at) {
    at.offset += field->offset;
    if (!can_inline(field->type) || ayna_controls_of(field)->live_if)
        return add_step(steps, ayna_step_for(field->type, field), at);
    at.is_kept |= (field->type->flags & AYNA_TYPE_CUSTOM_DESTROY) != 0;
    for (uint32_t i = 0; i < field->type->plan->step_count; i++)
        if (!add_step(steps, field->type->plan->steps[i], at))
            return false;
    return true;
}

/* Adds one subobject of `type`: NULL for the type itself, else a base. */
static bool add_part(step_list *steps, const ayna_type *type, const ayna_base *part, bool is_kept) {
    const ayna_type *owner = part ? part->type : type;
    position at = {part ? part->offset : 0, part ? part->anchor : NULL, is_kept};
    if (part && has_life_hooks(owner))
        return add_step(steps, ayna_step_for(owner, NULL), at);
    at.is_kept |= (owner->flags & AYNA_TYPE_CUSTOM_DESTROY) != 0;
    for (uint32_t i = 0; i < type->base_count; i++)
        if (type->bases[i].parent == part && !add_part(steps, type, &type->bases[i], at.is_kept))
            return false;
    for (uint32_t i = 0; i < owner->own_count; i++)
        if (!add_member(steps, &owner->own[i], at))
            return false;
    return true;
}

static bool build_steps(planner *p, const ayna_type *type) {
    ayna_plan *plan = type->plan;
    step_list steps = {0};
    bool is_built = is_record(type) ? add_part(&steps, type, NULL, false)
                                    : add_step(&steps, ayna_step_for(type, NULL), (position){0});
    plan->steps = is_built ? AYNA_ARENA_NEW(p->arena, ayna_step, steps.count) : NULL;
    if (plan->steps && steps.count) {
        memcpy(plan->steps, steps.data, steps.count * sizeof *steps.data);
        plan->step_count = (uint32_t)steps.count;
        plan->is_run = steps.count == 1 && steps.data->code < AYNA_STEP_BITS &&
                       steps.data->size == type->size && !(plan->traits & AYNA_TRAIT_INDIRECT);
    }
    AYNA_ARRAY_FINI(&steps);
    return plan->steps;
}

static bool has_custom_copy(const ayna_type *type) {
    bool is_custom =
        (type->flags & AYNA_TYPE_CUSTOM_COPY) || (ayna_class_of(type)->flags & AYNA_CLASS_NO_COPY);
    for (uint32_t i = 0; i < type->base_count; i++)
        is_custom |= type->bases[i].type->plan->has_custom_copy;
    return is_custom && is_record(type);
}

/* Drafts the plans within a type's own bytes first, and notes the types that it points to. */
static ayna_result draft(planner *p, const ayna_type *type) {
    if (type->plan)
        return AYNA_OK;
    const ayna_type *part;
    for (size_t i = 0; (part = part_at(type, i)) != NULL; i++)
        AYNA_TRY(draft(p, part));
    ayna_plan *plan = AYNA_ARENA_NEW(p->arena, ayna_plan, 1);
    if (!plan || (holds_elements(type) && !AYNA_ARRAY_PUSH(&p->wanted, type->element)) ||
        (type->key && !AYNA_ARRAY_PUSH(&p->wanted, type->key)))
        return ayna_fail_memory(p->error);
    *plan = (ayna_plan){.traits = traits_of(type),
                        .has_custom_copy = has_custom_copy(type),
                        .next_draft = p->newest};
    ((ayna_type *)type)->plan = plan;
    p->newest = type;
    return build_steps(p, type) ? AYNA_OK : ayna_fail_memory(p->error);
}

static const char *value_fault(const ayna_type *type, const ayna_field *field) {
    bool has_count = ayna_controls_of(field)->count;
    if (type->kind == AYNA_KIND_UNION && !ayna_union_tag(type, field).field &&
        ayna_has_trait(type, AYNA_TRAITS_DEEP & ~(uint32_t)AYNA_TRAIT_HEAP_ONLY))
        return "a union that holds pointers needs a `tag`";
    if (type->kind == AYNA_KIND_LIST && type->storage >= AYNA_STORAGE_INLINE && !has_count)
        return "its length needs a `count`";
    return NULL;
}

static bool is_fit_key(const ayna_type *key, bool is_ayna_map) {
    if (!is_ayna_map)
        return !ayna_has_trait(key, AYNA_TRAIT_LINKS | AYNA_TRAIT_OWNS);
    if (key->kind ==
        AYNA_KIND_STRING) /* An adapted string that is only bytes is an interned name. */
        return key->storage == AYNA_STORAGE_AYNA ||
               (key->storage == AYNA_STORAGE_ADAPTER && !ayna_has_trait(key, AYNA_TRAIT_NATIVE));
    size_t covered = 0;
    for (uint32_t i = 0; i < key->plan->step_count; i++)
        covered += key->plan->steps[i].code == AYNA_STEP_BYTES ? key->plan->steps[i].size : 0;
    return covered == key->size;
}

static ayna_result check(const ayna_type *type, ayna_error *error) {
    const char *fault = holds_elements(type) ? value_fault(type->element, NULL) : NULL;
    if (type->storage == AYNA_STORAGE_AYNA && type->element &&
        ayna_has_trait(type->element, AYNA_TRAIT_NATIVE))
        fault = "its elements cannot be moved as bytes";
    if (type->key && !is_fit_key(type->key, type->storage == AYNA_STORAGE_AYNA))
        fault = type->storage == AYNA_STORAGE_AYNA ? "its keys cannot be compared as bytes"
                                                   : "its keys hold pointers";
    if (fault)
        return ayna_fail(error, AYNA_UNSUPPORTED, "cannot work on '%s': %s", type->name, fault);
    for (const ayna_field *field = type->own; field < type->own + type->own_count; field++) {
        fault = value_fault(field->type, field);
        if (field->is_arm && ayna_has_trait(field->type, AYNA_TRAIT_NATIVE))
            fault = "an arm of a union must be copyable as bytes";
        if (fault)
            return ayna_fail(error, AYNA_UNSUPPORTED, "cannot work on '%s::%s': %s", type->name,
                             field->name, fault);
    }
    return AYNA_OK;
}

static void settle_traits(const planner *p) {
    for (bool changed = true; changed;) {
        changed = false;
        for (const ayna_type *type = p->newest; type; type = type->plan->next_draft) {
            uint32_t traits = traits_of(type);
            changed |= traits != type->plan->traits;
            type->plan->traits = traits;
        }
    }
}

static bool list_indirect_steps(planner *p, ayna_plan *plan) {
    plan->indirect = AYNA_ARENA_NEW(p->arena, ayna_step, plan->step_count);
    for (uint32_t i = 0; plan->indirect && i < plan->step_count; i++) {
        ayna_step *step = &plan->steps[i];
        step->traits |= (uint16_t)step->type->plan->traits;
        if (step->code >= AYNA_STEP_NESTED && (step->traits & AYNA_TRAIT_INDIRECT))
            plan->indirect[plan->indirect_count++] = *step;
    }
    return plan->indirect;
}

static ayna_result make_image(planner *p, const ayna_type *type) {
    uint32_t traits = type->plan->traits & (AYNA_TRAIT_DEFAULTS | AYNA_TRAIT_RUNS_CODE);
    if (traits != AYNA_TRAIT_DEFAULTS || type->size > LARGEST_IMAGE)
        return AYNA_OK;
    void *image = ayna_arena_take(p->arena, type->size, type->align);
    if (!image)
        return ayna_fail_memory(p->error);
    AYNA_TRY(ayna_construct(type, image, 1, p->error));
    type->plan->image = image;
    return AYNA_OK;
}

static ayna_result draft_all(planner *p, const ayna_type *root) {
    AYNA_TRY(draft(p, root));
    while (p->wanted.count)
        AYNA_TRY(draft(p, p->wanted.data[--p->wanted.count]));
    settle_traits(p);
    for (const ayna_type *type = p->newest; type; type = type->plan->next_draft) {
        AYNA_TRY(check(type, p->error));
        if (!list_indirect_steps(p, type->plan))
            return ayna_fail_memory(p->error);
    }
    for (const ayna_type *type = p->newest; type; type = type->plan->next_draft)
        AYNA_TRY(make_image(p, type));
    return AYNA_OK;
}

ayna_result ayna_plan_build(const ayna_type *type, ayna_error *error) {
    if (!ayna_is_loaded(type))
        return ayna_fail(error, AYNA_STALE, "'%s' is no longer loaded", type->name);
    ayna_registry *registry = type->registry;
    ayna_lock_acquire(&registry->lock);
    ayna_arena mark = registry->cache;
    planner p = {.arena = &registry->cache, .error = error};
    ayna_result result = draft_all(&p, type);
    while (p.newest) {
        ayna_type *drafted = (ayna_type *)p.newest;
        p.newest = drafted->plan->next_draft;
        if (result == AYNA_OK)
            atomic_store_explicit(&drafted->has_plan, true, memory_order_release);
        else
            drafted->plan = NULL;
    }
    if (result != AYNA_OK)
        ayna_arena_rewind(&registry->cache, &mark);
    ayna_lock_release(&registry->lock);
    AYNA_ARRAY_FINI(&p.wanted);
    return result;
}
