/* Calling one function. The fast path takes numbers that need only a size check, on an object of
 * exactly the right type, and hands everything else to the general path. */
#include "object/call.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

#include <ayna/modify.h>

#include "object/any.h"
#include "object/pointer.h"
#include "object/strings.h"

typedef struct call {
    const ayna_function *function;
    ayna_frame frame;
    void *addresses[AYNA_MAX_PARAMS];
    ayna_fit fits[AYNA_MAX_PARAMS];
    ayna_any temporaries[AYNA_MAX_PARAMS];
    size_t prepared;
} call;

static const char *param_name(const ayna_function *function, size_t index) {
    const char *name = function->desc->params[index].name;
    return name ? name : "";
}

/* Says which function failed, and for an argument which one. */
static ayna_result blame(ayna_result result, const ayna_function *function, size_t index,
                         ayna_error *error) {
    char declaration[160];
    if (result == AYNA_OK || !error)
        return result;
    ayna_function_format(function, declaration, sizeof declaration);
    if (index < function->param_count) {
        ayna_error_in_field(error, param_name(function, index));
        ayna_error_append(error, ", for argument %zu of", index + 1);
    } else {
        ayna_error_append(error, ", in a call to");
    }
    ayna_error_append(error, " %s", declaration);
    return result;
}

/* A pointer with a `count` must lead to at least that many elements. */
static ayna_result check_length(const ayna_function *function, size_t index, const ayna_fit *fits,
                                size_t count, ayna_error *error) {
    const ayna_attributes *attributes = function->desc->params[index].attributes;
    if (!attributes || !attributes->count)
        return AYNA_OK;
    uint64_t wanted = strtoull(attributes->count, NULL, 10);
    for (size_t i = 0; i < function->param_count; i++) {
        const ayna_type *type = function->params[i].type;
        if (!ayna_kind_is_integer(type->scalar) ||
            strcmp(param_name(function, i), attributes->count) != 0)
            continue;
        /* Only the thunk knows a default. */
        if (i >= count || fits[i].passing > AYNA_PASS_WORD)
            return ayna_fail(error, AYNA_BAD_ARGUMENT,
                             "the count '%s' must be given, so that it can be checked",
                             attributes->count);
        wanted = ayna_load_integer(
            type->scalar, fits[i].passing == AYNA_PASS_WORD ? &fits[i].word : fits[i].value.data);
    }
    if (wanted <= fits[index].length)
        return AYNA_OK;
    return ayna_fail(error, AYNA_OUT_OF_RANGE, "the count '%s' is %lld, but there are %zu elements",
                     attributes->count, (long long)wanted, fits[index].length);
}

ayna_result ayna_fit_arguments(const ayna_function *function, const ayna_arg *arguments,
                               size_t count, ayna_fit *fits, ayna_error *error) {
    size_t least = function->desc->required_count;
    size_t most = function->param_count;
    if (count < least || count > most) {
        ayna_error_set(error, AYNA_BAD_ARGUMENT, "expected %zu", least);
        if (most > least)
            ayna_error_append(error, " to %zu", most);
        ayna_error_append(error, " argument%s, not %zu", most == 1 ? "" : "s", count);
        return blame(AYNA_BAD_ARGUMENT, function, SIZE_MAX, error);
    }
    for (size_t i = 0; i < count; i++)
        AYNA_TRY(blame(ayna_fit_argument(&function->params[i], arguments[i], &fits[i], error),
                       function, i, error));
    for (size_t i = 0; i < count; i++)
        AYNA_TRY(blame(check_length(function, i, fits, count, error), function, i, error));
    return AYNA_OK;
}

