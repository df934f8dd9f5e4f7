#include "object/argument.h"

#include "object/list.h"
#include "object/plan.h"
#include "object/strings.h"

/* What each step away from an exact match costs. */
enum { RESIZED = 1, UPCAST = 2, INDIRECT = 4, CONVERTED = 8, WRAPPED = 16 };

static bool needs_own_value(const ayna_param *param) {
    return (param->flags & (AYNA_PARAM_REFERENCE | AYNA_PARAM_CONST)) == AYNA_PARAM_REFERENCE;
}

static bool is_c_string(const ayna_type *type) {
    return type->kind == AYNA_KIND_STRING && type->storage == AYNA_STORAGE_BORROWED;
}

static bool is_void_pointer(const ayna_type *type) {
    return type == type->registry->builtins[AYNA_TYPE_VOID_POINTER];
}

/* A raw pointer to one object or to several. */
static bool points_to_objects(const ayna_type *type) {
    return type->kind == AYNA_KIND_POINTER
               ? !ayna_container_of(type)->pointer
               : type->kind == AYNA_KIND_LIST && type->storage >= AYNA_STORAGE_BORROWED;
}

static bool is_raw_pointer(const ayna_type *type) {
    return points_to_objects(type) || is_c_string(type) ||
           (type->kind == AYNA_KIND_OPAQUE && type->size == sizeof(void *) &&
            !type->desc->class_ops);
}

/* A `char *` with a `count`. */
static bool is_buffer(const ayna_type *type) {
    return type->kind == AYNA_KIND_LIST && points_to_objects(type) && type->element->size == 1 &&
           ayna_kind_is_integer(type->element->kind);
}

static bool is_shared(const ayna_type *type) {
    return type->kind == AYNA_KIND_POINTER && type->storage == AYNA_STORAGE_SHARED;
}

/* Whether an optional or a variant can hold a `type` as it is. */
static bool can_hold(const ayna_type *holder, const ayna_type *type) {
    for (size_t i = 0; i < holder->desc->alternative_count; i++)
        if (holder->alternatives[i] == type)
            return true;
    return holder->kind == AYNA_KIND_OPTIONAL && holder->element == type;
}

static bool can_wrap(const ayna_type *type) {
    return type->kind == AYNA_KIND_OPTIONAL || type->kind == AYNA_KIND_VARIANT ||
           type->kind == AYNA_KIND_VALUE;
}

static ayna_result refuse(const ayna_param *param, const char *given, ayna_error *error) {
    return ayna_fail(error, AYNA_WRONG_TYPE, "expected %s'%s', not %s",
                     needs_own_value(param) ? "a reference to a " : "a ", param->type->name, given);
}

static ayna_result pass(ayna_fit *fit, ayna_passing passing, unsigned cost) {
    fit->passing = passing;
    fit->cost += cost;
    return AYNA_OK;
}

static ayna_result pass_pointer(ayna_fit *fit, const void *pointer, size_t length, unsigned cost) {
    ayna_store_pointer(&fit->word, pointer);
    fit->length = length;
    return pass(fit, AYNA_PASS_WORD, cost);
}

static ayna_result fit_null(const ayna_param *param, ayna_fit *fit, ayna_error *error) {
    const ayna_type *type = param->type;
    fit->holder = (ayna_place){0};
    if (param->flags & AYNA_PARAM_OUT)
        return pass(fit, AYNA_PASS_DEFAULT, CONVERTED);
    if (needs_own_value(param))
        return refuse(param, "null", error);
    if (is_raw_pointer(type))
        return pass_pointer(fit, NULL, 0, 0);
    return type->kind == AYNA_KIND_POINTER || type->kind == AYNA_KIND_OPTIONAL ||
                   type->kind == AYNA_KIND_VALUE
               ? pass(fit, AYNA_PASS_DEFAULT, RESIZED)
               : refuse(param, "null", error);
}

/* A literal is like C's: an `int` if it fits one, or a `double`. */
static unsigned number_cost(const ayna_type *type, ayna_number given) {
    if (type->kind == AYNA_KIND_ENUM)
        return WRAPPED;
    if (ayna_kind_is_real(type->kind) != (given.kind == AYNA_KIND_DOUBLE))
        return type->kind == AYNA_KIND_DOUBLE || type->kind == AYNA_KIND_INT32
                   ? CONVERTED
                   : CONVERTED + RESIZED;
    ayna_kind natural = given.kind == AYNA_KIND_UINT64 ? AYNA_KIND_UINT32 : AYNA_KIND_INT32;
    if (type->kind == natural || type->kind == AYNA_KIND_DOUBLE || type->kind == AYNA_KIND_BOOL)
        return RESIZED;
    return type->kind == given.kind || type->kind == AYNA_KIND_FLOAT ? 2 * RESIZED : 3 * RESIZED;
}

