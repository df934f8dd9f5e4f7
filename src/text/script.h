/* A script is the JSON of a plain struct with holes for its values, nested structs inlined:
 *
 *      {"id":  ,"at":{"x":  ,"y":  },"tags":  }
 *
 * The writer copies each literal and the reader predicts it. The literals are recorded from the
 * JSON syntax itself, so they cannot differ from what the general path writes. */
#ifndef AYNA_TEXT_SCRIPT_H
#define AYNA_TEXT_SCRIPT_H

#include "text/plan.h"

/* This much of any literal can be read, whatever its length. */
enum { AYNA_LITERAL_BLOCK = 32, AYNA_LONGEST_LITERAL = 4 * AYNA_LITERAL_BLOCK };

/* Where a value or an inlined struct is. */
typedef struct ayna_script_site {
    const struct ayna_script_site *outer; /* NULL for the script's own struct. */
    const ayna_type *type;
    const ayna_field *field;
    const char *path; /* From the script's struct. */
    uint32_t path_length;
    uint32_t offset;
    uint32_t depth; /* How many of the script's structs are around it. */
} ayna_script_site;

/* A literal and the value after it. The last has no value, and no site. */
typedef struct ayna_script_op {
    const char *literal;
    uint32_t length;
    uint32_t mask; /* A bit for each byte that the literal has in its first block. */
    uint32_t offset;
    uint8_t quick;
    uint8_t element_quick;
    bool is_in_small; /* Its struct is written on one line. */
    const ayna_type *type;
    const ayna_script_site *site;
} ayna_script_op;

typedef struct ayna_script {
    const ayna_script_op *ops; /* NULL if the struct has no script after all. */
    uint32_t depth;            /* The most that any site has. */
} ayna_script;

const ayna_script *ayna_script_build(const ayna_type *record, bool is_compact, size_t depth);

/* The script for a struct with `depth` lists and maps around it, or NULL. */
static inline const ayna_script *ayna_script_of(const ayna_type *record, const ayna_text_plan *plan,
                                                bool is_compact, size_t depth) {
    if (!plan->is_plain || (!is_compact && depth >= AYNA_SCRIPT_DEPTHS))
        return NULL;
    const ayna_script *script =
        atomic_load_explicit(&plan->scripts[is_compact ? 0 : 1 + depth], memory_order_acquire);
    if (AYNA_UNLIKELY(!script))
        script = ayna_script_build(record, is_compact, depth);
    return script && script->ops ? script : NULL;
}

#endif
