/* Components, and the objects, levels and worlds that are made of them. */
#ifndef TESTS_PICCOLO_ENGINE_WORLD_HPP
#define TESTS_PICCOLO_ENGINE_WORLD_HPP

#include <string>
#include <vector>

#include "animation.hpp"
#include "camera.hpp"
#include "physics.hpp"
#include "rendering.hpp"

namespace piccolo {

class AYNA() Component {
public:
    virtual ~Component() = default;
};

class AYNA(strip_prefix("m_")) TransformComponent : public Component {
public:
    const Transform &transform() const { return m_transform; }

private:
    Transform m_transform;
};

class AYNA(strip_prefix("m_")) AnimationComponent : public Component {
    AnimationComponentRes m_animation_res;
};

class AYNA(strip_prefix("m_")) CameraComponent : public Component {
public:
    const CameraComponentRes &camera_res() const { return m_camera_res; }

private:
    CameraComponentRes m_camera_res;
};

class AYNA(strip_prefix("m_")) LuaComponent : public Component {
    std::string m_lua_script;
};

class AYNA(strip_prefix("m_")) MeshComponent : public Component {
    MeshComponentRes m_mesh_res;
};

class AYNA(strip_prefix("m_")) MotorComponent : public Component {
public:
    const MotorComponentRes &motor_res() const { return m_motor_res; }
    bool is_moving() const { return m_is_moving; }

private:
    MotorComponentRes m_motor_res;
    bool m_is_moving = false;
};

class AYNA(strip_prefix("m_")) ParticleComponent : public Component {
    ParticleComponentRes m_particle_res;
};

class AYNA(strip_prefix("m_")) RigidBodyComponent : public Component {
public:
    const RigidBodyComponentRes &rigidbody_res() const { return m_rigidbody_res; }

private:
    RigidBodyComponentRes m_rigidbody_res;
};

/** Has no destructor of its own, so its components are left for Ayna to free. */
class AYNA(strip_prefix("m_")) ObjectDefinitionRes {
public:
    const std::vector<TypedPtr<Component>> &components() const { return m_components; }

private:
    std::vector<TypedPtr<Component>> m_components;
};

/** Has no destructor either. */
class AYNA(strip_prefix("m_")) ObjectInstanceRes {
public:
    const std::string &name() const { return m_name; }
    const std::vector<TypedPtr<Component>> &instanced_components() const {
        return m_instanced_components;
    }

private:
    std::string m_name;
    std::string m_definition;
    std::vector<TypedPtr<Component>> m_instanced_components;
};

class AYNA(strip_prefix("m_")) LevelRes {
public:
    LevelRes() : m_gravity{0, 0, -9.8F} {}

    const Vector3 &gravity() const { return m_gravity; }
    const std::vector<ObjectInstanceRes> &objects() const { return m_objects; }

private:
    Vector3 m_gravity;
    std::string m_character_name;
    std::vector<ObjectInstanceRes> m_objects;
};

class AYNA(strip_prefix("m_")) WorldRes {
    std::string m_name;
    std::vector<std::string> m_level_urls;
    std::string m_default_level_url;
};

} // namespace piccolo

#endif
