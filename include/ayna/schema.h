/** Schemas: the types of a registry as data, to keep beside the files that were saved with them.
 *
 *  A schema is a dynamic value, so any text format saves and loads it. See docs/schemas.md.
 *  Threads: as for adding a module. */
#ifndef AYNA_SCHEMA_H
#define AYNA_SCHEMA_H

#include <ayna/descriptor.h>
#include <ayna/ref.h>

AYNA_BEGIN_C

/** The version of the format, which every schema states. */
#define AYNA_SCHEMA_VERSION 1

/** Makes a root of type `ayna_value` that describes every loaded type, with its layout, attributes
 *  and defaults. It constructs one object of each type that has a constructor or a default. */
AYNA_API ayna_result ayna_schema_export(const ayna_registry *registry, ayna_ref *schema,
                                        ayna_error *error);

/** A schema that is ready to be added to registries. */
typedef struct ayna_schema ayna_schema;

/** Reads what `ayna_schema_export` made. `value` is not referred to afterwards. */
AYNA_API ayna_result ayna_schema_create(const ayna_value *value, ayna_schema **schema,
                                        ayna_error *error);

/** Remove its module from every registry, or destroy those, first. NULL is allowed. */
AYNA_API void ayna_schema_destroy(ayna_schema *schema);

/** Types that stand in for the described ones and run none of the engine's code. They have the same
 *  names, fields, defaults and files. Plain C types keep their layout; where one needs code, such
 *  as a `std::vector`, one of Ayna's containers takes its place. */
AYNA_API const ayna_module *ayna_schema_module(const ayna_schema *schema);

/** A change that would lose or refuse saved data. Its strings last only for the callback. */
typedef struct ayna_break {
    const char *where; /**< A type, or `Type.member`, by its old name. */
    const char *what;
    const char *fix;
} ayna_break;

typedef void (*ayna_break_fn)(void *user, const ayna_break *change);

/** Reports each reason why data saved under `before` might not load whole under `after`, and
 *  counts them. `report` may be NULL. */
AYNA_API ayna_result ayna_schema_check(const ayna_schema *before, const ayna_schema *after,
                                       ayna_break_fn report, void *user, size_t *count,
                                       ayna_error *error);

/** Makes a root of type `ayna_value` that is a JSON Schema (2020-12) for files of `type`. */
AYNA_API ayna_result ayna_json_schema(const ayna_type *type, ayna_ref *schema, ayna_error *error);

AYNA_END_C

#endif
