#include <optional>

#include "harness/bench.hpp"
#include "workloads/digest.hpp"
#include "workloads/make.hpp"

using namespace bench;

template <class T>
static result race_copying(const ayna::root &source) {
    const ayna::root cpp_source = make_cpp_scene();
    const auto &scene = *static_cast<const cpp::Scene *>(ayna_ref(cpp_source).data);
    const uint64_t expected = digest(scene);

    ayna::root clone;
    auto run_ayna = [&] { ok(ayna_clone(source, clone.out(), &error)); };
    auto check_ayna = [&] {
        require(digest_as<T>(clone) == expected, "an equal clone");
        clone = ayna::root();
    };

    std::optional<cpp::Scene> copy;
    auto run_peer = [&] { copy.emplace(scene); };
    auto check_peer = [&] {
        require(copy && digest(*copy) == expected, "an equal copy");
        copy.reset();
    };
    return race({run_ayna, check_ayna}, {run_peer, check_peer}, {1, true});
}

static const row rows[] = {
    {{"object.copy", "deep copy of the scene", "copy constructor", 1},
     [] { return race_copying<Scene>(make_scene()); }},
    {{"object.copy.cpp", "deep copy of the C++ scene", "copy constructor"},
     [] { return race_copying<cpp::Scene>(make_cpp_scene()); }},
};
