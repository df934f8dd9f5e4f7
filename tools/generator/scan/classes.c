#include "generator/scan/classes.h"

#include "generator/scan/marks.h"
#include "generator/scan/questions.h"
#include "generator/scan/spelling.h"

static void add_base(scanner *s, class_base_list *list, CXCursor specifier, CXType type) {
    class_base *base = POOL_NEW(s->memory, class_base);
    *base = (class_base){.specifier = specifier, .type = clang_getCanonicalType(type)};
    LIST_APPEND(*list, base);
}

/* Adds the arguments for a base that is one of the template's own parameters, or a pack of them. */
static bool add_parameter_bases(scanner *s, CXCursor record, CXCursor specifier,
                                class_base_list *list) {
    const char *name = scan_keep(s, clang_getTypeSpelling(clang_getCursorType(specifier)));
    unsigned index = 0;
    const node *parameter = cursor_children(s, cursor_body(s, record)).first;
    for (; parameter && !text_is(cursor_name(s, parameter->cursor), name);
         parameter = parameter->next)
        index += clang_isDeclaration(parameter->cursor.kind) != 0;
    if (!parameter || parameter->cursor.kind != CXCursor_TemplateTypeParameter)
        return false;
    CXType instance = clang_getCanonicalType(clang_getCursorType(record));
    bool is_pack =
        strstr(scan_keep(s, clang_getCursorPrettyPrinted(parameter->cursor, NULL)), "...");
    unsigned end = is_pack ? (unsigned)clang_Type_getNumTemplateArguments(instance) : index + 1;
    for (; index < end; index++)
        add_base(s, list, specifier, clang_Type_getTemplateArgumentAsType(instance, index));
    return true;
}

class_base_list class_bases(scanner *s, CXCursor record) {
    class_base_list list = {0};
    if (!s->is_cxx)
        return list;
    CXCursor body = cursor_body(s, record);
    FOR_EACH(node, child, cursor_children(s, body)) {
        CXType type = clang_getCursorType(child->cursor);
        if (child->cursor.kind == CXCursor_CXXBaseSpecifier &&
            (type_kind(type) == CXType_Record || body.kind != CXCursor_ClassTemplate ||
             !add_parameter_bases(s, record, child->cursor, &list)))
            add_base(s, &list, child->cursor, type);
    }
    return list;
}

/* libclang shows no bases of an instance. But inside one, the name of a base's template means that
 * base, so the compiler can be asked for it. */
bool class_resolve_base(scanner *s, CXCursor record, class_base *base) {
    if (base->type.kind == CXType_Record)
        return true;
    CXCursor pattern = clang_getTypeDeclaration(base->type);
    if (pattern.kind != CXCursor_ClassTemplate)
        return false;
    const char *why;
    return ask_type(s,
                    pool_format(s->memory, "struct %s",
                                spell_member(s, record, cursor_name(s, pattern)).text),
                    &base->type, &why) &&
           !clang_equalCursors(type_declaration(base->type), record);
}

static bool is_copy_constructor(CXCursor member) {
    return clang_CXXConstructor_isCopyConstructor(member);
}

static bool is_move(CXCursor member) {
    return clang_CXXConstructor_isMoveConstructor(member) ||
           clang_CXXMethod_isMoveAssignmentOperator(member);
}

uint32_t class_flags(scanner *s, CXCursor record) {
    uint32_t flags = 0;
    bool suppresses_move = false;
    bool declares_move = false;
    FOR_EACH(node, child, cursor_children(s, cursor_body(s, record))) {
        CXCursor member = child->cursor;
        suppresses_move |= member.kind == CXCursor_Destructor || is_copy_constructor(member) ||
                           clang_CXXMethod_isCopyAssignmentOperator(member);
        declares_move |= clang_CXXConstructor_isMoveConstructor(member) != 0;
        if (clang_CXXMethod_isDefaulted(member) || clang_CXXMethod_isDeleted(member))
            continue;
        if (clang_CXXConstructor_isDefaultConstructor(member))
            flags |= AYNA_TYPE_CUSTOM_INIT;
        if (is_copy_constructor(member))
            flags |= AYNA_TYPE_CUSTOM_COPY | AYNA_TYPE_CUSTOM_MOVE;
        if (is_move(member) || clang_CXXMethod_isCopyAssignmentOperator(member))
            flags |= AYNA_TYPE_CUSTOM_MOVE;
        if (member.kind == CXCursor_Destructor)
            flags |= AYNA_TYPE_CUSTOM_DESTROY;
    }
    return flags | (suppresses_move && !declares_move ? AYNA_TYPE_CUSTOM_MOVE : 0);
}

