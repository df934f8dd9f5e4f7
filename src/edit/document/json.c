/* Changing JSON in place. */
#include "text/json/json.h"
#include "edit/document/splice.h"

static size_t value_end(ayna_parser *parser, const ayna_node *node) {
    (void)node;
    return parser->position;
}

/* Appends the writer's lines, with the file's own unit of indentation and no last line break. */
static bool append_indented(ayna_string *text, const char *lines, ayna_text_view unit) {
    bool has_room = true;
    while (*lines && has_room) {
        size_t depth = strspn(lines, " ") / AYNA_JSON_INDENT;
        lines += depth * AYNA_JSON_INDENT;
        while (depth-- > 0 && has_room)
            has_room = ayna_string_append(text, unit.text, unit.length);
        size_t length = strcspn(lines, "\n");
        bool is_last = !lines[length] || !lines[length + 1];
        has_room = has_room && ayna_string_append(text, lines, length + !is_last);
        lines += length + (lines[length] != '\0');
    }
    return has_room;
}

static bool is_compact(const ayna_parser *parser) {
    const char *colon = memchr(parser->text, ':', parser->length);
    return colon && colon[1] > ' ' && !memchr(parser->text, '\n', parser->length - 1);
}

static ayna_result append_node(ayna_splicer *splicer, const ayna_node *node, bool on_one_line,
                               ayna_string *text) {
    ayna_string lines = {0};
    bool is_flat = on_one_line || node->count == 0;
    ayna_result result =
        ayna_node_spell(splicer->syntax, node, node->count && is_compact(splicer->parser),
                        on_one_line, &lines, splicer->error);
    ayna_text_view unit = is_flat ? (ayna_text_view){"", 0} : ayna_indent_unit(splicer->parser);
    if (result == AYNA_OK && !append_indented(text, ayna_string_text(&lines), unit))
        result = ayna_fail_memory(splicer->error);
    ayna_string_fini(&lines);
    return result;
}

static ayna_result spell(ayna_splicer *splicer, const ayna_node *value, bool has_key,
                         bool on_one_line, ayna_string *text) {
    if (has_key) {
        AYNA_TRY(append_node(splicer, &(ayna_node){.token = value->key}, true, text));
        if (!ayna_string_append(text, ": ", is_compact(splicer->parser) ? 1 : 2))
            return ayna_fail_memory(splicer->error);
    }
    return append_node(splicer, value, on_one_line, text);
}

static ayna_result replace(ayna_splicer *splicer, const ayna_node *old, const ayna_node *value) {
    ayna_string text = {0};
    ayna_indent indent =
        value->count ? ayna_indent_of(splicer->parser, old->token.offset) : (ayna_indent){0};
    ayna_result result = spell(splicer, value, false, old->parent && old->parent->is_short, &text);
    if (result == AYNA_OK)
        result = ayna_splice(splicer, old->token.offset, old->end, ayna_string_text(&text),
                             ayna_string_length(&text), indent.at, indent.length);
    ayna_string_fini(&text);
    return result;
}

static ayna_result rearrange(ayna_splicer *splicer, const ayna_node *holder, const ayna_item *items,
                             size_t count) {
    static const ayna_brackets brackets = {
        .line_comment = "//", .has_block_comments = true, .spell = spell, .has_tall_maps = true};
    return ayna_splice_brackets(splicer, &brackets, holder, items, count);
}

const ayna_splicing ayna_json_splicing = {value_end, replace, rearrange};
