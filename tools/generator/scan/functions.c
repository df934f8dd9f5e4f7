/* Functions, methods, constructors and variables, and the signatures of function pointers. */
#include "generator/scan/describe.h"
#include "generator/scan/lookup.h"
#include "generator/scan/spelling.h"

#define FORMAT(...) pool_format(s->memory, __VA_ARGS__)

typedef struct subject {
    CXCursor cursor;
    CXType type;
    marks marks;
    model_function *function;
    site at;
} subject;

static bool is_operator(const char *name) {
    return g_str_has_prefix(name, "operator") && !g_ascii_isalnum(name[8]) && name[8] != '_';
}

/* Whether `methods` on its class takes it in. */
static bool is_listed_method(scanner *s, CXCursor cursor) {
    CXCursor owner = cursor_scope(cursor);
    if (!cursor_is_function(cursor) || !cursor_is_record(owner) || cursor_is_private(cursor))
        return false;
    const model_type *type = declaration_of(s, owner)->type;
    if (!type || !marks_of_type(s, owner)->of[MARK_METHODS] || clang_CXXMethod_isDeleted(cursor))
        return false;
    if (cursor.kind != CXCursor_Constructor)
        return !is_operator(cursor_name(s, cursor));
    return clang_Cursor_getNumArguments(cursor) > 0 && !clang_CXXRecord_isAbstract(owner) &&
           !clang_CXXConstructor_isCopyConstructor(cursor) &&
           !clang_CXXConstructor_isMoveConstructor(cursor);
}

static const char *code_for(scanner *s, const model_type *type) {
    return model_code(s->module, type->code, type->stem);
}

static const char *self_pointer(scanner *s, const model_function *function) {
    return FORMAT("(%s%s *)frame->self", function->flags & AYNA_FUNCTION_CONST ? "const " : "",
                  code_for(s, function->owner));
}

/* `method(Type)`. A function whose first parameter is not that type is a static member. */
static bool adopt(scanner *s, subject *it) {
    const char *name = marks_text(&it->marks, MARK_METHOD);
    CXType owner;
    if (!lookup_type(s, it->at.scope, name, &owner, &it->at.why) ||
        !(it->function->owner = describe_plain(s, type_bare(owner), &it->at)))
        return describe_failure(s, &it->at, "cannot make it a method of '%s': %s", name,
                                it->at.why);
    CXType first = type_bare(clang_getArgType(it->type, 0));
    bool is_direct = first.kind != CXType_Pointer && first.kind != CXType_LValueReference;
    CXType self = is_direct ? first : clang_getPointeeType(first);
    if (!clang_equalTypes(type_bare(self), type_bare(owner)))
        return true;
    it->function->flags |=
        AYNA_FUNCTION_METHOD | (is_direct || type_is_const(self) ? AYNA_FUNCTION_CONST : 0);
    it->function->self_argument =
        FORMAT("%s%s", first.kind == CXType_Pointer ? "" : "*", self_pointer(s, it->function));
    return true;
}

static bool find_owner(scanner *s, subject *it) {
    model_function *function = it->function;
    if (!cursor_is_record(it->at.scope))
        return !it->marks.of[MARK_METHOD] || adopt(s, it);
    if (!(function->owner = describe_plain(s, clang_getCursorType(it->at.scope), &it->at)))
        return false;
    if (it->cursor.kind == CXCursor_Constructor)
        function->flags |= AYNA_FUNCTION_CONSTRUCTOR;
    else if (it->cursor.kind == CXCursor_CXXMethod && !clang_CXXMethod_isStatic(it->cursor))
        function->flags |= AYNA_FUNCTION_METHOD |
                           (clang_CXXMethod_isConst(it->cursor) ? AYNA_FUNCTION_CONST : 0) |
                           (clang_CXXMethod_isVirtual(it->cursor) ? AYNA_FUNCTION_VIRTUAL : 0);
    return true;
}

