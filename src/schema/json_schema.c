/* A JSON Schema for editors and validators. It allows what the reader takes without an error, in
 * its usual spellings: so unknown keys and nulls pass, and a name in another letter case does not.
 */
#include <ayna/map.h>
#include <ayna/object.h>
#include <ayna/schema.h>

#include <stdio.h>

#include "object/pointer.h"
#include "schema/tree.h"
#include "text/plan.h"

typedef struct writer {
    ayna_tree tree;
    AYNA_SET(const ayna_type *) defined; /* Also the queue of those yet to be written. */
} writer;

static void describe(writer *w, ayna_value *out, ayna_place value);

static ayna_value *add(writer *w, ayna_value *parent, const char *key) {
    return ayna_tree_add(&w->tree, parent, key);
}

static void add_text(writer *w, ayna_value *parent, const char *key, const char *text) {
    ayna_tree_text(&w->tree, parent, key, text);
}

/* A schema, which allows anything until it is given keywords. */
static ayna_value *add_schema(writer *w, ayna_value *parent, const char *key) {
    ayna_value *schema = add(w, parent, key);
    if (schema)
        schema->kind = AYNA_VALUE_MAP;
    return schema;
}

static ayna_value *add_option(writer *w, ayna_value *out) {
    return add_schema(w, add(w, out, "anyOf"), NULL);
}

/* Null means the default, anywhere. */
static void set_type(writer *w, ayna_value *out, const char *type) {
    add_text(w, add(w, out, "type"), NULL, type);
    add_text(w, add(w, out, "type"), NULL, "null");
}

static void require(writer *w, ayna_value *out, const char *key) {
    add_text(w, add(w, out, "required"), NULL, key);
}

static ayna_value *add_property(writer *w, ayna_value *out, const char *key) {
    return add_schema(w, add(w, out, "properties"), key);
}

/* A type's name, escaped for a JSON pointer in a URI. */
static void refer_to(writer *w, ayna_value *out, const ayna_type *type) {
    ayna_string uri = {0};
    bool is_built = AYNA_MAP_ADD(&w->defined, &type) && ayna_string_set(&uri, "#/$defs/");
    for (const unsigned char *at = (const unsigned char *)type->name; *at && is_built; at++) {
        char piece[4];
        bool is_plain = (*at >= '0' && *at <= ':') ||
                        ((*at | 0x20) >= 'a' && (*at | 0x20) <= 'z') || *at == '_';
        if (*at == '~' || *at == '/')
            (void)snprintf(piece, sizeof piece, "~%d", *at == '/');
        else
            (void)snprintf(piece, sizeof piece, is_plain ? "%c" : "%%%02X", *at);
        is_built = ayna_string_append(&uri, piece, strlen(piece));
    }
    if (!is_built && w->tree.result == AYNA_OK)
        w->tree.result = ayna_fail_memory(w->tree.error);
    add_text(w, out, "$ref", ayna_string_text(&uri));
    ayna_string_fini(&uri);
}

static void describe_number(writer *w, ayna_value *out, ayna_place number) {
    unsigned kind = ayna_scalar_kind(number);
    const char *range = number.field ? ayna_field_attributes(number.field)->range : NULL;
    set_type(w, out, ayna_kind_is_real(kind) ? "number" : "integer");
    if (range) {
        const ayna_type *type = ayna_field_declared_type(number.field);
        ayna_tree_object(&w->tree, out, "minimum", ayna_ref_of_const(type, range));
        ayna_tree_object(&w->tree, out, "maximum", ayna_ref_of_const(type, range + type->size));
        /* An infinite bound is written as a string, and bounds nothing. */
        for (size_t i = w->tree.result == AYNA_OK ? out->as.map.count : 0; i-- > 1;)
            if (out->as.map.data[i].value.kind == AYNA_VALUE_STRING)
                AYNA_ARRAY_REMOVE(&out->as.map, i, 1);
    } else if (ayna_kind_is_real(kind)) {
        add_text(w, add(w, out, "type"), NULL, "string");
        add_text(w, out, "pattern", "^(nan|-?inf)$");
    } else {
        unsigned width = number.field ? ayna_field_width(number.field) : 8 * ayna_scalar_size(kind);
        uint64_t largest = UINT64_MAX >> (64 - width) >> ayna_kind_is_signed(kind);
        ayna_tree_number(&w->tree, out, "minimum",
                         ayna_number_int(ayna_kind_is_signed(kind) ? (int64_t)~largest : 0));
        ayna_tree_number(&w->tree, out, "maximum", ayna_number_uint(largest));
    }
}

