/* Declarations as they were given, with names still as text. A build reads them and changes none.
 */
#ifndef AYNA_BUILDER_DECL_H
#define AYNA_BUILDER_DECL_H

#include <ayna/builder.h>

#include "core/arena.h"
#include "core/fail.h"
#include "core/ids.h"

typedef enum ayna_decl_sort {
    AYNA_DECL_TYPE = 1 << 0,
    AYNA_DECL_ALIAS = 1 << 1,
    AYNA_DECL_FIELD = 1 << 2,
    AYNA_DECL_ELEMENT = 1 << 3,
    AYNA_DECL_ENUMERATOR = 1 << 4,
    AYNA_DECL_FUNCTION = 1 << 5,
    AYNA_DECL_PARAM = 1 << 6,
    AYNA_DECL_BASE = 1 << 7,
    AYNA_DECL_ALTERNATIVE = 1 << 8,
    AYNA_DECL_INTERFACE = 1 << 9
} ayna_decl_sort;

/* A value that waits for its type: source text, bytes, or else a literal. */
typedef struct ayna_constant {
    const char *source;
    const void *bytes;
    size_t size;
    ayna_arg literal;
    const struct ayna_constant *previous; /* In a `when`. */
} ayna_constant;

/* Marks that are no flag of a descriptor. */
enum {
    AYNA_MARKED_SKIP = 1 << 0,
    AYNA_MARKED_BASE = 1 << 1,
    AYNA_MARKED_OWNED = 1 << 2,
    AYNA_MARKED_BORROWED = 1 << 3,
    AYNA_MARKED_DEFAULT_DESTROY = 1 << 4
};

typedef struct ayna_marks {
    uint32_t flags, choices;
    ayna_attributes attributes; /* Those that need no type. */
    const char *name, *doc, *as, *saved_as, *target;
    const char *const *prefixes;
    size_t prefix_count;
    const ayna_constant *initial, *lowest, *highest, *when;
    const char *heap_word;
    const ayna_container_ops *heap_of_one, *heap_of_many;
    ayna_decl *each;
} ayna_marks;

typedef struct ayna_decl_list {
    ayna_decl *first, *last;
    uint32_t count;
} ayna_decl_list;

struct ayna_decl {
    uint64_t id; /* A hash of a type's name. */
    ayna_decl_sort sort;
    ayna_builder *builder;
    const ayna_decl *parent;
    ayna_decl *next;
    const char *name;
    const char *type; /* For a type, its element; for a function, its result. */
    ayna_marks marks;
    ayna_decl_list members;
    union {
        struct {
            ayna_type_desc desc;
            ayna_hooks *hooks;
            const char *key;
        } of_type;
        struct {
            size_t offset, size;
            unsigned bit_width;
            const unsigned char *sample;
        } of_field;
        ayna_base_desc of_base;
        int64_t value;
        struct {
            ayna_thunk thunk;
            void *user;
        } of_function;
    };
};

struct ayna_builder {
    ayna_arena *arena; /* Holds the builder itself, and all that is built from it. */
    const char *name;
    ayna_decl_list types, functions;
    ayna_id_table by_name;
    ayna_error error; /* The first failure. */
};

/* Zeroed memory and copied text. Running out of memory fails the builder. */
void *ayna_builder_take(ayna_builder *builder, size_t size);
char *ayna_builder_text(ayna_builder *builder, const char *text, size_t length);

/* Puts a declaration's name, like `Enemy.health`, in the path of an error that has none. */
void ayna_decl_locate(const ayna_decl *decl, ayna_error *error);

/* Keeps `error` as the builder's failure, unless it has one. */
void ayna_decl_fail(const ayna_decl *decl, ayna_error *error);

/* Appends a member to a declaration that is not NULL. */
ayna_decl *ayna_decl_add(ayna_decl *parent, ayna_decl_sort sort, const char *name,
                         const char *type);

/* Adds the marks of a typedef, or of a field that has `each`, to those that do not say otherwise.
 */
void ayna_marks_inherit(ayna_marks *marks, const ayna_marks *from);

#endif
