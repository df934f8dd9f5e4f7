/* The registry's life cycle and its look-ups. */
#include "core/registry.h"

#include "core/fail.h"
#include "core/suggest.h"

#define LOAD(atomic) atomic_load_explicit(&(atomic), memory_order_acquire)
#define STORE(atomic, value) atomic_store_explicit(&(atomic), (value), memory_order_release)

ayna_registry *ayna_registry_create(void) {
    ayna_registry *registry = ayna_alloc(sizeof *registry, _Alignof(ayna_registry));
    if (!registry)
        return NULL;
    *registry = (ayna_registry){.abi_version = AYNA_ABI_VERSION};
    ayna_lock_init(&registry->lock);
    if (ayna_registry_add(registry, ayna_builtin_module(), NULL, NULL) == AYNA_OK)
        return registry;
    ayna_registry_destroy(registry);
    return NULL;
}

void ayna_registry_destroy(ayna_registry *registry) {
    if (!registry)
        return;
    for (const ayna_module_slot *slot = registry->modules; slot; slot = slot->next)
        ayna_free(slot->types);
    ayna_arena_fini(&registry->cache);
    ayna_arena_fini(&registry->records);
    ayna_lock_fini(&registry->lock);
    ayna_free(registry);
}

static AYNA_INLINE _Atomic(ayna_type *) *id_slot(ayna_type_table *table, uint64_t id,
                                                 ayna_type **found) {
    for (uint64_t at = id;; at++) {
        *found = LOAD(table->slots[at & table->mask]);
        if (!*found || (*found)->id == id)
            return &table->slots[at & table->mask];
    }
}

static _Atomic(ayna_type *) *short_slot(ayna_type_table *table, const char *name, size_t length,
                                        ayna_type **found) {
    for (uint64_t at = ayna_hash_name(name, length);; at++) {
        ayna_type *type = *found = LOAD(table->slots[at & table->mask]);
        if (!type || (type->short_name + length == type->name + type->name_length &&
                      memcmp(type->short_name, name, length) == 0))
            return &table->slots[at & table->mask];
    }
}

static _Atomic(ayna_type *) *short_slot_of(ayna_type_table *table, const ayna_type *type,
                                           ayna_type **found) {
    return short_slot(table, type->short_name,
                      type->name_length - (size_t)(type->short_name - type->name), found);
}

static ayna_type_table *new_table(ayna_registry *registry, size_t size) {
    size_t bytes = sizeof(ayna_type_table) + size * sizeof(_Atomic(ayna_type *));
    ayna_type_table *table = ayna_arena_take(&registry->records, bytes, _Alignof(ayna_type_table));
    if (table) {
        memset(table, 0, bytes);
        table->mask = size - 1;
    }
    return table;
}

bool ayna_registry_reserve(ayna_registry *registry, size_t extra) {
    ayna_type_table *old = registry->by_short_name;
    size_t size = 64;
    while (size < 2 * (registry->type_count + extra))
        size *= 2;
    if (old && size <= old->mask + 1)
        return true;
    ayna_type_table *by_id = new_table(registry, 2 * size);
    ayna_type_table *by_short_name = by_id ? new_table(registry, size) : NULL;
    if (!by_short_name)
        return false;
    ayna_type *found;
    for (ayna_type *type = registry->first; type; type = type->next)
        STORE(*id_slot(by_id, type->id, &found), type);
    for (size_t i = 0; old && i <= old->mask; i++) {
        ayna_type *type = LOAD(old->slots[i]);
        if (type)
            STORE(*short_slot_of(by_short_name, type, &found), type);
    }
    STORE(registry->by_id, by_id);
    STORE(registry->by_short_name, by_short_name);
    return true;
}

void ayna_registry_insert(ayna_registry *registry, ayna_type *type) {
    ayna_type *found;
    if (type->short_name != type->name) {
        _Atomic(ayna_type *) *slot = short_slot_of(LOAD(registry->by_short_name), type, &found);
        STORE(type->next_namesake, found);
        STORE(*slot, type);
    }
    STORE(*id_slot(LOAD(registry->by_id), type->id, &found), type);
    STORE(*(registry->last ? &registry->last->next : &registry->first), type);
    registry->last = type;
    registry->type_count++;
}

ayna_type *ayna_registry_record(const ayna_registry *registry, uint64_t id) {
    ayna_type *type;
    id_slot(LOAD(registry->by_id), id, &type);
    return type;
}

