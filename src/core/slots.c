#include "core/slots.h"

#include "core/hash.h"

typedef struct ayna_slot_index {
    uint32_t mask;
    _Atomic uint32_t first[];
} ayna_slot_index;

/* Addresses within one granule share a chain, so that a range takes few look-ups. */
enum { GRANULE = 128 };

#define PUBLISH(place, value) atomic_store_explicit(&(place), (value), memory_order_release)

/* Seeded by the table's address, so that a file cannot choose GUIDs that collide. */
static _Atomic uint32_t *guid_chain(const ayna_slot_table *table, const ayna_guid *guid) {
    ayna_slot_index *index = table->index;
    return &index->first[ayna_hash_bytes((uintptr_t)table, guid, sizeof *guid) & index->mask];
}

static _Atomic uint32_t *granule_chain(const ayna_slot_table *table, uintptr_t granule) {
    ayna_slot_index *index = table->index;
    return &index->first[ayna_hash_word(0, granule) & index->mask];
}

void ayna_slot_read_id(const ayna_slot *slot, void *id) {
    uint32_t words[AYNA_SLOT_WORDS];
    for (size_t i = 0; i < AYNA_SLOT_WORDS; i++)
        words[i] = slot->id[i];
    memcpy(id, words, sizeof words);
}

/* NULL for an engine's id, which nothing looks up. */
static _Atomic uint32_t *chain_of(const ayna_slot_table *table, const ayna_slot *slot) {
    ayna_guid guid;
    if (slot->kind != AYNA_SLOT_GUID)
        return slot->data ? granule_chain(table, (uintptr_t)slot->data / GRANULE) : NULL;
    ayna_slot_read_id(slot, &guid);
    return guid_chain(table, &guid);
}

static void enlist(ayna_slot_table *table, uint32_t number) {
    ayna_slot *slot = ayna_slot_at(table, number);
    _Atomic uint32_t *first = chain_of(table, slot);
    if (!first)
        return;
    slot->previous = 0;
    PUBLISH(slot->next, *first);
    if (slot->next)
        ayna_slot_at(table, slot->next)->previous = number;
    PUBLISH(*first, number);
}

static void delist(ayna_slot_table *table, const ayna_slot *slot) {
    _Atomic uint32_t *first = chain_of(table, slot);
    if (!first)
        return;
    PUBLISH(*(slot->previous ? &ayna_slot_at(table, slot->previous)->next : first), slot->next);
    if (slot->next)
        ayna_slot_at(table, slot->next)->previous = slot->previous;
}

/* Comes before and after each change to the index. */
static void next_version(ayna_slot_table *table) {
    PUBLISH(table->version, table->version + 1);
}

static void *take_zeroed(ayna_arena *arena, size_t size) {
    void *block = ayna_arena_take(arena, size, _Alignof(ayna_slot));
    return block ? memset(block, 0, size) : NULL;
}

/* Doubles the list of pages and the index. The old ones stay, for readers still in them. */
static bool grow(ayna_context *context, size_t page_count) {
    ayna_slot_table *table = &context->slots;
    size_t capacity = page_count ? 2 * page_count : 1;
    ayna_slot **pages = take_zeroed(&context->arena, capacity * sizeof(ayna_slot *));
    ayna_slot_index *index = take_zeroed(
        &context->arena, sizeof *index + capacity * AYNA_SLOT_PAGE * sizeof *index->first);
    if (!pages || !index)
        return false;
    for (size_t i = 0; i < page_count; i++)
        pages[i] = table->pages[i];
    index->mask = (uint32_t)(capacity * AYNA_SLOT_PAGE - 1);
    next_version(table);
    table->pages = pages;
    table->index = index;
    for (uint32_t number = 1; number <= table->count; number++)
        if (ayna_slot_at(table, number)->generation % 2)
            enlist(table, number);
    next_version(table);
    return true;
}

/* 0 when out of memory. */
static uint32_t take_slot(ayna_context *context) {
    ayna_slot_table *table = &context->slots;
    uint32_t number = table->first_free;
    if (number) {
        table->first_free = ayna_slot_at(table, number)->next;
        return number;
    }
    if (table->count % AYNA_SLOT_PAGE == 0) {
        size_t page = table->count / AYNA_SLOT_PAGE;
        if (table->count > INT32_MAX || ((page & (page - 1)) == 0 && !grow(context, page)))
            return 0;
        table->pages[page] = take_zeroed(&context->arena, AYNA_SLOT_PAGE * sizeof(ayna_slot));
        if (!table->pages[page])
            return 0;
    }
    return ++table->count;
}

ayna_handle ayna_slots_add(ayna_context *context, ayna_slot_kind kind, ayna_ref object,
                           uint32_t size, const void *id) {
    ayna_slot_table *table = &context->slots;
    uint32_t words[AYNA_SLOT_WORDS] = {0};
    uint32_t number = take_slot(context);
    if (!number)
        return (ayna_handle){0};
    if (id)
        memcpy(words, id, sizeof words);
    ayna_slot *slot = ayna_slot_at(table, number);
    for (size_t i = 0; i < AYNA_SLOT_WORDS; i++)
        PUBLISH(slot->id[i], words[i]);
    PUBLISH(slot->kind, kind);
    PUBLISH(slot->data, object.data);
    PUBLISH(slot->view, object.view);
    PUBLISH(slot->partner, 0);
    slot->size = size;
    slot->placed = ++table->clock;
    PUBLISH(slot->generation, slot->generation + 1);
    PUBLISH(table->live, table->live + 1);
    next_version(table);
    enlist(table, number);
    next_version(table);
    return ayna_slot_handle(table, number);
}

