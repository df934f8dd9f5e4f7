/* Members that are tied to others: tags, shared counts, conditions, and the arms of unions.
 *
 * Such a control is what says how to free its dependents, so they are emptied before it changes.
 * They are read after it, whatever the order in the text. */
#include "object/choice.h"
#include "object/life.h"
#include "text/base64.h"
#include "text/read/reader.h"

/* A control that is about to get a new value. `fresh` is known only for a number. */
typedef struct change {
    ayna_place control;
    uint64_t fresh;
} change;

typedef ayna_result (*dependent_fn)(ayna_reader *r, ayna_place dependent, const change *pending);

static ayna_result visit_live(ayna_reader *r, ayna_place dependent, const change *pending,
                              dependent_fn visit) {
    if (dependent.field && !ayna_field_is_live(dependent.field, dependent.data))
        return AYNA_OK;
    if (!ayna_is_tuple(dependent.type))
        return visit(r, dependent, pending);
    for (uint32_t i = 0; i < dependent.type->field_count; i++)
        AYNA_TRY(visit_live(r, ayna_member_place(&dependent.type->fields[i], dependent.data),
                            pending, visit));
    return AYNA_OK;
}

static ayna_result each_dependent(ayna_reader *r, ayna_place record,
                                  const ayna_text_member *control, uint64_t fresh,
                                  dependent_fn visit) {
    const ayna_text_plan *plan = record.type->text_plan;
    change pending = {ayna_part_place(&control->part, record), fresh};
    for (uint32_t i = 0; i < plan->member_count; i++) {
        const ayna_text_part *part = &plan->members[i].part;
        if (ayna_member_depends(&plan->members[i], control) && !ayna_find_excluder(part, record))
            AYNA_TRY(visit_live(r, ayna_part_place(part, record), &pending, visit));
    }
    for (uint32_t i = 0; i < plan->union_count; i++) {
        const ayna_text_part *part = &plan->unions[i].part;
        if (ayna_union_depends(&plan->unions[i], control) && !ayna_find_excluder(part, record))
            AYNA_TRY(visit(r, ayna_part_place(part, record), NULL));
    }
    return AYNA_OK;
}

static bool stays_live(ayna_place dependent, const change *pending) {
    ayna_place control = pending->control;
    if (!control.field->scalar)
        return false;
    uint64_t old = ayna_field_load(control.field, control.data);
    ayna_field_store(control.field, control.data, pending->fresh);
    bool is_live = ayna_field_is_live(dependent.field, dependent.data);
    ayna_field_store(control.field, control.data, old);
    return is_live;
}

/* `pending` is NULL for a union whose arms are the record's members. */
static bool has_changing_tag(ayna_place dependent, const change *pending) {
    return !pending || ayna_controls_of(dependent.field)->tag.field;
}

static ayna_result release(ayna_reader *r, ayna_place dependent, const change *pending) {
    bool is_union = has_changing_tag(dependent, pending);
    if (!is_union && ayna_has_shared_count(dependent.field))
        ayna_read_clear(r, dependent);
    else if (!r->store.holds_owned && (is_union || !stays_live(dependent, pending)))
        ayna_strip(dependent);
    if (is_union)
        memset(dependent.data, 0, dependent.type->size);
    return AYNA_OK;
}

static ayna_result restart(ayna_reader *r, ayna_place dependent, const change *pending) {
    if (!has_changing_tag(dependent, pending) ||
        !ayna_has_trait(dependent.type, AYNA_TRAIT_DEFAULTS | AYNA_TRAIT_RUNS_CODE))
        return AYNA_OK;
    return ayna_union_start(dependent, ayna_choice_index(dependent), r->error);
}

static ayna_result read_member(ayna_reader *r, ayna_place place, const ayna_text_member *member) {
    return ayna_read_step(r, place, AYNA_TRAIL_FIELD, place.field->name, member->name_length);
}

/* A number that keeps its value leaves its dependents their defaults. */
static ayna_result read_control(ayna_reader *r, ayna_place record,
                                const ayna_text_member *control) {
    ayna_place place = ayna_part_place(&control->part, record);
    if (!place.field->scalar) {
        AYNA_TRY(each_dependent(r, record, control, 0, release));
        AYNA_TRY(read_member(r, place, control));
        return each_dependent(r, record, control, 0, restart);
    }
    uint64_t old = ayna_field_load(place.field, place.data);
    ayna_result result = read_member(r, place, control);
    uint64_t fresh = ayna_field_load(place.field, place.data);
    ayna_field_store(place.field, place.data, old);
    if (result != AYNA_OK || fresh == old)
        return result;
    AYNA_TRY(each_dependent(r, record, control, fresh, release));
    ayna_field_store(place.field, place.data, fresh);
    return each_dependent(r, record, control, 0, restart);
}

