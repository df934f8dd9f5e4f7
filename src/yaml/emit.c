/* Writing YAML that versions 1.1 and 1.2 read alike. Short lists and maps go in brackets. */
#include <string.h>

#include "parts.h"

/* A key may have 1,024 characters before it needs a `?`, and an escape takes up to 4 a byte. */
enum { INDENT = 2, LONGEST_SIMPLE_KEY = 250 };

static inline void put(ayna_emitter *emitter, const char *text) {
    ayna_emit(emitter, text, strlen(text));
}

static void start_line(ayna_emitter *emitter, size_t depth) {
    static const char line[] = "\n                                ";
    const size_t most = sizeof line - 2;
    size_t width = depth * INDENT;
    ayna_emit(emitter, line, 1 + width % most);
    for (; width >= most; width -= most)
        ayna_emit(emitter, line + 1, most);
}

/* The length of a character that must be escaped, with its code; 0 for any other. These are the
 * controls, the Unicode line breaks, and what YAML does not count as printable. */
static size_t find_special(const char *text, uint32_t *code) {
    const unsigned char *at = (const unsigned char *)text;
    *code = at[0];
    if (at[0] < ' ' || at[0] == 0x7F)
        return 1;
    if (at[0] == 0xC2) {
        *code = at[1];
        return at[1] <= 0xA0 ? 2 : 0;
    }
    if (at[0] != 0xE2 && at[0] != 0xEF)
        return 0;
    *code = (at[0] & 0x0FU) << 12 | (at[1] & 0x3FU) << 6 | (at[2] & 0x3FU);
    return *code == 0x2028 || *code == 0x2029 || *code == 0xFEFF || *code >= 0xFFFE ? 3 : 0;
}

static bool is_letter(char byte) {
    return (unsigned char)((byte | 0x20) - 'a') < 26 || byte == '_';
}

static bool needs_no_quotes(const char *text, size_t length, bool is_in_brackets) {
    if (length == 0 || text[length - 1] == ' ' ||
        !(is_letter(*text) || *text == '$' || *text == '/' || (unsigned char)*text >= 0x80))
        return false;
    for (size_t i = 1; i <= length; i++) {
        char byte = text[i - 1];
        uint32_t code;
        if (is_letter(byte) || (byte >= '-' && byte <= '9'))
            continue;
        if (find_special(text + i - 1, &code) || (byte == '#' && text[i - 2] == ' ') ||
            (byte == ':' && (i == length || text[i] == ' ')) ||
            (is_in_brackets && strchr(",[]{}?:", byte)))
            return false;
    }
    return true;
}

static void write_escape(ayna_emitter *emitter, uint32_t code) {
    static const char meanings[5] = {'"', '\\', '\n', '\r', '\t'};
    const char *meaning = code < 0x80 ? memchr(meanings, (int)code, sizeof meanings) : NULL;
    char text[sizeof "\\U00000000"];
    if (meaning)
        snprintf(text, sizeof text, "\\%c", "\"\\nrt"[meaning - meanings]);
    else
        snprintf(text, sizeof text, code < 0x100 ? "\\x%02X" : "\\u%04X", (unsigned)code);
    put(emitter, text);
}

static void write_quoted(ayna_emitter *emitter, const char *text, size_t length) {
    size_t done = 0;
    put(emitter, "\"");
    for (size_t at = 0; at < length;) {
        uint32_t code;
        size_t size = find_special(text + at, &code);
        if (!size && text[at] != '"' && text[at] != '\\') {
            at++;
            continue;
        }
        ayna_emit(emitter, text + done, at - done);
        write_escape(emitter, code);
        done = at += size ? size : 1;
    }
    ayna_emit(emitter, text + done, length - done);
    put(emitter, "\"");
}

/* Text of several lines, with no space that an editor would strip or take for indentation. */
static bool suits_block(const char *text, size_t length) {
    if (length < 3 || !memchr(text, '\n', length - 1) || ayna_yaml_is_blank(*text) ||
        ayna_yaml_is_blank(text[length - 1 - (text[length - 1] == '\n')]))
        return false;
    for (size_t i = 0; i < length; i++) {
        uint32_t code;
        if (text[i] == '\n' ? text[i - 1] == ' ' : find_special(text + i, &code) != 0)
            return false;
    }
    return true;
}

