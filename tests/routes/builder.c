/* New types from data, types that lean on other modules, and declarations that are wrong. */
#include <stdio.h>

#include "marked.h"
#include "support/fixture.h"

const ayna_module *marked_module(void);

static ayna_result get_double(const ayna_frame *frame) {
    *(float *)frame->result = 2 * ((const Circle *)frame->self)->radius;
    return AYNA_OK;
}

static ayna_result set_double(const ayna_frame *frame) {
    ((Circle *)frame->self)->radius = *(const float *)frame->arguments[0] / 2;
    return AYNA_OK;
}

static ayna_result roll(const ayna_frame *frame) {
    int turns = *(const int *)frame->arguments[0];
    if (turns < 0)
        return ayna_error_raise(frame->error, AYNA_USER_CODE, "it cannot roll back");
    *(int *)frame->result = *(int *)frame->user += turns;
    return AYNA_OK;
}

static ayna_builder *wheel_builder(int *distance) {
    ayna_builder *builder = ayna_builder_create("blueprints");
    ayna_decl *wheel =
        ayna_decl_mark(ayna_builder_struct(builder, "Wheel", 0, 0), "base(Circle), when(7)");
    ayna_decl_field(wheel, "kind", "Kind", "default(GHOST)");
    ayna_decl_default(ayna_decl_field(wheel, "label", "ayna_string", NULL),
                      ayna_arg_string("\"%s\\"));
    ayna_decl_field(wheel, "spares", "AYNA_ARRAY(Wheel)", NULL);
    ayna_decl_field(wheel, "paint", "Color", NULL);
    ayna_decl_property(wheel, "diameter", "float", get_double, set_double, NULL);
    ayna_decl_param(ayna_decl_function(wheel, "roll", "int", AYNA_FUNCTION_METHOD, roll, distance),
                    "turns", "int", "default(3)");
    return builder;
}

static void a_blueprint_is_a_type_like_any_other(void **state) {
    (void)state;
    int distance = 0;
    ayna_module_id id;
    assert_ok(ayna_builder_finish(wheel_builder(&distance), registry, &id, &error));
    const char text[] =
        "{\"shapes\": [{\"$type\": \"Wheel\", \"spares\": [{\"paint\": \"#010203\"}]}]}";
    ayna_ref level;
    assert_ok(ayna_json_read(type_named("Level"), text, strlen(text), NULL, &level, &error));
    ayna_ref copy = cloned(level);
    assert_true(are_equal(level, copy));
    assert_int_equal(int_at(copy, "shapes[0].spares[0].paint.rgb[2]"), 3);
    assert_int_equal(int_at(copy, "shapes[0].kind"), KIND_GHOST);
    assert_string_equal(text_at(copy, "shapes[0].label"), "\"%s\\");
    assert_ok(ayna_set_float(copy, "shapes[0].diameter", 8, &error));
    assert_int_equal(int_at(copy, "shapes[0].radius"), 4);
    assert_int_equal(int_at(copy, "shapes[0].diameter"), 8);

    ayna_ref wheel = at(copy, "shapes[0]");
    ayna_arg turns[] = {ayna_arg_int(4), ayna_arg_int(-1)};
    assert_ok(ayna_call_method(wheel, "roll", NULL, 0, NULL, &error));
    assert_ok(ayna_call_method(wheel, "roll", turns, 1, NULL, &error));
    assert_fails(ayna_call_method(wheel, "roll", turns + 1, 1, NULL, &error), AYNA_USER_CODE,
                 "back");
    assert_int_equal(distance, 7);
    ayna_destroy(level.data);
    ayna_destroy(copy.data);
    assert_ok(ayna_registry_remove(registry, id, &error));
    assert_null(ayna_registry_find(registry, "Wheel"));
}

static void a_module_outlasts_those_built_on_it(void **state) {
    (void)state;
    ayna_registry *types = ayna_registry_create();
    ayna_builder *builder = wheel_builder(NULL);
    const ayna_module *wheels;
    ayna_module_id base;
    ayna_module_id built;
    assert_fails(ayna_builder_build(builder, types, &wheels, &error), AYNA_NOT_FOUND, "no type");
    assert_ok(ayna_builder_finish(listed_builder(), types, &base, &error));
    assert_ok(ayna_builder_build(builder, types, &wheels, &error));
    assert_ok(ayna_registry_add(types, wheels, &built, &error));
    assert_fails(ayna_registry_remove(types, base, &error), AYNA_CONFLICT,
                 "'blueprints' was built");
    assert_ok(ayna_registry_remove(types, built, &error));
    assert_ok(ayna_registry_remove(types, base, &error));
    assert_fails(ayna_registry_add(types, wheels, NULL, &error), AYNA_STALE, "build it again");
    assert_ok(ayna_registry_add(types, marked_module(), NULL, &error));
    assert_fails(ayna_registry_add(types, wheels, NULL, &error), AYNA_STALE, "build it again");
    assert_ok(ayna_builder_build(builder, types, &wheels, &error));
    assert_ok(ayna_registry_add(types, wheels, NULL, &error));
    ayna_registry_destroy(types);
    ayna_builder_destroy(builder);
}

