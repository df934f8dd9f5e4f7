/* JSON's punctuation and layout. */
#include "text/json/json.h"
#include "text/json/scan.h"
#include "text/output.h"

static void put(ayna_emitter *emitter, char byte) {
    char *out = ayna_output_room(emitter, emitter->next);
    *out = byte;
    emitter->next = out + 1;
}

static void write_escape(ayna_emitter *emitter, char byte) {
    static const char meanings[7] = {'"', '\\', '\b', '\f', '\n', '\r', '\t'};
    static const char hex[] = "0123456789abcdef";
    const char *meaning = memchr(meanings, byte, sizeof meanings);
    if (meaning)
        ayna_emit(emitter, (char[]){'\\', "\"\\bfnrt"[meaning - meanings]}, 2);
    else
        ayna_emit(emitter, (char[]){'\\', 'u', '0', '0', hex[byte >> 4], hex[byte & 15]}, 6);
}

static void write_string(ayna_emitter *emitter, const char *text, size_t length) {
    const char *end = text + length;
    put(emitter, '"');
    for (const char *at; (at = ayna_json_find_special(text, end, AYNA_ANY_BYTES)) < end;
         text = at + 1) {
        ayna_emit(emitter, text, (size_t)(at - text));
        write_escape(emitter, *at);
    }
    ayna_emit(emitter, text, (size_t)(end - text));
    put(emitter, '"');
}

void ayna_json_write_scalar(ayna_emitter *emitter, const ayna_token *token) {
    if (token->kind == AYNA_TOKEN_STRING)
        write_string(emitter, token->text, token->length);
    else
        ayna_emit(emitter, token->text, token->length);
}

static void start_line(ayna_emitter *emitter, size_t depth) {
    enum { BLOCK = 32 };
    put(emitter, '\n');
    for (size_t left = depth * AYNA_JSON_INDENT; left > 0;) {
        size_t taken = left < BLOCK ? left : BLOCK;
        emitter->next =
            (char *)memset(ayna_output_room(emitter, emitter->next), ' ', BLOCK) + taken;
        left -= taken;
    }
}

void ayna_json_write_open(ayna_emitter *emitter) {
    put(emitter, emitter->nest->is_map ? '{' : '[');
}

void ayna_json_write_item(ayna_emitter *emitter, const char *key, size_t length) {
    const ayna_nest *nest = emitter->nest;
    if (nest->count)
        put(emitter, ',');
    if (!emitter->is_compact && !nest->is_short)
        start_line(emitter, nest->depth + 1);
    else if (!emitter->is_compact && nest->count)
        put(emitter, ' ');
    if (!key)
        return;
    write_string(emitter, key, length);
    put(emitter, ':');
    if (!emitter->is_compact)
        put(emitter, ' ');
}

void ayna_json_write_close(ayna_emitter *emitter) {
    const ayna_nest *nest = emitter->nest;
    if (!emitter->is_compact && !nest->is_short && nest->count)
        start_line(emitter, nest->depth);
    put(emitter, nest->is_map ? '}' : ']');
}

void ayna_json_write_end(ayna_emitter *emitter) {
    if (!emitter->is_compact)
        put(emitter, '\n');
}
