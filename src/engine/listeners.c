#include "engine/listeners.h"

#include "core/context.h"

static void drop_binding(ayna_binding *binding) {
    if (--binding->owners > 0)
        return;
    ayna_listener listener = binding->listener;
    ayna_free(binding);
    if (listener.release)
        listener.release(listener.user);
}

/* The live entries keep their order. */
static void move_removed_to_end(ayna_listeners *list) {
    ayna_listener_entry *entries = list->entries.data;
    for (size_t i = 0, kept = 0; i < list->entries.count; i++) {
        ayna_listener_entry entry = entries[i];
        if (entry.is_removed)
            continue;
        entries[i] = entries[kept];
        entries[kept++] = entry;
    }
    list->is_untidy = false;
}

/* One at a time, because each `release` may add or remove others. */
static void tidy(ayna_listeners *list) {
    for (;;) {
        if (list->is_untidy)
            move_removed_to_end(list);
        if (list->entries.count == 0 || !list->entries.data[list->entries.count - 1].is_removed)
            return;
        drop_binding(list->entries.data[--list->entries.count].binding);
    }
}

void ayna_listeners_leave(ayna_listeners *list) {
    if (list->uses == 1)
        tidy(list);
    if (--list->uses > 0 || list->owners > 0)
        return;
    AYNA_ARRAY_FINI(&list->entries);
    ayna_free(list);
}

void ayna_listeners_remove(ayna_listeners *list, size_t index) {
    list->entries.data[index].is_removed = true;
    list->is_untidy = true;
}

static void drop_list(ayna_listeners *list) {
    if (!list || --list->owners > 0)
        return;
    list->uses++;
    for (size_t i = 0; i < list->entries.count; i++)
        ayna_listeners_remove(list, i);
    ayna_listeners_leave(list);
}

/* A list with the live entries of `from`, which may be NULL. */
static ayna_listeners *create(const ayna_type *pointer, const ayna_listeners *from) {
    ayna_listeners *list = ayna_alloc(sizeof *list, _Alignof(ayna_listeners));
    size_t count = from ? from->entries.count : 0;
    if (!list)
        return NULL;
    *list = (ayna_listeners){.owners = 1, .pointer = pointer};
    if (!AYNA_ARRAY_RESERVE(&list->entries, count)) {
        ayna_free(list);
        return NULL;
    }
    for (size_t i = 0; i < count; i++) {
        if (from->entries.data[i].is_removed)
            continue;
        from->entries.data[i].binding->owners++;
        list->entries.data[list->entries.count++] = from->entries.data[i];
    }
    return list;
}

ayna_listeners *ayna_listeners_enter(ayna_listeners **delegate, const ayna_type *pointer) {
    ayna_listeners *list = *delegate;
    if (!list || list->owners > 1) {
        ayna_listeners *shared = list;
        list = create(shared ? shared->pointer : pointer, shared);
        if (!list)
            return NULL;
        *delegate = list;
        drop_list(shared);
    }
    list->uses++;
    return list;
}

ayna_listener_id ayna_listeners_add(ayna_listeners *list, const ayna_listener *listener) {
    ayna_binding *binding = ayna_alloc(sizeof *binding, _Alignof(ayna_binding));
    if (!binding || !AYNA_ARRAY_PUSH(&list->entries, (ayna_listener_entry){binding, false})) {
        ayna_free(binding);
        return 0;
    }
    *binding = (ayna_binding){.owners = 1, .listener = *listener};
    while (binding->id == 0)
        binding->id = ++ayna_context_get()->last_listener;
    /* From within a `release`, it may have landed behind removed entries. */
    list->is_untidy |= list->uses > 1;
    return binding->id;
}

void ayna_listeners_copy(void *storage, const void *from) {
    ayna_listeners *list = *(ayna_listeners *const *)from;
    /* A running broadcast must see its own delegate's removals, so its list is not shared. */
    ayna_listeners *copy = list && list->uses ? create(list->pointer, list) : NULL;
    if (list && !copy)
        list->owners++;
    *(ayna_listeners **)storage = copy ? copy : list;
}

void ayna_listeners_destroy(void *delegate) {
    ayna_listeners *list = *(ayna_listeners **)delegate;
    *(ayna_listeners **)delegate = NULL;
    drop_list(list);
}
