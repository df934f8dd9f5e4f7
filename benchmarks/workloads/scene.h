/* The scene and the mesh, in C. */
#ifndef BENCHMARKS_WORKLOADS_SCENE_H
#define BENCHMARKS_WORKLOADS_SCENE_H

#include <ayna/annotate.h>
#include <ayna/array.h>
#include <ayna/string.h>

typedef enum AYNA() Kind { Prop, Player, Enemy, Light, Camera, Trigger, Vehicle, Emitter } Kind;

typedef struct Vec3 {
    float x, y, z;
} Vec3;

typedef struct Quat {
    float x, y, z, w;
} Quat;

typedef struct Transform {
    Vec3 position;
    Quat rotation;
    Vec3 scale;
} Transform;

typedef struct Body {
    float mass;
    Vec3 velocity;
    bool kinematic;
} Body;

typedef struct Entity {
    uint64_t id;
    ayna_string name;
    bool active;
    Kind kind;
    Transform transform;
    AYNA_ARRAY(ayna_string) tags;
    Body body;
    AYNA_ARRAY(uint32_t) children;
} Entity;

typedef struct AYNA() Scene {
    AYNA_ARRAY(Entity) entities;
} Scene;

typedef struct AYNA() Mesh {
    AYNA_ARRAY(float) vertices;
    AYNA_ARRAY(uint32_t) indices;
} Mesh;

/* Ten fields, for the rows that reach one. */
typedef struct AYNA() Stats {
    float health, armor, speed, stamina, mana;
    float jump_height, turn_rate, sight_range, attack_damage, respawn_delay;
} Stats;

#endif
