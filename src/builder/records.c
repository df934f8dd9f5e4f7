/* Structs and unions: their bases, their fields, and a layout where they have none. */
#include "builder/build.h"
#include "core/number.h"

typedef struct record {
    ayna_build *b;
    ayna_type_desc *desc;
    ayna_field_desc *fields;
    ayna_base_desc *bases;
    bool is_computed;
    uint64_t bits; /* How many are in use, in a computed layout. */
} record;

static ayna_result refuse(const record *r, const char *why) {
    return ayna_fail(r->b->error, AYNA_BAD_MODULE, "%s", why);
}

static ayna_result complete(const record *r, ayna_type_index index, const ayna_type_desc **type) {
    AYNA_TRY(ayna_build_complete(r->b, index));
    *type = ayna_build_desc(r->b, index);
    return (*type)->align ? AYNA_OK : refuse(r, "its type has no alignment");
}

/* The first bit of the next member. A bit-field moves on only if it would cross into another unit.
 */
static ayna_result allocate(record *r, const ayna_type_desc *type, unsigned width, uint64_t *bit) {
    uint64_t unit = 8 * (uint64_t)type->size;
    *bit = r->desc->kind == AYNA_KIND_UNION ? 0 : r->bits;
    if (!width || *bit % (8 * (uint64_t)type->align) + width > unit)
        *bit = ayna_round_up(*bit, 8 * (uint64_t)type->align);
    uint64_t end = *bit + (width ? width : unit);
    r->bits = end > r->bits ? end : r->bits;
    r->desc->align = type->align > r->desc->align ? type->align : r->desc->align;
    if (ayna_round_up(r->bits, 8 * (uint64_t)r->desc->align) / 8 > UINT32_MAX)
        return ayna_fail(r->b->error, AYNA_OVER_LIMIT, "its holder is larger than 4 GiB");
    return AYNA_OK;
}

/* A new type on a C++ base is made, copied and destroyed by that base's functions, which leave the
 * added fields to the runtime. Its vtable is the base's, so it must not be asked for its type. */
static ayna_result inherit_class(record *r, const ayna_type_desc *base) {
    const ayna_class_ops *from = base->class_ops;
    ayna_class_ops *ops;
    AYNA_TRY(AYNA_BUILD_NEW(r->b, ops, 1));
    *ops = (ayna_class_ops){.flags = from->flags,
                            .construct = from->construct,
                            .copy = from->copy,
                            .destruct = from->destruct};
    r->desc->class_ops = ops;
    r->desc->flags |= from->copy ? AYNA_TYPE_CUSTOM_COPY : 0;
    return AYNA_OK;
}

static ayna_result add_base(record *r, const char *name, ayna_base_desc base) {
    const ayna_type_desc *type;
    AYNA_TRY(ayna_build_type(r->b, name, &base.type));
    AYNA_TRY(complete(r, base.type, &type));
    if (type->kind != AYNA_KIND_STRUCT)
        return refuse(r, "its base is not a struct");
    if ((r->is_computed || !base.cast) && r->desc->base_count)
        return refuse(r, "only a C++ class can have a second base");
    r->bases[r->desc->base_count++] = base;
    if (!r->is_computed)
        return AYNA_OK;
    if (base.cast || base.is_virtual)
        return refuse(r, "the base of a computed layout starts it, and has no cast");
    AYNA_TRY(allocate(r, type, 0, &(uint64_t){0}));
    return type->class_ops ? inherit_class(r, type) : AYNA_OK;
}

static ayna_result add_bases(record *r, const ayna_decl *decl) {
    bool is_first = true;
    AYNA_EACH_DECL(member, decl->members) {
        if (member->sort == AYNA_DECL_BASE)
            AYNA_TRY(add_base(r, member->type, member->of_base));
        if (member->marks.choices & AYNA_MARKED_BASE) {
            if (!is_first || member->of_field.offset || r->desc->kind != AYNA_KIND_STRUCT)
                return ayna_build_at(r->b, member,
                                     refuse(r, "'base' goes on a struct's first member"));
            AYNA_TRY(add_base(r, member->type, (ayna_base_desc){0}));
        }
        is_first &= member->sort != AYNA_DECL_FIELD;
    }
    return AYNA_OK;
}

/* The sample shows a field's lowest bit, which a big-endian target allocates last. */
static ayna_result find_bits(const record *r, const ayna_decl *decl, uint64_t *bit) {
    const unsigned char *sample = decl->of_field.sample;
    uint64_t before = AYNA_BIG_ENDIAN ? decl->of_field.bit_width - 1 : 0;
    for (uint64_t at = before; sample && at < 8 * (uint64_t)r->desc->size; at++) {
        *bit = at - before;
        if (ayna_load_bits(sample + at / 8, (unsigned)(at % 8), 1))
            return AYNA_OK;
    }
    return refuse(r, "its place is unknown; set it to 1 in the holder from ayna_decl_sample");
}

