/* Keeping and finding the records of functions. */
#include "core/functions.h"

#include <ayna/any.h>

#include "core/fail.h"
#include "core/suggest.h"

#define LOAD(atomic) atomic_load_explicit(&(atomic), memory_order_acquire)

static uint64_t id_of(const ayna_type *owner, uint32_t sort, const char *name, size_t length) {
    return ayna_hash_bytes((owner ? owner->id : 0) + sort, name, length);
}

static ayna_function *first_record(const ayna_registry *registry, uint64_t id) {
    return ayna_ids_find(&registry->functions, id, offsetof(ayna_function, id));
}

static ayna_param param_of(const ayna_registry *registry, const ayna_module_slot *slot,
                           const ayna_param_desc *desc) {
    return (ayna_param){.type = ayna_slot_type(registry, slot, desc->type), .flags = desc->flags};
}

static uint64_t mix_param(uint64_t hash, ayna_param param) {
    uint32_t passing = param.flags & (AYNA_PARAM_REFERENCE | AYNA_PARAM_CONST);
    return ayna_hash_word(hash + passing, param.type ? param.type->id : 0);
}

static uint64_t signature_of(const ayna_registry *registry, const ayna_module_slot *slot,
                             const ayna_function_desc *desc) {
    uint64_t hash = mix_param(desc->flags & (AYNA_FUNCTION_METHOD | AYNA_FUNCTION_CONST),
                              param_of(registry, slot, &desc->result));
    for (uint32_t i = 0; i < desc->param_count; i++)
        hash = mix_param(hash, param_of(registry, slot, &desc->params[i]));
    return hash;
}

static ayna_function *new_record(ayna_registry *registry, const ayna_module_slot *slot,
                                 const ayna_function_desc *desc, const char *name) {
    ayna_function *function = AYNA_ARENA_NEW(&registry->records, ayna_function, 1);
    ayna_param *params = AYNA_ARENA_NEW(&registry->records, ayna_param, desc->param_count);
    char *copy = ayna_arena_text(&registry->records, name, strlen(name));
    if (!function || !params || !copy)
        return NULL;
    for (uint32_t i = 0; i < desc->param_count; i++)
        params[i] = param_of(registry, slot, &desc->params[i]);
    *function = (ayna_function){.owner = ayna_slot_type(registry, slot, desc->owner),
                                .direct_count = SIZE_MAX,
                                .flags = desc->flags,
                                .param_count = desc->param_count,
                                .params = params,
                                .result = param_of(registry, slot, &desc->result),
                                .signature = signature_of(registry, slot, desc),
                                .name = copy,
                                .registry = registry};
    return function;
}

static ayna_function_list *list_of(const ayna_registry *registry, const ayna_type *owner) {
    return (ayna_function_list *)(owner ? &owner->functions : &registry->free_functions);
}

static ayna_function *claim(ayna_registry *registry, const ayna_module_slot *slot,
                            const ayna_function_desc *desc) {
    const ayna_type *owner = ayna_slot_type(registry, slot, desc->owner);
    uint64_t id = id_of(owner, desc->flags & AYNA_FUNCTION_SORTS, desc->name, strlen(desc->name));
    uint64_t signature = signature_of(registry, slot, desc);
    ayna_function *last = NULL;
    for (ayna_function *known = first_record(registry, id); known; known = known->next_overload) {
        if (known->signature == signature)
            return known;
        last = known;
    }
    ayna_function *function = new_record(registry, slot, desc, desc->name);
    if (!function)
        return NULL;
    function->id = id;
    if (last)
        last->next_overload = function;
    else
        ayna_ids_put(&registry->functions, &function->id);
    ayna_function_list *list = list_of(registry, owner);
    *(list->last ? &list->last->next : &list->first) = function;
    list->last = function;
    return function;
}

ayna_result ayna_functions_claim(ayna_registry *registry, const ayna_module_slot *slot,
                                 ayna_error *error) {
    const ayna_module *module = slot->module;
    if (!ayna_ids_reserve(&registry->functions, &registry->records, module->function_count))
        return ayna_fail_memory(error);
    for (uint32_t i = 0; i < module->function_count; i++) {
        slot->functions[i] = claim(registry, slot, &module->functions[i]);
        if (!slot->functions[i])
            return ayna_fail_memory(error);
    }
    return AYNA_OK;
}

