/* Structs and unions. */
#include "object/choice.h"
#include "object/pointer.h"
#include "object/strings.h"
#include "text/write/writer.h"

/* What is written of one union: an arm, its bytes, or nothing. */
typedef struct selection {
    const ayna_field *arm;
    bool is_bytes;
} selection;

static bool is_selected(const ayna_text_plan *plan, const selection *selections,
                        const ayna_text_part *part) {
    return !part->within || selections[part->within - plan->unions].arm == part->arm;
}

static ayna_result select_arms(ayna_writer *w, ayna_place record, const ayna_text_plan *plan,
                               selection *selections) {
    for (uint32_t i = 0; i < plan->union_count; i++) {
        const ayna_text_union *choice = &plan->unions[i];
        ayna_place place = ayna_part_place(&choice->part, record);
        bool is_enough = true;
        selections[i] = (selection){0};
        if (!is_selected(plan, selections, &choice->part) ||
            (choice->part.field && (choice->part.field->flags & AYNA_FIELD_TRANSIENT) &&
             !w->is_for_people))
            continue;
        if (ayna_union_tag(place.type, place.field).field) {
            selections[i].arm = ayna_choice_get(place).field;
            continue;
        }
        AYNA_TRY(ayna_arm_is_enough(w, place, choice->main_arm, &is_enough));
        selections[i] = (selection){is_enough ? choice->main_arm : NULL, !is_enough};
    }
    return AYNA_OK;
}

/* A link may lead to a count, or to another arm of an untagged union. */
static ayna_result search_unwritten(ayna_writer *w, ayna_place record,
                                    const ayna_text_member *member) {
    const ayna_field *field = member->part.field;
    if ((field->flags & AYNA_FIELD_TRANSIENT) || !ayna_part_is_live(&member->part, record) ||
        ayna_has_trait(field->type, AYNA_TRAIT_INDIRECT))
        return AYNA_OK;
    bool was_last = w->holder.is_last;
    w->holder.is_last = true;
    ayna_result result = ayna_write_step(w, ayna_part_place(&member->part, record),
                                         AYNA_TRAIL_FIELD, field->name, member->name_length);
    w->holder.is_last = was_last;
    return result;
}

static bool is_null(ayna_place value) {
    switch (value.type->kind) {
    case AYNA_KIND_POINTER: return !ayna_pointer_get(value);
    case AYNA_KIND_OPTIONAL: return !ayna_choice_get(value).data;
    case AYNA_KIND_STRING: return !ayna_text_get(value).text;
    case AYNA_KIND_VALUE: return ((const ayna_value *)value.data)->kind == AYNA_VALUE_NULL;
    default: return false;
    }
}

/* Any struct around a member may give it a default. Where code does, that is not known. */
static bool starts_as_zero(const ayna_holder *holder, ayna_place value) {
    for (; holder && holder->place.data; holder = holder->outer) {
        const ayna_type *type = holder->place.type;
        if (!ayna_is_within(value.data, holder->place.data, type->size))
            break;
        if (ayna_has_trait(type, AYNA_TRAIT_RUNS_CODE))
            return false;
        const char *image = type->plan->image;
        size_t offset = (size_t)((char *)value.data - (char *)holder->place.data);
        for (size_t i = 0; image && i < value.type->size; i++)
            if (image[offset + i])
                return false;
    }
    return true;
}

static bool is_needless_null(const ayna_writer *w, const ayna_text_part *part, ayna_place record) {
    ayna_place value = ayna_part_place(part, record);
    return w->pass == AYNA_PASS_WRITE && !value.type->saved_as && is_null(value) && !part->within &&
           !(part->field->flags & AYNA_FIELD_REQUIRED) && starts_as_zero(&w->holder, value);
}

