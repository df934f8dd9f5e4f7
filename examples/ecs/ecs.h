/* A small entity system. Components are packed, so they move when one is added or removed. */
#ifndef ECS_H
#define ECS_H

#include <ayna/ayna.h>

typedef struct AYNA() Body {
    ayna_name name;
    AYNA(range(0, 100)) float health;
} Body;

AYNA(method(Body), name("hurt")) void body_hurt(Body *body, float amount);

struct Entity;

/** Where the entity's body is now; NULL once it is despawned. */
Body *entity_body(const struct Entity *entity);

/** `handle` is all that Ayna needs to know: it asks again on every access. */
typedef struct AYNA(handle(entity_body)) Entity {
    uint32_t index;
    uint32_t generation;
} Entity;

typedef struct AYNA() Trap {
    Entity bait;
    AYNA_MULTICAST(void (*)(float)) sprung;
} Trap;

/** Gives an entity without a body when out of memory. */
Entity entity_spawn(const char *name);
void entity_despawn(Entity entity);
void entities_fini(void);

#endif
