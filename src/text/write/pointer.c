/* Values that hold another: pointers, optionals and variants. */
#include "object/pointer.h"

#include "object/choice.h"
#include "object/strings.h"
#include "text/write/writer.h"

/* Whether its text could be taken for its holder's own: a null, a link or a wrapper. */
static bool needs_wrapper(ayna_place held) {
    const ayna_value *value = held.data;
    if (held.type->saved_as)
        return ayna_can_be_null(held.type);
    if (held.type->kind == AYNA_KIND_STRING)
        return !ayna_text_get(held).text;
    if (held.type->kind != AYNA_KIND_VALUE)
        return ayna_can_be_null(held.type);
    return value->kind == AYNA_VALUE_NULL ||
           (value->kind == AYNA_VALUE_MAP && value->as.map.count &&
            ayna_string_text(&value->as.map.data->key)[0] == '$');
}

static ayna_result write_under_key(ayna_writer *w, const char *key, ayna_place value) {
    ayna_nest nest;
    AYNA_TRY(ayna_write_open(w, &nest, true, ayna_line_takes(&(ayna_line){0}, value)));
    ayna_write_key(w, key);
    return ayna_write_close(w, ayna_write_value(w, value));
}

static ayna_result write_held(ayna_writer *w, ayna_place held) {
    if (!held.data) {
        ayna_write_token(w, AYNA_TOKEN_NULL, "null", 4);
        return AYNA_OK;
    }
    return needs_wrapper(held) ? write_under_key(w, "$value", held) : ayna_write_value(w, held);
}

ayna_result ayna_write_pointer(ayna_writer *w, ayna_place pointer) {
    if (!ayna_pointer_get(pointer))
        return write_held(w, (ayna_place){0});
    if (!ayna_pointer_holds(pointer.type))
        return ayna_write_link(w, pointer);
    ayna_place target;
    AYNA_TRY(ayna_pointer_target(pointer, &target, w->error));
    AYNA_TRY(ayna_plan_require(target.type, w->error));
    bool is_first = true;
    if (pointer.type->storage == AYNA_STORAGE_SHARED && !w->is_temporary)
        AYNA_TRY(ayna_first_owner(w, target.data, &is_first));
    if (!is_first)
        return ayna_write_link(w, pointer);
    if ((ayna_class_of(target.type)->flags & AYNA_CLASS_NO_DEFAULT) && !w->is_for_people)
        return ayna_fail(w->error, AYNA_UNSUPPORTED,
                         "a '%s' could not be loaded: it has no public default constructor",
                         target.type->name);
    if (!ayna_pointer_is_dynamic(pointer.type) || target.type->kind != AYNA_KIND_STRUCT)
        return write_held(w, target);
    if (w->pass == AYNA_PASS_LIST && !ayna_has_trait(target.type, AYNA_TRAIT_LINKS))
        return AYNA_OK;
    if (w->pass == AYNA_PASS_FIND)
        AYNA_TRY(ayna_find_targets(w, target));
    return ayna_write_record(w, target, true);
}

ayna_result ayna_write_optional(ayna_writer *w, ayna_place optional) {
    return write_held(w, ayna_choice_get(optional));
}

ayna_result ayna_write_variant(ayna_writer *w, ayna_place variant) {
    ayna_place live = ayna_choice_get(variant);
    if (!live.data)
        return ayna_fail(w->error, AYNA_BAD_DATA, "this variant holds nothing");
    return write_under_key(w, live.type->name, live);
}
