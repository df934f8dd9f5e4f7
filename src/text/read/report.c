/* Errors and warnings, with their place in the text. */
#include "text/encoding.h"
#include "text/read/reader.h"

static void locate(ayna_reader *r, size_t offset) {
    ayna_spot spot = ayna_lines_find(&r->lines, r->source ? r->source : r->parser.text,
                                     ayna_source_offset(r, offset));
    r->error->line = spot.line;
    r->error->column = spot.column;
    ayna_trail_locate(r->trail, r->error);
    ayna_error_set_file(r->error, r->options.name);
}

ayna_result ayna_read_locate(ayna_reader *r, ayna_result result, size_t offset) {
    if (!r->is_located)
        locate(r, offset);
    r->is_located = true;
    return result;
}

void ayna_read_warn(ayna_reader *r, size_t offset) {
    locate(r, offset);
    ayna_warn(&r->options.warnings, r->error);
}

/* As much of a text as suits a one-line message, in whole characters. */
static int excerpt(const char *text, size_t length) {
    size_t shown = 0;
    while (shown < length && (unsigned char)text[shown] >= ' ' &&
           (shown < 40 || ayna_is_continuation(text[shown])))
        shown++;
    return (int)shown;
}

ayna_result ayna_read_expected(ayna_reader *r, const ayna_token *token, const char *wanted) {
    static const char *const kinds[] = {"null", "false", "true", "", "", "a list", "an object"};
    bool is_string = token->kind == AYNA_TOKEN_STRING;
    if (!is_string && token->kind != AYNA_TOKEN_NUMBER)
        return ayna_read_fail(r, token->offset, AYNA_WRONG_TYPE, "expected %s, not %s", wanted,
                              kinds[token->kind]);
    int shown = excerpt(token->text, token->length);
    return ayna_read_fail(r, token->offset, AYNA_WRONG_TYPE, "expected %s, not the %s%.*s%s%s",
                          wanted, is_string ? "string \"" : "number ", shown, token->text,
                          (size_t)shown < token->length ? "..." : "", is_string ? "\"" : "");
}

ayna_result ayna_read_duplicate(ayna_reader *r, const char *key, size_t length, size_t offset) {
    return ayna_read_fail(r, offset, AYNA_BAD_DATA, "duplicate key '%.*s'", excerpt(key, length),
                          key);
}

ayna_result ayna_read_too_large(ayna_reader *r) {
    return ayna_fail(r->error, AYNA_OVER_LIMIT,
                     "the result would take more than the limit of %zu bytes",
                     r->options.max_memory);
}
