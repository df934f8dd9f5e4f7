/* Ways as paths. */
#include <inttypes.h>

#include <ayna/json.h>

#include "edit/tour.h"
#include "object/scalar.h"
#include "object/strings.h"

size_t ayna_way_depth(const ayna_way *way) {
    size_t depth = 0;
    for (; way; way = way->outer)
        depth++;
    return depth;
}

bool ayna_way_is_transient(const ayna_way *way) {
    for (; way; way = way->outer)
        if (way->field && (way->field->flags & AYNA_FIELD_TRANSIENT))
            return true;
    return false;
}

static bool add(ayna_string *path, const char *text) {
    return ayna_string_append(path, text, strlen(text));
}

static bool add_quoted(ayna_string *path, const char *text, size_t length) {
    bool has_room = add(path, "[\"");
    for (size_t i = 0; i < length && has_room; i++) {
        unsigned char byte = (unsigned char)text[i];
        char piece[8] = {'\\', text[i]};
        if (byte < ' ')
            (void)snprintf(piece, sizeof piece, "\\u%04x", byte);
        has_room = add(path, piece + (byte >= ' ' && byte != '"' && byte != '\\'));
    }
    return has_room && add(path, "\"]");
}

static bool add_number(ayna_string *path, ayna_number number) {
    bool is_negative = number.kind == AYNA_KIND_INT64 && (int64_t)number.bits < 0;
    char text[32];
    (void)snprintf(text, sizeof text, "[%s%" PRIu64 "]", is_negative ? "-" : "",
                   is_negative ? 0 - number.bits : number.bits);
    return add(path, text);
}

static bool add_simple_key(ayna_string *path, ayna_place key) {
    if (key.type->kind == AYNA_KIND_STRING) {
        ayna_text_view view = ayna_text_get(key);
        return add_quoted(path, view.text, view.length);
    }
    ayna_number number = ayna_scalar_load(key);
    const ayna_enumerator *named = key.type->kind == AYNA_KIND_ENUM
                                       ? ayna_enum_find_value(key.type, (int64_t)number.bits)
                                       : NULL;
    return named ? add(path, "[") && add(path, named->name) && add(path, "]")
                 : add_number(path, number);
}

static ayna_result add_json_key(ayna_string *path, ayna_place key, ayna_error *error) {
    ayna_string json = {0};
    ayna_result result = ayna_json_write(ayna_place_ref(key, AYNA_VIEW_EXACT),
                                         &(ayna_write_options){.compact = true}, &json, error);
    if (result == AYNA_OK && !add_quoted(path, ayna_string_text(&json), ayna_string_length(&json)))
        result = ayna_fail_memory(error);
    ayna_string_fini(&json);
    return result;
}

static ayna_result add_step(ayna_string *path, const ayna_way *step, ayna_error *error) {
    bool has_room;
    if (step->key.data && !ayna_path_spells(step->key.type))
        return add_json_key(path, step->key, error);
    if (step->key.data)
        has_room = add_simple_key(path, step->key);
    else if (step->field && !(step->field->holder->flags & AYNA_TYPE_TUPLE))
        has_room = (!step->outer || add(path, ".")) && add(path, step->field->name);
    else
        has_room = add_number(path, ayna_number_uint(step->index));
    return has_room ? AYNA_OK : ayna_fail_memory(error);
}

ayna_result ayna_way_spell(const ayna_way *way, ayna_string *path, ayna_error *error) {
    AYNA_ARRAY(const ayna_way *) steps = {0};
    ayna_result result = AYNA_OK;
    for (; way && result == AYNA_OK; way = way->outer)
        if (!AYNA_ARRAY_PUSH(&steps, way))
            result = ayna_fail_memory(error);
    while (steps.count && result == AYNA_OK)
        result = add_step(path, steps.data[--steps.count], error);
    AYNA_ARRAY_FINI(&steps);
    return result;
}
