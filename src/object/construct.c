/* Default values: zero, the members' defaults, the constructor or `init`, then `default`s.
 *
 * A C++ constructor builds its members itself, so their defaults cannot simply come first. Plain
 * members get theirs before it runs. The others get theirs afterwards, but only where they still
 * have the value that their own type's constructor gives, so that the holder has the last word. */
#include "core/number.h"
#include "object/choice.h"
#include "object/compare.h"
#include "object/copy.h"
#include "object/life.h"
#include "object/strings.h"

typedef struct builder {
    bool is_early;     /* The constructor around this part has yet to run. */
    bool is_contested; /* A constructor around this part has run. */
    ayna_error *error;
} builder;

ayna_result ayna_fail_no_default(const ayna_type *type, ayna_error *error) {
    return ayna_fail(error, AYNA_UNSUPPORTED,
                     "cannot make a '%s': it is abstract, has no public default constructor, or "
                     "cannot be moved into its list",
                     type->name);
}

ayna_result ayna_fail_making(const ayna_type *type, ayna_error *error) {
    return ayna_fail(error, AYNA_USER_CODE, "making a '%s' threw an exception or ran out of memory",
                     type->name);
}

static ayna_result apply_default(ayna_place member, ayna_error *error) {
    const void *value = ayna_field_attributes(member.field)->default_value;
    if (member.type->kind == AYNA_KIND_STRING && member.type->storage == AYNA_STORAGE_BORROWED)
        ayna_store_pointer(member.data, value);
    else if (member.type->kind == AYNA_KIND_STRING)
        return ayna_text_set(member, value, strlen(value), NULL, error);
    else if (member.field->bit_width)
        ayna_field_store(member.field, member.data, ayna_load_integer(member.field->scalar, value));
    else if (ayna_has_trait(member.type, AYNA_TRAIT_OWNS | AYNA_TRAIT_NATIVE))
        return ayna_fail(error, AYNA_UNSUPPORTED, "'%s' owns memory, so it cannot have a `default`",
                         member.field->name);
    else
        memcpy(member.data, value, ayna_field_size(member.field));
    return AYNA_OK;
}

static ayna_result finish(builder b, const ayna_type *type, char *object);
static ayna_result visit_parts(builder b, const ayna_type *type, char *object);

static bool waits_for_constructor(const ayna_type *type) {
    size_t count = 1;
    return ayna_has_trait(type, AYNA_TRAIT_OWNS | AYNA_TRAIT_NATIVE) ||
           ayna_class_of(ayna_innermost(type, &count))->construct;
}

static ayna_result visit_part(builder b, const ayna_type *type, char *part) {
    size_t count = 1;
    const ayna_type *unit = ayna_innermost(type, &count);
    if (!ayna_has_trait(unit, AYNA_TRAIT_DEFAULTS) ||
        (unit->kind != AYNA_KIND_STRUCT && unit->kind != AYNA_KIND_UNION))
        return AYNA_OK;
    bool waits = waits_for_constructor(unit);
    for (char *at = part; count > 0; count--, at += unit->size) {
        if (b.is_early && waits)
            AYNA_TRY(visit_parts(b, unit, at));
        else if (b.is_early || !b.is_contested)
            AYNA_TRY(finish((builder){.error = b.error}, unit, at));
        else if (waits)
            AYNA_TRY(finish(b, unit, at));
    }
    return AYNA_OK;
}

static bool is_tagged(const ayna_field *field) {
    return field->type->kind == AYNA_KIND_UNION && ayna_union_tag(field->type, field).field;
}

static ayna_result visit_parts(builder b, const ayna_type *type, char *object) {
    for (uint32_t i = 0; i < type->base_count; i++) {
        const ayna_base *base = &type->bases[i];
        /* A virtual base has no address until the constructor has run. */
        if (!base->parent && !base->anchor)
            AYNA_TRY(visit_part(b, base->type, object + base->offset));
        else if (!base->parent && !b.is_early && ayna_has_trait(base->type, AYNA_TRAIT_DEFAULTS))
            AYNA_TRY(finish(b, base->type, ayna_base_address(base, object)));
    }
    for (uint32_t i = 0; type->kind != AYNA_KIND_UNION && i < type->own_count; i++)
        if (!is_tagged(&type->own[i]))
            AYNA_TRY(visit_part(b, type->own[i].type, object + type->own[i].offset));
    return AYNA_OK;
}

