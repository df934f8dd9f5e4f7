/* A deep copy is the type's own copy, repaired.
 *
 * The own copy, `memcpy` or a copy constructor, carries the members that are not reflected, and
 * leaves raw pointers aliasing the source. Repair gives each of those a block of its own. Where
 * the own copy cannot be trusted, the reflected members are first emptied and aliased by hand.
 *
 * After a failure the repair goes on, only now it drops each alias. So the copy ends up owning
 * nothing of the source's, and can be destroyed like any object. */
#include "object/copy.h"

#include <ayna/string.h>

#include "containers/address_map.h"
#include "core/number.h"
#include "object/blame.h"
#include "object/choice.h"
#include "object/compare.h"
#include "object/life.h"
#include "object/list.h"
#include "object/map.h"
#include "object/pointer.h"
#include "object/ranges.h"
#include "object/spare.h"
#include "object/strings.h"

/* What the target of a repair is. */
typedef enum state {
    COPIED, /* The type's own copy of the source. */
    LIVE,   /* A valid object that shares nothing with the source. */
    UNSURE  /* Part of a custom copy, so it may be either. */
} state;

typedef struct job {
    const ayna_type *type;
    char *to;
    const char *from;
    size_t count;
    state state;
} job;

typedef AYNA_ARRAY(ayna_place) place_list;

typedef struct copier {
    ayna_result result;
    ayna_error *error;
    ayna_place culprit; /* The innermost part of the source that failed. */
    ayna_store store;
    uint32_t wanted; /* The traits of the steps to enter. */
    bool tracks_links;
    bool keeps_borrowing;
    unsigned depth;
    ayna_place draft;     /* The outermost copy. */
    const char *replaced; /* The object whose place it will take, or NULL. */
    AYNA_ARRAY(job) queue;
    ayna_ranges blocks;
    place_list links, owners;
    ayna_address_map owner_numbers; /* From a shared source object to its copy's owner, plus 1. */
} copier;

static void copy_objects(copier *c, job work);
static void repair_objects(copier *c, job work);
static void repair_step(copier *c, const ayna_step *step, char *to, const char *from);

static bool is_going(const copier *c) {
    return c->result == AYNA_OK;
}

/* Each call is made only while going, so the first error is the one that is kept. */
static bool passes(copier *c, ayna_result result) {
    c->result = result;
    return result == AYNA_OK;
}

static bool has_memory(copier *c, bool is_allocated) {
    return is_allocated || passes(c, ayna_fail_memory(c->error));
}

static bool can_copy(const ayna_type *type) {
    size_t count = 1;
    return !(ayna_class_of(ayna_innermost(type, &count))->flags & AYNA_CLASS_NO_COPY);
}

/* Fills uninitialised storage with the type's own copy or, if it has none, with defaults. */
static bool start_copy(copier *c, job *work) {
    size_t count = work->count;
    const ayna_type *unit = ayna_innermost(work->type, &count);
    bool (*copy)(void *, const void *) = ayna_class_of(unit)->copy;
    work->state = can_copy(unit) ? COPIED : LIVE;
    if (work->state == LIVE)
        return passes(c, ayna_construct(unit, work->to, count, c->error));
    if (!copy) {
        memcpy(work->to, work->from, count * unit->size);
        return true;
    }
    memset(work->to, 0, count * unit->size);
    for (size_t i = 0; i < count; i++) {
        if (!copy(work->to + i * unit->size, work->from + i * unit->size)) {
            passes(c, ayna_fail_making(unit, c->error));
            repair_objects(c, (job){unit, work->to, work->from, i, COPIED});
            ayna_destruct(unit, work->to, i);
            return false;
        }
    }
    return true;
}

static void repair_block(copier *c, job work) {
    if (c->tracks_links && is_going(c))
        has_memory(c, ayna_ranges_add(&c->blocks, work.from, work.count * work.type->size,
                                      (uintptr_t)work.to));
    if (work.state == COPIED && !ayna_has_trait(work.type, c->wanted))
        return;
    if (c->depth >= AYNA_WALK_DEPTH && AYNA_ARRAY_PUSH(&c->queue, work))
        return;
    c->depth++;
    repair_objects(c, work);
    c->depth--;
}

