/* Ayna's own files. They are found from the running program, so an installation may be moved. */
#ifndef AYNA_CLI_HOME_H
#define AYNA_CLI_HOME_H

/* The folder that holds `ayna/annotate.h`. */
const char *cli_include_folder(void);

/* The program `ayna-gen`. */
const char *cli_generator_path(void);

#endif
