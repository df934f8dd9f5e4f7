/* Applying a whole patch, or none of it.
 *
 * After a failure the changes made so far are reversed. That is exact for numbers and strings, but
 * would not bring back unreflected members of a removed element, so such patches are rehearsed. */
#include <ayna/object.h>

#include "edit/apply.h"
#include "object/pointer.h"
#include "object/root.h"
#include "object/walk.h"

static bool is_simple(ayna_place root, const ayna_change *change) {
    ayna_location found;
    if (change->operation != AYNA_OPERATION_SET || change->before.is_any)
        return false;
    if (change->after.type)
        return change->after.type->kind <= AYNA_KIND_STRING;
    return ayna_locate(root, change->path, &found, NULL) == AYNA_OK &&
           found.place.type->kind <= AYNA_KIND_STRING;
}

static ayna_result stop_at_link(ayna_walker *walker, const ayna_step *step, char *at,
                                uint64_t position) {
    (void)walker;
    (void)position;
    bool is_link = step->code == AYNA_STEP_POINTER && step->type->storage == AYNA_STORAGE_LINK;
    return is_link && ayna_pointer_get(ayna_step_place(step, at)) ? AYNA_NOT_FOUND : AYNA_OK;
}

/* Keeping links right costs each change a walk, which most objects can do without. */
static bool may_have_links(const ayna_patch *patch, ayna_place root) {
    if (!ayna_has_trait(root.type, AYNA_TRAIT_LINKS))
        return false;
    for (size_t i = 0; i < patch->changes.count; i++)
        if (patch->changes.data[i].operation == AYNA_OPERATION_LINK)
            return true;
    ayna_walker walker = {.on_step = stop_at_link};
    ayna_result result = ayna_walk(&walker, root, 1);
    ayna_walker_fini(&walker);
    return result != AYNA_OK;
}

static ayna_result run(const ayna_patch *patch, ayna_applier applier, bool reverse,
                       bool is_rehearsal) {
    ayna_result result = AYNA_OK;
    size_t done = 0;
    for (; done < patch->changes.count && result == AYNA_OK; done += result == AYNA_OK) {
        ayna_change change = ayna_patch_change(patch, done, reverse);
        result = ayna_apply_change(&applier, &change);
    }
    applier.is_unchecked = true;
    applier.error = NULL;
    while (result != AYNA_OK && !is_rehearsal && done > 0) {
        ayna_change change = ayna_change_reversed(ayna_patch_change(patch, --done, reverse));
        if (!change.after.is_any)
            (void)ayna_apply_change(&applier, &change);
    }
    return result;
}

static ayna_result rehearse(const ayna_patch *patch, ayna_applier applier, bool reverse) {
    ayna_ref clone;
    AYNA_TRY(ayna_clone(ayna_place_ref(applier.root, AYNA_VIEW_EXACT), &clone, applier.error));
    applier.root = ayna_ref_place(clone);
    applier.linked = applier.linked.data ? clone : applier.linked;
    applier.arena = applier.arena ? ayna_root_arena(clone.data) : NULL;
    ayna_result result = run(patch, applier, reverse, true);
    ayna_destroy(clone.data);
    return result;
}

ayna_result ayna_patch_apply(const ayna_patch *patch, ayna_ref object,
                             const ayna_apply_options *options, ayna_error *error) {
    ayna_apply_options chosen = options ? *options : (ayna_apply_options){0};
    ayna_applier applier = {
        .arena = chosen.arena, .is_unchecked = chosen.unchecked, .error = error};
    AYNA_TRY(ayna_ref_open_whole(object, &applier.root, error));
    AYNA_TRY(ayna_ref_check_write(object, error));
    size_t simple = 0;
    for (; simple < patch->changes.count; simple++) {
        ayna_change change = ayna_patch_change(patch, simple, chosen.reverse);
        if (!is_simple(applier.root, &change))
            break;
    }
    if (simple < patch->changes.count && may_have_links(patch, applier.root))
        applier.linked = object;
    if (simple + 1 < patch->changes.count)
        AYNA_TRY(rehearse(patch, applier, chosen.reverse));
    AYNA_TRY(run(patch, applier, chosen.reverse, false));
    ayna_patch_notify(patch, object, chosen.reverse);
    return AYNA_OK;
}
