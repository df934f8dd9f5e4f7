/* Hooks: working out how to call the functions that attributes like `init` name. */
#include "generator/scan/classes.h"
#include "generator/scan/describe.h"
#include "generator/scan/lookup.h"
#include "generator/scan/spelling.h"

#define FORMAT(...) pool_format(s->memory, __VA_ARGS__)

/* What a hook is given. The first four are `void *` in the hook and typed in the user's function.
 */
typedef enum role {
    READS_OBJECT = 1,
    WRITES_OBJECT,
    READS_SAVED,
    WRITES_SAVED,
    NEEDED,  /* Passed on as it is. */
    OPTIONAL /* The same, if the function takes it. */
} role;

typedef struct hook_kind {
    attribute_id id;
    unsigned argument; /* Which of the attribute's names the function. */
    const char *name, *result;
    const char *success; /* The result where the function has none; NULL if it must have one. */
    bool may_return_output;
    const char *forms;
    struct {
        role role;
        const char *written;
    } inputs[4];
} hook_kind;

/* clang-format off */
#define OBJECT {WRITES_OBJECT, "void *object"}
#define CONST_OBJECT {READS_OBJECT, "const void *object"}
#define CONTEXT {OPTIONAL, "const ayna_hook_context *context"}

static const hook_kind hook_kinds[] = {
    {MARK_INIT, 0, "init", "void", "", true, "void f(T *) or T f(void)", {OBJECT}},
    {MARK_COPY, 0, "copy", "void", "", true, "void f(T *to, const T *from) or T f(const T *from)",
     {OBJECT, {READS_OBJECT, "const void *from"}}},
    {MARK_DESTROY, 0, "destroy", "void", "", false, "void f(T *) or void f(T)",
     {{READS_OBJECT, "void *object"}}},
    {MARK_EQUAL, 0, "equal", "bool", NULL, false, "bool f(const T *, const T *)",
     {CONST_OBJECT, {READS_OBJECT, "const void *other"}}},
    {MARK_HASH, 0, "hash", "uint64_t", NULL, false, "uint64_t f(const T *)", {CONST_OBJECT}},
    {MARK_PRINT, 0, "print", "bool", "true", false, "bool f(const T *, ayna_string *)",
     {CONST_OBJECT, {NEEDED, "ayna_string *text"}}},
    {MARK_SAVED_AS, 1, "save", "ayna_result", "AYNA_OK", true, "void f(const T *, Saved *)",
     {CONST_OBJECT, {WRITES_SAVED, "void *saved"}, CONTEXT}},
    {MARK_SAVED_AS, 2, "load", "ayna_result", "AYNA_OK", true, "void f(T *, const Saved *)",
     {OBJECT, {READS_SAVED, "const void *saved"}, CONTEXT}},
    {MARK_MIGRATE, 0, "migrate", "ayna_result", "AYNA_OK", false,
     "void f(ayna_value *data, uint32_t version)",
     {{NEEDED, "ayna_value *data"}, {NEEDED, "uint32_t version"}, CONTEXT}},
    {MARK_AFTER_LOAD, 0, "after_load", "ayna_result", "AYNA_OK", false, "void f(T *)",
     {OBJECT, CONTEXT}},
    {MARK_AFTER_CHANGE, 0, "after_change", "void", "", false, "void f(T *, const ayna_field *)",
     {OBJECT, {OPTIONAL, "const ayna_field *field"}}},
    {MARK_HANDLE, 0, "resolve", "void *", NULL, false, "Target *f(const T *) or Target *f(T)",
     {CONST_OBJECT}},
};
/* clang-format on */

/* One attempt to call a function as a hook. */
typedef struct fitting {
    const job *work;
    const hook_kind *kind;
    CXType saved;
    words arguments, unused;
    const char *self;   /* For a method. */
    const char *output; /* Where the function's result goes, and that place's type. */
    CXType output_type;
} fitting;

