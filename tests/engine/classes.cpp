#include "classes.hpp"

#include "engine_classes.ayna.h"
#include "support/fixture.h"

static void references_reach_a_second_base(void **) {
    ayna_ref root = create("Crier");
    auto *crier = static_cast<town::Crier *>(root.data);
    town::Guard guard;
    town::Listener *listener = &guard;
    const ayna_type *type = type_named("Listener");
    ayna_arg words = ayna_arg_string("oyez");
    assert_ok(ayna_track(ayna_ref_of(type_named("Prop"), &guard), nullptr, &error));
    assert_ok(AYNA_WEAK_SET(&crier->nearest, type, listener, &error));
    assert_ptr_equal(AYNA_WEAK_GET(&crier->nearest), listener);
    assert_ok(AYNA_INTERFACE_SET(&crier->audience, type, ayna_ref_of(type, listener), &error));
    assert_ok(AYNA_INTERFACE_CALL(&crier->audience, "hear", &words, 1, nullptr, &error));
    assert_string_equal(guard.heard.c_str(), "oyez");
    ayna_untrack(&guard, sizeof guard);
    assert_null(AYNA_WEAK_GET(&crier->nearest));
    ayna_destroy(crier);
}

static void a_delegate_takes_the_overload_that_fits(void **) {
    ayna_ref root = create("Crier");
    auto *crier = static_cast<town::Crier *>(root.data);
    town::Guard guard;
    ayna_arg words = ayna_arg_string("oyez");
    ayna_listener listener{};
    assert_ok(ayna_track(ayna_ref_of(type_named("Guard"), &guard), &listener.object, &error));
    for (const char *name : {"note", "hear"}) {
        listener.function = ayna_type_find_function(type_named("Guard"), name);
        assert_ok(ayna_multicast_add(at(root, "cried"), &listener, nullptr, &error));
    }
    assert_ok(ayna_multicast_broadcast(&crier->cried.state, &words, 1, &error));
    assert_string_equal(guard.heard.c_str(), "[oyez]oyez");
    ayna_untrack(&guard, sizeof guard);
    ayna_destroy(crier);
}

static void handles_follow_the_elements_of_a_vector(void **) {
    ayna_ref root = create("Crier");
    auto *crier = static_cast<town::Crier *>(root.data);
    ayna_handle handle;
    ayna_ref found;
    assert_ok(ayna_resize(root, "escort", 1, &error));
    assert_ok(ayna_track(at(root, "escort[0]"), &handle, &error));
    assert_ok(ayna_insert(root, "escort", 0, 40, &error));
    assert_ok(ayna_handle_resolve(handle, &found, &error));
    assert_ptr_equal(found.data, &crier->escort[40]);
    ayna_destroy(crier);
    assert_fails(ayna_handle_resolve(handle, &found, &error), AYNA_STALE, "gone");
}

static void a_subtype_loads_by_its_former_qualified_name(void **) {
    ayna_ref root = create("Crier");
    auto *crier = static_cast<town::Crier *>(root.data);
    assert_ok(ayna_set_string(root, "recruits", "town::Sentry", &error));
    assert_ptr_equal(AYNA_SUBTYPE_GET(&crier->recruits), type_named("Guard"));
    ayna_destroy(crier);
}

static void calls_pass_through_an_interface_reference(void **) {
    ayna_ref root = create("Crier");
    town::Guard guard;
    ayna_handle handle;
    ayna_arg words = ayna_arg_string("oyez ");
    ayna_arg audience = ayna_arg_ref(at(root, "audience"));
    assert_ok(ayna_track(ayna_ref_of(type_named("Guard"), &guard), &handle, &error));
    assert_ok(ayna_reference_set(at(root, "audience"), handle, &error));
    assert_ok(ayna_call_method(at(root, "audience"), "hear", &words, 1, nullptr, &error));
    assert_ok(ayna_call_named(registry, "town::greet", &audience, 1, nullptr, &error));
    assert_string_equal(text_at(root, "audience.heard"), "oyez hello");
    ayna_handle_end(handle);
    assert_fails(ayna_call_named(registry, "town::greet", &audience, 1, nullptr, &error),
                 AYNA_STALE, "gone");
    ayna_destroy(root.data);
}

/* Not reflected. */
struct Spy : town::Guard {};

template <typename Person>
static ayna_handle join(ayna_ref square) {
    auto person = std::make_unique<Person>();
    ayna_handle handle{};
    assert_ok(ayna_track(ayna_ref_of(type_named("Guard"), person.get()), &handle, &error));
    static_cast<town::Square *>(square.data)->crowd.push_back(std::move(person));
    return handle;
}

static void handles_end_at_and_beyond_an_unreflected_subtype(void **) {
    ayna_ref square = create("Square");
    ayna_ref found;
    ayna_handle handles[] = {join<Spy>(square), join<town::Guard>(square)};
    ayna_destroy(square.data);
    for (ayna_handle handle : handles)
        assert_fails(ayna_handle_resolve(handle, &found, &error), AYNA_STALE, "gone");
}

int main() {
    const CMUnitTest tests[] = {
        cmocka_unit_test(references_reach_a_second_base),
        cmocka_unit_test(a_subtype_loads_by_its_former_qualified_name),
        cmocka_unit_test(a_delegate_takes_the_overload_that_fits),
        cmocka_unit_test(handles_follow_the_elements_of_a_vector),
        cmocka_unit_test(calls_pass_through_an_interface_reference),
        cmocka_unit_test(handles_end_at_and_beyond_an_unreflected_subtype),
    };
    return cmocka_run_group_tests(
        tests, [](void **) { return fixture_start(engine_classes_module()); }, fixture_stop);
}