static void choose_name(scanner *s, subject *it) {
    model_function *function = it->function;
    const char *own = cursor_name(s, it->cursor);
    const marks *holder = it->cursor.kind == CXCursor_VarDecl && function->owner
                              ? marks_of_type(s, it->at.scope)
                              : NULL;
    const char *name = marks_apply(&it->marks, holder, own, &function->attributes);
    const char *qualified = spell_source_name(s, it->cursor);
    function->stem = model_stem(s->module, qualified);
    if (it->marks.of[MARK_GETTER] || it->marks.of[MARK_SETTER])
        name = marks_text(&it->marks, it->marks.of[MARK_GETTER] ? MARK_GETTER : MARK_SETTER);
    else if (function->flags & AYNA_FUNCTION_CONSTRUCTOR)
        name = "";
    else if (!function->owner)
        name = FORMAT("%.*s%s", (int)(strlen(qualified) - strlen(own)), qualified, name);
    function->name = name;
}

/* A pointer to it, which picks one overload. */
static spelling pointer_to(scanner *s, const subject *it, spelling name) {
    bool is_member =
        it->cursor.kind == CXCursor_CXXMethod && (it->function->flags & AYNA_FUNCTION_METHOD);
    if (!s->is_cxx)
        return name;
    spelling type =
        spell_pointer_code(s, it->type, is_member ? it->function->owner->code.text : NULL);
    const char *qualifiers =
        is_member && (it->function->flags & AYNA_FUNCTION_CONST) ? " const" : "";
    bool is_for_lvalues = clang_Type_getCXXRefQualifier(it->type) == CXRefQualifier_LValue;
    return (spelling){FORMAT("static_cast<%s%s%s>(&%s)", type.text, qualifiers,
                             is_for_lvalues ? " &" : "", name.text),
                      name.is_private || type.is_private, false};
}

static void choose_callee(scanner *s, subject *it) {
    model_function *function = it->function;
    const char *own = cursor_name(s, it->cursor);
    spelling name = spell_member(s, it->at.scope, own);
    name.is_private |= cursor_is_private(it->cursor);
    if (it->cursor.kind == CXCursor_VarDecl) {
        entity named = {.code = name};
        nodes_add(s, &named.found, it->cursor);
        function->is_copied = function->owner && type_is_const(it->type) &&
                              (type_is_integer(it->type) || type_kind(it->type) == CXType_Enum ||
                               type_kind(it->type) == CXType_Bool) &&
                              !clang_Cursor_isNull(clang_Cursor_getVarDeclInitializer(it->cursor));
        function->callee =
            name.is_private && !function->is_copied
                ? FORMAT("(*%s)", lookup_reveal(s, FORMAT("&%s", name.text), name.text))
                : lookup_code(s, named);
        return;
    }
    bool is_member = (function->flags & AYNA_FUNCTION_METHOD) && !function->self_argument;
    /* The methods of an interface in C are prototypes that nothing defines. */
    if (function->self_argument && (function->owner->flags & AYNA_TYPE_INTERFACE))
        return;
    if (function->flags & AYNA_FUNCTION_CONSTRUCTOR) {
        function->callee = code_for(s, function->owner);
        return;
    }
    spelling pointer = pointer_to(s, it, name);
    if (pointer.is_private)
        pointer.text = lookup_reveal(s, pointer.text, name.text);
    if (is_member) {
        function->callee = cursor_is_private(it->cursor)
                               ? FORMAT("((%s)->*%s)", self_pointer(s, function), pointer.text)
                               : FORMAT("(%s)->%s", self_pointer(s, function), own);
        return;
    }
    bool is_through_owner = function->owner && name.is_private && !cursor_is_private(it->cursor);
    function->callee = is_through_owner  ? FORMAT("%s::%s", code_for(s, function->owner), own)
                       : name.is_private ? pointer.text
                                         : name.text;
    function->address = pointer.text;
    function->pointer_type = spell_pointer_name(s, it->type);
}

