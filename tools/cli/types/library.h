/* Loading the modules of a shared library. */
#ifndef AYNA_CLI_LIBRARY_H
#define AYNA_CLI_LIBRARY_H

#include <ayna/registry.h>

#include "cli/support/command.h"

/* Adds every module that the library exports, and leaves it loaded. Messages call it `name`. */
cli_status cli_load_library(ayna_registry *registry, const char *path, const char *name);

#endif
