/* Tracked and lent objects, the engine's own ids, and GUIDs. */
#include "setup.h"

static void a_handle_stays_dead_when_its_address_is_reused(void **state) {
    (void)state;
    Enemy enemy = {0};
    ayna_ref found;
    ayna_handle first = track(enemy_ref(&enemy));
    assert_int_equal(track(enemy_ref(&enemy)).slot, first.slot);
    assert_ok(ayna_handle_resolve(first, &found, &error));
    assert_ptr_equal(ayna_ref_type(found), type_named("Enemy"));
    ayna_untrack(&enemy, sizeof enemy);
    ayna_handle second = track(enemy_ref(&enemy));
    assert_fails(ayna_handle_resolve(first, &found, &error), AYNA_STALE, "the object is gone");
    ayna_handle_end(first);
    assert_ptr_equal(address_of(second), &enemy);
}

static void null_and_invented_handles_are_stale(void **state) {
    (void)state;
    Enemy enemy = {0};
    ayna_ref found;
    assert_fails(ayna_handle_resolve((ayna_handle){0}, &found, &error), AYNA_STALE, "null");
    assert_fails(ayna_track((ayna_ref){0}, NULL, &error), AYNA_BAD_ARGUMENT, "null");
    ayna_handle ended = track(enemy_ref(&enemy));
    ayna_handle_end(ended);
    assert_null(address_of((ayna_handle){ended.slot, ended.generation + 1}));
    assert_null(address_of((ayna_handle){UINT32_MAX, 1}));
}

static void an_object_and_its_first_member_are_told_apart(void **state) {
    (void)state;
    Camp camp = {0};
    ayna_handle whole = track(ayna_ref_of(type_named("Camp"), &camp));
    ayna_handle chief = track(enemy_ref(&camp.chief));
    assert_int_not_equal(whole.slot, chief.slot);
    assert_int_equal(track(ayna_ref_of(type_named("Actor"), &camp.chief)).slot, chief.slot);
    ayna_untrack(&camp, sizeof camp);
    assert_null(address_of(whole));
    assert_null(address_of(chief));
}

static void a_loan_ends_alone_and_keeps_constness(void **state) {
    (void)state;
    Enemy enemy = {0};
    ayna_handle tracked = track(enemy_ref(&enemy));
    ayna_handle lent;
    ayna_ref found;
    assert_ok(ayna_lend(ayna_ref_as_const(enemy_ref(&enemy)), &lent, &error));
    assert_ok(ayna_handle_resolve(lent, &found, &error));
    assert_fails(ayna_set_float(found, "health", 1, &error), AYNA_READ_ONLY, "const");
    assert_int_equal(ayna_handle_next((ayna_handle){0}).slot, tracked.slot);
    assert_true(ayna_handle_is_null(ayna_handle_next(tracked)));
    ayna_handle_end(lent);
    assert_fails(ayna_handle_resolve(lent, &found, &error), AYNA_STALE, "lent for a call");
    assert_ptr_equal(address_of(tracked), &enemy);

    long before = memory.total;
    for (int i = 0; i < 10000; i++) {
        assert_ok(ayna_lend(enemy_ref(&enemy), &lent, &error));
        ayna_handle_end(lent);
    }
    assert_int_equal(memory.total, before);
}

static void an_id_is_resolved_on_every_access(void **state) {
    (void)state;
    Enemy places[2] = {0};
    EnemyId id = {2};
    ayna_handle handle;
    ayna_ref found;
    assert_ok(ayna_handle_from_id(ayna_ref_of(type_named("EnemyId"), &id), &handle, &error));
    id.index = 0;
    for (int i = 0; i < 2; i++) {
        enemies_by_id[2] = &places[i];
        assert_ptr_equal(address_of(handle), &places[i]);
    }
    enemies_by_id[2] = NULL;
    assert_fails(ayna_handle_resolve(handle, &found, &error), AYNA_STALE, "'EnemyId'");
    assert_fails(ayna_handle_from_id(enemy_ref(places), &handle, &error), AYNA_WRONG_TYPE,
                 "not marked `handle`");
}

