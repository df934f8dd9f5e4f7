#include "object/list.h"

#include <ayna/array.h>

#include "core/expression.h"
#include "core/number.h"
#include "object/life.h"
#include "object/storage.h"

ayna_result ayna_list_declared_count(ayna_place list, size_t *count, ayna_error *error) {
    const ayna_expression *expression = ayna_controls_of(list.field)->count;
    if (!expression)
        return ayna_fail(error, AYNA_UNSUPPORTED, "'%s' has no length apart from its holder",
                         list.type->name);
    int64_t value = 0;
    if (!ayna_expression_evaluate(expression, list.data, &value) || value < 0 ||
        (uint64_t)value > SIZE_MAX / 2 / (list.type->element->size | 1))
        return ayna_fail(error, AYNA_BAD_DATA, "the count '%s' is negative, undefined or too large",
                         ayna_field_attributes(list.field)->count);
    *count = (size_t)value;
    return AYNA_OK;
}

static ayna_result counted_span(ayna_place list, ayna_span *span, ayna_error *error) {
    size_t count = 0;
    AYNA_TRY(ayna_list_declared_count(list, &count, error));
    if (list.type->storage != AYNA_STORAGE_INLINE) {
        char *data = ayna_load_pointer(list.data);
        *span = (ayna_span){data, data ? count : 0, !data && count};
        return AYNA_OK;
    }
    if (count > list.type->length)
        return ayna_fail(error, AYNA_BAD_DATA, "the count '%s' is %zu, but '%s' holds only %u",
                         ayna_field_attributes(list.field)->count, count, list.type->name,
                         (unsigned)list.type->length);
    *span = (ayna_span){list.data, count, false};
    return AYNA_OK;
}

ayna_result ayna_list_span(ayna_place list, ayna_span *span, ayna_error *error) {
    *span = (ayna_span){0};
    const ayna_list_ops *ops = ayna_list_ops_of(list.type);
    if (ops) {
        span->count = ops->size(list.data);
        span->data = ops->data ? ops->data(list.data) : NULL;
    } else if (list.type->storage == AYNA_STORAGE_AYNA) {
        ayna_array header;
        memcpy(&header, list.data, sizeof header);
        *span = (ayna_span){header.data, header.count, false};
    } else if (list.type->kind == AYNA_KIND_ARRAY) {
        *span = (ayna_span){list.data, list.type->length, false};
    } else {
        return counted_span(list, span, error);
    }
    return AYNA_OK;
}

void *ayna_list_at_slowly(ayna_place list, size_t index) {
    static const bool values[] = {false, true};
    const ayna_list_ops *ops = ayna_list_ops_of(list.type);
    return ops->get_bit ? (void *)&values[ops->get_bit(list.data, index)]
                        : ops->at(list.data, index);
}

ayna_result ayna_list_append(ayna_place list, size_t count, ayna_error *error) {
    const ayna_list_ops *ops = ayna_list_ops_of(list.type);
    const ayna_type *element = list.type->element;
    if (count == 0)
        return AYNA_OK;
    if (!ops->insert)
        return ayna_fail_no_default(element, error);
    size_t had = ops->size(list.data);
    if (!ops->insert(list.data, had, count))
        return ayna_fail_making(element, error);
    if (!ayna_has_trait(element, AYNA_TRAIT_REBUILDS))
        return AYNA_OK;
    ayna_span span;
    ayna_result result = ayna_list_span(list, &span, error);
    for (size_t i = had; i < span.count && result == AYNA_OK; i++)
        result = ayna_adopt(element, ayna_list_at(list, span, i), 1, error);
    if (result != AYNA_OK) {
        for (size_t i = had; i < span.count; i++)
            ayna_strip(ayna_place_of(element, ayna_list_at(list, span, i)));
        ops->erase(list.data, had, count);
    }
    return result;
}

ayna_result ayna_block_allocate(const ayna_type *list, size_t count, const ayna_store *store,
                                void **block, ayna_error *error) {
    *block = NULL;
    if (count == 0)
        return AYNA_OK;
    return ayna_storage_allocate(list, count, list->element->size, list->element->align, store,
                                 block, error);
}

ayna_result ayna_block_create(const ayna_type *list, size_t count, const ayna_store *store,
                              void **block, ayna_error *error) {
    const ayna_block_ops *ops = ayna_container_of(list)->block;
    ayna_result result;
    if (ops && count) {
        if (!ops->create)
            return ayna_fail_no_default(list->element, error);
        *block = ops->create(count);
        if (!*block)
            return ayna_fail_making(list->element, error);
        result = ayna_adopt(list->element, *block, count, error);
    } else {
        AYNA_TRY(ayna_block_allocate(list, count, store, block, error));
        result = ayna_construct(list->element, *block, count, error);
        count = 0;
    }
    if (result != AYNA_OK) {
        ayna_block_destroy(list, *block, count, store);
        *block = NULL;
    }
    return result;
}

void ayna_block_release(const ayna_type *list, void *block, size_t count, const ayna_store *store) {
    const ayna_block_ops *ops = ayna_container_of(list)->block;
    if (ops && block) {
        ops->destroy(block);
        return;
    }
    ayna_run_destructors(list->element, block, count);
    ayna_storage_release(list, block, list->element->align, store);
}

void ayna_block_destroy(const ayna_type *list, void *block, size_t count, const ayna_store *store) {
    if (!store || !store->holds_owned)
        ayna_strip_objects(list->element, block, count);
    ayna_block_release(list, block, count, store);
}

static ayna_result check_fit(ayna_sibling sibling, size_t count, ayna_error *error) {
    const ayna_field *field = sibling.field;
    if (!field || ayna_integer_fits(ayna_kind_is_signed(field->scalar), ayna_field_width(field),
                                    false, count))
        return AYNA_OK;
    return ayna_fail(error, AYNA_OUT_OF_RANGE, "%zu elements are more than '%s' can count", count,
                     field->name);
}

ayna_result ayna_list_check_count(ayna_place list, size_t count, ayna_error *error) {
    if (list.type->storage == AYNA_STORAGE_INLINE && count > list.type->length)
        return ayna_fail(error, AYNA_OUT_OF_RANGE, "expected at most %u elements, not %zu",
                         (unsigned)list.type->length, count);
    AYNA_TRY(check_fit(ayna_controls_of(list.field)->own_count, count, error));
    return check_fit(ayna_controls_of(list.field)->capacity, count, error);
}

void ayna_list_point(ayna_place list, void *block, size_t count, size_t capacity) {
    if (list.type->storage == AYNA_STORAGE_AYNA) {
        memcpy(list.data, &(ayna_array){block, count, capacity}, sizeof(ayna_array));
        return;
    }
    const ayna_controls *controls = ayna_controls_of(list.field);
    if (controls->own_count.field)
        ayna_sibling_store(controls->own_count, list.data, count);
    if (list.type->storage == AYNA_STORAGE_INLINE)
        return;
    ayna_store_pointer(list.data, block);
    if (controls->capacity.field)
        ayna_sibling_store(controls->capacity, list.data, capacity);
}

ayna_result ayna_list_install(ayna_place list, void *block, size_t count, const ayna_store *store,
                              ayna_error *error) {
    bool is_ayna = list.type->storage == AYNA_STORAGE_AYNA;
    if (!is_ayna) {
        AYNA_TRY(ayna_list_check_count(list, count, error));
        AYNA_TRY(ayna_storage_end_later(list.type, list.type->element, block, count, store, error));
    }
    ayna_list_point(list, block, count,
                    is_ayna && ayna_goes_in_arena(list.type, store) ? 0 : count);
    return AYNA_OK;
}
