#include "cli/data/comments.h"

#include <glib.h>
#include <string.h>

#include <ayna/json.h>
#include <ayna/outline.h>

#include "text/encoding.h"

static bool json_has_comments(const char *text, size_t length) {
    bool is_in_string = false;
    for (size_t at = 0; at < length; at += text[at] == '\\' ? 2 : 1) {
        if (text[at] == '/' && !is_in_string)
            return true;
        is_in_string ^= text[at] == '"';
    }
    return false;
}

/* Looks for a '#' outside every key and scalar. A comment may follow a block scalar's sign. */
static bool has_loose_mark(const ayna_parser *parser) {
    const ayna_outline *outline = parser->state;
    char *rest = g_memdup2(parser->text, parser->length);
    for (size_t i = 0; i < outline->pieces.count; i++) {
        ayna_piece piece = outline->pieces.data[i];
        if (piece.kind >= AYNA_TOKEN_LIST || piece.start >= piece.end)
            continue;
        bool is_block = parser->text[piece.start] == '|' || parser->text[piece.start] == '>';
        while (is_block && piece.start < piece.end && parser->text[piece.start] != '\n')
            piece.start++;
        memset(rest + piece.start, ' ', piece.end - piece.start);
    }
    bool has_mark = memchr(rest, '#', parser->length);
    g_free(rest);
    return has_mark;
}

bool cli_has_comments(const ayna_syntax *syntax, const char *text, size_t length) {
    bool is_json = syntax == ayna_json();
    if (length == 0 || !memchr(text, is_json ? '/' : '#', length))
        return false;
    if (is_json)
        return json_has_comments(text, length);
    ayna_error error;
    ayna_parser parser = {
        .text = text, .length = length, .max_depth = AYNA_DEFAULT_MAX_DEPTH, .error = &error};
    (void)ayna_utf8_open(&parser.text, &parser.length, &error);
    parser.skipped = length - parser.length;
    bool has_comments = syntax->start_reading(&parser) != AYNA_OK || has_loose_mark(&parser);
    syntax->stop_reading(&parser);
    ayna_string_fini(&parser.buffer);
    return has_comments;
}
