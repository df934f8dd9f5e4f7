/* One set of types, described by each route, passes the same tests and gives the same files. */
#include "marked.h"
#include "support/fixture.h"

const ayna_module *marked_module(void);
const ayna_module *scanned_module(void);

enum { MARKED, SCANNED, LISTED, LISTED_CXX, BY_HAND, COMPUTED, ROUTES };

static const char *const route_names[] = {"the generator", "the generator on macros",
                                          "macros in C",   "macros in C++",
                                          "the builder",   "the builder's own layouts"};
static int route;

static ayna_result add_route(ayna_registry *to, int which, ayna_module_id *id) {
    switch (which) {
    case MARKED: return ayna_registry_add(to, marked_module(), id, &error);
    case SCANNED: return ayna_registry_add(to, scanned_module(), id, &error);
    case LISTED: return ayna_builder_finish(listed_builder(), to, id, &error);
    case LISTED_CXX: return ayna_builder_finish(listed_cxx_builder(), to, id, &error);
    default: return ayna_builder_finish(by_hand_builder(which == COMPUTED), to, id, &error);
    }
}

static const char level_text[] =
    "{\"$version\": 1, \"title\": \"Caves\", \"enemies\": ["
    " {\"$id\": 1, \"name\": \"bat\", \"hp\": 20, \"kind\": \"GRUNT\", \"power\": {\"muscle\": 3},"
    "  \"mood\": -4, \"traits\": [\"FLIES\"], \"basis\": [[1, 2], [3, 4], [5, 6]], \"slots\": [8, "
    "9],"
    "  \"waypoints\": [{\"x\": 1}, {\"z\": 2}], \"note\": \"squeaks\", \"armour\": 0.25},"
    " {\"name\": \"ogre\", \"kind\": \"CHIEF\", \"power\": {\"magic\": 1.5}, \"target\": "
    "{\"$ref\": 1}}],"
    " \"shapes\": [{\"$type\": \"Circle\", \"radius\": 2}, {}], \"scores\": {\"b\": 2, \"a\": 1},"
    " \"seen\": [\"GHOST\"], \"limit\": 90, \"pairs\": 2, \"data\": \"AQIDBA==\", \"source\": "
    "\"map\","
    " \"sky\": \"#a0b0c0\", \"boss\": {\"number\": 1}, \"zone\": \"north\", \"next\": \"levels/2\","
    " \"greeting\": {\"source\": \"Hello\"}, \"tool\": \"Circle\"}";

static ayna_result read_level(const ayna_registry *from, const char *text, ayna_ref *level) {
    return ayna_json_read(ayna_registry_find(from, "Level"), text, strlen(text), NULL, level,
                          &error);
}

static ayna_ref loaded(void) {
    ayna_ref level;
    assert_ok(read_level(registry, level_text, &level));
    return level;
}

static void defaults_and_attributes(void **state) {
    (void)state;
    ayna_ref root = create("Enemy");
    const Enemy *enemy = root.data;
    assert_true(enemy->m_health == 100 && enemy->kind == KIND_BOSS && enemy->is_alive);
    assert_true(enemy->traits == 3 && enemy->scale.y == 2 && enemy->scale.z == -3);
    assert_string_equal(enemy->label, "none");
    assert_fails(ayna_set_float(root, "health", 101, &error), AYNA_OUT_OF_RANGE, "0 to 100");
    assert_fails(ayna_set_float(root, "armour", 2, &error), AYNA_OUT_OF_RANGE, "0 to 1");
    assert_ok(ayna_set_int(root, "mood", -8, &error));
    assert_true(enemy->mood == -8 && enemy->is_alive);
    const ayna_field *health = ayna_type_find_field(type_named("Enemy"), "m_health");
    assert_string_equal(ayna_attributes_meta(ayna_field_attributes(health), "unit"), "points");
    assert_int_equal(ayna_type_size(type_named("Level")), sizeof(Level));
    ayna_destroy(root.data);
}

static void a_file_lands_in_the_real_struct(void **state) {
    (void)state;
    ayna_ref root = loaded();
    const Level *level = root.data;
    const Enemy *bat = level->enemies.data;
    assert_true(bat->m_health == 20 && bat->mood == -4 && bat->power.muscle == 3 && bat->used == 2);
    assert_true(bat->basis[2][0] == 5 && bat->waypoints[1].z == 2 && bat[1].target == bat);
    assert_true(((const Circle *)level->shapes.data[0])->radius == 2);
    assert_true(level->data[3] == 4 && counted.blocks == 1 && level->sky.rgb[1] == 0xB0);
    assert_string_equal(ayna_name_text(level->zone), "north");
    assert_ptr_equal(AYNA_SUBTYPE_GET(&level->tool), type_named("Circle"));
    ayna_destroy(root.data);
    assert_int_equal(counted.blocks, 0);
}

static bool collect(void *text, const char *bytes, size_t length) {
    return ayna_string_append(text, bytes, length);
}

static void life_cycle_hooks(void **state) {
    (void)state;
    counted = (hook_counts){0};
    ayna_ref root = create("Level");
    Level *level = root.data;
    assert_true(level->buffer.value == 7 && level->sky.rgb[2] == 0x30);
    ayna_ref copy = cloned(root);
    assert_true(counted.copies == 1 && counted.buffers == 2);
    level->buffer.value = 17;
    assert_true(are_equal(root, copy));
    level->buffer.value = 18;
    assert_false(are_equal(root, copy));
    ayna_string text = {0};
    assert_ok(ayna_print_sink(root, (ayna_sink){collect, &text}, &error));
    assert_contains(ayna_string_text(&text), "a buffer");
    ayna_string_fini(&text);
    ayna_destroy(root.data);
    ayna_destroy(copy.data);
    assert_int_equal(counted.buffers, 0);
}

