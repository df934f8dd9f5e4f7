#ifndef SHOP_H
#define SHOP_H

#include <ayna/ayna.h>

typedef enum Rarity { COMMON, RARE } Rarity;

typedef struct Ware {
    ayna_string name;
    AYNA(was("cost")) int price;
    AYNA(default(1)) float weight;
    Rarity rarity;
} Ware;

typedef struct AYNA() Shop {
    Ware *on_sale;
    AYNA_ARRAY(Ware) wares;
} Shop;

#endif
