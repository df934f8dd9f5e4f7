/* Ayna's C containers beside the C++ standard library's, doing the same work on the same data. */
#include <algorithm>
#include <numeric>
#include <random>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "harness/bench.hpp"

using namespace bench;

using int_array = AYNA_ARRAY(uint32_t);
using int_set = AYNA_SET(uint64_t);
using int_map = AYNA_MAP(uint64_t, uint64_t);
using text_map = AYNA_MAP(ayna_string, uint64_t);

enum : size_t { small = 16, large = 200000 };

/* Each side gives a sum of what it did, and the two must agree. Small inputs are repeated. */
template <class Ours, class Theirs>
static result race_sums(size_t count, Ours ours, Theirs theirs) {
    const size_t repeats = large / count;
    const uint64_t expected = repeats * theirs();
    uint64_t sum = 0;
    auto repeated = [&](auto &work) {
        return [&] {
            for (size_t i = 0; i < repeats; i++)
                sum += work();
        };
    };
    auto check = [&] { require(std::exchange(sum, 0) == expected, "the same sum"); };
    return race({repeated(ours), check}, {repeated(theirs), check}, {repeats * count});
}

static std::vector<uint64_t> make_numbers(size_t count) {
    std::mt19937_64 random(count); // NOLINT(cert-msc32-c, cert-msc51-cpp): runs must repeat
    std::vector<uint64_t> numbers(count);
    std::generate(numbers.begin(), numbers.end(), random);
    return numbers;
}

static std::vector<std::string> make_words(size_t count, size_t shortest, size_t longest) {
    std::vector<std::string> words;
    for (uint64_t number : make_numbers(count)) {
        words.push_back(std::to_string(number));
        words.back().resize(shortest + number % (longest - shortest + 1), 'x');
    }
    return words;
}

static uint64_t last_of(const ayna_string &text) {
    return static_cast<unsigned char>(ayna_string_text(&text)[ayna_string_length(&text) - 1]);
}

static result race_string_make(size_t shortest, size_t longest) {
    const auto words = make_words(1000, shortest, longest);
    auto ours = [&] {
        std::vector<ayna_string> made(words.size());
        uint64_t sum = 0;
        for (size_t i = 0; i < words.size(); i++)
            require(ayna_string_assign(&made[i], words[i].data(), words[i].size()), "memory");
        for (ayna_string &text : made) {
            sum += last_of(text);
            ayna_string_fini(&text);
        }
        return sum;
    };
    auto theirs = [&] {
        std::vector<std::string> made(words.size());
        uint64_t sum = 0;
        for (size_t i = 0; i < words.size(); i++)
            made[i].assign(words[i].data(), words[i].size());
        for (const std::string &text : made)
            sum += static_cast<unsigned char>(text.back());
        return sum;
    };
    return race_sums(words.size(), ours, theirs);
}

static result race_string_append(size_t count) {
    const auto words = make_words(count, 3, 12);
    auto ours = [&] {
        ayna_string text{};
        for (const std::string &word : words)
            require(ayna_string_append(&text, word.data(), word.size()), "memory");
        uint64_t sum = ayna_string_length(&text) + last_of(text);
        ayna_string_fini(&text);
        return sum;
    };
    auto theirs = [&] {
        std::string text;
        for (const std::string &word : words)
            text.append(word.data(), word.size());
        return uint64_t{text.size()} + static_cast<unsigned char>(text.back());
    };
    return race_sums(count, ours, theirs);
}

static result race_array_push(size_t count) {
    const auto numbers = make_numbers(count);
    auto ours = [&] {
        int_array array{};
        for (uint64_t number : numbers)
            require(AYNA_ARRAY_PUSH(&array, static_cast<uint32_t>(number)), "memory");
        uint64_t sum = std::accumulate(array.data, array.data + array.count, uint64_t{0});
        AYNA_ARRAY_FINI(&array);
        return sum;
    };
    auto theirs = [&] {
        std::vector<uint32_t> array;
        for (uint64_t number : numbers) // NOLINTNEXTLINE(performance-inefficient-vector-operation)
            array.push_back(static_cast<uint32_t>(number));
        return std::accumulate(array.begin(), array.end(), uint64_t{0});
    };
    return race_sums(count, ours, theirs);
}

