/* Links, and second owners of shared objects. They are aimed last, so they may point forwards. */
#include <stdlib.h>

#include "object/dynamic.h"
#include "object/pointer.h"
#include "text/read/reader.h"

/* Terminated text in the links' arena; NULL if it was not given. */
typedef struct label {
    const char *text;
    size_t length;
    size_t offset;
} label;

typedef struct ayna_named_object {
    label id;
    ayna_place place;
} named_object;

typedef struct ayna_pending_link {
    label id, path;
    ayna_place pointer;
    ayna_trail *trail;
} pending_link;

static ayna_result read_label(ayna_reader *r, label *out) {
    ayna_token token;
    AYNA_TRY(ayna_next_token(r, &token));
    if (token.kind != AYNA_TOKEN_NUMBER && token.kind != AYNA_TOKEN_STRING)
        return ayna_read_expected(r, &token, "a number or a string");
    *out = (label){ayna_arena_text(&r->links.arena, token.text, token.length), token.length,
                   ayna_source_offset(r, token.offset)};
    return out->text ? AYNA_OK : ayna_fail_memory(r->error);
}

ayna_result ayna_read_id(ayna_reader *r, ayna_place object) {
    named_object named = {.place = object};
    AYNA_TRY(read_label(r, &named.id));
    /* A key has no lasting address. Nor may others, when the root's type has no links at all. */
    if (r->is_temporary || !r->is_pinned)
        return AYNA_OK;
    return AYNA_ARRAY_PUSH(&r->links.objects, named) ? AYNA_OK : ayna_fail_memory(r->error);
}

ayna_result ayna_read_link(ayna_reader *r, ayna_place pointer, const ayna_token *token) {
    static const char wanted[] = "null or a link, like {\"$ref\": 1}";
    if (token->kind != AYNA_TOKEN_MAP)
        return ayna_read_expected(r, token, wanted);
    if (r->is_temporary)
        return ayna_fail(r->error, AYNA_UNSUPPORTED, "a `saved_as` type cannot hold a link");
    pending_link link = {.pointer = pointer};
    AYNA_TRY(ayna_read_enter(r, token));
    for (bool is_first = true;; is_first = false) {
        ayna_token key;
        AYNA_TRY(ayna_next_key(r, is_first, &key));
        if (key.kind == AYNA_TOKEN_END && !is_first)
            break;
        label *part = ayna_token_is(&key, "$ref") ? &link.id : &link.path;
        if (part == &link.path && !ayna_token_is(&key, "$path"))
            return ayna_read_fail(r, key.offset, AYNA_WRONG_TYPE,
                                  "expected %s; a pointer that holds its target is `owned`",
                                  wanted);
        if (part->text)
            return ayna_read_duplicate(r, key.text, key.length, key.offset);
        AYNA_TRY(read_label(r, part));
    }
    r->depth--;
    if (!ayna_trail_keep(r->trail, &r->links.arena))
        return ayna_fail_memory(r->error);
    link.trail = r->trail ? r->trail->kept : NULL;
    return AYNA_ARRAY_PUSH(&r->links.pending, link) ? AYNA_OK : ayna_fail_memory(r->error);
}

ayna_result ayna_note_owner(ayna_reader *r, ayna_place pointer, const void *object) {
    if (r->is_temporary)
        return AYNA_OK;
    ayna_place *owner = AYNA_ARENA_NEW(&r->links.arena, ayna_place, 1);
    uintptr_t *slot = owner ? ayna_address_map_put(&r->links.owners, object) : NULL;
    if (!slot)
        return ayna_fail_memory(r->error);
    *owner = pointer;
    *slot = (uintptr_t)owner;
    return AYNA_OK;
}

/* Shorter ones first, so that the ids which Ayna writes come already sorted. */
static int by_id(const void *left, const void *right) {
    const label *a = left;
    const label *b = right;
    if (a->length != b->length)
        return a->length < b->length ? -1 : 1;
    return memcmp(a->text, b->text, a->length);
}

static const named_object *find_disorder(const ayna_read_links *links) {
    for (size_t i = 1; i < links->objects.count; i++)
        if (by_id(&links->objects.data[i - 1], &links->objects.data[i]) >= 0)
            return &links->objects.data[i];
    return NULL;
}

