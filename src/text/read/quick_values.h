/* The quick paths' single values, inlined into each of their loops. A function that takes `at`
 * gives the end of the value there, or NULL if it does not know it. */
#ifndef AYNA_TEXT_READ_QUICK_VALUES_H
#define AYNA_TEXT_READ_QUICK_VALUES_H

#include "core/names.h"
#include "object/strings.h"
#include "text/number/parse.h"
#include "text/read/quick.h"

static AYNA_INLINE const char *end_of(const ayna_reader *r) {
    return r->parser.text + r->parser.length;
}

/* Whether there is a digit at all, and no needless zero. */
static AYNA_INLINE bool starts_well(const char *digits, size_t count) {
    return count - 1 < (*digits == '0' ? 1 : SIZE_MAX);
}

static AYNA_INLINE bool is_exponent(char next) {
    return (next | 0x20) == 'e';
}

/* Goes on with digits that fill the first block. False if 64 bits cannot hold them all. */
static AYNA_INLINE bool add_more_digits(const char *at, size_t *end, uint64_t *value) {
    static const uint32_t scales[] = {1, 10, 100, 1000, 10000, 100000, 1000000, 10000000};
    size_t more = ayna_trailing_zeros(ayna_find_non_digits(at + 16));
    if (more >= AYNA_COUNT_OF(scales))
        return false;
    *end += more;
    ayna_wide scaled = ayna_multiply(*value, scales[more]);
    *value = scaled.low + ayna_join_digits(at + *end, more, more);
    return scaled.high == 0 && *value >= scaled.low;
}

/* For a number with an exponent, or with too many digits for one block. */
const char *ayna_quick_long_real(const ayna_reader *r, const char *at, ayna_real_format format,
                                 uint64_t *bits);

static AYNA_INLINE const char *read_real(const ayna_reader *r, const char *at, void *data,
                                         bool is_double) {
    ayna_real_format format = is_double ? AYNA_BINARY64 : AYNA_BINARY32;
    size_t sign = *at == '-';
    uint32_t stops = ayna_find_non_digits(at) & ~UINT32_C(1);
    size_t point = ayna_trailing_zeros(stops);
    size_t end = point;
    size_t places = 0;
    if (AYNA_UNLIKELY(!ayna_is_digit(at[sign]) || !starts_well(at + sign, point - sign) ||
                      point == 16))
        return NULL;
    if (AYNA_LIKELY(at[point] == '.')) {
        end = ayna_trailing_zeros(stops & (stops - 1));
        places = end - point - 1;
        if (AYNA_UNLIKELY(!ayna_is_digit(at[point + 1])))
            return NULL;
    }
    const char *next = at + end;
    uint64_t bits;
    uint64_t digits =
        ayna_join_digits(next, point - sign + places, end > point ? places : point - sign);
    bool is_short = end < 16;
    if (is_double && end == 16 && add_more_digits(at, &end, &digits)) {
        is_short = true;
        places += end - 16;
        next = at + end;
    }
    if (AYNA_LIKELY(is_short && !is_exponent(*next) &&
                    ayna_quick_real(digits, -(int)places, format, &bits))) {
        bits |= (uint64_t)sign << (format.fraction_bits + format.exponent_bits);
    } else {
        uint64_t slow;
        if (!(next = ayna_quick_long_real(r, at, format, &slow)))
            return NULL;
        bits = slow;
    }
    ayna_store_integer(is_double ? AYNA_KIND_UINT64 : AYNA_KIND_UINT32, data, bits);
    return next;
}

static AYNA_INLINE const char *read_integer(const char *at, unsigned kind, void *data) {
    size_t sign = *at == '-';
    size_t end = ayna_trailing_zeros(ayna_find_non_digits(at) & ~(uint32_t)sign);
    if (AYNA_UNLIKELY(!starts_well(at + sign, end - sign)))
        return NULL;
    uint64_t magnitude = ayna_join_digits(at + end, end - sign, end - sign);
    if (end == 16 && !add_more_digits(at, &end, &magnitude))
        return NULL;
    bool is_signed = ayna_kind_is_signed(kind);
    uint64_t largest = UINT64_MAX >> (64 - 8 * ayna_scalar_size(kind) + is_signed);
    if (AYNA_UNLIKELY(at[end] == '.' || is_exponent(at[end]) || magnitude > largest ||
                      sign > is_signed))
        return NULL;
    ayna_store_integer(kind, data, (magnitude ^ (0 - (uint64_t)sign)) + sign);
    return at + end;
}