/* A static member of a template is seen with its parameters unfilled, so that is taken on trust. */
static bool is_same_type(CXType seen, CXType wanted) {
    return clang_equalTypes(type_bare(seen), type_bare(wanted)) ||
           type_kind(seen) == CXType_Unexposed;
}

static const char *code_for(scanner *s, CXType type) {
    return model_code(s->module, spell_code(s, type), NULL);
}

static const char *name_in(const char *written) {
    const char *name = written + strlen(written);
    while (g_ascii_isalpha(name[-1]))
        name--;
    return name;
}

/* A typed pointer from an untyped one. It loses `const`, since many functions do not say it. */
static const char *typed(scanner *s, CXType type, const char *written) {
    return FORMAT("(%s *)%s%s", code_for(s, type),
                  g_str_has_prefix(written, "const") ? "(uintptr_t)" : "", name_in(written));
}

/* What to pass for a parameter; NULL if it does not fit. */
static const char *argument_for(scanner *s, const fitting *f, CXType parameter, CXType wanted,
                                unsigned input) {
    role given = f->kind->inputs[input].role;
    const char *written = f->kind->inputs[input].written;
    bool is_written = given == WRITES_OBJECT || given == WRITES_SAVED;
    bool is_pointer = type_kind(parameter) == CXType_Pointer;
    if (given >= NEEDED)
        return is_pointer == (strchr(written, '*') != NULL) ? name_in(written) : NULL;
    if (!is_written && !type_is_reference(parameter) && is_same_type(parameter, wanted))
        return FORMAT("*%s", typed(s, wanted, written));
    CXType target = clang_getPointeeType(clang_getCanonicalType(parameter));
    if ((!is_pointer && type_kind(parameter) != CXType_LValueReference) ||
        (is_written && type_is_const(target)))
        return NULL;
    /* The structs that one macro makes share functions, which know them by a common type. */
    if (f->work->marks->of[MARK_INSTANCE] && given <= WRITES_OBJECT && target.kind == CXType_Record)
        wanted = target;
    if (!is_same_type(target, wanted) && target.kind != CXType_Void)
        return NULL;
    return FORMAT("%s%s", is_pointer ? "" : "*", typed(s, wanted, written));
}

static bool is_method(CXCursor function) {
    return function.kind == CXCursor_CXXMethod && !clang_CXXMethod_isStatic(function);
}

static bool fits(scanner *s, fitting *f, CXCursor function) {
    CXType type = clang_getCanonicalType(clang_getCursorType(function));
    CXType own = clang_getCursorType(f->work->record);
    int count = clang_getNumArgTypes(type);
    for (unsigned i = 0; f->kind->inputs[i].role; i++) {
        role given = f->kind->inputs[i].role;
        const char *written = f->kind->inputs[i].written;
        CXType wanted = given <= WRITES_OBJECT ? own : f->saved;
        const char *argument = NULL;
        if (i == 0 && is_method(function) && given <= WRITES_OBJECT) {
            f->self = typed(s, own, written);
        } else if (f->kind->may_return_output &&
                   (given == WRITES_OBJECT || given == WRITES_SAVED) &&
                   is_same_type(clang_getResultType(type), wanted)) {
            f->output = name_in(written);
            f->output_type = wanted;
        } else if ((int)f->arguments.count >= count && given == OPTIONAL) {
            words_add(s->memory, &f->unused, name_in(written));
        } else if ((int)f->arguments.count < count &&
                   (argument = argument_for(s, f, clang_getArgType(type, f->arguments.count),
                                            wanted, i))) {
            words_add(s->memory, &f->arguments, argument);
        } else {
            return false;
        }
    }
    return (int)f->arguments.count == count && is_method(function) == (f->self != NULL);
}

