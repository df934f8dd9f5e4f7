/* Selecting types, and the order of the work. */
#include "generator/scan/describe.h"

#include "generator/scan/index.h"
#include "generator/scan/lookup.h"
#include "generator/scan/rules.h"

static bool is_typedef(CXCursor cursor) {
    return cursor.kind == CXCursor_TypedefDecl || cursor.kind == CXCursor_TypeAliasDecl;
}

/* Marks on declarations that are never described would otherwise go unread. */
static void check_annotation(scanner *s, CXCursor cursor) {
    attribute_list list = {0};
    if (!rules_read_annotations(s, cursor, &list) || (list.first && list.first->id == MARK_SKIP))
        return;
    bool is_type = cursor_is_record(cursor) || cursor.kind == CXCursor_EnumDecl;
    if (is_type && !clang_isCursorDefinition(cursor_defined(cursor)) &&
        clang_Cursor_isNull(clang_getSpecializedCursorTemplate(cursor)))
        scan_error(s, cursor_place(s, cursor), "'%s' is marked, but these headers do not define it",
                   cursor_name(s, cursor));
    bool is_listed = cursor_is_function(cursor) || cursor.kind == CXCursor_VarDecl
                         ? declaration_of(s, cursor)->listed != NULL
                         : is_type || is_typedef(cursor) || cursor_is_template(cursor) ||
                               cursor.kind == CXCursor_FieldDecl ||
                               cursor.kind == CXCursor_ParmDecl ||
                               cursor.kind == CXCursor_EnumConstantDecl;
    if (!is_listed)
        scan_error(
            s, cursor_place(s, cursor),
            "'%s' is marked, but Ayna cannot reflect it; that goes for destructors, conversions, "
            "and the functions and variables of templates",
            cursor_name(s, cursor));
}

static void select_type(scanner *s, CXType type, place marked_at, selection how) {
    CXCursor cursor = type_declaration(type);
    if (describe_find_values(s, &type))
        cursor = clang_getTypeDeclaration(type);
    else if (type_kind(type) != CXType_Record && type_kind(type) != CXType_Enum)
        return;
    const marks *found = marks_of_type(s, cursor);
    if (found->of[MARK_SKIP] || marks_are_of_macro(found) ||
        (clang_Cursor_isAnonymous(cursor) && !declaration_of(s, cursor)->name))
        return;
    site at = {.scope = cursor, .is_lenient = how == SELECTED_BY_WILDCARD};
    model_type *described = describe_type(s, type, &(marks){0}, &at);
    if (!described) {
        scan_say(s, marked_at, at.is_lenient ? "warning" : "error", at.why);
        return;
    }
    if (described->flags & AYNA_TYPE_MARKED)
        return;
    described->flags |= AYNA_TYPE_MARKED;
    if (!cursor_is_record(cursor) || found->of[MARK_ADAPTER] || found->of[MARK_OPT_IN] ||
        described->is_builtin)
        return;
    FOR_EACH(node, child, cursor_children(s, cursor)) {
        CXCursor nested = child->cursor;
        if ((cursor_is_record(nested) || nested.kind == CXCursor_EnumDecl) &&
            clang_isCursorDefinition(nested) && !clang_Cursor_isAnonymous(nested))
            select_type(s, clang_getCursorType(nested), cursor_place(s, nested), how);
    }
}

/* No declaration stands for an instance that only a rule names. */
static void find_instances(scanner *s) {
    FOR_EACH(rule, given, s->rules) {
        CXType type;
        const char *why;
        if (!given->selects || given->is_for_function ||
            !g_str_has_suffix(given->type_pattern, ">") || strchr(given->type_pattern, '*'))
            continue;
        if (!lookup_type(s, clang_getTranslationUnitCursor(s->unit), given->type_pattern, &type,
                         &why))
            continue;
        given->type_pattern = rules_names_of(s, type_declaration(type)).first->text;
        given->has_matched |= !given->member_pattern;
        given->instance = type;
    }
}

/* The marks in Ayna's own headers say how to describe a type, for a module that reaches it. */
static bool is_aynas_own(scanner *s, CXCursor cursor) {
    const char *file = cursor_place(s, cursor).file;
    return g_str_has_prefix(cursor_name(s, cursor), "ayna_") && file && strstr(file, "ayna/");
}

static void run_jobs(scanner *s, const job *done) {
    for (job *work = done ? done->next : s->jobs.first; work; work = work->next)
        describe_members(s, work);
}

static void describe_selected(scanner *s, selection how) {
    const job *done = s->jobs.last;
    FOR_EACH(node, item, s->declared) {
        if (marks_of_type(s, item->cursor)->selection == how && !cursor_is_template(item->cursor) &&
            !marks_of_type(s, item->cursor)->of[MARK_SKIP] && !is_aynas_own(s, item->cursor))
            select_type(s, clang_getCursorType(item->cursor), cursor_place(s, item->cursor), how);
    }
    FOR_EACH(rule, given, s->rules) {
        if (how == SELECTED && given->instance.kind != CXType_Invalid)
            select_type(s, given->instance, given->at, how);
    }
    describe_functions(s, how);
    run_jobs(s, done);
}

void describe_unit(scanner *s) {
    index_unit(s);
    rules_read(s);
    FOR_EACH(node, item, s->annotated) {
        check_annotation(s, item->cursor);
    }
    find_instances(s);
    /* A type that both reach is held to the stricter standard. */
    describe_selected(s, SELECTED);
    describe_selected(s, SELECTED_BY_WILDCARD);
    FOR_EACH(callback, pending, s->callbacks) {
        const job *done = s->jobs.last;
        describe_signature(s, pending);
        run_jobs(s, done);
    }
    rules_check(s);
    FOR_EACH(control, member, s->controls) {
        describe_constants(s, member);
        describe_controls(s, member);
    }
    describe_check(s);
    describe_shadows(s);
    if (!s->module->types.count && !s->module->functions.count && !s->has_failed)
        scan_say(s, (place){0}, "warning",
                 "nothing is marked; write 'struct AYNA() Enemy', or AYNA_RULE(\"Enemy\")");
}
