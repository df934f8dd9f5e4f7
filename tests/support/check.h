/* cmocka, with assertions for Ayna's results. They use a local `ayna_error error`. */
#ifndef TESTS_SUPPORT_CHECK_H
#define TESTS_SUPPORT_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <ayna/ayna.h>

AYNA_BEGIN_C
#include <cmocka.h>
AYNA_END_C

#define assert_ok(call)                                                                            \
    do {                                                                                           \
        if ((call) != AYNA_OK)                                                                     \
            fail_msg("%s failed at '%s': %s", #call, error.path, error.message);                   \
    } while (0)

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        if (!strstr((text), (part)))                                                               \
            fail_msg("'%s' is not in: %s", (part), (text));                                        \
    } while (0)

/* The call fails with `result`, and its message contains `words`. */
#define assert_fails(call, result, words)                                                          \
    do {                                                                                           \
        assert_string_equal(ayna_result_text(call), ayna_result_text(result));                     \
        assert_contains(error.message, words);                                                     \
    } while (0)

/* A seeded generator (splitmix64), so that property tests repeat exactly. */
static inline uint64_t next_random(uint64_t *state) {
    uint64_t bits = *state += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

#endif
