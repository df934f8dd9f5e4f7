/* Types that need none of the engine's code, in place of the ones that a schema describes.
 *
 * Each member goes at its recorded offset unless the one before it has grown past that. So plain
 * types keep their layout, and no schema, however wrong, can make members overlap. */
#include <stdio.h>

#include <ayna/map.h>

#include "core/registry.h"
#include "object/place.h"
#include "schema/schema.h"
#include "schema/words.h"

enum { MAX_NESTING = 200 };
enum { WAITING, UNDER_WAY, INDIRECT, PLAIN, BYTES /* Plain, with no padding or floats. */ };

typedef struct arranger {
    ayna_schema *schema;
    uint8_t *states;
    unsigned depth;
    ayna_error *error;
} arranger;

/* Without vtables, the pointer is what knows a target's type. Shared targets belong to the root. */
typedef struct typed_pointer {
    void *target;
    const ayna_type *type;
} typed_pointer;

static void *typed_get(const void *pointer) {
    return ((const typed_pointer *)pointer)->target;
}
static void typed_detach(void *pointer) {
    *(typed_pointer *)pointer = (typed_pointer){0};
}

static const char *typed_name(const void *pointer) {
    const ayna_type *type = ((const typed_pointer *)pointer)->type;
    return type ? type->name : NULL;
}

static bool typed_set(void *pointer, void *target, const ayna_type *type) {
    *(typed_pointer *)pointer = (typed_pointer){target, type};
    return true;
}

static bool typed_share(void *pointer, void *target, const void *other,
                        const ayna_pointer_ops *other_ops) {
    (void)other_ops;
    return typed_set(pointer, target, ((const typed_pointer *)other)->type);
}

#define TYPED_POINTER                                                                              \
    .borrows_target = true, .get = typed_get, .set = typed_set, .detach = typed_detach,            \
    .share = typed_share
static const ayna_container_ops static_pointer = {.pointer =
                                                      &(const ayna_pointer_ops){TYPED_POINTER}};
static const ayna_container_ops dynamic_pointer = {
    .pointer = &(const ayna_pointer_ops){TYPED_POINTER, .type_name = typed_name}};

static ayna_result arrange(arranger *a, ayna_type_index index);

static const ayna_type_desc *type_at(const arranger *a, ayna_type_index index) {
    return ayna_module_type(&a->schema->module, index);
}

static uint8_t state_of(const arranger *a, ayna_type_index index) {
    if (index >= AYNA_FIRST_TYPE)
        return a->states[index - AYNA_FIRST_TYPE];
    if (index == AYNA_TYPE_FLOAT || index == AYNA_TYPE_DOUBLE)
        return PLAIN;
    return index < AYNA_TYPE_FLOAT ? BYTES : INDIRECT;
}

static uint64_t round_up(uint64_t size, uint64_t align) {
    return (size + align - 1) / align * align;
}
static uint64_t larger(uint64_t a, uint64_t b) {
    return a > b ? a : b;
}

/* A type's size while its parts are added. */
typedef struct extent {
    uint64_t bits, covered, align;
    uint8_t state;
} extent;

/* Places a part at or after `*offset`. Numbers may be packed; anything else is aligned. */
static ayna_result add_part(arranger *a, extent *whole, ayna_type_index index, uint32_t *offset) {
    AYNA_TRY(arrange(a, index));
    const ayna_type_desc *part = type_at(a, index);
    uint8_t state = state_of(a, index);
    uint64_t start = round_up(whole->bits, 8) / 8;
    start = start > *offset || state == INDIRECT ? round_up(larger(start, *offset), part->align)
                                                 : *offset;
    if (start != *offset || state == INDIRECT)
        whole->align = larger(whole->align, part->align);
    *offset = (uint32_t)start;
    whole->bits = 8 * (start + part->size);
    whole->covered += part->size;
    whole->state = state < whole->state ? state : whole->state;
    return AYNA_OK;
}

static ayna_result add_field(arranger *a, extent *whole, ayna_field_desc *field) {
    ayna_packing *packing = (ayna_packing *)field->packing;
    if (!packing || !packing->bit_width)
        return add_part(a, whole, packing ? packing->stored_as : field->type, &field->offset);
    uint64_t first = larger(whole->bits, UINT64_C(8) * field->offset + packing->bit_offset);
    field->offset = (uint32_t)(first / 8);
    packing->bit_offset = (uint8_t)(first % 8);
    whole->bits = first + packing->bit_width;
    return AYNA_OK;
}

static ayna_result add_members(arranger *a, extent *whole, ayna_type_desc *type) {
    uint64_t end = 0;
    ayna_base_desc *bases = (ayna_base_desc *)type->bases;
    for (uint32_t i = 0; i < type->base_count; i++)
        AYNA_TRY(add_part(a, whole, bases[i].type, &bases[i].offset));
    for (uint32_t i = 0; i < type->field_count; i++) {
        whole->bits = type->kind == AYNA_KIND_UNION ? 0 : whole->bits;
        AYNA_TRY(add_field(a, whole, (ayna_field_desc *)&type->fields[i]));
        end = larger(end, whole->bits);
    }
    whole->bits = larger(end, whole->bits);
    return AYNA_OK;
}

