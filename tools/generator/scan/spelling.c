#include "generator/scan/spelling.h"

#include "generator/scan/index.h"
#include "generator/scan/marks.h"
#include "generator/scan/syntax.h"

typedef enum style { AS_SOURCE, AS_NAME, AS_CODE } style;

typedef struct speller {
    scanner *s;
    style style;
    bool drops_noexcept;
    bool is_private, is_loose;
} speller;

static const char *spell(speller *sp, CXType type, const char *declarator, bool is_qualified);
static const char *spell_declaration(speller *sp, CXCursor cursor);

static const char *clang_text(scanner *s, CXType type) {
    return scan_keep(s, clang_getTypeSpelling(type));
}

/* Of two integer types with one width, only the target's own intN_t takes that name. */
static const char *sized_integer(scanner *s, CXType type) {
    const nodes *target = g_hash_table_lookup(s->types, "ayna_target_int64");
    bool is_long_64 = type_kind(clang_getCursorType(target->first->cursor)) == CXType_Long;
    switch (type.kind) {
    case CXType_SChar: return "int8_t";
    case CXType_UChar: return "uint8_t";
    case CXType_Short: return "int16_t";
    case CXType_UShort: return "uint16_t";
    case CXType_Int: return "int32_t";
    case CXType_UInt: return "uint32_t";
    case CXType_Long: return is_long_64 ? "int64_t" : NULL;
    case CXType_ULong: return is_long_64 ? "uint64_t" : NULL;
    case CXType_LongLong: return is_long_64 ? NULL : "int64_t";
    case CXType_ULongLong: return is_long_64 ? NULL : "uint64_t";
    default: return NULL;
    }
}

/* Compilers for one target may differ on what these are, so code keeps them as they were written.
 */
static const char *standard_typedef(scanner *s, CXType type) {
    static const char *const names[] = {"int8_t",   "int16_t",   "int32_t",  "int64_t", "uint8_t",
                                        "uint16_t", "uint32_t",  "uint64_t", "size_t",  "ptrdiff_t",
                                        "intptr_t", "uintptr_t", NULL};
    do {
        CXCursor alias = clang_getTypeDeclaration(type);
        if (type.kind == CXType_Typedef && g_strv_contains(names, cursor_name(s, alias)) &&
            clang_Location_isInSystemHeader(clang_getCursorLocation(alias)))
            return cursor_name(s, alias);
    } while (type_unwrap(&type));
    return NULL;
}

static const char *spell_builtin(speller *sp, CXType type) {
    if (type_kind(type) == CXType_Bool)
        return "bool";
    if (type_is_simd(type) && sp->style != AS_CODE)
        return pool_format(sp->s->memory, "simd<%s, %lld>",
                           spell_builtin(sp, clang_getElementType(type_bare(type))),
                           clang_getNumElements(type_bare(type)));
    const char *name = sp->style == AS_CODE ? standard_typedef(sp->s, type)
                                            : sized_integer(sp->s, type_bare(type));
    sp->is_loose |= type_kind(type) > CXType_LongDouble || type_kind(type) < CXType_Void;
    return name ? name : clang_text(sp->s, type_bare(type));
}

static CXCursor template_parameter(scanner *s, CXCursor instance, unsigned index) {
    CXCursor pattern = clang_getSpecializedCursorTemplate(instance);
    if (pattern.kind == CXCursor_ClassTemplatePartialSpecialization)
        pattern = clang_getSpecializedCursorTemplate(pattern);
    FOR_EACH(node, child, cursor_children(s, pattern)) {
        if (clang_isDeclaration(child->cursor.kind) && index-- == 0)
            return child->cursor;
    }
    return clang_getNullCursor();
}

static const char *spell_enum_argument(speller *sp, CXType type, long long value) {
    CXCursor enumeration = type_declaration(type);
    const char *name = spell_declaration(sp, enumeration);
    FOR_EACH(node, child, cursor_children(sp->s, enumeration)) {
        if (child->cursor.kind == CXCursor_EnumConstantDecl &&
            (clang_getEnumConstantDeclValue(child->cursor) == value ||
             clang_getEnumConstantDeclUnsignedValue(child->cursor) == (unsigned long long)value))
            return pool_format(sp->s->memory, "%s::%s", name, cursor_name(sp->s, child->cursor));
    }
    return pool_format(sp->s->memory, "%s(%lld)", name, value);
}

