/* Cameras. */
#ifndef TESTS_PICCOLO_ENGINE_CAMERA_HPP
#define TESTS_PICCOLO_ENGINE_CAMERA_HPP

#include "math.hpp"
#include "typed_ptr.hpp"

namespace piccolo {

class AYNA(strip_prefix("m_")) CameraParameter {
public:
    virtual ~CameraParameter() = default;

    float fov() const { return m_fov; }

private:
    float m_fov = 50;
};

class AYNA(strip_prefix("m_")) FirstPersonCameraParameter : public CameraParameter {
public:
    float vertical_offset() const { return m_vertical_offset; }

private:
    float m_vertical_offset = 0.6F;
};

class AYNA(strip_prefix("m_")) ThirdPersonCameraParameter : public CameraParameter {
public:
    float horizontal_offset() const { return m_horizontal_offset; }
    float vertical_offset() const { return m_vertical_offset; }

private:
    float m_horizontal_offset = 3;
    float m_vertical_offset = 2.5F;
};

class AYNA(strip_prefix("m_")) FreeCameraParameter : public CameraParameter {
public:
    float speed() const { return m_speed; }

private:
    float m_speed = 1;
};

/** Deletes its parameter. A copy keeps only a free camera's. */
class AYNA(strip_prefix("m_")) CameraComponentRes {
public:
    CameraComponentRes() = default;
    CameraComponentRes &operator=(const CameraComponentRes &) = delete;
    ~CameraComponentRes() { delete m_parameter.object(); }

    CameraComponentRes(const CameraComponentRes &other) {
        if (const auto *camera = other.m_parameter.as<FreeCameraParameter>("FreeCameraParameter"))
            m_parameter = {"FreeCameraParameter", new FreeCameraParameter(*camera)};
    }

    const TypedPtr<CameraParameter> &parameter() const { return m_parameter; }

private:
    TypedPtr<CameraParameter> m_parameter;
};

class AYNA(strip_prefix("m_")) CameraPose {
    Vector3 m_position;
    Vector3 m_target;
    Vector3 m_up;
};

class AYNA(strip_prefix("m_")) CameraConfig {
public:
    float z_far() const { return m_z_far; }
    float z_near() const { return m_z_near; }

private:
    CameraPose m_pose;
    Vector2 m_aspect;
    float m_z_far;
    float m_z_near;
};

} // namespace piccolo

#endif