static ayna_result make_temporary(const ayna_type *type, ayna_fit *fit, ayna_any *temporary,
                                  ayna_error *error) {
    if (type->storage == AYNA_STORAGE_BORROWED && type->kind == AYNA_KIND_STRING)
        type = type->registry->builtins[AYNA_TYPE_OWNED_TEXT];
    AYNA_TRY(ayna_any_create(type, temporary, error));
    ayna_ref made = ayna_any_ref(temporary);
    if (fit->passing == AYNA_PASS_SHARE)
        return ayna_pointer_share(ayna_ref_place(made), ayna_ref_place(fit->value), error);
    if (fit->alternative)
        AYNA_TRY(ayna_emplace(made, "", fit->alternative, error));
    if (fit->passing == AYNA_PASS_INPUT)
        return ayna_write_checked(made, made, fit->input, error);
    return fit->passing == AYNA_PASS_COPY ? ayna_set(made, "", fit->value, error) : AYNA_OK;
}

static ayna_result prepare(call *c) {
    for (size_t i = 0; i < c->frame.count; i++) {
        ayna_fit *fit = &c->fits[i];
        c->temporaries[c->prepared++] = (ayna_any){0};
        if (fit->passing <= AYNA_PASS_WORD) {
            c->addresses[i] = fit->passing == AYNA_PASS_WORD ? &fit->word : fit->value.data;
            continue;
        }
        AYNA_TRY(blame(
            make_temporary(c->function->params[i].type, fit, &c->temporaries[i], c->frame.error),
            c->function, i, c->frame.error));
        c->addresses[i] = ayna_any_ref(&c->temporaries[i]).data;
    }
    return AYNA_OK;
}

static ayna_result invoke(call *c, ayna_any *result) {
    const ayna_function_desc *desc = c->function->desc;
    const ayna_param *made = &c->function->result;
    void *address = NULL;
    if (!made->type)
        return desc->thunk(&c->frame);
    if (made->flags & AYNA_PARAM_REFERENCE) {
        c->frame.result = &address;
        AYNA_TRY(desc->thunk(&c->frame));
        *result =
            ayna_any_borrow(ayna_place_ref(ayna_place_of(made->type, address),
                                           made->flags & AYNA_PARAM_CONST ? AYNA_VIEW_CONST : 0));
        return AYNA_OK;
    }
    AYNA_TRY(ayna_any_reserve(made->type, result, &c->frame.result, c->frame.error));
    AYNA_TRY(ayna_any_commit(made->type, result, c->frame.result, desc->thunk(&c->frame)));
    if (desc->release)
        ayna_any_free_with(result, desc->release);
    return AYNA_OK;
}

/* The function now owns the target, so the pointer that it came from must not free it again. */
static void hand_over(const call *c) {
    for (size_t i = 0; i < c->frame.count; i++)
        if ((c->function->params[i].flags & AYNA_PARAM_CONSUMES) && c->fits[i].holder.data)
            ayna_pointer_detach(c->fits[i].holder);
}

/* Whether an address is in an argument that was made for the call, or in the text of one. */
static bool is_in_temporary(const call *c, const void *address) {
    for (size_t i = 0; i < c->prepared; i++) {
        ayna_ref made = ayna_any_ref(&c->temporaries[i]);
        if (c->fits[i].passing != AYNA_PASS_ADDRESS &&
            ayna_is_within(address, c->addresses[i], c->function->params[i].type->size))
            return true;
        if (!made.data || ayna_ref_settle(&made, NULL) != AYNA_OK ||
            ayna_ref_type(made)->kind != AYNA_KIND_STRING)
            continue;
        ayna_text_view text = ayna_text_get(ayna_ref_place(made));
        if (text.text && ayna_is_within(address, text.text, text.length + 1))
            return true;
    }
    return false;
}

