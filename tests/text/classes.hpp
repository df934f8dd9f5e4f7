// C++ types for the rules that only they have.
#pragma once

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <variant>
#include <vector>

#include <ayna/annotate.h>

namespace game {

struct Point {
    int x = 1, y = 2;
    bool operator<(const Point &other) const { return x < other.x; }
};

struct AYNA() Containers {
    std::vector<std::string> words{"default"};
    std::vector<bool> bits;
    std::array<int, 2> pair{};
    std::unordered_map<std::string, int> named;
    std::unordered_set<int> numbers;
    std::map<Point, std::string> places;
};

struct AYNA() Choices {
    std::optional<Point> point = Point{};
    std::optional<std::optional<int>> nested;
    std::variant<int, std::string, Point> any;
};

struct AYNA() Part {
    virtual ~Part() = default;
    int size = 0;
};

struct Label {
    std::string text;
};

struct AYNA() Wheel : Label, Part {
    int size = 0;
};

struct AYNA() Machine {
    std::vector<std::unique_ptr<Part>> parts;
    Label *label = nullptr;
};

struct AYNA() Tree {
    std::weak_ptr<Tree> parent;
    std::vector<std::shared_ptr<Tree>> children;
    std::shared_ptr<int> first, second;
};

// Its copy drops a member, as engines' often do, so a vector must never move it.
struct Lossy {
    Lossy() = default;
    Lossy(const Lossy &other) : kept(other.kept) {}
    Lossy &operator=(const Lossy &) = default;
    ~Lossy() = default;
    int kept = 0, dropped = 0;
};

struct AYNA() Crowd {
    std::vector<Lossy> people;
};

} // namespace game
