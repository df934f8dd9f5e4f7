/* Matching two descriptions of one type, an older and a newer, which may be in two registries.
 * Names match as they do in files: exactly, through `was`, or in another letter case. */
#ifndef AYNA_CONVERT_MATCH_H
#define AYNA_CONVERT_MATCH_H

#include "object/place.h"

/* What an old declaration has become, or NULL. */
const ayna_type *ayna_new_type(const ayna_type *old, const ayna_registry *registry);
const ayna_type *ayna_new_subtype(const ayna_type *old, const ayna_type *new_base);
const ayna_type *ayna_new_alternative(const ayna_type *old, const ayna_type *new_variant);
const ayna_field *ayna_new_field(const ayna_field *old, const ayna_type *new_record);
const ayna_enumerator *ayna_new_enumerator(const ayna_enumerator *old, const ayna_type *new_enum);

/* Whether every value of one number, bool or enum's integer survives in another. The places need
 * no data. */
bool ayna_number_widens(ayna_place old, ayna_place current);

#endif
