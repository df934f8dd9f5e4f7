/* Inserting and removing elements, in each kind of list. */
#include <ayna/modify.h>
#include <ayna/value.h>

#include "core/context.h"
#include "core/number.h"
#include "object/life.h"
#include "object/list.h"
#include "object/path.h"
#include "object/property.h"
#include "object/relink.h"
#include "object/storage.h"
#include "object/swap.h"

/* At `index`, `removed` elements go or `inserted` ones come; never both. */
typedef struct splice {
    ayna_place list;
    const ayna_type *element;
    ayna_span old;
    size_t index, removed, inserted;
    bool is_resize; /* Until the list is open, `inserted` is the count to reach. */
    ayna_error *error;
} splice;

static size_t new_count(const splice *s) {
    return s->old.count - s->removed + s->inserted;
}

static bool is_removed(const splice *s, size_t index) {
    return index - s->index < s->removed;
}

/* Where an element that stays ends up. */
static size_t new_index(const splice *s, size_t index) {
    return index < s->index ? index : index - s->removed + s->inserted;
}

static char *at(const splice *s, void *elements, size_t index) {
    return index ? (char *)elements + index * s->element->size : elements;
}

static void move_bytes(const splice *s, char *to, const char *from, size_t count) {
    if (count)
        memmove(to, from, count * s->element->size);
}

/* How many elements fit where they are. */
static size_t capacity_of(const splice *s) {
    ayna_sibling capacity = ayna_controls_of(s->list.field)->capacity;
    ayna_array header;
    if (s->list.type->storage == AYNA_STORAGE_INLINE)
        return s->list.type->length;
    if (s->list.type->storage == AYNA_STORAGE_AYNA) {
        memcpy(&header, s->list.data, sizeof header);
        return header.capacity;
    }
    int64_t stated = capacity.field ? (int64_t)ayna_sibling_load(capacity, s->list.data) : 0;
    return s->old.data && stated > (int64_t)s->old.count ? (size_t)stated : s->old.count;
}

static ayna_result splice_in_place(const splice *s, size_t capacity) {
    char *gap = at(s, s->old.data, s->index);
    size_t after = s->old.count - s->index - s->removed;
    ayna_destruct(s->element, gap, s->removed);
    move_bytes(s, at(s, gap, s->inserted), at(s, gap, s->removed), after);
    ayna_result result = ayna_construct(s->element, gap, s->inserted, s->error);
    if (result != AYNA_OK) {
        move_bytes(s, gap, at(s, gap, s->inserted), after);
        return result;
    }
    memset(at(s, s->old.data, new_count(s)), 0, s->removed * s->element->size);
    ayna_list_point(s->list, s->old.data, new_count(s), capacity);
    return AYNA_OK;
}

static ayna_result splice_bytes(const splice *s) {
    size_t capacity = capacity_of(s);
    bool is_borrowed = capacity < s->old.count;
    if (new_count(s) <= capacity && !is_borrowed)
        return splice_in_place(s, capacity);
    size_t grown = new_count(s);
    bool has_capacity = s->list.type->storage == AYNA_STORAGE_AYNA ||
                        ayna_controls_of(s->list.field)->capacity.field;
    if (has_capacity && grown < 2 * s->old.count &&
        ayna_list_check_count(s->list, 2 * s->old.count, NULL) == AYNA_OK)
        grown = 2 * s->old.count;
    void *block = NULL;
    AYNA_TRY(ayna_block_allocate(s->list.type, grown, NULL, &block, s->error));
    ayna_result result = ayna_construct(s->element, at(s, block, s->index), s->inserted, s->error);
    if (result == AYNA_OK && s->old.count) {
        size_t rest = s->index + s->removed;
        move_bytes(s, block, s->old.data, s->index);
        move_bytes(s, at(s, block, new_index(s, rest)), at(s, s->old.data, rest),
                   s->old.count - rest);
    }
    if (result == AYNA_OK)
        ayna_list_point(s->list, block, new_count(s), grown);
    bool owns_old = s->list.type->storage == AYNA_STORAGE_OWNED || capacity > 0;
    void *unused = owns_old ? s->old.data : NULL;
    ayna_storage_release(s->list.type, result == AYNA_OK ? unused : block, s->element->align, NULL);
    return result;
}

/* The used part of a fixed array of classes, all of which are alive. */
static ayna_result splice_inline_classes(const splice *s) {
    size_t rest = s->index + s->removed;
    if (s->element->kind == AYNA_KIND_STRUCT && rest < s->old.count)
        return ayna_fail(s->error, AYNA_UNSUPPORTED,
                         "classes in a fixed array can be added and removed only at its end");
    size_t changed = s->removed + s->inserted;
    void *fresh = ayna_alloc_array(changed, s->element->size, s->element->align);
    ayna_result result =
        fresh ? ayna_construct(s->element, fresh, changed, s->error) : ayna_fail_memory(s->error);
    if (result == AYNA_OK) {
        ayna_swap_objects(s->element, fresh,
                          at(s, s->old.data, s->removed ? s->index : s->old.count), changed);
        for (size_t n = 0; n < s->old.count - rest; n++) {
            size_t i = s->removed ? rest + n : s->old.count - 1 - n;
            ayna_swap_objects(s->element, at(s, s->old.data, i),
                              at(s, s->old.data, new_index(s, i)), 1);
        }
        ayna_destruct(s->element, fresh, changed);
        ayna_list_point(s->list, NULL, new_count(s), 0);
    }
    ayna_free(fresh);
    return result;
}

