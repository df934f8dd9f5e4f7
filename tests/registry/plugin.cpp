// What a plugin with its own copy of the runtime does when it is loaded.
#include "plugin.hpp"

#include <ayna/ayna.h>

#include "plugin.ayna.h"

extern "C" AYNA_EXPORT ayna_result plugin_start(ayna_context *host, ayna_registry *registry,
                                                ayna_module_id *id, ayna_error *error) {
    ayna_result result = ayna_context_adopt(host, error);
    return result == AYNA_OK ? ayna_registry_add(registry, plugin_module(), id, error) : result;
}

// A root from this copy of the runtime, holding an object with this library's vtable.
extern "C" AYNA_EXPORT ayna_result plugin_draw(const ayna_registry *registry, ayna_ref *drawing,
                                               ayna_error *error) {
    ayna_result result = ayna_create_named(registry, "Drawing", drawing, error);
    if (result == AYNA_OK)
        static_cast<geo::Drawing *>(drawing->data)->shapes.push_back(std::make_unique<geo::Cone>());
    return result;
}
