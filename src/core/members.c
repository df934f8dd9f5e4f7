/* Building a type's records of its fields and bases. */
#include <stdio.h>

#include "core/functions.h"

static bool has_after_change(const ayna_type *type) {
    return type->desc->hooks && type->desc->hooks->after_change;
}

static bool is_watched(const ayna_type *holder) {
    for (uint32_t i = 0; i < holder->base_count; i++)
        if (has_after_change(holder->bases[i].type))
            return true;
    return has_after_change(holder);
}

static void choose_direct_access(ayna_field *field) {
    bool is_plain =
        !field->desc->packing && !field->is_arm && !field->controls && !ayna_field_anchor(field);
    const ayna_attributes *attributes = field->desc->attributes;
    bool is_free = !field->roles && !(field->flags & AYNA_FIELD_READONLY) &&
                   !(attributes && attributes->range) && !is_watched(field->holder);
    field->direct_get = is_plain ? field->scalar : AYNA_KIND_NONE;
    field->direct_set = is_free ? field->direct_get : AYNA_KIND_NONE;
}

static void build_own(ayna_type *type, const ayna_module_slot *slot, uint32_t index) {
    const ayna_field_desc *desc = &type->desc->fields[index];
    ayna_type *field_type = ayna_slot_type(type->registry, slot, desc->type);
    ayna_field *field = &type->own[index];
    *field = (ayna_field){.holder = type,
                          .offset = desc->offset,
                          .scalar = field_type->scalar,
                          .type = field_type,
                          .name = desc->name,
                          .desc = desc,
                          .owner = type,
                          .flags = desc->flags,
                          .is_arm = type->kind == AYNA_KIND_UNION};
    if (desc->packing) {
        field->bit_width = desc->packing->bit_width;
        field->bit_offset = desc->packing->bit_offset;
        if (desc->packing->stored_as)
            field->scalar = ayna_slot_type(type->registry, slot, desc->packing->stored_as)->scalar;
    }
    if ((field_type->flags & AYNA_TYPE_BOUND) && !ayna_is_loaded(field_type))
        field_type->outer = field;
    choose_direct_access(field);
}

/* A cast to a base that is not virtual only adds a constant, so any aligned address will do. */
static uint32_t base_offset(const ayna_base_desc *desc, const ayna_type *derived) {
    if (!desc->cast || desc->is_virtual)
        return desc->offset;
    uintptr_t somewhere = (uintptr_t)derived & ~(uintptr_t)(derived->align - 1);
    return (uint32_t)((uintptr_t)desc->cast((void *)somewhere) - somewhere);
}

static const ayna_base *find_virtual(const ayna_type *type, const ayna_type *base) {
    for (uint32_t i = 0; i < type->base_count; i++)
        if (type->bases[i].type == base && type->bases[i].is_virtual)
            return &type->bases[i];
    return NULL;
}

/* Appends the bases of one subobject, each followed by its own. A virtual one appears once. */
static void add_bases_of(ayna_type *type, const ayna_base *parent, const ayna_type_desc *desc,
                         const ayna_module_slot *slot) {
    for (uint32_t i = 0; i < desc->base_count; i++) {
        const ayna_base_desc *direct = &desc->bases[i];
        ayna_base base = {.type = ayna_slot_type(type->registry, slot, direct->type),
                          .parent = parent,
                          .offset = base_offset(direct, parent ? parent->type : type),
                          .index = i,
                          .is_virtual = direct->is_virtual};
        if (direct->is_virtual && find_virtual(type, base.type))
            continue;
        ayna_base *added = &type->bases[type->base_count++];
        if (direct->is_virtual && direct->cast) {
            base.anchor = added;
        } else if (parent) {
            base.anchor = parent->anchor;
            base.offset += parent->offset;
        }
        *added = base;
        add_bases_of(type, added, ayna_module_type(slot->module, direct->type), slot);
    }
}

static ayna_field *add_copy(ayna_type *type, const ayna_field *origin, uint32_t shift) {
    ayna_field *copy = &type->fields[type->field_count++];
    *copy = *origin;
    copy->origin = origin;
    copy->group = NULL;
    copy->is_shadowed = false;
    copy->offset += shift;
    return copy;
}

/* Copies what one subobject declares, after what its bases do. NULL is the type itself. */
static void add_fields_of(ayna_type *type, const ayna_base *part) {
    for (uint32_t i = 0; i < type->base_count; i++)
        if (type->bases[i].parent == part)
            add_fields_of(type, &type->bases[i]);
    if (part) {
        for (uint32_t i = 0; i < part->type->field_count; i++)
            if (!part->type->fields[i].base)
                add_copy(type, &part->type->fields[i], part->offset)->base = part;
        return;
    }
    for (const ayna_field *own = type->own; own < type->own + type->own_count; own++) {
        if (!(own->flags & AYNA_ANONYMOUS))
            add_copy(type, own, 0);
        for (uint32_t i = 0; (own->flags & AYNA_ANONYMOUS) && i < own->type->field_count; i++) {
            ayna_field *copy = add_copy(type, &own->type->fields[i], own->offset);
            copy->group = own;
            copy->owner = type;
            copy->flags |= own->flags & ~(uint32_t)(AYNA_ANONYMOUS | AYNA_FIELD_OTHERWISE);
            copy->is_arm |= own->is_arm;
        }
    }
}