static void a_handle_can_be_aimed_at_a_replacement(void **state) {
    (void)state;
    Enemy old = {0};
    Enemy fresh = {0};
    ayna_handle handle = track(enemy_ref(&old));
    assert_ok(ayna_handle_aim(handle, enemy_ref(&fresh), &error));
    ayna_untrack(&old, sizeof old);
    assert_ptr_equal(address_of(handle), &fresh);
    ayna_untrack(&fresh, sizeof fresh);
    assert_fails(ayna_handle_aim(handle, enemy_ref(&old), &error), AYNA_STALE, "gone");
}

static void a_guid_belongs_to_one_object_at_a_time(void **state) {
    (void)state;
    Enemy enemies[2] = {0};
    ayna_handle first = track(enemy_ref(&enemies[0]));
    ayna_handle second = track(enemy_ref(&enemies[1]));
    assert_ok(ayna_handle_set_guid(first, guid_of(1), &error));
    assert_ok(ayna_handle_set_guid(first, guid_of(1), &error));
    assert_fails(ayna_handle_set_guid(first, guid_of(2), &error), AYNA_CONFLICT, "another GUID");
    assert_fails(ayna_handle_set_guid(second, guid_of(1), &error), AYNA_CONFLICT,
                 "ab000000-0000-0000-0000-000000000001");
    assert_int_equal(ayna_handle_guid(first).bytes[15], 1);
    ayna_handle_end(first);
    assert_true(ayna_guid_is_null(ayna_handle_guid(first)));
    assert_null(address_of(ayna_handle_find_guid(guid_of(1))));
    assert_ok(ayna_handle_set_guid(second, guid_of(1), &error));
    assert_ptr_equal(address_of(ayna_handle_find_guid(guid_of(1))), &enemies[1]);
}

static void a_handle_is_stale_while_its_type_is_unloaded(void **state) {
    (void)state;
    ayna_registry *other = ayna_registry_create();
    ayna_module_id module;
    Enemy enemy = {0};
    ayna_ref found;
    assert_ok(ayna_registry_add(other, world_module(), &module, &error));
    ayna_handle handle = track(ayna_ref_of(ayna_registry_find(other, "Enemy"), &enemy));
    assert_ok(ayna_registry_remove(other, module, &error));
    assert_fails(ayna_handle_resolve(handle, &found, &error), AYNA_STALE, "no longer loaded");
    ayna_handle_end(handle);
    ayna_registry_destroy(other);
}

static void what_ayna_destroys_is_untracked(void **state) {
    (void)state;
    ayna_ref camp = create("Camp");
    assert_ok(ayna_resize(camp, "guards", 2, &error));
    assert_ok(ayna_emplace(camp, "scout", type_named("Enemy"), &error));
    ayna_handle handles[] = {track(camp), track(at(camp, "chief")), track(at(camp, "guards[1]")),
                             track(enemy_ref(((Camp *)camp.data)->scout))};
    ayna_destroy(camp.data);
    for (size_t i = 0; i < sizeof handles / sizeof *handles; i++)
        assert_null(address_of(handles[i]));

    Enemy local = {0};
    ayna_handle handle = track(enemy_ref(&local));
    assert_ok(ayna_fini(enemy_ref(&local), &error));
    assert_null(address_of(handle));
}

static void handles_follow_edits(void **state) {
    (void)state;
    ayna_ref root = create("Camp");
    Camp *camp = root.data;
    assert_ok(ayna_resize(root, "guards", 3, &error));
    assert_ok(ayna_emplace(root, "scout", type_named("Enemy"), &error));
    assert_ok(ayna_emplace(root, "guest", type_named("Enemy"), &error));
    ayna_handle whole = track(root);
    ayna_handle chief = track(at(root, "chief"));
    ayna_handle scout = track(enemy_ref(camp->scout));
    ayna_handle guest = track(enemy_ref(&camp->guest.value));
    ayna_handle guards[3];
    for (int i = 0; i < 3; i++)
        guards[i] = track(enemy_ref(&camp->guards.data[i]));

    assert_ok(ayna_insert(root, "guards", 1, 100, &error));
    assert_ptr_equal(address_of(guards[0]), &camp->guards.data[0]);
    assert_ptr_equal(address_of(guards[2]), &camp->guards.data[102]);
    assert_ok(ayna_remove(root, "guards", 0, 1, &error));
    assert_null(address_of(guards[0]));
    assert_ptr_equal(address_of(guards[1]), &camp->guards.data[100]);
    assert_ok(ayna_emplace(root, "scout", NULL, &error));
    assert_null(address_of(scout));
    assert_ok(ayna_emplace(root, "guest", NULL, &error));
    assert_null(address_of(guest));
    assert_ok(ayna_reset(root, "chief", &error));
    assert_ok(ayna_reset(root, "guards", &error));
    assert_null(address_of(guards[2]));
    assert_ptr_equal(address_of(chief), &camp->chief);
    assert_ptr_equal(address_of(whole), camp);
    ayna_destroy(camp);
}

