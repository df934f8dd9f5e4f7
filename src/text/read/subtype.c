/* An object's dynamic type, from its "$type" or else, in C, from its tag. */
#include "object/choice.h"
#include "text/read/reader.h"

ayna_result ayna_read_type_name(ayna_reader *r, const ayna_type *base, bool may_skip,
                                const ayna_type **type, size_t *offset) {
    ayna_token name;
    AYNA_TRY(ayna_next_token(r, &name));
    *offset = name.offset;
    if (!ayna_token_is_text(&name))
        return ayna_read_expected(r, &name, "the name of a type");
    *type = base;
    /* Piccolo's name for the pointer's own type. */
    if (ayna_token_is(&name, "*"))
        return AYNA_OK;
    ayna_result result = ayna_match_subtype(base, &name, type, r->error);
    if (result == AYNA_NOT_FOUND && may_skip) {
        ayna_read_warn(r, name.offset);
        *type = NULL;
        return AYNA_OK;
    }
    return result == AYNA_OK ? result : ayna_read_locate(r, result, name.offset);
}

static bool is_type_key(const ayna_token *key, const void *user) {
    (void)user;
    return ayna_token_is(key, "$type") || ayna_token_is(key, "$typeName");
}

static bool is_tag_key(const ayna_token *key, const void *user) {
    const ayna_type *base = user;
    const ayna_field *field = ayna_match_field(base, key);
    return field && (field->roles & AYNA_ROLE_TYPE_TAG);
}

static ayna_result read_tag(ayna_reader *r, const ayna_type *base, const ayna_type **type) {
    const ayna_field *field = base->tag.field;
    uint64_t storage[2] = {0};
    ayna_token token;
    AYNA_TRY(ayna_next_token(r, &token));
    AYNA_TRY(ayna_read_from_token(r, (ayna_place){field->type, field, storage}, &token));
    uint64_t tag = ayna_field_load(field, storage);
    *type = base;
    while (*type && !ayna_when_matches((*type)->desc->attributes, tag))
        *type = ayna_type_next_subtype(base, *type == base ? NULL : *type);
    return *type ? AYNA_OK
                 : ayna_read_fail(r, token.offset, AYNA_BAD_DATA,
                                  "neither '%s' nor a subtype has this '%s' in its `when`",
                                  base->name, field->name);
}

static bool can_be_made(const ayna_type *type) {
    return !(ayna_class_of(type)->flags & AYNA_CLASS_NO_DEFAULT) &&
           (!type->tag.field || ayna_class_of(type)->complete ||
            ayna_type_attributes(type)->when_count);
}

static ayna_result search_for_type(ayna_reader *r, const ayna_type *base, const ayna_token *token,
                                   bool may_skip, const ayna_type **type) {
    size_t start = r->parser.position;
    size_t name = SIZE_MAX;
    size_t tag = SIZE_MAX;
    AYNA_TRY(ayna_find_key(r, token, is_type_key, NULL, &name));
    if (name == SIZE_MAX && base->tag.field)
        AYNA_TRY(ayna_find_key(r, token, is_tag_key, base, &tag));
    if (name == SIZE_MAX && tag == SIZE_MAX)
        return can_be_made(base)
                   ? AYNA_OK
                   : ayna_read_fail(r, token->offset, AYNA_BAD_DATA,
                                    "expected \"$type\", naming a subtype of '%s'", base->name);
    r->parser.position = name != SIZE_MAX ? name : tag;
    AYNA_TRY(name != SIZE_MAX ? ayna_read_type_name(r, base, may_skip, type, &(size_t){0})
                              : read_tag(r, base, type));
    r->parser.position = start;
    return AYNA_OK;
}

ayna_result ayna_find_subtype(ayna_reader *r, const ayna_type *base, const ayna_token *token,
                              bool may_skip, const ayna_type **type) {
    *type = base;
    if (token->kind != AYNA_TOKEN_MAP)
        return ayna_is_record(base) && token->kind != AYNA_TOKEN_NULL
                   ? ayna_read_expected(r, token, "an object")
                   : AYNA_OK;
    size_t start = r->parser.position;
    ayna_token first;
    AYNA_TRY(ayna_next_key(r, true, &first));
    if (is_type_key(&first, NULL)) {
        AYNA_TRY(ayna_read_type_name(r, base, may_skip, type, &(size_t){0}));
        r->named.type = *type;
        r->named.start = start;
        r->named.end = r->parser.position;
        r->parser.position = start;
        return AYNA_OK;
    }
    r->parser.position = start;
    return search_for_type(r, base, token, may_skip, type);
}

/* A `saved_as` type that needs a name has its value in "$context". */
static ayna_result read_named(ayna_reader *r, ayna_place object, const ayna_token *token) {
    size_t name = SIZE_MAX;
    if (object.type->saved_as && object.type->kind == AYNA_KIND_STRUCT &&
        token->kind == AYNA_TOKEN_MAP)
        AYNA_TRY(ayna_find_key(r, token, ayna_is_key, "$context", &name));
    if (name == SIZE_MAX)
        return ayna_read_from_token(r, object, token);
    ayna_result result = ayna_read_record(r, object, token);
    return result == AYNA_OK ? result : ayna_read_locate(r, result, token->offset);
}

ayna_result ayna_read_subtype(ayna_reader *r, ayna_place object, const ayna_token *token) {
    const ayna_type *type = object.type;
    if (type->kind != AYNA_KIND_STRUCT || !type->tag.field ||
        !ayna_type_attributes(type)->when_count)
        return read_named(r, object, token);
    uint64_t own = ayna_sibling_load(type->tag, object.data);
    ayna_result result = read_named(r, object, token);
    if (ayna_when_matches(type->desc->attributes, ayna_sibling_load(type->tag, object.data)))
        return result;
    /* Otherwise it would be destroyed as another type. */
    ayna_sibling_store(type->tag, object.data, own);
    AYNA_TRY(result);
    return ayna_read_fail(r, token->offset, AYNA_BAD_DATA,
                          "'%s' has a value that is not in the `when` of '%s'",
                          type->tag.field->name, type->name);
}
