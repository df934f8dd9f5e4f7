#include "generator/scan/marks.h"

#include "generator/scan/rules.h"
#include "generator/scan/syntax.h"

/* Attributes on their way into `found`. */
typedef struct gathering {
    scanner *s;
    marks found;
    unsigned target;
    unsigned passed_over; /* Attributes for these targets are another declaration's. */
} gathering;

static const char *unquote(scanner *s, const char *text) {
    const char *contents = syntax_string(s->memory, text);
    return contents ? contents : text;
}

static void put_meta(scanner *s, words *meta, const char *key, const char *value) {
    word *entry = meta->first;
    while (entry && !text_is(entry->text, key))
        entry = entry->next;
    if (!entry)
        entry = words_add(s->memory, meta, key);
    entry->value = value;
}

static const char *target_text(unsigned target) {
    static const char *const texts[] = {"a struct, class or union",
                                        "an enum",
                                        "a field",
                                        "an enumerator",
                                        "a function",
                                        "a variable",
                                        "a parameter",
                                        "a typedef of an integer"};
    return texts[g_bit_nth_lsf(target & ON_FIELD ? ON_FIELD : target, -1)];
}

static void put(gathering *g, const attribute *given) {
    if (given->id == MARK_META)
        put_meta(g->s, &g->found.meta, unquote(g->s, given->arguments.first->text),
                 given->arguments.count > 1 ? unquote(g->s, given->arguments.last->text) : "");
    if (given->id == MARK_OWNED || given->id == MARK_BORROWED) {
        const attribute **other =
            &g->found.of[given->id == MARK_OWNED ? MARK_BORROWED : MARK_OWNED];
        if (*other && (*other)->next == given)
            scan_error(g->s, given->at, "a pointer is either owned or borrowed, not both");
        *other = NULL;
    }
    g->found.of[given->id] = given;
}

/* A list is shared if it goes to several sorts of declaration, each of which takes what fits. */
static void put_all(gathering *g, attribute_list list, bool is_shared) {
    FOR_EACH(attribute, given, list) {
        const attribute_kind *kind = &attribute_kinds[given->id];
        if (kind->targets & g->passed_over)
            continue;
        if (kind->targets & g->target)
            put(g, given);
        else if (!is_shared)
            scan_error(g->s, given->at, "'%s' is for %s, not for %s", kind->name,
                       target_text(kind->targets), target_text(g->target));
    }
}

static void select_as(gathering *g, selection how) {
    g->found.selection = MAX(g->found.selection, how);
}

static void put_in_place(gathering *g, CXCursor cursor) {
    attribute_list list = {0};
    if (rules_read_annotations(g->s, cursor, &list))
        select_as(g, SELECTED);
    put_all(g, list, false);
}

static bool has_wildcard(const char *pattern) {
    return strchr(pattern, '*');
}

/* `member` is NULL for the rules about the type itself. */
static void put_rules(gathering *g, CXCursor type, const char *member, bool selects) {
    if (!g->s->rules.count)
        return;
    words names = rules_names_of(g->s, type);
    bool has_typedef = declaration_of(g->s, type)->typedefs.count;
    FOR_EACH(rule, given, g->s->rules) {
        if (given->selects != selects || !member != !given->member_pattern ||
            (member && !rule_matches_member(given, member)) ||
            !rule_matches_type(given, type, names))
            continue;
        given->has_matched = true;
        put_all(g, given->attributes, has_wildcard(given->pattern) || (!member && has_typedef));
        if (selects)
            select_as(g, has_wildcard(given->pattern) ? SELECTED_BY_WILDCARD : SELECTED);
    }
}

static bool has_member(scanner *s, CXCursor type, const rule *given) {
    FOR_EACH(node, child, cursor_children(s, type)) {
        CXCursor member = child->cursor;
        bool is_data = member.kind == CXCursor_FieldDecl ||
                       member.kind == CXCursor_EnumConstantDecl || member.kind == CXCursor_ParmDecl;
        if ((is_data && rule_matches_member(given, cursor_name(s, member))) ||
            (clang_Cursor_isAnonymousRecordDecl(member) && has_member(s, member, given)))
            return true;
    }
    return false;
}

/* A rule for a member counts as matched even if its type is not reflected. One that names the
 * type exactly selects it. */
static void find_member_rules(gathering *g, CXCursor type) {
    words names = rules_names_of(g->s, type);
    FOR_EACH(rule, given, g->s->rules) {
        if (!given->member_pattern || !rule_matches_type(given, type, names))
            continue;
        given->has_matched |= has_member(g->s, cursor_body(g->s, type), given);
        if (given->selects && !has_wildcard(given->type_pattern) && !g->found.selection)
            select_as(g, SELECTED);
    }
}

