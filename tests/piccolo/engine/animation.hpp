/* Skeletons, clips and skinned meshes: open structs, whose members have no prefix. */
#ifndef TESTS_PICCOLO_ENGINE_ANIMATION_HPP
#define TESTS_PICCOLO_ENGINE_ANIMATION_HPP

#include <string>
#include <vector>

#include "math.hpp"

namespace piccolo {

struct AYNA() RawBone {
    std::string name;
    int index;
    Transform binding_pose;
    Matrix4x4_ tpose_matrix;
    int parent_index;
};

struct AYNA() SkeletonData {
    std::vector<RawBone> bones_map;
    bool is_flat = false;
    int root_index;
    bool in_topological_order = false;
};

struct AYNA() AnimNodeMap {
    std::vector<std::string> convert;
};

struct AYNA() AnimSkelMap {
    std::vector<int> convert;
};

struct AYNA() BoneBlendMask {
    std::string skeleton_file_path;
    std::vector<int> enabled;
};

struct AYNA() AnimationChannel {
    std::string name;
    std::vector<Vector3> position_keys;
    std::vector<Quaternion> rotation_keys;
    std::vector<Vector3> scaling_keys;
};

struct AYNA() AnimationClip {
    int total_frame = 0;
    int node_count = 0;
    std::vector<AnimationChannel> node_channels;
};

struct AYNA() AnimationAsset {
    AnimNodeMap node_map;
    AnimationClip clip_data;
    std::string skeleton_file_path;
};

struct AYNA() BlendState {
    int clip_count;
    std::vector<std::string> blend_clip_file_path;
    std::vector<float> blend_clip_file_length;
    std::vector<std::string> blend_anim_skel_map_path;
    std::vector<float> blend_weight;
    std::vector<std::string> blend_mask_file_path;
    std::vector<float> blend_ratio;
};

struct AYNA() AnimationComponentRes {
    std::string skeleton_file_path;
    BlendState blend_state;
    float frame_position;
};

struct AYNA() Vertex {
    float px, py, pz;
    float nx, ny, nz;
    float tx, ty, tz;
    float u, v;
};

struct AYNA() SkeletonBinding {
    int index0, index1, index2, index3;
    float weight0, weight1, weight2, weight3;
};

struct AYNA() MeshData {
    std::vector<Vertex> vertex_buffer;
    std::vector<int> index_buffer;
    std::vector<SkeletonBinding> bind;
};

} // namespace piccolo

#endif
