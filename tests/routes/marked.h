#ifndef TESTS_ROUTES_MARKED_H
#define TESTS_ROUTES_MARKED_H

#include "hooks.h"

typedef enum AYNA(strip_prefix("KIND_")) Kind {
    KIND_GRUNT,
    KIND_BOSS AYNA(was("CHIEF")) = 5,
    KIND_GHOST
} Kind;

typedef enum AYNA(flags) Traits { FLIES = 1, SWIMS = 2 } Traits;

AYNA(range(0, 1), widget("slider")) typedef float Ratio;

typedef struct AYNA() Vec3 {
    float x, y, z;
} Vec3;

struct AYNA(init(buffer_init), copy(buffer_copy), destroy(buffer_destroy), equal(buffer_equal),
            hash(buffer_hash), print(buffer_print)) Buffer {
    int value;
    AYNA(skip) void *block;
};

struct AYNA(init(color_default), saved_as(ayna_string, color_save, color_load)) Color {
    unsigned char rgb[3];
};

struct AYNA(handle(enemy_resolve)) EnemyId {
    uint32_t number;
};

typedef union AYNA() Power {
    AYNA(when(KIND_BOSS, KIND_GHOST)) double magic;
    AYNA(otherwise) short muscle;
} Power;

typedef struct AYNA(tag(sort), when(0)) Shape {
    int sort;
} Shape;

typedef struct AYNA(when(1)) Circle {
    AYNA(base) Shape shape;
    AYNA(default(0.5)) float radius;
} Circle;

struct AYNA(after_change(enemy_changed), strip_prefix("m_")) Enemy {
    AYNA(owned) char *name;
    /** Hit points left. */
    AYNA(range(0, MAX_HEALTH), default(MAX_HEALTH), was("hp"), meta(unit, "points")) float m_health;
    AYNA(default(KIND_BOSS)) Kind kind;
    AYNA(tag(kind)) Power power;
    AYNA(default(1)) unsigned is_alive : 1;
    AYNA(range(-8, 7)) int mood : 5;
    AYNA(as(Traits), default(FLIES | SWIMS)) uint8_t traits;
    AYNA(default("none")) char label[8];
    AYNA(default({1, 2, -3})) Vec3 scale;
    float basis[SLOTS][2];
    AYNA(owned, count(waypoint_count)) Vec3 *waypoints;
    uint32_t waypoint_count;
    AYNA(count(used)) short slots[SLOTS];
    uint8_t used;
    Enemy *target;
    Ratio armour;
    AYNA(editor_only) ayna_string note;
    AYNA(transient) void *cache;
};

struct AYNA(version(1), migrate(level_migrate), after_load(level_loaded)) Level {
    AYNA(name("title"), default("untitled")) ayna_string heading;
    AYNA_ARRAY(Enemy) enemies;
    AYNA(each(owned)) AYNA_ARRAY(Shape *) shapes;
    AYNA_MAP(ayna_string, int32_t) scores;
    AYNA_SET(Kind) seen;
    AYNA_OPTIONAL(double) limit;
    AYNA(owned, allocator(counting_heap), count(pairs *STRIDE), bytes) uint8_t *data;
    int pairs;
    AYNA(live_if(pairs > 0)) const char *source;
    Buffer buffer;
    Color sky;
    EnemyId boss;
    ayna_name zone;
    ayna_text greeting;
    AYNA_WEAK(Enemy) hunted;
    AYNA_LAZY(Enemy) rival;
    AYNA_SOFT(Level) next;
    AYNA_SUBTYPE(Shape) tool;
    AYNA_MULTICAST(OnHit) on_hit;
    AYNA(transient) struct Timer *timer;
};

#endif
