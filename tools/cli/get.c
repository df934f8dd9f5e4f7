/* `ayna get`: prints one value of a file. */
#include <ayna/ayna.h>

#include "cli/commands.h"
#include "cli/data/file.h"
#include "cli/support/keep.h"
#include "cli/support/report.h"
#include "cli/types/load.h"

/* A link, or a weak pointer, has no meaning outside its file, so it stands for its target. */
static ayna_ref follow_link(ayna_ref value) {
    ayna_storage storage = ayna_type_storage(ayna_ref_type(value));
    ayna_ref target = {0};
    if (storage == AYNA_STORAGE_LINK || storage == AYNA_STORAGE_WEAK)
        ayna_ref_target(value, &target, NULL);
    return target.data ? target : value;
}

static ayna_result print_value(ayna_ref value, const ayna_unknown_keys *unknown_keys,
                               ayna_error *error) {
    ayna_string text = {0};
    ayna_write_options options = {.unknown_keys = unknown_keys};
    ayna_result result = ayna_json_write(value, &options, &text, error);
    if (result == AYNA_OK)
        fwrite(ayna_string_text(&text), 1, ayna_string_length(&text), stdout);
    ayna_string_fini(&text);
    /* A part that links to the rest of its file cannot be saved alone, but it can be shown. */
    return result == AYNA_NOT_FOUND ? ayna_print(value, error) : result;
}

static cli_status get(const ayna_type *type, cli_file file, const char *path) {
    ayna_unknown_keys *unknown_keys = cli_keep(ayna_unknown_keys_create());
    ayna_ref root, value;
    CLI_TRY(cli_file_read(file, type, (ayna_read_options){.unknown_keys = unknown_keys}, &root));
    ayna_error error;
    ayna_result result = ayna_ref_at(root, path, &value, &error);
    if (result == AYNA_OK)
        result = print_value(follow_link(value), unknown_keys, &error);
    ayna_destroy(root.data);
    if (result == AYNA_OK)
        return CLI_OK;
    return cli_report(result == AYNA_BAD_SYNTAX ? CLI_WRONG_CALL : CLI_FAILED, &error);
}

static cli_status run(int argc, const char **argv) {
    cli_type_options types = {0};
    const char *from = NULL;
    const cli_option options[] = {
        CLI_TYPE_OPTIONS(types, "The type that the file holds"),
        CLI_FORMAT_OPTION("from", from, "the file"),
        {0},
    };
    cli_arguments arguments = cli_parse(&cli_get, options, argc, argv);

    cli_file file;
    CLI_TRY(cli_file_of(arguments.operands.items[0], from, "from", &file));
    const ayna_type *type = NULL;
    CLI_TRY(cli_load_type(&types, arguments.flags, &type));
    return get(type, file, arguments.operands.items[1]);
}

const cli_command cli_get = {
    .name = "get",
    .summary = "Print the value at a path in a file, as JSON",
    .usage = "--types FILE --type NAME FILE PATH [OPTION...] [-- FLAG...]",
    .examples = "  ayna get --types game.h --type Scene cave.json 'enemies[2].health'\n"
                "  ayna get --types game.hpp --type Player save.json 'stats[\"fire\"].damage'\n",
    .min_operands = 2,
    .max_operands = 2,
    .run = run,
};
