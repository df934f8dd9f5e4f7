#include <ayna/handle.h>

#include "core/slots.h"
#include "object/plan.h"

static ayna_result open_object(ayna_ref *object, ayna_error *error) {
    ayna_place place;
    AYNA_TRY(ayna_ref_open(*object, &place, error));
    /* One whose dynamic type is not reflected is still known by its base. */
    (void)ayna_ref_dynamic(*object, object, NULL);
    return AYNA_OK;
}

static uint32_t size_of(ayna_ref object) {
    return ayna_ref_type(object)->size;
}

/* An object and its first member share an address, so the type tells them apart. A const reference
 * has a handle of its own. */
static ayna_handle find_tracked(const ayna_slot_table *table, ayna_ref object) {
    for (uint32_t number = ayna_slots_near(table, object.data); number;) {
        const ayna_slot *slot = ayna_slot_at(table, number);
        if (slot->kind == AYNA_SLOT_TRACKED && slot->data == object.data &&
            !((slot->view ^ object.view) & AYNA_VIEW_CONST) &&
            ayna_type_is_a(ayna_ref_type((ayna_ref){slot->data, slot->view}),
                           ayna_ref_type(object)))
            return ayna_slot_handle(table, number);
        number = slot->next;
    }
    return (ayna_handle){0};
}

static ayna_result add(ayna_slot_kind kind, ayna_ref object, const void *id, ayna_handle *handle,
                       ayna_error *error) {
    ayna_context *context = ayna_context_get();
    ayna_lock_acquire(&context->lock);
    ayna_handle made =
        kind == AYNA_SLOT_TRACKED ? find_tracked(&context->slots, object) : (ayna_handle){0};
    if (!made.slot)
        made = ayna_slots_add(context, kind, object, size_of(object), id);
    ayna_lock_release(&context->lock);
    if (!made.slot)
        return ayna_fail_memory(error);
    if (handle)
        *handle = made;
    return AYNA_OK;
}

ayna_result ayna_track(ayna_ref object, ayna_handle *handle, ayna_error *error) {
    AYNA_TRY(open_object(&object, error));
    return add(AYNA_SLOT_TRACKED, object, NULL, handle, error);
}

ayna_result ayna_lend(ayna_ref object, ayna_handle *handle, ayna_error *error) {
    AYNA_TRY(open_object(&object, error));
    return add(AYNA_SLOT_LENT, object, NULL, handle, error);
}

ayna_result ayna_handle_from_id(ayna_ref id, ayna_handle *handle, ayna_error *error) {
    ayna_place place;
    unsigned char bytes[AYNA_MAX_ID_SIZE] = {0};
    AYNA_TRY(ayna_ref_open(id, &place, error));
    if (!ayna_hooks_of(place.type)->resolve)
        return ayna_fail_kind(place.type, "an id: it is not marked `handle`", error);
    AYNA_TRY(ayna_plan_require(place.type, error));
    if (place.type->size > sizeof bytes ||
        ayna_has_trait(place.type, AYNA_TRAIT_NATIVE | AYNA_TRAIT_OWNS))
        return ayna_fail(error, AYNA_UNSUPPORTED, "'%s' is not plain data of at most %zu bytes",
                         place.type->name, sizeof bytes);
    memcpy(bytes, place.data, place.type->size);
    return add(AYNA_SLOT_ID, (ayna_ref){NULL, (uintptr_t)place.type}, bytes, handle, error);
}

void ayna_handle_end(ayna_handle handle) {
    ayna_context *context = ayna_context_get();
    ayna_lock_acquire(&context->lock);
    if (ayna_slot_of(&context->slots, handle))
        ayna_slots_end(&context->slots, handle.slot);
    ayna_lock_release(&context->lock);
}

static ayna_result fail_ended(ayna_handle handle, ayna_error *error) {
    return ayna_fail(error, AYNA_STALE,
                     handle.slot ? "the object is gone: it was destroyed, or lent for a call that "
                                   "has returned"
                                 : "the reference is null");
}

