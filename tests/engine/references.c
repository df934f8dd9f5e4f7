/* References to objects, assets and types, from C and by path. */
#include "setup.h"

static void a_weak_reference_turns_null(void **state) {
    (void)state;
    ayna_ref root = create("Turret");
    Turret *turret = root.data;
    ayna_ref enemy = create("Enemy");
    Enemy *target = enemy.data;
    ayna_any left;
    assert_null(AYNA_WEAK_GET(&turret->target));
    assert_fails(AYNA_WEAK_SET(&turret->target, type_named("Enemy"), target, &error),
                 AYNA_NOT_FOUND, "call ayna_track first");
    track(enemy);
    assert_ok(AYNA_WEAK_SET(&turret->target, type_named("Enemy"), target, &error));
    assert_ok(AYNA_WEAK_SET(&turret->owner, type_named("Actor"), &target->actor, &error));
    assert_ptr_equal(AYNA_WEAK_GET(&turret->owner), &target->actor);
    assert_ok(ayna_call_method(at(root, "target"), "hurt", (ayna_arg[]){ayna_arg_int(30)}, 1, &left,
                               &error));
    assert_int_equal(int_at(root, "target.health"), 70);

    ayna_destroy(target);
    assert_null(AYNA_WEAK_GET(&turret->target));
    assert_fails(ayna_set_float(root, "target.health", 1, &error), AYNA_STALE, "is gone");
    assert_fails(ayna_call_method(at(root, "target"), "hurt", NULL, 0, NULL, &error), AYNA_STALE,
                 "ayna_weak<Enemy>");
    ayna_ref blank = create("Turret");
    assert_true(are_equal(root, blank));
    ayna_destroy(blank.data);
    ayna_destroy(turret);
}

static void references_are_copied_set_and_reset(void **state) {
    (void)state;
    ayna_ref root = create("Turret");
    Enemy enemy = {0};
    assert_ok(ayna_reference_set(at(root, "target"), track(enemy_ref(&enemy)), &error));
    ayna_ref copy = cloned(root);
    Turret *turret = copy.data;
    assert_ptr_equal(AYNA_WEAK_GET(&turret->target), &enemy);
    assert_true(are_equal(root, copy));
    assert_ok(ayna_reset(copy, "target", &error));
    assert_null(AYNA_WEAK_GET(&turret->target));
    assert_false(are_equal(root, copy));
    assert_ok(ayna_set(copy, "target", at(root, "target"), &error));
    assert_ptr_equal(AYNA_WEAK_GET(&turret->target), &enemy);
    assert_fails(ayna_set_int(copy, "target.ayna_state.handle.slot", 9, &error), AYNA_READ_ONLY,
                 "");
    ayna_destroy(turret);
    ayna_destroy(root.data);
}

static void wrong_targets_are_refused(void **state) {
    (void)state;
    ayna_ref root = create("Turret");
    Mesh mesh = {0};
    Enemy enemies[2] = {0};
    ayna_handle wrong = track(ayna_ref_of(type_named("Mesh"), &mesh));
    ayna_handle right = track(enemy_ref(&enemies[0]));
    ayna_handle constant = track(ayna_ref_as_const(enemy_ref(&enemies[1])));
    assert_fails(ayna_reference_set(at(root, "target"), wrong, &error), AYNA_WRONG_TYPE,
                 "'Mesh' does not derive from 'Enemy'");
    assert_fails(ayna_reference_set(at(root, "victim"), wrong, &error), AYNA_WRONG_TYPE,
                 "'Mesh' does not implement 'Damageable'");
    assert_fails(ayna_reference_set(at(root, "target"), constant, &error), AYNA_READ_ONLY, "const");
    assert_fails(ayna_reference_set(at(root, "rival"), right, &error), AYNA_BAD_ARGUMENT,
                 "no GUID");
    assert_fails(ayna_reference_set(at(root, "name"), right, &error), AYNA_WRONG_TYPE, "is not");
    assert_fails(ayna_reference_set(at(ayna_ref_as_const(root), "target"), right, &error),
                 AYNA_READ_ONLY, "const");
    ayna_destroy(root.data);
}

