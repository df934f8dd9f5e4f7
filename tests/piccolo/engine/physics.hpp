/* Collision shapes, rigid bodies and character motors. */
#ifndef TESTS_PICCOLO_ENGINE_PHYSICS_HPP
#define TESTS_PICCOLO_ENGINE_PHYSICS_HPP

#include <vector>

#include "math.hpp"
#include "typed_ptr.hpp"

namespace piccolo {

class AYNA() Geometry {
public:
    virtual ~Geometry() = default;
};

class AYNA(strip_prefix("m_")) Box : public Geometry {
public:
    Box() : m_half_extents{0.5F, 0.5F, 0.5F} {}

    const Vector3 &half_extents() const { return m_half_extents; }

private:
    Vector3 m_half_extents;
};

class AYNA(strip_prefix("m_")) Sphere : public Geometry {
public:
    float radius() const { return m_radius; }

private:
    float m_radius = 0.5F;
};

class AYNA(strip_prefix("m_")) Capsule : public Geometry {
public:
    float radius() const { return m_radius; }
    float half_height() const { return m_half_height; }

private:
    float m_radius = 0.3F;
    float m_half_height = 0.7F;
};

/** Deletes its geometry. A copy keeps only a box, and assignment is left shallow. */
class AYNA(strip_prefix("m_")) RigidBodyShape {
public:
    RigidBodyShape() = default;
    ~RigidBodyShape() { delete m_geometry.object(); }

    RigidBodyShape(const RigidBodyShape &other) : m_local_transform(other.m_local_transform) {
        if (const Box *box = other.m_geometry.as<Box>("Box"))
            m_geometry = {"Box", new Box(*box)};
    }

    const Transform &local_transform() const { return m_local_transform; }
    const TypedPtr<Geometry> &geometry() const { return m_geometry; }

private:
    Transform m_local_transform;
    TypedPtr<Geometry> m_geometry;
};

class AYNA(strip_prefix("m_")) RigidBodyComponentRes {
public:
    const std::vector<RigidBodyShape> &shapes() const { return m_shapes; }
    float inverse_mass() const { return m_inverse_mass; }
    int actor_type() const { return m_actor_type; }

private:
    std::vector<RigidBodyShape> m_shapes;
    float m_inverse_mass;
    int m_actor_type;
};

class AYNA() ControllerConfig {
public:
    virtual ~ControllerConfig() = default;
};

class AYNA(strip_prefix("m_")) PhysicsControllerConfig : public ControllerConfig {
public:
    const Capsule &capsule_shape() const { return m_capsule_shape; }

private:
    Capsule m_capsule_shape;
};

/** Deletes its controller, though the compiler's copy shares it. */
class AYNA(strip_prefix("m_")) MotorComponentRes {
public:
    ~MotorComponentRes() { delete m_controller_config.object(); }

    float move_speed() const { return m_move_speed; }
    float jump_height() const { return m_jump_height; }
    float max_move_speed_ratio() const { return m_max_move_speed_ratio; }
    float max_sprint_speed_ratio() const { return m_max_sprint_speed_ratio; }
    float move_acceleration() const { return m_move_acceleration; }
    float sprint_acceleration() const { return m_sprint_acceleration; }
    const TypedPtr<ControllerConfig> &controller_config() const { return m_controller_config; }

private:
    float m_move_speed = 0;
    float m_jump_height = 0;
    float m_max_move_speed_ratio = 0;
    float m_max_sprint_speed_ratio = 0;
    float m_move_acceleration = 0;
    float m_sprint_acceleration = 0;
    TypedPtr<ControllerConfig> m_controller_config;
};

} // namespace piccolo

#endif
