/* JSON of other sizes and shapes. These rows have no target: they show where the worst gap is. */
#include "peers/simdjson_race.hpp"
#include "workloads/make.hpp"

using namespace bench;

/* Repeating one small document would train the branch predictor on its numbers. */
static inputs small_scenes(size_t entities) {
    inputs scenes;
    for (uint64_t seed = 0; seed < 4000 / entities; seed++)
        scenes.roots.push_back(make_scene(entities, seed));
    return scenes;
}

#define WIDE(name, Type, work, ...)                                                                \
    {{"wide.json.read." name, work, "simdjson"}, [] { return race_reading<Type>(__VA_ARGS__); }},  \
    {                                                                                              \
        {"wide.json.write." name, work, "simdjson"},                                               \
            [] { return race_writing<Type>(__VA_ARGS__); }                                         \
    }

static const row rows[] = {
    WIDE("1kb", Scene, "scene of 2 entities", small_scenes(2)),
    WIDE("40kb", Scene, "scene of 100 entities", small_scenes(100)),
    WIDE("strings", cpp::Dialogue, "dialogue in ASCII", make_dialogue(alphabet::ascii)),
    WIDE("unicode", cpp::Dialogue, "dialogue in five scripts", make_dialogue(alphabet::world)),
    WIDE("doubles", cpp::Track, "track", make_track()),
    WIDE("maps", cpp::Inventories, "inventories", make_inventories()),
    WIDE("subtypes", cpp::Colliders, "colliders", make_colliders()),
};
