#include "object/storage.h"

#include <stdlib.h>

#include "object/life.h"
#include "platform/heap.h"

ayna_result ayna_storage_allocate(const ayna_type *holder, size_t count, size_t size, size_t align,
                                  const ayna_store *store, void **block, ayna_error *error) {
    if ((count | size) >> (4 * sizeof(size_t)) && size && count > SIZE_MAX / size)
        return ayna_fail_memory(error);
    size_t bytes = count * size != 0 ? count * size : 1;
    const ayna_heap_ops *heap = ayna_container_of(holder)->heap;
    if (ayna_goes_in_arena(holder, store)) {
        if (!store || !store->arena)
            return ayna_fail_borrowed(holder, error);
        *block = ayna_arena_take(store->arena, bytes, align);
    } else if (holder->storage == AYNA_STORAGE_AYNA) {
        *block = ayna_alloc(bytes, align);
    } else {
        *block = heap ? heap->allocate(bytes, align) : ayna_heap_malloc(bytes, align);
    }
    return *block ? AYNA_OK : ayna_fail_memory(error);
}

void ayna_storage_release(const ayna_type *holder, void *block, size_t align,
                          const ayna_store *store) {
    if (!block || ayna_goes_in_arena(holder, store))
        return;
    const ayna_heap_ops *heap = ayna_container_of(holder)->heap;
    if (holder->storage == AYNA_STORAGE_AYNA)
        ayna_free(block);
    else if (heap)
        heap->release(block, align);
    else
        free(block);
}

typedef struct late_objects {
    const ayna_type *type;
    void *objects;
    size_t count;
} late_objects;

static void end_late_objects(void *user) {
    const late_objects *late = user;
    ayna_destruct(late->type, late->objects, late->count);
}

ayna_result ayna_storage_end_later(const ayna_type *holder, const ayna_type *type, void *objects,
                                   size_t count, const ayna_store *store, ayna_error *error) {
    if (!ayna_is_borrowed(holder) || count == 0 || store->holds_owned ||
        !ayna_has_trait(type, AYNA_TRAIT_OWNS | AYNA_TRAIT_NATIVE))
        return AYNA_OK;
    late_objects *late = AYNA_ARENA_NEW(store->arena, late_objects, 1);
    if (!late || !ayna_arena_on_end(store->arena, end_late_objects, late))
        return ayna_fail_memory(error);
    *late = (late_objects){type, objects, count};
    return AYNA_OK;
}
