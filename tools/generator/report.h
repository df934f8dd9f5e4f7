/* Diagnostics, in the form that compilers use. */
#ifndef AYNA_GENERATOR_REPORT_H
#define AYNA_GENERATOR_REPORT_H

#include "generator/model.h"

/* A whole line: `file:line:column: severity: message`. */
const char *report_line(pool *memory, place at, const char *severity, const char *message);

/* Prints an error that belongs to no line, and gives false. `file` may be NULL. */
bool report_failure(const char *file, const char *format, ...) G_GNUC_PRINTF(2, 3);

#endif
