#include "cli/types/process.h"

#include <glib.h>

#include "cli/support/keep.h"
#include "cli/support/report.h"

bool cli_run(const char *const *argv, const char **output) {
    g_autoptr(GError) error = NULL;
    char *text = NULL;
    int status = 0;
    if (!g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &text, NULL,
                      &status, &error)) {
        cli_fail(CLI_FAILED, "%s", error->message);
        return false;
    }
    cli_keep(text);
    if (output)
        *output = text;
    /* A program that exits has said why; one that is killed has not. */
    if (!g_spawn_check_wait_status(status, &error) && error->domain != G_SPAWN_EXIT_ERROR)
        cli_fail(CLI_FAILED, "%s: %s", argv[0], error->message);
    return !error;
}
