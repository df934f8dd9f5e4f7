/* A small type for each rule of the text formats. */
#ifndef TESTS_TEXT_KINDS_H
#define TESTS_TEXT_KINDS_H

#include <ayna/ayna.h>

typedef struct AYNA() Vec3 {
    float x, y, z;
} Vec3;

typedef struct AYNA() Scale {
    AYNA(default(1)) float x;
    AYNA(default(1)) float y;
    AYNA(default(1)) float z;
} Scale;

typedef enum Team { RED, GREEN AYNA(was("LIME")), BLUE, AZURE = BLUE, NOBODY = -1 } Team;
typedef enum AYNA(flags) Senses { SIGHT = 1, SOUND = 2, SMELL = 4, ALL_SENSES = 7 } Senses;

typedef struct AYNA() Numbers {
    bool yes;
    uint8_t small;
    int64_t wide;
    uint64_t huge;
    float single;
    double real;
    unsigned few : 3;
} Numbers;

typedef struct AYNA() Packed {
    signed int packed : 5;
} Packed;

typedef struct AYNA() Unit {
    ayna_string name;
    AYNA(range(0, 100), default(100), was("hp")) int health;
    Team team;
    Senses senses;
    Scale scale;
    AYNA(transient) int cache;
} Unit;

typedef struct AYNA() Squad {
    AYNA(required) int id;
    AYNA_ARRAY(Unit) units;
} Squad;

typedef struct AYNA() Cased {
    int value, VALUE, other;
} Cased;

typedef struct AYNA() Texts {
    ayna_string any;
    AYNA(owned) char *owned;
    AYNA(default("kept")) const char *borrowed;
    char fixed[6];
} Texts;

typedef struct AYNA() Lists {
    AYNA(owned, count(count), capacity(room)) int *items;
    uint8_t count, room;
    AYNA(count(used)) short part[3];
    int used;
    int grid[2][2];
    AYNA(bytes) AYNA_ARRAY(uint8_t) blob;
} Lists;

typedef struct AYNA() Mesh {
    AYNA(owned, count(vertices)) Vec3 *positions;
    AYNA(owned, count(vertices)) ayna_string *labels;
    AYNA(owned, count(triangles * 3)) int *indices;
    int vertices, triangles;
} Mesh;

typedef enum Form { NOTHING, WORD, SIZE } Form;

typedef struct AYNA() Tagged {
    AYNA(tag(form)) union {
        AYNA(when(WORD)) ayna_string word;
        AYNA(when(SIZE)) Scale size;
    } as;
    Form form;
} Tagged;

typedef struct AYNA() Flat {
    Form form;
    union AYNA(tag(form)) {
        AYNA(when(WORD), owned) char *word;
        struct AYNA(when(SIZE)) {
            int width, height;
        };
    };
} Flat;

typedef struct Typed {
    int type;
    ayna_string text;
} Typed;

typedef union AYNA(tag(type)) Event {
    int type;
    AYNA(when(1)) Typed typed;
} Event;

typedef union AYNA() Bits {
    float real;
    int32_t integer;
    uint8_t low;
} Bits;

typedef struct AYNA() Colour {
    union {
        struct {
            float r, g;
        };
        float parts[2];
    };
} Colour;

typedef struct AYNA(tag(kind)) Shape {
    int kind;
} Shape;

typedef struct AYNA(when(1), was("Disc")) Circle {
    AYNA(base) Shape shape;
    float radius;
} Circle;

typedef struct AYNA(when(2)) Group {
    AYNA(base) Shape shape;
    AYNA(owned) Shape *inner;
    ayna_string name;
} Group;

typedef struct AYNA() Node {
    int value;
    struct Node *next;
    const int *number;
} Node;

typedef struct AYNA() Graph {
    Node *first;
    AYNA_ARRAY(Node) nodes;
} Graph;

typedef struct AYNA() Tables {
    AYNA_MAP(ayna_string, int) named;
    AYNA_MAP(int, bool) numbered;
    AYNA_MAP(Team, int) teams;
    AYNA_SET(short) set;
    AYNA_OPTIONAL(float) limit;
} Tables;

typedef struct AYNA() Opaque {
    void *handle;
    AYNA(transient) void *cache;
    ayna_value extra;
} Opaque;

typedef struct Borrowed {
    AYNA(count(count)) const Texts *texts;
    size_t count;
    AYNA(borrowed) const Vec3 *point;
} Borrowed;

/* All of them at once, for the tests of properties. */
typedef struct AYNA() Plain {
    Numbers numbers;
    Vec3 at;
    AYNA_ARRAY(float) floats;
    AYNA_ARRAY(double) doubles;
    AYNA_ARRAY(int64_t) integers;
    AYNA_ARRAY(ayna_string) words;
    AYNA_ARRAY(Team) teams;
    AYNA_ARRAY(Vec3) points;
    Lists lists;
    Mesh mesh;
    Tagged tagged;
    Flat flat;
    Event event;
    Bits bits;
    Colour colour;
    Borrowed borrowed;
    ayna_value extra;
    AYNA_ARRAY(struct Plain) children;
} Plain;

typedef struct AYNA() Everything {
    Plain plain;
    Tables tables;
    Graph graph;
    AYNA(owned) Shape *shape;
} Everything;

#endif
