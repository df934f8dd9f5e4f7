/* Runs a function on a stack that recursion over data would overflow. */
#ifndef TESTS_SUPPORT_SMALL_STACK_H
#define TESTS_SUPPORT_SMALL_STACK_H

#include <pthread.h>

#include "support/check.h"

/* Returns what `run` did. It must not assert, since cmocka cannot leave another thread. */
static inline void *on_small_stack(void *(*run)(void *), void *argument) {
    pthread_attr_t attributes;
    pthread_t thread;
    void *result = NULL;
    assert_int_equal(pthread_attr_init(&attributes), 0);
    assert_int_equal(pthread_attr_setstacksize(&attributes, (size_t)256 * 1024), 0);
    assert_int_equal(pthread_create(&thread, &attributes, run, argument), 0);
    assert_int_equal(pthread_join(thread, &result), 0);
    pthread_attr_destroy(&attributes);
    return result;
}

/* Clones the root that `*argument` refers to, compares and hashes both, and destroys both.
 * Not NULL if all of that worked. */
static inline void *copy_compare_destroy(void *argument) {
    ayna_ref original = *(ayna_ref *)argument;
    ayna_ref copy = {NULL, 0};
    bool equal = false;
    uint64_t hashes[2] = {0, 1};
    bool worked = ayna_clone(original, &copy, NULL) == AYNA_OK &&
                  ayna_equal(original, copy, &equal, NULL) == AYNA_OK &&
                  ayna_hash(original, &hashes[0], NULL) == AYNA_OK &&
                  ayna_hash(copy, &hashes[1], NULL) == AYNA_OK;
    ayna_destroy(original.data);
    ayna_destroy(copy.data);
    return worked && equal && hashes[0] == hashes[1] ? argument : NULL;
}

#endif
