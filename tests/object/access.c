/* Describing C types, and reading and writing their fields. */
#include <float.h>
#include <math.h>

#include "c_types.ayna.h"
#include "c_types.h"
#include "support/fixture.h"

static void fields_are_described(void **state) {
    (void)state;
    const ayna_type *type = type_named("Numbers");
    assert_int_equal(ayna_type_size(type), sizeof(Numbers));
    assert_string_equal(ayna_type_doc(type), "One of every number.");
    assert_string_equal(ayna_attributes_meta(ayna_type_attributes(type), "category"), "test");
    assert_string_equal(ayna_field_name(ayna_type_field(type, 1)), "i8");
    assert_null(ayna_type_field(type, ayna_type_field_count(type)));

    const ayna_field *health = ayna_type_find_field(type, "health");
    double lowest = 1;
    double highest = 1;
    assert_ptr_equal(ayna_field_owner(health), type);
    assert_ptr_equal(ayna_field_type(health), type_named("float"));
    assert_int_equal(ayna_field_offset(health), offsetof(Numbers, health));
    assert_string_equal(ayna_field_doc(health), "Hit points left.");
    assert_true(ayna_field_range(health, &lowest, &highest) && lowest == 0 && highest == 100);
    assert_null(ayna_type_find_field(type, "healt"));

    const ayna_type *grid = ayna_field_type(ayna_type_find_field(type, "grid"));
    assert_int_equal(ayna_type_length(grid), 2);
    assert_int_equal(ayna_type_length(ayna_type_element(grid)), 3);
    assert_ptr_equal(ayna_field_owner(ayna_type_find_field(type_named("Circle"), "depth")),
                     type_named("Shape"));
}

static void enums_find_names_and_values(void **state) {
    (void)state;
    const ayna_type *team = type_named("Team");
    assert_string_equal(ayna_enum_find_value(team, 0)->name, "TEAM_RED");
    assert_string_equal(ayna_enum_find_value(team, -1)->name, "TEAM_NONE");
    assert_string_equal(ayna_enum_find_value(team, 7)->name, "TEAM_BLUE");
    assert_null(ayna_enum_find_value(team, 3));
    assert_int_equal(ayna_enum_find(team, "TEAM_CRIMSON")->value, 0);

    Numbers numbers = {.canary_before = 0xAA, .canary_after = 0xBB};
    ayna_ref ref = ayna_ref_of(type_named("Numbers"), &numbers);
    assert_ok(ayna_set_string(ref, "small_team", "TEAM_NONE", &error));
    assert_true(numbers.small_team == -1 && numbers.canary_before == 0xAA &&
                numbers.canary_after == 0xBB);
    assert_string_equal(text_at(ref, "small_team"), "TEAM_NONE");
    assert_fails(ayna_set_int(ref, "small_team", 200, &error), AYNA_OUT_OF_RANGE, "-128 to 127");
    assert_fails(ayna_set_string(ref, "team", "TEAM_BLEU", &error), AYNA_NOT_FOUND, "'TEAM_BLUE'");
    assert_ok(ayna_set_string(ref, "layers", "LAYER_AIR | LAYER_WATER", &error));
    assert_int_equal(numbers.layers, LAYER_AIR | LAYER_WATER);
}

static void numbers_convert_only_when_exact(void **state) {
    (void)state;
    Numbers numbers = {0};
    ayna_ref ref = ayna_ref_of(type_named("Numbers"), &numbers);
    uint64_t large = 0;
    int64_t integer = 0;
    double real = 0;
    assert_ok(ayna_set_float(ref, "u8", 3.0, &error));
    assert_int_equal(numbers.u8, 3);
    assert_fails(ayna_set_float(ref, "u8", 3.5, &error), AYNA_WRONG_TYPE, "whole number");
    assert_fails(ayna_set_int(ref, "u8", 300, &error), AYNA_OUT_OF_RANGE, "0 to 255");
    assert_string_equal(error.path, "u8");
    assert_fails(ayna_set_int(ref, "u64", -1, &error), AYNA_OUT_OF_RANGE, "-1");
    assert_fails(ayna_set_float(ref, "i64", 0x1p63, &error), AYNA_OUT_OF_RANGE, "does not fit");
    assert_fails(ayna_set_float(ref, "i64", NAN, &error), AYNA_WRONG_TYPE, "whole number");
    assert_fails(ayna_set_int(ref, "position.x", (1 << 24) + 1, &error), AYNA_OUT_OF_RANGE,
                 "exactly");
    assert_fails(ayna_set_float(ref, "position.x", DBL_MAX, &error), AYNA_OUT_OF_RANGE,
                 "too large");
    assert_fails(ayna_set_int(ref, "on", 1, &error), AYNA_WRONG_TYPE, "true or false");
    assert_fails(ayna_set_string(ref, "u8", "3", &error), AYNA_WRONG_TYPE, "not a string");
    assert_int_equal(numbers.u8, 3);

    assert_ok(ayna_set_uint(ref, "u64", UINT64_MAX, &error));
    assert_ok(ayna_get_uint(ref, "u64", &large, &error));
    assert_true(large == UINT64_MAX);
    assert_fails(ayna_get_int(ref, "u64", &integer, &error), AYNA_OUT_OF_RANGE, "does not fit");
    assert_fails(ayna_get_float(ref, "u64", &real, &error), AYNA_OUT_OF_RANGE, "exactly");
    assert_ok(ayna_set_int(ref, "i64", INT64_MIN, &error));
    assert_true(int_at(ref, "i64") == INT64_MIN);
    assert_ok(ayna_set_bool(ref, "enabled", true, &error));
    assert_int_equal(numbers.enabled, 1);
}

