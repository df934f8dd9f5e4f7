/* A table of records by their 64-bit id, which readers use without a lock.
 *
 * It holds the address of each record's `id` member, by open addressing, at most a quarter full.
 * Entries are never removed, and outgrown slots stay in the arena for readers still in them. */
#ifndef AYNA_CORE_IDS_H
#define AYNA_CORE_IDS_H

#include <stdatomic.h>

#include "core/arena.h"

typedef struct ayna_id_slots {
    size_t mask;
    _Atomic(uint64_t *) at[];
} ayna_id_slots;

typedef struct ayna_id_table {
    _Atomic(ayna_id_slots *) slots;
    size_t count;
} ayna_id_table;

/* The record whose `id` is at `offset` within it, or NULL. */
static AYNA_INLINE void *ayna_ids_find(const ayna_id_table *table, uint64_t id, size_t offset) {
    const ayna_id_slots *slots = atomic_load_explicit(&table->slots, memory_order_acquire);
    for (uint64_t at = id;; at++) {
        uint64_t *found = atomic_load_explicit(&slots->at[at & slots->mask], memory_order_acquire);
        if (!found)
            return NULL;
        if (*found == id)
            return (char *)found - offset;
    }
}

/* Makes room for `extra` more, so that adding them cannot fail. Comes before any other call. */
bool ayna_ids_reserve(ayna_id_table *table, ayna_arena *arena, size_t extra);

/* Adds a record, in place of any other with its id. */
void ayna_ids_put(ayna_id_table *table, uint64_t *id);

#endif
