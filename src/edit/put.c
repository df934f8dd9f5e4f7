/* Checking and replacing one value. */
#include <ayna/json.h>
#include <ayna/object.h>

#include "core/number.h"
#include "edit/apply.h"
#include "edit/differ.h"
#include "edit/shape.h"
#include "object/copy.h"
#include "object/dynamic.h"
#include "object/life.h"
#include "object/relink.h"
#include "object/scalar.h"
#include "object/strings.h"
#include "object/swap.h"

/* One of a side's values as an object of `type`. `*made` is a root for the caller to destroy. */
static ayna_result open_value(const ayna_applier *applier, const ayna_side *side, size_t index,
                              const ayna_type *type, ayna_place *value, ayna_ref *made) {
    *value = ayna_place_of(type, NULL);
    if (side->type == type) {
        value->data = (char *)side->data + index * type->size;
        return AYNA_OK;
    }
    if (!side->saved)
        return ayna_fail(applier->error, AYNA_WRONG_TYPE, "the patch has a '%s' for this '%s'",
                         side->type->name, type->name);
    ayna_ref saved = ayna_ref_of_const(ayna_value_type(type->registry), &side->saved[index]);
    AYNA_TRY(ayna_read_back(saved, type, made, applier->error));
    value->data = made->data;
    if (ayna_ref_type(*made) != type)
        return ayna_fail(applier->error, AYNA_WRONG_TYPE, "this '%s' cannot become a '%s'",
                         type->name, ayna_ref_type(*made)->name);
    return AYNA_OK;
}

static ayna_result fail_mismatch(ayna_place value, ayna_place expected, ayna_error *error) {
    ayna_string texts[2] = {0};
    ayna_write_options compact = {.compact = true};
    bool is_shown = error && !ayna_has_trait(value.type, AYNA_TRAIT_LINKS);
    for (size_t i = 0; i < 2 && is_shown; i++)
        is_shown = ayna_json_write(ayna_place_ref(i ? value : expected, AYNA_VIEW_EXACT), &compact,
                                   &texts[i], NULL) == AYNA_OK &&
                   ayna_string_length(&texts[i]) < 120;
    if (is_shown)
        ayna_error_set(error, AYNA_BAD_DATA, "the patch expects %s here, but the value is %s",
                       ayna_string_text(&texts[0]), ayna_string_text(&texts[1]));
    else
        ayna_error_set(error, AYNA_BAD_DATA, "the patch expects another value here");
    ayna_string_fini(&texts[0]);
    ayna_string_fini(&texts[1]);
    return AYNA_BAD_DATA;
}

static ayna_result compare(ayna_differ *differ, ayna_place value, ayna_place expected) {
    uint64_t unpacked = 0;
    if (value.field && value.field->desc->packing) {
        ayna_scalar_store(ayna_place_of(value.type, &unpacked), ayna_scalar_load(value));
        value.data = &unpacked;
    }
    value.field = NULL;
    ayna_result result = ayna_differ_compare(differ, value, expected);
    return differ->has_differed ? fail_mismatch(value, expected, differ->tour.error) : result;
}

ayna_result ayna_check_value(const ayna_applier *applier, ayna_place value, const ayna_side *side,
                             size_t index, bool is_tied) {
    if (side->is_any)
        return AYNA_OK;
    ayna_differ differ = {.tour.error = applier->error,
                          .is_check = true,
                          .skips_transient = true,
                          .tied_only = is_tied};
    ayna_place expected;
    ayna_ref made = {0};
    ayna_result result = open_value(applier, side, index, value.type, &expected, &made);
    if (result == AYNA_OK)
        result = compare(&differ, value, expected);
    ayna_differ_fini(&differ);
    ayna_destroy(made.data);
    return result;
}

static ayna_result put_number(const ayna_applier *applier, ayna_place target, ayna_place source) {
    ayna_number number = ayna_scalar_load(source);
    AYNA_TRY(ayna_scalar_convert(target, &number, applier->error));
    if (!applier->is_unchecked)
        AYNA_TRY(ayna_scalar_check_range(target, number, applier->error));
    ayna_scalar_store(target, number);
    return AYNA_OK;
}

