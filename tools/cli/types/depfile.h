/* Reading the Make rules in which compilers list the files that they read. */
#ifndef AYNA_CLI_DEPFILE_H
#define AYNA_CLI_DEPFILE_H

#include "cli/support/command.h"

/* Adds the prerequisites of the rule at the start of `text`, and returns what follows the rule. */
const char *cli_read_rule(const char *text, cli_list *files);

#endif
