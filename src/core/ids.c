#include "core/ids.h"

#include <string.h>

/* Whether the id is new. */
static bool put(ayna_id_slots *slots, uint64_t *id) {
    for (uint64_t at = *id;; at++) {
        _Atomic(uint64_t *) *slot = &slots->at[at & slots->mask];
        const uint64_t *found = atomic_load_explicit(slot, memory_order_relaxed);
        if (!found || *found == *id) {
            atomic_store_explicit(slot, id, memory_order_release);
            return !found;
        }
    }
}

bool ayna_ids_reserve(ayna_id_table *table, ayna_arena *arena, size_t extra) {
    const ayna_id_slots *old = table->slots;
    size_t size = 8;
    while (size < 4 * (table->count + extra))
        size *= 2;
    if (old && size <= old->mask + 1)
        return true;
    size_t bytes = sizeof *old + size * sizeof *old->at;
    ayna_id_slots *slots = ayna_arena_take(arena, bytes, _Alignof(ayna_id_slots));
    if (!slots)
        return false;
    memset(slots, 0, bytes);
    slots->mask = size - 1;
    for (size_t i = 0; old && i <= old->mask; i++)
        if (old->at[i])
            put(slots, old->at[i]);
    atomic_store_explicit(&table->slots, slots, memory_order_release);
    return true;
}

void ayna_ids_put(ayna_id_table *table, uint64_t *id) {
    table->count += put(table->slots, id);
}
