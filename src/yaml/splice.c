/* Changing YAML in place. An item of a block is its lines, with the comments just above them. */
#include <string.h>

#include <ayna/lines.h>

#include "parts.h"

/* The texts that one change needs, so that they are freed in one place. */
typedef struct editor {
    ayna_splicer *splicer;
    const ayna_parser *parser;
    ayna_string spelled, head, lines;
} editor;

static const ayna_piece *piece_of(const ayna_parser *parser, const ayna_node *node) {
    return ((const ayna_outline *)parser->state)->pieces.data + node->position;
}

static size_t value_end(ayna_parser *parser, const ayna_node *node) {
    const ayna_piece *piece = piece_of(parser, node);
    return piece[ayna_piece_size(piece) - 1].end;
}

static bool has_form(const ayna_parser *parser, const ayna_node *node, unsigned form) {
    return node && (piece_of(parser, node)->form & form);
}

static bool is_map(const ayna_node *node) {
    return node->token.kind == AYNA_TOKEN_MAP;
}

static bool is_nest(const ayna_node *node) {
    return is_map(node) || node->token.kind == AYNA_TOKEN_LIST;
}

static size_t column_of(const editor *e, const ayna_node *block) {
    return block->token.offset - ayna_line_start(e->parser, block->token.offset);
}

static size_t skip_space(const ayna_parser *parser, size_t at) {
    while (at < parser->length && (ayna_yaml_is_blank(parser->text[at]) || parser->text[at] == '#'))
        at = parser->text[at] == '#' ? ayna_line_end(parser, at) : at + 1;
    return at;
}

/* Where what comes before a block's child ends. */
static size_t floor_of(const editor *e, const ayna_node *child) {
    const ayna_piece *before = piece_of(e->parser, child) - 1 - is_map(child->parent);
    if (!ayna_piece_is_nest(before))
        return before->end;
    return child->parent->parent ? before[-1].end : 0;
}

/* Its key or its dash. */
static size_t item_start(const editor *e, const ayna_node *child) {
    if (is_map(child->parent))
        return child->key.offset;
    return child == child->parent->children[0] ? child->parent->token.offset
                                               : skip_space(e->parser, floor_of(e, child));
}

/* Whether it follows the dash of an outer list. */
static bool shares_line(const editor *e, const ayna_node *child) {
    size_t start = item_start(e, child);
    size_t line = ayna_line_start(e->parser, start);
    return memchr(e->parser->text + line, '-', start - line);
}

static size_t lines_start(const editor *e, const ayna_node *child) {
    return ayna_line_with_comments(e->parser, item_start(e, child), floor_of(e, child));
}

static ayna_result put(editor *e, ayna_string *text, const char *bytes) {
    return ayna_splice_append(e->splicer, text, bytes, strlen(bytes));
}

static ayna_result indent(editor *e, ayna_string *text, size_t width) {
    for (; width > 0; width--)
        TRY(put(e, text, " "));
    return AYNA_OK;
}

static ayna_result splice(editor *e, size_t start, size_t end, const ayna_string *text) {
    return ayna_splice(e->splicer, start, end, ayna_string_text(text), ayna_string_length(text), 0,
                       0);
}

static ayna_result spell_key(ayna_splicer *splicer, const ayna_node *value, ayna_string *text) {
    const ayna_token *key = &value->key;
    if (key->length == 1 && (*key->text == 'y' || *key->text == 'n'))
        TRY(ayna_splice_append(splicer, text, key->text, 1));
    else
        TRY(ayna_node_write(splicer->syntax, &(ayna_node){.token = *key}, true, text,
                            splicer->error));
    return ayna_splice_append(splicer, text, ":", 1);
}

static ayna_result spell_in_brackets(ayna_splicer *splicer, const ayna_node *value, bool has_key,
                                     bool on_one_line, ayna_string *text) {
    (void)on_one_line;
    if (has_key) {
        TRY(spell_key(splicer, value, text));
        TRY(ayna_splice_append(splicer, text, " ", 1));
    }
    return ayna_node_write(splicer->syntax, value, true, text, splicer->error);
}

/* Spells a value of a block: what follows its colon or dash goes to `head`, and any further lines
 * to `lines`. */
