/* Properties that hold for objects of any type, over random edits. */
#ifndef TESTS_SUPPORT_PROPERTIES_H
#define TESTS_SUPPORT_PROPERTIES_H

#include "support/fixture.h"
#include "support/scramble.h"

/* A clone is equal and independent, the same edit keeps it equal, and a refused edit changes
 * nothing. A link that an edit left dangling would make the two differ. */
static inline void check_random_edits(const char *type, uint64_t seed, int edits) {
    ayna_ref object = create(type);
    int accepted = 0;
    for (int i = 0; i < edits; i++) {
        uint64_t edit = next_random(&seed);
        ayna_ref twin = cloned(object);
        assert_true(are_equal(object, twin));
        uint64_t before = hash_of(twin);
        ayna_result result = scramble(object, edit, &error);
        assert_true(hash_of(twin) == before);
        if (result == AYNA_OK)
            assert_ok(scramble(twin, edit, &error));
        assert_true(are_equal(object, twin));
        accepted += result == AYNA_OK;
        ayna_destroy(twin.data);
    }
    assert_true(accepted > edits / 4);
    ayna_destroy(object.data);
}

/* With each allocation failing in turn, a clone or an edit either works or changes nothing. */
static inline void check_failing_allocations(const char *type, uint64_t seed, int edits) {
    ayna_ref object = create(type);
    int failures = 0;
    for (int i = 0; i < edits; i++) {
        uint64_t edit = next_random(&seed);
        ayna_ref before = cloned(object);
        for (long nth = 1, was_reached = 1; was_reached; nth++) {
            ayna_ref copy = {NULL, 0};
            memory.countdown = nth;
            ayna_result result =
                i % 16 ? scramble(object, edit, &error) : ayna_clone(object, &copy, &error);
            was_reached = memory.countdown == 0 && result != AYNA_OK;
            memory.countdown = 0;
            if (result != AYNA_OK || copy.data)
                assert_true(are_equal(copy.data ? copy : object, before));
            ayna_destroy(copy.data);
            failures += result == AYNA_NO_MEMORY;
        }
        ayna_destroy(before.data);
    }
    assert_true(failures > 0);
    ayna_destroy(object.data);
}

/* Whatever random edits make of an object, it is saved and loads as an equal one. */
static inline void check_round_trips(const char *type, uint64_t seed, int edits) {
    ayna_ref object = create(type);
    for (int i = 0; i < edits; i++) {
        ayna_string text = {{{0}, 0}};
        ayna_ref loaded = {NULL, 0};
        (void)scramble(object, next_random(&seed), NULL);
        assert_ok(ayna_json_write(object, NULL, &text, &error));
        assert_ok(ayna_json_read(type_named(type), ayna_string_text(&text),
                                 ayna_string_length(&text), NULL, &loaded, &error));
        if (!are_equal(object, loaded))
            fail_msg("this loads as another object: %s", ayna_string_text(&text));
        ayna_destroy(loaded.data);
        ayna_string_fini(&text);
    }
    ayna_destroy(object.data);
}

#endif
