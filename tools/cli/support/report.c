#include "cli/support/report.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/support/keep.h"
#include "core/suggest.h"

static void print_line(const char *severity, const char *format, va_list arguments) {
    /* Keeps the order of the two streams where they share a pipe. */
    fflush(stdout);
    fprintf(stderr, "ayna: %s: %s\n", severity, cli_format_list(format, arguments));
}

cli_status cli_fail(cli_status status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_line("error", format, arguments);
    va_end(arguments);
    return status;
}

void cli_note(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_line("note", format, arguments);
    va_end(arguments);
}

void cli_progress(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (isatty(STDERR_FILENO))
        fprintf(stderr, "ayna: %s\n", cli_format_list(format, arguments));
    va_end(arguments);
}

cli_status cli_report(cli_status status, const ayna_error *error) {
    fflush(stdout);
    if (!error->file[0])
        fputs("ayna: ", stderr);
    ayna_error_print(error);
    return status;
}

const char *cli_suggest(const char *typed, const char *const *candidates) {
    ayna_suggestion suggestion = ayna_suggest(typed, strlen(typed));
    for (; candidates && *candidates; candidates++)
        ayna_suggest_offer(&suggestion, *candidates);
    return suggestion.best ? cli_format("; did you mean '%s'?", suggestion.best) : "";
}

void cli_print_version(void) {
    puts("ayna " AYNA_VERSION);
}

int cli_finish(cli_status status) {
    if (fflush(stdout) != 0 || ferror(stdout))
        status = cli_fail(CLI_FAILED, "cannot write to standard output: %s", strerror(errno));
    return (int)status;
}