/* libclang shows some arguments, like templates and packs of values, only as part of a name. */
static const char *printed_argument(speller *sp, CXType instance, unsigned index) {
    const char *name = scan_keep(sp->s, clang_getCursorDisplayName(type_declaration(instance)));
    const char *open = strchr(name, '<');
    words printed = {0};
    if (open)
        printed =
            syntax_split(sp->s->memory, pool_text(sp->s->memory, open + 1, strlen(open) - 2), true);
    FOR_EACH(word, argument, printed) {
        if (index-- == 0)
            return argument->text;
    }
    return NULL;
}

/* NULL for one that libclang does not show, which is then its parameter's default. */
static const char *spell_template_argument(speller *sp, CXType instance, unsigned index) {
    CXType type = clang_Type_getTemplateArgumentAsType(instance, index);
    if (type.kind != CXType_Invalid)
        return spell(sp, type, "", true);
    CXCursor cursor = type_declaration(instance);
    CXType parameter = clang_getCursorType(template_parameter(sp->s, cursor, index));
    if (clang_Cursor_getTemplateArgumentKind(cursor, index) == CXTemplateArgumentKind_Integral) {
        long long value = clang_Cursor_getTemplateArgumentValue(cursor, index);
        if (type_kind(parameter) == CXType_Bool)
            return value ? "true" : "false";
        if (type_kind(parameter) == CXType_Enum)
            return spell_enum_argument(sp, parameter, value);
        if (type_is_unsigned(parameter)) {
            unsigned long long bits = clang_Cursor_getTemplateArgumentUnsignedValue(cursor, index);
            return pool_format(sp->s->memory, bits > INT64_MAX ? "%lluU" : "%llu", bits);
        }
        if (type_is_integer(parameter))
            return pool_format(sp->s->memory, "%lld", value);
    }
    return printed_argument(sp, instance, index);
}

static bool is_default_argument(scanner *s, CXType instance, unsigned index) {
    static const char *const helpers[] = {"char_traits", "less",           "hash",
                                          "equal_to",    "default_delete", NULL};
    CXType argument = type_bare(clang_Type_getTemplateArgumentAsType(instance, index));
    if (argument.kind != CXType_Record || !cursor_is_in_std(s, type_declaration(argument)))
        return false;
    const char *name = cursor_name(s, type_declaration(argument));
    return text_is(name, "allocator") ||
           (g_strv_contains(helpers, name) &&
            clang_equalTypes(type_bare(clang_Type_getTemplateArgumentAsType(argument, 0)),
                             type_bare(clang_Type_getTemplateArgumentAsType(instance, 0))));
}

static const char *with_arguments(speller *sp, CXCursor cursor, const char *name) {
    CXType instance = type_bare(clang_getCursorType(cursor));
    int count = cursor_is_record(cursor) ? clang_Type_getNumTemplateArguments(instance) : -1;
    if (count < 0)
        return name;
    bool is_standard = cursor_is_in_std(sp->s, cursor);
    while (is_standard && count > 1 && is_default_argument(sp->s, instance, (unsigned)count - 1))
        count--;
    words arguments = {0};
    for (unsigned i = 0; i < (unsigned)count; i++) {
        const char *argument = spell_template_argument(sp, instance, i);
        if (argument)
            words_add(sp->s->memory, &arguments, argument);
    }
    const char *list = words_join(sp->s->memory, arguments, ", ");
    if (is_standard && text_is(name, "basic_string") && text_is(list, "char"))
        return "string";
    return pool_format(sp->s->memory, "%s<%s>", name, list);
}

/* In C a type declared inside a struct belongs to the file, but is named as C++ would name it. */
static CXCursor naming_scope(speller *sp, CXCursor cursor) {
    CXCursor scope = cursor_scope(cursor);
    if (!sp->s->is_cxx && clang_isCursorDefinition(cursor) && cursor.kind != CXCursor_VarDecl)
        scope = clang_getCursorLexicalParent(cursor);
    while (clang_Cursor_isAnonymousRecordDecl(scope) ||
           (scope.kind == CXCursor_Namespace &&
            (clang_Cursor_isInlineNamespace(scope) || clang_Cursor_isAnonymous(scope))))
        scope = sp->s->is_cxx ? cursor_scope(scope) : clang_getCursorLexicalParent(scope);
    return scope;
}

static const char *in_scope(speller *sp, CXCursor scope, const char *name) {
    /* After a global `using namespace`, a plain name may mean two things. */
    if (!clang_isDeclaration(scope.kind))
        return sp->style == AS_CODE && g_hash_table_contains(sp->s->used_namespaces, "")
                   ? pool_format(sp->s->memory, "::%s", name)
                   : name;
    return pool_format(sp->s->memory, "%s::%s", spell_declaration(sp, scope), name);
}

