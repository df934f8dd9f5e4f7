#include "platform/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/stat.h>

#include <ayna/memory.h>

#include "core/fail.h"

enum { LONGEST_PATH = 4096, MOST_LINKS = 40, MOST_ATTEMPTS = 100, FIRST_BLOCK = 16 << 10 };

/* Each system supplies the functions down to `replace`. They set `errno` when they fail. */
#ifdef _WIN32

#define WIN32_LEAN_AND_MEAN
#include <io.h>
#include <windows.h>

typedef struct wide_path {
    wchar_t text[LONGEST_PATH];
} wide_path;

/* A path that cannot be converted becomes empty, which names no file. */
static const wchar_t *widen(const char *path, wide_path *wide) {
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide->text, LONGEST_PATH))
        wide->text[0] = 0;
    return wide->text;
}

static FILE *open_file(const char *path, bool to_write) {
    return _wfopen(widen(path, &(wide_path){{0}}), to_write ? L"wb" : L"rb");
}

static uint64_t size_of(FILE *stream) {
    __int64 size = _filelengthi64(_fileno(stream));
    return size > 0 ? (uint64_t)size : 0;
}

static bool is_special(const char *path) {
    struct _stat64 status;
    return _wstat64(widen(path, &(wide_path){{0}}), &status) == 0 && !(status.st_mode & _S_IFREG);
}

static bool follow_links(char *path) {
    wide_path wide;
    HANDLE file = CreateFileW(widen(path, &wide), 0, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL,
                              OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return true;
    DWORD length = GetFinalPathNameByHandleW(file, wide.text, LONGEST_PATH, 0);
    CloseHandle(file);
    errno = ENAMETOOLONG;
    return length == 0 ||
           (length < LONGEST_PATH &&
            WideCharToMultiByte(CP_UTF8, 0, wide.text, -1, path, LONGEST_PATH, NULL, NULL));
}

static unsigned long process_id(void) {
    return GetCurrentProcessId();
}

static void remove_file(const char *path) {
    (void)_wremove(widen(path, &(wide_path){{0}}));
}

static FILE *create_like(const char *path, const char *model) {
    wide_path wide;
    if (_waccess(widen(model, &wide), 2) != 0 && errno != ENOENT)
        return NULL;
    int descriptor = _wopen(widen(path, &wide), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY,
                            _S_IREAD | _S_IWRITE);
    FILE *stream = descriptor < 0 ? NULL : _fdopen(descriptor, "wb");
    if (!stream && descriptor >= 0) {
        (void)_close(descriptor);
        remove_file(path);
    }
    return stream;
}

static bool reach_disk(FILE *stream) {
    return _commit(_fileno(stream)) == 0;
}

/* ReplaceFileW passes on the old file's attributes and access list, but needs there to be one. */
static bool replace(const char *temporary, const char *target) {
    wide_path from;
    wide_path to;
    bool is_done = ReplaceFileW(widen(target, &to), widen(temporary, &from), NULL, 0, NULL, NULL) ||
                   MoveFileExW(from.text, to.text, MOVEFILE_REPLACE_EXISTING);
    errno = EACCES;
    return is_done;
}

#else

#include <unistd.h>

static FILE *open_file(const char *path, bool to_write) {
    return fopen(path, to_write ? "wb" : "rb");
}

static uint64_t size_of(FILE *stream) {
    struct stat status;
    bool is_file = fstat(fileno(stream), &status) == 0 && S_ISREG(status.st_mode);
    return is_file ? (uint64_t)status.st_size : 0;
}

static bool is_special(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && !S_ISREG(status.st_mode);
}

/* Unlike `realpath`, this also follows a link to a file that does not exist yet. */
static bool follow_links(char *path) {
    for (int links = 0; links < MOST_LINKS; links++) {
        char next[LONGEST_PATH];
        ssize_t length = readlink(path, next, sizeof next);
        if (length <= 0)
            return true;
        const char *slash = strrchr(path, '/');
        size_t folder = slash && next[0] != '/' ? (size_t)(slash + 1 - path) : 0;
        if (folder + (size_t)length >= LONGEST_PATH) {
            errno = ENAMETOOLONG;
            return false;
        }
        memcpy(path + folder, next, (size_t)length);
        path[folder + (size_t)length] = '\0';
    }
    errno = ELOOP;
    return false;
}

static unsigned long process_id(void) {
    return (unsigned long)getpid();
}

static void remove_file(const char *path) {
    (void)unlink(path);
}

/* Only a privileged process may give a file away. One that cannot even keep the group must not
 * hand that group's rights to its own. Some file systems have no permissions to set. */
static void copy_permissions(int descriptor, const struct stat *old) {
    bool has_group = fchown(descriptor, old->st_uid, old->st_gid) == 0 ||
                     fchown(descriptor, (uid_t)-1, old->st_gid) == 0;
    mode_t as_others = (old->st_mode & 0707) | (old->st_mode & 07) << 3;
    (void)fchmod(descriptor, has_group ? old->st_mode & 0777 : as_others);
}

/* Renaming would get round a file's being read-only, so that is checked here. */
static FILE *create_like(const char *path, const char *model) {
    struct stat old;
    bool exists = stat(model, &old) == 0;
    if (exists && access(model, W_OK) != 0)
        return NULL;
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, exists ? 0600 : 0666);
    if (descriptor < 0)
        return NULL;
    if (exists)
        copy_permissions(descriptor, &old);
    FILE *stream = fdopen(descriptor, "wb");
    if (!stream) {
        (void)close(descriptor);
        remove_file(path);
        errno = ENOMEM;
    }
    return stream;
}

