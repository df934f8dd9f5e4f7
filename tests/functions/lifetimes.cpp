// No call or property leaves a dangling pointer, frees twice or loses a write.
#include <ayna/ayna.hpp>

#include "functions_lifetimes.ayna.h"
#include "lifetimes.hpp"
#include "support/fixture.h"

namespace {

const char long_text[] = "a text that is too long to be kept inline";

ayna::any result;
ayna::any shop;

ayna_result call(const char *name, const std::vector<ayna_arg> &given) {
    return ayna_call_named(registry, name, given.data(), given.size(), result.out(), &error);
}

ayna_arg member(const char *path) {
    return ayna_arg_ref(at(shop, path));
}

Shop &the_shop() {
    return *static_cast<Shop *>(ayna_ref(shop).data);
}

void text_from_a_temporary_is_copied(void **) {
    assert_ok(call("tail", {ayna_arg_string(long_text)}));
    assert_string_equal(text_at(result, ""), long_text + 1);
    assert_ok(call("tail", {ayna_arg_string("abc")}));
    assert_string_equal(text_at(result, ""), "bc");
    assert_ok(call("capital", {ayna_arg_string("abc")}));
    assert_string_equal(text_at(result, ""), "Xbc");
}

void a_value_in_a_temporary_is_copied(void **) {
    assert_ok(call("initial", {ayna_arg_string(long_text)}));
    assert_int_equal(int_at(result, ""), 'a');
    assert_ok(call("address", {ayna_arg_int(7)}));
    assert_int_equal(int_at(result, ""), 7);
}

void only_what_can_be_given_away_is_consumed(void **) {
    for (const char *path : {"shared", "spare", "stock", "stock[0]", "fitted"})
        assert_fails(call("scrap", {member(path)}), AYNA_WRONG_TYPE, "takes ownership");
    assert_ok(call("scrap", {member("unique")}));
    assert_null(the_shop().unique.get());
}

void text_that_is_not_the_callers_to_give_is_not_consumed(void **) {
    assert_fails(call("shred", {ayna_arg_string("abc")}), AYNA_WRONG_TYPE, "takes ownership");
    assert_fails(call("shred", {member("name")}), AYNA_WRONG_TYPE, "takes ownership");
    assert_ok(call("shred", {ayna_arg{}}));
    ayna::any receipt;
    assert_ok(ayna_get(shop, "receipt", receipt.out(), &error));
    assert_ok(call("shred", {ayna_arg_ref(receipt)}));
}

void moving_from_a_target_leaves_it_to_its_owner(void **) {
    assert_ok(call("swallow", {member("motto")}));
    assert_int_equal(int_at(result, ""), 3);
    assert_non_null(the_shop().motto.get());
}

void a_temporary_is_not_kept(void **) {
    assert_fails(call("pin", {ayna_arg_int(1)}), AYNA_WRONG_TYPE, "keeps");
    assert_ok(call("pin", {member("fitted.size")}));
    assert_fails(ayna_set_string(shop, "note", long_text, &error), AYNA_UNSUPPORTED, "keeps");
}

void a_character_array_is_a_buffer(void **) {
    assert_ok(call("capital", {member("sign")}));
    assert_string_equal(the_shop().sign, "Xpen");
}

void a_buffer_must_have_room(void **) {
    assert_ok(call("fill", {member("sign"), ayna_arg_int(8)}));
    assert_string_equal(the_shop().sign, "-------");
    assert_fails(call("fill", {member("sign"), ayna_arg_int(9)}), AYNA_OUT_OF_RANGE, "count");
}

void text_goes_with_its_length_or_a_terminator(void **) {
    assert_ok(call("last", {ayna_arg_string("abc"), ayna_arg_int(3)}));
    assert_int_equal(int_at(result, ""), 'c');
    assert_fails(call("last", {member("name"), ayna_arg_int(99)}), AYNA_OUT_OF_RANGE, "count");
    std::memset(the_shop().sign, '-', sizeof the_shop().sign);
    assert_ok(call("capital", {member("sign")}));
    assert_string_equal(text_at(result, ""), "X-------");
}

void a_count_is_always_checked(void **) {
    assert_ok(call("total", {member("prices"), ayna_arg_int(2)}));
    assert_fails(call("total", {member("prices")}), AYNA_BAD_ARGUMENT, "count");
    assert_fails(call("weigh", {member("none"), ayna_arg_int(1)}), AYNA_OUT_OF_RANGE, "count");
}

void text_from_a_getter_stays_valid(void **) {
    ayna_text_view view{};
    assert_fails(ayna_get_string(shop, "label.text", &view, &error), AYNA_UNSUPPORTED, "ayna_get");
    assert_ok(ayna_get(shop, "label.text", result.out(), &error));
    assert_string_equal(text_at(result, ""), the_shop().name.c_str());
}

void text_that_a_getter_gives_away_is_not_lent(void **) {
    ayna_text_view view{};
    assert_fails(ayna_get_string(shop, "receipt", &view, &error), AYNA_UNSUPPORTED, "ayna_get");
}

void a_path_goes_on_through_a_returned_pointer(void **) {
    assert_ptr_equal(text_at(shop, "self.name"), the_shop().name.c_str());
}

void a_setter_may_differ_from_its_getter(void **) {
    assert_ok(ayna_set_string(shop, "title", "deli", &error));
    assert_string_equal(text_at(shop, "title"), "deli");
}

void a_setter_may_be_overloaded(void **) {
    assert_ok(ayna_set_int(shop, "sizing", 4, &error));
    assert_ok(ayna_set_string(shop, "sizing", "large", &error));
    assert_true(the_shop().fitted.size == 4 && the_shop().name == "large");
    assert_fails(ayna_set_int(shop, "sizing", INT64_MAX, &error), AYNA_OUT_OF_RANGE, "int32_t");
}

void a_part_cannot_be_set_without_a_getter(void **) {
    the_shop().fitted.weight = 9;
    assert_fails(ayna_set_int(shop, "fitting.size", 4, &error), AYNA_UNSUPPORTED, "no getter");
    assert_int_equal(the_shop().fitted.weight, 9);
}

void overloads_name_a_const_object_as_the_cause(void **) {
    ayna_arg one = ayna_arg_int(1);
    assert_fails(ayna_call_method(ayna_ref_as_const(shop), "stir", &one, 1, nullptr, &error),
                 AYNA_READ_ONLY, "const");
    assert_fails(call("Shop::stir", {one}), AYNA_BAD_ARGUMENT, "needs an object");
}

void a_name_in_two_bases_is_not_guessed(void **) {
    Kiosk kiosk;
    ayna_ref self = ayna_ref_of(type_named("Kiosk"), &kiosk);
    assert_fails(ayna_call_method(self, "open", nullptr, 0, result.out(), &error), AYNA_NOT_FOUND,
                 "more than one base");
}

int open_shop(void **) {
    return ayna_any_create(type_named("Shop"), shop.out(), &error);
}

} // namespace

