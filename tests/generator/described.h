/* Short ways to ask what a module says. */
#ifndef TESTS_GENERATOR_DESCRIBED_H
#define TESTS_GENERATOR_DESCRIBED_H

#include "support/fixture.h"

static inline const ayna_field *field_of(const char *type, const char *name) {
    const ayna_field *field = ayna_type_find_field(type_named(type), name);
    if (!field)
        fail_msg("'%s' has no field '%s'", type, name);
    return field;
}

static inline const ayna_attributes *attributes_of(const char *type, const char *name) {
    return ayna_field_attributes(field_of(type, name));
}

static inline bool has_field(const char *type, const char *name) {
    return ayna_type_find_field(type_named(type), name) != NULL;
}

#define assert_field_type(type, name, expected)                                                    \
    assert_string_equal(ayna_type_name(ayna_field_type(field_of(type, name))), expected)

#define assert_range(type, name, low, high)                                                        \
    do {                                                                                           \
        double bounds[2];                                                                          \
        assert_true(ayna_field_range(field_of(type, name), &bounds[0], &bounds[1]));               \
        assert_true(bounds[0] == (low) && bounds[1] == (high));                                    \
    } while (0)

#endif
