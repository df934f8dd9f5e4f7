/* Adding, finding and removing types, with descriptors written by hand. */
#include <stdio.h>

#include "support/fixture.h"

typedef struct Point {
    float x, y;
} Point;

typedef struct Path {
    Point *points;
    int count;
    unsigned closed : 1;
} Path;

#define LAYOUT(Type) .kind = AYNA_KIND_STRUCT, .size = sizeof(Type), .align = _Alignof(Type)
#define MODULE(name, types)                                                                        \
    {AYNA_TABLE_VERSION, sizeof(types) / sizeof *(types), name, types, NULL, 0}

static const ayna_field_desc point_fields[] = {
    {.name = "x", .type = AYNA_TYPE_FLOAT, .offset = offsetof(Point, x)},
    {.name = "y", .type = AYNA_TYPE_FLOAT, .offset = offsetof(Point, y)},
};
static const ayna_type_desc first_types[] = {
    {.name = "math::Point", LAYOUT(Point), .fields = point_fields, .field_count = 2},
    {.name = "math::Kind", LAYOUT(Point)},
    {.name = "ui::Kind", LAYOUT(Point)},
    {.name = "ui::Box<math::Point>", LAYOUT(Point)},
};
static const ayna_type_desc clashing_types[] = {
    {.name = "Fresh", LAYOUT(Point)},
    {.name = "math::Point", LAYOUT(Point), .fields = point_fields + 1, .field_count = 1},
};
static const ayna_module first = MODULE("first", first_types);
static const ayna_module clashing = MODULE("clashing", clashing_types);

static int start(void **state) {
    (void)state;
    memory = (faults){0};
    faults_install(&memory);
    registry = ayna_registry_create();
    return registry ? 0 : -1;
}

static int stop(void **state) {
    return fixture_stop(state) || memory.live ? -1 : 0;
}

static size_t count_types(void) {
    size_t count = 0;
    for (const ayna_type *type = NULL; (type = ayna_registry_next(registry, type));)
        count++;
    return count;
}

static void types_are_found_by_name_and_id(void **state) {
    (void)state;
    size_t builtins = count_types();
    assert_ok(ayna_registry_add(registry, &first, NULL, &error));
    assert_int_equal(count_types(), builtins + 4);
    long allocations = memory.total;
    const ayna_type *point = ayna_registry_find(registry, "math::Point");
    assert_string_equal(ayna_type_short_name(point), "Point");
    assert_ptr_equal(ayna_registry_find(registry, "Point"), point);
    assert_ptr_equal(ayna_registry_find_id(registry, ayna_type_id(point)), point);
    assert_non_null(ayna_registry_find(registry, "Box<math::Point>"));
    assert_non_null(ayna_type_find_field(point, "y"));
    assert_null(ayna_registry_find(registry, "Kind"));
    assert_null(ayna_registry_find(registry, ""));
    assert_null(ayna_registry_find_id(registry, 0));
    assert_int_equal(memory.total, allocations);

    assert_fails(ayna_registry_require(registry, "Kind", &point, &error), AYNA_NOT_FOUND,
                 "'ui::Kind' or 'math::Kind'");
    assert_fails(ayna_registry_require(registry, "piont", &point, &error), AYNA_NOT_FOUND,
                 "did you mean 'Point'?");
}

static void ids_never_change(void **state) {
    (void)state;
    assert_ok(ayna_registry_add(registry, &first, NULL, &error));
    assert_int_equal(ayna_type_id(type_named("float")), UINT64_C(0xC541D0A6772E9691));
    assert_int_equal(ayna_type_id(type_named("ui::Box<math::Point>")),
                     UINT64_C(0x794600C3434AA513));
}

static void two_layouts_under_one_name_are_refused(void **state) {
    (void)state;
    ayna_module_id id;
    assert_ok(ayna_registry_add(registry, &first, &id, &error));
    assert_fails(ayna_registry_add(registry, &clashing, NULL, &error), AYNA_CONFLICT,
                 "'first' and 'clashing' describe 'math::Point'");
    assert_null(ayna_registry_find(registry, "Fresh"));

    /* Once the old layout is gone the new one is welcome, and a kept field knows that it is old. */
    const ayna_type *type = type_named("Point");
    const ayna_field *old = ayna_type_find_field(type, "x");
    Point point = {1, 2};
    assert_ok(ayna_registry_remove(registry, id, &error));
    assert_ok(ayna_registry_add(registry, &clashing, NULL, &error));
    assert_ptr_equal(type_named("Point"), type);
    assert_int_equal(ayna_type_field_count(type), 1);
    assert_fails(ayna_field_set_float(old, ayna_ref_of(type, &point), 5, &error), AYNA_STALE,
                 "changed");
}