static void a_lazy_reference_finds_each_object_with_its_guid(void **state) {
    (void)state;
    ayna_ref root = create("Turret");
    Turret *turret = root.data;
    Enemy enemies[2] = {0};
    Mesh mesh = {0};
    ayna_ref found;
    assert_ok(AYNA_LAZY_SET(&turret->rival, type_named("Enemy"), guid_of(1), &error));
    for (int i = 0; i < 2; i++) {
        assert_null(AYNA_LAZY_GET(&turret->rival));
        assert_fails(ayna_reference_object(at(root, "rival"), &found, &error), AYNA_STALE,
                     FIRST_GUID);
        assert_ok(ayna_handle_set_guid(track(enemy_ref(&enemies[i])), guid_of(1), &error));
        assert_ptr_equal(AYNA_LAZY_GET(&turret->rival), &enemies[i]);
        assert_ptr_equal(at(root, "rival.health").data, &enemies[i].health);
        ayna_untrack(&enemies[i], sizeof(Enemy));
    }
    assert_ok(
        ayna_handle_set_guid(track(ayna_ref_of(type_named("Mesh"), &mesh)), guid_of(1), &error));
    assert_null(AYNA_LAZY_GET(&turret->rival));
    assert_fails(ayna_reference_object(at(root, "rival"), &found, &error), AYNA_WRONG_TYPE, "Mesh");
    ayna_destroy(turret);
}

static void an_interface_reference_calls_the_objects_own_method(void **state) {
    (void)state;
    Turret turret = {0};
    Enemy enemy = {.health = 10};
    ayna_arg amount = ayna_arg_float(4);
    const ayna_type *damageable = type_named("Damageable");
    track(enemy_ref(&enemy));
    assert_ok(AYNA_INTERFACE_SET(&turret.victim, damageable, enemy_ref(&enemy), &error));
    assert_ptr_equal(AYNA_INTERFACE_GET(&turret.victim).data, &enemy);
    assert_ok(AYNA_INTERFACE_CALL(&turret.victim, "hurt", &amount, 1, NULL, &error));
    assert_true(enemy.health == 6);
    assert_fails(AYNA_INTERFACE_CALL(&turret.victim, "hurts", &amount, 1, NULL, &error),
                 AYNA_NOT_FOUND, "'hurt'");
    ayna_untrack(&enemy, sizeof enemy);
    assert_null(AYNA_INTERFACE_GET(&turret.victim).data);
    assert_fails(AYNA_INTERFACE_CALL(&turret.victim, "hurt", &amount, 1, NULL, &error), AYNA_STALE,
                 "gone");
}

static void paths_and_calls_pass_through_an_interface_reference(void **state) {
    (void)state;
    Turret turret = {0};
    Enemy enemy = {.health = 10};
    ayna_arg amount = ayna_arg_float(4);
    ayna_ref root = ayna_ref_of(type_named("Turret"), &turret);
    ayna_ref victim = at(root, "victim");
    const ayna_function *hurt = ayna_type_find_function(type_named("Damageable"), "hurt");
    assert_fails(ayna_call_method(victim, "hurt", &amount, 1, NULL, &error), AYNA_STALE, "null");
    assert_ok(ayna_reference_set(victim, track(enemy_ref(&enemy)), &error));
    assert_ok(ayna_set_float(root, "victim.health", 20, &error));
    assert_ok(ayna_call_method(victim, "hurt", &amount, 1, NULL, &error));
    assert_ok(ayna_call(hurt, victim, &amount, 1, NULL, &error));
    assert_true(enemy.health == 12);
    ayna_untrack(&enemy, sizeof enemy);
    assert_fails(ayna_set_float(root, "victim.health", 1, &error), AYNA_STALE, "gone");
}