/* For a slot that holds an id or a GUID rather than an address. */
static ayna_result resolve_indirectly(const ayna_slot_table *table, const ayna_slot *slot,
                                      ayna_handle handle, ayna_ref *out, ayna_error *error) {
    _Alignas(AYNA_MAX_ID_SIZE) unsigned char bytes[AYNA_MAX_ID_SIZE];
    ayna_ref id = {bytes, slot->view};
    ayna_handle partner = ayna_slot_handle(table, slot->partner);
    ayna_slot_read_id(slot, bytes);
    if (slot->generation != handle.generation)
        return fail_ended(handle, error);
    if (partner.slot)
        return ayna_handle_resolve(partner, out, error);
    if (!id.view)
        return ayna_fail(error, AYNA_STALE, "the object is not loaded: none has its GUID yet");
    ayna_ref object;
    AYNA_TRY(ayna_ref_inner(id, &object, error));
    if (!object.data)
        return ayna_fail_empty(ayna_ref_type(id), error);
    *out = object;
    return AYNA_OK;
}

ayna_result ayna_handle_resolve(ayna_handle handle, ayna_ref *out, ayna_error *error) {
    const ayna_slot_table *table = &ayna_context_get()->slots;
    const ayna_slot *slot = ayna_slot_of(table, handle);
    if (!slot)
        return fail_ended(handle, error);
    ayna_ref object = {slot->data, slot->view};
    if (!object.data)
        return resolve_indirectly(table, slot, handle, out, error);
    if (slot->generation != handle.generation)
        return fail_ended(handle, error);
    const ayna_type *type = ayna_ref_place(object).type;
    if (!ayna_is_loaded(type))
        return ayna_fail(error, AYNA_STALE, "the object's type '%s' is no longer loaded",
                         type->name);
    *out = object;
    return AYNA_OK;
}

ayna_result ayna_handle_find(ayna_ref object, ayna_handle *handle, ayna_error *error) {
    ayna_context *context = ayna_context_get();
    AYNA_TRY(open_object(&object, error));
    ayna_lock_acquire(&context->lock);
    ayna_handle found = find_tracked(&context->slots, object);
    if (!found.slot)
        found =
            find_tracked(&context->slots, (ayna_ref){object.data, object.view ^ AYNA_VIEW_CONST});
    ayna_lock_release(&context->lock);
    if (!found.slot)
        return ayna_fail(error, AYNA_NOT_FOUND, "this '%s' is not tracked; call ayna_track first",
                         ayna_ref_type(object)->name);
    *handle = found;
    return AYNA_OK;
}

ayna_result ayna_handle_aim(ayna_handle handle, ayna_ref object, ayna_error *error) {
    ayna_context *context = ayna_context_get();
    AYNA_TRY(open_object(&object, error));
    ayna_result result = AYNA_OK;
    ayna_lock_acquire(&context->lock);
    const ayna_slot *slot = ayna_slot_of(&context->slots, handle);
    if (!slot)
        result = fail_ended(handle, error);
    else if (!slot->data)
        result = ayna_fail(error, AYNA_BAD_ARGUMENT, "the handle is neither tracked nor lent");
    else
        ayna_slots_aim(&context->slots, handle.slot, object, size_of(object));
    ayna_lock_release(&context->lock);
    return result;
}

ayna_handle ayna_handle_next(ayna_handle previous) {
    const ayna_slot_table *table = &ayna_context_get()->slots;
    for (uint32_t passed = previous.slot; passed < table->count; passed++) {
        ayna_handle handle = ayna_slot_handle(table, passed + 1);
        if (handle.generation % 2 && ayna_slot_at(table, handle.slot)->kind == AYNA_SLOT_TRACKED)
            return handle;
    }
    return (ayna_handle){0};
}
