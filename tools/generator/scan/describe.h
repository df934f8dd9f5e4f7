/* From libclang's types to the model's.
 *
 * Describing a record only adds it to the model, with a job to list its members later, so that
 * types can refer to each other freely. What names other members is resolved last. */
#ifndef AYNA_GENERATOR_DESCRIBE_H
#define AYNA_GENERATOR_DESCRIBE_H

#include "generator/scan/marks.h"

/* Where a type is used. */
typedef struct site {
    CXCursor scope; /* Where the names in its attributes are looked up. */
    const job *holder;
    const model_field *field;
    bool is_lenient; /* Under a wildcard: what cannot be described is opaque, not an error. */
    const char *why; /* Set when a type cannot be described. */
} site;

struct job {
    job *next;
    model_type *type;
    CXCursor record;
    const marks *marks;
    site from;
    bool is_adapted; /* It has hooks, but no members to list. */
};

/* A field or type with attributes that name other members, or that need a look at them. */
struct control {
    control *next;
    job *holder;
    model_type *lister; /* The holder's type, or an anonymous one inside it. */
    model_field *field; /* NULL for the type itself. */
    marks marks;
    CXType declared;
    const char *index; /* What `index` stands for, in an element of a tuple. */
};

/* A function pointer type whose signature is still to be described. */
struct callback {
    callback *next;
    model_type *pointer;
    CXType function;
};

/* describe.c: everything that is selected, and all that it reaches. */
void describe_unit(scanner *s);

/* types.c. `use` holds the attributes of the field. These give NULL after setting `at->why`. */
model_type *describe_type(scanner *s, CXType type, const marks *use, site *at);
model_type *describe_plain(scanner *s, CXType type, site *at);
/* What is held by something with the attributes `holder`. */
model_type *describe_element(scanner *s, CXType type, const marks *holder, site *at);
/* Whether an attribute only chooses a type. An element with any other must be a field. */
bool describe_chooses_type(attribute_id id);
model_type *describe_failure(scanner *s, site *at, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* The enum or bool that `as` shows an integer as. */
model_type *describe_as(scanner *s, const attribute *as, site *at);
/* Bytes that are carried along unread. NULL if not even that is possible. */
model_type *describe_opaque(scanner *s, CXType type);
/* The type of this name, which is added if it is new. */
model_type *describe_named(scanner *s, const char *name, ayna_kind kind, spelling code);

/* pointers.c */
model_type *describe_pointer(scanner *s, CXType type, const marks *use, site *at);
model_type *describe_simd(scanner *s, CXType type, site *at);
model_type *describe_array(scanner *s, CXType type, const marks *use, site *at);

/* containers.c */
model_type *describe_standard(scanner *s, CXType type, const marks *use, site *at);
model_type *describe_adapted(scanner *s, CXType type, const marks *use, site *at);

/* macros.c: the structs that AYNA_ARRAY and its kin make, and those marked `instance`. */
model_type *describe_from_macro(scanner *s, CXType type, const marks *use, site *at);

/* records.c */
model_type *describe_record(scanner *s, CXType type, site *at);
/* Starts a record or an enum, with what both have. Fails if another type has its name. */
model_type *describe_declared(scanner *s, CXType type, ayna_kind kind, site *at);
/* Queues the rest of the work on a record. */
job *describe_later(scanner *s, model_type *type, CXCursor record, const site *at);
void describe_members(scanner *s, job *work);

/* enums.c */
model_type *describe_enum(scanner *s, CXType type, site *at);

/* The enum that `values` makes of an integer's typedef, if it has one; `*type` is then that
 * typedef. */
bool describe_find_values(scanner *s, CXType *type);
model_type *describe_values(scanner *s, CXType alias, site *at);

/* functions.c */
void describe_functions(scanner *s, selection how);
void describe_signature(scanner *s, const callback *pending);

/* parameters.c: fills in a function's parameters, from `first` on, and its result. `cursor` is null
 * for a signature. False after setting `at->why`. */
bool describe_parameters(scanner *s, model_function *function, CXCursor cursor, CXType type,
                         unsigned first, site *at);
bool describe_result(scanner *s, model_function *function, CXType type, const marks *found,
                     site *at);

/* fields.c: lists the data members of a job's record from `first` on. */
void describe_fields(scanner *s, job *work, const node *first);

/* conditions.c */
void describe_conditions(scanner *s, job *work);

/* hooks.c */
void describe_hooks(scanner *s, job *work);
/* The hook that calls a function like `free`, or like `malloc`; NULL after an error. */
model_hook *describe_release(scanner *s, CXCursor scope, const char *name, place at,
                             bool is_for_heap);
model_hook *describe_allocate(scanner *s, CXCursor scope, const char *name, place at);

/* constants.c: `default`, `range` and `when`. */
void describe_constants(scanner *s, const control *member);

/* controls.c: `count`, `capacity`, `tag` and `live_if`. */
void describe_controls(scanner *s, const control *member);

/* checks.c: what can be judged only once every type is complete. */
void describe_check(scanner *s);

/* Finds the macros that are called like a described member. */
void describe_shadows(scanner *s);

#endif