static const char *fault_in(const subject *it) {
    uint32_t flags = it->function->flags;
    bool is_getter = flags & AYNA_FUNCTION_GETTER;
    bool is_setter = flags & AYNA_FUNCTION_SETTER;
    if (clang_CXXMethod_isDeleted(it->cursor) ||
        clang_getCursorAvailability(it->cursor) == CXAvailability_NotAvailable)
        return "it is deleted";
    if (clang_Type_getCXXRefQualifier(it->type) == CXRefQualifier_RValue)
        return "it can be called only on a temporary";
    if ((flags & AYNA_FUNCTION_CONSTRUCTOR) &&
        (cursor_is_private(it->cursor) || clang_CXXRecord_isAbstract(it->at.scope)))
        return "a constructor must be public, and its class not abstract";
    if ((is_getter || is_setter) && (!(flags & AYNA_FUNCTION_METHOD) || is_getter == is_setter))
        return "a getter or a setter must be a method, and not both";
    if (is_getter && (it->function->required_count || !it->function->result.type))
        return "a getter takes nothing and returns a value";
    return is_setter && (!it->function->params.count || it->function->required_count > 1)
               ? "a setter takes one value"
               : NULL;
}

static bool describe_function(scanner *s, subject *it) {
    model_function *function = it->function;
    bool is_variable = it->cursor.kind == CXCursor_VarDecl;
    function->flags = (marks_flags(&it->marks) & ~(uint32_t)AYNA_FIELD_READONLY) |
                      (is_variable ? AYNA_FUNCTION_VARIABLE : 0);
    function->doc = cursor_doc(s, it->cursor);
    if (!find_owner(s, it))
        return false;
    CXType result = is_variable ? it->type : clang_getResultType(it->type);
    if (function->flags & AYNA_FUNCTION_CONSTRUCTOR)
        result = clang_getCursorType(it->at.scope);
    if ((!is_variable && !describe_parameters(s, function, it->cursor, it->type,
                                              function->self_argument != NULL, &it->at)) ||
        !describe_result(s, function, result, &it->marks, &it->at) || (it->at.why = fault_in(it)))
        return false;
    choose_name(s, it);
    choose_callee(s, it);
    return true;
}

void describe_functions(scanner *s, selection how) {
    FOR_EACH(node, item, s->functions) {
        CXCursor cursor = item->cursor;
        subject it = {cursor,
                      clang_getCursorType(cursor),
                      marks_of_function(s, cursor),
                      NULL,
                      {.scope = cursor_scope(cursor), .is_lenient = how != SELECTED}};
        selection chosen = it.marks.selection;
        if (!chosen && how == SELECTED_BY_WILDCARD && is_listed_method(s, cursor))
            chosen = how;
        /* A wildcard is not meant for what a class keeps to itself. */
        if (chosen != how || it.marks.of[MARK_SKIP] ||
            (how != SELECTED && cursor_is_private(cursor)))
            continue;
        if (cursor_is_function(cursor))
            it.type = type_peel(it.type);
        it.function = POOL_NEW(s->memory, model_function);
        if (describe_function(s, &it))
            LIST_APPEND(s->module->functions, it.function);
        else
            scan_say(s, cursor_place(s, cursor), it.at.is_lenient ? "warning" : "error",
                     FORMAT("cannot describe '%s': %s%s", spell_source_name(s, cursor), it.at.why,
                            it.at.is_lenient ? "; it is left out" : ""));
    }
}

void describe_signature(scanner *s, const callback *pending) {
    model_function *function = POOL_NEW(s->memory, model_function);
    site at = {.scope = clang_getTranslationUnitCursor(s->unit), .is_lenient = true};
    /* Typedefs are left out, so that one name always has one description. */
    CXType type = clang_getCanonicalType(pending->function);
    if (type.kind != CXType_FunctionProto ||
        clang_getFunctionTypeCallingConv(type) != CXCallingConv_C ||
        !describe_parameters(s, function, clang_getNullCursor(), type, 0, &at) ||
        !describe_result(s, function, clang_getResultType(type), &(marks){0}, &at))
        return;
    function->name = "";
    function->stem = pending->pointer->stem;
    function->callee =
        FORMAT("(*(%s *)frame->user)",
               model_code(s->module, spell_pointer_code(s, type, NULL), function->stem));
    pending->pointer->signature = function;
}
