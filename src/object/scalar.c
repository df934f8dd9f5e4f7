#include "object/scalar.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#define TWO_TO_63 9223372036854775808.0

typedef struct number_text {
    char text[32];
} number_text;

static number_text show(ayna_number number) {
    number_text shown;
    if (number.kind == AYNA_KIND_DOUBLE)
        (void)snprintf(shown.text, sizeof shown.text, "%.15g", number.real);
    else if (number.kind == AYNA_KIND_INT64)
        (void)snprintf(shown.text, sizeof shown.text, "%" PRId64, (int64_t)number.bits);
    else
        (void)snprintf(shown.text, sizeof shown.text, "%" PRIu64, number.bits);
    return shown;
}

static ayna_number integer_of(unsigned kind, uint64_t bits) {
    return ayna_kind_is_signed(kind) ? ayna_number_int((int64_t)bits) : ayna_number_uint(bits);
}

static ayna_number load_plain(unsigned kind, const void *data) {
    return ayna_kind_is_real(kind) ? ayna_number_real(ayna_load_real(kind, data))
                                   : integer_of(kind, ayna_load_integer(kind, data));
}

ayna_number ayna_scalar_load(ayna_place place) {
    unsigned kind = ayna_scalar_kind(place);
    ayna_number number = place.field && place.field->bit_width
                             ? integer_of(kind, ayna_field_load(place.field, place.data))
                             : load_plain(kind, place.data);
    return place.type->kind == AYNA_KIND_BOOL ? ayna_number_bool(number.bits != 0) : number;
}

static bool is_negative(ayna_number number) {
    return number.kind == AYNA_KIND_INT64 && (int64_t)number.bits < 0;
}

/* Turns a whole double that 64 bits can hold into an integer. */
static bool make_integer(ayna_number *number) {
    double real = number->real;
    if (real >= 0 && real < 2 * TWO_TO_63 && (double)(uint64_t)real == real)
        *number = ayna_number_uint((uint64_t)real);
    else if (real < 0 && real >= -TWO_TO_63 && (double)(int64_t)real == real)
        *number = ayna_number_int((int64_t)real);
    return number->kind != AYNA_KIND_DOUBLE;
}

static ayna_result convert_to_integer(ayna_number *number, unsigned kind, unsigned width,
                                      const char *name, ayna_error *error) {
    bool is_signed = ayna_kind_is_signed(kind);
    bool is_huge = number->kind == AYNA_KIND_DOUBLE &&
                   (number->real >= TWO_TO_63 || number->real <= -TWO_TO_63);
    if (number->kind == AYNA_KIND_DOUBLE && !make_integer(number) && !is_huge)
        return ayna_fail(error, AYNA_WRONG_TYPE, "expected a whole number for '%s', not %s", name,
                         show(*number).text);
    if (number->kind != AYNA_KIND_DOUBLE &&
        ayna_integer_fits(is_signed, width, is_negative(*number), number->bits)) {
        *number = integer_of(kind, number->bits);
        return AYNA_OK;
    }
    uint64_t largest = UINT64_MAX >> (64 - width) >> is_signed;
    return ayna_fail(error, AYNA_OUT_OF_RANGE, "%s does not fit '%s': expected %s to %s",
                     show(*number).text, name,
                     show(integer_of(kind, is_signed ? ~largest : 0)).text,
                     show(ayna_number_uint(largest)).text);
}

static ayna_result convert_to_real(ayna_number *number, unsigned kind, const char *name,
                                   ayna_error *error) {
    /* Anything below the midpoint between FLT_MAX and 2^128 rounds to a finite float. */
    static const double float_limit = (double)FLT_MAX + 0x1p103;
    ayna_number given = *number;
    double real = given.real;
    if (given.kind != AYNA_KIND_DOUBLE)
        real = is_negative(given) ? (double)(int64_t)given.bits : (double)given.bits;
    if (kind == AYNA_KIND_FLOAT && isfinite(real) && (real >= float_limit || real <= -float_limit))
        return ayna_fail(error, AYNA_OUT_OF_RANGE, "%s is too large for '%s'", show(given).text,
                         name);
    *number = ayna_number_real(kind == AYNA_KIND_FLOAT ? (double)(float)real : real);
    ayna_number back = *number;
    if (given.kind == AYNA_KIND_DOUBLE || (make_integer(&back) && back.bits == given.bits))
        return AYNA_OK;
    return ayna_fail(error, AYNA_OUT_OF_RANGE, "'%s' cannot hold %s exactly", name,
                     show(given).text);
}

