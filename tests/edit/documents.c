/* Saving changes only what changed. JSON is typed with ' for ". */
#include "differences.h"
#include "quotes.h"
#include "scene.ayna.h"
#include "scene.h"

static int warnings;
static ayna_document *document;
static ayna_ref root;

static void count_warning(void *user, const ayna_error *warning) {
    (void)user;
    (void)warning;
    warnings++;
}

static void load(const char *json) {
    ayna_document_destroy(document);
    warnings = 0;
    assert_ok(ayna_document_read(ayna_json(), type_named("Scene"), quoted(json), strlen(json),
                                 &(ayna_read_options){.warnings.warn = count_warning}, &document,
                                 &error));
    root = ayna_document_root(document);
}

static void set(const char *path, const char *json) {
    assert_ok(ayna_document_set(document, path, quoted(json), &error));
}

#define assert_text(json)                                                                          \
    do {                                                                                           \
        ayna_string text = {0};                                                                    \
        assert_ok(ayna_document_write(document, &text, &error));                                   \
        assert_string_equal(ayna_string_text(&text), quoted(json));                                \
        ayna_string_fini(&text);                                                                   \
    } while (0)

static void one_edit_changes_one_value(void **state) {
    (void)state;
    load("\xEF\xBB\xBF// top\r\n{\r\n\t'mystery': [1,  2], /* ? */\r\n"
         "\t'Actors': [{'hp': 5e1, 'name': 'a',},],\r\n}");
    assert_int_equal(warnings, 1);
    set("actors[0].health", "0.1");
    assert_text("\xEF\xBB\xBF// top\r\n{\r\n\t'mystery': [1,  2], /* ? */\r\n"
                "\t'Actors': [{'hp': 0.1, 'name': 'a',},],\r\n}");
}

static void keys_that_were_left_out_are_added(void **state) {
    (void)state;
    load("{\r\n\t'id': 1, // who\r\n\t'numbers': []\r\n}");
    set("title", "'cave'");
    set("numbers[0]", "7");
    set("posts[3]", "{'x': 1}");
    assert_text("{\r\n\t'id': 1, // who\r\n\t'title': 'cave',\r\n\t'numbers': [7],\r\n"
                "\t'posts': {\r\n\t\t'3': {'x': 1, 'y': 0}\r\n\t}\r\n}");
}

static void elements_come_and_go_with_their_comments(void **state) {
    (void)state;
    static const char file[] = "{'numbers': [ // head\n  // apart\n\n  // on one\n  1, // one\n"
                               "  2, // two\n  /* on three */\n  3 // three\n  // end\n]}";
    load(file);
    assert_ok(ayna_remove(root, "numbers", 0, 1, &error));
    assert_text("{'numbers': [ // head\n  // apart\n\n  2, // two\n  /* on three */\n"
                "  3 // three\n  // end\n]}");
    load(file);
    assert_ok(ayna_remove(root, "numbers", 2, 1, &error));
    assert_text("{'numbers': [ // head\n  // apart\n\n  // on one\n  1, // one\n  2 // two\n"
                "  // end\n]}");
    load(file);
    set("numbers", "[1, 9, 2, 3, 4]");
    assert_text("{'numbers': [ // head\n  // apart\n\n  // on one\n  1, // one\n  9,\n  2, // two\n"
                "  /* on three */\n  3, // three\n  4\n  // end\n]}");
    load(file);
    set("numbers", "[3, 1, 2]");
    assert_text("{'numbers': [ // head\n  /* on three */\n  3, // three\n  // apart\n\n"
                "  // on one\n  1, // one\n  2 // two\n  // end\n]}");
}

static void a_list_on_one_line_stays_there(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"[1, 2]", "[0,1,2,3]", "[0, 1, 2, 3]"},
        {"[1, 2, 3]", "[2]", "[2]"},
        {"[ 1, 2 ]", "[2]", "[ 2 ]"},
        {"[ 1, 2 ]", "[0,1,2]", "[ 0, 1, 2 ]"},
        {"[1,2,]", "[1,2,3]", "[1,2,3,]"},
        {"[1, 2]", "[]", "[]"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char json[64];
        (void)snprintf(json, sizeof json, "{'numbers': %s}", cases[i][0]);
        load(json);
        set("numbers", cases[i][1]);
        (void)snprintf(json, sizeof json, "{'numbers': %s}", cases[i][2]);
        assert_text(json);
    }
}