static ayna_result spell_in_block(editor *e, const ayna_node *holder, const ayna_node *value) {
    (void)ayna_string_set(&e->spelled, "");
    (void)ayna_string_set(&e->head, "");
    (void)ayna_string_set(&e->lines, "");
    TRY(ayna_node_write(e->splicer->syntax, value, false, &e->spelled, e->splicer->error));
    const char *line = ayna_string_text(&e->spelled);
    bool is_block = is_nest(value) && *line != '[' && *line != '{';
    if (!is_block || !is_map(holder)) {
        TRY(put(e, &e->head, " "));
        TRY(ayna_splice_append(e->splicer, &e->head, line, strcspn(line, "\n")));
        line += strcspn(line, "\n") + 1;
    }
    for (; *line; line += strcspn(line, "\n") + 1) {
        TRY(indent(e, &e->lines, *line == '\n' ? 0 : column_of(e, holder) + (is_block ? 2 : 0)));
        TRY(ayna_splice_append(e->splicer, &e->lines, line, strcspn(line, "\n") + 1));
    }
    return AYNA_OK;
}

/* Appends the lines of a new item. */
static ayna_result spell_item(editor *e, const ayna_node *holder, const ayna_item *item,
                              ayna_string *text) {
    const ayna_node *moved = item->moved;
    if (moved && moved->parent == holder && !shares_line(e, moved))
        return ayna_lines_copy(e->splicer, lines_start(e, moved), moved->end, text);
    TRY(spell_in_block(e, holder, item->node));
    TRY(indent(e, text, column_of(e, holder)));
    TRY(is_map(holder) ? spell_key(e->splicer, item->node, text) : put(e, text, "-"));
    TRY(put(e, text, ayna_string_text(&e->head)));
    TRY(put(e, text, "\n"));
    return put(e, text, ayna_string_text(&e->lines));
}

/* Before `child`, which is the first; or, if that is NULL, at `offset`. */
static ayna_result insert_item(editor *e, const ayna_node *holder, const ayna_item *item,
                               const ayna_node *child, size_t offset) {
    ayna_string text = {0};
    ayna_result result = spell_item(e, holder, item, &text);
    if (result == AYNA_OK && child && shares_line(e, child)) {
        size_t column = column_of(e, holder);
        size_t skipped = strspn(ayna_string_text(&text), " ");
        result = indent(e, &text, column);
        if (result == AYNA_OK)
            result = ayna_splice(e->splicer, holder->token.offset, holder->token.offset,
                                 ayna_string_text(&text) + skipped,
                                 ayna_string_length(&text) - skipped, 0, 0);
    } else if (result == AYNA_OK) {
        result = ayna_lines_insert(e->splicer, child ? lines_start(e, child) : offset, &text);
    }
    ayna_string_fini(&text);
    return result;
}

/* `next` is the child after it, if that stays and nothing comes between. */
static ayna_result remove_item(editor *e, const ayna_node *child, const ayna_node *next) {
    const ayna_parser *parser = e->parser;
    size_t end = ayna_line_next(parser, child->end);
    if (!shares_line(e, child))
        return ayna_splice(e->splicer, lines_start(e, child), end, "", 0, 0, 0);
    size_t start = child->parent->token.offset;
    if (next && ayna_line_start(parser, item_start(e, next)) == end)
        return ayna_splice(e->splicer, start, end + column_of(e, child->parent), "", 0, 0, 0);
    return ayna_splice(e->splicer, start, ayna_line_end(parser, child->end), "", 0, 0, 0);
}

static ayna_result replace_in_block(editor *e, const ayna_node *old, const ayna_node *value) {
    const ayna_parser *parser = e->parser;
    size_t start = old->token.offset;
    size_t mark = is_map(old->parent) ? skip_space(parser, piece_of(parser, old)[-1].end)
                                      : item_start(e, old);
    if (mark == parser->length || parser->text[mark] != (is_map(old->parent) ? ':' : '-'))
        return ayna_splice_refuse(e->splicer, start, "a key with no colon cannot take a value");
    TRY(spell_in_block(e, old->parent, value));
    size_t body = ayna_line_next(parser, old->end);
    if (start > ayna_line_end(parser, mark)) {
        /* It is below its key, whose line may end with an anchor or a comment. */
        size_t end = mark + 1;
        for (size_t at = end; at < ayna_line_end(parser, mark) && parser->text[at] != '#'; at++)
            end = ayna_yaml_is_blank(parser->text[at]) ? end : at + 1;
        TRY(splice(e, mark + 1, end, &e->head));
        TRY(ayna_splice(e->splicer, ayna_line_next(parser, mark), body, "", 0, 0, 0));
    } else if (start < old->end && ayna_string_length(&e->head) &&
               !has_form(parser, old, AYNA_YAML_MARKED)) {
        TRY(ayna_splice(e->splicer, start, old->end, ayna_string_text(&e->head) + 1,
                        ayna_string_length(&e->head) - 1, 0, 0));
    } else {
        TRY(splice(e, mark + 1, old->end, &e->head));
    }
    return ayna_lines_insert(e->splicer, body, &e->lines);
}

