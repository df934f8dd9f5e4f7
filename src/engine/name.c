#include <ayna/name.h>

#include "core/context.h"
#include "core/hash.h"

typedef struct entry {
    uint64_t id; /* Its hash or, if another name has that, the next number that none has. */
    size_t length;
    char text[];
} entry;

/* Leaves `*id` as the one that a new name would take. The seed differs between runs, so that a
 * file cannot choose names that collide. */
static const entry *find(const ayna_context *context, const char *text, size_t length,
                         uint64_t *id) {
    for (*id = ayna_hash_bytes((uintptr_t)context, text, length); context->names.slots; ++*id) {
        const entry *found = ayna_ids_find(&context->names, *id, offsetof(entry, id));
        if (!found || (found->length == length && memcmp(found->text, text, length) == 0))
            return found;
    }
    return NULL;
}

static const entry *find_or_add(ayna_context *context, const char *text, size_t length) {
    uint64_t id = 0;
    const entry *found = find(context, text, length, &id);
    if (found || !ayna_ids_reserve(&context->names, &context->arena, 1))
        return found;
    entry *added = ayna_arena_take(&context->arena, sizeof *added + length + 1, _Alignof(entry));
    if (!added)
        return NULL;
    added->id = id;
    added->length = length;
    memcpy(added->text, text, length);
    added->text[length] = '\0';
    ayna_ids_put(&context->names, &added->id);
    return added;
}

bool ayna_name_assign(void *name, const char *text, size_t length) {
    ayna_context *context = ayna_context_get();
    uint64_t id = 0;
    const entry *found = length ? find(context, text, length, &id) : NULL;
    if (length && !found) {
        ayna_lock_acquire(&context->lock);
        found = find_or_add(context, text, length);
        ayna_lock_release(&context->lock);
        if (!found)
            return false;
    }
    *(ayna_name *)name = (ayna_name){found ? found->text : NULL};
    return true;
}

const char *ayna_name_view(const void *name, size_t *length) {
    const char *text = ((const ayna_name *)name)->interned;
    *length = text ? ((const entry *)(text - offsetof(entry, text)))->length : 0;
    return text ? text : "";
}

bool ayna_name_set(ayna_name *name, const char *text) {
    return ayna_name_assign(name, text, text ? strlen(text) : 0);
}

bool ayna_name_find(const char *text, ayna_name *name) {
    uint64_t id = 0;
    size_t length = text ? strlen(text) : 0;
    const entry *found = length ? find(ayna_context_get(), text, length, &id) : NULL;
    if (length && !found)
        return false;
    *name = (ayna_name){found ? found->text : NULL};
    return true;
}
