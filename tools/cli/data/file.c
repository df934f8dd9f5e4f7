#include "cli/data/file.h"

#include <glib.h>
#include <string.h>

#include <ayna/json.h>
#include <ayna/toml.h>
#include <ayna/yaml.h>

#include "cli/support/report.h"

/* A format's name is also its extension. Standard input and output default to the first. */
const char *const cli_format_names[] = {"json", "yaml", "yml", "toml", NULL};
static const ayna_syntax *(*const syntaxes[])(void) = {ayna_json, ayna_yaml, ayna_yaml, ayna_toml};

static bool is_standard_stream(const char *path) {
    return strcmp(path, "-") == 0;
}

cli_status cli_file_of(const char *path, const char *format, const char *option, cli_file *file) {
    const char *dot = strrchr(path, '.');
    if (!format)
        format = is_standard_stream(path) ? cli_format_names[0] : dot ? dot + 1 : "";
    for (size_t i = 0; i < AYNA_COUNT_OF(syntaxes); i++) {
        if (g_ascii_strcasecmp(format, cli_format_names[i]) == 0) {
            *file = (cli_file){path, syntaxes[i]()};
            return CLI_OK;
        }
    }
    return cli_fail(CLI_WRONG_CALL,
                    "cannot tell the format of '%s' from its extension; end it in .json, .yaml or "
                    ".toml, or give --%s FORMAT",
                    path, option);
}

cli_status cli_file_read(cli_file file, const ayna_type *type, ayna_read_options options,
                         ayna_ref *root) {
    ayna_error error;
    ayna_result result;
    if (is_standard_stream(file.path)) {
        options.name = "<stdin>";
        result = ayna_read_stream(file.syntax, type, stdin, &options, root, &error);
    } else {
        result = ayna_read_file(file.syntax, type, file.path, &options, root, &error);
    }
    return result == AYNA_OK ? CLI_OK : cli_report(CLI_FAILED, &error);
}

/* The whole text comes first, so that a failure leaves no half of a document in a pipe. */
static ayna_result write_standard_output(const ayna_syntax *syntax, ayna_ref object,
                                         const ayna_write_options *options, ayna_error *error) {
    ayna_string text = {0};
    ayna_result result = ayna_write(syntax, object, options, &text, error);
    if (result == AYNA_OK) {
        fwrite(ayna_string_text(&text), 1, ayna_string_length(&text), stdout);
        if (options->compact)
            putchar('\n');
    }
    ayna_string_fini(&text);
    return result;
}

cli_status cli_file_write(cli_file file, ayna_ref object, const ayna_write_options *options) {
    ayna_error error;
    ayna_result result = is_standard_stream(file.path)
                             ? write_standard_output(file.syntax, object, options, &error)
                             : ayna_write_file(file.syntax, object, options, file.path, &error);
    return result == AYNA_OK ? CLI_OK : cli_report(CLI_FAILED, &error);
}
