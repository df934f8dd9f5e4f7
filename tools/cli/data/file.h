/* The data files that commands read and write. */
#ifndef AYNA_CLI_FILE_H
#define AYNA_CLI_FILE_H

#include <ayna/text.h>

#include "cli/support/command.h"

/* The names that `--from` and `--to` take. */
extern const char *const cli_format_names[];

/* An entry of a command's option table. */
#define CLI_FORMAT_OPTION(option, variable, of_what)                                               \
    {.name = (option),                                                                             \
     .value_name = "FORMAT",                                                                       \
     .text = &(variable),                                                                          \
     .choices = cli_format_names,                                                                  \
     .help = "The format of " of_what ": json (default: by extension)"}

/* The path "-" is standard input or output. */
typedef struct cli_file {
    const char *path;
    const ayna_syntax *syntax;
} cli_file;

/* Picks the syntax that `format` names or, where that is NULL, the one that the path implies.
 * `option` is the one that would have given `format`. */
cli_status cli_file_of(const char *path, const char *format, const char *option, cli_file *file);

cli_status cli_file_read(cli_file file, const ayna_type *type, ayna_read_options options,
                         ayna_ref *root);

/* After a failure, nothing has been written. */
cli_status cli_file_write(cli_file file, ayna_ref object, const ayna_write_options *options);

#endif