/* Whether a plain name would not mean `field`: a namesake is not in one of its owner's bases. */
static bool is_shadowed(const ayna_type *type, const ayna_field *field) {
    for (const ayna_field *other = type->fields; other < type->fields + type->field_count; other++)
        if (other != field && other->base != field->base &&
            strcmp(other->desc->name, field->desc->name) == 0 &&
            (other->owner == field->owner || !ayna_type_is_a(field->owner, other->owner)))
            return true;
    return false;
}

/* Names a shadowed field `Base::x`; with every base on the way where that is still ambiguous. */
static bool qualify(ayna_type *type, ayna_field *field) {
    size_t namesakes = 0;
    for (uint32_t i = 0; i < type->base_count; i++)
        namesakes += strcmp(type->bases[i].type->short_name, field->owner->short_name) == 0;
    const char *name = field->desc->name;
    for (const ayna_base *base = field->base; base; base = namesakes > 1 ? base->parent : NULL) {
        const char *scope = namesakes > 1 ? base->type->name : base->type->short_name;
        size_t size = strlen(scope) + strlen(name) + sizeof "::";
        char *longer = ayna_arena_take(&type->registry->records, size, 1);
        if (!longer)
            return false;
        (void)snprintf(longer, size, "%s::%s", scope, name);
        name = longer;
    }
    field->name = name;
    field->is_shadowed = true;
    return true;
}

static bool flatten(ayna_type *type, const ayna_module_slot *slot) {
    size_t fields = type->own_count;
    size_t bases = type->desc->base_count;
    for (uint32_t i = 0; i < type->desc->base_count; i++) {
        const ayna_type *base = ayna_slot_type(type->registry, slot, type->desc->bases[i].type);
        fields += base->field_count;
        bases += base->base_count;
    }
    for (uint32_t i = 0; i < type->own_count; i++)
        if (type->own[i].flags & AYNA_ANONYMOUS)
            fields += type->own[i].type->field_count;
    type->fields = AYNA_ARENA_NEW(&type->registry->records, ayna_field, fields);
    type->bases = AYNA_ARENA_NEW(&type->registry->records, ayna_base, bases);
    type->field_count = 0;
    if (!type->fields || !type->bases)
        return false;
    add_bases_of(type, NULL, type->desc, slot);
    add_fields_of(type, NULL);
    for (ayna_field *field = type->fields; field < type->fields + type->field_count; field++)
        if (field->base && is_shadowed(type, field) && !qualify(type, field))
            return false;
    return true;
}

bool ayna_members_build(ayna_type *type, const ayna_module_slot *slot) {
    const ayna_type_desc *desc = type->desc;
    type->field_count = type->own_count = type->base_count = 0;
    /* An empty list must not share its address with the flat one that may follow it. */
    size_t room = desc->field_count + (size_t)(desc->field_count == 0 && desc->base_count > 0);
    type->fields = type->own = AYNA_ARENA_NEW(&type->registry->records, ayna_field, room);
    if (!type->own)
        return false;
    uint32_t flags = 0;
    for (uint32_t i = 0; i < desc->field_count; i++) {
        build_own(type, slot, i);
        flags |= desc->fields[i].flags;
    }
    type->field_count = type->own_count = desc->field_count;
    if ((desc->base_count || (flags & AYNA_ANONYMOUS)) && !flatten(type, slot))
        return false;
    return ayna_names_build(type);
}

/* The declaration's descriptor, through the type that is current for it. */
static const ayna_field_desc *current_desc(const ayna_field *field, const ayna_type *holder) {
    for (; field->origin; field = field->origin)
        if (field->base || field->group)
            holder = field->base ? field->base->type : field->group->type;
    return &holder->desc->fields[field - holder->own];
}

static void bind_field(ayna_field *field, const ayna_type *holder) {
    field->holder = holder;
    field->desc = current_desc(field, holder);
    if (!field->is_shadowed)
        field->name = field->desc->name;
    for (const ayna_field *origin = field->origin; origin; origin = origin->origin) {
        field->roles |= origin->roles;
        field->controls = origin->controls;
        if (origin->guard_end > field->guard_end) {
            field->guard_begin = origin->guard_begin;
            field->guard_end = origin->guard_end;
        }
    }
    choose_direct_access(field);
}

void ayna_members_bind(ayna_type *type) {
    ayna_signature_bind(type);
    for (uint32_t i = 0; i < type->own_count; i++)
        bind_field(&type->own[i], type);
    for (uint32_t i = 0; type->fields != type->own && i < type->field_count; i++)
        bind_field(&type->fields[i], type);
    for (uint32_t i = 0; i < type->base_count; i++) {
        ayna_base *base = &type->bases[i];
        base->cast = (base->parent ? base->parent->type : type)->desc->bases[base->index].cast;
    }
}

static void unbind_fields(ayna_field *fields, uint32_t count) {
    static const ayna_field_desc gone = {.name = ""};
    for (ayna_field *field = fields; count > 0; count--, field++) {
        field->holder = NULL;
        field->desc = &gone;
        field->direct_get = field->direct_set = AYNA_KIND_NONE;
        if (!field->is_shadowed)
            field->name = gone.name;
    }
}

void ayna_members_unbind(ayna_type *type) {
    unbind_fields(type->own, type->own_count);
    unbind_fields(type->fields, type->field_count);
}
