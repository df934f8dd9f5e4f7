/* The public questions about types and fields. */
#include "core/number.h"
#include "core/registry.h"

static const ayna_attributes *or_none(const ayna_attributes *attributes) {
    static const ayna_attributes none;
    return attributes ? attributes : &none;
}

const char *ayna_kind_text(ayna_kind kind) {
#define KIND_TEXT(name, text) text,
    static const char *const texts[] = {AYNA_KINDS(KIND_TEXT)};
#undef KIND_TEXT
    return (size_t)kind < AYNA_COUNT_OF(texts) ? texts[kind] : "unknown kind";
}

const char *ayna_type_name(const ayna_type *type) {
    return type->name;
}
const char *ayna_type_short_name(const ayna_type *type) {
    return type->short_name;
}
uint64_t ayna_type_id(const ayna_type *type) {
    return type->id;
}
const ayna_registry *ayna_type_registry(const ayna_type *type) {
    return type->registry;
}
bool ayna_type_is_loaded(const ayna_type *type) {
    return ayna_is_loaded(type);
}
ayna_kind ayna_type_kind(const ayna_type *type) {
    return (ayna_kind)type->kind;
}
ayna_storage ayna_type_storage(const ayna_type *type) {
    return (ayna_storage)type->storage;
}
size_t ayna_type_size(const ayna_type *type) {
    return type->size;
}
size_t ayna_type_align(const ayna_type *type) {
    return type->align;
}
uint32_t ayna_type_flags(const ayna_type *type) {
    return type->flags;
}
size_t ayna_type_length(const ayna_type *type) {
    return type->length;
}
const char *ayna_type_doc(const ayna_type *type) {
    return type->desc->doc ? type->desc->doc : "";
}

const ayna_attributes *ayna_type_attributes(const ayna_type *type) {
    return or_none(type->desc->attributes);
}

const ayna_type *ayna_type_element(const ayna_type *type) {
    return type->kind ? type->element : NULL;
}

const ayna_type *ayna_type_key(const ayna_type *type) {
    return type->kind ? type->key : NULL;
}

const ayna_type *ayna_type_alternative(const ayna_type *type, size_t index) {
    return index < type->desc->alternative_count ? type->alternatives[index] : NULL;
}

static const ayna_base *direct_base(const ayna_type *type, size_t index) {
    for (uint32_t i = 0; i < type->base_count; i++)
        if (!type->bases[i].parent && type->bases[i].index == index)
            return &type->bases[i];
    return NULL;
}

const ayna_type *ayna_type_base(const ayna_type *type, size_t index) {
    if (index >= type->desc->base_count)
        return NULL;
    const ayna_base *base = direct_base(type, index);
    if (base)
        return base->type;
    /* A virtual base that an earlier base already brought in has no record of its own. */
    const char *name = ayna_module_type(type->module, type->desc->bases[index].type)->name;
    return ayna_registry_find(type->registry, name);
}

bool ayna_type_is_a(const ayna_type *type, const ayna_type *base) {
    for (uint32_t i = 0; type->kind && i < type->base_count; i++)
        if (type->bases[i].type == base)
            return true;
    return type == base;
}

const ayna_base *ayna_find_base(const ayna_type *type, const ayna_type *base) {
    const ayna_base *found = NULL;
    for (uint32_t i = 0; type->kind && i < type->base_count; i++) {
        if (type->bases[i].type == base) {
            if (found)
                return NULL;
            found = &type->bases[i];
        }
    }
    return found;
}

const ayna_type *ayna_type_next_subtype(const ayna_type *base, const ayna_type *previous) {
    do
        previous = ayna_registry_next(base->registry, previous);
    while (previous && (previous == base || !ayna_type_is_a(previous, base)));
    return previous;
}

size_t ayna_type_field_count(const ayna_type *type) {
    return type->kind == AYNA_KIND_STRUCT || type->kind == AYNA_KIND_UNION ? type->field_count : 0;
}

const ayna_field *ayna_type_field(const ayna_type *type, size_t index) {
    return index < ayna_type_field_count(type) ? &type->fields[index] : NULL;
}

const char *ayna_field_name(const ayna_field *field) {
    return field->name;
}
const ayna_type *ayna_field_type(const ayna_field *field) {
    return field->type;
}
const ayna_type *ayna_field_owner(const ayna_field *field) {
    return field->owner;
}
unsigned ayna_field_bit_width(const ayna_field *field) {
    return field->bit_width;
}
unsigned ayna_field_bit_offset(const ayna_field *field) {
    return field->bit_offset;
}
uint32_t ayna_field_flags(const ayna_field *field) {
    return field->flags;
}

const ayna_type *ayna_field_declared_type(const ayna_field *field) {
    const ayna_packing *packing = field->desc->packing;
    return packing && packing->stored_as ? field->type->registry->builtins[packing->stored_as]
                                         : field->type;
}

size_t ayna_field_offset(const ayna_field *field) {
    return ayna_field_anchor(field) ? SIZE_MAX : field->offset;
}

size_t ayna_field_size(const ayna_field *field) {
    if (field->bit_width)
        return (field->bit_offset + field->bit_width + 7U) / 8;
    return field->scalar ? ayna_scalar_size(field->scalar) : field->type->size;
}

const char *ayna_field_doc(const ayna_field *field) {
    return field->desc->doc ? field->desc->doc : "";
}

const ayna_attributes *ayna_field_attributes(const ayna_field *field) {
    return or_none(field->desc->attributes);
}

static double bound(unsigned kind, const char *data) {
    if (ayna_kind_is_real(kind))
        return ayna_load_real(kind, data);
    uint64_t bits = ayna_load_integer(kind, data);
    return ayna_kind_is_signed(kind) ? (double)(int64_t)bits : (double)bits;
}

bool ayna_field_range(const ayna_field *field, double *lowest, double *highest) {
    const char *range = ayna_field_attributes(field)->range;
    if (!range || !field->scalar)
        return false;
    *lowest = bound(field->scalar, range);
    *highest = bound(field->scalar, range + ayna_scalar_size(field->scalar));
    return true;
}

const char *ayna_attributes_meta(const ayna_attributes *attributes, const char *key) {
    for (size_t i = 0; attributes && i < attributes->meta_count; i++)
        if (strcmp(attributes->meta[i].key, key) == 0)
            return attributes->meta[i].value;
    return NULL;
}

size_t ayna_enum_count(const ayna_type *type) {
    return type->desc->enumerator_count;
}

const ayna_enumerator *ayna_enum_at(const ayna_type *type, size_t index) {
    return index < ayna_enum_count(type) ? &type->desc->enumerators[index] : NULL;
}
