/* The tables of functions, and the thunks that call them. */
#include "generator/emit/source.h"

#define FORMAT(...) pool_format(out->memory, __VA_ARGS__)

static const table_kind param_table = {"ayna_param_desc", "param"};
static const table_kind function_table = {"ayna_function_desc", "function"};

static const char *held_type(source *out, const model_param *param) {
    return model_code(out->module, param->held, param->type->stem);
}

static const char *fallback_of(source *out, const model_param *param) {
    if (param->passing == PASS_TEXT_VIEW)
        return FORMAT("std::string_view(%s)", param->fallback);
    const char *type = held_type(out, param);
    if (*param->fallback == '{')
        return FORMAT(out->module->is_cxx ? "%s%s" : "(%s)%s", type, param->fallback);
    return FORMAT("(%s)(%s)", type, param->fallback);
}

/* Each argument has exactly its parameter's type, so that the call picks the right overload. */
static const char *argument_of(source *out, const model_param *param, unsigned index) {
    const char *type = held_type(out, param);
    const char *address = FORMAT("frame->arguments[%u]", index);
    switch (param->passing) {
    case PASS_ADDRESS: return FORMAT("(%s *)%s", type, address);
    case PASS_MOVED: return FORMAT("static_cast<%s &&>(*(%s *)%s)", type, type, address);
    case PASS_TEXT_VIEW: return FORMAT("std::string_view(ayna::describe::text_at(%s))", address);
    default: break;
    }
    bool is_const = param->passing == PASS_VALUE ? param->type->class_kind != CLASS_TRIVIAL
                                                 : param->flags & AYNA_PARAM_CONST;
    return FORMAT("*(%s%s *)%s", type, is_const ? " const" : "", address);
}

/* The statement that makes the call with `count` arguments from the frame. */
static const char *call_with(source *out, const model_function *function, unsigned count) {
    words arguments = {0};
    if (function->self_argument)
        words_add(out->memory, &arguments, function->self_argument);
    unsigned index = 0;
    for (const model_param *param = function->params.first;
         param && (index < count || param->fallback); param = param->next, index++)
        words_add(out->memory, &arguments,
                  index < count ? argument_of(out, param, index) : fallback_of(out, param));
    const char *call = function->callee;
    if (!(function->flags & AYNA_FUNCTION_VARIABLE))
        call = FORMAT("%s(%s)", call, words_join(out->memory, arguments, ", "));
    if (!function->result.type)
        return FORMAT("%s;", call);
    if (function->result.passing == PASS_REFERENCE)
        return FORMAT("AYNA_REFER(frame->result, %s);", function->is_copied ? "constant" : call);
    return FORMAT("AYNA_MAKE(frame->result, %s, %s);", held_type(out, &function->result), call);
}

static const char *define_thunk(source *out, const model_function *function) {
    if (!function->callee)
        return NULL;
    model_hook thunk = {
        .name = "call", .result = "ayna_result", .parameters = "const ayna_frame *frame"};
    words *body = &thunk.body;
    bool is_cxx = out->module->is_cxx;
    const char *indent = is_cxx ? "    " : "";
    if (function->is_copied)
        words_add(out->memory, body,
                  FORMAT("static constexpr auto constant = %s;", function->callee));
    if (!function->params.count && !function->result.type &&
        !(function->flags & AYNA_FUNCTION_METHOD))
        words_add(out->memory, body, "(void)frame;");
    if (is_cxx)
        words_add(out->memory, body, "AYNA_BEGIN_CALL");
    for (unsigned count = function->required_count; count < function->params.count; count++) {
        words_add(out->memory, body,
                  FORMAT("%s%sif (frame->count == %u)", indent,
                         count > function->required_count ? "else " : "", count));
        words_add(out->memory, body, FORMAT("%s    %s", indent, call_with(out, function, count)));
    }
    if (function->required_count < function->params.count) {
        words_add(out->memory, body, FORMAT("%selse", indent));
        indent = FORMAT("%s    ", indent);
    }
    words_add(out->memory, body,
              FORMAT("%s%s", indent, call_with(out, function, function->params.count)));
    if (is_cxx)
        words_add(out->memory, body, "AYNA_END_CALL(frame)");
    words_add(out->memory, body, "return AYNA_OK;");
    return source_function(out, function->stem, &thunk);
}

static const char *define_params(source *out, const model_function *function) {
    rows list = {0};
    FOR_EACH(model_param, param, function->params) {
        const char *stem = model_stem(out->module, FORMAT("%s.%s", function->stem, param->name));
        row *values = source_add_row(out, &list);
        source_set_text(out, values, "name", param->name);
        source_set(out, values, "type", param->type->index);
        source_set_flags(out, values, param->flags);
        source_set(out, values, "attributes",
                   define_attributes(out, stem, &param->attributes, NULL));
    }
    return source_table(out, function->stem, "params", param_table, list);
}

static const char *result_of(source *out, const model_param *result) {
    if (!result->type)
        return NULL;
    row flags = {0};
    source_set_flags(out, &flags, result->flags);
    return FORMAT("{\"\", %s, %s, NULL}", result->type->index,
                  result->flags ? flags.members.first->value : "0");
}

static void set_function(source *out, row *values, const model_function *function) {
    source_set_text(out, values, "name", function->name);
    source_set(out, values, "owner", function->owner ? function->owner->index : NULL);
    source_set_flags(out, values, function->flags);
    source_set(out, values, "params", define_params(out, function));
    source_set_number(out, values, "param_count", function->params.count);
    source_set_number(out, values, "required_count", function->required_count);
    source_set(out, values, "result", result_of(out, &function->result));
    source_set(out, values, "thunk", define_thunk(out, function));
    source_set(out, values, "release",
               function->release ? source_function(out, function->stem, function->release) : NULL);
    if (function->address && !out->module->is_cxx)
        source_set(out, values, "address", FORMAT("(void (*)(void))%s", function->address));
    source_set_text(out, values, "pointer_type", function->pointer_type);
    source_set_text(out, values, "doc", function->doc);
    source_set(out, values, "attributes",
               define_attributes(out, function->stem, &function->attributes, NULL));
}

const char *define_signature(source *out, const model_function *function) {
    row values = {0};
    set_function(out, &values, function);
    return source_record(out, function->stem, "signature", function_table, &values);
}

const char *define_functions(source *out, const char *stem) {
    rows list = {0};
    bool has_addresses = false;
    FOR_EACH(model_function, function, out->module->functions) {
        out->heading = FORMAT("%s()", function->stem);
        set_function(out, source_add_row(out, &list), function);
        has_addresses |= function->address != NULL;
    }
    out->heading = "Functions";
    const char *table = source_table(out, stem, "functions", function_table, list);
    if (!has_addresses || !out->module->is_cxx)
        return table;
    words linked = {0};
    FOR_EACH(model_function, function, out->module->functions) {
        words_add(out->memory, &linked,
                  FORMAT("AYNA_WITH_ADDRESS(%s[%u], %s)", table, linked.count,
                         function->address ? function->address : "0"));
    }
    return source_linked(out, stem, "linked_functions", function_table.type, linked);
}
