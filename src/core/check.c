/* Checks on a module's tables, made before any of it enters a registry. */
#include "core/fail.h"
#include "core/functions.h"
#include "core/number.h"

enum { MAX_NESTING = 256 };

static bool is_index(const ayna_module *module, ayna_type_index index) {
    return index < AYNA_FIRST_TYPE ? index > AYNA_TYPE_NONE && index < AYNA_BUILTIN_END
                                   : index - AYNA_FIRST_TYPE < module->type_count;
}

static bool is_integer(const ayna_module *module, ayna_type_index index) {
    if (!is_index(module, index))
        return false;
    ayna_kind kind = ayna_module_type(module, index)->kind;
    return kind == AYNA_KIND_BOOL || ayna_kind_is_integer(kind);
}

static const char *field_fault(const ayna_module *module, const ayna_type_desc *holder,
                               const ayna_field_desc *field) {
    if (!field->name || !is_index(module, field->type))
        return "has no name or no type";
    const ayna_type_desc *type = ayna_module_type(module, field->type);
    const ayna_packing *packing = field->packing;
    uint32_t size = type->size;
    if (packing) {
        if (!is_integer(module, field->type) && type->kind != AYNA_KIND_ENUM)
            return "is packed but is no integer";
        if (packing->stored_as && !is_integer(module, packing->stored_as))
            return "is not stored as an integer";
        if (packing->bit_width > 64 || packing->bit_offset > 7)
            return "has an impossible bit position";
        if (packing->bit_width)
            size = (packing->bit_offset + packing->bit_width + 7U) / 8;
        else if (packing->stored_as)
            size = ayna_module_type(module, packing->stored_as)->size;
    }
    if (field->offset > holder->size || size > holder->size - field->offset)
        return "lies outside its type";
    return NULL;
}

/* Whether the real compiler keeps a bit-field exactly where the table says. */
static ayna_result check_bits(const ayna_type_desc *holder, const ayna_field_desc *field,
                              ayna_error *error) {
    const ayna_packing *packing = field->packing;
    char *sample = ayna_alloc(holder->size, holder->align);
    if (!sample)
        return ayna_fail_memory(error);
    memset(sample, 0xFF, holder->size);
    ayna_store_bits(sample + field->offset, packing->bit_offset, packing->bit_width, 0);
    bool agrees = packing->read_bits(sample) == 0;
    memset(sample, 0, holder->size);
    ayna_store_bits(sample + field->offset, packing->bit_offset, packing->bit_width, UINT64_MAX);
    agrees &= ~packing->read_bits(sample) << (64 - packing->bit_width) == 0;
    ayna_free(sample);
    if (agrees)
        return AYNA_OK;
    return ayna_fail(error, AYNA_BAD_MODULE,
                     "the compiler put the bit-field '%s::%s' elsewhere than its description "
                     "says; give `ayna gen` the flags of the real build",
                     holder->name, field->name);
}

static bool has_element(const ayna_type_desc *type) {
    return type->kind == AYNA_KIND_ENUM || type->kind == AYNA_KIND_POINTER ||
           (type->kind >= AYNA_KIND_ARRAY && type->kind <= AYNA_KIND_OPTIONAL);
}

static bool has_its_ops(const ayna_type_desc *type) {
    static const ayna_container_ops none;
    const ayna_container_ops *ops = type->container ? type->container : &none;
    bool is_adapted = type->storage == AYNA_STORAGE_ADAPTER;
    bool is_sequence = type->storage >= AYNA_STORAGE_AYNA && type->storage <= AYNA_STORAGE_OWNED;
    switch (type->kind) {
    case AYNA_KIND_STRING: return is_sequence && (!is_adapted || ops->string);
    case AYNA_KIND_LIST: return is_sequence && (!is_adapted || ops->list);
    case AYNA_KIND_SET:
    case AYNA_KIND_MAP: return ops->map || type->storage == AYNA_STORAGE_AYNA;
    case AYNA_KIND_OPTIONAL:
    case AYNA_KIND_VARIANT: return ops->choice || type->storage == AYNA_STORAGE_AYNA;
    case AYNA_KIND_POINTER:
        if (type->storage >= AYNA_STORAGE_SHARED)
            return ops->pointer && ops->pointer->share;
        return type->storage >= AYNA_STORAGE_BORROWED;
    default: return true;
    }
}

static bool is_sound(const ayna_module *module, const ayna_function_desc *function) {
    uint32_t sort = function->flags & AYNA_FUNCTION_SORTS;
    bool needs_owner =
        (function->flags & AYNA_FUNCTION_METHOD) || (sort && sort != AYNA_FUNCTION_VARIABLE);
    if (function->param_count > AYNA_MAX_PARAMS ||
        function->required_count > function->param_count ||
        ((function->owner || needs_owner) && !is_index(module, function->owner)) ||
        (function->result.type && !is_index(module, function->result.type)) ||
        (sort == AYNA_FUNCTION_SETTER && function->param_count == 0) ||
        (sort == AYNA_FUNCTION_VARIABLE && !(function->result.flags & AYNA_PARAM_REFERENCE)))
        return false;
    for (uint32_t i = 0; i < function->param_count; i++)
        if (!is_index(module, function->params[i].type))
            return false;
    return true;
}

