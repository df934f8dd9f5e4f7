/* Ayna's map, set and optional, as members. */
#ifndef TESTS_VOCABULARY_MAPS_H
#define TESTS_VOCABULARY_MAPS_H

#include <ayna/ayna.h>

typedef struct Item {
    AYNA(default(1)) double weight;
    AYNA(owned) char *name;
    struct Item *pair;
} Item;

typedef struct Cell {
    int16_t x, y;
} Cell;

typedef struct AYNA() Bag {
    AYNA_MAP(ayna_string, Item) by_name;
    AYNA_MAP(uint8_t, AYNA_ARRAY(Item)) by_slot;
    AYNA_MAP(Cell, int) heights;
    AYNA_SET(ayna_string) tags;
    AYNA_OPTIONAL(Item) gift;
    AYNA_OPTIONAL(int16_t) limit;
    Item *favourite;
} Bag;

#endif
