/* The subcommands. Each is defined in the file of its name. */
#ifndef AYNA_CLI_COMMANDS_H
#define AYNA_CLI_COMMANDS_H

#include "cli/support/command.h"

#define CLI_GEN_SUMMARY "Write the module that describes the types in C or C++ headers"

/* Linked into `ayna-gen` alone. */
extern const cli_command cli_gen;

extern const cli_command cli_show;
extern const cli_command cli_convert;
extern const cli_command cli_check;
extern const cli_command cli_get;
extern const cli_command cli_set;
extern const cli_command cli_diff;
extern const cli_command cli_patch;
extern const cli_command cli_schema;

#endif
