#include "text/encoding.h"

#include "core/fail.h"
#include "text/bits.h"

#if AYNA_SSE2
/* Each byte's forerunner, `distance` places back. */
#define EARLIER(bytes, before, distance)                                                           \
    _mm_or_si128(_mm_slli_si128(bytes, distance), _mm_srli_si128(before, 16 - (distance)))

static __m128i each(unsigned byte) {
    return _mm_set1_epi8((char)byte);
}

/* The top bit is set in each byte that is at least `lowest`, which is beyond ASCII. */
static __m128i at_least(__m128i bytes, unsigned lowest) {
    return _mm_subs_epu8(bytes, each(lowest - 0x80));
}

/* The top bit is set in each byte that cannot follow what comes before it. */
static AYNA_INLINE __m128i find_faults(__m128i bytes, __m128i before) {
    __m128i last = EARLIER(bytes, before, 1);
    __m128i must_continue =
        _mm_or_si128(at_least(last, 0xC0), _mm_or_si128(at_least(EARLIER(bytes, before, 2), 0xE0),
                                                        at_least(EARLIER(bytes, before, 3), 0xF0)));
    __m128i faults = _mm_xor_si128(must_continue, _mm_cmplt_epi8(bytes, each(0xC0)));
    /* C0, C1 and F5 upwards never occur. Four others allow only part of the range after them. */
    faults = _mm_or_si128(faults, _mm_cmpeq_epi8(_mm_or_si128(bytes, each(1)), each(0xC1)));
    faults = _mm_or_si128(faults, at_least(bytes, 0xF5));
    __m128i from_90 = at_least(bytes, 0x90);
    __m128i from_a0 = at_least(bytes, 0xA0);
    faults = _mm_or_si128(faults, _mm_andnot_si128(from_a0, _mm_cmpeq_epi8(last, each(0xE0))));
    faults = _mm_or_si128(faults, _mm_and_si128(from_a0, _mm_cmpeq_epi8(last, each(0xED))));
    faults = _mm_or_si128(faults, _mm_andnot_si128(from_90, _mm_cmpeq_epi8(last, each(0xF0))));
    return _mm_or_si128(faults, _mm_and_si128(from_90, _mm_cmpeq_epi8(last, each(0xF4))));
}

/* For at least 32 bytes. The last block overlaps the others, and zeros follow it. */
static bool is_valid(const char *text, size_t length) {
    __m128i before = _mm_setzero_si128();
    __m128i faults = before;
    for (size_t at = 0; length - at >= 16; at += 16) {
        __m128i bytes = _mm_loadu_si128((const void *)(text + at));
        if (_mm_movemask_epi8(_mm_or_si128(bytes, before)))
            faults = _mm_or_si128(faults, find_faults(bytes, before));
        before = bytes;
    }
    __m128i last = _mm_loadu_si128((const void *)(text + length - 16));
    before = _mm_loadu_si128((const void *)(text + length - 32));
    if (_mm_movemask_epi8(_mm_or_si128(last, before)))
        faults = _mm_or_si128(faults, _mm_or_si128(find_faults(last, before),
                                                   find_faults(_mm_setzero_si128(), last)));
    return _mm_movemask_epi8(faults) == 0;
}
#endif

size_t ayna_utf8_valid_length(const char *text, size_t length) {
#if AYNA_SSE2
    if (length >= 32 && is_valid(text, length))
        return length;
#endif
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
