/* Calling by name: choosing among overloads. */
#include "object/call.h"

/* How far the arguments are from a function's own types; UINT_MAX if they do not fit. */
static unsigned cost_of(const ayna_function *function, ayna_ref self, const ayna_arg *arguments,
                        size_t count) {
    ayna_fit fits[AYNA_MAX_PARAMS];
    bool is_method = function->flags & AYNA_FUNCTION_METHOD;
    bool is_const = function->flags & AYNA_FUNCTION_CONST;
    if ((is_method && (!self.data || (ayna_ref_is_const(self) && !is_const))) ||
        ayna_fit_arguments(function, arguments, count, fits, NULL) != AYNA_OK)
        return UINT32_MAX;
    unsigned cost = is_const && !ayna_ref_is_const(self);
    for (size_t i = 0; i < count; i++)
        cost += 2 * fits[i].cost;
    return cost;
}

static bool takes(const ayna_function *function, const ayna_arg *arguments, size_t count) {
    ayna_fit fits[AYNA_MAX_PARAMS];
    return ayna_fit_arguments(function, arguments, count, fits, NULL) == AYNA_OK;
}

/* Lists the overloads whose cost is `cost`. */
static ayna_result fail_among(const ayna_function *function, ayna_ref self,
                              const ayna_arg *arguments, size_t count, unsigned cost,
                              ayna_error *error) {
    ayna_error_set(error, AYNA_WRONG_TYPE,
                   cost == UINT32_MAX ? "the arguments fit no overload"
                                      : "the arguments fit more than one overload");
    for (const char *joint = ":"; error && function;
         function = ayna_function_next_overload(function)) {
        char declaration[160];
        if (cost_of(function, self, arguments, count) != cost)
            continue;
        ayna_function_format(function, declaration, sizeof declaration);
        ayna_error_append(error, "%s %s", joint, declaration);
        joint = ";";
    }
    return AYNA_WRONG_TYPE;
}

ayna_result ayna_call_best(const ayna_function *first, ayna_ref self, const ayna_arg *arguments,
                           size_t count, ayna_any *result, ayna_error *error) {
    const ayna_function *best = first;
    unsigned lowest = UINT32_MAX;
    bool is_tied = false;
    for (const ayna_function *other = ayna_function_next_overload(first) ? first : NULL; other;
         other = ayna_function_next_overload(other)) {
        unsigned cost = cost_of(other, self, arguments, count);
        if (cost <= lowest) {
            is_tied = cost == lowest;
            best = other;
            lowest = cost;
        }
    }
    /* Where the arguments fit, the object is at fault, and the call says how. */
    for (const ayna_function *other = is_tied && lowest == UINT32_MAX ? first : NULL; other;
         other = ayna_function_next_overload(other))
        if (takes(other, arguments, count))
            return ayna_call(other, self, arguments, count, result, error);
    return is_tied ? fail_among(first, self, arguments, count, lowest, error)
                   : ayna_call(best, self, arguments, count, result, error);
}

ayna_result ayna_call_named(const ayna_registry *registry, const char *name,
                            const ayna_arg *arguments, size_t count, ayna_any *result,
                            ayna_error *error) {
    const ayna_function *first = ayna_registry_find_function(registry, name);
    return ayna_empty_on_failure(
        first ? ayna_call_best(first, (ayna_ref){0}, arguments, count, result, error)
              : ayna_fail_no_function(registry, NULL, 0, name, error),
        result);
}

static ayna_result call_method(ayna_ref self, const char *name, const ayna_arg *arguments,
                               size_t count, ayna_any *result, ayna_error *error) {
    ayna_place object;
    AYNA_TRY(ayna_ref_open(self, &object, error));
    const ayna_function *first = ayna_type_find_function(object.type, name);
    if (!first && ayna_holds_one(object.type)) {
        ayna_ref inner;
        AYNA_TRY(ayna_ref_inner(self, &inner, error));
        return inner.data ? call_method(inner, name, arguments, count, result, error)
                          : ayna_fail_empty(object.type, error);
    }
    if (!first && ayna_ref_dynamic(self, &self, NULL) == AYNA_OK)
        first = ayna_type_find_function(ayna_ref_type(self), name);
    return first
               ? ayna_call_best(first, self, arguments, count, result, error)
               : ayna_fail_no_function(object.type->registry, ayna_ref_type(self), 0, name, error);
}

ayna_result ayna_call_method(ayna_ref self, const char *name, const ayna_arg *arguments,
                             size_t count, ayna_any *result, ayna_error *error) {
    return ayna_empty_on_failure(call_method(self, name, arguments, count, result, error), result);
}

static ayna_result call_constructor(const ayna_type *type, const ayna_arg *arguments, size_t count,
                                    ayna_any *result, ayna_error *error) {
    if (!type || !result)
        return ayna_fail(error, AYNA_BAD_ARGUMENT, "the type or the result is NULL");
    const ayna_function *first = ayna_type_find_constructor(type);
    bool takes_none = false;
    for (const ayna_function *other = first; other; other = ayna_function_next_overload(other))
        takes_none |= other->desc->required_count == 0 && other->param_count > 0;
    /* The default object also has the type's `default`s, which its bare constructor lacks. */
    if (count == 0 && !takes_none)
        return ayna_any_create(type, result, error);
    return first
               ? ayna_call_best(first, (ayna_ref){0}, arguments, count, result, error)
               : ayna_fail(error, AYNA_NOT_FOUND, "'%s' has no reflected constructor", type->name);
}

ayna_result ayna_call_constructor(const ayna_type *type, const ayna_arg *arguments, size_t count,
                                  ayna_any *result, ayna_error *error) {
    return ayna_empty_on_failure(call_constructor(type, arguments, count, result, error), result);
}

ayna_result ayna_registry_variable(const ayna_registry *registry, const char *name, ayna_ref *out,
                                   ayna_error *error) {
    const ayna_function *variable =
        ayna_find_qualified_function(registry, AYNA_FUNCTION_VARIABLE, name, strlen(name));
    ayna_any reference;
    if (!variable)
        return ayna_fail_no_function(registry, NULL, AYNA_FUNCTION_VARIABLE, name, error);
    AYNA_TRY(ayna_call(variable, (ayna_ref){0}, NULL, 0, &reference, error));
    *out = ayna_any_ref(&reference);
    return AYNA_OK;
}
