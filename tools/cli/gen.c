/* `ayna gen` */
#include <stdint.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/support/home.h"
#include "cli/support/report.h"
#include "generator/generator.h"

static cli_status run(int argc, const char **argv) {
    ayna_generate_desc desc = {.include_dir = cli_include_folder()};
    const char *language = NULL;
    cli_list templates = {0};
    cli_list scan_flags = {0};
    const cli_option options[] = {
        {.name = "module",
         .value_name = "NAME",
         .help = "Define NAME_module() in NAME.ayna.c or .cpp",
         .required = true,
         .text = &desc.module},
        {.name = "output",
         .letter = 'o',
         .value_name = "DIR",
         .help = "Write into this folder",
         .required = true,
         .text = &desc.output_dir},
        {.name = "lang",
         .value_name = "c|c++",
         .help = "The headers' language; .h and .c are C by default",
         .choices = (const char *const[]){"c", "c++", NULL},
         .text = &language},
        {.name = "build-dir",
         .letter = 'p',
         .value_name = "DIR",
         .help = "Take flags from this folder's compile_commands.json",
         .text = &desc.build_dir},
        {.name = "scan-flag",
         .value_name = "FLAG",
         .help = "Give a flag to libclang alone",
         .list = &scan_flags},
        {.name = "template",
         .value_name = "FILE",
         .help = "Also render this Mustache template",
         .list = &templates},
        {.name = "depfile",
         .value_name = "FILE",
         .help = "List every file that was read, for Make or Ninja",
         .text = &desc.depfile},
        {.name = "stamp",
         .value_name = "FILE",
         .help = "Touch this on success, and make it the depfile's target",
         .text = &desc.stamp},
        {0},
    };
    cli_arguments arguments = cli_parse(&cli_gen, options, argc, argv);
    desc.inputs = arguments.operands.items;
    desc.flags = arguments.flags.items;
    desc.scan_flags = scan_flags.items;
    desc.templates = templates.items;
    if (language)
        desc.language = strcmp(language, "c") == 0 ? AYNA_LANGUAGE_C : AYNA_LANGUAGE_CXX;
    if (!ayna_is_module_name(desc.module))
        return cli_fail(CLI_WRONG_CALL, "a module's name must be a C identifier, and '%s' is not",
                        desc.module);

    ayna_generated result;
    if (!ayna_generate(&desc, &result))
        return CLI_FAILED;
    ayna_generated_fini(&result);
    return CLI_OK;
}

const cli_command cli_gen = {
    .name = "gen",
    .summary = CLI_GEN_SUMMARY,
    .usage = "HEADER... --module NAME -o DIR [OPTION...] [-- FLAG...]",
    .examples =
        "  ayna gen game.h --module game -o generated\n"
        "  ayna gen scene.hpp --module scene -o generated -- -Iinclude -DEDITOR -std=c++20\n"
        "  ayna gen scene.h --module scene -o generated -p build --template docs.md.mustache\n",
    .min_operands = 1,
    .max_operands = SIZE_MAX,
    .run = run,
};