static void bit_fields_keep_their_neighbours(void **state) {
    (void)state;
    Numbers numbers = {.before = 5, .after = 300};
    ayna_ref ref = ayna_ref_of(type_named("Numbers"), &numbers);
    assert_ok(ayna_set_int(ref, "narrow", -3, &error));
    assert_true(numbers.narrow == -3 && numbers.before == 5 && numbers.after == 300);
    assert_int_equal(int_at(ref, "narrow"), -3);
    assert_int_equal(int_at(ref, "after"), 300);
    assert_fails(ayna_set_int(ref, "narrow", 16, &error), AYNA_OUT_OF_RANGE, "-16 to 15");

    ayna_ref alone = cloned(at(ref, "narrow"));
    assert_int_equal(*(int *)alone.data, -3);
    assert_true(are_equal(alone, at(ref, "narrow")));
    ayna_destroy(alone.data);
}

static void writes_obey_const_readonly_and_range(void **state) {
    (void)state;
    Numbers numbers = {.health = 5};
    ayna_ref ref = ayna_ref_of(type_named("Numbers"), &numbers);
    ayna_ref fixed = ayna_ref_as_const(ref);
    assert_fails(ayna_set_int(fixed, "u8", 1, &error), AYNA_READ_ONLY, "const");
    assert_fails(ayna_set_int(fixed, "grid[1][2]", 1, &error), AYNA_READ_ONLY, "const");
    assert_fails(ayna_set_int(ref, "id", 1, &error), AYNA_READ_ONLY, "read-only");
    assert_fails(ayna_set_float(ref, "health", 100.5, &error), AYNA_OUT_OF_RANGE, "0 to 100");
    assert_fails(ayna_set_float(at(ref, "health"), "", NAN, &error), AYNA_OUT_OF_RANGE, "range");
    assert_true(numbers.health == 5 && numbers.id == 0 && numbers.u8 == 0);
}

static void kept_fields_check_their_object(void **state) {
    (void)state;
    const ayna_field *depth = ayna_type_find_field(type_named("Shape"), "depth");
    Circle circle = {{SHAPE_CIRCLE, 0}, 1};
    Vec3 other = {0};
    double value = 0;
    long allocations = memory.total;
    ayna_ref ref = ayna_ref_of(type_named("Circle"), &circle);
    assert_ok(ayna_field_set_float(depth, ref, 4.5, &error));
    assert_ok(ayna_field_get_float(depth, ref, &value, &error));
    assert_ok(ayna_set_float(ayna_ref_of(type_named("Shape"), &circle), "radius", 8, &error));
    assert_true(value == 4.5 && circle.shape.depth == 4.5F && circle.radius == 8);
    assert_int_equal(memory.total, allocations);
    assert_fails(ayna_field_set_float(depth, ayna_ref_of(type_named("Vec3"), &other), 1, &error),
                 AYNA_WRONG_TYPE, "'Vec3' is not a 'Shape'");
    assert_fails(ayna_field_get_float(depth, (ayna_ref){0}, &value, &error), AYNA_BAD_ARGUMENT,
                 "null");
    assert_fails(ayna_field_get_float(NULL, ref, &value, &error), AYNA_BAD_ARGUMENT, "NULL");
}

