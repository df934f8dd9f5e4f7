#include "schema/words.h"

const ayna_word ayna_kind_words[] = {
    {"enum", AYNA_KIND_ENUM},
    {"string", AYNA_KIND_STRING},
    {"struct", AYNA_KIND_STRUCT},
    {"union", AYNA_KIND_UNION},
    {"array", AYNA_KIND_ARRAY},
    {"list", AYNA_KIND_LIST},
    {"set", AYNA_KIND_SET},
    {"map", AYNA_KIND_MAP},
    {"optional", AYNA_KIND_OPTIONAL},
    {"variant", AYNA_KIND_VARIANT},
    {"pointer", AYNA_KIND_POINTER},
    {"opaque", AYNA_KIND_OPAQUE},
    {NULL, 0},
};

const ayna_word ayna_storage_words[] = {
    {"ayna", AYNA_STORAGE_AYNA},
    {"adapter", AYNA_STORAGE_ADAPTER},
    {"inline", AYNA_STORAGE_INLINE},
    {"borrowed", AYNA_STORAGE_BORROWED},
    {"owned", AYNA_STORAGE_OWNED},
    {"link", AYNA_STORAGE_LINK},
    {"shared", AYNA_STORAGE_SHARED},
    {"weak", AYNA_STORAGE_WEAK},
    {NULL, 0},
};

const ayna_word ayna_flag_words[] = {
    {"marked", AYNA_TYPE_MARKED},
    {"flags", AYNA_TYPE_FLAGS},
    {"interface", AYNA_TYPE_INTERFACE},
    {"tuple", AYNA_TYPE_TUPLE},
    {"const", AYNA_TYPE_CONST_TARGET},
    {"dynamic", AYNA_TYPE_DYNAMIC},
    {"migrates", AYNA_SCHEMA_MIGRATES},
    {"anonymous", AYNA_ANONYMOUS},
    {"hidden", AYNA_HIDDEN},
    {"noscript", AYNA_NOSCRIPT},
    {"required", AYNA_FIELD_REQUIRED},
    {"readonly", AYNA_FIELD_READONLY},
    {"transient", AYNA_FIELD_TRANSIENT},
    {"editor_only", AYNA_FIELD_EDITOR_ONLY},
    {"bytes", AYNA_FIELD_BYTES},
    {"otherwise", AYNA_FIELD_OTHERWISE},
    {NULL, 0},
};

const ayna_word ayna_text_attribute_words[] = {
    {"source_name", offsetof(ayna_attributes, source_name)},
    {"widget", offsetof(ayna_attributes, widget)},
    {"count", offsetof(ayna_attributes, count)},
    {"capacity", offsetof(ayna_attributes, capacity)},
    {"tag", offsetof(ayna_attributes, tag)},
    {"live_if", offsetof(ayna_attributes, live_if)},
    {NULL, 0},
};
