#include "object/path.h"

#include <ayna/value.h>

#include "core/utf8.h"
#include "object/life.h"
#include "object/map.h"
#include "object/scalar.h"
#include "object/strings.h"

static ayna_result fail_syntax(const char *wanted, ayna_error *error) {
    return ayna_fail(error, AYNA_BAD_SYNTAX, "bad path: expected %s", wanted);
}

ayna_result ayna_path_next(const char **at, bool is_first, ayna_path_step *step,
                           ayna_error *error) {
    const char *start = *at;
    if (*start != '[') {
        if (!is_first && *start != '.')
            return fail_syntax("'.' or '[' after this", error);
        start += *start == '.';
        *step = (ayna_path_step){AYNA_FORM_NAME, start, strcspn(start, ".[")};
        *at = start + step->length;
        return step->length ? AYNA_OK : fail_syntax("a name after this", error);
    }
    bool is_quoted = start[1] == '"';
    const char *end = start += is_quoted ? 2 : 1;
    while (*end && *end != (is_quoted ? '"' : ']'))
        end += is_quoted && end[0] == '\\' && end[1] ? 2 : 1;
    *step = (ayna_path_step){is_quoted ? AYNA_FORM_QUOTED : AYNA_FORM_BARE, start,
                             (size_t)(end - start)};
    *at = end + (is_quoted && *end);
    if (**at != ']')
        return fail_syntax(is_quoted && !*end ? "a closing quote" : "']' after this", error);
    ++*at;
    return AYNA_OK;
}

ayna_result ayna_path_text(ayna_path_step step, ayna_string *text, ayna_error *error) {
    const char *end = step.text + step.length;
    for (const char *at = step.text; at < end;) {
        const char *slash =
            step.form == AYNA_FORM_QUOTED ? memchr(at, '\\', (size_t)(end - at)) : NULL;
        char bytes[AYNA_UTF8_MAX];
        const char *piece = at;
        size_t length = (size_t)((slash ? slash : end) - at);
        if (slash == at) {
            piece = bytes;
            length = ayna_unescape(&at, end, bytes);
            if (length == 0)
                return fail_syntax("an escape as in JSON after the backslash", error);
        } else {
            at += length;
        }
        if (!ayna_string_append(text, piece, length))
            return ayna_fail_memory(error);
    }
    return AYNA_OK;
}

static bool parse_integer(ayna_path_step step, ayna_number *number) {
    bool is_negative = step.length > 1 && step.text[0] == '-';
    uint64_t magnitude = 0;
    for (size_t i = is_negative; i < step.length; i++) {
        unsigned digit = (unsigned)step.text[i] - '0';
        if (digit > 9 || magnitude > (UINT64_MAX - digit) / 10)
            return false;
        magnitude = magnitude * 10 + digit;
    }
    *number = is_negative ? ayna_number_int((int64_t)(0 - magnitude)) : ayna_number_uint(magnitude);
    return step.length > 0 && (!is_negative || magnitude <= UINT64_C(1) << 63);
}

bool ayna_path_index(ayna_path_step step, size_t *index) {
    ayna_number number;
    if (step.form != AYNA_FORM_BARE || !parse_integer(step, &number) ||
        number.kind != AYNA_KIND_UINT64 || (size_t)number.bits != number.bits)
        return false;
    *index = (size_t)number.bits;
    return true;
}

static ayna_result fill_key(ayna_place key, ayna_path_step step, const ayna_string *text,
                            ayna_error *error) {
    ayna_number number;
    if (key.type->kind == AYNA_KIND_STRING)
        return ayna_text_set(key, ayna_string_text(text), ayna_string_length(text), NULL, error);
    if (key.type->kind != AYNA_KIND_ENUM && !ayna_kind_is_integer(key.type->kind))
        return ayna_fail(error, AYNA_UNSUPPORTED, "a path cannot spell a key of type '%s'",
                         key.type->name);
    if (!parse_integer(step, &number)) {
        if (key.type->kind != AYNA_KIND_ENUM)
            return ayna_fail(error, AYNA_WRONG_TYPE, "expected an integer key");
        AYNA_TRY(ayna_enum_parse(key.type, ayna_string_text(text), ayna_string_length(text),
                                 &number, error));
    }
    AYNA_TRY(ayna_scalar_convert(key, &number, error));
    ayna_scalar_store(key, number);
    return AYNA_OK;
}

ayna_result ayna_path_with_key(ayna_place map, ayna_path_step step, ayna_key_fn use, void *user,
                               ayna_error *error) {
    ayna_temporary key;
    ayna_string text = {0};
    AYNA_TRY(ayna_plan_require(map.type, error));
    AYNA_TRY(ayna_temporary_init(&key, map.type->key, error));
    ayna_result result = ayna_path_text(step, &text, error);
    if (result == AYNA_OK)
        result = fill_key(key.place, step, &text, error);
    if (result == AYNA_OK)
        result = use(map, key.place.data, user, error);
    ayna_string_fini(&text);
    ayna_temporary_fini(&key);
    return result;
}

ayna_result ayna_fail_no_key(ayna_path_step step, ayna_error *error) {
    return ayna_fail(error, AYNA_NOT_FOUND, "there is no key '%.*s'", ayna_quoted(step.length),
                     step.text);
}

