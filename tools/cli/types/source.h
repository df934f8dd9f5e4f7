/* Loading the types of headers and source files, through a library in the user's cache. */
#ifndef AYNA_CLI_SOURCE_H
#define AYNA_CLI_SOURCE_H

#include <ayna/registry.h>

#include "cli/types/build.h"

/* Builds the library first, unless nothing that went into the cached one has changed. */
cli_status cli_load_source(ayna_registry *registry, const cli_source *source);

#endif
