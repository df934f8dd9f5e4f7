/* UTF-8, as Unicode defines it: no overlong forms, no surrogates, nothing above U+10FFFF. */
#ifndef AYNA_TEXT_ENCODING_H
#define AYNA_TEXT_ENCODING_H

#include <ayna/error.h>

static inline bool ayna_is_continuation(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

/* The length of the character at `at`, which is before `end`; 0 if the bytes are not one. */
static inline size_t ayna_utf8_step(const char *at, const char *end) {
    unsigned first = (unsigned char)at[0];
    if (first < 0x80)
        return 1;
    size_t length = first < 0xE0 ? 2 : first < 0xF0 ? 3 : 4;
    if (first < 0xC2 || (size_t)(end - at) < length || !ayna_is_continuation(at[1]))
        return 0;
    if (length == 2)
        return 2;
    unsigned lead = first << 8 | (unsigned char)at[1];
    bool is_allowed = length == 3 ? lead >= 0xE0A0 && (lead < 0xEDA0 || lead >= 0xEE00)
                                  : lead >= 0xF090 && lead < 0xF490;
    return is_allowed && ayna_is_continuation(at[2]) && ayna_is_continuation(at[length - 1])
               ? length
               : 0;
}

/* How many bytes at the start are valid. */
size_t ayna_utf8_valid_length(const char *text, size_t length);

/* `length` is from `ayna_utf8_step`. */
uint32_t ayna_utf8_decode(const char *at, size_t length);

/* The error for a byte of input that is not UTF-8. */
ayna_result ayna_fail_encoding(char byte, ayna_error *error);

/* The end of a message about a character that looks like an ordinary one; "" for others. */
const char *ayna_hint_for_character(uint32_t code);

/* Steps over a byte order mark, and refuses by name what is plainly not UTF-8. */
ayna_result ayna_utf8_open(const char **text, size_t *length, ayna_error *error);

#endif
