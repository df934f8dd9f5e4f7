/* C++ types that use what the language adds. */
#ifndef TESTS_GENERATOR_CLASSES_HPP
#define TESTS_GENERATOR_CLASSES_HPP

#include <array>
#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <variant>
#include <vector>

#include <ayna/short.h>

namespace game {
inline namespace v2 {

constexpr float top_speed = 30;

struct Item {
    int weight = 1;
};

class [[reflect]] Person {
public:
    enum class Mood : std::uint8_t { calm, angry = 200 };
    struct Address {
        std::string street;
    };
    [[noreflect]] int age = 0;
    std::string name;
    Address address;
    AYNA(default(Mood::angry)) Mood mood = Mood::calm;
    AYNA(range(0, top_speed)) float speed = 0;
};

class AYNA(strip_prefix("m_"), init(reset)) Vault {
public:
    int coins() const { return m_coins; }
    unsigned tries() const { return m_tries; }
    const void *secrets() const { return &m_secrets; }

private:
    enum Lock : std::int64_t { open = INT64_MIN, shut = 5 };
    struct Secret {
        Lock lock = shut;
    };
    static constexpr int most = 500;
    static constexpr double rate = 0.5;
    void reset() { m_coins = 42; }

    AYNA(range(0, most)) int m_coins = 0;
    AYNA(default(rate)) double m_interest [[maybe_unused]] = 0;
    AYNA(default(open)) Lock m_lock [[maybe_unused]] = shut;
    std::vector<Secret> m_secrets;
    unsigned m_tries : 3;
    struct {
        int m_x;
    } m_spot [[maybe_unused]]{};
    union {
        int m_whole;
        float m_real;
    };
};

struct Named {
    virtual ~Named() = default;
    std::string name;
};
struct Left : virtual Named {
    int left = 0;
};
struct Right : virtual Named {
    int right = 0;
};
struct Tagged {
    int tag = 0;
};
struct AYNA() Diamond : Left, Right, private Tagged, std::enable_shared_from_this<Diamond> {
    const void *tag_address() const { return &tag; }
};

struct AYNA() Abstract {
    explicit Abstract(int start) : value(start) {}
    Abstract(const Abstract &other) : value(other.value) {}
    virtual ~Abstract() {}
    virtual void act() = 0;
    int value;
};

struct AYNA() Containers {
    std::vector<unsigned char> bytes;
    std::vector<long long> longs;
    std::vector<std::int64_t> sized;
    std::vector<bool> bits;
    std::deque<std::vector<Item>> nested;
    std::map<std::string, Item> items;
    std::unordered_map<int, std::pair<float, std::string>> pairs;
    std::set<int, std::greater<int>> descending;
    std::array<float, 3> triple;
    std::optional<Item> maybe;
    std::variant<std::monostate, int, std::string> either;
    std::shared_ptr<const Item> shared;
    std::weak_ptr<Item> weak;
    AYNA(owned) Item *raw;
    AYNA(owned) char *text;
    AYNA(owned, count(item_count)) Item *block;
    int item_count;
};

struct AYNA() MoveOnly {
    int id;
    AYNA(skip) std::vector<std::unique_ptr<Item>> hidden;
};

enum class Unit { metre, second };

template <class T, int N, Unit U = Unit::metre>
struct Fixed {
    /** The values. */
    T values[N];
    AYNA(range(0, N)) int used;
};

template <class T>
struct Counted : Tagged {
    T counter;
};

template <class T, class Mixin>
struct Component : Counted<T>, Mixin {
    T own;
};

template <class T>
struct AYNA(adapter(list)) Bag : std::vector<T> {};

struct AYNA() Instances {
    Fixed<Fixed<short, 2>, 3> grid;
    std::unique_ptr<Fixed<double, 1, Unit::second>> never_instantiated;
    Component<float, Item> component;
    Bag<Item> bag;
};

} // namespace v2
} // namespace game

namespace editor {

struct AYNA(name("Thing"), was("tools::Item")) Item {
    bool is_open;
};

struct AYNA() Person {
    std::vector<Item> items;
};

#ifdef AYNA_GENERATOR
#define META(...) __attribute__((annotate(#__VA_ARGS__)))
#else
#define META(...)
#endif

struct META(WhiteListFields, Unrelated) Panel {
    META(Enable, Range(1, 2)) int m_width;
    int m_cache;
};

} // namespace editor

AYNA_ALIAS("WhiteListFields", opt_in)
AYNA_ALIAS("Enable")
AYNA_ALIAS("Range", range)
AYNA_DEFAULT("editor::*", strip_prefix("m_"))
AYNA_RULE("game::Fixed<bool, 8>")

#endif
