/* Comparing two schemas by their stand-ins, so that only what reaches a file counts. */
#include <stdarg.h>
#include <stdio.h>

#include <ayna/map.h>
#include <ayna/registry.h>

#include "convert/match.h"
#include "object/choice.h"
#include "object/pointer.h"
#include "schema/schema.h"
#include "schema/words.h"
#include "text/plan.h"

typedef struct pair {
    const ayna_type *before, *after;
} pair;

typedef struct checker {
    const ayna_registry *before, *after;
    ayna_break_fn report;
    void *user;
    size_t count;
    bool is_out_of_memory;
    /* Also the queue: entries keep their order, and each is compared once. */
    AYNA_SET(pair) pairs;
    AYNA_SET(const ayna_type *) settled; /* Old types that are matched or reported. */
    char where[512], fix[384];
} checker;

#define MIGRATE "raise the type's `version` and convert the old data in `migrate`"

static void set_where(checker *c, const ayna_type *type, const char *member) {
    (void)snprintf(c->where, sizeof c->where, "%s%s%s", type->name, member ? "." : "",
                   member ? member : "");
}

static void report(checker *c, const char *fix, const char *format, ...) AYNA_PRINTF(3);

static void report(checker *c, const char *fix, const char *format, ...) {
    char what[512];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(what, sizeof what, format, arguments);
    va_end(arguments);
    c->count++;
    if (c->report)
        c->report(c->user, &(ayna_break){c->where, what, fix});
}

/* The fix for a removed name: `was` on its likely successor, if it has one. */
static const char *suggest_was(checker *c, const char *successor, const char *name) {
    if (successor)
        (void)snprintf(c->fix, sizeof c->fix, "if it is now '%s', mark that was(\"%s\")", successor,
                       name);
    else
        (void)snprintf(c->fix, sizeof c->fix,
                       "keep it, mark its successor was(\"%s\"), or " MIGRATE, name);
    return c->fix;
}

static void settle(checker *c, const ayna_type *old) {
    c->is_out_of_memory |= !AYNA_MAP_ADD(&c->settled, &old);
}

static void compare_later(checker *c, const ayna_type *before, const ayna_type *after) {
    pair both = {before, after};
    c->is_out_of_memory |= !AYNA_MAP_ADD(&c->pairs, &both);
    settle(c, before);
}

static bool is_record(const ayna_type *type) {
    return (type->kind == AYNA_KIND_STRUCT || type->kind == AYNA_KIND_UNION) &&
           !(type->flags & AYNA_TYPE_TUPLE);
}

/* A new type with the old one's short name, or else with its first field and as many. */
static const ayna_type *likely_successor(const checker *c, const ayna_type *old) {
    const ayna_type *alike = NULL;
    for (const ayna_type *type = NULL; (type = ayna_registry_next(c->after, type)) != NULL;) {
        if (type->kind != old->kind || ayna_registry_find_id(c->before, type->id))
            continue;
        if (strcmp(type->short_name, old->short_name) == 0)
            return type;
        if (!alike && old->field_count && type->field_count == old->field_count &&
            ayna_new_field(old->fields, type))
            alike = type;
    }
    return alike;
}

static void report_lost_type(checker *c, const ayna_type *old, const char *what) {
    const ayna_type *successor = likely_successor(c, old);
    report(c, suggest_was(c, successor ? successor->name : NULL, old->name), "'%s' %s", old->name,
           what);
    settle(c, old);
}

static bool is_sequence(const ayna_type *type) {
    return type->kind == AYNA_KIND_ARRAY || type->kind == AYNA_KIND_LIST ||
           type->kind == AYNA_KIND_SET || (type->flags & AYNA_TYPE_TUPLE);
}

/* The most elements or bytes that it holds. */
static size_t limit_of(const ayna_type *type) {
    if (type->flags & AYNA_TYPE_TUPLE)
        return type->field_count;
    if (type->storage == AYNA_STORAGE_INLINE && type->kind == AYNA_KIND_STRING)
        return type->size;
    return type->length ? type->length : SIZE_MAX;
}

static ayna_place element_of(const ayna_type *type, size_t index) {
    if (!(type->flags & AYNA_TYPE_TUPLE))
        return ayna_place_of(type->element, NULL);
    const ayna_field *field = &type->fields[index < type->field_count ? index : 0];
    return (ayna_place){field->type, field, NULL};
}

