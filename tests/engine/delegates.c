/* Single and multicast delegates, and listeners that change them while they run. */
#include "setup.h"

/* A listener that logs its letter when called, and its capital when released. */
typedef struct probe {
    char letter;
    void (*when_called)(struct probe *self);
    void (*when_released)(struct probe *self);
    struct probe *other;
    ayna_listener_id id;
} probe;

static char events[64];
static ayna_ref root;
static Turret *turret;

static void note(int letter) {
    size_t length = strlen(events);
    assert_true(length + 1 < sizeof events);
    events[length] = (char)letter;
    events[length + 1] = '\0';
}

#define assert_events(expected)                                                                    \
    do {                                                                                           \
        assert_string_equal(events, expected);                                                     \
        events[0] = '\0';                                                                          \
    } while (0)

static ayna_result on_call(const ayna_frame *frame) {
    probe *p = frame->user;
    assert_true(*(const float *)frame->arguments[0] == 8);
    if (p->when_called)
        p->when_called(p);
    note(p->letter);
    return p->letter == 'x' ? ayna_error_raise(frame->error, AYNA_USER_CODE, "x broke") : AYNA_OK;
}

static void on_release(void *user) {
    probe *p = user;
    note(p->letter - 'a' + 'A');
    if (p->when_released)
        p->when_released(p);
}

static ayna_listener listener_for(probe *p) {
    return (ayna_listener){.callback = on_call, .user = p, .release = on_release};
}

static void add(probe *p) {
    ayna_listener listener = listener_for(p);
    assert_ok(ayna_multicast_add(at(root, "fired"), &listener, &p->id, &error));
}

static ayna_result fire(Turret *from) {
    return ayna_multicast_broadcast(&from->fired.state, (ayna_arg[]){ayna_arg_int(8)}, 1, &error);
}

static ayna_result filter(ayna_any *result) {
    return ayna_delegate_execute(&turret->filter.state, (ayna_arg[]){ayna_arg_int(8)}, 1, result,
                                 &error);
}

static int64_t filtered(void) {
    ayna_any result;
    assert_ok(filter(&result));
    return int_at(ayna_any_ref(&result), "");
}

static ayna_result bind(ayna_listener listener) {
    return ayna_delegate_bind(at(root, "filter"), &listener, &error);
}

static const ayna_function *function(const char *name) {
    const ayna_function *found = ayna_registry_find_function(registry, name);
    assert_non_null(found);
    return found;
}

static int make_turret(void **state) {
    if (start(state) != 0)
        return -1;
    root = create("Turret");
    turret = root.data;
    events[0] = '\0';
    return 0;
}

static void destroy_turret(probe *self) {
    (void)self;
    ayna_destroy(turret);
    turret = NULL;
}

static int end_turret(void **state) {
    destroy_turret(NULL);
    return stop(state);
}

static ayna_result triple(const ayna_frame *frame) {
    *(float *)frame->result = 3 * *(const float *)frame->arguments[0];
    return AYNA_OK;
}

static void a_delegate_calls_a_function_a_method_or_a_callback(void **state) {
    (void)state;
    Enemy enemy = {.health = 50};
    probe a = {.letter = 'a'};
    assert_fails(filter(NULL), AYNA_NOT_FOUND, "not bound");
    assert_ok(bind((ayna_listener){.callback = triple, .user = &a, .release = on_release}));
    assert_int_equal(filtered(), 24);
    assert_ok(bind((ayna_listener){.function = function("halve")}));
    assert_events("A");
    assert_int_equal(filtered(), 4);
    ayna_handle object = track(enemy_ref(&enemy));
    assert_ok(bind((ayna_listener){.function = function("Enemy::hurt"), .object = object}));
    assert_int_equal(filtered(), 42);
    assert_ok(bind((ayna_listener){.function = function("Damageable::hurt"), .object = object}));
    long before = memory.total;
    assert_int_equal(filtered(), 34);
    assert_int_equal(memory.total, before);
    ayna_delegate_unbind(&turret->filter.state);
    assert_false(ayna_delegate_is_bound(&turret->filter.state));
}

static void a_wrong_listener_leaves_the_old_one(void **state) {
    (void)state;
    Mesh mesh = {0};
    probe a = {.letter = 'a'};
    const ayna_function *hurt = function("Enemy::hurt");
    ayna_handle wrong = track(ayna_ref_of(type_named("Mesh"), &mesh));
    assert_ok(bind((ayna_listener){.function = function("halve")}));
    assert_fails(
        bind((ayna_listener){.function = function("negate"), .user = &a, .release = on_release}),
        AYNA_WRONG_TYPE, "does not fit the signature");
    assert_fails(bind((ayna_listener){.function = hurt}), AYNA_BAD_ARGUMENT, "needs an object");
    assert_fails(bind((ayna_listener){.function = hurt, .object = wrong}), AYNA_WRONG_TYPE, "Mesh");
    assert_fails(bind((ayna_listener){0}), AYNA_BAD_ARGUMENT, "a function or a callback");
    assert_fails(
        ayna_delegate_bind(at(root, "fired"), &(ayna_listener){.callback = triple}, &error),
        AYNA_WRONG_TYPE, "not a single delegate");
    assert_events("");
    assert_int_equal(filtered(), 4);
}

