/* Making errors. A path is built on the way out, so that success pays nothing for it.
 * Every function here accepts a NULL error. */
#ifndef AYNA_CORE_FAIL_H
#define AYNA_CORE_FAIL_H

#include <ayna/error.h>

#include "platform/compiler.h"

/* Returns at once from the calling function unless `call` gives AYNA_OK. */
#define AYNA_TRY(call)                                                                             \
    do {                                                                                           \
        ayna_result tried = (call);                                                                \
        if (AYNA_UNLIKELY(tried != AYNA_OK))                                                       \
            return tried;                                                                          \
    } while (0)

AYNA_COLD void ayna_error_set(ayna_error *error, ayna_result code, const char *format, ...)
    AYNA_PRINTF(3);

/* Starts a new error and gives `code`. A macro, so that compilers see that it is not AYNA_OK. */
#define ayna_fail(error, code, ...)                                                                \
    (ayna_error_set((error), (code), __VA_ARGS__), (ayna_result)(code))
#define ayna_fail_memory(error) ayna_fail(error, AYNA_NO_MEMORY, "out of memory")

/* Adds to the end of the message. */
void ayna_error_append(ayna_error *error, const char *format, ...) AYNA_PRINTF(2);

/* These put a step in front of the path. */
void ayna_error_in_path(ayna_error *error, const char *path, size_t length);
void ayna_error_in_field(ayna_error *error, const char *name);
void ayna_error_in_index(ayna_error *error, size_t index);
void ayna_error_in_key(ayna_error *error, const char *key, size_t length);

void ayna_error_set_file(ayna_error *error, const char *file);

/* Sends a warning to `hook`, or to the process's if that is NULL or empty. */
void ayna_warn(const ayna_warning_hook *hook, const ayna_error *warning);

#endif