/* Leaves none of the work queued. After a failure, the copy can then be destroyed at once. */
static void repair_now(copier *c, job work) {
    size_t queued = c->queue.count;
    repair_objects(c, work);
    while (c->queue.count > queued)
        repair_objects(c, c->queue.data[--c->queue.count]);
}

/* With no arena, a borrowed member can only keep the storage of the one that it replaces. */
static void keep_borrowed(copier *c, ayna_place to, const void *from) {
    ayna_place source = {to.type, to.field, (void *)from};
    bool is_same = ayna_load_pointer(from) == NULL;
    void *kept = NULL;
    if (c->replaced && ayna_is_within(to.data, c->draft.data, c->draft.type->size)) {
        ayna_place old = to;
        old.data = (char *)c->replaced + ((char *)to.data - (char *)c->draft.data);
        kept = ayna_load_pointer(old.data);
        if (!passes(c, ayna_places_equal(old, source, &is_same, c->error)))
            return;
    }
    if (is_same)
        ayna_store_pointer(to.data, kept);
    else
        passes(c, ayna_fail_borrowed(to.type, c->error));
}

/* Drops an alias. True if the member is now to be filled. */
static bool drop_alias(copier *c, ayna_place to, const void *from) {
    if (c->keeps_borrowing && ayna_is_borrowed(to.type))
        return false;
    if (to.type->storage == AYNA_STORAGE_AYNA)
        memset(to.data, 0, to.type->size);
    else
        ayna_store_pointer(to.data, NULL);
    if (is_going(c) && to.type->storage == AYNA_STORAGE_BORROWED && !c->store.arena) {
        keep_borrowed(c, to, from);
        return false;
    }
    return is_going(c);
}

static AYNA_INLINE bool is_local(const void *string) {
    return ((const ayna_string *)string)->local.length != AYNA_STRING_REMOTE;
}

static void repair_string(copier *c, ayna_place to, const void *from) {
    if (to.type->storage == AYNA_STORAGE_ADAPTER || to.type->storage == AYNA_STORAGE_INLINE ||
        (to.type->storage == AYNA_STORAGE_AYNA && is_local(from)) || !drop_alias(c, to, from))
        return;
    ayna_text_view text = ayna_text_get(ayna_place_of(to.type, from));
    passes(c, ayna_text_set(to, text.text, text.length, &c->store, c->error));
}

/* `new T[n]` has already made default elements, so those are replaced one by one. */
static bool recopy_elements(copier *c, job *work) {
    work->state = LIVE;
    if (!can_copy(work->type))
        return true;
    for (size_t i = 0, size = work->type->size; i < work->count; i++) {
        job one = {work->type, work->to + i * size, work->from + i * size, 1, LIVE};
        ayna_destruct(one.type, one.to, 1);
        if (!start_copy(c, &one)) {
            (void)ayna_construct(one.type, one.to, 1, NULL);
            repair_now(c, (job){work->type, work->to, work->from, i, COPIED});
            return false;
        }
    }
    work->state = COPIED;
    return true;
}

static void repair_list_block(copier *c, ayna_place to, ayna_place from) {
    ayna_span span;
    if (!drop_alias(c, to, from.data) || !passes(c, ayna_list_span(from, &span, c->error)) ||
        span.is_null)
        return;
    bool is_made = ayna_container_of(to.type)->block;
    void *block = NULL;
    if (!passes(c, (is_made ? ayna_block_create : ayna_block_allocate)(
                       to.type, span.count, &c->store, &block, c->error)))
        return;
    job work = {to.type->element, block, span.data, span.count, COPIED};
    if (block && !(is_made ? recopy_elements(c, &work) : start_copy(c, &work))) {
        ayna_block_destroy(to.type, block, is_made ? span.count : 0, &c->store);
    } else if (!passes(c, ayna_list_install(to, block, span.count, &c->store, c->error))) {
        repair_now(c, work);
        ayna_block_destroy(to.type, block, span.count, &c->store);
    } else if (block) {
        repair_block(c, work);
    }
}

