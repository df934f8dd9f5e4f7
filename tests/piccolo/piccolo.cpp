/* A real engine's assets, loaded as they are into classes with an engine's habits. */
#include <cstdlib>
#include <fstream>
#include <iterator>

#include <ayna/ayna.hpp>

#include "assets.hpp"
#include "audit.hpp"
#include "contents.hpp"
#include "engine.hpp"
#include "piccolo.ayna.h"
#include "support/check.h"

using namespace piccolo;

struct loaded_asset {
    std::string path;
    std::string text;
    ayna::root root;
};

static const char *const data_folder = std::getenv("AYNA_TEST_DATA");
static ayna::registry_ptr registry;
static std::vector<loaded_asset> loaded;
static std::vector<ayna_error> warnings;

static ayna_read_options keeping_warnings(std::vector<ayna_error> &kept) {
    ayna_read_options options{};
    options.warnings.user = &kept;
    options.warnings.warn = [](void *user, const ayna_error *warning) {
        static_cast<std::vector<ayna_error> *>(user)->push_back(*warning);
    };
    return options;
}

static int add_module(void ** /*state*/) {
    ayna_error error;
    registry.reset(ayna_registry_create());
    assert_ok(ayna_registry_add(registry.get(), piccolo_module(), nullptr, &error));
    return 0;
}

static int load_assets(void ** /*state*/) {
    ayna_error error;
    ayna_read_options options = keeping_warnings(warnings);
    for (const asset &entry : assets) {
        std::string path = std::string(data_folder) + asset_folder + entry.path;
        std::ifstream file(path, std::ios::binary);
        loaded.push_back({entry.path, {std::istreambuf_iterator<char>(file), {}}, {}});
        options.name = entry.path;
        assert_ok(ayna_json_read_file(ayna_registry_find(registry.get(), entry.type), path.c_str(),
                                      &options, loaded.back().root.out(), &error));
    }
    return 0;
}

static int unload_assets(void ** /*state*/) {
    loaded.clear();
    return 0;
}

template <class T>
static const T &object_of(ayna_ref root) {
    return *static_cast<const T *>(root.data);
}

static ayna_ref asset_named(const char *part_of_path) {
    for (const loaded_asset &asset : loaded)
        if (asset.path.find(part_of_path) != std::string::npos)
            return asset.root;
    std::abort();
}

static ayna::root read(const ayna_type *type, std::string_view text) {
    ayna_error error;
    ayna::root root;
    std::vector<ayna_error> unexpected;
    ayna_read_options options = keeping_warnings(unexpected);
    assert_ok(ayna_json_read(type, text.data(), text.size(), &options, root.out(), &error));
    assert_int_equal(unexpected.size(), 0);
    return root;
}

static std::string write(ayna_ref object, ayna_style style, bool compact) {
    ayna_error error;
    ayna_string text{};
    ayna_write_options options{};
    options.style = style;
    options.compact = compact;
    assert_ok(ayna_json_write(object, &options, &text, &error));
    std::string result(ayna::view(text));
    ayna_string_fini(&text);
    return result;
}

static void assert_equal_objects(ayna_ref actual, ayna_ref expected) {
    assert_same_contents(actual, expected);
    ayna_error error;
    bool equal = false;
    uint64_t hashes[2] = {0, 1};
    assert_ok(ayna_equal(actual, expected, &equal, &error));
    assert_true(equal);
    assert_ok(ayna_hash(actual, &hashes[0], &error));
    assert_ok(ayna_hash(expected, &hashes[1], &error));
    assert_int_equal(hashes[0], hashes[1]);
}

static void assert_tally(const tally &actual, const tally &expected) {
    auto text = [](const tally &counts) {
        std::string joined;
        for (const auto &[name, count] : counts)
            joined += name + " " + std::to_string(count) + ", ";
        return joined;
    };
    assert_string_equal(text(actual).c_str(), text(expected).c_str());
}

static void assert_identity(const Quaternion &rotation) {
    assert_true(rotation.w == 1 && rotation.x == 0 && rotation.y == 0 && rotation.z == 0);
}

