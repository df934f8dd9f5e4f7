/* Seeded property tests of differences, on the C types of several suites. */
#include "c_types.ayna.h"
#include "differences.h"
#include "kinds.ayna.h"
#include "scene.ayna.h"

static void check_type(const ayna_module *module, const char *type) {
    assert_int_equal(fixture_start(module), 0);
    for (uint64_t seed = 1; seed <= 4; seed++) {
        check_random_differences(type, seed, 60);
        check_failing_differences(type, seed);
        check_random_saves(ayna_json(), type, seed, 25);
    }
    fixture_stop(NULL);
}

static void links_hooks_and_subtypes_follow(void **state) {
    (void)state;
    check_type(c_types_module(), "World");
}

static void unions_and_counts_follow(void **state) {
    (void)state;
    check_type(kinds_module(), "Everything");
}

static void maps_and_optionals_follow(void **state) {
    (void)state;
    check_type(scene_module(), "Scene");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(links_hooks_and_subtypes_follow),
        cmocka_unit_test(unions_and_counts_follow),
        cmocka_unit_test(maps_and_optionals_follow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
