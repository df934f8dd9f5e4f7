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
};

/* A field or type with attributes that name other members, or that need a look at them. */
struct control {
    control *next;
    job *holder;
    model_type *lister; /* The holder's type, or an anonymous one inside it. */
    model_field *field; /* NULL for the type itself. */
    marks marks;
    CXType declared;
};

/* describe.c: everything that is selected, and all that it reaches. */
void describe_unit(scanner *s);

/* types.c. `use` holds the attributes of the field. These give NULL after setting `at->why`. */
model_type *describe_type(scanner *s, CXType type, const marks *use, site *at);
model_type *describe_element(scanner *s, CXType type, site *at);
model_type *describe_failure(scanner *s, site *at, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* The enum or bool that `as` shows an integer as. */
model_type *describe_as(scanner *s, const attribute *as, site *at);
/* Bytes that are carried along unread. NULL if not even that is possible. */
model_type *describe_opaque(scanner *s, CXType type);
/* The type of this name, which is added if it is new. */
model_type *describe_named(scanner *s, const char *name, ayna_kind kind, spelling code);

/* pointers.c */
model_type *describe_pointer(scanner *s, CXType type, const marks *use, site *at);
model_type *describe_array(scanner *s, CXType type, const marks *use, site *at);

/* containers.c */
model_type *describe_standard(scanner *s, CXType type, site *at);
model_type *describe_adapted(scanner *s, CXType type, const attribute *adapter, site *at);
model_type *describe_ayna_array(scanner *s, CXType type, site *at);

/* records.c */
model_type *describe_record(scanner *s, CXType type, site *at);
/* Starts a record or an enum, with what both have. Fails if another type has its name. */
model_type *describe_declared(scanner *s, CXType type, ayna_kind kind, site *at);
void describe_members(scanner *s, job *work);

/* enums.c */
model_type *describe_enum(scanner *s, CXType type, site *at);

/* fields.c: lists the data members of a job's record from `first` on. */
void describe_fields(scanner *s, job *work, const node *first);

/* hooks.c */
void describe_hooks(scanner *s, job *work);

/* constants.c: `default`, `range` and `when`. */
void describe_constants(scanner *s, const control *member);

/* controls.c: `count`, `capacity` and `tag`. */
void describe_controls(scanner *s, const control *member);

/* checks.c: what can be judged only once every type is complete. */
void describe_check(scanner *s);

#endif
