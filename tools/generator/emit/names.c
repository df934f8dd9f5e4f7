/* Text and the constants of <ayna/descriptor.h>, as they are written. */
#include "generator/emit/emit.h"

#define FLAG(prefix, name) {prefix##name, #prefix, #name}

const flag_name emit_flag_names[] = {
    FLAG(AYNA_, HIDDEN),
    FLAG(AYNA_, NOSCRIPT),
    FLAG(AYNA_, ANONYMOUS),
    FLAG(AYNA_FIELD_, REQUIRED),
    FLAG(AYNA_FIELD_, READONLY),
    FLAG(AYNA_FIELD_, TRANSIENT),
    FLAG(AYNA_FIELD_, EDITOR_ONLY),
    FLAG(AYNA_FIELD_, BYTES),
    FLAG(AYNA_FIELD_, OTHERWISE),
    FLAG(AYNA_TYPE_, FLAGS),
    FLAG(AYNA_TYPE_, MARKED),
    FLAG(AYNA_TYPE_, CUSTOM_INIT),
    FLAG(AYNA_TYPE_, CUSTOM_COPY),
    FLAG(AYNA_TYPE_, CUSTOM_DESTROY),
    FLAG(AYNA_TYPE_, CUSTOM_MOVE),
    FLAG(AYNA_TYPE_, CONST_TARGET),
    FLAG(AYNA_TYPE_, INTERFACE),
    FLAG(AYNA_TYPE_, TUPLE),
    FLAG(AYNA_FUNCTION_, METHOD),
    FLAG(AYNA_FUNCTION_, CONST),
    FLAG(AYNA_FUNCTION_, VIRTUAL),
    FLAG(AYNA_FUNCTION_, CONSTRUCTOR),
    FLAG(AYNA_FUNCTION_, GETTER),
    FLAG(AYNA_FUNCTION_, SETTER),
    FLAG(AYNA_FUNCTION_, VARIABLE),
    FLAG(AYNA_PARAM_, REFERENCE),
    FLAG(AYNA_PARAM_, CONST),
    FLAG(AYNA_PARAM_, OUT),
    FLAG(AYNA_PARAM_, CONSUMES),
    FLAG(AYNA_PARAM_, KEEPS),
    {0},
};

#define KIND_NAME(name, text) #name,

const char *emit_kind_name(ayna_kind kind) {
    static const char *const names[] = {AYNA_KINDS(KIND_NAME)};
    return names[kind];
}

#define STORAGE_NAME(name) [AYNA_STORAGE_##name] = #name

const char *emit_storage_name(ayna_storage storage) {
    static const char *const names[] = {
        STORAGE_NAME(AYNA),  STORAGE_NAME(ADAPTER), STORAGE_NAME(INLINE), STORAGE_NAME(BORROWED),
        STORAGE_NAME(OWNED), STORAGE_NAME(LINK),    STORAGE_NAME(SHARED), STORAGE_NAME(WEAK)};
    return names[storage];
}

/* Bytes beyond ASCII are escaped, since compilers differ on a source file's encoding. */
const char *emit_literal(model *module, const char *text) {
    if (!text)
        return NULL;
    GString *escaped = g_string_new(pool_keep(&module->memory, g_strescape(text, NULL)));
    /* Two question marks may start a trigraph. */
    while (g_string_replace(escaped, "??", "?\\?", 0))
        continue;
    return pool_format(&module->memory, "\"%s\"",
                       pool_keep(&module->memory, g_string_free(escaped, false)));
}
