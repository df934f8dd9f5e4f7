/** For splicing a format that is made of lines, whose comments start with `#`.
 *
 *  Offsets are into the parser's text. A line ends with LF, CRLF or CR. Threads: any. */
#ifndef AYNA_LINES_H
#define AYNA_LINES_H

#include <ayna/splice.h>

AYNA_BEGIN_C

/** For the line that holds `offset`: its start, its line end, and the start of the next. */
AYNA_API size_t ayna_line_start(const ayna_parser *parser, size_t offset);
AYNA_API size_t ayna_line_end(const ayna_parser *parser, size_t offset);
AYNA_API size_t ayna_line_next(const ayna_parser *parser, size_t offset);

/** The start of the line above the one that holds `offset`, if its first byte after any spaces is
 *  `first`, which is '\n' for a blank line. Otherwise the start of that line itself. */
AYNA_API size_t ayna_line_above(const ayna_parser *parser, size_t offset, char first);

/** The start of a line together with the comments just above it, which begin at `floor` or later.
 *  Comments that open the file belong to no line. */
AYNA_API size_t ayna_line_with_comments(const ayna_parser *parser, size_t offset, size_t floor);

/** Appends whole lines of the text, each ending with "\n". */
AYNA_API ayna_result ayna_lines_copy(ayna_splicer *splicer, size_t start, size_t end,
                                     ayna_string *text);

/** Inserts lines that each end with "\n", at the start of a line or the end of the text. */
AYNA_API ayna_result ayna_lines_insert(ayna_splicer *splicer, size_t offset,
                                       const ayna_string *text);

/** Appends to `text`, or fails for want of memory. */
AYNA_API ayna_result ayna_splice_append(ayna_splicer *splicer, ayna_string *text, const char *bytes,
                                        size_t length);

/** Gives AYNA_UNSUPPORTED, with the reason why the text at `offset` cannot be changed. */
AYNA_API ayna_result ayna_splice_refuse(ayna_splicer *splicer, size_t offset, const char *reason);

AYNA_END_C

#endif
