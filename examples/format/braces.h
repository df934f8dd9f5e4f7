/* A small format with no commas or colons:  { name "rope"  tags [ "tool" "light" ] }  */
#ifndef BRACES_H
#define BRACES_H

#include <ayna/syntax.h>

extern const ayna_syntax braces;

#endif
