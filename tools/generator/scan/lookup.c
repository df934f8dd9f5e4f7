#include "generator/scan/lookup.h"

#include "generator/scan/classes.h"
#include "generator/scan/index.h"
#include "generator/scan/questions.h"
#include "generator/scan/spelling.h"

/* Namespaces may use each other. */
enum { MAX_USING_DEPTH = 4 };

static bool names_type(CXCursor cursor) {
    return cursor_is_record(cursor) || cursor.kind == CXCursor_EnumDecl ||
           cursor.kind == CXCursor_TypedefDecl || cursor.kind == CXCursor_TypeAliasDecl;
}

static entity in_namespace(scanner *s, CXCursor scope, const char *name, bool wants_type,
                           unsigned depth) {
    const char *key = index_key(s, scope, name);
    const nodes *found = wants_type ? NULL : g_hash_table_lookup(s->values, key);
    if (!found)
        found = g_hash_table_lookup(s->types, key);
    if (found)
        return (entity){*found, {.text = key}};
    entity named = {0};
    const nodes *used = g_hash_table_lookup(s->used_namespaces, index_key(s, scope, ""));
    for (const node *other = used ? used->first : NULL;
         other && !named.found.count && depth < MAX_USING_DEPTH; other = other->next)
        named = in_namespace(s, other->cursor, name, wants_type, depth + 1);
    return named;
}

static bool is_template_parameter(CXCursor cursor) {
    return cursor.kind >= CXCursor_TemplateTypeParameter &&
           cursor.kind <= CXCursor_TemplateTemplateParameter;
}

static void add_members_named(scanner *s, CXCursor holder, const char *name, nodes *found) {
    FOR_EACH(node, child, cursor_children(s, holder)) {
        CXCursor member = child->cursor;
        if (!clang_isDeclaration(member.kind) || member.kind == CXCursor_Constructor ||
            member.kind == CXCursor_FieldDecl || is_template_parameter(member))
            continue;
        if (text_is(cursor_name(s, member), name))
            nodes_add(s, found, member);
        else if (member.kind == CXCursor_EnumDecl && !clang_EnumDecl_isScoped(member))
            add_members_named(s, member, name, found);
    }
}

/* In an instance, a parameter of its template means the argument. */
static entity as_template_parameter(scanner *s, CXCursor instance, const char *name) {
    entity named = {0};
    CXCursor body = cursor_body(s, instance);
    if (body.kind != CXCursor_ClassTemplate)
        return named;
    unsigned index = 0;
    FOR_EACH(node, child, cursor_children(s, body)) {
        if (is_template_parameter(child->cursor) && text_is(cursor_name(s, child->cursor), name)) {
            named.code = spell_argument(s, clang_getCursorType(instance), index);
            if (named.code.text)
                nodes_add(s, &named.found, child->cursor);
        }
        index += is_template_parameter(child->cursor);
    }
    return named;
}

static entity in_type(scanner *s, CXCursor scope, const char *name) {
    entity named = as_template_parameter(s, scope, name);
    if (named.found.count)
        return named;
    add_members_named(s, cursor_body(s, scope), name, &named.found);
    if (named.found.count) {
        CXCursor member = named.found.first->cursor;
        named.code = spell_member(s, scope, name);
        named.code.is_private |= cursor_is_private(member);
        return named;
    }
    for (const class_base *base = class_bases(s, scope).first; base && !named.found.count;
         base = base->next)
        if (base->type.kind == CXType_Record)
            named = in_type(s, type_declaration(base->type), name);
    return named;
}

static entity in_scope(scanner *s, CXCursor scope, const char *name, bool wants_type) {
    if (scope.kind == CXCursor_Namespace || scope.kind == CXCursor_TranslationUnit)
        return in_namespace(s, scope, name, wants_type, 0);
    if (s->is_cxx && names_type(scope) && !clang_Cursor_isAnonymousRecordDecl(scope))
        return in_type(s, type_declaration(clang_getCursorType(scope)), name);
    return (entity){0};
}

static entity find(scanner *s, CXCursor scope, const char *name, bool wants_type) {
    if (g_str_has_prefix(name, "::"))
        return find(s, clang_getTranslationUnitCursor(s->unit), name + 2, wants_type);
    const char *last = g_strrstr(name, "::");
    entity named = {0};
    if (last) {
        entity outer = find(s, scope, pool_text(s->memory, name, (size_t)(last - name)), true);
        if (!outer.found.count)
            return outer;
        named = in_scope(s, outer.found.first->cursor, last + 2, wants_type);
        /* What cannot be followed from here, the compiler may still know. */
        if (!named.code.text && outer.code.text)
            named.code =
                (spelling){pool_format(s->memory, "%s%s", outer.code.text, last), false, false};
        return named;
    }
    for (; !named.found.count && !clang_isInvalid(scope.kind); scope = cursor_scope(scope))
        named = in_scope(s, scope, name, wants_type);
    return named;
}

