#include "text/encoding.h"

#include "core/fail.h"
#include "text/bits.h"

size_t ayna_utf8_valid_length(const char *text, size_t length) {
    size_t at = 0;
    for (size_t step = 1; at < length && step; at += step) {
        bool is_ascii = length - at >= 8 && !(ayna_load_le64(text + at) & AYNA_EACH_BYTE(0x80));
        step = is_ascii ? 8 : ayna_utf8_step(text + at, text + length);
    }
    return at;
}

uint32_t ayna_utf8_decode(const char *at, size_t length) {
    uint32_t code = (unsigned char)at[0] & (0xFFU >> length);
    for (size_t i = 1; i < length; i++)
        code = code << 6 | ((unsigned char)at[i] & 0x3FU);
    return code;
}

ayna_result ayna_fail_encoding(char byte, ayna_error *error) {
    return ayna_fail(error, AYNA_BAD_SYNTAX,
                     "byte 0x%02X is not UTF-8; the text may be in a code page such as "
                     "Windows-1252 or GBK, so save it as UTF-8",
                     (unsigned char)byte);
}

/* In a signature, '?' is any byte but zero. Documents start with ASCII, which is how UTF-16 and
 * UTF-32 show without a byte order mark. */
static bool starts_like(const char *text, size_t length, const char *signature, size_t size) {
    for (size_t i = 0; i < size; i++)
        if (i == length || (signature[i] == '?' ? text[i] == '\0' : text[i] != signature[i]))
            return false;
    return true;
}

ayna_result ayna_utf8_open(const char **text, size_t *length, ayna_error *error) {
    static const struct {
        char signature[5];
        unsigned char size;
        char name[20];
    } others[] = {
        {"\xFF\xFE\0\0", 4, "UTF-32"},  {"\0\0\xFE\xFF", 4, "UTF-32"},
        {"?\0\0\0", 4, "UTF-32"},       {"\0\0\0?", 4, "UTF-32"},
        {"\xFF\xFE", 2, "UTF-16"},      {"\xFE\xFF", 2, "UTF-16"},
        {"?\0", 2, "UTF-16"},           {"\0?", 2, "UTF-16"},
        {"\x1F\x8B", 2, "a gzip file"}, {"PK\3\4", 4, "a zip archive"},
    };
    for (size_t i = 0; i < AYNA_COUNT_OF(others); i++)
        if (starts_like(*text, *length, others[i].signature, others[i].size))
            return ayna_fail(error, AYNA_BAD_SYNTAX, "this is %s; save it as UTF-8 text",
                             others[i].name);
    for (; starts_like(*text, *length, "\xEF\xBB\xBF", 3); *text += 3)
        *length -= 3;
    return AYNA_OK;
}

const char *ayna_hint_for_character(uint32_t code) {
    switch (code) {
    case 0x2018:
    case 0x2019:
    case 0x201C:
    case 0x201D:
    case 0x201E: return ", a curly quote; use straight double quotes";
    case 0xA0:
    case 0x202F:
    case 0x3000: return ", a special space; use an ordinary one";
    case 0x2013:
    case 0x2212: return ", a dash; use the ordinary minus sign";
    case 0x200B:
    case 0xFEFF: return ", an invisible character; remove it";
    default: return "";
    }
}
