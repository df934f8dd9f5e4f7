#include "cli/support/command.h"

#include <glib.h>
#include <popt.h>
#include <stdlib.h>
#include <string.h>

#include "cli/support/keep.h"
#include "cli/support/report.h"

/* What popt returns for an option: one of these, or FIRST_OPTION plus its position. */
enum { OPERAND, HELP, VERSION, FIRST_OPTION };

static const struct poptOption *make_table(const cli_option *options) {
    int count = 0;
    while (options[count].name)
        count++;
    struct poptOption *table = cli_keep(g_malloc0_n((size_t)count + 3, sizeof *table));
    for (int i = 0; i < count; i++)
        table[i] = (struct poptOption){
            .longName = options[i].name,
            .shortName = options[i].letter,
            .argInfo = options[i].flag ? POPT_ARG_NONE : POPT_ARG_STRING,
            .val = FIRST_OPTION + i,
            .descrip = options[i].help,
            .argDescrip = options[i].value_name,
        };
    table[count] = (struct poptOption){
        .longName = "help", .shortName = 'h', .val = HELP, .descrip = "Show this help"};
    table[count + 1] =
        (struct poptOption){.longName = "version", .val = VERSION, .descrip = "Show the version"};
    return table;
}

static void print_help(const cli_command *command, poptContext context) {
    poptSetOtherOptionHelp(context, cli_format("ayna %s %s\n\n%s.\n\nOptions:", command->name,
                                               command->usage, command->summary));
    poptPrintHelp(context, stdout, 0);
    printf("\nExamples:\n%s", command->examples);
}

static cli_status refuse_option(const struct poptOption *table, const char *typed, int code) {
    if (code == POPT_ERROR_NOARG)
        return cli_fail(CLI_WRONG_CALL, "%s needs a value", typed);
    if (code != POPT_ERROR_BADOPT)
        return cli_fail(CLI_WRONG_CALL, "%s: %s", typed, poptStrerror(code));
    if (g_str_has_prefix(typed, "-std=") || (typed[1] && strchr("DIlL", typed[1])))
        return cli_fail(CLI_WRONG_CALL, "unknown option '%s'; compiler flags go last, after '--'",
                        typed);
    cli_list names = {0};
    for (; table->longName; table++)
        cli_list_add(&names, cli_format("--%s", table->longName));
    const char *name = cli_format("%.*s", (int)strcspn(typed, "="), typed);
    return cli_fail(CLI_WRONG_CALL, "unknown option '%s'%s", name, cli_suggest(name, names.items));
}

static cli_status store(const cli_option *option, const char *value) {
    if (option->flag) {
        *option->flag = true;
    } else if (option->list) {
        cli_list_add(option->list, value);
    } else if (*option->text) {
        return cli_fail(CLI_WRONG_CALL, "--%s is given twice", option->name);
    } else if (option->choices && !g_strv_contains(option->choices, value)) {
        const char *choices = cli_keep(g_strjoinv("' or '", (char **)option->choices));
        return cli_fail(CLI_WRONG_CALL, "--%s takes '%s', not '%s'", option->name, choices, value);
    } else {
        *option->text = value;
    }
    return CLI_OK;
}

static cli_status check_complete(const cli_command *command, const cli_option *options,
                                 cli_list operands) {
    for (const cli_option *option = options; option->name; option++)
        if (option->required && !(option->list ? option->list->count > 0 : *option->text != NULL))
            return cli_fail(CLI_WRONG_CALL, "--%s %s is missing", option->name, option->value_name);
    if (operands.count < command->min_operands)
        return cli_fail(CLI_WRONG_CALL, "too few arguments");
    if (operands.count > command->max_operands)
        return cli_fail(CLI_WRONG_CALL, "unexpected argument '%s'",
                        operands.items[command->max_operands]);
    return CLI_OK;
}

cli_arguments cli_parse(const cli_command *command, const cli_option *options, int argc,
                        const char **argv) {
    cli_arguments arguments = {0};
    int end = 1;
    while (end < argc && strcmp(argv[end], "--") != 0)
        end++;
    for (int i = end + 1; i < argc; i++)
        cli_list_add(&arguments.flags, argv[i]);

    const struct poptOption *table = make_table(options);
    poptContext context = cli_keep(
        poptGetContext(NULL, end - 1, argv + 1, table,
                       POPT_CONTEXT_KEEP_FIRST | POPT_CONTEXT_ARG_OPTS | POPT_CONTEXT_NO_EXEC));
    cli_status status = CLI_OK;
    for (int code; status == CLI_OK && (code = poptGetNextOpt(context)) != -1;) {
        if (code < 0) {
            status = refuse_option(table, poptBadOption(context, POPT_BADOPTION_NOALIAS), code);
        } else if (code == OPERAND) {
            cli_list_add(&arguments.operands, cli_keep(poptGetOptArg(context)));
        } else if (code == HELP) {
            print_help(command, context);
            exit(cli_finish(CLI_OK));
        } else if (code == VERSION) {
            cli_print_version();
            exit(cli_finish(CLI_OK));
        } else {
            status = store(&options[code - FIRST_OPTION], cli_keep(poptGetOptArg(context)));
        }
    }
    if (status == CLI_OK)
        status = check_complete(command, options, arguments.operands);
    if (status != CLI_OK) {
        fprintf(stderr, "Usage: ayna %s %s\n'ayna %s --help' has options and examples.\n",
                command->name, command->usage, command->name);
        exit((int)status);
    }
    return arguments;
}
