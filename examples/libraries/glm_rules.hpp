// GLM's vectors, quaternions and matrices, wherever a marked type uses them.
//
// GLM gives each component several names through anonymous unions, whose shape depends on
// GLM_FORCE_INTRINSICS. Keeping only x, y, z and w gives the same files either way.
#ifndef EXAMPLES_GLM_RULES_HPP
#define EXAMPLES_GLM_RULES_HPP

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

#include <ayna/annotate.h>

// clang-format off
AYNA_DEFAULT("glm::vec", opt_in)
AYNA_DEFAULT("glm::qua", opt_in)
AYNA_RULE("glm::*.x")
AYNA_RULE("glm::*.y")
AYNA_RULE("glm::*.z")
AYNA_RULE("glm::*.w")
// clang-format on

#endif
