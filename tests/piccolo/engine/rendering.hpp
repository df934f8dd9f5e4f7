/* Materials, meshes, particles and the global settings. */
#ifndef TESTS_PICCOLO_ENGINE_RENDERING_HPP
#define TESTS_PICCOLO_ENGINE_RENDERING_HPP

#include <string>
#include <vector>

#include "camera.hpp"
#include "math.hpp"

namespace piccolo {

class AYNA(strip_prefix("m_")) MaterialRes {
    std::string m_base_colour_texture_file;
    std::string m_metallic_roughness_texture_file;
    std::string m_normal_texture_file;
    std::string m_occlusion_texture_file;
    std::string m_emissive_texture_file;
};

class AYNA(strip_prefix("m_")) SubMeshRes {
    std::string m_obj_file_ref;
    Transform m_transform;
    std::string m_material;
};

class AYNA(strip_prefix("m_")) MeshComponentRes {
    std::vector<SubMeshRes> m_sub_meshes;
};

class AYNA(strip_prefix("m_")) ParticleComponentRes {
public:
    int emitter_type() const { return m_emitter_type; }

private:
    Vector3 m_local_translation;
    Quaternion m_local_rotation;
    Vector4 m_velocity;
    Vector4 m_acceleration;
    Vector3 m_size;
    int m_emitter_type;
    Vector2 m_life;
    Vector4 m_color;
};

class AYNA(strip_prefix("m_")) GlobalParticleRes {
public:
    int emit_gap() const { return m_emit_gap; }
    int emit_count() const { return m_emit_count; }
    float time_step() const { return m_time_step; }
    float max_life() const { return m_max_life; }

private:
    int m_emit_gap;
    int m_emit_count;
    float m_time_step;
    float m_max_life;
    Vector3 m_gravity;
    std::string m_particle_billboard_texture_path;
    std::string m_piccolo_logo_texture_path;
};

class AYNA(strip_prefix("m_")) SkyBoxIrradianceMap {
    std::string m_negative_x_map;
    std::string m_positive_x_map;
    std::string m_negative_y_map;
    std::string m_positive_y_map;
    std::string m_negative_z_map;
    std::string m_positive_z_map;
};

class AYNA(strip_prefix("m_")) SkyBoxSpecularMap {
    std::string m_negative_x_map;
    std::string m_positive_x_map;
    std::string m_negative_y_map;
    std::string m_positive_y_map;
    std::string m_negative_z_map;
    std::string m_positive_z_map;
};

class AYNA(strip_prefix("m_")) DirectionalLight {
public:
    const Color &color() const { return m_color; }

private:
    Vector3 m_direction;
    Color m_color;
};

class AYNA(strip_prefix("m_")) GlobalRenderingRes {
public:
    bool enable_fxaa() const { return m_enable_fxaa; }
    const Color &sky_color() const { return m_sky_color; }
    const Color &ambient_light() const { return m_ambient_light; }

private:
    bool m_enable_fxaa = false;
    SkyBoxIrradianceMap m_skybox_irradiance_map;
    SkyBoxSpecularMap m_skybox_specular_map;
    std::string m_brdf_map;
    std::string m_color_grading_map;
    Color m_sky_color;
    Color m_ambient_light;
    CameraConfig m_camera_config;
    DirectionalLight m_directional_light;
};

} // namespace piccolo

#endif
