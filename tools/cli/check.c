/* `ayna check`: loads files and reports what is wrong with them. */
#include <glib.h>
#include <stdint.h>

#include <ayna/object.h>

#include "cli/commands.h"
#include "cli/data/file.h"
#include "cli/support/keep.h"
#include "cli/support/report.h"
#include "cli/types/load.h"

typedef struct checker {
    const ayna_type *type;
    bool is_strict;
    size_t warnings;
} checker;

static void count_warning(void *user, const ayna_error *warning) {
    checker *check = user;
    char line[sizeof *warning + 64];
    ayna_error_format(warning, check->is_strict ? "error" : "warning", line, sizeof line);
    fprintf(stderr, "%s\n", line);
    check->warnings++;
}

static bool passes(checker *check, cli_file file) {
    size_t warnings_before = check->warnings;
    ayna_read_options options = {.warnings = {count_warning, check}, .strict_ranges = true};
    ayna_ref root;
    if (cli_file_read(file, check->type, options, &root) != CLI_OK)
        return false;
    ayna_destroy(root.data);
    return !check->is_strict || check->warnings == warnings_before;
}

static const char *plural(size_t count) {
    return count == 1 ? "" : "s";
}

static cli_status run(int argc, const char **argv) {
    cli_type_options types = {0};
    const char *from = NULL;
    checker check = {0};
    const cli_option options[] = {
        CLI_TYPE_OPTIONS(types, "The type that each file holds"),
        CLI_FORMAT_OPTION("from", from, "the files"),
        {.name = "strict", .flag = &check.is_strict, .help = "Fail on unknown keys too"},
        {0},
    };
    cli_arguments arguments = cli_parse(&cli_check, options, argc, argv);
    cli_list paths = arguments.operands;
    cli_file *files = cli_keep(g_malloc_n(paths.count, sizeof *files));
    for (size_t i = 0; i < paths.count; i++)
        CLI_TRY(cli_file_of(paths.items[i], from, "from", &files[i]));
    CLI_TRY(cli_load_type(&types, arguments.flags, &check.type));

    size_t failed = 0;
    gint64 next_progress = g_get_monotonic_time() + G_USEC_PER_SEC;
    for (size_t i = 0; i < paths.count; i++) {
        if (g_get_monotonic_time() > next_progress) {
            cli_progress("checked %zu of %zu files", i, paths.count);
            next_progress = g_get_monotonic_time() + G_USEC_PER_SEC;
        }
        failed += !passes(&check, files[i]);
    }
    printf("%zu file%s checked, %zu failed", paths.count, plural(paths.count), failed);
    if (check.warnings && !check.is_strict)
        printf(", %zu warning%s", check.warnings, plural(check.warnings));
    putchar('\n');
    return failed ? CLI_FAILED : CLI_OK;
}

const cli_command cli_check = {
    .name = "check",
    .summary = "Load files, and report bad data and unknown keys",
    .usage = "--types FILE --type NAME FILE... [OPTION...] [-- FLAG...]",
    .examples = "  ayna check --types game.h --type Scene levels/*.json\n"
                "  ayna check --types build/libgame.so --type Scene --strict cave.json\n",
    .min_operands = 1,
    .max_operands = SIZE_MAX,
    .run = run,
};
