/* The registry's records of types, fields and bases.
 *
 * Records live in the registry's arena and never move. What they borrow from a module (`desc`,
 * names of fields, casts) is re-aimed when that module is removed and another describes the type.
 * A record is complete before `is_loaded` turns true, so readers need no lock. */
#ifndef AYNA_CORE_RECORDS_H
#define AYNA_CORE_RECORDS_H

#include <stdatomic.h>

#include <ayna/type.h>

#include "core/hash.h"

typedef struct ayna_expression ayna_expression;

/* One base subobject of a type, direct or not. */
typedef struct ayna_base {
    const ayna_type *type;
    const struct ayna_base *parent; /* The subobject that it is a direct base of; NULL: the type. */
    /* The nearest virtual base on the way here, perhaps itself; NULL if there is none. */
    const struct ayna_base *anchor;
    void *(*cast)(void *derived); /* From `parent`. */
    uint32_t offset;              /* From `anchor`, or else from the type's start. */
    uint32_t index;               /* Among the direct bases of `parent`. */
    bool is_virtual;
} ayna_base;

/* An integer near a value: the count of a list, or a tag. */
typedef struct ayna_sibling {
    const ayna_field *field; /* NULL if there is none. */
    ptrdiff_t distance;      /* From the value's address to the integer's. */
} ayna_sibling;

/* The siblings that a field's meaning depends on. */
typedef struct ayna_controls {
    const ayna_expression *count;
    /* Set when the count is one plain field that serves this list alone. */
    ayna_sibling own_count;
    ayna_sibling capacity;
    ayna_sibling tag;
    const ayna_expression *live_if;
} ayna_controls;

/* What a field does for its siblings. */
enum {
    AYNA_ROLE_COUNT = 1 << 0,     /* Appears in a `count`. */
    AYNA_ROLE_OWN_COUNT = 1 << 1, /* Is the `own_count` of a list, so files leave it out. */
    AYNA_ROLE_CAPACITY = 1 << 2,
    AYNA_ROLE_UNION_TAG = 1 << 3,
    AYNA_ROLE_TYPE_TAG = 1 << 4,
    AYNA_ROLE_CONDITION = 1 << 5, /* Appears in a `live_if`. */
    AYNA_ROLE_IN_TUPLE = 1 << 6   /* Serves the elements of an array. */
};

/* A type has a record for each member that it declares. One with bases or anonymous members also
 * has a flat list of copies, whose offsets count from its own start. */
struct ayna_field {
    _Alignas(8) const ayna_type *holder; /* The type whose list it is in; NULL while stale. */
    uint32_t offset;                     /* From `anchor`, or else from the holder's start. */
    /* The kind to load or store at `offset` with no further rule; else AYNA_KIND_NONE. */
    uint8_t direct_get, direct_set;
    uint8_t scalar; /* The number kind or bool that its bytes hold; else AYNA_KIND_NONE. */
    uint8_t roles;
    const ayna_type *type;
    const char *name;
    const ayna_field_desc *desc;
    const ayna_type *owner;
    const ayna_controls *controls; /* NULL for most. */
    const ayna_field *origin;      /* For a copy: its source, one step nearer the declaration. */
    const ayna_field *group;       /* For a copy: the holder's anonymous member that it is in. */
    const ayna_base *base;         /* For a copy: the base subobject that declares it. */
    uint32_t flags;
    /* Bytes within the value that are a count or tag of something around it. */
    uint32_t guard_begin, guard_end;
    uint8_t bit_width, bit_offset;
    bool is_shadowed; /* Its name is qualified, and lives in the registry. */
    bool is_arm;      /* It is in a union, at any depth of anonymous members. */
};

typedef struct ayna_function_list {
    _Atomic(ayna_function *) first;
    ayna_function *last;
} ayna_function_list;

/* An entry of a type's table of field or enumerator names. */
typedef struct ayna_name_slot {
    uint64_t hash;
    uint32_t length;
    uint32_t entry; /* 0 if free, else (index + 1) * 2, plus 1 for a source name. */
} ayna_name_slot;

struct ayna_type {
    _Alignas(8) uint8_t kind; /* The low bits of a record's address are a reference's flags. */
    uint8_t storage;
    uint8_t scalar; /* The number kind or bool that its bytes hold; else AYNA_KIND_NONE. */
    _Atomic bool is_loaded;
    uint32_t flags;
    uint32_t size, align;
    uint64_t id;
    const char *name;
    uint32_t name_length;
    uint32_t name_mask;
    const ayna_name_slot *names;

    ayna_field *fields; /* Named ones, flattened. The same as `own` when that is all there is. */
    ayna_field *own;    /* As declared, anonymous members included. */
    ayna_base *bases;   /* Every base subobject, each before its own bases. */
    uint32_t field_count, own_count, base_count;
    uint32_t length;

