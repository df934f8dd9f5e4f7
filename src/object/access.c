/* Getting and setting by name, by path and by a kept field.
 *
 * The fast path takes a plain field of the object's own type and a value that needs no more than
 * a size check. Everything else, and every error, goes the general way. */
#include <ayna/access.h>
#include <ayna/any.h>

#include <float.h>

#include "core/names.h"
#include "object/any.h"
#include "object/path.h"
#include "object/property.h"
#include "object/strings.h"
#include "object/write.h"

/* Whether `field` is in the list of the type that `object` is, without a guard around it. */
static AYNA_INLINE bool is_own_field(const ayna_field *field, ayna_ref object) {
    if (AYNA_LIKELY((object.view & ~(uintptr_t)(AYNA_VIEW_CONST | AYNA_VIEW_EXACT)) ==
                    (uintptr_t)field->holder))
        return true;
    ayna_place holder = ayna_ref_place(object);
    return holder.field && holder.type == field->holder && !holder.field->guard_end;
}

/* The field that a path means if it is one plain name; else NULL. */
static AYNA_INLINE const ayna_field *field_named(ayna_ref object, const char *path) {
    const ayna_type *type = ayna_ref_place(object).type;
    if (!type || type->kind != AYNA_KIND_STRUCT)
        return NULL;
    uint32_t number = ayna_names_find(type, path, strlen(path));
    return number ? &type->fields[number - 1] : NULL;
}

static AYNA_INLINE bool get_directly(const ayna_field *field, ayna_ref object, ayna_kind wanted,
                                     void *out) {
    if (!field || !is_own_field(field, object))
        return false;
    unsigned kind = field->direct_get;
    const char *data = (const char *)object.data + field->offset;
    if (wanted == AYNA_KIND_DOUBLE) {
        if (!ayna_kind_is_real(kind))
            return false;
        *(double *)out = ayna_load_real(kind, data);
    } else if (wanted == AYNA_KIND_BOOL) {
        if (kind != AYNA_KIND_BOOL || field->type->kind != AYNA_KIND_BOOL)
            return false;
        *(bool *)out = *data != 0;
    } else {
        if (!ayna_kind_is_integer(kind))
            return false;
        uint64_t bits = ayna_load_integer(kind, data);
        if ((int64_t)bits < 0 && ayna_kind_is_signed(kind) != (wanted == AYNA_KIND_INT64))
            return false;
        *(uint64_t *)out = bits;
    }
    return true;
}

static AYNA_INLINE bool set_directly(const ayna_field *field, ayna_ref object, ayna_number number) {
    if (!field || (object.view & AYNA_VIEW_CONST) || !is_own_field(field, object))
        return false;
    unsigned kind = field->direct_set;
    char *data = (char *)object.data + field->offset;
    if (number.kind == AYNA_KIND_DOUBLE) {
        if (kind == AYNA_KIND_FLOAT && number.real <= FLT_MAX && number.real >= -FLT_MAX)
            memcpy(data, &(float){(float)number.real}, sizeof(float));
        else if (kind == AYNA_KIND_DOUBLE)
            memcpy(data, &number.real, sizeof(double));
        else
            return false;
        return true;
    }
    bool is_negative = number.kind == AYNA_KIND_INT64 && (int64_t)number.bits < 0;
    if (number.kind == AYNA_KIND_BOOL
            ? kind != AYNA_KIND_BOOL || field->type->kind != AYNA_KIND_BOOL
            : !ayna_kind_is_integer(kind) ||
                  !ayna_integer_fits(ayna_kind_is_signed(kind), 8 * ayna_scalar_size(kind),
                                     is_negative, number.bits))
        return false;
    ayna_store_integer(kind, data, number.bits);
    return true;
}

static ayna_result get_text(ayna_place place, ayna_text_view *out, ayna_error *error) {
    if (place.type->kind == AYNA_KIND_STRING) {
        *out = ayna_text_get(place);
        return AYNA_OK;
    }
    if (place.type->kind != AYNA_KIND_ENUM)
        return ayna_fail_kind(place.type, "a string", error);
    int64_t value = (int64_t)ayna_scalar_load(place).bits;
    const ayna_enumerator *named = ayna_enum_find_value(place.type, value);
    if (!named)
        return ayna_fail(error, AYNA_NOT_FOUND, "%lld has no name in '%s'", (long long)value,
                         place.type->name);
    *out = (ayna_text_view){named->name, strlen(named->name)};
    return AYNA_OK;
}

static ayna_result get(ayna_ref value, ayna_kind wanted, void *out, ayna_error *error) {
    AYNA_TRY(ayna_ref_settle(&value, error));
    ayna_place place = ayna_ref_place(value);
    if (wanted == AYNA_KIND_STRING)
        return get_text(place, out, error);
    bool is_bool = place.type->kind == AYNA_KIND_BOOL;
    if (!ayna_scalar_kind(place) || is_bool != (wanted == AYNA_KIND_BOOL))
        return ayna_fail_kind(place.type, wanted == AYNA_KIND_BOOL ? "a bool" : "a number", error);
    ayna_number number = ayna_scalar_load(place);
    AYNA_TRY(ayna_number_convert(&number, wanted, 64, ayna_kind_text(wanted), error));
    if (is_bool)
        *(bool *)out = number.bits != 0;
    else
        memcpy(out, &number.bits, sizeof number.bits);
    return AYNA_OK;
}

