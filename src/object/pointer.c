#include "object/pointer.h"

#include "object/dynamic.h"
#include "object/life.h"
#include "object/storage.h"

bool ayna_pointer_is_dynamic(const ayna_type *pointer) {
    const ayna_pointer_ops *ops = ayna_pointer_ops_of(pointer);
    return ayna_has_subtypes(pointer->element) || (ops && ops->type_name);
}

ayna_result ayna_pointer_target(ayna_place pointer, ayna_place *target, ayna_error *error) {
    *target = ayna_place_of(pointer.type->element, ayna_pointer_get(pointer));
    if (!target->data || !ayna_pointer_is_dynamic(pointer.type))
        return AYNA_OK;
    const ayna_pointer_ops *ops = ayna_pointer_ops_of(pointer.type);
    return ayna_dynamic(target, ops && ops->type_name ? ops->type_name(pointer.data) : NULL, error);
}

void ayna_pointer_detach(ayna_place pointer) {
    const ayna_pointer_ops *ops = ayna_pointer_ops_of(pointer.type);
    if (ops)
        ops->detach(pointer.data);
    else
        ayna_store_pointer(pointer.data, NULL);
}

/* A class's own `operator new` applies where the global one would. */
static bool uses_class_heap(const ayna_type *pointer, const ayna_type *type) {
    return ayna_container_of(pointer)->heap && ayna_class_of(type)->allocate;
}

ayna_result ayna_target_allocate(const ayna_type *pointer, const ayna_type *type,
                                 const ayna_store *store, void **object, ayna_error *error) {
    if (!uses_class_heap(pointer, type))
        return ayna_storage_allocate(pointer, 1, type->size, type->align, store, object, error);
    *object = ayna_class_of(type)->allocate();
    return *object ? AYNA_OK : ayna_fail_memory(error);
}

void ayna_target_release(const ayna_type *pointer, const ayna_type *type, void *object,
                         const ayna_store *store) {
    if (uses_class_heap(pointer, type))
        ayna_class_of(type)->deallocate(object);
    else
        ayna_storage_release(pointer, object, type->align, store);
}

static ayna_result set(ayna_place pointer, void *target, const ayna_type *type, ayna_error *error) {
    const ayna_pointer_ops *ops = ayna_pointer_ops_of(pointer.type);
    if (!ops)
        ayna_store_pointer(pointer.data, target);
    else if (!ops->set(pointer.data, target, type))
        return ayna_fail_making(pointer.type, error);
    return AYNA_OK;
}

ayna_result ayna_pointer_attach(ayna_place pointer, ayna_place object, const ayna_store *store,
                                ayna_error *error) {
    void *target = NULL;
    AYNA_TRY(ayna_upcast(object, pointer.type->element, &target, error));
    AYNA_TRY(ayna_storage_end_later(pointer.type, object.type, object.data, 1, store, error));
    return set(pointer, target, object.type, error);
}

static ayna_result check_holds(const ayna_type *pointer, const ayna_type *type, ayna_error *error) {
    const ayna_type *element = pointer->element;
    if (!ayna_type_is_a(type, element))
        return ayna_fail(error, AYNA_WRONG_TYPE, "'%s' does not derive from '%s'", type->name,
                         element->name);
    if (type != element && !ayna_pointer_is_dynamic(pointer))
        return ayna_fail(error, AYNA_WRONG_TYPE,
                         "'%s' cannot hold a '%s': give '%s' a virtual destructor or a `tag`",
                         pointer->name, type->name, element->name);
    const ayna_pointer_ops *ops = ayna_pointer_ops_of(pointer);
    bool goes_by_name = ops && ops->type_name && !ayna_class_of(element)->rtti_name;
    if (ayna_class_of(element)->complete && !ayna_class_of(type)->complete && !goes_by_name)
        return ayna_fail(error, AYNA_WRONG_TYPE,
                         "'%s' has no vtable of its own, so '%s' would take it for its base",
                         type->name, pointer->name);
    if (type->kind == AYNA_KIND_STRUCT && type->tag.field && !ayna_class_of(type)->complete &&
        !ayna_type_attributes(type)->when_count)
        return ayna_fail(error, AYNA_WRONG_TYPE,
                         "'%s' has no `when`, so its tag cannot tell it from its subtypes",
                         type->name);
    return AYNA_OK;
}

ayna_result ayna_pointer_emplace(ayna_place pointer, const ayna_type *type, const ayna_store *store,
                                 void **object, ayna_error *error) {
    AYNA_TRY(check_holds(pointer.type, type, error));
    AYNA_TRY(ayna_plan_require(type, error));
    AYNA_TRY(ayna_target_allocate(pointer.type, type, store, object, error));
    ayna_result result = ayna_construct(type, *object, 1, error);
    if (result == AYNA_OK) {
        result = ayna_pointer_attach(pointer, ayna_place_of(type, *object), store, error);
        if (result == AYNA_OK)
            return AYNA_OK;
        ayna_destruct(type, *object, 1);
    }
    ayna_target_release(pointer.type, type, *object, store);
    return result;
}

ayna_result ayna_pointer_aim(ayna_place link, void *target, ayna_error *error) {
    ayna_place whole = ayna_place_of(link.type->element, target);
    /* A link may lead to a type that is not reflected. Its adapter then hears the static one. */
    if (target && ayna_pointer_ops_of(link.type))
        (void)ayna_dynamic(&whole, NULL, NULL);
    ayna_pointer_detach(link);
    return target ? set(link, target, whole.type, error) : AYNA_OK;
}

ayna_result ayna_pointer_share(ayna_place pointer, ayna_place owner, ayna_error *error) {
    ayna_place whole;
    void *target = NULL;
    AYNA_TRY(ayna_pointer_target(owner, &whole, error));
    AYNA_TRY(ayna_upcast(whole, pointer.type->element, &target, error));
    if (owner.type->storage == AYNA_STORAGE_SHARED &&
        ayna_pointer_ops_of(pointer.type)
            ->share(pointer.data, target, owner.data, ayna_pointer_ops_of(owner.type)))
        return AYNA_OK;
    return ayna_fail(error, AYNA_WRONG_TYPE, "'%s' cannot share an object with '%s'",
                     pointer.type->name, owner.type->name);
}
