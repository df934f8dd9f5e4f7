/* Functions that take `at` give the end of the value there, or NULL if they do not know it. */
#include "text/read/quick.h"

#include "core/names.h"
#include "object/strings.h"
#include "text/number/parse.h"

enum { SHORT_LIST = 32 };

void ayna_quick_allow(ayna_reader *r) {
    const ayna_parser *parser = &r->parser;
    if (parser->length <= AYNA_SHORT_REACH + AYNA_QUICK_REACH)
        return;
    r->quick_start = AYNA_SHORT_REACH;
    r->quick_count = parser->length - AYNA_SHORT_REACH - AYNA_QUICK_REACH;
    r->is_compact = !ayna_json_is_space(parser->text[1]);
}

static const char *end_of(const ayna_reader *r) {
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
static AYNA_NOINLINE const char *read_long_real(const ayna_reader *r, const char *at,
                                                ayna_real_format format, uint64_t *bits) {
    ayna_decimal decimal;
    if (!ayna_decimal_scan(at, end_of(r), &decimal) ||
        (decimal.end < end_of(r) && is_exponent(*decimal.end)))
        return NULL;
    *bits = ayna_decimal_to_real(&decimal, format);
    return ayna_real_is_finite(format, *bits) ? decimal.end : NULL;
}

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
        if (!(next = read_long_real(r, at, format, &slow)))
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

/* Only a string of plain ASCII. */
static AYNA_INLINE const char *find_text(const ayna_reader *r, const char *at,
                                         ayna_text_view *view) {
    const char *stop = ayna_json_find_special(at + 1, end_of(r), AYNA_ONLY_ASCII);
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

static AYNA_INLINE size_t run_of(ayna_reader *r, const ayna_type *element, ayna_quick quick,
                                 char *elements, size_t most) {
    const char *at = r->parser.text + r->parser.position;
    size_t size = element->size;
    size_t count = 0;
    for (const char *next;
         count < most && at < end_of(r) && *at == ',' && (next = skip_space(r, at + 1)) &&
         (next = read_single(r, next, element, quick, elements + count * size));
         count++)
        at = next;
    r->parser.position = (size_t)(at - r->parser.text);
    return count;
}

size_t ayna_quick_run(ayna_reader *r, const ayna_type *element, ayna_quick quick, char *elements,
                      size_t most) {
    if (r->quick_count == 0)
        return 0;
    return quick == AYNA_QUICK_FLOAT ? run_of(r, element, AYNA_QUICK_FLOAT, elements, most)
                                     : run_of(r, element, quick, elements, most);
}

/* A short list, on its way into the object. */
typedef union short_list {
    ayna_text_view texts[SHORT_LIST];
    char numbers[SHORT_LIST * sizeof(uint64_t)];
} short_list;

static bool store_list(ayna_reader *r, ayna_place list, const short_list *items, size_t count) {
    const ayna_type *element = list.type->element;
    ayna_span span;
    if (list.type->kind == AYNA_KIND_ARRAY) {
        if (count != list.type->length)
            return false;
    } else if (ayna_list_span(list, &span, NULL) != AYNA_OK || span.count || span.is_null ||
               (span.data && ayna_list_has_block(list.type))) {
        return false;
    }
    if (count == 0)
        return true;
    if (ayna_read_make_room(r, list, count, &span) != AYNA_OK)
        return false;
    if (element->scalar)
        memcpy(span.data, items->numbers, count * element->size);
    for (size_t i = 0; !element->scalar && i < count; i++)
        if (!store_text(r, element, span.data + i * element->size, items->texts[i]))
            return false;
    return true;
}

static AYNA_NOINLINE const char *read_short_list(ayna_reader *r, const char *at, ayna_place list,
                                                 ayna_quick quick) {
    const ayna_type *element = list.type->element;
    short_list items;
    size_t count = 0;
    if (*at != '[' || r->depth >= r->max_depth || !(at = skip_space(r, at + 1)))
        return NULL;
    while (*at != ']') {
        if (count == SHORT_LIST)
            return NULL;
        at = quick == AYNA_QUICK_STRING
                 ? find_text(r, at, &items.texts[count])
                 : read_single(r, at, element, quick, items.numbers + count * element->size);
        count++;
        if (!at || !(at = skip_space(r, at)))
            return NULL;
        if (*at != ']' && (*at != ',' || !(at = skip_space(r, at + 1))))
            return NULL;
    }
    return store_list(r, list, &items, count) ? at + 1 : NULL;
}

/* The start of the value after a key in the table, whose member's number it gives. */
static AYNA_INLINE const char *read_key(const ayna_reader *r, const char *at,
                                        const ayna_text_plan *plan, size_t *number) {
    const char *stop = ayna_json_find_special(at + 1, at + 1 + 32, AYNA_ONLY_ASCII);
    *number = ayna_key_find(&plan->keys, at + 1, (size_t)(stop - at - 1));
    if (*at != '"' || stop[0] != '"' || stop[1] != ':' || *number == 0)
        return NULL;
    /* A branch, so that finding the value need not wait for these bytes. */
    if (stop[2] == ' ' && stop[3] > ' ')
        return ayna_quick_reaches(r, stop + 3) ? stop + 3 : NULL;
    return skip_space(r, stop + 2);
}

/* The brace of a nested struct needs no token, if its type has been seen before and is plain. */
static AYNA_NOINLINE ayna_result read_other_member(ayna_reader *r, const char *at,
                                                   const ayna_text_member *member, char *record) {
    const ayna_text_part *part = &member->part;
    const ayna_text_plan *plan = atomic_load_explicit(&part->type->text_plan, memory_order_acquire);
    size_t offset = (size_t)(at - r->parser.text);
    ayna_trail step = {r->trail, AYNA_TRAIL_FIELD, part->field->name, member->name_length, NULL};
    ayna_result result;
    r->trail = &step;
    if (*at == '{' && plan && plan->is_plain && ayna_is_record(part->type) &&
        r->depth < r->max_depth && !ayna_quick_script(r, part->type, plan, offset)) {
        r->parser.position = offset + 1;
        r->depth++;
        result =
            ayna_read_members(r, (ayna_place){part->type, part->field, record + part->offset}, 0);
        r->depth--;
        if (result != AYNA_OK)
            (void)ayna_read_locate(r, result, offset);
    } else {
        r->parser.position = offset;
        result = ayna_read_value(r, (ayna_place){part->type, part->field, record + part->offset});
    }
    r->trail = step.outer;
    return result;
}

static AYNA_INLINE ayna_result read_member(ayna_reader *r, const char **at,
                                           const ayna_text_member *member, char *record) {
    ayna_place place = {member->part.type, member->part.field, record + member->part.offset};
    const char *next;
    if (member->quick == AYNA_QUICK_FLOAT)
        next = read_real(r, *at, place.data, false);
    else if (member->quick == AYNA_QUICK_LIST)
        next = read_short_list(r, *at, place, (ayna_quick)member->element_quick);
    else
        next = read_single(r, *at, place.type, member->quick, place.data);
    if (!next) {
        AYNA_TRY(read_other_member(r, *at, member, record));
        next = r->parser.text + r->parser.position;
    }
    *at = next;
    return AYNA_OK;
}

ayna_result ayna_quick_members(ayna_reader *r, ayna_place record, bool is_first, uint64_t *seen,
                               bool *is_closed) {
    const ayna_text_plan *plan = record.type->text_plan;
    const char *done = r->parser.text + r->parser.position;
    uint64_t bits = *seen;
    *is_closed = false;
    size_t gap = SIZE_MAX;
    for (; ayna_quick_reaches(r, done); is_first = false) {
        /* Once every member is read, the end is known to come without waiting for its bytes. */
        if (bits == plan->saved_bits || (!is_first && *done != ',')) {
            const char *end = skip_space(r, done);
            *is_closed = end && *end == '}' && (bits == plan->saved_bits || !plan->has_required);
            done = *is_closed ? end + 1 : done;
            break;
        }
        /* Keys are usually all indented alike. */
        const char *at = done + !is_first;
        if (ayna_json_has_gap(at, gap) && ayna_quick_reaches(r, at + gap))
            at += gap;
        else if ((at = skip_space(r, at)) != NULL)
            gap = (size_t)(at - done) - !is_first;
        size_t number;
        if (!at || !(at = read_key(r, at, plan, &number)) ||
            !((plan->saved_bits & ~bits) >> (number - 1) & 1))
            break;
        bits |= UINT64_C(1) << (number - 1);
        AYNA_TRY(read_member(r, &at, &plan->members[number - 1], record.data));
        done = at;
    }
    r->parser.position = (size_t)(done - r->parser.text);
    *seen = bits;
    return AYNA_OK;
}

static bool ends_count(char byte) {
    return (byte | 0x20) == '{' || byte == ']' || byte == '"' || byte == '/';
}

bool ayna_quick_count(const ayna_reader *r, size_t *count) {
    if (r->quick_count == 0)
        return false;
    const char *start = r->parser.text + r->parser.position;
    const char *at = start;
    size_t commas = 0;
#if AYNA_SSE2
    for (; end_of(r) - at >= 16; at += 16) {
        __m128i bytes = _mm_loadu_si128((const void *)at);
        /* Only a letter or a bracket is above 'Z'; of the letters, numbers use 'e' alone. */
        __m128i high = _mm_andnot_si128(_mm_cmpeq_epi8(bytes, _mm_set1_epi8('e')),
                                        _mm_cmpgt_epi8(bytes, _mm_set1_epi8('Z')));
        if (_mm_movemask_epi8(
                _mm_or_si128(high, _mm_or_si128(_mm_cmpeq_epi8(bytes, _mm_set1_epi8('"')),
                                                _mm_cmpeq_epi8(bytes, _mm_set1_epi8('/'))))))
            break;
        __m128i sums =
            _mm_sad_epu8(_mm_and_si128(_mm_cmpeq_epi8(bytes, _mm_set1_epi8(',')), _mm_set1_epi8(1)),
                         _mm_setzero_si128());
        commas += (size_t)_mm_cvtsi128_si32(_mm_add_epi32(sums, _mm_srli_si128(sums, 8)));
    }
#endif
    for (; at < end_of(r) && !ends_count(*at); at++)
        commas += *at == ',';
    if (at == end_of(r) || *at != ']')
        return false;
    while (at > start && ayna_json_is_space(at[-1]))
        at--;
    *count = commas + (at > start && at[-1] != ',');
    return true;
}

/* Finishes the structs around the last value that was read, from the inside out. */
static AYNA_NOINLINE ayna_result leave_script(ayna_reader *r, const ayna_script_site *last,
                                              char *data, size_t depth) {
    for (; last->outer; last = last->outer) {
        const ayna_script_site *site = last->outer;
        ayna_trail step = {r->trail, AYNA_TRAIL_FIELD, site->path, site->path_length, NULL};
        r->trail = site->outer ? &step : r->trail;
        r->depth = depth + last->depth;
        ayna_result result =
            ayna_read_members(r, (ayna_place){site->type, site->field, data + site->offset},
                              (uint32_t)(last->field - site->type->fields) + 1);
        r->trail = step.outer;
        AYNA_TRY(result);
    }
    r->depth = depth;
    return AYNA_OK;
}

static AYNA_NOINLINE ayna_result read_hole(ayna_reader *r, const ayna_script_op *op, char *data,
                                           const char *at, size_t depth) {
    const ayna_script_site *site = op->site;
    ayna_place place = {site->type, site->field, data + site->offset};
    r->depth = depth + site->depth;
    const char *next = op->quick == AYNA_QUICK_LIST
                           ? read_short_list(r, at, place, (ayna_quick)op->element_quick)
                           : NULL;
    r->parser.position = (size_t)((next ? next : at) - r->parser.text);
    return next ? AYNA_OK
                : ayna_read_step(r, place, AYNA_TRAIL_FIELD, site->path, site->path_length);
}

ayna_result ayna_read_script(ayna_reader *r, const ayna_script *script, char *data, size_t offset) {
    const char *text = r->parser.text;
    const char *at = text + offset;
    size_t depth = r->depth;
    const ayna_script_op *op = script->ops;
    for (at += op->length; op->site; at += op->length) {
        const char *next = AYNA_LIKELY(op->quick == AYNA_QUICK_FLOAT)
                               ? read_real(r, at, data + op->offset, false)
                               : read_single(r, at, op->type, op->quick, data + op->offset);
        if (AYNA_UNLIKELY(!next)) {
            AYNA_TRY(read_hole(r, op, data, at, depth));
            next = text + r->parser.position;
        }
        at = next;
        if (AYNA_UNLIKELY(!ayna_quick_matches(r, at, ++op))) {
            r->parser.position = (size_t)(at - text);
            return leave_script(r, op[-1].site, data, depth);
        }
    }
    r->parser.position = (size_t)(at - text);
    r->depth = depth;
    return AYNA_OK;
}
