#include "c_api.h"

#include <stdlib.h>
#include <string.h>

size_t length_of(const char *text) {
    return text ? strlen(text) : SIZE_MAX;
}
void shout(char *text) {
    text[0] = '!';
}
Element opposite(Element element) {
    return element == ELEMENT_FIRE ? ELEMENT_ICE : ELEMENT_FIRE;
}
int add(int a, int b) {
    return a + b;
}
int fold(Combine combine, int a, int b) {
    return combine(a, b);
}

float sum(const float *values, int count) {
    float total = 0;
    for (int i = 0; i < count; i++)
        total += values[i];
    return total;
}

float enemy_hit(Enemy *self, float damage) {
    return self->health -= damage;
}
bool enemy_is_alive(const Enemy *self) {
    return self->health > 0;
}
int enemy_percent(const Enemy *self) {
    return (int)self->health;
}
Vec2 enemy_position(const Enemy *self) {
    return vec2_add(self->half_position, self->half_position);
}
void enemy_set_position(Enemy *self, Vec2 position) {
    self->half_position = (Vec2){position.x / 2, position.y / 2};
}

struct Timer {
    int ticks;
};

int timers_alive;

Timer *timer_new(int ticks) {
    Timer *timer = malloc(sizeof *timer);
    if (timer)
        timer->ticks = ticks;
    timers_alive++;
    return timer;
}

void timer_free(Timer *timer) {
    timers_alive--;
    free(timer);
}

int timer_tick(Timer *timer) {
    return --timer->ticks;
}
void timer_stop(Timer *timer) {
    timer_free(timer);
}
