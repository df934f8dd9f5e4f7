/* A build's flags may be for another compiler, or for the linker. Only those that are known to
 * change what a header declares are passed on. */
#include "generator/flags.h"

#include <clang-c/CXCompilationDatabase.h>

#include "generator/report.h"

typedef enum role { PLAIN, VALUE, PATH, INCLUDE_DIR, FORCED_INCLUDE, LANGUAGE, DROPPED } role;

/* Prefixes, so longer ones come first. All but the plain ones have a value, joined or not. */
static const struct {
    const char *prefix;
    role role;
} known[] = {
    {"-I", INCLUDE_DIR},
    {"-isystem", INCLUDE_DIR},
    {"-iquote", INCLUDE_DIR},
    {"-idirafter", PATH},
    {"-isysroot", PATH},
    {"-iframework", PATH},
    {"-F", PATH},
    {"--sysroot", PATH},
    {"-include-pch", DROPPED},
    {"-include", FORCED_INCLUDE},
    {"-imacros", FORCED_INCLUDE},
    {"-D", VALUE},
    {"-U", VALUE},
    {"-target", VALUE},
    {"-arch", VALUE},
    {"-x", LANGUAGE},
    {"-Xclang", DROPPED},
    {"-Xlinker", DROPPED},
    {"--target=", PLAIN},
    {"--gcc-toolchain=", PLAIN},
    {"-stdlib=", PLAIN},
    {"-nostdinc", PLAIN},
    {"-pthread", PLAIN},
    {"-m32", PLAIN},
    {"-m64", PLAIN},
    {"-march=", PLAIN},
    {"-mcpu=", PLAIN},
    {"-mfpu=", PLAIN},
    {"-mfloat-abi=", PLAIN},
    {"-msse", PLAIN},
    {"-mavx", PLAIN},
    {"-mfma", PLAIN},
    {"-msimd128", PLAIN},
    {"-malign-double", PLAIN},
    {"-mms-bitfields", PLAIN},
    {"-mno-ms-bitfields", PLAIN},
    {"-fshort-enums", PLAIN},
    {"-fno-short-enums", PLAIN},
    {"-fshort-wchar", PLAIN},
    {"-fpack-struct", PLAIN},
    {"-fsigned-char", PLAIN},
    {"-funsigned-char", PLAIN},
    {"-fchar8_t", PLAIN},
    {"-fno-char8_t", PLAIN},
    {"-fms-extensions", PLAIN},
    {"-ffreestanding", PLAIN},
    {"-fexceptions", PLAIN},
    {"-fno-exceptions", PLAIN},
    {"-frtti", PLAIN},
    {"-fno-rtti", PLAIN},
};

typedef struct gathering {
    pool *memory;
    scan_flags *flags;
    const char *folder; /* Where relative paths start; NULL is the working folder. */
    bool asks_for_cxx;
} gathering;

static const char *absolute(gathering *g, const char *path) {
    return pool_keep(g->memory, g_canonicalize_filename(path, g->folder));
}

static void take_valued(gathering *g, const char *prefix, role kind, const char *value) {
    if (kind == LANGUAGE)
        g->asks_for_cxx = g_str_has_prefix(value, "c++");
    if (kind == LANGUAGE || kind == DROPPED)
        return;
    if (text_is(prefix, "--sysroot") && *value == '=')
        value++;
    if (kind == PATH || kind == INCLUDE_DIR ||
        (kind == FORCED_INCLUDE && g_file_test(absolute(g, value), G_FILE_TEST_EXISTS)))
        value = absolute(g, value);
    if (kind == INCLUDE_DIR)
        words_add(g->memory, &g->flags->include_dirs, value);
    words_add(g->memory, &g->flags->arguments, prefix);
    words_add(g->memory, &g->flags->arguments, value);
}

static void take_standard(gathering *g, const char *flag) {
    bool is_cxx = strstr(flag, "++");
    *(is_cxx ? &g->flags->cxx_standard : &g->flags->c_standard) = flag;
    g->asks_for_cxx |= is_cxx;
}