ayna_result ayna_start_arm(ayna_place arm, ayna_error *error) {
    const ayna_class_ops *ops = ayna_class_of(arm.type);
    if (ops->construct)
        AYNA_TRY(ayna_construct(arm.type, arm.data, 1, error));
    else
        AYNA_TRY(visit_part((builder){.error = error}, arm.type, arm.data));
    return ayna_field_attributes(arm.field)->default_value ? apply_default(arm, error) : AYNA_OK;
}

static bool is_zero(const char *bytes, size_t size) {
    return size == 0 || (bytes[0] == 0 && memcmp(bytes, bytes + 1, size - 1) == 0);
}

/* A union's live arm is known only once its tag has its value, so it comes last. */
static ayna_result start_untouched_union(ayna_place choice, ayna_error *error) {
    if (!ayna_has_trait(choice.type, AYNA_TRAIT_DEFAULTS))
        return AYNA_OK;
    ayna_sibling selector = ayna_union_tag(choice.type, choice.field);
    uint64_t tag = ayna_sibling_load(selector, choice.data);
    ayna_sibling_store(selector, choice.data, 0);
    bool is_untouched = is_zero(choice.data, choice.type->size);
    ayna_sibling_store(selector, choice.data, tag);
    return is_untouched ? ayna_union_start(choice, tag, error) : AYNA_OK;
}

static ayna_result run_constructor(const ayna_type *type, char *object, ayna_error *error) {
    const ayna_class_ops *ops = ayna_class_of(type);
    memset(object, 0, type->size);
    if (ops->flags & AYNA_CLASS_NO_DEFAULT)
        return ayna_fail_no_default(type, error);
    if (!ops->construct)
        return AYNA_OK;
    if (ayna_has_trait(type, AYNA_TRAIT_DEFAULTS))
        AYNA_TRY(visit_parts((builder){.is_early = true, .error = error}, type, object));
    return ops->construct(object) ? AYNA_OK : ayna_fail_making(type, error);
}

static bool is_blank(ayna_place member) {
    if (member.type->kind == AYNA_KIND_STRING)
        return ayna_text_get(member).length == 0;
    return member.field->bit_width ? ayna_field_load(member.field, member.data) == 0
                                   : is_zero(member.data, ayna_field_size(member.field));
}

static ayna_result start(builder b, const ayna_type *type, char *object) {
    AYNA_TRY(visit_parts(b, type, object));
    if (ayna_hooks_of(type)->init)
        ayna_hooks_of(type)->init(object);
    const void *standard = ayna_type_attributes(type)->default_value;
    return standard ? ayna_copy_default(ayna_place_of(type, object), standard, b.error) : AYNA_OK;
}

/* Whether a member still has the value that its own type gives it before its `default`. */
static ayna_result is_unclaimed(ayna_place member, bool *unclaimed, ayna_error *error) {
    const ayna_type *type = member.field->holder;
    if (ayna_class_of(type)->flags & AYNA_CLASS_NO_DEFAULT) {
        *unclaimed = is_blank(member);
        return AYNA_OK;
    }
    char *bare = ayna_alloc(type->size, type->align);
    ayna_result result = bare ? run_constructor(type, bare, error) : ayna_fail_memory(error);
    if (result == AYNA_OK) {
        builder b = {.is_contested = ayna_class_of(type)->construct != NULL, .error = error};
        result = start(b, type, bare);
        if (result == AYNA_OK)
            result =
                ayna_places_equal(member, ayna_member_place(member.field, bare), unclaimed, error);
        ayna_destruct(type, bare, 1);
    }
    ayna_free(bare);
    return result;
}

