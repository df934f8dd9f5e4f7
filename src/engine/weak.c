/* References to tracked objects: weak and interface ones by handle, lazy ones by GUID.
 *
 * A file cannot vouch for the type of the object that will take a GUID, and an engine's id may come
 * to mean another, so every access checks the object against the reference's own type. */
#include "engine/guid.h"
#include "engine/reference.h"
#include "object/call.h"

ayna_result ayna_weak_resolve(const ayna_weak *weak, ayna_ref *out, ayna_error *error) {
    ayna_ref object;
    AYNA_TRY(ayna_handle_resolve(weak->handle, &object, error));
    return ayna_view_as(object, weak->type, out, error);
}

ayna_result ayna_weak_aim(ayna_weak *weak, const ayna_type *type, ayna_handle target,
                          ayna_error *error) {
    ayna_weak aimed = {0};
    if (target.slot) {
        aimed = (ayna_weak){target, type};
        AYNA_TRY(ayna_weak_resolve(&aimed, &(ayna_ref){0}, error));
    }
    *weak = aimed;
    return AYNA_OK;
}

ayna_result ayna_weak_set(ayna_weak *weak, const ayna_type *type, ayna_ref object,
                          ayna_error *error) {
    ayna_handle target = {0};
    if (!type)
        return ayna_fail_no_type(error);
    if (object.data) {
        AYNA_TRY(ayna_view_as(object, type, &(ayna_ref){0}, error));
        AYNA_TRY(ayna_handle_find(object, &target, error));
    }
    return ayna_weak_aim(weak, type, target, error);
}

void *ayna_weak_get(const void *weak) {
    const ayna_weak *state = weak;
    ayna_ref object;
    return ayna_handle_resolve(state->handle, &object, NULL) == AYNA_OK
               ? ayna_part_of(object, state->type)
               : NULL;
}

ayna_ref ayna_weak_object(const ayna_weak *weak) {
    ayna_ref object;
    return ayna_handle_resolve(weak->handle, &object, NULL) == AYNA_OK &&
                   ayna_view_as(object, weak->type, &(ayna_ref){0}, NULL) == AYNA_OK
               ? object
               : (ayna_ref){0};
}

ayna_result ayna_weak_call(const ayna_weak *weak, const char *name, const ayna_arg *arguments,
                           size_t count, ayna_any *result, ayna_error *error) {
    ayna_ref object;
    if (result)
        *result = (ayna_any){0};
    AYNA_TRY(ayna_weak_resolve(weak, &object, error));
    const ayna_function *first = ayna_type_find_function(weak->type, name);
    return first ? ayna_call_best(first, object, arguments, count, result, error)
                 : ayna_fail_no_function(weak->type->registry, weak->type, 0, name, error);
}

/* What makes two references equal: the GUID that they are saved as, or else the object. So one
 * whose object is gone equals a null one. */
typedef struct identity {
    ayna_guid guid;
    const void *address;
} identity;

static identity identity_of(const ayna_weak *weak) {
    identity found = {ayna_handle_guid(weak->handle), NULL};
    if (ayna_guid_is_null(found.guid))
        found.address = ayna_weak_object(weak).data;
    return found;
}

bool ayna_weak_equal(const void *a, const void *b) {
    identity first = identity_of(a);
    identity second = identity_of(b);
    return first.address == second.address &&
           memcmp(&first.guid, &second.guid, sizeof first.guid) == 0;
}

uint64_t ayna_weak_hash(const void *weak) {
    identity found = identity_of(weak);
    return ayna_hash_bytes((uintptr_t)found.address, &found.guid, sizeof found.guid);
}

ayna_result ayna_weak_save(const void *weak, void *saved, const ayna_hook_context *context) {
    identity found = identity_of(weak);
    if (found.address)
        return ayna_fail(context->error, AYNA_BAD_DATA,
                         "the target of this '%s' has no GUID to save; give it one with "
                         "ayna_handle_set_guid, or mark the field `transient`",
                         context->type->name);
    return ayna_guid_save(&found.guid, saved, context);
}

/* An object that already has the GUID can be checked at once. */
static ayna_result check_guid(const ayna_type *type, ayna_guid guid, ayna_error *error) {
    return ayna_weak_aim(&(ayna_weak){0}, type, ayna_handle_find_guid(guid), error);
}

ayna_result ayna_weak_load(void *weak, const void *saved, const ayna_hook_context *context) {
    ayna_weak loaded = {0};
    ayna_guid guid;
    AYNA_TRY(ayna_guid_load(&guid, saved, context));
    if (!ayna_guid_is_null(guid)) {
        loaded.type = context->type->element;
        AYNA_TRY(check_guid(loaded.type, guid, context->error));
        AYNA_TRY(ayna_guid_await(guid, &loaded.handle, context->error));
    }
    *(ayna_weak *)weak = loaded;
    return AYNA_OK;
}

ayna_result ayna_lazy_set(ayna_lazy *lazy, const ayna_type *type, ayna_guid guid,
                          ayna_error *error) {
    if (!type)
        return ayna_fail_no_type(error);
    AYNA_TRY(check_guid(type, guid, error));
    *lazy = (ayna_lazy){guid, ayna_guid_is_null(guid) ? NULL : type};
    return AYNA_OK;
}

void *ayna_lazy_get(const void *lazy) {
    const ayna_lazy *state = lazy;
    return ayna_weak_get(&(ayna_weak){ayna_handle_find_guid(state->guid), state->type});
}

ayna_result ayna_lazy_resolve(const ayna_lazy *lazy, ayna_ref *out, ayna_error *error) {
    char text[AYNA_GUID_TEXT_SIZE];
    ayna_weak found = {ayna_handle_find_guid(lazy->guid), lazy->type};
    if (found.handle.slot || !lazy->type)
        return ayna_weak_resolve(&found, out, error);
    ayna_guid_format(lazy->guid, text);
    return ayna_fail(error, AYNA_STALE, "no object has the GUID %s", text);
}

ayna_result ayna_lazy_save(const void *lazy, void *saved, const ayna_hook_context *context) {
    return ayna_guid_save(&((const ayna_lazy *)lazy)->guid, saved, context);
}

ayna_result ayna_lazy_load(void *lazy, const void *saved, const ayna_hook_context *context) {
    ayna_guid guid;
    AYNA_TRY(ayna_guid_load(&guid, saved, context));
    return ayna_lazy_set(lazy, context->type->element, guid, context->error);
}
