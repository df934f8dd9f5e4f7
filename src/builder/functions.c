/* Functions that are given as callbacks. */
#include "builder/build.h"

/* What stands between the runtime and a thunk that has defaults or `out` pointers. */
typedef struct defaults {
    ayna_thunk thunk;
    void *user;
    uint32_t count;
    uint32_t out_pointers; /* A bit for each: the runtime sees those as references. */
    void *values[];
} defaults;

static ayna_result call_with_defaults(const ayna_frame *frame) {
    const defaults *function = frame->user;
    void *arguments[AYNA_MAX_PARAMS];
    for (uint32_t i = 0; i < function->count; i++) {
        arguments[i] = i < frame->count ? frame->arguments[i] : function->values[i];
        if (function->out_pointers >> i & 1)
            arguments[i] = (void *)&frame->arguments[i];
    }
    ayna_frame full = *frame;
    full.arguments = arguments;
    full.count = function->count;
    full.user = function->user;
    return function->thunk(&full);
}

static ayna_result lower_passed(ayna_build *b, const ayna_shape *shape, ayna_lowered *value,
                                ayna_param_desc *param) {
    bool is_reference = shape->is_reference;
    if ((value->marks.flags & AYNA_PARAM_OUT) && !is_reference && !value->marks.attributes.count) {
        if (shape->sort != AYNA_SHAPE_POINTER)
            return ayna_fail(b->error, AYNA_BAD_ARGUMENT, "'out' is for a pointer or a reference");
        shape = shape->inner;
        is_reference = true;
    }
    AYNA_TRY(ayna_build_lower(b, shape, value));
    param->type = value->type;
    param->flags = value->marks.flags & (AYNA_PARAM_OUT | AYNA_PARAM_CONSUMES | AYNA_PARAM_KEEPS);
    if (is_reference)
        param->flags |= AYNA_PARAM_REFERENCE | (value->is_const ? AYNA_PARAM_CONST : 0);
    if (value->stored_as)
        return ayna_fail(b->error, AYNA_UNSUPPORTED, "declare it as the enum, in place of 'as'");
    return AYNA_OK;
}

static ayna_result read_passed(ayna_build *b, const char *type, ayna_lowered *value,
                               ayna_param_desc *param) {
    const ayna_shape *shape;
    AYNA_TRY(ayna_shape_parse(type, &b->scratch, &shape, b->error));
    AYNA_TRY(lower_passed(b, shape, value, param));
    return ayna_build_complete(b, value->type);
}

static ayna_result build_param(ayna_build *b, const ayna_decl *decl, ayna_param_desc *param,
                               void **usual) {
    ayna_lowered value = {.marks = decl->marks};
    AYNA_TRY(read_passed(b, decl->type, &value, param));
    if (!param->type)
        return ayna_fail(b->error, AYNA_BAD_ARGUMENT, "a parameter cannot be 'void'");
    param->name = ayna_decl_reflected_name(decl);
    value.marks.initial = decl->marks.initial;
    AYNA_TRY(ayna_build_attributes(b, decl, &value, 0, &param->attributes));
    if (!decl->marks.initial)
        return AYNA_OK;
    const ayna_type_desc *type = ayna_build_desc(b, param->type);
    bool is_written =
        (param->flags & AYNA_PARAM_OUT) ||
        (param->flags & (AYNA_PARAM_REFERENCE | AYNA_PARAM_CONST)) == AYNA_PARAM_REFERENCE;
    if (is_written || (type->kind == AYNA_KIND_STRING && param->type != AYNA_TYPE_BORROWED_TEXT))
        return ayna_fail(b->error, AYNA_UNSUPPORTED,
                         "a 'default' is for plain data and 'const char *' that are only read");
    *usual = type->kind == AYNA_KIND_STRING ? (void *)&param->attributes->default_value
                                            : (void *)param->attributes->default_value;
    return AYNA_OK;
}

