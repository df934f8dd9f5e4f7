#include "cli/types/library.h"

#include <dlfcn.h>
#include <glib.h>
#include <string.h>

#include <ayna/builder.h>

#include "cli/support/keep.h"
#include "cli/support/report.h"
#include "cli/types/exports.h"
#include "cli/types/process.h"

/* Each module exports one function, named by a prefix and the module: the first if it is generated,
 * the second if it comes from AYNA_MODULE. */
#define ENTRY_PREFIX "ayna_entry_"
#define BUILDER_PREFIX "ayna_builder_entry_"
typedef const ayna_module *(*module_entry)(ayna_context *host, ayna_error *error);
typedef ayna_builder *(*builder_entry)(ayna_context *host, ayna_error *error);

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

static bool add_generated(ayna_registry *registry, void *address, ayna_error *error) {
    module_entry entry;
    memcpy(&entry, &address, sizeof entry);
    const ayna_module *module = entry(ayna_context_get(), error);
    return module && ayna_registry_add(registry, module, NULL, error) == AYNA_OK;
}

static bool add_built(ayna_registry *registry, void *address, ayna_error *error) {
    builder_entry entry;
    memcpy(&entry, &address, sizeof entry);
    ayna_builder *builder = entry(ayna_context_get(), error);
    return builder && ayna_builder_finish(builder, registry, NULL, error) == AYNA_OK;
}

static cli_status add_module(ayna_registry *registry, void *library, const char *entry_name,
                             const char *name) {
    void *address = dlsym(library, entry_name);
    if (!address)
        return explain_failed_load(name, dlerror());
    /* An entry gives no builder and no error when memory runs out. */
    ayna_error error = {.message = "out of memory"};
    if (g_str_has_prefix(entry_name, ENTRY_PREFIX) ? !add_generated(registry, address, &error)
                                                   : !add_built(registry, address, &error))
        return cli_fail(CLI_FAILED, "%s: %s%s%s", name, error.path, error.path[0] ? ": " : "",
                        error.message);
    return CLI_OK;
}

cli_status cli_load_library(ayna_registry *registry, const char *path, const char *name) {
    /* Looking first means that none of a library's code runs unless it has a module. */
    cli_list entries = {0};
    CLI_TRY(cli_find_exports(path, ENTRY_PREFIX, &entries));
    /* These come last, since their types may hold any that are already in the registry. */
    cli_list builders = {0};
    CLI_TRY(cli_find_exports(path, BUILDER_PREFIX, &builders));
    for (size_t i = 0; i < builders.count; i++)
        cli_list_add(&entries, builders.items[i]);
    if (!entries.count)
        return cli_fail(
            CLI_FAILED,
            "%s exports no Ayna module; build it with ayna_reflect(), AYNA_MODULE or the output of "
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
