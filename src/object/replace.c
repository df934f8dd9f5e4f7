/* Replacing a whole value. The new one is built aside and swapped in, so a failure changes
 * nothing and members that are not reflected stay where they are. */
#include <ayna/modify.h>
#include <ayna/object.h>

#include "object/choice.h"
#include "object/copy.h"
#include "object/dynamic.h"
#include "object/life.h"
#include "object/path.h"
#include "object/pointer.h"
#include "object/property.h"
#include "object/relink.h"
#include "object/strings.h"
#include "object/swap.h"
#include "object/write.h"

/* What the new value is made of. With neither, it is the default of its type. */
typedef struct recipe {
    const ayna_type *content; /* What a pointer, optional or variant is to hold. */
    const void *source;       /* What that, or else the value itself, is to be a copy of. */
} recipe;

static ayna_result emplace(ayna_place holder, const ayna_type *type, void **object,
                           ayna_error *error) {
    const ayna_type *container = holder.type;
    if (container->kind == AYNA_KIND_POINTER) {
        if (!ayna_pointer_holds(container))
            return ayna_fail(
                error, AYNA_WRONG_TYPE,
                "'%s' does not own its target; aim it with ayna_link, or mark it `owned`",
                container->name);
        return ayna_pointer_emplace(holder, type, NULL, object, error);
    }
    size_t index =
        container->kind == AYNA_KIND_OPTIONAL && container->element == type ? 1 : SIZE_MAX;
    for (size_t i = container->desc->alternative_count; i-- > 0;)
        index = container->alternatives[i] == type ? i : index;
    if (index == SIZE_MAX)
        return ayna_fail(error, AYNA_WRONG_TYPE, "'%s' cannot hold a '%s'", container->name,
                         type->name);
    AYNA_TRY(ayna_choice_emplace(holder, index, error));
    *object = ayna_choice_get(holder).data;
    return AYNA_OK;
}

static ayna_result build(ayna_place draft, ayna_place target, recipe made, ayna_error *error) {
    if (made.content) {
        void *object = NULL;
        AYNA_TRY(emplace(draft, made.content, &object, error));
        /* Links within a value that an optional holds must lead to where that value will be. */
        void *final = ayna_is_within(object, draft.data, draft.type->size)
                          ? (char *)target.data + ((char *)object - (char *)draft.data)
                          : object;
        return made.source ? ayna_copy_members(ayna_place_of(made.content, object), made.source,
                                               final, NULL, error)
                           : AYNA_OK;
    }
    if (made.source)
        AYNA_TRY(ayna_copy_members(draft, made.source, target.data, target.data, error));
    /* The tag of a C base belongs to the subtype around it. */
    if (draft.type->kind == AYNA_KIND_STRUCT && draft.type->tag.field)
        ayna_sibling_store(draft.type->tag, draft.data,
                           ayna_sibling_load(draft.type->tag, target.data));
    return AYNA_OK;
}

static ayna_result open_target(ayna_ref target, ayna_place *place, ayna_error *error) {
    AYNA_TRY(ayna_ref_open(target, place, error));
    if (place->field && place->field->guard_end)
        target = ayna_ref_as_const(target);
    AYNA_TRY(ayna_ref_check_write(target, error));
    AYNA_TRY(ayna_check_stands_alone(*place, error));
    return ayna_plan_require(place->type, error);
}

static ayna_result replace(ayna_ref root, ayna_place target, recipe made, ayna_error *error) {
    ayna_temporary draft;
    AYNA_TRY(ayna_temporary_init(&draft, target.type, error));
    ayna_relinker relinker = {0};
    ayna_result result = build(draft.place, target, made, error);
    if (result == AYNA_OK && ayna_has_trait(target.type, AYNA_TRAIT_INDIRECT))
        result = ayna_relink_start(&relinker, root, error);
    if (result == AYNA_OK)
        result = ayna_relink_empty(&relinker, target);
    if (result == AYNA_OK)
        ayna_swap_objects(target.type, target.data, draft.place.data, 1);
    result = ayna_relink_finish(&relinker, result);
    ayna_temporary_fini(&draft);
    return result;
}

/* Whether only its hooks know what is in it, as for a delegate. */
static bool is_sealed(const ayna_type *type) {
    return ayna_hooks_of(type)->copy && type->field_count == 0 &&
           !ayna_has_trait(type, AYNA_TRAIT_NATIVE);
}

/* The old value ends last, since that may run code which looks at the new one. */
static ayna_result replace_sealed(ayna_place target, const void *source, ayna_error *error) {
    if (source == target.data)
        return AYNA_OK;
    void *old = ayna_alloc(target.type->size, target.type->align);
    if (!old)
        return ayna_fail_memory(error);
    memcpy(old, target.data, target.type->size);
    ayna_hooks_of(target.type)->copy(target.data, source);
    ayna_destruct(target.type, old, 1);
    ayna_free(old);
    return AYNA_OK;
}

static bool is_holder(const ayna_type *type) {
    return type->kind >= AYNA_KIND_OPTIONAL && type->kind <= AYNA_KIND_POINTER;
}

