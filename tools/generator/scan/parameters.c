/* Parameters and results: their types, and how each is passed. */
#include "generator/scan/classes.h"
#include "generator/scan/describe.h"
#include "generator/scan/lookup.h"
#include "generator/scan/questions.h"
#include "generator/scan/spelling.h"

enum { MAX_PARAMETERS = 32 };

static bool is_text_view(scanner *s, CXType type) {
    return type_kind(type) == CXType_Record &&
           text_is(spell_name(s, type), "std::basic_string_view<char>");
}

static CXType target_of(CXType type) {
    return clang_getPointeeType(type_peel(type));
}

static model_type *describe_passed(scanner *s, CXType type, marks use, site *at) {
    if (strstr(spell_name(s, type), "__va_list"))
        return describe_failure(s, at, "it takes a va_list");
    return describe_type(s, type, &use, at);
}

static void hold(scanner *s, model_param *param, CXType type) {
    param->held = spell_code(s, type);
    bool is_text = param->type == &s->module->builtins[AYNA_TYPE_BORROWED_TEXT];
    if (is_text && param->passing == PASS_VALUE && type_is_const(target_of(type)))
        param->flags |= AYNA_PARAM_CONST;
}

/* What a typedef says of a type, and then what is said of the parameter. */
static marks marks_for(scanner *s, CXType type, const marks *own) {
    marks use = marks_of_use(s, type);
    use.of[MARK_COUNT] = own->of[MARK_COUNT];
    use.of[MARK_AS] = own->of[MARK_AS] ? own->of[MARK_AS] : use.of[MARK_AS];
    return use;
}

static bool describe_passing(scanner *s, model_param *param, CXType type, const marks *own,
                             site *at) {
    bool is_out = own->of[MARK_OUT] && !own->of[MARK_COUNT];
    if (type_kind(type) == CXType_RValueReference) {
        param->passing = PASS_MOVED;
    } else if (type_is_reference(type) || (is_out && type_kind(type) == CXType_Pointer)) {
        param->passing = type_is_reference(type) ? PASS_REFERENCE : PASS_ADDRESS;
        param->flags |=
            AYNA_PARAM_REFERENCE | (type_is_const(target_of(type)) ? AYNA_PARAM_CONST : 0);
    }
    if (param->passing != PASS_VALUE)
        type = target_of(type);
    if (is_out &&
        (param->flags & (AYNA_PARAM_REFERENCE | AYNA_PARAM_CONST)) != AYNA_PARAM_REFERENCE)
        return describe_failure(s, at, "'out' is for a pointer or reference that is not const");
    if (is_text_view(s, type) &&
        (param->passing == PASS_VALUE || (param->flags & AYNA_PARAM_CONST))) {
        param->type = &s->module->builtins[AYNA_TYPE_BORROWED_TEXT];
        param->flags = AYNA_PARAM_CONST;
        param->passing = PASS_TEXT_VIEW;
        param->held = (spelling){.text = "const char *"};
        return true;
    }
    param->flags &= is_out ? ~0U : ~(uint32_t)AYNA_PARAM_OUT;
    if (!(param->type = describe_passed(s, type, marks_for(s, type, own), at)))
        return false;
    bool must_move = param->type->class_kind == CLASS_NOT_COPYABLE ||
                     (own->of[MARK_CONSUMES] && param->type->class_kind);
    if (param->passing == PASS_VALUE && must_move)
        param->passing = PASS_MOVED;
    param->flags |= param->passing == PASS_MOVED ? AYNA_PARAM_CONSUMES : 0;
    hold(s, param, type);
    return true;
}

static bool has_parameter(scanner *s, CXCursor function, const char *name, bool is_integer) {
    for (int i = 0; i < clang_Cursor_getNumArguments(function); i++) {
        CXCursor parameter = clang_Cursor_getArgument(function, (unsigned)i);
        if (text_is(cursor_name(s, parameter), name))
            return !is_integer || type_is_integer(clang_getCursorType(parameter));
    }
    return false;
}

static void read_count(scanner *s, model_param *param, CXCursor function, const attribute *mark) {
    const char *text = mark->arguments.first->text;
    number value;
    const char *why;
    if (has_parameter(s, function, text, true))
        param->attributes.count = text;
    else if (lookup_number(s, cursor_scope(function), text, &value, &why) && !value.is_real &&
             !value.is_negative)
        param->attributes.count = number_text(s->memory, value);
    else
        scan_error(s, mark->at, "'%s' is neither an integer parameter nor a constant", text);
}

static void read_default(scanner *s, model_param *param, CXCursor scope, const attribute *mark) {
    const char *text = mark->arguments.first->text;
    const char *why;
    bool is_plain = param->type->class_kind == CLASS_TRIVIAL && param->passing != PASS_TEXT_VIEW;
    if (param->passing == PASS_ADDRESS ||
        (param->flags & (AYNA_PARAM_REFERENCE | AYNA_PARAM_CONST)) == AYNA_PARAM_REFERENCE)
        scan_error(s, mark->at, "a parameter that is written to has no default");
    else if (is_plain && param->type->kind != AYNA_KIND_ENUM &&
             !ask_constant(s, param->held.text, lookup_for_question(s, scope, text), &why))
        scan_error(s, mark->at, "cannot use '%s' in 'default': %s", text, why);
    param->fallback = lookup_for_code(s, scope, text);
}

