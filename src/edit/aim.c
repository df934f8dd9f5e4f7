/* Changing one link, or one of the pointers to a shared object. */
#include "edit/apply.h"
#include "edit/shape.h"
#include "object/dynamic.h"
#include "object/life.h"
#include "object/pointer.h"

static bool can_aim(const ayna_type *type) {
    return type->kind == AYNA_KIND_POINTER && type->storage >= AYNA_STORAGE_LINK;
}

static ayna_result reach_pointer(ayna_place *value, ayna_error *error) {
    while (!can_aim(value->type) && ayna_is_wrapper(*value))
        AYNA_TRY(ayna_step_inside(value, error));
    return can_aim(value->type) ? AYNA_OK
                                : ayna_fail_kind(value->type, "a link or a shared pointer", error);
}

/* What `pointer` holds when it leads where a side says. For a shared object, also its owner. */
static ayna_result find_target(const ayna_applier *applier, ayna_place pointer,
                               const ayna_side *side, ayna_place *owner, void **address) {
    const ayna_type *wanted = pointer.type->element;
    ayna_error *error = applier->error;
    ayna_location found;
    *address = side->data;
    if (!side->target)
        return AYNA_OK;
    AYNA_TRY(ayna_locate(applier->root, side->target, &found, error));
    ayna_place target = found.place;
    if (pointer.type->storage != AYNA_STORAGE_LINK) {
        AYNA_TRY(reach_pointer(&target, error));
        *owner = target;
        AYNA_TRY(ayna_step_inside(&target, error));
    }
    while (!ayna_type_is_a(target.type, wanted) && ayna_is_wrapper(target))
        AYNA_TRY(ayna_step_inside(&target, error));
    if (target.field && target.field->desc->packing)
        return ayna_fail(error, AYNA_WRONG_TYPE, "nothing can point to '%s'", target.field->name);
    return ayna_upcast(target, wanted, address, error);
}

static ayna_result aim(const ayna_applier *applier, ayna_place pointer, const ayna_side *side) {
    ayna_place owner = {0};
    void *address = NULL;
    AYNA_TRY(find_target(applier, pointer, side, &owner, &address));
    if (pointer.type->storage == AYNA_STORAGE_LINK)
        return ayna_pointer_aim(pointer, address, applier->error);
    if (owner.data)
        return ayna_pointer_share(pointer, owner, applier->error);
    ayna_pointer_detach(pointer);
    return AYNA_OK;
}

ayna_result ayna_apply_link(const ayna_applier *applier, const ayna_change *change) {
    ayna_location found;
    ayna_place owner = {0};
    void *expected = NULL;
    AYNA_TRY(ayna_locate(applier->root, change->path, &found, applier->error));
    AYNA_TRY(ayna_check_location(applier, &found));
    AYNA_TRY(reach_pointer(&found.place, applier->error));
    ayna_place pointer = found.place;
    AYNA_TRY(find_target(applier, pointer, &change->before, &owner, &expected));
    /* A shared object is only ever let go by a pointer that is not its last. */
    bool is_any = change->before.is_any && pointer.type->storage != AYNA_STORAGE_SHARED;
    if (!is_any && (ayna_pointer_get(pointer) != expected || owner.data == pointer.data))
        return ayna_fail(applier->error, AYNA_BAD_DATA, "the patch expects this to %s%s",
                         expected ? "lead to " : "be null",
                         change->before.target ? change->before.target : "");
    return aim(applier, pointer, &change->after);
}
