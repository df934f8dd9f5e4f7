/** The dynamic value: any document, without a type. All zeroes is null.
 *
 *  It is the reflected type `ayna_value`, so it can be a field, and `ayna_clone`, `ayna_equal`,
 *  `ayna_fini`, paths and the text formats work on it. Threads: as for any plain struct. */
#ifndef AYNA_VALUE_H
#define AYNA_VALUE_H

#include <ayna/array.h>
#include <ayna/string.h>

AYNA_BEGIN_C

typedef enum ayna_value_kind {
    AYNA_VALUE_NULL,
    AYNA_VALUE_BOOL,
    AYNA_VALUE_INT,
    AYNA_VALUE_UINT, /**< Only for integers above INT64_MAX. */
    AYNA_VALUE_FLOAT,
    AYNA_VALUE_STRING,
    AYNA_VALUE_LIST,
    AYNA_VALUE_MAP
} ayna_value_kind;

typedef struct ayna_value ayna_value;
typedef struct ayna_value_entry ayna_value_entry;
typedef AYNA_ARRAY(ayna_value) ayna_value_list;
/** Entries keep the order in which they were read or added. */
typedef AYNA_ARRAY(ayna_value_entry) ayna_value_map;

struct ayna_value {
    ayna_value_kind kind;
    union {
        bool boolean;
        int64_t integer;
        uint64_t large;
        double real;
        ayna_string string;
        ayna_value_list list;
        ayna_value_map map;
    } as;
};

struct ayna_value_entry {
    ayna_string key;
    ayna_value value;
};

/** The value under a key, by linear search; NULL if there is none or `map` is not a map. */
AYNA_API ayna_value *ayna_value_find(const ayna_value *map, const char *key, size_t length);

/** The value under a key, added as null if it is new. A null `map` becomes a map.
 *  NULL when out of memory or if `map` is of another kind. Other entries may move. */
AYNA_API ayna_value *ayna_value_put(ayna_value *map, const char *key, size_t length);

/** A new null at the end of a list. A null `list` becomes a list.
 *  NULL when out of memory or if `list` is of another kind. Other elements may move. */
AYNA_API ayna_value *ayna_value_push(ayna_value *list);

AYNA_END_C

#endif
