/* One registry for a test program, on a counting allocator, and short ways to use it. */
#ifndef TESTS_SUPPORT_FIXTURE_H
#define TESTS_SUPPORT_FIXTURE_H

#include "support/check.h"
#include "support/faults.h"

static ayna_registry *registry;
static ayna_error error;
static faults memory;

static inline int fixture_start(const ayna_module *module) {
    faults_install(&memory);
    registry = ayna_registry_create();
    if (registry && ayna_registry_add(registry, module, NULL, &error) == AYNA_OK)
        return 0;
    ayna_error_print(&error);
    return -1;
}

static inline int fixture_stop(void **state) {
    (void)state;
    ayna_registry_destroy(registry);
    return 0;
}

static inline const ayna_type *type_named(const char *name) {
    const ayna_type *type = NULL;
    assert_ok(ayna_registry_require(registry, name, &type, &error));
    return type;
}

static inline ayna_ref create(const char *name) {
    ayna_ref root = {NULL, 0};
    assert_ok(ayna_create_named(registry, name, &root, &error));
    return root;
}

static inline ayna_ref cloned(ayna_ref source) {
    ayna_ref root = {NULL, 0};
    assert_ok(ayna_clone(source, &root, &error));
    return root;
}

static inline ayna_ref at(ayna_ref from, const char *path) {
    ayna_ref found = {NULL, 0};
    assert_ok(ayna_ref_at(from, path, &found, &error));
    return found;
}

static inline int64_t int_at(ayna_ref from, const char *path) {
    int64_t value = 0;
    assert_ok(ayna_get_int(from, path, &value, &error));
    return value;
}

static inline const char *text_at(ayna_ref from, const char *path) {
    ayna_text_view view = {NULL, 0};
    assert_ok(ayna_get_string(from, path, &view, &error));
    return view.text;
}

static inline uint64_t hash_of(ayna_ref object) {
    uint64_t hash = 0;
    assert_ok(ayna_hash(object, &hash, &error));
    return hash;
}

/* Also checks that the hashes agree with the answer. */
static inline bool are_equal(ayna_ref a, ayna_ref b) {
    bool equal = false;
    assert_ok(ayna_equal(a, b, &equal, &error));
    assert_int_equal(hash_of(a) == hash_of(b), equal);
    return equal;
}

#endif
