#ifndef GAME_H
#define GAME_H

#include <stdbool.h>
#include <stdint.h>

#include <ayna/annotate.h>

typedef enum AYNA() Mood {
    ASLEEP,
    /** Comes for the player. */
    HUNTING = 5
} Mood;

/** Something to fight. */
typedef struct AYNA(meta(icon, "skull")) Enemy {
    uint8_t level;
    /** Hit points left. */
    AYNA(range(0, 100), default(0.1), was("hp")) float health;
    AYNA(default(HUNTING)) Mood mood;
    AYNA(readonly, default(true)) bool hostile;
    unsigned armour : 3;
    unsigned speed : 4;
    AYNA(default(UINT64_MAX)) uint64_t mask;
    AYNA(default("nobody")) char name[8];
    struct Enemy *leader;
} Enemy;

typedef struct AYNA() Scene {
    AYNA(owned, count(enemy_count)) Enemy *enemies;
    uint32_t enemy_count;
} Scene;

#endif
