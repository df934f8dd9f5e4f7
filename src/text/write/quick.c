/* Quick paths for JSON. Functions that take `out` give the end of what they wrote there, or NULL
 * for a value that they leave to the general path. None writes more than LONGEST_VALUE bytes. */
#include "object/strings.h"
#include "text/json/json.h"
#include "text/json/scan.h"
#include "text/number/print.h"
#include "text/script.h"
#include "text/write/writer.h"

enum { LONGEST_VALUE = AYNA_OUTPUT_ROOM - AYNA_LONGEST_LITERAL, LONGEST_SEPARATOR = 64 };

static AYNA_INLINE char *write_real(char *out, ayna_real_format format, uint64_t bits) {
    return ayna_real_is_finite(format, bits) ? ayna_print_real(out, format, bits) : NULL;
}

static AYNA_INLINE char *write_float(char *out, const void *data) {
    uint32_t bits = (uint32_t)ayna_load_integer(AYNA_KIND_UINT32, data);
    char *end = ayna_quick_print_float(out, bits);
    return AYNA_LIKELY(end) ? end : write_real(out, AYNA_BINARY32, bits);
}

/* Only plain ASCII. It is copied in words, the last of which may overlap the one before. */
static AYNA_INLINE char *write_text(char *out, const char *text, size_t length) {
    if (!text || length > LONGEST_VALUE - 2)
        return NULL;
    uint64_t special = 0;
    *out++ = '"';
    if (length >= 8) {
        for (size_t at = 0; at + 8 < length; at += 8) {
            special |= ayna_json_special_bytes(ayna_load_le64(text + at), AYNA_ONLY_ASCII);
            memcpy(out + at, text + at, 8);
        }
        special |= ayna_json_special_bytes(ayna_load_le64(text + length - 8), AYNA_ONLY_ASCII);
        memcpy(out + length - 8, text + length - 8, 8);
    } else if (length >= 4) {
        special = ayna_json_special_bytes(ayna_load_short(text, length), AYNA_ONLY_ASCII);
        memcpy(out, text, 4);
        memcpy(out + length - 4, text + length - 4, 4);
    } else {
        for (size_t at = 0; at < length; at++)
            special |= ayna_json_is_special(out[at] = text[at], AYNA_ONLY_ASCII);
    }
    out[length] = '"';
    return special ? NULL : out + length + 1;
}

static AYNA_INLINE char *write_string(char *out, const ayna_type *type, const void *data) {
    if (type->storage == AYNA_STORAGE_AYNA)
        return write_text(out, ayna_string_text(data), ayna_string_length(data));
    ayna_text_view view = ayna_text_get(ayna_place_of(type, data));
    bool is_full = type->storage == AYNA_STORAGE_INLINE && view.length == type->size;
    return is_full ? NULL : write_text(out, view.text, view.length);
}

static AYNA_INLINE char *write_single(char *out, const ayna_type *type, ayna_quick quick,
                                      const void *data) {
    switch (quick) {
    case AYNA_QUICK_FLOAT: return write_float(out, data);
    case AYNA_QUICK_DOUBLE:
        return write_real(out, AYNA_BINARY64, ayna_load_integer(AYNA_KIND_UINT64, data));
    case AYNA_QUICK_INTEGER:
        return ayna_print_integer(out, ayna_load_integer(type->scalar, data),
                                  ayna_kind_is_signed(type->scalar));
    case AYNA_QUICK_BOOL: {
        size_t is_false = *(const unsigned char *)data == 0;
        memcpy(out, &"true\0\0\0\0false\0\0"[8 * is_false], 8);
        return out + 4 + is_false;
    }
    case AYNA_QUICK_ENUM: {
        const ayna_enumerator *named =
            ayna_enum_find_value(type, (int64_t)ayna_load_integer(type->scalar, data));
        return named ? write_text(out, named->name, strlen(named->name)) : NULL;
    }
    case AYNA_QUICK_STRING: return write_string(out, type, data);
    default: return NULL;
    }
}

static AYNA_INLINE size_t run_of(ayna_emitter *emitter, const ayna_type *element, ayna_quick quick,
                                 const char *elements, size_t most, const char *separator,
                                 size_t length) {
    size_t size = element->size;
    char *out = emitter->next;
    size_t count = 0;
    for (; count < most; count++) {
        out = ayna_output_room(emitter, out);
        memcpy(out, separator, 16);
        if (length > 16)
            memcpy(out, separator, LONGEST_SEPARATOR);
        char *end = write_single(out + length, element, quick, elements + count * size);
        if (!end)
            break;
        out = end;
    }
    emitter->next = out;
    return count;
}

