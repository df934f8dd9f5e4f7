/* The tables of <ayna/descriptor.h>, as code. */
#include "generator/emit/source.h"

#define FORMAT(...) pool_format(out->memory, __VA_ARGS__)

static const table_kind attributes_table = {"ayna_attributes", "attributes"};
static const table_kind packing_table = {"ayna_packing", "packing"};
static const table_kind field_table = {"ayna_field_desc", "field"};
static const table_kind base_table = {"ayna_base_desc", "base"};
static const table_kind enumerator_table = {"ayna_enumerator", "enumerator"};
static const table_kind hooks_table = {"ayna_hooks", "hooks"};
static const table_kind heap_table = {"ayna_heap_ops", "heap"};
static const table_kind container_table = {"ayna_container_ops", "container"};
static const table_kind type_table = {"ayna_type_desc", "type"};
static const table_kind module_table = {"ayna_module", "module_table"};

static const char *code_of(source *out, const model_type *type) {
    return model_code(out->module, type->code, type->stem);
}

static const char *index_of(const model_type *type) {
    return type ? type->index : NULL;
}

static const char *cast(source *out, const char *type, const char *value) {
    return FORMAT(strpbrk(value, " +-*/%<>=&|^?") ? "(%s)(%s)" : "(%s)%s", type, value);
}

static void set_constants(source *out, row *values, const char *stem, const model_field *field) {
    const word *given = field->attributes.default_value.first;
    if (given && field->type->kind == AYNA_KIND_STRING) {
        source_set(out, values, "default_value", given->value);
        return;
    }
    if (!given && !field->attributes.range.count)
        return;
    const char *type = model_code(out->module, field->declared, stem);
    /* C++ does not convert between integers and enums by itself. */
    bool is_cast = out->module->is_cxx && field->type->kind <= AYNA_KIND_ENUM &&
                   (field->stored_as || field->type->kind == AYNA_KIND_ENUM);
    if (given)
        source_set(out, values, "default_value",
                   source_constant(out, stem, "default", type,
                                   is_cast ? cast(out, type, given->value) : given->value));
    words bounds = {0};
    FOR_EACH(word, bound, field->attributes.range) {
        words_add(out->memory, &bounds,
                  out->module->is_cxx ? cast(out, type, bound->value) : bound->value);
    }
    source_set(out, values, "range", source_array(out, stem, "range", type, bounds));
}

const char *define_attributes(source *out, const char *stem, const model_attributes *given,
                              const model_field *field) {
    words was = {0};
    words meta = {0};
    words when = {0};
    FOR_EACH(word, name, given->was) {
        words_add(out->memory, &was, emit_literal(out->module, name->text));
    }
    FOR_EACH(word, entry, given->meta) {
        words_add(out->memory, &meta,
                  FORMAT("{%s, %s}", emit_literal(out->module, entry->text),
                         emit_literal(out->module, entry->value)));
    }
    FOR_EACH(word, value, given->when) {
        words_add(out->memory, &when, cast(out, "int64_t", value->value));
    }
    row values = {0};
    source_set_text(out, &values, "source_name", given->source_name);
    source_set(out, &values, "was", source_array(out, stem, "was", "char *const", was));
    source_set_number(out, &values, "was_count", was.count);
    source_set_text(out, &values, "widget", given->widget);
    source_set(out, &values, "meta", source_array(out, stem, "meta", "ayna_meta", meta));
    source_set_number(out, &values, "meta_count", meta.count);
    if (field)
        set_constants(out, &values, stem, field);
    source_set_text(out, &values, "count", given->count);
    source_set_text(out, &values, "capacity", given->capacity);
    source_set_text(out, &values, "tag", given->tag);
    source_set_text(out, &values, "live_if", given->live_if);
    source_set_text(out, &values, "user_data", given->user_data);
    source_set_number(out, &values, "version", given->version);
    source_set(out, &values, "when", source_array(out, stem, "when", "int64_t", when));
    source_set_number(out, &values, "when_count", when.count);
    return source_record(out, stem, "attributes", attributes_table, &values);
}

static const char *holder_of(source *out, const model_type *lister) {
    return code_of(out, lister->outer ? lister->outer : lister);
}

static const char *define_bit_reader(source *out, const char *stem, const model_type *lister,
                                     const model_field *field) {
    const char *start = lister->outer_offset
                            ? FORMAT("((const char *)holder - %u)", (unsigned)lister->outer_offset)
                            : "holder";
    words body = {0};
    words_add(out->memory, &body,
              FORMAT("return (uint64_t)((const %s *)%s)->%s;", holder_of(out, lister), start,
                     field->member));
    return source_function(
        out, stem,
        &(model_hook){NULL, "read", "AYNA_ON_SAMPLES uint64_t", "const void *holder", body});
}

static const char *define_packing(source *out, const char *stem, const model_type *lister,
                                  const model_field *field) {
    row values = {0};
    source_set(out, &values, "stored_as", index_of(field->stored_as));
    source_set_number(out, &values, "bit_width", field->bit_width);
    source_set_number(out, &values, "bit_offset", field->bit_offset);
    if (field->bit_width && !field->is_private)
        source_set(out, &values, "read_bits", define_bit_reader(out, stem, lister, field));
    return source_record(out, stem, "packing", packing_table, &values);
}

