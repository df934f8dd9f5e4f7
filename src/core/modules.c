/* Adding and removing modules.
 *
 * An added module's types are claimed, built and only then marked as loaded, so a failure leaves
 * nothing but records that no look-up returns. A record whose layout is unchanged is reused when
 * its module comes back, which keeps memory flat and kept fields working. */
#include "core/context.h"
#include "core/fail.h"
#include "core/functions.h"

/* How far the records of one descriptor have come. */
enum { SHARED, REVIVED, CLAIMED, BUILDING, BUILT, RESOLVED };

typedef struct addition {
    ayna_registry *registry;
    ayna_module_slot slot;
    uint8_t *progress;
    ayna_error *error;
} addition;

static const ayna_type_desc unloaded = {.name = ""};

const char *ayna_short_name(const char *name, size_t length) {
    if (length == 0 || name[length - 1] == '*' || name[length - 1] == ']')
        return name;
    int depth = 0;
    for (size_t at = length; at > 1; at--) {
        depth += (name[at - 1] == '>') - (name[at - 1] == '<');
        if (depth == 0 && name[at - 1] == ':' && name[at - 2] == ':')
            return name + at;
    }
    return name;
}

static ayna_type *new_record(ayna_registry *registry, const char *name, size_t length,
                             uint64_t id) {
    ayna_type *type = AYNA_ARENA_NEW(&registry->records, ayna_type, 1);
    char *copy = type ? ayna_arena_text(&registry->records, name, length) : NULL;
    if (!copy)
        return NULL;
    *type = (ayna_type){.id = id,
                        .name = copy,
                        .name_length = (uint32_t)length,
                        .desc = &unloaded,
                        .registry = registry,
                        .short_name = ayna_short_name(copy, length)};
    ayna_registry_insert(registry, type);
    return type;
}

static void describe(ayna_type *type, const ayna_module *module, const ayna_type_desc *desc) {
    type->desc = desc;
    type->module = module;
    type->kind = (uint8_t)desc->kind;
    type->storage = (uint8_t)desc->storage;
    type->flags = desc->flags;
    type->size = desc->size;
    type->align = desc->align;
    type->length = desc->length;
    if (desc->hooks && desc->hooks->after_change)
        type->registry->has_watched_edits = true;
    ayna_kind held = desc->kind;
    if (held == AYNA_KIND_ENUM)
        held = ayna_module_type(module, desc->element)->kind;
    type->scalar = (uint8_t)(held <= AYNA_KIND_DOUBLE ? held : AYNA_KIND_NONE);
}

static void unload(ayna_type *type) {
    atomic_store_explicit(&type->is_loaded, false, memory_order_release);
    ayna_members_unbind(type);
    describe(type, NULL, &unloaded);
    ayna_signature_bind(type);
}

static ayna_result claim(addition *add, uint32_t index) {
    const ayna_module *module = add->slot.module;
    const ayna_type_desc *desc = &module->types[index];
    size_t length = strlen(desc->name);
    uint64_t id = ayna_hash_name(desc->name, length);
    ayna_type *type = ayna_registry_record(add->registry, id);
    if (type && (strcmp(type->name, desc->name) != 0 || (type->module && !ayna_is_loaded(type))))
        return ayna_fail(add->error, AYNA_CONFLICT,
                         "'%s' in module '%s' has the name or the id of '%s'", desc->name,
                         module->name, type->name);
    if (type && type->module) {
        if (ayna_module_fingerprint(module, desc) !=
            ayna_module_fingerprint(type->module, type->desc))
            return ayna_fail(add->error, AYNA_CONFLICT,
                             "modules '%s' and '%s' describe '%s' differently; rebuild them from "
                             "the same headers, or rename one of the types",
                             type->module->name, module->name, type->name);
        add->progress[index] = SHARED;
    } else {
        bool is_unchanged = type && type->layout == ayna_module_fingerprint(module, desc);
        if (!type)
            type = new_record(add->registry, desc->name, length, id);
        if (!type)
            return ayna_fail_memory(add->error);
        add->progress[index] = is_unchanged ? REVIVED : CLAIMED;
        describe(type, module, desc);
    }
    add->slot.types[index] = type;
    return AYNA_OK;
}

