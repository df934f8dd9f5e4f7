/* Its third release: more renames, and a change of unit that needs a migration. */
#include <ayna/ayna.h>

typedef enum Class { ROGUE, KNIGHT AYNA(was("WARRIOR")), MAGE } Class;

static inline ayna_result minutes_to_seconds(ayna_value *hero, uint32_t version,
                                             const ayna_hook_context *context) {
    (void)version;
    ayna_value *minutes = ayna_value_find(hero, "minutes", 7);
    if (!minutes)
        return AYNA_OK;
    if (minutes->kind != AYNA_VALUE_INT)
        return ayna_error_raise(context->error, AYNA_BAD_DATA, "expected whole minutes");
    minutes->as.integer *= 60;
    return AYNA_OK;
}

typedef struct AYNA(was("Hero"), version(1), migrate(minutes_to_seconds)) Player {
    ayna_string name;
    AYNA(was("health", "hp")) double hit_points;
    Class kind;
    AYNA(was("weapon")) AYNA_ARRAY(ayna_string) weapons;
    AYNA(was("minutes")) int64_t seconds;
    AYNA(default(1)) int level;
} Player;
