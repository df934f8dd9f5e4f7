/* Whole files. Paths are UTF-8. Errors are AYNA_IO, with the system's reason and no file name. */
#ifndef AYNA_PLATFORM_FILE_H
#define AYNA_PLATFORM_FILE_H

#include <stdio.h>

#include <ayna/error.h>

/* Bytes from `ayna_alloc`, for the caller to free. */
typedef struct ayna_bytes {
    char *data;
    size_t length;
} ayna_bytes;

ayna_result ayna_file_read(const char *path, ayna_bytes *bytes, ayna_error *error);
ayna_result ayna_stream_read(FILE *stream, ayna_bytes *bytes, ayna_error *error);

/* A file that takes the place of another once it is complete. Devices and pipes, which cannot be
 * replaced, are written directly. */
typedef struct ayna_new_file {
    FILE *stream;
    char *target;    /* Where symbolic links lead. */
    char *temporary; /* NULL if `stream` is the target itself. */
    int failure;     /* The `errno` of the first write that failed. */
} ayna_new_file;

ayna_result ayna_new_file_open(ayna_new_file *file, const char *path, ayna_error *error);

/* In the shape of an `ayna_sink`. After a failure, `ayna_new_file_commit` gives the reason. */
bool ayna_new_file_write(void *file, const char *bytes, size_t length);

/* Each of these ends the file. Unless a commit succeeds, the old one stays and nothing else does.
 */
ayna_result ayna_new_file_commit(ayna_new_file *file, ayna_error *error);
void ayna_new_file_discard(ayna_new_file *file);

#endif
