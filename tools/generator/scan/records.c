/* Structs, classes and unions, and their bases. */
#include "generator/scan/classes.h"
#include "generator/scan/describe.h"
#include "generator/scan/lookup.h"
#include "generator/scan/questions.h"
#include "generator/scan/spelling.h"

/* Flags that a type without a name was given for its field's sake stay with the field. */
enum {
    TYPE_FLAGS =
        AYNA_HIDDEN | AYNA_NOSCRIPT | AYNA_TYPE_FLAGS | AYNA_TYPE_INTERFACE | AYNA_FIELD_TRANSIENT
};

static const char *type_doc(scanner *s, CXCursor cursor) {
    const char *doc = cursor_doc(s, cursor_body(s, cursor));
    const node *alias = declaration_of(s, cursor)->typedefs.first;
    return doc || !alias ? doc : cursor_doc(s, alias->cursor);
}

model_type *describe_declared(scanner *s, CXType type, ayna_kind kind, site *at) {
    CXCursor cursor = type_declaration(type);
    const char *name = spell_name(s, type);
    if (clang_Cursor_isAnonymous(cursor) && !declaration_of(s, cursor)->name)
        return describe_failure(s, at, "it uses a type that has no name");
    /* The runtime has a description of its own under this name. */
    if (text_is(name, "ayna_value_kind"))
        name = "enum ayna_value_kind";
    const model_type *namesake = model_find(s->module, name);
    if (namesake)
        return describe_failure(
            s, at, "another type is called '%s' too; rename one with name(\"...\")", name);
    model_type *added = model_add(s->module, name, kind);
    declaration_of(s, cursor)->type = added;
    added->code = spell_code(s, type);
    added->at = cursor_place(s, cursor);
    if (cursor_is_in_std(s, cursor))
        return added;
    const marks *found = marks_of_type(s, cursor);
    const char *source_name = spell_source_name(s, cursor);
    marks_apply(found, NULL, name, &added->attributes);
    added->attributes.source_name =
        found->of[MARK_NAME] && !text_is(source_name, name) ? source_name : NULL;
    added->flags = marks_flags(found) & TYPE_FLAGS;
    added->doc = type_doc(s, cursor);
    added->size = (uint32_t)MAX(clang_Type_getSizeOf(clang_getCanonicalType(type)), 0);
    added->align = (uint32_t)MAX(clang_Type_getAlignOf(clang_getCanonicalType(type)), 0);
    return added;
}

job *describe_later(scanner *s, model_type *type, CXCursor record, const site *at) {
    job *work = POOL_NEW(s->memory, job);
    *work = (job){.type = type, .record = record, .marks = marks_of_type(s, record), .from = *at};
    return LIST_APPEND(s->jobs, work);
}

model_type *describe_record(scanner *s, CXType type, site *at) {
    CXCursor record = type_declaration(type);
    if (declaration_of(s, record)->type)
        return declaration_of(s, record)->type;
    long long size = clang_Type_getSizeOf(clang_getCanonicalType(type));
    const char *why = "these headers do not define it, so add the one that does";
    if (size < 0 && clang_isCursorDefinition(cursor_body(s, record)))
        ask_to_complete(s, spell_code(s, type).text, &why);
    if (size < 0)
        return describe_failure(s, at, "'%s' is incomplete: %s", spell_name(s, type), why);
    if (size > UINT32_MAX)
        return describe_failure(s, at, "'%s' is larger than 4 GiB", spell_name(s, type));
    bool is_union = record.kind == CXCursor_UnionDecl;
    model_type *described =
        describe_declared(s, type, is_union ? AYNA_KIND_UNION : AYNA_KIND_STRUCT, at);
    if (!described)
        return NULL;
    described->is_size_asserted = true;
    described->flags |= class_flags(s, record);
    described->class_kind = class_kind(s, type);
    describe_later(s, described, record, at);
    return described;
}

static void add_base(scanner *s, job *work, CXType type, place declared_at, model_base base) {
    site at = {.scope = work->record, .holder = work, .is_lenient = work->from.is_lenient};
    base.type = describe_plain(s, clang_getCanonicalType(type), &at);
    if (base.type && base.type->kind != AYNA_KIND_STRUCT)
        base.type =
            describe_failure(s, &at, "it is a container, not a struct; mark '%s' with adapter(...)",
                             work->type->name);
    if (!base.type) {
        scan_say(s, declared_at, at.is_lenient ? "warning" : "error",
                 pool_format(s->memory, "cannot describe the base '%s': %s", spell_name(s, type),
                             at.why));
        return;
    }
    model_base *added = POOL_NEW(s->memory, model_base);
    *added = base;
    LIST_APPEND(work->type->bases, added);
}

/* The standard library's mix-ins, like `enable_shared_from_this`, hold none of the user's data. */
static bool is_left_out(scanner *s, CXType base) {
    CXCursor record = type_declaration(base);
    return marks_of_type(s, record)->of[MARK_SKIP] ||
           (cursor_is_in_std(s, record) &&
            (clang_Type_getSizeOf(base) == 1 ||
             text_is(cursor_name(s, record), "enable_shared_from_this")));
}

static void add_class_bases(scanner *s, job *work) {
    FOR_EACH(class_base, base, class_bases(s, work->record)) {
        place at = cursor_place(s, base->specifier);
        if (!class_resolve_base(s, work->record, base))
            scan_say(
                s, at, work->from.is_lenient ? "warning" : "error",
                pool_format(s->memory,
                            "cannot tell which type this base of '%s' is; a base that "
                            "depends on a template's arguments must be a parameter, or the only "
                            "instance of another template",
                            work->type->name));
        else if (!is_left_out(s, base->type))
            add_base(s, work, base->type, at,
                     (model_base){.is_virtual = clang_isVirtualBase(base->specifier),
                                  .needs_cast = true});
    }
}