entity lookup_name(scanner *s, CXCursor scope, const char *name) {
    return find(s, scope, name, false);
}

const char *lookup_reveal(scanner *s, const char *constant, const char *name) {
    spelling carrier = {pool_format(s->memory, "ayna::describe::constant<%s>", constant), true,
                        false};
    return pool_format(s->memory, "%s::value",
                       model_code(s->module, carrier, model_stem(s->module, name)));
}

const char *lookup_code(scanner *s, entity named) {
    if (!named.code.is_private)
        return named.code.text;
    CXCursor cursor = named.found.first->cursor;
    CXType type = clang_getCursorType(cursor);
    bool is_type = names_type(cursor) || cursor.kind == CXCursor_TemplateTypeParameter;
    bool is_variable = cursor.kind == CXCursor_VarDecl;
    bool is_value = cursor.kind == CXCursor_EnumConstantDecl ||
                    (is_variable && (type_is_integer(type) || type_kind(type) == CXType_Enum));
    if (is_type)
        return model_code(s->module, named.code, NULL);
    const char *value = lookup_reveal(
        s, pool_format(s->memory, "%s%s", is_value ? "" : "&", named.code.text), named.code.text);
    return is_variable && !is_value ? pool_format(s->memory, "(*%s)", value) : value;
}

static const char *qualify(scanner *s, CXCursor scope, const char *expression, bool is_for_code) {
    if (!s->is_cxx)
        return expression;
    words parts = {0};
    char previous = ' ';
    for (const char *at = expression, *end; *at; at = end) {
        end = syntax_token_end(at);
        const char *token = pool_text(s->memory, at, (size_t)(end - at));
        bool is_member = previous == '.' || (previous == '>' && *at == ':');
        entity named = {0};
        if (syntax_starts_name(at) && !is_member)
            named = lookup_name(s, scope, token);
        if (named.code.text)
            token = is_for_code ? lookup_code(s, named) : named.code.text;
        words_add(s->memory, &parts, token);
        if (*at != ' ')
            previous = *at;
    }
    return words_join(s->memory, parts, "");
}

const char *lookup_for_question(scanner *s, CXCursor scope, const char *expression) {
    return qualify(s, scope, expression, false);
}

const char *lookup_for_code(scanner *s, CXCursor scope, const char *expression) {
    return qualify(s, scope, expression, true);
}

/* What a single name means, unless that depends on a template's arguments. */
static CXCursor plain_meaning(scanner *s, CXCursor scope, const char *text, bool wants_type) {
    entity named = {0};
    if (syntax_starts_name(text) && !*syntax_token_end(text))
        named = find(s, scope, text, wants_type);
    return named.found.count && !strchr(named.code.text, '<') ? named.found.first->cursor
                                                              : clang_getNullCursor();
}

bool lookup_type(scanner *s, CXCursor scope, const char *text, CXType *type, const char **why) {
    CXCursor meant = plain_meaning(s, scope, text, true);
    *type = clang_getCursorType(meant);
    return names_type(meant) || ask_type(s, lookup_for_question(s, scope, text), type, why);
}

number enumerator_value(CXCursor enumerator) {
    CXCursor holder = clang_getCursorSemanticParent(enumerator);
    if (type_is_unsigned(clang_getEnumDeclIntegerType(holder))) {
        uint64_t bits = clang_getEnumConstantDeclUnsignedValue(enumerator);
        return (number){.bits = bits, .real = (double)bits};
    }
    int64_t value = clang_getEnumConstantDeclValue(enumerator);
    return (number){.is_negative = value < 0, .bits = (uint64_t)value, .real = (double)value};
}

bool lookup_number(scanner *s, CXCursor scope, const char *expression, number *value,
                   const char **why) {
    if (syntax_number(expression, value))
        return true;
    CXCursor meant = plain_meaning(s, scope, expression, false);
    if (meant.kind != CXCursor_EnumConstantDecl)
        return ask_number(s, lookup_for_question(s, scope, expression), value, why);
    *value = enumerator_value(meant);
    return true;
}
