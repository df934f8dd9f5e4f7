#include "core/context.h"

#include <string.h>

#include "core/fail.h"
#include "platform/heap.h"

static ayna_context own_context = {
    .abi_version = AYNA_ABI_VERSION,
    .allocator = {ayna_heap_alloc, ayna_heap_release, NULL},
#ifdef PTHREAD_MUTEX_INITIALIZER /* Any other lock starts as zeroes. */
    .lock = PTHREAD_MUTEX_INITIALIZER,
    .phases.lock = PTHREAD_MUTEX_INITIALIZER,
#endif
};
ayna_context *ayna_current_context = &own_context;

ayna_context *ayna_context_get(void) {
    return ayna_current_context;
}

ayna_result ayna_context_adopt(ayna_context *host, ayna_error *error) {
    if (!host)
        return ayna_fail(error, AYNA_BAD_ARGUMENT, "the host's context is NULL");
    if (host->abi_version != AYNA_ABI_VERSION)
        return ayna_fail(error, AYNA_CONFLICT,
                         "the host's Ayna has ABI version %u, and this copy has %u",
                         (unsigned)host->abi_version, (unsigned)AYNA_ABI_VERSION);
    ayna_current_context = host;
    if (host != &own_context)
        ayna_phases_move(&own_context.phases);
    return AYNA_OK;
}

void ayna_context_clear(void) {
    memset(&ayna_current_context->names, 0, sizeof ayna_current_context->names);
    memset(&ayna_current_context->slots, 0, sizeof ayna_current_context->slots);
    ayna_arena_fini(&ayna_current_context->arena);
}

void ayna_set_allocator(const ayna_allocator *allocator) {
    ayna_current_context->allocator =
        allocator ? *allocator : (ayna_allocator){ayna_heap_alloc, ayna_heap_release, NULL};
}

void ayna_set_warning_hook(const ayna_warning_hook *hook) {
    ayna_current_context->warnings = hook ? *hook : (ayna_warning_hook){0};
}

void *ayna_alloc(size_t size, size_t align) {
    return ayna_current_context->allocator.alloc(ayna_current_context->allocator.user,
                                                 size ? size : 1, align);
}

void ayna_free(void *block) {
    if (block)
        ayna_current_context->allocator.release(ayna_current_context->allocator.user, block);
}