static void every_value_is_the_one_in_its_file(void ** /*state*/) {
    assert_int_equal(loaded.size(), 22);
    audit files;
    for (const loaded_asset &asset : loaded)
        files.add(asset.root, asset.text);
    assert_tally(files.objects, objects_in_assets);
    assert_int_equal(files.floats, 15188);
    assert_int_equal(files.floats_as_integers, 557);
    assert_int_equal(files.negative_zeroes, 779);
    assert_int_equal(files.floats_over_nine_digits, 29);
    assert_int_equal(files.pointers, 86);
    assert_int_equal(files.pointers_with_context_first, 80);
    assert_int_equal(files.unknown_keys, 11);

    tally missing;
    for (const auto &[field, count] : files.missing) {
        std::string type = field.substr(0, field.find('.'));
        bool is_math = type == "Matrix4x4_" || type == "Vector3" || type == "Quaternion";
        missing[is_math ? type : field] += count;
    }
    assert_tally(missing, {{"Matrix4x4_", 249},
                           {"Vector3", 128},
                           {"Quaternion", 109},
                           {"Transform.rotation", 10},
                           {"RawBone.parent_index", 2},
                           {"SkeletonData.root_index", 1},
                           {"MotorComponentRes.controller_config", 1},
                           {"MotorComponent.is_moving", 1},
                           {"ParticleComponentRes.local_rotation", 1}});
}

static void a_walk_finds_every_object(void ** /*state*/) {
    contents all;
    for (const loaded_asset &asset : loaded)
        all.add(asset.root);
    tally expected = objects_in_assets;
    expected["Quaternion"] += 11; // The rotations that the files leave out.
    assert_tally(all.objects, expected);
    assert_tally(all.targets, {{"TransformComponent", 39},
                               {"Box", 25},
                               {"MeshComponent", 8},
                               {"RigidBodyComponent", 7},
                               {"AnimationComponent", 1},
                               {"MotorComponent", 1},
                               {"PhysicsControllerConfig", 1},
                               {"CameraComponent", 1},
                               {"ThirdPersonCameraParameter", 1},
                               {"LuaComponent", 1},
                               {"ParticleComponent", 1}});
}

static void unknown_keys_are_reported_with_path_and_line(void ** /*state*/) {
    size_t next = 0;
    auto expect = [&](const char *file, size_t line, const std::string &path, const char *words) {
        assert_true(next < warnings.size());
        const ayna_error &warning = warnings[next++];
        assert_contains(warning.file, file);
        assert_int_equal(warning.line, line);
        assert_string_equal(warning.path, path.c_str());
        assert_contains(warning.message, words);
    };
    auto expect_rotate = [&](const char *file, std::initializer_list<size_t> lines) {
        size_t shape = 0;
        for (size_t line : lines)
            expect(file, line,
                   "components[2].rigidbody_res.shapes[" + std::to_string(shape++) +
                       "].local_transform.rotate",
                   "rotation");
    };
    expect("1-1.level.json", 876, "objects[30].transform", "transform");
    expect_rotate("floor.object.json", {81});
    expect_rotate("stairs.object.json", {81, 96, 121, 146, 171, 196, 221, 246});
    expect_rotate("wall.object.json", {81});
    assert_int_equal(warnings.size(), 11);
}

static void the_level_has_its_objects(void ** /*state*/) {
    const auto &level = object_of<LevelRes>(asset_named("1-1.level"));
    assert_int_equal(level.objects().size(), 31);
    assert_string_equal(level.objects().back().name().c_str(), "Fence");
}

static void the_engine_sees_the_types_behind_its_pointers(void ** /*state*/) {
    const auto &parts = object_of<ObjectDefinitionRes>(asset_named("player.object")).components();
    assert_int_equal(parts.size(), 6);
    const auto *camera = dynamic_cast<const CameraComponent *>(parts[4].object());
    assert_true(camera && parts[4].type_name() == "CameraComponent");
    const auto *view = parts[4]
                           .as<CameraComponent>("CameraComponent")
                           ->camera_res()
                           .parameter()
                           .as<ThirdPersonCameraParameter>("ThirdPersonCameraParameter");
    assert_true(view && view->fov() == 70 && view->vertical_offset() == 1.5F);

    const auto &lone = object_of<MotorComponentRes>(asset_named("no_controller"));
    assert_true(!lone.controller_config().object() && lone.move_speed() == 2);
}

