/* Scanning: from headers to the model. */
#ifndef AYNA_GENERATOR_SCAN_H
#define AYNA_GENERATOR_SCAN_H

#include "generator/flags.h"
#include "generator/model.h"

/* Initialises `module`, unless it fails, and adds the paths that it read to `files_read`, in
 * `memory`. Prints its own diagnostics. */
bool scan_module(pool *memory, const char *name, words inputs, const scan_flags *flags,
                 model *module, words *files_read);

#endif