static ayna_result find_entry(ayna_place map, const void *key, void *value, ayna_error *error) {
    (void)error;
    *(void **)value = ayna_map_get(map, key);
    return AYNA_OK;
}

/* `ref` is to a map, a set, or a dynamic value. */
static ayna_result step_to_entry(ayna_ref *ref, ayna_path_step step, ayna_error *error) {
    ayna_place map = ayna_ref_place(*ref);
    ayna_place entry = ayna_place_of(map.type->element, NULL);
    if (map.type->kind == AYNA_KIND_VALUE) {
        ayna_string key = {0};
        ayna_result result = ayna_path_text(step, &key, error);
        entry = ayna_place_of(
            map.type, ayna_value_find(map.data, ayna_string_text(&key), ayna_string_length(&key)));
        ayna_string_fini(&key);
        AYNA_TRY(result);
    } else {
        AYNA_TRY(ayna_path_with_key(map, step, find_entry, &entry.data, error));
    }
    bool is_const = ayna_ref_is_const(*ref) || map.type->kind == AYNA_KIND_SET;
    *ref = ayna_place_ref(entry, AYNA_VIEW_EXACT | (is_const ? AYNA_VIEW_CONST : 0));
    return entry.data ? AYNA_OK : ayna_fail_no_key(step, error);
}

static ayna_result step_to_field(ayna_ref *ref, ayna_path_step step, ayna_ref *holder,
                                 ayna_error *error) {
    const ayna_field *field = ayna_find_field(ayna_ref_type(*ref), step.text, step.length);
    if (!field && ayna_ref_dynamic(*ref, ref, NULL) == AYNA_OK)
        field = ayna_find_field(ayna_ref_type(*ref), step.text, step.length);
    *holder = *ref;
    return field ? ayna_ref_member(*ref, field, ref, error)
                 : ayna_fail_no_field(ayna_ref_type(*ref), step.text, step.length, error);
}

/* Files name a variant's alternative, so a path may. */
static bool names_alternative(ayna_ref variant, ayna_path_step step, ayna_ref *live) {
    const ayna_type *type = ayna_ref_type(variant);
    return type->kind == AYNA_KIND_VARIANT && ayna_ref_target(variant, live, NULL) == AYNA_OK &&
           live->data &&
           ayna_find_type(type->registry, step.text, step.length) == ayna_ref_type(*live);
}

ayna_result ayna_path_take(ayna_ref *ref, ayna_path_step step, ayna_ref *holder,
                           ayna_error *error) {
    ayna_ref live;
    *holder = (ayna_ref){0};
    if (step.form != AYNA_FORM_BARE && ref->data && names_alternative(*ref, step, &live)) {
        *ref = live;
        return AYNA_OK;
    }
    AYNA_TRY(ayna_ref_settle(ref, error));
    const ayna_type *type = ayna_ref_type(*ref);
    size_t index = 0;
    if (ayna_hooks_of(type)->resolve && !ayna_find_field(type, step.text, step.length)) {
        AYNA_TRY(ayna_ref_inner(*ref, ref, error));
        return ref->data ? ayna_path_take(ref, step, holder, error) : ayna_fail_empty(type, error);
    }
    switch (type->flags & AYNA_TYPE_TUPLE ? AYNA_KIND_ARRAY : type->kind) {
    case AYNA_KIND_STRUCT:
    case AYNA_KIND_UNION: return step_to_field(ref, step, holder, error);
    case AYNA_KIND_SET:
    case AYNA_KIND_MAP:
    case AYNA_KIND_VALUE: return step_to_entry(ref, step, error);
    case AYNA_KIND_ARRAY:
    case AYNA_KIND_LIST:
        if (ayna_path_index(step, &index))
            return ayna_ref_element(*ref, index, ref, error);
        return ayna_fail(error, AYNA_WRONG_TYPE, "expected an index like [0] for '%s'", type->name);
    default: return ayna_fail(error, AYNA_WRONG_TYPE, "a '%s' has no parts", type->name);
    }
}

/* With `last`, stops before the final step. */
static ayna_result follow(ayna_ref ref, const char *path, ayna_ref *out, ayna_path_step *last,
                          ayna_error *error) {
    for (const char *at = path; *at || last;) {
        ayna_path_step step;
        ayna_result result = ayna_path_next(&at, at == path, &step, error);
        if (result == AYNA_OK && last && !*at) {
            *last = step;
            break;
        }
        if (result == AYNA_OK)
            result = ayna_path_take(&ref, step, &(ayna_ref){0}, error);
        if (result != AYNA_OK) {
            ayna_error_in_path(error, path, (size_t)(at - path));
            return result;
        }
    }
    *out = ref;
    return AYNA_OK;
}

ayna_result ayna_ref_at(ayna_ref from, const char *path, ayna_ref *out, ayna_error *error) {
    return follow(from, path, out, NULL, error);
}

ayna_result ayna_path_split(ayna_ref from, const char *path, ayna_ref *parent, ayna_path_step *last,
                            ayna_error *error) {
    return follow(from, path, parent, last, error);
}
