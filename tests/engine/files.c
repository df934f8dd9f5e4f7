/* The engine types in JSON. */
#include "setup.h"

static ayna_result read_turret(const char *json, ayna_ref *root) {
    return ayna_json_read(type_named("Turret"), json, strlen(json), NULL, root, &error);
}

static void all_survive_a_file_before_their_targets_exist(void **state) {
    (void)state;
    static const char json[] =
        "{\"name\":\"north\",\"label\":{\"namespace\":\"hud\",\"key\":\"n\",\"source\":\"North\"},"
        "\"guid\":\"123e4567-e89b-12d3-a456-426614174000\",\"target\":\"" FIRST_GUID "\","
        "\"owner\":\"\",\"rival\":\"" FIRST_GUID "\",\"victim\":\"" FIRST_GUID "\","
        "\"mesh\":\"rock.mesh\",\"boss\":\"/bosses/orc\",\"spawns\":\"Enemy\","
        "\"ammo\":{\"flares\":1,\"shells\":2}}";
    ayna_ref root;
    ayna_ref again;
    ayna_string text = {0};
    Enemy enemy = {0};
    assert_ok(read_turret(json, &root));
    Turret *turret = root.data;
    assert_null(AYNA_WEAK_GET(&turret->target));
    assert_ok(ayna_json_write(root, &(ayna_write_options){.compact = true}, &text, &error));
    assert_contains(ayna_string_text(&text), json);

    assert_ok(ayna_handle_set_guid(track(enemy_ref(&enemy)), guid_of(1), &error));
    assert_ptr_equal(AYNA_WEAK_GET(&turret->target), &enemy);
    assert_ptr_equal(AYNA_LAZY_GET(&turret->rival), &enemy);
    assert_ptr_equal(AYNA_INTERFACE_GET(&turret->victim).data, &enemy);
    assert_ok(read_turret(json, &again));
    assert_ok(AYNA_WEAK_SET(&turret->target, type_named("Enemy"), &enemy, &error));
    assert_true(are_equal(root, again));

    /* Only the lazy one comes back. */
    ayna_untrack(&enemy, sizeof enemy);
    assert_ok(ayna_handle_set_guid(track(enemy_ref(&enemy)), guid_of(1), &error));
    assert_null(AYNA_WEAK_GET(&((Turret *)again.data)->target));
    assert_ptr_equal(AYNA_LAZY_GET(&((Turret *)again.data)->rival), &enemy);
    ayna_string_fini(&text);
    ayna_destroy(again.data);
    ayna_destroy(turret);
}

static void a_target_without_a_guid_fails_the_save(void **state) {
    (void)state;
    ayna_ref root = create("Turret");
    ayna_string text = {0};
    Enemy enemy = {0};
    assert_ok(ayna_reference_set(at(root, "target"), track(enemy_ref(&enemy)), &error));
    assert_fails(ayna_json_write(root, NULL, &text, &error), AYNA_BAD_DATA, "ayna_handle_set_guid");
    assert_string_equal(error.path, "target");
    ayna_untrack(&enemy, sizeof enemy);
    assert_ok(ayna_json_write(root, NULL, &text, &error));
    assert_contains(ayna_string_text(&text), "\"target\": \"\"");
    ayna_string_fini(&text);
    ayna_destroy(root.data);
}

static void a_file_cannot_confuse_types(void **state) {
    (void)state;
    ayna_ref root;
    ayna_ref refused;
    Mesh mesh = {0};
    assert_fails(read_turret("{\"target\": \"orc\"}", &root), AYNA_BAD_DATA, "expected a GUID");
    assert_fails(read_turret("{\"spawns\": \"Mesh\"}", &root), AYNA_WRONG_TYPE, "not derive");
    assert_string_equal(error.path, "spawns");
    assert_ok(read_turret("{\"target\": \"" FIRST_GUID "\"}", &root));
    assert_ok(
        ayna_handle_set_guid(track(ayna_ref_of(type_named("Mesh"), &mesh)), guid_of(1), &error));
    assert_null(AYNA_WEAK_GET(&((Turret *)root.data)->target));
    assert_fails(read_turret("{\"target\": \"" FIRST_GUID "\"}", &refused), AYNA_WRONG_TYPE,
                 "'Mesh' does not derive from 'Enemy'");
    ayna_destroy(root.data);
}

#define SECOND_GUID "ab000000-0000-0000-0000-000000000002"

static void objects_in_one_file_find_each_other(void **state) {
    (void)state;
    static const char json[] = "{\"towers\": ["
                               "{\"guid\": \"" FIRST_GUID "\", \"next\": \"" SECOND_GUID "\"},"
                               "{\"guid\": \"" SECOND_GUID "\", \"next\": \"" FIRST_GUID "\"}]}";
    const ayna_type *type = type_named("Wall");
    ayna_arena *arena = ayna_arena_create();
    ayna_ref root;
    ayna_ref twin;
    assert_ok(ayna_json_read(type, json, sizeof json - 1, NULL, &root, &error));
    Tower *towers = ((Wall *)root.data)->towers.data;
    assert_ptr_equal(AYNA_WEAK_GET(&towers[0].next), &towers[1]);
    assert_ptr_equal(AYNA_WEAK_GET(&towers[1].next), &towers[0]);
    assert_fails(ayna_json_read(type, json, sizeof json - 1, NULL, &twin, &error), AYNA_CONFLICT,
                 "another object has the GUID");
    ayna_destroy(root.data);

    assert_ok(ayna_json_read(type, json, sizeof json - 1, &(ayna_read_options){.arena = arena},
                             &root, &error));
    assert_ptr_equal(at(root, "towers[0].next.guid").data, at(root, "towers[1].guid").data);
    ayna_arena_destroy(arena);
    assert_true(ayna_handle_is_null(ayna_handle_next((ayna_handle){0})));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WORLD_TEST(all_survive_a_file_before_their_targets_exist),
        WORLD_TEST(a_target_without_a_guid_fails_the_save),
        WORLD_TEST(objects_in_one_file_find_each_other),
        WORLD_TEST(a_file_cannot_confuse_types),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
