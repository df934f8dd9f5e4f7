#include "generator/model.h"

#define BUILTIN(constant, type_name, type_kind, type_storage, type_code, type_size)                \
    [AYNA_TYPE_##constant] = {.name = (type_name),                                                 \
                              .index = "AYNA_TYPE_" #constant,                                     \
                              .stem = #constant,                                                   \
                              .is_builtin = true,                                                  \
                              .kind = AYNA_KIND_##type_kind,                                       \
                              .storage = AYNA_STORAGE_##type_storage,                              \
                              .code = {.text = (type_code)},                                       \
                              .size = (type_size)}
#define NUMBER(constant, name, size) BUILTIN(constant, name, constant, NONE, name, size)

/* Only the numbers have a size that is the same on every target. */
static const model_type builtins[AYNA_BUILTIN_END] = {
    NUMBER(BOOL, "bool", 1),
    BUILTIN(CHAR, "char", INT8, NONE, "char", 1),
    NUMBER(INT8, "int8_t", 1),
    NUMBER(INT16, "int16_t", 2),
    NUMBER(INT32, "int32_t", 4),
    NUMBER(INT64, "int64_t", 8),
    NUMBER(UINT8, "uint8_t", 1),
    NUMBER(UINT16, "uint16_t", 2),
    NUMBER(UINT32, "uint32_t", 4),
    NUMBER(UINT64, "uint64_t", 8),
    NUMBER(FLOAT, "float", 4),
    NUMBER(DOUBLE, "double", 8),
    BUILTIN(STRING, "ayna_string", STRING, AYNA, "ayna_string", 0),
    BUILTIN(BORROWED_TEXT, "char *", STRING, BORROWED, "char *", 0),
    BUILTIN(OWNED_TEXT, "owned char *", STRING, OWNED, "char *", 0),
    BUILTIN(VOID_POINTER, "void *", OPAQUE, NONE, "void *", 0),
    BUILTIN(VALUE, "ayna_value", VALUE, NONE, "ayna_value", 0),
};

void model_init(model *module, const char *name, bool is_cxx) {
    *module = (model){.name = name, .is_cxx = is_cxx};
    module->by_name = pool_table(&module->memory);
    module->symbols = pool_table(&module->memory);
    module->aliases_by_type = pool_table(&module->memory);
    memcpy(module->builtins, builtins, sizeof builtins);
    for (size_t i = AYNA_TYPE_NONE + 1; i < AYNA_BUILTIN_END; i++)
        g_hash_table_insert(module->by_name, (char *)builtins[i].name, &module->builtins[i]);
}

void model_fini(model *module) {
    ayna_arena_fini(&module->memory);
}

model_type *model_find(const model *module, const char *name) {
    return g_hash_table_lookup(module->by_name, name);
}

const char *model_stem(model *module, const char *name) {
    GString *stem = g_string_new("");
    bool is_new_word = false;
    for (const char *at = name; *at; at++) {
        const char *meaning = *at == '*' ? "pointer" : *at == '[' ? "array" : NULL;
        bool is_kept = g_ascii_isalnum(*at) || (*at & 0x80);
        if (stem->len && (meaning || (is_kept && is_new_word)))
            g_string_append_c(stem, '_');
        if (meaning || is_kept)
            g_string_append_len(stem, meaning ? meaning : at, meaning ? -1 : 1);
        is_new_word = !is_kept;
    }
    if (stem->len == 0 || g_ascii_isdigit(stem->str[0]))
        g_string_prepend(stem, "type");
    return pool_keep(&module->memory, g_string_free(stem, false));
}

const char *model_symbol(model *module, const char *stem, const char *suffix) {
    char *symbol = pool_format(&module->memory, "%s_%s", stem, suffix);
    for (unsigned number = 2; g_hash_table_contains(module->symbols, symbol); number++)
        symbol = pool_format(&module->memory, "%s_%s_%u", stem, suffix, number);
    g_hash_table_add(module->symbols, symbol);
    return symbol;
}

model_type *model_add(model *module, const char *name, ayna_kind kind) {
    model_type *type = POOL_NEW(&module->memory, model_type);
    type->name = name;
    type->kind = kind;
    type->stem = model_stem(module, name);
    type->index = model_symbol(module, type->stem, "index");
    g_hash_table_insert(module->by_name, (char *)name, type);
    return LIST_APPEND(module->types, type);
}

const char *model_code(model *module, spelling type, const char *stem) {
    if (!type.is_private && !strpbrk(type.text, ",(["))
        return type.text;
    model_alias *alias = g_hash_table_lookup(module->aliases_by_type, type.text);
    if (!alias) {
        alias = POOL_NEW(&module->memory, model_alias);
        alias->symbol = model_symbol(module, stem ? stem : model_stem(module, type.text), "type");
        alias->type = type;
        g_hash_table_insert(module->aliases_by_type, (char *)type.text, alias);
        LIST_APPEND(module->aliases, alias);
    }
    return alias->symbol;
}

bool model_is_integer(const model_type *type) {
    return type->kind >= AYNA_KIND_INT8 && type->kind <= AYNA_KIND_UINT64;
}
