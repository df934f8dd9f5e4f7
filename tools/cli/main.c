/* The `ayna` command: picks a subcommand. */
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/support/home.h"
#include "cli/support/report.h"

static cli_status run_generator(int argc, const char **argv) {
    (void)argc;
    argv[0] = cli_generator_path();
    execv(argv[0], (char *const *)argv);
    return cli_fail(CLI_FAILED, "cannot run %s: %s", argv[0], strerror(errno));
}

static const cli_command gen = {.name = "gen", .summary = CLI_GEN_SUMMARY, .run = run_generator};

static const cli_command *const commands[] = {&gen,       &cli_show,  &cli_convert,
                                              &cli_check, &cli_get,   &cli_set,
                                              &cli_diff,  &cli_patch, &cli_schema};

static void print_help(FILE *stream) {
    fputs("Usage: ayna COMMAND [ARGUMENT...]\n\n"
          "Ayna reads the types in C and C++ headers, and works on data of those types.\n\n"
          "Commands:\n",
          stream);
    for (size_t i = 0; i < AYNA_COUNT_OF(commands); i++)
        fprintf(stream, "  %-9s %s\n", commands[i]->name, commands[i]->summary);
    fputs("\nExamples:\n"
          "  ayna show --types game.h\n"
          "  ayna check --types game.h --type Scene levels/*.json\n"
          "  ayna get --types game.h --type Scene cave.json 'enemies[0].health'\n"
          "  ayna gen game.h --module game -o generated\n\n"
          "'ayna COMMAND --help' describes a command, and 'ayna --version' gives the version.\n"
          "The exit status is 0 for success, 1 for bad data or a difference, and 2 for a wrong "
          "call.\n",
          stream);
}

static cli_status run_command(int argc, const char **argv) {
    cli_list names = {0};
    for (size_t i = 0; i < AYNA_COUNT_OF(commands); i++) {
        if (strcmp(argv[0], commands[i]->name) == 0)
            return commands[i]->run(argc, argv);
        cli_list_add(&names, commands[i]->name);
    }
    cli_list_add_all(&names, (const char *[]){"--help", "--version", NULL});
    cli_fail(CLI_WRONG_CALL, "unknown %s '%s'%s", argv[0][0] == '-' ? "option" : "command", argv[0],
             cli_suggest(argv[0], names.items));
    fputs("Usage: ayna COMMAND [ARGUMENT...]\n'ayna --help' lists the commands.\n", stderr);
    return CLI_WRONG_CALL;
}

static cli_status run(int argc, const char **argv) {
    if (argc < 2) {
        print_help(stderr);
        return CLI_WRONG_CALL;
    }
    if (strcmp(argv[1], "--version") == 0) {
        cli_print_version();
        return CLI_OK;
    }
    if (strcmp(argv[1], "--help") != 0 && strcmp(argv[1], "-h") != 0 &&
        strcmp(argv[1], "help") != 0)
        return run_command(argc - 1, argv + 1);
    if (argc > 2)
        return run_command(2, (const char *[]){argv[2], "--help", NULL});
    print_help(stdout);
    return CLI_OK;
}

int main(int argc, const char **argv) {
    return cli_finish(run(argc, argv));
}
