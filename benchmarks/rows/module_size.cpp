#include "harness/bench.hpp"

using namespace bench;

static score size_of(const char *library) {
    std::string bytes = read_file(library);
    require(bytes.find("ProceduralAnimationNode") != std::string::npos,
            "the last type in the library");
    return {static_cast<double>(bytes.size())};
}

static const row module_size({"module.size", "that description, as a stripped library", "EnTT", 10,
                              "bytes"},
                             [] { return result{size_of(AYNA_LIBRARY), size_of(ENTT_LIBRARY)}; });
