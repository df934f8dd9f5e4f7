#include "cli/support/keep.h"

#include <glib.h>

void *cli_keep(void *block) {
    /* Listed only so that a leak checker finds them reachable, and reports real leaks alone. */
    static GPtrArray *blocks;
    if (!blocks)
        blocks = g_ptr_array_new();
    g_ptr_array_add(blocks, block);
    return block;
}

const char *cli_format(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = cli_format_list(format, arguments);
    va_end(arguments);
    return text;
}

const char *cli_format_list(const char *format, va_list arguments) {
    return cli_keep(g_strdup_vprintf(format, arguments));
}
