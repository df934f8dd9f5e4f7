/* C functions with every way of passing a value. */
#ifndef TESTS_FUNCTIONS_C_API_H
#define TESTS_FUNCTIONS_C_API_H

#include <ayna/ayna.h>

typedef struct Vec2 {
    float x, y;
} Vec2;

typedef enum Element { ELEMENT_FIRE, ELEMENT_ICE } Element;

/** Adds two vectors. */
AYNA() static inline Vec2 vec2_add(Vec2 a, Vec2 b) {
    return (Vec2){a.x + b.x, a.y + b.y};
}

AYNA() static inline double scale(float value, AYNA(default(2)) uint8_t times) {
    return value * (float)times;
}
AYNA() static inline void divide(int a, int b, AYNA(out) int *quotient, AYNA(out) int *rest) {
    *quotient = a / b;
    *rest = a % b;
}

AYNA() size_t length_of(const char *text);
AYNA() void shout(char *text);
AYNA() float sum(AYNA(count(count)) const float *values, int count);
AYNA() Element opposite(Element element);

typedef int (*Combine)(int, int);
AYNA() int add(int a, int b);
AYNA() int fold(Combine combine, int a, int b);

typedef struct Damageable Damageable;
struct AYNA(interface) Damageable {
    char unused;
};
AYNA(method(Damageable), name("hit")) float damageable_hit(Damageable *self, float damage);

typedef struct AYNA(implements(Damageable)) Enemy {
    float health;
    Vec2 half_position;
    Combine combine;
    AYNA_ARRAY(float) scores;
} Enemy;

AYNA(method(Enemy), name("hit")) float enemy_hit(Enemy *self, float damage);
AYNA(method(Enemy), name("is_alive")) bool enemy_is_alive(const Enemy *self);
AYNA(method(Enemy), getter("position")) Vec2 enemy_position(const Enemy *self);
AYNA(method(Enemy), setter("position")) void enemy_set_position(Enemy *self, Vec2 position);
AYNA(method(Enemy), getter("percent")) int enemy_percent(const Enemy *self);

/* Only its functions know what it is. */
typedef struct Timer Timer;
void timer_free(Timer *timer);
AYNA(owned(timer_free)) Timer *timer_new(int ticks);
AYNA() int timer_tick(Timer *timer);
AYNA() void timer_stop(AYNA(consumes) Timer *timer);

AYNA() extern int timers_alive;
AYNA() static const float gravity = 9.5F;

#endif