static ayna_result replace_root(editor *e, const ayna_node *old, const ayna_node *value) {
    size_t start = old->token.offset;
    bool starts_line = ayna_line_start(e->parser, start) == start;
    bool is_empty = start == old->end;
    TRY(put(e, &e->spelled, is_empty && !starts_line ? "\n" : ""));
    TRY(ayna_node_write(e->splicer->syntax, value, !starts_line && !is_empty, &e->spelled,
                        e->splicer->error));
    size_t length = ayna_string_length(&e->spelled) - (starts_line && !is_empty);
    return ayna_splice(e->splicer, start, old->end, ayna_string_text(&e->spelled), length, 0, 0);
}

static bool is_merged(const ayna_parser *parser, const ayna_node *child) {
    return child->parent && is_map(child->parent) &&
           (piece_of(parser, child)[-1].form & AYNA_YAML_COPY);
}

/* A key that a merge brought is overridden in the map itself. */
static ayna_result override(editor *e, const ayna_node *holder, const ayna_token *key,
                            const ayna_node *value) {
    ayna_node entry = *value;
    entry.key = *key;
    if (!has_form(e->parser, holder, AYNA_YAML_FLOW))
        return insert_item(e, holder, &(ayna_item){.node = &entry}, NULL,
                           ayna_line_next(e->parser, holder->end));
    size_t end = holder->end - 1;
    while (ayna_yaml_is_blank(e->parser->text[end - 1]) || e->parser->text[end - 1] == ',')
        end--;
    (void)ayna_string_set(&e->head, ", ");
    TRY(spell_in_brackets(e->splicer, &entry, true, true, &e->head));
    return splice(e, end, end, &e->head);
}

/* Whether the reader sees a copy of this piece anywhere. */
static bool is_repeated(const ayna_parser *parser, const ayna_piece *piece) {
    const ayna_outline *outline = parser->state;
    const ayna_piece *end = outline->pieces.data + outline->pieces.count;
    for (const ayna_piece *at = piece + 1; at < end; at++) {
        if (at->flags & AYNA_PIECE_HIDDEN)
            at += ayna_piece_size(at + 1);
        else if ((at->form & AYNA_YAML_COPY) && at->start == piece->start &&
                 at->kind == piece->kind)
            return true;
    }
    return false;
}

/* Refuses a change to what `node` spells if that text stands for more than one value. */
static ayna_result check_alone(const editor *e, const ayna_node *node) {
    if (has_form(e->parser, node, AYNA_YAML_COPY))
        return ayna_splice_refuse(e->splicer, node->token.offset,
                                  "this value comes through a YAML alias, so it cannot change "
                                  "alone; write it out in place of the alias");
    const ayna_node *shared = node;
    while (shared && !has_form(e->parser, shared, AYNA_YAML_SHARED))
        shared = shared->parent;
    if (shared && (shared == node || is_repeated(e->parser, piece_of(e->parser, node))))
        return ayna_splice_refuse(e->splicer, node->token.offset,
                                  "a YAML alias repeats this value, so it cannot change alone");
    return AYNA_OK;
}

static ayna_result replace_with(editor *e, const ayna_node *old, const ayna_node *value) {
    const ayna_parser *parser = e->parser;
    if (is_merged(parser, old) && !has_form(parser, old->parent, AYNA_YAML_COPY | AYNA_YAML_ALIAS))
        return override(e, old->parent, &old->key, value);
    TRY(check_alone(e, old));
    bool stays_in_brackets = has_form(parser, old, AYNA_YAML_FLOW) && old->count && is_nest(value);
    if (!has_form(parser, old->parent, AYNA_YAML_FLOW) && !stays_in_brackets)
        return old->parent ? replace_in_block(e, old, value) : replace_root(e, old, value);
    TRY(put(e, &e->head, old->token.offset == old->end ? " " : ""));
    TRY(spell_in_brackets(e->splicer, value, false, true, &e->head));
    return splice(e, old->token.offset, old->end, &e->head);
}

