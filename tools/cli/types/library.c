#include "cli/types/library.h"

#include <dlfcn.h>
#include <glib.h>
#include <string.h>

#include "cli/support/keep.h"
#include "cli/support/report.h"
#include "cli/types/exports.h"
#include "cli/types/process.h"

/* Generated code exports one such function for each module, named by this and the module. */
#define ENTRY_PREFIX "ayna_entry_"
typedef const ayna_module *(*module_entry)(ayna_context *host, ayna_error *error);

static const char *demangle(const char *symbol) {
    const char *output = NULL;
    if (!g_str_has_prefix(symbol, "_Z") ||
        !cli_run((const char *[]){"c++filt", symbol, NULL}, &output))
        return symbol;
    return cli_format("%.*s", (int)strcspn(output, "\n"), output);
}

static cli_status explain_failed_load(const char *name, const char *reason) {
    static const char marker[] = "undefined symbol: ";
    const char *symbol = strstr(reason, marker);
    if (!symbol)
        return cli_fail(CLI_FAILED, "cannot load %s: %s", name, reason);
    cli_fail(CLI_FAILED, "%s needs '%s', which is defined elsewhere", name,
             demangle(symbol + strlen(marker)));
    cli_note("for a header, add the source file with another --types, or its library after '--'");
    return CLI_FAILED;
}

static cli_status add_module(ayna_registry *registry, void *library, const char *entry_name,
                             const char *name) {
    void *address = dlsym(library, entry_name);
    if (!address)
        return explain_failed_load(name, dlerror());
    module_entry entry;
    memcpy(&entry, &address, sizeof entry);
    ayna_error error;
    const ayna_module *module = entry(ayna_context_get(), &error);
    if (!module || ayna_registry_add(registry, module, NULL, &error) != AYNA_OK)
        return cli_fail(CLI_FAILED, "%s: %s%s%s", name, error.path, error.path[0] ? ": " : "",
                        error.message);
    return CLI_OK;
}

cli_status cli_load_library(ayna_registry *registry, const char *path, const char *name) {
    /* Looking first means that none of a library's code runs unless it has a module. */
    cli_list entries = {0};
    CLI_TRY(cli_find_exports(path, ENTRY_PREFIX, &entries));
    if (!entries.count)
        return cli_fail(CLI_FAILED,
                        "%s exports no Ayna module; build it with ayna_reflect() or the output of "
                        "'ayna gen', or give its headers to --types",
                        name);

    /* A name without a slash would be looked for among the system's libraries. */
    void *library = dlopen(strchr(path, '/') ? path : cli_format("./%s", path), RTLD_NOW);
    if (!library)
        return explain_failed_load(name, cli_format("%s", dlerror()));
    for (size_t i = 0; i < entries.count; i++)
        CLI_TRY(add_module(registry, library, entries.items[i], name));
    return CLI_OK;
}
