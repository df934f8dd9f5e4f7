/* Files that Ayna wrote go through round after round of large edits. */
#include <ayna/toml.h>
#include <ayna/yaml.h>

#include "edit/differences.h"
#include "scene.ayna.h"

static void random_saves_load(void **state) {
    (void)state;
    check_random_saves(ayna_yaml(), "Scene", 1, 60);
    check_random_saves(ayna_toml(), "Scene", 2, 60);
}

static int start(void **state) {
    (void)state;
    return fixture_start(scene_module());
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_saves_load)};
    return cmocka_run_group_tests(tests, start, fixture_stop);
}