static void constness_is_that_of_the_reference_that_was_tracked(void **state) {
    (void)state;
    Turret turret = {0};
    Enemy enemy = {.health = 10};
    ayna_ref object;
    ayna_handle viewer = track(ayna_ref_as_const(enemy_ref(&enemy)));
    track(enemy_ref(&enemy));
    assert_ok(AYNA_WEAK_SET(&turret.target, type_named("Enemy"), &enemy, &error));
    assert_int_equal(track(ayna_ref_as_const(enemy_ref(&enemy))).slot, viewer.slot);
    assert_ok(ayna_handle_resolve(viewer, &object, &error));
    assert_true(ayna_ref_is_const(object));
}

typedef struct assets {
    Mesh rock;
    Enemy orc;
    int loads;
} assets;

static bool is_path(ayna_name path, const char *text) {
    return strcmp(ayna_name_text(path), text) == 0;
}

static ayna_ref find_asset(void *user, ayna_name path) {
    assets *a = user;
    if (is_path(path, "orc.json"))
        return enemy_ref(&a->orc);
    return ayna_ref_of(type_named("Mesh"),
                       is_path(path, "rock.mesh") && a->loads ? &a->rock : NULL);
}

static ayna_result load_asset(void *user, ayna_name path, const ayna_type *type, ayna_ref *asset,
                              ayna_error *failure) {
    if (is_path(path, "broken.mesh"))
        return ayna_error_raise(failure, AYNA_BAD_DATA, "it has no triangles");
    if (!is_path(path, "rock.mesh"))
        return AYNA_IO;
    ((assets *)user)->loads++;
    *asset = ayna_ref_of(type, &((assets *)user)->rock);
    return AYNA_OK;
}

static ayna_result load_type(void *user, ayna_name path, const ayna_type *base,
                             const ayna_type **type, ayna_error *failure) {
    (void)user, (void)base, (void)failure;
    *type = type_named(is_path(path, "/bosses/orc") ? "Enemy" : "Mesh");
    return AYNA_OK;
}

static void a_soft_reference_loads_on_demand(void **state) {
    (void)state;
    ayna_ref root = create("Turret");
    Turret *turret = root.data;
    assets a = {.rock = {12}};
    assert_null(AYNA_SOFT_REQUIRE(&turret->mesh, &error));
    assert_contains(error.message, "null");
    assert_ok(AYNA_SOFT_SET(&turret->mesh, type_named("Mesh"), "rock.mesh", &error));
    assert_null(AYNA_SOFT_REQUIRE(&turret->mesh, &error));
    assert_contains(error.message, "ayna_set_resolver");

    ayna_set_resolver(&(ayna_resolver){.find = find_asset, .load = load_asset, .user = &a});
    assert_null(AYNA_SOFT_GET(&turret->mesh));
    assert_ptr_equal(AYNA_SOFT_REQUIRE(&turret->mesh, &error), &a.rock);
    assert_ptr_equal(AYNA_SOFT_REQUIRE(&turret->mesh, &error), &a.rock);
    assert_int_equal(a.loads, 1);
    assert_int_equal(int_at(root, "mesh.triangles"), 12);

    ayna_ref found;
    ayna_ref mesh = at(root, "mesh");
    assert_ok(ayna_set_string(root, "mesh", "broken.mesh", &error));
    assert_fails(ayna_reference_object(mesh, &found, &error), AYNA_BAD_DATA, "no triangles");
    assert_ok(ayna_set_string(root, "mesh", "missing.mesh", &error));
    assert_fails(ayna_reference_object(mesh, &found, &error), AYNA_IO, "missing.mesh");
    assert_ok(ayna_set_string(root, "mesh", "orc.json", &error));
    assert_fails(ayna_reference_object(mesh, &found, &error), AYNA_WRONG_TYPE, "orc.json");
    assert_null(AYNA_SOFT_GET(&turret->mesh));
    ayna_set_resolver(NULL);
    ayna_destroy(turret);
}

