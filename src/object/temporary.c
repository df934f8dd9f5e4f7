#include "object/life.h"

static void release(const ayna_temporary *temporary) {
    if (temporary->place.data != temporary->storage)
        ayna_free(temporary->place.data);
}

ayna_result ayna_temporary_init(ayna_temporary *temporary, const ayna_type *type,
                                ayna_error *error) {
    bool fits = type->size <= sizeof temporary->storage && type->align <= _Alignof(max_align_t);
    void *storage = fits ? temporary->storage : ayna_alloc(type->size, type->align);
    if (!storage)
        return ayna_fail_memory(error);
    temporary->place = ayna_place_of(type, storage);
    ayna_result result = ayna_construct(type, storage, 1, error);
    if (result != AYNA_OK)
        release(temporary);
    return result;
}

void ayna_temporary_fini(ayna_temporary *temporary) {
    ayna_destruct(temporary->place.type, temporary->place.data, 1);
    release(temporary);
}
