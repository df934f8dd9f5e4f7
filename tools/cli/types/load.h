/* `--types` and `--type`: from a command line to a registry. */
#ifndef AYNA_CLI_LOAD_H
#define AYNA_CLI_LOAD_H

#include <ayna/registry.h>

#include "cli/support/command.h"

typedef struct cli_type_options {
    cli_list inputs;
    const char *type;
    const char *language;
    cli_list scan_flags;
} cli_type_options;

/* clang-format off */
/* The entries of a command's option table that fill a `cli_type_options`. */
#define CLI_TYPE_OPTIONS(options, type_help)                                                       \
    {.name = "types", .value_name = "FILE", .list = &(options).inputs,                             \
     .help = "A header, source, library or schema; may repeat"},                               \
    {.name = "type", .value_name = "NAME", .text = &(options).type, .help = (type_help)},          \
    {.name = "lang", .value_name = "c|c++", .text = &(options).language,                           \
     .choices = (const char *const[]){"c", "c++", NULL},                                           \
     .help = "The language of --types (default: C for .h and .c)"},                                \
    {.name = "scan-flag", .value_name = "FLAG", .list = &(options).scan_flags,                     \
     .help = "A flag for libclang alone; may repeat"}
/* clang-format on */

#define CLI_NOTHING_MARKED                                                                         \
    "no struct is marked; include <ayna/annotate.h> and write 'struct AYNA() Enemy {...}'"

/* `flags` are the compiler's and linker's. The registry lasts until the program ends. */
cli_status cli_load_types(const cli_type_options *options, cli_list flags,
                          const ayna_registry **registry);

/* Loads the types and finds the one that `--type` names. */
cli_status cli_load_type(const cli_type_options *options, cli_list flags, const ayna_type **type);

/* The struct, union or enum after `previous` that has a name and is not part of Ayna itself. */
const ayna_type *cli_next_user_type(const ayna_registry *registry, const ayna_type *previous);

#endif
