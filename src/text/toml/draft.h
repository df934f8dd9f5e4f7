/* TOML cannot be written as it comes: a table's plain keys go before its sections, and a list is
 * an array of tables only if all its elements are tables. So keys and values are first spelled
 * into a draft, which is laid out at the end. Whatever belongs on one line is a single entry. */
#ifndef AYNA_TEXT_TOML_DRAFT_H
#define AYNA_TEXT_TOML_DRAFT_H

#include "text/toml/toml.h"

#define AYNA_TOML_NULL_PAIR "\"" AYNA_TOML_NULL "\" = true"

typedef enum ayna_draft_kind {
    AYNA_DRAFT_TEXT,
    AYNA_DRAFT_NULL,
    AYNA_DRAFT_LIST,
    AYNA_DRAFT_TABLE
} ayna_draft_kind;

/* Its text, up to the start of the next, is `key = value`. An element has only the value, and a
 * list or a table only what comes before that. */
typedef struct ayna_draft_entry {
    size_t start;
    size_t size; /* In entries, with those inside it. */
    uint32_t key_length;
    uint8_t kind;
    bool is_section; /* It deserves a header. */
    bool keeps_order;
} ayna_draft_entry;

typedef struct ayna_draft {
    AYNA_ARRAY(char) text;
    AYNA_ARRAY(ayna_draft_entry) entries; /* The first is the root table. */
    AYNA_ARRAY(size_t) open;
    size_t inline_depth;
} ayna_draft;

/* Emits a draft whose last entry only marks the end of the text. */
void ayna_toml_lay_out(ayna_emitter *emitter, const ayna_draft *draft);

#endif
