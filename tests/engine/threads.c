/* Readers of names and handles, while other threads make the tables grow and change. */
#include <pthread.h>
#include <stdio.h>

#include "support/check.h"
#include "world.ayna.h"
#include "world.h"

enum { THREADS = 4, ROUNDS = 1500 };

typedef struct worker {
    const ayna_type *type;
    ayna_handle shared;
    const Enemy *shared_enemy;
    uint8_t number;
    int faults;
    Enemy enemies[ROUNDS];
    ayna_name names[ROUNDS];
} worker;

static const ayna_guid shared_guid = {{0xFF}};

static bool leads_to(ayna_handle handle, const Enemy *enemy) {
    ayna_ref found = {0};
    (void)ayna_handle_resolve(handle, &found, NULL);
    return found.data == enemy;
}

static void *work(void *user) {
    worker *w = user;
    for (int i = 0; i < ROUNDS; i++) {
        char text[16];
        Enemy *enemy = &w->enemies[i];
        ayna_guid guid = {{1, w->number, (uint8_t)i, (uint8_t)(i >> 8)}};
        ayna_handle handle = {0};
        snprintf(text, sizeof text, "name %d", i);
        w->faults += !ayna_name_set(&w->names[i], text);
        w->faults += ayna_track(ayna_ref_of(w->type, enemy), &handle, NULL) != AYNA_OK;
        w->faults += ayna_handle_set_guid(handle, guid, NULL) != AYNA_OK;
        w->faults += !leads_to(ayna_handle_find_guid(guid), enemy);
        w->faults += !leads_to(w->shared, w->shared_enemy);
        w->faults += !leads_to(ayna_handle_find_guid(shared_guid), w->shared_enemy);
        if (i % 2)
            ayna_untrack(enemy, sizeof *enemy);
        w->faults += !leads_to(handle, i % 2 ? NULL : enemy);
    }
    return NULL;
}

static void threads_agree_on_names_and_handles(void **state) {
    (void)state;
    static worker workers[THREADS];
    pthread_t threads[THREADS];
    ayna_error error;
    Enemy enemy = {0};
    ayna_handle shared;
    ayna_registry *registry = ayna_registry_create();
    assert_ok(ayna_registry_add(registry, world_module(), NULL, &error));
    const ayna_type *type = ayna_registry_find(registry, "Enemy");
    assert_ok(ayna_track(ayna_ref_of(type, &enemy), &shared, &error));
    assert_ok(ayna_handle_set_guid(shared, shared_guid, &error));
    for (int t = 0; t < THREADS; t++) {
        workers[t] =
            (worker){.type = type, .shared = shared, .shared_enemy = &enemy, .number = (uint8_t)t};
        assert_int_equal(pthread_create(&threads[t], NULL, work, &workers[t]), 0);
    }
    for (int t = 0; t < THREADS; t++) {
        pthread_join(threads[t], NULL);
        assert_int_equal(workers[t].faults, 0);
        assert_memory_equal(workers[t].names, workers[0].names, sizeof workers->names);
    }
    ayna_registry_destroy(registry);
    ayna_context_clear();
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(threads_agree_on_names_and_handles)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
