/* From a schema's value to descriptors. Reading goes on after an error, with zeroes. */
#include <stdlib.h>

#include <ayna/map.h>

#include "core/registry.h"
#include "object/scalar.h"
#include "schema/schema.h"
#include "schema/words.h"

typedef struct parser {
    ayna_arena *arena;
    AYNA_MAP(ayna_string, ayna_type_index) indices;
    ayna_result result;
    ayna_error *error;
} parser;

static const ayna_value_list no_items;

static void refuse(parser *p, const char *key, const char *wanted) {
    if (p->result != AYNA_OK)
        return;
    p->result = ayna_fail(p->error, AYNA_BAD_DATA, "expected %s", wanted);
    ayna_error_in_field(p->error, key);
}

static void *zeroed(parser *p, size_t count, size_t size) {
    void *block = p->result == AYNA_OK
                      ? ayna_arena_take(p->arena, count * size, _Alignof(max_align_t))
                      : NULL;
    if (block)
        return memset(block, 0, count * size);
    if (p->result == AYNA_OK)
        p->result = ayna_fail_memory(p->error);
    return NULL;
}

static const ayna_value *find(const ayna_value *map, const char *key) {
    return ayna_value_find(map, key, strlen(key));
}

static const ayna_value_list *items(parser *p, const ayna_value *map, const char *key) {
    const ayna_value *list = find(map, key);
    if (list && list->kind != AYNA_VALUE_LIST)
        refuse(p, key, "a list");
    return list && list->kind == AYNA_VALUE_LIST ? &list->as.list : &no_items;
}

static const char *keep(parser *p, const ayna_string *string) {
    char *copy = zeroed(p, ayna_string_length(string) + 1, 1);
    return copy ? memcpy(copy, ayna_string_text(string), ayna_string_length(string)) : "";
}

static const char *as_text(parser *p, const ayna_value *value, const char *key) {
    if (value && value->kind != AYNA_VALUE_STRING)
        refuse(p, key, "a string");
    return value && value->kind == AYNA_VALUE_STRING ? keep(p, &value->as.string) : NULL;
}

static const char *name_of(parser *p, const ayna_value *map) {
    const char *name = as_text(p, find(map, "name"), "name");
    if (!name)
        refuse(p, "name", "a name");
    return name ? name : "";
}

static int64_t as_integer(parser *p, const ayna_value *value, const char *key) {
    if (value && (value->kind == AYNA_VALUE_INT || value->kind == AYNA_VALUE_UINT))
        return value->kind == AYNA_VALUE_INT ? value->as.integer : (int64_t)value->as.large;
    /* TOML holds an integer above INT64_MAX as a string. */
    char *end = NULL;
    uint64_t large = value && value->kind == AYNA_VALUE_STRING
                         ? strtoull(ayna_string_text(&value->as.string), &end, 10)
                         : 0;
    if (value && (large <= INT64_MAX || *end))
        refuse(p, key, "an integer");
    return (int64_t)large;
}

static uint32_t size_of(parser *p, const ayna_value *map, const char *key, uint32_t most) {
    int64_t size = as_integer(p, find(map, key), key);
    if (size < 0 || size > most)
        refuse(p, key, "a size that a type can have");
    return p->result == AYNA_OK ? (uint32_t)size : 0;
}

static uint32_t as_word(parser *p, const ayna_value *value, const char *key,
                        const ayna_word *words) {
    const char *text =
        value && value->kind == AYNA_VALUE_STRING ? ayna_string_text(&value->as.string) : "";
    while (words->text && strcmp(words->text, text) != 0)
        words++;
    if (value && !words->text)
        refuse(p, key, "one of the format's words");
    return words->value;
}

static ayna_type_index as_type(parser *p, const ayna_value *value, const char *key) {
    const ayna_type_index *index = value && value->kind == AYNA_VALUE_STRING
                                       ? AYNA_MAP_FIND(&p->indices, &value->as.string)
                                       : NULL;
    if (value && !index)
        refuse(p, key, "the name of a type in the schema");
    return index ? *index : AYNA_TYPE_NONE;
}

static ayna_type_index type_of(parser *p, const ayna_value *map, const char *key) {
    return as_type(p, find(map, key), key);
}

