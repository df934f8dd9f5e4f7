#include "generator/emit/source.h"

/* Members fill lines up to this many characters, after the indentation that templates add. */
enum { LINE_WIDTH = 88 };

row *source_add_row(source *out, rows *list) {
    row *added = POOL_NEW(out->memory, row);
    return LIST_APPEND(*list, added);
}

void source_set(source *out, row *values, const char *member, const char *value) {
    if (value)
        words_add(out->memory, &values->members, member)->value = value;
}

void source_set_number(source *out, row *values, const char *member, unsigned number) {
    source_set(out, values, member, number ? pool_format(out->memory, "%u", number) : NULL);
}

void source_set_text(source *out, row *values, const char *member, const char *text) {
    source_set(out, values, member, emit_literal(out->module, text));
}

void source_set_flags(source *out, row *values, uint32_t flags) {
    words names = {0};
    for (const flag_name *flag = emit_flag_names; flag->flag; flag++)
        if (flags & flag->flag)
            words_add(out->memory, &names,
                      pool_format(out->memory, "%s%s", flag->prefix, flag->name));
    source_set(out, values, "flags", flags ? words_join(out->memory, names, " | ") : NULL);
}

static view *append(source *out, const char *sort, const char *symbol, const char *type) {
    view *definition = view_append(out->root, "definitions");
    view_flag(definition, sort, true);
    view_text(definition, "symbol", symbol);
    view_text(definition, "type", type);
    view_text(definition, "heading", out->heading);
    out->heading = NULL;
    return definition;
}

/* Any aliases that have been asked for come first. */
static view *define(source *out, const char *sort, const char *symbol, const char *type) {
    for (const model_alias *alias = out->defined ? out->defined->next : out->module->aliases.first;
         alias; alias = alias->next) {
        append(out, alias->type.is_private ? "is_reveal" : "is_alias", alias->symbol,
               alias->type.text);
        out->defined = alias;
    }
    return append(out, sort, symbol, type);
}

void source_reveal(source *out, const char *symbol, const char *type) {
    define(out, "is_reveal", symbol, type);
}

void source_expect_size(source *out, const char *type, uint32_t size, words conditions) {
    view *definition = define(out, "is_size", NULL, type);
    view_text(definition, "value", pool_format(out->memory, "%u", (unsigned)size));
    FOR_EACH(word, condition, conditions) {
        view_text(view_append(definition, "conditions"), "value", condition->text);
    }
}

const char *source_constant(source *out, const char *stem, const char *suffix, const char *type,
                            const char *value) {
    const char *symbol = model_symbol(out->module, stem, suffix);
    view_text(define(out, "is_constant", symbol, type), "value", value);
    return pool_format(out->memory, "&%s", symbol);
}

const char *source_array(source *out, const char *stem, const char *suffix, const char *type,
                         words values) {
    if (!values.count)
        return NULL;
    const char *symbol = model_symbol(out->module, stem, suffix);
    view *definition = define(out, "is_constant", pool_format(out->memory, "%s[]", symbol), type);
    view_text(definition, "value",
              pool_format(out->memory, "{%s}", words_join(out->memory, values, ", ")));
    return symbol;
}

static void set_members(view *object, const row *values) {
    size_t column = 0;
    view_list(object, "members", values->members.count);
    FOR_EACH(word, member, values->members) {
        size_t width = strlen(member->text) + strlen(member->value) + sizeof ". = ,";
        bool starts_line = column > 0 && column + width > LINE_WIDTH;
        view *item = view_append(object, "members");
        view_text(item, "member", member->text);
        view_text(item, "value", member->value);
        view_flag(item, "starts_line", starts_line);
        column = (starts_line ? 0 : column) + width;
    }
}

const char *source_record(source *out, const char *stem, const char *suffix, table_kind kind,
                          const row *values) {
    if (!values->members.count)
        return NULL;
    const char *symbol = model_symbol(out->module, stem, suffix);
    view *definition = define(out, "is_record", symbol, kind.type);
    view_text(definition, "builder", kind.builder);
    set_members(definition, values);
    return pool_format(out->memory, "&%s", symbol);
}

const char *source_table(source *out, const char *stem, const char *suffix, table_kind kind,
                         rows list) {
    if (!list.count)
        return NULL;
    const char *symbol = model_symbol(out->module, stem, suffix);
    view *definition = define(out, "is_table", symbol, kind.type);
    view_text(definition, "builder", kind.builder);
    view_list(definition, "rows", list.count);
    FOR_EACH(row, values, list) {
        set_members(view_append(definition, "rows"), values);
    }
    return symbol;
}

static void set_body(view *definition, words lines) {
    view_list(definition, "body", lines.count);
    FOR_EACH(word, line, lines) {
        view_text(view_append(definition, "body"), "value", line->text);
    }
}

const char *source_function(source *out, const char *stem, const model_hook *function) {
    const char *symbol =
        model_symbol(out->module, stem, pool_format(out->memory, "%s_thunk", function->name));
    view *definition = define(out, "is_function", symbol, function->result);
    view_text(definition, "parameters", function->parameters);
    set_body(definition, function->body);
    return symbol;
}

const char *source_linked(source *out, const char *stem, const char *suffix, const char *type,
                          words values) {
    const char *symbol = model_symbol(out->module, stem, suffix);
    set_body(define(out, "is_linked", symbol, type), values);
    return symbol;
}
