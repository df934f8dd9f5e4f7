#include "generator/scan/index.h"

#include "generator/scan/marks.h"
#include "generator/scan/spelling.h"

typedef struct walk {
    const char *prefix; /* Of names in this namespace; NULL inside a C++ class. */
    bool is_in_template;
} walk;

static void visit(scanner *s, CXCursor cursor, walk here);

const char *index_key(scanner *s, CXCursor scope, const char *name) {
    for (; scope.kind == CXCursor_Namespace; scope = cursor_scope(scope))
        if (!clang_Cursor_isInlineNamespace(scope) && !clang_Cursor_isAnonymous(scope))
            name = pool_format(s->memory, "%s::%s", cursor_name(s, scope), name);
    return name;
}

static void add_under(scanner *s, GHashTable *table, const char *key, CXCursor cursor) {
    nodes *list = g_hash_table_lookup(table, key);
    if (!list)
        g_hash_table_insert(table, (char *)key, list = POOL_NEW(s->memory, nodes));
    nodes_add(s, list, cursor);
}

static void add_name(scanner *s, GHashTable *table, CXCursor cursor, walk here) {
    if (!here.prefix)
        return;
    const char *name = cursor_name(s, cursor);
    if (*here.prefix)
        name = pool_format(s->memory, "%s%s", here.prefix, name);
    else
        g_hash_table_add(s->module->symbols, (char *)name);
    add_under(s, table, name, cursor);
}

static void visit_children(scanner *s, CXCursor cursor, walk inside) {
    bool is_annotated = false;
    FOR_EACH(node, child, cursor_children(s, cursor)) {
        if (child->cursor.kind == CXCursor_AnnotateAttr && !is_annotated)
            nodes_add(s, &s->annotated, cursor);
        is_annotated |= child->cursor.kind == CXCursor_AnnotateAttr;
        if (child->cursor.kind == CXCursor_MacroDefinition &&
            !clang_Cursor_isMacroFunctionLike(child->cursor))
            nodes_add(s, &s->constants, child->cursor);
        if (clang_isDeclaration(child->cursor.kind))
            visit(s, child->cursor, inside);
    }
}

/* Most of a C++ unit is the standard library, where there is nothing to find. */
static void visit_namespace(scanner *s, CXCursor cursor, walk here) {
    const char *name = cursor_name(s, cursor);
    if (text_is(name, "std") || g_str_has_prefix(name, "__"))
        return;
    add_name(s, s->types, cursor, here);
    if (!clang_Cursor_isInlineNamespace(cursor) && !clang_Cursor_isAnonymous(cursor))
        here.prefix = pool_format(s->memory, "%s%s::", here.prefix, name);
    visit_children(s, cursor, here);
}

/* libclang shows a definition again inside each typedef or field that it is written in. */
static void visit_type(scanner *s, CXCursor cursor, walk here) {
    if (clang_isCursorDefinition(cursor) || cursor.kind == CXCursor_EnumDecl) {
        declaration *known = declaration_of(s, cursor);
        if (known->is_indexed || !clang_equalCursors(cursor, cursor_defined(cursor)))
            return;
        known->is_indexed = true;
        if (!here.is_in_template)
            nodes_add(s, &s->declared, cursor);
    }
    CXCursor scope = cursor_scope(cursor);
    if (clang_Cursor_isNull(clang_getSpecializedCursorTemplate(cursor)) && !cursor_is_record(scope))
        add_name(s, s->types, cursor, here);
    bool is_open = cursor.kind == CXCursor_EnumDecl && !clang_EnumDecl_isScoped(cursor);
    if (s->is_cxx && !is_open)
        here.prefix = NULL;
    here.is_in_template |= cursor_is_template(cursor);
    visit_children(s, cursor, here);
}

static void visit_typedef(scanner *s, CXCursor cursor, walk here) {
    add_name(s, s->types, cursor, here);
    visit_children(s, cursor, here);
    if (here.is_in_template)
        return;
    nodes_add(s, &s->declared, cursor);
    marks_link_typedef(s, cursor);
    CXType named = clang_getCanonicalType(clang_getTypedefDeclUnderlyingType(cursor));
    if (!clang_Cursor_isAnonymous(type_declaration(named)) && named.kind != CXType_Pointer &&
        named.kind != CXType_ConstantArray)
        return;
    const char *name = cursor_name(s, cursor);
    spelling value = spell_member(s, cursor_scope(cursor), name);
    value.is_private |= cursor_is_private(cursor);
    value.text = pool_format(s->memory, "(*(%s *)0)", value.text);
    spell_unnamed(s, named, spell_source_name(s, cursor), value);
}

static void add_used_namespace(scanner *s, CXCursor directive) {
    const node *last = cursor_children(s, directive).last;
    if (last)
        add_under(s, s->used_namespaces, index_key(s, cursor_scope(directive), ""),
                  clang_getCursorReferenced(last->cursor));
}

/* The last declaration has inherited the marks and default arguments of the others. */
static void list_function(scanner *s, CXCursor cursor) {
    declaration *known = declaration_of(s, cursor);
    if (!known->listed) {
        nodes_add(s, &s->functions, cursor);
        known->listed = s->functions.last;
    }
    known->listed->cursor = cursor;
}

static void visit(scanner *s, CXCursor cursor, walk here) {
    if ((cursor_is_function(cursor) || cursor.kind == CXCursor_VarDecl) && !here.is_in_template &&
        !cursor_is_template(cursor_scope(cursor)))
        list_function(s, cursor);
    if ((cursor.kind == CXCursor_VarDecl || cursor.kind == CXCursor_EnumConstantDecl) &&
        here.prefix)
        nodes_add(s, &s->constants, cursor);
    if (cursor_is_record(cursor) || cursor_is_template(cursor) ||
        cursor.kind == CXCursor_EnumDecl) {
        visit_type(s, cursor, here);
        return;
    }
    switch (cursor.kind) {
    case CXCursor_Namespace: visit_namespace(s, cursor, here); return;
    case CXCursor_TypedefDecl:
    case CXCursor_TypeAliasDecl: visit_typedef(s, cursor, here); return;
    case CXCursor_UsingDirective: add_used_namespace(s, cursor); return;
    case CXCursor_NamespaceAlias: add_name(s, s->types, cursor, here); return;
    case CXCursor_FunctionTemplate:
    case CXCursor_TypeAliasTemplateDecl: here = (walk){.is_in_template = true}; break;
    case CXCursor_EnumConstantDecl:
    case CXCursor_FunctionDecl:
    case CXCursor_UsingDeclaration:
    case CXCursor_VarDecl:
        if (!cursor_is_record(cursor_scope(cursor)))
            add_name(s, s->values, cursor, here);
        break;
    default: break;
    }
    visit_children(s, cursor, here);
}

void index_unit(scanner *s) {
    s->types = pool_table(s->memory);
    s->values = pool_table(s->memory);
    s->used_namespaces = pool_table(s->memory);
    visit_children(s, clang_getTranslationUnitCursor(s->unit), (walk){.prefix = ""});
}
