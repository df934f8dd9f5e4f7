/* `ayna-gen`, the only program that loads libclang. Builds run it directly, and `ayna` runs it for
 * `ayna gen` and for `--types`. */
#include "cli/commands.h"
#include "cli/support/report.h"

int main(int argc, const char **argv) {
    return cli_finish(cli_gen.run(argc, argv));
}
