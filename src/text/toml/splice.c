/* Changing TOML in place. Outside brackets, a value is the lines that define it, each with the
 * comments just above it. Those of one table may be spread over the file. */
#include <string.h>

#include <ayna/lines.h>

#include "text/toml/draft.h"

/* The texts that one change needs, so that they are freed in one place. */
typedef struct editor {
    ayna_splicer *splicer;
    const ayna_parser *parser;
    ayna_string spelled, lines;
} editor;

static const ayna_piece *piece_of(const ayna_parser *parser, const ayna_node *node) {
    return ((const ayna_outline *)parser->state)->pieces.data + node->position;
}

static size_t value_end(ayna_parser *parser, const ayna_node *node) {
    const ayna_piece *piece = piece_of(parser, node);
    return piece[ayna_piece_size(piece) - 1].end;
}

static ayna_toml_form form_of(const editor *e, const ayna_node *node) {
    return (ayna_toml_form)piece_of(e->parser, node)->form;
}

static bool is_root_table(const editor *e, const ayna_node *node) {
    return !node->parent && node->token.kind == AYNA_TOKEN_MAP &&
           form_of(e, node) == AYNA_TOML_HEADER;
}

static bool is_in_brackets(const editor *e, const ayna_node *node) {
    while ((node = node->parent) != NULL)
        if (form_of(e, node) == AYNA_TOML_INLINE)
            return true;
    return false;
}

/* A line that starts with # may also be the last of a string. */
static size_t lines_start(const editor *e, size_t offset) {
    const char *text = e->parser->text;
    size_t start = ayna_line_with_comments(e->parser, offset, 0);
    for (size_t at = ayna_line_start(e->parser, offset); at >= start + 3; at--)
        if (memcmp(text + at - 3, "\"\"\"", 3) == 0 || memcmp(text + at - 3, "'''", 3) == 0)
            return ayna_line_next(e->parser, at);
    return start;
}

/* The end of the last `key = value` in a table's own section; 0 if there is none. */
static size_t pairs_end(const editor *e, const ayna_node *table);

static size_t pair_end(const editor *e, const ayna_node *child) {
    ayna_toml_form form = form_of(e, child);
    if (form == AYNA_TOML_INLINE || (form == AYNA_TOML_DOTTED && child->count == 0))
        return child->end;
    return form == AYNA_TOML_DOTTED ? pairs_end(e, child) : 0;
}

static size_t pairs_end(const editor *e, const ayna_node *table) {
    size_t end = 0;
    for (size_t i = 0; i < table->count; i++) {
        size_t own = pair_end(e, table->children[i]);
        end = own > end ? own : end;
    }
    return end;
}

static ayna_result put(editor *e, const char *text) {
    return ayna_splice_append(e->splicer, &e->lines, text, strlen(text));
}

/* Spells a table whose one entry is `value`; under the key "" if `key` is NULL. */
static ayna_result spell_entry(ayna_splicer *splicer, const ayna_token *key, const ayna_node *value,
                               bool is_compact, ayna_string *text) {
    ayna_node entry = *value;
    ayna_node *children[] = {&entry};
    ayna_node table = {.token.kind = AYNA_TOKEN_MAP, .children = children, .count = 1};
    entry.key = key ? *key : (ayna_token){.kind = AYNA_TOKEN_STRING, .text = ""};
    (void)ayna_string_set(text, "");
    return ayna_node_write(splicer->syntax, &table, is_compact, text, splicer->error);
}

static ayna_result spell_inline(ayna_splicer *splicer, const ayna_node *value, bool has_key,
                                bool on_one_line, ayna_string *text) {
    ayna_string pair = {0};
    const ayna_token *key = has_key ? &value->key : NULL;
    ayna_result result = spell_entry(splicer, key, value, on_one_line, &pair);
    if (result == AYNA_OK && *ayna_string_text(&pair) == '[')
        result = spell_entry(splicer, key, value, true, &pair);
    size_t skipped = has_key ? 0 : strlen("\"\" = ");
    if (result == AYNA_OK)
        result = ayna_splice_append(splicer, text, ayna_string_text(&pair) + skipped,
                                    ayna_string_length(&pair) - skipped - 1);
    ayna_string_fini(&pair);
    return result;
}

