/* Seeded property tests on C objects, and on Ayna's own containers. */
#include "c_types.ayna.h"
#include "c_types.h"
#include "support/properties.h"

static void edits_keep_twins_equal(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= 10; seed++)
        check_random_edits("World", seed, 500);
    assert_int_equal(sounds_alive, 0);
}

static void failed_allocations_change_nothing(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= 6; seed++)
        check_failing_allocations("World", seed, 400);
}

static void the_string_acts_like_a_buffer(void **state) {
    (void)state;
    uint64_t seed = 1;
    char model[4096] = "borrowed at first";
    ayna_string string = ayna_string_borrow("borrowed at first");
    for (int i = 0; i < 2000; i++) {
        size_t length = strlen(model);
        size_t start = random_below(&seed, length + 1);
        size_t taken = random_below(&seed, length - start + 1);
        if (length < 2000 && random_below(&seed, 4)) {
            assert_true(ayna_string_append(&string, ayna_string_text(&string) + start, taken));
            assert_true(ayna_string_append(&string, "xyz", 3));
            memmove(model + length, model + start, taken);
            memcpy(model + length + taken, "xyz", 4);
        } else {
            assert_true(ayna_string_assign(&string, ayna_string_text(&string) + start, taken));
            memmove(model, model + start, taken);
            model[taken] = '\0';
        }
        assert_string_equal(ayna_string_text(&string), model);
        assert_int_equal(ayna_string_length(&string), strlen(model));
    }
    ayna_string_fini(&string);
}

static void the_array_acts_like_a_buffer(void **state) {
    (void)state;
    static const int constant[] = {1, 2, 3};
    uint64_t seed = 1;
    int model[2048] = {1, 2, 3};
    size_t count = 3;
    AYNA_ARRAY(int) array = {(int *)constant, 3, 0};
    assert_false(AYNA_ARRAY_REMOVE(&array, 2, 2));
    for (int i = 0; i < 2000; i++) {
        size_t index = random_below(&seed, count);
        if (count > 1 && i % 3 == 0) {
            assert_true(AYNA_ARRAY_REMOVE(&array, index, 1));
            memmove(model + index, model + index + 1, (--count - index) * sizeof *model);
        } else if (i % 3 == 1) {
            assert_true(AYNA_ARRAY_INSERT(&array, index, 1));
            memmove(model + index + 1, model + index, (count++ - index) * sizeof *model);
            model[index] = 0;
        } else {
            assert_true(AYNA_ARRAY_PUSH(&array, i));
            model[count++] = i;
        }
        assert_int_equal(array.count, count);
        assert_memory_equal(array.data, model, count * sizeof *model);
    }
    AYNA_ARRAY_FINI(&array);
}

static int start(void **state) {
    (void)state;
    return fixture_start(c_types_module());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edits_keep_twins_equal),
        cmocka_unit_test(failed_allocations_change_nothing),
        cmocka_unit_test(the_string_acts_like_a_buffer),
        cmocka_unit_test(the_array_acts_like_a_buffer),
    };
    return cmocka_run_group_tests(tests, start, fixture_stop);
}
