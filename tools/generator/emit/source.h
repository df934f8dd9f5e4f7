/* The definitions in a module's source. Each is an object in the list `definitions`, with one of
 * the flags `is_alias`, `is_reveal`, `is_size`, `is_constant`, `is_function`, `is_record`,
 * `is_table` and `is_linked`; templates/ gives each its syntax. */
#ifndef AYNA_GENERATOR_SOURCE_H
#define AYNA_GENERATOR_SOURCE_H

#include "generator/emit/emit.h"

typedef struct source {
    model *module;
    pool *memory;
    view *root;
    const model_alias *defined; /* The last alias that has been. */
    const char *heading;        /* For the next definition, if it starts a type's. */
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

/* These set a member to a string literal, and to the names of flags. */
void source_set_text(source *out, row *values, const char *member, const char *text);
void source_set_flags(source *out, row *values, uint32_t flags);

void source_reveal(source *out, const char *symbol, const char *type);
/* Stops the build if the size differs, or if one of the conditions holds. */
void source_expect_size(source *out, const char *type, uint32_t size, words conditions);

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
const char *source_function(source *out, const char *stem, const model_hook *function);
/* In C++, an array that the linker must finish, so that it cannot be `constexpr`. */
const char *source_linked(source *out, const char *stem, const char *suffix, const char *type,
                          words values);

/* tables.c. `field` is NULL for the attributes of anything else. */
const char *define_attributes(source *out, const char *stem, const model_attributes *given,
                              const model_field *field);

/* calls.c: a function pointer's signature, and the module's functions. */
const char *define_signature(source *out, const model_function *function);
const char *define_functions(source *out, const char *stem);

#endif