ayna_result ayna_number_convert(ayna_number *number, unsigned kind, unsigned width,
                                const char *name, ayna_error *error) {
    if (kind == AYNA_KIND_BOOL && number->kind != AYNA_KIND_BOOL)
        return ayna_fail(error, AYNA_WRONG_TYPE, "expected true or false, not a number");
    if (kind != AYNA_KIND_BOOL && number->kind == AYNA_KIND_BOOL)
        return ayna_fail(error, AYNA_WRONG_TYPE, "expected a number for '%s', not a bool", name);
    if (kind == AYNA_KIND_BOOL)
        return AYNA_OK;
    return ayna_kind_is_real(kind) ? convert_to_real(number, kind, name, error)
                                   : convert_to_integer(number, kind, width, name, error);
}

ayna_result ayna_scalar_convert(ayna_place place, ayna_number *number, ayna_error *error) {
    unsigned kind = ayna_scalar_kind(place);
    if (kind == AYNA_KIND_NONE)
        return ayna_fail_kind(place.type, number->kind == AYNA_KIND_BOOL ? "a bool" : "a number",
                              error);
    unsigned width = place.field ? ayna_field_width(place.field) : 8 * ayna_scalar_size(kind);
    if (place.type->kind == AYNA_KIND_BOOL) {
        kind = AYNA_KIND_BOOL;
    } else if (kind == AYNA_KIND_BOOL) { /* An enum whose underlying type is bool. */
        kind = AYNA_KIND_UINT8;
        width = 1;
    }
    return ayna_number_convert(number, kind, width, place.type->name, error);
}

static bool is_at_most(ayna_number a, ayna_number b) {
    if (a.kind == AYNA_KIND_DOUBLE)
        return a.real <= b.real;
    return a.kind == AYNA_KIND_INT64 ? (int64_t)a.bits <= (int64_t)b.bits : a.bits <= b.bits;
}

ayna_result ayna_scalar_check_range(ayna_place place, ayna_number number, ayna_error *error) {
    const char *range = place.field ? ayna_field_attributes(place.field)->range : NULL;
    if (!range)
        return AYNA_OK;
    unsigned kind = place.field->scalar;
    ayna_number lowest = load_plain(kind, range);
    ayna_number highest = load_plain(kind, range + ayna_scalar_size(kind));
    if (is_at_most(lowest, number) && is_at_most(number, highest))
        return AYNA_OK;
    return ayna_fail(error, AYNA_OUT_OF_RANGE, "%s is outside the range: expected %s to %s",
                     show(number).text, show(lowest).text, show(highest).text);
}

void ayna_scalar_store(ayna_place place, ayna_number number) {
    unsigned kind = ayna_scalar_kind(place);
    if (kind == AYNA_KIND_FLOAT)
        memcpy(place.data, &(float){(float)number.real}, sizeof(float));
    else if (kind == AYNA_KIND_DOUBLE)
        memcpy(place.data, &number.real, sizeof(double));
    else if (place.field)
        ayna_field_store(place.field, place.data, number.bits);
    else
        ayna_store_integer(kind, place.data, number.bits);
}

ayna_number ayna_enum_number(const ayna_type *type, int64_t value) {
    return integer_of(type->scalar, (uint64_t)value);
}

ayna_result ayna_enum_parse(const ayna_type *type, const char *text, size_t length,
                            ayna_number *number, ayna_error *error) {
    bool is_flags = type->flags & AYNA_TYPE_FLAGS;
    uint64_t bits = 0;
    for (const char *end = text + length; !is_flags || length > 0;) {
        const char *bar = is_flags ? memchr(text, '|', (size_t)(end - text)) : NULL;
        const char *stop = bar ? bar : end;
        while (is_flags && text < stop && *text == ' ')
            text++;
        while (is_flags && text < stop && stop[-1] == ' ')
            stop--;
        const ayna_enumerator *found = ayna_find_enumerator(type, text, (size_t)(stop - text));
        if (!found)
            return ayna_fail_no_enumerator(type, text, (size_t)(stop - text), error);
        bits |= (uint64_t)found->value;
        if (!bar)
            break;
        text = bar + 1;
    }
    *number = integer_of(type->scalar, bits);
    return AYNA_OK;
}
