#include "scene.h"

void actor_changed(Actor *actor) {
    actor->changes++;
}

ayna_result migrate_rope(ayna_value *data, uint32_t version) {
    (void)version;
    const ayna_value *old = ayna_value_find(data, "centimetres", 11);
    if (!old)
        return AYNA_OK;
    ayna_value metres = {AYNA_VALUE_FLOAT, {.real = (double)old->as.integer / 100}};
    ayna_value *added = ayna_value_put(data, "metres", 6);
    if (added)
        *added = metres;
    return added ? AYNA_OK : AYNA_NO_MEMORY;
}