static const char *spell_declaration(speller *sp, CXCursor cursor) {
    scanner *s = sp->s;
    bool is_type = cursor_is_record(cursor) || cursor.kind == CXCursor_EnumDecl;
    if (is_type && sp->style == AS_NAME && declaration_of(s, cursor)->instance_name)
        return declaration_of(s, cursor)->instance_name;
    if (is_type && clang_Cursor_isAnonymous(cursor)) {
        const declaration *unnamed = declaration_of(s, cursor);
        sp->is_private |= unnamed->code.is_private;
        sp->is_loose |= !unnamed->name;
        return !unnamed->name         ? "unnamed"
               : sp->style == AS_CODE ? unnamed->code.text
                                      : unnamed->name;
    }
    if (sp->style == AS_CODE && !s->is_cxx)
        return clang_text(s, clang_getCursorType(cursor));
    const char *name = cursor_name(s, cursor);
    if (is_type && sp->style == AS_NAME && marks_of_type(s, cursor)->of[MARK_NAME])
        name = marks_text(marks_of_type(s, cursor), MARK_NAME);
    if (strstr(name, "::"))
        return name;
    sp->is_private |=
        cursor_is_private(cursor) || cursor_is_private(clang_getSpecializedCursorTemplate(cursor));
    CXCursor scope =
        naming_scope(sp, cursor.kind == CXCursor_Namespace ? cursor : cursor_defined(cursor));
    return in_scope(sp, scope, with_arguments(sp, cursor, name));
}

static bool has_value_called(scanner *s, CXCursor holder, const char *name) {
    FOR_EACH(node, child, cursor_children(s, holder)) {
        CXCursor member = child->cursor;
        bool is_value = member.kind == CXCursor_FieldDecl || member.kind == CXCursor_VarDecl ||
                        member.kind == CXCursor_CXXMethod ||
                        member.kind == CXCursor_EnumConstantDecl;
        bool is_open = (member.kind == CXCursor_EnumDecl && !clang_EnumDecl_isScoped(member)) ||
                       clang_Cursor_isAnonymousRecordDecl(member);
        if (is_value ? text_is(cursor_name(s, member), name)
                     : is_open && has_value_called(s, member, name))
            return true;
    }
    return false;
}

/* A value may hide a type of the same name, as in `stat` and `enum Kind {...} Kind`. */
static bool is_hidden(scanner *s, CXCursor type) {
    if (clang_Cursor_isAnonymous(type))
        return false;
    CXCursor scope = cursor_scope(type);
    const char *name = cursor_name(s, type);
    return cursor_is_record(scope) ? has_value_called(s, cursor_body(s, scope), name)
                                   : g_hash_table_contains(s->values, index_key(s, scope, name));
}

static const char *spell_tagged(speller *sp, CXCursor cursor) {
    const char *name = spell_declaration(sp, cursor);
    if (sp->style != AS_CODE || !sp->s->is_cxx || !is_hidden(sp->s, cursor))
        return name;
    const char *keyword = cursor.kind == CXCursor_EnumDecl    ? "enum"
                          : cursor.kind == CXCursor_UnionDecl ? "union"
                          : cursor.kind == CXCursor_ClassDecl ? "class"
                                                              : "struct";
    return pool_format(sp->s->memory, "%s %s", keyword, name);
}

static const char *spell_function(speller *sp, CXType type, const char *declarator) {
    words parameters = {0};
    for (int i = 0; i < clang_getNumArgTypes(type); i++)
        words_add(sp->s->memory, &parameters,
                  spell(sp, type_parameter(type, (unsigned)i), "", false));
    if (type.kind == CXType_FunctionProto && clang_isFunctionTypeVariadic(type))
        words_add(sp->s->memory, &parameters, "...");
    if (!parameters.count && sp->style == AS_CODE && !sp->s->is_cxx)
        words_add(sp->s->memory, &parameters, "void");
    bool is_noexcept = !sp->drops_noexcept && clang_getExceptionSpecificationType(type) ==
                                                  CXCursor_ExceptionSpecificationKind_BasicNoexcept;
    sp->is_loose = true;
    sp->drops_noexcept = false;
    return spell(sp, clang_getResultType(type),
                 pool_format(sp->s->memory, "%s(%s)%s", declarator,
                             words_join(sp->s->memory, parameters, ", "),
                             is_noexcept ? " noexcept" : ""),
                 true);
}

static const char *qualifiers_of(CXType type) {
    static const char *const texts[] = {"", "const ", "volatile ", "const volatile "};
    type = clang_getCanonicalType(type);
    return texts[!!clang_isConstQualifiedType(type) + 2 * !!clang_isVolatileQualifiedType(type)];
}

