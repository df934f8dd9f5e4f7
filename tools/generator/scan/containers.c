/* Containers: the standard library's, and an engine's own. */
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
    const marks *use; /* The attributes of its field. */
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
    FOR_EACH(model_link, other, variant->alternatives) {
        if (other->type == type)
            return describe_failure(s, at,
                                    "files tell a variant's alternatives by type, and it has "
                                    "'%s' twice",
                                    type->name);
    }
    model_link *added = POOL_NEW(s->memory, model_link);
    added->type = type;
    return LIST_APPEND(variant->alternatives, added);
}

/* With `each`, one container has several descriptions. Each is named with the element that it has.
 */
static model_type *describe_variation(scanner *s, CXType type, ayna_kind kind, CXType held,
                                      const model_type *element) {
    const char *name = spell_name(s, type);
    const char *plain = spell_name(s, held);
    const char *found = g_strrstr(name, plain);
    name = found ? pool_format(s->memory, "%.*s%s%s", (int)(found - name), name, element->name,
                               found + strlen(plain))
                 : pool_format(s->memory, "%s<%s>", name, element->name);
    return describe_named(s, name, kind, spell_code(s, type));
}

static bool describe_contents(scanner *s, const shape *form, const contents *held,
                              model_type *parts, site *at) {
    for (unsigned i = 0; i < held->count; i++) {
        bool is_key = form->kind == AYNA_KIND_MAP && i == 0;
        if (form->kind == AYNA_KIND_POINTER && type_kind(held->types[i]) == CXType_IncompleteArray)
            return describe_failure(s, at, "a smart pointer to an array does not know its length");
        model_type *part = describe_element(s, held->types[i], is_key ? NULL : held->use, at);
        if (!part || (form->kind == AYNA_KIND_VARIANT && !add_alternative(s, parts, part, at)))
            return false;
        if (form->kind != AYNA_KIND_VARIANT)
            *(is_key ? &parts->key : &parts->element) = part;
    }
    return true;
}

static model_type *describe_container(scanner *s, CXType type, const shape *form,
                                      const contents *held, site *at) {
    bool is_varied = held->use->of[MARK_EACH];
    model_type *container = is_varied ? NULL : declaration_of(s, type_declaration(type))->type;
    if (container)
        return container;
    if (is_varied && (!held->count || form->kind == AYNA_KIND_VARIANT))
        return describe_failure(s, at, "'each' does not apply to '%s'", spell_name(s, type));
    model_type parts = {0};
    if (!describe_contents(s, form, held, &parts, at))
        return NULL;
    container =
        is_varied && parts.element
            ? describe_variation(s, type, form->kind, held->types[held->count - 1], parts.element)
            : describe_declared(s, type, form->kind, at);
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

static model_type *describe_standard_array(scanner *s, CXType type, const marks *use, site *at) {
    model_type *element = describe_element(s, argument_of(type, 0), use, at);
    if (!element)
        return NULL;
    model_type *array =
        use->of[MARK_EACH]
            ? describe_variation(s, type, AYNA_KIND_ARRAY, argument_of(type, 0), element)
            : describe_named(s, spell_name(s, type), AYNA_KIND_ARRAY, spell_code(s, type));
    array->element = element;
    array->length =
        (uint32_t)clang_Cursor_getTemplateArgumentUnsignedValue(type_declaration(type), 1);
    return array;
}

/* Its members are made up, since standard libraries differ on where they declare them. */
static model_type *describe_pair(scanner *s, CXType type, site *at) {
    model_type *parts[2];
    for (unsigned i = 0; i < 2; i++)
        if (!(parts[i] = describe_plain(s, argument_of(type, i), at)))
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

model_type *describe_standard(scanner *s, CXType type, const marks *use, site *at) {
    const char *name = cursor_name(s, type_declaration(type));
    if (text_is(name, "array"))
        return describe_standard_array(s, type, use, at);
    if (text_is(name, "pair"))
        return describe_pair(s, type, at);
    if (text_is(name, "monostate"))
        return describe_named(s, "std::monostate", AYNA_KIND_STRUCT, spell_code(s, type));
    for (const shape *form = shapes; form < shapes + G_N_ELEMENTS(shapes); form++) {
        if (!g_strv_contains(form->standard, name) || !has_standard_shape(s, type, form))
            continue;
        contents held = {.use = use};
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

model_type *describe_adapted(scanner *s, CXType type, const marks *use, site *at) {
    CXCursor record = type_declaration(type);
    const attribute *adapter = marks_of_type(s, record)->of[MARK_ADAPTER];
    if (declaration_of(s, record)->type && !use->of[MARK_EACH])
        return declaration_of(s, record)->type;
    const shape *form = shape_named(s, adapter);
    contents held = {.use = use};
    words tables = {0};
    bool is_read = form && read_adapter(s, record, adapter, &held, &tables);
    if (is_read && !held.count)
        take_leading_arguments(type, form->type_count, &held);
    if (!is_read || !is_adapter_complete(s, adapter, form, &held, tables))
        return describe_failure(s, at, "the adapter of '%s' has a fault", spell_name(s, type));
    model_type *container = describe_container(s, type, form, &held, at);
    if (container && !use->of[MARK_EACH])
        describe_later(s, container, record, at)->is_adapted = true;
    if (container && tables.count) {
        container->container_table = tables.first->text;
        container->class_table = tables.count > 1 ? tables.last->text : NULL;
        container->adapter = NULL;
        if (cursor_is_c(s, record))
            container->class_kind = CLASS_TRIVIAL;
    }
    return container;
}
