/* The registry's insides. */
#ifndef AYNA_CORE_REGISTRY_H
#define AYNA_CORE_REGISTRY_H

#include <ayna/registry.h>

#include "core/ids.h"
#include "core/records.h"
#include "platform/lock.h"

/* A slot for one module. Slots are reused, with a new generation. */
typedef struct ayna_module_slot {
    const ayna_module *module; /* NULL while free. */
    ayna_type **types;         /* The record for each of its descriptors. */
    ayna_function **functions;
    ayna_arena *storage; /* Holds the module, if the registry owns it. */
    uint32_t index, generation;
    struct ayna_module_slot *next;
} ayna_module_slot;

enum { AYNA_RECENT_SUBTYPES = 256 };

struct ayna_registry {
    uint32_t abi_version; /* Always first. */
    ayna_id_table by_id;
    ayna_id_table by_short_id; /* The first of each chain of namesakes. */
    ayna_id_table functions;   /* The first of each chain of overloads. */
    ayna_function_list free_functions;
    _Atomic bool has_watched_edits; /* Some type has a property or an `after_change`. */
    _Atomic(ayna_type *) first;
    ayna_type *builtins[AYNA_BUILTIN_END];
    /* Guesses at the dynamic type behind a vtable or a tag. Each is checked before use. */
    _Atomic(const ayna_type *) recent_subtypes[AYNA_RECENT_SUBTYPES];

    ayna_lock lock; /* Guards the rest. No user code runs under it. */
    ayna_type *last;
    ayna_module_slot *modules;
    ayna_arena records;
    ayna_arena cache;
};

/* The lock of a registry that is const to its caller. */
static inline ayna_lock *ayna_registry_lock(const ayna_registry *registry) {
    return &((ayna_registry *)registry)->lock;
}

/* Adds a module that lives in `storage`, which on success ends when the module is removed. */
ayna_result ayna_registry_adopt(ayna_registry *registry, const ayna_module *module,
                                ayna_arena *storage, ayna_module_id *id, ayna_error *error);

/* The first module that borrows from `module`, or NULL. */
const ayna_module_slot *ayna_registry_dependent(const ayna_registry *registry,
                                                const ayna_module *module);

/* What follows the last `::` outside template arguments. Pointers and arrays have no short name. */
const char *ayna_short_name(const char *name, size_t length);

/* Any record with this id, loaded or not. */
ayna_type *ayna_registry_record(const ayna_registry *registry, uint64_t id);

/* Makes room for `extra` more records, so that `ayna_registry_insert` cannot fail. */
bool ayna_registry_reserve(ayna_registry *registry, size_t extra);

/* Lists a new record, which is not loaded yet. */
void ayna_registry_insert(ayna_registry *registry, ayna_type *type);

/* The built-in types, from index 1, followed by the parts of `ayna_value`. */
const ayna_module *ayna_builtin_module(void);

/* The descriptor behind an index that `ayna_module_check` accepted. */
const ayna_type_desc *ayna_module_type(const ayna_module *module, ayna_type_index index);

/* Refuses tables that would lead the runtime astray. */
ayna_result ayna_module_check(const ayna_module *module, ayna_error *error);

/* A hash of everything that two descriptions of one type must agree on. */
uint64_t ayna_module_fingerprint(const ayna_module *module, const ayna_type_desc *desc);

static inline ayna_type *ayna_slot_type(const ayna_registry *registry, const ayna_module_slot *slot,
                                        ayna_type_index index) {
    return index < AYNA_FIRST_TYPE ? registry->builtins[index]
                                   : slot->types[index - AYNA_FIRST_TYPE];
}

/* Builds the fields, bases and name table of a type whose `desc` is from `slot`. Those of its
 * bases and anonymous members must be built. False when out of memory. */
bool ayna_members_build(ayna_type *type, const ayna_module_slot *slot);

/* Re-aims what a type's members borrow at the current descriptors, and gives copies the roles and
 * controls of their origins. */
void ayna_members_bind(ayna_type *type);

/* Makes a type's fields refuse to work, until `ayna_members_bind`. */
void ayna_members_unbind(ayna_type *type);

/* Builds an enum's tables, or the table of a type's field names. False when out of memory. */
bool ayna_names_build(ayna_type *type);

/* Resolves the `count`, `capacity` and `tag` of a type and its fields, after those of its bases. */
ayna_result ayna_controls_build(ayna_type *type, ayna_error *error);

#endif
