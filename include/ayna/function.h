/** Functions, methods, constructors, properties, static fields and interfaces.
 *
 *      ayna_arg arguments[] = {ayna_arg_float(2.5), ayna_arg_string("fire")};
 *      ayna_any left;
 *      ayna_call_method(enemy, "hit", arguments, 2, &left, &error);
 *
 *  Look-ups take no lock and allocate nothing, and neither does a call with numbers and
 *  references once its result's type has been used. Threads: as for the function itself.
 *  See docs/functions.md. */
#ifndef AYNA_FUNCTION_H
#define AYNA_FUNCTION_H

#include <ayna/any.h>
#include <ayna/descriptor.h>

AYNA_BEGIN_C

enum { AYNA_MAX_PARAMS = 32 };

/** An argument: a literal, or a reference to a value. It owns nothing. `{0}` is a null pointer. */
typedef struct ayna_arg {
    union {
        uint64_t bits;
        double real;
        const void *pointer;
    } as;
    uintptr_t view; /**< Private: one of the constants below, or a reference's. */
} ayna_arg;

enum { AYNA_ARG_NULL, AYNA_ARG_BOOL, AYNA_ARG_INT, AYNA_ARG_UINT, AYNA_ARG_FLOAT, AYNA_ARG_STRING };

static inline ayna_arg ayna_arg_bool(bool value) {
    ayna_arg argument = {{value}, AYNA_ARG_BOOL};
    return argument;
}

static inline ayna_arg ayna_arg_int(int64_t value) {
    ayna_arg argument = {{(uint64_t)value}, AYNA_ARG_INT};
    return argument;
}

static inline ayna_arg ayna_arg_uint(uint64_t value) {
    ayna_arg argument = {{value}, AYNA_ARG_UINT};
    return argument;
}

static inline ayna_arg ayna_arg_float(double value) {
    ayna_arg argument = {{0}, AYNA_ARG_FLOAT};
    argument.as.real = value;
    return argument;
}

/** Terminated text, for a string or an enum. */
static inline ayna_arg ayna_arg_string(const char *text) {
    ayna_arg argument = {{0}, text ? AYNA_ARG_STRING : AYNA_ARG_NULL};
    argument.as.pointer = text;
    return argument;
}

/** A value, for a parameter of its type or a base, or for a pointer or reference to one. */
static inline ayna_arg ayna_arg_ref(ayna_ref value) {
    ayna_arg argument = {{0}, value.view};
    argument.as.pointer = value.data;
    return argument;
}

/** Calls a kept function. `self` is the object of a method, or a pointer to it; else it is ignored.
 *  Arguments are checked and converted first, and a C++ exception is AYNA_USER_CODE.
 *  `result` may be NULL; it is left empty by a failure or a `void` function.
 *  A returned reference or pointer is borrowed, unless the function is marked `owned`. */
AYNA_API ayna_result ayna_call(const ayna_function *function, ayna_ref self,
                               const ayna_arg *arguments, size_t count, ayna_any *result,
                               ayna_error *error);

/** Calls the overload that fits the arguments best. A name like `Enemy::spawn` is static. */
AYNA_API ayna_result ayna_call_named(const ayna_registry *registry, const char *name,
                                     const ayna_arg *arguments, size_t count, ayna_any *result,
                                     ayna_error *error);

/** The same for a method of the object's type or, failing that, of its dynamic type. */
AYNA_API ayna_result ayna_call_method(ayna_ref self, const char *name, const ayna_arg *arguments,
                                      size_t count, ayna_any *result, ayna_error *error);

/** The same for a constructor. With no arguments and no such constructor, a default object. */
AYNA_API ayna_result ayna_call_constructor(const ayna_type *type, const ayna_arg *arguments,
                                           size_t count, ayna_any *result, ayna_error *error);

/** Calls what a function pointer points to. `pointer` refers to the pointer itself. */
AYNA_API ayna_result ayna_call_pointer(ayna_ref pointer, const ayna_arg *arguments, size_t count,
                                       ayna_any *result, ayna_error *error);

/** These give the first overload, or NULL. A type's members include those of its bases. */
AYNA_API const ayna_function *ayna_registry_find_function(const ayna_registry *registry,
                                                          const char *name);
AYNA_API const ayna_function *ayna_type_find_function(const ayna_type *type, const char *name);
AYNA_API const ayna_function *ayna_type_find_constructor(const ayna_type *type);
AYNA_API const ayna_function *ayna_type_find_getter(const ayna_type *type, const char *property);
AYNA_API const ayna_function *ayna_type_find_setter(const ayna_type *type, const char *property);
AYNA_API const ayna_function *ayna_function_next_overload(const ayna_function *function);

/** A function pointer type's signature, or NULL. It can be asked about, but not called. */
AYNA_API const ayna_function *ayna_type_signature(const ayna_type *type);

/** A variable, constant or static field by a name like `Enemy::limit`. A constant's is const. */
AYNA_API ayna_result ayna_registry_variable(const ayna_registry *registry, const char *name,
                                            ayna_ref *out, ayna_error *error);

/** Lists what a type itself declares or, for a NULL owner, what no type does: functions of every
 *  sort that `ayna_function_flags` tells apart. NULL starts and ends. */
AYNA_API const ayna_function *ayna_registry_next_function(const ayna_registry *registry,
                                                          const ayna_type *owner,
                                                          const ayna_function *previous);

/** Once its module is gone a function keeps its name and owner, and calls give AYNA_STALE. */
AYNA_API const char *ayna_function_name(const ayna_function *function);
AYNA_API const ayna_type *ayna_function_owner(const ayna_function *function);
AYNA_API uint32_t ayna_function_flags(const ayna_function *function);
/** Its parameters' names, flags and attributes, its doc comment and the rest; NULL once stale. */
AYNA_API const ayna_function_desc *ayna_function_describe(const ayna_function *function);
/** NULL past the last parameter, and for a `void` result. */
AYNA_API const ayna_type *ayna_function_param_type(const ayna_function *function, size_t index);
AYNA_API const ayna_type *ayna_function_result_type(const ayna_function *function);

/** Writes a declaration like `float Enemy::hit(float damage) const`, as `snprintf` does. */
AYNA_API size_t ayna_function_format(const ayna_function *function, char *buffer, size_t size);

/** Whether a type or one of its bases derives from an interface or is marked as implementing it.
 *  `ayna_call` with a method of the interface then reaches the object's own. */
AYNA_API bool ayna_type_implements(const ayna_type *type, const ayna_type *interface_type);

AYNA_END_C

#endif