/* Elements from `new T[n]`. Their reflected members step aside while C++ moves the rest. */
static ayna_result splice_classes(const splice *s, const ayna_block_ops *ops) {
    ayna_temporary parked;
    void *block = NULL;
    AYNA_TRY(ayna_temporary_init(&parked, s->element, s->error));
    ayna_result result = ayna_block_create(s->list.type, new_count(s), NULL, &block, s->error);
    for (size_t i = 0; result == AYNA_OK && i < s->old.count; i++) {
        if (is_removed(s, i))
            continue;
        char *from = at(s, s->old.data, i);
        char *to = at(s, block, new_index(s, i));
        ayna_swap_objects(s->element, from, parked.place.data, 1);
        if (ops->move)
            ops->move(to, from);
        ayna_swap_objects(s->element, to, parked.place.data, 1);
    }
    if (result == AYNA_OK) {
        ayna_list_point(s->list, block, new_count(s), new_count(s));
        ayna_block_destroy(s->list.type, s->old.data, s->old.count, NULL);
    }
    ayna_temporary_fini(&parked);
    return result;
}

static void *element_now(const splice *s, size_t index) {
    ayna_span span;
    (void)ayna_list_span(s->list, &span, NULL);
    return ayna_list_at(s->list, span, index);
}

static ayna_result erase_adapted(const splice *s, size_t count) {
    for (size_t i = 0; i < count; i++)
        ayna_strip_objects(s->element, element_now(s, s->index + i), 1);
    return ayna_list_ops_of(s->list.type)->erase(s->list.data, s->index, count)
               ? AYNA_OK
               : ayna_fail_making(s->element, s->error);
}

static ayna_result splice_adapted(const splice *s) {
    const ayna_list_ops *ops = ayna_list_ops_of(s->list.type);
    if (s->removed)
        return erase_adapted(s, s->removed);
    if (!ops->insert)
        return ayna_fail_no_default(s->element, s->error);
    if (!ops->insert(s->list.data, s->index, s->inserted))
        return ayna_fail_making(s->element, s->error);
    ayna_result result = AYNA_OK;
    for (size_t i = 0; i < s->inserted && result == AYNA_OK; i++)
        result = ayna_adopt(s->element, element_now(s, s->index + i), 1, s->error);
    if (result != AYNA_OK)
        (void)erase_adapted(s, s->inserted);
    return result;
}

/* The container would move these through their own constructors and lose members, so it is given
 * only hollow ones to move. */
static ayna_result splice_fragile(const splice *s) {
    size_t count = s->old.count;
    void *parked = ayna_alloc_array(count, s->element->size, s->element->align);
    ayna_result result =
        parked ? ayna_construct(s->element, parked, count, s->error) : ayna_fail_memory(s->error);
    if (result == AYNA_OK) {
        for (size_t i = 0; i < count; i++)
            ayna_swap_objects(s->element, element_now(s, i), at(s, parked, i), 1);
        result = splice_adapted(s);
        for (size_t i = 0; i < count; i++)
            if (result != AYNA_OK || !is_removed(s, i))
                ayna_swap_objects(s->element,
                                  element_now(s, result == AYNA_OK ? new_index(s, i) : i),
                                  at(s, parked, i), 1);
        ayna_destruct(s->element, parked, count);
    }
    ayna_free(parked);
    return result;
}

static ayna_result apply(const splice *s) {
    const ayna_block_ops *block = ayna_container_of(s->list.type)->block;
    if (block)
        return splice_classes(s, block);
    if (s->list.type->storage == AYNA_STORAGE_ADAPTER)
        return ayna_has_trait(s->element, AYNA_TRAIT_FRAGILE) ? splice_fragile(s)
                                                              : splice_adapted(s);
    return ayna_has_trait(s->element, AYNA_TRAIT_NATIVE) ? splice_inline_classes(s)
                                                         : splice_bytes(s);
}

/* Notes the elements that stay, in runs. Until the edit is done, `to` is a run's first index. */
static ayna_result note_moves(const splice *s, ayna_relinker *relinker) {
    for (size_t i = 0, run; i < s->old.count; i += run) {
        size_t end = i < s->index ? s->index : s->old.count;
        run = s->old.data && !is_removed(s, i) ? end - i : 1;
        if (!is_removed(s, i) &&
            !ayna_ranges_add(&relinker->changes, ayna_list_at(s->list, s->old, i),
                             run * s->element->size, i))
            return ayna_fail_memory(s->error);
    }
    return AYNA_OK;
}

