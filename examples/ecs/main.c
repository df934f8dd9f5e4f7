/* Paths, handles and delegates follow a component that moves, and fail clearly once it is gone. */
#include <stdio.h>
#include <stdlib.h>

#include "ecs.ayna.h"
#include "ecs.h"

static ayna_error error;

static void check(ayna_result result) {
    if (result == AYNA_OK)
        return;
    ayna_error_print(&error);
    exit(1);
}

/* What a script or an inspector does: it keeps the handle, never the address. */
static void inspect(ayna_handle handle) {
    ayna_ref body;
    ayna_text_view name;
    double health = 0;
    if (ayna_handle_resolve(handle, &body, &error) != AYNA_OK) {
        printf("refused: %s\n", error.message);
        return;
    }
    check(ayna_get_string(body, "name", &name, &error));
    check(ayna_get_float(body, "health", &health, &error));
    printf("%s has %g health\n", name.text, health);
}

static void spring(Trap *trap) {
    ayna_arg damage = ayna_arg_float(30);
    check(ayna_multicast_broadcast(&trap->sprung.state, &damage, 1, &error));
    printf("the trap hit %zu\n", ayna_multicast_count(&trap->sprung.state));
}

static void play(const ayna_registry *registry, ayna_ref root) {
    Trap *trap = root.data;
    Entity rat = entity_spawn("rat");
    trap->bait = entity_spawn("goblin");

    ayna_ref bait;
    ayna_ref sprung;
    ayna_listener listener = {.function = ayna_registry_find_function(registry, "Body::hurt")};
    check(ayna_ref_at(root, "bait", &bait, &error));
    check(ayna_ref_at(root, "sprung", &sprung, &error));
    check(ayna_handle_from_id(bait, &listener.object, &error));
    check(ayna_multicast_add(sprung, &listener, NULL, &error));
    spring(trap);
    inspect(listener.object);

    const Body *before = entity_body(&trap->bait);
    entity_despawn(rat);
    printf("the goblin's body has %s\n", entity_body(&trap->bait) == before ? "stayed" : "moved");
    check(ayna_set_float(root, "bait.health", 90, &error));
    spring(trap);
    inspect(listener.object);

    /* The troll takes over the goblin's index and its address. */
    entity_despawn(trap->bait);
    entity_spawn("troll");
    spring(trap);
    inspect(listener.object);
    ayna_handle_end(listener.object);
}

int main(void) {
    ayna_registry *registry = ayna_registry_create();
    ayna_ref trap;
    if (!registry)
        return 1;
    check(ayna_registry_add(registry, ecs_module(), NULL, &error));
    check(ayna_create_named(registry, "Trap", &trap, &error));
    play(registry, trap);
    ayna_destroy(trap.data);
    entities_fini();
    ayna_registry_destroy(registry);
    ayna_context_clear();
    return 0;
}
