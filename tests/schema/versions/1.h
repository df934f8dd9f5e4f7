/* A game's types as it first shipped. */
#include <ayna/ayna.h>

typedef enum Class { WARRIOR, MAGE } Class;

typedef struct AYNA() Hero {
    char name[16];
    int16_t hp;
    Class kind;
    ayna_string weapon;
    int minutes;
} Hero;
