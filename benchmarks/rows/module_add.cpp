#include <entt/meta/context.hpp>
#include <entt/meta/meta.hpp>
#include <entt/meta/resolve.hpp>

#include "components.ayna.h"
#include "harness/bench.hpp"
#include "workloads/many_types.hpp"

using namespace bench;

static result add() {
    const std::vector<std::string> names = marked_type_names(components_module());
    require(names.size() == 200, "200 types");

    ayna::registry_ptr registry(ayna_registry_create());
    auto run_ayna = [&] {
        ok(ayna_registry_add(registry.get(), components_module(), nullptr, &error));
    };
    auto check_ayna = [&] {
        for (const std::string &name : names) {
            const ayna_type *type = ayna_registry_find(registry.get(), name.c_str());
            require(type && ayna_type_field_count(type) == 10, "Ayna to have each type");
        }
        registry.reset(ayna_registry_create());
    };

    entt::meta_ctx context;
    auto run_entt = [&] { describe_components_to_entt(context); };
    auto check_entt = [&] {
        for (const std::string &name : names) {
            entt::meta_type type = entt::resolve(context, entt::hashed_string::value(name.c_str()));
            require(type && type.data().end() - type.data().begin() == 10,
                    "EnTT to have each type");
        }
        context = entt::meta_ctx();
    };
    return race({run_ayna, check_ayna}, {run_entt, check_entt});
}

static const row module_add({"module.add", "register 200 types of 10 fields", "EnTT", 20}, add);