static ayna_result fit_number(const ayna_param *param, ayna_number number, ayna_fit *fit,
                              ayna_error *error) {
    ayna_place word = ayna_place_of(param->type, &fit->word);
    unsigned cost = number_cost(param->type, number);
    AYNA_TRY(ayna_scalar_convert(word, &number, error));
    ayna_scalar_store(word, number);
    return pass(fit, AYNA_PASS_WORD, cost);
}

static ayna_result fit_text(const ayna_param *param, ayna_text_view text, ayna_fit *fit,
                            ayna_error *error) {
    const ayna_type *type = param->type;
    ayna_number number;
    void (*function)(void) = NULL;
    if (is_c_string(type) && (param->flags & AYNA_PARAM_CONST))
        return pass_pointer(fit, text.text, text.length + 1, 0);
    if (is_buffer(type) && (type->flags & AYNA_TYPE_CONST_TARGET))
        return pass_pointer(fit, text.text, text.length, CONVERTED);
    if (type->kind == AYNA_KIND_ENUM) {
        AYNA_TRY(ayna_enum_parse(type, text.text, text.length, &number, error));
        return fit_number(param, number, fit, error);
    }
    if (type->signature) {
        AYNA_TRY(ayna_function_address(type, text.text, text.length, &function, error));
        memcpy(&fit->word, &function, sizeof function);
        return pass(fit, AYNA_PASS_WORD, WRAPPED);
    }
    /* A `char *` may be written to, so it gets a copy. */
    return type->kind == AYNA_KIND_STRING ? pass(fit, AYNA_PASS_INPUT, RESIZED)
                                          : refuse(param, "a string", error);
}

static ayna_result fit_input(const ayna_param *param, ayna_input input, ayna_fit *fit,
                             ayna_error *error);

/* For an optional or a variant: finds the nearest of the types that it can hold. */
static bool choose_content(const ayna_type *holder, ayna_fit *fit) {
    bool is_variant = holder->kind == AYNA_KIND_VARIANT;
    const ayna_type *best = NULL;
    unsigned lowest = 0;
    for (size_t i = 0; i < (is_variant ? holder->desc->alternative_count : 1); i++) {
        ayna_param content = {.type = is_variant ? holder->alternatives[i] : holder->element};
        ayna_fit trial = {0};
        if (content.type && fit_input(&content, fit->input, &trial, NULL) == AYNA_OK &&
            (!best || trial.cost < lowest)) {
            best = content.type;
            lowest = trial.cost;
        }
    }
    fit->alternative = is_variant ? best : NULL;
    fit->cost += lowest;
    return best;
}

static ayna_result fit_input(const ayna_param *param, ayna_input input, ayna_fit *fit,
                             ayna_error *error) {
    bool is_text = input.number.kind == AYNA_KIND_STRING;
    const char *given = is_text                               ? "a string"
                        : input.number.kind == AYNA_KIND_BOOL ? "a bool"
                                                              : "a number";
    fit->input = input;
    if (is_text && !input.text.text)
        return fit_null(param, fit, error);
    if (needs_own_value(param))
        return refuse(param, given, error);
    if (can_wrap(param->type) && param->type->kind != AYNA_KIND_VALUE &&
        !choose_content(param->type, fit))
        return refuse(param, given, error);
    if (can_wrap(param->type) || param->type->saved_as)
        return pass(fit, AYNA_PASS_INPUT, WRAPPED);
    if (is_text)
        return fit_text(param, input.text, fit, error);
    return param->type->scalar ? fit_number(param, input.number, fit, error)
                               : refuse(param, given, error);
}

static ayna_result check_mutable(ayna_ref value, bool may_be_const, ayna_error *error) {
    return may_be_const ? AYNA_OK : ayna_ref_check_write(value, error);
}

/* Whether the value is a `type`, as it is or by its dynamic type; then `*value` is that part. */
static bool is_a(ayna_ref *value, const ayna_type *type, ayna_fit *fit) {
    ayna_place place = ayna_ref_place(*value);
    if ((place.field && place.field->desc->packing) || ayna_needs_siblings(place) ||
        ayna_ref_cast(*value, type, value, NULL) != AYNA_OK)
        return false;
    /* Of two bases, the one with more bases of its own is nearer. */
    if (place.type != type)
        fit->cost += UPCAST + (place.type->base_count > type->base_count
                                   ? place.type->base_count - type->base_count
                                   : 0);
    return true;
}