static void a_thousand_reloads_keep_memory_flat(void **state) {
    (void)state;
    ayna_module_id oldest;
    ayna_module_id id;
    ayna_ref root;
    Point point = {1, 2};
    assert_ok(ayna_registry_add(registry, &first, &oldest, &error));
    const ayna_type *type = type_named("Point");
    const ayna_field *y = ayna_type_find_field(type, "y");
    assert_ok(ayna_registry_remove(registry, oldest, &error));
    long settled = 0;
    for (int i = 0; i < 1000; i++) {
        assert_false(ayna_type_is_loaded(type));
        assert_fails(ayna_create(type, &root, &error), AYNA_STALE, "no longer loaded");
        assert_fails(ayna_field_set_float(y, ayna_ref_of(type, &point), 0, &error), AYNA_STALE,
                     "gone");
        assert_ok(ayna_registry_add(registry, &first, &id, &error));
        assert_null(ayna_registry_module(registry, oldest));
        assert_ptr_equal(ayna_registry_module(registry, id), &first);
        assert_ok(ayna_field_set_float(y, ayna_ref_of(type, &point), i, &error));
        assert_ok(ayna_default(type, &root, &error));
        assert_fails(ayna_registry_remove(registry, oldest, &error), AYNA_STALE, "not in");
        assert_ok(ayna_registry_remove(registry, id, &error));
        settled = i ? settled : memory.live;
    }
    assert_int_equal(memory.live, settled);
    assert_true(point.y == 999);
}

static void many_types_stay_findable(void **state) {
    (void)state;
    enum { COUNT = 3000, BATCH = 100 };
    static char names[COUNT][32];
    static ayna_type_desc types[COUNT];
    static ayna_module modules[COUNT / BATCH];
    for (size_t i = 0; i < COUNT; i++) {
        (void)snprintf(names[i], sizeof *names, "space%zu::Type%zu", i % 7, i);
        types[i] = (ayna_type_desc){.name = names[i], LAYOUT(Point)};
    }
    for (size_t i = 0; i < COUNT / BATCH; i++) {
        modules[i] = (ayna_module){AYNA_TABLE_VERSION, BATCH, "batch", types + i * BATCH, NULL, 0};
        assert_ok(ayna_registry_add(registry, &modules[i], NULL, &error));
    }
    for (size_t i = 0; i < COUNT; i++) {
        assert_string_equal(ayna_type_name(type_named(names[i])), names[i]);
        assert_string_equal(ayna_type_name(type_named(strrchr(names[i], ':') + 1)), names[i]);
    }
}

static uint64_t read_closed(const void *path) {
    return ((const Path *)path)->closed;
}

/* A module for `Path`, with the parts that the tests below vary. */
typedef struct path_module {
    ayna_attributes attributes;
    ayna_packing packing;
    ayna_field_desc fields[3];
    ayna_type_desc types[3];
    ayna_module module;
} path_module;

static void describe_path(path_module *m, const char *count) {
    *m = (path_module){
        .attributes = {.count = count},
        .packing = {.bit_width = 1, .read_bits = read_closed},
        .fields = {{.name = "points", .type = AYNA_FIRST_TYPE + 1, .attributes = &m->attributes},
                   {.name = "count", .type = AYNA_TYPE_INT32, .offset = offsetof(Path, count)},
                   {.name = "closed",
                    .type = AYNA_TYPE_UINT32,
                    .offset = offsetof(Path, count) + sizeof(int),
                    .packing = &m->packing}},
        .types = {first_types[0],
                  {.name = "math::Point[]",
                   .kind = AYNA_KIND_LIST,
                   .storage = AYNA_STORAGE_BORROWED,
                   .size = sizeof(Point *),
                   .align = _Alignof(Point *),
                   .element = AYNA_FIRST_TYPE},
                  {.name = "Path", LAYOUT(Path), .fields = m->fields, .field_count = 3}},
        .module = MODULE("paths", m->types)};
}