static void loading_and_editing_hooks(void **state) {
    (void)state;
    counted = (hook_counts){0};
    ayna_ref root;
    assert_ok(read_level(registry, "{\"limit\": 2, \"enemies\": [{}], \"boss\": {\"number\": 1}}",
                         &root));
    Level *level = root.data;
    assert_true(level->limit.value == 120 && counted.loads == 1);
    assert_ok(ayna_set_float(root, "enemies[0].health", 0, &error));
    assert_true(counted.changes == 1 && !level->enemies.data[0].is_alive);
    resolved = level->enemies.data;
    ayna_ref boss;
    assert_ok(ayna_ref_target(at(root, "boss"), &boss, &error));
    assert_ptr_equal(boss.data, resolved);
    ayna_destroy(root.data);
    assert_fails(read_level(registry, "{\"boss\": {\"number\": 13}}", &root), AYNA_BAD_DATA,
                 "unlucky");
    assert_fails(read_level(registry, "{\"sky\": \"red\"}", &root), AYNA_BAD_DATA, "starts with #");
}

static ayna_result add_damage(const ayna_frame *frame) {
    *(float *)frame->user += *(float *)frame->arguments[1];
    return AYNA_OK;
}

static void engine_types_work(void **state) {
    (void)state;
    ayna_ref root = loaded();
    Level *level = root.data;
    Enemy *bat = level->enemies.data;
    ayna_handle handle;
    assert_ok(ayna_track(ayna_ref_of(type_named("Enemy"), bat), &handle, &error));
    assert_ok(ayna_reference_set(at(root, "hunted"), handle, &error));
    assert_ptr_equal(AYNA_WEAK_GET(&level->hunted), bat);
    float total = 0;
    assert_ok(ayna_multicast_add(at(root, "on_hit"),
                                 &(ayna_listener){.callback = add_damage, .user = &total}, NULL,
                                 &error));
    ayna_arg arguments[] = {ayna_arg_ref(at(root, "enemies[0]")), ayna_arg_float(2.5)};
    assert_ok(ayna_multicast_broadcast(&level->on_hit.state, arguments, 2, &error));
    assert_true(total == 2.5F);
    ayna_untrack(bat, sizeof *bat);
    assert_null(AYNA_WEAK_GET(&level->hunted));
    ayna_destroy(root.data);
}

static ayna_string written(ayna_ref root) {
    ayna_string text = {0};
    assert_ok(ayna_json_write(root, NULL, &text, &error));
    ayna_destroy(root.data);
    return text;
}

static void assert_same_text(ayna_string a, ayna_string b) {
    assert_string_equal(ayna_string_text(&a), ayna_string_text(&b));
    ayna_string_fini(&a);
    ayna_string_fini(&b);
}

static void files_are_the_generators(void **state) {
    (void)state;
    ayna_registry *generated = ayna_registry_create();
    ayna_ref theirs;
    assert_ok(add_route(generated, MARKED, NULL));
    assert_ok(read_level(generated, level_text, &theirs));
    assert_same_text(written(loaded()), written(theirs));
    ayna_registry_destroy(generated);
}

/* A registry refuses two descriptions under one name that differ in anything that it relies on. */
static void every_route_agrees_and_can_take_over(void **state) {
    (void)state;
    for (int other = 0; other < ROUTES; other++) {
        ayna_registry *both = ayna_registry_create();
        ayna_module_id first;
        ayna_ref level;
        assert_ok(add_route(both, other, &first));
        assert_ok(add_route(both, route, NULL));
        ayna_result removal = ayna_registry_remove(both, first, &error);
        /* A builder borrows the generator's thunk for a function pointer, where there is one. */
        assert_int_equal(removal, other <= SCANNED && route > SCANNED ? AYNA_CONFLICT : AYNA_OK);
        assert_ok(read_level(both, level_text, &level));
        assert_same_text(written(level), written(loaded()));
        ayna_registry_destroy(both);
    }
}

static void each_allocation_may_fail(void **state) {
    (void)state;
    ayna_result result = AYNA_NO_MEMORY;
    for (long allowed = 1; result != AYNA_OK; allowed++) {
        long live = memory.live;
        ayna_registry *other = ayna_registry_create();
        memory.countdown = allowed;
        result = add_route(other, route, NULL);
        assert_int_equal(result, memory.countdown ? AYNA_OK : AYNA_NO_MEMORY);
        assert_int_equal(ayna_registry_find(other, "Level") != NULL, result == AYNA_OK);
        memory.countdown = 0;
        ayna_registry_destroy(other);
        assert_int_equal(memory.live, live);
    }
}

static int start(void **state) {
    (void)state;
    registry = ayna_registry_create();
    if (add_route(registry, route, NULL) == AYNA_OK)
        return 0;
    ayna_error_print(&error);
    return -1;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(defaults_and_attributes),
        cmocka_unit_test(a_file_lands_in_the_real_struct),
        cmocka_unit_test(life_cycle_hooks),
        cmocka_unit_test(loading_and_editing_hooks),
        cmocka_unit_test(engine_types_work),
        cmocka_unit_test(files_are_the_generators),
        cmocka_unit_test(every_route_agrees_and_can_take_over),
        cmocka_unit_test(each_allocation_may_fail),
    };
    int failures = 0;
    faults_install(&memory);
    for (route = 0; route < ROUTES; route++) {
        print_message("By %s:\n", route_names[route]);
        failures += cmocka_run_group_tests(tests, start, fixture_stop) != 0;
    }
    return failures;
}
