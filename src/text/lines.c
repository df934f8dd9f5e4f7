#include <ayna/lines.h>

#include "core/fail.h"

static bool is_break(char byte) {
    return byte == '\n' || byte == '\r';
}

size_t ayna_line_start(const ayna_parser *parser, size_t offset) {
    while (offset > 0 && !is_break(parser->text[offset - 1]))
        offset--;
    return offset;
}

size_t ayna_line_end(const ayna_parser *parser, size_t offset) {
    while (offset < parser->length && !is_break(parser->text[offset]))
        offset++;
    return offset;
}

size_t ayna_line_next(const ayna_parser *parser, size_t offset) {
    size_t at = ayna_line_end(parser, offset);
    at += at < parser->length && parser->text[at] == '\r';
    return at + (at < parser->length && parser->text[at] == '\n');
}

size_t ayna_line_above(const ayna_parser *parser, size_t offset, char first) {
    const char *text = parser->text;
    size_t start = ayna_line_start(parser, offset);
    if (start == 0)
        return 0;
    bool is_crlf = start > 1 && text[start - 2] == '\r' && text[start - 1] == '\n';
    size_t above = ayna_line_start(parser, start - 1 - is_crlf);
    size_t at = above;
    while (text[at] == ' ' || text[at] == '\t')
        at++;
    return (is_break(text[at]) ? '\n' : text[at]) == first ? above : start;
}

size_t ayna_line_with_comments(const ayna_parser *parser, size_t offset, size_t floor) {
    size_t own = ayna_line_start(parser, offset);
    size_t start = own;
    for (size_t above; (above = ayna_line_above(parser, start, '#')) < start && above >= floor;)
        start = above;
    return start ? start : own;
}

ayna_result ayna_splice_append(ayna_splicer *splicer, ayna_string *text, const char *bytes,
                               size_t length) {
    return ayna_string_append(text, bytes, length) ? AYNA_OK : ayna_fail_memory(splicer->error);
}

ayna_result ayna_lines_copy(ayna_splicer *splicer, size_t start, size_t end, ayna_string *text) {
    const ayna_parser *parser = splicer->parser;
    for (; start < end; start = ayna_line_next(parser, start)) {
        AYNA_TRY(ayna_splice_append(splicer, text, parser->text + start,
                                    ayna_line_end(parser, start) - start));
        AYNA_TRY(ayna_splice_append(splicer, text, "\n", 1));
    }
    return AYNA_OK;
}

ayna_result ayna_lines_insert(ayna_splicer *splicer, size_t offset, const ayna_string *text) {
    size_t length = ayna_string_length(text);
    if (length && offset > 0 && !is_break(splicer->parser->text[offset - 1])) {
        AYNA_TRY(ayna_splice(splicer, offset, offset, "\n", 1, 0, 0));
        length--;
    }
    return ayna_splice(splicer, offset, offset, ayna_string_text(text), length, 0, 0);
}

ayna_result ayna_splice_refuse(ayna_splicer *splicer, size_t offset, const char *reason) {
    size_t line = 1;
    for (size_t at = 0; ayna_line_end(splicer->parser, at) < offset; line++)
        at = ayna_line_next(splicer->parser, at);
    ayna_error_set(splicer->error, AYNA_UNSUPPORTED, "%s", reason);
    if (splicer->error)
        splicer->error->line = line;
    return AYNA_UNSUPPORTED;
}
