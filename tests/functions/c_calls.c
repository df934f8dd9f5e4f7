/* Calling C functions through reflection, and the any that holds their results. */
#include "c_api.h"
#include "functions_c.ayna.h"
#include "support/fixture.h"

#define ARGUMENTS(...)                                                                             \
    (ayna_arg[]){__VA_ARGS__}, sizeof((ayna_arg[]){__VA_ARGS__}) / sizeof(ayna_arg)
#define CALL(name, ...) ayna_call_named(registry, name, ARGUMENTS(__VA_ARGS__), &result, &error)
#define REF(type, address) ayna_arg_ref(ayna_ref_of(type_named(type), address))

static ayna_any result;

static int64_t int_result(void) {
    return int_at(ayna_any_ref(&result), "");
}

static void functions_are_described(void **state) {
    (void)state;
    char text[96];
    const ayna_function *function = ayna_registry_find_function(registry, "vec2_add");
    assert_string_equal(ayna_function_describe(function)->doc, "Adds two vectors.");
    assert_ptr_equal(ayna_function_param_type(function, 1), type_named("Vec2"));
    assert_null(ayna_function_param_type(function, 2));
    ayna_function_format(ayna_registry_find_function(registry, "scale"), text, sizeof text);
    assert_string_equal(text, "double scale(float value, uint8_t times = ...)");
    ayna_function_format(ayna_registry_find_function(registry, "Enemy::is_alive"), text,
                         sizeof text);
    assert_string_equal(text, "bool Enemy::is_alive() const");

    int members = 0;
    for (function = NULL;
         (function = ayna_registry_next_function(registry, type_named("Enemy"), function));)
        members += !(ayna_function_flags(function) & (AYNA_FUNCTION_GETTER | AYNA_FUNCTION_SETTER));
    assert_int_equal(members, 2);
}

static void arguments_are_converted(void **state) {
    (void)state;
    Vec2 a = {1, 2};
    int8_t three = 3;
    assert_ok(CALL("vec2_add", REF("Vec2", &a), REF("Vec2", &a)));
    assert_int_equal(int_at(ayna_any_ref(&result), "y"), 4);
    ayna_ref warm = create("int32_t");
    ayna_destroy(warm.data);
    long allocations = memory.total;
    assert_ok(CALL("vec2_add", ayna_arg_ref(ayna_any_ref(&result)), REF("Vec2", &a)));
    assert_int_equal(int_at(ayna_any_ref(&result), "y"), 6);
    assert_ok(CALL("add", ayna_arg_float(4), REF("int8_t", &three)));
    assert_int_equal(int_result(), 7);
    assert_int_equal(memory.total, allocations);

    assert_ok(CALL("scale", ayna_arg_int(5)));
    assert_int_equal(int_result(), 10);
    assert_ok(CALL("scale", ayna_arg_float(0.5), ayna_arg_int(8)));
    assert_int_equal(int_result(), 4);
    assert_ok(CALL("opposite", ayna_arg_string("ELEMENT_FIRE")));
    assert_string_equal(text_at(ayna_any_ref(&result), ""), "ELEMENT_ICE");
    assert_ok(CALL("length_of", ayna_arg_string("four")));
    assert_int_equal(int_result(), 4);
    assert_ok(CALL("shout", ayna_arg_string("in read-only memory")));
    assert_null(ayna_any_type(&result));
}

