/* Backslash escapes as JSON spells them, which paths use too. */
#ifndef AYNA_CORE_UTF8_H
#define AYNA_CORE_UTF8_H

#include <ayna/api.h>

enum { AYNA_UTF8_MAX = 4 };

/* Encodes a code point that is not a surrogate, and returns how many bytes it takes. */
size_t ayna_utf8_encode(uint32_t code, char bytes[AYNA_UTF8_MAX]);

/* Decodes the escape at `*at`, which is a backslash, and moves past it. A surrogate pair is one
 * escape. Returns how many bytes it stands for, or 0 if it is not a whole, valid escape. */
size_t ayna_unescape(const char **at, const char *end, char bytes[AYNA_UTF8_MAX]);

#endif
