/* What patches say, and what they refuse. JSON is typed with ' for ". */
#include <math.h>

#include "differences.h"
#include "quotes.h"
#include "scene.ayna.h"
#include "scene.h"
#include "support/small_stack.h"

static ayna_ref scene_of(const char *json) {
    ayna_ref root = {0};
    assert_ok(ayna_json_read(type_named("Scene"), quoted(json), strlen(json), NULL, &root, &error));
    return root;
}

static bool collect(void *text, const char *bytes, size_t length) {
    return ayna_string_append(text, bytes, length);
}

static void assert_difference(const char *old, const char *now, const char *shown) {
    ayna_ref a = scene_of(old);
    ayna_ref b = scene_of(now);
    ayna_patch *patch = difference(a, b);
    ayna_string text = {0};
    assert_ok(ayna_patch_print(patch, (ayna_sink){collect, &text}, &error));
    assert_string_equal(ayna_string_text(&text), quoted(shown));
    check_difference(a, b);
    ayna_string_fini(&text);
    ayna_patch_destroy(patch);
    ayna_destroy(a.data);
    ayna_destroy(b.data);
}

static void each_kind_of_edit_is_one_change(void **state) {
    (void)state;
    assert_difference("{'actors':[{}]}", "{'actors':[{'health':0.1}]}",
                      "~ actors[0].health: 100.0 -> 0.1\n");
    assert_difference("{'numbers':[1,2,3]}", "{'numbers':[0,1,2,3]}", "+ numbers[0]: 0\n");
    assert_difference("{'numbers':[1,2,3],'scores':{'a':1,'b':2}}",
                      "{'numbers':[1,3],'scores':{'b':2}}", "- scores['a']: 1\n- numbers[1]: 2\n");
    assert_difference("{'seen':[1]}", "{'seen':[1,-4]}", "+ seen[-4]\n");
    assert_difference("{}", "{'exit':{'x':1}}", "~ exit: null -> {'x':1,'y':0}\n");
    assert_difference("{'title':'a'}", "{'title':'b'}", "~ title: 'a' -> 'b'\n");
    assert_difference("{'marks':[{'x':1}]}", "{'marks':[{},{'x':1}]}",
                      "+ marks[0]: {'x':0,'y':0}\n");
    assert_difference("{'extra':{'a':[1,2]}}", "{'extra':{'a':[1,3]}}",
                      "~ extra['a'][1]: 2 -> 3\n");
    assert_difference("{'task':{'title':'t'}}",
                      "{'task':{'title':'t','order':'ORDER_SAY','words':'hi'}}",
                      "~ task: {'order':'ORDER_WAIT'} -> {'order':'ORDER_SAY','words':'hi'}\n");
    assert_difference("{'actors':[{'$id':1},{'$id':2,'target':{'$ref':1}}]}",
                      "{'actors':[{},{'$id':2,'target':{'$ref':2}}]}",
                      "& actors[1].target: actors[0] -> actors[1]\n");
}

static void members_that_depend_on_each_other_change_together(void **state) {
    (void)state;
    ayna_ref a = scene_of("{'rare':{'u':1,'mode':2,'note':'x','rows':[[1],[]],'lengths':[1,0]}}");
    ayna_ref b = scene_of("{'rare':{'v':1,'rows':[[],[2,3]],'lengths':[0,2]}}");
    assert_int_equal(check_difference(a, b), 1);
    ayna_destroy(a.data);
    ayna_destroy(b.data);
    assert_difference("{'rare':{'rows':[[1],[]],'lengths':[1,0]}}",
                      "{'rare':{'rows':[[2],[]],'lengths':[1,0]}}", "~ rare.rows[0][0]: 1 -> 2\n");
}

static void a_key_that_is_a_struct_is_spelled_as_json(void **state) {
    (void)state;
    assert_difference("{'rare':{'heights':[[{'x':1},5]]}}", "{'rare':{'heights':[[{'x':1},6]]}}",
                      "~ rare.heights['{\\'x\\':1,\\'y\\':0}']: 5 -> 6\n");
}

static void a_change_of_dynamic_type_replaces_the_object(void **state) {
    (void)state;
    ayna_ref a = scene_of("{'slots':[{'part':{'$type':'Lamp','power':2}}]}");
    ayna_ref b = scene_of("{'slots':[{'part':{'$type':'Horn','tune':'x'}}]}");
    ayna_patch *patch = difference(a, b);
    assert_int_equal(check_difference(a, b), 1);
    assert_int_equal(ayna_patch_operation(patch, 0), AYNA_OPERATION_SET);
    assert_string_equal(ayna_patch_path(patch, 0), "slots[0].part");
    ayna_patch_destroy(patch);
    ayna_destroy(a.data);
    ayna_destroy(b.data);
}

static void an_edit_beside_a_removal_stays_an_edit(void **state) {
    (void)state;
    assert_difference("{'actors':[{'name':'a'},{'name':'b','$id':1},{'target':{'$ref':1}}]}",
                      "{'actors':[{'name':'b','side':'FOE','$id':1},{'target':{'$ref':1}}]}",
                      "~ actors[1].side: 'FRIEND' -> 'FOE'\n"
                      "- actors[0]: {'name':'a','health':100.0,'at':{'x':0,'y':0},'side':'FRIEND',"
                      "'target':null}\n");
}

