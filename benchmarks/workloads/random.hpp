/* Seeded random inputs, the same on every run. */
#ifndef BENCHMARKS_WORKLOADS_RANDOM_HPP
#define BENCHMARKS_WORKLOADS_RANDOM_HPP

#include <cstdint>
#include <random>
#include <string>
#include <vector>

namespace bench {

class dice {
public:
    explicit dice(uint64_t seed) : engine_(seed) {}

    uint64_t bits() { return engine_(); }
    /** Both ends are included. */
    size_t between(size_t low, size_t high) { return low + bits() % (high - low + 1); }
    bool flip() { return between(0, 1) == 1; }

    double real(double low, double high) {
        return low + (high - low) * static_cast<double>(bits() >> 11) * 0x1p-53;
    }

    float single(double low, double high) { return static_cast<float>(real(low, high)); }

    std::string word(size_t shortest, size_t longest) {
        std::string letters(between(shortest, longest), ' ');
        for (char &letter : letters)
            letter = static_cast<char>('a' + between(0, 25));
        return letters;
    }

    /** Indices below `choices`. */
    std::vector<size_t> picks(size_t count, size_t choices) {
        std::vector<size_t> indices(count);
        for (size_t &index : indices)
            index = between(0, choices - 1);
        return indices;
    }

private:
    std::mt19937_64 engine_;
};

} // namespace bench

#endif
