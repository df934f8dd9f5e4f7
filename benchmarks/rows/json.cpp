#include "peers/simdjson_race.hpp"
#include "workloads/make.hpp"
#include "workloads/shuffled.hpp"

using namespace bench;

static std::string shuffled(ayna_ref scene) {
    dice roll(0);
    return shuffled_json(*static_cast<const Scene *>(scene.data), roll);
}

static const row rows[] = {
    {{"json.read.arena", "scene, into an arena", "simdjson", 2},
     [] { return race_reading<Scene, arena_memory>(make_scene()); }},
    {{"json.read.heap", "scene", "simdjson", 1.7},
     [] { return race_reading<Scene>(make_scene()); }},
    {{"json.read.cpp", "C++ scene", "simdjson", 1.4},
     [] { return race_reading<cpp::Scene>(make_cpp_scene()); }},
    {{"json.read.pretty", "scene, as Ayna indents it", "simdjson", 1.7},
     [] { return race_reading<Scene>(make_scene(), json_by_ayna<false>); }},
    {{"json.read.shuffled", "scene, keys in random order", "simdjson", 1.1},
     [] { return race_reading<Scene, heap_memory, key_order::any>(make_scene(), shuffled); }},
    {{"json.read.mesh", "mesh", "simdjson", 2}, [] { return race_reading<Mesh>(make_mesh()); }},
    {{"json.write", "scene", "simdjson", 4.4}, [] { return race_writing<Scene>(make_scene()); }},
    {{"json.write.mesh", "mesh", "simdjson", 5}, [] { return race_writing<Mesh>(make_mesh()); }},
};