    const ayna_type *element, *key;
    const ayna_type **alternatives, **interfaces;
    const ayna_type *saved_as;
    ayna_function *signature;
    ayna_function_list functions;
    /* An enum's distinct values as indices, ascending; NULL if they count up by one. */
    const uint32_t *by_value;
    uint32_t value_count;
    uint32_t describers; /* How many modules describe it. */
    /* A union's own tag, or the tag of a C base, which its subtypes inherit. */
    ayna_sibling tag;
    const ayna_field *outer; /* The member that an anonymous type or a tuple belongs to. */

    const ayna_type_desc *desc;
    const ayna_module *module;
    ayna_registry *registry;
    const char *short_name;
    uint64_t short_id;
    uint64_t layout; /* While not loaded: the fingerprint that its records were built for. */
    _Atomic(ayna_type *) next, next_namesake;

    /* Built on first use, in the registry's `cache`, and dropped when a module is removed. */
    struct ayna_plan *plan;
    _Atomic bool has_plan; /* And so do all the types that it reaches. */
    _Atomic(const struct ayna_text_plan *) text_plan;
    _Atomic(void *) default_object;
    _Atomic(const void *) vtable; /* The one last seen on an object of exactly this type. */
};

/* The low bits of a reference's `view`. The rest is the address of a type's or a field's record. */
enum {
    AYNA_VIEW_CONST = 1,
    AYNA_VIEW_FIELD = 2,
    AYNA_VIEW_EXACT = 4, /* The type is known to be the dynamic type. A field's always is. */
    AYNA_VIEW_BITS = 7
};

/* Types that serve one member, and see its siblings. */
enum { AYNA_TYPE_BOUND = AYNA_ANONYMOUS | AYNA_TYPE_TUPLE };

static inline bool ayna_is_loaded(const ayna_type *type) {
    return atomic_load_explicit(&type->is_loaded, memory_order_acquire);
}

static inline bool ayna_kind_is_signed(unsigned kind) {
    return kind >= AYNA_KIND_INT8 && kind <= AYNA_KIND_INT64;
}

static inline bool ayna_kind_is_integer(unsigned kind) {
    return kind >= AYNA_KIND_INT8 && kind <= AYNA_KIND_UINT64;
}

static inline bool ayna_kind_is_real(unsigned kind) {
    return kind == AYNA_KIND_FLOAT || kind == AYNA_KIND_DOUBLE;
}

/* The size of a number kind or bool. */
static inline unsigned ayna_scalar_size(unsigned kind) {
    static const uint8_t sizes[] = {0, sizeof(bool), 1, 2, 4, 8, 1, 2, 4, 8, 4, 8};
    return sizes[kind];
}

static inline void *ayna_base_address(const ayna_base *base, void *object) {
    const ayna_base *anchor = base->anchor;
    if (anchor)
        object = anchor->cast(anchor->parent ? ayna_base_address(anchor->parent, object) : object);
    return (char *)object + base->offset;
}

/* The virtual base that a field's offset counts from, or NULL. */
static inline const ayna_base *ayna_field_anchor(const ayna_field *field) {
    return field->base ? field->base->anchor : NULL;
}

static inline void *ayna_field_address(const ayna_field *field, void *holder) {
    const ayna_base *anchor = ayna_field_anchor(field);
    return (char *)(anchor ? ayna_base_address(anchor, holder) : holder) + field->offset;
}

/* The subobject of `type` that is a `base`; NULL if there is none, or more than one. */
const ayna_base *ayna_find_base(const ayna_type *type, const ayna_type *base);

/* Look-ups for names that are not terminated. */
const ayna_type *ayna_find_type(const ayna_registry *registry, const char *name, size_t length);
const ayna_field *ayna_find_field(const ayna_type *type, const char *name, size_t length);
const ayna_enumerator *ayna_find_enumerator(const ayna_type *type, const char *name, size_t length);

/* `base` or its subtype with this qualified or short name. A failure says why, and suggests. */
ayna_result ayna_require_subtype(const ayna_type *base, const char *name, size_t length,
                                 const ayna_type **subtype, ayna_error *error);

/* These make the error for a name that a look-up missed, with a suggestion. */
ayna_result ayna_fail_no_field(const ayna_type *type, const char *name, size_t length,
                               ayna_error *error);
ayna_result ayna_fail_no_enumerator(const ayna_type *type, const char *name, size_t length,
                                    ayna_error *error);

/* How much of a user's text to quote in a message, for "%.*s". */
static inline int ayna_quoted(size_t length) {
    return length < 80 ? (int)length : 80;
}

#endif
