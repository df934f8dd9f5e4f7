/* C types with every kind of member. */
#ifndef TESTS_OBJECT_C_TYPES_H
#define TESTS_OBJECT_C_TYPES_H

#include <ayna/ayna.h>

typedef struct AYNA() Vec3 {
    float x, y, z;
} Vec3;

typedef enum Team { TEAM_NONE = -1, TEAM_RED, TEAM_CRIMSON = 0, TEAM_BLUE = 7 } Team;
typedef enum AYNA(flags) Layers { LAYER_GROUND = 1, LAYER_AIR = 2, LAYER_WATER = 4 } Layers;

/** One of every number. */
typedef struct AYNA(meta(category, "test")) Numbers {
    bool on;
    int8_t i8;
    uint8_t u8;
    int64_t i64;
    uint64_t u64;
    /** Hit points left. */
    AYNA(range(0, 100), default(75)) float health;
    double wide;
    AYNA(readonly) int id;
    unsigned before : 3;
    signed int narrow : 5;
    unsigned after : 9;
    uint8_t canary_before;
    AYNA(as(Team)) int8_t small_team;
    uint8_t canary_after;
    AYNA(as(bool)) int enabled;
    Team team;
    Layers layers;
    int grid[2][3];
    Vec3 position;
} Numbers;

typedef struct AYNA() Texts {
    char fixed[8];
    const char *literal;
    AYNA(owned, default("nobody")) char *name;
    ayna_string label;
    ayna_value extra;
} Texts;

typedef struct AYNA() Lists {
    AYNA(owned, count(item_count), capacity(item_capacity)) int *items;
    uint8_t item_count;
    uint8_t item_capacity;
    AYNA(count(used)) Vec3 slots[4];
    int used;
    AYNA(owned, count(vertex_count)) Vec3 *positions;
    AYNA(owned, count(vertex_count * 2)) float *uvs;
    int vertex_count;
    AYNA(count(view_count)) Texts *views;
    size_t view_count;
    AYNA_ARRAY(Texts) texts;
    AYNA(skip) void *cache;
} Lists;

typedef enum EventKind { EVENT_NONE, EVENT_TEXT, EVENT_MOVE, EVENT_DRAG } EventKind;

typedef struct AYNA() Event {
    EventKind kind;
    union AYNA(tag(kind)) {
        AYNA(when(EVENT_TEXT), owned) char *text;
        AYNA(when(EVENT_MOVE, EVENT_DRAG), default({1, 2, 3})) Vec3 move;
    };
} Event;

typedef struct KeyPacket {
    uint32_t type;
    int code;
} KeyPacket;

/* Its tag is inside it, and inside each arm. */
typedef union AYNA(tag(type)) Packet {
    uint32_t type;
    AYNA(when(1)) KeyPacket key;
} Packet;

typedef enum ShapeKind { SHAPE_CIRCLE = 1, SHAPE_LABEL, SHAPE_UNKNOWN } ShapeKind;

typedef struct AYNA(tag(kind)) Shape {
    ShapeKind kind;
    float depth;
} Shape;

typedef struct AYNA(when(SHAPE_CIRCLE)) Circle {
    AYNA(base) Shape shape;
    AYNA(default(2)) float radius;
} Circle;

typedef struct AYNA(base(Shape), when(SHAPE_LABEL)) Label {
    ShapeKind kind;
    float depth;
    AYNA(owned) char *text;
} Label;

typedef struct AYNA() Node {
    int value;
    AYNA(owned) struct Node *next;
    struct Node *peer;
} Node;

/* Holds something that only its hooks know. */
typedef struct Sound Sound;
void sound_init(Sound *sound);
void sound_destroy(Sound *sound);
extern int sounds_alive;

struct AYNA(init(sound_init), destroy(sound_destroy)) Sound {
    Numbers settings;
    AYNA(default(3)) int priority;
    AYNA(owned) char *file;
    AYNA(skip) int *samples;
};

typedef struct AYNA() World {
    AYNA_ARRAY(Node) nodes;
    Node *focus;
    int *counter;
    AYNA(owned) Shape *shape;
    AYNA_ARRAY(Event) events;
    AYNA_ARRAY(Sound) sounds;
    Lists lists;
    Texts texts;
    Numbers numbers;
    Packet packet;
} World;

#endif
