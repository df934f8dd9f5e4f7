/* Hooks, versions, conditions and functions. */
#include "hooks.h"

#include "text.h"
#include "text_hooks.ayna.h"

ayna_result save_rgb(const Rgb *colour, ayna_string *text, const ayna_hook_context *context) {
    (void)context;
    char digits[8];
    (void)snprintf(digits, sizeof digits, "#%02x%02x%02x", colour->r, colour->g, colour->b);
    return ayna_string_set(text, digits) ? AYNA_OK : AYNA_NO_MEMORY;
}

ayna_result load_rgb(Rgb *colour, const ayna_string *text, const ayna_hook_context *context) {
    if (ayna_string_length(text) != 7)
        return ayna_error_raise(context->error, AYNA_BAD_DATA, "expected #rrggbb");
    unsigned long bits = strtoul(ayna_string_text(text) + 1, NULL, 16);
    *colour = (Rgb){(uint8_t)(bits >> 16), (uint8_t)(bits >> 8), (uint8_t)bits};
    return AYNA_OK;
}

bool print_rgb(const Rgb *colour, ayna_string *text) {
    return ayna_string_set(text, colour->r ? "reddish" : "cold");
}

static void a_type_can_be_saved_as_another(void **state) {
    (void)state;
    assert_stays("Palette",
                 "{'main':'#ff8000','others':['#000001'],'uses':{'#000002':1,'#010000':2}}");
    assert_becomes("Palette", "{'main':null}", "{'main':'#000000','others':[],'uses':{}}");
    assert_refused("Palette", "{'others':['#000001','a colour that is on the heap']}", "others[1]",
                   "expected #rrggbb");
    assert_refused("Palette", "{'main':{'r':1}}", "main", "expected a string");
    assert_printed("Palette", &(Palette){.main = {1, 2, 3}}, "\"main\": \"reddish\"");
}

static ayna_value_entry *entry_of(ayna_value *map, const char *key) {
    ayna_value *value = ayna_value_find(map, key, strlen(key));
    return value ? (ayna_value_entry *)((char *)value - offsetof(ayna_value_entry, value)) : NULL;
}

ayna_result migrate_hero(ayna_value *data, uint32_t version, const ayna_hook_context *context) {
    (void)context;
    ayna_value_entry *old = entry_of(data, version == 0 ? "dead" : "percent");
    if (!old)
        return AYNA_OK;
    if (old->value.kind != (version == 0 ? AYNA_VALUE_BOOL : AYNA_VALUE_INT))
        return AYNA_BAD_DATA;
    if (version == 0)
        old->value = (ayna_value){AYNA_VALUE_INT, {.integer = old->value.as.boolean ? 0 : 100}};
    else
        old->value = (ayna_value){AYNA_VALUE_FLOAT, {.real = (double)old->value.as.integer / 100}};
    return ayna_string_set(&old->key, version == 0 ? "percent" : "health") ? AYNA_OK
                                                                           : AYNA_NO_MEMORY;
}

#define HERO_REST "'titles':[],'level':null,'friend_of':null"

static void old_data_is_migrated_step_by_step(void **state) {
    (void)state;
    assert_stays("Hero", "{'$version':2,'health':0.5," HERO_REST "}");
    assert_becomes("Hero", "{'percent':25,'$version':1}",
                   "{'$version':2,'health':0.25," HERO_REST "}");
    assert_becomes("Hero", "{'dead':false}", "{'$version':2,'health':1.0," HERO_REST "}");
    assert_becomes("Hero", "{'$context':{'dead':false}}",
                   "{'$version':2,'health':1.0," HERO_REST "}");
    assert_becomes("Veteran", "{'dead':false,'battles':3}",
                   "{'$version:Hero':2,'health':1.0," HERO_REST ",'battles':3}");
    assert_refused("Hero", "{'$version':3}", "", "'Hero' was saved at version 3");
    assert_refused("Hero", "{'$version':2,'$version':2}", "", "duplicate");
    assert_refused("Sprite", "{'$version':1}", "", "'Sprite' has no `version`");
    assert_refused("Party", "{'heroes':[{'dead':1}]}", "heroes[0]", "`migrate` hook of 'Hero'");
}

