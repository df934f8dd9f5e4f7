/* The types of marked.h, by the macros. */
#ifndef TESTS_ROUTES_LISTED_H
#define TESTS_ROUTES_LISTED_H

#include <ayna/macros.h>

#include "hooks.h"

#define KIND(X) X(KIND_GRUNT) X(KIND_BOSS, 5, was("CHIEF")) X(KIND_GHOST)
AYNA_ENUM(Kind, KIND, strip_prefix("KIND_"));

#define TRAITS(X) X(FLIES, 1) X(SWIMS, 1 << 1)
AYNA_ENUM(Traits, TRAITS, flags);

AYNA_TYPEDEF(float, Ratio, range(0, 1), widget("slider"));

#define VEC3(X) X(FIELD, float, x) X(FIELD, float, y) X(FIELD, float, z)
AYNA_STRUCT(Vec3, VEC3);

#define BUFFER(X) X(FIELD, int, value) X(FIELD, void *, block, skip)
AYNA_STRUCT(Buffer, BUFFER, init(buffer_init), copy(buffer_copy), destroy(buffer_destroy),
            equal(buffer_equal), hash(buffer_hash), print(buffer_print));

#define COLOR(X) X(ARRAY, unsigned char, rgb, 3)
AYNA_STRUCT(Color, COLOR, init(color_default), saved_as(ayna_string, color_save, color_load));

#define ENEMY_ID(X) X(FIELD, uint32_t, number)
AYNA_STRUCT(EnemyId, ENEMY_ID, handle(enemy_resolve, Enemy));

#define POWER(X)                                                                                   \
    X(FIELD, double, magic, when(KIND_BOSS, KIND_GHOST))                                           \
    X(FIELD, short, muscle, otherwise)
AYNA_UNION(Power, POWER);

#define SHAPE(X) X(FIELD, int, sort)
AYNA_STRUCT(Shape, SHAPE, tag(sort), when(0));

#define CIRCLE(X) X(BASE, Shape, shape) X(FIELD, float, radius, default(0.5))
AYNA_STRUCT(Circle, CIRCLE, when(1));

#define ENEMY(X)                                                                                   \
    X(FIELD, char *, name, owned)                                                                  \
    X(FIELD, float, m_health, range(0, MAX_HEALTH), default(MAX_HEALTH), was("hp"),                \
      meta(unit, "points"), doc("Hit points left."))                                               \
    X(FIELD, Kind, kind, default(KIND_BOSS))                                                       \
    X(FIELD, Power, power, tag(kind))                                                              \
    X(BITS, unsigned, is_alive, 1, default(1))                                                     \
    X(BITS, int, mood, 5, range(-8, 7))                                                            \
    X(FIELD, uint8_t, traits, as(Traits), default(FLIES | SWIMS))                                  \
    X(ARRAY, char, label, 8, default("none"))                                                      \
    X(FIELD, Vec3, scale, default({1, 2, -3}))                                                     \
    X(ARRAY2, float, basis, SLOTS, 2)                                                              \
    X(FIELD, Vec3 *, waypoints, owned, count(waypoint_count))                                      \
    X(FIELD, uint32_t, waypoint_count)                                                             \
    X(ARRAY, short, slots, SLOTS, count(used))                                                     \
    X(FIELD, uint8_t, used)                                                                        \
    X(FIELD, Enemy *, target)                                                                      \
    X(FIELD, Ratio, armour)                                                                        \
    X(EDITOR, ayna_string, note)                                                                   \
    X(FIELD, void *, cache, transient)
AYNA_STRUCT(Enemy, ENEMY, after_change(enemy_changed), strip_prefix("m_"));

#define LEVEL(X)                                                                                   \
    X(FIELD, ayna_string, heading, name("title"), default("untitled"))                             \
    X(FIELD, AYNA_ARRAY(Enemy), enemies)                                                           \
    X(FIELD, AYNA_ARRAY(Shape *), shapes, each(owned))                                             \
    X(FIELD, AYNA_MAP(ayna_string, int32_t), scores)                                               \
    X(FIELD, AYNA_SET(Kind), seen)                                                                 \
    X(FIELD, AYNA_OPTIONAL(double), limit)                                                         \
    X(FIELD, uint8_t *, data, owned, allocator(counting_heap), count(pairs *STRIDE), bytes)        \
    X(FIELD, int, pairs)                                                                           \
    X(FIELD, const char *, source, live_if(pairs > 0))                                             \
    X(FIELD, Buffer, buffer)                                                                       \
    X(FIELD, Color, sky)                                                                           \
    X(FIELD, EnemyId, boss)                                                                        \
    X(FIELD, ayna_name, zone)                                                                      \
    X(FIELD, ayna_text, greeting)                                                                  \
    X(FIELD, AYNA_WEAK(Enemy), hunted)                                                             \
    X(FIELD, AYNA_LAZY(Enemy), rival)                                                              \
    X(FIELD, AYNA_SOFT(Level), next)                                                               \
    X(FIELD, AYNA_SUBTYPE(Shape), tool)                                                            \
    X(FIELD, AYNA_MULTICAST(OnHit), on_hit)                                                        \
    X(FIELD, struct Timer *, timer, transient)
AYNA_STRUCT(Level, LEVEL, version(1), migrate(level_migrate), after_load(level_loaded));

static inline void describe_listed(ayna_builder *builder) {
    AYNA_DESCRIBE(builder, Level);
    AYNA_DESCRIBE(builder, Enemy);
    AYNA_DESCRIBE(builder, Kind);
    AYNA_DESCRIBE(builder, Traits);
    AYNA_DESCRIBE(builder, Ratio);
    AYNA_DESCRIBE(builder, Vec3);
    AYNA_DESCRIBE(builder, Buffer);
    AYNA_DESCRIBE(builder, Color);
    AYNA_DESCRIBE(builder, EnemyId);
    AYNA_DESCRIBE(builder, Power);
    AYNA_DESCRIBE(builder, Shape);
    AYNA_DESCRIBE(builder, Circle);
    ayna_builder_alias(builder, "OnHit", "void (*)(Enemy *enemy, float damage)");
}

#endif