static void unknown_keys_follow_their_element(void **state) {
    (void)state;
    static const char file[] = "{'actors': [{'name': 'a', 'u': 1}, {'name': 'b', 'u': 2}]}";
    load(file);
    assert_ok(ayna_remove(root, "actors", 0, 1, &error));
    set("actors[0].side", "'FOE'");
    assert_text("{'actors': [{'name': 'b', 'side': 'FOE', 'u': 2}]}");
    load(file);
    Actor *actors = ((Scene *)root.data)->actors.data;
    Actor first = actors[0];
    actors[0] = actors[1];
    actors[1] = first;
    assert_text("{'actors': [{'name': 'b', 'u': 2}, {'name': 'a', 'u': 1}]}");
}

static void an_element_that_moves_and_changes_is_recognised(void **state) {
    (void)state;
    load("{'actors': [{'name': 'a', 'u': 1}, {'name': 'b'}, {'name': 'c'}]}");
    set("actors", "[{'name': 'b'}, {'name': 'c'}, {'name': 'a', 'health': 5}]");
    assert_text("{'actors': [{'name': 'b'}, {'name': 'c'}, {'name': 'a', 'health': 5.0, 'u': 1}]}");
}

static void an_old_version_is_brought_up_to_date_when_it_changes(void **state) {
    (void)state;
    load("{'rare': {'rope': {'centimetres': 50, /* tied */ 'knots': 1}}}");
    set("rare.mode", "1");
    assert_text("{'rare': {'mode': 1, 'rope': {'centimetres': 50, /* tied */ 'knots': 1}}}");
    set("rare.rope.knots", "2");
    assert_text("{'rare': {'mode': 1, 'rope': {'$version': 1, 'metres': 0.5, 'centimetres': 50, "
                "/* tied */ 'knots': 2}}}");
}

static void a_union_given_by_another_arm_can_change(void **state) {
    (void)state;
    load("{'rare': {'parts': [1, 2]}}");
    set("rare.u", "3");
    ayna_string text = {0};
    assert_ok(ayna_document_write(document, &text, &error));
    assert_contains(ayna_string_text(&text), quoted("{'u': 3.0, 'v': 2.0,"));
    ayna_string_fini(&text);
}

static void each_allocation_of_a_save_may_fail(void **state) {
    (void)state;
    load("{'actors': [{'name': 'a'}, {'$id': 1}, {'target': {'$ref': 1}}], 'seen': [2, 1]}");
    set("actors[0].target", "'actors[2]'");
    assert_ok(ayna_remove(root, "actors", 1, 1, &error));
    assert_ok(ayna_remove_key(root, "seen[1]", &error));
    ayna_string expected = {0};
    assert_ok(ayna_document_write(document, &expected, &error));
    long live = memory.live;
    for (long nth = 1, was_reached = 1; was_reached; nth++) {
        ayna_string text = {0};
        memory.countdown = nth;
        ayna_result result = ayna_document_write(document, &text, &error);
        was_reached = memory.countdown == 0;
        memory.countdown = 0;
        assert_true(result == AYNA_OK || (was_reached && result == AYNA_NO_MEMORY));
        assert_string_equal(ayna_string_text(&text),
                            result == AYNA_OK ? ayna_string_text(&expected) : "");
        ayna_string_fini(&text);
        assert_int_equal(memory.live, live);
    }
    ayna_string_fini(&expected);
}

static void keys_of_a_dynamic_value_keep_their_places(void **state) {
    (void)state;
    load("{'extra': {'a': 1, '$id': 2}}");
    set("extra", "{'$id': 3, 'a': 1}");
    set("extra.b", "[]");
    assert_text("{'extra': {'a': 1, 'b': [], '$id': 3}}");
}

static void ids_stay(void **state) {
    (void)state;
    load("{'actors': [{'$id': 'hero'}, {'name': 'b'}, {'$id': 7, 'target': {'$ref': 'hero'}}]}");
    set("actors[0].target", "'actors[1]'");
    set("actors[1].target", "'actors[2]'");
    assert_text("{'actors': [{'$id': 'hero', 'target': {'$ref': 8}}, "
                "{'$id': 8, 'name': 'b', 'target': {'$ref': 7}}, "
                "{'$id': 7, 'target': {'$ref': 'hero'}}]}");
}

static void objects_of_absent_types_survive(void **state) {
    (void)state;
    load("{'slots': [{'part': {'$type': 'Lamp'}}, {'part': {'$type': 'Jet', 'thrust': [1]}},\n"
         "{'part': {'$typeName': 'Lamp', '$context': {'power': 1}}}]}");
    assert_int_equal(warnings, 1);
    assert_null(((Scene *)root.data)->slots.data[1].part);
    set("slots[2].part.power", "2");
    assert_ok(ayna_remove(root, "slots", 0, 1, &error));
    assert_text("{'slots': [{'part': {'$type': 'Jet', 'thrust': [1]}},\n"
                "{'part': {'$typeName': 'Lamp', '$context': {'power': 2.0}}}]}");
}