static void write_block(ayna_emitter *emitter, const char *text, size_t length) {
    const char *end = text + length;
    put(emitter, end[-1] == '\n' ? "|" : "|-");
    while (text < end) {
        const char *next = memchr(text, '\n', (size_t)(end - text));
        size_t width = (size_t)((next ? next : end) - text);
        start_line(emitter, width == 0 ? 0 : emitter->nest ? emitter->nest->depth + 1 : 1);
        ayna_emit(emitter, text, width);
        text += width + (next != NULL);
    }
}

static void write_string(ayna_emitter *emitter, const char *text, size_t length) {
    bool is_in_brackets = emitter->is_compact || (emitter->nest && emitter->nest->is_short);
    if (needs_no_quotes(text, length, is_in_brackets) && !ayna_yaml_is_reserved(text, length))
        ayna_emit(emitter, text, length);
    else if (!is_in_brackets && suits_block(text, length))
        write_block(emitter, text, length);
    else
        write_quoted(emitter, text, length);
}

/* YAML 1.1 wants a point and a sign with an exponent. */
static void write_number(ayna_emitter *emitter, const char *text, size_t length) {
    if (text[length - 1] > '9') {
        put(emitter, *text == 'n' ? ".nan" : *text == '-' ? "-.inf" : ".inf");
        return;
    }
    const char *exponent = memchr(text, 'e', length);
    size_t digits = exponent ? (size_t)(exponent - text) : length;
    ayna_emit(emitter, text, digits);
    if (!exponent)
        return;
    put(emitter, memchr(text, '.', digits) ? "e" : ".0e");
    put(emitter, exponent[1] == '-' ? "" : "+");
    ayna_emit(emitter, exponent + 1, length - digits - 1);
}

/* The space after a block's colon or dash waits until the value is known to share the line. */
static void start_value(ayna_emitter *emitter, const ayna_nest *holder) {
    if (holder && !holder->is_short)
        put(emitter, " ");
}

void ayna_yaml_write_scalar(ayna_emitter *emitter, const ayna_token *token) {
    start_value(emitter, emitter->nest);
    if (token->kind == AYNA_TOKEN_STRING)
        write_string(emitter, token->text, token->length);
    else if (token->kind == AYNA_TOKEN_NUMBER)
        write_number(emitter, token->text, token->length);
    else
        ayna_emit(emitter, token->text, token->length);
}

void ayna_yaml_write_open(ayna_emitter *emitter) {
    ayna_nest *nest = emitter->nest;
    nest->is_short |= emitter->is_compact;
    if (!nest->is_short)
        return;
    start_value(emitter, nest->outer);
    ayna_emit(emitter, nest->is_map ? "{" : "[", 1);
}

void ayna_yaml_write_item(ayna_emitter *emitter, const char *key, size_t length) {
    const ayna_nest *nest = emitter->nest;
    /* The members of vectors and colours are most of a scene's keys. */
    if (length == 1 && nest->is_short && is_letter(*key)) {
        size_t skipped = nest->count ? 0 : 2;
        ayna_emit(emitter, (char[]){',', ' ', *key, ':', ' '} + skipped, 5 - skipped);
        return;
    }
    if (nest->is_short && nest->count)
        put(emitter, ", ");
    else if (!nest->is_short && (nest->count || (nest->outer && nest->outer->is_map)))
        start_line(emitter, nest->depth);
    else if (!nest->is_short && nest->outer)
        put(emitter, " ");
    if (!key) {
        if (!nest->is_short)
            put(emitter, "-");
        return;
    }
    if (length > LONGEST_SIMPLE_KEY)
        put(emitter, "? ");
    /* No reader in use takes the keys y and n for bools. */
    if (needs_no_quotes(key, length, nest->is_short) &&
        (length == 1 || !ayna_yaml_is_reserved(key, length)))
        ayna_emit(emitter, key, length);
    else
        write_quoted(emitter, key, length);
    if (length > LONGEST_SIMPLE_KEY && !nest->is_short)
        start_line(emitter, nest->depth);
    ayna_emit(emitter, ": ", 1 + (size_t)nest->is_short);
}

void ayna_yaml_write_close(ayna_emitter *emitter) {
    const ayna_nest *nest = emitter->nest;
    if (nest->is_short) {
        ayna_emit(emitter, nest->is_map ? "}" : "]", 1);
    } else if (nest->count == 0) {
        start_value(emitter, nest->outer);
        put(emitter, nest->is_map ? "{}" : "[]");
    }
}

void ayna_yaml_write_end(ayna_emitter *emitter) {
    if (!emitter->is_compact)
        put(emitter, "\n");
}
