/* Checking listeners against a delegate's signature, and calling them. */
#include "engine/listeners.h"
#include "engine/reference.h"
#include "object/call.h"

static bool is_written(ayna_param param) {
    return (param.flags & (AYNA_PARAM_REFERENCE | AYNA_PARAM_CONST)) == AYNA_PARAM_REFERENCE;
}

/* Further parameters need defaults. A multicast has no use for a result. */
static bool fits(const ayna_function *function, const ayna_function *signature, bool is_single) {
    uint32_t count = signature->param_count;
    if (!function->desc || function->desc->required_count > count ||
        function->param_count < count ||
        (is_single && function->result.type != signature->result.type))
        return false;
    for (uint32_t i = 0; i < count; i++) {
        ayna_param own = function->params[i];
        ayna_param given = signature->params[i];
        if (own.type != given.type || is_written(own) != is_written(given) ||
            (own.flags & ~given.flags & AYNA_PARAM_CONSUMES))
            return false;
    }
    return true;
}

static ayna_result check_object(const ayna_function *function, ayna_ref object, ayna_error *error) {
    if (!(function->flags & AYNA_FUNCTION_METHOD))
        return AYNA_OK;
    if (!object.data)
        return ayna_fail(error, AYNA_BAD_ARGUMENT, "the method '%s' needs an object",
                         function->name);
    (void)ayna_ref_dynamic(object, &object, NULL);
    AYNA_TRY(ayna_check_conforms(ayna_ref_type(object), function->owner, error));
    if (ayna_ref_is_const(object) && !(function->flags & AYNA_FUNCTION_CONST))
        return ayna_fail(error, AYNA_READ_ONLY, "the object is const and the method '%s' is not",
                         function->name);
    return AYNA_OK;
}

static ayna_result choose_overload(ayna_listener *listener, const ayna_type *pointer,
                                   bool is_single, ayna_ref object, ayna_error *error) {
    const ayna_function *refused = NULL;
    char declaration[160];
    for (const ayna_function *f = listener->function; f; f = ayna_function_next_overload(f)) {
        if (!fits(f, pointer->signature, is_single))
            continue;
        if (check_object(f, object, NULL) == AYNA_OK) {
            listener->function = f;
            return AYNA_OK;
        }
        refused = f;
    }
    if (refused)
        return check_object(refused, object, error);
    ayna_function_format(listener->function, declaration, sizeof declaration);
    return ayna_fail(error, AYNA_WRONG_TYPE, "%s does not fit the signature '%s'", declaration,
                     pointer->name);
}

/* Gives the listener's object, or says why it can no longer be called. */
static ayna_result check_alive(const ayna_listener *listener, ayna_ref *object, ayna_error *error) {
    *object = (ayna_ref){0};
    if (listener->function && !listener->function->desc)
        return ayna_fail(error, AYNA_STALE, "'%s' is no longer loaded", listener->function->name);
    return listener->object.slot ? ayna_handle_resolve(listener->object, object, error) : AYNA_OK;
}

static ayna_result check_listener(ayna_listener *listener, const ayna_type *pointer, bool is_single,
                                  ayna_error *error) {
    ayna_ref object;
    if (!pointer->signature)
        return ayna_fail_kind(pointer, "a function pointer with a reflected signature", error);
    if (!listener->function == !listener->callback)
        return ayna_fail(error, AYNA_BAD_ARGUMENT,
                         "a listener needs either a function or a callback");
    AYNA_TRY(check_alive(listener, &object, error));
    return listener->function ? choose_overload(listener, pointer, is_single, object, error)
                              : AYNA_OK;
}

static void drop_dead(ayna_listeners *list) {
    for (size_t i = 0; i < list->entries.count; i++)
        if (check_alive(&list->entries.data[i].binding->listener, &(ayna_ref){0}, NULL) != AYNA_OK)
            ayna_listeners_remove(list, i);
}

static ayna_result add(ayna_ref delegate, bool is_single, const ayna_listener *listener,
                       ayna_listener_id *id, ayna_error *error) {
    ayna_place place;
    ayna_listener checked = listener ? *listener : (ayna_listener){0};
    AYNA_TRY(ayna_ref_open(delegate, &place, error));
    if (ayna_type_engine_kind(place.type) !=
        (is_single ? AYNA_ENGINE_DELEGATE : AYNA_ENGINE_MULTICAST))
        return ayna_fail_kind(place.type, is_single ? "a single delegate" : "a multicast delegate",
                              error);
    AYNA_TRY(ayna_ref_check_write(delegate, error));
    AYNA_TRY(check_listener(&checked, place.type->element, is_single, error));
    ayna_listeners *list = ayna_listeners_enter(place.data, place.type->element);
    if (!list)
        return ayna_fail_memory(error);
    size_t before = list->entries.count;
    /* So that dead listeners do not pile up on a delegate that never fires. */
    if (before == list->entries.capacity)
        drop_dead(list);
    ayna_listener_id added = ayna_listeners_add(list, &checked);
    for (size_t i = 0; added && is_single && i < before; i++)
        ayna_listeners_remove(list, i);
    if (added && id)
        *id = added;
    ayna_listeners_leave(list);
    return added ? AYNA_OK : ayna_fail_memory(error);
}

ayna_result ayna_delegate_bind(ayna_ref delegate, const ayna_listener *listener,
                               ayna_error *error) {
    return add(delegate, true, listener, NULL, error);
}

ayna_result ayna_multicast_add(ayna_ref multicast, const ayna_listener *listener,
                               ayna_listener_id *id, ayna_error *error) {
    return add(multicast, false, listener, id, error);
}

