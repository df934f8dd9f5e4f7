/* `ayna diff`: shows how the objects in two files differ. */
#include <ayna/object.h>
#include <ayna/patch.h>

#include "cli/commands.h"
#include "cli/data/document.h"
#include "cli/support/report.h"
#include "cli/types/load.h"

/* Notes whether anything was shown: a difference in `transient` members is none between files. */
static bool show(void *has_shown, const char *bytes, size_t length) {
    *(bool *)has_shown = true;
    return fwrite(bytes, 1, length, stdout) == length;
}

static bool hide(void *has_shown, const char *bytes, size_t length) {
    (void)bytes;
    (void)length;
    return *(bool *)has_shown = true;
}

static ayna_result save(const ayna_patch *patch, cli_file file, ayna_error *error) {
    if (!cli_file_is_stream(file))
        return ayna_patch_write_file(file.syntax, patch, file.path, error);
    ayna_string text = {0};
    ayna_result result = ayna_patch_write(file.syntax, patch, &text, error);
    fwrite(ayna_string_text(&text), 1, ayna_string_length(&text), stdout);
    ayna_string_fini(&text);
    return result;
}

static cli_status compare(ayna_ref a, ayna_ref b, cli_file output) {
    ayna_patch *patch = NULL;
    ayna_error error;
    bool differs = false;
    ayna_sink sink = {output.path && cli_file_is_stream(output) ? hide : show, &differs};
    ayna_result result = ayna_diff(a, b, &patch, &error);
    if (result == AYNA_OK && output.path)
        result = save(patch, output, &error);
    if (result == AYNA_OK)
        result = ayna_patch_print(patch, sink, &error);
    ayna_patch_destroy(patch);
    if (result != AYNA_OK)
        return cli_report(CLI_FAILED, &error);
    return differs ? CLI_FAILED : CLI_OK;
}

static cli_status diff(const ayna_type *type, const cli_file *files, cli_file output) {
    ayna_read_options options = {.skips_unknown_types = true};
    ayna_ref a = {0}, b = {0};
    CLI_TRY(cli_file_read(files[0], type, options, &a));
    cli_status status = cli_file_read(files[1], type, options, &b);
    if (status == CLI_OK)
        status = compare(a, b, output);
    ayna_destroy(a.data);
    ayna_destroy(b.data);
    return status;
}

static cli_status run(int argc, const char **argv) {
    cli_type_options types = {0};
    const char *from = NULL, *to = NULL, *patch = NULL;
    const cli_option options[] = {
        CLI_TYPE_OPTIONS(types, "The type that both files hold"),
        {.name = "patch",
         .value_name = "OUT",
         .text = &patch,
         .help = "Save the difference, for 'ayna patch'"},
        CLI_FORMAT_OPTION("from", from, "A and B"),
        CLI_FORMAT_OPTION("to", to, "OUT"),
        {0},
    };
    cli_arguments arguments = cli_parse(&cli_diff, options, argc, argv);

    cli_file files[2], output = {0};
    for (size_t i = 0; i < 2; i++)
        CLI_TRY(cli_file_of(arguments.operands.items[i], from, "from", &files[i]));
    if (patch)
        CLI_TRY(cli_file_of(patch, to, "to", &output));
    const ayna_type *type = NULL;
    CLI_TRY(cli_load_type(&types, arguments.flags, &type));
    return diff(type, files, output);
}

const cli_command cli_diff = {
    .name = "diff",
    .summary = "Show how the values in two files differ",
    .usage = "--types FILE --type NAME A B [OPTION...] [-- FLAG...]",
    .examples = "  ayna diff --types game.h --type Scene old.json new.json\n"
                "  ayna diff --types game.h --type Scene old.json new.json --patch change.json\n",
    .min_operands = 2,
    .max_operands = 2,
    .run = run,
};
