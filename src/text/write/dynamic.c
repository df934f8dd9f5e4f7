/* Dynamic values, whose keys are written as they are. */
#include <math.h>

#include "core/registry.h"
#include "object/choice.h"
#include "text/write/writer.h"

enum { MOST_ON_A_LINE = 4 };

ayna_result ayna_write_entries(ayna_writer *w, const ayna_type *any, const ayna_value *map) {
    const ayna_type *type = any->registry->builtins[AYNA_TYPE_VALUE];
    AYNA_TRY(ayna_plan_require(type, w->error));
    for (size_t i = 0; i < map->as.map.count; i++) {
        const ayna_value_entry *entry = &map->as.map.data[i];
        ayna_text_view key = {ayna_string_text(&entry->key), ayna_string_length(&entry->key)};
        AYNA_TRY(ayna_write_check_text(w, &key));
        ayna_write_item(w, key.text, key.length);
        AYNA_TRY(ayna_write_step(w, ayna_place_of(type, &entry->value), AYNA_TRAIL_KEY, key.text,
                                 key.length));
    }
    return AYNA_OK;
}

/* As for a struct. */
static bool is_small(const ayna_value_map *map) {
    for (size_t i = 0; i < map->count; i++)
        if (i == MOST_ON_A_LINE || map->data[i].value.kind >= AYNA_VALUE_STRING)
            return false;
    return true;
}

ayna_result ayna_write_dynamic(ayna_writer *w, ayna_place place) {
    ayna_value *value = place.data;
    /* Paths do not name the arms of a dynamic value, so no link can lead to one. */
    if (w->pass != AYNA_PASS_WRITE)
        return AYNA_OK;
    if (value->kind == AYNA_VALUE_MAP) {
        ayna_nest nest;
        AYNA_TRY(ayna_write_open(w, &nest, true, is_small(&value->as.map)));
        nest.keeps_order = true;
        return ayna_write_close(w, ayna_write_entries(w, place.type, value));
    }
    if (value->kind == AYNA_VALUE_FLOAT && !isfinite(value->as.real) &&
        !w->syntax->has_non_finite && !w->is_for_people && !w->is_for_reader)
        return ayna_fail(
            w->error, AYNA_UNSUPPORTED,
            "%s has no nan or infinity, and a dynamic value would read back as a string",
            w->syntax->name);
    const ayna_field *arm = ayna_union_arm(place.type->own[1].type, value->kind);
    if (arm)
        return ayna_write_value(w, ayna_place_of(arm->type, &value->as));
    ayna_write_token(w, AYNA_TOKEN_NULL, "null", 4);
    return AYNA_OK;
}