static ayna_result set_whole(ayna_ref root, ayna_ref target, ayna_ref value, ayna_error *error) {
    ayna_place to;
    ayna_place from = ayna_ref_place(value);
    AYNA_TRY(open_target(target, &to, error));
    AYNA_TRY(ayna_check_stands_alone(from, error));
    if (from.type != to.type && is_holder(to.type)) {
        AYNA_TRY(ayna_ref_open_whole(value, &from, error));
        return replace(root, to, (recipe){from.type, from.data}, error);
    }
    void *source = NULL;
    AYNA_TRY(ayna_upcast(from, to.type, &source, error));
    return is_sealed(to.type) ? replace_sealed(to, source, error)
                              : replace(root, to, (recipe){NULL, source}, error);
}

/* Whether a number or a string goes in by conversion, rather than as a new alternative or target.
 */
static bool converts(ayna_ref target, const ayna_type *value) {
    const ayna_type *type = ayna_ref_type(target);
    for (size_t i = 0; type && i < type->desc->alternative_count; i++)
        if (type->alternatives[i] == value)
            return false;
    return !type || type->kind != AYNA_KIND_POINTER || type->element != value;
}

static ayna_result set_at(ayna_ref root, const char *path, const void *request, ayna_error *error) {
    ayna_ref value = *(const ayna_ref *)request;
    ayna_ref target;
    ayna_place from;
    AYNA_TRY(ayna_ref_open(value, &from, error));
    AYNA_TRY(ayna_ref_at(root, path, &target, error));
    bool is_text = from.type->kind == AYNA_KIND_STRING;
    if ((!is_text && !from.type->scalar) || !converts(target, from.type))
        return ayna_at_path(set_whole(root, target, value, error), path, error);
    const ayna_type *type = ayna_ref_type(target);
    if (type && type != from.type && type->kind == AYNA_KIND_ENUM &&
        from.type->kind == AYNA_KIND_ENUM)
        return ayna_at_path(
            ayna_fail(error, AYNA_WRONG_TYPE, "'%s' is not a '%s'", from.type->name, type->name),
            path, error);
    ayna_input input = {.number.kind = AYNA_KIND_STRING};
    if (is_text)
        input.text = ayna_text_get(from);
    else
        input.number = ayna_scalar_load(from);
    return ayna_write_at(root, path, &input, error);
}

ayna_result ayna_set(ayna_ref root, const char *path, ayna_ref value, ayna_error *error) {
    return ayna_edit(root, path, set_at, &value, error);
}

ayna_result ayna_reset(ayna_ref root, const char *path, ayna_error *error) {
    ayna_ref target;
    ayna_ref standard;
    ayna_place place;
    AYNA_TRY(ayna_ref_at(root, path, &target, error));
    AYNA_TRY(ayna_ref_open(target, &place, error));
    if (place.type->kind == AYNA_KIND_LIST && ayna_needs_siblings(place))
        return ayna_resize(root, path, 0, error);
    const ayna_field *field = place.field;
    /* An abstract holder has no default object, and in a union another arm may be live. */
    if (!field || ayna_default(field->holder, &standard, NULL) != AYNA_OK ||
        ayna_ref_member(standard, field, &standard, NULL) != AYNA_OK)
        AYNA_TRY(ayna_default(place.type, &standard, error));
    return ayna_set(root, path, standard, error);
}

static ayna_result emplace_in(ayna_ref root, ayna_ref target, const ayna_type *type,
                              ayna_error *error) {
    ayna_place holder;
    AYNA_TRY(open_target(target, &holder, error));
    if (!is_holder(holder.type) || (!type && holder.type->kind == AYNA_KIND_VARIANT))
        return ayna_fail_kind(holder.type,
                              type ? "a pointer, optional or variant" : "a pointer or an optional",
                              error);
    if (holder.type->storage == AYNA_STORAGE_BORROWED)
        return ayna_fail_borrowed(holder.type, error);
    return replace(root, holder, (recipe){type, NULL}, error);
}

static ayna_result emplace_at(ayna_ref root, const char *path, const void *type,
                              ayna_error *error) {
    ayna_ref target;
    AYNA_TRY(ayna_ref_at(root, path, &target, error));
    return ayna_at_path(emplace_in(root, target, type, error), path, error);
}

ayna_result ayna_emplace(ayna_ref root, const char *path, const ayna_type *type,
                         ayna_error *error) {
    return ayna_edit(root, path, emplace_at, type, error);
}

static ayna_result aim(ayna_ref link, ayna_ref target, ayna_error *error) {
    ayna_place place;
    AYNA_TRY(open_target(link, &place, error));
    if (place.type->kind != AYNA_KIND_POINTER || place.type->storage != AYNA_STORAGE_LINK)
        return ayna_fail_kind(place.type, "a link", error);
    if (ayna_ref_is_const(target) && !(place.type->flags & AYNA_TYPE_CONST_TARGET))
        return ayna_fail(error, AYNA_READ_ONLY, "'%s' cannot be aimed at a const object",
                         place.type->name);
    const ayna_field *field = ayna_ref_field(target);
    if (field && field->desc->packing)
        return ayna_fail(error, AYNA_UNSUPPORTED, "'%s' is packed, so it has no address",
                         field->name);
    AYNA_TRY(ayna_ref_cast(target, place.type->element, &target, error));
    return ayna_pointer_aim(place, target.data, error);
}

static ayna_result link_at(ayna_ref root, const char *path, const void *target, ayna_error *error) {
    ayna_ref link;
    AYNA_TRY(ayna_ref_at(root, path, &link, error));
    return ayna_at_path(aim(link, *(const ayna_ref *)target, error), path, error);
}

ayna_result ayna_link(ayna_ref root, const char *path, ayna_ref target, ayna_error *error) {
    return ayna_edit(root, path, link_at, &target, error);
}
