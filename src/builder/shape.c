/* Reading C's spellings of types. */
#include "builder/shape.h"

#include "core/fail.h"

typedef struct reader {
    ayna_scan text;
    const char *whole;
    ayna_arena *arena;
    unsigned shapes;
    ayna_error *error;
} reader;

#define SIZED(Type) (sizeof(Type) == 1 ? 0 : sizeof(Type) == 2 ? 1 : sizeof(Type) == 4 ? 2 : 3)
#define SIGNED(Type) {#Type, AYNA_TYPE_INT8 + SIZED(Type)}
#define UNSIGNED(Type) {#Type, AYNA_TYPE_UINT8 + SIZED(Type)}

static const struct {
    const char *name;
    ayna_type_index index;
} numbers[] = {
    {"float", AYNA_TYPE_FLOAT},
    {"double", AYNA_TYPE_DOUBLE},
    {"bool", AYNA_TYPE_BOOL},
    {"_Bool", AYNA_TYPE_BOOL},
    {"void", AYNA_TYPE_NONE},
    SIGNED(int8_t),
    SIGNED(int16_t),
    SIGNED(int32_t),
    SIGNED(int64_t),
    UNSIGNED(uint8_t),
    UNSIGNED(uint16_t),
    UNSIGNED(uint32_t),
    UNSIGNED(uint64_t),
    UNSIGNED(size_t),
    SIGNED(ptrdiff_t),
    SIGNED(intptr_t),
    UNSIGNED(uintptr_t),
};

enum { CHAR, SHORT, INT, LONG, SIGNED, UNSIGNED, CONST, VOLATILE, STRUCT, UNION, ENUM, KEYWORDS };

static ayna_result refuse(const reader *r) {
    return ayna_fail(r->error, AYNA_BAD_SYNTAX, "cannot read the type '%.80s' at '%.*s'", r->whole,
                     AYNA_SHOWN(r->text));
}

static ayna_result add_shape(reader *r, ayna_shape given, ayna_shape **shape) {
    if (++r->shapes > AYNA_MAX_SCAN_DEPTH)
        return ayna_fail(r->error, AYNA_OVER_LIMIT, "the type '%.80s' is nested too deeply",
                         r->whole);
    *shape = AYNA_ARENA_NEW(r->arena, ayna_shape, 1);
    if (!*shape)
        return ayna_fail_memory(r->error);
    **shape = given;
    return AYNA_OK;
}

/* Counts the keywords that come next. */
static void read_keywords(reader *r, size_t seen[KEYWORDS]) {
    static const char *const keywords[KEYWORDS] = {"char",   "short",    "int",   "long",
                                                   "signed", "unsigned", "const", "volatile",
                                                   "struct", "union",    "enum"};
    for (size_t found = 0; found < KEYWORDS;) {
        ayna_scan rest = r->text;
        ayna_scan name = ayna_scan_name(&rest);
        for (found = 0; found < KEYWORDS && !ayna_scan_is(name, keywords[found]);)
            found++;
        if (found < KEYWORDS) {
            seen[found]++;
            r->text = rest;
        }
    }
}

static bool spells_integer(const size_t seen[KEYWORDS]) {
    return seen[CHAR] + seen[SHORT] + seen[INT] + seen[LONG] + seen[SIGNED] + seen[UNSIGNED];
}

static ayna_result read_qualifiers(reader *r, ayna_shape *shape) {
    size_t seen[KEYWORDS] = {0};
    read_keywords(r, seen);
    shape->is_const |= seen[CONST] > 0;
    return spells_integer(seen) ? refuse(r) : AYNA_OK;
}

static ayna_result choose_integer(const reader *r, const size_t seen[KEYWORDS], ayna_shape *shape) {
    if (seen[SIGNED] + seen[UNSIGNED] > 1 || seen[CHAR] + seen[INT] > 1 || seen[LONG] > 2 ||
        seen[CHAR] + seen[SHORT] + (seen[LONG] > 0) > 1)
        return refuse(r);
    static const ayna_type_index by_longs[] = {SIZED(int), SIZED(long), SIZED(long long)};
    ayna_type_index step = seen[SHORT] ? SIZED(short) : by_longs[seen[LONG]];
    shape->builtin = (seen[UNSIGNED] ? AYNA_TYPE_UINT8 : AYNA_TYPE_INT8) + (seen[CHAR] ? 0 : step);
    if (seen[CHAR] && !seen[SIGNED] && !seen[UNSIGNED])
        shape->builtin = AYNA_TYPE_CHAR;
    return AYNA_OK;
}

static ayna_result read_type(reader *r, ayna_shape **shape);

static ayna_result read_generic(reader *r, char *name, char closing, ayna_shape *shape) {
    for (; *name; name++)
        if (*name >= 'A' && *name <= 'Z')
            *name = (char)(*name - 'A' + 'a');
    ayna_shape *argument;
    AYNA_TRY(read_type(r, &argument));
    if (ayna_scan_accept(&r->text, ',')) {
        shape->key = argument;
        AYNA_TRY(read_type(r, &argument));
    }
    shape->sort = AYNA_SHAPE_GENERIC;
    shape->inner = argument;
    return ayna_scan_accept(&r->text, closing) ? AYNA_OK : refuse(r);
}