static ayna_type *type_at(const addition *add, ayna_type_index index) {
    return ayna_slot_type(add->registry, &add->slot, index);
}

static const ayna_type **types_at(const addition *add, const ayna_type_index *indices,
                                  uint32_t count) {
    const ayna_type **types = AYNA_ARENA_NEW(&add->registry->records, const ayna_type *, count);
    for (uint32_t i = 0; types && i < count; i++)
        types[i] = type_at(add, indices[i]);
    return types;
}

static bool build_parts(const addition *add, ayna_type *type) {
    const ayna_type_desc *desc = type->desc;
    type->layout = 0;
    type->tag = (ayna_sibling){0};
    type->outer = NULL;
    type->element = type_at(add, desc->element);
    type->key = desc->kind == AYNA_KIND_SET ? type->element : type_at(add, desc->key);
    type->saved_as = type_at(add, desc->saved_as);
    type->alternatives = types_at(add, desc->alternatives, desc->alternative_count);
    type->interfaces = types_at(add, desc->interfaces, desc->interface_count);
    return type->alternatives && type->interfaces && ayna_signature_build(type, &add->slot) &&
           ayna_members_build(type, &add->slot);
}

/* Bases and anonymous members first, since their fields are copied. */
static ayna_result build(addition *add, ayna_type_index index) {
    if (index < AYNA_FIRST_TYPE)
        return AYNA_OK;
    uint8_t *progress = &add->progress[index - AYNA_FIRST_TYPE];
    ayna_type *type = type_at(add, index);
    if (*progress == BUILDING)
        return ayna_fail(add->error, AYNA_BAD_MODULE, "'%s' contains itself", type->name);
    if (*progress == REVIVED) {
        *progress = RESOLVED;
        ayna_members_bind(type);
    }
    if (*progress != CLAIMED)
        return AYNA_OK;
    *progress = BUILDING;
    for (uint32_t i = 0; i < type->desc->base_count; i++)
        AYNA_TRY(build(add, type->desc->bases[i].type));
    for (uint32_t i = 0; i < type->desc->field_count; i++)
        if (type_at(add, type->desc->fields[i].type)->flags & AYNA_TYPE_BOUND)
            AYNA_TRY(build(add, type->desc->fields[i].type));
    *progress = BUILT;
    return build_parts(add, type) ? AYNA_OK : ayna_fail_memory(add->error);
}

static ayna_result resolve(addition *add, ayna_type_index index) {
    if (index < AYNA_FIRST_TYPE || add->progress[index - AYNA_FIRST_TYPE] != BUILT)
        return AYNA_OK;
    add->progress[index - AYNA_FIRST_TYPE] = RESOLVED;
    ayna_type *type = type_at(add, index);
    for (uint32_t i = 0; i < type->desc->base_count; i++)
        AYNA_TRY(resolve(add, type->desc->bases[i].type));
    return ayna_controls_build(type, add->error);
}

/* Whether a type's records point into those of a type that is being built anew. */
static bool leans_on_new_records(const addition *add, const ayna_type_desc *desc) {
    for (uint32_t i = 0; i < desc->base_count + desc->field_count; i++) {
        ayna_type_index part =
            i < desc->base_count ? desc->bases[i].type : desc->fields[i - desc->base_count].type;
        if (part >= AYNA_FIRST_TYPE && add->progress[part - AYNA_FIRST_TYPE] == CLAIMED &&
            ayna_module_type(add->slot.module, part)->kind >= AYNA_KIND_STRUCT &&
            ayna_module_type(add->slot.module, part)->kind <= AYNA_KIND_UNION)
            return true;
    }
    return false;
}

/* Old records are reused only together with those that they point into. An anonymous type and
 * its holder point into each other's. */
static void limit_revival(addition *add) {
    const ayna_module *module = add->slot.module;
    for (bool changed = true; changed;) {
        changed = false;
        for (uint32_t i = 0; i < module->type_count; i++) {
            const ayna_field *outer = add->slot.types[i]->outer;
            if (add->progress[i] != REVIVED)
                continue;
            if (leans_on_new_records(add, &module->types[i]) || (outer && !outer->owner->layout)) {
                add->progress[i] = CLAIMED;
                changed = true;
            }
        }
        for (uint32_t i = 0; i < module->type_count; i++)
            if (add->progress[i] == CLAIMED && add->slot.types[i]->layout) {
                add->slot.types[i]->layout = 0;
                changed = true;
            }
    }
}

