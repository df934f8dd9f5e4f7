/* Attributes that are given as text, in the vocabulary of `AYNA(...)`. */
#include "builder/decl.h"
#include "builder/scan.h"
#include "core/suggest.h"

typedef struct word word;

/* One attribute of a declaration. */
typedef struct use {
    ayna_decl *decl;
    const word *word;
    ayna_scan arguments;
    ayna_error *error;
} use;

struct word {
    const char *name;
    unsigned sorts; /* Of the declarations that it may be on. */
    ayna_result (*read)(use *u);
    size_t detail; /* A flag, or the offset of a member of the marks. */
};

static ayna_result read_marks(ayna_decl *decl, ayna_scan text, ayna_error *error);

static ayna_result take(const use *u, size_t size, void *block) {
    void *taken = ayna_builder_take(u->decl->builder, size);
    memcpy(block, &taken, sizeof taken);
    return taken ? AYNA_OK : ayna_fail_memory(u->error);
}

static ayna_result next_argument(use *u, bool is_type, ayna_scan *argument) {
    *argument = ayna_scan_item(&u->arguments, is_type);
    (void)ayna_scan_accept(&u->arguments, ',');
    if (argument->at < argument->end)
        return AYNA_OK;
    return ayna_fail(u->error, AYNA_BAD_SYNTAX, "'%s' lacks an argument", u->word->name);
}

static ayna_result next_source(use *u, bool is_type, const char **source) {
    ayna_scan argument;
    AYNA_TRY(next_argument(u, is_type, &argument));
    *source = ayna_builder_text(u->decl->builder, argument.at, ayna_scan_length(argument));
    return *source ? AYNA_OK : ayna_fail_memory(u->error);
}

static ayna_result next_string(use *u, const char **string) {
    AYNA_TRY(ayna_scan_string(&u->arguments, u->decl->builder->arena, string, u->error));
    (void)ayna_scan_accept(&u->arguments, ',');
    return AYNA_OK;
}

static ayna_result next_constant(use *u, const ayna_constant **list, bool adds) {
    ayna_constant *constant;
    AYNA_TRY(take(u, sizeof *constant, &constant));
    constant->previous = adds ? *list : NULL;
    *list = constant;
    return next_source(u, false, &constant->source);
}

static const char **text_of(const use *u) {
    return (const char **)(void *)((char *)&u->decl->marks + u->word->detail);
}

static ayna_result read_flag(use *u) {
    u->decl->marks.flags |= (uint32_t)u->word->detail;
    return AYNA_OK;
}

static ayna_result read_choice(use *u) {
    enum { STORAGE = AYNA_MARKED_OWNED | AYNA_MARKED_BORROWED };
    if (u->word->detail & STORAGE)
        u->decl->marks.choices &= ~(uint32_t)STORAGE;
    u->decl->marks.choices |= (uint32_t)u->word->detail;
    return AYNA_OK;
}

static ayna_result read_string(use *u) {
    return next_string(u, text_of(u));
}

static ayna_result read_expression(use *u) {
    return next_source(u, false, text_of(u));
}

static ayna_result read_type(use *u) {
    return next_source(u, true, text_of(u));
}

static ayna_result read_default(use *u) {
    return next_constant(u, &u->decl->marks.initial, false);
}

static ayna_result read_range(use *u) {
    AYNA_TRY(next_constant(u, &u->decl->marks.lowest, false));
    return next_constant(u, &u->decl->marks.highest, false);
}

static ayna_result read_when(use *u) {
    do
        AYNA_TRY(next_constant(u, &u->decl->marks.when, true));
    while (ayna_scan_peek(&u->arguments));
    return AYNA_OK;
}

/* A list that has room for one more item. It is moved whenever its length is a power of two. */
static void *with_room(const use *u, const void *list, size_t count, size_t size) {
    if (count & (count - 1))
        return (void *)list;
    void *longer = ayna_builder_take(u->decl->builder, (count ? 2 * count : 1) * size);
    return longer && count ? memcpy(longer, list, count * size) : longer;
}

static ayna_result add_strings(use *u, const char *const **list, size_t *count) {
    do {
        const char **strings = with_room(u, *list, *count, sizeof *strings);
        if (!strings)
            return ayna_fail_memory(u->error);
        AYNA_TRY(next_string(u, &strings[*count]));
        *list = strings;
        ++*count;
    } while (ayna_scan_peek(&u->arguments));
    return AYNA_OK;
}

static ayna_result read_was(use *u) {
    return add_strings(u, &u->decl->marks.attributes.was, &u->decl->marks.attributes.was_count);
}

static ayna_result read_prefixes(use *u) {
    return add_strings(u, &u->decl->marks.prefixes, &u->decl->marks.prefix_count);
}

