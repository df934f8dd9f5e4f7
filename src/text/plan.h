/* What reading and writing need to know about a struct or a union: which members are saved, which
 * unions they are in, and which of them others depend on. Built on first use. */
#ifndef AYNA_TEXT_PLAN_H
#define AYNA_TEXT_PLAN_H

#include "core/number.h"
#include "object/list.h"
#include "object/plan.h"
#include "text/keys.h"

/* The values that the quick paths know. */
typedef enum ayna_quick {
    AYNA_QUICK_NONE,
    AYNA_QUICK_FLOAT,
    AYNA_QUICK_DOUBLE,
    AYNA_QUICK_INTEGER,
    AYNA_QUICK_BOOL,
    AYNA_QUICK_ENUM,
    AYNA_QUICK_STRING,
    AYNA_QUICK_LIST /* Of one of the above, with a length of its own. */
} ayna_quick;

ayna_quick ayna_quick_of(const ayna_type *type, const ayna_field *field);

/* A member, or a union whose arms are members: an anonymous one, or the record itself. */
typedef struct ayna_text_part {
    const ayna_type *type;
    const ayna_field *field; /* NULL for the record itself. */
    const ayna_base *anchor;
    uint32_t offset;
    const struct ayna_text_union *within; /* The nearest union around it, or NULL. */
    const ayna_field *arm;                /* The arm of that union which it is in. */
} ayna_text_part;

typedef struct ayna_text_member {
    ayna_text_part part;
    uint32_t name_length;
    uint8_t quick, element_quick;
    uint8_t round; /* A control is read after those of earlier rounds. */
    bool is_saved;
    bool is_control; /* It is, or holds, a tag or a count that is saved. */
} ayna_text_member;

typedef struct ayna_text_union {
    ayna_text_part part;
    const ayna_text_member *first;
    const ayna_text_member *tag_holder; /* If its tag is inside it. That member is in no arm. */
    const ayna_field *main_arm;         /* What is saved if it has no tag. */
    const char *bytes_key;              /* And the key for when that would lose bits. */
} ayna_text_union;

/* The record itself, or a base, if it has a `version`. */
typedef struct ayna_text_version {
    const ayna_type *type;
    const char *key;
} ayna_text_version;

/* One script for compact text, and one for each depth of indented text up to this. */
enum { AYNA_SCRIPT_DEPTHS = 15 };

typedef struct ayna_text_plan {
    ayna_text_member *members;   /* One for each of the type's `fields`. */
    ayna_text_union *unions;     /* Each before those within it. */
    ayna_text_version *versions; /* Bases first. */
    ayna_key_table keys;
    uint64_t saved_bits; /* If it has at most 64 members: a bit for each that is saved. */
    uint32_t member_count, union_count, version_count;
    uint8_t last_round;
    bool has_controls, has_required;
    bool has_after_load; /* Itself, or anything within its own bytes. */
    bool is_small;       /* It is written on one line. */
    bool is_plain; /* Its saved members are always the same, at fixed offsets, and independent. */
    _Atomic(const struct ayna_script *) scripts[1 + AYNA_SCRIPT_DEPTHS];
} ayna_text_plan;

const ayna_text_plan *ayna_text_plan_build(const ayna_type *record);

/* NULL when out of memory. */
static inline const ayna_text_plan *ayna_text_plan_of(const ayna_type *record) {
    const ayna_text_plan *plan = atomic_load_explicit(&record->text_plan, memory_order_acquire);
    return AYNA_LIKELY(plan) ? plan : ayna_text_plan_build(record);
}

static inline bool ayna_is_tuple(const ayna_type *type) {
    return type->flags & AYNA_TYPE_TUPLE;
}

/* Whether it is written as an object of its members. */
static inline bool ayna_is_record(const ayna_type *type) {
    return (type->kind == AYNA_KIND_STRUCT || type->kind == AYNA_KIND_UNION) &&
           !ayna_is_tuple(type) && !type->saved_as;
}

/* The type that files have in its place. */
static inline const ayna_type *ayna_saved_type(const ayna_type *type) {
    return type->saved_as ? type->saved_as : type;
}

/* Whether it is written as one number, bool or name. */
static inline bool ayna_is_one_word(const ayna_type *type) {
    return ayna_saved_type(type)->scalar && !(ayna_saved_type(type)->flags & AYNA_TYPE_FLAGS);
}

static inline ayna_place ayna_part_place(const ayna_text_part *part, ayna_place record) {
    void *start = part->anchor ? ayna_base_address(part->anchor, record.data) : record.data;
    return (ayna_place){part->type, part->field ? part->field : record.field,
                        (char *)start + part->offset};
}

/* The tagged union around a part in which it is not the live arm; NULL if it is live. */
const ayna_text_union *ayna_find_excluder(const ayna_text_part *part, ayna_place record);

static inline bool ayna_part_is_live(const ayna_text_part *part, ayna_place record) {
    return !ayna_find_excluder(part, record) &&
           ayna_field_is_live(part->field, ayna_part_place(part, record).data);
}

/* A list whose length is given by siblings that are saved beside it. */
static inline bool ayna_has_shared_count(const ayna_field *field) {
    return ayna_controls_of(field)->count && !field->controls->own_count.field;
}

/* Whether a member's count, tag or condition, or a union's tag, is in `control`. */
bool ayna_member_depends(const ayna_text_member *member, const ayna_text_member *control);
bool ayna_union_depends(const ayna_text_union *choice, const ayna_text_member *control);

/* Whether a map is written as an object, rather than as a list of pairs. */
static inline bool ayna_has_text_keys(const ayna_type *map) {
    unsigned kind = ayna_saved_type(map->key)->kind;
    return map->kind == AYNA_KIND_MAP &&
           (kind == AYNA_KIND_STRING || kind == AYNA_KIND_ENUM || ayna_kind_is_integer(kind));
}

/* Whether a value is written as base64. */
static inline bool ayna_is_bytes(ayna_place value) {
    const ayna_type *type = value.type;
    if (!value.field || !(value.field->flags & AYNA_FIELD_BYTES))
        return false;
    return type->kind == AYNA_KIND_STRING ||
           ((type->kind == AYNA_KIND_ARRAY || type->kind == AYNA_KIND_LIST) &&
            type->element->plan->is_run && !ayna_list_is_packed(type));
}

static inline bool ayna_can_be_null(const ayna_type *type) {
    type = ayna_saved_type(type);
    return type->kind == AYNA_KIND_POINTER || type->kind == AYNA_KIND_OPTIONAL ||
           type->kind == AYNA_KIND_VALUE || type->kind == AYNA_KIND_OPAQUE ||
           (type->kind == AYNA_KIND_STRING && type->storage >= AYNA_STORAGE_BORROWED);
}

/* The bits that an integer or enum in this place has. */
static inline uint64_t ayna_width_mask(ayna_place value) {
    unsigned width = value.field ? ayna_field_width(value.field) : 8 * value.type->size;
    return UINT64_MAX >> (64 - width);
}

#endif
