/* Each operation calls a method with two checked arguments, and takes its result. */
#include <entt/meta/factory.hpp>
#include <entt/meta/meta.hpp>
#include <entt/meta/resolve.hpp>

#include "calls.ayna.h"
#include "harness/bench.hpp"
#include "workloads/calls.hpp"

using namespace bench;

namespace {

constexpr size_t object_count = 256, passes = 64;

result cached() {
    const ayna_type *type = type_of(calls_module(), "Target");
    const ayna_type *float_type = type_of(calls_module(), "float");
    const std::string name = "hit";
    const ayna_function *function = ayna_type_find_function(type, name.c_str());
    entt::meta_factory<Target>().func<&Target::hit>("hit");
    const entt::meta_func method =
        entt::resolve<Target>().func(entt::hashed_string::value(name.c_str()));

    std::vector<Target> objects(object_count);
    std::vector<ayna_ref> refs;
    refs.reserve(object_count);
    for (Target &object : objects)
        refs.push_back(ayna_ref_of(type, &object));
    std::vector<float> results(object_count);

    auto run_ayna = [&] {
        for (size_t n = 0; n < object_count * passes; n++) {
            size_t i = n % object_count;
            const ayna_arg arguments[] = {ayna_arg_float(0.5), ayna_arg_int(static_cast<int>(i))};
            ayna_any returned;
            const void *value;
            ok(ayna_call(function, refs[i], arguments, 2, &returned, &error));
            ok(ayna_any_cast_const(&returned, float_type, &value, &error));
            results[i] = *static_cast<const float *>(value);
            ayna_any_fini(&returned);
        }
    };
    auto run_entt = [&] {
        for (size_t n = 0; n < object_count * passes; n++) {
            size_t i = n % object_count;
            results[i] = method.invoke(objects[i], 0.5F, static_cast<int>(i)).cast<float>();
        }
    };
    auto check = [&] {
        for (size_t i = 0; i < object_count; i++) {
            require(results[i] == static_cast<float>(i * passes) / 2, "the sum of every hit");
            objects[i] = {};
        }
    };
    return race({run_ayna, check}, {run_entt, check}, {object_count * passes});
}

const row rows[] = {{{"call.cached", "two arguments, checked", "EnTT", 1.4}, cached}};

} // namespace
