/* Values that hold another: pointers, optionals and variants. */
#include "object/pointer.h"

#include "object/choice.h"
#include "object/strings.h"
#include "text/read/reader.h"

/* Sees that an object which may have only one key has no more. */
static ayna_result close_single(ayna_reader *r) {
    ayna_token key;
    AYNA_TRY(ayna_next_key(r, false, &key));
    r->depth--;
    return key.kind == AYNA_TOKEN_END ? AYNA_OK
                                      : ayna_read_fail(r, key.offset, AYNA_BAD_DATA,
                                                       "expected only one key in this object");
}

/* What could itself be null may be inside {"$value": ...}, to tell the two nulls apart. */
static ayna_result read_held(ayna_reader *r, ayna_place held, const ayna_token *token) {
    bool is_wrapped = false;
    if (token->kind == AYNA_TOKEN_MAP && ayna_can_be_null(held.type))
        AYNA_TRY(ayna_first_key_is(r, "$value", NULL, &is_wrapped));
    if (!is_wrapped)
        return ayna_read_subtype(r, held, token);
    AYNA_TRY(ayna_read_enter(r, token));
    AYNA_TRY(ayna_next_key(r, true, &(ayna_token){0}));
    AYNA_TRY(ayna_read_value(r, held));
    return close_single(r);
}

ayna_result ayna_read_pointer(ayna_reader *r, ayna_place pointer, const ayna_token *token) {
    if (ayna_pointer_get(pointer))
        ayna_read_clear(r, pointer);
    bool is_shared = pointer.type->storage == AYNA_STORAGE_SHARED;
    bool is_link = !ayna_pointer_holds(pointer.type);
    if (is_shared && token->kind == AYNA_TOKEN_MAP)
        AYNA_TRY(ayna_first_key_is(r, "$ref", "$path", &is_link));
    if (is_link)
        return ayna_read_link(r, pointer, token);

    ayna_place target = ayna_place_of(pointer.type->element, NULL);
    if (ayna_pointer_is_dynamic(pointer.type))
        AYNA_TRY(
            ayna_find_subtype(r, target.type, token, r->options.skips_unknown_types, &target.type));
    if (!target.type)
        return ayna_set_aside(r, pointer.type, token);
    AYNA_TRY(ayna_read_spend(r, 1, target.type->size));
    AYNA_TRY(ayna_pointer_emplace(pointer, target.type, &r->store, &target.data, r->error));
    if (is_shared)
        AYNA_TRY(ayna_note_owner(r, pointer, target.data));
    return read_held(r, target, token);
}

ayna_result ayna_read_optional(ayna_reader *r, ayna_place optional, const ayna_token *token) {
    AYNA_TRY(ayna_choice_emplace(optional, 1, r->error));
    return read_held(r, ayna_choice_get(optional), token);
}

static AYNA_COLD ayna_result fail_alternative(ayna_reader *r, const ayna_type *variant,
                                              const ayna_token *key) {
    ayna_error_set(r->error, AYNA_NOT_FOUND, "expected one of these as the key");
    for (size_t i = 0; i < variant->desc->alternative_count; i++)
        ayna_error_append(r->error, "%s '%s'", i ? "," : ":", variant->alternatives[i]->name);
    return ayna_read_locate(r, AYNA_NOT_FOUND, key->offset);
}

ayna_result ayna_read_variant(ayna_reader *r, ayna_place variant, const ayna_token *token) {
    if (token->kind != AYNA_TOKEN_MAP)
        return ayna_read_expected(r, token, "an object whose one key names a type");
    ayna_token key;
    AYNA_TRY(ayna_read_enter(r, token));
    AYNA_TRY(ayna_next_key(r, true, &key));
    size_t index = ayna_match_alternative(variant.type, &key);
    if (key.kind == AYNA_TOKEN_END || index == SIZE_MAX)
        return fail_alternative(r, variant.type, &key);
    AYNA_TRY(ayna_choice_emplace(variant, index, r->error));
    AYNA_TRY(ayna_read_value(r, ayna_choice_get(variant)));
    return close_single(r);
}
