// Sixteen threads use types for the first time while another adds modules. Meant for TSan.
#include <atomic>
#include <thread>

#include <ayna/ayna.hpp>

#include "registry_threads.ayna.h"
#include "shapes.hpp"
#include "support/check.h"

namespace {

constexpr size_t late_count = 200;

bool use_types(const ayna_registry *registry) {
    static const char text[] = R"({"shapes": [{"$type": "Ball", "radius": 4}], "notes": {}})";
    const ayna_type *type = ayna_registry_find(registry, "Drawing");
    ayna::root drawing;
    ayna::root copy;
    ayna_ref standard{};
    ayna_string saved{};
    int64_t radius = 0;
    bool worked =
        ayna_json_read(type, text, sizeof text - 1, nullptr, drawing.out(), nullptr) == AYNA_OK &&
        ayna_clone(drawing, copy.out(), nullptr) == AYNA_OK &&
        ayna_json_write(copy, nullptr, &saved, nullptr) == AYNA_OK &&
        ayna_get_int(copy, "shapes[0].radius", &radius, nullptr) == AYNA_OK &&
        ayna_default(ayna_registry_find(registry, "Ball"), &standard, nullptr) == AYNA_OK;
    ayna_string_fini(&saved);
    for (type = nullptr; (type = ayna_registry_next(registry, type));)
        worked &= ayna_registry_find(registry, ayna_type_name(type)) == type;
    return worked && radius == 4;
}

void first_use_races_with_adding(void **) {
    std::vector<std::string> names(late_count);
    std::vector<ayna_type_desc> types(late_count);
    std::vector<ayna_module> modules;
    const ayna_type_desc *described = registry_threads_module()->types;
    for (size_t i = 0; i < late_count; i++) {
        names[i] = "late::Type" + std::to_string(i);
        types[i].name = names[i].c_str();
        types[i].kind = AYNA_KIND_STRUCT;
        types[i].size = types[i].align = described->align;
        modules.push_back({AYNA_TABLE_VERSION, 1, "late", &types[i], nullptr, 0});
    }

    for (int round = 0; round < 10; round++) {
        ayna_error error;
        ayna::registry_ptr registry(ayna_registry_create());
        assert_ok(ayna_registry_add(registry.get(), registry_threads_module(), nullptr, &error));
        std::atomic<int> waiting{17};
        std::atomic<int> failures{0};
        std::vector<std::thread> threads;
        threads.reserve(17);
        for (int i = 0; i < 17; i++) {
            threads.emplace_back([&, i] {
                for (waiting--; waiting > 0;)
                    std::this_thread::yield();
                for (size_t late = 0; i == 0 && late < late_count; late++) {
                    const ayna_module *module =
                        late % 50 ? &modules[late] : registry_threads_module();
                    failures +=
                        ayna_registry_add(registry.get(), module, nullptr, nullptr) != AYNA_OK;
                }
                failures += !use_types(registry.get());
            });
        }
        for (std::thread &thread : threads)
            thread.join();
        assert_int_equal(failures.load(), 0);
    }
}

} // namespace

int main() {
    const CMUnitTest tests[] = {cmocka_unit_test(first_use_races_with_adding)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
