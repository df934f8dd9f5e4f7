#include "cli/types/cache.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "cli/support/keep.h"
#include "cli/support/report.h"

/* Each entry has this file. Its time of modification is that of the entry's last use. */
#define LOCK_NAME "lock"

enum { SECONDS_TO_KEEP = 30 * 24 * 60 * 60, NAME_LENGTH = 32 };

static cli_status fail_to_use(const char *path, const char *reason) {
    cli_fail(CLI_FAILED, "cannot keep compiled types in %s: %s", path, reason);
    cli_note("set XDG_CACHE_HOME to use another folder");
    return CLI_FAILED;
}

/* The cache holds code that the command runs, so nobody else may be able to change it. */
static cli_status open_root(const char **root) {
    const char *path = cli_format("%s/ayna", g_get_user_cache_dir());
    struct stat link, folder;
    if (g_mkdir_with_parents(path, S_IRWXU) != 0 || lstat(path, &link) != 0 ||
        stat(path, &folder) != 0 || !(*root = cli_keep(realpath(path, NULL))))
        return fail_to_use(path, strerror(errno));
    if (link.st_uid != geteuid() || folder.st_uid != geteuid())
        return fail_to_use(path, "it belongs to another user");
    if (folder.st_mode & (S_IWGRP | S_IWOTH))
        return fail_to_use(path, "other users can write to it");
    return CLI_OK;
}

const char *cli_cache_path(const cli_cache_entry *entry, const char *name) {
    return cli_format("%s/%s", entry->folder, name);
}

cli_status cli_cache_open(cli_list key, cli_cache_entry *entry) {
    const char *root = NULL;
    CLI_TRY(open_root(&root));
    entry->folder = cli_format("%s/%.*s", root, NAME_LENGTH, cli_list_digest(key));
    for (;;) {
        if (mkdir(entry->folder, S_IRWXU) != 0 && errno != EEXIST)
            return fail_to_use(root, strerror(errno));
        entry->lock =
            open(cli_cache_path(entry, LOCK_NAME), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
        struct stat lock;
        if (entry->lock < 0 || flock(entry->lock, LOCK_EX) != 0 || fstat(entry->lock, &lock) != 0)
            return fail_to_use(entry->folder, strerror(errno));
        if (lock.st_nlink > 0)
            break;
        /* It was pruned while this run waited. */
        cli_cache_close(entry);
    }
    futimens(entry->lock, NULL);
    return CLI_OK;
}

void cli_cache_close(const cli_cache_entry *entry) {
    close(entry->lock);
}

void cli_cache_clear(const cli_cache_entry *entry) {
    g_autoptr(GDir) folder = g_dir_open(entry->folder, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));)
        if (strcmp(name, LOCK_NAME) != 0)
            unlink(cli_cache_path(entry, name));
}

static void remove_if_unused(const char *folder) {
    cli_cache_entry entry = {.folder = folder};
    entry.lock = open(cli_cache_path(&entry, LOCK_NAME), O_RDWR | O_CLOEXEC);
    if (entry.lock < 0)
        return;
    struct stat lock;
    if (flock(entry.lock, LOCK_EX | LOCK_NB) == 0 && fstat(entry.lock, &lock) == 0 &&
        lock.st_nlink > 0 && time(NULL) - lock.st_mtime > SECONDS_TO_KEEP) {
        cli_cache_clear(&entry);
        unlink(cli_cache_path(&entry, LOCK_NAME));
        rmdir(folder);
    }
    cli_cache_close(&entry);
}

void cli_cache_prune(const cli_cache_entry *entry) {
    g_autofree char *path = g_path_get_dirname(entry->folder);
    g_autoptr(GDir) root = g_dir_open(path, 0, NULL);
    for (const char *name; root && (name = g_dir_read_name(root));)
        if (strlen(name) == NAME_LENGTH && strspn(name, "0123456789abcdef") == NAME_LENGTH)
            remove_if_unused(cli_format("%s/%s", path, name));
}