static ayna_result read_live(ayna_reader *r, ayna_place record, const ayna_text_member *member) {
    return member->is_control ? read_control(r, record, member)
                              : read_member(r, ayna_part_place(&member->part, record), member);
}

ayna_result ayna_read_entangled(ayna_reader *r, ayna_place record, const ayna_text_member *member,
                                size_t key_offset) {
    const char *name = member->part.field->name;
    const ayna_text_union *excluder = ayna_find_excluder(&member->part, record);
    if (excluder) {
        ayna_place choice = ayna_part_place(&excluder->part, record);
        return ayna_read_fail(r, key_offset, AYNA_BAD_DATA, "'%s' is not the arm that '%s' selects",
                              name, ayna_union_tag(choice.type, choice.field).field->name);
    }
    ayna_place place = ayna_part_place(&member->part, record);
    if (!ayna_field_is_live(place.field, place.data))
        return ayna_read_fail(r, key_offset, AYNA_BAD_DATA,
                              "'%s' is only live if %s, which is not so here", name,
                              ayna_field_attributes(place.field)->live_if);
    const ayna_text_union *around = member->part.within;
    while (around && !around->tag_holder)
        around = around->part.within;
    if (!around)
        return read_live(r, record, member);

    /* The arm overlaps the tag, and must not change it. */
    ayna_place choice = ayna_part_place(&around->part, record);
    ayna_sibling tag = ayna_union_tag(choice.type, choice.field);
    uint64_t selected = ayna_sibling_load(tag, choice.data);
    ayna_result result = read_live(r, record, member);
    bool is_same = ayna_sibling_load(tag, choice.data) == selected;
    ayna_sibling_store(tag, choice.data, selected);
    AYNA_TRY(result);
    return is_same ? AYNA_OK
                   : ayna_read_fail(r, key_offset, AYNA_BAD_DATA,
                                    "'%s' has its own copy of '%s', which disagrees", name,
                                    tag.field->name);
}

ayna_result ayna_read_union_bytes(ayna_reader *r, ayna_place record,
                                  const ayna_text_union *choice) {
    ayna_place place = ayna_part_place(&choice->part, record);
    ayna_token token;
    AYNA_TRY(ayna_next_token(r, &token));
    if (token.kind != AYNA_TOKEN_STRING)
        return ayna_read_expected(r, &token, "a base64 string");
    if (ayna_find_excluder(&choice->part, record))
        return ayna_read_fail(r, token.offset, AYNA_BAD_DATA,
                              "these bytes are for an arm that its tag does not select");
    char *bytes = ayna_arena_take(&r->scratch, token.length, 1);
    size_t size = 0;
    ayna_result result = bytes
                             ? ayna_base64_decode(token.text, token.length, bytes, &size, r->error)
                             : ayna_fail_memory(r->error);
    if (result == AYNA_OK && size != place.type->size)
        result = ayna_fail(r->error, AYNA_BAD_DATA, "expected %u bytes, not %zu",
                           (unsigned)place.type->size, size);
    if (result != AYNA_OK)
        return ayna_read_locate(r, result, token.offset);
    memcpy(place.data, bytes, size);
    return AYNA_OK;
}

ayna_result ayna_check_members(ayna_reader *r, ayna_place record, const size_t *offsets,
                               size_t end) {
    const ayna_text_plan *plan = record.type->text_plan;
    for (uint32_t i = 0; i < plan->member_count; i++) {
        const ayna_text_part *part = &plan->members[i].part;
        if (offsets[i] || !plan->members[i].is_saved || !ayna_part_is_live(part, record))
            continue;
        if (part->field->flags & AYNA_FIELD_REQUIRED)
            return ayna_read_fail(r, end, AYNA_BAD_DATA,
                                  "expected the key '%s', which '%s' requires", part->field->name,
                                  record.type->name);
        ayna_span span;
        ayna_result result = ayna_has_shared_count(part->field)
                                 ? ayna_list_span(ayna_part_place(part, record), &span, r->error)
                                 : AYNA_OK;
        if (result != AYNA_OK)
            return ayna_read_locate(r, result, end);
    }
    return AYNA_OK;
}
