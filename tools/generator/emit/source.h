/* The definitions in a module's source. Each is an object in the list `definitions`, with one of
 * the flags `is_alias`, `is_reveal`, `is_size`, `is_constant`, `is_function`, `is_record` and
 * `is_table`; templates/ gives each its syntax. */
#ifndef AYNA_GENERATOR_SOURCE_H
#define AYNA_GENERATOR_SOURCE_H

#include "generator/emit/emit.h"

typedef struct source {
    model *module;
    pool *memory;
    view *root;
    GHashTable *aliases;
    const char *heading; /* For the next definition, if it starts a type's. */
} source;

/* One of the structs of <ayna/descriptor.h>, and its builder in <ayna/describe.hpp>. */
typedef struct table_kind {
    const char *type, *builder;
} table_kind;

/* The values of one struct, by member. */
typedef struct row {
    struct row *next;
    words members;
} row;

typedef LIST(row) rows;

row *source_add_row(source *out, rows *list);
/* Leaves the member out if `value` is NULL, or if `number` is zero. */
void source_set(source *out, row *values, const char *member, const char *value);
void source_set_number(source *out, row *values, const char *member, unsigned number);

/* A name for a type that is safe in any position, which is defined first if need be. */
const char *source_type(source *out, spelling type, const char *stem);

void source_reveal(source *out, const char *symbol, const char *type);
void source_expect_size(source *out, const char *type, uint32_t size);

/* These define `<stem>_<suffix>` and give an expression for its address; or NULL, and define
 * nothing, when there are no values. */
const char *source_constant(source *out, const char *stem, const char *suffix, const char *type,
                            const char *value);
const char *source_array(source *out, const char *stem, const char *suffix, const char *type,
                         words values);
const char *source_record(source *out, const char *stem, const char *suffix, table_kind kind,
                          const row *values);
const char *source_table(source *out, const char *stem, const char *suffix, table_kind kind,
                         rows list);
const char *source_function(source *out, const char *stem, const char *suffix, const char *result,
                            const char *parameters, words body);

#endif
