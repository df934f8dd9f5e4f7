/* Files are replaced whole or not at all. Each test starts with one file in a folder of its own. */
#include <dirent.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "kinds.ayna.h"
#include "kinds.h"
#include "text.h"

static char folder[] = "text-files-XXXXXX";
static const char path[] = "größe 1.json";

static ayna_result save_int(int32_t value, const char *to) {
    return ayna_json_write_file(ayna_ref_of(type_named("int32_t"), &value), NULL, to, &error);
}

static int32_t load_int(const char *from) {
    ayna_ref root;
    assert_ok(ayna_json_read_file(type_named("int32_t"), from, NULL, &root, &error));
    int32_t value = *(int32_t *)root.data;
    ayna_destroy(root.data);
    return value;
}

static void assert_only_the_file_holds(int32_t value) {
    int count = 0;
    DIR *listing = opendir(".");
    while (listing && readdir(listing))
        count++;
    if (listing)
        (void)closedir(listing);
    assert_int_equal(count, 3);
    assert_int_equal(load_int(path), value);
}

static void a_new_file_keeps_the_old_permissions(void **state) {
    (void)state;
    struct stat status;
    assert_int_equal(chmod(path, 0640), 0);
    assert_ok(save_int(2, path));
    assert_int_equal(stat(path, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
    assert_only_the_file_holds(2);
}

static void symbolic_links_are_followed(void **state) {
    (void)state;
    assert_int_equal(mkdir("sub", 0700), 0);
    assert_int_equal(symlink("../größe 1.json", "sub/link"), 0);
    assert_ok(save_int(2, "sub/link"));
    assert_int_equal(load_int(path), 2);
    assert_int_equal(unlink(path), 0);
    assert_ok(save_int(3, "sub/link"));
    assert_true(unlink("sub/link") == 0 && rmdir("sub") == 0);
    assert_only_the_file_holds(3);
}

static void an_object_that_cannot_be_saved_leaves_the_old_file(void **state) {
    (void)state;
    ayna_ref bad = ayna_ref_of(type_named("Opaque"), &(Opaque){.handle = folder});
    assert_fails(ayna_json_write_file(bad, NULL, path, &error), AYNA_UNSUPPORTED, "opaque");
    assert_string_equal(error.file, path);
    assert_fails(ayna_json_write_file(bad, NULL, "new.json", &error), AYNA_UNSUPPORTED, "opaque");
    assert_only_the_file_holds(1);
}

static void large_files_stream_and_a_full_disk_leaves_the_old_one(void **state) {
    (void)state;
    ayna_ref root = create("Plain");
    assert_ok(ayna_resize(root, "floats", 200000, &error));
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    (void)signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){100000, usual.rlim_max}), 0);
    ayna_result result = ayna_json_write_file(root, NULL, path, &error);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);
    assert_fails(result, AYNA_IO, "cannot write: ");
    assert_only_the_file_holds(1);

    ayna_ref back;
    assert_ok(ayna_json_write_file(root, NULL, path, &error));
    assert_ok(ayna_json_read_file(type_named("Plain"), path, NULL, &back, &error));
    assert_true(are_equal(root, back));
    ayna_destroy(back.data);
    ayna_destroy(root.data);
}

static void errors_name_the_file(void **state) {
    (void)state;
    ayna_ref root;
    const ayna_type *type = type_named("Vec3");
    assert_fails(ayna_json_read_file(type, "none.json", NULL, &root, &error), AYNA_IO,
                 "cannot read");
    assert_string_equal(error.file, "none.json");
    assert_fails(ayna_json_read_file(type, ".", NULL, &root, &error), AYNA_IO, "cannot read");
    assert_fails(ayna_json_read_file(type, path, NULL, &root, &error), AYNA_WRONG_TYPE,
                 "an object");
    assert_string_equal(error.file, path);
    assert_fails(save_int(2, "none/a.json"), AYNA_IO, "cannot write");
    assert_fails(save_int(2, "."), AYNA_IO, "cannot write");
    assert_only_the_file_holds(1);
}

static int make_file(void **state) {
    (void)state;
    return (int)save_int(1, path);
}

static int start(void **state) {
    (void)state;
    return mkdtemp(folder) && chdir(folder) == 0 ? text_start(kinds_module()) : -1;
}

static int stop(void **state) {
    return unlink(path) == 0 && chdir("..") == 0 && rmdir(folder) == 0 ? fixture_stop(state) : -1;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_new_file_keeps_the_old_permissions, make_file),
        cmocka_unit_test_setup(symbolic_links_are_followed, make_file),
        cmocka_unit_test_setup(an_object_that_cannot_be_saved_leaves_the_old_file, make_file),
        cmocka_unit_test_setup(large_files_stream_and_a_full_disk_leaves_the_old_one, make_file),
        cmocka_unit_test_setup(errors_name_the_file, make_file),
    };
    return cmocka_run_group_tests(tests, start, stop);
}
