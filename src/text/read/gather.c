#include "text/read/gather.h"

enum { FIRST_SEGMENT = 256, LARGEST_SEGMENT = 64 << 10 };

struct ayna_segment {
    ayna_segment *older;
    char *elements;
    size_t first; /* The index of its first element in the list. */
};

ayna_result ayna_gather_grow(ayna_reader *r, ayna_gather *gather) {
    const ayna_type *element = gather->element;
    size_t bytes = FIRST_SEGMENT + gather->count * element->size;
    size_t room = 1 + (bytes < LARGEST_SEGMENT ? bytes : LARGEST_SEGMENT) / (element->size | 1);
    ayna_segment *segment = AYNA_ARENA_NEW(&r->scratch, ayna_segment, 1);
    char *elements = ayna_arena_take(&r->scratch, room * element->size, element->align);
    if (!segment || !elements)
        return ayna_fail_memory(r->error);
    *segment = (ayna_segment){gather->newest, elements, gather->count};
    *gather = (ayna_gather){element, segment, elements, room, gather->count};
    return AYNA_OK;
}

static ayna_result install(ayna_reader *r, const ayna_gather *gather, ayna_place list) {
    size_t size = gather->element->size;
    size_t end = gather->count;
    void *block = NULL;
    AYNA_TRY(ayna_block_allocate(list.type, end, &r->store, &block, r->error));
    for (const ayna_segment *at = gather->newest; at && block; end = at->first, at = at->older)
        memcpy((char *)block + at->first * size, at->elements, (end - at->first) * size);
    ayna_result result = ayna_list_install(list, block, gather->count, &r->store, r->error);
    if (result != AYNA_OK)
        ayna_block_release(list.type, block, 0, &r->store);
    return result;
}

ayna_result ayna_gather_end(ayna_reader *r, const ayna_gather *gather, ayna_place list,
                            ayna_result result) {
    if (result == AYNA_OK)
        result = install(r, gather, list);
    if (result == AYNA_OK || r->store.holds_owned)
        return result;
    size_t end = gather->count;
    for (const ayna_segment *at = gather->newest; at; end = at->first, at = at->older)
        ayna_strip_objects(gather->element, at->elements, end - at->first);
    return result;
}
