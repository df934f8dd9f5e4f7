/* References to a type that derives from a given base. */
#include <ayna/registry.h>

#include "engine/reference.h"

ayna_result ayna_subtype_set(ayna_subtype *reference, const ayna_type *base,
                             const ayna_type *subtype, ayna_error *error) {
    if (!base)
        return ayna_fail_no_type(error);
    if (subtype)
        AYNA_TRY(ayna_check_conforms(subtype, base, error));
    reference->type = subtype;
    return AYNA_OK;
}

const ayna_type *ayna_subtype_get(const ayna_subtype *reference) {
    return reference->type && ayna_is_loaded(reference->type) ? reference->type : NULL;
}

ayna_result ayna_subtype_save(const void *reference, void *saved,
                              const ayna_hook_context *context) {
    const ayna_type *type = ((const ayna_subtype *)reference)->type;
    if (type && !ayna_is_loaded(type))
        return ayna_fail(context->error, AYNA_STALE,
                         "'%s' is no longer loaded, so it could not be read back", type->name);
    return ayna_string_set(saved, type ? type->name : "") ? AYNA_OK
                                                          : ayna_fail_memory(context->error);
}

/* A former name without a scope is in the type's present one. */
static bool was_called(const ayna_type *type, const char *name) {
    const ayna_attributes *attributes = ayna_type_attributes(type);
    size_t scope = (size_t)(type->short_name - type->name);
    const char *in_scope = strncmp(name, type->name, scope) == 0 ? name + scope : name;
    for (size_t i = 0; i < attributes->was_count; i++)
        if (strcmp(attributes->was[i], name) == 0 || strcmp(attributes->was[i], in_scope) == 0)
            return true;
    return false;
}

static const ayna_type *find_renamed(const ayna_type *base, const char *name) {
    for (const ayna_type *type = NULL; (type = ayna_registry_next(base->registry, type)) != NULL;)
        if (was_called(type, name) && ayna_check_conforms(type, base, NULL) == AYNA_OK)
            return type;
    return NULL;
}

ayna_result ayna_subtype_load(void *reference, const void *saved,
                              const ayna_hook_context *context) {
    const ayna_type *base = context->type->element;
    const char *name = ayna_string_text(saved);
    size_t length = ayna_string_length(saved);
    const ayna_type *type = length ? ayna_find_type(base->registry, name, length) : NULL;
    if (length && !type)
        type = find_renamed(base, name);
    if (length && !type)
        AYNA_TRY(ayna_require_subtype(base, name, length, &type, context->error));
    return ayna_subtype_set(reference, base, type, context->error);
}
