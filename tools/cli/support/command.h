/* A subcommand and its command line. */
#ifndef AYNA_CLI_COMMAND_H
#define AYNA_CLI_COMMAND_H

#include <stdbool.h>

#include "cli/support/list.h"

typedef enum cli_status {
    CLI_OK = 0,
    CLI_FAILED = 1,    /* Bad data, in a file or a header. */
    CLI_WRONG_CALL = 2 /* A mistake on the command line. */
} cli_status;

/* Returns at once from the calling function unless `call` gives CLI_OK. */
#define CLI_TRY(call)                                                                              \
    do {                                                                                           \
        cli_status tried = (call);                                                                 \
        if (tried != CLI_OK)                                                                       \
            return tried;                                                                          \
    } while (0)

typedef struct cli_command {
    const char *name;
    const char *summary;  /* One line, for the list of commands. */
    const char *usage;    /* What follows the name, like "FILE... [OPTION...]". */
    const char *examples; /* Whole lines, for the end of `--help`. */
    size_t min_operands;
    size_t max_operands;
    /* `argv[0]` is the command's name. */
    cli_status (*run)(int argc, const char **argv);
} cli_command;

/* Exactly one of `flag`, `text` and `list` receives the option. Only a list may repeat. */
typedef struct cli_option {
    const char *name;       /* Without its dashes. */
    const char *value_name; /* Like "FILE"; NULL for a flag. */
    const char *help;
    char letter;
    bool required;
    bool *flag;
    const char **text;
    cli_list *list;
    const char *const *choices; /* The values that `text` may take, ending with NULL. */
} cli_option;

typedef struct cli_arguments {
    cli_list operands;
    cli_list flags; /* Everything after `--`. */
} cli_arguments;

/* Reads a command line into `options`, which end with one that has no name. It ends the program
 * after a wrong call, `--help` or `--version`. */
cli_arguments cli_parse(const cli_command *command, const cli_option *options, int argc,
                        const char **argv);

#endif
