// Bases, dynamic types and special members. Also built without RTTI and exceptions.
#include "classes.hpp"

#include <ayna/ayna.hpp>

#include "support/properties.h"

#ifdef WITHOUT_RTTI
#include "object_without_rtti.ayna.h"
#define MODULE object_without_rtti_module
#else
#include "cpp_types.ayna.h"
#define MODULE cpp_types_module
#endif

namespace {

using namespace game;

ayna_ref cast(ayna_ref ref, const char *type) {
    ayna_ref out{};
    assert_ok(ayna_ref_cast(ref, type_named(type), &out, &error));
    return out;
}

void fields_of_every_base_are_reached(void **) {
    const ayna_type *type = type_named("game::Actor");
    std::string names;
    for (size_t i = 0; i < ayna_type_field_count(type); i++)
        names += std::string(ayna_field_name(ayna_type_field(type, i))) + " ";
    assert_string_equal(names.c_str(), "id name Placed::x x secret ");
    assert_ptr_equal(ayna_type_base(type, 1), type_named("Placed"));

    Actor actor;
    ayna_ref ref = ayna_ref_of(type, &actor);
    assert_ok(ayna_set_int(ref, "id", 10, &error));
    assert_ok(ayna_set_int(ref, "Placed::x", 20, &error));
    assert_ok(ayna_set_int(ref, "x", 30, &error));
    assert_ok(ayna_set_int(ref, "m_secret", 40, &error));
    assert_true(actor.id == 10 && actor.Placed::x == 20 && actor.x == 30 && actor.secret() == 40);
    assert_int_equal(int_at(ref, "secret"), 40);

    // The virtual base lies elsewhere in an Actor than in a Placed of its own.
    ayna_ref placed = ayna_ref_of(type_named("Placed"), static_cast<Placed *>(&actor));
    assert_int_equal(int_at(placed, "id"), 10);
    assert_ok(ayna_field_set_int(ayna_type_find_field(type_named("Placed"), "x"), ref, 21, &error));
    assert_true(actor.Placed::x == 21);

    Bare bare;
    assert_int_equal(int_at(ayna_ref_of(type_named("Bare"), &bare), "id"), 1);
}

void casts_are_checked(void **) {
    Actor actor;
    Named named;
    Unmarked unmarked;
    ayna_ref out{};
    ayna_ref object = cast(ayna_ref_of(type_named("Actor"), &actor), "Object");
    assert_ptr_equal(object.data, static_cast<Object *>(&actor));
    assert_ptr_equal(cast(object, "Actor").data, &actor);
    assert_ptr_equal(cast(cast(object, "Named"), "Placed").data, static_cast<Placed *>(&actor));
    assert_null(cast(ayna_ref_of(type_named("Actor"), nullptr), "Placed").data);
    assert_true(ayna_ref_is_const(cast(ayna_ref_as_const(object), "Placed")));
    assert_fails(
        ayna_ref_cast(ayna_ref_of(type_named("Named"), &named), type_named("Actor"), &out, &error),
        AYNA_WRONG_TYPE, "not a 'game::Actor'");
    assert_fails(ayna_clone(ayna_ref_of(type_named("Named"), &unmarked), &out, &error),
                 AYNA_NOT_FOUND, "not reflected");
    assert_fails(ayna_create(type_named("Abstract"), &out, &error), AYNA_UNSUPPORTED, "abstract");
}

void subtypes_are_listed(void **) {
    const ayna_type *base = type_named("Object");
    int count = 0;
    for (const ayna_type *type = nullptr; (type = ayna_type_next_subtype(base, type)); count++)
        assert_true(type == type_named("Named") || type == type_named("Placed") ||
                    type == type_named("Actor") || type == type_named("Bare"));
    assert_int_equal(count, 4);
}

void pointers_keep_their_dynamic_type(void **) {
    Stage stage;
    auto actor = std::make_unique<Actor>();
    actor->name = "hero";
    stage.selected = actor.get();
    stage.objects.push_back(std::move(actor));
    ayna_ref source = ayna_ref_of(type_named("Stage"), &stage);
    ayna::root copy;
    assert_ok(ayna_clone(source, copy.out(), &error));
    assert_true(are_equal(source, copy));
    assert_string_equal(text_at(copy, "selected.name"), "hero");
    assert_ptr_equal(at(copy, "selected.secret").data, at(copy, "objects[0].secret").data);

    // One that is not reflected cannot be copied, and is still freed whole.
    copy.as<Stage>(type_named("Stage"))->objects.push_back(std::make_unique<Unmarked>());
    ayna::root second;
    assert_fails(ayna_clone(copy, second.out(), &error), AYNA_NOT_FOUND, "not reflected");
}

void a_base_leaves_its_padding_alone(void **) {
    InPadding derived;
    Padded other;
    other.narrow = 'b';
    derived.tail = 't';
    assert_true(static_cast<size_t>(&derived.tail - reinterpret_cast<char *>(&derived)) <
                sizeof(Padded));
    ayna_ref base = cast(ayna_ref_of(type_named("InPadding"), &derived), "Padded");
    assert_ok(ayna_set(base, "", ayna_ref_of(type_named("Padded"), &other), &error));
    assert_true(derived.narrow == 'b' && derived.tail == 't');
    assert_ok(ayna_reset(base, "", &error));
    assert_true(derived.narrow == 0 && derived.tail == 't');
}

void check_defaults(const Settings &settings) {
    assert_int_equal(settings.tuning.plain, 5);
    assert_int_equal(settings.tuning.overridden, 0);
    assert_string_equal(settings.profile.user.c_str(), "guest");
    assert_string_equal(settings.profile.language.c_str(), "tr");
    assert_int_equal(settings.forgotten, 0);
    assert_int_equal(settings.last, 9);
}

void constructors_come_between_the_defaults(void **) {
    ayna::root settings;
    assert_ok(ayna_create(type_named("Settings"), settings.out(), &error));
    check_defaults(*settings.as<Settings>(type_named("Settings")));

    Body body;
    body.settings.resize(2);
    body.settings[0].forgotten = body.settings[1].forgotten = 77;
    body.settings.clear();
    assert_ok(ayna_resize(ayna_ref_of(type_named("Body"), &body), "settings", 2, &error));
    check_defaults(body.settings[1]);
}

void enums_have_their_exact_width(void **) {
    Settings settings;
    uint64_t bits = 0;
    ayna_ref ref = ayna_ref_of(type_named("Settings"), &settings);
    assert_ok(ayna_set_string(ref, "bits", "top", &error));
    assert_ok(ayna_set_string(ref, "small", "below", &error));
    assert_ok(ayna_get_uint(ref, "bits", &bits, &error));
    assert_true(settings.bits == Bits::top && bits == UINT64_C(1) << 63);
    assert_true(settings.small == Small::below && int_at(ref, "small") == -2);
    assert_string_equal(text_at(ref, "bits"), "top");
}

void check_list_loses_nothing(const std::string &list) {
    ayna_ref body = create("Body");
    for (int i = 0; i < 9; i++) {
        assert_ok(ayna_insert(body, list.c_str(), 0, 1, &error));
        assert_ok(ayna_emplace(body, (list + "[0].geometry").c_str(),
                               type_named(i % 2 ? "Box" : "Sphere"), &error));
        assert_ok(ayna_set_int(body, (list + "[0].layer").c_str(), i, &error));
        static_cast<Collider *>(at(body, (list + "[0]").c_str()).data)->note = i;
    }
    assert_ok(ayna_remove(body, list.c_str(), 1, 1, &error));
    ayna_ref copy = cloned(body);
    assert_true(are_equal(body, copy));
    assert_int_equal(geometries_alive, 16);
    assert_int_equal(pooled_blocks, 10);
    const auto *second = static_cast<Collider *>(at(copy, (list + "[1]").c_str()).data);
    assert_true(second->layer == 6 && second->note == 6 && !second->geometry->is_box());
    ayna_destroy(body.data);
    ayna_destroy(copy.data);
    assert_true(geometries_alive == 0 && pooled_blocks == 0);
}

void a_lossy_copy_constructor_loses_nothing(void **) {
    check_list_loses_nothing("colliders");
    check_list_loses_nothing("spares");

    ayna_ref body = create("Body");
    Collider collider;
    collider.geometry = new Sphere;
    assert_ok(ayna_set(body, "trigger", ayna_ref_of(type_named("Collider"), &collider), &error));
    assert_int_equal(int_at(body, "trigger.geometry.radius"), 1);
    ayna_destroy(body.data);
}

void a_half_deep_copy_frees_nothing_of_the_source(void **) {
    ayna_ref source = create("HalfDeep");
    assert_ok(ayna_emplace(source, "part", type_named("Shallow"), &error));
    assert_ok(ayna_emplace(source, "part.geometry", type_named("Box"), &error));
    assert_ok(ayna_set_string(source, "part.name", "mine", &error));
    ayna_ref copy = cloned(source);
    assert_int_equal(geometries_alive, 2);
    ayna_destroy(copy.data);
    assert_string_equal(text_at(source, "part.name"), "mine");
    ayna_destroy(source.data);
    assert_int_equal(geometries_alive, 0);
}

void random_edits_hold(void **) {
    for (uint64_t seed = 1; seed <= 6; seed++) {
        check_random_edits("Stage", seed, 500);
        check_failing_allocations("Stage", seed, 400);
    }
    assert_true(geometries_alive == 0 && pooled_blocks == 0);
}

} // namespace

int main() {
    const CMUnitTest tests[] = {
        cmocka_unit_test(fields_of_every_base_are_reached),
        cmocka_unit_test(casts_are_checked),
        cmocka_unit_test(subtypes_are_listed),
        cmocka_unit_test(pointers_keep_their_dynamic_type),
        cmocka_unit_test(a_base_leaves_its_padding_alone),
        cmocka_unit_test(constructors_come_between_the_defaults),
        cmocka_unit_test(enums_have_their_exact_width),
        cmocka_unit_test(a_lossy_copy_constructor_loses_nothing),
        cmocka_unit_test(a_half_deep_copy_frees_nothing_of_the_source),
        cmocka_unit_test(random_edits_hold),
    };
    return cmocka_run_group_tests(
        tests, [](void **) { return fixture_start(MODULE()); }, fixture_stop);
}
