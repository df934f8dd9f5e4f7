// GLM's types are saved alike with and without GLM_FORCE_INTRINSICS.
#include "pose.hpp"
#include "survive.h"

#ifdef GLM_FORCE_INTRINSICS
#include "library_glm_intrinsics.ayna.h"
#define MODULE library_glm_intrinsics_module
#else
#include "library_glm.ayna.h"
#define MODULE library_glm_module
#endif

namespace {

void a_pose_survives(void **) {
    Pose pose;
    pose.position = glm::reflect(glm::vec3(1, -2, 3), glm::vec3(0, 1, 0));
    pose.rotation = glm::angleAxis(0.5F, glm::vec3(0, 0, 1));
    pose.cell = {4, 5};
    pose.basis = glm::mat3_cast(pose.rotation);
    ayna_ref loaded = survivor("Pose", &pose);
    const Pose &copy = *static_cast<Pose *>(loaded.data);
    assert_contains(saved, R"("position": {"x": 1.0, "y": 2.0, "z": 3.0})");
    assert_contains(saved, R"("cell": {"x": 4, "y": 5})");
    assert_true(copy.rotation == pose.rotation && copy.basis == pose.basis);
    assert_int_equal(int_at(loaded, "colour.w"), 1);
    ayna_destroy(loaded.data);
}

} // namespace

int main() {
    const CMUnitTest tests[] = {cmocka_unit_test(a_pose_survives)};
    return cmocka_run_group_tests(
        tests, [](void **) { return fixture_start(MODULE()); }, fixture_stop);
}
