/* Data members, with the anonymous structs and unions that group them. */
#include "generator/scan/classes.h"
#include "generator/scan/describe.h"
#include "generator/scan/lookup.h"
#include "generator/scan/spelling.h"

/* Where members are being listed: a job's record, or an anonymous one inside it. */
typedef struct listing {
    job *work;
    model_type *lister;
    long long bits; /* From the start of the lister to the record that declares the members. */
    uint32_t flags; /* From anonymous structs that are merged into the lister. */
    bool is_private;
    bool is_selected;  /* Under `opt_in`: a mark on an anonymous member covers all of it. */
    const char *index; /* Of the element that is being listed, in a tuple. */
} listing;

static void list_members(scanner *s, listing in, const node *first);

static bool is_anonymous(CXCursor field) {
    return clang_Cursor_isAnonymousRecordDecl(type_declaration(clang_getCursorType(field)));
}

/* An anonymous member goes by the first name inside it. */
static const char *first_name_in(scanner *s, CXCursor field) {
    if (!is_anonymous(field))
        return cursor_name(s, field);
    FOR_EACH(node, inner, type_fields(s, clang_getCursorType(field))) {
        const char *name = first_name_in(s, inner->cursor);
        if (*name)
            return name;
    }
    return "";
}

/* Clang drops a mark that stands before an anonymous member, and says nothing. */
static void catch_mark_before(scanner *s, CXCursor record) {
    static const char *const words_of_marks[] = {"AYNA", "reflect", "noreflect", "annotate", NULL};
    CXSourceLocation start = clang_getRangeStart(clang_getCursorExtent(record));
    CXSourceLocation holder =
        clang_getRangeStart(clang_getCursorExtent(clang_getCursorLexicalParent(record)));
    CXToken *tokens;
    unsigned count;
    clang_tokenize(s->unit, clang_getRange(holder, start), &tokens, &count);
    for (unsigned i = count; i > 0; i--) {
        const char *token = scan_keep(s, clang_getTokenSpelling(s->unit, tokens[i - 1]));
        if (text_is(token, ";") || text_is(token, "{") || text_is(token, "}"))
            break;
        if (g_strv_contains(words_of_marks, token))
            scan_error(s, place_at(s, clang_getTokenLocation(s->unit, tokens[i - 1])),
                       "this mark reaches no declaration; on an anonymous member it goes after the "
                       "keyword, as in 'union AYNA(tag(kind)) {'");
    }
    clang_disposeTokens(s->unit, tokens, count);
}

static void add_field(scanner *s, listing in, model_field *field, const marks *found,
                      CXType declared) {
    LIST_APPEND(in.lister->fields, field);
    control *member = POOL_NEW(s->memory, control);
    *member = (control){NULL, in.work, in.lister, field, *found, declared, in.index};
    LIST_APPEND(s->controls, member);
}

static model_field *new_field(scanner *s, listing in, CXCursor cursor, const marks *found) {
    model_field *field = POOL_NEW(s->memory, model_field);
    long long bits = in.bits + clang_Cursor_getOffsetOfField(cursor);
    field->offset = (uint32_t)(bits / 8);
    field->bit_offset = (unsigned)(bits % 8);
    field->flags = in.flags | marks_flags(found);
    field->is_private = in.is_private || cursor_is_private(cursor);
    field->at = cursor_place(s, cursor);
    return field;
}

static void add_anonymous(scanner *s, listing in, CXCursor cursor, const char *name,
                          const marks *found) {
    CXType type = clang_getCanonicalType(clang_getCursorType(cursor));
    CXCursor record = type_declaration(type);
    model_field *field = new_field(s, in, cursor, found);
    listing inner = {in.work,      in.lister,         8LL * field->offset,
                     field->flags, field->is_private, in.is_selected || found->selection,
                     NULL};
    inner.is_private |= cursor_is_private(record);
    bool is_union = record.kind == CXCursor_UnionDecl;
    if (!is_union && in.lister->kind != AYNA_KIND_UNION) {
        if (found->of[MARK_WHEN] || found->of[MARK_OTHERWISE] || found->of[MARK_TAG])
            scan_error(s, field->at, "this struct is neither a union nor the arm of one");
        list_members(s, inner, type_fields(s, type).first);
        return;
    }
    const char *type_name = pool_format(s->memory, "%s.%s", in.lister->name, name);
    field->type = model_add(s->module, type_name, is_union ? AYNA_KIND_UNION : AYNA_KIND_STRUCT);
    field->type->flags = AYNA_ANONYMOUS;
    field->type->size = (uint32_t)clang_Type_getSizeOf(type);
    field->type->align = (uint32_t)clang_Type_getAlignOf(type);
    field->type->outer = in.work->type;
    field->type->outer_offset = in.lister->outer_offset + field->offset;
    field->type->at = field->at;
    field->name = field->member = "";
    field->flags |= AYNA_ANONYMOUS;
    field->doc = cursor_doc(s, record);
    add_field(s, in, field, found, type);
    inner.lister = field->type;
    inner.bits = inner.flags = 0;
    list_members(s, inner, type_fields(s, type).first);
}

