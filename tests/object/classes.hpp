// Class hierarchies, and classes whose special members cannot be trusted.
#ifndef TESTS_OBJECT_CLASSES_HPP
#define TESTS_OBJECT_CLASSES_HPP

#include <cstdint>
#include <cstdlib>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <ayna/annotate.h>

namespace game {

struct AYNA() Object {
    virtual ~Object() = default;
    int id = 1;
};

struct AYNA() Named : virtual Object {
    std::string name = "unnamed";
};

struct AYNA() Placed : virtual Object {
    float x = 2;
};

class AYNA(strip_prefix("m_")) Actor : public Named, public Placed {
public:
    int secret() const { return m_secret; }
    float x = 3;

private:
    int m_secret = 4;
};

struct AYNA() Bare : Named, Placed {};

struct Unmarked : Named {
    std::string extra = "a text that is too long to be kept inline";
};

struct AYNA() Abstract {
    virtual ~Abstract() = default;
    virtual void run() = 0;
};

class AYNA() Padded {
public:
    Padded() {} // NOLINT(modernize-use-equals-default): this lets a subtype use the padding.
    double wide = 0;
    char narrow = 0;
};

struct AYNA() InPadding : Padded {
    char tail = 0;
};

enum class Bits : std::uint64_t { low = 1, top = std::uint64_t{1} << 63 };
enum class Small : std::int8_t { below = -2, above = 2 };

struct Tuning {
    AYNA(default(5)) int plain;
    AYNA(default(6)) int overridden;
};

struct Profile {
    AYNA(default("guest")) std::string user;
    AYNA(default("en")) std::string language;
};

struct AYNA() Settings {
    Settings() { // NOLINT(cppcoreguidelines-pro-type-member-init): the runtime zeroes first.
        tuning.overridden = 0;
        profile.language = "tr";
    }
    Tuning tuning;
    Profile profile;
    int forgotten;
    AYNA(default(9)) int last = 1;
    Bits bits = Bits::low;
    Small small = Small::above;
};

inline int geometries_alive = 0;

struct AYNA() Geometry {
    Geometry() { geometries_alive++; }
    Geometry(const Geometry &) { geometries_alive++; }
    virtual ~Geometry() { geometries_alive--; }
    virtual bool is_box() const { return false; }
};

struct AYNA() Box : Geometry {
    bool is_box() const override { return true; }
    float side = 1;
};

inline int pooled_blocks = 0;

struct AYNA() Sphere : Geometry {
    static void *operator new(size_t size) {
        pooled_blocks++;
        return std::malloc(size);
    }
    static void operator delete(void *block) {
        pooled_blocks--;
        std::free(block);
    }
    float radius = 1;
};

// Its copies keep only boxes.
struct AYNA() Collider {
    Collider() = default;
    Collider(const Collider &other) : geometry(copy_of(other)), note(other.note) {}
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDelete): copies never share it.
    ~Collider() { delete geometry; }

    Collider &operator=(const Collider &other) {
        if (this != &other) {
            delete std::exchange(geometry, copy_of(other));
            note = other.note;
        }
        return *this;
    }

    static Geometry *copy_of(const Collider &other) {
        bool is_box = other.geometry && other.geometry->is_box();
        return is_box ? new Box(*static_cast<Box *>(other.geometry)) : nullptr;
    }

    AYNA(owned) Geometry *geometry = nullptr;
    int layer = 0;
    AYNA(skip) int note = 0;
};

// Its copies share what it owns, and it frees nothing.
struct Shallow {
    AYNA(owned) Geometry *geometry = nullptr;
    AYNA(owned) char *name = nullptr;
};

// Its copies are deep at the top and shallow below.
struct AYNA() HalfDeep {
    HalfDeep() = default;
    HalfDeep(const HalfDeep &other) : part(other.part ? new Shallow(*other.part) : nullptr) {}
    HalfDeep &operator=(const HalfDeep &) = default;
    AYNA(owned) Shallow *part = nullptr;
};

struct AYNA() Body {
    std::vector<Collider> colliders;
    std::optional<Collider> trigger;
    AYNA(owned, count(spare_count)) Collider *spares = nullptr;
    int spare_count = 0;
    std::vector<Shallow> shallows;
    HalfDeep half_deep;
    std::vector<Settings> settings;
    Collider *active = nullptr;
    Geometry *aimed = nullptr;
};

struct AYNA() Stage {
    std::vector<std::unique_ptr<Object>> objects;
    Placed *selected = nullptr;
    Body body;
};

} // namespace game

#endif
