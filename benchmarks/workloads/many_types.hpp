/* The large sets of types that many_types.cmake writes, with the peers' descriptions of them. */
#ifndef BENCHMARKS_WORKLOADS_MANY_TYPES_HPP
#define BENCHMARKS_WORKLOADS_MANY_TYPES_HPP

#include <string>
#include <vector>

#include <ayna/descriptor.h>

namespace entt {
class meta_ctx;
}

/** The 1,000 types of many_types.h. */
void describe_many_types_to_rttr();

/** The 200 types of components.h. */
void describe_components_to_entt(entt::meta_ctx &context);

inline std::vector<std::string> marked_type_names(const ayna_module *module) {
    std::vector<std::string> names;
    for (uint32_t i = 0; i < module->type_count; i++)
        if (module->types[i].flags & AYNA_TYPE_MARKED)
            names.emplace_back(module->types[i].name);
    return names;
}

#endif