static ayna_result sort_ids(ayna_reader *r) {
    if (!find_disorder(&r->links))
        return AYNA_OK;
    qsort(r->links.objects.data, r->links.objects.count, sizeof(named_object), by_id);
    const named_object *twin = find_disorder(&r->links);
    if (!twin)
        return AYNA_OK;
    const label *later = twin->id.offset > twin[-1].id.offset ? &twin->id : &twin[-1].id;
    return ayna_read_fail(r, later->offset, AYNA_BAD_DATA, "two objects have the \"$id\" %.*s",
                          ayna_quoted(later->length), later->text);
}

/* A path ends at a member, and the target may be what that holds. */
static ayna_result follow(ayna_reader *r, const pending_link *link, ayna_place *target) {
    ayna_ref ref = ayna_place_ref(*target, AYNA_VIEW_EXACT);
    ayna_result result = ayna_ref_at(ref, link->path.text, &ref, r->error);
    r->error->path[0] = '\0';
    AYNA_TRY(result);
    for (*target = ayna_ref_place(ref); target->data; *target = ayna_ref_place(ref)) {
        const ayna_type *type = target->type;
        if (ayna_type_is_a(type, link->pointer.type->element) || type->kind < AYNA_KIND_OPTIONAL ||
            type->kind > AYNA_KIND_POINTER)
            break;
        AYNA_TRY(ayna_ref_target(ref, &ref, r->error));
    }
    const ayna_field *field = target->field;
    if (!target->data || (field && field->desc->packing) || (ref.view & AYNA_VIEW_CONST && !field))
        return ayna_fail(r->error, AYNA_BAD_DATA, "'%.*s' is nothing that a link can point to",
                         ayna_quoted(link->path.length), link->path.text);
    return AYNA_OK;
}

static ayna_result resolve(ayna_reader *r, const pending_link *link, ayna_place target) {
    const ayna_read_links *links = &r->links;
    if (link->id.text) {
        const named_object *named = links->objects.count
                                        ? bsearch(&link->id, links->objects.data,
                                                  links->objects.count, sizeof *named, by_id)
                                        : NULL;
        if (!named)
            return ayna_fail(r->error, AYNA_NOT_FOUND, "no object has the \"$id\" %.*s",
                             ayna_quoted(link->id.length), link->id.text);
        target = named->place;
        if (!target.data)
            return AYNA_OK;
    }
    if (link->path.text)
        AYNA_TRY(follow(r, link, &target));
    void *part = NULL;
    AYNA_TRY(ayna_upcast(target, link->pointer.type->element, &part, r->error));
    if (link->pointer.type->storage == AYNA_STORAGE_LINK)
        return ayna_pointer_aim(link->pointer, part, r->error);
    const ayna_place *owner = (const ayna_place *)ayna_address_map_get(&links->owners, target.data);
    if (!owner)
        return ayna_fail(r->error, AYNA_WRONG_TYPE,
                         "expected a link to an object that a shared pointer holds");
    return ayna_pointer_share(link->pointer, *owner, r->error);
}

ayna_result ayna_resolve_links(ayna_reader *r, ayna_place root) {
    AYNA_TRY(sort_ids(r));
    const pending_link *links = r->links.pending.data;
    for (size_t i = 0; i < r->links.pending.count; i++) {
        const pending_link *link = &links[i];
        ayna_result result = resolve(r, link, root);
        if (result == AYNA_OK)
            continue;
        ayna_undo_links(r);
        r->trail = link->trail;
        return ayna_read_locate(r, result, link->id.text ? link->id.offset : link->path.offset);
    }
    return AYNA_OK;
}

void ayna_undo_links(ayna_reader *r) {
    for (size_t i = 0; i < r->links.pending.count; i++)
        ayna_pointer_detach(r->links.pending.data[i].pointer);
}

void ayna_read_links_fini(ayna_read_links *links) {
    AYNA_ARRAY_FINI(&links->objects);
    AYNA_ARRAY_FINI(&links->pending);
    ayna_address_map_fini(&links->owners);
    ayna_arena_fini(&links->arena);
}
