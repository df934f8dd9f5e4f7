/* The model as plain facts, for the user's templates. */
#include "generator/emit/emit.h"

static const char *lower(model *module, const char *text) {
    return text ? pool_keep(&module->memory, g_ascii_strdown(text, -1)) : NULL;
}

static void set_number(model *module, view *object, const char *name, uint32_t number) {
    view_text(object, name, pool_format(&module->memory, "%u", (unsigned)number));
}

static void set_is(model *module, view *object, const char *what, bool value) {
    view_flag(object, pool_format(&module->memory, "is_%s", lower(module, what)), value);
}

static void set_values(view *object, const char *name, words values) {
    view_list(object, name, values.count);
    FOR_EACH(word, value, values) {
        view_text(view_append(object, name), "value", value->text);
    }
}

static const char *text_of(const word *item) {
    return item ? item->text : NULL;
}

static void set_doc(model *module, view *object, const char *doc) {
    view_text(object, "doc", doc);
    view_text(object, "doc_literal", emit_literal(module, doc));
    view_list(object, "doc_lines", 0);
    char **lines = g_strsplit(doc ? doc : "", "\n", -1);
    for (char **line = lines; *line; line++)
        view_text(view_append(object, "doc_lines"), "value", *line);
    g_strfreev(lines);
}

/* What types, fields and enumerators all have. */
static void set_common(model *module, view *object, const char *name, uint32_t flags,
                       const char *doc, const model_attributes *attributes) {
    view_text(object, "name", name);
    view_text(object, "name_literal", emit_literal(module, name));
    view_text(object, "source_name", attributes->source_name ? attributes->source_name : name);
    set_doc(module, object, doc);
    /* Two flags may have one name, so those that are set go last. */
    for (int is_set = 0; is_set < 2; is_set++)
        for (const flag_name *flag = emit_flag_names; flag->flag; flag++)
            if (!(flags & flag->flag) == !is_set)
                set_is(module, object, flag->name, is_set);
    set_values(object, "was", attributes->was);
    set_values(object, "when", attributes->when);
    view_text(object, "widget", attributes->widget);
    view_text(object, "default", text_of(attributes->default_value.first));
    view_text(object, "lowest", text_of(attributes->range.first));
    view_text(object, "highest", text_of(attributes->range.last));
    view_text(object, "count", attributes->count);
    view_text(object, "capacity", attributes->capacity);
    view_text(object, "tag", attributes->tag);
    view_text(object, "live_if", attributes->live_if);
    view_list(object, "meta", attributes->meta.count);
    FOR_EACH(word, entry, attributes->meta) {
        view *pair = view_append(object, "meta");
        view_text(pair, "key", entry->text);
        view_text(pair, "value", entry->value);
    }
}

static void set_kind(model *module, view *object, const model_type *type) {
    view_text(object, "kind", lower(module, emit_kind_name(type->kind)));
    for (ayna_kind kind = AYNA_KIND_BOOL; kind <= AYNA_KIND_OPAQUE; kind++)
        set_is(module, object, emit_kind_name(kind), kind == type->kind);
    view_text(object, "storage", lower(module, emit_storage_name(type->storage)));
    view_text(object, "element", type->element ? type->element->name : NULL);
    view_text(object, "key", type->key ? type->key->name : NULL);
    set_number(module, object, "length", type->length);
}

/* The members of an anonymous struct or union are listed as their holder's. */
static void add_fields(model *module, view *holder, const model_type *type) {
    FOR_EACH(model_field, field, type->fields) {
        if (field->flags & AYNA_ANONYMOUS) {
            add_fields(module, holder, field->type);
            continue;
        }
        view *object = view_append(holder, "fields");
        set_common(module, object, field->name, field->flags, field->doc, &field->attributes);
        set_kind(module, object, field->type);
        view_text(object, "type", field->type->name);
        view_text(object, "code", field->declared.text);
        view_flag(object, "is_private", field->is_private);
        view_flag(object, "is_bit_field", field->bit_width);
        set_number(module, object, "bit_width", field->bit_width);
    }
}

static void add_type(model *module, view *root, const model_type *type) {
    view *object = view_append(root, "types");
    set_common(module, object, type->name, type->flags, type->doc, &type->attributes);
    set_kind(module, object, type);
    view_text(object, "holder", type->name);
    view_text(object, "identifier", type->stem);
    view_text(object, "code", type->code.text);
    view_flag(object, "is_private", type->code.is_private);
    view_list(object, "fields", type->fields.count);
    add_fields(module, object, type);
    view_list(object, "bases", type->bases.count);
    FOR_EACH(model_base, base, type->bases) {
        view *item = view_append(object, "bases");
        view_text(item, "name", base->type->name);
        view_flag(item, "is_virtual", base->is_virtual);
    }
    view_list(object, "enumerators", type->enumerators.count);
    FOR_EACH(model_enumerator, one, type->enumerators) {
        view *item = view_append(object, "enumerators");
        set_common(module, item, one->name, one->flags, one->doc, &one->attributes);
        view_text(item, "value", one->number);
    }
    view_list(object, "alternatives", type->alternatives.count);
    FOR_EACH(model_link, alternative, type->alternatives) {
        view_text(view_append(object, "alternatives"), "name", alternative->type->name);
    }
}

static void add_function(model *module, view *root, const model_function *function) {
    view *object = view_append(root, "functions");
    set_common(module, object, function->name, function->flags, function->doc,
               &function->attributes);
    view_text(object, "owner", function->owner ? function->owner->name : NULL);
    view_text(object, "result", function->result.type ? function->result.type->name : NULL);
    view_list(object, "params", function->params.count);
    unsigned index = 0;
    FOR_EACH(model_param, param, function->params) {
        view *item = view_append(object, "params");
        set_common(module, item, param->name, param->flags, NULL, &param->attributes);
        set_kind(module, item, param->type);
        view_text(item, "type", param->type->name);
        view_flag(item, "has_default", index++ >= function->required_count);
    }
}

void emit_types(model *module, view *root) {
    view_list(root, "functions", module->functions.count);
    FOR_EACH(model_function, function, module->functions) {
        add_function(module, root, function);
    }
    view_list(root, "types", module->types.count);
    FOR_EACH(model_type, type, module->types) {
        if (!type->outer)
            add_type(module, root, type);
    }
}
