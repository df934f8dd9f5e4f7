/* Finding fields and enumerators, by name and by value. */
#include "core/names.h"

#include <stdlib.h>

#include "core/context.h"
#include "core/fail.h"
#include "core/registry.h"
#include "core/suggest.h"

const char *ayna_entry_name(const ayna_type *type, uint32_t entry) {
    uint32_t index = entry / 2 - 1;
    const ayna_attributes *attributes;
    if (type->kind == AYNA_KIND_ENUM) {
        if (entry % 2 == 0)
            return type->desc->enumerators[index].name;
        attributes = type->desc->enumerators[index].attributes;
    } else {
        if (entry % 2 == 0)
            return type->fields[index].name;
        attributes = type->fields[index].is_shadowed ? NULL : type->fields[index].desc->attributes;
    }
    return attributes ? attributes->source_name : NULL;
}

static void add_name(const ayna_type *type, ayna_name_slot *slots, const char *name,
                     uint32_t entry) {
    size_t length = strlen(name);
    uint64_t hash = ayna_hash_name(name, length);
    uint64_t at = hash;
    while (slots[at & type->name_mask].entry)
        at++;
    slots[at & type->name_mask] = (ayna_name_slot){hash, (uint32_t)length, entry};
}

static bool build_table(ayna_type *type, uint32_t count) {
    uint32_t renamed = 0;
    for (uint32_t i = 1; i <= count; i++)
        renamed += ayna_entry_name(type, 2 * i + 1) != NULL;
    uint32_t size = 1;
    while (size <= (count + renamed) * 3 / 2)
        size *= 2;
    ayna_name_slot *slots = AYNA_ARENA_NEW(&type->registry->records, ayna_name_slot, size);
    if (!slots)
        return false;
    memset(slots, 0, size * sizeof *slots);
    type->names = slots;
    type->name_mask = size - 1;
    for (uint32_t i = 1; i <= count; i++)
        add_name(type, slots, ayna_entry_name(type, 2 * i), 2 * i);
    /* Source names go in last, so that a reflected name is found before one that it hides. */
    for (uint32_t i = 1; renamed && i <= count; i++)
        if (ayna_entry_name(type, 2 * i + 1))
            add_name(type, slots, ayna_entry_name(type, 2 * i + 1), 2 * i + 1);
    return true;
}

static int by_value_then_position(const void *left, const void *right) {
    const ayna_enumerator *a = *(const ayna_enumerator *const *)left;
    const ayna_enumerator *b = *(const ayna_enumerator *const *)right;
    if (a->value != b->value)
        return a->value < b->value ? -1 : 1;
    return (a > b) - (a < b);
}

static bool build_values(ayna_type *type) {
    const ayna_enumerator *all = type->desc->enumerators;
    uint32_t count = type->desc->enumerator_count;
    uint32_t run = 0;
    while (run < count && (uint64_t)all[run].value - (uint64_t)all[0].value == run)
        run++;
    type->by_value = NULL;
    type->value_count = count;
    if (run == count)
        return true;
    uint32_t *indices = AYNA_ARENA_NEW(&type->registry->records, uint32_t, count);
    const void **sorted = indices ? ayna_alloc_array(count, sizeof(void *), sizeof(void *)) : NULL;
    if (!sorted)
        return false;
    for (uint32_t i = 0; i < count; i++)
        sorted[i] = &all[i];
    qsort(sorted, count, sizeof *sorted, by_value_then_position);
    type->by_value = indices;
    type->value_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        const ayna_enumerator *next = sorted[i];
        if (i == 0 || next->value != all[indices[type->value_count - 1]].value)
            indices[type->value_count++] = (uint32_t)(next - all);
    }
    ayna_free(sorted);
    return true;
}

bool ayna_names_build(ayna_type *type) {
    if (type->kind == AYNA_KIND_ENUM)
        return build_table(type, type->desc->enumerator_count) && build_values(type);
    return build_table(type, type->field_count);
}

static bool is_named(const char *candidate, const char *name, size_t length) {
    return candidate && strlen(candidate) == length && memcmp(candidate, name, length) == 0;
}

