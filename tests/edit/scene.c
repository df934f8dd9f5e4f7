#include "scene.h"

void actor_changed(Actor *actor) {
    actor->changes++;
}
