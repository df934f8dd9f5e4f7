/* Choosing how to read a value, and the kinds that need no file of their own. */
#include "core/functions.h"
#include "object/life.h"
#include "object/pointer.h"
#include "object/strings.h"
#include "text/read/reader.h"

void ayna_read_clear(ayna_reader *r, ayna_place place) {
    if (!r->store.holds_owned)
        ayna_clear(place, NULL);
    else if (place.type->kind == AYNA_KIND_OPTIONAL)
        memset(place.data, 0, place.type->size);
    else if (place.type->kind == AYNA_KIND_LIST)
        ayna_list_point(place, NULL, 0, 0);
    else
        ayna_pointer_detach(place);
}

ayna_result ayna_token_keep(ayna_reader *r, ayna_token *token) {
    if (ayna_is_within(token->text, r->parser.text, r->parser.length))
        return AYNA_OK;
    token->text = ayna_arena_text(&r->scratch, token->text, token->length);
    return token->text ? AYNA_OK : ayna_fail_memory(r->error);
}

/* What can be null becomes so. Anything else keeps its default, unless it must be given. */
static ayna_result read_null(ayna_reader *r, ayna_place place, const ayna_token *token) {
    const ayna_type *type = place.type;
    bool is_raw = type->storage == AYNA_STORAGE_BORROWED || type->storage == AYNA_STORAGE_OWNED;
    if (type->kind == AYNA_KIND_STRING && is_raw)
        return ayna_text_set(place, NULL, 0, &r->store, r->error);
    if (type->kind == AYNA_KIND_POINTER || type->kind == AYNA_KIND_OPTIONAL || is_raw)
        ayna_read_clear(r, place);
    else if (type->kind == AYNA_KIND_OPAQUE && !ayna_has_trait(type, AYNA_TRAIT_NATIVE))
        memset(place.data, 0, type->size);
    else if (place.field && (place.field->flags & AYNA_FIELD_REQUIRED) && !ayna_can_be_null(type))
        return ayna_read_expected(r, token, "a value for a required member");
    return AYNA_OK;
}

static ayna_result read_string(ayna_reader *r, ayna_place string, const ayna_token *token) {
    if (!ayna_token_is_text(token))
        return ayna_read_expected(r, token, "a string");
    AYNA_TRY(ayna_read_spend(r, token->length, 1));
    return ayna_text_set(string, token->text, token->length, &r->store, r->error);
}

static ayna_result read_opaque(ayna_reader *r, ayna_place place, const ayna_token *token) {
    if (!place.type->signature)
        return ayna_read_expected(r, token, "null for an opaque member");
    if (!ayna_token_is_text(token))
        return ayna_read_expected(r, token, "the name of a function");
    void (*address)(void) = NULL;
    AYNA_TRY(ayna_function_address(place.type, token->text, token->length, &address, r->error));
    memcpy(place.data, (const void *)&address, sizeof address);
    return AYNA_OK;
}

/* The kind of token that a type takes, if it takes only one; otherwise the token's own. */
static ayna_token_kind wanted_kind(const ayna_type *type, ayna_token_kind given) {
    if (type->kind == AYNA_KIND_BOOL)
        return given == AYNA_TOKEN_FALSE ? given : AYNA_TOKEN_TRUE;
    if (type->kind == AYNA_KIND_STRING)
        return AYNA_TOKEN_STRING;
    return type->scalar && type->kind != AYNA_KIND_ENUM ? AYNA_TOKEN_NUMBER : given;
}

static AYNA_INLINE ayna_result dispatch(ayna_reader *r, ayna_place place, const ayna_token *token) {
    unsigned kind = place.type->kind;
    if (AYNA_UNLIKELY(place.type->saved_as))
        return ayna_read_saved(r, place, token);
    ayna_token recast;
    if (token->is_plain && r->syntax->read_as &&
        wanted_kind(place.type, token->kind) != token->kind) {
        recast = *token;
        AYNA_TRY(r->syntax->read_as(&r->parser, wanted_kind(place.type, token->kind), &recast));
        token = &recast;
    }
    if (token->kind == AYNA_TOKEN_NULL && kind != AYNA_KIND_VALUE)
        return read_null(r, place, token);
    if (token->kind == AYNA_TOKEN_STRING && ayna_is_bytes(place))
        return ayna_read_bytes(r, place, token);
    switch (kind) {
    case AYNA_KIND_STRING: return read_string(r, place, token);
    case AYNA_KIND_STRUCT:
    case AYNA_KIND_UNION:
        return ayna_is_tuple(place.type) ? ayna_read_tuple(r, place, token)
                                         : ayna_read_record(r, place, token);
    case AYNA_KIND_ARRAY:
    case AYNA_KIND_LIST: return ayna_read_list(r, place, token);
    case AYNA_KIND_SET:
    case AYNA_KIND_MAP: return ayna_read_map(r, place, token);
    case AYNA_KIND_OPTIONAL: return ayna_read_optional(r, place, token);
    case AYNA_KIND_VARIANT: return ayna_read_variant(r, place, token);
    case AYNA_KIND_POINTER: return ayna_read_pointer(r, place, token);
    case AYNA_KIND_VALUE: return ayna_read_dynamic(r, place, token);
    case AYNA_KIND_OPAQUE: return read_opaque(r, place, token);
    default: return ayna_read_scalar(r, place, token);
    }
}

ayna_result ayna_read_from_token(ayna_reader *r, ayna_place place, const ayna_token *token) {
    ayna_result result = dispatch(r, place, token);
    return AYNA_LIKELY(result == AYNA_OK) ? result : ayna_read_locate(r, result, token->offset);
}

ayna_result ayna_read_value(ayna_reader *r, ayna_place place) {
    ayna_token token;
    AYNA_TRY(ayna_next_token(r, &token));
    return ayna_read_from_token(r, place, &token);
}
