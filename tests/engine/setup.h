/* The world's registry, and short ways to use it. */
#ifndef TESTS_ENGINE_SETUP_H
#define TESTS_ENGINE_SETUP_H

#include "support/fixture.h"
#include "world.ayna.h"
#include "world.h"

static inline int start(void **state) {
    (void)state;
    return fixture_start(world_module());
}

static inline int stop(void **state) {
    fixture_stop(state);
    ayna_context_clear();
    return 0;
}

#define WORLD_TEST(test) cmocka_unit_test_setup_teardown(test, start, stop)

static inline ayna_ref enemy_ref(Enemy *enemy) {
    return ayna_ref_of(type_named("Enemy"), enemy);
}

static inline ayna_handle track(ayna_ref object) {
    ayna_handle handle = {0, 0};
    assert_ok(ayna_track(object, &handle, &error));
    return handle;
}

/* NULL once it is stale. */
static inline void *address_of(ayna_handle handle) {
    ayna_ref object = {NULL, 0};
    ayna_result result = ayna_handle_resolve(handle, &object, NULL);
    assert_true(result == AYNA_OK || result == AYNA_STALE);
    return object.data;
}

/* The text of `guid_of(1)`. */
#define FIRST_GUID "ab000000-0000-0000-0000-000000000001"

static inline ayna_guid guid_of(uint32_t number) {
    ayna_guid guid = {{0xAB}};
    for (int i = 0; i < 4; i++)
        guid.bytes[15 - i] = (uint8_t)(number >> 8 * i);
    return guid;
}

#endif