/* Whether the field holds, by value, a type that is skipped. */
static bool holds_skipped_type(scanner *s, CXType type) {
    while (type_kind(type) == CXType_ConstantArray)
        type = clang_getArrayElementType(clang_getCanonicalType(type));
    return (type_kind(type) == CXType_Record || type_kind(type) == CXType_Enum) &&
           marks_of_type(s, type_declaration(type))->of[MARK_SKIP];
}

/* Says how the real compiler is to find the field, and what it must find there. */
static void designate(scanner *s, model_field *field, CXCursor cursor) {
    CXType type = clang_getCursorType(cursor);
    field->declared = spell_code(s, type);
    if (clang_Cursor_isBitField(cursor)) {
        field->bit_width = (unsigned)clang_getFieldDeclBitWidth(cursor);
        return;
    }
    if (type_is_reference(type))
        return;
    field->designator = field->member;
    field->designated = field->declared;
    if (field->type->kind == AYNA_KIND_LIST && field->type->storage == AYNA_STORAGE_AYNA) {
        field->designator = pool_format(s->memory, "%s.data", field->member);
        field->designated = spell_code(s, clang_getCursorType(type_fields(s, type).first->cursor));
    }
    if (field->designated.is_loose || field->type->kind == AYNA_KIND_OPAQUE ||
        strstr(field->designated.text, "AYNA_TYPE_OF"))
        field->designated = (spelling){0};
}

static model_type *field_type(scanner *s, listing in, model_field *field, CXType type,
                              const marks *found, site *at);

/* Whether `each` says more of an array's elements than a type can. */
static bool needs_tuple(const attribute *each) {
    for (const attribute *inner = each ? each->inner.first : NULL; inner; inner = inner->next)
        if (!describe_chooses_type(inner->id) || (inner->id == MARK_EACH && needs_tuple(inner)))
            return true;
    return false;
}

/* Describes a fixed array as a struct with a field for each element. */
static model_type *describe_tuple(scanner *s, listing in, const model_field *field, CXType type,
                                  const marks *found, site *at) {
    enum { LONGEST = 1024 };
    CXType element = clang_getArrayElementType(type_peel(type));
    long long length = clang_getArraySize(type_peel(type));
    if (found->of[MARK_COUNT] || length > LONGEST)
        return describe_failure(
            s, at,
            "these attributes in 'each' need an array without 'count', of at most %d elements",
            LONGEST);
    marks inner = marks_of_element(s, element, found);
    model_type *tuple =
        describe_named(s, pool_format(s->memory, "%s.%s", in.lister->name, field->member),
                       AYNA_KIND_STRUCT, spell_code(s, type));
    tuple->flags = AYNA_TYPE_TUPLE;
    in.lister = tuple;
    for (long long i = 0; i < length; i++) {
        model_field *item = POOL_NEW(s->memory, model_field);
        in.index = pool_format(s->memory, "%lld", i);
        *item = (model_field){.name = in.index,
                              .member = in.index,
                              .declared = spell_code(s, element),
                              .offset = (uint32_t)(i * clang_Type_getSizeOf(element)),
                              .flags = marks_flags(&inner),
                              .at = field->at};
        marks_apply(&inner, NULL, in.index, &item->attributes);
        if (!(item->type = field_type(s, in, item, element, &inner, at)))
            return NULL;
        add_field(s, in, item, &inner, element);
    }
    return tuple;
}

/* `as` with a `tag` shows a member as a union of the same size, like a `void *` that has a tag. */
static model_type *describe_as_union(scanner *s, CXType type, const marks *found, site *at) {
    CXType shown;
    const char *name = marks_text(found, MARK_AS);
    const char *why = "with 'tag' it must be a union of the member's size";
    if (!lookup_type(s, at->scope, name, &shown, &why) ||
        type_declaration(shown).kind != CXCursor_UnionDecl ||
        clang_Type_getSizeOf(shown) != clang_Type_getSizeOf(type))
        return describe_failure(s, at, "cannot show it as '%s': %s", name, why);
    return describe_plain(s, shown, at);
}

static model_type *field_type(scanner *s, listing in, model_field *field, CXType type,
                              const marks *found, site *at) {
    bool is_in_union = in.lister->outer || in.lister->kind == AYNA_KIND_UNION;
    if (is_in_union && !class_is_trivially_copyable(s, type))
        return describe_failure(
            s, at, "a union can hold only what is trivially copyable; use std::variant");
    if (type_kind(type) == CXType_ConstantArray && needs_tuple(found->of[MARK_EACH]))
        return describe_tuple(s, in, field, type, found, at);
    if (found->of[MARK_AS] && found->of[MARK_TAG])
        return describe_as_union(s, type, found, at);
    if (!found->of[MARK_AS] || !type_is_integer(type))
        return describe_type(s, type, found, at);
    marks rest = *found;
    rest.of[MARK_AS] = NULL;
    field->stored_as = describe_type(s, type_bare(type), &rest, at);
    return field->stored_as ? describe_as(s, found->of[MARK_AS], at) : NULL;
}