static void repair_list(copier *c, ayna_place to, ayna_place from) {
    if (ayna_list_has_block(to.type)) {
        repair_list_block(c, to, from);
        return;
    }
    ayna_span source;
    ayna_span copy;
    ayna_result counted = ayna_list_span(from, &source, is_going(c) ? c->error : NULL);
    if (is_going(c))
        passes(c, counted);
    (void)ayna_list_span(to, &copy, NULL);
    state elements = can_copy(to.type) && copy.count == source.count ? COPIED : LIVE;
    if (copy.count != source.count) {
        if (!is_going(c) || !passes(c, ayna_list_append(to, source.count, c->error)))
            return;
        (void)ayna_list_span(to, &copy, NULL);
    }
    const ayna_type *element = to.type->element;
    if (source.data && source.count)
        repair_block(c, (job){element, copy.data, source.data, source.count, elements});
    for (size_t i = 0; !source.data && i < source.count; i++) {
        if (ayna_list_is_packed(to.type))
            ayna_list_ops_of(to.type)->set_bit(to.data, i, *(bool *)ayna_list_at_slowly(from, i));
        else
            repair_block(c, (job){element, ayna_list_at_slowly(to, i), ayna_list_at_slowly(from, i),
                                  1, elements});
    }
}

typedef struct map_copier {
    copier *c;
    ayna_place to;
    state values;
} map_copier;

static bool repair_entry(void *user, const void *key, void *value) {
    const map_copier *map = user;
    copier *c = map->c;
    void *copy = NULL;
    bool added = false;
    if (ayna_map_is_own(map->to.type)) {
        copy = is_going(c) ? ayna_map_insert_raw(map->to, key) : NULL;
        if (!is_going(c) || !has_memory(c, copy))
            return false;
        if (map->to.type->kind == AYNA_KIND_MAP)
            memcpy(copy, value, map->to.type->element->size);
    } else if (map->values == COPIED) {
        copy = ayna_map_get(map->to, key);
    } else if (!is_going(c) || !passes(c, ayna_map_insert(map->to, key, &copy, &added, c->error))) {
        return false;
    }
    if (copy && map->to.type->kind == AYNA_KIND_MAP)
        repair_block(c, (job){map->to.type->element, copy, value, 1, map->values});
    return true;
}

static void repair_map(copier *c, ayna_place to, ayna_place from) {
    state values = ayna_map_size(to) == ayna_map_size(from) ? COPIED : LIVE;
    if (ayna_map_is_own(to.type) &&
        (!drop_alias(c, to, from.data) ||
         !passes(c, ayna_map_make_room(to, ayna_map_size(from), c->error))))
        return;
    ayna_map_each(from, repair_entry, &(map_copier){c, to, values});
}

static void repair_choice(copier *c, ayna_place to, ayna_place from) {
    ayna_place source = ayna_choice_get(from);
    /* The replaced object may have another arm here, so none of its members can be kept. */
    const char *replaced = c->replaced;
    c->replaced = NULL;
    if (to.type->kind != AYNA_KIND_UNION) {
        size_t index = (size_t)ayna_choice_index(from);
        bool is_copied = can_copy(to.type) && ayna_choice_index(to) == index;
        if (source.data &&
            (is_copied || (is_going(c) && passes(c, ayna_choice_emplace(to, index, c->error)))))
            repair_block(c, (job){source.type, ayna_choice_get(to).data, source.data, 1,
                                  is_copied ? COPIED : LIVE});
    } else if (source.data && ayna_has_trait(source.type, c->wanted)) {
        ayna_step arm = ayna_step_for(source.type, source.field);
        repair_step(c, &arm, (char *)to.data + source.field->offset, source.data);
    }
    c->replaced = replaced;
}

static void copy_target(copier *c, ayna_place to, ayna_place source) {
    void *object = NULL;
    if (!passes(c, ayna_plan_require(source.type, c->error)) ||
        !passes(c, ayna_target_allocate(to.type, source.type, &c->store, &object, c->error)))
        return;
    job work = {source.type, object, source.data, 1, COPIED};
    if (start_copy(c, &work)) {
        if (passes(c, ayna_pointer_attach(to, ayna_place_of(work.type, object), &c->store,
                                          c->error))) {
            repair_block(c, work);
            return;
        }
        repair_now(c, work);
        ayna_destruct(work.type, object, 1);
    }
    ayna_target_release(to.type, work.type, object, &c->store);
}

