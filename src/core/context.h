/* The process context. Copies of the runtime share one, so its layout is part of the ABI. */
#ifndef AYNA_CORE_CONTEXT_H
#define AYNA_CORE_CONTEXT_H

#include <ayna/memory.h>

struct ayna_context {
    uint32_t abi_version; /* Always first. */
    ayna_allocator allocator;
    ayna_warning_hook warnings;
    /* Default objects that own memory. They are never destroyed, so they stay reachable here. */
    _Atomic(void *) immortals;
};

/* Room for `count` elements; NULL also if their size overflows. */
static inline void *ayna_alloc_array(size_t count, size_t size, size_t align) {
    return size && count > SIZE_MAX / size ? NULL : ayna_alloc(count * size, align);
}

#endif
