/** The registry: modules go in, types come out.
 *
 *  Threads: look-ups take no lock, allocate nothing and may run while another thread adds a
 *  module. Removing a module and destroying the registry need it to themselves. */
#ifndef AYNA_REGISTRY_H
#define AYNA_REGISTRY_H

#include <ayna/descriptor.h>

AYNA_BEGIN_C

/** A module in a registry. `{0}` is null. It goes stale when the module is removed. */
typedef struct ayna_module_id {
    uint32_t slot;
    uint32_t generation;
} ayna_module_id;

/** A registry that holds the built-in types, or NULL when out of memory. */
AYNA_API ayna_registry *ayna_registry_create(void);

/** Ends the registry with its types and fields. Destroy objects first. NULL is allowed. */
AYNA_API void ayna_registry_destroy(ayna_registry *registry);

/** Adds all of a module's types, or none. A type that another module already describes keeps its
 *  identity; a different layout under the same name is AYNA_CONFLICT. `module` is borrowed until
 *  it is removed. `id` may be NULL. */
AYNA_API ayna_result ayna_registry_add(ayna_registry *registry, const ayna_module *module,
                                       ayna_module_id *id, ayna_error *error);

/** Removes a module, after which its library may be unloaded. Types that no other module describes
 *  stop being loaded: destroy their objects first. AYNA_STALE if it was already removed, and
 *  AYNA_CONFLICT while a module that was built on its types is still there. */
AYNA_API ayna_result ayna_registry_remove(ayna_registry *registry, ayna_module_id id,
                                          ayna_error *error);

/** The module behind an id, or NULL once it is stale. Takes the registry's lock. */
AYNA_API const ayna_module *ayna_registry_module(const ayna_registry *registry, ayna_module_id id);

/** The loaded type with this qualified name, or the only one with this short name; else NULL. */
AYNA_API const ayna_type *ayna_registry_find(const ayna_registry *registry, const char *name);

/** The loaded type whose qualified name, or else whose name in its header, is exactly this. */
AYNA_API const ayna_type *ayna_registry_find_declared(const ayna_registry *registry,
                                                      const char *name);

/** Like `ayna_registry_find`, but a failure suggests a name or lists the candidates. */
AYNA_API ayna_result ayna_registry_require(const ayna_registry *registry, const char *name,
                                           const ayna_type **type, ayna_error *error);

/** The loaded type with this `ayna_type_id`, or NULL. */
AYNA_API const ayna_type *ayna_registry_find_id(const ayna_registry *registry, uint64_t id);

/** The loaded type after `previous`, in the order they were first added. NULL starts and ends.
 *  Built-in types and containers are listed too; AYNA_TYPE_MARKED tells the marked ones. */
AYNA_API const ayna_type *ayna_registry_next(const ayna_registry *registry,
                                             const ayna_type *previous);

AYNA_END_C

#endif
