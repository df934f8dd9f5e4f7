#include "generator/scan/scanner.h"

#include "generator/report.h"

void scan_say(scanner *s, place at, const char *severity, const char *message) {
    const char *line = report_line(s->memory, at, severity, message);
    if (g_hash_table_add(s->said, (char *)line))
        words_add(s->memory, &s->messages, line);
    s->has_failed |= text_is(severity, "error");
}

bool scan_error(scanner *s, place at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    scan_say(s, at, "error", pool_keep(s->memory, g_strdup_vprintf(format, arguments)));
    va_end(arguments);
    return false;
}

static guint hash_cursor(gconstpointer cursor) {
    return clang_hashCursor(*(const CXCursor *)cursor);
}

static gboolean equal_cursors(gconstpointer a, gconstpointer b) {
    return clang_equalCursors(*(const CXCursor *)a, *(const CXCursor *)b) != 0;
}

declaration *declaration_of(scanner *s, CXCursor cursor) {
    if (!s->declarations)
        s->declarations = pool_table_by(s->memory, hash_cursor, equal_cursors);
    cursor = clang_getCanonicalCursor(cursor);
    declaration *known = g_hash_table_lookup(s->declarations, &cursor);
    if (!known) {
        known = POOL_NEW(s->memory, declaration);
        known->cursor = cursor;
        g_hash_table_add(s->declarations, known);
    }
    return known;
}

const char *scan_keep(scanner *s, CXString string) {
    const char *text = clang_getCString(string);
    text = text ? pool_text(s->memory, text, strlen(text)) : "";
    clang_disposeString(string);
    return text;
}

place place_at(scanner *s, CXSourceLocation location) {
    CXFile file;
    place at = {0};
    clang_getExpansionLocation(location, &file, &at.line, &at.column, NULL);
    at.file = file ? scan_keep(s, clang_getFileName(file)) : NULL;
    return at;
}

const char *source_at(scanner *s, CXSourceLocation location, size_t *offset) {
    CXFile file;
    unsigned position;
    clang_getExpansionLocation(location, &file, NULL, NULL, &position);
    *offset = position;
    return file ? clang_getFileContents(s->unit, file, NULL) : NULL;
}

const char *cursor_name(scanner *s, CXCursor cursor) {
    return scan_keep(s, clang_getCursorSpelling(cursor));
}

place cursor_place(scanner *s, CXCursor cursor) {
    return place_at(s, clang_getCursorLocation(cursor));
}

void nodes_add(scanner *s, nodes *list, CXCursor cursor) {
    node *added = POOL_NEW(s->memory, node);
    added->cursor = cursor;
    LIST_APPEND(*list, added);
}

typedef struct collection {
    scanner *s;
    nodes list;
} collection;

static enum CXVisitorResult collect_field(CXCursor cursor, CXClientData data) {
    collection *found = data;
    nodes_add(found->s, &found->list, cursor);
    return CXVisit_Continue;
}

static enum CXChildVisitResult collect_child(CXCursor cursor, CXCursor parent, CXClientData data) {
    (void)parent;
    collect_field(cursor, data);
    return CXChildVisit_Continue;
}

nodes cursor_children(scanner *s, CXCursor cursor) {
    collection found = {.s = s};
    clang_visitChildren(cursor, collect_child, &found);
    return found.list;
}

nodes type_fields(scanner *s, CXType record) {
    collection found = {.s = s};
    clang_Type_visitFields(clang_getCanonicalType(record), collect_field, &found);
    return found.list;
}

bool cursor_is_record(CXCursor cursor) {
    return cursor.kind == CXCursor_StructDecl || cursor.kind == CXCursor_ClassDecl ||
           cursor.kind == CXCursor_UnionDecl;
}

bool cursor_is_template(CXCursor cursor) {
    return cursor.kind == CXCursor_ClassTemplate ||
           cursor.kind == CXCursor_ClassTemplatePartialSpecialization;
}

bool cursor_is_function(CXCursor cursor) {
    return cursor.kind == CXCursor_FunctionDecl || cursor.kind == CXCursor_CXXMethod ||
           cursor.kind == CXCursor_Constructor;
}

bool cursor_is_private(CXCursor cursor) {
    enum CX_CXXAccessSpecifier access = clang_getCXXAccessSpecifier(cursor);
    return access == CX_CXXPrivate || access == CX_CXXProtected;
}

CXCursor cursor_defined(CXCursor cursor) {
    CXCursor definition = clang_getCursorDefinition(cursor);
    return clang_Cursor_isNull(definition) ? cursor : definition;
}

CXCursor cursor_scope(CXCursor cursor) {
    do
        cursor = clang_getCursorSemanticParent(cursor);
    while (cursor.kind == CXCursor_LinkageSpec || cursor.kind == CXCursor_UnexposedDecl);
    return cursor;
}