#define SHOP_TEST(test) cmocka_unit_test_setup(test, open_shop)

int main() {
    const CMUnitTest tests[] = {
        SHOP_TEST(text_from_a_temporary_is_copied),
        SHOP_TEST(a_value_in_a_temporary_is_copied),
        SHOP_TEST(only_what_can_be_given_away_is_consumed),
        SHOP_TEST(text_that_is_not_the_callers_to_give_is_not_consumed),
        SHOP_TEST(moving_from_a_target_leaves_it_to_its_owner),
        SHOP_TEST(a_temporary_is_not_kept),
        SHOP_TEST(a_name_in_two_bases_is_not_guessed),
        SHOP_TEST(a_character_array_is_a_buffer),
        SHOP_TEST(a_buffer_must_have_room),
        SHOP_TEST(text_goes_with_its_length_or_a_terminator),
        SHOP_TEST(a_count_is_always_checked),
        SHOP_TEST(text_from_a_getter_stays_valid),
        SHOP_TEST(text_that_a_getter_gives_away_is_not_lent),
        SHOP_TEST(a_path_goes_on_through_a_returned_pointer),
        SHOP_TEST(a_setter_may_differ_from_its_getter),
        SHOP_TEST(a_setter_may_be_overloaded),
        SHOP_TEST(a_part_cannot_be_set_without_a_getter),
        SHOP_TEST(overloads_name_a_const_object_as_the_cause),
    };
    auto start = [](void **) { return fixture_start(functions_lifetimes_module()); };
    auto stop = [](void **state) {
        result = {};
        shop = {};
        return fixture_stop(state);
    };
    return cmocka_run_group_tests(tests, start, stop);
}
