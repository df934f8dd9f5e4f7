/* The workloads' members, listed for the compiler. Peers and checks are written once over these
 * lists, and compile to what one would write by hand for each type. Ayna has no part in them. */
#ifndef BENCHMARKS_WORKLOADS_MEMBERS_HPP
#define BENCHMARKS_WORKLOADS_MEMBERS_HPP

#include <string_view>
#include <type_traits>

#include <ayna/ayna.hpp>

#include "scene.hpp"

namespace bench {

inline constexpr std::string_view kind_names[] = {"Prop",   "Player",  "Enemy",   "Light",
                                                  "Camera", "Trigger", "Vehicle", "Emitter"};

struct key {
    std::string_view name;
    std::string_view json; /**< `,"name":` */
};

template <class T>
struct members;

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a type and a name. */
#define M(name) visit(key{#name, ",\"" #name "\":"}, object.name)
#define MEMBERS(Type, ...)                                                                         \
    template <>                                                                                    \
    struct members<Type> {                                                                         \
        static constexpr std::string_view type_name = #Type;                                       \
        template <class Object, class Visit>                                                       \
        [[gnu::always_inline]] static void each(Object &object, Visit visit) {                     \
            __VA_ARGS__;                                                                           \
        }                                                                                          \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

MEMBERS(Vec3, M(x), M(y), M(z));
MEMBERS(Quat, M(x), M(y), M(z), M(w));
MEMBERS(Transform, M(position), M(rotation), M(scale));
MEMBERS(Body, M(mass), M(velocity), M(kinematic));
MEMBERS(Entity, M(id), M(name), M(active), M(kind), M(transform), M(tags), M(body), M(children));
MEMBERS(Scene, M(entities));
MEMBERS(Mesh, M(vertices), M(indices));
MEMBERS(cpp::Entity, members<Entity>::each(object, visit));
MEMBERS(cpp::Scene, M(entities));
MEMBERS(cpp::Line, M(speaker), M(text));
MEMBERS(cpp::Dialogue, M(lines));
MEMBERS(cpp::Sample, M(time), M(latitude), M(longitude));
MEMBERS(cpp::Track, M(samples));
MEMBERS(cpp::Inventories, M(items));
MEMBERS(cpp::Sphere, M(center), M(radius));
MEMBERS(cpp::Box, M(center), M(extents));
MEMBERS(cpp::Capsule, M(center), M(radius), M(height));
MEMBERS(cpp::Colliders, M(shapes));

#undef MEMBERS
#undef M

using item_map = std::map<std::string, uint32_t>;
using shape_ptr = std::unique_ptr<cpp::Shape>;

/** Calls `visit` with the shape as its own type. */
template <class Visit>
void with_subtype(const cpp::Shape &shape, Visit visit) {
    switch (shape.form()) {
    case cpp::Shape::Form::sphere: return visit(static_cast<const cpp::Sphere &>(shape));
    case cpp::Shape::Form::box: return visit(static_cast<const cpp::Box &>(shape));
    case cpp::Shape::Form::capsule: return visit(static_cast<const cpp::Capsule &>(shape));
    }
}

// One view of the C and the C++ strings and lists.

template <class T>
inline constexpr bool is_text = std::is_same_v<T, std::string> || std::is_same_v<T, ayna_string>;

inline std::string_view text_of(const std::string &text) {
    return text;
}

inline std::string_view text_of(const ayna_string &text) {
    return ayna::view(text);
}

template <class T>
struct span {
    using element = T;
    const T *first, *last;
    const T *begin() const { return first; }
    const T *end() const { return last; }
};

template <class T>
span<T> elements(const std::vector<T> &list) {
    return {list.data(), list.data() + list.size()};
}

template <class Array, class T = std::remove_pointer_t<decltype(Array::data)>>
span<T> elements(const Array &list) {
    return {list.data, list.data + list.count};
}

template <class List>
using element_of = typename decltype(elements(std::declval<const List &>()))::element;

template <class T, class = void>
inline constexpr bool is_list = false;
template <class T>
inline constexpr bool is_list<T, std::void_t<element_of<T>>> = true;

} // namespace bench

#endif
