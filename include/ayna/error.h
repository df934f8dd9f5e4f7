/** Errors and warnings.
 *
 *  A call that can fail returns an `ayna_result` and takes an `ayna_error *` last, which may be
 *  NULL and is written only on failure. A failed call changes nothing. */
#ifndef AYNA_ERROR_H
#define AYNA_ERROR_H

#include <ayna/api.h>

AYNA_BEGIN_C

#define AYNA_RESULTS(X)                                                                            \
    X(OK, "no error")                                                                              \
    X(NO_MEMORY, "out of memory")                                                                  \
    X(BAD_ARGUMENT, "bad argument")                                                                \
    X(NOT_FOUND, "not found")                                                                      \
    X(WRONG_TYPE, "wrong type")                                                                    \
    X(OUT_OF_RANGE, "out of range")                                                                \
    X(READ_ONLY, "read-only")                                                                      \
    X(BAD_SYNTAX, "bad syntax")                                                                    \
    X(BAD_DATA, "bad data")                                                                        \
    X(OVER_LIMIT, "over a limit")                                                                  \
    X(UNSUPPORTED, "not supported for this type")                                                  \
    X(BAD_MODULE, "bad module")                                                                    \
    X(CONFLICT, "conflicting descriptions")                                                        \
    X(STALE, "no longer loaded")                                                                   \
    X(USER_CODE, "the program's own code failed")                                                  \
    X(IO, "input or output failed")

#define AYNA_RESULT_ENUMERATOR(name, text) AYNA_##name,
typedef enum ayna_result { AYNA_RESULTS(AYNA_RESULT_ENUMERATOR) } ayna_result;
#undef AYNA_RESULT_ENUMERATOR

/** What went wrong and where. It owns no memory. Parts that do not apply are empty or zero. */
typedef struct ayna_error {
    ayna_result code;
    size_t line;       /**< From 1. */
    size_t column;     /**< From 1, in characters. */
    char file[512];    /**< A name that is too long keeps its end. */
    char path[256];    /**< Like `enemies[2].health`. A path that is too long keeps its end. */
    char message[384]; /**< One sentence. */
} ayna_error;

/** Fills an error, which may be NULL, and returns `code`. For hooks, thunks and other callbacks.
 *  `format` is as for `printf`. */
AYNA_API ayna_result ayna_error_raise(ayna_error *error, ayna_result code, const char *format, ...);

/** A few constant words for a result. */
AYNA_API const char *ayna_result_text(ayna_result result);

/** Writes `file:line:column: severity: path: message`, without the parts that are empty.
 *  Truncates, terminates and returns the full length as `snprintf` does. */
AYNA_API size_t ayna_error_format(const ayna_error *error, const char *severity, char *buffer,
                                  size_t size);

/** Prints the error on standard error, as one line in the form above. */
AYNA_API void ayna_error_print(const ayna_error *error);

/** Receives problems that did not stop the call. The warning lasts only for the callback. */
typedef struct ayna_warning_hook {
    void (*warn)(void *user, const ayna_error *warning);
    void *user;
} ayna_warning_hook;

/** Replaces the process's warning hook; NULL restores printing to standard error.
 *  Threads: not while another thread uses Ayna. */
AYNA_API void ayna_set_warning_hook(const ayna_warning_hook *hook);

AYNA_END_C

#endif