static bool fits(checker *c, ayna_place before, ayna_place after, unsigned depth);

static bool elements_fit(checker *c, const ayna_type *from, const ayna_type *to, unsigned depth) {
    bool do_fit = limit_of(from) <= limit_of(to) &&
                  (to->kind != AYNA_KIND_SET || from->kind == AYNA_KIND_SET);
    size_t kinds = from->flags & AYNA_TYPE_TUPLE ? from->field_count : 1;
    for (size_t i = 0; do_fit && i < kinds; i++)
        do_fit = fits(c, element_of(from, i), element_of(to, i), depth);
    return do_fit;
}

static void compare_subtypes(checker *c, const ayna_type *from, const ayna_type *to) {
    for (const ayna_type *old = NULL; (old = ayna_type_next_subtype(from, old)) != NULL;) {
        const ayna_type *current = ayna_new_subtype(old, to);
        if (current)
            compare_later(c, old, current);
        else
            report_lost_type(c, old,
                             "can be saved here, and is gone or no longer derives from the base");
    }
}

static bool can_be_null(const ayna_type *type) {
    return type->kind == AYNA_KIND_OPTIONAL ||
           (type->kind == AYNA_KIND_POINTER && ayna_pointer_holds(type));
}

static bool holders_fit(checker *c, const ayna_type *from, const ayna_type *to, unsigned depth) {
    bool is_dynamic = from->kind == AYNA_KIND_POINTER && ayna_pointer_is_dynamic(from);
    if ((from->storage == AYNA_STORAGE_SHARED && to->storage != AYNA_STORAGE_SHARED) ||
        (is_dynamic && !(to->kind == AYNA_KIND_POINTER && ayna_pointer_is_dynamic(to))))
        return false;
    if (!is_dynamic)
        return fits(c, element_of(from, 0), element_of(to, 0), depth);
    const ayna_type *same = ayna_new_subtype(from->element, to->element);
    compare_subtypes(c, from->element, to->element);
    compare_later(c, from->element, same ? same : to->element);
    return true;
}

static bool alternatives_fit(checker *c, const ayna_type *from, const ayna_type *to,
                             unsigned depth) {
    bool do_fit = true;
    for (uint32_t i = 0; i < from->desc->alternative_count; i++) {
        const ayna_type *current = ayna_new_alternative(from->alternatives[i], to);
        if (current)
            do_fit &= fits(c, ayna_place_of(from->alternatives[i], NULL),
                           ayna_place_of(current, NULL), depth);
        else
            report_lost_type(c, from->alternatives[i],
                             "is no longer one of the variant's alternatives");
    }
    return do_fit;
}

static bool scalars_fit(checker *c, ayna_place before, ayna_place after) {
    if (before.type->kind != AYNA_KIND_ENUM)
        return ayna_number_widens(before, after);
    if (after.type->kind != AYNA_KIND_ENUM ||
        (before.type->flags & ~after.type->flags & AYNA_TYPE_FLAGS))
        return false;
    compare_later(c, before.type, after.type);
    return true;
}

/* Whether all that `before` saves, `after` loads. Structs and enums are compared on their own. */
static bool fits(checker *c, ayna_place before, ayna_place after, unsigned depth) {
    enum { MAX_DEPTH = 64 }; /* Only a container that holds itself is deeper. */
    const ayna_type *from = before.type;
    const ayna_type *to = after.type;
    if (to->kind == AYNA_KIND_VALUE || ++depth > MAX_DEPTH)
        return true;
    if (ayna_is_bytes(before) || ayna_is_bytes(after))
        return ayna_is_bytes(before) && ayna_is_bytes(after) && limit_of(from) <= limit_of(to) &&
               (from->element ? from->element->size : 1) == (to->element ? to->element->size : 1);
    if (can_be_null(to))
        return can_be_null(from) ? holders_fit(c, from, to, depth)
                                 : fits(c, before, element_of(to, 0), depth);
    if (is_sequence(from))
        return is_sequence(to) && elements_fit(c, from, to, depth);
    if (to->kind == AYNA_KIND_LIST && (from->scalar || from->kind == AYNA_KIND_STRING) &&
        !(from->flags & AYNA_TYPE_FLAGS))
        return fits(c, before, element_of(to, 0), depth);
    if (from->scalar)
        return to->scalar && scalars_fit(c, before, after);
    if (is_record(from) && is_record(to))
        compare_later(c, from, to);
    if (is_record(from) || from->kind != to->kind)
        return is_record(from) && is_record(to);
    switch (from->kind) {
    case AYNA_KIND_STRING: return limit_of(from) <= limit_of(to);
    case AYNA_KIND_VARIANT: return alternatives_fit(c, from, to, depth);
    case AYNA_KIND_POINTER:
        return !ayna_pointer_holds(from) &&
               (from->storage == to->storage || to->storage == AYNA_STORAGE_LINK);
    case AYNA_KIND_MAP:
        return ayna_has_text_keys(from) == ayna_has_text_keys(to) &&
               fits(c, ayna_place_of(from->key, NULL), ayna_place_of(to->key, NULL), depth) &&
               fits(c, element_of(from, 0), element_of(to, 0), depth);
    default: return true;
    }
}