static ayna_result next_text(use *u, const char **text) {
    return ayna_scan_peek(&u->arguments) == '"' ? next_string(u, text)
                                                : next_source(u, false, text);
}

static ayna_result read_meta(use *u) {
    ayna_attributes *to = &u->decl->marks.attributes;
    ayna_meta *all = with_room(u, to->meta, to->meta_count, sizeof *all);
    if (!all)
        return ayna_fail_memory(u->error);
    ayna_meta added = {.value = ""};
    AYNA_TRY(next_text(u, &added.key));
    if (ayna_scan_peek(&u->arguments))
        AYNA_TRY(next_text(u, &added.value));
    size_t at = 0;
    while (at < to->meta_count && strcmp(all[at].key, added.key) != 0)
        at++;
    all[at] = added;
    to->meta = all;
    to->meta_count += at == to->meta_count;
    return AYNA_OK;
}

static ayna_result read_version(use *u) {
    ayna_arg number;
    if (!ayna_scan_number(&u->arguments, &number) || number.view != AYNA_ARG_UINT ||
        number.as.bits > UINT32_MAX)
        return ayna_fail(u->error, AYNA_BAD_SYNTAX, "'version' takes a whole number");
    ayna_decl_version(u->decl, (uint32_t)number.as.bits);
    return AYNA_OK;
}

static ayna_result read_base(use *u) {
    if (u->decl->sort == AYNA_DECL_FIELD)
        return read_choice(u);
    const char *base;
    AYNA_TRY(next_source(u, true, &base));
    ayna_decl_base(u->decl, base, NULL, false);
    return AYNA_OK;
}

static ayna_result read_implements(use *u) {
    do {
        const char *name;
        AYNA_TRY(next_source(u, true, &name));
        ayna_decl_add(u->decl, AYNA_DECL_INTERFACE, "", name);
    } while (ayna_scan_peek(&u->arguments));
    return AYNA_OK;
}

static ayna_result read_each(use *u) {
    unsigned depth = 0;
    for (const ayna_decl *decl = u->decl; decl; decl = decl->parent)
        depth++;
    if (depth > AYNA_MAX_SCAN_DEPTH)
        return ayna_fail(u->error, AYNA_OVER_LIMIT, "'each' is nested too deeply");
    ayna_scan inner = u->arguments;
    u->arguments.at = u->arguments.end;
    ayna_decl *element = ayna_decl_each(u->decl);
    return element ? read_marks(element, inner, u->error) : ayna_fail_memory(u->error);
}

static ayna_result read_hook(use *u) {
    return ayna_fail(u->error, AYNA_BAD_ARGUMENT,
                     "'%s' names code, which text cannot; give it to ayna_decl_%s", u->word->name,
                     u->decl->sort == AYNA_DECL_TYPE ? "hooks" : "allocator");
}

enum {
    TYPE = AYNA_DECL_TYPE,
    FIELD = AYNA_DECL_FIELD | AYNA_DECL_ALIAS,
    PARAM = AYNA_DECL_PARAM,
    VALUE = FIELD | PARAM | AYNA_DECL_ELEMENT,
    ANYTHING = TYPE | FIELD | PARAM | AYNA_DECL_ENUMERATOR | AYNA_DECL_FUNCTION
};

#define AT(member) offsetof(ayna_marks, member)

