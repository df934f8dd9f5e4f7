/* Piccolo's JSON assets, from its commit f5053707, and the type of each. */
#ifndef TESTS_PICCOLO_ASSETS_HPP
#define TESTS_PICCOLO_ASSETS_HPP

#include <map>
#include <string>

namespace piccolo {

/** Where they are within the folder that AYNA_TEST_DATA names. */
inline constexpr const char *asset_folder = "/piccolo/engine/asset/";

struct asset {
    const char *type;
    const char *path;
};

inline constexpr asset assets[] = {
    {"GlobalParticleRes", "global/particle.global.json"},
    {"GlobalRenderingRes", "global/rendering.global.json"},
    {"LevelRes", "level/1-1.level.json"},
    {"AnimationAsset", "objects/character/player/components/animation/data/"
                       "W2_CrouchWalk_Aim_F_Loop_IP.animation_clip.json"},
    {"AnimSkelMap", "objects/character/player/components/animation/data/anim.skeleton_map.json"},
    {"BoneBlendMask", "objects/character/player/components/animation/data/anim.skeleton_mask.json"},
    {"SkeletonData",
     "objects/character/player/components/animation/data/skeleton_data_root.skeleton.json"},
    {"MaterialRes", "objects/character/player/components/mesh/robot.material.json"},
    {"MotorComponentRes",
     "objects/character/player/components/motor/player_no_controller.motor.json"},
    {"ObjectDefinitionRes", "objects/character/player/player.object.json"},
    {"MaterialRes", "objects/environment/_material/gold.material.json"},
    {"MaterialRes", "objects/environment/_material/silver.material.json"},
    {"MaterialRes", "objects/environment/_material/white.material.json"},
    {"ObjectDefinitionRes", "objects/environment/fence/fence.object.json"},
    {"ObjectDefinitionRes", "objects/environment/floor/floor.object.json"},
    {"ObjectDefinitionRes", "objects/environment/particle/particle.object.json"},
    {"ObjectDefinitionRes", "objects/environment/stairs/stairs.object.json"},
    {"ObjectDefinitionRes", "objects/environment/wall/wall.object.json"},
    {"ObjectDefinitionRes", "objects/environment/wall/wall_block.object.json"},
    {"ObjectDefinitionRes", "objects/environment/wall/wall_with_door.object.json"},
    {"ObjectDefinitionRes", "objects/environment/wall/wall_with_window.object.json"},
    {"WorldRes", "world/hello.world.json"},
};

/** How many objects of exactly each type they spell out. */
inline const std::map<std::string, size_t> objects_in_assets = {
    {"AnimNodeMap", 1},
    {"AnimSkelMap", 1},
    {"AnimationAsset", 1},
    {"AnimationChannel", 58},
    {"AnimationClip", 1},
    {"AnimationComponent", 1},
    {"AnimationComponentRes", 1},
    {"BlendState", 1},
    {"BoneBlendMask", 1},
    {"Box", 25},
    {"CameraComponent", 1},
    {"CameraComponentRes", 1},
    {"CameraConfig", 1},
    {"CameraPose", 1},
    {"Capsule", 1},
    {"Color", 3},
    {"DirectionalLight", 1},
    {"GlobalParticleRes", 1},
    {"GlobalRenderingRes", 1},
    {"LevelRes", 1},
    {"LuaComponent", 1},
    {"MaterialRes", 4},
    {"Matrix4x4_", 58},
    {"MeshComponent", 8},
    {"MeshComponentRes", 8},
    {"MotorComponent", 1},
    {"MotorComponentRes", 2},
    {"ObjectDefinitionRes", 9},
    {"ObjectInstanceRes", 31},
    {"ParticleComponent", 1},
    {"ParticleComponentRes", 1},
    {"PhysicsControllerConfig", 1},
    {"Quaternion", 1453},
    {"RawBone", 58},
    {"RigidBodyComponent", 7},
    {"RigidBodyComponentRes", 7},
    {"RigidBodyShape", 25},
    {"SkeletonData", 1},
    {"SkyBoxIrradianceMap", 1},
    {"SkyBoxSpecularMap", 1},
    {"SubMeshRes", 8},
    {"ThirdPersonCameraParameter", 1},
    {"Transform", 130},
    {"TransformComponent", 39},
    {"Vector2", 2},
    {"Vector3", 2959},
    {"Vector4", 3},
    {"WorldRes", 1},
};

} // namespace piccolo

#endif
