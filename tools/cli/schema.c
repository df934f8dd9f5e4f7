/* `ayna schema export` and `ayna schema check`. */
#include <stdio.h>
#include <string.h>

#include <ayna/object.h>

#include "cli/commands.h"
#include "cli/data/file.h"
#include "cli/support/report.h"
#include "cli/types/load.h"
#include "cli/types/schema.h"

typedef struct request {
    cli_type_options types;
    cli_arguments arguments;
    const char *output, *to;
    bool is_json_schema;
} request;

static cli_status describe(const request *r, ayna_ref *schema) {
    const ayna_registry *registry = NULL;
    const ayna_type *type = NULL;
    ayna_error error;
    if (r->is_json_schema)
        CLI_TRY(cli_load_type(&r->types, r->arguments.flags, &type));
    else
        CLI_TRY(cli_load_types(&r->types, r->arguments.flags, &registry));
    ayna_result result = type ? ayna_json_schema(type, schema, &error)
                              : ayna_schema_export(registry, schema, &error);
    return result == AYNA_OK ? CLI_OK : cli_report(CLI_FAILED, &error);
}

static cli_status export_schema(const request *r) {
    cli_file output;
    ayna_ref schema;
    if (r->arguments.operands.count > 1 || !r->output)
        return cli_fail(CLI_WRONG_CALL, "name the file to write with -o, or give '-o -'");
    if (r->types.type && !r->is_json_schema)
        return cli_fail(CLI_WRONG_CALL, "--type goes with --json-schema; a schema has every type");
    CLI_TRY(cli_file_of(r->output, r->to, "to", &output));
    CLI_TRY(describe(r, &schema));
    cli_status status = cli_file_write(output, schema, &(ayna_write_options){0});
    ayna_destroy(schema.data);
    return status;
}

static void print_break(void *path, const ayna_break *change) {
    fprintf(stderr, "%s: error: %s: %s\n  fix: %s\n", (const char *)path, change->where,
            change->what, change->fix);
}

static cli_status check_schema(const request *r) {
    const ayna_registry *registry = NULL;
    const ayna_schema *before = NULL, *after = NULL;
    ayna_error error;
    size_t count = 0;
    if (r->arguments.operands.count < 2 || r->output || r->is_json_schema)
        return cli_fail(CLI_WRONG_CALL,
                        "'schema check' takes --types and the file of an old schema");
    const char *path = r->arguments.operands.items[1];
    CLI_TRY(cli_read_schema(path, &before));
    CLI_TRY(cli_load_types(&r->types, r->arguments.flags, &registry));
    CLI_TRY(cli_schema_of(registry, &after));
    if (ayna_schema_check(before, after, print_break, (void *)path, &count, &error) != AYNA_OK)
        return cli_report(CLI_FAILED, &error);
    if (count)
        printf("%zu change%s would lose or refuse saved data\n", count, count == 1 ? "" : "s");
    else
        printf("Data saved under %s still loads whole\n", path);
    return count ? CLI_FAILED : CLI_OK;
}

static cli_status run(int argc, const char **argv) {
    static const char *const actions[] = {"export", "check", NULL};
    request r = {0};
    const cli_option options[] = {
        CLI_TYPE_OPTIONS(r.types, "With --json-schema: the type that files hold"),
        {.name = "output",
         .letter = 'o',
         .value_name = "FILE",
         .text = &r.output,
         .help = "The file to export to"},
        CLI_FORMAT_OPTION("to", r.to, "that file"),
        {.name = "json-schema",
         .flag = &r.is_json_schema,
         .help = "Export a JSON Schema, for editors"},
        {0},
    };
    r.arguments = cli_parse(&cli_schema, options, argc, argv);
    const char *action = r.arguments.operands.items[0];
    if (strcmp(action, actions[0]) != 0 && strcmp(action, actions[1]) != 0)
        return cli_fail(CLI_WRONG_CALL, "expected 'export' or 'check', not '%s'%s", action,
                        cli_suggest(action, actions));
    if (!r.types.inputs.count)
        return cli_fail(CLI_WRONG_CALL, "--types FILE is missing: name today's header or library");
    return strcmp(action, actions[0]) == 0 ? export_schema(&r) : check_schema(&r);
}

const cli_command cli_schema = {
    .name = "schema",
    .summary = "Export the types, or check that data saved under older ones still loads",
    .usage = "export|check --types FILE [OLD_SCHEMA] [OPTION...] [-- FLAG...]",
    .examples =
        "  ayna schema export --types game.h -o shipped.schema.json\n"
        "  ayna schema check --types game.h shipped.schema.json\n"
        "  ayna schema export --types game.h --json-schema --type Scene -o scene.schema.json\n",
    .min_operands = 1,
    .max_operands = 2,
    .run = run,
};
