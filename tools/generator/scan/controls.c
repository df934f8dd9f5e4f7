/* `count`, `capacity` and `tag`, which name other fields. */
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

static const model_field *find_sibling(scanner *s, const model_type *holder, const char *path,
                                       place at) {
    const model_field *field = NULL;
    for (const char *rest = path;; holder = field->type) {
        const char *name = pool_text(s->memory, rest, strcspn(rest, "."));
        words seen = {0};
        field = find_member(s, holder, name, &seen);
        if (!field) {
            scan_error(s, at, "'%s' has no reflected field '%s'%s", holder->name, name,
                       suggest_among(s, name, seen));
            return NULL;
        }
        rest += strlen(name);
        if (!*rest++)
            break;
    }
    ayna_kind kind = field->type->kind;
    if (model_is_integer(field->type) || kind == AYNA_KIND_ENUM || kind == AYNA_KIND_BOOL)
        return field;
    scan_error(s, at, "'%s' is '%s', where an integer or an enum is needed", path,
               field->type->name);
    return NULL;
}

static const char *checked_path(scanner *s, const control *member, attribute_id id) {
    const char *path = marks_text(&member->marks, id);
    return path && find_sibling(s, member->holder->type, path, member->marks.of[id]->at) ? path
                                                                                         : NULL;
}

static const char *path_end(const char *at) {
    at = syntax_token_end(at);
    return *at == '.' && syntax_starts_name(at + 1) ? path_end(at + 1) : at;
}

/* The operand of a count that starts at `*at`: a sibling's path as it is, or a constant's value. */
static const char *read_operand(scanner *s, const control *member, const char **at) {
    place mark = member->marks.of[MARK_COUNT]->at;
    const char *start = *at;
    const char *first = pool_text(s->memory, start, (size_t)(syntax_token_end(start) - start));
    words seen = {0};
    bool is_sibling = find_member(s, member->holder->type, first, &seen);
    *at = path_end(start);
    const char *next = *at + strspn(*at, " ");
    if (!is_sibling && *next == '(' && syntax_group_end(next))
        *at = syntax_group_end(next);
    const char *text = pool_text(s->memory, start, (size_t)(*at - start));
    if (is_sibling)
        return find_sibling(s, member->holder->type, text, mark) ? text : NULL;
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

static const char *fold_count(scanner *s, const control *member) {
    const char *written = marks_text(&member->marks, MARK_COUNT);
    words parts = {0};
    for (const char *at = written; *at;) {
        bool is_operand = syntax_starts_name(at) || g_ascii_isdigit(*at) || *at == '\'';
        const char *part =
            is_operand ? read_operand(s, member, &at) : pool_text(s->memory, at++, 1);
        if (!part)
            return NULL;
        words_add(s->memory, &parts, part);
    }
    const char *folded = words_join(s->memory, parts, "");
    const ayna_expression *parsed;
    if (!strstr(folded, "->") &&
        ayna_expression_parse(folded, accept_path, NULL, s->memory, &parsed, NULL) == AYNA_OK)
        return folded;
    scan_error(s, member->marks.of[MARK_COUNT]->at,
               "cannot read the count '%s'; it is integer arithmetic over fields and constants, "
               "without casts or pointers",
               written);
    return NULL;
}

void describe_controls(scanner *s, const control *member) {
    model_attributes *attributes =
        member->field ? &member->field->attributes : &member->lister->attributes;
    if (member->marks.of[MARK_COUNT])
        attributes->count = fold_count(s, member);
    attributes->capacity = checked_path(s, member, MARK_CAPACITY);
    attributes->tag = checked_path(s, member, MARK_TAG);
}
