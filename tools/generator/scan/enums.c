/* Enums, and integers that `values` makes into enums. */
#include "generator/scan/describe.h"
#include "generator/scan/lookup.h"
#include "generator/scan/questions.h"
#include "generator/scan/rules.h"
#include "generator/scan/spelling.h"

static void add_enumerator(scanner *s, model_type *type, CXCursor holder, CXCursor cursor,
                           number value) {
    const char *name = cursor_name(s, cursor);
    marks found = marks_of_member(s, holder, cursor, name);
    if (found.of[MARK_SKIP])
        return;
    model_enumerator *added = POOL_NEW(s->memory, model_enumerator);
    added->name = marks_apply(&found, marks_of_type(s, holder), name, &added->attributes);
    added->number = number_text(s->memory, value);
    added->flags = marks_flags(&found);
    added->doc = clang_isDeclaration(cursor.kind) ? cursor_doc(s, cursor) : NULL;
    if (holder.kind == CXCursor_EnumDecl && !(s->is_cxx && clang_Cursor_isAnonymous(holder))) {
        spelling code = spell_member(s, holder, name);
        added->code = code.is_private ? NULL : code.text;
    }
    FOR_EACH(model_enumerator, other, type->enumerators) {
        if ((added->attributes.source_name || other->attributes.source_name) &&
            text_is(other->name, added->name))
            scan_error(s, cursor_place(s, cursor), "'%s' has two enumerators called '%s'",
                       type->name, added->name);
    }
    LIST_APPEND(type->enumerators, added);
}

model_type *describe_enum(scanner *s, CXType type, site *at) {
    CXCursor cursor = type_declaration(type);
    if (declaration_of(s, cursor)->type)
        return declaration_of(s, cursor)->type;
    model_type *integer =
        describe_plain(s, clang_getCanonicalType(clang_getEnumDeclIntegerType(cursor)), at);
    model_type *described = integer ? describe_declared(s, type, AYNA_KIND_ENUM, at) : NULL;
    if (!described)
        return NULL;
    described->element = integer;
    described->is_size_asserted = true;
    FOR_EACH(node, child, cursor_children(s, cursor)) {
        if (child->cursor.kind == CXCursor_EnumConstantDecl)
            add_enumerator(s, described, cursor, child->cursor, enumerator_value(child->cursor));
    }
    return described;
}

bool describe_find_values(scanner *s, CXType *type) {
    CXType at = *type;
    while (at.kind != CXType_Typedef ||
           !marks_of_type(s, clang_getTypeDeclaration(at))->of[MARK_VALUES])
        if (!type_unwrap(&at))
            return false;
    *type = at;
    return true;
}

static bool matches_any(const attribute *mark, const char *name) {
    FOR_EACH(word, pattern, mark->arguments) {
        if (pattern_matches(pattern->text, name))
            return true;
    }
    return false;
}

/* False for whatever is not an integer constant, which a pattern may well match too. */
static bool constant_value(scanner *s, CXCursor constant, number *value) {
    const char *why;
    if (constant.kind == CXCursor_EnumConstantDecl) {
        *value = enumerator_value(constant);
        return true;
    }
    bool is_number =
        constant.kind == CXCursor_VarDecl
            ? type_is_const(clang_getCursorType(constant)) && evaluate_variable(constant, value)
            : ask_number(s, cursor_name(s, constant), value, &why);
    return is_number && !value->is_real;
}

static void add_constants(scanner *s, model_type *type, CXCursor alias, const attribute *mark) {
    GHashTable *seen = pool_table(s->memory);
    bool is_signed = !type_is_unsigned(clang_getCursorType(alias));
    s->questions->wants_macros = true;
    FOR_EACH(node, constant, s->constants) {
        const char *name = cursor_name(s, constant->cursor);
        number value;
        if (!matches_any(mark, name) || !constant_value(s, constant->cursor, &value) ||
            !g_hash_table_add(seen, (char *)name))
            continue;
        if (number_fits(value, 8 * type->size, is_signed))
            add_enumerator(s, type, alias, constant->cursor, value);
        else if (!marks_of_member(s, alias, constant->cursor, name).of[MARK_SKIP])
            scan_error(s, mark->at,
                       "%s does not fit '%s'; AYNA_RULE(\"%s.%s\", skip) leaves it out", name,
                       type->name, type->name, name);
    }
    if (!g_hash_table_size(seen))
        scan_error(s, mark->at, "no integer constant or macro matches '%s'",
                   mark->arguments.first->text);
}

model_type *describe_values(scanner *s, CXType alias, site *at) {
    CXCursor cursor = clang_getTypeDeclaration(alias);
    declaration *known = declaration_of(s, cursor);
    if (known->type)
        return known->type;
    const marks *found = marks_of_type(s, cursor);
    model_attributes attributes = {0};
    const char *name = marks_apply(found, NULL, spell_source_name(s, cursor), &attributes);
    model_type *integer = describe_plain(s, type_bare(alias), at);
    if (integer && model_find(s->module, name))
        return describe_failure(s, at, "another type is called '%s' too", name);
    if (!integer)
        return NULL;
    model_type *type = known->type = describe_named(s, name, AYNA_KIND_ENUM, spell_code(s, alias));
    type->element = integer;
    type->size = integer->size;
    type->flags = marks_flags(found) & (AYNA_TYPE_FLAGS | AYNA_HIDDEN | AYNA_NOSCRIPT);
    type->attributes = attributes;
    type->doc = cursor_doc(s, cursor);
    add_constants(s, type, cursor, found->of[MARK_VALUES]);
    return type;
}