/* For a holder none of whose children stay. */
static ayna_result refill(editor *e, const ayna_node *holder, const ayna_item *items,
                          size_t count) {
    AYNA_ARRAY(const ayna_node *) children = {0};
    if (!AYNA_ARRAY_INSERT(&children, 0, count)) {
        if (e->splicer->error)
            *e->splicer->error = (ayna_error){AYNA_NO_MEMORY, .message = "out of memory"};
        return AYNA_NO_MEMORY;
    }
    ayna_node value = {.token = holder->token,
                       .children = (void *)children.data,
                       .count = count,
                       .is_short = !is_map(holder)};
    for (size_t i = 0; i < count; i++) {
        children.data[i] = items[i].node;
        value.is_short &= !is_nest(items[i].node);
    }
    ayna_result result = replace_with(e, holder, &value);
    AYNA_ARRAY_FINI(&children);
    return result;
}

static ayna_result rearrange_block(editor *e, const ayna_node *holder, const ayna_item *items,
                                   size_t count) {
    const ayna_item *item = items, *end = items + count;
    bool first_stays = false;
    for (size_t i = 0; i < count && holder->count; i++)
        first_stays |= items[i].node == holder->children[0];
    for (size_t i = 0; i <= holder->count; i++) {
        const ayna_node *child = i < holder->count ? holder->children[i] : NULL;
        const ayna_node *before = i > 0 ? holder->children[i - 1] : NULL;
        /* A line that is shared with an outer dash must go on with something that stays. */
        bool is_head = child && !before && !is_merged(e->parser, child) &&
                       (first_stays || !shares_line(e, child));
        for (; item < end && item->is_new && (is_head || before || first_stays || !child); item++) {
            size_t last = before && !is_merged(e->parser, before) ? before->end : holder->end;
            TRY(insert_item(e, holder, item, is_head ? child : NULL,
                            ayna_line_next(e->parser, last)));
        }
        if (!child)
            break;
        bool next_stays = item < end && i + 1 < holder->count &&
                          item->node == holder->children[i + 1] &&
                          !is_merged(e->parser, item->node);
        if (item < end && item->node == child)
            item++;
        else
            TRY(remove_item(e, child, next_stays ? item->node : NULL));
    }
    return AYNA_OK;
}

static bool has_merge_key(const ayna_parser *parser, const ayna_node *map) {
    const ayna_piece *at = piece_of(parser, map) + 1;
    while (is_map(map) && at->kind != AYNA_TOKEN_END && !(at->flags & AYNA_PIECE_HIDDEN))
        at += 1 + ayna_piece_size(at + 1);
    return at->flags & AYNA_PIECE_HIDDEN;
}

static ayna_result rearrange_with(editor *e, const ayna_node *holder, const ayna_item *items,
                                  size_t count) {
    static const ayna_brackets brackets = {.line_comment = "#", .spell = spell_in_brackets};
    const ayna_parser *parser = e->parser;
    TRY(check_alone(e, holder));
    size_t kept = 0, merged = 0;
    for (size_t i = 0; i < holder->count; i++)
        merged += is_merged(parser, holder->children[i]);
    for (size_t i = 0; i < count; i++) {
        kept += !items[i].is_new;
        merged -= !items[i].is_new && is_merged(parser, items[i].node);
    }
    bool is_flow = has_form(parser, holder, AYNA_YAML_FLOW);
    bool is_alias = has_form(parser, holder, AYNA_YAML_ALIAS);
    bool has_merge = has_merge_key(parser, holder);
    if (count == 0 ? !is_flow || is_alias || has_merge : holder->count == 0 && !has_merge)
        return refill(e, holder, items, count);
    if (is_alias)
        return kept ? check_alone(e, holder->children[0]) : refill(e, holder, items, count);
    if (merged || (is_flow && has_merge && kept < holder->count))
        return ayna_splice_refuse(e->splicer, holder->token.offset,
                                  "this key cannot be removed, because of the map's merge key <<");
    if (!is_flow)
        return rearrange_block(e, holder, items, count);
    if (!has_merge)
        return ayna_splice_brackets(e->splicer, &brackets, holder, items, count);
    for (size_t i = 0; i < count; i++)
        if (items[i].is_new)
            TRY(override(e, holder, &items[i].node->key, items[i].node));
    return AYNA_OK;
}

static ayna_result finish(editor *e, ayna_result result) {
    ayna_string_fini(&e->spelled);
    ayna_string_fini(&e->head);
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

const ayna_splicing ayna_yaml_splicing = {value_end, replace, rearrange};