static void end_slot(ayna_slot_table *table, uint32_t number) {
    ayna_slot *slot = ayna_slot_at(table, number);
    if (slot->partner && slot->kind == AYNA_SLOT_TRACKED)
        end_slot(table, slot->partner);
    else if (slot->partner)
        PUBLISH(ayna_slot_at(table, slot->partner)->partner, 0);
    delist(table, slot);
    PUBLISH(slot->generation, slot->generation + 1);
    /* A slot that has used up its generations is retired. */
    if (slot->generation != 0) {
        PUBLISH(slot->next, table->first_free);
        table->first_free = number;
    }
    PUBLISH(table->live, table->live - 1);
}

void ayna_slots_end(ayna_slot_table *table, uint32_t number) {
    next_version(table);
    end_slot(table, number);
    next_version(table);
}

void ayna_slots_aim(ayna_slot_table *table, uint32_t number, ayna_ref object, uint32_t size) {
    ayna_slot *slot = ayna_slot_at(table, number);
    next_version(table);
    delist(table, slot);
    PUBLISH(slot->data, object.data);
    PUBLISH(slot->view, object.view);
    slot->size = size;
    slot->placed = ++table->clock;
    enlist(table, number);
    next_version(table);
}

uint32_t ayna_slots_near(const ayna_slot_table *table, const void *address) {
    return table->index ? *granule_chain(table, (uintptr_t)address / GRANULE) : 0;
}

ayna_handle ayna_slots_find_guid(const ayna_slot_table *table, ayna_guid guid, bool *is_sure) {
    uint32_t version = table->version;
    uint32_t number = table->index ? *guid_chain(table, &guid) : 0;
    while (number && table->version == version) {
        const ayna_slot *slot = ayna_slot_at(table, number);
        ayna_guid its;
        ayna_slot_read_id(slot, &its);
        if (slot->kind == AYNA_SLOT_GUID && memcmp(&its, &guid, sizeof guid) == 0)
            break;
        number = version % 2 ? 0 : slot->next;
    }
    ayna_handle found = ayna_slot_handle(table, number);
    *is_sure = version % 2 == 0 && table->version == version;
    return found;
}

uint64_t ayna_slots_now(void) {
    ayna_context *context = ayna_context_get();
    ayna_lock_acquire(&context->lock);
    uint64_t now = context->slots.clock;
    ayna_lock_release(&context->lock);
    return now;
}

ayna_upheaval ayna_upheaval_start(uint64_t since) {
    ayna_context *context = ayna_context_get();
    ayna_lock_acquire(&context->lock);
    next_version(&context->slots);
    return (ayna_upheaval){.context = context, .since = since};
}

/* Some bytes that have moved or, with nowhere to go, are gone. */
typedef struct range {
    uintptr_t from;
    size_t size;
    uintptr_t to;
} range;

/* An affected slot leaves the index until the end, so that it is not met again where it lands. */
static void take_if_affected(ayna_upheaval *u, uint32_t number, range r) {
    ayna_slot *slot = ayna_slot_at(&u->context->slots, number);
    uintptr_t offset = (uintptr_t)slot->data - r.from;
    if (slot->generation % 2 == 0 || !slot->data || offset >= r.size || slot->placed > u->since ||
        (slot->size > r.size - offset && !u->ends_holders))
        return;
    uint32_t *taken = r.to ? &u->moved : &u->ended;
    delist(&u->context->slots, slot);
    slot->placed = UINT64_MAX;
    slot->previous = *taken;
    *taken = number;
    if (r.to)
        PUBLISH(slot->data, (void *)(r.to + offset));
}

void ayna_upheaval_add(ayna_upheaval *upheaval, uintptr_t from, size_t size, uintptr_t to) {
    const ayna_slot_table *table = &upheaval->context->slots;
    range r = {from, size, to};
    if (size == 0 || from == to)
        return;
    if (size / GRANULE >= table->count) {
        for (uint32_t number = 1; number <= table->count; number++)
            take_if_affected(upheaval, number, r);
        return;
    }
    for (uintptr_t at = from / GRANULE; at <= (from + size - 1) / GRANULE; at++)
        for (uint32_t number = *granule_chain(table, at); number;
             number = ayna_slot_at(table, number)->next)
            take_if_affected(upheaval, number, r);
}

/* Puts the first of a list of taken slots back in the index, and returns it. */
static uint32_t put_back(ayna_slot_table *table, uint32_t *taken) {
    uint32_t number = *taken;
    *taken = ayna_slot_at(table, number)->previous;
    ayna_slot_at(table, number)->placed = ++table->clock;
    enlist(table, number);
    return number;
}

void ayna_upheaval_finish(ayna_upheaval *upheaval) {
    ayna_slot_table *table = &upheaval->context->slots;
    while (upheaval->moved)
        put_back(table, &upheaval->moved);
    while (upheaval->ended)
        end_slot(table, put_back(table, &upheaval->ended));
    next_version(table);
    ayna_lock_release(&upheaval->context->lock);
}

static void change_range(const void *from, size_t size, void *to) {
    if (!from || !ayna_slots_are_in_use())
        return;
    ayna_upheaval upheaval = ayna_upheaval_start(AYNA_ANY_TIME);
    /* A base's destructor knows only its own size. */
    upheaval.ends_holders = !to;
    ayna_upheaval_add(&upheaval, (uintptr_t)from, size, (uintptr_t)to);
    ayna_upheaval_finish(&upheaval);
}

void ayna_untrack(const void *object, size_t size) {
    change_range(object, size, NULL);
}

void ayna_track_move(const void *from, void *to, size_t size) {
    change_range(from, size, to);
}
