/* Emptying a member that a custom copy has filled, without knowing how deep that copy went. */
#ifndef AYNA_OBJECT_SPARE_H
#define AYNA_OBJECT_SPARE_H

#include "object/place.h"

/* Like `ayna_clear`, but frees nothing that `source` holds too. */
void ayna_clear_sparing(ayna_place value, ayna_place source);

#endif