static const char *type_fault(const ayna_module *module, const ayna_type_desc *type) {
    if (type->kind == AYNA_KIND_NONE || type->kind > AYNA_KIND_OPAQUE)
        return "has no kind";
    if (type->align == 0 || (type->align & (type->align - 1)))
        return "has no alignment";
    if ((has_element(type) || type->element) && !is_index(module, type->element))
        return "has no element type";
    if ((type->kind == AYNA_KIND_MAP || type->key) && !is_index(module, type->key))
        return "has no key type";
    if (type->kind == AYNA_KIND_ENUM &&
        (!is_integer(module, type->element) ||
         ayna_module_type(module, type->element)->size != type->size))
        return "is not the size of its integer type; give `ayna gen` the flags of the real build";
    if (type->saved_as && !(is_index(module, type->saved_as) && type->hooks && type->hooks->save &&
                            type->hooks->load))
        return "lacks the type or the hooks of its `saved_as`";
    if (type->hooks && type->hooks->resolve && !type->element)
        return "does not say what its `handle` resolves to";
    if (type->signature && !is_sound(module, type->signature))
        return "has a bad signature";
    for (uint32_t i = 0; i < type->interface_count; i++)
        if (!is_index(module, type->interfaces[i]))
            return "has an interface without a type";
    if (!has_its_ops(type))
        return "lacks its storage or its table of operations";
    for (uint32_t i = 0; i < type->alternative_count; i++)
        if (!is_index(module, type->alternatives[i]))
            return "has an alternative without a type";
    for (uint32_t i = 0; i < type->base_count; i++)
        if (!is_index(module, type->bases[i].type) ||
            (!type->bases[i].cast &&
             (uint64_t)type->bases[i].offset + ayna_module_type(module, type->bases[i].type)->size >
                 type->size))
            return "has a base without a type, or outside it";
    return NULL;
}

static ayna_result check_type(const ayna_module *module, const ayna_type_desc *type,
                              ayna_error *error) {
    const char *fault = type->name ? type_fault(module, type) : "has no name";
    if (fault)
        return ayna_fail(error, AYNA_BAD_MODULE, "in module '%s', type '%s' %s", module->name,
                         type->name ? type->name : "", fault);
    for (uint32_t i = 0; i < type->field_count; i++) {
        const ayna_field_desc *field = &type->fields[i];
        fault = field_fault(module, type, field);
        if (fault)
            return ayna_fail(error, AYNA_BAD_MODULE, "in module '%s', field %u of '%s' %s",
                             module->name, (unsigned)i, type->name, fault);
        if (field->packing && field->packing->bit_width && field->packing->read_bits)
            AYNA_TRY(check_bits(type, field, error));
    }
    return AYNA_OK;
}

static bool bases_end(const ayna_module *module, const ayna_type_desc *type, unsigned depth) {
    for (uint32_t i = 0; i < type->base_count; i++)
        if (depth == MAX_NESTING ||
            !bases_end(module, ayna_module_type(module, type->bases[i].type), depth + 1))
            return false;
    return true;
}

ayna_result ayna_module_check(const ayna_module *module, ayna_error *error) {
    if (module->table_version != AYNA_TABLE_VERSION)
        return ayna_fail(error, AYNA_BAD_MODULE,
                         "the module has tables of version %u, and this Ayna reads version %u; "
                         "regenerate and rebuild it",
                         (unsigned)module->table_version, (unsigned)AYNA_TABLE_VERSION);
    if (!module->name)
        return ayna_fail(error, AYNA_BAD_MODULE, "the module has no name");
    for (uint32_t i = 0; i < module->type_count; i++)
        AYNA_TRY(check_type(module, &module->types[i], error));
    for (uint32_t i = 0; i < module->type_count; i++)
        if (!bases_end(module, &module->types[i], 0))
            return ayna_fail(error, AYNA_BAD_MODULE, "in module '%s', '%s' derives from itself",
                             module->name, module->types[i].name);
    for (uint32_t i = 0; i < module->function_count; i++)
        if (!module->functions[i].name || !is_sound(module, &module->functions[i]))
            return ayna_fail(error, AYNA_BAD_MODULE,
                             "in module '%s', function %u lacks a name or a type, or has more than "
                             "%d parameters",
                             module->name, (unsigned)i, AYNA_MAX_PARAMS);
    return AYNA_OK;
}
