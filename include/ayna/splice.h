/** What a text format adds to its syntax so that documents can change a file in place.
 *
 *  A document outlines the file through the syntax's reading functions, decides what must change,
 *  and asks the format to turn each change into replacements of the file's text. The result is read
 *  back and compared before it is saved. Threads: a table is shared; the rest lasts for one call.
 */
#ifndef AYNA_SPLICE_H
#define AYNA_SPLICE_H

#include <ayna/syntax.h>

AYNA_BEGIN_C

/** A value in a text. Offsets count as the parser's do. */
typedef struct ayna_node {
    ayna_token token; /**< Its text lasts as long as the node, and its offset is where it starts. */
    size_t end;       /**< From `value_end`. */
    ayna_token key;   /**< In a map. */
    size_t position;  /**< The parser's, just before `read_value` gave the token. */
    struct ayna_node *parent;
    struct ayna_node **children; /**< A list's elements or a map's values. */
    size_t count;
    bool is_short, keeps_order; /**< As in `ayna_nest`. */
} ayna_node;

/** One element or entry of a changed list or map. */
typedef struct ayna_item {
    /** One of its children that stays, or a new value with its key. Those that stay keep their
     *  order. The offsets of a new value mean nothing. */
    const ayna_node *node;
    bool is_new;
    /** For a new element: the removed one that it equals, whose text may be reused; or NULL. */
    const ayna_node *moved;
} ayna_item;

typedef struct ayna_splicer {
    const ayna_syntax *syntax;
    ayna_parser *parser; /**< It has read the whole file, and has not been stopped. */
    ayna_error *error;
    void *edits; /**< Private. */
} ayna_splicer;

/** Replacements must not overlap. So a node gets at most one call, and none below a node that is
 *  replaced or removed. Calls for the children of a node come before its own. */
typedef struct ayna_splicing {
    /** Where a value ends. It is called just after the last token of the value was read. */
    size_t (*value_end)(ayna_parser *parser, const ayna_node *node);
    /** Puts `value`, of any kind, in the place of `old`, which may be the root. */
    ayna_result (*replace)(ayna_splicer *splicer, const ayna_node *old, const ayna_node *value);
    /** Makes a list or a map hold `items`, of which there may be none. Children that are left out
     *  go with their comments, and all other comments stay. */
    ayna_result (*rearrange)(ayna_splicer *splicer, const ayna_node *holder, const ayna_item *items,
                             size_t count);
} ayna_splicing;

/** Replaces the text from `start` up to `end` by a copy of `text`, in which each "\n" becomes the
 *  file's line end and, if there is more text, is followed by `indent` bytes of the file from
 *  `indent_at`. At one offset, insertions come first, in the order of the calls. */
AYNA_API ayna_result ayna_splice(ayna_splicer *splicer, size_t start, size_t end, const char *text,
                                 size_t length, size_t indent_at, size_t indent);

/** Appends a new value to `text` as the one writer spells a root in `syntax`. */
AYNA_API ayna_result ayna_node_write(const ayna_syntax *syntax, const ayna_node *value,
                                     bool is_compact, ayna_string *text, ayna_error *error);

/** A format's lists and maps that stand in brackets, with commas between their items. */
typedef struct ayna_brackets {
    const char *line_comment; /**< Such as "#". */
    bool has_block_comments;  /**< As in C. */
    /** Appends a value, after its key if `has_key`. Further lines start without indentation.
     *  `on_one_line` says that its neighbours share a line. */
    ayna_result (*spell)(ayna_splicer *splicer, const ayna_node *value, bool has_key,
                         bool on_one_line, ayna_string *text);
    bool has_tall_maps; /**< An empty map may be given entries on lines of their own. */
} ayna_brackets;

/** Does the work of `rearrange` for such a holder. Its span must include both brackets, and each
 *  child must start at its key or, in a list, at its token. */
AYNA_API ayna_result ayna_splice_brackets(ayna_splicer *splicer, const ayna_brackets *brackets,
                                          const ayna_node *holder, const ayna_item *items,
                                          size_t count);

AYNA_END_C

#endif
