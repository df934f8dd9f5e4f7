#include "generator/scan/rules.h"

#include "generator/scan/spelling.h"
#include "generator/scan/syntax.h"

static const char *after_prefix(const char *text, const char *prefix) {
    return g_str_has_prefix(text, prefix) ? text + strlen(prefix) : NULL;
}

static rule *read_statement(scanner *s, const char *text, place at) {
    words parts = syntax_split(s->memory, text, false);
    const char *pattern = parts.first ? syntax_string(s->memory, parts.first->text) : NULL;
    if (!pattern) {
        scan_error(s, at, "a rule starts with a string, as in AYNA_RULE(\"Enemy\", opt_in)");
        return NULL;
    }
    rule *read = POOL_NEW(s->memory, rule);
    *read = (rule){.pattern = pattern, .type_pattern = pattern, .at = at};
    for (const word *part = parts.first->next; part; part = part->next)
        words_add(s->memory, &read->texts, part->text);
    return read;
}

static void read_rule(scanner *s, const char *text, place at, bool selects) {
    rule *read = read_statement(s, text, at);
    if (!read)
        return;
    const char *call = strstr(read->pattern, "()");
    const char *dot = call ? (call[2] == '.' ? call + 2 : NULL) : strrchr(read->pattern, '.');
    read->member_pattern = dot ? dot + 1 : NULL;
    read->is_for_function = call && (dot || !call[2]);
    if (read->is_for_function) {
        GString *name = g_string_new_len(read->pattern, call - read->pattern);
        g_string_replace(name, ".", "::", 0);
        read->type_pattern = pool_keep(s->memory, g_string_free(name, false));
    } else if (dot) {
        read->type_pattern = pool_text(s->memory, read->pattern, (size_t)(dot - read->pattern));
    }
    s->has_function_rules |= read->is_for_function;
    FOR_EACH(word, part, read->texts) {
        attribute_parse(s, part->text, at, &read->attributes);
    }
    read->selects = selects;
    /* The standard library is not indexed, so its types are met only where fields use them. */
    read->has_matched = g_str_has_prefix(read->pattern, "std::");
    LIST_APPEND(s->rules, read);
}

void rules_read(scanner *s) {
    FOR_EACH(node, holder, s->annotated) {
        FOR_EACH(node, child, cursor_children(s, holder->cursor)) {
            if (child->cursor.kind != CXCursor_AnnotateAttr)
                continue;
            const char *text = cursor_name(s, child->cursor);
            place at = cursor_place(s, child->cursor);
            const char *rest;
            rule *alias;
            if ((rest = after_prefix(text, "ayna-rule:")))
                read_rule(s, rest, at, true);
            else if ((rest = after_prefix(text, "ayna-default:")))
                read_rule(s, rest, at, false);
            else if ((rest = after_prefix(text, "ayna-alias:")) &&
                     (alias = read_statement(s, rest, at)))
                LIST_APPEND(s->aliases, alias);
        }
    }
}

words rules_names_of(scanner *s, CXCursor type) {
    words names = {0};
    const char *name = spell_source_name(s, type);
    words_add(s->memory, &names, name);
    CXCursor pattern = clang_getSpecializedCursorTemplate(type);
    if (!clang_Cursor_isNull(pattern))
        words_add(s->memory, &names, spell_source_name(s, pattern));
    if (!s->is_cxx && strstr(name, "::") && !clang_Cursor_isAnonymous(type))
        words_add(s->memory, &names, cursor_name(s, type));
    FOR_EACH(node, alias, declaration_of(s, type)->typedefs) {
        words_add(s->memory, &names, spell_source_name(s, alias->cursor));
    }
    return names;
}

bool pattern_matches(const char *pattern, const char *name) {
    size_t fixed = strcspn(pattern, "*");
    return strncmp(pattern, name, fixed) == 0 &&
           (pattern[fixed] ? g_pattern_match_simple(pattern + fixed, name + fixed) : !name[fixed]);
}

