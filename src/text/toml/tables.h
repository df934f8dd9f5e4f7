/* Following TOML's headers and dotted keys while pieces are added in the order of the text.
 *
 * The tables on the way to the current key are open. Going elsewhere closes them, and coming back
 * to one starts a later part of it, which the `link` of its last end then points to. Only tables
 * that can be come back to are remembered: any other clash is a duplicate key to the reader. */
#ifndef AYNA_TEXT_TOML_TABLES_H
#define AYNA_TEXT_TOML_TABLES_H

#include "text/toml/toml.h"

typedef struct ayna_toml_table {
    uint32_t opening; /* Its first piece, which its key is just before. */
    uint32_t outer;   /* The same for the table that holds it. */
    uint32_t part;    /* Where its latest part opens. */
    uint32_t element; /* In an array of tables, the table that is last. */
    uint32_t hash;
    uint32_t same_bucket;
} ayna_toml_table;

typedef struct ayna_toml_tables {
    ayna_parser *parser;
    ayna_outline *outline;
    AYNA_ARRAY(ayna_toml_table) known; /* Index 0 is the root, so it also means none. */
    AYNA_ARRAY(uint32_t) buckets;
    AYNA_ARRAY(uint32_t) open; /* Indices of `known`. */
    size_t depth;              /* Open tables and inline values together. */
    uint32_t content_end;      /* Of the latest value or header. */
    bool needs_arranging;
} ayna_toml_tables;

ayna_result ayna_toml_tables_start(ayna_toml_tables *tables, ayna_parser *parser);
void ayna_toml_tables_fini(ayna_toml_tables *tables);

/* Counts one more level against the limit. */
ayna_result ayna_toml_deepen(ayna_toml_tables *tables, size_t offset);

ayna_result ayna_toml_close_last(ayna_toml_tables *tables);

static AYNA_INLINE ayna_result ayna_toml_close_to(ayna_toml_tables *tables, size_t level) {
    while (tables->open.count > level)
        AYNA_TRY(ayna_toml_close_last(tables));
    return AYNA_OK;
}

/* Goes to the table under `key` in the one that opens at `*outer`, with `*level` tables open, and
 * moves both on. `form` is what this mention would make it; `start` is where the mention starts. */
ayna_result ayna_toml_enter(ayna_toml_tables *tables, const ayna_piece *key, ayna_toml_form form,
                            uint32_t start, size_t *level, uint32_t *outer);

#endif