static void bind_param(ayna_param *param, const ayna_param_desc *desc) {
    bool is_plain = param->type && param->type->kind <= AYNA_KIND_DOUBLE && !desc->attributes &&
                    !(desc->flags & AYNA_PARAM_REFERENCE);
    param->flags = desc->flags;
    param->direct = is_plain ? param->type->kind : AYNA_KIND_NONE;
    param->literal = UINT8_MAX;
    param->lowest = 0;
    param->span = UINT64_MAX;
    if (ayna_kind_is_integer(param->direct)) {
        bool is_signed = ayna_kind_is_signed(param->direct);
        uint64_t all = UINT64_MAX >> (64 - 8 * param->type->size);
        param->literal = AYNA_ARG_INT;
        param->lowest = is_signed ? ~(all / 2) : 0;
        param->span = is_signed || all < UINT64_MAX ? all : all / 2;
    } else if (is_plain) {
        param->literal = param->direct == AYNA_KIND_BOOL ? AYNA_ARG_BOOL : AYNA_ARG_FLOAT;
    }
}

static void bind(ayna_function *function, const ayna_function_desc *desc) {
    function->desc = desc;
    function->thunk = desc ? desc->thunk : NULL;
    function->direct_count = SIZE_MAX;
    if (desc) {
        function->user = desc->user;
        function->flags = desc->flags;
        bind_param(&function->result, &desc->result);
        for (uint32_t i = 0; i < desc->param_count; i++)
            bind_param(&function->params[i], &desc->params[i]);
        if (desc->thunk && (!function->result.type || function->result.direct))
            function->direct_count = desc->param_count;
        const ayna_type *made = function->result.type;
        function->result_view = made ? (uintptr_t)made | AYNA_VIEW_EXACT : 0;
        function->result_mode = made ? AYNA_ANY_PLAIN : 0;
        uintptr_t ignored =
            AYNA_VIEW_EXACT | (desc->flags & AYNA_FUNCTION_CONST ? AYNA_VIEW_CONST : 0);
        function->self_mask = desc->flags & AYNA_FUNCTION_METHOD ? ~ignored : 0;
        function->self_view = (uintptr_t)function->owner & function->self_mask;
        if (desc->flags & (AYNA_FUNCTION_GETTER | AYNA_FUNCTION_SETTER))
            function->registry->has_watched_edits = true;
    }
    atomic_store_explicit(&function->is_loaded, desc != NULL, memory_order_release);
}

void ayna_functions_load(const ayna_module_slot *slot, bool is_new) {
    for (uint32_t i = 0; i < slot->module->function_count; i++) {
        ayna_function *function = slot->functions[i];
        function->describers += is_new;
        if (!function->module) {
            function->module = slot->module;
            bind(function, &slot->module->functions[i]);
        }
    }
}

void ayna_functions_unload(const ayna_module_slot *slot) {
    for (uint32_t i = 0; i < slot->module->function_count; i++) {
        ayna_function *function = slot->functions[i];
        if (--function->describers == 0 || function->module == slot->module) {
            function->module = NULL;
            bind(function, NULL);
        }
    }
}

bool ayna_signature_build(ayna_type *type, const ayna_module_slot *slot) {
    const ayna_function_desc *desc = type->desc->signature;
    type->signature = desc ? new_record(type->registry, slot, desc, type->name) : NULL;
    ayna_signature_bind(type);
    return !desc || type->signature;
}

void ayna_signature_bind(ayna_type *type) {
    if (!type->signature)
        return;
    bind(type->signature, type->desc->signature);
    /* It needs a pointer to call. */
    type->signature->thunk = NULL;
    type->signature->direct_count = SIZE_MAX;
}

static const ayna_function *first_loaded(const ayna_function *function) {
    while (function && !LOAD(function->is_loaded))
        function = LOAD(function->next_overload);
    return function;
}

const ayna_function *ayna_function_next_overload(const ayna_function *function) {
    return first_loaded(LOAD(function->next_overload));
}

static const ayna_function *find_declared(const ayna_registry *registry, const ayna_type *owner,
                                          uint32_t sort, const char *name, size_t length) {
    const ayna_function *first = first_record(registry, id_of(owner, sort, name, length));
    bool is_same = first && first->owner == owner && strncmp(first->name, name, length) == 0 &&
                   first->name[length] == '\0';
    return is_same ? first_loaded(first) : NULL;
}

/* Whether a call through `found` covers `other`: it hides it, or both lead to an override. */
static bool stands_for(const ayna_function *found, const ayna_function *other) {
    return ayna_type_is_a(found->owner, other->owner) ||
           (found->desc->flags & other->desc->flags & AYNA_FUNCTION_VIRTUAL);
}

