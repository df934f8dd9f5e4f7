/* Memory that lasts until the program ends. A command is short, so nothing frees its small parts.
 */
#ifndef AYNA_CLI_KEEP_H
#define AYNA_CLI_KEEP_H

#include <stdarg.h>

#include "platform/compiler.h"

/* Takes over a block, which may be NULL, and returns it. */
void *cli_keep(void *block);

const char *cli_format(const char *format, ...) AYNA_PRINTF(1);
const char *cli_format_list(const char *format, va_list arguments);

#endif
