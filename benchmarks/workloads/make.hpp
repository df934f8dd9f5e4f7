/* Makes the workloads, as roots. Equal arguments give equal objects. */
#ifndef BENCHMARKS_WORKLOADS_MAKE_HPP
#define BENCHMARKS_WORKLOADS_MAKE_HPP

#include <ayna/ayna.hpp>

#include "scene.hpp"

namespace bench {

inline constexpr size_t scene_entities = 100000;

/** A type of scene.h, and one of scene.hpp. */
const ayna_type *c_type(const char *name);
const ayna_type *cpp_type(const char *name);

ayna::root make_scene(size_t entities = scene_entities, uint64_t seed = 0);
ayna::root make_cpp_scene();
ayna::root make_mesh();

enum class alphabet { ascii, world };
ayna::root make_dialogue(alphabet letters);
ayna::root make_track();
ayna::root make_inventories();
ayna::root make_colliders();

} // namespace bench

#endif