/* The elements of a contiguous list or array of exactly `element`. */
static bool is_list_of(ayna_place list, const ayna_type *element, ayna_span *span) {
    return (list.type->kind == AYNA_KIND_LIST || list.type->kind == AYNA_KIND_ARRAY) &&
           (!element || list.type->element == element) &&
           ayna_list_span(list, span, NULL) == AYNA_OK && (span->data || span->count == 0);
}

/* A function that writes to a C string or a `char[N]` gets the caller's own characters. */
static ayna_result fit_string(const ayna_param *param, ayna_ref value, ayna_fit *fit,
                              ayna_error *error) {
    ayna_place place = ayna_ref_place(value);
    ayna_text_view text = ayna_text_get(place);
    bool is_inline = place.type->storage == AYNA_STORAGE_INLINE;
    bool is_owned = place.type->storage == AYNA_STORAGE_OWNED;
    bool is_full = is_inline && text.length == place.type->size;
    bool takes_characters =
        !needs_own_value(param) && (is_c_string(param->type) ? !is_full : is_buffer(param->type));
    if (text.text && takes_characters && (is_inline || is_owned) &&
        ayna_ref_check_write(value, NULL) == AYNA_OK) {
        fit->holder = place;
        return pass_pointer(fit, text.text, is_inline ? place.type->size : text.length + 1, 0);
    }
    AYNA_TRY(
        fit_input(param, (ayna_input){.number.kind = AYNA_KIND_STRING, .text = text}, fit, error));
    /* A copy has a terminator, and refuses a zero byte that would cut the text short. */
    bool needs_copy = is_full || (text.text && memchr(text.text, '\0', text.length));
    return pass(fit, needs_copy && is_c_string(param->type) ? AYNA_PASS_INPUT : fit->passing,
                RESIZED);
}

static ayna_result fit_value(const ayna_param *param, ayna_ref value, ayna_fit *fit,
                             ayna_error *error);

/* Tries again with what the value holds, or as a number or a string. */
static ayna_result fit_contents(const ayna_param *param, ayna_ref value, ayna_fit *fit,
                                ayna_error *error) {
    ayna_place place = ayna_ref_place(value);
    ayna_ref inner;
    if (ayna_holds_one(place.type)) {
        AYNA_TRY(ayna_ref_inner(value, &inner, error));
        fit->cost += INDIRECT;
        if (is_raw_pointer(param->type))
            fit->holder = ayna_hooks_of(place.type)->resolve ? (ayna_place){0} : place;
        if (!inner.data && ayna_hooks_of(place.type)->resolve)
            return ayna_fail_empty(place.type, error);
        if (inner.data && is_shared(place.type) && is_shared(param->type) &&
            !needs_own_value(param) && is_a(&inner, param->type->element, fit)) {
            AYNA_TRY(check_mutable(inner, param->type->flags & AYNA_TYPE_CONST_TARGET, error));
            fit->value = value;
            return pass(fit, AYNA_PASS_SHARE, 0);
        }
        return inner.data ? fit_value(param, inner, fit, error) : fit_null(param, fit, error);
    }
    if (can_hold(param->type, place.type) && !needs_own_value(param)) {
        fit->value = value;
        return pass(fit, AYNA_PASS_COPY, WRAPPED);
    }
    fit->cost += RESIZED;
    if (place.type->kind == AYNA_KIND_STRING)
        return fit_string(param, value, fit, error);
    if (place.type->scalar && (place.type->kind != AYNA_KIND_ENUM ||
                               param->type->kind != AYNA_KIND_ENUM || place.type == param->type))
        return fit_input(param, (ayna_input){.number = ayna_scalar_load(place)}, fit, error);
    ayna_result result = refuse(param, "", error);
    ayna_error_append(error, "a '%s'", place.type->name);
    return result;
}