/* A string of several lines must not get the indentation of its neighbours. */
static ayna_result spell_in_brackets(ayna_splicer *splicer, const ayna_node *value, bool has_key,
                                     bool on_one_line, ayna_string *text) {
    (void)on_one_line;
    return spell_inline(splicer, value, has_key, true, text);
}

/* The keys that lead to a table, as the file spells them, each with a dot after it. */
static ayna_result put_path(editor *e, const ayna_node *node, bool is_from_section) {
    if (is_root_table(e, node) || (is_from_section && form_of(e, node) != AYNA_TOML_DOTTED))
        return AYNA_OK;
    if (!node->parent)
        return put(e, "\"" AYNA_TOML_ROOT "\".");
    AYNA_TRY(put_path(e, node->parent, is_from_section));
    if (node->parent->token.kind == AYNA_TOKEN_LIST)
        return AYNA_OK;
    const ayna_piece *key = piece_of(e->parser, node) - 1;
    AYNA_TRY(ayna_splice_append(e->splicer, &e->lines, e->parser->text + key->start,
                                key->end - key->start));
    return put(e, ".");
}

static ayna_result put_header(editor *e, const ayna_node *node, bool is_element) {
    AYNA_TRY(put(e, is_element ? "[[" : "["));
    AYNA_TRY(put_path(e, node, false));
    (void)ayna_string_assign(&e->lines, ayna_string_text(&e->lines),
                             ayna_string_length(&e->lines) - 1);
    return put(e, is_element ? "]]\n" : "]\n");
}

/* Copies what was spelled as a root, with the path of `table` in each header. */
static ayna_result put_rebased(editor *e, const ayna_node *table) {
    bool is_in_string = false;
    for (const char *line = ayna_string_text(&e->spelled); *line;) {
        size_t length = strcspn(line, "\n");
        size_t brackets = is_in_string ? 0 : strspn(line, "[");
        AYNA_TRY(ayna_splice_append(e->splicer, &e->lines, line, brackets));
        if (brackets)
            AYNA_TRY(put_path(e, table, false));
        AYNA_TRY(ayna_splice_append(e->splicer, &e->lines, line + brackets, length + 1 - brackets));
        if (!is_in_string)
            is_in_string = length >= 4 && memcmp(line + length - 4, " \"\"\"", 4) == 0;
        else
            for (size_t i = 0; is_in_string && i + 3 <= length; i++)
                is_in_string = memcmp(line + i, "\"\"\"", 3) != 0;
        line += length + 1;
    }
    return AYNA_OK;
}

static ayna_result insert_lines(editor *e, size_t offset) {
    ayna_result result = ayna_lines_insert(e->splicer, offset, &e->lines);
    (void)ayna_string_set(&e->lines, "");
    return result;
}

/* Where a pair goes in a table that has none before it. */
static size_t first_pair_offset(const editor *e, const ayna_node *table) {
    if (!is_root_table(e, table))
        return form_of(e, table) == AYNA_TOML_DOTTED
                   ? lines_start(e, table->token.offset)
                   : ayna_line_next(e->parser, table->token.offset);
    size_t first = e->parser->length;
    for (size_t i = 0; i < table->count; i++)
        first = table->children[i]->token.offset < first ? table->children[i]->token.offset : first;
    return table->count ? lines_start(e, first) : first;
}

typedef struct addition {
    const ayna_node *table;
    size_t after;    /* The end of the pair that new ones follow, or 0. */
    bool has_header; /* For a table that was only implied: it has been given one. */
} addition;

/* Adds a pair, or a section at the table's end: in this pass, only the one or the other. */
static ayna_result add_entry(editor *e, addition *a, const ayna_token *key, const ayna_node *value,
                             bool wants_sections) {
    const ayna_node *table = a->table;
    ayna_toml_form form = form_of(e, table);
    size_t end = table->end ? ayna_line_next(e->parser, table->end) : e->parser->length;
    AYNA_TRY(spell_entry(e->splicer, key, value, form == AYNA_TOML_DOTTED, &e->spelled));
    if ((*ayna_string_text(&e->spelled) == '[') != wants_sections)
        return AYNA_OK;
    bool needs_header = form == AYNA_TOML_IMPLIED && !wants_sections && !a->has_header;
    AYNA_TRY(put(e, (wants_sections || needs_header) && end ? "\n" : ""));
    if (needs_header)
        AYNA_TRY(put_header(e, table, false));
    a->has_header |= needs_header;
    if (wants_sections || form == AYNA_TOML_IMPLIED) {
        AYNA_TRY(put_rebased(e, table));
        return insert_lines(e, end);
    }
    if (a->after) {
        size_t line = ayna_line_start(e->parser, a->after);
        size_t width = 0;
        while (e->parser->text[line + width] == ' ' || e->parser->text[line + width] == '\t')
            width++;
        AYNA_TRY(ayna_splice_append(e->splicer, &e->lines, e->parser->text + line, width));
    }
    AYNA_TRY(put_path(e, table, true));
    AYNA_TRY(put(e, ayna_string_text(&e->spelled)));
    return insert_lines(e, a->after ? ayna_line_next(e->parser, a->after)
                                    : first_pair_offset(e, table));
}

