/* Ending objects. A block that is too deep to recurse into is cut loose and queued. */
#include <ayna/array.h>
#include <ayna/string.h>

#include "object/choice.h"
#include "object/life.h"
#include "object/list.h"
#include "object/map.h"
#include "object/pointer.h"
#include "object/storage.h"
#include "object/swap.h"

/* The contents of a list or pointer of type `holder`, which no longer refers to them. */
typedef struct loose {
    const ayna_type *holder;
    const ayna_type *type;
    void *objects;
    size_t count;
} loose;

typedef struct stripper {
    const ayna_spare *spare;
    unsigned depth;
    AYNA_ARRAY(loose) queue;
} stripper;

static void strip_step(stripper *s, const ayna_step *step, char *at);

static bool is_spared(const stripper *s, const void *block) {
    return s->spare && s->spare->spares(s->spare->user, block);
}

void ayna_run_destructors(const ayna_type *type, void *objects, size_t count) {
    const ayna_type *unit = ayna_innermost(type, &count);
    void (*destruct)(void *) = ayna_class_of(unit)->destruct;
    while (destruct && count > 0)
        destruct((char *)objects + --count * unit->size);
}

static void strip_objects(stripper *s, const ayna_type *type, char *objects, size_t count) {
    const ayna_plan *plan = type->plan;
    if (!(plan->traits & AYNA_TRAIT_OWNS))
        return;
    void (*destroy)(void *) = ayna_hooks_of(type)->destroy;
    s->depth++;
    for (char *object = objects; count > 0; count--, object += type->size) {
        if (destroy) {
            destroy(object);
            continue;
        }
        for (const ayna_step *step = plan->indirect + plan->indirect_count;
             step > plan->indirect;) {
            step--;
            if ((step->traits & AYNA_TRAIT_OWNS) && !step->is_kept)
                strip_step(s, step, ayna_step_address(step, object));
        }
    }
    s->depth--;
}

static void strip_place(stripper *s, ayna_place value) {
    if (!value.data || !ayna_has_trait(value.type, AYNA_TRAIT_OWNS))
        return;
    if (value.field && value.field->controls) {
        ayna_step step = ayna_step_for(value.type, value.field);
        strip_step(s, &step, value.data);
    } else {
        strip_objects(s, value.type, value.data, 1);
    }
}

static void end_loose(stripper *s, loose block) {
    strip_objects(s, block.type, block.objects, block.count);
    if (block.holder && block.holder->kind == AYNA_KIND_LIST) {
        ayna_block_release(block.holder, block.objects, block.count, NULL);
        return;
    }
    ayna_run_destructors(block.type, block.objects, 1);
    if (block.holder)
        ayna_target_release(block.holder, block.type, block.objects, NULL);
    else
        ayna_free(block.objects);
}

static bool is_deep(const stripper *s) {
    return s->depth >= AYNA_WALK_DEPTH;
}

static void end_now_or_later(stripper *s, loose block) {
    if (!is_deep(s) || !AYNA_ARRAY_PUSH(&s->queue, block))
        end_loose(s, block);
}

static void strip_string(const stripper *s, ayna_place string) {
    if (string.type->storage == AYNA_STORAGE_OWNED) {
        void *text = ayna_load_pointer(string.data);
        ayna_store_pointer(string.data, NULL);
        if (text && !is_spared(s, text))
            ayna_storage_release(string.type, text, 1, NULL);
        return;
    }
    ayna_string *text = string.data;
    if (text->local.length == AYNA_STRING_REMOTE && !is_spared(s, text->remote.text))
        ayna_string_fini(text);
    *text = (ayna_string){0};
}

static void strip_list(stripper *s, ayna_place list) {
    const ayna_type *element = list.type->element;
    ayna_span span;
    (void)ayna_list_span(list, &span, NULL);
    if (list.type->storage == AYNA_STORAGE_BORROWED)
        return;
    if (!ayna_list_has_block(list.type)) {
        if (span.data)
            strip_objects(s, element, span.data, span.count);
        for (size_t i = 0; !span.data && i < span.count; i++)
            strip_objects(s, element, ayna_list_at_slowly(list, i), 1);
        return;
    }
    ayna_array header = {ayna_load_pointer(list.data), 0, 1};
    if (list.type->storage == AYNA_STORAGE_AYNA)
        memcpy(&header, list.data, sizeof header);
    ayna_list_point(list, NULL, 0, 0);
    if (header.data && header.capacity && !is_spared(s, header.data))
        end_now_or_later(s, (loose){list.type, element, header.data, span.count});
}

typedef struct map_stripper {
    stripper *s;
    const ayna_type *element;
} map_stripper;

static bool strip_entry(void *user, const void *key, void *value) {
    const map_stripper *map = user;
    (void)key;
    strip_objects(map->s, map->element, value, 1);
    return true;
}

/* Moves a shared pointer to the queue, so that the chain behind it ends from there. */
static bool queue_shared(stripper *s, ayna_place pointer) {
    void *moved = ayna_alloc(pointer.type->size, pointer.type->align);
    if (!moved || !AYNA_ARRAY_RESERVE(&s->queue, s->queue.count + 1) ||
        ayna_construct(pointer.type, moved, 1, NULL) != AYNA_OK) {
        ayna_free(moved);
        return false;
    }
    ayna_swap_objects(pointer.type, pointer.data, moved, 1);
    s->queue.data[s->queue.count++] = (loose){NULL, pointer.type, moved, 1};
    return true;
}

