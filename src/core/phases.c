/* The list is in the process context, and one lock covers it while modules are added. So a module's
 * `add` may not run a phase, or load a library that has one. */
#include "core/phases.h"

#include "core/context.h"
#include "core/fail.h"
#include "core/registry.h"

/* A phase that a registry has run, or a module that it has taken. */
typedef struct note {
    const char *phase;
    const ayna_phased *module;
    ayna_module_id id;
    struct note *next;
} note;

struct ayna_phase_host {
    ayna_registry *registry;
    ayna_arena arena;
    note *notes;
    ayna_phase_host *next;
};

static ayna_phases *lock_phases(void) {
    ayna_phases *phases = &ayna_context_get()->phases;
    ayna_lock_acquire(&phases->lock);
    return phases;
}

static ayna_phase_host **find_host(ayna_phases *phases, const ayna_registry *registry) {
    ayna_phase_host **link = &phases->hosts;
    while (*link && (*link)->registry != registry)
        link = &(*link)->next;
    return link;
}

static bool has_run(const ayna_phase_host *host, const char *phase) {
    for (const note *n = host ? host->notes : NULL; n; n = n->next)
        if (n->phase && strcmp(n->phase, phase) == 0)
            return true;
    return false;
}

/* For NULL, a note that is not in use. */
static note *find_note(const ayna_phase_host *host, const ayna_phased *module) {
    note *n = host->notes;
    while (n && (n->phase || n->module != module))
        n = n->next;
    return n;
}

static note *blank_note(ayna_phase_host *host) {
    note *blank = find_note(host, NULL);
    if (!blank && (blank = AYNA_ARENA_NEW(&host->arena, note, 1)) != NULL) {
        *blank = (note){.next = host->notes};
        host->notes = blank;
    }
    return blank;
}

static ayna_result take(ayna_phase_host *host, const ayna_phased *module, ayna_error *error) {
    note *taken = blank_note(host);
    if (!taken)
        return ayna_fail_memory(error);
    AYNA_TRY(module->add(host->registry, &taken->id, error));
    taken->module = module;
    return AYNA_OK;
}

/* Those that failed are tried again for as long as another succeeds. */
static ayna_result take_all(const ayna_phases *phases, ayna_phase_host *host, const char *phase,
                            ayna_error *error) {
    ayna_error failure = {0};
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        failure.code = AYNA_OK;
        for (const ayna_phased *module = phases->modules; module; module = module->next) {
            if (strcmp(module->phase, phase) != 0 || find_note(host, module))
                continue;
            ayna_error why = {0};
            why.code = take(host, module, &why);
            has_grown |= why.code == AYNA_OK;
            /* A missing type may only follow from another module's failure. */
            if (why.code && (!failure.code || failure.code == AYNA_NOT_FOUND))
                failure = why;
        }
    }
    if (failure.code && error)
        *error = failure;
    return failure.code;
}

static ayna_result run(ayna_phases *phases, ayna_registry *registry, const char *phase,
                       ayna_error *error) {
    ayna_phase_host **link = find_host(phases, registry);
    if (!*link && (*link = ayna_alloc(sizeof **link, _Alignof(ayna_phase_host))) != NULL)
        **link = (ayna_phase_host){.registry = registry};
    if (!*link)
        return ayna_fail_memory(error);
    if (!has_run(*link, phase)) {
        note *ran = blank_note(*link);
        if (!ran || !(ran->phase = ayna_arena_text(&(*link)->arena, phase, strlen(phase))))
            return ayna_fail_memory(error);
    }
    return take_all(phases, *link, phase, error);
}

ayna_result ayna_phase_run(ayna_registry *registry, const char *phase, ayna_error *error) {
    if (!registry || !phase)
        return ayna_fail(error, AYNA_BAD_ARGUMENT, "the registry or the phase is NULL");
    ayna_phases *phases = lock_phases();
    ayna_result result = run(phases, registry, phase, error);
    ayna_lock_release(&phases->lock);
    return result;
}

ayna_result ayna_phase_check(const ayna_registry *registry, ayna_error *error) {
    ayna_phases *phases = lock_phases();
    const ayna_phased *module = phases->modules;
    while (module && has_run(*find_host(phases, registry), module->phase))
        module = module->next;
    if (module)
        ayna_error_set(error, AYNA_NOT_FOUND,
                       "a module waits for the phase '%s', which has not run", module->phase);
    ayna_lock_release(&phases->lock);
    return module ? AYNA_NOT_FOUND : AYNA_OK;
}

void ayna_phase_enlist(ayna_phased *module) {
    ayna_phases *phases = lock_phases();
    ayna_phased **link = &phases->modules;
    while (*link && *link != module)
        link = &(*link)->next;
    if (!*link) {
        *link = module;
        module->next = NULL;
    }
    ayna_error why = {0};
    for (ayna_phase_host *host = phases->hosts; host; host = host->next)
        if (has_run(host, module->phase))
            (void)take_all(phases, host, module->phase, &why);
    ayna_lock_release(&phases->lock);
    if (why.code)
        ayna_warn(NULL, &why);
}

static void remove_with_dependents(ayna_phase_host *host, ayna_module_id id) {
    const ayna_module *module = ayna_registry_module(host->registry, id);
    const ayna_module_slot *dependent;
    while (module && (dependent = ayna_registry_dependent(host->registry, module)) != NULL)
        remove_with_dependents(host, (ayna_module_id){dependent->index, dependent->generation});
    (void)ayna_registry_remove(host->registry, id, NULL);
    for (note *n = host->notes; n; n = n->next)
        if (n->id.slot == id.slot && n->id.generation == id.generation)
            n->module = NULL;
}

void ayna_phase_withdraw(ayna_phased *module) {
    ayna_phases *phases = lock_phases();
    ayna_phased **link = &phases->modules;
    while (*link && *link != module)
        link = &(*link)->next;
    if (*link)
        *link = module->next;
    for (ayna_phase_host *host = phases->hosts; host; host = host->next) {
        const note *taken = find_note(host, module);
        if (taken)
            remove_with_dependents(host, taken->id);
    }
    ayna_lock_release(&phases->lock);
}

void ayna_phases_leave(ayna_registry *registry) {
    ayna_phases *phases = lock_phases();
    ayna_phase_host **link = find_host(phases, registry);
    ayna_phase_host *host = *link;
    if (host) {
        *link = host->next;
        ayna_arena_fini(&host->arena);
        ayna_free(host);
    }
    ayna_lock_release(&phases->lock);
}

void ayna_phases_move(ayna_phases *from) {
    while (from->modules) {
        ayna_phased *module = from->modules;
        from->modules = module->next;
        ayna_phase_enlist(module);
    }
}
