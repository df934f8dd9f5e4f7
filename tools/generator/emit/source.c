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

static view *define(source *out, const char *sort, const char *symbol, const char *type) {
    view *definition = view_append(out->root, "definitions");
    view_flag(definition, sort, true);
    view_text(definition, "symbol", symbol);
    view_text(definition, "type", type);
    view_text(definition, "heading", out->heading);
    out->heading = NULL;
    return definition;
}

void source_reveal(source *out, const char *symbol, const char *type) {
    define(out, "is_reveal", symbol, type);
}

void source_expect_size(source *out, const char *type, uint32_t size) {
    view_text(define(out, "is_size", NULL, type), "value",
              pool_format(out->memory, "%u", (unsigned)size));
}

const char *source_type(source *out, spelling type, const char *stem) {
    if (!type.is_private && !strpbrk(type.text, ",([*"))
        return type.text;
    const char *alias = g_hash_table_lookup(out->aliases, type.text);
    if (!alias) {
        alias = model_symbol(out->module, stem, "type");
        g_hash_table_insert(out->aliases, (char *)type.text, (char *)alias);
        define(out, type.is_private ? "is_reveal" : "is_alias", alias, type.text);
    }
    return alias;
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

const char *source_function(source *out, const char *stem, const char *suffix, const char *result,
                            const char *parameters, words body) {
    const char *symbol = model_symbol(out->module, stem, suffix);
    view *definition = define(out, "is_function", symbol, result);
    view_text(definition, "parameters", parameters);
    FOR_EACH(word, line, body) {
        view_text(view_append(definition, "body"), "value", line->text);
    }
    return symbol;
}
