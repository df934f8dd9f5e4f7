#include "c_types.h"

#include <stdlib.h>

int sounds_alive;

void sound_init(Sound *sound) {
    sound->samples = calloc(4, sizeof *sound->samples);
    sound->settings.i8 = (int8_t)sound->settings.health;
    sound->priority = 1;
    sounds_alive++;
}

void sound_destroy(Sound *sound) {
    free(sound->samples);
    free(sound->file);
    sounds_alive--;
}
