/* Containers: the standard library's, an engine's own, and AYNA_ARRAY. */
#include "generator/scan/classes.h"
#include "generator/scan/describe.h"
#include "generator/scan/lookup.h"
#include "generator/scan/spelling.h"

typedef struct shape {
    const char *word; /* In `adapter(word)`. */
    ayna_kind kind;
    ayna_storage storage;
    const char *table; /* In <ayna/adapters.hpp>. */
    unsigned type_count;
    const char *standard[3];
} shape;

static const shape shapes[] = {
    {"string", AYNA_KIND_STRING, AYNA_STORAGE_ADAPTER, "string_ops", 0, {"basic_string"}},
    {"list", AYNA_KIND_LIST, AYNA_STORAGE_ADAPTER, "list_ops", 1, {"vector", "deque"}},
    {"map", AYNA_KIND_MAP, AYNA_STORAGE_NONE, "map_ops", 2, {"map", "unordered_map"}},
    {"set", AYNA_KIND_SET, AYNA_STORAGE_NONE, "set_ops", 1, {"set", "unordered_set"}},
    {"optional", AYNA_KIND_OPTIONAL, AYNA_STORAGE_NONE, "optional_ops", 1, {"optional"}},
    {"variant", AYNA_KIND_VARIANT, AYNA_STORAGE_NONE, "variant_ops", MANY, {"variant"}},
    {"owned", AYNA_KIND_POINTER, AYNA_STORAGE_OWNED, "pointer_ops", 1, {"unique_ptr"}},
    {"shared", AYNA_KIND_POINTER, AYNA_STORAGE_SHARED, "pointer_ops", 1, {"shared_ptr"}},
    {"weak", AYNA_KIND_POINTER, AYNA_STORAGE_WEAK, "pointer_ops", 1, {"weak_ptr"}},
    {"link", AYNA_KIND_POINTER, AYNA_STORAGE_LINK, "pointer_ops", 1, {NULL}},
};

/* The types that a container holds. */
typedef struct contents {
    CXType types[MANY];
    unsigned count;
} contents;

static CXType argument_of(CXType instance, unsigned index) {
    return clang_Type_getTemplateArgumentAsType(clang_getCanonicalType(instance), index);
}

static void take_leading_arguments(CXType instance, unsigned most, contents *held) {
    int count = clang_Type_getNumTemplateArguments(clang_getCanonicalType(instance));
    for (int i = 0; i < count && held->count < most; i++)
        if (argument_of(instance, (unsigned)i).kind != CXType_Invalid)
            held->types[held->count++] = argument_of(instance, (unsigned)i);
}

static bool add_alternative(scanner *s, model_type *variant, model_type *type, site *at) {
    FOR_EACH(model_alternative, other, variant->alternatives) {
        if (other->type == type)
            return describe_failure(s, at,
                                    "files tell a variant's alternatives by type, and it has "
                                    "'%s' twice",
                                    type->name);
    }
    model_alternative *added = POOL_NEW(s->memory, model_alternative);
    added->type = type;
    return LIST_APPEND(variant->alternatives, added);
}

static model_type *describe_container(scanner *s, CXType type, const shape *form,
                                      const contents *held, site *at) {
    model_type *known = declaration_of(s, type_declaration(type))->type;
    if (known)
        return known;
    model_type parts = {0};
    for (unsigned i = 0; i < held->count; i++) {
        if (form->kind == AYNA_KIND_POINTER && type_kind(held->types[i]) == CXType_IncompleteArray)
            return describe_failure(s, at, "'%s' does not know its length", spell_name(s, type));
        model_type *part = describe_element(s, held->types[i], at);
        if (!part || (form->kind == AYNA_KIND_VARIANT && !add_alternative(s, &parts, part, at)))
            return NULL;
        if (form->kind != AYNA_KIND_VARIANT)
            *(form->kind == AYNA_KIND_MAP && i == 0 ? &parts.key : &parts.element) = part;
    }
    model_type *container = describe_declared(s, type, form->kind, at);
    if (!container)
        return NULL;
    container->storage = form->storage;
    container->key = parts.key;
    container->element = parts.element;
    container->alternatives = parts.alternatives;
    container->class_kind = class_kind(s, type);
    container->adapter = form->table;
    container->adapted = container;
    if (form->kind == AYNA_KIND_POINTER && type_is_const(held->types[0]))
        container->flags |= AYNA_TYPE_CONST_TARGET;
    if (at->field)
        container->at = at->field->at;
    return container;
}

static model_type *describe_standard_array(scanner *s, CXType type, site *at) {
    model_type *element = describe_element(s, argument_of(type, 0), at);
    if (!element)
        return NULL;
    model_type *array =
        describe_named(s, spell_name(s, type), AYNA_KIND_ARRAY, spell_code(s, type));
    array->element = element;
    array->length =
        (uint32_t)clang_Cursor_getTemplateArgumentUnsignedValue(type_declaration(type), 1);
    return array;
}

/* Its members are made up, since standard libraries differ on where they declare them. */
static model_type *describe_pair(scanner *s, CXType type, site *at) {
    model_type *parts[2];
    for (unsigned i = 0; i < 2; i++)
        if (!(parts[i] = describe_element(s, argument_of(type, i), at)))
            return NULL;
    model_type *pair =
        describe_named(s, spell_name(s, type), AYNA_KIND_STRUCT, spell_code(s, type));
    for (unsigned i = pair->fields.count; i < 2; i++) {
        model_field *field = POOL_NEW(s->memory, model_field);
        field->name = field->member = field->designator = i ? "second" : "first";
        field->type = parts[i];
        field->flags = type_is_const(argument_of(type, i)) ? AYNA_FIELD_READONLY : 0;
        LIST_APPEND(pair->fields, field);
    }
    pair->class_kind = class_kind(s, type);
    return pair;
}