static void arguments_are_checked_for_callbacks_too(void **state) {
    (void)state;
    probe a = {.letter = 'a'};
    ayna_arg text = ayna_arg_string("eight");
    add(&a);
    assert_fails(ayna_multicast_broadcast(&turret->fired.state, &text, 1, &error), AYNA_WRONG_TYPE,
                 "expected a 'float'");
    assert_fails(ayna_multicast_broadcast(&turret->fired.state, NULL, 0, &error), AYNA_BAD_ARGUMENT,
                 "expected 1 argument, not 0");
    ayna_multicast_clear(&turret->fired.state);
    assert_events("A");
}

static void listeners_of_a_dead_object_are_dropped(void **state) {
    (void)state;
    ayna_ref enemy = create("Enemy");
    probe a = {.letter = 'a'};
    ayna_listener method = {.function = function("Enemy::hurt"), .object = track(enemy)};
    ayna_listener callback = listener_for(&a);
    callback.object = method.object;
    assert_ok(bind(method));
    assert_ok(ayna_multicast_add(at(root, "fired"), &method, NULL, &error));
    assert_ok(ayna_multicast_add(at(root, "fired"), &callback, NULL, &error));
    assert_ok(fire(turret));
    assert_int_equal(int_at(enemy, "health"), 92);

    ayna_handle_end(method.object);
    ayna_destroy(enemy.data);
    assert_int_equal(ayna_multicast_count(&turret->fired.state), 0);
    assert_ok(fire(turret));
    assert_events("aA");
    assert_false(ayna_delegate_is_bound(&turret->filter.state));
    assert_fails(filter(NULL), AYNA_STALE, "the object is gone");
    assert_fails(filter(NULL), AYNA_NOT_FOUND, "not bound");
    assert_fails(bind(method), AYNA_STALE, "the object is gone");
}

static void remove_self(probe *self) {
    assert_ok(ayna_multicast_remove(&turret->fired.state, self->id, &error));
}

static void remove_other(probe *self) {
    remove_self(self->other);
    self->when_called = NULL;
}

static void add_other(probe *self) {
    add(self->other);
    self->when_called = NULL;
}

static void fire_again(probe *self) {
    self->when_called = NULL;
    assert_ok(fire(turret));
}

static void listeners_may_add_and_remove_during_a_broadcast(void **state) {
    (void)state;
    probe e = {.letter = 'e'};
    probe d = {.letter = 'd'};
    probe c = {.letter = 'c', .when_called = remove_other, .other = &d};
    probe b = {.letter = 'b', .when_called = add_other, .other = &e};
    probe a = {.letter = 'a', .when_called = remove_self};
    add(&a), add(&b), add(&c), add(&d);
    assert_ok(fire(turret));
    assert_true(strcmp(events, "abcAD") == 0 || strcmp(events, "abcDA") == 0);
    events[0] = '\0';
    c.when_called = fire_again;
    assert_ok(fire(turret));
    assert_events("bbcece");
    assert_fails(ayna_multicast_remove(&turret->fired.state, a.id, &error), AYNA_NOT_FOUND,
                 "no listener");
    ayna_multicast_clear(&turret->fired.state);
    assert_events("ECB");
}

static void a_listener_may_destroy_the_holder(void **state) {
    (void)state;
    probe a = {.letter = 'a', .when_called = destroy_turret};
    probe b = {.letter = 'b'};
    add(&a), add(&b);
    assert_ok(fire(turret));
    assert_events("aBA");
}

static void rebind(probe *self) {
    (void)self;
    assert_ok(bind((ayna_listener){.function = function("halve")}));
}

static void a_running_listener_outlives_its_replacement(void **state) {
    (void)state;
    probe a = {.letter = 'a', .when_called = rebind};
    assert_ok(bind(listener_for(&a)));
    assert_ok(filter(NULL));
    assert_events("aA");
    assert_int_equal(filtered(), 4);
}

static void a_release_may_change_the_delegate(void **state) {
    (void)state;
    probe d = {.letter = 'd'};
    probe c = {.letter = 'c'};
    probe b = {.letter = 'b', .when_released = add_other, .other = &d};
    probe a = {.letter = 'a', .when_released = remove_other, .other = &b};
    add(&a), add(&b), add(&c);
    remove_self(&a);
    assert_ok(fire(turret));
    ayna_multicast_clear(&turret->fired.state);
    assert_events("ABcdDC");
}