enum { PLACES = 1500, STEPS = 6000 };

typedef struct model {
    Enemy pool[PLACES];
    ayna_handle handles[PLACES];
    uint32_t guids[PLACES];
} model;

static void forget(model *m, size_t first, size_t count) {
    ayna_untrack(&m->pool[first], count * sizeof(Enemy));
    for (size_t i = first; i < first + count; i++) {
        assert_null(address_of(m->handles[i]));
        assert_null(address_of(ayna_handle_find_guid(guid_of(m->guids[i]))));
        m->handles[i] = (ayna_handle){0};
    }
}

/* Closes a gap as removing from an array does. */
static void shift_down(model *m, size_t first, size_t gap, size_t count) {
    forget(m, first, gap);
    ayna_track_move(&m->pool[first + gap], &m->pool[first], count * sizeof(Enemy));
    memmove(&m->handles[first], &m->handles[first + gap], count * sizeof *m->handles);
    memmove(&m->guids[first], &m->guids[first + gap], count * sizeof *m->guids);
    memset(&m->handles[first + count], 0, gap * sizeof *m->handles);
    memset(&m->guids[first + count], 0, gap * sizeof *m->guids);
}

static void random_tracking_matches_a_model(void **state) {
    (void)state;
    static model m;
    uint64_t seed = 3;
    for (uint32_t step = 1; step <= STEPS; step++) {
        size_t i = (size_t)(next_random(&seed) % (PLACES - 100));
        uint64_t choice = next_random(&seed) % 40;
        if (choice == 0) {
            forget(&m, i, (size_t)(next_random(&seed) % 20));
        } else if (choice == 1) {
            shift_down(&m, i, 1 + i % 5, (size_t)(next_random(&seed) % 90));
        } else if (ayna_handle_is_null(m.handles[i])) {
            memory.countdown = 1 + (long)(step % 3);
            if (ayna_track(enemy_ref(&m.pool[i]), &m.handles[i], &error) != AYNA_OK)
                m.handles[i] = track(enemy_ref(&m.pool[i]));
            memory.countdown = 0;
            assert_ok(ayna_handle_set_guid(m.handles[i], guid_of(m.guids[i] = step), &error));
        }
    }
    for (size_t i = 0; i < PLACES; i++) {
        if (ayna_handle_is_null(m.handles[i]))
            continue;
        assert_ptr_equal(address_of(m.handles[i]), &m.pool[i]);
        assert_ptr_equal(address_of(ayna_handle_find_guid(guid_of(m.guids[i]))), &m.pool[i]);
        assert_int_equal(track(enemy_ref(&m.pool[i])).slot, m.handles[i].slot);
    }
    forget(&m, 0, PLACES);
    assert_true(ayna_handle_is_null(ayna_handle_next((ayna_handle){0})));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WORLD_TEST(a_handle_stays_dead_when_its_address_is_reused),
        WORLD_TEST(null_and_invented_handles_are_stale),
        WORLD_TEST(an_object_and_its_first_member_are_told_apart),
        WORLD_TEST(a_loan_ends_alone_and_keeps_constness),
        WORLD_TEST(an_id_is_resolved_on_every_access),
        WORLD_TEST(a_handle_can_be_aimed_at_a_replacement),
        WORLD_TEST(a_guid_belongs_to_one_object_at_a_time),
        WORLD_TEST(a_handle_is_stale_while_its_type_is_unloaded),
        WORLD_TEST(what_ayna_destroys_is_untracked),
        WORLD_TEST(handles_follow_edits),
        WORLD_TEST(random_tracking_matches_a_model),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
