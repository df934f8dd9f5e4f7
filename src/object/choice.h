/* Values that hold one of several things: optionals, variants and tagged unions. */
#ifndef AYNA_OBJECT_CHOICE_H
#define AYNA_OBJECT_CHOICE_H

#include "object/place.h"

/* The integer that selects a union's arm: a sibling of its field, or one of its own members.
 * Its `field` is NULL for an untagged union. */
static inline ayna_sibling ayna_union_tag(const ayna_type *type, const ayna_field *field) {
    ayna_sibling beside = ayna_controls_of(field)->tag;
    return beside.field ? beside : type->tag;
}

/* Whether an arm's or a subtype's `when` lists this tag. */
bool ayna_when_matches(const ayna_attributes *attributes, uint64_t tag);

/* The member of `type->own` that a tag selects, or NULL. */
const ayna_field *ayna_union_arm(const ayna_type *type, uint64_t tag);

/* Tells apart what a choice can hold: a union's tag, a variant's index, 1 for a full optional. */
uint64_t ayna_choice_index(ayna_place choice);

/* Whether the runtime itself looks after the value: in a union, or in Ayna's own optional or
 * variant. */
static inline bool ayna_choice_is_raw(const ayna_type *choice) {
    return choice->kind == AYNA_KIND_UNION || choice->storage == AYNA_STORAGE_AYNA;
}

/* What is live. `data` is NULL if nothing is; `field` is set for an arm of a union. */
ayna_place ayna_choice_get(ayna_place choice);

/* Makes a tagged union whose old arm owns nothing hold the default of the arm that `tag` selects,
 * and stores the tag. On failure the arm is live and zero. */
ayna_result ayna_union_start(ayna_place choice, uint64_t tag, ayna_error *error);

/* Ends the live value of an optional or a variant and gives it the default of an alternative.
 * For an optional, 0 is empty and 1 is full. */
ayna_result ayna_choice_emplace(ayna_place choice, size_t index, ayna_error *error);

/* Refuses a field, at `data`, that is within an arm of a tagged union which is not live. `holder`
 * is the field through which its holder was reached, if any. */
ayna_result ayna_field_check_live(const ayna_field *field, void *data, const ayna_field *holder,
                                  ayna_error *error);

#endif
