/* Diagnostics, which all go to standard error. */
#ifndef AYNA_CLI_REPORT_H
#define AYNA_CLI_REPORT_H

#include <ayna/error.h>

#include "cli/support/command.h"
#include "platform/compiler.h"

/* Prints "ayna: error: ..." and gives `status`. */
cli_status cli_fail(cli_status status, const char *format, ...) AYNA_PRINTF(2);

/* Prints "ayna: note: ...", which adds to the error before it. */
void cli_note(const char *format, ...) AYNA_PRINTF(1);

/* Prints an error from the runtime and gives `status`. */
cli_status cli_report(cli_status status, const ayna_error *error);

/* "; did you mean 'x'?" for the nearest of `candidates`, which end with NULL; else "". */
const char *cli_suggest(const char *typed, const char *const *candidates);

/* Says what the command is busy with, if a person is watching. */
void cli_progress(const char *format, ...) AYNA_PRINTF(1);

void cli_print_version(void);

/* The status to exit with: `status`, unless standard output could not be written. */
int cli_finish(cli_status status);

#endif