/* Whether a typedef is simply the name of a struct or enum, as in `typedef struct Foo_s Foo`. */
static bool stands_for_type(scanner *s, CXCursor alias) {
    CXType named = clang_getTypedefDeclUnderlyingType(alias);
    FOR_EACH(node, known, declaration_of(s, type_declaration(named))->typedefs) {
        if (clang_equalCursors(clang_getCanonicalCursor(known->cursor),
                               clang_getCanonicalCursor(alias)))
            return true;
    }
    return false;
}

void marks_link_typedef(scanner *s, CXCursor alias) {
    CXType named = clang_getTypedefDeclUnderlyingType(alias);
    if (type_kind(named) != CXType_Record && type_kind(named) != CXType_Enum)
        return;
    const char *written = scan_keep(s, clang_getTypeSpelling(named));
    written += g_str_has_prefix(written, "const ") ? strlen("const ") : 0;
    bool has_keyword = g_str_has_prefix(written, "struct ") ||
                       g_str_has_prefix(written, "union ") || g_str_has_prefix(written, "enum ") ||
                       g_str_has_prefix(written, "class ");
    declaration *type = declaration_of(s, type_declaration(named));
    if (has_keyword && (!type->typedefs.count || stands_for_type(s, alias)))
        nodes_add(s, &type->typedefs, alias);
}

/* A macro inside a class cannot mark the class's head, so it marks this member instead. */
static bool is_self_typedef(scanner *s, CXCursor cursor) {
    return (cursor.kind == CXCursor_TypedefDecl || cursor.kind == CXCursor_TypeAliasDecl) &&
           text_is(cursor_name(s, cursor), "ayna_self");
}

/* A typedef that stands for a type gives it all that a type can have, and its fields the rest. */
static marks marks_of_typedef(scanner *s, CXCursor alias) {
    if (is_self_typedef(s, alias))
        return (marks){0};
    bool stands = stands_for_type(s, alias);
    gathering g = {.s = s, .target = ON_FIELD, .passed_over = stands ? ON_TYPE : 0};
    if (type_is_integer(clang_getCursorType(alias)))
        g.target |= ON_INTEGER_TYPEDEF | ON_ENUM;
    put_rules(&g, alias, NULL, false);
    put_in_place(&g, alias);
    put_rules(&g, alias, NULL, true);
    if (g.found.of[MARK_VALUES])
        return g.found;
    if (g.found.of[MARK_FLAGS] && !g.found.of[MARK_AS] && g.found.selection == SELECTED)
        scan_error(s, g.found.of[MARK_FLAGS]->at, "on a typedef, 'flags' goes with 'values'");
    for (attribute_id id = MARK_NAME; id <= MARK_WAS; id++)
        if (g.found.of[id])
            scan_error(s, g.found.of[id]->at,
                       "'%s' goes on a type or a field, not on another name "
                       "for a type",
                       attribute_kinds[id].name);
    if (stands || g.found.selection != SELECTED)
        g.found.selection = NOT_SELECTED;
    return g.found;
}

static void put_typedefs_of_type(gathering *g, CXCursor type) {
    FOR_EACH(node, alias, declaration_of(g->s, type)->typedefs) {
        attribute_list list = {0};
        if (rules_read_annotations(g->s, alias->cursor, &list))
            select_as(g, SELECTED);
        put_all(g, list, true);
    }
}

static marks marks_of_definition(scanner *s, CXCursor type) {
    gathering g = {.s = s, .target = type.kind == CXCursor_EnumDecl ? ON_ENUM : ON_RECORD};
    bool has_typedef = declaration_of(s, type)->typedefs.count;
    bool is_unnamed = clang_Cursor_isAnonymous(type) && !has_typedef;
    /* The marks on a type without a name may be meant for its field. */
    if (is_unnamed)
        g.target |= ON_FIELD;
    else
        put_rules(&g, type, NULL, false);
    put_in_place(&g, cursor_body(s, type));
    FOR_EACH(node, child, cursor_children(s, cursor_body(s, type))) {
        if (is_self_typedef(s, child->cursor))
            put_in_place(&g, child->cursor);
    }
    put_typedefs_of_type(&g, type);
    if (!is_unnamed)
        put_rules(&g, type, NULL, true);
    if (!is_unnamed && s->rules.count)
        find_member_rules(&g, type);
    return g.found;
}

const marks *marks_of_type(scanner *s, CXCursor type) {
    declaration *known = declaration_of(s, type);
    if (!known->marks) {
        marks *found = POOL_NEW(s->memory, marks);
        bool is_alias = type.kind == CXCursor_TypedefDecl || type.kind == CXCursor_TypeAliasDecl;
        *found =
            is_alias ? marks_of_typedef(s, type) : marks_of_definition(s, cursor_defined(type));
        known->marks = found;
    }
    return known->marks;
}

static void put_marks(gathering *g, const marks *from, unsigned passed_over) {
    for (attribute_id id = 0; id < ATTRIBUTE_COUNT; id++)
        if (from->of[id] && id != MARK_META && id != MARK_NAME && id != MARK_WAS &&
            !(attribute_kinds[id].targets & passed_over) &&
            (attribute_kinds[id].targets & ON_FIELD))
            put(g, from->of[id]);
}

