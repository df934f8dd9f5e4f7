#include "object/map.h"

#include "object/life.h"

ayna_result ayna_map_insert(ayna_place map, const void *key, void **value, bool *added,
                            ayna_error *error) {
    const ayna_map_ops *ops = ayna_map_ops_of(map.type);
    const ayna_type *element = map.type->element;
    if (!ops->insert)
        return ayna_fail_no_default(element, error);
    *value = ops->insert(map.data, key, added);
    if (!*value)
        return ayna_fail_making(element, error);
    if (!*added || map.type->kind == AYNA_KIND_SET)
        return AYNA_OK;
    ayna_result result = ayna_adopt(element, *value, 1, error);
    if (result != AYNA_OK)
        ops->erase(map.data, key);
    return result;
}
