#include "text/base64.h"

#include "core/fail.h"

void ayna_base64_encode(const void *bytes, size_t size, char *text) {
    static const char alphabet[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";
    const unsigned char *from = bytes;
    for (size_t at = 0; at < size; at += 3) {
        size_t left = size - at;
        uint32_t group = (uint32_t)from[at] << 16 | (left > 1 ? (uint32_t)from[at + 1] << 8 : 0) |
                         (left > 2 ? from[at + 2] : 0);
        for (size_t i = 0; i < 4; i++)
            *text++ = alphabet[i <= left ? group >> (18 - 6 * i) & 63 : 64];
    }
}

static int value_of(char digit) {
    if (digit >= 'A' && digit <= 'Z')
        return digit - 'A';
    if (digit >= 'a' && digit <= 'z')
        return digit - 'a' + 26;
    if (digit >= '0' && digit <= '9')
        return digit - '0' + 52;
    return digit == '+' ? 62 : digit == '/' ? 63 : -1;
}

ayna_result ayna_base64_decode(const char *text, size_t length, char *bytes, size_t *size,
                               ayna_error *error) {
    uint32_t bits = 0;
    unsigned held = 0;
    bool is_padded = false;
    *size = 0;
    for (size_t at = 0; at < length; at++) {
        is_padded |= text[at] == '=';
        if (text[at] == '=' || text[at] == ' ' || text[at] == '\n' || text[at] == '\r')
            continue;
        int value = value_of(text[at]);
        if (value < 0 || is_padded)
            return ayna_fail(error, AYNA_BAD_DATA, "expected base64, which character %zu is not",
                             at + 1);
        bits = bits << 6 | (uint32_t)value;
        held += 6;
        if (held >= 8) {
            held -= 8;
            bytes[(*size)++] = (char)(bits >> held);
        }
    }
    return held == 6 ? ayna_fail(error, AYNA_BAD_DATA, "the base64 text is cut short") : AYNA_OK;
}