/* Builds `struct Probe { int n; TYPE field; }`, and takes it out again. */
static ayna_result try_field(const char *type, const char *marks, char name[80]) {
    ayna_builder *builder = ayna_builder_create("probe");
    ayna_decl *probe = ayna_builder_struct(builder, "Probe", 0, 0);
    ayna_builder_alias(builder, "Loop", "Loop *");
    ayna_decl_field(probe, "n", "int", NULL);
    ayna_decl_field(probe, "field", type, marks);
    ayna_module_id id;
    ayna_result result = ayna_builder_finish(builder, registry, &id, &error);
    if (result != AYNA_OK)
        return result;
    const ayna_field *field = ayna_type_field(type_named("Probe"), 1);
    snprintf(name, 80, "%s", field ? ayna_type_name(ayna_field_type(field)) : "");
    ayna_ref root;
    if (ayna_create(type_named("Probe"), &root, &error) == AYNA_OK)
        ayna_destroy(root.data);
    assert_ok(ayna_registry_remove(registry, id, &error));
    return AYNA_OK;
}

static const struct {
    const char *type, *marks, *name;
} spellings[] = {
    {" long\tlong unsigned ", "", "uint64_t"},
    {"signed char", "default('a'), range(-0x80, 0177),", "int8_t"},
    {"char[2][16]", "default({\"a\", \"b\\n\"})", "char[2][16]"},
    {"const Vec3*const", "borrowed", "borrowed const Vec3 *"},
    {"Vec3 **", "owned, count(n), each(owned)", "owned (owned Vec3 *)[]"},
    {"char *[4]", "owned", "(owned char *)[4]"},
    {"float[4][2]", "count(n)", "float[..4][2]"},
    {"void *", "as(Vec3)", "Vec3 *"},
    {"void *", "count(n), bytes", "uint8_t[]"},
    {"uint32_t[2]", "as(Kind)", "Kind[2]"},
    {"int", "as(bool), default(true)", "bool"},
    {"Enemy", "default({.mood = -2, .kind = GHOST})", "Enemy"},
    {"AYNA_MAP(ayna_name, AYNA_ARRAY(Probe))", "", "ayna_map<ayna_name, ayna_array<Probe>>"},
    {"const char *(*)(void)", "", "const char *(*)()"},
};

static void types_are_spelled_as_in_c(void **state) {
    (void)state;
    char name[80];
    for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++) {
        assert_ok(try_field(spellings[i].type, spellings[i].marks, name));
        assert_string_equal(name, spellings[i].name);
    }
}

static void mistakes_are_named(void **state) {
    (void)state;
    static const char *const mistakes[][3] = {
        {"Vec4", "", "did you mean 'Vec3'"},
        {"long char", "", "cannot read the type"},
        {"int[0]", "", "cannot read the type"},
        {"void", "", "not the type of a value"},
        {NULL, "", "no type"},
        {"Probe[2]", "", "contains itself"},
        {"Loop", "", "leads back to itself"},
        {"double[65536][65536]", "", "4 GiB"},
        {"AYNA_MAP(int)", "", "a key and a value"},
        {"int", "rnage(0, 1)", "did you mean 'range'"},
        {"int", "range(1)", "lacks an argument"},
        {"int", "range(2, 1)", "is empty"},
        {"int", "range(0, 1), default(2)", "outside its 'range'"},
        {"int", "readonly hidden", "cannot read the attribute"},
        {"int", "version(1)", "does not apply"},
        {"int", "owned", "for pointers and arrays"},
        {"int", "default(1.5)", "does not fit"},
        {"int", "default(\"one\")", "is not a 'int32_t'"},
        {"int", "name(\"n\")", "two members"},
        {"int", "name(\"a.b\")", "a field's name"},
        {"int", "was(hp)", "in quotes"},
        {"uint8_t", "default(256)", "does not fit"},
        {"float", "default(1e39)", "does not fit"},
        {"char[3]", "default(\"abc\")", "does not fit"},
        {"Kind", "default(GOST)", "did you mean 'GHOST'"},
        {"Vec3", "default({1, 2, 3, 4})", "does not fit"},
        {"void *", "owned", "cannot see inside"},
        {"int", "when(1)", "arms of a union"},
        {"int", "tag(n)", "for a union"},
        {"int[2]", "bytes", "one-byte"},
        {"Vec3 *", "capacity(n)", "goes with"},
    };
    char name[80];
    for (size_t i = 0; i < sizeof mistakes / sizeof *mistakes; i++) {
        assert_int_not_equal(try_field(mistakes[i][0], mistakes[i][1], name), AYNA_OK);
        assert_contains(error.message, mistakes[i][2]);
        assert_string_equal(error.path, "Probe.field");
    }
    assert_fails(try_field("Vec3 *", "count(m)", name), AYNA_BAD_MODULE,
                 "'m' is not an integer field");

    ayna_builder *builder = ayna_builder_create("sizes");
    ayna_decl_member(ayna_builder_struct(builder, "Point", sizeof(Vec3), _Alignof(Vec3)),
                     AYNA_MEMBER(Vec3, x), "double", NULL);
    assert_fails(ayna_builder_finish(builder, registry, NULL, &error), AYNA_WRONG_TYPE,
                 "has 4 bytes");
}