static ayna_module_slot *free_slot(ayna_registry *registry) {
    ayna_module_slot **link = &registry->modules;
    uint32_t index = 0;
    for (; *link && (*link)->module; link = &(*link)->next)
        index++;
    if (!*link) {
        *link = AYNA_ARENA_NEW(&registry->records, ayna_module_slot, 1);
        if (*link)
            **link = (ayna_module_slot){.index = index};
    }
    return *link;
}

static ayna_result prepare(addition *add) {
    uint32_t count = add->slot.module->type_count;
    if (!ayna_registry_reserve(add->registry, count))
        return ayna_fail_memory(add->error);
    for (uint32_t i = 0; i < count; i++)
        AYNA_TRY(claim(add, i));
    if (!add->registry->builtins[1])
        memcpy(add->registry->builtins + 1, add->slot.types,
               (AYNA_BUILTIN_END - 1) * sizeof(ayna_type *));
    limit_revival(add);
    for (uint32_t i = 0; i < count; i++)
        AYNA_TRY(build(add, AYNA_FIRST_TYPE + i));
    for (uint32_t i = 0; i < count; i++)
        AYNA_TRY(resolve(add, AYNA_FIRST_TYPE + i));
    return ayna_functions_claim(add->registry, &add->slot, add->error);
}

static ayna_result add_locked(addition *add, ayna_module_id *id) {

    ayna_module_slot *slot = free_slot(add->registry);
    ayna_result result = slot ? prepare(add) : ayna_fail_memory(add->error);
    for (uint32_t i = 0; i < add->slot.module->type_count && add->slot.types[i]; i++) {
        ayna_type *type = add->slot.types[i];
        if (result == AYNA_OK) {
            type->describers++;
            atomic_store_explicit(&type->is_loaded, true, memory_order_release);
        } else if (add->progress[i] != SHARED) {
            unload(type);
        }
    }
    if (result != AYNA_OK)
        return result;
    slot->module = add->slot.module;
    slot->types = add->slot.types;
    slot->functions = add->slot.functions;
    slot->storage = add->slot.storage;
    slot->generation++;
    ayna_functions_load(slot, true);
    if (id)
        *id = (ayna_module_id){slot->index, slot->generation};
    return AYNA_OK;
}

static bool has_module(const ayna_registry *registry, const ayna_module *module) {
    ayna_lock_acquire(ayna_registry_lock(registry));
    const ayna_module_slot *slot = registry->modules;
    while (slot && slot->module != module)
        slot = slot->next;
    ayna_lock_release(ayna_registry_lock(registry));
    return slot;
}

/* Comes before anything reads what the module borrows. */
static ayna_result check_origins(const ayna_registry *registry, const ayna_module *module,
                                 ayna_error *error) {
    for (uint32_t i = 0; module->table_version == AYNA_TABLE_VERSION && i < module->type_count; i++)
        if (module->types[i].origin && !has_module(registry, module->types[i].origin))
            return ayna_fail(error, AYNA_STALE,
                             "module '%s' was built on one that is not in this registry; build it "
                             "again",
                             module->name);
    return AYNA_OK;
}

ayna_result ayna_registry_adopt(ayna_registry *registry, const ayna_module *module,
                                ayna_arena *storage, ayna_module_id *id, ayna_error *error) {
    if (!registry || !module)
        return ayna_fail(error, AYNA_BAD_ARGUMENT, "the registry or the module is NULL");
    if (registry->abi_version != AYNA_ABI_VERSION)
        return ayna_fail(error, AYNA_CONFLICT,
                         "the registry is from an Ayna with ABI version %u, and this copy has %u",
                         (unsigned)registry->abi_version, (unsigned)AYNA_ABI_VERSION);
    AYNA_TRY(check_origins(registry, module, error));
    AYNA_TRY(ayna_module_check(module, error));
    /* One block holds the slot's two lists, and then the progress of each type. */
    size_t records = (size_t)module->type_count + module->function_count;
    size_t size = records * sizeof(void *) + module->type_count;
    ayna_type **types = ayna_alloc(size, _Alignof(ayna_type *));
    if (!types)
        return ayna_fail_memory(error);
    memset(types, 0, size);
    addition add = {registry,
                    {.module = module,
                     .types = types,
                     .functions = (void *)(types + module->type_count),
                     .storage = storage},
                    (uint8_t *)(types + records),
                    error};
    ayna_lock_acquire(&registry->lock);
    ayna_result result = add_locked(&add, id);
    ayna_lock_release(&registry->lock);
    if (result != AYNA_OK)
        ayna_free(types);
    return result;
}

