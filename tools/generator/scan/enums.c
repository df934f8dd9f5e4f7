/* Enums. */
#include "generator/scan/describe.h"
#include "generator/scan/lookup.h"
#include "generator/scan/spelling.h"

static void add_enumerator(scanner *s, model_type *type, CXCursor holder, CXCursor cursor) {
    const char *name = cursor_name(s, cursor);
    marks found = marks_of_member(s, holder, cursor, name);
    if (found.of[MARK_SKIP])
        return;
    model_enumerator *added = POOL_NEW(s->memory, model_enumerator);
    added->name = marks_apply(&found, marks_of_type(s, holder), name, &added->attributes);
    added->number = number_text(s->memory, enumerator_value(cursor));
    added->flags = marks_flags(&found);
    added->doc = cursor_doc(s, cursor);
    spelling code = spell_member(s, holder, name);
    if (!code.is_private && !(s->is_cxx && clang_Cursor_isAnonymous(holder)))
        added->code = code.text;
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
        describe_element(s, clang_getCanonicalType(clang_getEnumDeclIntegerType(cursor)), at);
    model_type *described = integer ? describe_declared(s, type, AYNA_KIND_ENUM, at) : NULL;
    if (!described)
        return NULL;
    described->element = integer;
    described->is_size_asserted = true;
    FOR_EACH(node, child, cursor_children(s, cursor)) {
        if (child->cursor.kind == CXCursor_EnumConstantDecl)
            add_enumerator(s, described, cursor, child->cursor);
    }
    return described;
}
