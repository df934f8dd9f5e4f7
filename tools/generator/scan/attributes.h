/* The vocabulary of marks, and reading it. */
#ifndef AYNA_GENERATOR_ATTRIBUTES_H
#define AYNA_GENERATOR_ATTRIBUTES_H

#include "generator/scan/scanner.h"

/* What an attribute can be on. */
enum {
    ON_RECORD = 1 << 0,
    ON_ENUM = 1 << 1,
    ON_FIELD = 1 << 2,
    ON_ENUMERATOR = 1 << 3,
    ON_FUNCTION = 1 << 4,
    ON_VARIABLE = 1 << 5,
    ON_PARAMETER = 1 << 6,
    ON_INTEGER_TYPEDEF = 1 << 7,
    ON_TYPE = ON_RECORD | ON_ENUM,
    ON_VALUE = ON_FIELD | ON_PARAMETER,
    ON_ANY = ON_TYPE | ON_FIELD | ON_ENUMERATOR | ON_FUNCTION | ON_VARIABLE
};

typedef enum argument_kind {
    ARGUMENT_CODE,
    ARGUMENT_STRING,
    ARGUMENT_TYPE,
    ARGUMENT_ATTRIBUTE
} argument_kind;

enum { MANY = 255 };

/* Constant, word, where it goes, fewest and most arguments, their kind, the flag that it sets,
 * and an example. */