bool rule_matches_type(const rule *given, CXCursor type, words names) {
    const char *pattern = given->type_pattern;
    if (given->is_for_function != cursor_is_function(type) ||
        (type.kind == CXCursor_VarDecl && strchr(pattern, '*')))
        return false;
    /* "*" is meant for the user's own types, not for the C library's. */
    if (*pattern == '*' && clang_Location_isInSystemHeader(clang_getCursorLocation(type)))
        return false;
    FOR_EACH(word, name, names) {
        if (pattern_matches(pattern, name->text))
            return true;
    }
    return false;
}

bool rule_matches_member(const rule *given, const char *member) {
    return given->member_pattern && pattern_matches(given->member_pattern, member);
}

/* What a rule could have meant: the types, or the members of the types that it names. */
static words candidates_for(scanner *s, const rule *given) {
    words types = {0};
    words members = {0};
    const char *rest = given->member_pattern ? given->member_pattern - 1 : "";
    if (given->is_for_function)
        rest = strstr(given->pattern, "()");
    FOR_EACH(node, type, given->is_for_function ? s->functions : s->declared) {
        words names = rules_names_of(s, type->cursor);
        words_add(s->memory, &types, pool_format(s->memory, "%s%s", names.first->text, rest));
        if (!given->member_pattern || !rule_matches_type(given, type->cursor, names))
            continue;
        FOR_EACH(node, member, cursor_children(s, type->cursor)) {
            if (clang_isDeclaration(member->cursor.kind))
                words_add(s->memory, &members,
                          pool_format(s->memory, "%.*s%s",
                                      (int)(given->member_pattern - given->pattern), given->pattern,
                                      cursor_name(s, member->cursor)));
        }
    }
    return members.count ? members : types;
}

void rules_check(scanner *s) {
    FOR_EACH(rule, given, s->rules) {
        if (!given->has_matched)
            scan_error(s, given->at, "'%s' matches nothing%s", given->pattern,
                       suggest_among(s, given->pattern, candidates_for(s, given)));
    }
}

/* One item of an engine's own annotation, like `Enable` or `Range(0, 1)`. */
static bool read_foreign(scanner *s, const char *item, place at, attribute_list *list) {
    if (text_is(item, "noreflect"))
        attribute_parse(s, "skip", at, list);
    const char *arguments = syntax_token_end(item);
    const char *name = pool_text(s->memory, item, (size_t)(arguments - item));
    const rule *meant = NULL;
    FOR_EACH(rule, alias, s->aliases) {
        if (text_is(alias->pattern, name) || text_is(alias->pattern, item))
            meant = alias;
    }
    for (const word *text = meant ? meant->texts.first : NULL; text; text = text->next) {
        bool passes_arguments = !text->next && !strchr(text->text, '(') && *arguments == '(' &&
                                !text_is(meant->pattern, item);
        attribute_parse(
            s, pool_format(s->memory, "%s%s", text->text, passes_arguments ? arguments : ""), at,
            list);
    }
    return meant || text_is(item, "reflect") || text_is(item, "noreflect");
}

bool rules_read_annotations(scanner *s, CXCursor cursor, attribute_list *list) {
    if (!cursor_is_template(cursor) && cursor.kind != CXCursor_FunctionTemplate &&
        !clang_Cursor_hasAttrs(cursor))
        return false;
    bool is_marked = false;
    FOR_EACH(node, child, cursor_children(s, cursor)) {
        if (child->cursor.kind != CXCursor_AnnotateAttr)
            continue;
        const char *text = cursor_name(s, child->cursor);
        if (g_str_has_prefix(text, "ayna-"))
            continue;
        const char *own = after_prefix(text, "ayna:");
        place at = cursor_place(s, child->cursor);
        is_marked |= own || (text_is(text, "") && read_foreign(s, "", at, list));
        FOR_EACH(word, item, syntax_split(s->memory, own ? own : text, false)) {
            if (own)
                attribute_parse(s, item->text, at, list);
            else
                is_marked |= read_foreign(s, item->text, at, list);
        }
    }
    return is_marked;
}
