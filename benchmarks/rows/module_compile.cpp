#include <filesystem>

#include "harness/bench.hpp"

using namespace bench;

/* Both get -O2: the -O3 that peers have elsewhere would only slow this one down. */
static contestant compiling(const char *compiler, const char *standard, const char *source) {
    static const char *const object = WORK_FOLDER "/compiled.o";
    auto run = [=] {
        execute({compiler, standard, "-O2", "-DNDEBUG", "-I", AYNA_INCLUDE, "-I", WORK_FOLDER,
                 "-isystem", ENTT_INCLUDE, "-c", source, "-o", object});
    };
    auto check = [] {
        require(read_file(object).find("ProceduralAnimationNode") != std::string::npos,
                "the last type in the object file");
        std::filesystem::remove(object);
    };
    return {run, check};
}

static result compile() {
    const char *header = WORK_FOLDER "/components.h";
    execute({AYNA_GEN, header, "--module", "compiled", "-o", WORK_FOLDER});
    race_options options;
    options.min_rounds = 2; // EnTT takes about a minute.
    return race(compiling(C_COMPILER, "-std=c11", WORK_FOLDER "/compiled.ayna.c"),
                compiling(CXX_COMPILER, "-std=c++17", WORK_FOLDER "/components_entt.cpp"), options);
}

static const row module_compile({"module.compile", "compile their description", "EnTT", 100},
                                compile);
