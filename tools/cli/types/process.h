/* Running another program. No shell is involved, so arguments arrive exactly as they are. */
#ifndef AYNA_CLI_PROCESS_H
#define AYNA_CLI_PROCESS_H

#include <stdbool.h>

/* Waits for the program, and tells whether it succeeded. It shares standard error but not standard
 * input, which may hold the user's data. `output` gets its standard output, and may be NULL. */
bool cli_run(const char *const *argv, const char **output);

#endif
