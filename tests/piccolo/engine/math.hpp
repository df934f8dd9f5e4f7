#ifndef TESTS_PICCOLO_ENGINE_MATH_HPP
#define TESTS_PICCOLO_ENGINE_MATH_HPP

#include <ayna/annotate.h>

namespace piccolo {

struct AYNA() Vector2 {
    float x = 0, y = 0;
};

struct AYNA() Vector3 {
    float x = 0, y = 0, z = 0;
};

struct AYNA() Vector4 {
    float x = 0, y = 0, z = 0, w = 0;
};

struct AYNA() Quaternion {
    float w = 1, x = 0, y = 0, z = 0;
};

struct AYNA() Color {
    float r, g, b;
};

struct AYNA() Matrix4x4_ {
    Matrix4x4_() { v0 = v5 = v10 = v15 = 1; }

    float v0 = 0, v1 = 0, v2 = 0, v3 = 0;
    float v4 = 0, v5 = 0, v6 = 0, v7 = 0;
    float v8 = 0, v9 = 0, v10 = 0, v11 = 0;
    float v12 = 0, v13 = 0, v14 = 0, v15 = 0;
};

class AYNA(strip_prefix("m_")) Transform {
public:
    Transform() : m_scale{1, 1, 1} {}

    const Vector3 &position() const { return m_position; }
    const Vector3 &scale() const { return m_scale; }
    const Quaternion &rotation() const { return m_rotation; }

private:
    Vector3 m_position;
    Vector3 m_scale;
    Quaternion m_rotation;
};

} // namespace piccolo

#endif
