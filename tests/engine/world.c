#include "world.h"

Enemy *enemies_by_id[4];

Enemy *enemy_by_id(const void *id) {
    return enemies_by_id[((const EnemyId *)id)->index];
}

float enemy_hurt(Enemy *enemy, float amount) {
    return enemy->health -= amount;
}

float halve(float amount) {
    return amount / 2;
}

int negate(int number) {
    return -number;
}

ayna_result tower_loaded(void *tower, const ayna_hook_context *context) {
    ayna_handle handle;
    ayna_result result = ayna_track(ayna_ref_of(context->type, tower), &handle, context->error);
    return result == AYNA_OK ? ayna_handle_set_guid(handle, ((Tower *)tower)->guid, context->error)
                             : result;
}
