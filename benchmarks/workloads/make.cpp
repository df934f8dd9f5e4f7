#include "make.hpp"

#include "c_scene.ayna.h"
#include "cpp_scene.ayna.h"
#include "harness/bench.hpp"
#include "random.hpp"

namespace bench {
namespace {

template <class T, class Fill>
ayna::root make(const ayna_type *type, Fill fill) {
    ayna::root root;
    ok(ayna_create(type, root.out(), &error));
    fill(*static_cast<T *>(ayna_ref(root).data));
    return root;
}

Vec3 random_vector(dice &roll, double low, double high) {
    return {roll.single(low, high), roll.single(low, high), roll.single(low, high)};
}

cpp::Entity random_entity(dice &roll) {
    cpp::Entity entity{};
    entity.id = roll.bits();
    entity.name = roll.word(8, 24);
    entity.active = roll.flip();
    entity.kind = static_cast<Kind>(roll.between(Prop, Emitter));
    entity.transform = {
        random_vector(roll, -1000, 1000),
        {roll.single(-1, 1), roll.single(-1, 1), roll.single(-1, 1), roll.single(-1, 1)},
        random_vector(roll, 0.1, 10)};
    entity.tags.resize(roll.between(0, 3));
    for (std::string &tag : entity.tags)
        tag = roll.word(4, 12);
    entity.body = {roll.single(0.1, 500), random_vector(roll, -50, 50), roll.flip()};
    entity.children.resize(roll.between(0, 6));
    for (uint32_t &child : entity.children)
        child = static_cast<uint32_t>(roll.between(0, scene_entities - 1));
    return entity;
}

ayna_string to_c(const std::string &text) {
    ayna_string copy{};
    require(ayna_string_assign(&copy, text.data(), text.size()), "memory");
    return copy;
}

Entity to_c(const cpp::Entity &from) {
    Entity to{from.id, to_c(from.name), from.active, from.kind, from.transform, {}, from.body, {}};
    for (const std::string &tag : from.tags)
        require(AYNA_ARRAY_PUSH(&to.tags, to_c(tag)), "memory");
    for (uint32_t child : from.children)
        require(AYNA_ARRAY_PUSH(&to.children, child), "memory");
    return to;
}

/* Characters of two, three and four bytes. */
std::string world_word(dice &roll) {
    static const std::vector<std::string> scripts[] = {{"é", "ü", "ñ", "a", "s", "t"},
                                                       {"д", "ж", "и", "л", "о", "я"},
                                                       {"α", "β", "λ", "ω"},
                                                       {"剣", "森", "光", "の", "を"},
                                                       {"🔥", "🐉"}};
    const auto &script = scripts[roll.between(0, std::size(scripts) - 1)];
    std::string word;
    for (size_t pick : roll.picks(roll.between(1, 6), script.size()))
        word += script[pick];
    return word;
}

std::string random_speech(dice &roll, alphabet letters) {
    std::string text;
    for (size_t words = roll.between(4, 60); words > 0; words--) {
        text += letters == alphabet::ascii ? roll.word(2, 9) : world_word(roll);
        size_t gap = roll.between(0, 49);
        text += gap == 0 ? ".\n" : gap == 1 ? "\" " : " ";
    }
    return text;
}

std::unique_ptr<cpp::Shape> random_shape(dice &roll) {
    size_t form = roll.between(0, 2);
    if (form == 0) {
        auto sphere = std::make_unique<cpp::Sphere>();
        sphere->radius = roll.single(0.1, 10);
        return sphere;
    }
    if (form == 1) {
        auto box = std::make_unique<cpp::Box>();
        box->extents = random_vector(roll, 0.1, 10);
        return box;
    }
    auto capsule = std::make_unique<cpp::Capsule>();
    capsule->radius = roll.single(0.1, 2);
    capsule->height = roll.single(0.1, 10);
    return capsule;
}

} // namespace

const ayna_type *c_type(const char *name) {
    return type_of(c_scene_module(), name);
}

const ayna_type *cpp_type(const char *name) {
    return type_of(cpp_scene_module(), name);
}

ayna::root make_scene(size_t entities, uint64_t seed) {
    return make<Scene>(c_type("Scene"), [=](Scene &scene) {
        dice roll(seed);
        for (size_t i = 0; i < entities; i++)
            require(AYNA_ARRAY_PUSH(&scene.entities, to_c(random_entity(roll))), "memory");
    });
}

ayna::root make_cpp_scene() {
    return make<cpp::Scene>(cpp_type("cpp::Scene"), [](cpp::Scene &scene) {
        dice roll(0);
        for (size_t i = 0; i < scene_entities; i++)
            scene.entities.push_back(random_entity(roll));
    });
}

ayna::root make_mesh() {
    return make<Mesh>(c_type("Mesh"), [](Mesh &mesh) {
        constexpr size_t count = 1000000;
        dice roll(0);
        for (size_t vertex : roll.picks(count, count / 3)) {
            require(AYNA_ARRAY_PUSH(&mesh.vertices, roll.single(-100, 100)), "memory");
            require(AYNA_ARRAY_PUSH(&mesh.indices, static_cast<uint32_t>(vertex)), "memory");
        }
    });
}

ayna::root make_dialogue(alphabet letters) {
    return make<cpp::Dialogue>(cpp_type("cpp::Dialogue"), [=](cpp::Dialogue &dialogue) {
        dice roll(0);
        dialogue.lines.resize(20000);
        for (cpp::Line &line : dialogue.lines)
            line = {roll.word(4, 12), random_speech(roll, letters)};
    });
}

ayna::root make_track() {
    return make<cpp::Track>(cpp_type("cpp::Track"), [](cpp::Track &track) {
        dice roll(0);
        track.samples.resize(50000);
        for (cpp::Sample &sample : track.samples)
            sample = {roll.real(0, 86400), roll.real(-90, 90), roll.real(-180, 180)};
    });
}

ayna::root make_inventories() {
    return make<cpp::Inventories>(cpp_type("cpp::Inventories"), [](cpp::Inventories &all) {
        dice roll(0);
        all.items.resize(5000);
        for (auto &items : all.items)
            for (size_t count : roll.picks(roll.between(0, 40), 1000))
                items[roll.word(4, 20)] = static_cast<uint32_t>(count);
    });
}

ayna::root make_colliders() {
    return make<cpp::Colliders>(cpp_type("cpp::Colliders"), [](cpp::Colliders &colliders) {
        dice roll(0);
        colliders.shapes.resize(50000);
        for (auto &shape : colliders.shapes) {
            shape = random_shape(roll);
            shape->center = random_vector(roll, -1000, 1000);
        }
    });
}

} // namespace bench