/* An optional's flag or a variant's index, then room for the largest value. */
static ayna_result add_choice(arranger *a, extent *whole, ayna_type_desc *type) {
    bool is_optional = type->kind == AYNA_KIND_OPTIONAL;
    uint64_t largest = 0;
    if (!is_optional && (type->alternative_count == 0 || type->alternative_count > UINT8_MAX))
        return ayna_fail(a->error, AYNA_UNSUPPORTED, "'%s' needs 1 to 255 alternatives",
                         type->name);
    for (uint32_t i = 0; i < (is_optional ? 1 : type->alternative_count); i++) {
        ayna_type_index value = is_optional ? type->element : type->alternatives[i];
        AYNA_TRY(arrange(a, value));
        largest = larger(largest, type_at(a, value)->size);
        whole->align = larger(whole->align, type_at(a, value)->align);
    }
    whole->bits = 8 * (whole->align + largest);
    type->storage = AYNA_STORAGE_AYNA;
    return AYNA_OK;
}

/* A map whose keys Ayna's own cannot hold is, as in files, a list of pairs. */
static ayna_result make_list_of_pairs(arranger *a, ayna_type_desc *map) {
    ayna_schema *schema = a->schema;
    size_t size = strlen(map->name) + sizeof "::pair";
    char *name = ayna_arena_take(&schema->arena, size, 1);
    ayna_field_desc *fields = AYNA_ARENA_NEW(&schema->arena, ayna_field_desc, 2);
    if (!name || !fields)
        return ayna_fail_memory(a->error);
    (void)snprintf(name, size, "%s::pair", map->name);
    fields[0] = (ayna_field_desc){.name = "0", .type = map->key};
    fields[1] = (ayna_field_desc){.name = "1", .type = map->element};
    schema->types[schema->module.type_count] = (ayna_type_desc){.name = name,
                                                                .kind = AYNA_KIND_STRUCT,
                                                                .flags = AYNA_TYPE_TUPLE,
                                                                .align = 1,
                                                                .fields = fields,
                                                                .field_count = 2};
    map->element = AYNA_FIRST_TYPE + schema->module.type_count++;
    map->key = AYNA_TYPE_NONE;
    return AYNA_OK;
}

static ayna_result replace_map(arranger *a, ayna_type_desc *map) {
    ayna_type_index key = map->kind == AYNA_KIND_SET ? map->element : map->key;
    AYNA_TRY(arrange(a, key));
    map->storage = AYNA_STORAGE_AYNA;
    if (state_of(a, key) == BYTES || (type_at(a, key)->kind == AYNA_KIND_STRING &&
                                      type_at(a, key)->storage == AYNA_STORAGE_AYNA))
        return AYNA_OK;
    if (map->kind == AYNA_KIND_MAP)
        AYNA_TRY(make_list_of_pairs(a, map));
    map->kind = AYNA_KIND_LIST;
    return AYNA_OK;
}

/* The size of a string, list, map or pointer that keeps its contents elsewhere. */
static size_t handle_size(ayna_type_desc *type) {
    if (type->kind == AYNA_KIND_POINTER &&
        (type->flags & AYNA_TYPE_DYNAMIC || type->storage >= AYNA_STORAGE_SHARED)) {
        type->container = type->flags & AYNA_TYPE_DYNAMIC ? &dynamic_pointer : &static_pointer;
        return sizeof(typed_pointer);
    }
    if (type->storage == AYNA_STORAGE_ADAPTER)
        type->storage = AYNA_STORAGE_AYNA;
    if (type->storage != AYNA_STORAGE_AYNA)
        return sizeof(void *);
    if (type->kind == AYNA_KIND_STRING)
        return sizeof(ayna_string);
    return type->kind == AYNA_KIND_LIST ? sizeof(ayna_array) : sizeof(ayna_map);
}

static ayna_result measure(arranger *a, ayna_type_desc *type, extent *whole) {
    bool is_inline = type->storage == AYNA_STORAGE_INLINE;
    if (type->kind == AYNA_KIND_STRUCT || type->kind == AYNA_KIND_UNION) {
        whole->align = larger(1, type->align);
        AYNA_TRY(add_members(a, whole, type));
        whole->bits = larger(whole->bits, 8 * larger(1, type->size));
        return AYNA_OK;
    }
    if (type->kind == AYNA_KIND_ENUM || type->kind == AYNA_KIND_ARRAY ||
        (is_inline && type->kind == AYNA_KIND_LIST)) {
        AYNA_TRY(add_part(a, whole, type->element, &(uint32_t){0}));
        whole->align = type_at(a, type->element)->align;
        whole->covered *= type->kind == AYNA_KIND_ENUM ? 1 : type->length;
        whole->bits = whole->covered > INT32_MAX ? UINT64_MAX / 2 : 8 * whole->covered;
        whole->state = is_inline ? INDIRECT : whole->state;
        return AYNA_OK;
    }
    if (type->kind == AYNA_KIND_OPAQUE || (is_inline && type->kind == AYNA_KIND_STRING)) {
        *whole = (extent){8 * larger(1, type->size), 0, larger(1, type->align), PLAIN};
        return AYNA_OK;
    }
    whole->state = INDIRECT;
    if (type->kind == AYNA_KIND_OPTIONAL || type->kind == AYNA_KIND_VARIANT)
        return add_choice(a, whole, type);
    if (type->kind == AYNA_KIND_SET || type->kind == AYNA_KIND_MAP)
        AYNA_TRY(replace_map(a, type));
    *whole = (extent){8 * handle_size(type), 0, _Alignof(void *), INDIRECT};
    return AYNA_OK;
}

