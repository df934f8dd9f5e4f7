/* Numbers, bools, enums and flags. */
#include <math.h>

#include "text/number/parse.h"
#include "text/read/reader.h"

static bool scan(const ayna_token *token, ayna_decimal *decimal) {
    const char *end = token->text + token->length;
    return ayna_decimal_scan(token->text, end, decimal) && decimal->end == end;
}

static ayna_result to_real(ayna_reader *r, const ayna_token *token, unsigned kind,
                           ayna_number *number) {
    ayna_decimal decimal;
    if (token->kind != AYNA_TOKEN_NUMBER || !scan(token, &decimal)) {
        bool is_nan = ayna_token_is(token, "nan");
        if (!is_nan && !ayna_token_is(token, "inf") && !ayna_token_is(token, "-inf"))
            return ayna_read_expected(r, token, "a number");
        double infinity = token->text[0] == '-' ? -HUGE_VAL : HUGE_VAL;
        *number = ayna_number_real(is_nan ? (double)NAN : infinity);
        return AYNA_OK;
    }
    ayna_real_format format = kind == AYNA_KIND_FLOAT ? AYNA_BINARY32 : AYNA_BINARY64;
    uint64_t bits = ayna_decimal_to_real(&decimal, format);
    if (!ayna_real_is_finite(format, bits))
        return ayna_fail(r->error, AYNA_OUT_OF_RANGE, "%.*s is too large for '%s'",
                         ayna_quoted(token->length), token->text, ayna_kind_text((ayna_kind)kind));
    /* A float stays as bits, since widening would lose a denormal where a game flushes them. */
    *number = (ayna_number){(ayna_kind)kind, {.bits = bits}};
    return AYNA_OK;
}

static ayna_result to_integer(ayna_reader *r, const ayna_token *token, ayna_number *number) {
    ayna_decimal decimal;
    uint64_t magnitude = 0;
    bool is_string = token->kind == AYNA_TOKEN_STRING;
    bool is_decimal = (is_string || token->kind == AYNA_TOKEN_NUMBER) && scan(token, &decimal);
    ayna_wholeness wholeness =
        is_decimal ? ayna_decimal_to_integer(&decimal, &magnitude) : AYNA_FRACTIONAL;
    /* Formats whose integers stop at INT64_MAX put larger ones in strings. */
    if (wholeness == AYNA_FRACTIONAL || (is_string && magnitude <= INT64_MAX))
        return ayna_read_expected(r, token, "a whole number");
    if (wholeness == AYNA_TOO_LARGE || (decimal.is_negative && magnitude > UINT64_C(1) << 63))
        return ayna_fail(r->error, AYNA_OUT_OF_RANGE, "%.*s does not fit in 64 bits",
                         ayna_quoted(token->length), token->text);
    *number = decimal.is_negative ? ayna_number_int((int64_t)(0 - magnitude))
                                  : ayna_number_uint(magnitude);
    return AYNA_OK;
}

ayna_result ayna_token_number(ayna_reader *r, const ayna_token *token, unsigned kind,
                              ayna_number *number) {
    return ayna_kind_is_real(kind) ? to_real(r, token, kind, number) : to_integer(r, token, number);
}

static ayna_result to_enumerator(ayna_reader *r, const ayna_type *type, const ayna_token *token,
                                 ayna_number *number) {
    const ayna_enumerator *found =
        ayna_token_is_text(token) ? ayna_match_enumerator(type, token) : NULL;
    if (found) {
        *number = ayna_enum_number(type, found->value);
        return AYNA_OK;
    }
    ayna_decimal decimal;
    if (token->kind == AYNA_TOKEN_NUMBER)
        return to_integer(r, token, number);
    if (token->kind != AYNA_TOKEN_STRING)
        return ayna_read_expected(r, token, "a name");
    if (!scan(token, &decimal))
        return ayna_enum_parse(type, token->text, token->length, number, r->error);
    ayna_token as_number = *token;
    as_number.kind = AYNA_TOKEN_NUMBER;
    return to_integer(r, &as_number, number);
}

/* Flags are bits, so a top bit is the same flag whichever sign it was given with. */
static ayna_result add_flag(ayna_reader *r, ayna_place flags, const ayna_token *token,
                            uint64_t *bits) {
    ayna_number number = {0};
    AYNA_TRY(to_enumerator(r, flags.type, token, &number));
    uint64_t mask = ayna_width_mask(flags);
    if (number.bits > mask && (number.kind != AYNA_KIND_INT64 || ~number.bits > mask / 2))
        return ayna_fail(r->error, AYNA_OUT_OF_RANGE, "%.*s has bits that this '%s' cannot hold",
                         ayna_quoted(token->length), token->text, flags.type->name);
    *bits |= number.bits & mask;
    return AYNA_OK;
}

static ayna_result add_flags(ayna_reader *r, ayna_place flags, const ayna_token *opening,
                             uint64_t *bits) {
    AYNA_TRY(ayna_read_enter(r, opening));
    for (bool is_first = true, has_more;; is_first = false) {
        AYNA_TRY(ayna_next_element(r, is_first, &has_more));
        if (!has_more)
            break;
        ayna_token token;
        AYNA_TRY(ayna_next_token(r, &token));
        ayna_result result = add_flag(r, flags, &token, bits);
        if (result != AYNA_OK)
            return ayna_read_locate(r, result, token.offset);
    }
    r->depth--;
    return AYNA_OK;
}

static ayna_result to_flags(ayna_reader *r, ayna_place flags, const ayna_token *token,
                            ayna_number *number) {
    uint64_t bits = 0;
    AYNA_TRY(token->kind == AYNA_TOKEN_LIST ? add_flags(r, flags, token, &bits)
                                            : add_flag(r, flags, token, &bits));
    uint64_t sign = ayna_width_mask(flags) / 2 + 1;
    *number = ayna_kind_is_signed(ayna_scalar_kind(flags))
                  ? ayna_number_int((int64_t)((bits ^ sign) - sign))
                  : ayna_number_uint(bits);
    return AYNA_OK;
}

static ayna_result to_number(ayna_reader *r, ayna_place place, const ayna_token *token,
                             ayna_number *number) {
    const ayna_type *type = place.type;
    if (type->kind == AYNA_KIND_ENUM)
        return type->flags & AYNA_TYPE_FLAGS ? to_flags(r, place, token, number)
                                             : to_enumerator(r, type, token, number);
    if (type->kind != AYNA_KIND_BOOL)
        return ayna_token_number(r, token, type->kind, number);
    if (token->kind != AYNA_TOKEN_TRUE && token->kind != AYNA_TOKEN_FALSE)
        return ayna_read_expected(r, token, "true or false");
    *number = ayna_number_bool(token->kind == AYNA_TOKEN_TRUE);
    return AYNA_OK;
}

ayna_result ayna_read_scalar(ayna_reader *r, ayna_place place, const ayna_token *token) {
    ayna_number number = {0};
    AYNA_TRY(to_number(r, place, token, &number));
    if (number.kind == AYNA_KIND_FLOAT) {
        ayna_store_integer(AYNA_KIND_UINT32, place.data, number.bits);
    } else {
        AYNA_TRY(ayna_scalar_convert(place, &number, r->error));
        ayna_scalar_store(place, number);
    }
    if (!place.field || !place.field->desc->attributes)
        return AYNA_OK;
    ayna_result result = ayna_scalar_check_range(place, ayna_scalar_load(place), r->error);
    if (result == AYNA_OK || r->options.strict_ranges)
        return result;
    ayna_read_warn(r, token->offset);
    return AYNA_OK;
}