/* A type that is marked `transient` passes that to its fields. */
static uint32_t passed_flags(ayna_build *b, const ayna_type_desc *type) {
    while (type->kind == AYNA_KIND_ARRAY)
        type = ayna_build_desc(b, type->element);
    return type->flags & AYNA_FIELD_TRANSIENT;
}

/* Whether making or ending a value takes C++ code, which only a holder's own can run. */
static bool needs_code(ayna_build *b, const ayna_type_desc *type) {
    while (type->kind == AYNA_KIND_ARRAY || type->kind == AYNA_KIND_OPTIONAL ||
           (type->kind == AYNA_KIND_LIST && type->storage == AYNA_STORAGE_INLINE)) {
        if (type->class_ops)
            break;
        type = ayna_build_desc(b, type->element);
    }
    const ayna_class_ops *ops = type->class_ops;
    return ops && (ops->construct || (!type->container && (ops->copy || ops->destruct)));
}

static ayna_result place(record *r, const ayna_decl *decl, const ayna_type_desc *stored,
                         uint64_t *bit) {
    unsigned width = decl->of_field.bit_width;
    if (width > 8 * (uint64_t)stored->size)
        return refuse(r, "it has more bits than its type");
    if (r->is_computed && needs_code(r->b, stored))
        return ayna_fail(r->b->error, AYNA_UNSUPPORTED,
                         "a computed layout cannot hold a '%s', which has a C++ constructor; use "
                         "Ayna's containers, or an owned pointer",
                         stored->name);
    if (r->is_computed)
        return allocate(r, stored, width, bit);
    if (width)
        return find_bits(r, decl, bit);
    if (decl->of_field.size != stored->size)
        return ayna_fail(r->b->error, AYNA_WRONG_TYPE, "it has %zu bytes, and a '%s' has %zu",
                         decl->of_field.size, stored->name, (size_t)stored->size);
    *bit = 8 * (uint64_t)decl->of_field.offset;
    return decl->of_field.offset > r->desc->size ? refuse(r, "it lies outside its type") : AYNA_OK;
}

static ayna_result add_field(record *r, const ayna_decl *decl) {
    ayna_lowered value;
    const ayna_type_desc *type;
    uint64_t bit = 0;
    unsigned width = decl->of_field.bit_width;
    AYNA_TRY(ayna_build_value(r->b, decl->type, &decl->marks, &value));
    AYNA_TRY(complete(r, value.type, &type));
    AYNA_TRY(place(r, decl, value.stored_as ? ayna_build_desc(r->b, value.stored_as) : type, &bit));
    if (value.marks.choices & AYNA_MARKED_SKIP)
        return AYNA_OK;
    ayna_field_desc *field = &r->fields[r->desc->field_count++];
    *field = (ayna_field_desc){.name = ayna_decl_reflected_name(decl),
                               .type = value.type,
                               .offset = (uint32_t)(bit / 8),
                               .flags = value.marks.flags | passed_flags(r->b, type) |
                                        (value.is_const ? AYNA_FIELD_READONLY : 0),
                               .doc = decl->marks.doc};
    if (!*field->name || *field->name == '$' || strpbrk(field->name, ".[]") ||
        strstr(field->name, "::"))
        return refuse(r,
                      "a field's name cannot be empty, start with '$' or hold '.', '[]' or '::'");
    AYNA_TRY(ayna_build_claim_name(r->b, decl));
    if (width || value.stored_as) {
        ayna_packing *packing;
        AYNA_TRY(AYNA_BUILD_NEW(r->b, packing, 1));
        *packing = (ayna_packing){value.stored_as, (uint8_t)width, (uint8_t)(bit % 8), NULL};
        field->packing = packing;
    }
    return ayna_build_attributes(r->b, decl, &value, width, &field->attributes);
}

ayna_result ayna_build_record(ayna_build *b, const ayna_decl *decl, ayna_type_desc *desc) {
    record r = {.b = b, .desc = desc, .is_computed = desc->align == 0};
    AYNA_TRY(AYNA_BUILD_NEW(b, r.fields, decl->members.count));
    AYNA_TRY(AYNA_BUILD_NEW(b, r.bases, decl->members.count));
    desc->fields = r.fields;
    desc->bases = r.bases;
    desc->align += r.is_computed;
    AYNA_TRY(add_bases(&r, decl));
    uint32_t left_out = AYNA_MARKED_BASE | (r.is_computed ? 0 : AYNA_MARKED_SKIP);
    AYNA_EACH_DECL(member, decl->members) {
        if (member->sort == AYNA_DECL_FIELD && !(member->marks.choices & left_out))
            AYNA_TRY(ayna_build_at(b, member, add_field(&r, member)));
    }
    if (r.is_computed)
        desc->size = (uint32_t)(ayna_round_up(r.bits ? r.bits : 1, 8 * (uint64_t)desc->align) / 8);
    return AYNA_OK;
}
