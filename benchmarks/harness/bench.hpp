/* The benchmark harness. A file in rows/ declares rows, and each races Ayna against a peer:
 *
 *     const bench::row copy({"object.copy", "deep copy of the scene", "compiler", 1}, [] {
 *         ...
 *         return bench::race({run_ayna, check_ayna}, {run_peer, check_peer});
 *     });
 *
 * The program runs the rows whose names start with its argument, each in a process of its own, and
 * prints a line of JSON for each. scripts/bench makes the table. */
#ifndef BENCHMARKS_HARNESS_BENCH_HPP
#define BENCHMARKS_HARNESS_BENCH_HPP

#include <functional>
#include <string>
#include <vector>

#include <ayna/ayna.hpp>

namespace bench {

struct score {
    double cost = 0;       /**< Nanoseconds, unless the row has another unit. */
    size_t peak_bytes = 0; /**< 0 if it was not measured. */
};

struct result {
    score ayna, peer;
};

struct row_desc {
    const char *name;
    const char *work;
    const char *peer;
    double target = 0; /**< The ratio to reach; 0 for none. */
    const char *unit = "ns";
};

/** Adds a row to the program. Rows run in the order of their declarations. */
struct row {
    row(const row_desc &desc, std::function<result()> measure);
};

struct contestant {
    std::function<void()> run;
    /** Follows every run and is not timed. It checks the result, and undoes it for the next run. */
    std::function<void()> check;
};

struct race_options {
    size_t operations = 1; /**< How many one run does. Times are for one. */
    bool measure_memory = false;
    int min_rounds = 5; /**< There are more when they are quick. */
};

/** Runs the two by turns, and keeps the shortest time of each. */
result race(const contestant &ayna, const contestant &peer, const race_options &options = {});

/** Ends the row with a message. */
[[noreturn]] void fail(const std::string &message);

inline void require(bool holds, const char *what) {
    if (!holds)
        fail(std::string("expected ") + what);
}

/** Where Ayna's calls put their error, for `ok` to show. */
inline ayna_error error;

inline void ok(ayna_result code) {
    if (code != AYNA_OK)
        fail(std::string(error.path) + ": " + error.message);
}

/** A type of `module`, which is added on first use to a registry that lasts as long as the row. */
const ayna_type *type_of(const ayna_module *module, const char *name);

/** Runs a program, which must succeed. */
void execute(std::vector<std::string> command);

std::string read_file(const std::string &path);

} // namespace bench

#endif
