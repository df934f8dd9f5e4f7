/* The functions that a shared library exports, which the dynamic loader has no call to list. */
#ifndef AYNA_CLI_EXPORTS_H
#define AYNA_CLI_EXPORTS_H

#include "cli/support/command.h"

/* Adds the names that start with `prefix`, sorted. It reads the ELF file and runs none of it. */
cli_status cli_find_exports(const char *path, const char *prefix, cli_list *names);

#endif
