/* A small game that uses every engine type. */
#ifndef TESTS_ENGINE_WORLD_H
#define TESTS_ENGINE_WORLD_H

#include <ayna/ayna.h>

typedef struct AYNA(interface) Damageable {
    char unused;
} Damageable;

AYNA(method(Damageable), name("hurt")) float damageable_hurt(Damageable *self, float amount);

typedef struct AYNA() Actor {
    ayna_name name;
    int level;
} Actor;

typedef struct AYNA(implements(Damageable), was("Monster")) Enemy {
    AYNA(base) Actor actor;
    AYNA(default(100)) float health;
} Enemy;

AYNA(method(Enemy), name("hurt")) float enemy_hurt(Enemy *enemy, float amount);

AYNA() float halve(float amount);
AYNA() int negate(int number);

typedef struct AYNA() Mesh {
    int triangles;
} Mesh;

Enemy *enemy_by_id(const void *id);

typedef struct AYNA(handle(enemy_by_id)) EnemyId {
    uint32_t index;
} EnemyId;

typedef struct AYNA() Turret {
    ayna_name name;
    ayna_text label;
    ayna_guid guid;
    AYNA_WEAK(Enemy) target;
    AYNA_WEAK(Actor) owner;
    AYNA_LAZY(Enemy) rival;
    AYNA_INTERFACE(Damageable) victim;
    AYNA_SOFT(Mesh) mesh;
    AYNA_SOFT_TYPE(Actor) boss;
    AYNA_SUBTYPE(Actor) spawns;
    AYNA_DELEGATE(float (*)(float)) filter;
    AYNA_MULTICAST(void (*)(float)) fired;
    AYNA_MAP(ayna_name, int) ammo;
} Turret;

typedef struct AYNA() Camp {
    Enemy chief;
    AYNA_ARRAY(Enemy) guards;
    AYNA(owned) Enemy *scout;
    AYNA_OPTIONAL(Enemy) guest;
    AYNA_ARRAY(Turret) turrets;
} Camp;

ayna_result tower_loaded(void *tower, const ayna_hook_context *context);

typedef struct AYNA(after_load(tower_loaded)) Tower {
    ayna_guid guid;
    AYNA_WEAK(struct Tower) next;
} Tower;

typedef struct AYNA() Wall {
    AYNA_ARRAY(Tower) towers;
} Wall;

/* What `enemy_by_id` looks in. */
extern Enemy *enemies_by_id[4];

#endif
