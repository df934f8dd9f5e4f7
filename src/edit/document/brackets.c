/* Adding and removing items between brackets.
 *
 * An item's text runs from the end of the one before: first its lead, with any comments above it,
 * then the item, then its tail, with its comma and any comment that ends its line. */
#include "edit/document/splice.h"

typedef struct extent {
    size_t lead, start, value_end, end;
    size_t comma; /* 0 if it has none. */
    bool ends_line;
} extent;

typedef struct arranger {
    ayna_splicer *splicer;
    const ayna_brackets *brackets;
    const ayna_node *holder;
    const char *text;
    size_t close; /* The offset of the closing bracket. */
    bool ends_in_comma;
    ayna_string piece;
} arranger;

static bool is_break(char byte) {
    return byte == '\n' || byte == '\r';
}

static bool starts_with(const arranger *a, size_t at, const char *mark) {
    size_t length = strlen(mark);
    return a->close - at >= length && memcmp(a->text + at, mark, length) == 0;
}

/* Passes blanks and comments, and line breaks if asked. */
static size_t skip_space(const arranger *a, size_t at, bool passes_breaks) {
    while (at < a->close) {
        if (a->text[at] == ' ' || a->text[at] == '\t' || (passes_breaks && is_break(a->text[at]))) {
            at++;
        } else if (starts_with(a, at, a->brackets->line_comment)) {
            while (at < a->close && !is_break(a->text[at]))
                at++;
        } else if (a->brackets->has_block_comments && starts_with(a, at, "/*")) {
            for (at += 2; at < a->close && !starts_with(a, at, "*/");)
                at++;
            at += at < a->close ? 2 : 0;
        } else {
            break;
        }
    }
    return at;
}

static void find_tail(const arranger *a, extent *e) {
    size_t next = skip_space(a, e->value_end, true);
    e->comma = a->text[next] == ',' ? next : 0;
    e->end = e->comma ? next + 1 : e->value_end;
    next = skip_space(a, e->end, false);
    e->ends_line = is_break(a->text[next]);
    e->end = e->ends_line ? next : e->end;
}

static size_t start_of(const ayna_node *child) {
    return child->parent->token.kind == AYNA_TOKEN_MAP ? child->key.offset : child->token.offset;
}

/* The opening bracket, as if it were an item. */
static extent opening(const arranger *a) {
    size_t start = a->holder->token.offset;
    extent e = {.start = start, .value_end = start + 1};
    find_tail(a, &e);
    return e;
}

static extent extent_after(const arranger *a, extent before, const ayna_node *child) {
    extent e = {.lead = before.end, .start = start_of(child), .value_end = child->end};
    find_tail(a, &e);
    return e;
}

static bool has_break(const arranger *a, size_t start, size_t end) {
    while (start < end && !is_break(a->text[start]))
        start++;
    return start < end;
}

static bool is_bare(const arranger *a, size_t start, size_t end) {
    while (start < end && (a->text[start] <= ' ' || a->text[start] == ',') && a->text[start] > 0)
        start++;
    return start == end;
}

/* A comment that a blank line sets apart belongs to no item. */
static size_t own_lead(const arranger *a, extent e) {
    size_t lead = e.lead;
    size_t last_break = SIZE_MAX;
    for (size_t at = e.lead; at < e.start; at++) {
        size_t next = skip_space(a, at, false);
        if (!is_bare(a, at, next))
            last_break = SIZE_MAX;
        at = next;
        if (at >= e.start || (a->text[at] == '\n' && a->text[at - 1] == '\r'))
            continue;
        if (last_break != SIZE_MAX && !is_bare(a, e.lead, last_break))
            lead = at;
        last_break = at;
    }
    return lead;
}

static ayna_result put(const arranger *a, size_t start, size_t end, const char *text) {
    return ayna_splice(a->splicer, start, end, text, strlen(text), 0, 0);
}

static ayna_result append(arranger *a, const char *text, size_t length) {
    return ayna_string_append(&a->piece, text, length) ? AYNA_OK
                                                       : ayna_fail_memory(a->splicer->error);
}

static ayna_result remove_item(const arranger *a, extent e) {
    /* What follows on its line inherits the line. */
    bool shares_line = has_break(a, e.lead, e.start) && !e.ends_line;
    return put(a, shares_line ? e.start : own_lead(a, e), e.end, "");
}

/* How the items around a new one are laid out. */
typedef struct layout {
    bool is_tall;
    ayna_indent indent;
    ayna_text_view deeper; /* Added to the indent. */
    const char *gap;       /* Between items on one line. */
} layout;

static bool find_moved(const arranger *a, const ayna_node *moved, extent *e) {
    if (!moved || moved->parent != a->holder)
        return false;
    size_t i = 0;
    while (a->holder->children[i] != moved)
        i++;
    extent before = opening(a);
    *e = extent_after(a, i ? extent_after(a, before, a->holder->children[i - 1]) : before, moved);
    return e->ends_line && has_break(a, e->lead, e->start);
}

static ayna_result insert_moved(arranger *a, size_t at, extent e, bool has_comma) {
    size_t lead = own_lead(a, e);
    size_t comment = e.comma ? e.comma + 1 : e.value_end;
    AYNA_TRY(append(a, a->text + lead, (e.comma ? e.comma : e.value_end) - lead));
    AYNA_TRY(append(a, ",", has_comma));
    AYNA_TRY(append(a, a->text + comment, e.end - comment));
    return put(a, at, at, ayna_string_text(&a->piece));
}

