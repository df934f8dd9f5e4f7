/* What `ayna show` says about a type, as a dynamic value. docs/command.md lists its keys.
 * The JSON and the table both come from it, so they cannot disagree. */
#ifndef AYNA_CLI_DESCRIBE_H
#define AYNA_CLI_DESCRIBE_H

#include <ayna/type.h>
#include <ayna/value.h>

void cli_describe_type(const ayna_type *type, ayna_value *description);

/* Adds "functions" to a description: those of `owner`, or for NULL those of no type. */
void cli_describe_functions(const ayna_registry *registry, const ayna_type *owner,
                            ayna_value *description);

/* Adds "doc" to a description, unless it is NULL or empty. */
void cli_describe_doc(const char *doc, ayna_value *description);

/* Adds "attributes" to a description, unless there are none. `field` may be NULL. */
void cli_describe_attributes(const ayna_attributes *attributes, uint32_t flags,
                             const ayna_field *field, ayna_value *description);

/* Prints a type's description as a table, on standard output. */
void cli_print_description(const ayna_registry *registry, const ayna_value *description);

/* Prints the "functions" of a description, if it has any. */
void cli_print_functions(const ayna_registry *registry, const ayna_value *description);

#endif