/* clang-format off */
#define ATTRIBUTES(X)                                                                              \
    X(SKIP, "skip", ON_ANY, 0, 0, CODE, 0, "")                                                     \
    X(NAME, "name", ON_ANY | ON_PARAMETER, 1, 1, STRING, 0, "(\"health\")")                        \
    X(WAS, "was", ON_ANY, 1, MANY, STRING, 0, "(\"hp\")")                                          \
    X(HIDDEN, "hidden", ON_ANY, 0, 0, CODE, AYNA_HIDDEN, "")                                       \
    X(NOSCRIPT, "noscript", ON_ANY, 0, 0, CODE, AYNA_NOSCRIPT, "")                                 \
    X(WIDGET, "widget", ON_ANY | ON_PARAMETER, 1, 1, STRING, 0, "(\"color\")")                     \
    X(META, "meta", ON_ANY | ON_PARAMETER, 1, 2, CODE, 0, "(unit, \"metres\")")                    \
    X(OPT_IN, "opt_in", ON_RECORD, 0, 0, CODE, 0, "")                                              \
    X(STRIP_PREFIX, "strip_prefix", ON_TYPE, 1, MANY, STRING, 0, "(\"m_\")")                       \
    X(FLAGS, "flags", ON_ENUM, 0, 0, CODE, AYNA_TYPE_FLAGS, "")                                    \
    X(INIT, "init", ON_RECORD, 1, 1, CODE, 0, "(enemy_init)")                                      \
    X(COPY, "copy", ON_RECORD, 1, 1, CODE, 0, "(enemy_copy)")                                      \
    X(DESTROY, "destroy", ON_RECORD, 1, 1, CODE, 0, "(enemy_destroy)")                             \
    X(ADAPTER, "adapter", ON_RECORD, 1, MANY, TYPE, 0, "(list)")                                   \
    X(AYNA_ARRAY, "ayna_array", ON_RECORD, 0, 0, CODE, 0, "")                                      \
    X(DEFAULT, "default", ON_VALUE, 1, 1, CODE, 0, "(100)")                                        \
    X(RANGE, "range", ON_FIELD, 2, 2, CODE, 0, "(0, 100)")                                         \
    X(REQUIRED, "required", ON_FIELD, 0, 0, CODE, AYNA_FIELD_REQUIRED, "")                         \
    X(READONLY, "readonly", ON_FIELD | ON_VARIABLE, 0, 0, CODE, AYNA_FIELD_READONLY, "")           \
    X(TRANSIENT, "transient", ON_FIELD | ON_RECORD, 0, 0, CODE, AYNA_FIELD_TRANSIENT, "")          \
    X(EDITOR_ONLY, "editor_only", ON_FIELD, 0, 0, CODE, AYNA_FIELD_EDITOR_ONLY, "")                \
    X(AS, "as", ON_VALUE, 1, 1, TYPE, 0, "(Team)")                                                 \
    X(OWNED, "owned", ON_FIELD | ON_FUNCTION, 0, 1, CODE, 0, "")                                   \
    X(BORROWED, "borrowed", ON_FIELD, 0, 0, CODE, 0, "")                                           \
    X(COUNT, "count", ON_VALUE, 1, 1, CODE, 0, "(item_count)")                                     \
    X(CAPACITY, "capacity", ON_FIELD, 1, 1, CODE, 0, "(item_capacity)")                            \
    X(BYTES, "bytes", ON_FIELD, 0, 0, CODE, AYNA_FIELD_BYTES, "")                                  \
    X(TAG, "tag", ON_FIELD | ON_RECORD, 1, 1, CODE, 0, "(kind)")                                   \
    X(WHEN, "when", ON_FIELD | ON_RECORD, 1, MANY, CODE, 0, "(SHAPE_BOX)")                         \
    X(OTHERWISE, "otherwise", ON_FIELD, 0, 0, CODE, AYNA_FIELD_OTHERWISE, "")                      \
    X(BASE, "base", ON_FIELD | ON_RECORD, 0, 1, TYPE, 0, "(Shape)")                                \
    X(LIVE_IF, "live_if", ON_FIELD, 1, 1, CODE, 0, "(kind == SOLID)")                              \
    X(EACH, "each", ON_FIELD, 1, MANY, ATTRIBUTE, 0, "(owned)")                                    \
    X(ALLOCATOR, "allocator", ON_FIELD, 1, 2, CODE, 0, "(SDL_malloc, SDL_free)")                   \
    X(VALUES, "values", ON_INTEGER_TYPEDEF, 1, MANY, STRING, 0, "(\"KEY_*\")")                     \
    X(VERSION, "version", ON_RECORD, 1, 1, CODE, 0, "(2)")                                         \
    X(EQUAL, "equal", ON_RECORD, 1, 1, CODE, 0, "(enemy_equal)")                                   \
    X(HASH, "hash", ON_RECORD, 1, 1, CODE, 0, "(enemy_hash)")                                      \
    X(PRINT, "print", ON_RECORD, 1, 1, CODE, 0, "(enemy_print)")                                   \
    X(SAVED_AS, "saved_as", ON_RECORD, 3, 3, TYPE, 0, "(ayna_string, color_save, color_load)")     \
    X(MIGRATE, "migrate", ON_RECORD, 1, 1, CODE, 0, "(enemy_migrate)")                             \
    X(AFTER_LOAD, "after_load", ON_RECORD, 1, 1, CODE, 0, "(enemy_loaded)")                        \
    X(AFTER_CHANGE, "after_change", ON_RECORD, 1, 1, CODE, 0, "(enemy_changed)")                   \
    X(HANDLE, "handle", ON_RECORD, 1, 1, CODE, 0, "(entity_resolve)")                              \
    X(INSTANCE, "instance", ON_RECORD, 2, 2, TYPE, 0, "(\"Handle\", Target)")                      \
    X(AYNA_MAP, "ayna_map", ON_RECORD, 0, 0, CODE, 0, "")                                          \
    X(AYNA_SET, "ayna_set", ON_RECORD, 0, 0, CODE, 0, "")                                          \
    X(AYNA_OPTIONAL, "ayna_optional", ON_RECORD, 0, 0, CODE, 0, "")                                \
    X(METHODS, "methods", ON_RECORD, 0, 0, CODE, 0, "")                                            \
    X(INTERFACE, "interface", ON_RECORD, 0, 0, CODE, AYNA_TYPE_INTERFACE, "")                      \
    X(IMPLEMENTS, "implements", ON_RECORD, 1, MANY, TYPE, 0, "(Damageable)")                       \
    X(METHOD, "method", ON_FUNCTION, 1, 1, TYPE, 0, "(Enemy)")                                     \
    X(GETTER, "getter", ON_FUNCTION, 1, 1, STRING, AYNA_FUNCTION_GETTER, "(\"speed\")")            \
    X(SETTER, "setter", ON_FUNCTION, 1, 1, STRING, AYNA_FUNCTION_SETTER, "(\"speed\")")            \
    X(OUT, "out", ON_PARAMETER, 0, 0, CODE, AYNA_PARAM_OUT, "")                                    \
    X(CONSUMES, "consumes", ON_PARAMETER, 0, 0, CODE, AYNA_PARAM_CONSUMES, "")                     \
    X(KEEPS, "keeps", ON_PARAMETER, 0, 0, CODE, AYNA_PARAM_KEEPS, "")                              \
    X(USER_DATA, "user_data", ON_PARAMETER, 1, 1, CODE, 0, "(user)")
/* clang-format on */

#define ATTRIBUTE_ID(constant, ...) MARK_##constant,
typedef enum attribute_id { ATTRIBUTES(ATTRIBUTE_ID) ATTRIBUTE_COUNT } attribute_id;
#undef ATTRIBUTE_ID

typedef struct attribute_kind {
    const char *name;
    unsigned targets, fewest, most;
    argument_kind arguments;
    uint32_t flag;
    const char *example;
} attribute_kind;

extern const attribute_kind attribute_kinds[ATTRIBUTE_COUNT];

struct attribute {
    attribute *next;
    attribute_id id;
    words arguments;      /* Strings are decoded. */
    attribute_list inner; /* For `each`. */
    place at;
};

/* Appends the attribute in `text`, like `range(0, 1)`, or reports what is wrong with it. */
void attribute_parse(scanner *s, const char *text, place at, attribute_list *list);

/* "; did you mean 'x'?" for the nearest of `candidates`; else empty. */
const char *suggest_among(scanner *s, const char *typed, words candidates);

#endif
