/* The registry's records of functions. Like those of types, they never move and outlive modules. */
#ifndef AYNA_CORE_FUNCTIONS_H
#define AYNA_CORE_FUNCTIONS_H

#include <ayna/function.h>

#include "core/registry.h"

/* The flags that keep functions of one name apart. */
enum {
    AYNA_FUNCTION_SORTS = AYNA_FUNCTION_CONSTRUCTOR | AYNA_FUNCTION_GETTER | AYNA_FUNCTION_SETTER |
                          AYNA_FUNCTION_VARIABLE
};

typedef struct ayna_param {
    const ayna_type *type;
    uint32_t flags;
    /* For a plain number or bool: its kind, the literal that it takes with no further rule, and
     * the bits of those that fit, from `lowest` to `lowest + span`. */
    uint8_t direct, literal;
    uint64_t lowest, span;
} ayna_param;

struct ayna_function {
    ayna_thunk thunk; /* NULL while it cannot be called directly. */
    void *user;
    size_t direct_count; /* `param_count`, if all else allows a direct call; else SIZE_MAX. */
    uintptr_t self_mask, self_view;     /* What such a call needs of its object's view. */
    uintptr_t result_view, result_mode; /* Of the `ayna_any` that it gives. */
    const ayna_type *owner;
    uint32_t flags;
    uint32_t param_count;
    ayna_param *params;
    ayna_param result;
    const ayna_function_desc *desc; /* NULL while stale. */
    _Atomic bool is_loaded;

    uint64_t id;        /* Of its owner, sort and name, so overloads share it. */
    uint64_t signature; /* Of what tells overloads apart. */
    const char *name;
    uint32_t describers;
    const ayna_module *module;
    ayna_registry *registry;
    _Atomic(ayna_function *) next, next_overload;
};

/* Finds or makes the record of each function of a module, without loading it. */
ayna_result ayna_functions_claim(ayna_registry *registry, const ayna_module_slot *slot,
                                 ayna_error *error);

/* Loads a module's functions, or gives them to it if they have lost their own. */
void ayna_functions_load(const ayna_module_slot *slot, bool is_new);
void ayna_functions_unload(const ayna_module_slot *slot);

/* The record of a function pointer type's signature. False when out of memory. */
bool ayna_signature_build(ayna_type *type, const ayna_module_slot *slot);
void ayna_signature_bind(ayna_type *type);

/* The first loaded overload in `owner` or its bases; among free functions if `owner` is NULL. */
const ayna_function *ayna_find_function(const ayna_registry *registry, const ayna_type *owner,
                                        uint32_t sort, const char *name, size_t length);

/* The same for a name that may start with a type's. */
const ayna_function *ayna_find_qualified_function(const ayna_registry *registry, uint32_t sort,
                                                  const char *name, size_t length);

/* The error for a name that those missed, with a suggestion. */
ayna_result ayna_fail_no_function(const ayna_registry *registry, const ayna_type *owner,
                                  uint32_t sort, const char *name, ayna_error *error);

/* The function that a pointer of type `pointer` holds, or NULL if it is not reflected. */
const ayna_function *ayna_function_at(const ayna_type *pointer, void (*address)(void));

/* The address of the function with this qualified name that such a pointer can hold. */
ayna_result ayna_function_address(const ayna_type *pointer, const char *name, size_t length,
                                  void (**address)(void), ayna_error *error);

#endif
