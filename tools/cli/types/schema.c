#include "cli/types/schema.h"

#include <ayna/object.h>
#include <ayna/registry.h>

#include "cli/data/file.h"
#include "cli/support/keep.h"
#include "cli/support/report.h"
#include "core/fail.h"

/* Destroys `value`. */
static cli_status create(ayna_ref value, const char *path, const ayna_schema **schema) {
    ayna_error error;
    ayna_schema *made = NULL;
    ayna_result result = ayna_schema_create(value.data, &made, &error);
    ayna_destroy(value.data);
    *schema = cli_keep(made);
    if (result == AYNA_OK)
        return CLI_OK;
    ayna_error_set_file(&error, path);
    return cli_report(CLI_FAILED, &error);
}

cli_status cli_read_schema(const char *path, const ayna_schema **schema) {
    cli_file file;
    ayna_ref value;
    const ayna_registry *registry = cli_keep(ayna_registry_create());
    CLI_TRY(cli_file_of(path, NULL, "from", &file));
    CLI_TRY(cli_file_read(file, ayna_registry_find(registry, "ayna_value"), (ayna_read_options){0},
                          &value));
    return create(value, path, schema);
}

cli_status cli_schema_of(const ayna_registry *registry, const ayna_schema **schema) {
    ayna_error error;
    ayna_ref value;
    if (ayna_schema_export(registry, &value, &error) != AYNA_OK)
        return cli_report(CLI_FAILED, &error);
    return create(value, NULL, schema);
}
