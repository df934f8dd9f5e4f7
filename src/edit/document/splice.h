/* Turning a revision into text. */
#ifndef AYNA_EDIT_SPLICE_H
#define AYNA_EDIT_SPLICE_H

#include <ayna/access.h>

#include "edit/document/tree.h"

extern const ayna_splicing ayna_json_splicing;

/* Calls `use` with the tree of a text, while its parser is running. The parser has its whole text,
 * its error and perhaps its depth. */
typedef ayna_result (*ayna_tree_fn)(void *user, ayna_parser *parser, ayna_tree *file);
ayna_result ayna_with_tree(const ayna_syntax *syntax, ayna_parser *parser, ayna_arena *arena,
                           ayna_tree_fn use, void *user);

/* Appends the parser's text with the revision's changes. */
ayna_result ayna_splice_revision(const ayna_syntax *syntax, ayna_parser *parser,
                                 const ayna_tree *revision, ayna_string *text);

/* Blanks at the start of a line. */
typedef struct ayna_indent {
    size_t at, length;
} ayna_indent;

/* Those of the line that `offset` is in. */
ayna_indent ayna_indent_of(const ayna_parser *parser, size_t offset);

/* Those of the first line that has any, or else two spaces. */
ayna_text_view ayna_indent_unit(const ayna_parser *parser);

#endif
