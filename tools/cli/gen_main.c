/* `ayna-gen`, the only program that loads libclang. Builds run it directly, and `ayna` runs it for
 * `ayna gen` and for `--types`. */
#include "cli/commands.h"
#include "cli/support/report.h"

/* libclang's parser leaks a little on libc++'s headers, which would fail any build that has a leak
 * checker on. These two are read by LeakSanitizer, which fixes their names. */
/* NOLINTBEGIN(bugprone-reserved-identifier) */
const char *__lsan_default_suppressions(void);
const char *__lsan_default_options(void);

const char *__lsan_default_suppressions(void) {
    return "leak:libclang";
}

const char *__lsan_default_options(void) {
    return "print_suppressions=0";
}
/* NOLINTEND(bugprone-reserved-identifier) */

int main(int argc, const char **argv) {
    return cli_finish(cli_gen.run(argc, argv));
}
