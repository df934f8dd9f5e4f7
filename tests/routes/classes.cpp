/* C++ by macros and by chains, beside the generator. It is built without RTTI. */
#include "classes.hpp"

#include <ayna/ayna.hpp>
#include <stdexcept>

#include "support/fixture.h"

extern "C" const ayna_module *routes_classes_module();

AYNA_MODULE(in_place) {
    ayna::declare<game::World>(builder);
    ayna::declare<game::Boss>(builder);
}

namespace {

struct Id {
    int number;
};

enum class Mode : short { off = -1, on };

struct Lamp : game::Generated {
    static inline int made = 3;
    static constexpr double limit = 2.5;
    static inline Lamp *first = nullptr;

    std::string label;
    Mode mode = Mode::off;
    unsigned level : 3;
    std::vector<game::Point> points;
    Id id{};
    int watts = 40;
    int changes = 0;

    Lamp() : level(0) {}
    Lamp(std::string name, int power) : label(std::move(name)), level(1), watts(power) {}
    int power() const noexcept { return watts; }
    void set_power(int power) { watts = power > 0 ? power : throw std::range_error("too dim"); }
    std::string &rename(std::string_view name, int times) {
        for (label.clear(); times > 0; times--)
            label += name;
        return label;
    }
    void changed(const ayna_field * /*field*/) { changes++; }
};

void split(const Lamp *lamp, int *half, int &rest) {
    *half = lamp->watts / 2;
    rest = lamp->watts - *half;
}

double add(double a, std::unique_ptr<game::Point> b) {
    return b ? a + static_cast<double>(b->y) : a;
}

void id_save(const Id &id, std::string &saved) {
    saved = "#" + std::to_string(id.number);
}

void id_load(Id *id, const std::string *saved) {
    id->number = std::stoi(saved->substr(1));
}

Lamp *id_resolve(Id id) {
    return id.number == 1 ? Lamp::first : nullptr;
}

ayna_result add_lamp() {
    ayna::builder lamps("lamps");
    lamps.type<Mode>().value("off", Mode::off).value("on", Mode::on);
    lamps.type<Id>()
        .field<&Id::number>("number")
        .saved_as<std::string, id_save, id_load>()
        .handle<id_resolve>();
    lamps.type<Lamp>()
        .base<game::Generated>()
        .field<&Lamp::label>("label", "default(\"lamp\")")
        .field<&Lamp::mode>("mode")
        .bits<unsigned>(
            "level", 3, [](Lamp &lamp) { lamp.level = 1; }, "default(5)")
        .field<&Lamp::points>("points")
        .field<&Lamp::id>("id")
        .constructor<std::string, int>({"label", {"watts", "default(60)"}})
        .property<&Lamp::power, &Lamp::set_power>("power")
        .method<&Lamp::rename>("rename", {{"name", "default(\"x\")"}, {"times", "default(2)"}})
        .method<split>("split", {{"half", "out"}, {"rest", "out"}})
        .variable<&Lamp::made>("made")
        .variable<&Lamp::limit>("limit")
        .after_change<&Lamp::changed>();
    lamps.function<add>("maths::add");
    return lamps.finish(registry, nullptr, &error);
}

const char world_text[] = R"({"entities": [{"$id": 1, "name": "rock"},
    {"$type": "game::Enemy", "$version": 2, "hp": 7, "tags": [2, 1], "is_boss": 1, "team": "red",
     "grid": [[1, 2, 3], [4, 5, 6]], "loot": {"gem": [1]}, "order": {"int32_t": 4},
     "best": {"first": 1, "second": "a"}, "goal": {"x": 2}, "target": {"$ref": 1}}],
    "beacons": [{"x": 5}], "path": [{}], "levels": [{"path": [{"y": 2}]}]})";

std::string json(ayna_ref object) {
    ayna_string text{};
    assert_ok(ayna_json_write(object, nullptr, &text, &error));
    std::string copy(ayna::view(text));
    ayna_string_fini(&text);
    return copy;
}

ayna_result read(const ayna_type *type, std::string_view text, ayna::root &root) {
    return ayna_json_read(type, text.data(), text.size(), nullptr, root.out(), &error);
}

std::string world_by(const ayna_registry *types) {
    ayna::root root;
    ayna::root copy;
    assert_ok(read(ayna::type_of<game::World>(types), world_text, root));
    auto *world = root.as<game::World>(ayna::type_of<game::World>(types));
    auto &enemy = static_cast<game::Enemy &>(*world->entities[1]);
    assert_true(enemy.threat() == 5 && enemy.tags.size() == 2 && enemy.loads == 1);
    assert_true(world->beacons[0]->y == 1);
    assert_ok(ayna_set_int(root, "entities[1].mood", 3, &error));
    assert_true(enemy.threat() == 10 && enemy.changes == 1);
    assert_fails(ayna_set_float(root, "entities[1].health", 101, &error), AYNA_OUT_OF_RANGE, "100");
    assert_ok(ayna_clone(root, copy.out(), &error));
    assert_true(are_equal(root, copy));
    return json(copy);
}

