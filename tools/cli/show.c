/* `ayna show`: describes types. */
#include <ayna/json.h>
#include <ayna/object.h>

#include "cli/commands.h"
#include "cli/data/file.h"
#include "cli/describe/describe.h"
#include "cli/describe/tree.h"
#include "cli/support/report.h"
#include "cli/types/load.h"

/* Describes `only`, or every one of the user's types where that is NULL. */
static cli_status show(const ayna_registry *registry, const ayna_type *only, bool as_json) {
    ayna_value document = {0};
    ayna_ref whole = ayna_ref_of(ayna_registry_find(registry, "ayna_value"), &document);
    ayna_value *types = cli_tree_add_list(&document, "types");
    if (only)
        cli_describe_type(only, cli_tree_add(types, NULL));
    for (const ayna_type *type = NULL; !only && (type = cli_next_user_type(registry, type));)
        cli_describe_type(type, cli_tree_add(types, NULL));
    ayna_value_list described = types->as.list;
    if (!only)
        cli_describe_functions(registry, NULL, &document);
    bool has_functions = cli_tree_list(&document, "functions").count > 0;
    if (!described.count && !has_functions)
        cli_note(CLI_NOTHING_MARKED);

    cli_status status = CLI_OK;
    if (as_json)
        status = cli_file_write((cli_file){"-", ayna_json()}, whole, &(ayna_write_options){0});
    for (size_t i = 0; !as_json && i < described.count; i++) {
        fputs(i ? "\n" : "", stdout);
        cli_print_description(registry, &described.data[i]);
    }
    if (!as_json && has_functions) {
        puts(described.count ? "\nglobals" : "globals");
        cli_print_functions(registry, &document);
    }
    ayna_fini(whole, NULL);
    return status;
}

static cli_status run(int argc, const char **argv) {
    cli_type_options types = {0};
    bool as_json = false;
    cli_option options[] = {
        CLI_TYPE_OPTIONS(types, "Show this type alone"),
        {.name = "json", .flag = &as_json, .help = "Print JSON in place of tables"},
        {0},
    };
    options[0].required = true;
    cli_arguments arguments = cli_parse(&cli_show, options, argc, argv);

    if (types.type) {
        const ayna_type *type = NULL;
        CLI_TRY(cli_load_type(&types, arguments.flags, &type));
        return show(ayna_type_registry(type), type, as_json);
    }
    const ayna_registry *registry = NULL;
    CLI_TRY(cli_load_types(&types, arguments.flags, &registry));
    return show(registry, NULL, as_json);
}

const cli_command cli_show = {
    .name = "show",
    .summary = "List types with their offsets, holes, attributes and docs",
    .usage = "--types FILE [OPTION...] [-- FLAG...]",
    .examples = "  ayna show --types game.h\n"
                "  ayna show --types engine.h --lang c++ --type Transform -- -Iinclude -DEDITOR\n"
                "  ayna show --types build/libgame.so --json\n",
    .run = run,
};
