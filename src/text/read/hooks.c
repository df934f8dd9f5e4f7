/* The user's hooks `load` and `after_load`. */
#include "object/choice.h"
#include "object/life.h"
#include "object/map.h"
#include "object/pointer.h"
#include "object/strings.h"
#include "text/hook.h"
#include "text/read/reader.h"

ayna_result ayna_read_saved(ayna_reader *r, ayna_place place, const ayna_token *token) {
    const ayna_type *type = place.type;
    const ayna_hooks *hooks = ayna_hooks_of(type);
    r->has_after_load |= hooks->after_load != NULL;
    if (token->kind == AYNA_TOKEN_NULL && !ayna_can_be_null(type))
        return AYNA_OK;
    ayna_temporary saved;
    AYNA_TRY(ayna_plan_require(type->saved_as, r->error));
    AYNA_TRY(ayna_temporary_init(&saved, type->saved_as, r->error));
    bool holds_owned = r->store.holds_owned;
    bool was_temporary = r->is_temporary;
    r->store.holds_owned = false;
    r->is_temporary = true;
    ayna_result result = ayna_read_from_token(r, saved.place, token);
    r->is_temporary = was_temporary;
    r->store.holds_owned = holds_owned;
    if (result == AYNA_OK) {
        ayna_hook_context context = ayna_hook_start(type, r->options.user, r->error);
        result =
            ayna_hook_end(&context, "load", hooks->load(place.data, saved.place.data, &context));
    }
    ayna_temporary_fini(&saved);
    return result;
}

static ayna_result visit(ayna_reader *r, ayna_place value);

static ayna_result visit_step(ayna_reader *r, ayna_place value, ayna_trail_kind kind,
                              const char *text, size_t length) {
    ayna_result result = visit(r, value);
    if (result != AYNA_OK)
        ayna_trail_locate(&(ayna_trail){NULL, kind, text, length, NULL}, r->error);
    return result;
}

static ayna_result call(ayna_reader *r, const ayna_type *type, void *object) {
    const ayna_hooks *hooks = ayna_hooks_of(type);
    if (!hooks->after_load)
        return AYNA_OK;
    ayna_hook_context context = ayna_hook_start(type, r->options.user, r->error);
    return ayna_hook_end(&context, "after_load", hooks->after_load(object, &context));
}

static ayna_result visit_members(ayna_reader *r, ayna_place record) {
    const ayna_text_plan *plan = ayna_text_plan_of(record.type);
    if (!plan)
        return ayna_fail_memory(r->error);
    if (!plan->has_after_load && !ayna_has_trait(record.type, AYNA_TRAIT_INDIRECT))
        return AYNA_OK;
    for (const ayna_text_member *member = plan->members;
         member < plan->members + plan->member_count; member++) {
        const ayna_text_part *part = &member->part;
        ayna_place choice = part->within ? ayna_part_place(&part->within->part, record) : record;
        bool is_known = !part->within || ayna_union_tag(choice.type, choice.field).field;
        if (member->is_saved && is_known && ayna_part_is_live(part, record))
            AYNA_TRY(visit_step(r, ayna_part_place(part, record), AYNA_TRAIL_FIELD,
                                part->field->name, member->name_length));
    }
    return AYNA_OK;
}

/* Each base comes after its own bases, and after those declared before it. */
static ayna_result call_bases(ayna_reader *r, ayna_place record, const ayna_base *parent) {
    for (uint32_t i = 0; i < record.type->base_count; i++) {
        const ayna_base *base = &record.type->bases[i];
        if (base->parent != parent)
            continue;
        AYNA_TRY(call_bases(r, record, base));
        AYNA_TRY(call(r, base->type, ayna_base_address(base, record.data)));
    }
    return AYNA_OK;
}

static ayna_result visit_elements(ayna_reader *r, ayna_place list) {
    ayna_span span;
    AYNA_TRY(ayna_list_span(list, &span, r->error));
    for (size_t i = 0; !list.type->element->scalar && i < span.count; i++)
        AYNA_TRY(visit_step(r, ayna_place_of(list.type->element, ayna_list_at(list, span, i)),
                            AYNA_TRAIL_INDEX, NULL, i));
    return AYNA_OK;
}

typedef struct map_visit {
    ayna_reader *r;
    const ayna_type *map;
    ayna_result result;
} map_visit;

static bool visit_entry(void *user, const void *key, void *value) {
    map_visit *self = user;
    ayna_place place = ayna_place_of(self->map->element, value);
    if (self->map->key->kind == AYNA_KIND_STRING) {
        ayna_text_view text = ayna_text_get(ayna_place_of(self->map->key, key));
        self->result = visit_step(self->r, place, AYNA_TRAIL_KEY, text.text, text.length);
    } else {
        self->result = visit(self->r, place);
    }
    return self->result == AYNA_OK;
}

/* A shared object is entered where the text had it, so this goes no deeper than the text did. */
static ayna_result visit_target(ayna_reader *r, ayna_place pointer) {
    ayna_place target = {0};
    if (ayna_pointer_holds(pointer.type))
        AYNA_TRY(ayna_pointer_target(pointer, &target, r->error));
    if (target.data && pointer.type->storage == AYNA_STORAGE_SHARED) {
        const ayna_place *owner =
            (const ayna_place *)ayna_address_map_get(&r->links.owners, target.data);
        if (!owner || owner->data != pointer.data)
            return AYNA_OK;
    }
    if (target.data)
        AYNA_TRY(ayna_plan_require(target.type, r->error));
    return visit(r, target);
}

static ayna_result visit_contents(ayna_reader *r, ayna_place value) {
    map_visit entries = {r, value.type, AYNA_OK};
    switch (value.type->kind) {
    case AYNA_KIND_STRUCT:
    case AYNA_KIND_UNION: AYNA_TRY(visit_members(r, value)); return call_bases(r, value, NULL);
    case AYNA_KIND_ARRAY:
    case AYNA_KIND_LIST: return visit_elements(r, value);
    case AYNA_KIND_MAP: (void)ayna_map_each(value, visit_entry, &entries); return entries.result;
    case AYNA_KIND_OPTIONAL:
    case AYNA_KIND_VARIANT: return visit(r, ayna_choice_get(value));
    case AYNA_KIND_POINTER: return visit_target(r, value);
    default: return AYNA_OK;
    }
}

static ayna_result visit(ayna_reader *r, ayna_place value) {
    if (!value.data)
        return AYNA_OK;
    if (!value.type->saved_as)
        AYNA_TRY(visit_contents(r, value));
    return call(r, value.type, value.data);
}

ayna_result ayna_run_after_load(ayna_reader *r, ayna_place root) {
    ayna_result result = visit(r, root);
    if (result != AYNA_OK)
        ayna_undo_links(r);
    return result;
}