/* A section takes the blank lines above its own lines with it. */
static ayna_result remove_lines(editor *e, const ayna_node *node, bool is_in_section) {
    ayna_toml_form form = form_of(e, node);
    bool is_leaf = form == AYNA_TOML_INLINE || node->token.kind == AYNA_TOKEN_NULL;
    is_in_section |= form == AYNA_TOML_HEADER;
    if (is_leaf || form == AYNA_TOML_HEADER) {
        size_t start = lines_start(e, node->token.offset);
        for (size_t above;
             is_in_section && (above = ayna_line_above(e->parser, start, '\n')) < start;)
            start = above;
        size_t end = ayna_line_next(e->parser, is_leaf ? node->end : node->token.offset);
        AYNA_TRY(ayna_splice(e->splicer, start, end, "", 0, 0, 0));
    }
    for (size_t i = 0; !is_leaf && i < node->count; i++)
        AYNA_TRY(remove_lines(e, node->children[i], is_in_section));
    return AYNA_OK;
}

static ayna_result put_element(editor *e, const ayna_node *array, const ayna_item *item) {
    const ayna_node *value = item->node, *moved = item->moved;
    if (moved && moved->parent == array)
        return ayna_lines_copy(e->splicer, lines_start(e, moved->token.offset), moved->end,
                               &e->lines);
    if (value->token.kind != AYNA_TOKEN_MAP && value->token.kind != AYNA_TOKEN_NULL)
        return ayna_splice_refuse(e->splicer, array->token.offset,
                                  "a TOML array of tables can hold only tables");
    AYNA_TRY(put_header(e, array, true));
    if (value->token.kind == AYNA_TOKEN_NULL)
        return put(e, AYNA_TOML_NULL_PAIR "\n");
    (void)ayna_string_set(&e->spelled, "");
    AYNA_TRY(ayna_node_write(e->splicer->syntax, value, false, &e->spelled, e->splicer->error));
    AYNA_TRY(put(e, *ayna_string_text(&e->spelled) == '[' ? "\n" : ""));
    return put_rebased(e, array);
}

/* After the element `before`, or at the head. */
static ayna_result add_element(editor *e, const ayna_node *array, const ayna_item *item,
                               const ayna_node *before) {
    AYNA_TRY(put(e, before ? "\n" : ""));
    AYNA_TRY(put_element(e, array, item));
    AYNA_TRY(put(e, before ? "" : "\n"));
    return insert_lines(e, before ? ayna_line_next(e->parser, before->end)
                                  : lines_start(e, array->token.offset));
}

static ayna_result refuse_dotted(const editor *e, const ayna_node *node) {
    return ayna_splice_refuse(e->splicer, node->token.offset,
                              "keys cannot be added or removed among dotted keys inside braces");
}

static ayna_result replace_root(editor *e, const ayna_node *old, const ayna_node *value) {
    AYNA_TRY(ayna_node_write(e->splicer->syntax, value, false, &e->lines, e->splicer->error));
    size_t end = old->end ? ayna_line_next(e->parser, old->end) : e->parser->length;
    size_t start = is_root_table(e, old) ? first_pair_offset(e, old)
                                         : ayna_line_start(e->parser, old->token.offset);
    AYNA_TRY(ayna_splice(e->splicer, start, end, "", 0, 0, 0));
    return insert_lines(e, end);
}