/* The copy's owner of a shared source object, or NULL. */
static const ayna_place *owner_for(const copier *c, const void *source) {
    uintptr_t number = ayna_address_map_get(&c->owner_numbers, source);
    return number ? &c->owners.data[number - 1] : NULL;
}

static void repair_shared(copier *c, ayna_place to, ayna_place source) {
    const ayna_place *owner = owner_for(c, source.data);
    if (owner) {
        passes(c, ayna_pointer_share(to, *owner, c->error));
        return;
    }
    uintptr_t *number = ayna_address_map_put(&c->owner_numbers, source.data);
    if (!number || !AYNA_ARRAY_PUSH(&c->owners, to)) {
        has_memory(c, false);
        return;
    }
    *number = c->owners.count;
    copy_target(c, to, source);
}

static void repair_pointer(copier *c, ayna_place to, ayna_place from) {
    if (!ayna_pointer_holds(to.type)) {
        if (is_going(c) && ayna_pointer_get(to))
            has_memory(c, AYNA_ARRAY_PUSH(&c->links, to));
        return;
    }
    if (!ayna_pointer_ops_of(to.type) || (c->keeps_borrowing && ayna_is_borrowed(to.type))) {
        if (!drop_alias(c, to, from.data))
            return;
    } else if (ayna_pointer_get(to) == ayna_pointer_get(from)) {
        ayna_pointer_detach(to);
    } else { /* The smart pointer's own copy made a target, which may lack members. */
        ayna_clear_sparing(to, from);
    }
    ayna_place source;
    if (!is_going(c) || !passes(c, ayna_pointer_target(from, &source, c->error)) || !source.data)
        return;
    if (to.type->storage == AYNA_STORAGE_SHARED)
        repair_shared(c, to, source);
    else
        copy_target(c, to, source);
}

static void repair_step(copier *c, const ayna_step *step, char *to, const char *from) {
    ayna_place copy = ayna_step_place(step, to);
    ayna_place source = ayna_step_place(step, from);
    bool was_going = is_going(c);
    if (!ayna_step_is_live(step, from))
        return;
    switch (step->code) {
    case AYNA_STEP_NESTED:
        repair_objects(c, (job){step->type, to, from, step->count, COPIED});
        break;
    case AYNA_STEP_STRING: repair_string(c, copy, from); break;
    case AYNA_STEP_LIST: repair_list(c, copy, source); break;
    case AYNA_STEP_MAP: repair_map(c, copy, source); break;
    case AYNA_STEP_CHOICE: repair_choice(c, copy, source); break;
    case AYNA_STEP_POINTER: repair_pointer(c, copy, source); break;
    default: break;
    }
    if (AYNA_UNLIKELY(!is_going(c)) && was_going && !c->culprit.data)
        c->culprit = source;
}

/* Does for one emptied member what a member-wise copy would. One that cannot be copied stays
 * empty, for the repair to fill. */
static void alias_step(copier *c, const ayna_step *step, char *to, const char *from) {
    const ayna_type *type = step->type;
    if (step->code == AYNA_STEP_BITS) {
        ayna_field_store(step->field, to, ayna_field_load(step->field, from));
    } else if (step->code < AYNA_STEP_BITS || !(step->traits & AYNA_TRAIT_NATIVE)) {
        memcpy(to, from, step->size);
    } else if (can_copy(type) && is_going(c)) {
        ayna_run_destructors(type, to, 1);
        if (!start_copy(c, &(job){type, to, from, 1, LIVE}))
            (void)ayna_construct(type, to, 1, NULL);
    }
}

/* One with a `live_if` may not be an object at all, so it is treated as bytes. */
static bool is_assigned_apart(const ayna_step *step) {
    return step->code == AYNA_STEP_NESTED && !step->is_guarded;
}

