/* Trees of values: a file as it is written, an object as it would be, and the two combined. */
#ifndef AYNA_EDIT_TREE_H
#define AYNA_EDIT_TREE_H

#include <string.h>

#include <ayna/splice.h>

#include "core/arena.h"
#include "core/fail.h"

typedef struct ayna_tree ayna_tree;

struct ayna_tree {
    ayna_node node;
    uint64_t hash; /* Of the value, without its ids and those of its links. */
    /* In a revision: the value of the file whose place it takes, or NULL for a new one. */
    const ayna_tree *origin;
    struct ayna_match *match; /* Its counterparts, where those are not in the same place. */
    bool is_edit;             /* It is `origin` with some children changed. */
    bool is_in_file;
    bool has_ids; /* Anywhere within it: "$id" or "$ref". */
};

static inline ayna_tree *ayna_tree_child(const ayna_tree *tree, size_t index) {
    return (ayna_tree *)tree->node.children[index];
}

static inline bool ayna_tree_is_scalar(const ayna_tree *tree) {
    return tree->node.token.kind < AYNA_TOKEN_LIST;
}

bool ayna_same_token_text(const ayna_token *a, const ayna_token *b);

/* The value under one of Ayna's own keys, such as "$id"; or NULL. `tree` may be NULL. */
ayna_tree *ayna_tree_mark(const ayna_tree *tree, const char *key);

/* Reads all that a started parser has. */
ayna_result ayna_tree_read(const ayna_syntax *syntax, const ayna_splicing *splicing,
                           ayna_parser *parser, ayna_arena *arena, ayna_tree **tree);

/* What writing an object in `syntax` would give. `*hash` covers ids too. Without an arena there is
 * only the hash. */
ayna_result ayna_tree_record(const ayna_syntax *syntax, ayna_ref object,
                             const ayna_write_options *options, ayna_arena *arena, ayna_tree **tree,
                             uint64_t *hash, ayna_error *error);

/* `ayna_node_write`, which can also keep all of the value on one line. */
ayna_result ayna_node_spell(const ayna_syntax *syntax, const ayna_node *node, bool is_compact,
                            bool on_one_line, ayna_string *text, ayna_error *error);

#endif
