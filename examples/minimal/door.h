#ifndef DOOR_H
#define DOOR_H

#include <stdbool.h>

#include <ayna/annotate.h>

typedef struct AYNA() Door {
    char label[32];
    AYNA(range(0, 180)) float angle;
    AYNA(default(true)) bool locked;
} Door;

#endif
