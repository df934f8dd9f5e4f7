/* What the generator makes of C. */
#include "plain.h"

#include "described.h"
#include "generator_plain.ayna.h"
#include "plain_as_cxx.ayna.h"

static void marks_select_types_and_what_they_reach(void **state) {
    (void)state;
    assert_true(ayna_type_flags(type_named("Enemy")) & AYNA_TYPE_MARKED);
    assert_false(ayna_type_flags(type_named("Vec3")) & AYNA_TYPE_MARKED);
    assert_true(ayna_type_flags(type_named("Storage::Nested")) & AYNA_TYPE_MARKED);
    assert_false(has_field("Enemy", "cache"));
    assert_true(has_field("Chosen", "shown") && has_field("Chosen", "m_shown"));
    assert_int_equal(ayna_type_field_count(type_named("Chosen")), 1);
    assert_int_equal(ayna_type_size(type_named("Enemy")), sizeof(Enemy));
    assert_int_equal(ayna_field_offset(field_of("Enemy", "scratch")), offsetof(Enemy, scratch));
}

static void attributes_and_docs_are_kept(void **state) {
    (void)state;
    const ayna_type *enemy = type_named("Enemy");
    assert_string_equal(ayna_type_doc(enemy),
                        "Something to fight.\n\n It says \"boo\" ?? and costs 5 €.");
    assert_string_equal(ayna_field_doc(field_of("Enemy", "health")), "Hit points left.");
    assert_string_equal(ayna_field_doc(field_of("Enemy", "scale")), "How large\nit is drawn.");
    assert_string_equal(ayna_attributes_meta(ayna_type_attributes(enemy), "category"), "AI");
    assert_string_equal(ayna_attributes_meta(ayna_type_attributes(enemy), "weight"), "1 + 2");
    assert_string_equal(attributes_of("Enemy", "health")->was[1], "hit_points");
    assert_string_equal(attributes_of("Enemy", "lives")->source_name, "remaining");
    assert_int_equal(ayna_field_flags(field_of("Enemy", "born")), AYNA_FIELD_READONLY);
    assert_int_equal(ayna_field_flags(field_of("Enemy", "scratch")),
                     AYNA_FIELD_TRANSIENT | AYNA_HIDDEN | AYNA_NOSCRIPT | AYNA_FIELD_EDITOR_ONLY);
    assert_range("Enemy", "health", 0, 100);
}

static void typedefs_pass_attributes_on(void **state) {
    (void)state;
    assert_range("Nested", "turn", 0, 360);
    assert_range("Nested", "tilt", 0, 90);
    assert_string_equal(attributes_of("Nested", "tilt")->widget, "angle");
    assert_field_type("Packed", "layers", "Layers");
}

static void defaults_are_the_compilers(void **state) {
    (void)state;
    Enemy *enemy = create("Enemy").data;
    assert_true(enemy->health == 100 && enemy->scale.y == 0.1F && enemy->team == TEAM_BLUE);
    assert_true(enemy->remaining == MOST_LIVES && enemy->id == UINT64_MAX);
    assert_string_equal(enemy->kind, "grunt");
    ayna_destroy(enemy);
}

static void enums_keep_their_values(void **state) {
    (void)state;
    const ayna_type *team = type_named("Team");
    assert_int_equal(ayna_enum_count(team), 3);
    assert_true(ayna_enum_find(team, "NONE")->value == -1);
    assert_string_equal(ayna_enum_find(team, "TEAM_RED")->doc, "The first.");
    assert_int_equal(ayna_enum_find(team, "BLUE")->flags, AYNA_HIDDEN);
    assert_true(ayna_type_flags(type_named("Layers")) & AYNA_TYPE_FLAGS);
}

static void a_types_name_tells_its_storage(void **state) {
    (void)state;
    static const char *const expected[][2] = {
        {"label", "char *"},
        {"origin", "borrowed const Vec3 *"},
        {"extent", "owned Vec3 *"},
        {"indices", "const uint16_t[]"},
        {"mesh", "Storage.mesh"},
        {"slots", "Vec3[..4]"},
        {"matrix", "float[2][3]"},
        {"names", "(owned char *)[2]"},
        {"blob", "owned uint8_t[]"},
        {"typed", "Vec3 *"},
        {"on_hit", "void (*)(int32_t)"},
        {"undefined", "opaque Undefined *"},
        {"switches", "uint32_t[2]"},
        {"raw", "uint8_t[]"},
        {"title", "ayna_string"},
        {"points", "ayna_array<Vec3>"},
        {"table", "ayna_array<ayna_array<owned char *>>"},
        {"extra", "ayna_value"},
        {"values", "ayna_array<ayna_value>"},
    };
    for (size_t i = 0; i < sizeof expected / sizeof *expected; i++)
        assert_field_type("Storage", expected[i][0], expected[i][1]);
    assert_int_equal(ayna_type_kind(ayna_field_type(field_of("Storage", "log"))), AYNA_KIND_OPAQUE);
    assert_string_equal(attributes_of("Storage", "indices")->count, "(mesh.triangles + 0) * 3");
}

