/* Schemas, for commands. Each lasts until the program ends. */
#ifndef AYNA_CLI_SCHEMA_H
#define AYNA_CLI_SCHEMA_H

#include <ayna/schema.h>

#include "cli/support/command.h"

cli_status cli_read_schema(const char *path, const ayna_schema **schema);

cli_status cli_schema_of(const ayna_registry *registry, const ayna_schema **schema);

#endif