static bool reach_disk(FILE *stream) {
    return fsync(fileno(stream)) == 0 || errno == EINVAL;
}

static bool replace(const char *temporary, const char *target) {
    return rename(temporary, target) == 0;
}

#endif

static ayna_result fail_to(const char *action, int reason, ayna_error *error) {
    return ayna_fail(error, AYNA_IO, "cannot %s: %s", action, strerror(reason));
}

ayna_result ayna_stream_read(FILE *stream, ayna_bytes *bytes, ayna_error *error) {
    uint64_t size = size_of(stream);
    /* One byte more than the file, so that the first read finds the end. */
    uint64_t capacity = size ? size + 1 : FIRST_BLOCK;
    for (ayna_bytes read = {0};; capacity *= 2) {
        char *grown = capacity < SIZE_MAX / 2 ? ayna_alloc((size_t)capacity, 1) : NULL;
        if (grown && read.data)
            memcpy(grown, read.data, read.length);
        ayna_free(read.data);
        if (!grown)
            return ayna_fail_memory(error);
        read.data = grown;
        read.length += fread(grown + read.length, 1, (size_t)capacity - read.length, stream);
        if (ferror(stream)) {
            int reason = errno;
            ayna_free(grown);
            return fail_to("read", reason, error);
        }
        if (feof(stream) || read.length < capacity) {
            *bytes = read;
            return AYNA_OK;
        }
    }
}

ayna_result ayna_file_read(const char *path, ayna_bytes *bytes, ayna_error *error) {
    FILE *stream = open_file(path, false);
    if (!stream)
        return fail_to("read", errno, error);
    ayna_result result = ayna_stream_read(stream, bytes, error);
    (void)fclose(stream);
    return result;
}

/* It is in the target's folder, since a rename cannot leave its file system. */
static FILE *create_temporary(const char *target, char *temporary) {
    static atomic_uint serial;
    size_t folder = strlen(target);
    while (folder > 0 && target[folder - 1] != '/' && target[folder - 1] != '\\')
        folder--;
    for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
        if (snprintf(temporary, LONGEST_PATH, "%.*s.ayna-%lu-%u.tmp", (int)folder, target,
                     process_id(), atomic_fetch_add(&serial, 1)) >= LONGEST_PATH) {
            errno = ENAMETOOLONG;
            return NULL;
        }
        FILE *stream = create_like(temporary, target);
        if (stream || errno != EEXIST)
            return stream;
    }
    return NULL;
}

ayna_result ayna_new_file_open(ayna_new_file *file, const char *path, ayna_error *error) {
    *file = (ayna_new_file){0};
    if (is_special(path)) {
        file->stream = open_file(path, true);
        return file->stream ? AYNA_OK : fail_to("write", errno, error);
    }
    size_t length = strlen(path);
    if (length >= LONGEST_PATH)
        return fail_to("write", ENAMETOOLONG, error);
    file->target = ayna_alloc((size_t)2 * LONGEST_PATH, 1);
    if (!file->target)
        return ayna_fail_memory(error);
    file->temporary = file->target + LONGEST_PATH;
    memcpy(file->target, path, length + 1);
    if (follow_links(file->target))
        file->stream = create_temporary(file->target, file->temporary);
    if (file->stream)
        return AYNA_OK;
    int reason = errno;
    ayna_free(file->target);
    return fail_to("write", reason, error);
}

static void note_failure(ayna_new_file *file, bool succeeded) {
    if (!succeeded && !file->failure)
        file->failure = errno ? errno : EIO;
}

bool ayna_new_file_write(void *file, const char *bytes, size_t length) {
    ayna_new_file *self = file;
    note_failure(self, fwrite(bytes, 1, length, self->stream) == length);
    return !self->failure;
}

ayna_result ayna_new_file_commit(ayna_new_file *file, ayna_error *error) {
    note_failure(file, fflush(file->stream) == 0);
    if (file->temporary && !file->failure)
        note_failure(file, reach_disk(file->stream));
    note_failure(file, fclose(file->stream) == 0);
    if (file->temporary && !file->failure)
        note_failure(file, replace(file->temporary, file->target));
    if (file->temporary && file->failure)
        remove_file(file->temporary);
    ayna_free(file->target);
    return file->failure ? fail_to("write", file->failure, error) : AYNA_OK;
}

void ayna_new_file_discard(ayna_new_file *file) {
    note_failure(file, false);
    (void)ayna_new_file_commit(file, NULL);
}
