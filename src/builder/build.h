/* One build: declarations into the descriptors of a module.
 *
 * A type gets its index and its name when it is first mentioned, and is completed when something
 * needs its size, so types may point to each other in any order. */
#ifndef AYNA_BUILDER_BUILD_H
#define AYNA_BUILDER_BUILD_H

#include <ayna/array.h>

#include "builder/decl.h"
#include "builder/shape.h"
#include "core/registry.h"

typedef struct ayna_entry {
    uint64_t id;
    ayna_type_index index;
    enum { AYNA_ENTRY_COMPLETE, AYNA_ENTRY_DECLARED, AYNA_ENTRY_COMPLETING } state;
    const ayna_decl *decl;
    const ayna_module
        *origin;         /* Of a copy, whose indices are that module's until it is complete. */
    const void *seen_by; /* The last search through types that came here. */
    ayna_type_desc desc;
} ayna_entry;

typedef struct ayna_build {
    ayna_builder *builder;
    const ayna_registry *registry; /* May be NULL. */
    ayna_arena *arena;             /* For the module. */
    ayna_arena scratch;
    ayna_id_table by_name, members;
    AYNA_ARRAY(ayna_entry *) entries;
    const char *scope; /* The name of the type whose members are being read. */
    unsigned depth, aliases;
    ayna_error *error;
} ayna_build;

/* build.c */

/* Zeroed memory for the module. `block` is the address of any pointer. */
ayna_result ayna_build_take(ayna_build *b, size_t count, size_t size, void *block);
#define AYNA_BUILD_NEW(b, pointer, count) ayna_build_take(b, count, sizeof *(pointer), &(pointer))

/* Joins parts, up to a NULL, into text for the module. */
ayna_result ayna_build_join(ayna_build *b, const char *const *parts, const char **text);
#define AYNA_BUILD_JOIN(b, text, ...) ayna_build_join(b, (const char *[]){__VA_ARGS__, NULL}, text)

ayna_entry *ayna_build_entry(const ayna_build *b, const char *name);
const ayna_type_desc *ayna_build_desc(const ayna_build *b, ayna_type_index index);

/* Gives the index of the type with this name, adding `entry` if there is none. */
ayna_result ayna_build_add(ayna_build *b, ayna_entry entry, ayna_type_index *index);

/* Fills in all of a type's descriptor. Its size is unknown until then. */
ayna_result ayna_build_complete(ayna_build *b, ayna_type_index index);

/* lookup.c: a name is an alias, or else a type. */
ayna_result ayna_build_lookup(ayna_build *b, const char *name, const ayna_decl **alias,
                              ayna_type_index *index);
ayna_result ayna_build_enumerator(ayna_build *b, ayna_type_index expected, ayna_scan name,
                                  ayna_arg *value);

/* import.c: copies of the registry's descriptions. */
ayna_result ayna_build_import(ayna_build *b, const ayna_module *module, const ayna_type_desc *desc,
                              ayna_type_index *index);
ayna_result ayna_build_complete_import(ayna_build *b, ayna_entry *entry);

/* lower.c: what a spelling is, given its marks. */
typedef struct ayna_lowered {
    ayna_marks marks;          /* With those of its aliases. */
    ayna_type_index type;      /* AYNA_TYPE_NONE for `void`. */
    ayna_type_index stored_as; /* The integer behind an `as`. */
    bool is_const;
} ayna_lowered;

ayna_result ayna_build_lower(ayna_build *b, const ayna_shape *shape, ayna_lowered *value);
/* The same from text, for anything but `void`. `marks` may be NULL. */
ayna_result ayna_build_value(ayna_build *b, const char *type, const ayna_marks *marks,
                             ayna_lowered *value);
ayna_result ayna_build_type(ayna_build *b, const char *type, ayna_type_index *index);

/* A type's name as C spells it, which says nothing of storage. */
ayna_result ayna_build_spell(ayna_build *b, const ayna_shape *shape, bool is_qualified,
                             const char **name);

/* generics.c: AYNA_ARRAY and its like. `key` is AYNA_TYPE_NONE except for a map. */
ayna_result ayna_build_generic(ayna_build *b, const char *generic, ayna_type_index key,
                               ayna_type_index element, ayna_type_index *index);

/* engine.c: names, text, references and delegates. The first leaves `*index` if it knows no such
 * name. The second is given the name and the element. */
ayna_result ayna_build_engine_type(ayna_build *b, const char *name, ayna_type_index *index);
ayna_result ayna_build_engine_generic(ayna_build *b, const char *generic, ayna_type_desc desc,
                                      ayna_type_index *index);

/* types.c and records.c */
ayna_result ayna_build_declare(ayna_build *b, const ayna_decl *decl, ayna_type_index *index);
ayna_result ayna_build_complete_declared(ayna_build *b, ayna_entry *entry);
ayna_result ayna_build_record(ayna_build *b, const ayna_decl *decl, ayna_type_desc *desc);

/* Refuses a member that has the name of an earlier one. */
ayna_result ayna_build_claim_name(ayna_build *b, const ayna_decl *member);

/* What a declaration is called, after `name` and its holder's `strip_prefix`. */
const char *ayna_decl_reflected_name(const ayna_decl *decl);

/* constants.c: the table of a declaration's attributes, or NULL if it has none. `declared` is the
 * type of its constants, and `bit_width` limits them. */
ayna_result ayna_build_attributes(ayna_build *b, const ayna_decl *decl, const ayna_lowered *value,
                                  unsigned bit_width, const ayna_attributes **attributes);

/* checks.c: for a declared type, once all are complete. */
ayna_result ayna_build_check(ayna_build *b, const ayna_entry *entry);

/* functions.c */
ayna_result ayna_build_function(ayna_build *b, const ayna_decl *decl, ayna_function_desc *desc);
ayna_result ayna_build_function_pointer(ayna_build *b, const ayna_shape *shape,
                                        ayna_type_index *index);

#define AYNA_EACH_DECL(decl, list)                                                                 \
    for (const ayna_decl *decl = (list).first; decl; decl = decl->next) /* NOLINT(*-parentheses)   \
                                                                         */

/* Gives `result`, having put `decl` in the path of a failure. */
static inline ayna_result ayna_build_at(const ayna_build *b, const ayna_decl *decl,
                                        ayna_result result) {
    if (result != AYNA_OK)
        ayna_decl_locate(decl, b->error);
    return result;
}

static inline uint64_t ayna_round_up(uint64_t size, uint64_t align) {
    return (size + align - 1) / align * align;
}

#endif