static void take_all(gathering *g, words list) {
    FOR_EACH(word, flag, list) {
        size_t i = 0;
        while (i < G_N_ELEMENTS(known) && !g_str_has_prefix(flag->text, known[i].prefix))
            i++;
        if (g_str_has_prefix(flag->text, "-std="))
            take_standard(g, flag->text);
        if (i == G_N_ELEMENTS(known))
            continue;
        const char *value = flag->text + strlen(known[i].prefix);
        if (known[i].role == PLAIN) {
            words_add(g->memory, &g->flags->arguments, flag->text);
            continue;
        }
        if (!*value && flag->next) {
            flag = flag->next;
            value = flag->text;
        }
        take_valued(g, known[i].prefix, known[i].role, value);
    }
}

static const char *keep(pool *memory, CXString string) {
    const char *text = pool_keep(memory, g_strdup(clang_getCString(string)));
    clang_disposeString(string);
    return text;
}

/* libclang gives a header the flags of the source file that is most like it. */
static bool take_database(gathering *g, const char *build_dir, const char *input) {
    const char *file = pool_format(g->memory, "%s/compile_commands.json", build_dir);
    if (!g_file_test(file, G_FILE_TEST_EXISTS))
        return report_failure(file, "no such file; CMake writes it when configured with "
                                    "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON");
    CXCompilationDatabase database = clang_CompilationDatabase_fromDirectory(build_dir, NULL);
    if (!database)
        return report_failure(file, "it is not a compilation database");
    CXCompileCommands commands = clang_CompilationDatabase_getCompileCommands(database, input);
    CXCompileCommand command = clang_CompileCommands_getCommand(commands, 0);
    words list = {0};
    for (unsigned i = 1; command && i < clang_CompileCommand_getNumArgs(command); i++)
        words_add(g->memory, &list, keep(g->memory, clang_CompileCommand_getArg(command, i)));
    if (command)
        g->folder = absolute(g, keep(g->memory, clang_CompileCommand_getDirectory(command)));
    clang_CompileCommands_dispose(commands);
    clang_CompilationDatabase_dispose(database);
    take_all(g, list);
    g->folder = NULL;
    return command || report_failure(file, "it holds no command");
}

/* One flag on each line, as it is; a line that starts with `SHELL:` is split as in CMake. */
static bool read_flags(pool *memory, const char *file, words *list) {
    char *text;
    if (!g_file_get_contents(file, &text, NULL, NULL))
        return report_failure(file, "cannot read this file of flags");
    pool_keep(memory, text);
    for (char *end; *text; text = end + strspn(end, "\r\n")) {
        end = text + strcspn(text, "\r\n");
        const char *line = pool_text(memory, text, (size_t)(end - text));
        char **parts = NULL;
        if (!g_str_has_prefix(line, "SHELL:"))
            words_add(memory, list, line);
        else if (g_shell_parse_argv(line + strlen("SHELL:"), NULL, &parts, NULL))
            for (char **part = parts; *part; part++)
                words_add(memory, list, pool_keep(memory, *part));
        g_free((void *)parts);
    }
    return true;
}

static bool has_cxx_input(words inputs) {
    FOR_EACH(word, input, inputs) {
        if (!g_str_has_suffix(input->text, ".h") && !g_str_has_suffix(input->text, ".c"))
            return true;
    }
    return false;
}

bool flags_gather(pool *memory, const ayna_generate_desc *desc, words inputs, scan_flags *flags) {
    *flags = (scan_flags){.c_standard = "-std=gnu17", .cxx_standard = "-std=gnu++17"};
    gathering g = {.memory = memory, .flags = flags};
    if (desc->build_dir && !take_database(&g, desc->build_dir, inputs.first->text))
        return false;
    words given = {0};
    for (const char *const *flag = desc->flags; flag && *flag; flag++) {
        if (**flag != '@')
            words_add(memory, &given, *flag);
        else if (!read_flags(memory, *flag + 1, &given))
            return false;
    }
    take_all(&g, given);
    for (const char *const *flag = desc->scan_flags; flag && *flag; flag++)
        words_add(memory, &flags->arguments, *flag);
    if (desc->include_dir)
        take_valued(&g, "-idirafter", PATH, desc->include_dir);
    flags->is_cxx = desc->language ? desc->language == AYNA_LANGUAGE_CXX
                                   : g.asks_for_cxx || has_cxx_input(inputs);
    return true;
}