static void a_nan_is_no_difference_from_itself(void **state) {
    (void)state;
    ayna_ref a = scene_of("{'actors':[{}]}");
    ayna_ref b = cloned(a);
    ((Scene *)a.data)->actors.data[0].health = NAN;
    ((Scene *)b.data)->actors.data[0].health = -NAN;
    assert_int_equal(check_difference(a, b), 0);
    ayna_destroy(a.data);
    ayna_destroy(b.data);
}

static ayna_result try_changes(ayna_ref object, const char *changes) {
    char json[1024];
    (void)snprintf(json, sizeof json, "{'ayna_patch':1,'changes':[%s]}", changes);
    ayna_patch *patch = NULL;
    ayna_result result =
        ayna_patch_read(ayna_json(), registry, quoted(json), strlen(json), &patch, &error);
    if (result == AYNA_OK)
        result = ayna_patch_apply(patch, object, NULL, &error);
    ayna_patch_destroy(patch);
    return result;
}

static void a_bad_last_change_undoes_the_others(void **state) {
    (void)state;
    static const char *const firsts[] = {"{'op':'set','path':'actors[0].name','old':'a','new':'z'}",
                                         "{'op':'remove','path':'actors[1]','old':[{'name':'b'}]}"};
    static const char *const lasts[][2] = {
        {"'set','path':'actors[0].health','old':5,'new':6",
         "expects 5.0 here, but the value is 100"},
        {"'set','path':'actors[0].health','old':100,'new':101", "range"},
        {"'set','path':'actors[0].helth','old':100,'new':1", "health"},
        {"'set','path':'actors[0].at','old':{},'new':{'z':1}", "'z'"},
        {"'set','path':'id','old':0,'new':1", "read-only"},
        {"'set','path':'mark_count','old':0,'new':9", "depend"},
        {"'set','path':'task.order','old':0,'new':1", "depend"},
        {"'set','path':'title','old':null,'new':'x'", "owned"},
        {"'set','path':'numbers','old':[]", "needs 'new'"},
        {"'insert','path':'numbers[1]','new':[1]", "longer list"},
        {"'insert','path':'numbers[0]','new':[1,'two']", "expected"},
        {"'remove','path':'actors[0]','old':[{'name':'q'}]", "expects"},
        {"'add_key','path':'posts[1]','new':3", "expected"},
        {"'remove_key','path':'posts[1]','old':{}", "to be there"},
        {"'link','path':'actors[0].target','old':null,'new':'task'", "Actor"},
        {"'link','path':'actors[0].target','old':'actors[0]','new':null", "lead to actors[0]"},
        {"'swap','path':''", "not an operation"},
    };
    ayna_ref scene = scene_of("{'actors':[{'name':'a'},{'name':'b'}]}");
    ayna_ref before = cloned(scene);
    Actor *actors = ((Scene *)scene.data)->actors.data;
    actors[1].changes = 40;
    for (size_t i = 0; i < 2 * (sizeof lasts / sizeof *lasts); i++) {
        char changes[512];
        (void)snprintf(changes, sizeof changes, "%s,{'op':%s}", firsts[i % 2], lasts[i / 2][0]);
        assert_int_not_equal(try_changes(scene, changes), AYNA_OK);
        assert_contains(error.message, lasts[i / 2][1]);
        assert_true(are_equal(scene, before));
        assert_true(actors[0].changes == 0 && actors[1].changes == 40);
    }
    ayna_destroy(scene.data);
    ayna_destroy(before.data);
}

static void objects_hear_of_changes_where_they_end_up(void **state) {
    (void)state;
    ayna_ref scene = scene_of("{'actors':[{'name':'a'},{'name':'b'}]}");
    assert_ok(try_changes(scene, "{'op':'set','path':'actors[1].hp','old':100,'new':1},"
                                 "{'op':'insert','path':'actors[0]','new':[{},{}]}"));
    const Actor *actors = ((Scene *)scene.data)->actors.data;
    assert_true(actors[3].health == 1);
    assert_true(actors[3].changes == 1 && actors[2].changes == 0 && actors[1].changes == 0);
    ayna_destroy(scene.data);
}

static void what_cannot_be_saved_still_applies(void **state) {
    (void)state;
    static Actor outsider;
    ayna_ref a = scene_of("{'actors':[{}]}");
    ayna_ref b = cloned(a);
    ((Scene *)b.data)->actors.data[0].cache = 3;
    ayna_patch *patch = difference(a, b);
    ayna_patch *loaded = saved_and_read(patch);
    assert_true(ayna_patch_count(patch) == 1 && ayna_patch_count(loaded) == 0);
    ayna_patch_destroy(loaded);
    ayna_patch_destroy(patch);

    ((Scene *)b.data)->actors.data[0].target = &outsider;
    patch = difference(a, b);
    ayna_string text = {0};
    assert_fails(ayna_patch_write(ayna_json(), patch, &text, &error), AYNA_BAD_DATA, "leaves");
    assert_ok(ayna_patch_apply(patch, a, NULL, &error));
    assert_true(are_equal(a, b));
    ayna_patch_destroy(patch);
    ayna_destroy(a.data);
    ayna_destroy(b.data);
}

