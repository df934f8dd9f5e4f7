#include "edit/document/splice.h"

#include <stdlib.h>

#include <ayna/json.h>

#include "edit/document/revise.h"
#include "text/encoding.h"

typedef struct edit {
    size_t start, end;
    size_t text, length; /* Within the `texts` of all edits. */
    size_t number;
} edit;

typedef struct edits {
    AYNA_ARRAY(edit) list;
    ayna_string texts;
    const char *line_end;
} edits;

static bool is_blank(char byte) {
    return byte == ' ' || byte == '\t';
}

ayna_indent ayna_indent_of(const ayna_parser *parser, size_t offset) {
    ayna_indent indent = {offset, 0};
    while (indent.at > 0 && parser->text[indent.at - 1] != '\n' &&
           parser->text[indent.at - 1] != '\r')
        indent.at--;
    while (indent.at + indent.length < offset && is_blank(parser->text[indent.at + indent.length]))
        indent.length++;
    return indent;
}

ayna_text_view ayna_indent_unit(const ayna_parser *parser) {
    const char *end = parser->text + parser->length;
    for (const char *at = parser->text; (at = memchr(at, '\n', (size_t)(end - at))) != NULL;) {
        const char *start = ++at;
        while (at < end && is_blank(*at))
            at++;
        if (at > start && at < end && *at > ' ' && *at != '*')
            return (ayna_text_view){start, (size_t)(at - start)};
    }
    return (ayna_text_view){"  ", 2};
}

ayna_result ayna_splice(ayna_splicer *splicer, size_t start, size_t end, const char *text,
                        size_t length, size_t indent_at, size_t indent) {
    edits *all = splicer->edits;
    edit added = {start, end, ayna_string_length(&all->texts), 0, all->list.count};
    bool has_room = true;
    for (size_t at = 0; at < length && has_room;) {
        const char *stop = memchr(text + at, '\n', length - at);
        size_t line = (stop ? (size_t)(stop - text) : length) - at;
        has_room = ayna_string_append(&all->texts, text + at,
                                      line - (stop && line > 0 && stop[-1] == '\r'));
        at += line + 1;
        if (stop && has_room)
            has_room = ayna_string_append(&all->texts, all->line_end, strlen(all->line_end));
        if (at < length && has_room)
            has_room = ayna_string_append(&all->texts, splicer->parser->text + indent_at, indent);
    }
    added.length = ayna_string_length(&all->texts) - added.text;
    return has_room && AYNA_ARRAY_PUSH(&all->list, added) ? AYNA_OK
                                                          : ayna_fail_memory(splicer->error);
}

static ayna_result rearrange(ayna_splicer *splicer, const ayna_splicing *splicing,
                             const ayna_tree *holder) {
    size_t count = holder->node.count;
    ayna_item *items = ayna_alloc((count + 1) * sizeof *items, _Alignof(ayna_item));
    if (!items)
        return ayna_fail_memory(splicer->error);
    bool is_same = count == holder->origin->node.count;
    for (size_t i = 0; i < count; i++) {
        const ayna_tree *child = ayna_tree_child(holder, i);
        const ayna_tree *kept = child->is_in_file ? child : child->origin;
        bool is_moved = !kept && child->match && holder->node.token.kind == AYNA_TOKEN_LIST;
        items[i] = (ayna_item){kept ? &kept->node : &child->node, !kept,
                               is_moved ? &child->match->file->node : NULL};
        is_same &= kept != NULL;
    }
    ayna_result result =
        is_same ? AYNA_OK : splicing->rearrange(splicer, &holder->origin->node, items, count);
    ayna_free(items);
    return result;
}

static ayna_result splice_tree(ayna_splicer *splicer, const ayna_splicing *splicing,
                               const ayna_tree *tree) {
    if (!tree->origin)
        return AYNA_OK;
    if (!tree->is_edit)
        return splicing->replace(splicer, &tree->origin->node, &tree->node);
    for (size_t i = 0; i < tree->node.count; i++)
        AYNA_TRY(splice_tree(splicer, splicing, ayna_tree_child(tree, i)));
    return rearrange(splicer, splicing, tree);
}

/* At one offset, what only inserts comes before what replaces. */
static int in_order(const void *left, const void *right) {
    const edit *a = left;
    const edit *b = right;
    if (a->start != b->start)
        return a->start < b->start ? -1 : 1;
    if (a->end != b->end)
        return a->end < b->end ? -1 : 1;
    return (a->number > b->number) - (a->number < b->number);
}

static ayna_result join(edits *all, const ayna_parser *parser, ayna_string *text) {
    if (all->list.count)
        qsort(all->list.data, all->list.count, sizeof(edit), in_order);
    size_t done = 0;
    for (size_t i = 0; i < all->list.count; i++) {
        const edit *next = &all->list.data[i];
        if (next->start < done || next->end < next->start || next->end > parser->length)
            return ayna_fail(parser->error, AYNA_UNSUPPORTED,
                             "two changes fall on the same text, so it cannot be changed in place");
        if (!ayna_string_append(text, parser->text + done, next->start - done) ||
            !ayna_string_append(text, ayna_string_text(&all->texts) + next->text, next->length))
            return ayna_fail_memory(parser->error);
        done = next->end;
    }
    return ayna_string_append(text, parser->text + done, parser->length - done)
               ? AYNA_OK
               : ayna_fail_memory(parser->error);
}

static const char *line_end_of(const ayna_parser *parser) {
    const char *feed = memchr(parser->text, '\n', parser->length);
    if (!feed)
        return memchr(parser->text, '\r', parser->length) ? "\r" : "\n";
    return feed > parser->text && feed[-1] == '\r' ? "\r\n" : "\n";
}

static const ayna_splicing *splicing_of(const ayna_syntax *syntax) {
    return syntax == ayna_json() ? &ayna_json_splicing : syntax->splicing;
}

ayna_result ayna_with_tree(const ayna_syntax *syntax, ayna_parser *parser, ayna_arena *arena,
                           ayna_tree_fn use, void *user) {
    size_t length = parser->length;
    ayna_tree *file = NULL;
    if (!splicing_of(syntax))
        return ayna_fail(parser->error, AYNA_UNSUPPORTED, "%s does not work with documents",
                         syntax->name);
    AYNA_TRY(ayna_utf8_open(&parser->text, &parser->length, parser->error));
    parser->skipped = length - parser->length;
    parser->max_depth = parser->max_depth ? parser->max_depth : AYNA_DEFAULT_MAX_DEPTH;
    ayna_result result = syntax->start_reading ? syntax->start_reading(parser) : AYNA_OK;
    if (result == AYNA_OK)
        result = ayna_tree_read(syntax, splicing_of(syntax), parser, arena, &file);
    if (result == AYNA_OK)
        result = use(user, parser, file);
    if (syntax->stop_reading)
        syntax->stop_reading(parser);
    ayna_string_fini(&parser->buffer);
    return result;
}

ayna_result ayna_splice_revision(const ayna_syntax *syntax, ayna_parser *parser,
                                 const ayna_tree *revision, ayna_string *text) {
    edits all = {.line_end = line_end_of(parser)};
    ayna_splicer splicer = {syntax, parser, parser->error, &all};
    ayna_result result = splice_tree(&splicer, splicing_of(syntax), revision);
    if (result == AYNA_OK)
        result = join(&all, parser, text);
    AYNA_ARRAY_FINI(&all.list);
    ayna_string_fini(&all.texts);
    return result;
}
