/* Its second release: a rename, a wider number, and a scalar that became a list. */
#include <ayna/ayna.h>

typedef enum Class { ROGUE, WARRIOR, MAGE } Class;

typedef struct AYNA() Hero {
    ayna_string name;
    AYNA(was("hp")) int32_t health;
    Class kind;
    AYNA(was("weapon")) AYNA_ARRAY(ayna_string) weapons;
    int minutes;
} Hero;
