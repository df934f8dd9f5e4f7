/* From the model to what templates see. docs/generator.md lists every name. */
#ifndef AYNA_GENERATOR_EMIT_H
#define AYNA_GENERATOR_EMIT_H

#include "generator/emit/view.h"
#include "generator/model.h"

/* types.c: the model as plain facts, for the user's templates. */
void emit_types(model *module, view *root);

/* tables.c: the definitions that make up the module's source. */
void emit_tables(model *module, view *root);

/* render.c: gives the rendered text, or on failure the reason. */
bool emit_render(pool *memory, const view *root, const char *mustache, const char **text);

/* names.c: text as a string literal of C; NULL for NULL. */
const char *emit_literal(model *module, const char *text);

/* The names of flags, without their prefix and in upper case. */
typedef struct flag_name {
    uint32_t flag;
    const char *prefix, *name;
} flag_name;

/* Ends with a flag of zero. */
extern const flag_name emit_flag_names[];
const char *emit_kind_name(ayna_kind kind);
const char *emit_storage_name(ayna_storage storage);

#endif
