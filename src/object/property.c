#include "object/property.h"

#include "object/any.h"
#include "object/call.h"
#include "object/path.h"

/* The first property on a path. */
typedef struct crossing {
    ayna_ref holder;
    const ayna_function *getter, *setter;
    const char *rest;
} crossing;

static bool is_property(ayna_ref holder, ayna_path_step step, crossing *found) {
    const ayna_type *type = ayna_ref_type(holder);
    found->holder = holder;
    found->getter =
        ayna_find_function(type->registry, type, AYNA_FUNCTION_GETTER, step.text, step.length);
    found->setter =
        ayna_find_function(type->registry, type, AYNA_FUNCTION_SETTER, step.text, step.length);
    return found->getter || found->setter;
}

static bool find_property(ayna_ref ref, const char *path, crossing *found) {
    ayna_path_step step;
    for (found->rest = path; *found->rest;) {
        if (ayna_path_next(&found->rest, found->rest == path, &step, NULL) != AYNA_OK)
            return false;
        ayna_ref holder = ref;
        if (ayna_path_take(&ref, step, &holder, NULL) != AYNA_OK)
            return holder.data && is_property(holder, step, found);
    }
    return false;
}

static ayna_result in_property(ayna_result result, const char *path, const crossing *through,
                               ayna_error *error) {
    if (result != AYNA_OK && error) {
        size_t dot = error->path[0] == '.';
        memmove(error->path, error->path + dot, strlen(error->path) + 1 - dot);
        ayna_error_in_path(error, path, (size_t)(through->rest - path));
    }
    return result;
}

static ayna_result get_property(const crossing *through, ayna_any *value, ayna_error *error) {
    *value = (ayna_any){0};
    if (!through->getter)
        return ayna_fail(error, AYNA_UNSUPPORTED, "the property has no getter");
    return ayna_call_best(through->getter, through->holder, NULL, 0, value, error);
}

static ayna_result get_through(const crossing *through, ayna_any *out, ayna_error *error) {
    ayna_any whole;
    AYNA_TRY(get_property(through, &whole, error));
    if (!*through->rest) {
        *out = whole;
        return AYNA_OK;
    }
    ayna_result result = ayna_get(ayna_any_ref(&whole), through->rest, out, error);
    /* A part of what the getter made must outlive it. */
    if (result == AYNA_OK && ayna_any_is_owner(&whole) && !ayna_any_is_owner(out))
        result = ayna_any_clone(ayna_any_ref(out), out, error);
    ayna_any_fini(&whole);
    return result;
}

ayna_result ayna_get(ayna_ref object, const char *path, ayna_any *out, ayna_error *error) {
    ayna_ref found = {0};
    crossing through;
    ayna_error first;
    ayna_result result = ayna_ref_at(object, path, &found, error ? &first : NULL);
    *out = ayna_any_borrow(found);
    if (result == AYNA_NOT_FOUND && find_property(object, path, &through))
        return in_property(get_through(&through, out, error), path, &through, error);
    if (result != AYNA_OK && error)
        *error = first;
    return result;
}

/* The value to edit and then give to the setter. */
static ayna_result draft_for(const crossing *through, ayna_any *draft, ayna_error *error) {
    const ayna_type *type = through->setter->params[0].type;
    if (type->kind == AYNA_KIND_STRING && type->storage == AYNA_STORAGE_BORROWED)
        return ayna_any_create(type->registry->builtins[AYNA_TYPE_STRING], draft, error);
    if (!through->getter || type->scalar)
        return ayna_any_create(type, draft, error);
    AYNA_TRY(get_property(through, draft, error));
    return ayna_any_is_owner(draft) ? AYNA_OK : ayna_any_clone(ayna_any_ref(draft), draft, error);
}

static ayna_result edit_through(const crossing *through, ayna_edit_fn edit, const void *request,
                                ayna_error *error) {
    ayna_any draft = {0};
    ayna_result result =
        through->setter ? draft_for(through, &draft, error) : get_property(through, &draft, error);
    /* With no setter, only what the getter refers or points to can be edited. */
    if (result == AYNA_OK && !through->setter && ayna_any_is_owner(&draft) &&
        (ayna_any_type(&draft)->kind != AYNA_KIND_POINTER || !*through->rest))
        result = ayna_fail(error, AYNA_READ_ONLY, "the property has no setter");
    if (result == AYNA_OK)
        result = ayna_edit(ayna_any_ref(&draft), through->rest, edit, request, error);
    if (result == AYNA_OK && through->setter)
        result = ayna_call_best(through->setter, through->holder,
                                (ayna_arg[]){ayna_arg_ref(ayna_any_ref(&draft))}, 1, NULL, error);
    ayna_any_fini(&draft);
    return result;
}

void ayna_notify(ayna_place object, const ayna_field *field) {
    const ayna_type *type = object.type;
    for (uint32_t i = type->base_count; i-- > 0;) {
        const ayna_base *base = &type->bases[i];
        if (ayna_hooks_of(base->type)->after_change &&
            (!field || ayna_type_is_a(base->type, field->owner)))
            ayna_hooks_of(base->type)->after_change(ayna_base_address(base, object.data), field);
    }
    if (ayna_hooks_of(type)->after_change)
        ayna_hooks_of(type)->after_change(object.data, field);
}

/* Tells each object on a path, innermost first. */
static void notify_along(ayna_ref ref, const char *path, bool is_first) {
    ayna_path_step step;
    ayna_ref holder = ref;
    if (!*path) {
        if (ayna_ref_type(ref)->kind == AYNA_KIND_STRUCT)
            ayna_notify(ayna_ref_place(ref), NULL);
        return;
    }
    if (ayna_path_next(&path, is_first, &step, NULL) != AYNA_OK)
        return;
    bool is_reached = ayna_path_take(&ref, step, &holder, NULL) == AYNA_OK;
    if (is_reached)
        notify_along(ref, path, false);
    if (holder.data)
        ayna_notify(ayna_ref_place(holder), is_reached ? ayna_ref_field(ref) : NULL);
}

ayna_result ayna_edit(ayna_ref root, const char *path, ayna_edit_fn edit, const void *request,
                      ayna_error *error) {
    const ayna_type *type = ayna_ref_type(root);
    crossing through;
    if (!type || !atomic_load_explicit(&type->registry->has_watched_edits, memory_order_relaxed))
        return edit(root, path, request, error);
    if (find_property(root, path, &through))
        AYNA_TRY(in_property(edit_through(&through, edit, request, error), path, &through, error));
    else
        AYNA_TRY(edit(root, path, request, error));
    notify_along(root, path, true);
    return AYNA_OK;
}