static ayna_result insert_item(arranger *a, size_t at, layout l, const ayna_item *item,
                               bool is_first, bool has_comma) {
    extent moved;
    (void)ayna_string_set(&a->piece, "");
    if (l.is_tall && find_moved(a, item->moved, &moved))
        return insert_moved(a, at, moved, has_comma);
    ayna_string value = {0};
    bool has_key = a->holder->token.kind == AYNA_TOKEN_MAP;
    const char *lead = l.is_tall ? "\n" : is_first ? "" : l.gap;
    ayna_result result =
        ayna_string_set(&value, lead)
            ? a->brackets->spell(a->splicer, item->node, has_key, !l.is_tall, &value)
            : ayna_fail_memory(a->splicer->error);
    for (const char *text = ayna_string_text(&value); *text && result == AYNA_OK; text++) {
        result = append(a, text, 1);
        if (*text == '\n' && result == AYNA_OK)
            result = append(a, l.deeper.text, l.deeper.length);
    }
    ayna_string_fini(&value);
    AYNA_TRY(result);
    AYNA_TRY(append(a, ",", has_comma));
    return ayna_splice(a->splicer, at, at, ayna_string_text(&a->piece),
                       ayna_string_length(&a->piece), l.indent.at, l.indent.length);
}

/* New items go after `before`, and look like `model`. */
static layout layout_like(const arranger *a, extent before, extent model, const char *gap) {
    bool has_comment = !is_bare(a, before.value_end, before.end);
    bool is_tall = has_break(a, model.lead, model.start) && (before.ends_line || !before.comma);
    return (layout){is_tall || has_comment || (before.ends_line && before.lead == 0),
                    ayna_indent_of(a->splicer->parser, model.start),
                    {"", 0},
                    gap};
}

static ayna_result keep_item(const arranger *a, extent e, bool has_comma) {
    if (has_comma == (e.comma != 0))
        return AYNA_OK;
    return has_comma ? put(a, e.value_end, e.value_end, ",") : put(a, e.comma, e.comma + 1, "");
}

static const char *gap_of(const arranger *a) {
    const ayna_node *holder = a->holder;
    if (holder->count > 1)
        return a->text[start_of(holder->children[1]) - 1] == ',' ? "" : " ";
    return memchr(a->text, ' ', a->splicer->parser->length) ? " " : "";
}

static ayna_result rearrange(arranger *a, const ayna_item *items, size_t count) {
    const ayna_node *holder = a->holder;
    const char *gap = gap_of(a);
    extent before = opening(a);
    extent first = extent_after(a, before, holder->children[0]);
    bool is_padded = !before.ends_line && is_bare(a, first.lead, first.start);
    if (is_padded)
        before.end = first.start;
    extent kept = before;
    for (size_t i = 0, done = 0;; i++) {
        for (; done < count && items[done].is_new; done++)
            AYNA_TRY(insert_item(a, before.end, layout_like(a, kept, kept.lead ? kept : first, gap),
                                 &items[done], done == 0, done + 1 < count || a->ends_in_comma));
        if (i == holder->count)
            return AYNA_OK;
        before = extent_after(a, before, holder->children[i]);
        if (done == count || items[done].node != holder->children[i]) {
            AYNA_TRY(remove_item(a, before));
            continue;
        }
        /* On one line, the first item has no gap before it. */
        if ((i == 0) != (done == 0) && !has_break(a, before.lead, before.start) &&
            is_bare(a, before.lead, before.start))
            AYNA_TRY(put(a, before.lead, before.start, done && is_padded ? gap : ""));
        kept = before;
        AYNA_TRY(keep_item(a, before, ++done < count || a->ends_in_comma));
    }
}

static bool is_small(const ayna_item *items, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (items[i].node->token.kind >= AYNA_TOKEN_LIST)
            return false;
    return count <= 16;
}

static ayna_result fill_empty(arranger *a, const ayna_item *items, size_t count) {
    const ayna_parser *parser = a->splicer->parser;
    const ayna_node *holder = a->holder;
    extent open = opening(a);
    bool may_be_tall = (holder->token.kind == AYNA_TOKEN_LIST || a->brackets->has_tall_maps) &&
                       !(holder->parent && holder->parent->is_short);
    layout l = {open.ends_line || (may_be_tall && !is_small(items, count)),
                ayna_indent_of(parser, open.start), ayna_indent_unit(parser), gap_of(a)};
    for (size_t i = 0; i < count; i++)
        AYNA_TRY(insert_item(a, open.end, l, &items[i], i == 0, i + 1 < count));
    if (!l.is_tall || open.ends_line)
        return AYNA_OK;
    return ayna_splice(a->splicer, a->close, a->close + 1, (char[]){'\n', a->text[a->close]}, 2,
                       l.indent.at, l.indent.length);
}

/* Whether removing every item would leave nothing but space. */
static bool empties(const arranger *a) {
    extent e = opening(a);
    bool is_empty = is_bare(a, e.value_end, e.end);
    for (size_t i = 0; i < a->holder->count && is_empty; i++) {
        e = extent_after(a, e, a->holder->children[i]);
        is_empty = own_lead(a, e) == e.lead;
    }
    return is_empty && is_bare(a, e.end, a->close);
}

ayna_result ayna_splice_brackets(ayna_splicer *splicer, const ayna_brackets *brackets,
                                 const ayna_node *holder, const ayna_item *items, size_t count) {
    arranger a = {splicer, brackets, holder, splicer->parser->text, .close = holder->end - 1};
    if (count == 0 && empties(&a))
        return put(&a, holder->token.offset + 1, a.close, "");
    if (holder->count)
        a.ends_in_comma = extent_after(&a, opening(&a), holder->children[holder->count - 1]).comma;
    ayna_result result = (holder->count ? rearrange : fill_empty)(&a, items, count);
    ayna_string_fini(&a.piece);
    return result;
}
