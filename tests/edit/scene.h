/* A small game's scene. */
#ifndef TESTS_EDIT_SCENE_H
#define TESTS_EDIT_SCENE_H

#include <ayna/ayna.h>

typedef struct Point {
    int x, y;
} Point;

typedef enum Side { FRIEND, FOE } Side;

typedef struct AYNA(tag(kind)) Part {
    int kind;
} Part;

typedef struct AYNA(when(1)) Lamp {
    AYNA(base) Part part;
    float power;
} Lamp;

typedef struct AYNA(when(2)) Horn {
    AYNA(base) Part part;
    ayna_string tune;
} Horn;

typedef struct Slot {
    AYNA(owned) Part *part;
    bool is_locked;
    AYNA_ARRAY(ayna_string) labels;
    AYNA_ARRAY(short) pins;
    char code[3];
} Slot;

typedef struct Actor Actor;
void actor_changed(Actor *actor);

struct AYNA(after_change(actor_changed)) Actor {
    ayna_string name;
    AYNA(range(0, 100), default(100), was("hp")) float health;
    Point at;
    Side side;
    Actor *target;
    AYNA(transient) int cache;
    AYNA(skip) int changes;
};

typedef enum Order { ORDER_WAIT, ORDER_SAY, ORDER_GO } Order;

typedef struct Task {
    ayna_string title;
    Order order;
    union AYNA(tag(order)) {
        AYNA(when(ORDER_SAY)) ayna_string words;
        AYNA(when(ORDER_GO)) Point goal;
    };
} Task;

typedef struct Chain {
    int value;
    AYNA(owned) struct Chain *next;
} Chain;

/* Before version 1, `metres` was `centimetres`. */
typedef struct AYNA(version(1), migrate(migrate_rope)) Rope {
    float metres;
    int knots;
} Rope;

ayna_result migrate_rope(ayna_value *data, uint32_t version);

typedef struct Rare {
    union {
        struct {
            float u, v;
        };
        float parts[2];
    };
    AYNA_MAP(Point, int) heights;
    AYNA(owned, live_if(mode == 2)) char *note;
    int mode;
    AYNA(each(owned, count(lengths[index]))) int *rows[2];
    int lengths[2];
    Rope rope;
} Rare;

typedef struct AYNA() Scene {
    AYNA(readonly) int id;
    const char *title;
    AYNA(count(mark_count)) Point *marks;
    int mark_count;
    AYNA_ARRAY(Actor) actors;
    AYNA_ARRAY(Slot) slots;
    AYNA_ARRAY(int) numbers;
    AYNA_MAP(ayna_string, int) scores;
    AYNA_MAP(int, Point) posts;
    AYNA_SET(int) seen;
    AYNA_OPTIONAL(Point) exit;
    Task task;
    Chain chain;
    ayna_value extra;
    Rare rare;
} Scene;

#endif
