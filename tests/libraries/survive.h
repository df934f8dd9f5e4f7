/* Sending an object through JSON and a deep copy. */
#ifndef TESTS_LIBRARIES_SURVIVE_H
#define TESTS_LIBRARIES_SURVIVE_H

#include "support/fixture.h"

/* The last text that was saved. */
static char saved[1 << 17];

/* A root that is equal to the object, and is a copy of what its text loads as. */
static inline ayna_ref survivor(const char *type, const void *data) {
    ayna_ref object = ayna_ref_of_const(type_named(type), data);
    ayna_ref loaded = {NULL, 0};
    ayna_string text = {{{0}, 0}};
    ayna_ref copy = cloned(object);
    assert_true(are_equal(object, copy));
    assert_ok(ayna_json_write(copy, NULL, &text, &error));
    ayna_destroy(copy.data);
    assert_true(ayna_string_length(&text) < sizeof saved);
    memcpy(saved, ayna_string_text(&text), ayna_string_length(&text) + 1);
    ayna_string_fini(&text);
    assert_ok(ayna_json_read(type_named(type), saved, strlen(saved), NULL, &loaded, &error));
    copy = cloned(loaded);
    ayna_destroy(loaded.data);
    assert_true(are_equal(object, copy));
    return copy;
}

#endif