const ayna_type *ayna_registry_find_id(const ayna_registry *registry, uint64_t id) {
    const ayna_type *type = ayna_registry_record(registry, id);
    return type && ayna_is_loaded(type) ? type : NULL;
}

static AYNA_INLINE const ayna_type *find_qualified(const ayna_registry *registry, const char *name,
                                                   size_t length) {
    ayna_type *type;
    id_slot(LOAD(registry->by_id), ayna_hash_name(name, length), &type);
    return type && type->name_length == length && ayna_same_hashed_name(type->name, name, length) &&
                   ayna_is_loaded(type)
               ? type
               : NULL;
}

static bool qualifies(const ayna_type *type, const ayna_type *base) {
    return ayna_is_loaded(type) && (!base || ayna_type_is_a(type, base));
}

/* The first namesake from `type` on that is loaded and, if `base` is given, derives from it. */
static const ayna_type *next_namesake(const ayna_type *type, const ayna_type *base) {
    while (type && !qualifies(type, base))
        type = LOAD(type->next_namesake);
    return type;
}

static const ayna_type *first_namesake(const ayna_registry *registry, const char *name,
                                       size_t length, const ayna_type *base) {
    ayna_type *first;
    short_slot(LOAD(registry->by_short_name), name, length, &first);
    return next_namesake(first, base);
}

static AYNA_NOINLINE const ayna_type *find_short(const ayna_registry *registry, const char *name,
                                                 size_t length, const ayna_type *base) {
    const ayna_type *type = first_namesake(registry, name, length, base);
    return type && !next_namesake(LOAD(type->next_namesake), base) ? type : NULL;
}

const ayna_type *ayna_find_type(const ayna_registry *registry, const char *name, size_t length) {
    const ayna_type *type = find_qualified(registry, name, length);
    return type ? type : find_short(registry, name, length, NULL);
}

const ayna_type *ayna_registry_find(const ayna_registry *registry, const char *name) {
    return ayna_find_type(registry, name, strlen(name));
}

const ayna_type *ayna_registry_next(const ayna_registry *registry, const ayna_type *previous) {
    const ayna_type *type = previous ? LOAD(previous->next) : LOAD(registry->first);
    while (type && !ayna_is_loaded(type))
        type = LOAD(type->next);
    return type;
}

static ayna_result fail_no_type(const ayna_registry *registry, const ayna_type *base,
                                const char *name, size_t length, ayna_error *error) {
    const ayna_type *type = first_namesake(registry, name, length, base);
    if (type) {
        ayna_error_set(error, AYNA_NOT_FOUND, "'%.*s' is ambiguous; write", ayna_quoted(length),
                       name);
        for (const char *joint = ""; type; joint = " or") {
            ayna_error_append(error, "%s '%s'", joint, type->name);
            type = next_namesake(LOAD(type->next_namesake), base);
        }
        return AYNA_NOT_FOUND;
    }
    ayna_suggestion suggestion = ayna_suggest(name, length);
    while (error && (type = ayna_registry_next(registry, type)) != NULL) {
        if (qualifies(type, base)) {
            ayna_suggest_offer(&suggestion, type->name);
            ayna_suggest_offer(&suggestion, type->short_name);
        }
    }
    ayna_error_set(error, AYNA_NOT_FOUND, "there is no type '%.*s'", ayna_quoted(length), name);
    if (base)
        ayna_error_append(error, " that derives from '%s'", base->name);
    ayna_suggest_append(&suggestion, error);
    return AYNA_NOT_FOUND;
}

ayna_result ayna_registry_require(const ayna_registry *registry, const char *name,
                                  const ayna_type **type, ayna_error *error) {
    *type = ayna_registry_find(registry, name);
    return *type ? AYNA_OK : fail_no_type(registry, NULL, name, strlen(name), error);
}

ayna_result ayna_require_subtype(const ayna_type *base, const char *name, size_t length,
                                 const ayna_type **subtype, ayna_error *error) {
    *subtype = find_qualified(base->registry, name, length);
    if (!*subtype || !ayna_type_is_a(*subtype, base))
        *subtype = find_short(base->registry, name, length, base);
    if (*subtype)
        return AYNA_OK;
    const ayna_type *stranger = ayna_find_type(base->registry, name, length);
    if (stranger)
        return ayna_fail(error, AYNA_WRONG_TYPE, "'%s' does not derive from '%s'", stranger->name,
                         base->name);
    return fail_no_type(base->registry, base, name, length, error);
}
