/* Numbers, bools and enums in a place, and the one set of rules for converting them. */
#ifndef AYNA_OBJECT_SCALAR_H
#define AYNA_OBJECT_SCALAR_H

#include "core/number.h"
#include "object/place.h"

/* `kind` is AYNA_KIND_BOOL, INT64, UINT64 or DOUBLE. */
typedef struct ayna_number {
    ayna_kind kind;
    union {
        uint64_t bits;
        double real;
    };
} ayna_number;

static inline ayna_number ayna_number_bool(bool value) {
    return (ayna_number){AYNA_KIND_BOOL, {.bits = value}};
}

static inline ayna_number ayna_number_int(int64_t value) {
    return (ayna_number){AYNA_KIND_INT64, {.bits = (uint64_t)value}};
}

static inline ayna_number ayna_number_uint(uint64_t value) {
    return (ayna_number){AYNA_KIND_UINT64, {.bits = value}};
}

static inline ayna_number ayna_number_real(double value) {
    return (ayna_number){AYNA_KIND_DOUBLE, {.real = value}};
}

/* The number kind or bool that the place's bytes hold; AYNA_KIND_NONE if it is no scalar. */
static inline unsigned ayna_scalar_kind(ayna_place place) {
    return place.field ? place.field->scalar : place.type->scalar;
}

ayna_number ayna_scalar_load(ayna_place place);

/* Converts to a number kind or bool of `width` bits if the value survives, apart from the
 * rounding of a double to a float. `name` is the target's, for the error. */
ayna_result ayna_number_convert(ayna_number *number, unsigned kind, unsigned width,
                                const char *name, ayna_error *error);

/* The same for a place. The two calls below take the result. */
ayna_result ayna_scalar_convert(ayna_place place, ayna_number *number, ayna_error *error);

/* AYNA_OUT_OF_RANGE if the field has a `range` that leaves the number out. */
ayna_result ayna_scalar_check_range(ayna_place place, ayna_number number, ayna_error *error);

void ayna_scalar_store(ayna_place place, ayna_number number);

/* An enumerator's value, as a number of its enum's sign. */
ayna_number ayna_enum_number(const ayna_type *type, int64_t value);

/* The value of a name or, for flags, of names like "A|B". */
ayna_result ayna_enum_parse(const ayna_type *type, const char *text, size_t length,
                            ayna_number *number, ayna_error *error);

#endif
