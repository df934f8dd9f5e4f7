/* From a registry to a schema. Types are sorted by name, and what is absent is left out. */
#include <ayna/object.h>
#include <ayna/schema.h>

#include <stdlib.h>

#include "core/registry.h"
#include "object/plan.h"
#include "object/pointer.h"
#include "schema/tree.h"
#include "schema/words.h"

static const char *word_for(const ayna_word *words, uint32_t value) {
    while (words->text && words->value != value)
        words++;
    return words->text;
}

static void add_type_name(ayna_tree *t, ayna_value *parent, const char *key,
                          const ayna_type *type) {
    ayna_tree_text(t, parent, key, type ? type->name : NULL);
}

/* What types, fields and enumerators have in common. */
static void add_marks(ayna_tree *t, ayna_value *entry, uint32_t flags, const char *doc,
                      const ayna_attributes *attributes) {
    for (const ayna_word *word = ayna_flag_words; word->text; word++)
        if (flags & word->value)
            ayna_tree_text(t, ayna_tree_add(t, entry, "flags"), NULL, word->text);
    ayna_tree_text(t, entry, "doc", doc && *doc ? doc : NULL);
    if (!attributes)
        return;
    for (const ayna_word *word = ayna_text_attribute_words; word->text; word++)
        ayna_tree_text(t, entry, word->text,
                       ayna_load_pointer((const char *)attributes + word->value));
    for (size_t i = 0; i < attributes->was_count; i++)
        ayna_tree_text(t, ayna_tree_add(t, entry, "was"), NULL, attributes->was[i]);
    for (size_t i = 0; i < attributes->when_count; i++)
        ayna_tree_number(t, ayna_tree_add(t, entry, "when"), NULL,
                         ayna_number_int(attributes->when[i]));
    for (size_t i = 0; i < attributes->meta_count; i++)
        ayna_tree_text(t, ayna_tree_add(t, entry, "meta"), attributes->meta[i].key,
                       attributes->meta[i].value);
    if (attributes->version)
        ayna_tree_size(t, entry, "version", attributes->version);
}

static void add_field(ayna_tree *t, ayna_value *entry, const ayna_field *field) {
    const ayna_type *declared = ayna_field_declared_type(field);
    const char *range = ayna_field_attributes(field)->range;
    ayna_tree_text(t, entry, "name", field->name);
    add_type_name(t, entry, "type", field->type);
    ayna_tree_size(t, entry, "offset", field->offset);
    if (field->bit_width) {
        ayna_tree_size(t, entry, "bit_offset", field->bit_offset);
        ayna_tree_size(t, entry, "bit_width", field->bit_width);
    }
    add_type_name(t, entry, "stored_as", declared == field->type ? NULL : declared);
    for (size_t i = 0; range && declared && i < 2; i++)
        ayna_tree_object(t, ayna_tree_add(t, entry, "range"), NULL,
                         ayna_ref_of_const(declared, range + i * declared->size));
    add_marks(t, entry, field->flags, field->desc->doc, field->desc->attributes);
}

static void add_base(ayna_tree *t, ayna_value *entry, const ayna_type *type, uint32_t index) {
    add_type_name(t, entry, "type", ayna_type_base(type, index));
    if (type->desc->bases[index].is_virtual) {
        ayna_tree_number(t, entry, "virtual", ayna_number_bool(true));
        return;
    }
    for (uint32_t i = 0; i < type->base_count; i++)
        if (!type->bases[i].parent && type->bases[i].index == index)
            ayna_tree_size(t, entry, "offset", type->bases[i].offset);
}

static void add_members(ayna_tree *t, ayna_value *entry, const ayna_type *type) {
    const ayna_type_desc *desc = type->desc;
    for (uint32_t i = 0; i < desc->alternative_count; i++)
        add_type_name(t, ayna_tree_add(t, entry, "alternatives"), NULL, type->alternatives[i]);
    for (uint32_t i = 0; i < desc->base_count; i++)
        add_base(t, ayna_tree_add(t, ayna_tree_add(t, entry, "bases"), NULL), type, i);
    for (uint32_t i = 0; i < type->own_count; i++)
        add_field(t, ayna_tree_add(t, ayna_tree_add(t, entry, "fields"), NULL), &type->own[i]);
    for (uint32_t i = 0; i < desc->enumerator_count; i++) {
        const ayna_enumerator *enumerator = &desc->enumerators[i];
        ayna_value *item = ayna_tree_add(t, ayna_tree_add(t, entry, "enumerators"), NULL);
        ayna_tree_text(t, item, "name", enumerator->name);
        ayna_tree_number(t, item, "value", ayna_enum_number(type, enumerator->value));
        add_marks(t, item, enumerator->flags, enumerator->doc, enumerator->attributes);
    }
}

