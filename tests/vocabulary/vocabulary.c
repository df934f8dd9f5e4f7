/* What `live_if`, `each`, `values`, `allocator` and the comparing and watching hooks do. */
#include "marked.h"
#include "support/properties.h"
#include "vocabulary.ayna.h"

int pool_blocks;

static void a_dead_field_is_never_touched(void **state) {
    (void)state;
    char garbage[] = "not from malloc";
    ayna_ref ref = create("Model");
    Model *model = ref.data;
    model->file = garbage;
    assert_fails(ayna_set_string(ref, "file", "x", &error), AYNA_NOT_FOUND,
                 "live only if mode == 2");
    ayna_ref copy = cloned(ref);
    ((Model *)copy.data)->detail = 99;
    assert_true(are_equal(ref, copy));
    ayna_destroy(copy.data);

    model->detail = 99;
    assert_ok(ayna_set_int(ref, "mode", 2, &error));
    assert_true(model->file == NULL && model->detail == 7);
    assert_ok(ayna_set_string(ref, "file", "freed when it dies", &error));
    assert_ok(ayna_set_int(ref, "detail", 8, &error));
    assert_ok(ayna_set_int(ref, "mode", 1, &error));
    assert_int_equal(model->detail, 8);
    ayna_destroy(model);
}

static void each_reaches_one_level_down(void **state) {
    (void)state;
    static const char text[] = "{\"parts\": [{\"value\": 4}, null], \"names\": [\"a\"],"
                               " \"channels\": [[1], [2, 3]], \"lengths\": [1, 2]}";
    ayna_ref ref;
    size_t count = 0;
    assert_ok(ayna_json_read(type_named("Model"), text, sizeof text - 1, NULL, &ref, &error));
    ayna_ref copy = cloned(ref);
    ayna_destroy(ref.data);
    const Model *model = copy.data;
    assert_true(model->parts[0]->value == 4 && !model->parts[1] && model->channels[1][1] == 3);
    assert_string_equal(model->names[0], "a");
    assert_int_equal(int_at(copy, "channels[1][0]"), 2);
    assert_ok(ayna_ref_count(at(copy, "channels"), &count, &error));
    assert_int_equal(count, 2);
    assert_fails(ayna_set_int(copy, "lengths[0]", 5, &error), AYNA_READ_ONLY, "count");
    ayna_destroy(copy.data);
}

static void constants_become_enums(void **state) {
    (void)state;
    Model model = {.key = KEY_DOWN};
    ayna_ref ref = ayna_ref_of(type_named("Model"), &model);
    assert_string_equal(text_at(ref, "key"), "KEY_DOWN");
    assert_ok(ayna_set_string(ref, "stages", "STAGE_FIRST|STAGE_LAST", &error));
    assert_true(model.stages == (STAGE_FIRST | STAGE_LAST));
}

static void storage_comes_from_its_allocator(void **state) {
    (void)state;
    ayna_ref ref = create("Model");
    assert_ok(ayna_set_string(ref, "pooled", "text", &error));
    assert_ok(ayna_emplace(ref, "extra", type_named("Part"), &error));
    ayna_ref copy = cloned(ref);
    assert_int_equal(pool_blocks, 2);
    assert_int_equal(int_at(copy, "extra.value"), 0);
    ayna_destroy(copy.data);
    ayna_destroy(ref.data);
    assert_int_equal(pool_blocks, 0);
}

static void hooks_decide_what_is_equal(void **state) {
    (void)state;
    Box a = {.letters = {{'a'}, {'B'}}};
    Box b = {.letters = {{'A'}, {'b'}}};
    assert_true(are_equal(ayna_ref_of(type_named("Box"), &a), ayna_ref_of(type_named("Box"), &b)));
    b.letters[1].code = 'c';
    assert_false(are_equal(ayna_ref_of(type_named("Box"), &a), ayna_ref_of(type_named("Box"), &b)));
}

static void changes_are_heard_from_the_inside_out(void **state) {
    (void)state;
    ayna_ref ref = create("Room");
    const Room *room = ref.data;
    const ayna_field *height = ayna_type_find_field(type_named("Box"), "height");
    assert_ok(ayna_resize(ref, "boxes", 2, &error));
    assert_ok(ayna_set_float(at(ref, "boxes[1]"), "width", 2, &error));
    assert_ok(ayna_set_float(ref, "boxes[1].height", 3, &error));
    assert_true(room->area == 6 && room->boxes.data[1].changed == height);
    assert_ok(ayna_field_set_float(height, at(ref, "boxes[1]"), 4, &error));
    assert_true(room->boxes.data[1].area == 8);
    assert_ok(ayna_set(ref, "boxes[0]", at(ref, "boxes[1]"), &error));
    assert_true(room->area == 16);
    assert_ok(ayna_remove(ref, "boxes", 0, 1, &error));
    assert_true(room->area == 8);
    ayna_destroy(ref.data);
}

static void random_edits_hold(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= 6; seed++) {
        check_random_edits("Model", seed, 500);
        check_failing_allocations("Model", seed, 300);
        check_round_trips("Model", seed, 200);
    }
    assert_int_equal(pool_blocks, 0);
}

static int start(void **state) {
    (void)state;
    return fixture_start(vocabulary_module());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dead_field_is_never_touched),
        cmocka_unit_test(each_reaches_one_level_down),
        cmocka_unit_test(constants_become_enums),
        cmocka_unit_test(storage_comes_from_its_allocator),
        cmocka_unit_test(hooks_decide_what_is_equal),
        cmocka_unit_test(changes_are_heard_from_the_inside_out),
        cmocka_unit_test(random_edits_hold),
    };
    return cmocka_run_group_tests(tests, start, fixture_stop);
}
