/* Runs the rows and prints their results. */
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iterator>
#include <set>

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench.hpp"

namespace bench {
namespace {

struct entry {
    row_desc desc;
    std::function<result()> measure;
};

const char *current_row = "";

std::vector<entry> &entries() {
    static std::vector<entry> all;
    return all;
}

bool succeeds(pid_t child) {
    int status = 0;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

void print(const row_desc &desc, const result &scores) {
    std::printf(R"({"name": "%s", "work": "%s", "peer": "%s", "unit": "%s", )"
                R"("ayna_ns": %.3f, "peer_ns": %.3f, "ratio": %.4f)",
                desc.name, desc.work, desc.peer, desc.unit, scores.ayna.cost, scores.peer.cost,
                scores.peer.cost / scores.ayna.cost);
    if (desc.target > 0)
        std::printf(R"(, "target": %g)", desc.target);
    if (scores.ayna.peak_bytes > 0)
        std::printf(R"(, "ayna_peak_bytes": %zu, "peer_peak_bytes": %zu)", scores.ayna.peak_bytes,
                    scores.peer.peak_bytes);
    std::puts("}");
}

/* In a child, so that no row inherits the heap of another, or ends the others by failing. */
bool run_apart(const entry &chosen) {
    std::fprintf(stderr, "Running %s\n", chosen.desc.name);
    pid_t child = fork();
    if (child == 0) {
        current_row = chosen.desc.name;
        print(chosen.desc, chosen.measure());
        std::exit(EXIT_SUCCESS);
    }
    if (succeeds(child))
        return true;
    std::fprintf(stderr, "%s failed\n", chosen.desc.name);
    return false;
}

} // namespace

row::row(const row_desc &desc, std::function<result()> measure) {
    entries().push_back({desc, std::move(measure)});
}

void fail(const std::string &message) {
    std::fprintf(stderr, "%s: %s\n", current_row, message.c_str());
    std::_Exit(EXIT_FAILURE);
}

const ayna_type *type_of(const ayna_module *module, const char *name) {
    static const ayna::registry_ptr registry(ayna_registry_create());
    static std::set<const ayna_module *> added;
    if (added.insert(module).second)
        ok(ayna_registry_add(registry.get(), module, nullptr, &error));
    const ayna_type *type = nullptr;
    ok(ayna_registry_require(registry.get(), name, &type, &error));
    return type;
}

void execute(std::vector<std::string> command) {
    std::vector<char *> arguments(command.size() + 1);
    for (size_t i = 0; i < command.size(); i++)
        arguments[i] = command[i].data();
    pid_t child = 0;
    if (posix_spawnp(&child, command[0].c_str(), nullptr, nullptr, arguments.data(), environ) !=
            0 ||
        !succeeds(child))
        fail(command[0] + " failed");
}

std::string read_file(const std::string &path) {
    std::ifstream file(path, std::ios::binary);
    if (!file)
        fail("cannot read " + path);
    return {std::istreambuf_iterator<char>(file), {}};
}

} // namespace bench

int main(int argc, char **argv) {
    std::string_view prefix = argc > 1 ? argv[1] : "";
    bool passed = true;
    for (const bench::entry &each : bench::entries())
        if (std::string_view(each.desc.name).substr(0, prefix.size()) == prefix)
            passed &= bench::run_apart(each);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