static void paths_say_where_they_fail(void **state) {
    (void)state;
    static const struct {
        const char *path, *where, *words;
    } cases[] = {
        {"numbers.positon.x", "numbers.positon", "did you mean 'position'?"},
        {"numbers.grid[2][0]", "numbers.grid[2]", "no element 2"},
        {"numbers.grid[-1]", "numbers.grid[-1]", "expected an index"},
        {"numbers.grid[99999999999999999999]", "numbers.grid[99999999999999999999]", "an index"},
        {"numbers.grid[0", "numbers.grid[0", "']'"},
        {"numbers.grid[0]x", "numbers.grid[0]", "'.' or '['"},
        {"numbers..on", "numbers.", "a name"},
        {"numbers.on.off", "numbers.on.off", "no parts"},
        {"focus.value", "focus.value", "holds nothing"},
        {"texts.extra[\"a", "texts.extra[\"a", "closing quote"},
    };
    ayna_ref world = create("World");
    ayna_ref found;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_int_not_equal(ayna_ref_at(world, cases[i].path, &found, &error), AYNA_OK);
        assert_string_equal(error.path, cases[i].where);
        assert_contains(error.message, cases[i].words);
    }
    assert_ptr_equal(at(world, "numbers.grid[1][2]").data,
                     &((World *)world.data)->numbers.grid[1][2]);
    ayna_destroy(world.data);
}

static void strings_respect_their_storage(void **state) {
    (void)state;
    static const char long_text[] = "a text that is too long to be kept inline";
    ayna_ref ref = create("Texts");
    Texts *texts = ref.data;
    texts->literal = "in read-only memory";
    assert_fails(ayna_set_string(ref, "literal", "other", &error), AYNA_READ_ONLY, "`owned`");
    assert_fails(ayna_set_string(ref, "fixed", "12345678", &error), AYNA_OUT_OF_RANGE, "at most 7");
    assert_ok(ayna_set_string(ref, "fixed", "1234567", &error));
    assert_ok(ayna_set_string(ref, "name", texts->name + 2, &error));
    assert_string_equal(texts->name, "body");
    assert_ok(ayna_set_string(ref, "label", long_text, &error));
    assert_ok(ayna_set_string(ref, "label", text_at(ref, "label") + 2, &error));
    assert_string_equal(ayna_string_text(&texts->label), long_text + 2);
    assert_ok(ayna_set_string(ref, "name", NULL, &error));
    assert_null(text_at(ref, "name"));
    ayna_destroy(texts);
}

static void dynamic_values_are_reached_by_path(void **state) {
    (void)state;
    ayna_ref ref = create("Texts");
    size_t count = 0;
    assert_ok(ayna_insert_key(ref, "extra[\"a \\\"b\\\" \\u00e9\"]", &error));
    assert_ok(ayna_insert_key(ref, "extra.list", &error));
    assert_ok(ayna_set_string(ref, "extra[\"a \\\"b\\\" \xC3\xA9\"]",
                              "some text, long enough to allocate", &error));
    assert_non_null(ayna_value_push(at(ref, "extra.list").data));
    assert_ok(ayna_insert(ref, "extra.list", 0, 2, &error));
    assert_ok(ayna_set_int(ref, "extra.list[2]", -9, &error));
    assert_int_equal(int_at(ref, "extra.list[2]"), -9);

    ayna_ref copy = cloned(ref);
    assert_true(are_equal(ref, copy));
    assert_ok(ayna_remove_key(copy, "extra.list", &error));
    assert_ok(ayna_ref_count(at(copy, "extra"), &count, &error));
    assert_int_equal(count, 1);
    assert_false(are_equal(ref, copy));
    ayna_destroy(copy.data);
    ayna_destroy(ref.data);
}

static void casts_follow_the_tag(void **state) {
    (void)state;
    Label label = {SHAPE_LABEL, 0, NULL};
    ayna_ref shape = ayna_ref_of(type_named("Shape"), &label);
    ayna_ref out;
    assert_ok(ayna_ref_cast(shape, type_named("Label"), &out, &error));
    assert_ptr_equal(out.data, &label);
    assert_fails(ayna_ref_cast(shape, type_named("Circle"), &out, &error), AYNA_WRONG_TYPE,
                 "'Label' is not a 'Circle'");
    assert_fails(ayna_set_int(shape, "kind", SHAPE_CIRCLE, &error), AYNA_READ_ONLY, "tag");
    label.kind = SHAPE_UNKNOWN;
    assert_fails(ayna_clone(shape, &out, &error), AYNA_BAD_DATA, "`when`");
}

static int start(void **state) {
    (void)state;
    return fixture_start(c_types_module());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fields_are_described),
        cmocka_unit_test(enums_find_names_and_values),
        cmocka_unit_test(numbers_convert_only_when_exact),
        cmocka_unit_test(bit_fields_keep_their_neighbours),
        cmocka_unit_test(writes_obey_const_readonly_and_range),
        cmocka_unit_test(kept_fields_check_their_object),
        cmocka_unit_test(paths_say_where_they_fail),
        cmocka_unit_test(strings_respect_their_storage),
        cmocka_unit_test(dynamic_values_are_reached_by_path),
        cmocka_unit_test(casts_follow_the_tag),
    };
    return cmocka_run_group_tests(tests, start, fixture_stop);
}