/* `Base::x` also works where `x` is not shadowed, and with the name in the header. */
static AYNA_COLD const ayna_field *find_qualified(const ayna_type *type, const char *name,
                                                  size_t length) {
    size_t start = length;
    while (start > 0 && name[start - 1] != ':')
        start--;
    if (start < 3 || name[start - 2] != ':')
        return NULL;
    const ayna_field *found = NULL;
    for (const ayna_field *field = type->fields; field < type->fields + type->field_count;
         field++) {
        bool is_owner = is_named(field->owner->name, name, start - 2) ||
                        is_named(field->owner->short_name, name, start - 2);
        if (is_owner &&
            (is_named(field->desc->name, name + start, length - start) ||
             is_named(ayna_field_attributes(field)->source_name, name + start, length - start))) {
            if (found)
                return NULL;
            found = field;
        }
    }
    return found;
}

static AYNA_INLINE const ayna_field *find_field(const ayna_type *type, const char *name,
                                                size_t length) {
    if (type->kind != AYNA_KIND_STRUCT && type->kind != AYNA_KIND_UNION)
        return NULL;
    uint32_t number = ayna_names_find(type, name, length);
    return number ? &type->fields[number - 1] : find_qualified(type, name, length);
}

const ayna_field *ayna_find_field(const ayna_type *type, const char *name, size_t length) {
    return find_field(type, name, length);
}

const ayna_field *ayna_type_find_field(const ayna_type *type, const char *name) {
    return find_field(type, name, strlen(name));
}

static AYNA_INLINE const ayna_enumerator *find_enumerator(const ayna_type *type, const char *name,
                                                          size_t length) {
    uint32_t number = type->kind == AYNA_KIND_ENUM ? ayna_names_find(type, name, length) : 0;
    return number ? &type->desc->enumerators[number - 1] : NULL;
}

const ayna_enumerator *ayna_find_enumerator(const ayna_type *type, const char *name,
                                            size_t length) {
    return find_enumerator(type, name, length);
}

const ayna_enumerator *ayna_enum_find(const ayna_type *type, const char *name) {
    return find_enumerator(type, name, strlen(name));
}

const ayna_enumerator *ayna_enum_find_value(const ayna_type *type, int64_t value) {
    if (type->kind != AYNA_KIND_ENUM || type->value_count == 0)
        return NULL;
    const ayna_enumerator *all = type->desc->enumerators;
    if (!type->by_value) {
        uint64_t index = (uint64_t)value - (uint64_t)all[0].value;
        return index < type->value_count ? &all[index] : NULL;
    }
    const uint32_t *first = type->by_value;
    for (uint32_t left = type->value_count; left > 1; left -= left / 2)
        first += all[first[left / 2]].value <= value ? left / 2 : 0;
    return all[*first].value == value ? &all[*first] : NULL;
}

ayna_result ayna_fail_no_field(const ayna_type *type, const char *name, size_t length,
                               ayna_error *error) {
    ayna_suggestion suggestion = ayna_suggest(name, length);
    for (size_t i = 0; error && i < ayna_type_field_count(type); i++) {
        const ayna_field *field = &type->fields[i];
        if (field->is_shadowed && is_named(field->desc->name, name, length)) {
            suggestion.best = field->name;
            break;
        }
        ayna_suggest_offer(&suggestion, field->name);
    }
    ayna_error_set(error, AYNA_NOT_FOUND, "'%s' has no field '%.*s'", type->name,
                   ayna_quoted(length), name);
    ayna_suggest_append(&suggestion, error);
    return AYNA_NOT_FOUND;
}

ayna_result ayna_fail_no_enumerator(const ayna_type *type, const char *name, size_t length,
                                    ayna_error *error) {
    enum { MOST_LISTED = 8 };
    size_t count = ayna_enum_count(type);
    ayna_suggestion suggestion = ayna_suggest(name, length);
    for (size_t i = 0; error && i < count; i++)
        ayna_suggest_offer(&suggestion, type->desc->enumerators[i].name);
    ayna_error_set(error, AYNA_NOT_FOUND, "'%.*s' is not a value of '%s'", ayna_quoted(length),
                   name, type->name);
    ayna_suggest_append(&suggestion, error);
    for (size_t i = 0; !suggestion.best && i < count && i <= MOST_LISTED; i++)
        ayna_error_append(error, "%s%s", i ? ", " : "; expected one of ",
                          i < MOST_LISTED ? type->desc->enumerators[i].name : "...");
    return AYNA_NOT_FOUND;
}