static const word vocabulary[] = {
    {"skip", ANYTHING & ~(TYPE | PARAM), read_choice, AYNA_MARKED_SKIP},
    {"name", ANYTHING, read_string, AT(name)},
    {"doc", ANYTHING, read_string, AT(doc)},
    {"was", ANYTHING, read_was, 0},
    {"hidden", ANYTHING, read_flag, AYNA_HIDDEN},
    {"noscript", ANYTHING, read_flag, AYNA_NOSCRIPT},
    {"widget", ANYTHING, read_string, AT(attributes.widget)},
    {"meta", ANYTHING, read_meta, 0},

    {"interface", TYPE, read_flag, AYNA_TYPE_INTERFACE},
    {"implements", TYPE, read_implements, 0},
    {"strip_prefix", TYPE, read_prefixes, 0},
    {"version", TYPE, read_version, 0},
    {"flags", TYPE, read_flag, AYNA_TYPE_FLAGS},
    {"base", TYPE | AYNA_DECL_FIELD, read_base, AYNA_MARKED_BASE},
    {"saved_as", TYPE, read_type, AT(saved_as)},
    {"handle", TYPE, read_type, AT(target)},
    {"custom_destroy", TYPE, read_flag, AYNA_TYPE_CUSTOM_DESTROY},
    {"default_destroy", TYPE, read_choice, AYNA_MARKED_DEFAULT_DESTROY},
    {"init", TYPE, read_hook, 0},
    {"copy", TYPE, read_hook, 0},
    {"destroy", TYPE, read_hook, 0},
    {"equal", TYPE, read_hook, 0},
    {"hash", TYPE, read_hook, 0},
    {"print", TYPE, read_hook, 0},
    {"migrate", TYPE, read_hook, 0},
    {"after_load", TYPE, read_hook, 0},
    {"after_change", TYPE, read_hook, 0},

    {"default", FIELD | PARAM, read_default, 0},
    {"range", FIELD, read_range, 0},
    {"required", FIELD, read_flag, AYNA_FIELD_REQUIRED},
    {"readonly", FIELD, read_flag, AYNA_FIELD_READONLY},
    {"transient", FIELD | TYPE, read_flag, AYNA_FIELD_TRANSIENT},
    {"editor_only", FIELD, read_flag, AYNA_FIELD_EDITOR_ONLY},
    {"as", VALUE, read_type, AT(as)},
    {"live_if", FIELD, read_expression, AT(attributes.live_if)},
    {"owned", VALUE, read_choice, AYNA_MARKED_OWNED},
    {"borrowed", VALUE, read_choice, AYNA_MARKED_BORROWED},
    {"count", FIELD | PARAM, read_expression, AT(attributes.count)},
    {"capacity", FIELD, read_expression, AT(attributes.capacity)},
    {"bytes", FIELD | PARAM, read_flag, AYNA_FIELD_BYTES},
    {"allocator", VALUE, read_hook, 0},
    {"each", VALUE, read_each, 0},
    {"tag", FIELD | TYPE, read_expression, AT(attributes.tag)},
    {"when", AYNA_DECL_FIELD | TYPE, read_when, 0},
    {"otherwise", AYNA_DECL_FIELD, read_flag, AYNA_FIELD_OTHERWISE},

    {"out", PARAM, read_flag, AYNA_PARAM_OUT},
    {"consumes", PARAM, read_flag, AYNA_PARAM_CONSUMES},
    {"keeps", PARAM, read_flag, AYNA_PARAM_KEEPS},
    {"user_data", PARAM, read_expression, AT(attributes.user_data)},
};

static ayna_result find_word(use *u, ayna_scan name) {
    for (u->word = vocabulary; u->word < vocabulary + AYNA_COUNT_OF(vocabulary); u->word++)
        if (*u->word->name == *name.at && ayna_scan_is(name, u->word->name))
            return u->word->sorts & u->decl->sort
                       ? AYNA_OK
                       : ayna_fail(u->error, AYNA_BAD_ARGUMENT, "'%s' does not apply here",
                                   u->word->name);
    ayna_suggestion suggestion = ayna_suggest(name.at, ayna_scan_length(name));
    for (size_t i = 0; i < AYNA_COUNT_OF(vocabulary); i++)
        ayna_suggest_offer(&suggestion, vocabulary[i].name);
    ayna_error_set(u->error, AYNA_NOT_FOUND, "there is no attribute '%.*s'", AYNA_SHOWN(name));
    ayna_suggest_append(&suggestion, u->error);
    return AYNA_NOT_FOUND;
}

static ayna_result read_mark(ayna_decl *decl, ayna_scan mark, ayna_error *error) {
    use u = {.decl = decl, .arguments = mark, .error = error};
    ayna_scan name = ayna_scan_name(&u.arguments);
    bool has_brackets = ayna_scan_accept(&u.arguments, '(');
    if (name.at == name.end || (has_brackets ? mark.end[-1] != ')' : u.arguments.at < mark.end))
        return ayna_fail(error, AYNA_BAD_SYNTAX, "cannot read the attribute '%.*s'",
                         AYNA_SHOWN(mark));
    u.arguments.end -= has_brackets;
    AYNA_TRY(find_word(&u, name));
    AYNA_TRY(u.word->read(&u));
    if (ayna_scan_peek(&u.arguments))
        return ayna_fail(error, AYNA_BAD_SYNTAX, "'%s' does not take '%.*s'", u.word->name,
                         AYNA_SHOWN(u.arguments));
    return AYNA_OK;
}

static ayna_result read_marks(ayna_decl *decl, ayna_scan text, ayna_error *error) {
    while (ayna_scan_peek(&text)) {
        ayna_scan mark = ayna_scan_item(&text, false);
        AYNA_TRY(read_mark(decl, mark.at < mark.end ? mark : text, error));
        (void)ayna_scan_accept(&text, ',');
    }
    return AYNA_OK;
}

ayna_decl *ayna_decl_mark(ayna_decl *decl, const char *marks) {
    ayna_error error;
    if (decl && marks && read_marks(decl, ayna_scan_of(marks), &error) != AYNA_OK)
        ayna_decl_fail(decl, &error);
    return decl;
}
