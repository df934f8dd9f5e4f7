/* `ayna patch`: applies a saved difference to a file. */
#include <ayna/type.h>

#include "cli/commands.h"
#include "cli/data/document.h"
#include "cli/support/report.h"
#include "cli/types/load.h"

typedef struct request {
    ayna_patch *patch;
    ayna_apply_options options;
} request;

static ayna_result apply(ayna_document *document, const void *user, ayna_error *error) {
    const request *wanted = user;
    return ayna_document_apply(document, wanted->patch, &wanted->options, error);
}

static cli_status read_patch(cli_file file, const ayna_registry *registry, ayna_patch **patch) {
    ayna_error error;
    ayna_bytes bytes = {0};
    ayna_result result = cli_file_bytes(file, &bytes, &error);
    if (result == AYNA_OK)
        result = ayna_patch_read(file.syntax, registry, bytes.data, bytes.length, patch, &error);
    ayna_free(bytes.data);
    return result == AYNA_OK ? CLI_OK : cli_report_in(file, &error);
}

static cli_status run(int argc, const char **argv) {
    cli_type_options types = {0};
    const char *from = NULL;
    request wanted = {0};
    const cli_option options[] = {
        CLI_TYPE_OPTIONS(types, "The type that the file holds"),
        {.name = "reverse", .flag = &wanted.options.reverse, .help = "Undo the patch"},
        {.name = "unchecked",
         .flag = &wanted.options.unchecked,
         .help = "Ignore `readonly` and `range`"},
        CLI_FORMAT_OPTION("from", from, "FILE and PATCH"),
        {0},
    };
    cli_arguments arguments = cli_parse(&cli_patch, options, argc, argv);

    cli_file file, patch;
    CLI_TRY(cli_file_of(arguments.operands.items[0], from, "from", &file));
    CLI_TRY(cli_file_of(arguments.operands.items[1], from, "from", &patch));
    const ayna_type *type = NULL;
    CLI_TRY(cli_load_type(&types, arguments.flags, &type));
    CLI_TRY(read_patch(patch, ayna_type_registry(type), &wanted.patch));
    cli_status status = cli_document_edit(file, type, apply, &wanted);
    ayna_patch_destroy(wanted.patch);
    return status;
}

const cli_command cli_patch = {
    .name = "patch",
    .summary = "Apply a saved difference to a file, all or nothing",
    .usage = "--types FILE --type NAME FILE PATCH [OPTION...] [-- FLAG...]",
    .examples = "  ayna patch --types game.h --type Scene cave.json change.json\n"
                "  ayna patch --types game.h --type Scene cave.json change.json --reverse\n",
    .min_operands = 2,
    .max_operands = 2,
    .run = run,
};
