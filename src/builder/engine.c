/* The engine types, described as their headers mark them. */
#include <ayna/delegate.h>
#include <ayna/localized.h>
#include <ayna/reference.h>

#include "builder/build.h"

enum { NAME = AYNA_FIRST_TYPE, TEXT, GUID, GUID_BYTES, HANDLE, TYPE, WEAK, LAZY, SOFT, SUBTYPE };

#define FIELD(Holder, member, index)                                                               \
    {.name = #member, .type = (index), .offset = offsetof(Holder, member)}
#define LAYOUT(Type) .size = sizeof(Type), .align = _Alignof(Type)
#define FIELDS(...)                                                                                \
    .fields = (const ayna_field_desc[]){__VA_ARGS__},                                              \
    .field_count = AYNA_COUNT_OF(((const ayna_field_desc[]){__VA_ARGS__}))
#define STRUCT(Type) .name = #Type, .kind = AYNA_KIND_STRUCT, LAYOUT(Type)
#define HOOKS(...)                                                                                 \
    .hooks = &(const ayna_hooks) {                                                                 \
        __VA_ARGS__                                                                                \
    }
#define SAVED_BY(prefix) .save = prefix##_save, .load = prefix##_load

static const ayna_attributes spelled_space = {.source_name = "space"};

static const ayna_type_desc types[] = {
    {.name = "ayna_name",
     .kind = AYNA_KIND_STRING,
     .storage = AYNA_STORAGE_ADAPTER,
     LAYOUT(ayna_name),
     .container = &ayna_name_ops},
    {STRUCT(ayna_text),
     FIELDS({.name = "namespace", .type = NAME, .attributes = &spelled_space},
            FIELD(ayna_text, key, NAME), FIELD(ayna_text, source, AYNA_TYPE_STRING))},
    {STRUCT(ayna_guid), FIELDS(FIELD(ayna_guid, bytes, GUID_BYTES)), HOOKS(SAVED_BY(ayna_guid)),
     .saved_as = AYNA_TYPE_STRING},
    {.name = "uint8_t[16]",
     .kind = AYNA_KIND_ARRAY,
     LAYOUT(uint8_t[16]),
     .element = AYNA_TYPE_UINT8,
     .length = 16},
    {STRUCT(ayna_handle), FIELDS(FIELD(ayna_handle, slot, AYNA_TYPE_UINT32),
                                 FIELD(ayna_handle, generation, AYNA_TYPE_UINT32))},
    {.name = "opaque ayna_type *", .kind = AYNA_KIND_OPAQUE, LAYOUT(void *)},
    {STRUCT(ayna_weak), FIELDS(FIELD(ayna_weak, handle, HANDLE), FIELD(ayna_weak, type, TYPE))},
    {STRUCT(ayna_lazy), FIELDS(FIELD(ayna_lazy, guid, GUID), FIELD(ayna_lazy, type, TYPE))},
    {STRUCT(ayna_soft), FIELDS(FIELD(ayna_soft, path, NAME), FIELD(ayna_soft, type, TYPE))},
    {STRUCT(ayna_subtype), FIELDS(FIELD(ayna_subtype, type, TYPE))},
};

typedef AYNA_WEAK(void) any_weak;
typedef AYNA_INTERFACE(void) any_interface;
typedef AYNA_LAZY(void) any_lazy;
typedef AYNA_SOFT(void) any_soft;
typedef AYNA_SOFT_TYPE(void) any_soft_type;
typedef AYNA_SUBTYPE(void) any_subtype;

#define REFERENCE(family, state)                                                                   \
    .name = "ayna_" #family, .kind = AYNA_KIND_STRUCT, LAYOUT(any_##family),                       \
    .saved_as = AYNA_TYPE_STRING,                                                                  \
    FIELDS({.name = "ayna_state",                                                                  \
            .type = (state),                                                                       \
            .flags = AYNA_HIDDEN | AYNA_NOSCRIPT | AYNA_FIELD_READONLY})
#define WEAK_HOOKS .equal = ayna_weak_equal, .hash = ayna_weak_hash, SAVED_BY(ayna_weak)
#define DELEGATE(Type)                                                                             \
    STRUCT(Type), .flags = AYNA_FIELD_TRANSIENT,                                                   \
        HOOKS(.copy = ayna_listeners_copy, .destroy = ayna_listeners_destroy)

static const ayna_type_desc generics[] = {
    {REFERENCE(weak, WEAK), HOOKS(WEAK_HOOKS, .resolve = ayna_weak_get)},
    {REFERENCE(interface, WEAK), HOOKS(WEAK_HOOKS, .resolve = ayna_weak_get)},
    {REFERENCE(lazy, LAZY), HOOKS(SAVED_BY(ayna_lazy), .resolve = ayna_lazy_get)},
    {REFERENCE(soft, SOFT), HOOKS(SAVED_BY(ayna_soft), .resolve = ayna_soft_get)},
    {REFERENCE(soft_type, SOFT), HOOKS(SAVED_BY(ayna_soft))},
    {REFERENCE(subtype, SUBTYPE), HOOKS(SAVED_BY(ayna_subtype))},
    {DELEGATE(ayna_delegate)},
    {DELEGATE(ayna_multicast)},
};

static const ayna_module module = {.types = types, .type_count = AYNA_COUNT_OF(types)};

ayna_result ayna_build_engine_type(ayna_build *b, const char *name, ayna_type_index *index) {
    for (size_t i = 0; i < AYNA_COUNT_OF(types); i++)
        if (strcmp(types[i].name, name) == 0)
            return ayna_build_import(b, &module, &types[i], index);
    return AYNA_OK;
}

ayna_result ayna_build_engine_generic(ayna_build *b, const char *generic, ayna_type_desc desc,
                                      ayna_type_index *index) {
    for (size_t i = 0; i < AYNA_COUNT_OF(generics); i++) {
        if (strcmp(generics[i].name, generic) != 0)
            continue;
        ayna_entry entry = {.origin = &module, .desc = generics[i]};
        AYNA_TRY(ayna_build_complete_import(b, &entry));
        entry.desc.name = desc.name;
        entry.desc.element = desc.element;
        return ayna_build_add(b, entry, index);
    }
    return ayna_fail(b->error, AYNA_NOT_FOUND, "Ayna has no container or reference '%s'", generic);
}
