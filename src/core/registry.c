/* The registry's life cycle and its look-ups. */
#include "core/registry.h"

#include "core/fail.h"
#include "core/phases.h"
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
    ayna_phases_leave(registry);
    ayna_arena_fini(&registry->cache);
    for (const ayna_module_slot *slot = registry->modules; slot; slot = slot->next) {
        ayna_free(slot->types);
        ayna_arena_destroy(slot->storage);
    }
    ayna_arena_fini(&registry->records);
    ayna_lock_fini(&registry->lock);
    ayna_free(registry);
}

bool ayna_registry_reserve(ayna_registry *registry, size_t extra) {
    return ayna_ids_reserve(&registry->by_id, &registry->records, extra) &&
           ayna_ids_reserve(&registry->by_short_id, &registry->records, extra);
}

static ayna_type *first_with_short_id(const ayna_registry *registry, uint64_t id) {
    return ayna_ids_find(&registry->by_short_id, id, offsetof(ayna_type, short_id));
}

void ayna_registry_insert(ayna_registry *registry, ayna_type *type) {
    if (type->short_name != type->name) {
        type->short_id = ayna_hash_name(type->short_name, strlen(type->short_name));
        STORE(type->next_namesake, first_with_short_id(registry, type->short_id));
        ayna_ids_put(&registry->by_short_id, &type->short_id);
    }
    ayna_ids_put(&registry->by_id, &type->id);
    STORE(*(registry->last ? &registry->last->next : &registry->first), type);
    registry->last = type;
}

ayna_type *ayna_registry_record(const ayna_registry *registry, uint64_t id) {
    return ayna_ids_find(&registry->by_id, id, offsetof(ayna_type, id));
}

const ayna_type *ayna_registry_find_id(const ayna_registry *registry, uint64_t id) {
    const ayna_type *type = ayna_registry_record(registry, id);
    return type && ayna_is_loaded(type) ? type : NULL;
}

static AYNA_INLINE const ayna_type *find_qualified(const ayna_registry *registry, const char *name,
                                                   size_t length) {
    const ayna_type *type = ayna_registry_record(registry, ayna_hash_name(name, length));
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
    const ayna_type *first = first_with_short_id(registry, ayna_hash_name(name, length));
    bool is_same = first && strlen(first->short_name) == length &&
                   ayna_same_hashed_name(first->short_name, name, length);
    return is_same ? next_namesake(first, base) : NULL;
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

const ayna_type *ayna_registry_find_declared(const ayna_registry *registry, const char *name) {
    const ayna_type *type = find_qualified(registry, name, strlen(name));
    if (type)
        return type;
    while ((type = ayna_registry_next(registry, type)) != NULL) {
        const char *source_name = ayna_type_attributes(type)->source_name;
        if (source_name && strcmp(source_name, name) == 0)
            break;
    }
    return type;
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