static void strip_shared(stripper *s, ayna_place pointer) {
    const ayna_pointer_ops *ops = ayna_pointer_ops_of(pointer.type);
    ayna_place target;
    if (ops->use_count && ops->use_count(pointer.data) == 1) {
        if (is_deep(s) && queue_shared(s, pointer))
            return;
        if (ayna_pointer_target(pointer, &target, NULL) == AYNA_OK &&
            ayna_plan_require(target.type, NULL) == AYNA_OK)
            strip_place(s, target);
    }
    /* Lets go at once, so that the last of several owners sees that it is the last. */
    ops->detach(pointer.data);
}

static void strip_owned(stripper *s, ayna_place pointer) {
    const ayna_pointer_ops *ops = ayna_pointer_ops_of(pointer.type);
    ayna_place target;
    bool is_known = ayna_pointer_target(pointer, &target, NULL) == AYNA_OK &&
                    ayna_plan_require(target.type, NULL) == AYNA_OK;
    const ayna_class_ops *element = ayna_class_of(pointer.type->element);
    void *part = ayna_pointer_get(pointer);
    if (ops && ops->frees_target && !is_deep(s) &&
        (target.type == pointer.type->element || element->delete_object)) {
        if (is_known)
            strip_place(s, target);
        return;
    }
    ayna_pointer_detach(pointer);
    if (is_spared(s, target.data))
        return;
    if (!is_known && element->delete_object)
        element->delete_object(part);
    else if (is_known)
        end_now_or_later(s, (loose){pointer.type, target.type, target.data, 1});
    else /* All that can be freed of an unknown C subtype is its base and its block. */
        end_now_or_later(s, (loose){pointer.type, pointer.type->element, part, 1});
}

static void strip_map(stripper *s, ayna_place map) {
    bool is_own = ayna_map_is_own(map.type);
    if (is_own && (!ayna_map_header(map).capacity || is_spared(s, ayna_map_header(map).entries))) {
        memset(map.data, 0, map.type->size);
        return;
    }
    if (map.type->kind == AYNA_KIND_MAP && ayna_has_trait(map.type->element, AYNA_TRAIT_OWNS))
        ayna_map_each(map, strip_entry, &(map_stripper){s, map.type->element});
    if (is_own)
        ayna_map_erase_all(map);
}

static void strip_step(stripper *s, const ayna_step *step, char *at) {
    ayna_place value = ayna_step_place(step, at);
    if (!ayna_step_is_live(step, at))
        return;
    switch (step->code) {
    case AYNA_STEP_NESTED: strip_objects(s, step->type, at, step->count); break;
    case AYNA_STEP_STRING: strip_string(s, value); break;
    case AYNA_STEP_LIST: strip_list(s, value); break;
    case AYNA_STEP_CHOICE: strip_place(s, ayna_choice_get(value)); break;
    case AYNA_STEP_MAP: strip_map(s, value); break;
    case AYNA_STEP_POINTER:
        if (step->type->storage == AYNA_STORAGE_OWNED && ayna_pointer_get(value))
            strip_owned(s, value);
        else if (step->type->storage == AYNA_STORAGE_SHARED && ayna_pointer_get(value))
            strip_shared(s, value);
        break;
    default: break;
    }
}

static void drain(stripper *s) {
    while (s->queue.count)
        end_loose(s, s->queue.data[--s->queue.count]);
    if (s->queue.capacity)
        AYNA_ARRAY_FINI(&s->queue);
}

void ayna_strip(ayna_place value) {
    stripper s = {0};
    strip_place(&s, value);
    drain(&s);
}

void ayna_strip_objects(const ayna_type *type, void *objects, size_t count) {
    stripper s = {0};
    strip_objects(&s, type, objects, count);
    drain(&s);
}

void ayna_destruct(const ayna_type *type, void *objects, size_t count) {
    ayna_strip_objects(type, objects, count);
    ayna_run_destructors(type, objects, count);
}

/* Empties what stripping leaves to a destructor. */
static void clear_rest(ayna_place value) {
    const ayna_container_ops *ops = ayna_container_of(value.type);
    switch (value.type->kind) {
    case AYNA_KIND_STRING:
        if (ops->string)
            ops->string->assign(value.data, "", 0);
        else
            memset(value.data, 0, value.type->size);
        break;
    case AYNA_KIND_LIST:
        if (!ops->list)
            ayna_list_point(value, NULL, 0, 0);
        else if (ops->list->size(value.data))
            ops->list->erase(value.data, 0, ops->list->size(value.data));
        break;
    case AYNA_KIND_SET:
    case AYNA_KIND_MAP: ayna_map_erase_all(value); break;
    case AYNA_KIND_OPTIONAL:
        if (ops->choice)
            ops->choice->emplace(value.data, 0);
        else
            memset(value.data, 0, value.type->size);
        break;
    case AYNA_KIND_POINTER: ayna_pointer_detach(value); break;
    default: break;
    }
}

void ayna_clear(ayna_place value, const ayna_spare *spare) {
    stripper s = {.spare = spare};
    /* As if deep, an owned smart pointer's target is cut loose rather than left to it. */
    if (value.type->kind == AYNA_KIND_POINTER && value.type->storage == AYNA_STORAGE_OWNED)
        s.depth = AYNA_WALK_DEPTH;
    strip_place(&s, value);
    s.depth = 0;
    drain(&s);
    clear_rest(value);
}
