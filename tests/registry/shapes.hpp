// Types that a host and its plugins all describe.
#ifndef TESTS_REGISTRY_SHAPES_HPP
#define TESTS_REGISTRY_SHAPES_HPP

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include <ayna/annotate.h>

namespace geo {

struct AYNA() Vec3 {
    float x = 0, y = 0, z = 0;
};

struct AYNA() Shape {
    virtual ~Shape() = default;
    Vec3 centre;
};

template <class T>
struct Tagged : Shape {
    T tag{};
};

struct AYNA() Ball : Tagged<std::vector<unsigned char>> {
    float radius = 1;
};

struct AYNA() Drawing {
    std::vector<std::unique_ptr<Shape>> shapes;
    std::map<std::string, std::variant<std::int64_t, std::vector<long long>>> notes;
};

} // namespace geo

#endif
