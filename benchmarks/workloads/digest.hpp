/* A hash of every bit of a workload, by which results are checked. A scene has the same digest in
 * its C and its C++ form. */
#ifndef BENCHMARKS_WORKLOADS_DIGEST_HPP
#define BENCHMARKS_WORKLOADS_DIGEST_HPP

#include <cstring>

#include "members.hpp"

namespace bench {

inline void mix(uint64_t &hash, uint64_t bits) {
    hash = (hash ^ bits) * UINT64_C(0x9E3779B97F4A7C15) + 1;
    hash ^= hash >> 29;
}

template <class T>
void add_to_digest(uint64_t &hash, const T &value) {
    if constexpr (std::is_scalar_v<T>) {
        uint64_t bits = 0;
        std::memcpy(&bits, &value, sizeof value);
        mix(hash, bits);
    } else if constexpr (is_text<T>) {
        mix(hash, std::hash<std::string_view>()(text_of(value)));
    } else if constexpr (is_list<T>) {
        auto all = elements(value);
        mix(hash, static_cast<uint64_t>(all.end() - all.begin()));
        for (const auto &element : all)
            add_to_digest(hash, element);
    } else if constexpr (std::is_same_v<T, item_map>) {
        mix(hash, value.size());
        for (const auto &[name, count] : value) {
            add_to_digest(hash, name);
            add_to_digest(hash, count);
        }
    } else if constexpr (std::is_same_v<T, shape_ptr>) {
        add_to_digest(hash, value->form());
        with_subtype(*value, [&](const auto &shape) { add_to_digest(hash, shape); });
    } else {
        members<T>::each(value, [&](key, const auto &member) { add_to_digest(hash, member); });
    }
}

template <class T>
uint64_t digest(const T &value) {
    uint64_t hash = 0;
    add_to_digest(hash, value);
    return hash;
}

/** The same for the object behind a reference, which is a `T`. */
template <class T>
uint64_t digest_as(ayna_ref object) {
    return digest(*static_cast<const T *>(object.data));
}

} // namespace bench

#endif
