#include "core/utf8.h"

#include <string.h>

enum { HIGH_SURROGATE = 0xD800, LOW_SURROGATE = 0xDC00, SURROGATE_SPAN = 0x400, UNIT_LENGTH = 6 };

size_t ayna_utf8_encode(uint32_t code, char bytes[AYNA_UTF8_MAX]) {
    static const unsigned char leads[] = {0x00, 0xC0, 0xE0, 0xF0};
    size_t extra = (size_t)(code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    for (size_t i = extra; i > 0; i--, code >>= 6)
        bytes[i] = (char)(0x80 | (code & 0x3F));
    bytes[0] = (char)(leads[extra] | code);
    return extra + 1;
}

/* The value of `\uXXXX`, or UINT32_MAX. */
static uint32_t read_unit(const char *at, const char *end) {
    if (end - at < UNIT_LENGTH || at[0] != '\\' || at[1] != 'u')
        return UINT32_MAX;
    uint32_t unit = 0;
    for (int i = 2; i < UNIT_LENGTH; i++) {
        uint32_t digit = (uint32_t)at[i] - '0';
        uint32_t letter = ((uint32_t)at[i] | 0x20) - 'a';
        if (digit > 9 && letter > 5)
            return UINT32_MAX;
        unit = unit << 4 | (digit <= 9 ? digit : letter + 10);
    }
    return unit;
}

size_t ayna_unescape(const char **at, const char *end, char bytes[AYNA_UTF8_MAX]) {
    static const char spellings[] = "\"\\/bfnrt";
    static const char meanings[] = "\"\\/\b\f\n\r\t";
    const char *simple = end - *at > 1 ? memchr(spellings, (*at)[1], sizeof spellings - 1) : NULL;
    if (simple) {
        bytes[0] = meanings[simple - spellings];
        *at += 2;
        return 1;
    }
    uint32_t code = read_unit(*at, end);
    if (code == UINT32_MAX || code - LOW_SURROGATE < SURROGATE_SPAN)
        return 0;
    if (code - HIGH_SURROGATE < SURROGATE_SPAN) {
        uint32_t low = read_unit(*at + UNIT_LENGTH, end) - LOW_SURROGATE;
        if (low >= SURROGATE_SPAN)
            return 0;
        code = 0x10000 + (code - HIGH_SURROGATE) * SURROGATE_SPAN + low;
        *at += UNIT_LENGTH;
    }
    *at += UNIT_LENGTH;
    return ayna_utf8_encode(code, bytes);
}
