/* Resolving `count`, `capacity` and `tag` to the fields that they name. Those fields get a role,
 * which keeps plain writes away from them. */
#include <stdlib.h>

#include "core/expression.h"
#include "core/fail.h"
#include "core/names.h"
#include "core/registry.h"

/* Where paths start: a type, and the position in it of the value that distances count from. */
typedef struct scope {
    const ayna_type *type;
    uint32_t offset;
    uint8_t role;
} scope;

static ayna_field *find_member(const ayna_type *type, const char *name, size_t length) {
    uint32_t number = type->field_count ? ayna_names_find(type, name, length) : 0;
    return number ? &type->fields[number - 1] : NULL;
}

/* The record that a copy was made from, unless that belongs to a base. */
static ayna_field *nearer_declaration(const ayna_field *field) {
    return field->base ? NULL : (ayna_field *)field->origin;
}

static void give_role(ayna_field *field, uint8_t role) {
    for (; field; field = nearer_declaration(field))
        field->roles |= role;
}

static void guard(ayna_field *field, uint32_t begin, uint32_t end) {
    for (; field; field = nearer_declaration(field)) {
        if (field->guard_end == 0 || begin < field->guard_begin)
            field->guard_begin = begin;
        if (end > field->guard_end)
            field->guard_end = end;
    }
}

/* An anonymous type or a tuple also sees the members around it. */
static ayna_field *find_first(scope *from, const char *name, size_t length) {
    for (; from->type->outer; from->type = from->type->outer->owner) {
        from->offset += from->type->outer->offset;
        from->role |= from->type->flags & AYNA_TYPE_TUPLE ? AYNA_ROLE_IN_TUPLE : 0;
    }
    return find_member(from->type, name, length);
}

static size_t step_length(const char *path, const char *end) {
    size_t length = strcspn(path, ".[");
    return length < (size_t)(end - path) ? length : (size_t)(end - path);
}

/* A record for the element that `[2]` names, so that it can be read like a field. */
static const ayna_field *element_at(const ayna_field *array, const char **at) {
    char *end = NULL;
    unsigned long index = strtoul(*at + 1, &end, 10);
    const ayna_type *type = array->type;
    *at = end + (*end == ']');
    if (type->kind != AYNA_KIND_ARRAY || index >= type->length || *end != ']')
        return NULL;
    static const ayna_field_desc plain = {.name = ""};
    ayna_field *element = AYNA_ARENA_NEW(&type->registry->records, ayna_field, 1);
    if (element)
        *element = (ayna_field){.offset = (uint32_t)index * type->element->size,
                                .scalar = type->element->scalar,
                                .type = type->element,
                                .name = "element",
                                .desc = &plain};
    return element;
}

static ayna_result resolve(void *user, const char *path, size_t length, ayna_sibling *sibling,
                           ayna_error *error) {
    scope from = *(const scope *)user;
    const char *end = path + length;
    const char *at = path + step_length(path, end);
    ayna_field *first = find_first(&from, path, (size_t)(at - path));
    const ayna_field *field = first;
    uint32_t within = 0;
    while (field && !ayna_field_anchor(field) && at < end) {
        if (*at == '[') {
            field = element_at(field, &at);
        } else {
            size_t step = step_length(++at, end);
            field = find_member(field->type, at, step);
            at += step;
        }
        within += field ? field->offset : 0;
    }
    if (!field || ayna_field_anchor(field) || !field->scalar || ayna_kind_is_real(field->scalar))
        return ayna_fail(error, AYNA_BAD_MODULE,
                         "'%.*s' is not an integer field of '%s' outside a virtual base",
                         ayna_quoted(length), path, from.type->name);
    if (field == first)
        give_role(first, from.role);
    else
        guard(first, within, within + (uint32_t)ayna_field_size(field));
    *sibling = (ayna_sibling){field, (ptrdiff_t)(first->offset + within) - (ptrdiff_t)from.offset};
    return AYNA_OK;
}

static ayna_result resolve_text(scope from, const char *path, ayna_sibling *sibling,
                                ayna_error *error) {
    return path ? resolve(&from, path, strlen(path), sibling, error) : AYNA_OK;
}

static ayna_result build_field(ayna_type *type, ayna_field *field, ayna_error *error) {
    const ayna_attributes *attributes = ayna_field_attributes(field);
    if (!attributes->count && !attributes->capacity && !attributes->tag && !attributes->live_if)
        return AYNA_OK;
    ayna_arena *arena = &type->registry->records;
    ayna_controls *controls = AYNA_ARENA_NEW(arena, ayna_controls, 1);
    if (!controls)
        return ayna_fail_memory(error);
    *controls = (ayna_controls){0};
    field->controls = controls;
    if (attributes->live_if)
        AYNA_TRY(ayna_expression_parse(attributes->live_if, resolve,
                                       &(scope){type, field->offset, AYNA_ROLE_CONDITION}, arena,
                                       &controls->live_if, error));
    if (attributes->count)
        AYNA_TRY(ayna_expression_parse(attributes->count, resolve,
                                       &(scope){type, field->offset, AYNA_ROLE_COUNT}, arena,
                                       &controls->count, error));
    AYNA_TRY(resolve_text((scope){type, field->offset, AYNA_ROLE_CAPACITY}, attributes->capacity,
                          &controls->capacity, error));
    return resolve_text((scope){type, field->offset, AYNA_ROLE_UNION_TAG}, attributes->tag,
                        &controls->tag, error);
}

