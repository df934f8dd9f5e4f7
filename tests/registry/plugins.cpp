// A host and two plugins that describe the same types.
#include <dlfcn.h>

#include "registry_plugins.ayna.h"
#include "shapes.hpp"
#include "support/fixture.h"

namespace {

using start_fn = ayna_result(ayna_context *, ayna_registry *, ayna_module_id *, ayna_error *);
using draw_fn = ayna_result(const ayna_registry *, ayna_ref *, ayna_error *);

struct plugin {
    void *library;
    ayna_module_id id;
};

template <class Function>
Function *symbol(const plugin &loaded, const char *name) {
    return reinterpret_cast<Function *>(dlsym(loaded.library, name));
}

plugin load(const char *path) {
    plugin loaded = {dlopen(path, RTLD_NOW | RTLD_LOCAL), {}};
    assert_non_null(loaded.library);
    assert_ok(
        symbol<start_fn>(loaded, "plugin_start")(ayna_context_get(), registry, &loaded.id, &error));
    return loaded;
}

void unload(const plugin &loaded, const char *path) {
    assert_ok(ayna_registry_remove(registry, loaded.id, &error));
    assert_int_equal(dlclose(loaded.library), 0);
    assert_null(dlopen(path, RTLD_NOW | RTLD_NOLOAD));
}

void check_drawing(const plugin &loaded) {
    ayna_ref drawing{};
    assert_ok(symbol<draw_fn>(loaded, "plugin_draw")(registry, &drawing, &error));
    ayna_ref copy = cloned(drawing);
    assert_true(are_equal(drawing, copy));
    assert_contains(text_at(copy, "shapes[0].label"), "inline");
    ayna_destroy(copy.data);
    ayna_destroy(drawing.data);
}

void one_identity_outlives_the_first_plugin(void **) {
    const ayna_type *vec3 = type_named("Vec3");
    plugin first = load(FIRST_PLUGIN);
    plugin second = load(SECOND_PLUGIN);
    const ayna_type *cone = type_named("Cone");
    const ayna_field *tip = ayna_type_find_field(cone, "tip");
    assert_ptr_equal(ayna_field_type(tip), vec3);
    check_drawing(first);
    check_drawing(second);

    unload(first, FIRST_PLUGIN);
    assert_ptr_equal(type_named("Cone"), cone);
    assert_ptr_equal(ayna_type_find_field(cone, "tip"), tip);
    assert_string_equal(ayna_field_name(tip), "tip");
    assert_string_equal(ayna_type_doc(cone), "Only plugins know it.");
    check_drawing(second);

    unload(second, SECOND_PLUGIN);
    assert_null(ayna_registry_find(registry, "Cone"));
    assert_string_equal(ayna_type_name(cone), "geo::Cone");
    assert_ptr_equal(type_named("Vec3"), vec3);
}

void reloading_keeps_memory_flat(void **) {
    long settled = 0;
    for (int i = 0; i < 100; i++) {
        plugin loaded = load(FIRST_PLUGIN);
        check_drawing(loaded);
        unload(loaded, FIRST_PLUGIN);
        settled = i ? settled : memory.live;
    }
    assert_int_equal(memory.live, settled);
}

void another_abi_version_is_refused(void **) {
    // Every version of a context and of a registry starts with its number.
    uint64_t future[8] = {};
    const uint32_t version = AYNA_ABI_VERSION + 1;
    memcpy(future, &version, sizeof version);
    plugin loaded = {dlopen(FIRST_PLUGIN, RTLD_NOW | RTLD_LOCAL), {}};
    auto *start = symbol<start_fn>(loaded, "plugin_start");
    assert_fails(start(reinterpret_cast<ayna_context *>(future), registry, nullptr, &error),
                 AYNA_CONFLICT, "ABI version");
    assert_fails(
        start(ayna_context_get(), reinterpret_cast<ayna_registry *>(future), nullptr, &error),
        AYNA_CONFLICT, "ABI version");
    dlclose(loaded.library);
}

} // namespace

int main() {
    const CMUnitTest tests[] = {
        cmocka_unit_test(one_identity_outlives_the_first_plugin),
        cmocka_unit_test(reloading_keeps_memory_flat),
        cmocka_unit_test(another_abi_version_is_refused),
    };
    return cmocka_run_group_tests(
        tests, [](void **) { return fixture_start(registry_plugins_module()); }, fixture_stop);
}