void macros_and_the_generator_agree(void ** /*state*/) {
    ayna::registry_ptr by_macros(ayna_registry_create());
    assert_fails(ayna_builder_finish(in_place_builder(), by_macros.get(), nullptr, &error),
                 AYNA_NOT_FOUND, "game::Generated");
    assert_string_equal(error.path, "game::Enemy.generated");
    ayna::builder other("other");
    other.type<game::Generated>().field<&game::Generated::serial>("serial");
    assert_ok(other.finish(by_macros.get(), nullptr, &error));
    assert_ok(ayna_builder_finish(in_place_builder(), by_macros.get(), nullptr, &error));
    std::string text = world_by(by_macros.get());
    assert_contains(text.c_str(), R"("home": {"x": 3)");
    assert_true(text == world_by(registry));
    assert_ok(ayna_registry_add(by_macros.get(), routes_classes_module(), nullptr, &error));
}

template <class T>
void assert_named(const char *name) {
    assert_string_equal(ayna::name_of<T>(), name);
    assert_ptr_equal(ayna::type_of<T>(registry), type_named(name));
}

void type_of_finds_generated_types(void ** /*state*/) {
    assert_named<game::Generated>("game::Generated");
    assert_named<const game::Team>("game::Team");
    assert_named<unsigned char>("uint8_t");
    assert_named<short[2][3]>("int16_t[2][3]");
    assert_named<const game::Entity *>("const game::Entity *");
    assert_named<std::array<game::Point, 2>>("std::array<game::Point, 2>");
    assert_named<std::map<std::string, std::vector<uint8_t>>>(
        "std::map<std::string, std::vector<uint8_t>>");
    assert_named<std::unordered_map<uint16_t, const game::Point *>>(
        "std::unordered_map<uint16_t, const game::Point *>");
    assert_non_null(ayna::type_of<game::Stack<long long>>(registry));
    assert_ptr_equal(ayna::type_of<long long>(registry), type_named("int64_t"));
    assert_ptr_equal(ayna::type_of<game::SaveGame>(registry), type_named("game::Save"));
    struct Generated {};
    assert_null(ayna::type_of<Generated>(registry));
}

void names_are_the_same_from_each_compiler(void ** /*state*/) {
    for (std::string_view printed :
         {"a::B<short unsigned int, const {anonymous}::C*, -3>::D",
          "a::B<unsigned short, const (anonymous namespace)::C *, -3>::D",
          "class a::B<unsigned short,const struct `anonymous namespace'::C * __ptr64,-3>::D"}) {
        ayna_string name{};
        assert_true(ayna_type_name_tidy(printed.data(), printed.size(), &name));
        assert_string_equal(ayna_string_text(&name), "a::B<uint16_t, const C *, -3>::D");
        ayna_string_fini(&name);
    }
}

void an_instance_reports_its_type(void ** /*state*/) {
    game::Boss boss(1);
    const game::Entity &entity = boss;
    assert_ptr_equal(ayna::type_of(registry, entity), type_named("game::Boss"));
    assert_ptr_equal(ayna::type_of(registry, game::Entity()), type_named("game::Entity"));
    assert_ptr_equal(ayna::type_of(registry, game::Point()), type_named("game::Point"));
}

