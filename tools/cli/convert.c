/* `ayna convert`: loads a file and saves it again. */
#include <glib.h>

#include <ayna/object.h>

#include "cli/commands.h"
#include "cli/data/file.h"
#include "cli/support/keep.h"
#include "cli/types/load.h"

static cli_status convert(const ayna_type *type, cli_file input, cli_file output,
                          ayna_write_options options) {
    ayna_unknown_keys *unknown_keys = cli_keep(ayna_unknown_keys_create());
    ayna_ref root;
    CLI_TRY(cli_file_read(input, type, (ayna_read_options){.unknown_keys = unknown_keys}, &root));
    options.unknown_keys = unknown_keys;
    cli_status status = cli_file_write(output, root, &options);
    ayna_destroy(root.data);
    return status;
}

static cli_status run(int argc, const char **argv) {
    cli_type_options types = {0};
    const char *from = NULL, *to = NULL, *style = NULL;
    ayna_write_options write = {0};
    const cli_option options[] = {
        CLI_TYPE_OPTIONS(types, "The type that IN holds"),
        CLI_FORMAT_OPTION("from", from, "IN"),
        CLI_FORMAT_OPTION("to", to, "OUT"),
        {.name = "style",
         .value_name = "ayna|piccolo",
         .text = &style,
         .choices = (const char *const[]){"ayna", "piccolo", NULL},
         .help = "How to spell dynamic types (default: ayna)"},
        {.name = "compact", .flag = &write.compact, .help = "Write no spaces or line breaks"},
        {0},
    };
    cli_arguments arguments = cli_parse(&cli_convert, options, argc, argv);
    write.style = g_strcmp0(style, "piccolo") == 0 ? AYNA_STYLE_PICCOLO : AYNA_STYLE_AYNA;

    cli_file input, output;
    CLI_TRY(cli_file_of(arguments.operands.items[0], from, "from", &input));
    CLI_TRY(cli_file_of(arguments.operands.items[1], to, "to", &output));
    const ayna_type *type = NULL;
    CLI_TRY(cli_load_type(&types, arguments.flags, &type));
    return convert(type, input, output, write);
}

const cli_command cli_convert = {
    .name = "convert",
    .summary = "Load a file and save it again, with defaults filled in",
    .usage = "--types FILE --type NAME IN OUT [OPTION...] [-- FLAG...]",
    .examples = "  ayna convert --types game.h --type Scene cave.json cave.json\n"
                "  ayna convert --types game.h --type Scene --compact cave.json -\n"
                "  ayna convert --types level.hpp --type Level old.json new.json -- -Iinclude\n",
    .min_operands = 2,
    .max_operands = 2,
    .run = run,
};