/* A reference, pointer or text that leads into a temporary becomes a copy of what is there. */
static ayna_result outlive_temporaries(const call *c, ayna_any *returned, ayna_error *error) {
    ayna_ref value = ayna_any_ref(returned);
    const void *address = value.data;
    if (!address)
        return AYNA_OK;
    if (ayna_any_is_owner(returned)) {
        ayna_place place = ayna_ref_place(value);
        bool is_link =
            place.type->kind == AYNA_KIND_POINTER && place.type->storage == AYNA_STORAGE_LINK;
        if (!is_link && place.type->kind != AYNA_KIND_STRING)
            return AYNA_OK;
        address = is_link ? ayna_pointer_get(place) : ayna_text_get(place).text;
        if (is_link)
            value = ayna_ref_of(place.type->element, (void *)address);
    }
    if (!is_in_temporary(c, address))
        return AYNA_OK;
    ayna_any copy;
    ayna_result outcome = ayna_any_clone(value, &copy, error);
    ayna_any_fini(returned);
    *returned = copy;
    return outcome;
}

static ayna_result run(const ayna_function *function, void *self, void *user,
                       const ayna_arg *arguments, size_t count, ayna_any *result,
                       ayna_error *error) {
    call c;
    c.function = function;
    c.frame = (ayna_frame){self, c.addresses, count, NULL, user, error};
    c.prepared = 0;
    AYNA_TRY(ayna_fit_arguments(function, arguments, count, c.fits, error));
    ayna_any returned = {0};
    ayna_result outcome = prepare(&c);
    if (outcome == AYNA_OK)
        outcome = blame(invoke(&c, &returned), function, SIZE_MAX, error);
    if (outcome == AYNA_OK)
        hand_over(&c);
    if (outcome == AYNA_OK)
        outcome = outlive_temporaries(&c, &returned, error);
    while (c.prepared)
        ayna_any_fini(&c.temporaries[--c.prepared]);
    if (result)
        *result = returned;
    else
        ayna_any_fini(&returned);
    return outcome;
}

/* The object's own method for one of an interface that it implements without deriving from it. */
static ayna_result dispatch(const ayna_function **function, ayna_ref *self, ayna_error *error) {
    const ayna_function *wanted = *function;
    (void)ayna_ref_dynamic(*self, self, NULL);
    const ayna_type *type = ayna_ref_type(*self);
    if (!ayna_type_implements(type, wanted->owner))
        return ayna_fail(error, AYNA_WRONG_TYPE, "'%s' does not implement '%s'", type->name,
                         wanted->owner->name);
    const ayna_function *own =
        ayna_find_function(type->registry, type, wanted->flags & AYNA_FUNCTION_SORTS, wanted->name,
                           strlen(wanted->name));
    while (own && own->signature != wanted->signature)
        own = ayna_function_next_overload(own);
    if (!own || !own->thunk)
        return ayna_fail(error, AYNA_NOT_FOUND, "'%s' has no method of that name and signature",
                         type->name);
    *function = own;
    return AYNA_OK;
}

static ayna_result open_self(const ayna_function **function, ayna_ref *self, ayna_error *error) {
    const ayna_type *owner = (*function)->owner;
    if (!self->data)
        return ayna_fail(error, AYNA_BAD_ARGUMENT, "a method needs an object");
    AYNA_TRY(ayna_ref_settle_as(self, owner, error));
    if ((owner->flags & AYNA_TYPE_INTERFACE) &&
        (!(*function)->thunk || ayna_ref_cast(*self, owner, &(ayna_ref){0}, NULL) != AYNA_OK))
        AYNA_TRY(dispatch(function, self, error));
    AYNA_TRY(ayna_ref_cast(*self, (*function)->owner, self, error));
    if (ayna_ref_is_const(*self) && !((*function)->flags & AYNA_FUNCTION_CONST))
        return ayna_fail(error, AYNA_READ_ONLY, "the object is const and the method is not");
    return AYNA_OK;
}