static void wrong_calls_say_what_was_expected(void **state) {
    (void)state;
    Enemy enemy = {0};
    assert_fails(CALL("add", ayna_arg_int(1)), AYNA_BAD_ARGUMENT, "expected 2 arguments, not 1");
    assert_contains(error.message, "int32_t add(int32_t a, int32_t b)");
    assert_fails(CALL("add", ayna_arg_int(1), ayna_arg_string("2")), AYNA_WRONG_TYPE,
                 "expected a 'int32_t', not a string, for argument 2");
    assert_string_equal(error.path, "b");
    assert_fails(CALL("add", ayna_arg_int(1), ayna_arg_float(0.5)), AYNA_WRONG_TYPE, "whole");
    assert_fails(CALL("add", ayna_arg_int(INT64_C(1) << 31), ayna_arg_int(0)), AYNA_OUT_OF_RANGE,
                 "does not fit");
    assert_fails(CALL("scale", ayna_arg_int(1), ayna_arg_int(256)), AYNA_OUT_OF_RANGE, "0 to 255");
    assert_fails(CALL("vec2_add", REF("Enemy", &enemy), {{0}, 0}), AYNA_WRONG_TYPE,
                 "not a 'Enemy'");
    assert_fails(CALL("sclae", ayna_arg_int(1)), AYNA_NOT_FOUND, "did you mean 'scale'?");
    assert_fails(CALL("Enemy::hit", ayna_arg_int(1)), AYNA_BAD_ARGUMENT, "needs an object");
    assert_null(ayna_any_type(&result));
}

static void out_parameters_need_their_own_type(void **state) {
    (void)state;
    int quotient = 0;
    int rest = 0;
    float wrong = 0;
    assert_ok(CALL("divide", ayna_arg_int(7), ayna_arg_int(2), REF("int32_t", &quotient),
                   REF("int32_t", &rest)));
    assert_true(quotient == 3 && rest == 1);
    assert_ok(
        CALL("divide", ayna_arg_int(9), ayna_arg_int(2), REF("int32_t", &quotient), {{0}, 0}));
    assert_int_equal(quotient, 4);
    assert_fails(CALL("divide", ayna_arg_int(7), ayna_arg_int(2), REF("float", &wrong), {{0}, 0}),
                 AYNA_WRONG_TYPE, "a reference to a 'int32_t'");
    ayna_arg fixed = ayna_arg_ref(ayna_ref_of_const(type_named("int32_t"), &rest));
    assert_fails(CALL("divide", ayna_arg_int(7), ayna_arg_int(2), fixed, fixed), AYNA_READ_ONLY,
                 "const");
}

static void a_count_is_checked_against_its_list(void **state) {
    (void)state;
    float scores[] = {1, 2, 4};
    Enemy enemy = {.scores = {scores, 3, 0}};
    ayna_arg list = ayna_arg_ref(at(ayna_ref_of(type_named("Enemy"), &enemy), "scores"));
    assert_ok(CALL("sum", list, ayna_arg_int(3)));
    assert_int_equal(int_result(), 7);
    assert_fails(CALL("sum", list, ayna_arg_int(4)), AYNA_OUT_OF_RANGE, "3 elements");
    assert_fails(CALL("sum", list, ayna_arg_int(-1)), AYNA_OUT_OF_RANGE, "is -1");
    assert_fails(CALL("sum", {{0}, 0}, ayna_arg_int(1)), AYNA_OUT_OF_RANGE, "0 elements");
}

static void methods_and_interfaces_reach_the_object(void **state) {
    (void)state;
    Enemy enemy = {.health = 10};
    Vec2 other = {0};
    ayna_ref ref = ayna_ref_of(type_named("Enemy"), &enemy);
    const ayna_function *hit = ayna_type_find_function(type_named("Damageable"), "hit");
    assert_ok(ayna_call_method(ref, "hit", ARGUMENTS(ayna_arg_float(1)), NULL, &error));
    assert_ok(ayna_call(hit, ref, ARGUMENTS(ayna_arg_float(2)), &result, &error));
    assert_true(int_result() == 7 && enemy.health == 7);
    assert_true(ayna_type_implements(type_named("Enemy"), type_named("Damageable")));
    assert_false(ayna_type_implements(type_named("Vec2"), type_named("Damageable")));
    assert_fails(ayna_call(hit, ayna_ref_of(type_named("Vec2"), &other),
                           ARGUMENTS(ayna_arg_float(2)), &result, &error),
                 AYNA_WRONG_TYPE, "does not implement");
    assert_ok(ayna_call_method(ayna_ref_as_const(ref), "is_alive", NULL, 0, &result, &error));
    assert_fails(
        ayna_call_method(ayna_ref_as_const(ref), "hit", ARGUMENTS(ayna_arg_float(1)), NULL, &error),
        AYNA_READ_ONLY, "const");
}

