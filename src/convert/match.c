#include "convert/match.h"

#include <float.h>

#include <ayna/registry.h>

#include "object/scalar.h"
#include "text/read/reader.h"

static ayna_token token_of(const char *name) {
    return (ayna_token){.kind = AYNA_TOKEN_STRING, .text = name, .length = strlen(name)};
}

const ayna_type *ayna_new_subtype(const ayna_type *old, const ayna_type *new_base) {
    ayna_token name = token_of(old->name);
    const ayna_type *found = NULL;
    return ayna_match_subtype(new_base, &name, &found, NULL) == AYNA_OK ? found : NULL;
}

const ayna_type *ayna_new_type(const ayna_type *old, const ayna_registry *registry) {
    const ayna_type *found = ayna_registry_find_id(registry, old->id);
    for (const ayna_type *type = NULL;
         !found && (type = ayna_registry_next(registry, type)) != NULL;)
        if (ayna_type_attributes(type)->was_count)
            found = ayna_new_subtype(old, type);
    return found;
}

const ayna_type *ayna_new_alternative(const ayna_type *old, const ayna_type *new_variant) {
    ayna_token name = token_of(old->name);
    return ayna_type_alternative(new_variant, ayna_match_alternative(new_variant, &name));
}

const ayna_field *ayna_new_field(const ayna_field *old, const ayna_type *new_record) {
    ayna_token name = token_of(old->name);
    return ayna_match_field(new_record, &name);
}

const ayna_enumerator *ayna_new_enumerator(const ayna_enumerator *old, const ayna_type *new_enum) {
    ayna_token name = token_of(old->name);
    return ayna_match_enumerator(new_enum, &name);
}

/* How many bits of magnitude it holds exactly. */
static unsigned precision_of(ayna_place number) {
    unsigned kind = ayna_scalar_kind(number);
    if (ayna_kind_is_real(kind))
        return kind == AYNA_KIND_FLOAT ? FLT_MANT_DIG : DBL_MANT_DIG;
    unsigned width = number.field ? ayna_field_width(number.field) : 8 * ayna_scalar_size(kind);
    return width - ayna_kind_is_signed(kind);
}

bool ayna_number_widens(ayna_place old, ayna_place current) {
    unsigned from = ayna_scalar_kind(old);
    unsigned to = ayna_scalar_kind(current);
    if (old.type->kind == AYNA_KIND_BOOL || current.type->kind == AYNA_KIND_BOOL)
        return old.type->kind == current.type->kind;
    if (ayna_kind_is_integer(to) &&
        (ayna_kind_is_real(from) || (ayna_kind_is_signed(from) && !ayna_kind_is_signed(to))))
        return false;
    return precision_of(old) <= precision_of(current);
}