static void a_tag_value_selects_one_thing(void **state) {
    (void)state;
    static const char *const subtypes[][2] = {{"base(Shape), when(1)", "already selects 'Circle'"},
                                              {"base(Circle), when(0)", "already selects 'Shape'"},
                                              {"base(Vec3), when(9)", "needs a base"}};
    for (size_t i = 0; i < sizeof subtypes / sizeof *subtypes; i++) {
        ayna_builder *builder = ayna_builder_create("rivals");
        ayna_decl_mark(ayna_builder_struct(builder, "Rival", 0, 0), subtypes[i][0]);
        assert_int_not_equal(ayna_builder_finish(builder, registry, NULL, &error), AYNA_OK);
        assert_contains(error.message, subtypes[i][1]);
    }
    static const char *const arms[][2] = {{"when(2, 1)", "already selects 'a'"},
                                          {"", "never be saved"}};
    for (size_t i = 0; i < sizeof arms / sizeof *arms; i++) {
        ayna_builder *builder = ayna_builder_create("rivals");
        ayna_decl *choice = ayna_builder_union(builder, "Choice", 0, 0);
        ayna_decl *holder = ayna_builder_struct(builder, "Holder", 0, 0);
        ayna_decl_field(choice, "a", "int", "when(1)");
        ayna_decl_field(choice, "b", "float", arms[i][0]);
        ayna_decl_field(holder, "n", "int", NULL);
        ayna_decl_field(holder, "choice", "Choice", "tag(n)");
        assert_int_not_equal(ayna_builder_finish(builder, registry, NULL, &error), AYNA_OK);
        assert_contains(error.message, arms[i][1]);
    }
}

static void an_arrays_allocator_serves_its_elements(void **state) {
    (void)state;
    ayna_builder *builder = ayna_builder_create("names");
    ayna_decl_allocator(
        ayna_decl_field(ayna_builder_struct(builder, "Names", 0, 0), "all", "char *[2]", "owned"),
        "counting_heap", &counting_heap);
    assert_ok(ayna_builder_finish(builder, registry, NULL, &error));
    ayna_ref names = create("Names");
    assert_ok(ayna_set_string(names, "all[1]", "x", &error));
    assert_int_equal(counted.blocks, 1);
    ayna_destroy(names.data);
    assert_int_equal(counted.blocks, 0);
}

static void damage(char text[80], const char *from, uint64_t *seed) {
    static const char symbols[] = "\"'\\()[]{}<>,.*&|:=- 0x9_";
    size_t length = (size_t)snprintf(text, 80, "%s", from);
    size_t place = length ? next_random(seed) % length : 0;
    switch (length ? next_random(seed) % 4 : 3) {
    case 0: text[place] = symbols[next_random(seed) % sizeof symbols]; break;
    case 1: memmove(text + place, text + place + 1, length - place); break;
    case 2: text[place] = '\0'; break;
    default: break;
    }
}

static void damaged_text_is_built_or_refused(void **state) {
    (void)state;
    enum { COUNT = sizeof spellings / sizeof *spellings, ROUNDS = 3000 };
    uint64_t seed = 1;
    int refused = 0;
    for (int round = 0; round < ROUNDS; round++) {
        char type[80];
        char marks[80];
        char name[80];
        damage(type, spellings[round % 2 ? next_random(&seed) % COUNT : (size_t)round % COUNT].type,
               &seed);
        damage(marks, spellings[round % COUNT].marks, &seed);
        error.message[0] = '\0';
        if (try_field(round % 3 ? spellings[round % COUNT].type : type, marks, name) != AYNA_OK) {
            assert_true(error.message[0]);
            refused++;
        }
    }
    assert_in_range(refused, 1, ROUNDS - 1);
}

static int start(void **state) {
    (void)state;
    return fixture_start(marked_module());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blueprint_is_a_type_like_any_other),
        cmocka_unit_test(a_module_outlasts_those_built_on_it),
        cmocka_unit_test(types_are_spelled_as_in_c),
        cmocka_unit_test(mistakes_are_named),
        cmocka_unit_test(a_tag_value_selects_one_thing),
        cmocka_unit_test(an_arrays_allocator_serves_its_elements),
        cmocka_unit_test(damaged_text_is_built_or_refused),
    };
    return cmocka_run_group_tests(tests, start, fixture_stop);
}