static void packed_fields_read_as_the_compiler_wrote_them(void **state) {
    (void)state;
    Packed packed = {
        .letter = 'a', .small = -3, .wide = 1000000, .is_on = 1, .side = TEAM_NONE, .right = 8};
    ayna_ref ref = ayna_ref_of(type_named("Packed"), &packed);
    assert_true(int_at(ref, "small") == -3 && int_at(ref, "wide") == 1000000);
    assert_string_equal(text_at(ref, "side"), "NONE");
    assert_field_type("Packed", "is_on", "bool");
    assert_int_equal(int_at(ref, "right"), 8);
    assert_int_equal(ayna_field_flags(field_of("Packed", "right")), AYNA_FIELD_READONLY);
}

static void anonymous_members_are_their_holders(void **state) {
    (void)state;
    Shape shape = {.kind = SHAPE_CUBE, .width = 2, .sides = 6};
    ayna_ref ref = ayna_ref_of(type_named("Shape"), &shape);
    ayna_ref dead;
    assert_true(int_at(ref, "width") == 2 && int_at(ref, "sides") == 6);
    assert_int_not_equal(ayna_ref_at(ref, "radius", &dead, &error), AYNA_OK);
    assert_int_equal(ayna_field_offset(field_of("Shape", "text")), offsetof(Shape, text));
}

static void a_tag_gives_the_subtype(void **state) {
    (void)state;
    Sound sound = {.type = 3, .volume = 5};
    ayna_ref dynamic;
    assert_ok(ayna_ref_dynamic(ayna_ref_of(type_named("Node"), &sound), &dynamic, &error));
    assert_int_equal(int_at(dynamic, "volume"), 5);
    assert_int_equal(ayna_type_field_count(type_named("Sound")), 2);
    assert_ptr_equal(ayna_field_owner(field_of("Light", "type")), type_named("Node"));
    assert_false(has_field("Light", "node"));
}

static void hooks_work_by_pointer_or_by_value(void **state) {
    (void)state;
    int drained = 0;
    ayna_ref tank = create("Tank");
    ((Tank *)tank.data)->drained = &drained;
    ayna_destroy(cloned(tank).data);
    assert_int_not_equal(drained, 0);
    ayna_destroy(tank.data);
    assert_int_equal(drained, 7);
}

static void rules_reach_other_peoples_types(void **state) {
    (void)state;
    assert_range("lib_key_s", "code", 1, 255);
    assert_string_equal(ayna_type_attributes(type_named("lib_Event"))->tag, "type");
    assert_int_equal(attributes_of("lib_Event", "key")->when[1], 0x301);
    assert_false(has_field("lib_WheelEvent", "precise"));
    assert_int_equal(ayna_field_flags(field_of("lib_WheelEvent", "user")), AYNA_FIELD_TRANSIENT);
}

/* A registry refuses two descriptions of one name that differ. */
static void cxx_sees_the_same_types(void **state) {
    (void)state;
    const ayna_module *as_c = generator_plain_module();
    const ayna_module *as_cxx = ayna_entry_plain_as_cxx(ayna_context_get(), &error);
    assert_ok(ayna_registry_add(registry, as_cxx, NULL, &error));
    assert_int_equal(as_cxx->type_count, as_c->type_count);
    for (uint32_t i = 0; i < as_c->type_count; i++) {
        assert_string_equal(as_cxx->types[i].name, as_c->types[i].name);
        assert_int_equal(as_cxx->types[i].flags, as_c->types[i].flags);
        assert_null(as_cxx->types[i].class_ops);
    }
}

static int start(void **state) {
    (void)state;
    return fixture_start(generator_plain_module());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(marks_select_types_and_what_they_reach),
        cmocka_unit_test(attributes_and_docs_are_kept),
        cmocka_unit_test(typedefs_pass_attributes_on),
        cmocka_unit_test(defaults_are_the_compilers),
        cmocka_unit_test(enums_keep_their_values),
        cmocka_unit_test(a_types_name_tells_its_storage),
        cmocka_unit_test(packed_fields_read_as_the_compiler_wrote_them),
        cmocka_unit_test(anonymous_members_are_their_holders),
        cmocka_unit_test(a_tag_gives_the_subtype),
        cmocka_unit_test(hooks_work_by_pointer_or_by_value),
        cmocka_unit_test(rules_reach_other_peoples_types),
        cmocka_unit_test(cxx_sees_the_same_types),
    };
    return cmocka_run_group_tests(tests, start, fixture_stop);
}
