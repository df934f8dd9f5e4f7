/* Each operation makes an any of a 12-byte value, copies it to a list, and ends the first. */
#include <entt/meta/meta.hpp>

#include "calls.ayna.h"
#include "harness/bench.hpp"
#include "workloads/calls.hpp"

using namespace bench;

namespace {

constexpr size_t object_count = 256, passes = 64;

result copy() {
    const ayna_type *type = type_of(calls_module(), "Point");
    std::vector<Point> points(object_count);
    std::vector<ayna_ref> refs(object_count);
    for (size_t i = 0; i < object_count; i++) {
        points[i] = {1, 2, static_cast<float>(i)};
        refs[i] = ayna_ref_of(type, &points[i]);
    }
    std::vector<ayna_any> ayna_copies(object_count);
    std::vector<entt::meta_any> entt_copies(object_count);

    auto run_ayna = [&] {
        for (size_t n = 0; n < object_count * passes; n++) {
            ayna_any made;
            ok(ayna_any_clone(refs[n % object_count], &made, &error));
            ayna_any_fini(&ayna_copies[n % object_count]);
            ok(ayna_any_copy(&made, &ayna_copies[n % object_count], &error));
            ayna_any_fini(&made);
        }
    };
    auto run_entt = [&] {
        for (size_t n = 0; n < object_count * passes; n++) {
            const entt::meta_any made{points[n % object_count]};
            entt_copies[n % object_count] = made;
        }
    };
    auto check_ayna = [&] {
        for (size_t i = 0; i < object_count; i++) {
            const void *point;
            ok(ayna_any_cast_const(&ayna_copies[i], type, &point, &error));
            require(static_cast<const Point *>(point)->z == points[i].z, "the same point");
            ayna_any_fini(&ayna_copies[i]);
        }
    };
    auto check_entt = [&] {
        for (size_t i = 0; i < object_count; i++) {
            require(entt_copies[i].cast<Point>().z == points[i].z, "the same point");
            entt_copies[i].reset();
        }
    };
    return race({run_ayna, check_ayna}, {run_entt, check_entt}, {object_count * passes});
}

const row rows[] = {{{"any.copy", "make and copy a 12-byte value", "EnTT", 1}, copy}};

} // namespace
