#include "cli/types/load.h"

#include <errno.h>
#include <glib.h>
#include <string.h>
#include <unistd.h>

#include <ayna/type.h>

#include "cli/support/keep.h"
#include "cli/support/report.h"
#include "cli/types/library.h"
#include "cli/types/schema.h"
#include "cli/types/source.h"

enum { MOST_TYPES_TO_OFFER = 12 };

static bool is_library(const char *path) {
    return g_regex_match_simple("\\.so(\\.[0-9]+)*$", path, 0, 0);
}

static bool is_source(const char *path) {
    return g_regex_match_simple("\\.(h|hh|hpp|hxx|h\\+\\+|inl|c|cc|cpp|cxx|c\\+\\+)$", path,
                                G_REGEX_CASELESS, 0);
}

static bool is_schema(const char *path) {
    return g_regex_match_simple("\\.(json|ya?ml|toml)$", path, G_REGEX_CASELESS, 0);
}

static cli_status load_schema(ayna_registry *registry, const char *path) {
    const ayna_schema *schema = NULL;
    ayna_error error;
    CLI_TRY(cli_read_schema(path, &schema));
    if (ayna_registry_add(registry, ayna_schema_module(schema), NULL, &error) != AYNA_OK)
        return cli_fail(CLI_FAILED, "%s: %s", path, error.message);
    return CLI_OK;
}

static cli_status sort_inputs(cli_list inputs, cli_list *sources, cli_list *libraries) {
    for (size_t i = 0; i < inputs.count; i++) {
        const char *path = inputs.items[i];
        if (!is_library(path) && !is_source(path) && !is_schema(path))
            return cli_fail(CLI_WRONG_CALL,
                            "--types takes a header (.h, .hpp), a source file (.c, .cpp), a "
                            "shared library (.so) or a schema (.json), and '%s' is none of those%s",
                            path, strchr(path, '.') ? "" : "; did you mean --type?");
        if (access(path, R_OK) != 0)
            return cli_fail(CLI_FAILED, "cannot read %s: %s", path, strerror(errno));
        cli_list_add(is_source(path) ? sources : libraries, path);
    }
    return CLI_OK;
}

cli_status cli_load_types(const cli_type_options *options, cli_list flags,
                          const ayna_registry **registry) {
    cli_source source = {
        .language = options->language, .flags = flags, .scan_flags = options->scan_flags};
    cli_list libraries = {0};
    CLI_TRY(sort_inputs(options->inputs, &source.inputs, &libraries));
    if (flags.count && !source.inputs.count)
        return cli_fail(CLI_WRONG_CALL, "what follows '--' is for the compiler, and --types names "
                                        "no header or source file");

    ayna_registry *loaded = cli_keep(ayna_registry_create());
    for (size_t i = 0; i < libraries.count; i++)
        CLI_TRY(is_schema(libraries.items[i])
                    ? load_schema(loaded, libraries.items[i])
                    : cli_load_library(loaded, libraries.items[i], libraries.items[i]));
    if (source.inputs.count)
        CLI_TRY(cli_load_source(loaded, &source));
    *registry = loaded;
    return CLI_OK;
}

const ayna_type *cli_next_user_type(const ayna_registry *registry, const ayna_type *previous) {
    const ayna_type *type = previous;
    while ((type = ayna_registry_next(registry, type))) {
        ayna_kind kind = ayna_type_kind(type);
        if ((kind == AYNA_KIND_STRUCT || kind == AYNA_KIND_UNION || kind == AYNA_KIND_ENUM) &&
            !(ayna_type_flags(type) & (AYNA_ANONYMOUS | AYNA_TYPE_TUPLE)) &&
            !g_str_has_prefix(ayna_type_name(type), "ayna_"))
            break;
    }
    return type;
}

static void offer_types(const ayna_registry *registry) {
    g_autoptr(GString) names = g_string_new("");
    size_t count = 0;
    for (const ayna_type *type = NULL; (type = cli_next_user_type(registry, type));)
        if (ayna_type_kind(type) == AYNA_KIND_STRUCT && count++ < MOST_TYPES_TO_OFFER)
            g_string_append_printf(names, "%s%s", count > 1 ? ", " : "", ayna_type_name(type));
    if (count > MOST_TYPES_TO_OFFER)
        g_string_append_printf(names, " and %zu more, which 'ayna show' lists",
                               count - MOST_TYPES_TO_OFFER);
    if (count)
        cli_note("the structs are %s", names->str);
    else
        cli_note(CLI_NOTHING_MARKED);
}

cli_status cli_load_type(const cli_type_options *options, cli_list flags, const ayna_type **type) {
    const ayna_registry *registry = NULL;
    CLI_TRY(cli_load_types(options, flags, &registry));
    ayna_error error;
    if (options->type && ayna_registry_require(registry, options->type, type, &error) == AYNA_OK)
        return CLI_OK;

    if (!options->inputs.count)
        return cli_fail(CLI_WRONG_CALL, "--types FILE is missing: name the header or library that "
                                        "declares the data's type");
    if (options->type)
        cli_report(CLI_WRONG_CALL, &error);
    else
        cli_fail(CLI_WRONG_CALL, "--type NAME is missing: name the type that the data holds");
    offer_types(registry);
    return CLI_WRONG_CALL;
}
