#include "cli/types/build.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

#include <ayna/api.h>

#include "cli/support/home.h"
#include "cli/support/keep.h"
#include "cli/support/report.h"
#include "cli/types/depfile.h"
#include "cli/types/process.h"

#define MODULE "types"

static const char *const path_variables[] = {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH",
                                             "LIBRARY_PATH", NULL};

static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value ? value : "";
}

static const char *absolute(const char *path) {
    return cli_keep(g_canonicalize_filename(path, NULL));
}

static const char *folder_of(const char *path) {
    return cli_keep(g_path_get_dirname(path));
}

/* The words of CC or CXX, as in "ccache g++ -m64", with the first as a full path. It is empty if
 * there is no such program. */
static cli_list find_compiler(bool is_cxx) {
    const char *chosen = variable(is_cxx ? "CXX" : "CC");
    const char *usual = is_cxx ? "c++" : "cc";
    cli_list words = {0};
    char **argv = NULL;
    if (!g_shell_parse_argv(chosen[0] ? chosen : usual, NULL, &argv, NULL))
        return words;
    cli_keep(argv);
    const char *program = cli_keep(g_find_program_in_path(argv[0]));
    if (program) {
        cli_list_add(&words, program);
        cli_list_add_all(&words, (const char *const *)argv + 1);
    }
    return words;
}

static void add_group(cli_list *settings, cli_list group) {
    cli_list_add(settings, cli_format("%zu", group.count));
    cli_list_add_all(settings, group.items);
}

cli_list cli_build_settings(const cli_source *source) {
    cli_list settings = {0};
    cli_list_add_all(&settings, (const char *[]){AYNA_VERSION, cli_generator_path(), absolute("."),
                                                 source->language ? source->language : "", NULL});
    for (const char *const *name = path_variables; *name; name++)
        cli_list_add(&settings, variable(*name));
    add_group(&settings, source->inputs);
    add_group(&settings, source->flags);
    add_group(&settings, source->scan_flags);
    add_group(&settings, find_compiler(false));
    add_group(&settings, find_compiler(true));
    return settings;
}

/* Adds the values of `option`, whether they are joined to it or follow it. */
static void add_option_values(cli_list *values, cli_list flags, const char *option) {
    for (size_t i = 0; i < flags.count; i++) {
        if (!g_str_has_prefix(flags.items[i], option))
            continue;
        const char *joined = flags.items[i] + strlen(option);
        if (joined[0] || i + 1 < flags.count)
            cli_list_add(values, joined[0] ? joined : flags.items[++i]);
    }
}

/* A flag in CC or CXX, such as -stdlib=libc++, can change a layout, so the scan needs it too. */
static void add_compiler_words(cli_list *argv, const cli_source *source) {
    bool is_cxx = g_strcmp0(source->language, "c++") == 0;
    for (size_t i = 0; !source->language && i < source->inputs.count; i++)
        is_cxx |= !g_regex_match_simple("\\.[hc]$", source->inputs.items[i], 0, 0);
    cli_list words = find_compiler(is_cxx);
    size_t first_flag = 0;
    while (first_flag < words.count && words.items[first_flag][0] != '-')
        first_flag++;
    if (first_flag < words.count)
        cli_list_add_all(argv, words.items + first_flag);
}

static cli_status generate(const cli_source *source, const char *folder, cli_list *files) {
    const char *depfile = cli_format("%s/" MODULE ".d", folder);
    cli_list argv = {0};
    cli_list_add_all(&argv, (const char *[]){cli_generator_path(), "--module", MODULE, "-o", folder,
                                             "--depfile", depfile, NULL});
    for (size_t i = 0; i < source->inputs.count; i++) {
        const char *input = source->inputs.items[i];
        cli_list_add(&argv, input[0] == '-' ? cli_format("./%s", input) : input);
    }
    if (source->language)
        cli_list_add(&argv, cli_format("--lang=%s", source->language));
    for (size_t i = 0; i < source->scan_flags.count; i++)
        cli_list_add(&argv, cli_format("--scan-flag=%s", source->scan_flags.items[i]));
    cli_list_add(&argv, "--");
    add_compiler_words(&argv, source);
    cli_list_add_all(&argv, source->flags.items);
    if (!cli_run(argv.items, NULL))
        return CLI_FAILED;

    g_autofree char *rule = NULL;
    g_autoptr(GError) error = NULL;
    if (!g_file_get_contents(depfile, &rule, NULL, &error))
        return cli_fail(CLI_FAILED, "%s", error->message);
    cli_read_rule(rule, files);
    cli_list_add(files, argv.items[0]);
    return CLI_OK;
}