static void paths_take_names_with_or_without_the_prefix(void ** /*state*/) {
    ayna_error error;
    for (const char *path :
         {"components[3].motor_res.controller_config.capsule_shape.radius",
          "m_components[3].m_motor_res.m_controller_config.m_capsule_shape.m_radius"}) {
        double radius = 0;
        assert_ok(ayna_get_float(asset_named("player.object"), path, &radius, &error));
        assert_true(static_cast<float>(radius) == 0.3F);
    }
}

static void empty_rotations_and_matrices_are_the_identity(void ** /*state*/) {
    const auto &bones = object_of<SkeletonData>(asset_named("root.skeleton")).bones_map;
    assert_int_equal(bones.size(), 58);
    assert_identity(bones[0].binding_pose.rotation());
    const float identity[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
    assert_memory_equal(&bones[0].tpose_matrix, identity, sizeof identity);

    const auto &stairs = object_of<ObjectDefinitionRes>(asset_named("stairs.object"));
    const auto &body = dynamic_cast<const RigidBodyComponent &>(*stairs.components()[2].object());
    assert_int_equal(body.rigidbody_res().shapes().size(), 8);
    for (const RigidBodyShape &shape : body.rigidbody_res().shapes())
        assert_identity(shape.local_transform().rotation());
}

static void the_clip_and_the_mask_have_all_their_entries(void ** /*state*/) {
    const AnimationClip &clip = object_of<AnimationAsset>(asset_named("animation_clip")).clip_data;
    assert_int_equal(clip.total_frame, 23);
    tally channels_by_keys; // 1,333 keys of each kind in all.
    for (const AnimationChannel &channel : clip.node_channels) {
        channels_by_keys[std::to_string(channel.position_keys.size())]++;
        assert_int_equal(channel.rotation_keys.size(), channel.position_keys.size());
        assert_int_equal(channel.scaling_keys.size(), channel.position_keys.size());
    }
    assert_tally(channels_by_keys, {{"22", 1}, {"23", 57}});
    assert_int_equal(object_of<BoneBlendMask>(asset_named("skeleton_mask")).enabled.size(), 213);
}

static void saved_assets_load_with_the_same_bits(void ** /*state*/) {
    for (const loaded_asset &asset : loaded) {
        for (ayna_style style : {AYNA_STYLE_AYNA, AYNA_STYLE_PICCOLO}) {
            for (bool compact : {false, true}) {
                std::string text = write(asset.root, style, compact);
                ayna::root again = read(ayna_ref_type(asset.root), text);
                assert_equal_objects(again, asset.root);
                assert_true(write(again, style, compact) == text);
            }
        }
    }
}

static void each_style_spells_pointers_its_own_way(void ** /*state*/) {
    audit saved;
    for (const loaded_asset &asset : loaded)
        saved.add(asset.root, write(asset.root, AYNA_STYLE_PICCOLO, false));
    assert_int_equal(saved.pointers, 86);
    assert_int_equal(saved.negative_zeroes, 779);
    assert_int_equal(saved.missing.size() + saved.unknown_keys, 0);

    std::string text = write(asset_named("player.object"), AYNA_STYLE_AYNA, true);
    assert_contains(text.c_str(), R"({"$type":"piccolo::CameraComponent","camera_res":{)");
    assert_null(strstr(text.c_str(), "$context"));
}

static void clones_are_equal_and_outlive_their_source(void ** /*state*/) {
    ayna_error error;
    for (const loaded_asset &asset : loaded) {
        ayna::root first, second;
        assert_ok(ayna_clone(asset.root, first.out(), &error));
        assert_ok(ayna_clone(first, second.out(), &error));
        first = ayna::root();
        assert_equal_objects(second, asset.root);
    }
}

/* The assets have only boxes, which is the one geometry that a shape's own copy keeps. */
static ayna::root body_of_shapes(const std::vector<std::string> &geometries) {
    std::string text = R"({"shapes": [)";
    for (const std::string &name : geometries)
        text += R"({"geometry": {"$context": {}, "$typeName": ")" + name + R"("}},)";
    return read(ayna_registry_find(registry.get(), "RigidBodyComponentRes"), text + "]}");
}

static void assert_shapes(ayna_ref body, const std::vector<std::string> &geometries) {
    const auto &shapes = object_of<RigidBodyComponentRes>(body).shapes();
    assert_int_equal(shapes.size(), geometries.size());
    for (size_t i = 0; i < shapes.size(); i++) {
        assert_string_equal(shapes[i].geometry().type_name().c_str(), geometries[i].c_str());
        assert_int_equal(shapes[i].geometry().object() == nullptr, geometries[i].empty());
    }
}

static void loading_and_cloning_keep_what_a_copy_constructor_drops(void ** /*state*/) {
    std::vector<std::string> geometries;
    for (int i = 0; i < 40; i++)
        geometries.insert(geometries.end(), {"Sphere", "Box", "Capsule"});
    ayna_error error;
    ayna::root body = body_of_shapes(geometries), clone;
    assert_shapes(body, geometries);
    assert_ok(ayna_clone(body, clone.out(), &error));
    assert_shapes(clone, geometries);
    assert_equal_objects(clone, body);
}

static void editing_keeps_what_a_copy_constructor_drops(void ** /*state*/) {
    ayna_error error;
    ayna::root body = body_of_shapes({"Sphere", "Box", "Capsule"});
    assert_ok(ayna_insert(body, "shapes", 1, 2, &error));
    assert_shapes(body, {"Sphere", "", "", "Box", "Capsule"});
    assert_ok(ayna_emplace(body, "shapes[1].geometry",
                           ayna_registry_find(registry.get(), "Capsule"), &error));
    assert_ok(ayna_remove(body, "shapes", 2, 2, &error));
    assert_shapes(body, {"Sphere", "Capsule", "Capsule"});
    ayna_ref sphere{};
    assert_ok(ayna_ref_at(body, "shapes[0]", &sphere, &error));
    assert_ok(ayna_set(body, "shapes[2]", sphere, &error));
    assert_shapes(body, {"Sphere", "Capsule", "Sphere"});
}

/* The sanitizers check that what a failed read had already made is freed once. */
static void an_asset_that_is_cut_short_leaves_no_object(void ** /*state*/) {
    ayna_error error;
    std::vector<ayna_error> ignored;
    ayna_read_options options = keeping_warnings(ignored);
    for (const loaded_asset &asset : loaded) {
        size_t end = asset.text.rfind('}');
        for (size_t length = 0; length <= end; length += end / 12 + 1) {
            ayna::root root;
            assert_int_equal(ayna_json_read(ayna_ref_type(asset.root), asset.text.data(), length,
                                            &options, root.out(), &error),
                             AYNA_BAD_SYNTAX);
            assert_true(!root && error.line > 0);
        }
    }
}

int main() {
    const CMUnitTest without_assets[] = {
        cmocka_unit_test(loading_and_cloning_keep_what_a_copy_constructor_drops),
        cmocka_unit_test(editing_keeps_what_a_copy_constructor_drops),
    };
    const CMUnitTest with_assets[] = {
        cmocka_unit_test(every_value_is_the_one_in_its_file),
        cmocka_unit_test(a_walk_finds_every_object),
        cmocka_unit_test(unknown_keys_are_reported_with_path_and_line),
        cmocka_unit_test(the_level_has_its_objects),
        cmocka_unit_test(the_engine_sees_the_types_behind_its_pointers),
        cmocka_unit_test(paths_take_names_with_or_without_the_prefix),
        cmocka_unit_test(empty_rotations_and_matrices_are_the_identity),
        cmocka_unit_test(the_clip_and_the_mask_have_all_their_entries),
        cmocka_unit_test(saved_assets_load_with_the_same_bits),
        cmocka_unit_test(each_style_spells_pointers_its_own_way),
        cmocka_unit_test(clones_are_equal_and_outlive_their_source),
        cmocka_unit_test(an_asset_that_is_cut_short_leaves_no_object),
    };
    if (cmocka_run_group_tests(without_assets, add_module, nullptr) != 0)
        return 1;
    if (!data_folder)
        return 77;
    return cmocka_run_group_tests(with_assets, load_assets, unload_assets) != 0;
}