/* All members are emptied before any is aliased, since emptying reads counts and tags. */
static void assign_members(copier *c, const ayna_type *type, char *to, const char *from,
                           state members) {
    const ayna_step *first = type->plan->steps;
    const ayna_step *end = first + type->plan->step_count;
    for (const ayna_step *step = first; step < end; step++) {
        ayna_place member = ayna_step_place(step, ayna_step_address(step, to));
        if (step->code < AYNA_STEP_NESTED || is_assigned_apart(step))
            continue;
        if (members == LIVE)
            ayna_clear(member, NULL);
        else
            ayna_clear_sparing(member, ayna_step_place(step, ayna_step_address(step, from)));
    }
    for (const ayna_step *step = first; step < end; step++)
        if (!is_assigned_apart(step))
            alias_step(c, step, ayna_step_address(step, to), ayna_step_address(step, from));
    for (const ayna_step *step = first; step < end; step++) {
        char *copy = ayna_step_address(step, to);
        const char *source = ayna_step_address(step, from);
        if (is_assigned_apart(step))
            repair_objects(c, (job){step->type, copy, source, step->count, members});
        else if (step->traits & c->wanted)
            repair_step(c, step, copy, source);
    }
}

/* A type with hooks that was copied as bytes shares whatever `destroy` frees. Returns what its
 * members are afterwards. */
static state unshare_hooked(copier *c, job work) {
    const ayna_type *type = work.type;
    char *to = work.to;
    if (work.state == LIVE)
        return LIVE;
    if (ayna_has_trait(type, AYNA_TRAIT_NATIVE) ||
        (work.state == UNSURE && memcmp(to, work.from, type->size) != 0))
        return UNSURE;
    if (ayna_hooks_of(type)->copy) {
        ayna_hooks_of(type)->copy(to, work.from);
        return UNSURE;
    }
    ayna_result result = ayna_construct(type, to, 1, is_going(c) ? c->error : NULL);
    if (result != AYNA_OK)
        memset(to, 0, type->size);
    if (is_going(c))
        passes(c, result);
    return LIVE;
}

/* Short lists differ in length, which `memcpy` would branch on and mispredict. Here the words
 * past the end all repeat the last one. */
static AYNA_INLINE void copy_plain(char *to, const char *from, size_t size) {
    if (size < 4 || size > 32) {
        memcpy(to, from, size);
        return;
    }
    for (size_t i = 0; i < 32; i += 4) {
        size_t at = i < size - 4 ? i : size - 4;
        memcpy(to + at, from + at, 4);
    }
}

/* False if a string has its text elsewhere, and so needs repair. */
static AYNA_INLINE bool copy_local_strings(ayna_string *to, const ayna_string *from, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (!is_local(&from[i]))
            return false;
        to[i] = from[i];
    }
    return true;
}

/* Ayna's own short strings and arrays, when nothing else is going on. False leaves the rest, and
 * any failure, to `repair_step`. */
static AYNA_INLINE bool repair_quickly(copier *c, const ayna_step *step, char *to,
                                       const char *from) {
    if (step->type->storage != AYNA_STORAGE_AYNA || step->is_guarded || step->anchor)
        return false;
    if (step->code == AYNA_STEP_STRING)
        return is_local(from + step->offset);
    if (step->code != AYNA_STEP_LIST || c->tracks_links || !is_going(c) ||
        c->depth >= AYNA_WALK_DEPTH)
        return false;
    const ayna_type *element = step->type->element;
    ayna_array source;
    memcpy(&source, from + step->offset, sizeof source);
    ayna_array copy = {NULL, source.count, source.count};
    size_t size = source.count * element->size;
    if (size) {
        copy.data = ayna_alloc(size, element->align);
        if (!copy.data)
            return false;
        bool is_text = element->kind == AYNA_KIND_STRING && element->storage == AYNA_STORAGE_AYNA;
        if (!ayna_has_trait(element, c->wanted))
            copy_plain(copy.data, source.data, size);
        else if (!is_text || !copy_local_strings(copy.data, source.data, source.count))
            copy_objects(c, (job){element, copy.data, source.data, source.count, COPIED});
    }
    memcpy(to + step->offset, &copy, sizeof copy);
    return true;
}

