/* Turning headers and source files into a shared library, with `ayna-gen` and the compiler. */
#ifndef AYNA_CLI_BUILD_H
#define AYNA_CLI_BUILD_H

#include "cli/support/command.h"

typedef struct cli_source {
    cli_list inputs;
    const char *language; /* NULL leaves it to the generator. */
    cli_list flags;       /* For the compiler and the linker. */
    cli_list scan_flags;
} cli_source;

/* Everything but the contents of files that decides what a build makes. */
cli_list cli_build_settings(const cli_source *source);

typedef struct cli_build_inputs {
    cli_list files;   /* Headers, sources, libraries, the generator and the compiler. */
    cli_list folders; /* Where headers and libraries were looked for. */
} cli_build_inputs;

/* Makes `library`, using `folder`, which is empty, for the generated code. */
cli_status cli_build(const cli_source *source, const char *folder, const char *library,
                     cli_build_inputs *inputs);

#endif
