/* Where links lead. A link is known by its address and its own type, since an object, its bases
 * and its first member may all have the same address. */
#include "object/pointer.h"
#include "text/write/writer.h"

/* Something that a link leads to, a record that has an id, or both. */
typedef struct spot {
    struct spot *next;
    const ayna_type *type;
    size_t id;
    bool is_id_written;
    bool is_wanted, is_found;
    bool is_shared;      /* What was found is the whole of a shared object. */
    size_t target_id;    /* Of the record that was found, or that its path starts from. */
    ayna_text_view path; /* NULL if the record is itself the target. */
} spot;

static spot *find_spot(const ayna_writer *w, const void *address, const ayna_type *type) {
    spot *found = (spot *)ayna_address_map_get(&w->links.spots, address);
    while (found && found->type != type)
        found = found->next;
    return found;
}

static spot *require_spot(ayna_writer *w, const void *address, const ayna_type *type) {
    spot *found = find_spot(w, address, type);
    if (found)
        return found;
    found = AYNA_ARENA_NEW(&w->links.arena, spot, 1);
    uintptr_t *first = found ? ayna_address_map_put(&w->links.spots, address) : NULL;
    if (!first)
        return NULL;
    *found = (spot){.next = (spot *)*first, .type = type};
    *first = (uintptr_t)found;
    return found;
}

ayna_result ayna_first_owner(ayna_writer *w, const void *object, bool *is_first) {
    uintptr_t *seen = ayna_address_map_put(&w->links.shared, object);
    if (!seen)
        return ayna_fail_memory(w->error);
    *is_first = *seen == 0;
    *seen = 1;
    return AYNA_OK;
}

static bool keep_path(ayna_writer *w, spot *target) {
    ayna_string path = {0};
    if (ayna_trail_spell(w->trail, w->holder.trail, &path)) {
        target->path.length = ayna_string_length(&path);
        target->path.text =
            ayna_arena_text(&w->links.arena, ayna_string_text(&path), target->path.length);
    }
    ayna_string_fini(&path);
    return target->path.text;
}

/* `value` is the whole object, of which `type` at `address` may be a base. */
static ayna_result offer(ayna_writer *w, ayna_place value, const void *address,
                         const ayna_type *type) {
    spot *target = find_spot(w, address, type);
    bool is_record = ayna_is_record(value.type) && !w->holder.is_last;
    if (!target || !target->is_wanted || target->is_found ||
        (!is_record && w->holder.is_pathless) ||
        (type != value.type && !ayna_find_base(value.type, type)))
        return AYNA_OK;
    ayna_place start = is_record ? value : w->holder.place;
    spot *named = start.data ? require_spot(w, start.data, start.type) : NULL;
    if ((start.data && !named) || (!is_record && !keep_path(w, target)))
        return ayna_fail_memory(w->error);
    if (named && !named->id)
        named->id = ++w->links.id_count;
    target->target_id = named ? named->id : 0;
    target->is_found = true;
    target->is_shared = ayna_address_map_get(&w->links.shared, value.data);
    return AYNA_OK;
}

ayna_result ayna_find_targets(ayna_writer *w, ayna_place value) {
    if (w->is_temporary || (value.field && value.field->desc->packing))
        return AYNA_OK;
    AYNA_TRY(offer(w, value, value.data, value.type));
    for (uint32_t i = 0; i < value.type->base_count; i++) {
        const ayna_base *base = &value.type->bases[i];
        AYNA_TRY(offer(w, value, ayna_base_address(base, value.data), base->type));
    }
    return AYNA_OK;
}

size_t ayna_take_id(ayna_writer *w, ayna_place record) {
    spot *named = find_spot(w, record.data, record.type);
    if (!named || named->is_id_written)
        return 0;
    named->is_id_written = true;
    return named->id;
}

static ayna_result fail_outside(const ayna_writer *w, const ayna_type *pointer) {
    const char *name = pointer->element->name;
    if (w->is_for_people)
        return ayna_fail(w->error, AYNA_NOT_FOUND, "a link to a '%s' elsewhere", name);
    return ayna_fail(w->error, AYNA_NOT_FOUND,
                     "this leads to a '%s' that is not part of what is saved; %s, or mark it "
                     "`transient`",
                     name,
                     pointer->storage == AYNA_STORAGE_LINK
                         ? "save the object that holds both, mark it `owned` or `borrowed`"
                         : "save a shared pointer to it too");
}

ayna_result ayna_write_link(ayna_writer *w, ayna_place pointer) {
    const void *address = ayna_pointer_get(pointer);
    if (w->is_temporary)
        return ayna_fail(w->error, AYNA_UNSUPPORTED, "a `saved_as` type cannot hold a link");
    if (w->pass == AYNA_PASS_LIST) {
        spot *wanted = require_spot(w, address, pointer.type->element);
        if (!wanted)
            return ayna_fail_memory(w->error);
        wanted->is_wanted = true;
    }
    if (w->pass != AYNA_PASS_WRITE)
        return AYNA_OK;
    const spot *target = find_spot(w, address, pointer.type->element);
    if (!target || !target->is_found ||
        (pointer.type->storage != AYNA_STORAGE_LINK && !target->is_shared))
        return fail_outside(w, pointer.type);
    ayna_nest nest;
    AYNA_TRY(ayna_write_open(w, &nest, true, true));
    if (target->target_id) {
        ayna_write_key(w, "$ref");
        ayna_write_unsigned(w, target->target_id);
    }
    if (target->path.text) {
        ayna_write_key(w, "$path");
        ayna_write_token(w, AYNA_TOKEN_STRING, target->path.text, target->path.length);
    }
    return ayna_write_close(w, AYNA_OK);
}

void ayna_write_links_fini(ayna_write_links *links) {
    ayna_address_map_fini(&links->spots);
    ayna_address_map_fini(&links->shared);
    ayna_arena_fini(&links->arena);
}
