#include "cli/types/source.h"

#include <glib.h>

#include "cli/support/keep.h"
#include "cli/support/report.h"
#include "cli/types/cache.h"
#include "cli/types/library.h"
#include "cli/types/manifest.h"

static cli_status rebuild(const cli_source *source, const cli_cache_entry *entry,
                          const char *library, const char *manifest) {
    cli_cache_clear(entry);
    cli_cache_prune(entry);
    int64_t begun = cli_manifest_begin();
    cli_build_inputs inputs = {0};
    CLI_TRY(cli_build(source, entry->folder, library, &inputs));
    cli_manifest_write(manifest, begun, inputs.files, inputs.folders);
    return CLI_OK;
}

cli_status cli_load_source(ayna_registry *registry, const cli_source *source) {
    const char *name = cli_keep(g_strjoinv(", ", (char **)source->inputs.items));
    cli_cache_entry entry;
    CLI_TRY(cli_cache_open(cli_build_settings(source), &entry));
    const char *library = cli_cache_path(&entry, "types.so");
    const char *manifest = cli_cache_path(&entry, "manifest");

    cli_status status = CLI_OK;
    if (!cli_manifest_is_current(manifest) || !g_file_test(library, G_FILE_TEST_EXISTS)) {
        cli_progress("compiling the types of %s; later runs reuse the result", name);
        status = rebuild(source, &entry, library, manifest);
    }
    if (status == CLI_OK)
        status = cli_load_library(registry, library, name);
    cli_cache_close(&entry);
    return status;
}
