/* Types that are loaded from a schema read and write the same files as the real ones. */
#include "c_types.ayna.h"
#include "cpp_types.ayna.h"
#include "support/fixture.h"
#include "support/scramble.h"

static ayna_ref exported;
static ayna_schema *schema;
static ayna_registry *stand_ins;

static ayna_string text_of(ayna_ref object) {
    ayna_string text = {0};
    assert_ok(ayna_json_write(object, NULL, &text, &error));
    return text;
}

static void assert_same_text(ayna_ref a, ayna_ref b) {
    ayna_string texts[] = {text_of(a), text_of(b)};
    assert_string_equal(ayna_string_text(&texts[0]), ayna_string_text(&texts[1]));
    ayna_string_fini(&texts[0]);
    ayna_string_fini(&texts[1]);
}

static void plain_c_types_keep_their_layout(void **state) {
    (void)state;
    static const char *const names[] = {"Numbers", "Texts", "Lists", "Event",
                                        "Packet",  "Label", "World"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        const ayna_type *real = type_named(names[i]);
        const ayna_type *loaded = ayna_registry_find(stand_ins, names[i]);
        assert_int_equal(ayna_type_size(loaded), ayna_type_size(real));
        assert_int_equal(ayna_type_align(loaded), ayna_type_align(real));
        assert_int_equal(ayna_type_field_count(loaded), ayna_type_field_count(real));
        for (size_t j = 0; j < ayna_type_field_count(real); j++) {
            const ayna_field *a = ayna_type_field(real, j);
            const ayna_field *b = ayna_type_field(loaded, j);
            assert_int_equal(ayna_field_offset(a), ayna_field_offset(b));
            assert_int_equal(ayna_field_bit_offset(a), ayna_field_bit_offset(b));
            assert_string_equal(ayna_field_doc(a), ayna_field_doc(b));
        }
    }
}

static void defaults_and_ranges_carry_over(void **state) {
    (void)state;
    static const char *const names[] = {"World", "Sound", "game::Actor", "game::Settings", "Shelf"};
    ayna_ref loaded;
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        ayna_ref real = create(names[i]);
        assert_ok(ayna_create_named(stand_ins, names[i], &loaded, &error));
        assert_same_text(real, loaded);
        ayna_destroy(real.data);
        ayna_destroy(loaded.data);
    }
    assert_ok(ayna_create_named(stand_ins, "Numbers", &loaded, &error));
    assert_fails(ayna_set_int(loaded, "health", 101, &error), AYNA_OUT_OF_RANGE, "0 to 100");
    ayna_destroy(loaded.data);
}

static void random_files_pass_through_unchanged(void **state) {
    (void)state;
    static const char *const names[] = {"World", "Stage", "Shelf"};
    int passed = 0;
    for (uint64_t i = 0, seed = 1; i < 3 * sizeof names / sizeof *names; i++) {
        ayna_ref real = create(names[i % 3]);
        for (int edit = 0; edit < 400; edit++) {
            (void)scramble(real, next_random(&seed), NULL);
            /* A link may lead to something that is not saved, such as a count. */
            ayna_string text = {0};
            if (edit % 10 || ayna_json_write(real, NULL, &text, NULL) != AYNA_OK) {
                ayna_string_fini(&text);
                continue;
            }
            passed++;
            ayna_ref loaded;
            assert_ok(ayna_json_read(ayna_registry_find(stand_ins, names[i % 3]),
                                     ayna_string_text(&text), ayna_string_length(&text), NULL,
                                     &loaded, &error));
            ayna_ref copy = cloned(loaded);
            ayna_destroy(loaded.data);
            assert_same_text(real, copy);
            ayna_destroy(copy.data);
            ayna_string_fini(&text);
        }
        ayna_destroy(real.data);
    }
    assert_true(passed > 250);
}

static void a_schema_is_safe_against_itself(void **state) {
    (void)state;
    size_t count = 1;
    assert_ok(ayna_schema_check(schema, schema, NULL, NULL, &count, &error));
    assert_int_equal(count, 0);
}

/* Each type of a schema that is accepted can be made, saved and destroyed, or says why not. */
static void use_every_type(const ayna_schema *damaged) {
    ayna_registry *own = ayna_registry_create();
    assert_ok(ayna_registry_add(own, ayna_schema_module(damaged), NULL, &error));
    for (const ayna_type *type = NULL; (type = ayna_registry_next(own, type));) {
        ayna_ref object = {0};
        ayna_string text = {0};
        if (ayna_type_size(type) < 1 << 20 && ayna_create(type, &object, NULL) == AYNA_OK)
            (void)ayna_json_write(object, NULL, &text, NULL);
        ayna_destroy(object.data);
        ayna_string_fini(&text);
    }
    ayna_registry_destroy(own);
}

/* A random leaf, and another from anywhere that has the same key. */
static ayna_value *pick_leaf(ayna_value *value, uint64_t *seed, const char **key) {
    while ((value->kind == AYNA_VALUE_LIST || value->kind == AYNA_VALUE_MAP) &&
           value->as.list.count) {
        size_t index = random_below(seed, value->as.list.count);
        if (value->kind == AYNA_VALUE_MAP)
            *key = ayna_string_text(&value->as.map.data[index].key);
        value = value->kind == AYNA_VALUE_MAP ? &value->as.map.data[index].value
                                              : &value->as.list.data[index];
    }
    return value;
}

static void a_damaged_schema_is_refused_or_harmless(void **state) {
    (void)state;
    uint64_t seed = 1;
    int refused = 0;
    ayna_value *types = ayna_value_find(exported.data, "types", 5);
    for (int round = 0; round < 400; round++) {
        const char *keys[2] = {"", ""};
        ayna_value *victim = pick_leaf(types, &seed, &keys[0]);
        ayna_value kept = *victim;
        do
            *victim = *pick_leaf(types, &seed, &keys[1]);
        while (round % 8 && strcmp(keys[0], keys[1]) != 0);
        ayna_schema *damaged = NULL;
        if (ayna_schema_create(exported.data, &damaged, &error) == AYNA_OK)
            use_every_type(damaged);
        refused += !damaged;
        ayna_schema_destroy(damaged);
        *victim = kept;
    }
    assert_true(refused > 20 && refused < 380);
}

static int start(void **state) {
    (void)state;
    if (fixture_start(c_types_module()) != 0)
        return -1;
    stand_ins = ayna_registry_create();
    if (ayna_registry_add(registry, cpp_types_module(), NULL, &error) == AYNA_OK &&
        ayna_schema_export(registry, &exported, &error) == AYNA_OK &&
        ayna_schema_create(exported.data, &schema, &error) == AYNA_OK &&
        ayna_registry_add(stand_ins, ayna_schema_module(schema), NULL, &error) == AYNA_OK)
        return 0;
    ayna_error_print(&error);
    return -1;
}

static int stop(void **state) {
    ayna_registry_destroy(stand_ins);
    ayna_schema_destroy(schema);
    ayna_destroy(exported.data);
    return fixture_stop(state);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_c_types_keep_their_layout),
        cmocka_unit_test(defaults_and_ranges_carry_over),
        cmocka_unit_test(random_files_pass_through_unchanged),
        cmocka_unit_test(a_schema_is_safe_against_itself),
        cmocka_unit_test(a_damaged_schema_is_refused_or_harmless),
    };
    return cmocka_run_group_tests(tests, start, stop);
}
