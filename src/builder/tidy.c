/* GCC, Clang and MSVC each print a type in their own way. */
#include <ayna/builder.h>

#include "builder/scan.h"

static bool skip(ayna_scan *text, const char *start) {
    size_t length = strlen(start);
    bool is_there = ayna_scan_length(*text) >= length && memcmp(text->at, start, length) == 0;
    text->at += is_there ? length : 0;
    return is_there;
}

static bool skip_noise(ayna_scan *text) {
    static const char *const noise[] = {"class ",
                                        "struct ",
                                        "union ",
                                        "enum ",
                                        "__ptr64",
                                        "__cxx11::",
                                        "__1::",
                                        "__ndk1::",
                                        "{anonymous}::",
                                        "(anonymous namespace)::",
                                        "`anonymous namespace'::"};
    for (size_t i = 0; i < AYNA_COUNT_OF(noise); i++)
        if (skip(text, noise[i]))
            return true;
    return false;
}

/* An identifier without any `::`, or one other character. */
static ayna_scan next_token(ayna_scan *text) {
    ayna_scan token = ayna_scan_name(text);
    const char *colon = memchr(token.at, ':', ayna_scan_length(token));
    token.end = colon ? colon : token.end;
    token.end += token.at == token.end && token.at < text->end;
    text->at = token.end;
    return token;
}

enum { IS_LONG_INT64 = _Generic((int64_t)0, long: 1, default: 0) };

/* Of two integer types with one width, only the target's own intN_t takes that name. */
static const char *read_integer(ayna_scan *text) {
    enum { CHAR, SHORT, INT, LONG, INT64, SIGNED, UNSIGNED, WORDS };
    static const char *const words[] = {"char",    "short",  "int",     "long",
                                        "__int64", "signed", "unsigned"};
    unsigned seen[WORDS + 1] = {0};
    const char *start = text->at;
    for (ayna_scan rest = *text; !seen[WORDS]; *text = seen[WORDS] ? *text : rest) {
        ayna_scan token = next_token(&rest);
        size_t word = 0;
        while (word < WORDS && !ayna_scan_is(token, words[word]))
            word++;
        seen[word]++;
    }
    bool is_unsigned = seen[UNSIGNED];
    bool is_longest = seen[LONG] > 1 || seen[INT64];
    if (text->at == start)
        return NULL;
    if (seen[CHAR])
        return is_unsigned ? "uint8_t" : seen[SIGNED] ? "int8_t" : "char";
    if (seen[SHORT])
        return is_unsigned ? "uint16_t" : "int16_t";
    if (!seen[LONG] && !is_longest)
        return is_unsigned ? "uint32_t" : "int32_t";
    if (is_longest != IS_LONG_INT64)
        return is_unsigned ? "uint64_t" : "int64_t";
    if (is_longest)
        return is_unsigned ? "unsigned long long" : "long long";
    return is_unsigned ? "unsigned long" : "long";
}

static bool is_word(char symbol) {
    return symbol && !strchr("<>()[]*&,:-", symbol);
}

bool ayna_type_name_tidy(const char *printed, size_t length, ayna_string *name) {
    char before = '\0';
    for (ayna_scan text = {printed, printed + length}; ayna_scan_peek(&text);) {
        if (skip_noise(&text))
            continue;
        const char *integer = read_integer(&text);
        ayna_scan token = integer ? ayna_scan_of(integer) : next_token(&text);
        bool is_number = *token.at >= '0' && *token.at <= '9';
        bool is_spaced =
            before == ',' ||
            (strchr("*&", *token.at) ? is_word(before) || before == '>'
                                     : is_word(before) && is_word(*token.at) && !is_number);
        if ((is_spaced && !ayna_string_append(name, " ", 1)) ||
            !ayna_string_append(name, token.at, ayna_scan_length(token)))
            return false;
        before = token.end[-1];
    }
    return true;
}