static ayna_result apply_and_relink(const splice *s, ayna_relinker *relinker) {
    if (!ayna_relink_is_needed(relinker) || ayna_list_is_packed(s->list.type))
        return apply(s);
    AYNA_TRY(note_moves(s, relinker));
    size_t moves = relinker->changes.count;
    for (size_t i = s->index; is_removed(s, i); i++)
        AYNA_TRY(ayna_relink_remove(
            relinker, ayna_place_of(s->element, ayna_list_at(s->list, s->old, i)), 1));
    ayna_result result = apply(s);
    for (size_t i = 0; i < moves; i++) {
        ayna_range *run = &relinker->changes.data[i];
        run->to = (uintptr_t)element_now(s, result == AYNA_OK ? new_index(s, (size_t)run->to)
                                                              : (size_t)run->to);
    }
    /* A container that failed half way may still have moved. */
    if (result != AYNA_OK) {
        relinker->changes.count = moves;
        relinker->walker.error = NULL;
        (void)ayna_relink_finish(relinker, AYNA_OK);
    }
    return result;
}

static ayna_result open_list(splice *s) {
    const ayna_type *type = s->list.type;
    if (type->kind != AYNA_KIND_LIST)
        return ayna_fail_kind(type, "a list that can be resized", s->error);
    if (type->storage == AYNA_STORAGE_BORROWED)
        return ayna_fail_borrowed(type, s->error);
    AYNA_TRY(ayna_plan_require(type, s->error));
    AYNA_TRY(ayna_list_span(s->list, &s->old, s->error));
    if (type->storage >= AYNA_STORAGE_INLINE && !ayna_controls_of(s->list.field)->own_count.field)
        return ayna_fail(
            s->error, AYNA_READ_ONLY,
            "the count '%s' is shared or computed, so this list cannot be resized alone",
            ayna_field_attributes(s->list.field)->count);
    s->element = type->element;
    return AYNA_OK;
}

static ayna_result run(ayna_ref root, splice *s) {
    AYNA_TRY(open_list(s));
    if (s->is_resize) {
        s->index = s->inserted < s->old.count ? s->inserted : s->old.count;
        s->removed = s->old.count - s->index;
        s->inserted -= s->index;
    }
    if (s->index > s->old.count || s->removed > s->old.count - s->index)
        return ayna_fail(s->error, AYNA_OUT_OF_RANGE,
                         "position %zu is past the end of a list of %zu",
                         s->index > s->old.count ? s->index : s->old.count + 1, s->old.count);
    if (s->inserted > SIZE_MAX / 4 / (s->element->size | 1))
        return ayna_fail_memory(s->error);
    if (s->removed + s->inserted == 0)
        return AYNA_OK;
    const ayna_list_ops *ops = ayna_list_ops_of(s->list.type);
    if (ops && ops->changes_only_at_end && s->index + s->removed < s->old.count)
        return ayna_fail(s->error, AYNA_UNSUPPORTED,
                         "a '%s' cannot be moved, so this list changes only at its end",
                         s->element->name);
    AYNA_TRY(ayna_list_check_count(s->list, new_count(s), s->error));
    ayna_relinker relinker;
    ayna_result result = ayna_relink_start(&relinker, root, s->error);
    if (result == AYNA_OK)
        result = apply_and_relink(s, &relinker);
    return ayna_relink_finish(&relinker, result);
}

ayna_result ayna_list_splice(ayna_ref root, ayna_place list, size_t index, size_t removed,
                             size_t inserted, ayna_error *error) {
    return run(root, &(splice){.list = list,
                               .index = index,
                               .removed = removed,
                               .inserted = inserted,
                               .error = error});
}

static ayna_result splice_at(ayna_ref root, const char *path, const void *request,
                             ayna_error *error) {
    splice s = *(const splice *)request;
    ayna_ref target;
    s.error = error;
    AYNA_TRY(ayna_ref_at(root, path, &target, error));
    AYNA_TRY(ayna_at_path(ayna_ref_settle(&target, error), path, error));
    AYNA_TRY(ayna_at_path(ayna_ref_check_write(target, error), path, error));
    s.list = ayna_ref_place(target);
    return ayna_at_path(run(root, &s), path, error);
}

ayna_result ayna_insert(ayna_ref root, const char *path, size_t index, size_t count,
                        ayna_error *error) {
    return ayna_edit(root, path, splice_at, &(splice){.index = index, .inserted = count}, error);
}

ayna_result ayna_remove(ayna_ref root, const char *path, size_t index, size_t count,
                        ayna_error *error) {
    return ayna_edit(root, path, splice_at, &(splice){.index = index, .removed = count}, error);
}

ayna_result ayna_resize(ayna_ref root, const char *path, size_t count, ayna_error *error) {
    return ayna_edit(root, path, splice_at, &(splice){.inserted = count, .is_resize = true}, error);
}