static AYNA_INLINE void repair_each(copier *c, job work, bool copies_first) {
    const ayna_type *type = work.type;
    const ayna_plan *plan = type->plan;
    bool has_hooks = ayna_hooks_of(type)->copy || ayna_hooks_of(type)->destroy;
    bool is_trusted = work.state == COPIED && !has_hooks && !plan->has_custom_copy;
    const ayna_step *end = plan->indirect + plan->indirect_count;
    for (; work.count > 0; work.count--, work.to += type->size, work.from += type->size) {
        if (copies_first)
            memcpy(work.to, work.from, type->size);
        if (has_hooks)
            assign_members(c, type, work.to, work.from, unshare_hooked(c, work));
        else if (!is_trusted)
            assign_members(c, type, work.to, work.from, work.state == LIVE ? LIVE : UNSURE);
        for (const ayna_step *step = plan->indirect; is_trusted && step < end; step++)
            if ((step->traits & c->wanted) && !repair_quickly(c, step, work.to, work.from))
                repair_step(c, step, ayna_step_address(step, work.to),
                            ayna_step_address(step, work.from));
    }
}

static void repair_objects(copier *c, job work) {
    repair_each(c, work, false);
}

/* One at a time, so that the next objects are fetched from memory while this one is repaired. */
static void copy_objects(copier *c, job work) {
    c->depth++;
    repair_each(c, work, true);
    c->depth--;
}

static void remap_link(copier *c, ayna_place link) {
    ayna_place source;
    if (link.type->storage == AYNA_STORAGE_WEAK) {
        const ayna_place *owner =
            ayna_pointer_target(link, &source, NULL) == AYNA_OK ? owner_for(c, source.data) : NULL;
        if (owner)
            passes(c, ayna_pointer_share(link, *owner, c->error));
        return;
    }
    void *target = ayna_pointer_get(link);
    const ayna_range *block = ayna_ranges_find(&c->blocks, target);
    if (block)
        passes(c,
               ayna_pointer_aim(link, (void *)(uintptr_t)ayna_range_map(block, target), c->error));
}

static ayna_result run(copier *c, job work, const void *final) {
    c->tracks_links = ayna_has_trait(work.type, AYNA_TRAIT_LINKS);
    /* A link may lead into any block, so then every one is entered. */
    c->wanted = AYNA_TRAIT_REPAIRS | (c->tracks_links ? AYNA_TRAIT_INDIRECT : 0);
    if (c->tracks_links)
        has_memory(c, ayna_ranges_add(&c->blocks, work.from, work.type->size, (uintptr_t) final));
    repair_now(c, work);
    if (c->links.count)
        ayna_ranges_sort(&c->blocks);
    for (size_t i = 0; i < c->links.count && is_going(c); i++)
        remap_link(c, c->links.data[i]);
    if (c->culprit.data && c->result != AYNA_NO_MEMORY)
        ayna_blame(ayna_place_of(work.type, work.from), c->culprit, c->error);
    AYNA_ARRAY_FINI(&c->queue);
    AYNA_ARRAY_FINI(&c->blocks);
    AYNA_ARRAY_FINI(&c->links);
    AYNA_ARRAY_FINI(&c->owners);
    ayna_address_map_fini(&c->owner_numbers);
    return c->result;
}

ayna_result ayna_copy_construct(ayna_place to, const void *from, ayna_arena *arena,
                                ayna_error *error) {
    copier c = {.error = error, .store = {.arena = arena}, .wanted = AYNA_TRAIT_REPAIRS};
    job work = {to.type, to.data, from, 1, COPIED};
    if (!start_copy(&c, &work)) {
        AYNA_ARRAY_FINI(&c.queue);
        return c.result;
    }
    if (!ayna_has_trait(to.type, AYNA_TRAIT_REPAIRS) || run(&c, work, to.data) == AYNA_OK)
        return AYNA_OK;
    ayna_destruct(to.type, to.data, 1);
    return c.result;
}

ayna_result ayna_copy_members(ayna_place to, const void *from, void *final, const void *replaced,
                              ayna_error *error) {
    copier c = {.error = error, .draft = to, .replaced = replaced};
    return run(&c, (job){to.type, to.data, from, 1, LIVE}, final);
}

ayna_result ayna_copy_default(ayna_place to, const void *from, ayna_error *error) {
    copier c = {.error = error, .keeps_borrowing = true};
    return run(&c, (job){to.type, to.data, from, 1, LIVE}, to.data);
}

ayna_result ayna_check_stands_alone(ayna_place value, ayna_error *error) {
    if (!ayna_needs_siblings(value))
        return AYNA_OK;
    return ayna_fail(error, AYNA_UNSUPPORTED,
                     "'%s' depends on a count or a tag beside it; use the struct that holds it",
                     value.field->name);
}