static bool is_saved(const ayna_field *field) {
    return !(field->flags & AYNA_FIELD_TRANSIENT) &&
           !(field->roles & (AYNA_ROLE_OWN_COUNT | AYNA_ROLE_CAPACITY));
}

/* Whether some old field that was saved has become this one. */
static bool has_predecessor(const ayna_field *field, const ayna_type *before) {
    const ayna_field *namesake = ayna_type_find_field(before, field->name);
    if (namesake)
        return is_saved(namesake);
    for (const ayna_field *old = before->fields; old < before->fields + before->field_count; old++)
        if (is_saved(old) && ayna_new_field(old, field->holder) == field)
            return true;
    return false;
}

static void report_lost_field(checker *c, const ayna_field *old, pair both) {
    const char *successor = NULL;
    for (uint32_t i = both.after->field_count; i-- > 0;) {
        const ayna_field *field = &both.after->fields[i];
        if (field->type->id == old->type->id && is_saved(field) &&
            !has_predecessor(field, both.before))
            successor = field->name;
    }
    report(c, suggest_was(c, successor, old->name),
           "the field is gone, so its saved values would be lost");
}

/* The tag that files hold for an old value: an enumerator's name, which may have a new value. */
static uint64_t new_tag(ayna_sibling before, ayna_sibling after, int64_t value) {
    const ayna_enumerator *old = ayna_enum_find_value(before.field->type, value);
    const ayna_enumerator *current = old && after.field->type->kind == AYNA_KIND_ENUM
                                         ? ayna_new_enumerator(old, after.field->type)
                                         : NULL;
    return (uint64_t)(current ? current->value : value);
}

/* The tag of the union that a field is an arm of, when that is its holder or an anonymous member.
 */
static ayna_sibling tag_around(const ayna_field *arm) {
    for (; arm->origin; arm = arm->origin)
        if (arm->group && arm->group->type->kind == AYNA_KIND_UNION)
            return ayna_union_tag(arm->group->type, arm->group);
    return arm->holder->kind == AYNA_KIND_UNION ? arm->holder->tag : (ayna_sibling){0};
}

static void compare_when(checker *c, const ayna_field *old, const ayna_field *field,
                         ayna_sibling before, ayna_sibling after) {
    const ayna_attributes *attributes = ayna_field_attributes(old);
    for (size_t i = 0; before.field && after.field && i < attributes->when_count; i++)
        if (!ayna_when_matches(ayna_field_attributes(field),
                               new_tag(before, after, attributes->when[i])) &&
            !(field->flags & AYNA_FIELD_OTHERWISE))
            report(c, "keep that value in the arm's `when`, or " MIGRATE,
                   "the tag %lld no longer selects '%s'", (long long)attributes->when[i],
                   field->name);
}

static void compare_field(checker *c, const ayna_field *old, const ayna_field *field) {
    if (field->flags & AYNA_FIELD_TRANSIENT)
        report(c, "remove `transient`, or " MIGRATE,
               "the field is now `transient`, so its saved values would be lost");
    else if (is_saved(field) && !fits(c, (ayna_place){old->type, old, NULL},
                                      (ayna_place){field->type, field, NULL}, 0))
        report(c, "keep a type that holds every old value, or " MIGRATE,
               "not every saved '%s' loads as a '%s'%s", old->type->name, field->type->name,
               old->type->id == field->type->id ? " of today's width or length" : "");
    compare_when(c, old, field, tag_around(old), tag_around(field));
    for (uint32_t i = 0; ayna_controls_of(old)->tag.field && i < old->type->field_count; i++) {
        const ayna_field *arm = ayna_new_field(&old->type->fields[i], field->type);
        if (arm)
            compare_when(c, &old->type->fields[i], arm, old->controls->tag,
                         ayna_controls_of(field)->tag);
    }
}

