#ifndef TESTS_REGISTRY_PLUGIN_HPP
#define TESTS_REGISTRY_PLUGIN_HPP

#include "shapes.hpp"

namespace geo {

/** Only plugins know it. */
struct AYNA() Cone : Shape {
    std::string label = "a text that is too long to be kept inline";
    Vec3 tip;
};

} // namespace geo

#endif