static uint32_t flags_of(parser *p, const ayna_value *map) {
    const ayna_value_list *words = items(p, map, "flags");
    uint32_t flags = 0;
    for (size_t i = 0; i < words->count; i++)
        flags |= as_word(p, &words->data[i], "flags", ayna_flag_words);
    return flags;
}

static void parse_meta(parser *p, const ayna_value *map, ayna_attributes *attributes) {
    if (!map || map->kind != AYNA_VALUE_MAP)
        return;
    ayna_meta *meta = zeroed(p, map->as.map.count, sizeof *meta);
    for (size_t i = 0; meta && i < map->as.map.count; i++)
        meta[attributes->meta_count++] = (ayna_meta){
            keep(p, &map->as.map.data[i].key), as_text(p, &map->as.map.data[i].value, "meta")};
    attributes->meta = meta;
}

static ayna_attributes *attributes_of(parser *p, const ayna_value *map) {
    const ayna_value_list *was = items(p, map, "was");
    const ayna_value_list *when = items(p, map, "when");
    const char **names = zeroed(p, was->count, sizeof *names);
    int64_t *tags = zeroed(p, when->count, sizeof *tags);
    ayna_attributes *attributes = zeroed(p, 1, sizeof *attributes);
    if (!attributes)
        return NULL;
    *attributes = (ayna_attributes){.was = names,
                                    .was_count = was->count,
                                    .when = tags,
                                    .when_count = when->count,
                                    .version = size_of(p, map, "version", UINT32_MAX)};
    for (size_t i = 0; i < was->count; i++)
        names[i] = as_text(p, &was->data[i], "was");
    for (size_t i = 0; i < when->count; i++)
        tags[i] = as_integer(p, &when->data[i], "when");
    for (const ayna_word *word = ayna_text_attribute_words; word->text; word++)
        ayna_store_pointer((char *)attributes + word->value,
                           as_text(p, find(map, word->text), word->text));
    parse_meta(p, find(map, "meta"), attributes);
    return attributes;
}

static void parse_field(parser *p, const ayna_value *map, void *item) {
    ayna_packing packing = {type_of(p, map, "stored_as"), (uint8_t)size_of(p, map, "bit_width", 64),
                            (uint8_t)size_of(p, map, "bit_offset", 7), NULL};
    ayna_packing *kept = packing.stored_as || packing.bit_width ? zeroed(p, 1, sizeof *kept) : NULL;
    if (kept)
        *kept = packing;
    ayna_field_desc *field = item;
    *field = (ayna_field_desc){name_of(p, map),
                               type_of(p, map, "type"),
                               size_of(p, map, "offset", INT32_MAX),
                               flags_of(p, map),
                               as_text(p, find(map, "doc"), "doc"),
                               attributes_of(p, map),
                               kept};
    if (!field->type)
        refuse(p, "type", "a type");
}

static void parse_base(parser *p, const ayna_value *map, void *item) {
    const ayna_value *is_virtual = find(map, "virtual");
    ayna_base_desc *base = item;
    *base = (ayna_base_desc){type_of(p, map, "type"),
                             is_virtual && is_virtual->kind == AYNA_VALUE_BOOL &&
                                 is_virtual->as.boolean,
                             NULL, size_of(p, map, "offset", INT32_MAX)};
    if (!base->type)
        refuse(p, "type", "a type");
}

static void parse_enumerator(parser *p, const ayna_value *map, void *item) {
    *(ayna_enumerator *)item = (ayna_enumerator){
        name_of(p, map), as_integer(p, find(map, "value"), "value"), flags_of(p, map),
        as_text(p, find(map, "doc"), "doc"), attributes_of(p, map)};
}

static void parse_alternative(parser *p, const ayna_value *name, void *item) {
    *(ayna_type_index *)item = as_type(p, name, "");
}

typedef void (*parse_fn)(parser *p, const ayna_value *value, void *item);

static void parse_items(parser *p, const ayna_value_list *list, const char *key, parse_fn parse,
                        char *table, size_t size) {
    for (size_t i = 0; i < list->count && p->result == AYNA_OK; i++) {
        parse(p, &list->data[i], table + i * size);
        if (p->result != AYNA_OK) {
            ayna_error_in_index(p->error, i);
            ayna_error_in_field(p->error, key);
        }
    }
}

static void *table_of(parser *p, const ayna_value *map, const char *key, parse_fn parse,
                      size_t size, uint32_t *count) {
    const ayna_value_list *list = items(p, map, key);
    char *table = zeroed(p, list->count, size);
    parse_items(p, list, key, parse, table, size);
    *count = (uint32_t)list->count;
    return table;
}