static result race_set_churn(size_t count) {
    const auto keys = make_numbers(count);
    auto ours = [&] {
        int_set set{};
        uint64_t sum = 0;
        for (const uint64_t &key : keys)
            require(AYNA_MAP_ADD(&set, &key), "memory");
        for (const uint64_t &key : keys)
            sum += AYNA_MAP_REMOVE(&set, &key);
        AYNA_MAP_FINI(&set);
        return sum;
    };
    auto theirs = [&] {
        std::unordered_set<uint64_t> set;
        uint64_t sum = 0;
        for (uint64_t key : keys)
            set.insert(key);
        for (uint64_t key : keys)
            sum += set.erase(key);
        return sum;
    };
    return race_sums(count, ours, theirs);
}

static uint64_t key_of(uint64_t number) {
    return number;
}

static ayna_string key_of(const std::string &text) {
    return ayna_string_borrow(text.c_str());
}

/* The maps hold every other key, so half of the look-ups miss. */
template <class Map, class Key>
static result race_map_find(const std::vector<Key> &keys) {
    std::vector<decltype(key_of(keys[0]))> our_keys;
    Map our_map{};
    std::unordered_map<Key, uint64_t> their_map;
    for (size_t i = 0; i < keys.size(); i++) {
        our_keys.push_back(key_of(keys[i]));
        if (i % 2)
            *AYNA_MAP_PUT(&our_map, &our_keys[i]) = their_map[keys[i]] = i;
    }
    auto ours = [&] {
        uint64_t sum = 0;
        for (const auto &key : our_keys)
            if (const uint64_t *value = AYNA_MAP_FIND(&our_map, &key))
                sum += *value;
        return sum;
    };
    auto theirs = [&] {
        uint64_t sum = 0;
        for (const Key &key : keys)
            if (auto found = their_map.find(key); found != their_map.end())
                sum += found->second;
        return sum;
    };
    result times = race_sums(keys.size(), ours, theirs);
    AYNA_MAP_FINI(&our_map);
    return times;
}

static const row rows[] = {
    {{"container.string.short", "make and free a string of 4 to 15 bytes", "std::string", 1},
     [] { return race_string_make(4, 15); }},
    {{"container.string.long", "make and free a string of 30 to 200 bytes", "std::string", 1},
     [] { return race_string_make(30, 200); }},
    {{"container.append.small", "append 16 words", "std::string", 1},
     [] { return race_string_append(small); }},
    {{"container.append.large", "append 200,000 words", "std::string", 1},
     [] { return race_string_append(large); }},
    {{"container.push.small", "push 16 integers", "std::vector", 1},
     [] { return race_array_push(small); }},
    {{"container.push.large", "push 200,000 integers", "std::vector", 1},
     [] { return race_array_push(large); }},
    {{"container.set.small", "add and remove 16 integers", "std::unordered_set", 1},
     [] { return race_set_churn(small); }},
    {{"container.set.large", "add and remove 200,000 integers", "std::unordered_set", 1},
     [] { return race_set_churn(large); }},
    {{"container.find.small", "look up 16 integers", "std::unordered_map", 1},
     [] { return race_map_find<int_map>(make_numbers(small)); }},
    {{"container.find.large", "look up 200,000 integers", "std::unordered_map", 1},
     [] { return race_map_find<int_map>(make_numbers(large)); }},
    {{"container.find.text.small", "look up 16 strings", "std::unordered_map", 1},
     [] { return race_map_find<text_map>(make_words(small, 8, 30)); }},
    {{"container.find.text.large", "look up 200,000 strings", "std::unordered_map", 1},
     [] { return race_map_find<text_map>(make_words(large, 8, 30)); }},
};