static bool can_copy(scanner *s, CXType type);

/* Containers claim to be copyable whatever they hold, and then fail to compile. */
static bool copies_its_arguments(scanner *s, CXCursor record) {
    static const char *const containers[] = {
        "vector",   "deque",    "list",          "forward_list",  "array",
        "map",      "multimap", "unordered_map", "unordered_set", "unordered_multimap",
        "set",      "multiset", "queue",         "stack",         "unordered_multiset",
        "optional", "variant",  "pair",          "tuple",         "priority_queue",
        NULL};
    static const char *const adapters[] = {"list", "map", "set", "optional", "variant", NULL};
    const char *adapter = marks_text(marks_of_type(s, record), MARK_ADAPTER);
    if (adapter)
        return g_strv_contains(adapters, adapter);
    return cursor_is_in_std(s, record) && g_strv_contains(containers, cursor_name(s, record));
}

static bool can_copy_arguments(scanner *s, CXType instance) {
    for (int i = 0; i < clang_Type_getNumTemplateArguments(instance); i++)
        if (!can_copy(s, clang_Type_getTemplateArgumentAsType(instance, (unsigned)i)))
            return false;
    return true;
}

static bool can_copy_members(scanner *s, CXType type) {
    CXCursor record = type_declaration(type);
    bool is_defaulted = false;
    bool declares_move = false;
    FOR_EACH(node, child, cursor_children(s, cursor_body(s, record))) {
        declares_move |= is_move(child->cursor);
        if (!is_copy_constructor(child->cursor))
            continue;
        if (clang_CXXMethod_isDeleted(child->cursor) ||
            clang_getCXXAccessSpecifier(child->cursor) == CX_CXXPrivate)
            return false;
        if (!clang_CXXMethod_isDefaulted(child->cursor))
            return true;
        is_defaulted = true;
    }
    if (declares_move && !is_defaulted)
        return false;
    FOR_EACH(class_base, base, class_bases(s, record)) {
        if ((cursor_is_in_std(s, record) || class_resolve_base(s, record, base)) &&
            !can_copy(s, base->type))
            return false;
    }
    FOR_EACH(node, field, type_fields(s, type)) {
        if (!can_copy(s, clang_getCursorType(field->cursor)))
            return false;
    }
    return true;
}

static bool can_copy(scanner *s, CXType type) {
    type = clang_getCanonicalType(type);
    if (type.kind == CXType_ConstantArray)
        return can_copy(s, clang_getArrayElementType(type));
    if (type.kind != CXType_Record)
        return true;
    CXCursor record = type_declaration(type);
    declaration *known = declaration_of(s, record);
    if (known->is_being_judged)
        return true;
    known->is_being_judged = true;
    bool is_copyable = copies_its_arguments(s, record)
                           ? can_copy_arguments(s, type) &&
                                 (cursor_is_in_std(s, record) || can_copy_members(s, type))
                           : can_copy_members(s, type);
    known->is_being_judged = false;
    return is_copyable;
}

/* Plain data may still have constructors that are deleted, or an allocator of its own. */
static bool has_special_members(scanner *s, CXCursor record) {
    FOR_EACH(node, child, cursor_children(s, cursor_body(s, record))) {
        CXCursor member = child->cursor;
        if (member.kind == CXCursor_Constructor || member.kind == CXCursor_Destructor ||
            (member.kind == CXCursor_CXXMethod && text_is(cursor_name(s, member), "operator new")))
            return true;
    }
    FOR_EACH(class_base, base, class_bases(s, record)) {
        if (base->type.kind != CXType_Record ||
            has_special_members(s, type_declaration(base->type)))
            return true;
    }
    return false;
}

model_class class_kind(scanner *s, CXType record) {
    record = clang_getCanonicalType(record);
    if (!s->is_cxx ||
        (clang_isPODType(record) && !has_special_members(s, type_declaration(record))))
        return CLASS_TRIVIAL;
    return can_copy(s, record) ? CLASS_COPYABLE : CLASS_NOT_COPYABLE;
}

bool class_is_trivially_copyable(scanner *s, CXType type) {
    if (!s->is_cxx || clang_isPODType(clang_getCanonicalType(type)))
        return true;
    number answer;
    const char *why;
    return ask_number(
               s, pool_format(s->memory, "__is_trivially_copyable(%s)", spell_code(s, type).text),
               &answer, &why) &&
           answer.bits;
}
