/** Delegates: members that call one listener, or many, with a reflected signature.
 *
 *      AYNA_MULTICAST(void (*)(float)) opened;
 *      ayna_multicast_add(opened_ref, &(ayna_listener){.function = ring, .object = bell}, &id,
 * &error); ayna_multicast_broadcast(&door->opened.state, &angle, 1, &error);
 *
 *  All zeroes has no listeners, and a delegate may be moved as bytes. Adding a listener takes a
 *  reference, whose type has the signature; the rest take `state`, which is at its address.
 *  Listeners are never saved or compared, a clone has them too, and edits leave them alone.
 *  A listener may change, move or destroy its delegate. Threads: one at a time for each delegate.
 */
#ifndef AYNA_DELEGATE_H
#define AYNA_DELEGATE_H

#include <ayna/function.h>
#include <ayna/handle.h>

AYNA_BEGIN_C

typedef struct ayna_delegate {
    struct ayna_listeners *listeners; /**< Private. */
} ayna_delegate;

typedef struct ayna_multicast {
    struct ayna_listeners *listeners; /**< Private. */
} ayna_multicast;

/** The argument is a function pointer type. */
#define AYNA_DELEGATE(Signature)                                                                   \
    struct AYNA(instance("ayna_delegate", Signature), transient, copy(ayna_listeners_copy),        \
                destroy(ayna_listeners_destroy)) {                                                 \
        AYNA(skip) ayna_delegate state;                                                            \
    }

#define AYNA_MULTICAST(Signature)                                                                  \
    struct AYNA(instance("ayna_multicast", Signature), transient, copy(ayna_listeners_copy),       \
                destroy(ayna_listeners_destroy)) {                                                 \
        AYNA(skip) ayna_multicast state;                                                           \
    }

/** What to call: either `function` or `callback`. */
typedef struct ayna_listener {
    /** A reflected function or method. The first of its overloads that fits is taken. */
    const ayna_function *function;
    /** Gets arguments of exactly the signature's types, `user`, and any object as `self`. */
    ayna_thunk callback;
    /** A method's object. Any listener that has one is dropped when that is gone. */
    ayna_handle object;
    void *user;
    /** Gets `user` once no delegate has the listener and it is not running; but not if adding it
     *  failed. May be NULL. */
    void (*release)(void *user);
} ayna_listener;

/** Tells the listeners of a process apart. It is never 0. */
typedef size_t ayna_listener_id;

/** Replaces the listener. AYNA_WRONG_TYPE unless a function has the signature's types. */
AYNA_API ayna_result ayna_delegate_bind(ayna_ref delegate, const ayna_listener *listener,
                                        ayna_error *error);

/** Also frees all that the delegate holds. */
AYNA_API void ayna_delegate_unbind(ayna_delegate *delegate);

/** False also if the listener's object or function is gone. */
AYNA_API bool ayna_delegate_is_bound(const ayna_delegate *delegate);

/** Calls the listener as `ayna_call` does. AYNA_NOT_FOUND if there is none; AYNA_STALE, which
 *  unbinds it, if its object or function is gone. */
AYNA_API ayna_result ayna_delegate_execute(ayna_delegate *delegate, const ayna_arg *arguments,
                                           size_t count, ayna_any *result, ayna_error *error);

/** Adds a listener after the others. `id` may be NULL. */
AYNA_API ayna_result ayna_multicast_add(ayna_ref multicast, const ayna_listener *listener,
                                        ayna_listener_id *id, ayna_error *error);

/** AYNA_NOT_FOUND if it is not there. */
AYNA_API ayna_result ayna_multicast_remove(ayna_multicast *multicast, ayna_listener_id id,
                                           ayna_error *error);

/** Also frees all that the delegate holds. */
AYNA_API void ayna_multicast_clear(ayna_multicast *multicast);

/** How many listeners a broadcast would call. */
AYNA_API size_t ayna_multicast_count(const ayna_multicast *multicast);

/** Calls the listeners in the order they were added, and drops the dead ones. One that is removed
 *  meanwhile is not called; one that is added waits for the next broadcast. A listener's failure
 *  does not stop the others, and the first is returned. Results are discarded. */
AYNA_API ayna_result ayna_multicast_broadcast(ayna_multicast *multicast, const ayna_arg *arguments,
                                              size_t count, ayna_error *error);

/** The hooks of both kinds. */
AYNA_API void ayna_listeners_copy(void *storage, const void *from);
AYNA_API void ayna_listeners_destroy(void *delegate);

AYNA_END_C

#endif
