/* `count`, `capacity`, `tag` and `live_if`, which name other fields. */
#include "core/expression.h"
#include "generator/scan/describe.h"
#include "generator/scan/lookup.h"

/* The field that a name means in a type, or in its anonymous members or bases. `seen` gets the
 * names that were passed. */
static const model_field *find_member(scanner *s, const model_type *type, const char *name,
                                      words *seen) {
    const model_field *found = NULL;
    for (const model_field *field = type->fields.first; field && !found; field = field->next) {
        words_add(s->memory, seen, field->member);
        if (field->flags & AYNA_ANONYMOUS)
            found = find_member(s, field->type, name, seen);
        else if (text_is(field->member, name) || text_is(field->name, name))
            found = field;
    }
    for (const model_base *base = type->bases.first; base && !found; base = base->next)
        found = base->is_virtual ? NULL : find_member(s, base->type, name, seen);
    return found;
}

/* Takes `[2]` off the front of a path, with its constant folded. */
static bool take_index(scanner *s, const control *member, const char **rest,
                       const model_type **type, words *path, place at) {
    const char *end = syntax_group_end(*rest);
    const char *text =
        end ? g_strstrip(pool_text(s->memory, *rest + 1, (size_t)(end - *rest) - 2)) : "";
    const char *why = "it is outside the array";
    number index;
    if ((*type)->kind != AYNA_KIND_ARRAY || !end)
        return scan_error(s, at, "'%s' is not a fixed array", words_join(s->memory, *path, ""));
    if (!lookup_number(s, member->holder->record,
                       member->index && text_is(text, "index") ? member->index : text, &index,
                       &why) ||
        index.is_real || index.bits >= (*type)->length)
        return scan_error(s, at, "cannot use the index '%s': %s", text, why);
    words_add(s->memory, path, pool_format(s->memory, "[%s]", number_text(s->memory, index)));
    *type = (*type)->element;
    *rest = end;
    return true;
}

/* Checks a path like `mesh.counts[2]`, and gives it as the runtime reads it; NULL after an error.
 */
static const char *sibling_path(scanner *s, const control *member, const char *written, place at) {
    const model_type *type = member->holder->type;
    words path = {0};
    for (const char *rest = written; *rest;) {
        if (*rest == '[') {
            if (!take_index(s, member, &rest, &type, &path, at))
                return NULL;
            continue;
        }
        size_t dot = path.count && *rest == '.';
        const char *step =
            pool_text(s->memory, rest, dot + MAX(strcspn(rest + dot, ".["), 1 - dot));
        words seen = {0};
        const model_field *field = find_member(s, type, step + dot, &seen);
        if (!field) {
            scan_error(s, at, "'%s' has no reflected field '%s'%s", type->name, step + dot,
                       suggest_among(s, step + dot, seen));
            return NULL;
        }
        words_add(s->memory, &path, step);
        type = field->type;
        rest += strlen(step);
    }
    if (model_is_integer(type) || type->kind == AYNA_KIND_ENUM || type->kind == AYNA_KIND_BOOL)
        return words_join(s->memory, path, "");
    scan_error(s, at, "'%s' is '%s', where an integer or an enum is needed", written, type->name);
    return NULL;
}

static const char *path_end(const char *at) {
    at = syntax_token_end(at);
    while (*at == '[' && syntax_group_end(at))
        at = syntax_group_end(at);
    return *at == '.' && syntax_starts_name(at + 1) ? path_end(at + 1) : at;
}

/* The operand that starts at `*at`: a sibling's path, or a constant's value. */
static const char *read_operand(scanner *s, const control *member, const char **at, place mark) {
    const char *start = *at;
    const char *first = pool_text(s->memory, start, (size_t)(syntax_token_end(start) - start));
    words seen = {0};
    bool is_sibling = find_member(s, member->holder->type, first, &seen);
    *at = path_end(start);
    const char *next = *at + strspn(*at, " ");
    if (!is_sibling && *next == '(' && syntax_group_end(next))
        *at = syntax_group_end(next);
    const char *text = pool_text(s->memory, start, (size_t)(*at - start));
    if (member->index && text_is(text, "index"))
        return member->index;
    if (is_sibling)
        return sibling_path(s, member, text, mark);
    number value;
    const char *why;
    if (!lookup_number(s, member->holder->record, text, &value, &why))
        scan_error(s, mark, "'%s' is neither a reflected field of '%s' nor a constant%s", text,
                   member->holder->type->name, suggest_among(s, first, seen));
    else if (value.is_real)
        scan_error(s, mark, "'%s' is not an integer", text);
    else
        return number_text(s->memory, value);
    return NULL;
}

static ayna_result accept_path(void *user, const char *path, size_t length, ayna_sibling *sibling,
                               ayna_error *error) {
    (void)user, (void)sibling, (void)error, (void)length;
    return syntax_starts_name(path) ? AYNA_OK : AYNA_BAD_MODULE;
}

/* An expression with its constants in decimal, once the runtime's own parser has taken it. */
static const char *fold(scanner *s, const control *member, const attribute *mark) {
    const char *written = mark->arguments.first->text;
    words parts = {0};
    bool is_readable = !strstr(written, "->");
    for (const char *at = written; *at && is_readable;) {
        bool is_operand = syntax_starts_name(at) || g_ascii_isdigit(*at) || *at == '\'';
        const char *part =
            is_operand ? read_operand(s, member, &at, mark->at) : pool_text(s->memory, at++, 1);
        if (!part)
            return NULL;
        words_add(s->memory, &parts, part);
    }
    const char *folded = words_join(s->memory, parts, "");
    const ayna_expression *parsed;
    if (is_readable &&
        ayna_expression_parse(folded, accept_path, NULL, s->memory, &parsed, NULL) == AYNA_OK)
        return folded;
    scan_error(s, mark->at,
               "cannot read '%s'; it must be integer arithmetic over fields and constants, "
               "without casts or pointers",
               written);
    return NULL;
}

void describe_controls(scanner *s, const control *member) {
    model_attributes *attributes =
        member->field ? &member->field->attributes : &member->lister->attributes;
    const attribute *const *of = member->marks.of;
    if (of[MARK_COUNT])
        attributes->count = fold(s, member, of[MARK_COUNT]);
    if (of[MARK_LIVE_IF])
        attributes->live_if = fold(s, member, of[MARK_LIVE_IF]);
    if (of[MARK_CAPACITY])
        attributes->capacity = sibling_path(s, member, marks_text(&member->marks, MARK_CAPACITY),
                                            of[MARK_CAPACITY]->at);
    if (of[MARK_TAG])
        attributes->tag =
            sibling_path(s, member, marks_text(&member->marks, MARK_TAG), of[MARK_TAG]->at);
}
