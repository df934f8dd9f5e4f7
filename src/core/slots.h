/* The table behind handles.
 *
 * Slots never move. A slot's generation is odd while it is in use, and changes before anything
 * else does, so a reader that finds it the same after reading the rest needs no lock.
 * An index chains the slots of nearby addresses together, and those of GUIDs by their hash. */
#ifndef AYNA_CORE_SLOTS_H
#define AYNA_CORE_SLOTS_H

#include "core/context.h"

typedef enum ayna_slot_kind {
    AYNA_SLOT_TRACKED,
    AYNA_SLOT_LENT,
    AYNA_SLOT_ID,
    AYNA_SLOT_GUID /* Waits for the object with its GUID, and then ends with it. */
} ayna_slot_kind;

enum { AYNA_SLOT_WORDS = AYNA_MAX_ID_SIZE / sizeof(uint32_t), AYNA_SLOT_PAGE = 256 };

typedef struct ayna_slot {
    _Atomic uint32_t generation;
    _Atomic uint32_t kind;
    _Atomic(void *) data;
    _Atomic uintptr_t view; /* The object's, or the id's. */
    _Atomic uint32_t id[AYNA_SLOT_WORDS];
    _Atomic uint32_t partner; /* A tracked object's GUID, and the reverse; else 0. */
    _Atomic uint32_t next;    /* In its chain, or among the free. */
    uint32_t previous;        /* In its chain. */
    uint32_t size;
    uint64_t placed; /* The table's clock when it got its address. */
} ayna_slot;

/* Slots count from 1. */
static inline ayna_slot *ayna_slot_at(const ayna_slot_table *table, uint32_t number) {
    ayna_slot **pages = atomic_load_explicit(&table->pages, memory_order_acquire);
    return &pages[(number - 1) / AYNA_SLOT_PAGE][(number - 1) % AYNA_SLOT_PAGE];
}

/* NULL if the handle is null or has ended. */
static inline ayna_slot *ayna_slot_of(const ayna_slot_table *table, ayna_handle handle) {
    if (handle.slot - 1 >= table->count || handle.generation % 2 == 0)
        return NULL;
    ayna_slot *slot = ayna_slot_at(table, handle.slot);
    return slot->generation == handle.generation ? slot : NULL;
}

static inline ayna_handle ayna_slot_handle(const ayna_slot_table *table, uint32_t number) {
    return (ayna_handle){number, number ? ayna_slot_at(table, number)->generation : 0};
}

void ayna_slot_read_id(const ayna_slot *slot, void *id);

/* The slot of a GUID, or null. Without the lock, `*is_sure` is false if a writer got in the way. */
ayna_handle ayna_slots_find_guid(const ayna_slot_table *table, ayna_guid guid, bool *is_sure);

static inline bool ayna_slots_are_in_use(void) {
    return ayna_context_get()->slots.live > 0;
}

/* Several blocks of memory that have moved or gone at once. It holds the lock until it finishes. */
typedef struct ayna_upheaval {
    ayna_context *context;
    /* Handles placed later are left alone: another thread may have reused memory that was freed. */
    uint64_t since;
    bool ends_holders; /* Also affects objects that start in a block and reach past it. */
    uint32_t moved, ended;
} ayna_upheaval;

#define AYNA_ANY_TIME (UINT64_MAX - 1)

uint64_t ayna_slots_now(void);
ayna_upheaval ayna_upheaval_start(uint64_t since);
/* `to` is 0 for a block that is gone. */
void ayna_upheaval_add(ayna_upheaval *upheaval, uintptr_t from, size_t size, uintptr_t to);
void ayna_upheaval_finish(ayna_upheaval *upheaval);

/* The rest need the context's lock. */

/* `id` is AYNA_MAX_ID_SIZE bytes, or NULL. Gives null when out of memory. */
ayna_handle ayna_slots_add(ayna_context *context, ayna_slot_kind kind, ayna_ref object,
                           uint32_t size, const void *id);

/* Ends a slot that is in use, and its GUID. */
void ayna_slots_end(ayna_slot_table *table, uint32_t number);

void ayna_slots_aim(ayna_slot_table *table, uint32_t number, ayna_ref object, uint32_t size);

/* The start of the chain that has every object at this address, among others. */
uint32_t ayna_slots_near(const ayna_slot_table *table, const void *address);

#endif