static void describe_enumerators(writer *w, ayna_value *out, const ayna_type *type) {
    for (size_t i = 0; i < ayna_enum_count(type); i++) {
        const ayna_enumerator *enumerator = ayna_enum_at(type, i);
        ayna_value *option = add_option(w, out);
        add_text(w, option, "const", enumerator->name);
        add_text(w, option, "description", enumerator->doc);
    }
    set_type(w, add_option(w, out), "integer");
}

static void describe_enum(writer *w, ayna_value *out, const ayna_type *type) {
    describe_enumerators(w, out, type);
    if (!(type->flags & AYNA_TYPE_FLAGS))
        return;
    ayna_value *list = add_option(w, out);
    add_text(w, list, "type", "array");
    describe_enumerators(w, add_schema(w, list, "items"), type);
}

static void describe_record(writer *w, ayna_value *out, const ayna_type *type) {
    ayna_ref standard = {0};
    set_type(w, out, "object");
    if (type->kind == AYNA_KIND_STRUCT && !type->outer)
        (void)ayna_create(type, &standard, NULL);
    for (const ayna_field *field = type->fields; field < type->fields + type->field_count;
         field++) {
        if ((field->flags & AYNA_FIELD_TRANSIENT) ||
            (field->roles & (AYNA_ROLE_OWN_COUNT | AYNA_ROLE_CAPACITY)))
            continue;
        ayna_ref value;
        ayna_value *property = add_property(w, out, field->name);
        describe(w, property, (ayna_place){field->type, field, NULL});
        add_text(w, property, "description", field->desc->doc);
        if ((field->type->scalar || field->type->kind == AYNA_KIND_STRING) &&
            ayna_ref_member(standard, field, &value, NULL) == AYNA_OK)
            ayna_tree_object(&w->tree, property, "default", value);
        if ((field->flags & AYNA_FIELD_REQUIRED) && !field->is_arm &&
            !ayna_controls_of(field)->live_if)
            require(w, out, field->name);
    }
    ayna_destroy(standard.data);
}

static void describe_link(writer *w, ayna_value *out) {
    set_type(w, out, "object");
    require(w, out, "$ref");
}

static void allow_names(writer *w, ayna_value *out, const ayna_type *type) {
    add_text(w, add(w, out, "enum"), NULL, type->name);
    if (type->short_name != type->name)
        add_text(w, add(w, out, "enum"), NULL, type->short_name);
}

/* If `key` names the type, the object is one; Piccolo keeps its members under "$context". */
static void describe_case(writer *w, ayna_value *out, const char *key, const ayna_type *type) {
    ayna_value *rule = add_schema(w, add(w, out, "allOf"), NULL);
    ayna_value *condition = add_schema(w, rule, "if");
    allow_names(w, add_property(w, condition, key), type);
    require(w, condition, key);
    ayna_value *then = add_schema(w, rule, "then");
    refer_to(w, strcmp(key, "$type") == 0 ? then : add_property(w, then, "$context"), type);
}

static void describe_dynamic(writer *w, ayna_value *out, const ayna_type *base) {
    static const char *const keys[] = {"$type", "$typeName"};
    set_type(w, out, "object");
    for (size_t i = 0; i < AYNA_COUNT_OF(keys); i++) {
        for (const ayna_type *type = base; type;
             type = ayna_type_next_subtype(base, type == base ? NULL : type)) {
            allow_names(w, add(w, add(w, out, "properties"), keys[i]), type);
            describe_case(w, out, keys[i], type);
        }
    }
    /* With no name, it is of the base. */
    ayna_value *is_named = add_schema(w, out, "if");
    for (size_t i = 0; i < AYNA_COUNT_OF(keys); i++)
        require(w, add_option(w, is_named), keys[i]);
    refer_to(w, add_schema(w, out, "else"), base);
}

static void describe_held(writer *w, ayna_value *out, const ayna_type *holder) {
    ayna_place held = ayna_place_of(holder->element, NULL);
    if (holder->storage == AYNA_STORAGE_SHARED) {
        ayna_value *condition = add_schema(w, out, "if");
        add_text(w, condition, "type", "object");
        require(w, condition, "$ref");
        out = add_schema(w, out, "else");
    }
    if (holder->kind == AYNA_KIND_POINTER && ayna_pointer_is_dynamic(holder)) {
        describe_dynamic(w, out, holder->element);
    } else if (ayna_can_be_null(held.type) || held.type->kind == AYNA_KIND_STRING) {
        describe(w, add_option(w, out), held);
        ayna_value *wrapper = add_option(w, out);
        add_text(w, wrapper, "type", "object");
        require(w, wrapper, "$value");
    } else {
        describe(w, out, held);
    }
}

