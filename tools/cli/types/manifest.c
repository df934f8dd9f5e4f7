#include "cli/types/manifest.h"

#include <glib.h>
#include <stdint.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/support/keep.h"

/* A manifest is a run of terminated strings: the digest of the folders, each folder, an empty
 * string, then a path, a stamp and a digest for each file. */

enum {
    /* File times come from a clock that ticks at least this often, in microseconds. */
    FILE_CLOCK_TICK = 10 * 1000,
    /* Some file systems round them to this. */
    COARSEST_FILE_TIME = 2 * G_USEC_PER_SEC,
    /* How many folders deep an `#include` is expected to reach. */
    INCLUDE_DEPTH = 4
};

static int64_t change_time(const struct stat *file) {
    return (int64_t)file->st_ctim.tv_sec * G_USEC_PER_SEC + file->st_ctim.tv_nsec / 1000;
}

/* While a file's stamp is the same, its content is too, and need not be read. */
static const char *stamp_of(const struct stat *file) {
    return cli_format("%ju %ju %jd %jd %jd", (uintmax_t)file->st_dev, (uintmax_t)file->st_ino,
                      (intmax_t)file->st_size, (intmax_t)file->st_mtime,
                      (intmax_t)change_time(file));
}

/* Empty if the file cannot be read. */
static const char *digest_of_file(const char *path) {
    g_autofree char *bytes = NULL;
    gsize size = 0;
    if (!g_file_get_contents(path, &bytes, &size, NULL))
        return "";
    return cli_keep(g_compute_checksum_for_data(G_CHECKSUM_SHA1, (const guchar *)bytes, size));
}

typedef struct folder_survey {
    GHashTable *steps;  /* Every file and folder name in the paths of the files read. */
    GHashTable *depths; /* For each folder listed, how far below it the listing went. */
    cli_list found;
} folder_survey;

static bool is_header_name(const char *name) {
    static const char *const endings[] = {".h", ".hh", ".hpp", ".hxx", ".inc", ".inl", NULL};
    const char *dot = strrchr(name, '.');
    return dot && name[0] != '.' && g_strv_contains(endings, dot);
}

static void survey_folder(folder_survey *survey, const char *path, int depth) {
    if (depth <= GPOINTER_TO_INT(g_hash_table_lookup(survey->depths, path)))
        return;
    g_hash_table_insert(survey->depths, (char *)path, GINT_TO_POINTER(depth));
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        bool is_header = is_header_name(name);
        if (!is_header && !g_hash_table_contains(survey->steps, name))
            continue;
        const char *child = cli_keep(g_strconcat(path, "/", name, NULL));
        cli_list_add(&survey->found, child);
        if (!is_header)
            survey_folder(survey, child, depth - 1);
    }
}

static const char *digest_of_folders(cli_list folders, cli_list files) {
    g_autoptr(GHashTable) steps = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) depths = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < files.count; i++)
        for (char **step = cli_keep(g_strsplit(files.items[i], "/", -1)); *step; step++)
            g_hash_table_add(steps, *step);
    folder_survey survey = {.steps = steps, .depths = depths};
    for (size_t i = 0; i < folders.count; i++)
        survey_folder(&survey, folders.items[i], INCLUDE_DEPTH);
    cli_list_sort(&survey.found);
    return cli_list_digest(survey.found);
}

int64_t cli_manifest_begin(void) {
    /* After this, any change to a file is stamped later than the time returned. */
    int64_t now = g_get_real_time();
    g_usleep((gulong)2 * FILE_CLOCK_TICK);
    return now;
}

static void append_string(GString *manifest, const char *text) {
    g_string_append_len(manifest, text, (gssize)strlen(text) + 1);
}

void cli_manifest_write(const char *path, int64_t begun, cli_list files, cli_list folders) {
    g_autoptr(GString) manifest = g_string_new("");
    append_string(manifest, digest_of_folders(folders, files));
    for (size_t i = 0; i < folders.count; i++)
        append_string(manifest, folders.items[i]);
    append_string(manifest, "");
    for (size_t i = 0; i < files.count; i++) {
        const char *digest = digest_of_file(files.items[i]);
        struct stat file;
        if (!digest[0] || stat(files.items[i], &file) != 0 || change_time(&file) > begun)
            return;
        /* A file this fresh could change again and keep its stamp. */
        bool is_fresh = change_time(&file) > begun - COARSEST_FILE_TIME;
        append_string(manifest, files.items[i]);
        append_string(manifest, is_fresh ? "" : stamp_of(&file));
        append_string(manifest, digest);
    }
    g_file_set_contents(path, manifest->str, (gssize)manifest->len, NULL);
}

static bool is_unchanged(const char *path, const char *stamp, const char *digest) {
    struct stat file;
    return stat(path, &file) == 0 &&
           (strcmp(stamp, stamp_of(&file)) == 0 || strcmp(digest, digest_of_file(path)) == 0);
}

bool cli_manifest_is_current(const char *path) {
    g_autofree char *bytes = NULL;
    gsize size = 0;
    if (!g_file_get_contents(path, &bytes, &size, NULL))
        return false;
    cli_list strings = {0}, folders = {0}, files = {0};
    for (size_t at = 0; at < size; at += strlen(bytes + at) + 1)
        cli_list_add(&strings, bytes + at);

    size_t next = 1;
    for (; next < strings.count && strings.items[next][0]; next++)
        cli_list_add(&folders, strings.items[next]);
    for (next++; next + 3 <= strings.count; next += 3) {
        if (!is_unchanged(strings.items[next], strings.items[next + 1], strings.items[next + 2]))
            return false;
        cli_list_add(&files, strings.items[next]);
    }
    return files.count && next == strings.count &&
           strcmp(strings.items[0], digest_of_folders(folders, files)) == 0;
}