/* Drops whatever a type of its kind cannot have. */
static void keep_what_applies(ayna_type_desc *type) {
    bool is_record = type->kind == AYNA_KIND_STRUCT || type->kind == AYNA_KIND_UNION;
    bool has_length = type->kind == AYNA_KIND_ARRAY ||
                      (type->kind == AYNA_KIND_LIST && type->storage == AYNA_STORAGE_INLINE);
    type->field_count *= is_record;
    type->base_count *= type->kind == AYNA_KIND_STRUCT;
    type->enumerator_count *= type->kind == AYNA_KIND_ENUM;
    type->alternative_count *= type->kind == AYNA_KIND_VARIANT;
    type->length *=
        has_length || (type->kind == AYNA_KIND_STRING && type->storage == AYNA_STORAGE_INLINE);
    type->key *= type->kind == AYNA_KIND_MAP;
    if (is_record || type->kind == AYNA_KIND_STRING || type->kind == AYNA_KIND_OPAQUE ||
        type->kind == AYNA_KIND_VARIANT)
        type->element = AYNA_TYPE_NONE;
    if (is_record || type->kind == AYNA_KIND_ENUM || type->kind == AYNA_KIND_ARRAY ||
        type->kind == AYNA_KIND_OPAQUE)
        type->storage = AYNA_STORAGE_NONE;
}

/* A type with `saved_as` becomes that type, under its own name. */
static ayna_result become_saved(arranger *a, ayna_type_index index) {
    ayna_type_desc *type = &a->schema->types[index - AYNA_FIRST_TYPE];
    ayna_type_index saved = type->saved_as;
    AYNA_TRY(arrange(a, saved));
    const char *name = type->name;
    const char *doc = type->doc;
    *type = *type_at(a, saved);
    type->name = name;
    type->doc = doc;
    a->states[index - AYNA_FIRST_TYPE] = state_of(a, saved);
    return type->kind == AYNA_KIND_VALUE
               ? ayna_fail(a->error, AYNA_UNSUPPORTED, "'%s' is saved as a dynamic value", name)
               : AYNA_OK;
}

static ayna_result arrange_new(arranger *a, ayna_type_index index) {
    ayna_type_desc *type = &a->schema->types[index - AYNA_FIRST_TYPE];
    extent whole = {.align = 1, .state = BYTES};
    if (type->saved_as)
        return become_saved(a, index);
    keep_what_applies(type);
    AYNA_TRY(measure(a, type, &whole));
    uint64_t size = round_up(round_up(whole.bits, 8) / 8, whole.align);
    if (size == 0 || size > INT32_MAX)
        return ayna_fail(a->error, AYNA_OVER_LIMIT, "'%s' has no size, or one over 2 GiB",
                         type->name);
    type->size = (uint32_t)size;
    type->align = (uint32_t)whole.align;
    a->states[index - AYNA_FIRST_TYPE] =
        whole.state == BYTES && whole.covered != size ? PLAIN : whole.state;
    return AYNA_OK;
}

static ayna_result arrange(arranger *a, ayna_type_index index) {
    if (index == AYNA_TYPE_NONE)
        return ayna_fail(a->error, AYNA_BAD_DATA,
                         "a container or an enum lacks its element or key");
    if (state_of(a, index) > UNDER_WAY)
        return AYNA_OK;
    if (state_of(a, index) == UNDER_WAY || a->depth == MAX_NESTING)
        return ayna_fail(a->error, AYNA_BAD_DATA, "'%s' contains itself, or is nested over %d deep",
                         type_at(a, index)->name, MAX_NESTING);
    a->states[index - AYNA_FIRST_TYPE] = UNDER_WAY;
    a->depth++;
    ayna_result result = arrange_new(a, index);
    a->depth--;
    return result;
}

ayna_result ayna_schema_stand_in(ayna_schema *schema, ayna_error *error) {
    size_t most = (size_t)2 * schema->module.type_count;
    arranger a = {schema, ayna_arena_take(&schema->arena, most, 1), 0, error};
    if (!a.states)
        return ayna_fail_memory(error);
    memset(a.states, WAITING, most);
    for (uint32_t i = 0; i < schema->module.type_count; i++)
        AYNA_TRY(arrange(&a, AYNA_FIRST_TYPE + i));
    return AYNA_OK;
}
