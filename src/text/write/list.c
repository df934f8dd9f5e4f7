/* Arrays and lists. */
#include "object/strings.h"
#include "text/write/writer.h"

/* What an element adds to a line: nothing for a number, and too much for a list or an object. */
static size_t width_of(ayna_place element) {
    const ayna_value *value = element.data;
    if (element.type->kind == AYNA_KIND_VALUE && value->kind < AYNA_VALUE_LIST)
        return value->kind == AYNA_VALUE_STRING ? ayna_string_length(&value->as.string) + 4 : 0;
    if (element.type->kind == AYNA_KIND_STRING)
        return ayna_text_get(element).length + 4;
    return ayna_is_one_word(element.type) ? 0 : AYNA_SHORT_TEXT + 1;
}

bool ayna_line_takes(ayna_line *line, ayna_place element) {
    line->width += width_of(element);
    return ++line->count <= AYNA_SHORT_COUNT && line->width <= AYNA_SHORT_TEXT;
}

bool ayna_list_is_short(ayna_place list, ayna_span span) {
    ayna_line line = {0};
    for (size_t i = 0; i < span.count; i++)
        if (!ayna_line_takes(&line, ayna_place_of(list.type->element, ayna_list_at(list, span, i))))
            return false;
    return true;
}

static ayna_result write_bytes(ayna_writer *w, ayna_place list, ayna_span span) {
    size_t each = list.type->element->size;
    if (span.data || span.count == 0)
        return ayna_write_base64(w, span.data, span.count * each);
    char *joined = ayna_arena_take(&w->scratch, span.count * each, 1);
    if (!joined)
        return ayna_fail_memory(w->error);
    for (size_t i = 0; i < span.count; i++)
        memcpy(joined + i * each, ayna_list_at(list, span, i), each);
    return ayna_write_base64(w, joined, span.count * each);
}

static ayna_result write_elements(ayna_writer *w, ayna_place list, ayna_span span) {
    const ayna_type *element = list.type->element;
    bool is_quick = w->is_quick && span.data && element->scalar;
    for (size_t i = 0; i < span.count; i++) {
        ayna_write_item(w, NULL, 0);
        AYNA_TRY(ayna_write_step(w, ayna_place_of(element, ayna_list_at(list, span, i)),
                                 AYNA_TRAIL_INDEX, NULL, i));
        if (is_quick)
            i += ayna_quick_elements(w, element, span.data + (i + 1) * element->size,
                                     span.count - i - 1);
    }
    return AYNA_OK;
}

ayna_result ayna_write_list(ayna_writer *w, ayna_place list) {
    ayna_span span;
    AYNA_TRY(ayna_list_span(list, &span, w->error));
    if (span.is_null) {
        ayna_write_token(w, AYNA_TOKEN_NULL, "null", 4);
        return AYNA_OK;
    }
    /* Links may lead into bytes too, so those are walked like any list. */
    if (ayna_is_bytes(list) && w->pass == AYNA_PASS_WRITE)
        return write_bytes(w, list, span);
    ayna_nest nest;
    AYNA_TRY(ayna_write_open(w, &nest, false, ayna_list_is_short(list, span)));
    return ayna_write_close(w, write_elements(w, list, span));
}

/* An element that is not live is written as null. */
ayna_result ayna_write_tuple(ayna_writer *w, ayna_place tuple) {
    ayna_nest nest;
    AYNA_TRY(ayna_write_open(w, &nest, false, false));
    ayna_result result = AYNA_OK;
    for (uint32_t i = 0; result == AYNA_OK && i < tuple.type->field_count; i++) {
        ayna_place element = ayna_member_place(&tuple.type->fields[i], tuple.data);
        ayna_write_item(w, NULL, 0);
        if (ayna_field_is_live(element.field, element.data))
            result = ayna_write_step(w, element, AYNA_TRAIL_INDEX, NULL, i);
        else
            ayna_write_token(w, AYNA_TOKEN_NULL, "null", 4);
    }
    return ayna_write_close(w, result);
}