static void compare_records(checker *c, pair both) {
    for (const ayna_field *old = both.before->fields;
         old < both.before->fields + both.before->field_count; old++) {
        const ayna_field *field = ayna_new_field(old, both.after);
        set_where(c, both.before, old->name);
        if (is_saved(old) && field)
            compare_field(c, old, field);
        else if (is_saved(old))
            report_lost_field(c, old, both);
    }
    for (const ayna_field *field = both.after->fields;
         field < both.after->fields + both.after->field_count; field++) {
        bool is_needed =
            (field->flags & AYNA_FIELD_REQUIRED) ||
            ((field->roles & AYNA_ROLE_COUNT) && ayna_type_find_field(both.before, field->name));
        set_where(c, both.before, field->name);
        if (is_needed && is_saved(field) && !has_predecessor(field, both.before))
            report(c, "let it be left out, or " MIGRATE,
                   "files must now give this field, and old ones do not");
    }
}

static void compare_enums(checker *c, pair both) {
    for (size_t i = 0; i < ayna_enum_count(both.before); i++) {
        const ayna_enumerator *old = ayna_enum_at(both.before, i);
        /* Only the first name of a value is ever written. */
        if (ayna_enum_find_value(both.before, old->value) != old ||
            ayna_new_enumerator(old, both.after))
            continue;
        const ayna_enumerator *successor = ayna_enum_find_value(both.after, old->value);
        set_where(c, both.before, old->name);
        report(c,
               suggest_was(c,
                           successor && !ayna_enum_find(both.before, successor->name)
                               ? successor->name
                               : NULL,
                           old->name),
               "the enumerator is gone, so files that hold it would be refused");
    }
}

static void compare(checker *c, pair both) {
    uint32_t before = ayna_type_attributes(both.before)->version;
    uint32_t after = ayna_type_attributes(both.after)->version;
    set_where(c, both.before, NULL);
    if (after < before)
        report(c, "never lower a `version`",
               "its version went from %u to %u, so its files would be refused", (unsigned)before,
               (unsigned)after);
    else if (after > before && (both.after->flags & AYNA_SCHEMA_MIGRATES))
        return; /* Its own steps answer for the old data. */
    if (both.before->kind == AYNA_KIND_ENUM)
        compare_enums(c, both);
    else
        compare_records(c, both);
}

static bool is_root(const ayna_type *type) {
    return (type->flags & AYNA_TYPE_MARKED) && (is_record(type) || type->kind == AYNA_KIND_ENUM);
}

ayna_result ayna_schema_check(const ayna_schema *before, const ayna_schema *after,
                              ayna_break_fn report_break, void *user, size_t *count,
                              ayna_error *error) {
    checker c = {
        .before = before->registry, .after = after->registry, .report = report_break, .user = user};
    for (const ayna_type *old = NULL; (old = ayna_registry_next(c.before, old)) != NULL;) {
        const ayna_type *current = is_root(old) ? ayna_new_type(old, c.after) : NULL;
        set_where(&c, old, NULL);
        if (current && !fits(&c, ayna_place_of(old, NULL), ayna_place_of(current, NULL), 0))
            report(&c, MIGRATE, "it is now of another kind");
    }
    for (size_t i = 0; i < c.pairs.count; i++)
        compare(&c, c.pairs.entries[i].key);
    /* A marked type that nothing led to may be the root of a file. */
    for (const ayna_type *old = NULL; (old = ayna_registry_next(c.before, old)) != NULL;) {
        set_where(&c, old, NULL);
        if (is_root(old) && is_record(old) && !AYNA_MAP_HAS(&c.settled, &old) &&
            !ayna_new_type(old, c.after))
            report_lost_type(&c, old, "is gone, so files of that type could not be loaded");
    }
    AYNA_MAP_FINI(&c.pairs);
    AYNA_MAP_FINI(&c.settled);
    *count = c.count;
    return c.is_out_of_memory ? ayna_fail_memory(error) : AYNA_OK;
}
