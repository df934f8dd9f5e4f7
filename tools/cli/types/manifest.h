/* A record of what a build read, which tells whether building again would give the same result.
 *
 * Files count by their content. Folders count by the names of the headers in them, because a new
 * header can hide one that is later on the search path, or change what `__has_include` says. */
#ifndef AYNA_CLI_MANIFEST_H
#define AYNA_CLI_MANIFEST_H

#include <stdint.h>

#include "cli/support/command.h"

/* Call before the build reads anything. The result is for `cli_manifest_write`. */
int64_t cli_manifest_begin(void);

/* `folders` are those searched besides the ones that hold `files`. Nothing is written if a file has
 * changed since `begun`, as the build may have seen either version. */
void cli_manifest_write(const char *path, int64_t begun, cli_list files, cli_list folders);

/* False also if the manifest is missing or damaged. */
bool cli_manifest_is_current(const char *path);

#endif