static AYNA_INLINE const char *read_bool(const char *at, void *data) {
    bool is_false = *at == 'f';
    if (ayna_load_le32(at + is_false) != ayna_load_le32(&"truealse"[4 * (size_t)is_false]))
        return NULL;
    *(bool *)data = !is_false;
    return at + 4 + is_false;
}

/* From the first byte of a string that is beyond ASCII, to the first that is special or wrong. */
const char *ayna_quick_wide_text(const ayna_reader *r, const char *at);

/* Only a string without escapes. */
static AYNA_INLINE const char *find_text(const ayna_reader *r, const char *at,
                                         ayna_text_view *view) {
    const char *stop = ayna_json_find_special(at + 1, end_of(r), AYNA_ONLY_ASCII);
    if (AYNA_UNLIKELY(stop < end_of(r) && (unsigned char)*stop >= 0x80))
        stop = ayna_quick_wide_text(r, stop);
    *view = (ayna_text_view){at + 1, (size_t)(stop - at - 1)};
    return *at == '"' && stop < end_of(r) && *stop == '"' ? stop + 1 : NULL;
}

static AYNA_INLINE const char *read_enum(const ayna_reader *r, const char *at,
                                         const ayna_type *type, void *data) {
    ayna_text_view name;
    const char *next = find_text(r, at, &name);
    uint32_t number = next ? ayna_names_find(type, name.text, name.length) : 0;
    if (!number)
        return NULL;
    ayna_store_integer(type->scalar, data, (uint64_t)type->desc->enumerators[number - 1].value);
    return next;
}

static AYNA_INLINE bool store_text(ayna_reader *r, const ayna_type *type, void *data,
                                   ayna_text_view view) {
    ayna_string *string = data;
    if (view.length > r->budget)
        return false;
    if (type->storage == AYNA_STORAGE_AYNA && view.length <= AYNA_STRING_LOCAL_MAX &&
        string->local.length != AYNA_STRING_REMOTE) {
        for (size_t word = 0; word < sizeof *string / 8; word++)
            ayna_store_le64((char *)string + 8 * word,
                            ayna_load_padded(view.text, view.length, word));
        string->local.length = (unsigned char)view.length;
    } else if (ayna_text_set(ayna_place_of(type, data), view.text, view.length, &r->store, NULL) !=
               AYNA_OK) {
        return false;
    }
    r->budget -= view.length;
    return true;
}

static AYNA_INLINE const char *read_single(ayna_reader *r, const char *at, const ayna_type *type,
                                           ayna_quick quick, void *data) {
    ayna_text_view view;
    switch (quick) {
    case AYNA_QUICK_FLOAT: return read_real(r, at, data, false);
    case AYNA_QUICK_DOUBLE: return read_real(r, at, data, true);
    case AYNA_QUICK_INTEGER: return read_integer(at, type->scalar, data);
    case AYNA_QUICK_BOOL: return read_bool(at, data);
    case AYNA_QUICK_ENUM: return read_enum(r, at, type, data);
    case AYNA_QUICK_STRING:
        at = find_text(r, at, &view);
        return at && store_text(r, type, data, view) ? at : NULL;
    default: return NULL;
    }
}

/* The start of the next value, or NULL if that is out of reach. */
static AYNA_INLINE const char *skip_space(const ayna_reader *r, const char *at) {
    at = ayna_json_skip_space(at, end_of(r));
    return ayna_quick_reaches(r, at) ? at : NULL;
}

/* A list of a few such values, for a field that holds none yet. */
const char *ayna_quick_list(ayna_reader *r, const char *at, const ayna_field *field, void *data,
                            ayna_quick quick);

#endif