/* Only a real object shows what a constructor does. One that cannot be made has no default. */
static void add_default(ayna_tree *t, ayna_value *entry, const ayna_type *type) {
    ayna_ref object = {0};
    if (t->result != AYNA_OK || type->kind != AYNA_KIND_STRUCT || type->outer || type->saved_as)
        return;
    ayna_result result = ayna_plan_require(type, NULL);
    if (result == AYNA_OK && ayna_has_trait(type, AYNA_TRAIT_DEFAULTS | AYNA_TRAIT_RUNS_CODE))
        result = ayna_create(type, &object, NULL);
    if (result == AYNA_NO_MEMORY)
        t->result = ayna_fail_memory(t->error);
    if (object.data)
        ayna_tree_object(t, entry, "default", object);
    ayna_destroy(object.data);
}

static uint32_t flags_of(const ayna_type *type) {
    bool is_dynamic = type->kind == AYNA_KIND_POINTER && ayna_pointer_is_dynamic(type) &&
                      !type->element->tag.field;
    is_dynamic |= ayna_class_of(type)->complete != NULL;
    return type->flags | (is_dynamic ? AYNA_TYPE_DYNAMIC : 0) |
           (ayna_hooks_of(type)->migrate ? AYNA_SCHEMA_MIGRATES : 0);
}

/* A function pointer is saved as its function's name. A number under a name of its own is what
 * stands in for a type that was saved as one. */
static const ayna_type *saved_as(const ayna_type *type) {
    ayna_type *const *builtins = type->registry->builtins;
    for (size_t i = AYNA_TYPE_DOUBLE; i > AYNA_TYPE_NONE; i--)
        if (builtins[i]->kind == type->kind)
            return builtins[i];
    return type->signature ? builtins[AYNA_TYPE_OWNED_TEXT] : type->saved_as;
}

static void add_type(ayna_tree *t, ayna_value *entry, const ayna_type *type) {
    ayna_tree_text(t, entry, "name", type->name);
    ayna_tree_text(
        t, entry, "kind",
        word_for(ayna_kind_words, type->kind <= AYNA_KIND_DOUBLE ? AYNA_KIND_OPAQUE : type->kind));
    ayna_tree_text(t, entry, "storage", word_for(ayna_storage_words, type->storage));
    ayna_tree_size(t, entry, "size", type->size);
    ayna_tree_size(t, entry, "align", type->align);
    if (type->length)
        ayna_tree_size(t, entry, "length", type->length);
    add_type_name(t, entry, "key", type->kind == AYNA_KIND_MAP ? type->key : NULL);
    add_type_name(t, entry, "element", type->element);
    add_type_name(t, entry, "saved_as", saved_as(type));
    add_marks(t, entry, flags_of(type), type->desc->doc, type->desc->attributes);
    add_members(t, entry, type);
    add_default(t, entry, type);
}

static int by_name(const void *a, const void *b) {
    return strcmp((*(const ayna_type *const *)a)->name, (*(const ayna_type *const *)b)->name);
}

ayna_result ayna_schema_export(const ayna_registry *registry, ayna_ref *schema, ayna_error *error) {
    AYNA_ARRAY(const ayna_type *) types = {0};
    ayna_tree t;
    ayna_value *root = ayna_tree_start(&t, registry, error);
    for (const ayna_type *type = NULL; (type = ayna_registry_next(registry, type)) != NULL;)
        if (type->module != registry->builtins[AYNA_TYPE_BOOL]->module &&
            !AYNA_ARRAY_PUSH(&types, type))
            t.result = ayna_fail_memory(error);
    if (types.count)
        qsort(types.data, types.count, sizeof *types.data, by_name);
    ayna_tree_size(&t, root, "ayna_schema", AYNA_SCHEMA_VERSION);
    ayna_tree_size(&t, root, "pointer_size", sizeof(void *));
    ayna_tree_text(&t, root, "byte_order", AYNA_BIG_ENDIAN ? "big" : "little");
    for (size_t i = 0; i < types.count; i++)
        add_type(&t, ayna_tree_add(&t, ayna_tree_add(&t, root, "types"), NULL), types.data[i]);
    AYNA_ARRAY_FINI(&types);
    return ayna_tree_finish(&t, schema);
}