static ayna_result fit_value(const ayna_param *param, ayna_ref value, ayna_fit *fit,
                             ayna_error *error) {
    const ayna_type *type = param->type;
    ayna_place place;
    ayna_span span;
    AYNA_TRY(ayna_ref_open(value, &place, error));
    bool is_consumed = param->flags & AYNA_PARAM_CONSUMES;
    /* Elements, roots and the values of an `ayna_any` are exact. */
    bool has_owner = place.field || (value.view & AYNA_VIEW_EXACT);
    if (is_a(&value, type, fit)) {
        AYNA_TRY(check_mutable(value, !needs_own_value(param) && !is_consumed, error));
        fit->value = value;
        fit->length = 1;
        if (is_raw_pointer(type))
            fit->holder = place;
        /* Between `T &` and `const T &`, a writable value prefers the first. */
        return pass(fit, AYNA_PASS_ADDRESS,
                    (param->flags & AYNA_PARAM_CONST) && !ayna_ref_is_const(value));
    }
    if (needs_own_value(param))
        return fit_contents(param, value, fit, error);
    bool may_be_const = (type->flags & AYNA_TYPE_CONST_TARGET) || (param->flags & AYNA_PARAM_CONST);
    bool takes_any = is_void_pointer(type);
    if (takes_any && place.type->kind == AYNA_KIND_OPAQUE && is_raw_pointer(place.type)) {
        fit->holder = place;
        return pass_pointer(fit, ayna_load_pointer(place.data), 1, UPCAST);
    }
    if ((takes_any || points_to_objects(type)) && is_list_of(place, type->element, &span)) {
        AYNA_TRY(check_mutable(place.type->flags & AYNA_TYPE_CONST_TARGET ? ayna_ref_as_const(value)
                                                                          : value,
                               may_be_const, error));
        fit->holder = span.data ? place : (ayna_place){0};
        return pass_pointer(fit, span.data,
                            span.count * (takes_any ? place.type->element->size : 1), INDIRECT);
    }
    if (takes_any ? !ayna_holds_one(place.type) && !(place.field && place.field->desc->packing)
                  : points_to_objects(type) && is_a(&value, type->element, fit)) {
        AYNA_TRY(check_mutable(value, may_be_const, error));
        fit->has_owner = has_owner && !fit->holder.data;
        return pass_pointer(fit, value.data, takes_any ? place.type->size : 1,
                            takes_any ? WRAPPED : INDIRECT);
    }
    return fit_contents(param, value, fit, error);
}

static ayna_result fit_argument(const ayna_param *param, ayna_arg argument, ayna_fit *fit,
                                ayna_error *error) {
    static const ayna_kind literals[] = {AYNA_KIND_NONE,   AYNA_KIND_BOOL,   AYNA_KIND_INT64,
                                         AYNA_KIND_UINT64, AYNA_KIND_DOUBLE, AYNA_KIND_STRING};
    *fit = (ayna_fit){0};
    if (argument.view > AYNA_ARG_STRING)
        return fit_value(param, (ayna_ref){(void *)argument.as.pointer, argument.view}, fit, error);
    if (argument.view == AYNA_ARG_NULL)
        return fit_null(param, fit, error);
    ayna_input input = {.number = {literals[argument.view], {argument.as.bits}}};
    if (argument.view == AYNA_ARG_STRING)
        input.text = (ayna_text_view){argument.as.pointer, strlen(argument.as.pointer)};
    return fit_input(param, input, fit, error);
}

/* Whether a function may free what a raw pointer leads to, as far as can be told. */
static bool can_give_away(const ayna_fit *fit) {
    const ayna_type *holder = fit->holder.type;
    if (fit->passing > AYNA_PASS_WORD || fit->has_owner)
        return false;
    if (!ayna_load_pointer(fit->passing == AYNA_PASS_WORD ? &fit->word : fit->value.data))
        return true;
    if (!holder)
        return !fit->input.text.text;
    return holder->storage == AYNA_STORAGE_OWNED || holder->storage == AYNA_STORAGE_LINK ||
           holder->kind == AYNA_KIND_OPAQUE ||
           (holder->storage == AYNA_STORAGE_BORROWED && !fit->holder.field);
}

static bool lends_temporary(const ayna_param *param, const ayna_fit *fit) {
    return param->flags & AYNA_PARAM_REFERENCE
               ? fit->passing != AYNA_PASS_ADDRESS
               : is_c_string(param->type) && fit->passing == AYNA_PASS_INPUT;
}

ayna_result ayna_fit_argument(const ayna_param *param, ayna_arg argument, ayna_fit *fit,
                              ayna_error *error) {
    AYNA_TRY(fit_argument(param, argument, fit, error));
    if ((param->flags & AYNA_PARAM_CONSUMES) && is_raw_pointer(param->type) &&
        !needs_own_value(param) && !can_give_away(fit))
        return ayna_fail(error, AYNA_WRONG_TYPE,
                         "the function takes ownership, so it needs a pointer that is the only "
                         "owner of its target");
    /* As in C++, an overload that copies comes before one that would move from the caller. */
    if ((param->flags & AYNA_PARAM_CONSUMES) && !is_raw_pointer(param->type))
        fit->cost += 2 * RESIZED;
    if ((param->flags & AYNA_PARAM_KEEPS) && lends_temporary(param, fit))
        return ayna_fail(error, AYNA_WRONG_TYPE,
                         "the function keeps its argument, so it needs a reference to a '%s'",
                         param->type->name);
    return AYNA_OK;
}