static void migrated_data_keeps_its_links_and_its_place(void **state) {
    (void)state;
    ayna_ref root = loaded("Party", "{'heroes':[{'friend_of':{'$ref':1}},\n {'$id':1,'odd':0}]}");
    const Hero *heroes = ((Party *)root.data)->heroes.data;
    assert_ptr_equal(heroes[0].friend_of, &heroes[1]);
    assert_string_equal(last_warning.path, "heroes[1].odd");
    assert_true(last_warning.line == 2 && last_warning.column == 2);
    ayna_destroy(root.data);
    assert_refused("Party", "{'heroes':[\n{'friend_of':{'$ref':1}}]}", "heroes[0].friend_of",
                   "no object");
    assert_int_equal(error.line, 2);
}

static void a_scalar_may_have_become_a_list_or_an_optional(void **state) {
    (void)state;
    assert_becomes("Hero", "{'$version':2,'titles':'Sir','level':3}",
                   "{'$version':2,'health':0.0,'titles':['Sir'],'level':3,'friend_of':null}");
    assert_refused("Party", "{'heroes':1}", "heroes", "expected a list");
}

ayna_result finish_step(Step *step, const ayna_hook_context *context) {
    if (step->number < 0)
        return ayna_error_raise(context->error, AYNA_BAD_DATA, "no step is negative");
    char digit = (char)('0' + (step->next ? step->next->number : step->number));
    return ayna_string_append(context->user, &digit, 1) ? AYNA_OK : AYNA_NO_MEMORY;
}

ayna_result finish_recipe(Recipe *recipe, const ayna_hook_context *context) {
    (void)recipe;
    return ayna_string_append(context->user, "R", 1) ? AYNA_OK : AYNA_NO_MEMORY;
}

static void after_load_runs_children_first_and_may_refuse(void **state) {
    (void)state;
    ayna_string calls = {0};
    ayna_read_options options = {.user = &calls};
    ayna_ref root = {0};
    assert_ok(
        try_read("Recipe", "{'rest':[{'next':{'$ref':1}},{'$id':1,'number':7}]}", &options, &root));
    assert_string_equal(ayna_string_text(&calls), "077R");
    ayna_destroy(root.data);
    long live = memory.live;
    assert_fails(try_read("Recipe", "{'rest':[{},{'number':-1}]}", &options, &root), AYNA_BAD_DATA,
                 "no step is negative");
    assert_string_equal(error.path, "rest[1]");
    assert_int_equal(memory.live, live);
}

static void a_dead_member_is_neither_saved_nor_loaded(void **state) {
    (void)state;
    assert_stays("Sprite", "{'frames':['a','long enough to be on the heap'],'width':1,'mode':2}");
    assert_stays("Sprite", "{'width':1,'mode':1}");
    Sprite stale = {.frames = (ayna_string *)&stale, .width = 5};
    assert_string_equal(saved(ayna_ref_of(type_named("Sprite"), &stale)), "{'mode':0}");
    assert_refused("Sprite", "{'frames':['a','b'],'width':1,'mode':1}", "",
                   "only live if mode == 2");
}

static void each_element_has_its_own_count(void **state) {
    (void)state;
    assert_stays("Channels",
                 "{'names':[['a'],['b','long enough to be on the heap']],'lengths':[1,2]}");
    assert_refused("Channels", "{'names':[['long enough to be on the heap'],[]],'lengths':[1,2]}",
                   "names[1]", "expected 2 elements");
    assert_refused("Channels", "{'names':[[],[],[]]}", "names", "expected 2 elements");
}

int twice(int value) {
    return 2 * value;
}

static void a_function_pointer_goes_by_name(void **state) {
    (void)state;
    assert_stays("Button", "{'action':null}");
    assert_stays("Button", "{'action':'twice'}");
    ayna_ref root = loaded("Button", "{'action':'twice'}");
    assert_int_equal(((Button *)root.data)->action(4), 8);
    ayna_destroy(root.data);
    assert_refused("Button", "{'action':'abs'}", "action", "not a reflected function");
    assert_unsavable(ayna_ref_of(type_named("Button"), &(Button){abs}), "action",
                     "mark the function");
}

static int start(void **state) {
    (void)state;
    return text_start(text_hooks_module());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_type_can_be_saved_as_another),
        cmocka_unit_test(old_data_is_migrated_step_by_step),
        cmocka_unit_test(migrated_data_keeps_its_links_and_its_place),
        cmocka_unit_test(a_scalar_may_have_become_a_list_or_an_optional),
        cmocka_unit_test(after_load_runs_children_first_and_may_refuse),
        cmocka_unit_test(a_dead_member_is_neither_saved_nor_loaded),
        cmocka_unit_test(each_element_has_its_own_count),
        cmocka_unit_test(a_function_pointer_goes_by_name),
    };
    return cmocka_run_group_tests(tests, start, fixture_stop);
}