static void properties_act_like_fields(void **state) {
    (void)state;
    Enemy enemy = {.health = 40, .half_position = {1, 2}};
    ayna_ref ref = ayna_ref_of(type_named("Enemy"), &enemy);
    assert_int_equal(int_at(ref, "position.y"), 4);
    assert_ok(ayna_set_int(ref, "position.x", 10, &error));
    assert_true(enemy.half_position.x == 5 && enemy.half_position.y == 2);
    assert_fails(ayna_set_int(ref, "position.z", 1, &error), AYNA_NOT_FOUND, "no field 'z'");
    assert_string_equal(error.path, "position.z");
    assert_int_equal(int_at(ref, "percent"), 40);
    assert_fails(ayna_set_int(ref, "percent", 1, &error), AYNA_READ_ONLY, "no setter");
    assert_fails(ayna_set_int(ayna_ref_as_const(ref), "position.x", 1, &error), AYNA_READ_ONLY,
                 "const");
}

static void function_pointers_are_called_and_saved_by_name(void **state) {
    (void)state;
    Enemy enemy = {.combine = add};
    ayna_ref ref = ayna_ref_of(type_named("Enemy"), &enemy);
    ayna_ref loaded;
    ayna_string text = {0};
    assert_ok(ayna_call_pointer(at(ref, "combine"), ARGUMENTS(ayna_arg_int(2), ayna_arg_int(3)),
                                &result, &error));
    assert_int_equal(int_result(), 5);
    assert_ok(CALL("fold", ayna_arg_string("add"), ayna_arg_int(4), ayna_arg_int(5)));
    assert_int_equal(int_result(), 9);
    assert_fails(CALL("fold", ayna_arg_string("scale"), ayna_arg_int(4), ayna_arg_int(5)),
                 AYNA_NOT_FOUND, "of type");

    assert_ok(ayna_json_write(ref, NULL, &text, &error));
    assert_contains(ayna_string_text(&text), "\"combine\": \"add\"");
    assert_ok(ayna_json_read(type_named("Enemy"), ayna_string_text(&text),
                             ayna_string_length(&text), NULL, &loaded, &error));
    assert_true(((Enemy *)loaded.data)->combine == add);
    ayna_destroy(loaded.data);
    ayna_string_fini(&text);
}

static void an_owned_result_is_freed_once(void **state) {
    (void)state;
    ayna_any copy;
    assert_ok(CALL("timer_new", ayna_arg_int(3)));
    ayna_any timer = ayna_any_move(&result);
    assert_ok(CALL("timer_tick", ayna_arg_ref(ayna_any_ref(&timer))));
    assert_true(int_result() == 2 && timers_alive == 1);
    assert_fails(ayna_any_copy(&timer, &copy, &error), AYNA_UNSUPPORTED, "moved");
    ayna_any_fini(&timer);
    assert_int_equal(timers_alive, 0);

    assert_ok(CALL("timer_new", ayna_arg_int(3)));
    timer = ayna_any_move(&result);
    assert_ok(CALL("timer_stop", ayna_arg_ref(ayna_any_ref(&timer))));
    ayna_any_fini(&timer);
    assert_ok(ayna_call_named(registry, "timer_new", ARGUMENTS(ayna_arg_int(1)), NULL, &error));
    assert_int_equal(timers_alive, 0);
}

static void variables_and_constants_are_found(void **state) {
    (void)state;
    ayna_ref variable;
    assert_ok(ayna_registry_variable(registry, "timers_alive", &variable, &error));
    assert_ptr_equal(variable.data, &timers_alive);
    assert_ok(ayna_registry_variable(registry, "gravity", &variable, &error));
    assert_true(*(const float *)variable.data == gravity && ayna_ref_is_const(variable));
    assert_fails(ayna_registry_variable(registry, "gravty", &variable, &error), AYNA_NOT_FOUND,
                 "'gravity'");
}