static const char *offset_of(source *out, const model_type *lister, const model_field *field) {
    if (!field->designator)
        return FORMAT("%u", (unsigned)field->offset);
    const char *holder = holder_of(out, lister);
    const char *offset =
        field->designated.text
            ? FORMAT("AYNA_OFFSET(%s, %s, %s)", holder, field->designator, field->designated.text)
            : FORMAT("offsetof(%s, %s)", holder, field->designator);
    return lister->outer_offset ? FORMAT("%s - %u", offset, (unsigned)lister->outer_offset)
                                : offset;
}

static bool has_private_offset(const model_field *field) {
    return field->designator && (field->is_private || field->designated.is_private);
}

/* One AYNA_REVEAL serves all of a type's private fields. */
static const char *reveal_offsets(source *out, const model_type *type) {
    words offsets = {0};
    FOR_EACH(model_field, field, type->fields) {
        if (has_private_offset(field))
            words_add(out->memory, &offsets, offset_of(out, type, field));
    }
    if (!offsets.count)
        return NULL;
    const char *symbol = model_symbol(out->module, type->stem, "offsets");
    source_reveal(
        out, symbol,
        FORMAT("ayna::describe::offsets<\n    %s>", words_join(out->memory, offsets, ",\n    ")));
    return symbol;
}

static const char *define_fields(source *out, const model_type *type) {
    const char *revealed = reveal_offsets(out, type);
    unsigned revealed_count = 0;
    rows list = {0};
    FOR_EACH(model_field, field, type->fields) {
        const char *stem = *field->member
                               ? model_stem(out->module, FORMAT("%s.%s", type->stem, field->member))
                               : field->type->stem;
        row *values = source_add_row(out, &list);
        source_set_text(out, values, "name", field->name);
        source_set(out, values, "type", field->type->index);
        source_set(out, values, "offset",
                   has_private_offset(field) ? FORMAT("%s::at[%u]", revealed, revealed_count++)
                                             : offset_of(out, type, field));
        source_set_flags(out, values, field->flags);
        source_set_text(out, values, "doc", field->doc);
        source_set(out, values, "attributes",
                   define_attributes(out, stem, &field->attributes, field));
        source_set(out, values, "packing", define_packing(out, stem, type, field));
    }
    return source_table(out, type->stem, "fields", field_table, list);
}

static const char *define_bases(source *out, const model_type *type) {
    rows list = {0};
    FOR_EACH(model_base, base, type->bases) {
        row *values = source_add_row(out, &list);
        source_set(out, values, "type", base->type->index);
        source_set(out, values, "is_virtual", base->is_virtual ? "true" : NULL);
        if (!base->needs_cast)
            continue;
        const char *derived = code_of(out, type);
        source_set(out, values, "cast",
                   FORMAT("ayna::describe::upcast<%s, %s>", derived, code_of(out, base->type)));
    }
    return source_table(out, type->stem, "bases", base_table, list);
}

static const char *enumerator_value(source *out, const model_enumerator *one) {
    if (one->code)
        return cast(out, "int64_t", one->code);
    if (strlen(one->number) < sizeof "2147483647" - 1)
        return one->number;
    /* The lowest number has no literal. */
    return *one->number == '-' ? FORMAT("(int64_t)(0 - %sULL)", one->number + 1)
                               : FORMAT("(int64_t)%sULL", one->number);
}

static const char *define_enumerators(source *out, const model_type *type) {
    rows list = {0};
    FOR_EACH(model_enumerator, one, type->enumerators) {
        const char *stem = model_stem(out->module, FORMAT("%s.%s", type->stem, one->name));
        row *values = source_add_row(out, &list);
        source_set_text(out, values, "name", one->name);
        source_set(out, values, "value", enumerator_value(out, one));
        source_set_flags(out, values, one->flags);
        source_set_text(out, values, "doc", one->doc);
        source_set(out, values, "attributes", define_attributes(out, stem, &one->attributes, NULL));
    }
    return source_table(out, type->stem, "enumerators", enumerator_table, list);
}

static const char *define_hooks(source *out, const model_type *type, model_hooks hooks,
                                table_kind kind) {
    row values = {0};
    FOR_EACH(model_hook, hook, hooks) {
        source_set(out, &values, hook->name, source_function(out, type->stem, hook));
    }
    return source_record(out, type->stem, kind.builder, kind, &values);
}

static const char *define_indices(source *out, const model_type *type, const char *suffix,
                                  const model_link *first) {
    words indices = {0};
    for (const model_link *link = first; link; link = link->next)
        words_add(out->memory, &indices, link->type->index);
    return source_array(out, type->stem, suffix, "ayna_type_index", indices);
}

static const char *define_heap(source *out, const model_type *type) {
    row values = {0};
    source_set(out, &values, "heap",
               type->heap_table ? FORMAT("&%s", type->heap_table)
                                : define_hooks(out, type, type->heap, heap_table));
    return source_record(out, type->stem, "container", container_table, &values);
}