static void counts_follow_the_rules_of_c(void **state) {
    (void)state;
    static const struct {
        const char *text;
        int value; /* With `count` 6 and `closed` 1; -1 if it is undefined. */
    } cases[] = {
        {"count", 6},
        {"count - 2 - 1", 3},
        {"1 + count * 2", 13},
        {"(count + 7) / 8", 1},
        {"count % 4 << 1", 4},
        {"closed ? count + 1 : 1 / 0", 7},
        {"!closed && 1 / 0", 0},
        {"-count & 7 | ~0 == 0", 2},
        {"count >= 6 || count < 0", 1},
        {"count / (closed - 1)", -1},
        {"9223372036854775807 + count", -1},
        {"count << 62", -1},
    };
    Point points[1];
    Path path = {points, 6, 1};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        path_module m;
        ayna_module_id id;
        size_t count = 0;
        describe_path(&m, cases[i].text);
        assert_ok(ayna_registry_add(registry, &m.module, &id, &error));
        ayna_result result =
            ayna_ref_count(at(ayna_ref_of(type_named("Path"), &path), "points"), &count, &error);
        assert_int_equal(result == AYNA_OK ? (int)count : -1, cases[i].value);
        assert_ok(ayna_registry_remove(registry, id, &error));
    }
}

static void bad_tables_are_refused(void **state) {
    (void)state;
    path_module m;
    size_t builtins = count_types();
#define REFUSED(count, change, words)                                                              \
    describe_path(&m, count);                                                                      \
    (change);                                                                                      \
    assert_fails(ayna_registry_add(registry, &m.module, NULL, &error), AYNA_BAD_MODULE, words)
    REFUSED("count", m.module.table_version++, "regenerate");
    REFUSED("count", m.fields[1].type = AYNA_FIRST_TYPE + 3, "no type");
    REFUSED("count", m.fields[1].offset = sizeof(Path) - 1, "outside");
    REFUSED("count", m.packing.bit_offset = 1, "'Path::closed' elsewhere");
    REFUSED("count", m.packing.bit_width = 2, "'Path::closed' elsewhere");
    REFUSED("count", m.types[1].element = 0, "no element");
    REFUSED("count", m.attributes.count = "cuont", "'cuont' is not an integer field");
    REFUSED("count", m.attributes.count = "count +", "cannot read");
    REFUSED("count", m.attributes.count = "(count", "cannot read");
#undef REFUSED
    assert_int_equal(count_types(), builtins);
}

static void a_failed_allocation_adds_nothing(void **state) {
    (void)state;
    path_module m;
    describe_path(&m, "count");
    size_t builtins = count_types();
    long failures = 0;
    ayna_result result;
    do {
        ayna_registry_destroy(registry);
        memory.countdown = ++failures;
        registry = ayna_registry_create();
        result = registry ? ayna_registry_add(registry, &m.module, NULL, &error) : AYNA_NO_MEMORY;
        if (registry && result != AYNA_OK) {
            assert_int_equal(count_types(), builtins);
            assert_ok(ayna_registry_add(registry, &m.module, NULL, &error));
        }
    } while (result == AYNA_NO_MEMORY);
    memory.countdown = 0;
    assert_true(result == AYNA_OK && failures > 4);
}

static void errors_keep_the_end_of_a_long_path(void **state) {
    (void)state;
    char path[600];
    char line[64];
    ayna_ref found;
    Point point = {0};
    memset(path, 'a', sizeof path);
    memcpy(path + sizeof path - 4, "end", 4);
    assert_ok(ayna_registry_add(registry, &first, NULL, &error));
    assert_fails(ayna_ref_at(ayna_ref_of(type_named("Point"), &point), path, &found, &error),
                 AYNA_NOT_FOUND, "no field");
    assert_memory_equal(error.path, "...a", 4);
    assert_string_equal(error.path + strlen(error.path) - 4, "aend");

    ayna_error sample = {AYNA_BAD_DATA, 3, 7, "a.json", "b[1]", "bad"};
    ayna_error_format(&sample, "error", line, sizeof line);
    assert_string_equal(line, "a.json:3:7: error: b[1]: bad");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(types_are_found_by_name_and_id, start, stop),
        cmocka_unit_test_setup_teardown(ids_never_change, start, stop),
        cmocka_unit_test_setup_teardown(two_layouts_under_one_name_are_refused, start, stop),
        cmocka_unit_test_setup_teardown(a_thousand_reloads_keep_memory_flat, start, stop),
        cmocka_unit_test_setup_teardown(many_types_stay_findable, start, stop),
        cmocka_unit_test_setup_teardown(counts_follow_the_rules_of_c, start, stop),
        cmocka_unit_test_setup_teardown(bad_tables_are_refused, start, stop),
        cmocka_unit_test_setup_teardown(a_failed_allocation_adds_nothing, start, stop),
        cmocka_unit_test_setup_teardown(errors_keep_the_end_of_a_long_path, start, stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