static void an_any_owns_or_refers(void **state) {
    (void)state;
    Vec2 point = {1, 2};
    ayna_ref ref = ayna_ref_of(type_named("Vec2"), &point);
    ayna_any owner;
    ayna_any copy;
    void *address = NULL;
    assert_ok(ayna_any_clone(ref, &owner, &error));
    long allocations = memory.total;
    assert_ok(ayna_any_copy(&owner, &copy, &error));
    assert_ok(ayna_any_cast(&copy, type_named("Vec2"), &address, &error));
    ((Vec2 *)address)->x = 9;
    assert_true(int_at(ayna_any_ref(&owner), "x") == 1 && memory.total == allocations);
    assert_fails(ayna_any_cast(&copy, type_named("Enemy"), &address, &error), AYNA_WRONG_TYPE,
                 "'Vec2' is not a 'Enemy'");
    ayna_any_fini(&copy);
    assert_fails(ayna_any_cast(&copy, type_named("Vec2"), &address, &error), AYNA_NOT_FOUND,
                 "empty");

    ayna_any borrower = ayna_any_borrow(ayna_ref_as_const(ref));
    assert_ok(ayna_any_copy(&borrower, &copy, &error));
    assert_true(ayna_any_ref(&copy).data == &point && !ayna_any_is_owner(&copy));
    assert_fails(ayna_any_cast(&copy, type_named("Vec2"), &address, &error), AYNA_READ_ONLY,
                 "const");

    assert_ok(ayna_any_create(type_named("Enemy"), &owner, &error));
    assert_ok(ayna_resize(ayna_any_ref(&owner), "scores", 3, &error));
    assert_ok(ayna_any_copy(&owner, &copy, &error));
    ayna_any_fini(&owner);
    assert_int_equal(int_at(ayna_any_ref(&copy), "scores[2]"), 0);
    ayna_any_fini(&copy);
}

static void a_kept_function_outlives_its_module(void **state) {
    (void)state;
    ayna_registry *own = ayna_registry_create();
    ayna_module_id ids[2];
    assert_ok(ayna_registry_add(own, functions_c_module(), &ids[0], &error));
    assert_ok(ayna_registry_add(own, functions_c_module(), &ids[1], &error));
    const ayna_function *function = ayna_registry_find_function(own, "add");
    assert_null(ayna_function_next_overload(function));
    for (int i = 0; i < 2; i++) {
        assert_ok(ayna_call(function, (ayna_ref){0}, ARGUMENTS(ayna_arg_int(1), ayna_arg_int(2)),
                            NULL, &error));
        assert_ok(ayna_registry_remove(own, ids[i], &error));
    }
    assert_fails(ayna_call(function, (ayna_ref){0}, ARGUMENTS(ayna_arg_int(1), ayna_arg_int(2)),
                           NULL, &error),
                 AYNA_STALE, "'add'");
    assert_null(ayna_registry_find_function(own, "add"));
    assert_ok(ayna_registry_add(own, functions_c_module(), NULL, &error));
    assert_ptr_equal(ayna_registry_find_function(own, "add"), function);
    ayna_registry_destroy(own);
}

static int start(void **state) {
    (void)state;
    return fixture_start(functions_c_module());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(functions_are_described),
        cmocka_unit_test(arguments_are_converted),
        cmocka_unit_test(wrong_calls_say_what_was_expected),
        cmocka_unit_test(out_parameters_need_their_own_type),
        cmocka_unit_test(a_count_is_checked_against_its_list),
        cmocka_unit_test(methods_and_interfaces_reach_the_object),
        cmocka_unit_test(properties_act_like_fields),
        cmocka_unit_test(function_pointers_are_called_and_saved_by_name),
        cmocka_unit_test(an_owned_result_is_freed_once),
        cmocka_unit_test(variables_and_constants_are_found),
        cmocka_unit_test(an_any_owns_or_refers),
        cmocka_unit_test(a_kept_function_outlives_its_module),
    };
    return cmocka_run_group_tests(tests, start, fixture_stop);
}
