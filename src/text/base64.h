/* Base64, as in RFC 4648. */
#ifndef AYNA_TEXT_BASE64_H
#define AYNA_TEXT_BASE64_H

#include <ayna/error.h>

static inline size_t ayna_base64_length(size_t size) {
    return (size + 2) / 3 * 4;
}

void ayna_base64_encode(const void *bytes, size_t size, char *text);

/* `bytes` has room for `length` of them. Padding is optional, and white space is passed over. */
ayna_result ayna_base64_decode(const char *text, size_t length, char *bytes, size_t *size,
                               ayna_error *error);

#endif