static AYNA_NOINLINE ayna_result get_at(ayna_ref object, const char *path, ayna_kind wanted,
                                        void *out, ayna_error *error) {
    ayna_any value;
    AYNA_TRY(ayna_get(object, path, &value, error));
    const ayna_type *type = ayna_any_type(&value);
    bool lends_text = !ayna_any_is_owner(&value) || type->kind == AYNA_KIND_ENUM ||
                      (type->kind == AYNA_KIND_STRING && type->storage == AYNA_STORAGE_BORROWED &&
                       value.mode < AYNA_ANY_ROOT);
    ayna_result result =
        wanted != AYNA_KIND_STRING || lends_text
            ? get(ayna_any_ref(&value), wanted, out, error)
            : ayna_fail(error, AYNA_UNSUPPORTED, "the getter makes a new '%s', so use ayna_get",
                        type->name);
    ayna_any_fini(&value);
    return ayna_at_path(result, path, error);
}

static AYNA_NOINLINE ayna_result get_field(const ayna_field *field, ayna_ref object,
                                           ayna_kind wanted, void *out, ayna_error *error) {
    AYNA_TRY(ayna_ref_member(object, field, &object, error));
    return ayna_at_path(get(object, wanted, out, error), field->name, error);
}

static ayna_result set_field(const ayna_field *field, ayna_ref object, ayna_input input,
                             ayna_error *error) {
    ayna_ref target;
    AYNA_TRY(ayna_ref_member(object, field, &target, error));
    AYNA_TRY(ayna_at_path(ayna_write_checked(object, target, input, error), field->name, error));
    if (ayna_ref_settle_as(&object, field->holder, NULL) == AYNA_OK)
        ayna_notify(ayna_ref_place(object), field);
    return AYNA_OK;
}

/* These take the number in two words, so that the fast path needs no stack frame. */
static AYNA_NOINLINE ayna_result set_field_bits(const ayna_field *field, ayna_ref object,
                                                ayna_kind kind, uint64_t bits, ayna_error *error) {
    return set_field(field, object, (ayna_input){.number = {kind, {bits}}}, error);
}

static AYNA_NOINLINE ayna_result set_bits_at(ayna_ref object, const char *path, ayna_kind kind,
                                             uint64_t bits, ayna_error *error) {
    return ayna_edit(object, path, ayna_write_at, &(ayna_input){.number = {kind, {bits}}}, error);
}

/* NOLINTBEGIN(bugprone-macro-parentheses): `Value` is a type. */
#define NUMBER_ACCESS(name, Value, KIND, to_number)                                                \
    ayna_result ayna_get_##name(ayna_ref object, const char *path, Value *out,                     \
                                ayna_error *error) {                                               \
        return get_directly(field_named(object, path), object, KIND, out)                          \
                   ? AYNA_OK                                                                       \
                   : get_at(object, path, KIND, out, error);                                       \
    }                                                                                              \
    ayna_result ayna_set_##name(ayna_ref object, const char *path, Value value,                    \
                                ayna_error *error) {                                               \
        return set_directly(field_named(object, path), object, to_number(value))                   \
                   ? AYNA_OK                                                                       \
                   : set_bits_at(object, path, KIND, to_number(value).bits, error);                \
    }                                                                                              \
    ayna_result ayna_field_get_##name(const ayna_field *field, ayna_ref object, Value *out,        \
                                      ayna_error *error) {                                         \
        return get_directly(field, object, KIND, out)                                              \
                   ? AYNA_OK                                                                       \
                   : get_field(field, object, KIND, out, error);                                   \
    }                                                                                              \
    ayna_result ayna_field_set_##name(const ayna_field *field, ayna_ref object, Value value,       \
                                      ayna_error *error) {                                         \
        return set_directly(field, object, to_number(value))                                       \
                   ? AYNA_OK                                                                       \
                   : set_field_bits(field, object, KIND, to_number(value).bits, error);            \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

NUMBER_ACCESS(bool, bool, AYNA_KIND_BOOL, ayna_number_bool)
NUMBER_ACCESS(int, int64_t, AYNA_KIND_INT64, ayna_number_int)
NUMBER_ACCESS(uint, uint64_t, AYNA_KIND_UINT64, ayna_number_uint)
NUMBER_ACCESS(float, double, AYNA_KIND_DOUBLE, ayna_number_real)

static ayna_input text_input(const char *text) {
    return (ayna_input){.number.kind = AYNA_KIND_STRING, .text = {text, text ? strlen(text) : 0}};
}

ayna_result ayna_get_string(ayna_ref object, const char *path, ayna_text_view *out,
                            ayna_error *error) {
    return get_at(object, path, AYNA_KIND_STRING, out, error);
}

ayna_result ayna_set_string(ayna_ref object, const char *path, const char *value,
                            ayna_error *error) {
    ayna_input input = text_input(value);
    return ayna_edit(object, path, ayna_write_at, &input, error);
}

ayna_result ayna_field_get_string(const ayna_field *field, ayna_ref object, ayna_text_view *out,
                                  ayna_error *error) {
    return get_field(field, object, AYNA_KIND_STRING, out, error);
}

ayna_result ayna_field_set_string(const ayna_field *field, ayna_ref object, const char *value,
                                  ayna_error *error) {
    return set_field(field, object, text_input(value), error);
}
