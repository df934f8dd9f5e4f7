/* The attributes that other people's structs call for. */
#ifndef TESTS_VOCABULARY_MARKED_H
#define TESTS_VOCABULARY_MARKED_H

#include <ctype.h>
#include <stdlib.h>

#include <ayna/ayna.h>

#define KEY_NONE 0
#define KEY_UP (1 << 4)
#define KEY_DOWN (KEY_UP + 1)
typedef AYNA(values("KEY_*")) uint16_t Key;

static const uint64_t STAGE_FIRST = 1;
static const uint64_t STAGE_LAST = UINT64_C(1) << 40;
typedef AYNA(values("STAGE_*"), flags) uint64_t Stages;

extern int pool_blocks;

static inline void *pool_alloc(size_t size) {
    pool_blocks++;
    return malloc(size);
}

static inline void pool_free(void *block) {
    pool_blocks--;
    free(block);
}

typedef struct Part {
    int value;
} Part;

typedef struct AYNA() Model {
    AYNA(live_if(mode == 2), owned) char *file;
    AYNA(live_if(mode != 0), default(7)) int detail;
    int mode;
    AYNA(owned, count(part_count), each(owned)) Part **parts;
    int part_count;
    AYNA(owned, count(name_count), each(owned)) char **names;
    int name_count;
    AYNA(each(owned, count(lengths[index]))) float *channels[2];
    int lengths[2];
    AYNA(owned, allocator(pool_alloc, pool_free)) char *pooled;
    AYNA(as(Part), owned) void *extra;
    Key key;
    Stages stages;
} Model;

/* Compares without regard to case. */
typedef struct Letter Letter;
static inline bool letter_equal(const Letter *a, const Letter *b);
static inline uint64_t letter_hash(const Letter *letter);

struct AYNA(equal(letter_equal), hash(letter_hash)) Letter {
    uint8_t code;
};

static inline bool letter_equal(const Letter *a, const Letter *b) {
    return tolower(a->code) == tolower(b->code);
}
static inline uint64_t letter_hash(const Letter *letter) {
    return (uint64_t)tolower(letter->code);
}

typedef struct Box Box;
typedef struct Room Room;
static inline void box_changed(Box *box, const ayna_field *field);
static inline void room_changed(Room *room);

struct AYNA(after_change(box_changed)) Box {
    float width, height;
    Letter letters[2];
    AYNA(skip) float area;
    AYNA(skip) const ayna_field *changed;
};

struct AYNA(after_change(room_changed)) Room {
    AYNA_ARRAY(Box) boxes;
    AYNA(skip) float area;
};

static inline void box_changed(Box *box, const ayna_field *field) {
    box->area = box->width * box->height;
    box->changed = field;
}

static inline void room_changed(Room *room) {
    room->area = 0;
    for (size_t i = 0; i < room->boxes.count; i++)
        room->area += room->boxes.data[i].area;
}

#endif
