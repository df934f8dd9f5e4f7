#ifndef TESTS_LIBRARIES_POSE_HPP
#define TESTS_LIBRARIES_POSE_HPP

#include "glm_rules.hpp"

struct AYNA() Pose {
    glm::vec3 position{0};
    glm::quat rotation{1, 0, 0, 0};
    glm::ivec2 cell{0};
    glm::vec4 colour{1};
    glm::mat3 basis{1};
};

#endif