/* Whether the hook returns what the function does. `*fits` is cleared if it can do neither. */
static bool passes_result(scanner *s, const fitting *f, CXType result, bool *is_fitting) {
    const hook_kind *kind = f->kind;
    if (f->output || text_is(kind->result, "void"))
        return false;
    if (type_kind(result) == CXType_Void) {
        *is_fitting = kind->success;
        return false;
    }
    if (text_is(kind->result, "ayna_result"))
        *is_fitting = text_is(spell_name(s, result), "ayna_result");
    else
        *is_fitting = (type_kind(result) == CXType_Pointer) == (kind->id == MARK_HANDLE);
    return true;
}

static model_hook *write_hook(scanner *s, const fitting *f, const char *call, bool is_returned) {
    const hook_kind *kind = f->kind;
    words parameters = {0};
    for (unsigned i = 0; kind->inputs[i].role; i++)
        words_add(s->memory, &parameters, kind->inputs[i].written);
    model_hook *hook = POOL_NEW(s->memory, model_hook);
    *hook = (model_hook){.name = kind->name,
                         .result = kind->result,
                         .parameters = words_join(s->memory, parameters, ", ")};
    FOR_EACH(word, name, f->unused) {
        words_add(s->memory, &hook->body, FORMAT("(void)%s;", name->text));
    }
    const char *statement = FORMAT("(void)%s;", call);
    if (is_returned) {
        statement = FORMAT("return (%s)%s%s;", kind->result,
                           kind->id == MARK_HANDLE ? "(uintptr_t)" : "", call);
    } else if (f->output) {
        /* C cannot assign a struct that has a const member. */
        bool is_assigned =
            s->is_cxx && kind->id != MARK_COPY && !clang_isPODType(type_bare(f->output_type));
        const char *type = code_for(s, f->output_type);
        statement = is_assigned ? FORMAT("*(%s *)%s = %s;", type, f->output, call)
                                : FORMAT("AYNA_MAKE(%s, %s, %s);", f->output, type, call);
    }
    words_add(s->memory, &hook->body, statement);
    if (!is_returned && *kind->success)
        words_add(s->memory, &hook->body, FORMAT("return %s;", kind->success));
    return hook;
}

static entity find_function(scanner *s, CXCursor scope, const char *name, place at) {
    entity named = lookup_name(s, scope, name);
    if (!named.found.count || !cursor_is_function(named.found.first->cursor)) {
        scan_error(s, at, "these headers declare no function called '%s'", name);
        return (entity){0};
    }
    return named;
}

/* A handle's element is what its function points to. */
static void describe_handle_target(scanner *s, job *work, CXType result, place at) {
    CXType target = clang_getPointeeType(type_peel(result));
    site from = {.scope = work->record, .holder = work, .is_lenient = work->from.is_lenient};
    if (!work->type->element && !(work->type->element = describe_plain(s, target, &from)))
        scan_error(s, at, "cannot describe what this handle stands for: %s", from.why);
}

static void add_hook(scanner *s, job *work, const hook_kind *kind, CXType saved) {
    const attribute *mark = work->marks->of[kind->id];
    const word *argument = mark->arguments.first;
    for (unsigned i = 0; i < kind->argument; i++)
        argument = argument->next;
    entity named = find_function(s, work->record, argument->text, mark->at);
    FOR_EACH(node, function, named.found) {
        fitting f = {.work = work, .kind = kind, .saved = saved};
        CXType result = clang_getCursorResultType(function->cursor);
        bool is_fitting = fits(s, &f, function->cursor);
        bool is_returned = is_fitting && passes_result(s, &f, result, &is_fitting);
        if (!is_fitting)
            continue;
        const char *callee = lookup_code(s, named);
        if (f.self)
            callee = named.code.is_private
                         ? FORMAT("((%s)->*%s)", f.self, callee)
                         : FORMAT("(%s)->%s", f.self, cursor_name(s, function->cursor));
        model_hook *hook = write_hook(
            s, &f, FORMAT("%s(%s)", callee, words_join(s->memory, f.arguments, ", ")), is_returned);
        LIST_APPEND(work->type->hooks, hook);
        if (kind->id == MARK_HANDLE)
            describe_handle_target(s, work, result, mark->at);
        return;
    }
    if (named.found.count)
        scan_error(s, mark->at, "'%s' must be like %s, where T is '%s'", argument->text,
                   kind->forms, work->type->name);
}