static ayna_result build_params(ayna_build *b, const ayna_decl *decl, ayna_function_desc *desc) {
    ayna_param_desc *params;
    defaults *filled;
    AYNA_TRY(AYNA_BUILD_NEW(b, params, decl->members.count));
    AYNA_TRY(ayna_build_take(b, 1, sizeof *filled + decl->members.count * sizeof(void *), &filled));
    desc->params = params;
    AYNA_EACH_DECL(param, decl->members) {
        uint32_t i = desc->param_count++;
        AYNA_TRY(ayna_build_at(b, param, build_param(b, param, &params[i], &filled->values[i])));
        if ((params[i].flags & AYNA_PARAM_REFERENCE) && !strchr(param->type, '&'))
            filled->out_pointers |= UINT32_C(1) << i;
        if (!filled->values[i] && desc->required_count++ != i)
            return ayna_build_at(
                b, param,
                ayna_fail(b->error, AYNA_BAD_ARGUMENT,
                          "it follows a parameter with a 'default', and has none"));
    }
    if ((desc->required_count < desc->param_count || filled->out_pointers) && desc->thunk) {
        filled->thunk = desc->thunk;
        filled->user = desc->user;
        filled->count = desc->param_count;
        desc->thunk = call_with_defaults;
        desc->user = filled;
    }
    return AYNA_OK;
}

ayna_result ayna_build_function(ayna_build *b, const ayna_decl *decl, ayna_function_desc *desc) {
    *desc = (ayna_function_desc){.name = ayna_decl_reflected_name(decl),
                                 .flags = decl->marks.flags,
                                 .thunk = decl->of_function.thunk,
                                 .user = decl->of_function.user,
                                 .doc = decl->marks.doc};
    if (!desc->thunk && !(decl->parent && (decl->parent->marks.flags & AYNA_TYPE_INTERFACE)))
        return ayna_fail(b->error, AYNA_BAD_ARGUMENT,
                         "only an interface's method may lack a thunk");
    if (decl->parent)
        AYNA_TRY(ayna_build_declare(b, decl->parent, &desc->owner));
    if (desc->flags & AYNA_FUNCTION_CONSTRUCTOR)
        desc->result.type = desc->owner;
    else if (decl->type)
        AYNA_TRY(read_passed(b, decl->type, &(ayna_lowered){0}, &desc->result));
    AYNA_TRY(build_params(b, decl, desc));
    return ayna_build_attributes(b, decl, NULL, 0, &desc->attributes);
}

static ayna_result spell_function_pointer(ayna_build *b, const ayna_shape *shape,
                                          const char **name) {
    AYNA_TRY(ayna_build_spell(b, shape->inner, true, name));
    AYNA_TRY(AYNA_BUILD_JOIN(b, name, *name, strchr("*&", (*name)[strlen(*name) - 1]) ? "" : " ",
                             "(*)("));
    for (const ayna_shape *param = shape->key; param; param = param->next) {
        const char *spelled;
        AYNA_TRY(ayna_build_spell(b, param, false, &spelled));
        AYNA_TRY(AYNA_BUILD_JOIN(b, name, *name, spelled, param->next ? ", " : ""));
    }
    return AYNA_BUILD_JOIN(b, name, *name, ")");
}

/* Only a compiler can make the thunk that calls such a pointer, so the registry's comes first. */
ayna_result ayna_build_function_pointer(ayna_build *b, const ayna_shape *shape,
                                        ayna_type_index *index) {
    ayna_entry entry = {.desc = *ayna_build_desc(b, AYNA_TYPE_VOID_POINTER)};
    AYNA_TRY(spell_function_pointer(b, shape, &entry.desc.name));
    const ayna_type *known = b->registry ? ayna_registry_find(b->registry, entry.desc.name) : NULL;
    if (known && known->desc->signature && known->desc->signature->thunk)
        return ayna_build_import(b, known->module, known->desc, index);
    ayna_function_desc *signature;
    ayna_param_desc *params;
    AYNA_TRY(AYNA_BUILD_NEW(b, signature, 1));
    for (const ayna_shape *param = shape->key; param; param = param->next)
        signature->required_count++;
    AYNA_TRY(AYNA_BUILD_NEW(b, params, signature->required_count));
    for (const ayna_shape *param = shape->key; param; param = param->next) {
        params[signature->param_count].name = "";
        AYNA_TRY(lower_passed(b, param, &(ayna_lowered){0}, &params[signature->param_count++]));
    }
    AYNA_TRY(lower_passed(b, shape->inner, &(ayna_lowered){0}, &signature->result));
    signature->name = "";
    signature->params = params;
    entry.desc.signature = signature;
    return ayna_build_add(b, entry, index);
}
