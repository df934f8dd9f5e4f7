/* The model: what the scan found, with nothing of libclang in it.
 *
 * It mirrors <ayna/descriptor.h>. Where a descriptor holds something that only the real compiler
 * can make, the model holds the code that makes it. */
#ifndef AYNA_GENERATOR_MODEL_H
#define AYNA_GENERATOR_MODEL_H

#include <ayna/descriptor.h>

#include "generator/pool.h"

/* A position in the user's source. */
typedef struct place {
    const char *file;
    unsigned line, column;
} place;

/* Code that names a type or a value from outside any namespace. */
typedef struct spelling {
    const char *text;
    bool is_private; /* It compiles only inside AYNA_REVEAL. */
    bool is_loose;   /* It may miss a detail, like a calling convention, so nothing asserts it. */
} spelling;

typedef struct model_attributes {
    const char *source_name;
    words was;
    const char *widget;
    words meta;
    /* Each word's value is code. Its text is what the user wrote or, in `when`, a number. */
    words default_value, range, when;
    const char *count, *capacity, *tag;
} model_attributes;

typedef struct model_type model_type;

typedef struct model_field {
    struct model_field *next;
    const char *name;
    const char *member; /* Its name in the header; empty for an anonymous member. */
    model_type *type;
    const model_type *stored_as;
    spelling declared;
    /* What `offsetof` is given, and the type that it must have. NULL takes `offset` on trust. */
    const char *designator;
    spelling designated;
    bool is_private;
    uint32_t offset; /* As scanned, from the start of the type that lists it. */
    unsigned bit_width, bit_offset;
    uint32_t flags;
    const char *doc;
    model_attributes attributes;
    place at;
} model_field;

typedef struct model_base {
    struct model_base *next;
    model_type *type;
    bool is_virtual;
    bool needs_cast; /* False for a C base. */
} model_base;

typedef struct model_enumerator {
    struct model_enumerator *next;
    const char *name;
    const char *number; /* In decimal. */
    const char *code;   /* NULL where it cannot be named. */
    uint32_t flags;
    const char *doc;
    model_attributes attributes;
} model_enumerator;

typedef struct model_alternative {
    struct model_alternative *next;
    model_type *type;
} model_alternative;

typedef struct model_hook {
    struct model_hook *next;
    const char *name; /* Its member of `ayna_hooks`. */
    const char *call; /* In terms of the pointers `self` and, if it has a source, `other`. */
    bool has_source;
    bool gives_object; /* The call's result is to be stored in `*self`. */
} model_hook;

typedef enum model_class { CLASS_TRIVIAL, CLASS_COPYABLE, CLASS_NOT_COPYABLE } model_class;

struct model_type {
    model_type *next;
    const char *name;
    const char *index; /* The constant for its `ayna_type_index`. */
    const char *stem;  /* What the names of its tables start with. */
    bool is_builtin;
    ayna_kind kind;
    ayna_storage storage;
    uint32_t flags;
    spelling code;        /* No text for a type that cannot be named. */
    uint32_t size, align; /* As scanned. */
    bool is_size_asserted;
    model_type *element, *key;
    uint32_t length;
    LIST(model_field) fields;
    LIST(model_base) bases;
    LIST(model_enumerator) enumerators;
    LIST(model_alternative) alternatives;
    LIST(model_hook) hooks;
    const char *doc;
    model_attributes attributes;
    /* An anonymous type's members are named through the nearest type around it that has a name. */
    model_type *outer;
    uint32_t outer_offset;
    model_class class_kind;
    /* Tables of the user's own, or else a table of <ayna/adapters.hpp> and its argument. */
    const char *class_table, *container_table;
    const char *adapter;
    const model_type *adapted;
    place at;
};

typedef struct model {
    pool memory;
    const char *name;
    bool is_cxx;
    LIST(model_type) types; /* Without the built-in ones. */
    model_type builtins[AYNA_BUILTIN_END];
    words revealed; /* Names that attributes' code uses, each with the private thing it means. */
    GHashTable *by_name;
    GHashTable *symbols; /* Taken by the headers or by the generated code. */
} model;

void model_init(model *module, const char *name, bool is_cxx);
void model_fini(model *module);

/* The type of this name, built-in or not; NULL if there is none yet. */
model_type *model_find(const model *module, const char *name);
model_type *model_add(model *module, const char *name, ayna_kind kind);

/* A new identifier, made of `stem` and `suffix`. */
const char *model_symbol(model *module, const char *stem, const char *suffix);

/* The start of `game::List<int> *` as an identifier: `game_List_int_pointer`. */
const char *model_stem(model *module, const char *name);

bool model_is_integer(const model_type *type);

#endif