static void describe_list(writer *w, ayna_value *out, const ayna_type *type) {
    set_type(w, out, "array");
    if (type->flags & AYNA_TYPE_TUPLE) {
        for (const ayna_field *field = type->fields; field < type->fields + type->field_count;
             field++)
            describe(w, add_schema(w, add(w, out, "prefixItems"), NULL),
                     (ayna_place){field->type, field, NULL});
        return;
    }
    ayna_value *items = add_schema(w, out, "items");
    if (type->kind == AYNA_KIND_MAP) {
        add_text(w, items, "type", "array");
        describe(w, add_schema(w, add(w, items, "prefixItems"), NULL),
                 ayna_place_of(type->key, NULL));
        items = add_schema(w, add(w, items, "prefixItems"), NULL);
    }
    describe(w, items, ayna_place_of(type->element, NULL));
    if (type->length)
        ayna_tree_size(&w->tree, out, "maxItems", type->length);
}

static void describe_variant(writer *w, ayna_value *out, const ayna_type *type) {
    set_type(w, out, "object");
    ayna_tree_size(&w->tree, out, "maxProperties", 1);
    for (uint32_t i = type->desc->alternative_count; i-- > 0;) {
        const ayna_type *alternative = type->alternatives[i];
        ayna_value *properties = add(w, out, "properties");
        if (properties && !ayna_value_find(properties, alternative->name, alternative->name_length))
            describe(w, add_schema(w, properties, alternative->name),
                     ayna_place_of(alternative, NULL));
    }
}

static void describe(writer *w, ayna_value *out, ayna_place value) {
    const ayna_type *type = value.type;
    if (type->saved_as) {
        describe(w, out, ayna_place_of(type->saved_as, NULL));
    } else if (ayna_is_bytes(value) || type->kind == AYNA_KIND_STRING || type->signature) {
        set_type(w, out, "string");
        if (type->storage == AYNA_STORAGE_INLINE && !ayna_is_bytes(value))
            ayna_tree_size(&w->tree, out, "maxLength", type->size - 1);
    } else if (type->kind == AYNA_KIND_BOOL) {
        set_type(w, out, "boolean");
    } else if (type->kind <= AYNA_KIND_DOUBLE) {
        describe_number(w, out, value);
    } else if (type->kind == AYNA_KIND_POINTER && !ayna_pointer_holds(type)) {
        describe_link(w, out);
    } else if (type->kind == AYNA_KIND_POINTER || type->kind == AYNA_KIND_OPTIONAL) {
        describe_held(w, out, type);
    } else if (type->kind == AYNA_KIND_VARIANT) {
        describe_variant(w, out, type);
    } else if (type->kind == AYNA_KIND_MAP && ayna_has_text_keys(type)) {
        set_type(w, out, "object");
        describe(w, add_schema(w, out, "additionalProperties"), ayna_place_of(type->element, NULL));
    } else if ((type->kind >= AYNA_KIND_ARRAY && type->kind <= AYNA_KIND_MAP) ||
               (type->flags & AYNA_TYPE_TUPLE)) {
        describe_list(w, out, type);
    } else if (type->kind <= AYNA_KIND_UNION) {
        refer_to(w, out, type);
    }
}

ayna_result ayna_json_schema(const ayna_type *type, ayna_ref *schema, ayna_error *error) {
    if (!type || !ayna_is_loaded(type))
        return ayna_fail(error, AYNA_BAD_ARGUMENT, "the type is NULL or no longer loaded");
    writer w = {0};
    ayna_value *root = ayna_tree_start(&w.tree, type->registry, error);
    add_text(&w, root, "$schema", "https://json-schema.org/draft/2020-12/schema");
    add_text(&w, root, "title", type->name);
    if (type->kind == AYNA_KIND_STRUCT && ayna_type_next_subtype(type, NULL))
        describe_dynamic(&w, root, type);
    else
        describe(&w, root, ayna_place_of(type, NULL));
    for (size_t i = 0; i < w.defined.count; i++) {
        const ayna_type *named = w.defined.entries[i].key;
        ayna_value *definition = add_schema(&w, add(&w, root, "$defs"), named->name);
        add_text(&w, definition, "description", named->desc->doc);
        (named->kind == AYNA_KIND_ENUM ? describe_enum : describe_record)(&w, definition, named);
    }
    AYNA_MAP_FINI(&w.defined);
    return ayna_tree_finish(&w.tree, schema);
}
