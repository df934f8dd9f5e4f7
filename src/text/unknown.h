/* Unknown keys, by the address and type of the object that they were in. */
#ifndef AYNA_TEXT_UNKNOWN_H
#define AYNA_TEXT_UNKNOWN_H

#include <ayna/text.h>

#include "containers/address_map.h"
#include "object/place.h"

/* All zeroes is a valid empty one. */
struct ayna_unknown_keys {
    ayna_arena arena; /* Holds all that the values do. */
    ayna_address_map objects;
    size_t count;
};

/* False when out of memory. */
bool ayna_unknown_add(ayna_unknown_keys *keys, ayna_place object, ayna_value_map entries);

const ayna_value *ayna_unknown_find(const ayna_unknown_keys *keys, ayna_place object);

void ayna_unknown_fini(ayna_unknown_keys *keys);

#endif
