/* Finding a member by its key with no branch that depends on the key, which matters when keys
 * come in any order. The table is a short cut: it leaves out long names, and any that collide. */
#ifndef AYNA_TEXT_KEYS_H
#define AYNA_TEXT_KEYS_H

#include "core/arena.h"
#include "core/records.h"
#include "text/bits.h"

enum { AYNA_KEY_WORDS = 3, AYNA_LONGEST_KEY = 8 * AYNA_KEY_WORDS };

typedef struct ayna_key_slot {
    uint64_t words[AYNA_KEY_WORDS]; /* The name, padded with zeros. */
    size_t number;                  /* The field's index plus 1; 0 if the slot is free. */
} ayna_key_slot;

typedef struct ayna_key_table {
    ayna_key_slot *slots;
    uint64_t multiplier;
    unsigned shift;
} ayna_key_table;

/* False when out of memory. */
bool ayna_key_table_build(ayna_key_table *table, const ayna_type *record, ayna_arena *arena);

static AYNA_INLINE ayna_key_slot ayna_key_load(const char *key, size_t length) {
    return (ayna_key_slot){{ayna_load_padded(key, length, 0), ayna_load_padded(key, length, 1),
                            ayna_load_padded(key, length, 2)},
                           0};
}

static AYNA_INLINE ayna_key_slot *ayna_key_home(const ayna_key_table *table,
                                                const ayna_key_slot *key) {
    uint64_t mixed = key->words[0] + 3 * key->words[1] + 5 * key->words[2];
    return &table->slots[mixed * table->multiplier >> table->shift];
}

/* A slot's number, or 0. The key has no zero bytes, and AYNA_LONGEST_KEY bytes can be read. */
static AYNA_INLINE size_t ayna_key_find(const ayna_key_table *table, const char *text,
                                        size_t length) {
    if (length > AYNA_LONGEST_KEY)
        return 0;
    ayna_key_slot key = ayna_key_load(text, length);
    const ayna_key_slot *slot = ayna_key_home(table, &key);
    uint64_t difference = (slot->words[0] ^ key.words[0]) | (slot->words[1] ^ key.words[1]) |
                          (slot->words[2] ^ key.words[2]);
    return difference ? 0 : slot->number;
}

#endif
