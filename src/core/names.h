/* The hot half of finding a field or an enumerator by name. */
#ifndef AYNA_CORE_NAMES_H
#define AYNA_CORE_NAMES_H

#include "core/records.h"

/* The text behind a slot's entry. Slots hold no pointers, so they outlive any one module. */
const char *ayna_entry_name(const ayna_type *type, uint32_t entry);

/* The index of the field or enumerator with exactly this name or source name, plus 1; else 0. */
static AYNA_INLINE uint32_t ayna_names_find(const ayna_type *type, const char *name,
                                            size_t length) {
    uint64_t hash = ayna_hash_name(name, length);
    for (uint64_t at = hash;; at++) {
        const ayna_name_slot *slot = &type->names[at & type->name_mask];
        if (slot->hash == hash && slot->length == length &&
            (length <= 8 ||
             ayna_same_hashed_name(name, ayna_entry_name(type, slot->entry), length)))
            return slot->entry / 2;
        if (slot->entry == 0)
            return 0;
    }
}

#endif
