/* C types that use the whole vocabulary. They are scanned both as C and as C++. */
#ifndef TESTS_GENERATOR_PLAIN_H
#define TESTS_GENERATOR_PLAIN_H

#include <stdio.h>
#include <stdlib.h>

#include <ayna/annotate.h>
#include <ayna/value.h>

AYNA_BEGIN_C

#define MOST_LIVES 9
enum { CORNERS = 3 };

typedef struct Vec3 {
    float x, y, z;
} Vec3;

/** Whose side it is on. */
typedef enum AYNA(strip_prefix("TEAM_")) {
    TEAM_NONE = -1,
    TEAM_RED, /**< The first. */
    TEAM_BLUE AYNA(was("AZURE"), hidden),
    TEAM_COUNT AYNA(skip)
} Team;

typedef enum AYNA(flags) Layers { LAYER_WORLD = 1, LAYER_WATER = 2 } Layers;

typedef AYNA(as(Layers)) uint32_t LayerMask;
typedef AYNA(as(bool)) uint32_t WideBool;
typedef AYNA(owned) char *OwnedText;
typedef AYNA(widget("angle"), range(0, 360)) float Degrees;

/** Something to fight.
 *
 *  It says "boo" ?? and costs 5 €. */
typedef struct AYNA(meta(category, "AI"), meta(weight, 1 + 2)) Enemy {
    AYNA(owned) char *name;
    /** Hit points left. */
    AYNA(range(0, 100), default(100), was("hp", "hit_points")) float health;
    AYNA(owned, count(waypoint_count), capacity(waypoint_room)) Vec3 *waypoints;
    uint32_t waypoint_count, waypoint_room;
    struct Enemy *target;
    AYNA(skip) long double cache;
    /// How large
    /// it is drawn.
    AYNA(default({1, 0.1, 1})) Vec3 scale;
    AYNA(default(TEAM_BLUE)) Team team;
    AYNA(default(MOST_LIVES), name("lives")) unsigned char remaining;
    AYNA(default(UINT64_MAX), readonly, required) uint64_t id;
    AYNA(default("grunt")) char kind[8];
    const int born;
    AYNA(transient, hidden, noscript, editor_only) long long scratch;
} Enemy;

typedef struct AYNA() Storage {
    const char *label;
    AYNA(borrowed) const Vec3 *origin;
    AYNA(owned) Vec3 *extent;
    AYNA(count((mesh.triangles + 0x0u) * CORNERS)) const uint16_t *indices;
    struct {
        int triangles;
        enum { SOFT, HARD } edges;
    } mesh;
    AYNA(count(used)) Vec3 slots[4];
    short used;
    WideBool switches[2];
    AYNA(as(uint8_t), count(used)) Vec3 *raw;
    float matrix[2][3];
    OwnedText names[2];
    AYNA(owned, bytes, count(blob_size)) void *blob;
    size_t blob_size;
    AYNA(as(Vec3)) void *typed;
    void (*on_hit)(int);
    struct Undefined *undefined;
    FILE *log;
    ayna_string title;
    AYNA_ARRAY(Vec3) points;
    AYNA_ARRAY(AYNA_ARRAY(OwnedText)) table;
    ayna_value extra;
    ayna_value_list values;
    ayna_value_map entries;
    struct Nested {
        Degrees turn;
        AYNA(range(0, 90)) Degrees tilt;
    } nested;
} Storage;

typedef struct AYNA() Packed {
    char letter;
    signed int small : 5;
    unsigned : 2;
    unsigned wide : 20;
    AYNA(as(bool)) unsigned is_on : 1;
    LayerMask layers;
    AYNA(as(Team)) int8_t side;
    __extension__ struct AYNA(readonly) {
        int left, right;
    };
} Packed;

typedef enum ShapeKind { SHAPE_BALL, SHAPE_BOX, SHAPE_CUBE, SHAPE_TEXT } ShapeKind;

typedef struct AYNA() Shape {
    ShapeKind kind;
    __extension__ union AYNA(tag(kind)) {
        AYNA(when(SHAPE_BALL)) double radius;
        struct AYNA(when(SHAPE_BOX, SHAPE_CUBE)) {
            float width;
            unsigned sides : 4;
        };
        AYNA(otherwise) ayna_string text;
    };
    union {
        float real;
        int32_t whole;
    } number;
} Shape;

typedef struct AYNA(tag(type)) Node {
    int type;
} Node;

typedef struct AYNA(when(1)) Light {
    AYNA(base) Node node;
    float power;
} Light;

typedef struct AYNA(base(Node), when(2, 3)) Sound {
    int type;
    float volume;
} Sound;

typedef struct AYNA(opt_in, strip_prefix("m_")) Chosen {
    AYNA() int m_shown;
    int m_left_out;
} Chosen;

typedef struct AYNA(init(tank_make), copy(tank_copy), destroy(tank_drain)) Tank {
    int level;
    AYNA(skip) int *drained;
} Tank;

static inline Tank tank_make(void) {
    Tank tank = {7, NULL};
    return tank;
}

static inline void tank_copy(Tank *to, const Tank *from) {
    *to = *from;
    to->level++;
}

static inline void tank_drain(Tank tank) {
    *tank.drained = tank.level;
}

/* As a library that cannot be edited would have them. */
typedef struct lib_key_s {
    uint32_t type;
    int code;
} lib_KeyEvent;

typedef struct {
    uint32_t type;
    long double precise;
    void *user;
} lib_WheelEvent;

typedef union lib_Event {
    uint32_t type;
    lib_KeyEvent key;
    uint8_t padding[16];
} lib_Event;

AYNA_RULE("lib_KeyEvent.code", range(0, 9))
AYNA_RULE("lib_KeyEvent.code", range(1, 255))
AYNA_RULE("lib_Event", tag(type))
AYNA_RULE("lib_Event.key", when(0x300, 0x301))
AYNA_RULE("lib_Wheel*")
AYNA_RULE("lib_*.precise", skip)
AYNA_DEFAULT("lib_*.user", transient)

AYNA_END_C

#endif