static bool holds_transient(const model_type *type) {
    bool is_container = type->kind >= AYNA_KIND_ARRAY && type->kind <= AYNA_KIND_OPTIONAL;
    return (type->flags & AYNA_FIELD_TRANSIENT) || (is_container && holds_transient(type->element));
}

static void report_field(scanner *s, const site *at, const char *outcome) {
    const job *work = at->holder;
    scan_say(s, at->field->at, at->is_lenient ? "warning" : "error",
             pool_format(s->memory, "cannot describe '%s.%s': %s%s", work->type->name,
                         at->field->member, at->why, outcome));
    if (work->from.field && !(work->type->flags & AYNA_TYPE_MARKED) && !at->is_lenient)
        scan_say(s, work->from.field->at, "note",
                 pool_format(s->memory, "'%s' is reflected because '%s.%s' uses it",
                             work->type->name, work->from.holder->type->name,
                             work->from.field->member));
}

/* The marks that say how a record's members are named. One without a name has its holder's. */
static const marks *naming_marks(const job *work) {
    while (!work->marks->of[MARK_STRIP_PREFIX] && work->from.holder &&
           clang_Cursor_isAnonymous(work->record))
        work = work->from.holder;
    return work->marks;
}

static void add_named(scanner *s, listing in, CXCursor cursor, const char *name, marks found) {
    CXType type = clang_getCursorType(cursor);
    model_field *field = new_field(s, in, cursor, &found);
    field->member = name;
    field->name = marks_apply(&found, naming_marks(in.work), name, &field->attributes);
    field->doc = cursor_doc(s, cursor);
    field->flags |= type_is_const(type) ? AYNA_FIELD_READONLY : 0;
    if (found.of[MARK_BASE])
        scan_error(s, found.of[MARK_BASE]->at, "'base' goes on a struct's first member");
    if (strpbrk(field->name, ".[]") || strstr(field->name, "::") || *field->name == '$')
        scan_error(s, field->at,
                   "'%s' cannot be a field's name: paths use '.', '[]' and '::', and "
                   "files use a leading '$'",
                   field->name);
    const model_type *holder = in.work->type;
    spell_unnamed(s, type, pool_format(s->memory, "%s.%s", holder->name, name),
                  (spelling){pool_format(s->memory, "((%s *)0)->%s", holder->code.text, name),
                             holder->code.is_private || field->is_private, false});
    site at = {in.work->record, in.work, field, in.work->from.is_lenient, NULL};
    if (!holds_skipped_type(s, type) &&
        !(field->type = field_type(s, in, field, type, &found, &at))) {
        bool can_be_opaque = at.is_lenient && !clang_Cursor_isBitField(cursor) &&
                             (in.lister->kind != AYNA_KIND_UNION || clang_isPODType(type));
        field->type = can_be_opaque ? describe_opaque(s, type) : NULL;
        field->stored_as = NULL;
        field->flags &= ~(uint32_t)AYNA_FIELD_BYTES;
        found = (marks){.of[MARK_WHEN] = found.of[MARK_WHEN]};
        report_field(s, &at,
                     !at.is_lenient ? "; AYNA(skip) leaves it out"
                     : field->type  ? "; it is opaque"
                                    : "; it is left out");
    }
    if (field->type) {
        field->flags |= holds_transient(field->type) ? AYNA_FIELD_TRANSIENT : 0;
        designate(s, field, cursor);
        add_field(s, in, field, &found, type);
    }
}

static void list_members(scanner *s, listing in, const node *first) {
    for (const node *item = first; item; item = item->next) {
        CXCursor cursor = item->cursor;
        const char *name = first_name_in(s, cursor);
        if (is_anonymous(cursor)) {
            catch_mark_before(s, type_declaration(clang_getCursorType(cursor)));
            name = *name ? pool_format(s->memory, "{%s}", name) : name;
        }
        if (!*name)
            continue;
        marks found = marks_of_member(s, in.work->record, cursor, name);
        if (found.of[MARK_SKIP])
            continue;
        if (is_anonymous(cursor))
            add_anonymous(s, in, cursor, name, &found);
        else if (in.is_selected || found.selection)
            add_named(s, in, cursor, name, found);
    }
}

void describe_fields(scanner *s, job *work, const node *first) {
    list_members(
        s,
        (listing){.work = work, .lister = work->type, .is_selected = !work->marks->of[MARK_OPT_IN]},
        first);
}
