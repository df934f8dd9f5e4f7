#include "cli/support/home.h"

#include <glib.h>
#include <stdlib.h>

#include "cli/support/keep.h"
#include "cli/support/report.h"

static const char *beside_program(const char *relative) {
    g_autoptr(GError) error = NULL;
    g_autofree char *program = g_file_read_link("/proc/self/exe", &error);
    if (!program)
        exit((int)cli_fail(CLI_FAILED, "cannot tell where Ayna is installed: %s", error->message));
    g_autofree char *folder = g_path_get_dirname(program);
    return cli_keep(g_canonicalize_filename(relative, folder));
}

const char *cli_include_folder(void) {
    return beside_program(AYNA_BIN_TO_INCLUDE);
}

const char *cli_generator_path(void) {
    return beside_program("ayna-gen");
}