static ayna_result write_members(ayna_writer *w, ayna_place record, const ayna_text_plan *plan,
                                 const selection *selections) {
    const ayna_text_union *choice = plan->unions;
    const ayna_text_member *end = plan->members + plan->member_count;
    for (const ayna_text_member *member = plan->members;; member++) {
        for (; choice < plan->unions + plan->union_count && choice->first == member; choice++) {
            if (!selections[choice - plan->unions].is_bytes)
                continue;
            ayna_write_key(w, choice->bytes_key);
            AYNA_TRY(ayna_write_base64(w, ayna_part_place(&choice->part, record).data,
                                       choice->part.type->size));
        }
        if (member == end)
            return AYNA_OK;
        const ayna_field *field = member->part.field;
        bool is_shown = w->is_for_people && (field->flags & AYNA_FIELD_TRANSIENT);
        if ((!member->is_saved && !is_shown) || !is_selected(plan, selections, &member->part)) {
            if (w->pass == AYNA_PASS_FIND)
                AYNA_TRY(search_unwritten(w, record, member));
            continue;
        }
        if (!ayna_field_is_live(field, ayna_part_place(&member->part, record).data) ||
            (w->syntax->lacks_null && is_needless_null(w, &member->part, record)))
            continue;
        ayna_write_item(w, field->name, member->name_length);
        AYNA_TRY(ayna_write_step(w, ayna_part_place(&member->part, record), AYNA_TRAIL_FIELD,
                                 field->name, member->name_length));
    }
}

static ayna_result write_contents(ayna_writer *w, ayna_place record, const ayna_text_plan *plan) {
    ayna_arena mark = w->scratch;
    selection *selections = &(selection){0};
    if (plan->union_count) {
        selections = AYNA_ARENA_NEW(&w->scratch, selection, plan->union_count);
        if (!selections)
            return ayna_fail_memory(w->error);
        AYNA_TRY(select_arms(w, record, plan, selections));
    }
    ayna_holder outer = w->holder;
    if (!outer.is_last)
        w->holder = (ayna_holder){record, w->trail, false, false, &outer};
    ayna_result result = write_members(w, record, plan, selections);
    w->holder = outer;
    ayna_scratch_release(&w->scratch, &mark);
    return result;
}

static void write_type_name(ayna_writer *w, const char *key, const char *name) {
    ayna_write_key(w, key);
    ayna_write_token(w, AYNA_TOKEN_STRING, name, strlen(name));
}

/* The type's name, and the object in "$context": Piccolo's style, and the only way for a type that
 * is not written as its members. Piccolo has short names, which serve if they read back. */
static ayna_result write_wrapped(ayna_writer *w, ayna_place record) {
    const ayna_type *type = record.type;
    bool is_piccolo = w->options.style == AYNA_STYLE_PICCOLO;
    bool is_short = is_piccolo && ayna_find_type(type->registry, type->short_name,
                                                 strlen(type->short_name)) == type;
    ayna_nest nest;
    AYNA_TRY(ayna_write_open(w, &nest, true, false));
    write_type_name(w, is_piccolo ? "$typeName" : "$type",
                    is_short ? type->short_name : type->name);
    ayna_write_key(w, "$context");
    return ayna_write_close(w, ayna_write_value(w, record));
}

ayna_result ayna_write_record(ayna_writer *w, ayna_place record, bool is_named) {
    if (is_named && (w->options.style == AYNA_STYLE_PICCOLO || record.type->saved_as ||
                     (w->is_for_people && ayna_hooks_of(record.type)->print)))
        return write_wrapped(w, record);
    const ayna_text_plan *plan = ayna_text_plan_of(record.type);
    if (!plan)
        return ayna_fail_memory(w->error);
    const ayna_unknown_keys *keys = w->options.unknown_keys;
    ayna_result result;
    if (w->is_quick && !is_named && !keys && !w->links.id_count &&
        ayna_quick_record(w, record, plan, &result))
        return result;

    const ayna_value *unknown = keys ? ayna_unknown_find(keys, record) : NULL;
    ayna_nest nest;
    AYNA_TRY(ayna_write_open(w, &nest, true, plan->is_small && !unknown));
    if (is_named)
        write_type_name(w, "$type", record.type->name);
    size_t id = w->pass == AYNA_PASS_WRITE && w->links.id_count ? ayna_take_id(w, record) : 0;
    if (id) {
        ayna_write_key(w, "$id");
        ayna_write_unsigned(w, id);
    }
    for (uint32_t i = 0; i < plan->version_count; i++) {
        ayna_write_key(w, plan->versions[i].key);
        ayna_write_unsigned(w, ayna_type_attributes(plan->versions[i].type)->version);
    }
    result = write_contents(w, record, plan);
    if (result == AYNA_OK && unknown)
        result = ayna_write_entries(w, record.type, unknown);
    return ayna_write_close(w, result);
}
