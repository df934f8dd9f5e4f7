#include "text/keys.h"

#include <stdio.h>

#include "text/json/scan.h"

enum { MOST_ATTEMPTS = 16 };

/* Gives how many names collided. */
static size_t fill(const ayna_key_table *table, const ayna_type *record) {
    size_t collisions = 0;
    memset(table->slots, 0, sizeof *table->slots << (64 - table->shift));
    for (uint32_t i = 0; i < record->field_count; i++) {
        const char *name = record->fields[i].name;
        size_t length = strlen(name);
        if (length > AYNA_LONGEST_KEY ||
            ayna_json_find_special(name, name + length, AYNA_ANY_BYTES) < name + length)
            continue;
        char text[AYNA_KEY_BLOCK + 1] = {0};
        (void)snprintf(text, sizeof text, "%s\":", name);
        ayna_key_slot key = ayna_key_load(text, length);
        ayna_key_slot *home = ayna_key_home(table, &key);
        key.number = i + 1;
        if (home->number)
            collisions++;
        else
            *home = key;
    }
    return collisions;
}

bool ayna_key_table_build(ayna_key_table *table, const ayna_type *record, ayna_arena *arena) {
    unsigned bits = 1;
    while ((size_t)1 << bits < (size_t)2 * record->field_count)
        bits++;
    *table =
        (ayna_key_table){AYNA_ARENA_NEW(arena, ayna_key_slot, (size_t)1 << bits), 0, 64 - bits};
    for (uint64_t attempt = 1; table->slots && attempt <= MOST_ATTEMPTS; attempt++) {
        table->multiplier = ayna_hash_word(0, attempt) | 1;
        if (fill(table, record) == 0)
            break;
    }
    return table->slots;
}
