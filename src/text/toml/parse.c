/* The grammar of TOML 1.1. Only inline values recurse, as far as the limit on depth. */
#include "text/toml/tables.h"

typedef struct grammar {
    ayna_toml_cursor cursor;
    ayna_toml_tables tables;
} grammar;

static ayna_result skip_comment(ayna_toml_cursor *cursor) {
    while (cursor->at < cursor->end && !ayna_toml_is_control(*cursor->at))
        cursor->at++;
    if (cursor->at < cursor->end && *cursor->at != '\n' && *cursor->at != '\r')
        return ayna_toml_fail(cursor, cursor->at, "a comment cannot hold a control character");
    return AYNA_OK;
}

/* Blanks, comments and line ends. */
static AYNA_INLINE ayna_result skip_space(ayna_toml_cursor *cursor) {
    do {
        ayna_toml_skip_blanks(cursor);
        if (AYNA_LIKELY(ayna_toml_peek(cursor) > '#'))
            break;
        if (ayna_toml_take(cursor, '#'))
            AYNA_TRY(skip_comment(cursor));
    } while (ayna_toml_take_line_end(cursor));
    return AYNA_OK;
}

static ayna_result parse_quoted_key(grammar *g, ayna_piece *key) {
    AYNA_TRY(ayna_toml_scan_string(&g->cursor, true, key));
    ayna_token name = ayna_outline_token(g->cursor.parser, key);
    g->tables.needs_arranging |= ayna_toml_reserved_dollars(name.text, name.length) > 0;
    return AYNA_OK;
}

/* One step of a dotted key, with the blanks around it. */
static AYNA_INLINE ayna_result parse_key(grammar *g, ayna_piece *key) {
    ayna_toml_cursor *cursor = &g->cursor;
    ayna_toml_skip_blanks(cursor);
    const char *at = cursor->at;
    while (at < cursor->end && ayna_toml_is_bare(*at))
        at++;
    if (at > cursor->at) {
        *key = (ayna_piece){.start = ayna_toml_offset(cursor),
                            .end = (uint32_t)(at - cursor->parser->text),
                            .kind = AYNA_TOKEN_STRING};
        cursor->at = at;
    } else if (ayna_toml_peek(cursor) == '"' || ayna_toml_peek(cursor) == '\'') {
        AYNA_TRY(parse_quoted_key(g, key));
    } else {
        return ayna_toml_expected(cursor, "a key");
    }
    ayna_toml_skip_blanks(cursor);
    return AYNA_OK;
}

static ayna_result parse_inline(grammar *g, bool is_table);

static AYNA_INLINE ayna_result parse_value(grammar *g) {
    char first = ayna_toml_peek(&g->cursor);
    if (first == '[' || first == '{')
        return parse_inline(g, first == '{');
    ayna_piece piece;
    AYNA_TRY(first == '"' || first == '\'' ? ayna_toml_scan_string(&g->cursor, false, &piece)
                                           : ayna_toml_scan_word(&g->cursor, &piece));
    return ayna_outline_add(g->cursor.parser, piece);
}

/* A key and its value, in the table that opens at `outer` and has `level` tables open. */
static ayna_result parse_pair(grammar *g, size_t level, uint32_t outer) {
    uint32_t start = ayna_toml_offset(&g->cursor);
    ayna_piece key = {0};
    AYNA_TRY(parse_key(g, &key));
    while (ayna_toml_take(&g->cursor, '.')) {
        AYNA_TRY(ayna_toml_enter(&g->tables, &key, AYNA_TOML_DOTTED, start, &level, &outer));
        AYNA_TRY(parse_key(g, &key));
    }
    if (!ayna_toml_take(&g->cursor, '='))
        return ayna_toml_expected(&g->cursor, "'=' after the key");
    ayna_toml_skip_blanks(&g->cursor);
    AYNA_TRY(ayna_toml_close_to(&g->tables, level));
    AYNA_TRY(ayna_outline_add(g->cursor.parser, key));
    AYNA_TRY(parse_value(g));
    g->tables.content_end = ayna_toml_offset(&g->cursor);
    return AYNA_OK;
}

