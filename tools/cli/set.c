/* `ayna set`: changes one value of a file. */
#include <string.h>

#include <ayna/ayna.h>

#include "cli/commands.h"
#include "cli/data/document.h"
#include "cli/support/keep.h"
#include "cli/support/report.h"
#include "cli/types/load.h"

static ayna_result set(ayna_document *document, const void *operands, ayna_error *error) {
    const char *const *words = operands;
    return ayna_document_set(document, words[1], words[2], error);
}

/* A shell takes quotes away, which is the usual reason for a value not being JSON. */
static cli_status check_value(const ayna_registry *registry, const char *json) {
    ayna_ref value;
    ayna_error error;
    if (ayna_json_read(ayna_registry_find(registry, "ayna_value"), json, strlen(json), NULL, &value,
                       &error) == AYNA_OK) {
        ayna_destroy(value.data);
        return CLI_OK;
    }
    cli_fail(CLI_WRONG_CALL, "the value is not JSON: %s", error.message);
    if (!strpbrk(json, "\"'"))
        cli_note("a string needs quotes that the shell leaves alone, as in '\"%s\"'", json);
    return CLI_WRONG_CALL;
}

static cli_status run(int argc, const char **argv) {
    cli_type_options types = {0};
    const char *from = NULL;
    const cli_option options[] = {
        CLI_TYPE_OPTIONS(types, "The type that the file holds"),
        CLI_FORMAT_OPTION("from", from, "the file"),
        {0},
    };
    /* A space, which JSON allows, keeps a negative number from being taken for an option. */
    for (int i = 1; i < argc; i++)
        if (argv[i][0] == '-' && argv[i][1] >= '0' && argv[i][1] <= '9')
            argv[i] = cli_format(" %s", argv[i]);
    cli_arguments arguments = cli_parse(&cli_set, options, argc, argv);

    cli_file file;
    CLI_TRY(cli_file_of(arguments.operands.items[0], from, "from", &file));
    const ayna_type *type = NULL;
    CLI_TRY(cli_load_type(&types, arguments.flags, &type));
    CLI_TRY(check_value(ayna_type_registry(type), arguments.operands.items[2]));
    return cli_document_edit(file, type, set, arguments.operands.items);
}

const cli_command cli_set = {
    .name = "set",
    .summary = "Change the value at a path in a file, and nothing else",
    .usage = "--types FILE --type NAME FILE PATH VALUE [OPTION...] [-- FLAG...]",
    .examples = "  ayna set --types game.h --type Scene cave.json 'enemies[2].health' 80\n"
                "  ayna set --types game.h --type Scene cave.json name '\"The Cave\"'\n",
    .min_operands = 3,
    .max_operands = 3,
    .run = run,
};