static void a_soft_type_is_a_name_or_the_resolvers_path(void **state) {
    (void)state;
    Turret turret = {0};
    const ayna_type *actor = type_named("Actor");
    assert_ok(AYNA_SOFT_TYPE_SET(&turret.boss, actor, "Enemy", &error));
    assert_ptr_equal(AYNA_SOFT_TYPE_GET(&turret.boss), type_named("Enemy"));
    assert_ok(AYNA_SOFT_TYPE_SET(&turret.boss, actor, "/bosses/orc", &error));
    assert_null(AYNA_SOFT_TYPE_REQUIRE(&turret.boss, &error));
    ayna_set_resolver(&(ayna_resolver){.load_type = load_type});
    assert_null(AYNA_SOFT_TYPE_GET(&turret.boss));
    assert_ptr_equal(AYNA_SOFT_TYPE_REQUIRE(&turret.boss, &error), type_named("Enemy"));
    assert_ok(AYNA_SOFT_TYPE_SET(&turret.boss, actor, "/bosses/rock", &error));
    assert_null(AYNA_SOFT_TYPE_REQUIRE(&turret.boss, &error));
    assert_contains(error.message, "'Mesh' does not derive from 'Actor'");
    ayna_set_resolver(NULL);
}

static void a_subtype_must_derive_from_its_base(void **state) {
    (void)state;
    ayna_ref root = create("Turret");
    Turret *turret = root.data;
    const ayna_type *found = NULL;
    assert_fails(ayna_reference_type(at(root, "spawns"), &found, &error), AYNA_STALE, "null");
    assert_fails(AYNA_SUBTYPE_SET(&turret->spawns, type_named("Actor"), type_named("Mesh"), &error),
                 AYNA_WRONG_TYPE, "does not derive");
    assert_ok(ayna_set_string(root, "spawns", "Monster", &error));
    assert_fails(ayna_set_string(root, "spawns", "Mesh", &error), AYNA_WRONG_TYPE, "not derive");
    assert_fails(ayna_set_string(root, "spawns", "Enemi", &error), AYNA_NOT_FOUND, "'Enemy'");
    assert_ok(ayna_reference_type(at(root, "spawns"), &found, &error));
    assert_ptr_equal(found, type_named("Enemy"));
    assert_ok(ayna_set_string(root, "spawns", "", &error));
    assert_null(AYNA_SUBTYPE_GET(&turret->spawns));
    ayna_destroy(turret);
}

static void bindings_can_tell_the_engine_types(void **state) {
    (void)state;
    static const ayna_engine_kind kinds[] = {
        AYNA_ENGINE_NAME,      AYNA_ENGINE_TEXT,    AYNA_ENGINE_NONE,      AYNA_ENGINE_WEAK,
        AYNA_ENGINE_WEAK,      AYNA_ENGINE_LAZY,    AYNA_ENGINE_INTERFACE, AYNA_ENGINE_SOFT,
        AYNA_ENGINE_SOFT_TYPE, AYNA_ENGINE_SUBTYPE, AYNA_ENGINE_DELEGATE,  AYNA_ENGINE_MULTICAST,
        AYNA_ENGINE_NONE};
    const ayna_type *turret = type_named("Turret");
    assert_int_equal(ayna_type_field_count(turret), sizeof kinds / sizeof *kinds);
    for (size_t i = 0; i < ayna_type_field_count(turret); i++)
        assert_int_equal(ayna_type_engine_kind(ayna_field_type(ayna_type_field(turret, i))),
                         kinds[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WORLD_TEST(a_weak_reference_turns_null),
        WORLD_TEST(references_are_copied_set_and_reset),
        WORLD_TEST(wrong_targets_are_refused),
        WORLD_TEST(a_lazy_reference_finds_each_object_with_its_guid),
        WORLD_TEST(paths_and_calls_pass_through_an_interface_reference),
        WORLD_TEST(constness_is_that_of_the_reference_that_was_tracked),
        WORLD_TEST(an_interface_reference_calls_the_objects_own_method),
        WORLD_TEST(a_soft_reference_loads_on_demand),
        WORLD_TEST(a_soft_type_is_a_name_or_the_resolvers_path),
        WORLD_TEST(a_subtype_must_derive_from_its_base),
        WORLD_TEST(bindings_can_tell_the_engine_types),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