static void an_unclear_removal_of_an_absent_type_is_refused(void **state) {
    (void)state;
    ayna_string text = {0};
    load("{'slots': [{'part': {'$type': 'Jet'}}, {'part': {'$type': 'Sail'}}]}");
    assert_ok(ayna_remove(root, "slots", 0, 1, &error));
    assert_fails(ayna_document_write(document, &text, &error), AYNA_UNSUPPORTED, "unknown types");
}

static void borrowed_members_can_change(void **state) {
    (void)state;
    load("{'title': 'a', 'marks': [{'x': 1}, {'x': 2}]}");
    assert_fails(ayna_set_string(root, "title", "b", &error), AYNA_READ_ONLY, "owned");
    set("title", "'b'");
    set("marks", "[{'x': 1}, {'x': 2}, {'y': 3}]");
    assert_int_equal(((Scene *)root.data)->mark_count, 3);
    assert_text("{'title': 'b', 'marks': [{'x': 1}, {'x': 2}, {'x': 0, 'y': 3}]}");
}

static void sets_and_unions_keep_their_spelling(void **state) {
    (void)state;
    load("{'seen': [9, 1, 5], 'task': {'words': 'hi', 'order': 'ORDER_SAY'}}");
    assert_ok(ayna_remove_key(root, "seen[1]", &error));
    set("task.order", "'ORDER_GO'");
    assert_text("{'seen': [9, 5], 'task': {'order': 'ORDER_GO', 'goal': {'x': 0, 'y': 0}}}");
}

static void a_set_is_a_checked_write(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"id", "2", "read-only"},           {"actors[0].health", "101", "range"},
        {"actors[0].helth", "1", "health"}, {"actors[2]", "{}", "no element 2"},
        {"mark_count", "1", "count"},       {"actors[0].at", "{'z': 1}", "'z'"},
        {"marks", "[{}, 3]", "expected"},   {"actors[0].target", "3", "path"},
    };
    load("{'actors': [{}]}");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_int_not_equal(ayna_document_set(document, cases[i][0], quoted(cases[i][1]), &error),
                             AYNA_OK);
        assert_contains(error.message, cases[i][2]);
        assert_text("{'actors': [{}]}");
    }
}

static void write_file(const char *path, const char *json) {
    FILE *file = fopen(path, "wb");
    bool is_written = file && fputs(quoted(json), file) >= 0;
    assert_true(file && fclose(file) == 0 && is_written);
}

static void changes_by_others_are_not_overwritten(void **state) {
    (void)state;
    static const char path[] = "documents_scene.json";
    write_file(path, "{'numbers': [1]}");
    ayna_document_destroy(document);
    assert_ok(ayna_document_open(ayna_json(), type_named("Scene"), path, NULL, &document, &error));
    for (int i = 0; i < 2; i++) {
        set("numbers[0]", i ? "3" : "2");
        assert_ok(ayna_document_save(document, NULL, &error));
    }
    write_file(path, "{}");
    assert_fails(ayna_document_save(document, NULL, &error), AYNA_CONFLICT, "has changed");
    assert_ok(ayna_document_save(document, path, &error));
    assert_ok(ayna_json_read_file(type_named("Scene"), path, NULL, &root, &error));
    assert_int_equal(int_at(root, "numbers[0]"), 3);
    ayna_destroy(root.data);
    assert_int_equal(remove(path), 0);
}

static int start(void **state) {
    (void)state;
    return fixture_start(scene_module());
}

static int stop(void **state) {
    ayna_document_destroy(document);
    return fixture_stop(state);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_edit_changes_one_value),
        cmocka_unit_test(keys_that_were_left_out_are_added),
        cmocka_unit_test(elements_come_and_go_with_their_comments),
        cmocka_unit_test(a_list_on_one_line_stays_there),
        cmocka_unit_test(unknown_keys_follow_their_element),
        cmocka_unit_test(an_element_that_moves_and_changes_is_recognised),
        cmocka_unit_test(an_old_version_is_brought_up_to_date_when_it_changes),
        cmocka_unit_test(a_union_given_by_another_arm_can_change),
        cmocka_unit_test(each_allocation_of_a_save_may_fail),
        cmocka_unit_test(keys_of_a_dynamic_value_keep_their_places),
        cmocka_unit_test(ids_stay),
        cmocka_unit_test(objects_of_absent_types_survive),
        cmocka_unit_test(an_unclear_removal_of_an_absent_type_is_refused),
        cmocka_unit_test(borrowed_members_can_change),
        cmocka_unit_test(sets_and_unions_keep_their_spelling),
        cmocka_unit_test(a_set_is_a_checked_write),
        cmocka_unit_test(changes_by_others_are_not_overwritten),
    };
    return cmocka_run_group_tests(tests, start, stop);
}