static ayna_result apply_own_defaults(bool is_contested, const ayna_type *type, char *object,
                                      ayna_error *error) {
    for (const ayna_field *field = type->own; field < type->own + type->own_count; field++) {
        bool applies = ayna_field_attributes(field)->default_value &&
                       (!type->tag.field || !field->is_arm || field->roles);
        if (applies && is_contested)
            AYNA_TRY(is_unclaimed(ayna_member_place(field, object), &applies, error));
        if (applies)
            AYNA_TRY(apply_default(ayna_member_place(field, object), error));
    }
    return AYNA_OK;
}

static ayna_result finish_object(builder parts, bool is_contested, const ayna_type *type,
                                 char *object) {
    AYNA_TRY(start(parts, type, object));
    AYNA_TRY(apply_own_defaults(is_contested, type, object, parts.error));
    const ayna_attributes *attributes = ayna_type_attributes(type);
    if (type->tag.field && type->kind == AYNA_KIND_UNION)
        return start_untouched_union(ayna_place_of(type, object), parts.error);
    if (type->tag.field && attributes->when_count)
        ayna_sibling_store(type->tag, object, (uint64_t)attributes->when[0]);
    for (const ayna_field *field = type->own; field < type->own + type->own_count; field++) {
        if (field->is_arm || !is_tagged(field))
            continue;
        ayna_place choice = ayna_member_place(field, object);
        AYNA_TRY(field->type->tag.field
                     ? finish((builder){.error = parts.error}, choice.type, choice.data)
                     : start_untouched_union(choice, parts.error));
    }
    return AYNA_OK;
}

/* Everything that follows the constructor, for a part of some larger object. */
static ayna_result finish(builder b, const ayna_type *type, char *object) {
    return finish_object(b, b.is_contested, type, object);
}

static ayna_result construct_one(const ayna_type *type, char *object, ayna_error *error) {
    if (type->plan->image) {
        memcpy(object, type->plan->image, type->size);
        return AYNA_OK;
    }
    AYNA_TRY(run_constructor(type, object, error));
    if (!ayna_has_trait(type, AYNA_TRAIT_DEFAULTS))
        return AYNA_OK;
    ayna_result result = AYNA_OK;
    if (type->kind == AYNA_KIND_OPTIONAL)
        return AYNA_OK;
    if (type->kind == AYNA_KIND_VARIANT) {
        ayna_place first = ayna_choice_get(ayna_place_of(type, object));
        result = ayna_adopt(first.type, first.data, 1, error);
    } else {
        builder parts = {.is_contested = ayna_class_of(type)->construct != NULL, .error = error};
        result = finish_object(parts, false, type, object);
    }
    if (result != AYNA_OK)
        ayna_destruct(type, object, 1);
    return result;
}

ayna_result ayna_construct_slowly(const ayna_type *type, void *storage, size_t count,
                                  ayna_error *error) {
    const ayna_type *unit = ayna_innermost(type, &count);
    for (size_t i = 0; i < count; i++) {
        ayna_result result = construct_one(unit, (char *)storage + i * unit->size, error);
        if (result != AYNA_OK) {
            ayna_destruct(unit, storage, i);
            return result;
        }
    }
    return AYNA_OK;
}

ayna_result ayna_adopt(const ayna_type *type, void *objects, size_t count, ayna_error *error) {
    if (!ayna_has_trait(type, AYNA_TRAIT_REBUILDS))
        return AYNA_OK;
    const ayna_type *unit = ayna_innermost(type, &count);
    for (char *object = objects; count > 0; count--, object += unit->size) {
        /* Only a constructor can have given it anything to free, and `init` has not run. */
        if (ayna_class_of(unit)->construct && !ayna_hooks_of(unit)->destroy)
            ayna_strip_objects(unit, object, 1);
        ayna_run_destructors(unit, object, 1);
        ayna_result result = construct_one(unit, object, error);
        if (result != AYNA_OK) {
            /* The container still counts on an object here. */
            (void)run_constructor(unit, object, NULL);
            return result;
        }
    }
    return AYNA_OK;
}