static ayna_result call_checked(const ayna_function *function, ayna_ref self,
                                const ayna_arg *arguments, size_t count, ayna_any *result,
                                ayna_error *error) {
    if (!function)
        return ayna_fail(error, AYNA_BAD_ARGUMENT, "the function is NULL");
    if (!function->desc)
        return ayna_fail(error, AYNA_STALE, "'%s' is no longer loaded", function->name);
    if (function->flags & AYNA_FUNCTION_METHOD) {
        ayna_result opened = open_self(&function, &self, error);
        AYNA_TRY(blame(opened, function, SIZE_MAX, error));
    }
    if (!function->thunk)
        return ayna_fail(error, AYNA_UNSUPPORTED, "'%s' has no code to call", function->name);
    return run(function, self.data, function->user, arguments, count, result, error);
}

static AYNA_NOINLINE ayna_result call_slowly(const ayna_function *function, ayna_ref self,
                                             const ayna_arg *arguments, size_t count,
                                             ayna_any *result, ayna_error *error) {
    return ayna_empty_on_failure(call_checked(function, self, arguments, count, result, error),
                                 result);
}

/* Stores the parameter's value in `*word`; false if the argument is not plainly one. */
static AYNA_INLINE bool pass_directly(const ayna_param *param, const ayna_arg *argument,
                                      uint64_t *word) {
    if (AYNA_UNLIKELY(argument->view != param->literal))
        return false;
    if (param->direct == AYNA_KIND_FLOAT) {
        memcpy(word, &(float){(float)argument->as.real}, sizeof(float));
        return fabs(argument->as.real) <= FLT_MAX;
    }
    *word = argument->as.bits << (AYNA_BIG_ENDIAN ? 64 - 8 * param->type->size : 0);
    return argument->as.bits - param->lowest <= param->span;
}

/* What a failure needs stays in memory, not in registers that every call would have to save.
 * The frame's result is the start of an `ayna_any`. */
typedef struct direct_call {
    ayna_frame frame;
    const ayna_function *function;
} direct_call;

static AYNA_COLD ayna_result fail_directly(const direct_call *c, ayna_result outcome) {
    return blame(ayna_empty_on_failure(outcome, c->frame.result), c->function, SIZE_MAX,
                 c->frame.error);
}

ayna_result ayna_call(const ayna_function *function, ayna_ref self, const ayna_arg *arguments,
                      size_t count, ayna_any *result, ayna_error *error) {
    uint64_t words[AYNA_MAX_PARAMS];
    void *addresses[AYNA_MAX_PARAMS];
    ayna_any ignored;
    if (AYNA_UNLIKELY(!function || count != function->direct_count ||
                      (self.view & function->self_mask) != function->self_view))
        return call_slowly(function, self, arguments, count, result, error);
    for (size_t i = 0; i < count; i++) {
        addresses[i] = &words[i];
        if (AYNA_UNLIKELY(!pass_directly(&function->params[i], &arguments[i], &words[i])))
            return call_slowly(function, self, arguments, count, result, error);
    }
    ayna_any *made = result ? result : &ignored;
    made->view = function->result_view;
    made->mode = function->result_mode;
    direct_call c = {{self.data, addresses, count, made, function->user, error}, function};
    ayna_result outcome = function->thunk(&c.frame);
    return AYNA_LIKELY(outcome == AYNA_OK) ? AYNA_OK : fail_directly(&c, outcome);
}

static ayna_result call_pointer(ayna_ref pointer, const ayna_arg *arguments, size_t count,
                                ayna_any *result, ayna_error *error) {
    ayna_place place;
    AYNA_TRY(ayna_ref_open(pointer, &place, error));
    const ayna_function *signature = place.type->signature;
    if (!signature || !signature->desc->thunk)
        return ayna_fail_kind(place.type, "a function pointer that can be called", error);
    if (!ayna_load_pointer(place.data))
        return ayna_fail(error, AYNA_NOT_FOUND, "this '%s' is null", place.type->name);
    return run(signature, NULL, place.data, arguments, count, result, error);
}

ayna_result ayna_call_pointer(ayna_ref pointer, const ayna_arg *arguments, size_t count,
                              ayna_any *result, ayna_error *error) {
    return ayna_empty_on_failure(call_pointer(pointer, arguments, count, result, error), result);
}