/* C's declarators read from the inside out: `declarator` is what has been spelled so far. */
static const char *spell_qualified(speller *sp, CXType type, const char *qualifiers,
                                   const char *declarator) {
    pool *memory = sp->s->memory;
    CXType inner = type_peel(type);
    sp->is_loose |= clang_isRestrictQualifiedType(clang_getCanonicalType(type)) != 0;
    if (inner.kind == CXType_Pointer || inner.kind == CXType_LValueReference ||
        inner.kind == CXType_RValueReference) {
        const char *sign = inner.kind == CXType_Pointer           ? "*"
                           : inner.kind == CXType_LValueReference ? "&"
                                                                  : "&&";
        const char *longer =
            g_strchomp(pool_format(memory, "%s%s%s", sign, qualifiers, declarator));
        return spell(sp, clang_getPointeeType(inner), longer, true);
    }
    bool is_array = inner.kind == CXType_ConstantArray || inner.kind == CXType_IncompleteArray;
    bool is_function = inner.kind == CXType_FunctionProto || inner.kind == CXType_FunctionNoProto;
    if ((is_array || is_function) && (*declarator == '*' || *declarator == '&'))
        declarator = pool_format(memory, "(%s)", declarator);
    if (is_function)
        return spell_function(sp, inner, declarator);
    if (is_array)
        return spell_qualified(
            sp, clang_getArrayElementType(inner), qualifiers,
            inner.kind == CXType_IncompleteArray
                ? pool_format(memory, "%s[]", declarator)
                : pool_format(memory, "%s[%lld]", declarator, clang_getArraySize(inner)));
    const char *name = inner.kind == CXType_Record || inner.kind == CXType_Enum
                           ? spell_tagged(sp, type_declaration(inner))
                           : spell_builtin(sp, type);
    return pool_format(memory, "%s%s%s%s", qualifiers, name,
                       *declarator && *declarator != '[' ? " " : "", declarator);
}

static const char *spell(speller *sp, CXType type, const char *declarator, bool is_qualified) {
    return spell_qualified(sp, type, is_qualified ? qualifiers_of(type) : "", declarator);
}

const char *spell_source_name(scanner *s, CXCursor cursor) {
    return spell_declaration(&(speller){.s = s, .style = AS_SOURCE}, cursor);
}

const char *spell_name(scanner *s, CXType type) {
    return spell(&(speller){.s = s, .style = AS_NAME}, type, "", false);
}

static spelling finish(const speller *sp, const char *text) {
    return (spelling){text, sp->is_private, sp->is_loose};
}

spelling spell_code(scanner *s, CXType type) {
    speller sp = {.s = s, .style = AS_CODE};
    return finish(&sp, spell(&sp, type, "", false));
}

const char *spell_pointer_name(scanner *s, CXType function) {
    return spell(&(speller){.s = s, .style = AS_NAME, .drops_noexcept = true}, function, "*",
                 false);
}

spelling spell_pointer_code(scanner *s, CXType function, const char *class_code) {
    speller sp = {.s = s, .style = AS_CODE, .drops_noexcept = true};
    const char *pointer = class_code ? pool_format(s->memory, "(%s::*)", class_code) : "*";
    return finish(&sp, spell(&sp, function, pointer, false));
}

spelling spell_member(scanner *s, CXCursor scope, const char *member) {
    speller sp = {.s = s, .style = AS_CODE};
    while (scope.kind == CXCursor_Namespace && clang_Cursor_isAnonymous(scope))
        scope = cursor_scope(scope);
    return finish(&sp, s->is_cxx ? in_scope(&sp, scope, member) : member);
}

spelling spell_argument(scanner *s, CXType instance, unsigned index) {
    speller sp = {.s = s, .style = AS_CODE};
    return finish(&sp, spell_template_argument(&sp, type_bare(instance), index));
}

void spell_unnamed(scanner *s, CXType type, const char *name, spelling value) {
    for (type = type_bare(type);
         type.kind == CXType_Pointer || type.kind == CXType_ConstantArray;) {
        type = type_bare(type.kind == CXType_Pointer ? clang_getPointeeType(type)
                                                     : clang_getArrayElementType(type));
        value.text = pool_format(s->memory, "%s[0]", value.text);
    }
    CXCursor cursor = type_declaration(type);
    if ((type.kind != CXType_Record && type.kind != CXType_Enum) ||
        !clang_Cursor_isAnonymous(cursor) || declaration_of(s, cursor)->name)
        return;
    value.text = pool_format(s->memory, "AYNA_TYPE_OF(%s)", value.text);
    declaration_of(s, cursor)->name = name;
    declaration_of(s, cursor)->code = value;
}
