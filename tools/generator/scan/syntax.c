#include "generator/scan/syntax.h"

#include <errno.h>
#include <inttypes.h>

static bool is_name_part(char symbol) {
    return g_ascii_isalnum(symbol) || symbol == '_' || symbol == '$' || (symbol & 0x80);
}

bool syntax_starts_name(const char *text) {
    return (is_name_part(*text) && !g_ascii_isdigit(*text)) || g_str_has_prefix(text, "::");
}

const char *syntax_token_end(const char *text) {
    const char *at = text;
    if (*text == '"' || *text == '\'') {
        for (at++; *at && *at != *text; at++)
            at += *at == '\\' && at[1];
        return at + (*at != '\0');
    }
    if (g_ascii_isdigit(*text)) {
        while (is_name_part(*at) || *at == '.' || *at == '\'' ||
               ((*at == '+' || *at == '-') && strchr("eEpP", at[-1])))
            at++;
        return at;
    }
    while (is_name_part(*at) || g_str_has_prefix(at, "::"))
        at += *at == ':' ? 2 : 1;
    return at == text && *at ? at + 1 : at;
}

static int nesting(char symbol, bool has_types) {
    if (strchr(has_types ? "([{<" : "([{", symbol))
        return 1;
    return strchr(has_types ? ")]}>" : ")]}", symbol) ? -1 : 0;
}

const char *syntax_group_end(const char *text) {
    for (int depth = 0; *text; text = syntax_token_end(text)) {
        depth += nesting(*text, false);
        if (depth == 0)
            return text + 1;
    }
    return NULL;
}

words syntax_split(pool *memory, const char *text, bool has_types) {
    words parts = {0};
    int depth = 0;
    for (const char *at = text;; at = syntax_token_end(at)) {
        if (*at && (*at != ',' || depth > 0)) {
            depth += nesting(*at, has_types);
            continue;
        }
        const char *part = g_strstrip(pool_text(memory, text, (size_t)(at - text)));
        if (*part || *at || parts.count)
            words_add(memory, &parts, part);
        if (!*at)
            return parts;
        text = at + 1;
    }
}

/* Appends what the escape after a backslash stands for, and gives its end. */
static const char *append_escape(GString *contents, const char *at) {
    static const char letters[] = "abfnrtv";
    bool is_unicode = *at == 'u' || *at == 'U';
    int base = is_unicode || *at == 'x' ? 16 : 8;
    int most = *at == 'u' ? 4 : base == 16 ? 8 : 3;
    if (base == 8 && !g_ascii_isdigit(*at)) {
        const char *letter = strchr(letters, *at);
        g_string_append_len(contents, letter ? &"\a\b\f\n\r\t\v"[letter - letters] : at, 1);
        return at + 1;
    }
    gunichar code = 0;
    for (at += base == 16; most && g_ascii_isxdigit(*at) && g_ascii_xdigit_value(*at) < base;
         most--)
        code = code * (gunichar)base + (gunichar)g_ascii_xdigit_value(*at++);
    if (is_unicode)
        g_string_append_unichar(contents, code);
    else
        g_string_append_c(contents, (char)code);
    return at;
}

const char *syntax_string(pool *memory, const char *text) {
    if (*text != '"')
        return NULL;
    GString *contents = g_string_new("");
    while (*text == '"') {
        const char *end = syntax_token_end(text);
        for (const char *at = text + 1; at < end - 1;) {
            if (*at == '\\')
                at = append_escape(contents, at + 1);
            else
                g_string_append_c(contents, *at++);
        }
        text = end + strspn(end, " ");
    }
    const char *kept = pool_keep(memory, g_string_free(contents, false));
    return *text ? NULL : kept;
}

bool syntax_number(const char *text, number *value) {
    if (text_is(text, "true") || text_is(text, "false")) {
        *value = (number){.bits = *text == 't', .real = *text == 't'};
        return true;
    }
    bool has_minus = *text == '-';
    text += has_minus;
    if (!g_ascii_isdigit(text[*text == '.']))
        return false;
    char *end;
    errno = 0;
    uint64_t size = g_ascii_strtoull(text, &end, 0);
    /* What the compiler makes of `-1u` depends on the target, so that is left to it. */
    if (!errno && !end[strspn(end, has_minus ? "lL" : "uUlL")]) {
        *value = (number){.is_negative = has_minus && size,
                          .bits = has_minus ? 0 - size : size,
                          .real = has_minus ? -(double)size : (double)size};
        return size <= INT64_MAX || (!has_minus && (*end || *text == '0'));
    }
    double real = g_ascii_strtod(text, &end);
    *value = (number){.is_real = true, .is_negative = has_minus, .real = has_minus ? -real : real};
    return strpbrk(text, ".eE") && (!*end || text_is(end, "f") || text_is(end, "F"));
}

bool number_fits(number value, unsigned width, bool is_signed) {
    uint64_t largest = UINT64_MAX >> (64 - width) >> is_signed;
    return value.is_negative ? is_signed && ~value.bits <= largest : value.bits <= largest;
}

const char *number_text(pool *memory, number value) {
    return value.is_negative ? pool_format(memory, "%" PRId64, (int64_t)value.bits)
                             : pool_format(memory, "%" PRIu64, value.bits);
}