static void parse_type(parser *p, const ayna_value *map, void *item) {
    ayna_type_desc *type = item;
    *type = (ayna_type_desc){
        .name = name_of(p, map),
        .kind = (ayna_kind)as_word(p, find(map, "kind"), "kind", ayna_kind_words),
        .storage = (ayna_storage)as_word(p, find(map, "storage"), "storage", ayna_storage_words),
        .flags = flags_of(p, map),
        .size = size_of(p, map, "size", INT32_MAX),
        .align = size_of(p, map, "align", 4096),
        .element = type_of(p, map, "element"),
        .key = type_of(p, map, "key"),
        .length = size_of(p, map, "length", INT32_MAX),
        .doc = as_text(p, find(map, "doc"), "doc"),
        .attributes = attributes_of(p, map),
        .saved_as = type_of(p, map, "saved_as")};
    type->fields =
        table_of(p, map, "fields", parse_field, sizeof *type->fields, &type->field_count);
    type->bases = table_of(p, map, "bases", parse_base, sizeof *type->bases, &type->base_count);
    type->enumerators = table_of(p, map, "enumerators", parse_enumerator, sizeof *type->enumerators,
                                 &type->enumerator_count);
    type->alternatives = table_of(p, map, "alternatives", parse_alternative,
                                  sizeof *type->alternatives, &type->alternative_count);
    if (!type->kind)
        refuse(p, "kind", "a kind");
}

static void add_index(parser *p, ayna_string name, size_t index) {
    ayna_type_index *slot = p->result == AYNA_OK ? AYNA_MAP_PUT(&p->indices, &name) : NULL;
    if (slot)
        *slot = (ayna_type_index)index;
    else if (p->result == AYNA_OK)
        p->result = ayna_fail_memory(p->error);
}

static ayna_result check_version(const ayna_value *value, ayna_error *error) {
    const ayna_value *version = find(value, "ayna_schema");
    if (!version || version->kind != AYNA_VALUE_INT || version->as.integer < 1)
        return ayna_fail(error, AYNA_BAD_DATA, "this is not a schema: it has no \"ayna_schema\"");
    if (version->as.integer > AYNA_SCHEMA_VERSION)
        return ayna_fail(error, AYNA_UNSUPPORTED,
                         "the schema is of version %lld, and this Ayna reads up to %d",
                         (long long)version->as.integer, AYNA_SCHEMA_VERSION);
    return AYNA_OK;
}

const ayna_value_list *ayna_schema_entries(const ayna_value *value) {
    return items(&(parser){0}, value, "types");
}

/* A field may be of this part of `ayna_value`, which has no index, so the schema gets its own. */
static const ayna_attributes no_attributes;
static const ayna_type_desc value_list = {.name = "ayna_array<ayna_value>",
                                          .kind = AYNA_KIND_LIST,
                                          .storage = AYNA_STORAGE_AYNA,
                                          .element = AYNA_TYPE_VALUE,
                                          .attributes = &no_attributes};

ayna_result ayna_schema_parse(ayna_schema *schema, const ayna_value *value, ayna_error *error) {
    AYNA_TRY(check_version(value, error));
    parser p = {.arena = &schema->arena, .error = error};
    const ayna_value_list *types = items(&p, value, "types");
    for (ayna_type_index i = 1; i < AYNA_BUILTIN_END; i++)
        add_index(&p, ayna_string_borrow(ayna_module_type(NULL, i)->name), i);
    add_index(&p, ayna_string_borrow(value_list.name), AYNA_FIRST_TYPE + types->count);
    for (size_t i = 0; i < types->count; i++)
        add_index(&p, ayna_string_borrow(name_of(&p, &types->data[i])), AYNA_FIRST_TYPE + i);
    schema->types = zeroed(&p, 2 * types->count + 1, sizeof *schema->types);
    parse_items(&p, types, "types", parse_type, (char *)schema->types, sizeof *schema->types);
    if (schema->types)
        schema->types[types->count] = value_list;
    schema->module = (ayna_module){
        AYNA_TABLE_VERSION, (uint32_t)types->count + 1, "schema", schema->types, NULL, 0};
    AYNA_MAP_FINI(&p.indices);
    return p.result;
}