static ayna_result parse_inline(grammar *g, bool is_table) {
    ayna_toml_cursor *cursor = &g->cursor;
    char closer = is_table ? '}' : ']';
    uint32_t start = ayna_toml_offset(cursor);
    uint32_t opening = (uint32_t)g->tables.outline->pieces.count;
    size_t level = g->tables.open.count;
    uint8_t kind = is_table ? AYNA_TOKEN_MAP : AYNA_TOKEN_LIST;
    AYNA_TRY(ayna_toml_deepen(&g->tables, start));
    AYNA_TRY(ayna_outline_add(cursor->parser,
                              (ayna_piece){start, start + 1, 0, kind, 0, AYNA_TOML_INLINE}));
    cursor->at++;
    do {
        AYNA_TRY(skip_space(cursor));
        if (ayna_toml_peek(cursor) == closer)
            break;
        AYNA_TRY(is_table ? parse_pair(g, level, opening) : parse_value(g));
        AYNA_TRY(skip_space(cursor));
    } while (ayna_toml_take(cursor, ','));
    if (!ayna_toml_take(cursor, closer))
        return ayna_toml_expected(cursor, is_table ? "',' or '}'" : "',' or ']'");
    AYNA_TRY(ayna_toml_close_to(&g->tables, level));
    g->tables.depth--;
    uint32_t end = ayna_toml_offset(cursor);
    return ayna_outline_close(cursor->parser, opening, end - 1, end);
}

static ayna_result parse_header(grammar *g, size_t *level, uint32_t *section) {
    ayna_toml_cursor *cursor = &g->cursor;
    uint32_t start = ayna_toml_offset(cursor);
    cursor->at++;
    ayna_toml_form last = ayna_toml_take(cursor, '[') ? AYNA_TOML_ARRAY : AYNA_TOML_HEADER;
    *level = 1;
    *section = 0;
    for (ayna_toml_form form = AYNA_TOML_IMPLIED; form != last;) {
        ayna_piece key = {0};
        AYNA_TRY(parse_key(g, &key));
        form = ayna_toml_take(cursor, '.') ? AYNA_TOML_IMPLIED : last;
        AYNA_TRY(ayna_toml_enter(&g->tables, &key, form, start, level, section));
    }
    if (!ayna_toml_take(cursor, ']') || (last == AYNA_TOML_ARRAY && !ayna_toml_take(cursor, ']')))
        return ayna_toml_expected(cursor, last == AYNA_TOML_ARRAY ? "']]'" : "']'");
    AYNA_TRY(ayna_toml_close_to(&g->tables, *level));
    g->tables.content_end = ayna_toml_offset(cursor);
    return AYNA_OK;
}

static ayna_result parse_lines(grammar *g) {
    ayna_toml_cursor *cursor = &g->cursor;
    size_t level = 1;
    uint32_t section = 0;
    AYNA_TRY(skip_space(cursor));
    while (cursor->at < cursor->end) {
        AYNA_TRY(*cursor->at == '[' ? parse_header(g, &level, &section)
                                    : parse_pair(g, level, section));
        ayna_toml_skip_blanks(cursor);
        if (cursor->at < cursor->end && *cursor->at != '#' && !ayna_toml_take_line_end(cursor))
            return ayna_toml_expected(cursor, "the end of the line");
        AYNA_TRY(skip_space(cursor));
    }
    return ayna_toml_close_to(&g->tables, 0);
}

ayna_result ayna_toml_parse(ayna_parser *parser) {
    if (parser->skipped > sizeof "\xEF\xBB\xBF" - 1)
        return ayna_fail(parser->error, AYNA_BAD_SYNTAX, "TOML allows only one byte order mark");
    AYNA_TRY(ayna_parser_require_utf8(parser));
    AYNA_TRY(ayna_outline_start(parser));
    grammar g = {.cursor = {parser, parser->text, parser->text + parser->length}};
    ayna_result result = ayna_toml_tables_start(&g.tables, parser);
    if (result == AYNA_OK)
        result = parse_lines(&g);
    ayna_toml_tables_fini(&g.tables);
    return result == AYNA_OK && g.tables.needs_arranging ? ayna_toml_arrange(parser) : result;
}