bool cursor_is_in_std(scanner *s, CXCursor cursor) {
    for (CXCursor outer; clang_isDeclaration((outer = cursor_scope(cursor)).kind);)
        cursor = outer;
    return cursor.kind == CXCursor_Namespace && text_is(cursor_name(s, cursor), "std");
}

bool cursor_is_c(scanner *s, CXCursor cursor) {
    while (clang_isDeclaration(cursor.kind) && cursor.kind != CXCursor_LinkageSpec)
        cursor = clang_getCursorLexicalParent(cursor);
    if (cursor.kind != CXCursor_LinkageSpec)
        return !s->is_cxx;
    CXFile file;
    unsigned offset;
    clang_getSpellingLocation(clang_getCursorLocation(cursor), &file, NULL, NULL, &offset);
    const char *text = file ? clang_getFileContents(s->unit, file, NULL) : NULL;
    return !text || !g_str_has_prefix(text + offset, "\"C++\"");
}

/* libclang shows the members of an explicit specialization, and of no other instance. */
static bool has_own_body(scanner *s, CXCursor record, CXCursor pattern) {
    FOR_EACH(node, child, cursor_children(s, record)) {
        if (clang_isDeclaration(child->cursor.kind) ||
            child->cursor.kind == CXCursor_CXXBaseSpecifier)
            return true;
    }
    if (!clang_isCursorDefinition(record) ||
        clang_equalLocations(clang_getCursorLocation(record), clang_getCursorLocation(pattern)))
        return false;
    size_t end;
    const char *text = source_at(s, clang_getRangeEnd(clang_getCursorExtent(record)), &end);
    return text && end && text[end - 1] == '}';
}

CXCursor cursor_body(scanner *s, CXCursor record) {
    CXCursor pattern = clang_getSpecializedCursorTemplate(record);
    if (!cursor_is_record(record) || clang_Cursor_isNull(pattern))
        return record;
    /* A member template of an instance has its body in the template around it. */
    while (!clang_isCursorDefinition(cursor_defined(pattern)) &&
           !clang_Cursor_isNull(clang_getSpecializedCursorTemplate(pattern)))
        pattern = clang_getSpecializedCursorTemplate(pattern);
    pattern = cursor_defined(pattern);
    return has_own_body(s, record, pattern) ? record : pattern;
}

CXCursor type_declaration(CXType type) {
    return cursor_defined(clang_getTypeDeclaration(clang_getCanonicalType(type)));
}

bool type_unwrap(CXType *type) {
    if (type->kind == CXType_Elaborated)
        *type = clang_Type_getNamedType(*type);
    else if (type->kind == CXType_Typedef)
        *type = clang_getTypedefDeclUnderlyingType(clang_getTypeDeclaration(*type));
    else
        return false;
    return true;
}

CXType type_peel(CXType type) {
    CXType canonical = clang_getCanonicalType(type);
    while (type_unwrap(&type))
        continue;
    bool has_parts = type.kind == CXType_Pointer || type.kind == CXType_ConstantArray ||
                     type.kind == CXType_LValueReference || type.kind == CXType_FunctionProto;
    return has_parts ? type : canonical;
}

enum CXTypeKind type_kind(CXType type) {
    return clang_getCanonicalType(type).kind;
}

CXType type_bare(CXType type) {
    return type.kind == CXType_Invalid ? type
                                       : clang_getUnqualifiedType(clang_getCanonicalType(type));
}

bool type_is_reference(CXType type) {
    return type_kind(type) == CXType_LValueReference || type_kind(type) == CXType_RValueReference;
}

bool type_is_function(CXType type) {
    return type_kind(type) == CXType_FunctionProto || type_kind(type) == CXType_FunctionNoProto;
}

bool type_is_simd(CXType type) {
    return type_kind(type) == CXType_Vector || type_kind(type) == CXType_ExtVector;
}

bool type_is_const(CXType type) {
    return clang_isConstQualifiedType(clang_getCanonicalType(type));
}

bool type_is_unsigned(CXType type) {
    if (type_kind(type) == CXType_Enum)
        type = clang_getEnumDeclIntegerType(type_declaration(type));
    return type_kind(type) >= CXType_Bool && type_kind(type) <= CXType_UInt128;
}

bool type_is_integer(CXType type) {
    return type_kind(type) > CXType_Bool && type_kind(type) <= CXType_Int128;
}

CXType type_parameter(CXType function, unsigned index) {
    CXType written = clang_getArgType(function, index);
    CXType passed = clang_getArgType(clang_getCanonicalType(function), index);
    return type_kind(written) == passed.kind ? written : passed;
}