static bool have_same_layout(CXCursor field, CXCursor other) {
    return clang_Cursor_getOffsetOfField(field) == clang_Cursor_getOffsetOfField(other) &&
           clang_getFieldDeclBitWidth(field) == clang_getFieldDeclBitWidth(other) &&
           clang_Type_getSizeOf(clang_getCursorType(field)) ==
               clang_Type_getSizeOf(clang_getCursorType(other));
}

/* `base(Type)`. Gives the first field that is not a repetition of the base's. */
static const node *add_repeated_base(scanner *s, job *work, const attribute *mark,
                                     const node *field) {
    CXType type;
    const char *why = "name it, as in base(Shape), or put 'base' on the first member";
    if (!mark->arguments.count ||
        !lookup_type(s, work->record, mark->arguments.first->text, &type, &why) ||
        (type_kind(type) != CXType_Record && (why = "it is not a struct"))) {
        scan_error(s, mark->at, "cannot tell the base of '%s': %s", work->type->name, why);
        return field;
    }
    /* A wildcard for a family of structs matches their base too. */
    if (clang_equalCursors(type_declaration(type), work->record))
        return field;
    FOR_EACH(node, repeated, type_fields(s, type)) {
        if (!field || !have_same_layout(field->cursor, repeated->cursor)) {
            scan_error(s, field ? cursor_place(s, field->cursor) : mark->at,
                       "'%s' must start with the fields of '%s', and differs at '%s'",
                       work->type->name, spell_name(s, type), cursor_name(s, repeated->cursor));
            return NULL;
        }
        field = field->next;
    }
    add_base(s, work, type, mark->at, (model_base){0});
    return field;
}

/* `base` on the first member. Gives the first field that is left. */
static const node *add_member_base(scanner *s, job *work, const node *field) {
    if (!field ||
        clang_Cursor_isAnonymousRecordDecl(type_declaration(clang_getCursorType(field->cursor))))
        return field;
    const char *name = cursor_name(s, field->cursor);
    const attribute *mark = marks_of_member(s, work->record, field->cursor, name).of[MARK_BASE];
    if (!mark)
        return field;
    CXType type = clang_getCursorType(field->cursor);
    if (type_kind(type) != CXType_Record || mark->arguments.count ||
        clang_Cursor_getOffsetOfField(field->cursor) != 0 || work->type->kind != AYNA_KIND_STRUCT)
        scan_error(s, mark->at,
                   "'base' goes on a struct that is held by value at the very start of another");
    else
        add_base(s, work, type, mark->at, (model_base){0});
    return field->next;
}

static void add_interfaces(scanner *s, job *work, const attribute *mark) {
    FOR_EACH(word, name, mark->arguments) {
        site at = {.scope = work->record,
                   .holder = work,
                   .is_lenient = work->from.is_lenient,
                   .why = "it is not marked 'interface'"};
        CXType type;
        model_link *added = POOL_NEW(s->memory, model_link);
        if (lookup_type(s, work->record, name->text, &type, &at.why))
            added->type = describe_plain(s, type, &at);
        if (added->type && (added->type->flags & AYNA_TYPE_INTERFACE))
            LIST_APPEND(work->type->interfaces, added);
        else
            scan_error(s, mark->at, "cannot implement '%s': %s", name->text, at.why);
    }
}

static void add_version(scanner *s, job *work, const attribute *mark) {
    number value;
    const char *why = "it must be a whole number above zero";
    if (lookup_number(s, work->record, mark->arguments.first->text, &value, &why) &&
        !value.is_real && value.bits > 0 && value.bits <= UINT32_MAX)
        work->type->attributes.version = (unsigned)value.bits;
    else
        scan_error(s, mark->at, "cannot use this version: %s", why);
}

void describe_members(scanner *s, job *work) {
    describe_hooks(s, work);
    if (work->marks->of[MARK_IMPLEMENTS])
        add_interfaces(s, work, work->marks->of[MARK_IMPLEMENTS]);
    if (work->marks->of[MARK_VERSION])
        add_version(s, work, work->marks->of[MARK_VERSION]);
    if (work->marks->of[MARK_METHODS] && cursor_is_template(cursor_body(s, work->record)))
        scan_say(s, work->marks->of[MARK_METHODS]->at, "warning",
                 pool_format(s->memory, "the methods of '%s' are left out, since it is a template",
                             spell_source_name(s, cursor_body(s, work->record))));
    if (work->is_adapted)
        return;
    const node *first = type_fields(s, clang_getCursorType(work->record)).first;
    add_class_bases(s, work);
    if (work->marks->of[MARK_BASE])
        first = add_repeated_base(s, work, work->marks->of[MARK_BASE], first);
    else
        first = add_member_base(s, work, first);
    describe_fields(s, work, first);
    describe_conditions(s, work);
    /* A type without a name has given these to its field. */
    bool is_unnamed =
        clang_Cursor_isAnonymous(work->record) && !declaration_of(s, work->record)->typedefs.count;
    if (is_unnamed || (!work->marks->of[MARK_TAG] && !work->marks->of[MARK_WHEN]))
        return;
    control *own = POOL_NEW(s->memory, control);
    *own = (control){.holder = work, .lister = work->type, .marks = *work->marks};
    LIST_APPEND(s->controls, own);
}
