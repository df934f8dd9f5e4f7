/* The process's list of modules that register themselves, and the registries that take them. */
#ifndef AYNA_CORE_PHASES_H
#define AYNA_CORE_PHASES_H

#include <ayna/phase.h>

#include "platform/lock.h"

typedef struct ayna_phase_host ayna_phase_host;

typedef struct ayna_phases {
    ayna_lock lock;
    ayna_phased *modules;
    ayna_phase_host *hosts;
} ayna_phases;

/* Enlists in the current context what a plugin enlisted before it adopted that. */
void ayna_phases_move(ayna_phases *from);

/* Keeps late modules away from a registry that is ending. */
void ayna_phases_leave(ayna_registry *registry);

#endif
