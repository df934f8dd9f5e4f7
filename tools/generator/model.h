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
    const char *count, *capacity, *tag, *live_if, *user_data;
    unsigned version;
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

typedef struct model_link {
    struct model_link *next;
    model_type *type;
} model_link;

/* A small function that calls one of the user's with the signature that a table wants. */
typedef struct model_hook {
    struct model_hook *next;
    const char *name; /* Its member of that table. */
    const char *result, *parameters;
    words body;
} model_hook;

typedef LIST(model_hook) model_hooks;

/* How a value gets from its address in a frame into a call, or back. */
typedef enum model_passing {
    PASS_VALUE,
    PASS_REFERENCE,
    PASS_MOVED,
    PASS_ADDRESS,  /* An `out` pointer. */
    PASS_TEXT_VIEW /* A `std::string_view`, made from terminated text. */
} model_passing;

typedef struct model_param {
    struct model_param *next;
    const char *name;
    model_type *type; /* NULL for a `void` result. */
    uint32_t flags;
    model_passing passing;
    spelling held;        /* The type of the value in the frame. */
    const char *fallback; /* Code for `default(v)`. */
    model_attributes attributes;
} model_param;

typedef struct model_function {
    struct model_function *next;
    const char *name;
    const char *stem;
    model_type *owner;
    uint32_t flags;
    LIST(model_param) params;
    unsigned required_count;
    model_param result;
    /* What precedes the arguments' bracket, or names a variable. NULL where there is no thunk. */
    const char *callee;
    const char *self_argument; /* For a C function that serves as a method. */
    bool is_copied;            /* A constant that may have no address of its own. */
    const model_hook *release;
    const char *address, *pointer_type;
    const char *doc;
    model_attributes attributes;
} model_function;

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
    words unseen_if; /* Preprocessor conditions under which it has members that the scan missed. */
    model_type *element, *key;
    uint32_t length;
    LIST(model_field) fields;
    LIST(model_base) bases;
    LIST(model_enumerator) enumerators;
    LIST(model_link) alternatives, interfaces;
    model_hooks hooks;
    model_type *saved_as;
    model_function *signature;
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
    /* From `allocator`: the members of an `ayna_heap_ops`, or the name of one. */
    model_hooks heap;
    const char *heap_table;
    place at;
};

/* A name that generated code gives to a type. */
typedef struct model_alias {
    struct model_alias *next;
    const char *symbol;
    spelling type;
} model_alias;

typedef struct model {
    pool memory;
    const char *name;
    bool is_cxx;
    LIST(model_type) types; /* Without the built-in ones. */
    model_type builtins[AYNA_BUILTIN_END];
    LIST(model_function) functions;
    LIST(model_alias) aliases;
    words shadowing_macros; /* Called like a member, so the tables set them aside. */
    GHashTable *aliases_by_type;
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

/* A name for a type that compiles anywhere in generated code: an alias, if it needs one. Without
 * a `stem` the alias is named after the type. */
const char *model_code(model *module, spelling type, const char *stem);

bool model_is_integer(const model_type *type);

#endif