ayna_result ayna_registry_add(ayna_registry *registry, const ayna_module *module,
                              ayna_module_id *id, ayna_error *error) {
    return ayna_registry_adopt(registry, module, NULL, id, error);
}

static ayna_module_slot *find_slot(const ayna_registry *registry, ayna_module_id id) {
    ayna_module_slot *slot = registry->modules;
    while (slot && slot->index != id.slot)
        slot = slot->next;
    return slot && slot->module && slot->generation == id.generation ? slot : NULL;
}

const ayna_module *ayna_registry_module(const ayna_registry *registry, ayna_module_id id) {
    ayna_lock_acquire(ayna_registry_lock(registry));
    const ayna_module_slot *slot = find_slot(registry, id);
    const ayna_module *module = slot ? slot->module : NULL;
    ayna_lock_release(ayna_registry_lock(registry));
    return module;
}

/* Plans and default objects may hold any module's functions, so all of them go. */
static void drop_caches(ayna_registry *registry) {
    for (ayna_type *type = registry->first; type; type = type->next) {
        type->plan = NULL;
        type->has_plan = false;
        type->text_plan = NULL;
        type->default_object = NULL;
        type->vtable = NULL;
    }
    for (size_t i = 0; i < AYNA_RECENT_SUBTYPES; i++)
        registry->recent_subtypes[i] = NULL;
    ayna_arena_reset(&registry->cache);
}

/* Gives each type that lost its module to another that describes it. */
static void hand_over(ayna_registry *registry) {
    for (const ayna_module_slot *slot = registry->modules; slot; slot = slot->next)
        for (uint32_t i = 0; slot->module && i < slot->module->type_count; i++)
            if (!slot->types[i]->module)
                describe(slot->types[i], slot->module, &slot->module->types[i]);
    for (ayna_type *type = registry->first; type; type = type->next)
        if (type->module)
            ayna_members_bind(type);
    for (const ayna_module_slot *slot = registry->modules; slot; slot = slot->next)
        if (slot->module)
            ayna_functions_load(slot, false);
}

const ayna_module_slot *ayna_registry_dependent(const ayna_registry *registry,
                                                const ayna_module *module) {
    for (const ayna_module_slot *slot = registry->modules; slot; slot = slot->next)
        for (uint32_t i = 0; slot->module && i < slot->module->type_count; i++)
            if (slot->module->types[i].origin == module)
                return slot;
    return NULL;
}

ayna_result ayna_registry_remove(ayna_registry *registry, ayna_module_id id, ayna_error *error) {
    ayna_module_slot *slot = id.slot ? find_slot(registry, id) : NULL;
    if (!slot)
        return ayna_fail(error, AYNA_STALE, "the module is not in the registry");
    const ayna_module_slot *dependent = ayna_registry_dependent(registry, slot->module);
    if (dependent)
        return ayna_fail(error, AYNA_CONFLICT,
                         "module '%s' was built on the types of '%s'; remove it first",
                         dependent->module->name, slot->module->name);
    drop_caches(registry);
    ayna_functions_unload(slot);
    for (uint32_t i = 0; i < slot->module->type_count; i++) {
        ayna_type *type = slot->types[i];
        if (--type->describers == 0) {
            type->layout = ayna_module_fingerprint(type->module, type->desc);
            unload(type);
        } else if (type->module == slot->module) {
            type->module = NULL;
        }
    }
    ayna_free(slot->types);
    slot->types = NULL;
    slot->module = NULL;
    hand_over(registry);
    ayna_arena_destroy(slot->storage);
    slot->storage = NULL;
    return AYNA_OK;
}