/* The arguments of a C++ template are part of its name. */
static ayna_result extend_name(reader *r, ayna_scan *name) {
    while (ayna_scan_accept(&r->text, '<')) {
        do
            (void)ayna_scan_item(&r->text, true);
        while (ayna_scan_accept(&r->text, ','));
        if (!ayna_scan_accept(&r->text, '>'))
            return refuse(r);
        if (r->text.at < r->text.end && *r->text.at == ':')
            (void)ayna_scan_name(&r->text);
        name->end = r->text.at;
    }
    return AYNA_OK;
}

static ayna_result read_name(reader *r, ayna_shape *shape) {
    ayna_scan name = ayna_scan_name(&r->text);
    for (size_t i = 0; i < AYNA_COUNT_OF(numbers); i++) {
        shape->builtin = numbers[i].index;
        if (ayna_scan_is(name, numbers[i].name))
            return AYNA_OK;
    }
    if (name.at == name.end)
        return refuse(r);
    bool is_macro = strncmp(name.at, "AYNA_", 5) == 0 && ayna_scan_accept(&r->text, '(');
    bool is_generic = strncmp(name.at, "ayna_", 5) == 0 && ayna_scan_accept(&r->text, '<');
    if (!is_macro && !is_generic)
        AYNA_TRY(extend_name(r, &name));
    char *copy = ayna_arena_text(r->arena, name.at, ayna_scan_length(name));
    if (!copy)
        return ayna_fail_memory(r->error);
    shape->sort = AYNA_SHAPE_NAMED;
    shape->name = copy;
    return is_macro || is_generic ? read_generic(r, copy, is_macro ? ')' : '>', shape) : AYNA_OK;
}

/* The first length is the outermost. */
static ayna_result read_lengths(reader *r, ayna_shape **shape) {
    if (!ayna_scan_accept(&r->text, '['))
        return AYNA_OK;
    ayna_arg length;
    if (!ayna_scan_number(&r->text, &length) || length.view == AYNA_ARG_FLOAT ||
        length.as.bits == 0 || length.as.bits > UINT32_MAX || !ayna_scan_accept(&r->text, ']'))
        return refuse(r);
    ayna_shape *array;
    AYNA_TRY(
        add_shape(r, (ayna_shape){AYNA_SHAPE_ARRAY, .length = (uint32_t)length.as.bits}, &array));
    AYNA_TRY(read_lengths(r, shape));
    array->inner = *shape;
    array->is_const = (*shape)->is_const;
    *shape = array;
    return AYNA_OK;
}

/* What follows a result's `(*`. Parameters may have names. */
static ayna_result read_function(reader *r, ayna_shape **shape) {
    if (!ayna_scan_accept(&r->text, '*') || !ayna_scan_accept(&r->text, ')') ||
        !ayna_scan_accept(&r->text, '('))
        return refuse(r);
    AYNA_TRY(add_shape(r, (ayna_shape){AYNA_SHAPE_FUNCTION, .inner = *shape}, shape));
    const ayna_shape **link = &(*shape)->key;
    for (bool goes_on = ayna_scan_peek(&r->text) != ')'; goes_on;
         goes_on = ayna_scan_accept(&r->text, ',')) {
        ayna_shape *param;
        AYNA_TRY(read_type(r, &param));
        (void)ayna_scan_name(&r->text);
        if (param->sort == AYNA_SHAPE_BUILTIN && !param->builtin)
            break;
        *link = param;
        link = &param->next;
    }
    return ayna_scan_accept(&r->text, ')') ? AYNA_OK : refuse(r);
}

static ayna_result read_type(reader *r, ayna_shape **shape) {
    size_t seen[KEYWORDS] = {0};
    read_keywords(r, seen);
    AYNA_TRY(add_shape(r,
                       (ayna_shape){AYNA_SHAPE_BUILTIN, .is_const = seen[CONST],
                                    .is_tagged = seen[STRUCT] || seen[UNION]},
                       shape));
    AYNA_TRY(spells_integer(seen) ? choose_integer(r, seen, *shape) : read_name(r, *shape));
    AYNA_TRY(read_qualifiers(r, *shape));
    while (ayna_scan_accept(&r->text, '*')) {
        AYNA_TRY(add_shape(r, (ayna_shape){AYNA_SHAPE_POINTER, .inner = *shape}, shape));
        AYNA_TRY(read_qualifiers(r, *shape));
    }
    (*shape)->is_reference = ayna_scan_accept(&r->text, '&');
    if (ayna_scan_accept(&r->text, '('))
        return read_function(r, shape);
    return (*shape)->is_reference ? AYNA_OK : read_lengths(r, shape);
}

ayna_result ayna_shape_parse(const char *text, ayna_arena *arena, const ayna_shape **shape,
                             ayna_error *error) {
    if (!text)
        return ayna_fail(error, AYNA_BAD_ARGUMENT, "it has no type");
    reader r = {ayna_scan_of(text), text, arena, 0, error};
    ayna_shape *read;
    AYNA_TRY(read_type(&r, &read));

    *shape = read;
    return ayna_scan_peek(&r.text) ? refuse(&r) : AYNA_OK;
}
