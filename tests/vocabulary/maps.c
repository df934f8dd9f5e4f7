/* Ayna's map, set and optional: used from C, and through reflection. */
#include "maps.h"
#include "support/properties.h"
#include "vocabulary_maps.ayna.h"

enum { MOST_KEYS = 300 };

static void compare_with_a_table(unsigned keys) {
    uint64_t seed = 1;
    int model[MOST_KEYS] = {0};
    size_t count = 0;
    AYNA_MAP(uint64_t, int) numbers = {0};
    AYNA_MAP(ayna_string, int) texts = {0};
    for (int i = 1; i <= 20000; i++) {
        uint64_t key = random_below(&seed, keys);
        char buffer[64];
        (void)snprintf(buffer, sizeof buffer, "%0*d", (int)key % 40, (int)key);
        ayna_string text = ayna_string_borrow(buffer);
        const int *by_number = AYNA_MAP_FIND(&numbers, &key);
        const int *by_text = AYNA_MAP_FIND(&texts, &text);
        assert_int_equal(by_number ? *by_number : 0, model[key]);
        assert_int_equal(by_text ? *by_text : 0, model[key]);
        count -= model[key] != 0;
        if (random_below(&seed, 2)) {
            *(int *)AYNA_MAP_PUT(&numbers, &key) = *(int *)AYNA_MAP_PUT(&texts, &text) =
                model[key] = i;
            count++;
        } else {
            assert_int_equal(AYNA_MAP_REMOVE(&numbers, &key), model[key] != 0);
            assert_int_equal(AYNA_MAP_REMOVE(&texts, &text), model[key] != 0);
            model[key] = 0;
        }
        assert_true(numbers.count == count && texts.count == count);
    }
    AYNA_MAP_FINI(&numbers);
    AYNA_MAP_FINI(&texts);
}

/* Small maps of strings are hashed differently. */
static void the_map_acts_like_a_table(void **state) {
    (void)state;
    for (unsigned keys = 3; keys <= 12; keys++)
        compare_with_a_table(keys);
    compare_with_a_table(MOST_KEYS);
}

static void reflection_and_c_see_the_same_entries(void **state) {
    (void)state;
    ayna_ref ref = create("Bag");
    Bag *bag = ref.data;
    ayna_string key = ayna_string_borrow("sword");
    Cell cell = {1, -2};
    assert_ok(ayna_insert_key(ref, "by_name.sword", &error));
    assert_true(((Item *)AYNA_MAP_FIND(&bag->by_name, &key))->weight == 1);
    assert_true(AYNA_MAP_ADD(&bag->tags, &key));
    assert_string_equal(text_at(ref, "tags.sword"), "sword");
    assert_ok(ayna_set_int(ref, "limit", 5, &error));
    assert_true(bag->limit.has_value && bag->limit.value == 5);
    assert_ok(ayna_emplace(ref, "gift", type_named("Item"), &error));
    assert_true(bag->gift.value.weight == 1);
    *(int *)AYNA_MAP_PUT(&bag->heights, &cell) = 7;

    ayna_ref copy = cloned(ref);
    assert_int_equal(*(int *)AYNA_MAP_FIND(&((Bag *)copy.data)->heights, &cell), 7);
    ayna_destroy(copy.data);
    ayna_destroy(bag);
}

static void links_follow_entries_that_move(void **state) {
    (void)state;
    ayna_ref ref = create("Bag");
    char path[32];
    for (int i = 0; i < 20; i++) {
        (void)snprintf(path, sizeof path, "by_name.k%d", i);
        assert_ok(ayna_insert_key(ref, path, &error));
        assert_ok(ayna_link(ref, i ? "by_name.k0.pair" : "favourite", at(ref, path), &error));
    }
    assert_ok(ayna_remove_key(ref, "by_name.k3", &error));
    assert_ptr_equal(((Bag *)ref.data)->favourite, at(ref, "by_name.k0").data);
    assert_ptr_equal(((Bag *)ref.data)->favourite->pair, at(ref, "by_name.k19").data);
    assert_ok(ayna_remove_key(ref, "by_name.k0", &error));
    assert_null(((Bag *)ref.data)->favourite);
    ayna_destroy(ref.data);
}

static void random_edits_hold(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= 6; seed++) {
        check_random_edits("Bag", seed, 600);
        check_failing_allocations("Bag", seed, 300);
        check_round_trips("Bag", seed, 200);
    }
}

static int start(void **state) {
    (void)state;
    return fixture_start(vocabulary_maps_module());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_map_acts_like_a_table),
        cmocka_unit_test(reflection_and_c_see_the_same_entries),
        cmocka_unit_test(links_follow_entries_that_move),
        cmocka_unit_test(random_edits_hold),
    };
    return cmocka_run_group_tests(tests, start, fixture_stop);
}