/* Inner typedefs first, so that the outer ones win. */
static void put_typedefs(gathering *g, CXType type) {
    CXType inner = type;
    if (!type_unwrap(&inner))
        return;
    put_typedefs(g, inner);
    if (type.kind != CXType_Typedef)
        return;
    const marks *given = marks_of_type(g->s, clang_getTypeDeclaration(type));
    put_marks(g, given, 0);
    FOR_EACH(word, entry, given->meta) {
        put_meta(g->s, &g->found.meta, entry->text, entry->value);
    }
}

marks marks_of_use(scanner *s, CXType type) {
    gathering g = {.s = s, .target = ON_FIELD};
    put_typedefs(&g, type);
    return g.found;
}

/* A type without a name speaks for its field: wholly if that has no name either. */
static void put_unnamed_type(gathering *g, CXType type, bool is_anonymous) {
    CXCursor record = type_declaration(type);
    if (!cursor_is_record(record) || !clang_Cursor_isAnonymous(record) ||
        declaration_of(g->s, record)->typedefs.count)
        return;
    const marks *given = marks_of_type(g->s, record);
    put_marks(g, given, is_anonymous ? 0 : ON_RECORD);
    if (given->of[MARK_WHEN])
        put(g, given->of[MARK_WHEN]);
    if (given->of[MARK_TAG] && record.kind == CXCursor_UnionDecl)
        put(g, given->of[MARK_TAG]);
    if (!marks_are_of_macro(given))
        select_as(g, given->selection);
}

marks marks_of_member(scanner *s, CXCursor holder, CXCursor member, const char *name) {
    bool is_field = member.kind == CXCursor_FieldDecl;
    gathering g = {.s = s,
                   .target = is_field                           ? ON_FIELD
                             : member.kind == CXCursor_ParmDecl ? ON_PARAMETER
                                                                : ON_ENUMERATOR};
    put_rules(&g, holder, name, false);
    if (is_field) {
        put_typedefs(&g, clang_getCursorType(member));
        put_unnamed_type(&g, clang_getCursorType(member), *name == '{');
    }
    put_in_place(&g, member);
    put_rules(&g, holder, name, true);
    return g.found;
}

marks marks_of_function(scanner *s, CXCursor cursor) {
    gathering g = {.s = s, .target = cursor_is_function(cursor) ? ON_FUNCTION : ON_VARIABLE};
    bool has_rules = cursor_is_function(cursor) ? s->has_function_rules : s->rules.count;
    if (has_rules)
        put_rules(&g, cursor, NULL, false);
    put_in_place(&g, cursor);
    if (has_rules) {
        put_rules(&g, cursor, NULL, true);
        find_member_rules(&g, cursor);
    }
    return g.found;
}

marks marks_of_element(scanner *s, CXType element, const marks *holder) {
    gathering g = {.s = s, .found = marks_of_use(s, element), .target = ON_FIELD};
    if (holder && holder->of[MARK_EACH])
        put_all(&g, holder->of[MARK_EACH]->inner, false);
    return g.found;
}

bool marks_are_of_macro(const marks *found) {
    return found->of[MARK_AYNA_ARRAY] || found->of[MARK_AYNA_MAP] || found->of[MARK_AYNA_SET] ||
           found->of[MARK_AYNA_OPTIONAL] || found->of[MARK_INSTANCE];
}

const char *marks_text(const marks *found, attribute_id id) {
    return found->of[id] && found->of[id]->arguments.count ? found->of[id]->arguments.first->text
                                                           : NULL;
}

uint32_t marks_flags(const marks *found) {
    uint32_t flags = 0;
    for (attribute_id id = 0; id < ATTRIBUTE_COUNT; id++)
        flags |= found->of[id] ? attribute_kinds[id].flag : 0;
    return flags;
}

static const char *strip_prefix(const marks *holder, const char *name) {
    if (!holder || !holder->of[MARK_STRIP_PREFIX])
        return name;
    FOR_EACH(word, prefix, holder->of[MARK_STRIP_PREFIX]->arguments) {
        if (g_str_has_prefix(name, prefix->text) && name[strlen(prefix->text)])
            return name + strlen(prefix->text);
    }
    return name;
}

const char *marks_apply(const marks *found, const marks *holder, const char *name,
                        model_attributes *attributes) {
    if (found->of[MARK_WAS])
        attributes->was = found->of[MARK_WAS]->arguments;
    attributes->widget = marks_text(found, MARK_WIDGET);
    attributes->meta = found->meta;
    const char *shown =
        found->of[MARK_NAME] ? marks_text(found, MARK_NAME) : strip_prefix(holder, name);
    attributes->source_name = text_is(shown, name) ? NULL : name;
    return shown;
}
