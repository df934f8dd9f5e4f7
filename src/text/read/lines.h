/* Lines and columns for byte offsets, in any order, at a cost that does not grow with the text. */
#ifndef AYNA_TEXT_READ_LINES_H
#define AYNA_TEXT_READ_LINES_H

#include <ayna/array.h>

/* Both count from 1, and columns count characters. A line ends in LF, CR LF or CR. */
typedef struct ayna_spot {
    size_t line, column;
} ayna_spot;

/* The spots at regular offsets, as far as anyone has asked. All zeroes is a valid empty one. */
typedef AYNA_ARRAY(ayna_spot) ayna_lines;

ayna_spot ayna_lines_find(ayna_lines *lines, const char *text, size_t offset);

#endif