static bool has_standard_shape(scanner *s, CXType type, const shape *form) {
    if (form->kind == AYNA_KIND_STRING)
        return text_is(spell_name(s, argument_of(type, 0)), "char");
    return form->storage != AYNA_STORAGE_OWNED ||
           g_str_has_prefix(spell_name(s, argument_of(type, 1)), "std::default_delete<");
}

model_type *describe_standard(scanner *s, CXType type, site *at) {
    const char *name = cursor_name(s, type_declaration(type));
    if (text_is(name, "array"))
        return describe_standard_array(s, type, at);
    if (text_is(name, "pair"))
        return describe_pair(s, type, at);
    if (text_is(name, "monostate"))
        return describe_named(s, "std::monostate", AYNA_KIND_STRUCT, spell_code(s, type));
    for (const shape *form = shapes; form < shapes + G_N_ELEMENTS(shapes); form++) {
        if (!g_strv_contains(form->standard, name) || !has_standard_shape(s, type, form))
            continue;
        contents held = {0};
        take_leading_arguments(type, form->type_count, &held);
        return describe_container(s, type, form, &held, at);
    }
    return describe_failure(s, at, "Ayna has no adapter for '%s'", spell_name(s, type));
}

static const shape *shape_named(scanner *s, const attribute *adapter) {
    const char *name = adapter->arguments.first->text;
    words names = {0};
    for (const shape *form = shapes; form < shapes + G_N_ELEMENTS(shapes); form++) {
        if (text_is(form->word, name))
            return form;
        words_add(s->memory, &names, form->word);
    }
    scan_error(s, adapter->at, "there is no adapter called '%s'; the choices are %s", name,
               words_join(s->memory, names, ", "));
    return NULL;
}

/* After the shape come the types that it holds, then any tables of the user's own. */
static bool read_adapter(scanner *s, CXCursor record, const attribute *adapter, contents *held,
                         words *tables) {
    for (const word *argument = adapter->arguments.first->next; argument;
         argument = argument->next) {
        entity named = lookup_name(s, record, argument->text);
        const char *why;
        if (named.found.count && named.found.first->cursor.kind == CXCursor_VarDecl)
            words_add(s->memory, tables, lookup_code(s, named));
        else if (!lookup_type(s, record, argument->text, &held->types[held->count++], &why))
            return scan_error(s, adapter->at, "'%s' is neither a type nor a table: %s",
                              argument->text, why);
    }
    return true;
}

static bool is_adapter_complete(scanner *s, const attribute *adapter, const shape *form,
                                const contents *held, words tables) {
    if (form->type_count == MANY ? held->count == 0 : held->count != form->type_count)
        return scan_error(s, adapter->at,
                          "adapter(%s) needs the types that it holds, as in "
                          "adapter(list, Item) and adapter(map, Key, Value); a string has none",
                          form->word);
    if (tables.count > 2 || (!s->is_cxx && !tables.count))
        return scan_error(s, adapter->at,
                          "in C an adapter ends with its ayna_container_ops and "
                          "perhaps an ayna_class_ops, as in adapter(list, Item, item_list_ops)");
    return true;
}

model_type *describe_adapted(scanner *s, CXType type, const attribute *adapter, site *at) {
    CXCursor record = type_declaration(type);
    if (declaration_of(s, record)->type)
        return declaration_of(s, record)->type;
    const shape *form = shape_named(s, adapter);
    contents held = {0};
    words tables = {0};
    bool is_read = form && read_adapter(s, record, adapter, &held, &tables);
    if (is_read && !held.count)
        take_leading_arguments(type, form->type_count, &held);
    if (!is_read || !is_adapter_complete(s, adapter, form, &held, tables))
        return describe_failure(s, at, "the adapter of '%s' has a fault", spell_name(s, type));
    model_type *container = describe_container(s, type, form, &held, at);
    if (container && tables.count) {
        container->container_table = tables.first->text;
        container->class_table = tables.count > 1 ? tables.last->text : NULL;
        container->adapter = NULL;
        if (cursor_is_c(s, record))
            container->class_kind = CLASS_TRIVIAL;
    }
    return container;
}

model_type *describe_ayna_array(scanner *s, CXType type, site *at) {
    CXType data = clang_getCursorType(type_fields(s, type).first->cursor);
    CXType held = clang_getPointeeType(type_peel(data));
    spelling code = spell_code(s, type);
    code.text = pool_format(s->memory, "((%s *)0)->data", code.text);
    spell_unnamed(s, data, spell_name(s, type), code);
    model_type *element = describe_element(s, held, at);
    if (!element)
        return NULL;
    if (!class_is_trivially_copyable(s, held))
        return describe_failure(s, at,
                                "AYNA_ARRAY moves elements as bytes, and '%s' is not trivially "
                                "copyable; use std::vector",
                                element->name);
    model_type *array = describe_named(s, pool_format(s->memory, "ayna_array<%s>", element->name),
                                       AYNA_KIND_LIST, (spelling){.text = "ayna_array"});
    array->storage = AYNA_STORAGE_AYNA;
    array->element = element;
    return array;
}
