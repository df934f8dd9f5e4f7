/* The public questions about functions and interfaces. */
#include <stdio.h>

#include "core/functions.h"

static const ayna_function *member(const ayna_type *type, uint32_t sort, const char *name) {
    return ayna_find_function(type->registry, type, sort, name, strlen(name));
}

const ayna_function *ayna_registry_find_function(const ayna_registry *registry, const char *name) {
    return ayna_find_qualified_function(registry, 0, name, strlen(name));
}

const ayna_function *ayna_type_find_function(const ayna_type *type, const char *name) {
    return member(type, 0, name);
}

const ayna_function *ayna_type_find_constructor(const ayna_type *type) {
    return member(type, AYNA_FUNCTION_CONSTRUCTOR, "");
}

const ayna_function *ayna_type_find_getter(const ayna_type *type, const char *property) {
    return member(type, AYNA_FUNCTION_GETTER, property);
}

const ayna_function *ayna_type_find_setter(const ayna_type *type, const char *property) {
    return member(type, AYNA_FUNCTION_SETTER, property);
}

const ayna_function *ayna_type_signature(const ayna_type *type) {
    return type->kind ? type->signature : NULL;
}

const char *ayna_function_name(const ayna_function *function) {
    return function->name;
}
const ayna_type *ayna_function_owner(const ayna_function *function) {
    return function->owner;
}
uint32_t ayna_function_flags(const ayna_function *function) {
    return function->flags;
}

const ayna_function_desc *ayna_function_describe(const ayna_function *function) {
    return function->desc;
}

const ayna_type *ayna_function_param_type(const ayna_function *function, size_t index) {
    return index < function->param_count ? function->params[index].type : NULL;
}

const ayna_type *ayna_function_result_type(const ayna_function *function) {
    return function->result.type;
}

typedef struct line {
    char *buffer;
    size_t size, length;
} line;

static void put(line *out, const char *first, const char *second) {
    if (out->length < out->size)
        (void)snprintf(out->buffer + out->length, out->size - out->length, "%s%s", first, second);
    out->length += strlen(first) + strlen(second);
}

static void put_param(line *out, ayna_param param, const char *name) {
    const char *type = param.type ? param.type->name : "void";
    put(out, param.flags & AYNA_PARAM_OUT ? "out " : "",
        param.flags & AYNA_PARAM_CONST ? "const " : "");
    put(out, type, type[strlen(type) - 1] == '*' ? "" : " ");
    put(out,
        (param.flags & (AYNA_PARAM_REFERENCE | AYNA_PARAM_OUT)) == AYNA_PARAM_REFERENCE ? "&" : "",
        name ? name : "");
}

size_t ayna_function_format(const ayna_function *function, char *buffer, size_t size) {
    line out = {buffer, size, 0};
    const ayna_function_desc *desc = function->desc;
    bool is_constructor = function->flags & AYNA_FUNCTION_CONSTRUCTOR;
    ayna_param result = function->result;
    if (function->flags & AYNA_FUNCTION_VARIABLE)
        result.flags &= ~(uint32_t)AYNA_PARAM_REFERENCE;
    if (!is_constructor)
        put_param(&out, result, "");
    if (function->owner)
        put(&out, function->owner->name, is_constructor ? "" : "::");
    put(&out, function->name, "");
    if (function->flags & AYNA_FUNCTION_VARIABLE)
        return out.length;
    put(&out, "(", "");
    for (uint32_t i = 0; i < function->param_count; i++) {
        put(&out, i ? ", " : "", "");
        put_param(&out, function->params[i], desc ? desc->params[i].name : NULL);
        put(&out, desc && i >= desc->required_count ? " = ..." : "", "");
    }
    put(&out, ")", function->flags & AYNA_FUNCTION_CONST ? " const" : "");
    return out.length;
}

static bool is_marked_as(const ayna_type *type, const ayna_type *interface_type) {
    for (uint32_t i = 0; i < type->desc->interface_count; i++)
        if (ayna_type_is_a(type->interfaces[i], interface_type))
            return true;
    return false;
}

bool ayna_type_implements(const ayna_type *type, const ayna_type *interface_type) {
    for (uint32_t i = 0; type->kind && i < type->base_count; i++)
        if (is_marked_as(type->bases[i].type, interface_type))
            return true;
    return is_marked_as(type, interface_type) || ayna_type_is_a(type, interface_type);
}
