// Calling C++ through reflection.
#include <ayna/ayna.hpp>

#include "cpp_api.hpp"
#include "functions_cpp.ayna.h"
#include "support/fixture.h"

namespace {

using namespace zoo;
using arguments = std::vector<ayna_arg>;

ayna::any result;

ayna_result call(ayna_ref self, const char *name, const arguments &given = {}) {
    return self.data
               ? ayna_call_method(self, name, given.data(), given.size(), result.out(), &error)
               : ayna_call_named(registry, name, given.data(), given.size(), result.out(), &error);
}

const char *text_from(ayna_ref self, const char *name, const arguments &given = {}) {
    assert_ok(call(self, name, given));
    return text_at(result, "");
}

int64_t int_from(ayna_ref self, const char *name, const arguments &given = {}) {
    assert_ok(call(self, name, given));
    return int_at(result, "");
}

ayna_ref ref_to(Dog &dog) {
    return ayna_ref_of(type_named("Dog"), &dog);
}

void methods_reach_through_every_base(void **) {
    Dog dog("rex");
    ayna_ref speaker = ayna_ref_of(type_named("Speaker"), static_cast<Speaker *>(&dog));
    assert_string_equal(text_from(speaker, "speak"), "rex!");
    assert_ok(ayna_call(ayna_type_find_function(type_named("Speaker"), "speak"), ref_to(dog),
                        nullptr, 0, result.out(), &error));
    assert_string_equal(text_at(result, ""), "rex!");
    assert_int_equal(int_from(speaker, "bump"), 1);
    assert_int_equal(int_from(ref_to(dog), "secret"), 103);
    assert_int_equal(int_from({}, "Dog::legs"), 4);
    assert_true(ayna_type_implements(type_named("Dog"), type_named("Speaker")));
    assert_string_equal(text_from({}, "zoo::hear", {ayna_arg_ref(ref_to(dog))}), "rex!!");
    assert_string_equal(text_from({}, "zoo::hear", {ayna_arg{}}), "silence");
}

void the_best_overload_is_chosen(void **) {
    Dog dog;
    Tracked tracked;
    ayna_ref self = ref_to(dog);
    assert_string_equal(text_from(self, "feed", {ayna_arg_int(1)}), "int");
    assert_string_equal(text_from(self, "feed", {ayna_arg_float(1)}), "double");
    assert_string_equal(text_from(self, "feed", {ayna_arg_int(INT64_C(1) << 40)}), "double");
    assert_string_equal(text_from(self, "feed", {ayna_arg_string("bone")}), "string");
    assert_string_equal(text_from(self, "feed", {ayna_arg_ref(self)}), "dog");
    assert_string_equal(
        text_from(self, "feed", {ayna_arg_ref(ayna_ref_of(type_named("Tracked"), &tracked))}),
        "tracked");
    assert_string_equal(text_from(self, "feed", {ayna_arg_int(1), ayna_arg_float(2)}),
                        "int, float");
    assert_string_equal(text_from(self, "mood"), "mutable");
    assert_string_equal(text_from(ayna_ref_as_const(self), "mood"), "const");
    assert_fails(call(self, "feed", {ayna_arg_int(1), ayna_arg_int(2)}), AYNA_WRONG_TYPE,
                 "more than one overload");
    assert_fails(call(self, "feed", {ayna_arg_bool(true)}), AYNA_WRONG_TYPE, "fit no overload");
}

void constructors_take_arguments(void **) {
    ayna::any dog;
    const ayna_arg name = ayna_arg_string("ada");
    assert_ok(ayna_call_constructor(type_named("Dog"), &name, 1, dog.out(), &error));
    assert_string_equal(text_at(dog, "name"), "ada");
    assert_int_equal(int_at(dog, "age"), 3);
    assert_ok(ayna_call_constructor(type_named("Dog"), nullptr, 0, dog.out(), &error));
    assert_int_equal(int_at(dog, "age"), 1);
    assert_fails(ayna_call_constructor(type_named("Collar"), &name, 1, dog.out(), &error),
                 AYNA_NOT_FOUND, "constructor");
}

void references_go_both_ways(void **) {
    Dog dog("rex");
    std::string other = "max";
    assert_ok(call(ref_to(dog), "swap_name",
                   {ayna_arg_ref(ayna_ref_of(type_named("std::string"), &other))}));
    assert_string_equal(other.c_str(), "rex");
    assert_fails(call(ref_to(dog), "swap_name", {ayna_arg_string("x")}), AYNA_WRONG_TYPE,
                 "a reference");
    assert_ok(call(ref_to(dog), "collar"));
    assert_ok(ayna_set_int(result, "size", 5, &error));
    assert_int_equal(dog.collar().size, 5);

    // The argument is a temporary, and the result refers to it.
    static const char text[] = "a text that is too long to be kept inline";
    assert_string_equal(text_from({}, "zoo::same", {ayna_arg_string(text)}), text);
    assert_int_equal(int_from({}, "zoo::letters", {ayna_arg_string("abc")}), 3);
    assert_int_equal(int_from({}, "zoo::or_zero", {ayna_arg_int(6)}), 6);
    assert_int_equal(int_from({}, "zoo::or_zero", {ayna_arg{}}), 0);
}

void owning_pointers_move(void **) {
    Dog dog;
    ayna::any puppy;
    assert_ok(ayna_any_create(type_named("std::unique_ptr<zoo::Dog>"), puppy.out(), &error));
    assert_ok(ayna_emplace(puppy, "", type_named("Dog"), &error));
    assert_fails(call(ref_to(dog), "adopt", {ayna_arg_ref(ayna_ref_as_const(puppy))}),
                 AYNA_READ_ONLY, "const");
    assert_ok(call(ref_to(dog), "adopt", {ayna_arg_ref(puppy)}));
    assert_fails(call(puppy, "bump"), AYNA_NOT_FOUND, "holds nothing");
    assert_ok(call(ref_to(dog), "puppy", {ayna_arg_int(0)}));
    assert_ptr_equal(at(result, "bumps").data, &dog.puppy(0)->bumps);

    assert_ok(call({}, "zoo::make_speaker"));
    ayna::any speaker = std::move(result);
    assert_string_equal(text_from(speaker, "speak", {ayna_arg_int(0)}), "made");
}

void a_shared_pointer_converts_to_a_base(void **) {
    assert_ok(call({}, "zoo::share_dog"));
    ayna::any dog = std::move(result);
    assert_int_equal(int_from({}, "zoo::owners", {ayna_arg_ref(dog)}), 2);
    assert_fails(call({}, "zoo::owners", {ayna_arg_ref(ayna_ref_as_const(dog))}), AYNA_READ_ONLY,
                 "const");
}

void optionals_and_variants_take_what_they_can_hold(void **) {
    int16_t little = 2;
    ayna_arg number = ayna_arg_ref(ayna_ref_of(type_named("int16_t"), &little));
    assert_int_equal(int_from({}, "zoo::which", {ayna_arg_float(0.5)}), 0);
    assert_int_equal(int_from({}, "zoo::which", {number}), 1);
    assert_int_equal(int_from({}, "zoo::which", {ayna_arg_string("x")}), 2);
    assert_fails(call({}, "zoo::which", {ayna_arg_bool(true)}), AYNA_WRONG_TYPE, "not a bool");
    assert_string_equal(text_from({}, "zoo::maybe", {number}), "number");
    assert_string_equal(text_from({}, "zoo::maybe", {ayna_arg_string("x")}), "text");
}

void a_string_is_neither_moved_from_nor_cut_short(void **) {
    std::string text("a\0b", 3);
    ayna_arg argument = ayna_arg_ref(ayna_ref_of(type_named("std::string"), &text));
    assert_string_equal(text_from({}, "zoo::take", {argument}), "copy");
    assert_string_equal(text_from({}, "zoo::take", {ayna_arg_string("x")}), "pointer");
    assert_fails(call({}, "zoo::letters", {argument}), AYNA_BAD_DATA, "zero");
}

void an_exception_becomes_an_error(void **) {
    Dog dog;
    assert_fails(call(ref_to(dog), "puppy", {ayna_arg_int(0)}), AYNA_USER_CODE, "zoo::Dog::puppy");
    assert_fails(ayna_set_int(ref_to(dog), "years", -1, &error), AYNA_USER_CODE, "not born yet");
    assert_string_equal(error.path, "years");
}

void properties_and_statics_are_reached_by_name(void **) {
    Dog dog;
    ayna_ref variable{};
    ayna_text_view view{};
    assert_ok(ayna_set_int(ref_to(dog), "years", 21, &error));
    assert_true(int_at(ref_to(dog), "age") == 3 && int_at(ref_to(dog), "years") == 21);
    assert_ok(ayna_set_string(ref_to(dog), "title", "Sir Rex", &error));
    assert_ok(ayna_get(ref_to(dog), "title", result.out(), &error));
    assert_string_equal(text_at(result, ""), "Sir Rex");
    assert_fails(ayna_get_string(ref_to(dog), "title", &view, &error), AYNA_UNSUPPORTED,
                 "ayna_get");

    assert_ok(ayna_registry_variable(registry, "Dog::oldest", &variable, &error));
    assert_true(int_at(variable, "") == 29 && ayna_ref_is_const(variable));
    assert_ok(ayna_registry_variable(registry, "zoo::Dog::kennel", &variable, &error));
    assert_ok(ayna_set_string(variable, "", "south", &error));
    assert_string_equal(Dog::kennel.c_str(), "south");
}

} // namespace

int main() {
    const CMUnitTest tests[] = {
        cmocka_unit_test(methods_reach_through_every_base),
        cmocka_unit_test(the_best_overload_is_chosen),
        cmocka_unit_test(constructors_take_arguments),
        cmocka_unit_test(references_go_both_ways),
        cmocka_unit_test(owning_pointers_move),
        cmocka_unit_test(a_shared_pointer_converts_to_a_base),
        cmocka_unit_test(optionals_and_variants_take_what_they_can_hold),
        cmocka_unit_test(a_string_is_neither_moved_from_nor_cut_short),
        cmocka_unit_test(an_exception_becomes_an_error),
        cmocka_unit_test(properties_and_statics_are_reached_by_name),
    };
    auto start = [](void **) { return fixture_start(functions_cpp_module()); };
    auto stop = [](void **state) {
        result = {};
        return fixture_stop(state);
    };
    return cmocka_run_group_tests(tests, start, stop);
}
