/* Changing a data file in place. */
#ifndef AYNA_CLI_DOCUMENT_H
#define AYNA_CLI_DOCUMENT_H

#include <ayna/document.h>

#include "cli/data/file.h"
#include "platform/file.h"

typedef ayna_result (*cli_edit_fn)(ayna_document *document, const void *user, ayna_error *error);

/* Loads, edits and saves. From standard input, the result goes to standard output. */
cli_status cli_document_edit(cli_file file, const ayna_type *type, cli_edit_fn edit,
                             const void *user);

bool cli_file_is_stream(cli_file file);
/* For messages. */
const char *cli_file_name(cli_file file);
ayna_result cli_file_bytes(cli_file file, ayna_bytes *bytes, ayna_error *error);

/* Prints an error as being about `file`, and gives the status for bad data. */
cli_status cli_report_in(cli_file file, ayna_error *error);

#endif