static void read_attributes(scanner *s, model_param *param, CXCursor function, const marks *own) {
    if (own->of[MARK_COUNT] && own->of[MARK_COUNT]->arguments.count)
        read_count(s, param, function, own->of[MARK_COUNT]);
    if (own->of[MARK_DEFAULT])
        read_default(s, param, cursor_scope(function), own->of[MARK_DEFAULT]);
    param->attributes.user_data = marks_text(own, MARK_USER_DATA);
    if (own->of[MARK_USER_DATA] && !has_parameter(s, function, param->attributes.user_data, false))
        scan_error(s, own->of[MARK_USER_DATA]->at, "there is no parameter called '%s'",
                   param->attributes.user_data);
}

static bool add_parameter(scanner *s, model_function *function, CXCursor cursor, CXType type,
                          unsigned index, site *at) {
    model_param *param = POOL_NEW(s->memory, model_param);
    CXCursor declared = clang_Cursor_getArgument(cursor, index);
    bool is_declared = !clang_Cursor_isNull(declared);
    const char *name = is_declared ? cursor_name(s, declared) : "";
    marks own = is_declared ? marks_of_member(s, cursor, declared, name) : (marks){0};
    param->name = marks_apply(&own, NULL, name, &param->attributes);
    param->flags = marks_flags(&own);
    /* `float v[3]` is a pointer, and says how many it points to. */
    static const attribute implied_count = {.id = MARK_COUNT};
    CXType written = type_peel(clang_getArgType(type, index));
    if (written.kind == CXType_ConstantArray && !own.of[MARK_COUNT]) {
        own.of[MARK_COUNT] = &implied_count;
        param->attributes.count = pool_format(s->memory, "%lld", clang_getArraySize(written));
    }
    if (!describe_passing(s, param, type_parameter(type, index), &own, at))
        return describe_failure(s, at, "parameter %u: %s", index + 1, at->why);
    read_attributes(s, param, cursor, &own);
    LIST_APPEND(function->params, param);
    /* A private function is called through a pointer, which has no default arguments. */
    bool has_default = is_declared && !cursor_is_private(cursor) &&
                       !clang_Cursor_isNull(clang_Cursor_getVarDeclInitializer(declared));
    if (!has_default && !param->fallback)
        function->required_count = function->params.count;
    return true;
}

bool describe_parameters(scanner *s, model_function *function, CXCursor cursor, CXType type,
                         unsigned first, site *at) {
    int count = clang_getNumArgTypes(type);
    if (type_kind(type) == CXType_FunctionProto && clang_isFunctionTypeVariadic(type))
        return describe_failure(s, at, "it takes any number of arguments");
    if (count > MAX_PARAMETERS + (int)first)
        return describe_failure(s, at, "it has more than %d parameters", MAX_PARAMETERS);
    for (unsigned i = first; (int)i < count; i++)
        if (!add_parameter(s, function, cursor, type, i, at))
            return false;
    return true;
}

/* A method that returns its own object, for chaining, borrows from no argument. */
static bool may_borrow_from_argument(const model_function *function) {
    const model_param *result = &function->result;
    if (result->passing == PASS_REFERENCE)
        return result->type != function->owner || (result->flags & AYNA_PARAM_CONST);
    return !function->release && (result->type->storage == AYNA_STORAGE_LINK ||
                                  result->type->storage == AYNA_STORAGE_BORROWED);
}

/* The temporary for a reference's default ends inside the thunk, before the result is used. */
static void require_what_may_dangle(model_function *function) {
    unsigned position = 0;
    FOR_EACH(model_param, param, function->params) {
        position++;
        if (param->passing == PASS_REFERENCE || param->passing == PASS_MOVED)
            function->required_count = MAX(function->required_count, position);
    }
}

bool describe_result(scanner *s, model_function *function, CXType type, const marks *found,
                     site *at) {
    model_param *result = &function->result;
    const attribute *owned = found->of[MARK_OWNED];
    if (owned && type_kind(type) != CXType_Pointer)
        return describe_failure(s, at, "'owned' is for a function that returns a pointer");
    if (type_kind(type) == CXType_Void)
        return true;
    if (type_kind(type) == CXType_LValueReference || (function->flags & AYNA_FUNCTION_VARIABLE)) {
        result->passing = PASS_REFERENCE;
        result->flags = AYNA_PARAM_REFERENCE;
    }
    if (type_is_reference(type))
        type = target_of(type);
    if (result->passing == PASS_REFERENCE && (type_is_const(type) || found->of[MARK_READONLY]))
        result->flags |= AYNA_PARAM_CONST;
    marks use = marks_of_use(s, type);
    if (owned && owned->arguments.count)
        function->release =
            describe_release(s, at->scope, owned->arguments.first->text, owned->at, false);
    if (owned)
        use.of[MARK_OWNED] = owned->arguments.count ? NULL : owned;
    if (!(result->type = describe_passed(s, type, use, at)))
        return describe_failure(
            s, at, "%s: %s", function->flags & AYNA_FUNCTION_VARIABLE ? "its type" : "its result",
            at->why);
    hold(s, result, type);
    if (may_borrow_from_argument(function))
        require_what_may_dangle(function);
    return true;
}