size_t ayna_quick_elements(ayna_writer *w, const ayna_type *element, const char *elements,
                           size_t most) {
    ayna_emitter *emitter = &w->emitter;
    ayna_quick quick = ayna_quick_of(element, NULL);
    if (most == 0 || !quick || (w->depth * AYNA_JSON_INDENT) + 2 > LONGEST_SEPARATOR)
        return 0;
    /* The syntax writes the separator once, and it is then taken back and repeated. */
    char separator[LONGEST_SEPARATOR] = {0};
    if (emitter->limit - emitter->next < LONGEST_SEPARATOR)
        ayna_output_flush(emitter);
    char *start = emitter->next;
    ayna_json_write_item(emitter, NULL, 0);
    size_t length = (size_t)(emitter->next - start);
    emitter->next = start;
    memcpy(separator, start, length);
    size_t count =
        quick == AYNA_QUICK_FLOAT
            ? run_of(emitter, element, AYNA_QUICK_FLOAT, elements, most, separator, length)
            : run_of(emitter, element, quick, elements, most, separator, length);
    emitter->nest->count += count;
    return count;
}

/* A list on one line, if all of it fits in the buffer as it is. */
static AYNA_NOINLINE char *write_short_list(const ayna_writer *w, char *out, ayna_place list,
                                            ayna_quick quick) {
    const ayna_type *element = list.type->element;
    bool is_compact = w->emitter.is_compact;
    ayna_span span;
    if (ayna_list_span(list, &span, NULL) != AYNA_OK || span.is_null ||
        span.count > AYNA_SHORT_COUNT ||
        (!is_compact && !element->scalar && !ayna_list_is_short(list, span)))
        return NULL;
    char *end = out + 1;
    *out++ = '[';
    for (size_t i = 0; i < span.count; i++) {
        if (out > w->emitter.limit ||
            !(end = write_single(out, element, quick, span.data + i * element->size)))
            return NULL;
        end[0] = ',';
        end[1] = ' ';
        out = end + 2 - is_compact;
    }
    *end = ']';
    return end + 1;
}

static AYNA_NOINLINE ayna_result write_hole(ayna_writer *w, const ayna_script_op *op, char *data) {
    const ayna_script_site *site = op->site;
    ayna_nest nest = {.outer = w->emitter.nest,
                      .depth = w->depth + site->depth - 1,
                      .count = 1,
                      .is_map = true,
                      .is_short = op->is_in_small};
    w->emitter.nest = &nest;
    w->depth += site->depth;
    ayna_result result =
        ayna_write_step(w, (ayna_place){site->type, site->field, data + site->offset},
                        AYNA_TRAIL_FIELD, site->path, site->path_length);
    w->depth -= site->depth;
    w->emitter.nest = nest.outer;
    return result;
}

static ayna_result write_script(ayna_writer *w, const ayna_script_op *op, char *data) {
    ayna_emitter *emitter = &w->emitter;
    for (char *out = emitter->next;; op++) {
        out = ayna_output_room(emitter, out);
        memcpy(out, op->literal, AYNA_LITERAL_BLOCK);
        for (size_t at = AYNA_LITERAL_BLOCK; AYNA_UNLIKELY(at < op->length);
             at += AYNA_LITERAL_BLOCK)
            memcpy(out + at, op->literal + at, AYNA_LITERAL_BLOCK);
        out += op->length;
        char *value = data + op->offset;
        char *end;
        if (AYNA_LIKELY(op->quick == AYNA_QUICK_FLOAT))
            end = write_float(out, value);
        else if (op->quick == AYNA_QUICK_LIST)
            end = write_short_list(w, out, (ayna_place){op->type, op->site->field, value},
                                   (ayna_quick)op->element_quick);
        else
            end = write_single(out, op->type, op->quick, value);
        if (AYNA_UNLIKELY(!end)) {
            emitter->next = out;
            if (!op->site)
                return AYNA_OK;
            AYNA_TRY(write_hole(w, op, data));
            end = emitter->next;
        }
        out = end;
    }
}

bool ayna_quick_record(ayna_writer *w, ayna_place record, const ayna_text_plan *plan,
                       ayna_result *result) {
    const ayna_script *script = ayna_script_of(record.type, plan, w->emitter.is_compact, w->depth);
    /* One level is kept in hand, for the short lists in it. */
    if (!script || w->depth + script->depth >= w->options.max_depth)
        return false;
    *result = write_script(w, script->ops, record.data);
    return true;
}
