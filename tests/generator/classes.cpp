// What the generator makes of C++.
#include "classes.hpp"

#include "described.h"
#include "generator_classes.ayna.h"

namespace {

const ayna_type_desc &table_of(const char *name) {
    const ayna_module *module = generator_classes_module();
    uint32_t i = 0;
    while (i + 1 < module->type_count && strcmp(module->types[i].name, name) != 0)
        i++;
    assert_string_equal(module->types[i].name, name);
    return module->types[i];
}

void short_marks_and_nested_types(void ** /*state*/) {
    ayna_ref person = create("game::Person");
    assert_false(has_field("game::Person", "age"));
    assert_field_type("game::Person", "address", "game::Person::Address");
    assert_string_equal(text_at(person, "mood"), "angry");
    assert_int_equal(ayna_type_size(type_named("game::Person::Mood")), 1);
    assert_range("game::Person", "speed", 0, game::top_speed);
    ayna_destroy(person.data);
}

void private_names_are_reached(void ** /*state*/) {
    ayna_ref vault = create("Vault");
    const auto *object = static_cast<game::Vault *>(vault.data);
    double interest = 0;
    assert_int_equal(object->coins(), 42);
    assert_ok(ayna_get_float(vault, "interest", &interest, &error));
    assert_true(interest == 0.5 && int_at(vault, "lock") == INT64_MIN);
    assert_ptr_equal(at(vault, "secrets").data, object->secrets());
    assert_ok(ayna_set_int(vault, "tries", 5, &error));
    assert_int_equal(object->tries(), 5);
    assert_int_equal(int_at(vault, "spot.x"), 0);
    assert_range("Vault", "coins", 0, 500);
    ayna_destroy(vault.data);
}

void bases_of_every_sort(void ** /*state*/) {
    game::Diamond diamond;
    ayna_ref ref = ayna_ref_of(type_named("Diamond"), &diamond);
    assert_ptr_equal(at(ref, "name").data, &diamond.name);
    assert_ptr_equal(at(ref, "right").data, &diamond.right);
    assert_ptr_equal(at(ref, "tag").data, diamond.tag_address());
    assert_int_equal(ayna_type_field_count(type_named("Diamond")), 4);
}

void special_members_are_noted(void ** /*state*/) {
    const ayna_type_desc &abstract = table_of("game::Abstract");
    assert_int_equal(abstract.flags, AYNA_TYPE_MARKED | AYNA_TYPE_CUSTOM_COPY |
                                         AYNA_TYPE_CUSTOM_MOVE | AYNA_TYPE_CUSTOM_DESTROY);
    assert_true(abstract.class_ops->flags & AYNA_CLASS_NO_DEFAULT);
    assert_int_equal(table_of("game::Named").flags, AYNA_TYPE_CUSTOM_MOVE);
    assert_true(table_of("game::MoveOnly").class_ops->flags & AYNA_CLASS_NO_COPY);
    assert_null(table_of("editor::Thing").class_ops);
}

void containers_have_portable_names(void ** /*state*/) {
    const char *const expected[][2] = {
        {"bytes", "std::vector<uint8_t>"},
        {"sized", "std::vector<int64_t>"},
        {"longs",
         std::is_same_v<long long, int64_t> ? "std::vector<int64_t>" : "std::vector<long long>"},
        {"nested", "std::deque<std::vector<game::Item>>"},
        {"items", "std::map<std::string, game::Item>"},
        {"pairs", "std::unordered_map<int32_t, std::pair<float, std::string>>"},
        {"descending", "std::set<int32_t, std::greater<int32_t>>"},
        {"triple", "std::array<float, 3>"},
        {"either", "std::variant<std::monostate, int32_t, std::string>"},
        {"shared", "std::shared_ptr<const game::Item>"},
        {"raw", "new game::Item *"},
        {"text", "new char *"},
        {"block", "new game::Item[]"},
    };
    for (const auto *pair : expected)
        assert_field_type("Containers", pair[0], pair[1]);
}

void instances_of_templates(void ** /*state*/) {
    game::Instances instances{};
    ayna_ref ref = ayna_ref_of(type_named("Instances"), &instances);
    assert_ptr_equal(at(ref, "grid.values[2].values[1]").data, &instances.grid.values[2].values[1]);
    assert_ptr_equal(at(ref, "component.counter").data, &instances.component.counter);
    assert_ptr_equal(at(ref, "component.weight").data, &instances.component.weight);
    assert_ptr_equal(at(ref, "component.tag").data, &instances.component.tag);
    assert_ok(ayna_resize(ref, "bag", 2, &error));
    assert_int_equal(instances.bag.at(1).weight, 1);
    assert_range("game::Fixed<bool, 8, game::Unit::metre>", "used", 0, 8);
    assert_string_equal(
        ayna_field_doc(field_of("game::Fixed<double, 1, game::Unit::second>", "values")),
        "The values.");
}

void one_name_in_two_namespaces(void ** /*state*/) {
    assert_null(ayna_registry_find(registry, "Person"));
    assert_field_type("editor::Person", "items", "std::vector<editor::Thing>");
    assert_string_equal(ayna_type_attributes(type_named("Thing"))->source_name, "editor::Item");
}

void an_engines_own_annotations(void ** /*state*/) {
    assert_int_equal(ayna_type_field_count(type_named("Panel")), 1);
    assert_range("Panel", "width", 1, 2);
}

int start(void ** /*state*/) {
    return fixture_start(generator_classes_module());
}

} // namespace

int main() {
    const CMUnitTest tests[] = {
        cmocka_unit_test(short_marks_and_nested_types),
        cmocka_unit_test(private_names_are_reached),
        cmocka_unit_test(bases_of_every_sort),
        cmocka_unit_test(special_members_are_noted),
        cmocka_unit_test(containers_have_portable_names),
        cmocka_unit_test(instances_of_templates),
        cmocka_unit_test(one_name_in_two_namespaces),
        cmocka_unit_test(an_engines_own_annotations),
    };
    return cmocka_run_group_tests(tests, start, fixture_stop);
}