/* The tag of a C base must go on naming the subtype around it. */
static ayna_result check_tag(ayna_place target, void *draft, bool is_tied, ayna_error *error) {
    ayna_sibling tag = target.type->tag;
    if (target.type->kind != AYNA_KIND_STRUCT || !tag.field)
        return AYNA_OK;
    if (!is_tied)
        ayna_sibling_store(tag, draft, ayna_sibling_load(tag, target.data));
    ayna_place old = target;
    ayna_place now = ayna_place_of(target.type, draft);
    (void)ayna_dynamic(&old, NULL, NULL);
    (void)ayna_dynamic(&now, NULL, NULL);
    if (old.type == now.type || target.field)
        return AYNA_OK;
    return ayna_fail(error, AYNA_WRONG_TYPE, "a '%s' cannot take the tag of a '%s'", old.type->name,
                     now.type->name);
}

static ayna_result note_tied(ayna_relinker *relinker, ayna_place record) {
    for (uint32_t i = 0; i < record.type->field_count; i++) {
        const ayna_field *field = &record.type->fields[i];
        if (ayna_member_is_tied(field) && ayna_member_shows(field, record))
            AYNA_TRY(ayna_relink_empty(relinker, ayna_member_place(field, record.data)));
    }
    relinker->survivor = (ayna_place){0};
    return AYNA_OK;
}

static ayna_result swap_in(const ayna_applier *applier, ayna_place target, void *draft,
                           bool is_tied) {
    AYNA_TRY(check_tag(target, draft, is_tied, applier->error));
    bool holds_more = ayna_has_trait(target.type, AYNA_TRAIT_INDIRECT);
    ayna_relinker relinker;
    ayna_result result =
        ayna_relink_start(&relinker, holds_more ? applier->linked : (ayna_ref){0}, applier->error);
    if (result == AYNA_OK)
        result = is_tied ? note_tied(&relinker, target) : ayna_relink_empty(&relinker, target);
    if (result == AYNA_OK && is_tied)
        ayna_swap_tied(target.type, target.data, draft);
    else if (result == AYNA_OK)
        ayna_swap_objects(target.type, target.data, draft, 1);
    return ayna_relink_finish(&relinker, result);
}

static ayna_result put_object(const ayna_applier *applier, ayna_place target, const void *source,
                              bool is_tied) {
    const ayna_type *type = target.type;
    ayna_place draft = ayna_place_of(type, ayna_alloc(type->size | 1, type->align));
    if (!draft.data)
        return ayna_fail_memory(applier->error);
    ayna_result result = applier->arena
                             ? ayna_copy_construct(draft, source, applier->arena, applier->error)
                             : ayna_construct(type, draft.data, 1, applier->error);
    if (result == AYNA_OK) {
        if (!applier->arena)
            result = ayna_copy_members(draft, source, target.data, target.data, applier->error);
        if (result == AYNA_OK)
            result = swap_in(applier, target, draft.data, is_tied);
        ayna_destruct(type, draft.data, 1);
    }
    ayna_free(draft.data);
    return result;
}

static ayna_result put(const ayna_applier *applier, ayna_place target, ayna_place source,
                       bool is_tied) {
    if (ayna_scalar_kind(target))
        return put_number(applier, target, source);
    if (target.type->kind != AYNA_KIND_STRING || target.type->storage == AYNA_STORAGE_INLINE)
        return put_object(applier, target, source.data, is_tied);
    ayna_text_view view = ayna_text_get(source);
    return ayna_text_set(target, view.text, view.length, &(ayna_store){.arena = applier->arena},
                         applier->error);
}

ayna_result ayna_put_value(const ayna_applier *applier, ayna_place target, const ayna_side *side,
                           size_t index, bool is_tied) {
    ayna_place source;
    ayna_ref made = {0};
    ayna_result result = open_value(applier, side, index, target.type, &source, &made);
    if (result == AYNA_OK)
        result = put(applier, target, source, is_tied);
    ayna_destroy(made.data);
    return result;
}
