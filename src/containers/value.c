#include <ayna/value.h>

#include <string.h>

ayna_value *ayna_value_find(const ayna_value *map, const char *key, size_t length) {
    for (size_t i = 0; map->kind == AYNA_VALUE_MAP && i < map->as.map.count; i++) {
        ayna_value_entry *entry = &map->as.map.data[i];
        if (ayna_string_length(&entry->key) == length &&
            memcmp(ayna_string_text(&entry->key), key, length) == 0)
            return &entry->value;
    }
    return NULL;
}

ayna_value *ayna_value_put(ayna_value *map, const char *key, size_t length) {
    ayna_value *found = ayna_value_find(map, key, length);
    if (found || (map->kind != AYNA_VALUE_MAP && map->kind != AYNA_VALUE_NULL))
        return found;
    ayna_value_map entries = map->kind == AYNA_VALUE_MAP ? map->as.map : (ayna_value_map){0};
    ayna_value_entry entry = {0};
    if (!ayna_string_assign(&entry.key, key, length) || !AYNA_ARRAY_PUSH(&entries, entry)) {
        ayna_string_fini(&entry.key);
        return NULL;
    }
    *map = (ayna_value){AYNA_VALUE_MAP, {.map = entries}};
    return &entries.data[entries.count - 1].value;
}

ayna_value *ayna_value_push(ayna_value *list) {
    if (list->kind != AYNA_VALUE_LIST && list->kind != AYNA_VALUE_NULL)
        return NULL;
    ayna_value_list elements = list->kind == AYNA_VALUE_LIST ? list->as.list : (ayna_value_list){0};
    if (!AYNA_ARRAY_INSERT(&elements, elements.count, 1))
        return NULL;
    *list = (ayna_value){AYNA_VALUE_LIST, {.list = elements}};
    return &elements.data[elements.count - 1];
}
