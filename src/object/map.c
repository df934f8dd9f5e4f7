#include "object/map.h"

#include "object/life.h"

static const ayna_map_ops *ops_of(ayna_place map) {
    return map.type->desc->container->map;
}

static size_t round_up(size_t size, size_t align) {
    return (size + align - 1) / align * align;
}

static void *value_of(const ayna_type *map, void *entry) {
    return map->kind == AYNA_KIND_SET ? entry
                                      : ayna_map_value(entry, map->key->size, map->element->align);
}

static ayna_map_layout layout_of(const ayna_type *map) {
    const ayna_type *key = map->key;
    const ayna_type *value = map->element;
    size_t align = key->align > value->align ? key->align : value->align;
    size_t end =
        map->kind == AYNA_KIND_SET ? key->size : round_up(key->size, value->align) + value->size;
    bool is_text = key->kind == AYNA_KIND_STRING && key->storage == AYNA_STORAGE_AYNA;
    return ayna_map_layout_of(round_up(end, align), align, is_text ? 0 : key->size);
}

bool ayna_map_is_ordered(const ayna_type *map) {
    return !ayna_map_is_own(map) && map->desc->container->map->is_ordered;
}

size_t ayna_map_size(ayna_place map) {
    return ayna_map_is_own(map.type) ? ayna_map_header(map).count : ops_of(map)->size(map.data);
}

bool ayna_map_each(ayna_place map, ayna_entry_fn visit, void *user) {
    if (!ayna_map_is_own(map.type))
        return ops_of(map)->each(map.data, visit, user);
    ayna_map header = ayna_map_header(map);
    for (size_t i = 0; i < header.count; i++) {
        char *entry = (char *)header.entries + i * header.layout.entry_size;
        if (!visit(user, entry, value_of(map.type, entry)))
            return false;
    }
    return true;
}

void *ayna_map_get(ayna_place map, const void *key) {
    return ayna_map_is_own(map.type) ? value_of(map.type, ayna_map_find(map.data, key))
                                     : ops_of(map)->find(map.data, key);
}

ayna_result ayna_map_make_room(ayna_place map, size_t count, ayna_error *error) {
    return !ayna_map_is_own(map.type) || ayna_map_reserve(map.data, count, layout_of(map.type))
               ? AYNA_OK
               : ayna_fail_memory(error);
}

void *ayna_map_insert_raw(ayna_place map, const void *key) {
    return value_of(map.type, ayna_map_put(map.data, key, layout_of(map.type)));
}

ayna_result ayna_map_insert(ayna_place map, const void *key, void **value, bool *added,
                            ayna_error *error) {
    const ayna_type *element = map.type->element;
    bool is_own = ayna_map_is_own(map.type);
    if (!is_own && !ops_of(map)->insert)
        return ayna_fail_no_default(element, error);
    size_t had = ayna_map_size(map);
    *value = is_own ? ayna_map_insert_raw(map, key) : ops_of(map)->insert(map.data, key, added);
    if (!*value)
        return is_own ? ayna_fail_memory(error) : ayna_fail_making(element, error);
    *added = ayna_map_size(map) > had;
    if (!*added || map.type->kind == AYNA_KIND_SET)
        return AYNA_OK;
    ayna_result result = (is_own ? ayna_construct : ayna_adopt)(element, *value, 1, error);
    if (result != AYNA_OK)
        ayna_map_erase(map, key);
    return result;
}

void ayna_map_erase(ayna_place map, const void *key) {
    if (ayna_map_is_own(map.type))
        ayna_map_remove(map.data, key);
    else
        ops_of(map)->erase(map.data, key);
}

void ayna_map_erase_all(ayna_place map) {
    if (ayna_map_is_own(map.type))
        ayna_map_fini(map.data);
    else
        ops_of(map)->clear(map.data);
}
