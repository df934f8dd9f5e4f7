#ifndef DUNGEON_H
#define DUNGEON_H

#include <stdint.h>

#include <ayna/annotate.h>

typedef struct Vec2 {
    float x, y;
} Vec2;

typedef enum Mood { ASLEEP, PATROLLING, HUNTING } Mood;

typedef struct AYNA() Enemy {
    AYNA(owned) char *name;
    /** Hit points left. */
    AYNA(range(0, 100), default(100), was("hp")) float health;
    Mood mood;
    AYNA(owned, count(waypoint_count)) Vec2 *waypoints;
    uint32_t waypoint_count;
    /** Another enemy of the same scene. */
    struct Enemy *leader;
} Enemy;

typedef struct AYNA() Scene {
    char title[32];
    Vec2 start;
    AYNA(owned, count(enemy_count)) Enemy *enemies;
    uint32_t enemy_count;
} Scene;

#endif