const ayna_function *ayna_find_function(const ayna_registry *registry, const ayna_type *owner,
                                        uint32_t sort, const char *name, size_t length) {
    const ayna_function *found = find_declared(registry, owner, sort, name, length);
    if (found || !owner || !owner->kind || sort == AYNA_FUNCTION_CONSTRUCTOR)
        return found;
    /* As in C++, a name in a subtype hides the same name in its bases. */
    for (uint32_t i = 0; i < owner->base_count; i++) {
        const ayna_function *other =
            find_declared(registry, owner->bases[i].type, sort, name, length);
        if (other && (!found || ayna_type_is_a(other->owner, found->owner)))
            found = other;
    }
    for (uint32_t i = 0; found && i < owner->base_count; i++) {
        const ayna_function *other =
            find_declared(registry, owner->bases[i].type, sort, name, length);
        if (other && !stands_for(found, other))
            return NULL;
    }
    return found;
}

/* The type that a name like `Enemy::spawn` starts with; `*start` is where the rest begins. */
static const ayna_type *owner_in(const ayna_registry *registry, const char *name, size_t length,
                                 size_t *start) {
    for (*start = length; *start > 2; --*start)
        if (name[*start - 1] == ':' && name[*start - 2] == ':')
            return ayna_find_type(registry, name, *start - 2);
    return NULL;
}

const ayna_function *ayna_find_qualified_function(const ayna_registry *registry, uint32_t sort,
                                                  const char *name, size_t length) {
    size_t start = 0;
    const ayna_function *found = find_declared(registry, NULL, sort, name, length);
    const ayna_type *owner = found ? NULL : owner_in(registry, name, length, &start);
    return owner ? ayna_find_function(registry, owner, sort, name + start, length - start) : found;
}

const ayna_function *ayna_registry_next_function(const ayna_registry *registry,
                                                 const ayna_type *owner,
                                                 const ayna_function *previous) {
    const ayna_function *function =
        previous ? LOAD(previous->next) : LOAD(list_of(registry, owner)->first);
    while (function && !LOAD(function->is_loaded))
        function = LOAD(function->next);
    return function;
}

ayna_result ayna_fail_no_function(const ayna_registry *registry, const ayna_type *owner,
                                  uint32_t sort, const char *name, ayna_error *error) {
    size_t start = 0;
    if (!owner && (owner = owner_in(registry, name, strlen(name), &start)) != NULL)
        name += start;
    ayna_suggestion suggestion = ayna_suggest(name, strlen(name));
    for (uint32_t i = 0; i <= (owner ? owner->base_count : 0); i++) {
        const ayna_type *part = i ? owner->bases[i - 1].type : owner;
        for (const ayna_function *f = NULL; (f = ayna_registry_next_function(registry, part, f));)
            if ((f->flags & AYNA_FUNCTION_SORTS) == sort)
                ayna_suggest_offer(&suggestion, f->name);
        if (i && find_declared(registry, part, sort, name, strlen(name)))
            return ayna_fail(error, AYNA_NOT_FOUND,
                             "more than one base of '%s' has '%s'; ask one of them, such as '%s'",
                             owner->name, name, part->name);
    }
    ayna_error_set(error, AYNA_NOT_FOUND, "there is no %s '%s'",
                   sort == AYNA_FUNCTION_VARIABLE ? "variable" : "function", name);
    if (owner)
        ayna_error_append(error, " in '%s'", owner->name);
    ayna_suggest_append(&suggestion, error);
    return AYNA_NOT_FOUND;
}

static bool fits_pointer(const ayna_function *function, const ayna_type *pointer) {
    const ayna_function_desc *desc = function->desc;
    return desc->address && desc->pointer_type && strcmp(desc->pointer_type, pointer->name) == 0;
}

static const ayna_function *declared_at(const ayna_type *pointer, const ayna_type *owner,
                                        void (*address)(void)) {
    const ayna_function *function = NULL;
    do
        function = ayna_registry_next_function(pointer->registry, owner, function);
    while (function && !(function->desc->address == address && fits_pointer(function, pointer)));
    return function;
}

const ayna_function *ayna_function_at(const ayna_type *pointer, void (*address)(void)) {
    const ayna_function *found = declared_at(pointer, NULL, address);
    for (const ayna_type *owner = NULL;
         !found && (owner = ayna_registry_next(pointer->registry, owner)) != NULL;)
        found = declared_at(pointer, owner, address);
    return found;
}

ayna_result ayna_function_address(const ayna_type *pointer, const char *name, size_t length,
                                  void (**address)(void), ayna_error *error) {
    const ayna_function *function =
        ayna_find_qualified_function(pointer->registry, 0, name, length);
    while (function && !fits_pointer(function, pointer))
        function = ayna_function_next_overload(function);
    if (!function)
        return ayna_fail(error, AYNA_NOT_FOUND, "'%.*s' is not a reflected function of type '%s'",
                         ayna_quoted(length), name, pointer->name);
    *address = function->desc->address;
    return AYNA_OK;
}
