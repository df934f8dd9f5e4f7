/** Modules that register themselves at a named phase of an engine's start-up.
 *
 *      AYNA_AT_PHASE(game, "gameplay")                 // in any source file of the module
 *
 *      ayna_phase_run(registry, "core", &error);       // in the host, in its own order
 *      ayna_phase_run(registry, "gameplay", &error);
 *
 *  These macros are the only part of Ayna that runs before `main`, and all they do then is link a
 *  list. A library that is loaded after its phase registers at once, and one that is unloaded
 *  leaves every registry. Threads: any, but unloading removes modules. See docs/builder.md. */
#ifndef AYNA_PHASE_H
#define AYNA_PHASE_H

#include <ayna/registry.h>

AYNA_BEGIN_C

/** A module and its phase. It must stay in place while it is enlisted. */
typedef struct ayna_phased {
    const char *phase;
    ayna_result (*add)(ayna_registry *registry, ayna_module_id *id, ayna_error *error);
    struct ayna_phased *next; /**< Private. */
} ayna_phased;

/** Adds the modules of a phase that the registry lacks, in whatever order lets them find each
 *  other's types. If one fails the others stay, and running the phase again tries it again. */
AYNA_API ayna_result ayna_phase_run(ayna_registry *registry, const char *phase, ayna_error *error);

/** Fails if some module waits for a phase that has not run, as a misspelt one would for ever. */
AYNA_API ayna_result ayna_phase_check(const ayna_registry *registry, ayna_error *error);

/** What the macros call. A late module has no caller, so its failure is a warning. */
AYNA_API void ayna_phase_enlist(ayna_phased *module);
/** Also removes the modules that were built on its types, since those borrow from it. */
AYNA_API void ayna_phase_withdraw(ayna_phased *module);

AYNA_END_C

/** For a generated module, which has `name_module()`. Neither macro takes a semicolon. */
#define AYNA_AT_PHASE(name, phase)                                                                 \
    AYNA_PHASED(name, phase, ayna_registry_add(ayna_to, name##_module(), ayna_id, ayna_why))

/** For one from AYNA_MODULE, or any other function `name_builder()`. */
#define AYNA_BUILD_AT_PHASE(name, phase)                                                           \
    AYNA_PHASED(name, phase, ayna_builder_finish(name##_builder(), ayna_to, ayna_id, ayna_why))

#define AYNA_PHASED(name, phase, call)                                                             \
    static ayna_result ayna_add_##name(ayna_registry *ayna_to, ayna_module_id *ayna_id,            \
                                       ayna_error *ayna_why) {                                     \
        return call;                                                                               \
    }                                                                                              \
    static ayna_phased ayna_phased_##name = {phase, ayna_add_##name, NULL};                        \
    AYNA_WHILE_LOADED(name)

/* Neither C nor C++ has a standard way to run code last of all. */
#ifdef __GNUC__
#define AYNA_WHILE_LOADED(name)                                                                    \
    __attribute__((constructor)) static void ayna_enlist_##name(void) {                            \
        ayna_phase_enlist(&ayna_phased_##name);                                                    \
    }                                                                                              \
    __attribute__((destructor)) static void ayna_withdraw_##name(void) {                           \
        ayna_phase_withdraw(&ayna_phased_##name);                                                  \
    }
#else
#include <stdlib.h>
#pragma section(".CRT$XCT", read)
#ifdef _M_IX86
#define AYNA_KEEP_SYMBOL "/include:_"
#else
#define AYNA_KEEP_SYMBOL "/include:"
#endif
#define AYNA_WHILE_LOADED(name)                                                                    \
    static void ayna_withdraw_##name(void) {                                                       \
        ayna_phase_withdraw(&ayna_phased_##name);                                                  \
    }                                                                                              \
    static void ayna_enlist_##name(void) {                                                         \
        ayna_phase_enlist(&ayna_phased_##name);                                                    \
        (void)atexit(ayna_withdraw_##name);                                                        \
    }                                                                                              \
    AYNA_BEGIN_C                                                                                   \
    __declspec(allocate(".CRT$XCT")) void (*ayna_start_##name)(void) = ayna_enlist_##name;         \
    AYNA_END_C                                                                                     \
    __pragma(comment(linker, AYNA_KEEP_SYMBOL "ayna_start_" #name))
#endif

#endif
