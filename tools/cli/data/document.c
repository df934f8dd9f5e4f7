#include "cli/data/document.h"

#include <string.h>

#include "cli/support/report.h"
#include "core/fail.h"

bool cli_file_is_stream(cli_file file) {
    return strcmp(file.path, "-") == 0;
}

const char *cli_file_name(cli_file file) {
    return cli_file_is_stream(file) ? "<stdin>" : file.path;
}

ayna_result cli_file_bytes(cli_file file, ayna_bytes *bytes, ayna_error *error) {
    return cli_file_is_stream(file) ? ayna_stream_read(stdin, bytes, error)
                                    : ayna_file_read(file.path, bytes, error);
}

cli_status cli_report_in(cli_file file, ayna_error *error) {
    ayna_error_set_file(error, cli_file_name(file));
    return cli_report(CLI_FAILED, error);
}

static ayna_result load(cli_file file, const ayna_type *type, ayna_document **document,
                        ayna_error *error) {
    if (!cli_file_is_stream(file))
        return ayna_document_open(file.syntax, type, file.path, NULL, document, error);
    ayna_bytes bytes;
    AYNA_TRY(cli_file_bytes(file, &bytes, error));
    ayna_result result =
        ayna_document_read(file.syntax, type, bytes.data, bytes.length,
                           &(ayna_read_options){.name = cli_file_name(file)}, document, error);
    ayna_free(bytes.data);
    return result;
}

static ayna_result save(cli_file file, ayna_document *document, ayna_error *error) {
    if (!cli_file_is_stream(file))
        return ayna_document_save(document, NULL, error);
    ayna_string text = {0};
    ayna_result result = ayna_document_write(document, &text, error);
    fwrite(ayna_string_text(&text), 1, ayna_string_length(&text), stdout);
    ayna_string_fini(&text);
    return result;
}

cli_status cli_document_edit(cli_file file, const ayna_type *type, cli_edit_fn edit,
                             const void *user) {
    ayna_document *document = NULL;
    ayna_error error;
    ayna_result result = load(file, type, &document, &error);
    if (result == AYNA_OK)
        result = edit(document, user, &error);
    if (result == AYNA_OK)
        result = save(file, document, &error);
    ayna_document_destroy(document);
    return result == AYNA_OK ? CLI_OK : cli_report_in(file, &error);
}