/* How many terms in the counts of the type's lists read the integer at `offset`. */
static size_t count_uses(const ayna_type *type, const ayna_field *integer, ptrdiff_t offset) {
    size_t uses = 0;
    for (const ayna_field *field = type->fields; field < type->fields + type->field_count;
         field++) {
        const ayna_field *declared = field;
        while (declared->origin)
            declared = declared->origin;
        const ayna_expression *count = declared->controls ? declared->controls->count : NULL;
        for (size_t i = 0; count && i < count->count; i++) {
            ayna_sibling read = count->terms[i].sibling;
            uses += read.field && (ptrdiff_t)field->offset + read.distance == offset &&
                    read.field->bit_offset == integer->bit_offset;
        }
    }
    return uses;
}

/* A list owns its count if that is one field, declared beside it, that does nothing else. */
static void find_own_count(const ayna_type *type, const ayna_field *list) {
    const ayna_expression *count = list->controls ? list->controls->count : NULL;
    if (!count || count->count != 1 || !count->terms[0].sibling.field)
        return;
    ayna_sibling sibling = count->terms[0].sibling;
    scope around = {type, list->offset, 0};
    (void)find_first(&around, "", 0);
    const ayna_field *integer = sibling.field;
    bool is_beside = integer >= around.type->fields &&
                     integer < around.type->fields + around.type->field_count && !integer->base;
    if (is_beside && integer->roles == AYNA_ROLE_COUNT && (!type->outer || integer->is_arm) &&
        count_uses(around.type, integer, (ptrdiff_t)around.offset + sibling.distance) == 1) {
        ((ayna_controls *)list->controls)->own_count = sibling;
        give_role((ayna_field *)integer, AYNA_ROLE_OWN_COUNT);
    }
}

static ayna_result build_own_tag(ayna_type *type, ayna_error *error) {
    type->tag = (ayna_sibling){0};
    for (uint32_t i = 0; i < type->base_count && !type->tag.field; i++) {
        const ayna_base *base = &type->bases[i];
        if (base->type->tag.field && !base->anchor)
            type->tag = (ayna_sibling){base->type->tag.field,
                                       base->type->tag.distance + (ptrdiff_t)base->offset};
    }
    bool is_union = type->kind == AYNA_KIND_UNION;
    AYNA_TRY(resolve_text((scope){type, 0, is_union ? AYNA_ROLE_UNION_TAG : AYNA_ROLE_TYPE_TAG},
                          ayna_type_attributes(type)->tag, &type->tag, error));
    /* Every arm overlaps a tag that is inside the union. */
    for (uint32_t i = 0; is_union && type->tag.field && i < type->own_count; i++)
        if (!type->own[i].roles)
            guard(&type->own[i], (uint32_t)type->tag.distance,
                  (uint32_t)type->tag.distance + (uint32_t)ayna_field_size(type->tag.field));
    return AYNA_OK;
}

/* The same for the type's anonymous members, whose paths may lead out into it. */
static ayna_result build_fields(ayna_type *type, ayna_error *error) {
    AYNA_TRY(build_own_tag(type, error));
    for (ayna_field *field = type->own; field < type->own + type->own_count; field++) {
        AYNA_TRY(build_field(type, field, error));
        if (field->type->outer == field)
            AYNA_TRY(build_fields((ayna_type *)field->type, error));
    }
    return AYNA_OK;
}

static void finish(ayna_type *type) {
    for (const ayna_field *field = type->own; field < type->own + type->own_count; field++)
        find_own_count(type, field);
    for (const ayna_field *field = type->own; field < type->own + type->own_count; field++)
        if (field->type->outer == field)
            finish((ayna_type *)field->type);
    ayna_members_bind(type);
}

static bool has_controls(const ayna_type *type) {
    for (uint32_t i = 0; i < type->own_count; i++)
        if (type->desc->fields[i].attributes || type->own[i].type->outer)
            return true;
    return type->desc->attributes || type->fields != type->own;
}

ayna_result ayna_controls_build(ayna_type *type, ayna_error *error) {
    if (type->outer || !has_controls(type))
        return AYNA_OK;
    AYNA_TRY(build_fields(type, error));
    finish(type);
    return AYNA_OK;
}
