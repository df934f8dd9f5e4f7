/* The scene in C++, and the wide workloads. */
#ifndef BENCHMARKS_WORKLOADS_SCENE_HPP
#define BENCHMARKS_WORKLOADS_SCENE_HPP

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "scene.h"

namespace cpp {

struct Entity {
    uint64_t id;
    std::string name;
    bool active;
    Kind kind;
    Transform transform;
    std::vector<std::string> tags;
    Body body;
    std::vector<uint32_t> children;
};

struct AYNA() Scene {
    std::vector<Entity> entities;
};

struct Line {
    std::string speaker;
    std::string text;
};

struct AYNA() Dialogue {
    std::vector<Line> lines;
};

struct Sample {
    double time, latitude, longitude;
};

struct AYNA() Track {
    std::vector<Sample> samples;
};

struct AYNA() Inventories {
    std::vector<std::map<std::string, uint32_t>> items;
};

struct AYNA() Shape {
    /** Lets code without reflection find the subtype as cheaply as it can. */
    enum class Form { sphere, box, capsule };
    virtual Form form() const = 0;
    virtual ~Shape() = default;

    Vec3 center{};
};

struct AYNA() Sphere : Shape {
    Form form() const override { return Form::sphere; }
    float radius = 0;
};

struct AYNA() Box : Shape {
    Form form() const override { return Form::box; }
    Vec3 extents{};
};

struct AYNA() Capsule : Shape {
    Form form() const override { return Form::capsule; }
    float radius = 0, height = 0;
};

struct AYNA() Colliders {
    std::vector<std::unique_ptr<Shape>> shapes;
};

} // namespace cpp

#endif
