#include "generator/report.h"

#include <stdio.h>

/* Files below the working folder are shown from there. */
static const char *shorten(pool *memory, const char *file) {
    const char *here = pool_keep(memory, g_get_current_dir());
    size_t length = strlen(here);
    return g_str_has_prefix(file, here) && G_IS_DIR_SEPARATOR(file[length]) ? file + length + 1
                                                                            : file;
}

const char *report_line(pool *memory, place at, const char *severity, const char *message) {
    const char *where = at.file ? shorten(memory, at.file) : "ayna";
    if (at.file && at.line)
        where = pool_format(memory, "%s:%u:%u", where, at.line, at.column);
    return pool_format(memory, "%s: %s: %s\n", where, severity, message);
}

bool report_failure(const char *file, const char *format, ...) {
    pool memory = {0};
    va_list arguments;
    va_start(arguments, format);
    const char *message = pool_keep(&memory, g_strdup_vprintf(format, arguments));
    va_end(arguments);
    fputs(report_line(&memory, (place){.file = file}, "error", message), stderr);
    ayna_arena_fini(&memory);
    return false;
}