static void other_files_are_refused(void **state) {
    (void)state;
    ayna_patch *patch = NULL;
    assert_fails(ayna_patch_read(ayna_json(), registry, "[]", 2, &patch, &error), AYNA_BAD_DATA,
                 "not a patch");
    assert_fails(
        ayna_patch_read(ayna_json(), registry, quoted("{'ayna_patch':2}"), 16, &patch, &error),
        AYNA_UNSUPPORTED, "version 2");
}

static void *patch_pair(void *pair) {
    const ayna_ref *roots = pair;
    ayna_patch *patch = NULL;
    bool worked = ayna_diff(roots[0], roots[1], &patch, NULL) == AYNA_OK &&
                  ayna_patch_count(patch) == 1 &&
                  ayna_patch_apply(patch, roots[0], NULL, NULL) == AYNA_OK;
    ayna_patch_destroy(patch);
    return worked ? pair : NULL;
}

static void a_long_chain_needs_no_stack(void **state) {
    (void)state;
    ayna_ref roots[2] = {create("Chain")};
    Chain *last = roots[0].data;
    for (int i = 0; i < 50000; i++)
        last = last->next = calloc(1, sizeof *last);
    roots[1] = cloned(roots[0]);
    last->value = 1;
    assert_non_null(on_small_stack(patch_pair, roots));
    assert_int_equal(last->value, 0);
    ayna_destroy(roots[0].data);
    ayna_destroy(roots[1].data);
}

static void bulk_edits_in_a_long_list_are_few_changes(void **state) {
    (void)state;
    ayna_ref a = create("Scene");
    for (int i = 0; i < 5000; i++)
        assert_true(AYNA_ARRAY_PUSH(&((Scene *)a.data)->numbers, i + 1));
    ayna_ref b = cloned(a);
    assert_ok(ayna_remove(b, "numbers", 4000, 500, &error));
    assert_ok(ayna_set_int(b, "numbers[2000]", -1, &error));
    assert_ok(ayna_insert(b, "numbers", 10, 700, &error));
    assert_int_equal(check_difference(a, b), 3);
    ayna_destroy(a.data);
    ayna_destroy(b.data);
}

static void any_edit_shows_far_down_a_long_list(void **state) {
    (void)state;
    uint64_t seed = 1;
    ayna_ref a = create("Scene");
    assert_ok(ayna_resize(a, "slots", 80, &error));
    assert_ok(ayna_resize(a, "actors", 80, &error));
    for (int i = 0; i < 300; i++) {
        char path[32];
        (void)snprintf(path, sizeof path, "%s[%d]", i % 3 ? "slots" : "actors", 77 + i % 2 * 2);
        ayna_ref b = cloned(a);
        (void)scramble(at(b, path), next_random(&seed), NULL);
        ayna_patch *patch = difference(a, b);
        assert_ok(apply(patch, a, false, NULL));
        assert_true(are_equal(a, b));
        ayna_patch_destroy(patch);
        ayna_destroy(b.data);
    }
    ayna_destroy(a.data);
}

static void scattered_insertions_and_removals_are_one_change_each(void **state) {
    (void)state;
    ayna_ref a = create("Scene");
    for (int i = 0; i < 1000; i++)
        assert_true(AYNA_ARRAY_PUSH(&((Scene *)a.data)->numbers, i + 1));
    ayna_ref b = cloned(a);
    for (size_t i = 1; i <= 9; i++)
        assert_ok((i % 2 ? ayna_insert : ayna_remove)(b, "numbers", 100 * i, i, &error));
    assert_int_equal(check_difference(a, b), 9);
    ayna_destroy(a.data);
    ayna_destroy(b.data);
}

static int start(void **state) {
    (void)state;
    return fixture_start(scene_module());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_edit_is_one_change),
        cmocka_unit_test(members_that_depend_on_each_other_change_together),
        cmocka_unit_test(a_key_that_is_a_struct_is_spelled_as_json),
        cmocka_unit_test(a_change_of_dynamic_type_replaces_the_object),
        cmocka_unit_test(an_edit_beside_a_removal_stays_an_edit),
        cmocka_unit_test(a_nan_is_no_difference_from_itself),
        cmocka_unit_test(a_bad_last_change_undoes_the_others),
        cmocka_unit_test(objects_hear_of_changes_where_they_end_up),
        cmocka_unit_test(what_cannot_be_saved_still_applies),
        cmocka_unit_test(other_files_are_refused),
        cmocka_unit_test(a_long_chain_needs_no_stack),
        cmocka_unit_test(bulk_edits_in_a_long_list_are_few_changes),
        cmocka_unit_test(any_edit_shows_far_down_a_long_list),
        cmocka_unit_test(scattered_insertions_and_removals_are_one_change_each),
    };
    return cmocka_run_group_tests(tests, start, fixture_stop);
}
