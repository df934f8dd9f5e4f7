/* Describing attributes, under the names that they have in headers. */
#include <ayna/ayna.h>

#include "cli/describe/describe.h"
#include "cli/describe/tree.h"
#include "platform/compiler.h"

static const struct {
    uint32_t flag;
    const char *name;
} flag_names[] = {
    {AYNA_TYPE_FLAGS, "flags"},
    {AYNA_TYPE_INTERFACE, "interface"},
    {AYNA_FIELD_REQUIRED, "required"},
    {AYNA_FIELD_READONLY, "readonly"},
    {AYNA_FIELD_TRANSIENT, "transient"},
    {AYNA_FIELD_EDITOR_ONLY, "editor_only"},
    {AYNA_FIELD_BYTES, "bytes"},
    {AYNA_FIELD_OTHERWISE, "otherwise"},
    {AYNA_HIDDEN, "hidden"},
    {AYNA_NOSCRIPT, "noscript"},
};

/* Gives a constant the spelling that it would have in a file, by saving and loading it. It stays
 * null if it cannot be saved. */
static void describe_constant(const ayna_type *type, const void *constant, ayna_value *value) {
    const ayna_type *value_type = ayna_registry_find(ayna_type_registry(type), "ayna_value");
    ayna_string text = {0};
    ayna_ref loaded;
    if (ayna_json_write(ayna_ref_of_const(type, constant), NULL, &text, NULL) == AYNA_OK &&
        ayna_json_read(value_type, ayna_string_text(&text), ayna_string_length(&text), NULL,
                       &loaded, NULL) == AYNA_OK) {
        ayna_set(ayna_ref_of(value_type, value), "", loaded, NULL);
        ayna_destroy(loaded.data);
    }
    ayna_string_fini(&text);
}

static void describe_constants(const ayna_field *field, ayna_value *map) {
    const ayna_attributes *attributes = ayna_field_attributes(field);
    const ayna_type *type = ayna_field_declared_type(field);
    if (attributes->range) {
        const char *lowest = attributes->range;
        ayna_value *range = cli_tree_add(map, "range");
        describe_constant(type, lowest, cli_tree_add(range, NULL));
        describe_constant(type, lowest + ayna_type_size(type), cli_tree_add(range, NULL));
    }
    if (attributes->default_value && ayna_type_kind(type) == AYNA_KIND_STRING)
        cli_tree_add_text(map, "default", attributes->default_value);
    else if (attributes->default_value)
        describe_constant(type, attributes->default_value, cli_tree_add(map, "default"));
}

static void describe_values(const ayna_attributes *attributes, ayna_value *map) {
    if (attributes->version)
        cli_tree_add_uint(map, "version", attributes->version);
    cli_tree_add_text(map, "live_if", attributes->live_if);
    cli_tree_add_text(map, "count", attributes->count);
    cli_tree_add_text(map, "capacity", attributes->capacity);
    cli_tree_add_text(map, "tag", attributes->tag);
    for (size_t i = 0; i < attributes->when_count; i++)
        cli_tree_add_int(cli_tree_add(map, "when"), NULL, attributes->when[i]);
    for (size_t i = 0; i < attributes->was_count; i++)
        cli_tree_add_text(cli_tree_add(map, "was"), NULL, attributes->was[i]);
    cli_tree_add_text(map, "widget", attributes->widget);
    for (size_t i = 0; i < attributes->meta_count; i++)
        cli_tree_add_text(cli_tree_add(map, "meta"), attributes->meta[i].key,
                          attributes->meta[i].value);
}

void cli_describe_attributes(const ayna_attributes *attributes, uint32_t flags,
                             const ayna_field *field, ayna_value *description) {
    ayna_value map = {0};
    for (size_t i = 0; i < AYNA_COUNT_OF(flag_names); i++)
        if (flags & flag_names[i].flag)
            cli_tree_add_bool(&map, flag_names[i].name, true);
    if (field)
        describe_constants(field, &map);
    if (attributes) {
        describe_values(attributes, &map);
        cli_tree_add_text(description, "source_name", attributes->source_name);
    }
    if (map.kind == AYNA_VALUE_MAP)
        *cli_tree_add(description, "attributes") = map;
}
