/* The process context. Copies of the runtime share one, so its layout is part of the ABI. */
#ifndef AYNA_CORE_CONTEXT_H
#define AYNA_CORE_CONTEXT_H

#include <ayna/localized.h>
#include <ayna/memory.h>
#include <ayna/reference.h>

#include "core/ids.h"
#include "core/phases.h"
#include "platform/lock.h"

/* See core/slots.h. */
typedef struct ayna_slot_table {
    _Atomic(struct ayna_slot **) pages;
    _Atomic(struct ayna_slot_index *) index;
    _Atomic uint32_t count;   /* Slots ever used. */
    _Atomic uint32_t live;    /* Slots in use. */
    _Atomic uint32_t version; /* Odd while the index is changing. */
    uint32_t first_free;
    uint64_t clock;
} ayna_slot_table;

struct ayna_context {
    uint32_t abi_version; /* Always first. */
    ayna_allocator allocator;
    ayna_warning_hook warnings;
    /* Default objects that own memory. They are never destroyed, so they stay reachable here. */
    _Atomic(void *) immortals;
    ayna_translator translator;
    ayna_resolver resolver;
    _Atomic size_t last_listener;
    ayna_phases phases;

    ayna_lock lock; /* Guards changes to the rest. Readers do without it. */
    ayna_arena arena;
    ayna_id_table names;
    ayna_slot_table slots;
};

/* What `ayna_context_get` gives, for paths too hot for a call. */
extern ayna_context *ayna_current_context;

/* Room for `count` elements; NULL also if their size overflows. */
static inline void *ayna_alloc_array(size_t count, size_t size, size_t align) {
    return size && count > SIZE_MAX / size ? NULL : ayna_alloc(count * size, align);
}

#endif
