#include <utility>

#include "harness/bench.hpp"
#include "workloads/make.hpp"

using namespace bench;

static bool operator==(const Vec3 &a, const Vec3 &b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static bool operator==(const Quat &a, const Quat &b) {
    return a.x == b.x && a.y == b.y && a.z == b.z && a.w == b.w;
}

namespace cpp {

static bool operator==(const Entity &a, const Entity &b) {
    return a.id == b.id && a.name == b.name && a.active == b.active && a.kind == b.kind &&
           a.transform.position == b.transform.position &&
           a.transform.rotation == b.transform.rotation && a.transform.scale == b.transform.scale &&
           a.tags == b.tags && a.body.mass == b.body.mass && a.body.velocity == b.body.velocity &&
           a.body.kinematic == b.body.kinematic && a.children == b.children;
}

} // namespace cpp

constexpr size_t changes = 10;

/* With `inserts`, one of the changes shifts half of the entities. */
static result race_diff(ayna::root (*make)(), bool inserts) {
    const ayna::root before = make();
    const ayna::root after = make();
    for (size_t i = inserts; i < changes; i++) {
        std::string path = "entities[" + std::to_string(17 + i * scene_entities / changes) + "]";
        ok(i % 2 ? ayna_set_float(after, (path + ".transform.position.y").c_str(), -0.5, &error)
                 : ayna_set_string(after, (path + ".name").c_str(), "renamed", &error));
    }
    if (inserts)
        ok(ayna_insert(after, "entities", scene_entities / 2, 1, &error));

    ayna_patch *patch = nullptr;
    auto run_ayna = [&] { ok(ayna_diff(before, after, &patch, &error)); };
    auto check_ayna = [&] {
        require(ayna_patch_count(patch) == changes, "ten changes");
        ayna_patch_destroy(patch);
    };

    const ayna::root left = make_cpp_scene();
    const ayna::root right = make_cpp_scene();
    bool equal = false;
    auto run_peer = [&] {
        equal = static_cast<const cpp::Scene *>(ayna_ref(left).data)->entities ==
                static_cast<const cpp::Scene *>(ayna_ref(right).data)->entities;
    };
    auto check_peer = [&] { require(std::exchange(equal, false), "equal scenes"); };
    return race({run_ayna, check_ayna}, {run_peer, check_peer});
}

static ayna::root make_c_scene() {
    return make_scene();
}

static const row rows[] = {
    {{"edit.diff", "scene with 10 changes", "operator== on equal scenes", 0.8},
     [] { return race_diff(make_c_scene, false); }},
    {{"edit.diff.cpp", "C++ scene with 10 changes", "operator== on equal scenes"},
     [] { return race_diff(make_cpp_scene, false); }},
    {{"edit.diff.insert", "10 changes, one an insertion", "operator== on equal scenes"},
     [] { return race_diff(make_c_scene, true); }},
};
