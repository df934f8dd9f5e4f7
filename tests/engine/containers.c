/* Strings and maps against plain models, at the sizes where their short cuts start and stop. */
#include <stdio.h>

#include "support/check.h"

enum { KEYS = 40, STEPS = 4000 };

/* The number of keys in play varies, so the map is seen both small and grown. */
#define CHECK_MAP(Key, make_key)                                                                   \
    for (uint64_t seed = 0; seed < 3; seed++) {                                                    \
        AYNA_MAP(Key, int) map = {0};                                                              \
        int model[KEYS] = {0};                                                                     \
        uint64_t random = seed;                                                                    \
        for (int step = 1; step <= STEPS; step++) {                                                \
            size_t i = (size_t)(next_random(&random) % (6 + seed * 17));                           \
            Key key = make_key(i);                                                                 \
            const int *found = AYNA_MAP_FIND(&map, &key);                                          \
            assert_int_equal(found ? *found : 0, model[i]);                                        \
            if (next_random(&random) % 2) {                                                        \
                int *value = AYNA_MAP_PUT(&map, &key);                                             \
                assert_int_equal(*value, model[i]);                                                \
                *value = model[i] = step;                                                          \
            } else {                                                                               \
                assert_int_equal(AYNA_MAP_REMOVE(&map, &key), model[i] != 0);                      \
                model[i] = 0;                                                                      \
            }                                                                                      \
        }                                                                                          \
        AYNA_MAP_FINI(&map);                                                                       \
    }

static ayna_string text_key(size_t i) {
    static char text[64];
    snprintf(text, sizeof text, "%0*d", (int)(i % 3 * 15), (int)i);
    return ayna_string_borrow(text);
}

static void maps_match_a_model_for_each_size_of_key(void **state) {
    (void)state;
    CHECK_MAP(uint16_t, (uint16_t))
    CHECK_MAP(uint32_t, (uint32_t))
    CHECK_MAP(uint64_t, (uint64_t))
    CHECK_MAP(ayna_string, text_key)
}

static void strings_take_parts_of_themselves(void **state) {
    (void)state;
    static const char letters[] = "abcdefghijklmnopqrstuvwxyz0123456789";
    uint64_t seed = 1;
    for (int step = 0; step < STEPS; step++) {
        char model[2 * sizeof letters];
        const char *first = letters + next_random(&seed) % sizeof letters;
        size_t had = strlen(first);
        size_t start = (size_t)(next_random(&seed) % (had + 1));
        size_t length = (size_t)(next_random(&seed) % (had - start + 1));
        bool appends = step % 2;
        ayna_string string = ayna_string_borrow(first);
        if (step % 4 < 2)
            assert_true(ayna_string_set(&string, first));
        const char *part = ayna_string_text(&string) + start;
        assert_true((appends ? ayna_string_append : ayna_string_assign)(&string, part, length));
        snprintf(model, sizeof model, "%s%.*s", appends ? first : "", (int)length, first + start);
        assert_string_equal(ayna_string_text(&string), model);
        assert_int_equal(ayna_string_length(&string), strlen(model));
        ayna_string_fini(&string);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(maps_match_a_model_for_each_size_of_key),
        cmocka_unit_test(strings_take_parts_of_themselves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
