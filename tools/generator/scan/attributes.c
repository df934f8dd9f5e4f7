#include "generator/scan/attributes.h"

#include "core/suggest.h"
#include "generator/scan/syntax.h"

#define ATTRIBUTE_KIND(constant, name, targets, fewest, most, arguments, flag, example)            \
    {name, targets, fewest, most, ARGUMENT_##arguments, flag, example},
const attribute_kind attribute_kinds[ATTRIBUTE_COUNT] = {ATTRIBUTES(ATTRIBUTE_KIND)};

const char *suggest_among(scanner *s, const char *typed, words candidates) {
    ayna_suggestion suggestion = ayna_suggest(typed, strlen(typed));
    FOR_EACH(word, candidate, candidates) {
        ayna_suggest_offer(&suggestion, candidate->text);
    }
    return suggestion.best ? pool_format(s->memory, "; did you mean '%s'?", suggestion.best) : "";
}

static bool find_kind(scanner *s, const char *name, place at, attribute_id *id) {
    for (*id = 0; *id < ATTRIBUTE_COUNT; ++*id)
        if (text_is(attribute_kinds[*id].name, name))
            return true;
    words names = {0};
    for (size_t i = 0; i < ATTRIBUTE_COUNT; i++)
        words_add(s->memory, &names, attribute_kinds[i].name);
    return scan_error(s, at, "unknown attribute '%s'%s", name, suggest_among(s, name, names));
}

/* `rest` is what follows the attribute's name. */
static bool read_arguments(scanner *s, const attribute_kind *kind, const char *rest, words *list) {
    if (*rest) {
        const char *end = *rest == '(' ? syntax_group_end(rest) : NULL;
        if (!end || *end)
            return false;
        *list = syntax_split(s->memory, pool_text(s->memory, rest + 1, (size_t)(end - rest) - 2),
                             kind->arguments == ARGUMENT_TYPE);
    }
    FOR_EACH(word, argument, *list) {
        if (kind->arguments == ARGUMENT_STRING)
            argument->text = syntax_string(s->memory, argument->text);
        if (!argument->text || !*argument->text)
            return false;
    }
    return list->count >= kind->fewest && list->count <= kind->most;
}

void attribute_parse(scanner *s, const char *text, place at, attribute_list *list) {
    if (!*text)
        return;
    const char *rest = syntax_token_end(text);
    attribute *parsed = POOL_NEW(s->memory, attribute);
    parsed->at = at;
    if (!find_kind(s, pool_text(s->memory, text, (size_t)(rest - text)), at, &parsed->id))
        return;
    const attribute_kind *kind = &attribute_kinds[parsed->id];
    if (!read_arguments(s, kind, rest + strspn(rest, " "), &parsed->arguments)) {
        scan_error(s, at,
                   "cannot read '%s'; it is written like %s%s, with commas between attributes",
                   text, kind->name, kind->example);
        return;
    }
    for (const word *inner = parsed->arguments.first;
         inner && kind->arguments == ARGUMENT_ATTRIBUTE; inner = inner->next)
        attribute_parse(s, inner->text, at, &parsed->inner);
    LIST_APPEND(*list, parsed);
}
