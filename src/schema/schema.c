/* Making a schema ready: its types first, then the constants that need those types to be read. */
#include "schema/schema.h"

#include <ayna/object.h>

#include "core/registry.h"
#include "schema/tree.h"

static const ayna_value *find(const ayna_value *map, const char *key) {
    return ayna_value_find(map, key, strlen(key));
}

/* The constant lasts as long as the schema. */
static ayna_result read_constant(ayna_schema *schema, const ayna_value *value,
                                 const ayna_type *type, void **constant, ayna_error *error) {
    ayna_ref root;
    AYNA_TRY(ayna_reread(ayna_ref_of_const(schema->registry->builtins[AYNA_TYPE_VALUE], value),
                         type, &root, error));
    *constant = root.data;
    if (ayna_arena_on_end(&schema->arena, ayna_destroy, root.data))
        return AYNA_OK;
    ayna_destroy(root.data);
    return ayna_fail_memory(error);
}

static ayna_result read_range(ayna_schema *schema, const ayna_value *range, const ayna_field *field,
                              ayna_error *error) {
    const ayna_type *type = ayna_field_declared_type(field);
    if (range->kind != AYNA_VALUE_LIST || range->as.list.count != 2 || !type->scalar)
        return ayna_fail(error, AYNA_BAD_DATA, "the range of '%s' is not two numbers", field->name);
    char *bounds = ayna_arena_take(&schema->arena, (size_t)2 * type->size, type->align);
    if (!bounds)
        return ayna_fail_memory(error);
    for (size_t i = 0; i < 2; i++) {
        void *bound = NULL;
        AYNA_TRY(read_constant(schema, &range->as.list.data[i], type, &bound, error));
        memcpy(bounds + i * type->size, bound, type->size);
    }
    ((ayna_attributes *)field->desc->attributes)->range = bounds;
    return AYNA_OK;
}

static ayna_result read_constants(ayna_schema *schema, const ayna_value *entry,
                                  const ayna_type *type, void **standard, ayna_error *error) {
    const ayna_value *fields = find(entry, "fields");
    if (find(entry, "saved_as"))
        return AYNA_OK;
    for (uint32_t i = 0; i < type->own_count; i++) {
        const ayna_value *range = find(&fields->as.list.data[i], "range");
        if (range)
            AYNA_TRY(read_range(schema, range, &type->own[i], error));
    }
    const ayna_value *value = type->kind == AYNA_KIND_STRUCT ? find(entry, "default") : NULL;
    return value ? read_constant(schema, value, type, standard, error) : AYNA_OK;
}

/* Defaults are all read before any is set, since a plan that is built does not look for one. */
static ayna_result load(ayna_schema *schema, const ayna_value *value, ayna_error *error) {
    ayna_module_id id;
    const ayna_value_list *entries = ayna_schema_entries(value);
    AYNA_TRY(ayna_schema_parse(schema, value, error));
    AYNA_TRY(ayna_schema_stand_in(schema, error));
    schema->registry = ayna_registry_create();
    void **defaults = AYNA_ARENA_NEW(&schema->arena, void *, entries->count);
    if (!schema->registry || !defaults)
        return ayna_fail_memory(error);
    AYNA_TRY(ayna_registry_add(schema->registry, &schema->module, &id, error));
    for (size_t i = 0; i < entries->count; i++) {
        const ayna_type *type = ayna_registry_find(schema->registry, schema->types[i].name);
        defaults[i] = NULL;
        ayna_result result =
            type->desc == &schema->types[i]
                ? read_constants(schema, &entries->data[i], type, &defaults[i], error)
                : AYNA_OK;
        if (result != AYNA_OK) {
            ayna_error_append(error, ", in the constants of '%s'", type->name);
            return result;
        }
    }
    for (size_t i = 0; i < entries->count; i++)
        if (defaults[i])
            ((ayna_attributes *)schema->types[i].attributes)->default_value = defaults[i];
    return AYNA_OK;
}

ayna_result ayna_schema_create(const ayna_value *value, ayna_schema **schema, ayna_error *error) {
    ayna_schema *made = ayna_alloc(sizeof *made, _Alignof(ayna_schema));
    if (!made)
        return ayna_fail_memory(error);
    *made = (ayna_schema){0};
    ayna_result result = load(made, value, error);
    if (result == AYNA_OK)
        *schema = made;
    else
        ayna_schema_destroy(made);
    return result;
}

void ayna_schema_destroy(ayna_schema *schema) {
    if (!schema)
        return;
    /* Ends the constants, which need the registry, and keeps the tables, which the registry needs.
     */
    ayna_arena_reset(&schema->arena);
    ayna_registry_destroy(schema->registry);
    ayna_arena_fini(&schema->arena);
    ayna_free(schema);
}

const ayna_module *ayna_schema_module(const ayna_schema *schema) {
    return &schema->module;
}
