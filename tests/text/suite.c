/* The files of JSONTestSuite that every parser must accept. */
#include <glob.h>

#include "kinds.ayna.h"
#include "text.h"

static void valid_files_load_as_dynamic_values(void **state) {
    (void)state;
    char pattern[1024];
    (void)snprintf(pattern, sizeof pattern, "%s/json-test-suite/y_*.json",
                   getenv("AYNA_TEST_DATA"));
    glob_t files;
    assert_int_equal(glob(pattern, 0, NULL, &files), 0);
    assert_int_equal(files.gl_pathc, 95);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        const char *path = files.gl_pathv[i];
        ayna_ref root;
        ayna_result result =
            ayna_json_read_file(type_named("ayna_value"), path, NULL, &root, &error);
        if (strstr(path, "duplicated_key")) {
            assert_fails(result, AYNA_BAD_DATA, "duplicate key 'a'");
            continue;
        }
        if (result != AYNA_OK)
            fail_msg("%s: %s", path, error.message);
        assert_survives(root);
        ayna_destroy(root.data);
    }
    globfree(&files);
}

static int start(void **state) {
    (void)state;
    return text_start(kinds_module());
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(valid_files_load_as_dynamic_values)};
    return getenv("AYNA_TEST_DATA") ? cmocka_run_group_tests(tests, start, fixture_stop) : 77;
}