static void set_layout(source *out, row *values, const model_type *type) {
    if (!type->code.text) {
        source_set_number(out, values, "size", type->size);
        source_set_number(out, values, "align", type->align);
        return;
    }
    bool is_simple = !type->code.is_private && !strpbrk(type->code.text, ",(");
    const char *code = is_simple ? type->code.text : code_of(out, type);
    if (type->is_size_asserted)
        source_expect_size(out, code, type->size, type->unseen_if);
    source_set(out, values, "size", FORMAT("sizeof(%s)", code));
    source_set(out, values, "align",
               FORMAT("%s(%s)", out->module->is_cxx ? "alignof" : "_Alignof", code));
}

static void set_operations(source *out, row *values, const model_type *type) {
    if (type->class_table)
        source_set(out, values, "class_ops", FORMAT("&%s", type->class_table));
    else if (type->class_kind != CLASS_TRIVIAL)
        source_set(out, values, "class_ops",
                   FORMAT("&ayna::class_ops<%s%s>", code_of(out, type),
                          type->class_kind == CLASS_COPYABLE ? "" : ", false"));
    if (type->container_table)
        source_set(out, values, "container", FORMAT("&%s", type->container_table));
    else if (type->adapter && type->adapted)
        source_set(out, values, "container",
                   FORMAT("&ayna::%s<%s>", type->adapter, code_of(out, type->adapted)));
    else if (type->adapter)
        source_set(out, values, "container", FORMAT("&ayna::%s", type->adapter));
    else
        source_set(out, values, "container", define_heap(out, type));
}

static void define_type(source *out, const model_type *type, row *values) {
    const char *storage = emit_storage_name(type->storage);
    out->heading = strstr(type->name, "*/") || strstr(type->name, "/*") ? type->stem : type->name;
    source_set_text(out, values, "name", type->name);
    source_set(out, values, "kind", FORMAT("AYNA_KIND_%s", emit_kind_name(type->kind)));
    source_set(out, values, "storage", storage ? FORMAT("AYNA_STORAGE_%s", storage) : NULL);
    source_set_flags(out, values, type->flags);
    set_layout(out, values, type);
    source_set(out, values, "element", index_of(type->element));
    source_set(out, values, "key", index_of(type->key));
    source_set_number(out, values, "length", type->length);
    source_set(out, values, "fields", define_fields(out, type));
    source_set_number(out, values, "field_count", type->fields.count);
    source_set(out, values, "bases", define_bases(out, type));
    source_set_number(out, values, "base_count", type->bases.count);
    source_set(out, values, "enumerators", define_enumerators(out, type));
    source_set_number(out, values, "enumerator_count", type->enumerators.count);
    source_set(out, values, "alternatives",
               define_indices(out, type, "alternatives", type->alternatives.first));
    source_set_number(out, values, "alternative_count", type->alternatives.count);
    source_set_text(out, values, "doc", type->doc);
    source_set(out, values, "attributes",
               define_attributes(out, type->stem, &type->attributes, NULL));
    source_set(out, values, "hooks", define_hooks(out, type, type->hooks, hooks_table));
    source_set(out, values, "saved_as", index_of(type->saved_as));
    source_set(out, values, "interfaces",
               define_indices(out, type, "interfaces", type->interfaces.first));
    source_set_number(out, values, "interface_count", type->interfaces.count);
    source_set(out, values, "signature",
               type->signature ? define_signature(out, type->signature) : NULL);
    set_operations(out, values, type);
}

void emit_tables(model *module, view *root) {
    source *out = &(source){module, &module->memory, root, NULL, NULL};
    /* A list that outgrows its room copies everything in it. */
    size_t room = 4 + module->aliases.count + 8 * module->functions.count;
    FOR_EACH(model_type, type, module->types) {
        room += 16 + 8 * type->fields.count + 3 * type->enumerators.count;
    }
    view_list(root, "definitions", room);
    view_list(root, "indices", module->types.count);

    rows list = {0};
    bool has_adapters = false;
    FOR_EACH(model_type, type, module->types) {
        view_text(view_append(root, "indices"), "symbol", type->index);
        define_type(out, type, source_add_row(out, &list));
        has_adapters |= type->adapter || type->class_kind != CLASS_TRIVIAL;
    }
    const char *stem = model_stem(module, module->name);
    row values = {0};
    source_set(out, &values, "functions", define_functions(out, stem));
    source_set_number(out, &values, "function_count", module->functions.count);
    out->heading = "The module";
    source_set(out, &values, "table_version", "AYNA_TABLE_VERSION");
    source_set_text(out, &values, "name", module->name);
    source_set(out, &values, "types", source_table(out, stem, "types", type_table, list));
    source_set_number(out, &values, "type_count", list.count);
    view_text(root, "module_address", source_record(out, stem, "tables", module_table, &values));
    FOR_EACH(word, macro, module->shadowing_macros) {
        view_text(view_append(root, "shadowing_macros"), "value", macro->text);
    }
    view_flag(root, "has_types", list.count);
    view_text(root, "table_version", G_STRINGIFY(AYNA_TABLE_VERSION));
    view_flag(root, "has_adapters", has_adapters);
}
