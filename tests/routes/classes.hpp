/* Classes with in-place macros, which the generator also reads, and ones that only it marks. */
#ifndef TESTS_ROUTES_CLASSES_HPP
#define TESTS_ROUTES_CLASSES_HPP

#include <ayna/array.h>
#include <ayna/macros.hpp>

namespace game {

#define TEAM(X) X(red) X(blue, 4, was("azure"))
AYNA_ENUM_CLASS(Team, uint8_t, TEAM);

#define POINT(X) X(FIELD, float, x) X(FIELD, float, y, default(1))
AYNA_STRUCT(Point, POINT);

struct AYNA() Generated {
    long long serial = 9;
};

template <class T, class Count = short>
struct Stack {
    AYNA_CLASS(Stack);
    AYNA_FIELD(T, top) {};
    AYNA_FIELD(Count, depth) = 1;
};

class Entity {
    AYNA_VIRTUAL_CLASS(Entity, strip_prefix("m_"));
    AYNA_FIELD(std::string, m_name, default("nameless"));

public:
    virtual ~Entity() = default;
    virtual int threat() const { return 0; }
};

struct Tagged {
    AYNA_CLASS(Tagged);
    AYNA_FIELD(std::set<int>, tags);
};

class Enemy : public Entity, public virtual Tagged {
    AYNA_CLASS(Enemy, version(2), custom_destroy, after_change(Enemy::changed), after_load(loaded));
    AYNA_BASES(Entity, Tagged);

    static constexpr int most = 100;
    AYNA_FIELD(float, health, range(0, most), was("hp")) = 50;
    AYNA_FIELD(Team, team, default(Team::blue)) {};
    AYNA_BITS(unsigned, is_boss, 1);
    AYNA_BITS(int, mood, 4, default(-2));
    AYNA_FIELD(short[2][3], grid) {};
    AYNA_FIELD(Point, home, default({3, 4})) {};
    AYNA_FIELD((std::map<std::string, std::vector<uint8_t>>), loot);
    AYNA_FIELD((std::variant<std::monostate, int, std::string>), order);
    AYNA_FIELD((std::optional<std::pair<int, std::string>>), best);
    AYNA_FIELD((std::array<Point, 2>), patrol) {};
    AYNA_FIELD(Stack<long long>, stack);
    AYNA_FIELD(Generated, generated);
    AYNA_FIELD(Point *, goal, owned) = nullptr;
    AYNA_FIELD(const Entity *, target) = nullptr;
    AYNA_EDITOR_FIELD(std::string, note);

public:
    int changes = 0, loads = 0;

    Enemy() : is_boss(0), mood(0) {}
    explicit Enemy(float start) : health(start), is_boss(1), mood(0) {}
    Enemy(const Enemy &) = delete;
    ~Enemy() override { delete goal; }
    int threat() const override { return static_cast<int>(health) + mood; }
    void changed() { changes++; }
    static void loaded(Enemy *enemy) { enemy->loads++; }
};

/** It has no default constructor, so no vtable can be learnt from a sample. */
struct Boss : Enemy {
    AYNA_CLASS(Boss);
    AYNA_BASES(Enemy);
    explicit Boss(float start) : Enemy(start) {}
};

struct World {
    AYNA_CLASS(World, default_destroy);
    AYNA_FIELD(std::vector<std::unique_ptr<Entity>>, entities);
    AYNA_FIELD(std::vector<Point *>, beacons, each(owned));
    AYNA_FIELD(AYNA_ARRAY(Point), path) {};
    AYNA_FIELD(std::vector<World>, levels);
};

struct AYNA(name("Save")) SaveGame {
    World world;
    std::unordered_map<uint16_t, const Point *> marks;
};

} // namespace game

#endif