static ayna_result replace_with(editor *e, const ayna_node *old, const ayna_node *value) {
    const ayna_node *parent = old->parent;
    if (!parent)
        return replace_root(e, old, value);
    if (form_of(e, old) == AYNA_TOML_INLINE) {
        AYNA_TRY(spell_inline(e->splicer, value, false, is_in_brackets(e, old), &e->lines));
        return ayna_splice(e->splicer, old->token.offset, old->end, ayna_string_text(&e->lines),
                           ayna_string_length(&e->lines), 0, 0);
    }
    if (is_in_brackets(e, old))
        return refuse_dotted(e, old);
    AYNA_TRY(remove_lines(e, old, false));
    if (form_of(e, parent) == AYNA_TOML_ARRAY)
        return add_element(e, parent, &(ayna_item){.node = value}, old);
    AYNA_TRY(spell_entry(e->splicer, &old->key, value, false, &e->spelled));
    if (*ayna_string_text(&e->spelled) == '[' && form_of(e, old) != AYNA_TOML_DOTTED) {
        AYNA_TRY(put(e, "\n"));
        AYNA_TRY(put_rebased(e, parent));
        return insert_lines(e, ayna_line_next(e->parser, old->end));
    }
    ayna_node entry = *value;
    entry.key = old->key;
    if (form_of(e, old) != AYNA_TOML_DOTTED)
        return add_entry(e, &(addition){parent, pairs_end(e, parent), false}, &old->key, value,
                         false);
    AYNA_TRY(put_path(e, parent, true));
    AYNA_TRY(spell_inline(e->splicer, &entry, true, false, &e->lines));
    AYNA_TRY(put(e, "\n"));
    return insert_lines(e, ayna_line_next(e->parser, pair_end(e, old)));
}

/* New items come after the child before them, whether or not that stays. */
static ayna_result walk_items(editor *e, addition *a, const ayna_item *items, size_t count) {
    const ayna_node *holder = a->table;
    const ayna_item *item = items, *kept = items, *end = items + count;
    for (size_t i = 0;; i++) {
        bool is_last = i == holder->count;
        while (kept < end && (kept < item || kept->is_new))
            kept++;
        bool stays = !is_last && kept < end && kept->node == holder->children[i];
        for (; (stays || is_last) && item < end && item->is_new; item++)
            AYNA_TRY(form_of(e, holder) == AYNA_TOML_ARRAY
                         ? add_element(e, holder, item, i ? holder->children[i - 1] : NULL)
                         : add_entry(e, a, &item->node->key, item->node, false));
        if (is_last)
            return AYNA_OK;
        size_t own_end = pair_end(e, holder->children[i]);
        a->after = own_end > a->after ? own_end : a->after;
        if (stays)
            item++;
        else
            AYNA_TRY(remove_lines(e, holder->children[i], false));
    }
}

static ayna_result rearrange_with(editor *e, const ayna_node *holder, const ayna_item *items,
                                  size_t count) {
    static const ayna_brackets brackets = {.line_comment = "#", .spell = spell_in_brackets};
    ayna_toml_form form = form_of(e, holder);
    if (form == AYNA_TOML_INLINE) {
        for (size_t i = 0; i < holder->count; i++)
            if (form_of(e, holder->children[i]) == AYNA_TOML_DOTTED)
                return refuse_dotted(e, holder);
        return ayna_splice_brackets(e->splicer, &brackets, holder, items, count);
    }
    if (is_in_brackets(e, holder))
        return refuse_dotted(e, holder);
    /* Only a header can stand for something empty. */
    if (count == 0 && form != AYNA_TOML_HEADER)
        return replace_with(e, holder, &(ayna_node){.token = holder->token});
    addition a = {.table = holder};
    AYNA_TRY(walk_items(e, &a, items, count));
    for (size_t i = 0; form != AYNA_TOML_ARRAY && i < count; i++)
        if (items[i].is_new)
            AYNA_TRY(add_entry(e, &a, &items[i].node->key, items[i].node, true));
    return AYNA_OK;
}

static ayna_result finish(editor *e, ayna_result result) {
    ayna_string_fini(&e->spelled);
    ayna_string_fini(&e->lines);
    return result;
}

static ayna_result replace(ayna_splicer *splicer, const ayna_node *old, const ayna_node *value) {
    editor e = {.splicer = splicer, .parser = splicer->parser};
    return finish(&e, replace_with(&e, old, value));
}

static ayna_result rearrange(ayna_splicer *splicer, const ayna_node *holder, const ayna_item *items,
                             size_t count) {
    editor e = {.splicer = splicer, .parser = splicer->parser};
    return finish(&e, rearrange_with(&e, holder, items, count));
}

const ayna_splicing ayna_toml_splicing = {value_end, replace, rearrange};