/* Lets the loader find the shared libraries that the linker found. */
static void add_run_paths(cli_list *argv, cli_list flags) {
    cli_list folders = {0};
    add_option_values(&folders, flags, "-L");
    for (size_t i = 0; i < flags.count; i++)
        if (flags.items[i][0] != '-' && strstr(flags.items[i], ".so"))
            cli_list_add(&folders, folder_of(flags.items[i]));
    for (size_t i = 0; i < folders.count; i++)
        cli_list_add_all(argv, (const char *[]){"-Xlinker", "-rpath", "-Xlinker",
                                                absolute(folders.items[i]), NULL});
}

/* The compiler prints a rule for each source file, and the linker a line for each of its inputs. */
static void read_compiler_output(const char *output, cli_list *files) {
    while (*output) {
        if (g_str_has_prefix(output, MODULE ":")) {
            output = cli_read_rule(output, files);
            continue;
        }
        size_t length = strcspn(output, "\n");
        const char *path = cli_format("%.*s", (int)length, output);
        /* The compiler's temporary objects are gone by now. */
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
            cli_list_add(files, path);
        output += length + (output[length] == '\n');
    }
}

static cli_status compile(const cli_source *source, const char *folder, const char *library,
                          cli_list *files) {
    const char *cxx_code = cli_format("%s/" MODULE ".ayna.cpp", folder);
    bool is_cxx = g_file_test(cxx_code, G_FILE_TEST_EXISTS);
    cli_list argv = find_compiler(is_cxx);
    if (!argv.count)
        return cli_fail(CLI_FAILED,
                        "--types needs a %s compiler for headers and source files; install one, or "
                        "set %s to its name",
                        is_cxx ? "C++" : "C", is_cxx ? "CXX" : "CC");
    /* Behind a wrapper such as ccache, the real compiler is a later word. */
    for (size_t i = 0; i < argv.count; i++) {
        const char *program = cli_keep(g_find_program_in_path(argv.items[i]));
        if (program)
            cli_list_add(files, program);
    }

    /* Functions that no type needs are dropped, so what they call need not be linked. */
    cli_list_add_all(&argv, (const char *[]){"-shared", "-fPIC", "-w", "-fvisibility=hidden",
                                             "-ffunction-sections", "-fdata-sections",
                                             "-Wl,--gc-sections", NULL});
    cli_list_add_all(&argv,
                     (const char *[]){"-MD", "-MF", "-", "-MT", MODULE, "-Wl,--trace", NULL});
    if (is_cxx)
        cli_list_add(&argv, "-std=gnu++17");
    cli_list_add(&argv, is_cxx ? cxx_code : cli_format("%s/" MODULE ".ayna.c", folder));
    cli_list_add_all(&argv, source->flags.items);
    add_run_paths(&argv, source->flags);
    cli_list_add_all(
        &argv, (const char *[]){"-isystem", cli_include_folder(), "-lm", "-o", library, NULL});

    const char *output = NULL;
    if (!cli_run(argv.items, &output))
        return cli_fail(CLI_FAILED, "%s could not compile the types", argv.items[0]);
    read_compiler_output(output, files);
    return CLI_OK;
}

static void add_searched_folders(cli_list *folders, const cli_source *source) {
    static const char *const options[] = {"-I", "-iquote", "-isystem", "-idirafter", "-L", NULL};
    for (const char *const *option = options; *option; option++) {
        add_option_values(folders, source->flags, *option);
        add_option_values(folders, source->scan_flags, *option);
    }
    for (const char *const *name = path_variables; *name; name++)
        cli_list_add_all(folders, cli_keep(g_strsplit(variable(*name), ":", -1)));
}

cli_status cli_build(const cli_source *source, const char *folder, const char *library,
                     cli_build_inputs *inputs) {
    cli_list files = {0};
    CLI_TRY(generate(source, folder, &files));
    CLI_TRY(compile(source, folder, library, &files));
    add_option_values(&files, source->flags, "@");
    cli_list_add_all(&files, source->inputs.items);

    cli_list folders = {0};
    add_searched_folders(&folders, source);
    for (size_t i = 0; i < folders.count; i++)
        cli_list_add(&inputs->folders, folders.items[i][0] ? folders.items[i] : ".");
    for (size_t i = 0; i < files.count; i++) {
        /* The generated code reaches the user's headers by a path that leads out of its folder. */
        if (g_str_has_prefix(files.items[i], folder) &&
            g_str_has_prefix(absolute(files.items[i]), folder))
            continue;
        cli_list_add(&inputs->files, files.items[i]);
        cli_list_add(&inputs->folders, folder_of(files.items[i]));
    }
    cli_list_sort(&inputs->files);
    cli_list_sort(&inputs->folders);
    return CLI_OK;
}
