/* The types that every registry has. `ayna_value` is described like any user's tagged union, so
 * copying, comparing and freeing it need no code of their own. */
#include <limits.h>

#include <ayna/value.h>

#include "core/registry.h"

/* The parts of `ayna_value`. They follow the built-in types, which start at index 1. */
enum {
    VALUE_KIND = AYNA_FIRST_TYPE + AYNA_BUILTIN_END - 1,
    VALUE_UNION,
    VALUE_LIST,
    VALUE_MAP,
    VALUE_ENTRY
};

#define LAYOUT(Type) .size = sizeof(Type), .align = _Alignof(Type)
#define FIELDS(array) .fields = (array), .field_count = AYNA_COUNT_OF(array)
#define NUMBER(Type, number_kind) {.name = #Type, .kind = (number_kind), LAYOUT(Type)}
#define ARM(member, index, value)                                                                  \
    {.name = #member,                                                                              \
     .type = (index),                                                                              \
     .attributes = &(const ayna_attributes){.when = (const int64_t[]){value}, .when_count = 1}}

static const ayna_enumerator value_kinds[] = {
    {.name = "null", .value = AYNA_VALUE_NULL},   {.name = "bool", .value = AYNA_VALUE_BOOL},
    {.name = "int", .value = AYNA_VALUE_INT},     {.name = "uint", .value = AYNA_VALUE_UINT},
    {.name = "float", .value = AYNA_VALUE_FLOAT}, {.name = "string", .value = AYNA_VALUE_STRING},
    {.name = "list", .value = AYNA_VALUE_LIST},   {.name = "map", .value = AYNA_VALUE_MAP},
};

static const ayna_field_desc value_arms[] = {
    ARM(boolean, AYNA_TYPE_BOOL, AYNA_VALUE_BOOL),
    ARM(integer, AYNA_TYPE_INT64, AYNA_VALUE_INT),
    ARM(large, AYNA_TYPE_UINT64, AYNA_VALUE_UINT),
    ARM(real, AYNA_TYPE_DOUBLE, AYNA_VALUE_FLOAT),
    ARM(string, AYNA_TYPE_STRING, AYNA_VALUE_STRING),
    ARM(list, VALUE_LIST, AYNA_VALUE_LIST),
    ARM(map, VALUE_MAP, AYNA_VALUE_MAP),
};

static const ayna_attributes tagged_by_kind = {.tag = "kind"};

static const ayna_field_desc value_fields[] = {
    {.name = "kind", .type = VALUE_KIND, .offset = offsetof(ayna_value, kind)},
    {.name = "as",
     .type = VALUE_UNION,
     .offset = offsetof(ayna_value, as),
     .attributes = &tagged_by_kind},
};

static const ayna_field_desc entry_fields[] = {
    {.name = "key", .type = AYNA_TYPE_STRING, .offset = offsetof(ayna_value_entry, key)},
    {.name = "value", .type = AYNA_TYPE_VALUE, .offset = offsetof(ayna_value_entry, value)},
};

static const ayna_type_desc types[] = {
    {.name = "bool", .kind = AYNA_KIND_BOOL, LAYOUT(bool)},
    NUMBER(char, CHAR_MIN < 0 ? AYNA_KIND_INT8 : AYNA_KIND_UINT8),
    NUMBER(int8_t, AYNA_KIND_INT8),
    NUMBER(int16_t, AYNA_KIND_INT16),
    NUMBER(int32_t, AYNA_KIND_INT32),
    NUMBER(int64_t, AYNA_KIND_INT64),
    NUMBER(uint8_t, AYNA_KIND_UINT8),
    NUMBER(uint16_t, AYNA_KIND_UINT16),
    NUMBER(uint32_t, AYNA_KIND_UINT32),
    NUMBER(uint64_t, AYNA_KIND_UINT64),
    NUMBER(float, AYNA_KIND_FLOAT),
    NUMBER(double, AYNA_KIND_DOUBLE),
    {.name = "ayna_string",
     .kind = AYNA_KIND_STRING,
     .storage = AYNA_STORAGE_AYNA,
     LAYOUT(ayna_string)},
    {.name = "char *", .kind = AYNA_KIND_STRING, .storage = AYNA_STORAGE_BORROWED, LAYOUT(char *)},
    {.name = "owned char *",
     .kind = AYNA_KIND_STRING,
     .storage = AYNA_STORAGE_OWNED,
     LAYOUT(char *)},
    {.name = "void *", .kind = AYNA_KIND_OPAQUE, LAYOUT(void *)},
    {.name = "ayna_value", .kind = AYNA_KIND_VALUE, LAYOUT(ayna_value), FIELDS(value_fields)},

    {.name = "ayna_value_kind",
     .kind = AYNA_KIND_ENUM,
     LAYOUT(ayna_value_kind),
     .element = AYNA_TYPE_UINT32,
     .enumerators = value_kinds,
     .enumerator_count = AYNA_COUNT_OF(value_kinds)},
    {.name = "ayna_value_union",
     .kind = AYNA_KIND_UNION,
     .size = sizeof(((ayna_value *)NULL)->as),
     .align = _Alignof(ayna_value),
     FIELDS(value_arms)},
    {.name = "ayna_array<ayna_value>",
     .kind = AYNA_KIND_LIST,
     .storage = AYNA_STORAGE_AYNA,
     LAYOUT(ayna_array),
     .element = AYNA_TYPE_VALUE},
    {.name = "ayna_value_map",
     .kind = AYNA_KIND_LIST,
     .storage = AYNA_STORAGE_AYNA,
     LAYOUT(ayna_array),
     .element = VALUE_ENTRY},
    {.name = "ayna_value_map_entry",
     .kind = AYNA_KIND_STRUCT,
     LAYOUT(ayna_value_entry),
     FIELDS(entry_fields)},
};

_Static_assert(AYNA_FIRST_TYPE + AYNA_COUNT_OF(types) == VALUE_ENTRY + 1, "indices are in order");
_Static_assert(sizeof(ayna_value_kind) == sizeof(uint32_t), "enums are 32 bits wide");

const ayna_module *ayna_builtin_module(void) {
    static const ayna_module module = {.table_version = AYNA_TABLE_VERSION,
                                       .type_count = AYNA_COUNT_OF(types),
                                       .name = "ayna",
                                       .types = types};
    return &module;
}

const ayna_type_desc *ayna_module_type(const ayna_module *module, ayna_type_index index) {
    return index < AYNA_FIRST_TYPE ? &types[index - 1] : &module->types[index - AYNA_FIRST_TYPE];
}
