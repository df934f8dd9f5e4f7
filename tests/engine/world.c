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
