/* The vocabulary of marks, and reading it. */
#ifndef AYNA_GENERATOR_ATTRIBUTES_H
#define AYNA_GENERATOR_ATTRIBUTES_H

#include "generator/scan/scanner.h"

/* What an attribute can be on. One that is on nothing is a reserved word. */
enum {
    ON_RECORD = 1 << 0,
    ON_ENUM = 1 << 1,
    ON_FIELD = 1 << 2,
    ON_ENUMERATOR = 1 << 3,
    ON_TYPE = ON_RECORD | ON_ENUM,
    ON_ANY = ON_TYPE | ON_FIELD | ON_ENUMERATOR
};

typedef enum argument_kind { ARGUMENT_CODE, ARGUMENT_STRING, ARGUMENT_TYPE } argument_kind;

enum { MANY = 255 };

/* Constant, word, where it goes, fewest and most arguments, their kind, the flag that it sets,
 * and an example. */
/* clang-format off */
#define ATTRIBUTES(X)                                                                              \
    X(SKIP, "skip", ON_ANY, 0, 0, CODE, 0, "")                                                     \
    X(NAME, "name", ON_ANY, 1, 1, STRING, 0, "(\"health\")")                                       \
    X(WAS, "was", ON_ANY, 1, MANY, STRING, 0, "(\"hp\")")                                          \
    X(HIDDEN, "hidden", ON_ANY, 0, 0, CODE, AYNA_HIDDEN, "")                                       \
    X(NOSCRIPT, "noscript", ON_ANY, 0, 0, CODE, AYNA_NOSCRIPT, "")                                 \
    X(WIDGET, "widget", ON_ANY, 1, 1, STRING, 0, "(\"color\")")                                    \
    X(META, "meta", ON_ANY, 1, 2, CODE, 0, "(unit, \"metres\")")                                   \
    X(OPT_IN, "opt_in", ON_RECORD, 0, 0, CODE, 0, "")                                              \
    X(STRIP_PREFIX, "strip_prefix", ON_TYPE, 1, MANY, STRING, 0, "(\"m_\")")                       \
    X(FLAGS, "flags", ON_ENUM, 0, 0, CODE, AYNA_TYPE_FLAGS, "")                                    \
    X(INIT, "init", ON_RECORD, 1, 1, CODE, 0, "(enemy_init)")                                      \
    X(COPY, "copy", ON_RECORD, 1, 1, CODE, 0, "(enemy_copy)")                                      \
    X(DESTROY, "destroy", ON_RECORD, 1, 1, CODE, 0, "(enemy_destroy)")                             \
    X(ADAPTER, "adapter", ON_RECORD, 1, MANY, TYPE, 0, "(list)")                                   \
    X(AYNA_ARRAY, "ayna_array", ON_RECORD, 0, 0, CODE, 0, "")                                      \
    X(DEFAULT, "default", ON_FIELD, 1, 1, CODE, 0, "(100)")                                        \
    X(RANGE, "range", ON_FIELD, 2, 2, CODE, 0, "(0, 100)")                                         \
    X(REQUIRED, "required", ON_FIELD, 0, 0, CODE, AYNA_FIELD_REQUIRED, "")                         \
    X(READONLY, "readonly", ON_FIELD, 0, 0, CODE, AYNA_FIELD_READONLY, "")                         \
    X(TRANSIENT, "transient", ON_FIELD, 0, 0, CODE, AYNA_FIELD_TRANSIENT, "")                      \
    X(EDITOR_ONLY, "editor_only", ON_FIELD, 0, 0, CODE, AYNA_FIELD_EDITOR_ONLY, "")                \
    X(AS, "as", ON_FIELD, 1, 1, TYPE, 0, "(Team)")                                                 \
    X(OWNED, "owned", ON_FIELD, 0, 0, CODE, 0, "")                                                 \
    X(BORROWED, "borrowed", ON_FIELD, 0, 0, CODE, 0, "")                                           \
    X(COUNT, "count", ON_FIELD, 1, 1, CODE, 0, "(item_count)")                                     \
    X(CAPACITY, "capacity", ON_FIELD, 1, 1, CODE, 0, "(item_capacity)")                            \
    X(BYTES, "bytes", ON_FIELD, 0, 0, CODE, AYNA_FIELD_BYTES, "")                                  \
    X(TAG, "tag", ON_FIELD | ON_RECORD, 1, 1, CODE, 0, "(kind)")                                   \
    X(WHEN, "when", ON_FIELD | ON_RECORD, 1, MANY, CODE, 0, "(SHAPE_BOX)")                         \
    X(OTHERWISE, "otherwise", ON_FIELD, 0, 0, CODE, AYNA_FIELD_OTHERWISE, "")                      \
    X(BASE, "base", ON_FIELD | ON_RECORD, 0, 1, TYPE, 0, "(Shape)")                                \
    RESERVED(X, METHODS, "methods") RESERVED(X, INTERFACE, "interface")                            \
    RESERVED(X, VERSION, "version") RESERVED(X, VALUES, "values") RESERVED(X, HANDLE, "handle")    \
    RESERVED(X, EQUAL, "equal") RESERVED(X, HASH, "hash") RESERVED(X, PRINT, "print")              \
    RESERVED(X, SAVED_AS, "saved_as") RESERVED(X, MIGRATE, "migrate")                              \
    RESERVED(X, AFTER_LOAD, "after_load") RESERVED(X, AFTER_CHANGE, "after_change")                \
    RESERVED(X, LIVE_IF, "live_if") RESERVED(X, ALLOCATOR, "allocator") RESERVED(X, EACH, "each")  \
    RESERVED(X, METHOD, "method") RESERVED(X, GETTER, "getter") RESERVED(X, SETTER, "setter")      \
    RESERVED(X, OUT, "out") RESERVED(X, CONSUMES, "consumes") RESERVED(X, KEEPS, "keeps")          \
    RESERVED(X, USER_DATA, "user_data")
/* clang-format on */
#define RESERVED(X, constant, text) X(constant, text, 0, 0, 0, CODE, 0, "")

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
    words arguments; /* Strings are decoded. */
    place at;
};

/* Appends the attribute in `text`, like `range(0, 1)`, or reports what is wrong with it. */
void attribute_parse(scanner *s, const char *text, place at, attribute_list *list);

/* "; did you mean 'x'?" for the nearest of `candidates`; else empty. */
const char *suggest_among(scanner *s, const char *typed, words candidates);

#endif