static bool describe_saved_as(scanner *s, job *work, CXType *saved) {
    const attribute *mark = work->marks->of[MARK_SAVED_AS];
    site at = {.scope = work->record,
               .holder = work,
               .is_lenient = work->from.is_lenient,
               .why = "it is the type itself"};
    if (lookup_type(s, work->record, mark->arguments.first->text, saved, &at.why))
        work->type->saved_as = describe_plain(s, *saved, &at);
    return (work->type->saved_as && work->type->saved_as != work->type) ||
           scan_error(s, mark->at, "cannot save it as '%s': %s", mark->arguments.first->text,
                      at.why);
}

void describe_hooks(scanner *s, job *work) {
    const attribute *const *of = work->marks->of;
    if (of[MARK_COPY] && !class_is_trivially_copyable(s, clang_getCursorType(work->record)))
        scan_error(s, of[MARK_COPY]->at,
                   "'copy' is for trivially copyable types; give '%s' a copy constructor",
                   work->type->name);
    if (of[MARK_MIGRATE] && !of[MARK_VERSION])
        scan_error(s, of[MARK_MIGRATE]->at, "'migrate' needs a 'version'");
    CXType saved = {0};
    if (of[MARK_SAVED_AS] && !describe_saved_as(s, work, &saved))
        return;
    for (const hook_kind *kind = hook_kinds; kind < hook_kinds + G_N_ELEMENTS(hook_kinds); kind++)
        if (of[kind->id])
            add_hook(s, work, kind, saved);
}

static model_hook *new_hook(scanner *s, const char *name, const char *result,
                            const char *parameters) {
    model_hook *hook = POOL_NEW(s->memory, model_hook);
    *hook = (model_hook){.name = name, .result = result, .parameters = parameters};
    return hook;
}

model_hook *describe_release(scanner *s, CXCursor scope, const char *name, place at,
                             bool is_for_heap) {
    entity named = find_function(s, scope, name, at);
    FOR_EACH(node, function, named.found) {
        CXType type = clang_getCanonicalType(clang_getCursorType(function->cursor));
        if (clang_getNumArgTypes(type) != 1 || clang_getArgType(type, 0).kind != CXType_Pointer)
            continue;
        model_hook *hook = new_hook(s, "release", "void",
                                    is_for_heap ? "void *block, size_t align" : "void *block");
        if (is_for_heap)
            words_add(s->memory, &hook->body, "(void)align;");
        words_add(s->memory, &hook->body,
                  FORMAT("(void)%s((%s)block);", lookup_code(s, named),
                         code_for(s, clang_getArgType(type, 0))));
        return hook;
    }
    if (named.found.count)
        scan_error(s, at, "'%s' must take one pointer, as free does", name);
    return NULL;
}

model_hook *describe_allocate(scanner *s, CXCursor scope, const char *name, place at) {
    entity named = find_function(s, scope, name, at);
    FOR_EACH(node, function, named.found) {
        CXType type = clang_getCanonicalType(clang_getCursorType(function->cursor));
        if (clang_getNumArgTypes(type) != 1 || !type_is_integer(clang_getArgType(type, 0)) ||
            clang_getResultType(type).kind != CXType_Pointer)
            continue;
        model_hook *hook = new_hook(s, "allocate", "void *", "size_t size, size_t align");
        words_add(s->memory, &hook->body, "(void)align;");
        words_add(s->memory, &hook->body, FORMAT("return %s(size);", lookup_code(s, named)));
        return hook;
    }
    if (named.found.count)
        scan_error(s, at, "'%s' must take a size and return a pointer, as malloc does", name);
    return NULL;
}
