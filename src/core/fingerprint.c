/* What makes two descriptions the same type: everything that a record is built from. Docs,
 * defaults and functions are left out, since records only borrow those. */
#include "core/registry.h"

static uint64_t mix_text(uint64_t hash, const char *text) {
    return text ? ayna_hash_bytes(hash, text, strlen(text)) : ayna_hash_word(hash, 0);
}

/* Routes may space an expression differently. */
static uint64_t mix_expression(uint64_t hash, const char *text) {
    for (; text && *text; text++)
        hash = *text == ' ' ? hash : ayna_hash_word(hash, (unsigned char)*text);
    return ayna_hash_word(hash, 0);
}

static uint64_t mix_type(uint64_t hash, const ayna_module *module, ayna_type_index index) {
    if (index == AYNA_TYPE_NONE)
        return ayna_hash_word(hash, 0);
    const ayna_type_desc *type = ayna_module_type(module, index);
    hash = ayna_hash_word(mix_text(hash, type->name), (uint64_t)type->kind << 32 | type->size);
    return type->kind == AYNA_KIND_ENUM ? mix_type(hash, module, type->element) : hash;
}

static uint64_t mix_attributes(uint64_t hash, const ayna_attributes *attributes) {
    static const ayna_attributes none;
    if (!attributes)
        attributes = &none;
    hash = mix_text(mix_text(hash, attributes->source_name), attributes->tag);
    hash = mix_text(mix_expression(hash, attributes->count), attributes->capacity);
    hash = mix_expression(hash, attributes->live_if);
    return ayna_hash_bytes(hash, attributes->when, attributes->when_count * sizeof(int64_t));
}

static uint64_t mix_field(uint64_t hash, const ayna_module *module, const ayna_field_desc *field) {
    hash = mix_type(mix_text(hash, field->name), module, field->type);
    hash = ayna_hash_word(hash, (uint64_t)field->flags << 32 | field->offset);
    if (field->packing) {
        hash = mix_type(hash, module, field->packing->stored_as);
        hash = ayna_hash_word(hash, field->packing->bit_width * 8U + field->packing->bit_offset);
    }
    /* A holder's records point into those of its anonymous members and nested counts. */
    const ayna_type_desc *type = ayna_module_type(module, field->type);
    for (uint32_t i = 0; i < type->field_count; i++)
        hash = type->flags & AYNA_TYPE_BOUND
                   ? mix_field(hash, module, &type->fields[i])
                   : ayna_hash_word(mix_text(hash, type->fields[i].name), type->fields[i].offset);
    return mix_attributes(hash, field->attributes);
}

uint64_t ayna_module_fingerprint(const ayna_module *module, const ayna_type_desc *desc) {
    uint64_t hash = ayna_hash_word(desc->kind * 16U + desc->storage, desc->length);
    hash = ayna_hash_word(hash, (uint64_t)desc->size << 32 | desc->align);
    hash = ayna_hash_word(hash, desc->flags & AYNA_TYPE_FLAGS);
    hash = mix_type(mix_type(hash, module, desc->element), module, desc->key);
    hash = mix_attributes(hash, desc->attributes);
    for (uint32_t i = 0; i < desc->field_count; i++)
        hash = mix_field(hash, module, &desc->fields[i]);
    for (uint32_t i = 0; i < desc->base_count; i++) {
        const ayna_base_desc *base = &desc->bases[i];
        hash = ayna_hash_word(mix_type(hash, module, base->type),
                              base->offset * UINT64_C(2) + base->is_virtual);
        hash = ayna_hash_word(
            hash, ayna_module_fingerprint(module, ayna_module_type(module, base->type)));
    }
    for (uint32_t i = 0; i < desc->enumerator_count; i++) {
        const ayna_enumerator *enumerator = &desc->enumerators[i];
        hash = ayna_hash_word(mix_text(hash, enumerator->name), (uint64_t)enumerator->value);
        hash = mix_attributes(hash, enumerator->attributes);
    }
    for (uint32_t i = 0; i < desc->alternative_count; i++)
        hash = mix_type(hash, module, desc->alternatives[i]);
    for (uint32_t i = 0; i < desc->interface_count; i++)
        hash = mix_type(hash, module, desc->interfaces[i]);
    for (uint32_t i = 0; desc->signature && i <= desc->signature->param_count; i++)
        hash = mix_type(hash, module,
                        i ? desc->signature->params[i - 1].type : desc->signature->result.type);
    hash = mix_type(hash, module, desc->saved_as);
    return hash | 1; /* 0 means that no records are built. */
}