static void a_failure_does_not_stop_the_broadcast(void **state) {
    (void)state;
    probe x = {.letter = 'x'};
    probe a = {.letter = 'a'};
    add(&x), add(&a);
    assert_fails(fire(turret), AYNA_USER_CODE, "x broke");
    ayna_multicast_clear(&turret->fired.state);
    assert_events("xaAX");
}

static void a_delegate_itself_can_be_set_and_reset(void **state) {
    (void)state;
    probe a = {.letter = 'a'};
    probe b = {.letter = 'b'};
    add(&a);
    ayna_ref copy = cloned(root);
    assert_ok(ayna_reset(root, "fired", &error));
    assert_ok(fire(turret));
    add(&b);
    assert_ok(ayna_set(root, "fired", at(root, "fired"), &error));
    assert_ok(fire(turret));
    assert_events("b");
    assert_ok(ayna_set(root, "fired", at(copy, "fired"), &error));
    ayna_destroy(copy.data);
    assert_ok(fire(turret));
    assert_events("Ba");
    destroy_turret(NULL);
    assert_events("A");
}

static void a_clone_has_the_listeners_and_edits_leave_them(void **state) {
    (void)state;
    probe a = {.letter = 'a'};
    probe b = {.letter = 'b'};
    add(&a), add(&b);
    ayna_ref copy = cloned(root);
    remove_self(&a);
    assert_true(are_equal(root, copy));
    assert_ok(ayna_reset(root, "", &error));
    assert_ok(fire(turret));
    assert_ok(fire(copy.data));
    assert_events("bab");
    ayna_destroy(copy.data);
    assert_events("A");
    destroy_turret(NULL);
    assert_events("B");
}

static void listeners_move_and_copy_with_elements(void **state) {
    (void)state;
    probe a = {.letter = 'a'};
    ayna_listener listener = listener_for(&a);
    ayna_ref camp = create("Camp");
    assert_ok(ayna_resize(camp, "turrets", 1, &error));
    assert_ok(ayna_multicast_add(at(camp, "turrets[0].fired"), &listener, NULL, &error));
    assert_ok(ayna_insert(camp, "turrets", 0, 50, &error));
    ayna_ref copy = cloned(camp);
    assert_ok(fire(at(camp, "turrets[50]").data));
    assert_ok(fire(at(copy, "turrets[50]").data));
    ayna_destroy(camp.data);
    assert_ok(ayna_remove(copy, "turrets", 50, 1, &error));
    assert_events("aaA");
    ayna_destroy(copy.data);
}

static void running_out_of_memory_changes_nothing(void **state) {
    (void)state;
    probe a = {.letter = 'a'};
    ayna_listener listener = listener_for(&a);
    ayna_ref fired = at(root, "fired");
    long failures = 0;
    for (;; failures++) {
        ayna_multicast_clear(&turret->fired.state);
        memory.countdown = failures + 1;
        if (ayna_multicast_add(fired, &listener, NULL, &error) != AYNA_NO_MEMORY)
            break;
        assert_int_equal(ayna_multicast_count(&turret->fired.state), 0);
    }
    memory.countdown = 0;
    assert_true(failures >= 2);
    ayna_ref copy = cloned(root);
    memory.countdown = 1;
    assert_fails(fire(turret), AYNA_NO_MEMORY, "memory");
    assert_ok(fire(turret));
    ayna_destroy(copy.data);
    destroy_turret(NULL);
    assert_events("aA");
}

#define TURRET_TEST(test) cmocka_unit_test_setup_teardown(test, make_turret, end_turret)

int main(void) {
    const struct CMUnitTest tests[] = {
        TURRET_TEST(a_delegate_calls_a_function_a_method_or_a_callback),
        TURRET_TEST(a_wrong_listener_leaves_the_old_one),
        TURRET_TEST(arguments_are_checked_for_callbacks_too),
        TURRET_TEST(listeners_of_a_dead_object_are_dropped),
        TURRET_TEST(listeners_may_add_and_remove_during_a_broadcast),
        TURRET_TEST(a_listener_may_destroy_the_holder),
        TURRET_TEST(a_running_listener_outlives_its_replacement),
        TURRET_TEST(a_release_may_change_the_delegate),
        TURRET_TEST(a_failure_does_not_stop_the_broadcast),
        TURRET_TEST(a_clone_has_the_listeners_and_edits_leave_them),
        TURRET_TEST(a_delegate_itself_can_be_set_and_reset),
        TURRET_TEST(listeners_move_and_copy_with_elements),
        TURRET_TEST(running_out_of_memory_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
