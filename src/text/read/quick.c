/* Quick paths for lists and long numbers. */
#include "text/read/quick_values.h"

#include "text/encoding.h"

enum { SHORT_LIST = 32 };

void ayna_quick_allow(ayna_reader *r) {
    const ayna_parser *parser = &r->parser;
    if (parser->length <= AYNA_SHORT_REACH + AYNA_QUICK_REACH)
        return;
    r->quick_start = AYNA_SHORT_REACH;
    r->quick_count = parser->length - AYNA_SHORT_REACH - AYNA_QUICK_REACH;
    r->is_compact = !ayna_json_is_space(parser->text[1]);
}

const char *ayna_quick_long_real(const ayna_reader *r, const char *at, ayna_real_format format,
                                 uint64_t *bits) {
    ayna_decimal decimal;
    if (!ayna_decimal_scan(at, end_of(r), &decimal) ||
        (decimal.end < end_of(r) && is_exponent(*decimal.end)))
        return NULL;
    *bits = ayna_decimal_to_real(&decimal, format);
    return ayna_real_is_finite(format, *bits) ? decimal.end : NULL;
}

const char *ayna_quick_wide_text(const ayna_reader *r, const char *at) {
    const char *stop = ayna_json_find_special(at, end_of(r), AYNA_ANY_BYTES);
    bool is_whole = stop < end_of(r) && *stop == '"';
    return is_whole ? at + ayna_utf8_valid_length(at, (size_t)(stop - at)) : at;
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

const char *ayna_quick_list(ayna_reader *r, const char *at, const ayna_field *field, void *data,
                            ayna_quick quick) {
    const ayna_type *element = field->type->element;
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
    return store_list(r, (ayna_place){field->type, field, data}, &items, count) ? at + 1 : NULL;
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
