/* `init`, `copy` and `destroy`: working out how to call the functions that they name. */
#include "generator/scan/classes.h"
#include "generator/scan/describe.h"
#include "generator/scan/lookup.h"

typedef struct hook_kind {
    attribute_id id;
    bool has_source;
    bool makes_object; /* So it may return the object, but not take it by value. */
    const char *forms;
} hook_kind;

static const hook_kind hook_kinds[] = {
    {MARK_INIT, false, true, "void f(T *) or T f(void)"},
    {MARK_COPY, true, true, "void f(T *to, const T *from) or T f(const T *from)"},
    {MARK_DESTROY, false, false, "void f(T *) or void f(T)"},
};

/* A static member of a template is seen with its parameters unfilled, so that is taken on trust. */
static bool is_own_type(CXType type, CXCursor record) {
    return clang_equalCursors(type_declaration(type), record) ||
           type_kind(type) == CXType_Unexposed;
}

/* What to pass for a parameter, given a pointer called `object`; NULL if it does not fit. */
static const char *argument_for(scanner *s, CXType parameter, CXCursor record, const char *object,
                                bool is_written) {
    parameter = clang_getCanonicalType(parameter);
    CXType target = clang_getPointeeType(parameter);
    bool is_indirect = parameter.kind == CXType_Pointer || parameter.kind == CXType_LValueReference;
    if (is_indirect ? (!is_own_type(target, record) && target.kind != CXType_Void) ||
                          (is_written && type_is_const(target))
                    : is_written || !is_own_type(parameter, record))
        return NULL;
    return pool_format(s->memory, "%s%s", parameter.kind == CXType_Pointer ? "" : "*", object);
}

static bool is_method(CXCursor function) {
    return function.kind == CXCursor_CXXMethod && !clang_CXXMethod_isStatic(function);
}

/* Fills in the hook, with its arguments as its call, if the function has one of the forms. */
static bool fits(scanner *s, const hook_kind *kind, CXCursor function, CXCursor record,
                 model_hook *hook) {
    CXType type = clang_getCanonicalType(clang_getCursorType(function));
    int count = type.kind == CXType_FunctionNoProto ? 0 : clang_getNumArgTypes(type);
    hook->gives_object = kind->makes_object && !is_method(function) && count == kind->has_source &&
                         is_own_type(clang_getResultType(type), record);
    bool takes_self = !hook->gives_object && !is_method(function);
    if (count != takes_self + kind->has_source)
        return false;
    words arguments = {0};
    for (int i = 0; i < count; i++) {
        bool is_self = takes_self && i == 0;
        const char *argument =
            argument_for(s, clang_getArgType(type, (unsigned)i), record, is_self ? "self" : "other",
                         is_self && kind->makes_object);
        if (!argument)
            return false;
        words_add(s->memory, &arguments, argument);
    }
    hook->call = words_join(s->memory, arguments, ", ");
    return true;
}

static void add_hook(scanner *s, job *work, const hook_kind *kind, const attribute *mark) {
    const char *name = mark->arguments.first->text;
    entity named = lookup_name(s, work->record, name);
    model_hook *hook = POOL_NEW(s->memory, model_hook);
    *hook = (model_hook){.name = attribute_kinds[kind->id].name, .has_source = kind->has_source};
    FOR_EACH(node, function, named.found) {
        if (!fits(s, kind, function->cursor, work->record, hook))
            continue;
        const char *callee = lookup_code(s, named);
        if (is_method(function->cursor))
            callee = pool_format(s->memory, named.code.is_private ? "(self->*%s)" : "self->%s",
                                 named.code.is_private ? callee : cursor_name(s, function->cursor));
        hook->call = pool_format(s->memory, "%s(%s)", callee, hook->call);
        LIST_APPEND(work->type->hooks, hook);
        return;
    }
    if (named.found.count)
        scan_error(s, mark->at, "'%s' must be like %s, where T is '%s'", name, kind->forms,
                   work->type->name);
    else
        scan_error(s, mark->at, "these headers declare no function called '%s'", name);
}

void describe_hooks(scanner *s, job *work) {
    const attribute *copy = work->marks->of[MARK_COPY];
    if (copy && !class_is_trivially_copyable(s, clang_getCursorType(work->record)))
        scan_error(s, copy->at,
                   "'copy' is for trivially copyable types; give '%s' a copy constructor",
                   work->type->name);
    for (const hook_kind *kind = hook_kinds; kind < hook_kinds + G_N_ELEMENTS(hook_kinds); kind++)
        if (work->marks->of[kind->id])
            add_hook(s, work, kind, work->marks->of[kind->id]);
}
