/* A schema in memory: descriptors that are read from a value, then turned into stand-ins. */
#ifndef AYNA_SCHEMA_SCHEMA_H
#define AYNA_SCHEMA_SCHEMA_H

#include <ayna/schema.h>

#include "core/arena.h"

struct ayna_schema {
    ayna_module module;
    ayna_type_desc *types; /* The module's, with room for one more after each. */
    ayna_arena arena;
    /* Holds the module, so that defaults can be read and schemas compared. */
    ayna_registry *registry;
};

/* Fills `types` with what the value says, as it says it. Each has an attribute table. */
ayna_result ayna_schema_parse(ayna_schema *schema, const ayna_value *value, ayna_error *error);

/* Replaces all that needs the engine's code, and moves members to where they then fit. */
ayna_result ayna_schema_stand_in(ayna_schema *schema, ayna_error *error);

/* The entries of a value's "types". */
const ayna_value_list *ayna_schema_entries(const ayna_value *value);

#endif