void chains_describe_data_and_hooks(void ** /*state*/) {
    ayna::root root;
    assert_ok(
        read(ayna::type_of<Lamp>(registry), R"({"mode": "on", "id": "#1", "points": [{}]})", root));
    Lamp *lamp = Lamp::first = root.as<Lamp>(ayna::type_of<Lamp>(registry));
    assert_true(lamp->mode == Mode::on && lamp->level == 5 && lamp->label == "lamp");
    assert_true(lamp->serial == 9 && lamp->points[0].y == 1);
    assert_contains(json(root).c_str(), R"("id": "#1")");
    ayna_ref target;
    assert_ok(ayna_ref_target(at(root, "id"), &target, &error));
    assert_ptr_equal(target.data, lamp);
    assert_ok(ayna_set_string(root, "mode", "off", &error));
    assert_int_equal(lamp->changes, 1);
    assert_fails(read(ayna::type_of<Lamp>(registry), R"({"id": "#x"})", root), AYNA_USER_CODE,
                 "stoi");
}

void chains_describe_functions(void ** /*state*/) {
    ayna_any made;
    ayna_any result;
    ayna_arg label = ayna_arg_string("desk");
    assert_ok(ayna_call_constructor(ayna::type_of<Lamp>(registry), &label, 1, &made, &error));
    ayna_ref lamp = ayna_any_ref(&made);
    assert_int_equal(int_at(lamp, "power"), 60);
    assert_ok(ayna_set_int(lamp, "power", 75, &error));
    assert_fails(ayna_set_int(lamp, "power", 0, &error), AYNA_USER_CODE, "too dim");
    assert_ok(ayna_call_method(lamp, "rename", &label, 1, &result, &error));
    assert_string_equal(text_at(ayna_any_ref(&result), ""), "deskdesk");
    assert_ok(ayna_call_method(lamp, "rename", nullptr, 0, nullptr, &error));
    assert_string_equal(text_at(lamp, "label"), "xx");

    int half = 0;
    int rest = 0;
    ayna_arg parts[] = {ayna_arg_ref(ayna::ref_of(registry, half)),
                        ayna_arg_ref(ayna::ref_of(registry, rest))};
    assert_ok(ayna_call_method(ayna_ref_as_const(lamp), "split", parts, 2, nullptr, &error));
    assert_true(half == 37 && rest == 38);
    ayna_any_fini(&made);

    auto point = std::make_unique<game::Point>(game::Point{0, 2});
    ayna_arg terms[] = {ayna_arg_int(1), ayna_arg_ref(ayna::ref_of(registry, point))};
    assert_ok(ayna_call_named(registry, "maths::add", terms, 2, &result, &error));
    assert_true(int_at(ayna_any_ref(&result), "") == 3 && !point);

    ayna_ref variable;
    assert_ok(ayna_registry_variable(registry, "Lamp::made", &variable, &error));
    assert_ptr_equal(variable.data, &Lamp::made);
    assert_ok(ayna_registry_variable(registry, "Lamp::limit", &variable, &error));
    assert_true(ayna_ref_is_const(variable));
}

void a_blueprint_extends_a_class(void ** /*state*/) {
    ayna_builder *builder = ayna_builder_create("blueprints");
    ayna_decl *chest = ayna_decl_mark(ayna_builder_struct(builder, "Chest", 0, 0), "base(Entity)");
    ayna_decl_field(chest, "gold", "int", "default(25)");
    ayna_decl_field(chest, "motto", "ayna_string", "default(\"long enough to need the heap\")");
    assert_ok(ayna_builder_finish(builder, registry, nullptr, &error));
    ayna::root root;
    ayna::root copy;
    assert_ok(read(type_named("Chest"), R"({"name": "a name that needs the heap too"})", root));
    assert_ok(ayna_clone(root, copy.out(), &error));
    assert_int_equal(int_at(copy, "gold"), 25);
    assert_true(json(root) == json(copy));
    assert_int_equal(copy.as<game::Entity>(type_named("game::Entity"))->threat(), 0);

    // It has the vtable of its base, so a pointer to that could not tell the two apart.
    ayna::root owner;
    assert_ok(ayna_create_named(registry, "std::unique_ptr<game::Entity>", owner.out(), &error));
    assert_fails(ayna_emplace(owner, "", type_named("Chest"), &error), AYNA_WRONG_TYPE, "vtable");

    builder = ayna_builder_create("refused");
    ayna_decl_field(ayna_builder_struct(builder, "Note", 0, 0), "text", "std::string", nullptr);
    assert_fails(ayna_builder_finish(builder, registry, nullptr, &error), AYNA_UNSUPPORTED, "C++");
}

struct Unclear {
    std::string name;
    int *owned = nullptr;
};

void who_frees_is_never_guessed(void ** /*state*/) {
    ayna::builder unclear("unclear");
    unclear.type<Unclear>().field<&Unclear::owned>("owned", "owned");
    assert_fails(unclear.finish(registry, nullptr, &error), AYNA_BAD_MODULE, "custom_destroy");
}

int start(void ** /*state*/) {
    if (fixture_start(routes_classes_module()) == 0 && add_lamp() == AYNA_OK)
        return 0;
    ayna_error_print(&error);
    return -1;
}

} // namespace

int main() {
    const CMUnitTest tests[] = {
        cmocka_unit_test(macros_and_the_generator_agree),
        cmocka_unit_test(type_of_finds_generated_types),
        cmocka_unit_test(names_are_the_same_from_each_compiler),
        cmocka_unit_test(an_instance_reports_its_type),
        cmocka_unit_test(chains_describe_data_and_hooks),
        cmocka_unit_test(chains_describe_functions),
        cmocka_unit_test(a_blueprint_extends_a_class),
        cmocka_unit_test(who_frees_is_never_guessed),
    };
    return cmocka_run_group_tests(tests, start, fixture_stop);
}