ayna_result ayna_multicast_remove(ayna_multicast *multicast, ayna_listener_id id,
                                  ayna_error *error) {
    ayna_listeners *list = multicast->listeners;
    if (list && !(list = ayna_listeners_enter(&multicast->listeners, NULL)))
        return ayna_fail_memory(error);
    for (size_t i = 0; list && i < list->entries.count; i++) {
        if (list->entries.data[i].binding->id != id || list->entries.data[i].is_removed)
            continue;
        ayna_listeners_remove(list, i);
        ayna_listeners_leave(list);
        return AYNA_OK;
    }
    if (list)
        ayna_listeners_leave(list);
    return ayna_fail(error, AYNA_NOT_FOUND, "the delegate has no listener %zu", id);
}

void ayna_delegate_unbind(ayna_delegate *delegate) {
    ayna_listeners_destroy(delegate);
}

void ayna_multicast_clear(ayna_multicast *multicast) {
    ayna_listeners_destroy(multicast);
}

static size_t count_alive(const ayna_listeners *list) {
    size_t count = 0;
    for (size_t i = 0; list && i < list->entries.count; i++)
        count +=
            !list->entries.data[i].is_removed &&
            check_alive(&list->entries.data[i].binding->listener, &(ayna_ref){0}, NULL) == AYNA_OK;
    return count;
}

bool ayna_delegate_is_bound(const ayna_delegate *delegate) {
    return count_alive(delegate->listeners) > 0;
}

size_t ayna_multicast_count(const ayna_multicast *multicast) {
    return count_alive(multicast->listeners);
}

typedef struct firing {
    const ayna_type *pointer;
    const ayna_arg *arguments;
    size_t count;
    ayna_any *result;
} firing;

/* A callback is called as a function that has the signature, so its arguments get the same checks.
 */
static ayna_result call(const firing *f, const ayna_listener *listener, ayna_ref object,
                        ayna_error *error) {
    if (listener->function)
        return ayna_call(listener->function, object, f->arguments, f->count, f->result, error);
    const ayna_function *signature = f->pointer->signature;
    ayna_function_desc desc = *signature->desc;
    ayna_function function;
    memcpy(&function, signature, sizeof function);
    function.thunk = desc.thunk = listener->callback;
    function.user = listener->user;
    function.desc = &desc;
    return ayna_call(&function, object, f->arguments, f->count, f->result, error);
}

/* Each listener checks the types itself, but one with defaults would take another count. */
static ayna_result check_count(const firing *f, ayna_error *error) {
    if (!ayna_is_loaded(f->pointer))
        return ayna_fail(error, AYNA_STALE, "'%s' is no longer loaded", f->pointer->name);
    size_t wanted = f->pointer->signature->param_count;
    if (f->count == wanted)
        return AYNA_OK;
    return ayna_fail(error, AYNA_BAD_ARGUMENT, "expected %zu argument%s, not %zu, for '%s'", wanted,
                     wanted == 1 ? "" : "s", f->count, f->pointer->name);
}

static ayna_result fail_unbound(ayna_error *error) {
    return ayna_fail(error, AYNA_NOT_FOUND, "the delegate is not bound");
}

static ayna_result execute(ayna_listeners *list, const firing *f, ayna_error *error) {
    ayna_ref object;
    size_t count = list->entries.count;
    if (count == 0 || list->entries.data[count - 1].is_removed)
        return fail_unbound(error);
    AYNA_TRY(check_count(f, error));
    const ayna_listener *listener = &list->entries.data[count - 1].binding->listener;
    if (check_alive(listener, &object, error) == AYNA_OK)
        return call(f, listener, object, error);
    ayna_listeners_remove(list, count - 1);
    ayna_error_append(error, "; the delegate is now unbound");
    return AYNA_STALE;
}

static ayna_result broadcast(ayna_listeners *list, const firing *f, ayna_error *error) {
    ayna_result first = AYNA_OK;
    AYNA_TRY(check_count(f, error));
    for (size_t i = 0, count = list->entries.count; i < count; i++) {
        ayna_ref object;
        const ayna_listener *listener = &list->entries.data[i].binding->listener;
        if (list->entries.data[i].is_removed)
            continue;
        if (check_alive(listener, &object, NULL) != AYNA_OK)
            ayna_listeners_remove(list, i);
        else if (first == AYNA_OK)
            first = call(f, listener, object, error);
        else
            (void)call(f, listener, object, NULL);
    }
    return first;
}

ayna_result ayna_delegate_execute(ayna_delegate *delegate, const ayna_arg *arguments, size_t count,
                                  ayna_any *result, ayna_error *error) {
    if (result)
        *result = (ayna_any){0};
    if (!delegate->listeners)
        return fail_unbound(error);
    ayna_listeners *list = ayna_listeners_enter(&delegate->listeners, NULL);
    if (!list)
        return ayna_fail_memory(error);
    ayna_result outcome = execute(list, &(firing){list->pointer, arguments, count, result}, error);
    ayna_listeners_leave(list);
    return outcome;
}

ayna_result ayna_multicast_broadcast(ayna_multicast *multicast, const ayna_arg *arguments,
                                     size_t count, ayna_error *error) {
    if (!multicast->listeners)
        return AYNA_OK;
    ayna_listeners *list = ayna_listeners_enter(&multicast->listeners, NULL);
    if (!list)
        return ayna_fail_memory(error);
    ayna_result outcome = broadcast(list, &(firing){list->pointer, arguments, count, NULL}, error);
    ayna_listeners_leave(list);
    return outcome;
}
