/* The list behind a delegate.
 *
 * Listeners and their `release` may do anything to the delegate, so a list that is in use only
 * marks removals, and is tidied or freed when its last use ends. Copies of a delegate share a list
 * until one of them is used, so that copying cannot fail. */
#ifndef AYNA_ENGINE_LISTENERS_H
#define AYNA_ENGINE_LISTENERS_H

#include <stdatomic.h>

#include <ayna/array.h>
#include <ayna/delegate.h>

typedef struct ayna_binding {
    _Atomic size_t owners; /* Lists. */
    ayna_listener_id id;
    ayna_listener listener;
} ayna_binding;

typedef struct ayna_listener_entry {
    ayna_binding *binding;
    bool is_removed;
} ayna_listener_entry;

typedef struct ayna_listeners {
    _Atomic size_t owners;    /* Delegates. */
    const ayna_type *pointer; /* The function pointer type that has the signature. */
    AYNA_ARRAY(ayna_listener_entry) entries;
    unsigned uses;
    bool is_untidy; /* A removed entry may come before a live one, or be the last. */
} ayna_listeners;

/* Starts a use of a delegate's list, which it makes the delegate's own. `pointer` is for making
 * one where there is none. NULL when out of memory. */
ayna_listeners *ayna_listeners_enter(ayna_listeners **delegate, const ayna_type *pointer);

/* Ends the use. The list may be gone afterwards. */
void ayna_listeners_leave(ayna_listeners *list);

/* These need a use. Adding gives 0 when out of memory. */
ayna_listener_id ayna_listeners_add(ayna_listeners *list, const ayna_listener *listener);
void ayna_listeners_remove(ayna_listeners *list, size_t index);

#endif
