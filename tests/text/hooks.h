/* Types whose text depends on their own code, or on their members' values. */
#ifndef TESTS_TEXT_HOOKS_H
#define TESTS_TEXT_HOOKS_H

#include <ayna/ayna.h>

typedef struct AYNA(saved_as(ayna_string, save_rgb, load_rgb), print(print_rgb)) Rgb {
    uint8_t r, g, b;
} Rgb;

ayna_result save_rgb(const Rgb *colour, ayna_string *text, const ayna_hook_context *context);
ayna_result load_rgb(Rgb *colour, const ayna_string *text, const ayna_hook_context *context);
bool print_rgb(const Rgb *colour, ayna_string *text);

typedef struct AYNA() Palette {
    Rgb main;
    AYNA_ARRAY(Rgb) others;
    AYNA_MAP(Rgb, int) uses;
} Palette;

/* Version 1 had `percent` in place of `health`, and before that there was only `dead`. */
typedef struct AYNA(version(2), migrate(migrate_hero)) Hero {
    float health;
    AYNA_ARRAY(ayna_string) titles;
    AYNA_OPTIONAL(int) level;
    struct Hero *friend_of;
} Hero;

ayna_result migrate_hero(ayna_value *data, uint32_t version, const ayna_hook_context *context);

typedef struct AYNA() Veteran {
    AYNA(base) Hero hero;
    int battles;
} Veteran;

typedef struct AYNA() Party {
    AYNA_ARRAY(Hero) heroes;
} Party;

typedef struct AYNA(after_load(finish_step)) Step {
    int number;
    struct Step *next;
} Step;

typedef struct AYNA(after_load(finish_recipe)) Recipe {
    Step first;
    AYNA_ARRAY(Step) rest;
} Recipe;

ayna_result finish_step(Step *step, const ayna_hook_context *context);
ayna_result finish_recipe(Recipe *recipe, const ayna_hook_context *context);

typedef struct AYNA() Sprite {
    AYNA(owned, live_if(mode == 2), count(width * 2)) ayna_string *frames;
    AYNA(live_if(mode != 0)) int width;
    int mode;
} Sprite;

typedef struct AYNA() Channels {
    AYNA(each(owned, count(lengths[index]))) ayna_string *names[2];
    int lengths[2];
} Channels;

AYNA() int twice(int value);

typedef struct AYNA() Button {
    int (*action)(int);
} Button;

#endif
