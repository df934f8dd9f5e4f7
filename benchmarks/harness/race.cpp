/* Measures time and memory. It needs Linux and glibc. */
#include <algorithm>
#include <chrono>
#include <climits>
#include <cstdlib>
#include <fstream>

#include <malloc.h>

#include "bench.hpp"

namespace bench {
namespace {

using clock = std::chrono::steady_clock;

constexpr auto min_race_time = std::chrono::seconds(2);

/* As in an engine's own heap. Otherwise the large rows would time the kernel's page faults. */
void keep_freed_memory() {
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, INT_MAX);
}

/* glibc merges small freed blocks at the next large request, which would otherwise be timed as
 * part of the other contestant's run. */
void settle_heap() {
    void *volatile block = std::malloc(size_t{1} << 20);
    std::free(block);
}

size_t status_bytes(const std::string &label) {
    std::string status = read_file("/proc/self/status");
    return std::stoul(status.substr(status.find(label) + label.size())) * 1024;
}

/* How far resident memory rises during a first run, so with the buffers that later runs reuse. */
size_t peak_bytes(const contestant &side) {
    // Large blocks go back to the system when freed, so a buffer that grows is counted once.
    mallopt(M_MMAP_THRESHOLD, 128 * 1024);
    malloc_trim(0);
    require(bool(std::ofstream("/proc/self/clear_refs") << "5" << std::flush),
            "to reset the process's peak memory");
    size_t before = status_bytes("VmRSS:");
    side.run();
    size_t peak = status_bytes("VmHWM:");
    side.check();
    return peak - before;
}

void take_turn(const contestant &side, size_t operations, score &best) {
    settle_heap();
    clock::time_point start = clock::now();
    side.run();
    std::chrono::duration<double, std::nano> time = clock::now() - start;
    side.check();
    double cost = time.count() / static_cast<double>(operations);
    best.cost = best.cost > 0 ? std::min(best.cost, cost) : cost;
}

} // namespace

result race(const contestant &ayna, const contestant &peer, const race_options &options) {
    result scores;
    if (options.measure_memory) {
        scores.ayna.peak_bytes = peak_bytes(ayna);
        scores.peer.peak_bytes = peak_bytes(peer);
    }
    keep_freed_memory();
    clock::time_point end = clock::now() + min_race_time;
    for (int round = 0; round < options.min_rounds || clock::now() < end; round++) {
        take_turn(ayna, options.operations, scores.ayna);
        take_turn(peer, options.operations, scores.peer);
    }
    return scores;
}

} // namespace bench
