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

/* Whether a value ends when an any does. */
static bool ends_with(ayna_ref value, const ayna_any *any) {
    ayna_place whole = ayna_ref_place(ayna_any_ref(any));
    return ayna_any_is_owner(any) && (any->mode != AYNA_ANY_PLAIN ||
                                      ayna_is_within(value.data, whole.data, whole.type->size));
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
    if (result == AYNA_OK && !ayna_any_is_owner(out) && ends_with(ayna_any_ref(out), &whole))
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

/* The value to edit and then give to a setter. */
static ayna_result draft_for(const crossing *through, const ayna_function *setter, ayna_any *draft,
                             ayna_error *error) {
    ayna_param param = setter->params[0];
    const ayna_type *type = param.type;
    bool is_c_string = type->kind == AYNA_KIND_STRING && type->storage == AYNA_STORAGE_BORROWED;
    if ((param.flags & AYNA_PARAM_KEEPS) && (is_c_string || (param.flags & AYNA_PARAM_REFERENCE)))
        return ayna_fail(error, AYNA_UNSUPPORTED,
                         "the setter keeps its argument, so call it with one that lasts");
    if (is_c_string)
        return ayna_any_create(type->registry->builtins[AYNA_TYPE_STRING], draft, error);
    /* Changing a part needs the other parts. */
    if (type->scalar || type->kind == AYNA_KIND_STRING || (!through->getter && !*through->rest))
        return ayna_any_create(type, draft, error);
    AYNA_TRY(get_property(through, draft, error));
    return ayna_any_is_owner(draft) ? AYNA_OK : ayna_any_clone(ayna_any_ref(draft), draft, error);
}

/* With no setter, only what the getter refers or points to can be edited. */
static ayna_result edit_in_place(const crossing *through, ayna_edit_fn edit, const void *request,
                                 ayna_error *error) {
    ayna_any value;
    AYNA_TRY(get_property(through, &value, error));
    bool leads_on = *through->rest && ayna_any_type(&value)->kind == AYNA_KIND_POINTER;
    ayna_result result = ayna_any_is_owner(&value) && !leads_on
                             ? ayna_fail(error, AYNA_READ_ONLY, "the property has no setter")
                             : ayna_edit(ayna_any_ref(&value), through->rest, edit, request, error);
    ayna_any_fini(&value);
    return result;
}

/* Of several setters, the first whose parameter takes the edit is called. */
static ayna_result edit_through(const crossing *through, ayna_edit_fn edit, const void *request,
                                ayna_error *error) {
    if (!through->setter)
        return edit_in_place(through, edit, request, error);
    ayna_result first = AYNA_OK;
    for (const ayna_function *setter = through->setter; setter;
         setter = ayna_function_next_overload(setter)) {
        ayna_any draft = {0};
        ayna_error *report = first == AYNA_OK ? error : NULL;
        ayna_result result = draft_for(through, setter, &draft, report);
        if (result == AYNA_OK)
            result = ayna_edit(ayna_any_ref(&draft), through->rest, edit, request, report);
        bool is_taken = result == AYNA_OK;
        if (is_taken)
            result = ayna_call(setter, through->holder,
                               (ayna_arg[]){ayna_arg_ref(ayna_any_ref(&draft))}, 1, NULL, error);
        ayna_any_fini(&draft);
        if (is_taken)
            return result;
        first = first == AYNA_OK ? result : first;
    }
    return first;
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
