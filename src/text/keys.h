/* Finding a member by its JSON key with no branch that depends on the key, which matters when keys
 * come in any order. The table is a short cut: it leaves out long names, and any that collide. */
#ifndef AYNA_TEXT_KEYS_H
#define AYNA_TEXT_KEYS_H

#include "core/arena.h"
#include "core/records.h"
#include "text/bits.h"

/* A key is taken with its closing quote and its colon, so that one comparison checks all three. */
enum { AYNA_KEY_BLOCK = 16, AYNA_LONGEST_KEY = AYNA_KEY_BLOCK - 2 };

typedef struct ayna_key_slot {
    uint64_t words[2]; /* Padded with zeros. */
    size_t number;     /* The field's index plus 1; 0 if the slot is free. */
} ayna_key_slot;

typedef struct ayna_key_table {
    ayna_key_slot *slots;
    uint64_t multiplier;
    unsigned shift;
} ayna_key_table;

/* False when out of memory. */
bool ayna_key_table_build(ayna_key_table *table, const ayna_type *record, ayna_arena *arena);

static AYNA_INLINE ayna_key_slot ayna_key_load(const char *key, size_t length) {
    return (ayna_key_slot){
        {ayna_load_padded(key, length + 2, 0), ayna_load_padded(key, length + 2, 1)}, 0};
}

static AYNA_INLINE ayna_key_slot *ayna_key_home(const ayna_key_table *table,
                                                const ayna_key_slot *key) {
    return &table->slots[(key->words[0] + 3 * key->words[1]) * table->multiplier >> table->shift];
}

/* A slot's number, or 0. `length` is at most AYNA_LONGEST_KEY, and a block can be read. */
static AYNA_INLINE size_t ayna_key_find(const ayna_key_table *table, const char *text,
                                        size_t length) {
    ayna_key_slot key = ayna_key_load(text, length);
    const ayna_key_slot *slot = ayna_key_home(table, &key);
    return (slot->words[0] ^ key.words[0]) | (slot->words[1] ^ key.words[1]) ? 0 : slot->number;
}

#endif
