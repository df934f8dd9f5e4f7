/* `ayna convert`: loads a file and saves it again. */
#include <glib.h>
#include <sys/stat.h>

#include <ayna/object.h>

#include "cli/commands.h"
#include "cli/data/comments.h"
#include "cli/data/document.h"
#include "cli/support/keep.h"
#include "cli/support/report.h"
#include "cli/types/load.h"
#include "core/fail.h"

typedef struct job {
    const ayna_type *type;
    cli_file input, output;
    ayna_write_options write;
    bool drops_comments;
    ayna_bytes text;
} job;

static bool is_same_file(const job *work) {
    struct stat in, out;
    return !cli_file_is_stream(work->input) && !cli_file_is_stream(work->output) &&
           stat(work->input.path, &in) == 0 && stat(work->output.path, &out) == 0 &&
           in.st_dev == out.st_dev && in.st_ino == out.st_ino;
}

static cli_status check_comments(const job *work) {
    if (work->drops_comments ||
        !cli_has_comments(work->input.syntax, work->text.data, work->text.length))
        return CLI_OK;
    if (is_same_file(work))
        return cli_fail(
            CLI_FAILED,
            "converting %s in place would lose its comments; give another OUT, or --drop-comments",
            work->input.path);
    fprintf(stderr, "%s: warning: comments are not carried over\n", cli_file_name(work->input));
    return CLI_OK;
}

static ayna_result store(cli_file output, const ayna_string *text, bool is_compact,
                         ayna_error *error) {
    if (cli_file_is_stream(output)) {
        fwrite(ayna_string_text(text), 1, ayna_string_length(text), stdout);
        if (is_compact)
            putchar('\n');
        return AYNA_OK;
    }
    ayna_new_file file;
    AYNA_TRY(ayna_new_file_open(&file, output.path, error));
    (void)ayna_new_file_write(&file, ayna_string_text(text), ayna_string_length(text));
    return ayna_new_file_commit(&file, error);
}

/* Holds every value of the file in memory, so it serves only where types are unknown. */
static cli_status convert_with_unknown_types(const job *work) {
    ayna_conversion conversion = {
        work->input.syntax, work->output.syntax, {.name = cli_file_name(work->input)}, work->write};
    ayna_string text = {0};
    ayna_error error;
    if (ayna_convert_text(&conversion, work->type, work->text.data, work->text.length, &text,
                          &error) != AYNA_OK)
        return cli_report(CLI_FAILED, &error);
    cli_status status = check_comments(work);
    if (status == CLI_OK && store(work->output, &text, work->write.compact, &error) != AYNA_OK)
        status = cli_report_in(work->output, &error);
    ayna_string_fini(&text);
    return status;
}

static void hold_warning(void *warnings, const ayna_error *warning) {
    char line[sizeof *warning + 64];
    ayna_error_format(warning, "warning", line, sizeof line);
    g_string_append_printf(warnings, "%s\n", line);
}

static cli_status convert(job *work) {
    GString *warnings = g_string_new("");
    ayna_read_options options = {.name = cli_file_name(work->input),
                                 .warnings = {hold_warning, warnings},
                                 .unknown_keys = cli_keep(ayna_unknown_keys_create())};
    ayna_ref root;
    ayna_error error;
    ayna_result result = ayna_read(work->input.syntax, work->type, work->text.data,
                                   work->text.length, &options, &root, &error);
    if (result != AYNA_NOT_FOUND)
        fputs(warnings->str, stderr);
    g_string_free(warnings, TRUE);
    if (result != AYNA_OK)
        return result == AYNA_NOT_FOUND ? convert_with_unknown_types(work)
                                        : cli_report(CLI_FAILED, &error);
    work->write.unknown_keys = options.unknown_keys;
    cli_status status = check_comments(work);
    if (status == CLI_OK)
        status = cli_file_write(work->output, root, &work->write);
    ayna_destroy(root.data);
    return status;
}

static cli_status run(int argc, const char **argv) {
    cli_type_options types = {0};
    const char *from = NULL, *to = NULL, *style = NULL;
    job work = {0};
    const cli_option options[] = {
        CLI_TYPE_OPTIONS(types, "The type that IN holds"),
        CLI_FORMAT_OPTION("from", from, "IN"),
        CLI_FORMAT_OPTION("to", to, "OUT"),
        {.name = "style",
         .value_name = "ayna|piccolo",
         .text = &style,
         .choices = (const char *const[]){"ayna", "piccolo", NULL},
         .help = "How to spell dynamic types (default: ayna)"},
        {.name = "compact", .flag = &work.write.compact, .help = "Write no spaces or line breaks"},
        {.name = "drop-comments",
         .flag = &work.drops_comments,
         .help = "Agree to losing the comments in IN"},
        {0},
    };
    cli_arguments arguments = cli_parse(&cli_convert, options, argc, argv);
    work.write.style = g_strcmp0(style, "piccolo") == 0 ? AYNA_STYLE_PICCOLO : AYNA_STYLE_AYNA;

    CLI_TRY(cli_file_of(arguments.operands.items[0], from, "from", &work.input));
    CLI_TRY(cli_file_of(arguments.operands.items[1], to, "to", &work.output));
    CLI_TRY(cli_load_type(&types, arguments.flags, &work.type));
    ayna_error error;
    if (cli_file_bytes(work.input, &work.text, &error) != AYNA_OK)
        return cli_report_in(work.input, &error);
    cli_status status = convert(&work);
    ayna_free(work.text.data);
    return status;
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
