#include "edit/document/tree.h"

#include "core/hash.h"
#include "text/output.h"

/* Takes values in the order of a text. */
typedef struct builder {
    ayna_syntax syntax;
    ayna_arena *arena;
    ayna_tree *root, *open;
    ayna_token key;
    AYNA_ARRAY(ayna_node *) pending; /* The children so far of all that is open. */
    /* A sum over all values, each hashed with its path, so the order of keys does not count. */
    uint64_t hash, position;
    AYNA_ARRAY(uint64_t) positions; /* Of all that is open. */
} builder;

bool ayna_same_token_text(const ayna_token *a, const ayna_token *b) {
    return a->length == b->length && (a->length == 0 || memcmp(a->text, b->text, a->length) == 0);
}

static bool has_key(const ayna_node *node, const char *key) {
    return node->key.length && node->key.text[0] == '$' &&
           ayna_same_token_text(&node->key, &(ayna_token){.text = key, .length = strlen(key)});
}

ayna_tree *ayna_tree_mark(const ayna_tree *tree, const char *key) {
    if (!tree || tree->node.token.kind != AYNA_TOKEN_MAP || tree->node.keeps_order)
        return NULL;
    for (size_t i = 0; i < tree->node.count; i++)
        if (has_key(tree->node.children[i], key))
            return ayna_tree_child(tree, i);
    return NULL;
}

static bool keep_text(builder *b, ayna_token *token) {
    token->text = token->length ? ayna_arena_text(b->arena, token->text, token->length) : "";
    return token->text;
}

static ayna_tree *add(builder *b, ayna_token token) {
    ayna_tree *tree = AYNA_ARENA_NEW(b->arena, ayna_tree, 1);
    if (token.kind >= AYNA_TOKEN_LIST)
        token.length = 0;
    if (!tree || !keep_text(b, &token) || !AYNA_ARRAY_PUSH(&b->pending, &tree->node))
        return NULL;
    *tree = (ayna_tree){.node = {.token = token, .key = b->key, .parent = (ayna_node *)b->open},
                        .hash = ayna_hash_bytes(token.kind, token.text, token.length)};
    b->key = (ayna_token){0};
    if (b->open)
        b->open->node.count++;
    else
        b->root = tree;
    if (!ayna_tree_is_scalar(tree))
        b->open = tree;
    return tree;
}

static void summarise(ayna_tree *tree, const ayna_tree *child) {
    bool is_id = !tree->node.keeps_order && has_key(&child->node, "$id");
    bool is_link = !tree->node.keeps_order && has_key(&child->node, "$ref");
    const ayna_token *key = &child->node.key;
    tree->has_ids |= is_id || is_link || child->has_ids;
    if (!is_id)
        tree->hash = ayna_hash_word(ayna_hash_bytes(tree->hash, key->text, key->length),
                                    is_link ? 0 : child->hash);
}

static bool close_last(builder *b) {
    ayna_tree *tree = b->open;
    size_t count = tree->node.count;
    tree->node.children = count ? AYNA_ARENA_NEW(b->arena, ayna_node *, count) : NULL;
    if (count && !tree->node.children)
        return false;
    b->pending.count -= count;
    for (size_t i = 0; i < count; i++) {
        tree->node.children[i] = b->pending.data[b->pending.count + i];
        summarise(tree, ayna_tree_child(tree, i));
    }
    b->open = (ayna_tree *)tree->node.parent;
    return true;
}

/* Moves to the next value of what is open, if it has one. */
static ayna_result read_item(builder *b, ayna_parser *parser, bool *has_more) {
    bool is_first = b->open->node.count == 0;
    if (b->open->node.token.kind == AYNA_TOKEN_LIST)
        return b->syntax.read_element(parser, is_first, has_more);
    ayna_token key;
    AYNA_TRY(b->syntax.read_key(parser, is_first, &key));
    *has_more = key.kind != AYNA_TOKEN_END;
    if (*has_more)
        b->key = key;
    return !*has_more || keep_text(b, &b->key) ? AYNA_OK : ayna_fail_memory(parser->error);
}

static ayna_result read_all(builder *b, const ayna_splicing *splicing, ayna_parser *parser) {
    do {
        bool has_more = true;
        ayna_tree *tree = b->open;
        ayna_token token;
        if (b->open)
            AYNA_TRY(read_item(b, parser, &has_more));
        size_t position = parser->position;
        if (has_more)
            AYNA_TRY(b->syntax.read_value(parser, &token));
        if (has_more ? !(tree = add(b, token)) : !close_last(b))
            return ayna_fail_memory(parser->error);
        if (has_more)
            tree->node.position = position;
        tree->is_in_file = true;
        if (tree != b->open)
            tree->node.end = splicing->value_end(parser, &tree->node);
        if (!has_more && tree->node.token.offset < tree->node.end)
            tree->node.is_short = !memchr(parser->text + tree->node.token.offset, '\n',
                                          tree->node.end - tree->node.token.offset);
    } while (b->open);
    return AYNA_OK;
}

ayna_result ayna_tree_read(const ayna_syntax *syntax, const ayna_splicing *splicing,
                           ayna_parser *parser, ayna_arena *arena, ayna_tree **tree) {
    builder b = {.syntax = *syntax, .arena = arena};
    ayna_result result = read_all(&b, splicing, parser);
    AYNA_ARRAY_FINI(&b.pending);
    *tree = b.root;
    return result;
}

static void check_memory(ayna_emitter *emitter, bool has_room) {
    if (!has_room)
        emitter->result = ayna_fail_memory(emitter->error);
}

/* The recorder is a syntax that emits nothing, so its sink is free to carry the builder. */
static void record_scalar(ayna_emitter *emitter, const ayna_token *token) {
    builder *b = emitter->sink.user;
    b->hash += ayna_hash_bytes(b->position + token->kind, token->text, token->length);
    if (b->arena && emitter->result == AYNA_OK)
        check_memory(emitter, add(b, *token));
}

static void record_open(ayna_emitter *emitter) {
    builder *b = emitter->sink.user;
    ayna_token token = {.kind = emitter->nest->is_map ? AYNA_TOKEN_MAP : AYNA_TOKEN_LIST};
    record_scalar(emitter, &token);
    if (emitter->result == AYNA_OK)
        check_memory(emitter, AYNA_ARRAY_PUSH(&b->positions, b->position));
}

static void record_item(ayna_emitter *emitter, const char *key, size_t length) {
    builder *b = emitter->sink.user;
    if (emitter->result != AYNA_OK)
        return;
    uint64_t outer = b->positions.data[b->positions.count - 1];
    b->position =
        key ? ayna_hash_bytes(outer, key, length) : ayna_hash_word(outer + 1, emitter->nest->count);
    if (!key || !b->arena)
        return;
    b->key = (ayna_token){.kind = AYNA_TOKEN_STRING, .text = key, .length = length};
    check_memory(emitter, keep_text(b, &b->key));
}

static void record_close(ayna_emitter *emitter) {
    builder *b = emitter->sink.user;
    if (emitter->result != AYNA_OK)
        return;
    b->positions.count--;
    if (!b->arena)
        return;
    b->open->node.is_short = emitter->nest->is_short;
    b->open->node.keeps_order = emitter->nest->keeps_order;
    check_memory(emitter, close_last(b));
}

static void record_end(ayna_emitter *emitter) {
    (void)emitter;
}

static bool take_nothing(void *user, const char *bytes, size_t length) {
    (void)user;
    (void)bytes;
    return length == 0;
}

ayna_result ayna_tree_record(const ayna_syntax *syntax, ayna_ref object,
                             const ayna_write_options *options, ayna_arena *arena, ayna_tree **tree,
                             uint64_t *hash, ayna_error *error) {
    builder b = {.syntax = *syntax, .arena = arena};
    b.syntax.write_scalar = record_scalar;
    b.syntax.write_open = record_open;
    b.syntax.write_item = record_item;
    b.syntax.write_close = record_close;
    b.syntax.write_end = record_end;
    ayna_result result =
        ayna_write_sink(&b.syntax, object, options, (ayna_sink){take_nothing, &b}, error);
    AYNA_ARRAY_FINI(&b.pending);
    AYNA_ARRAY_FINI(&b.positions);
    if (tree)
        *tree = b.root;
    *hash = b.hash;
    return result;
}

static void replay(const ayna_syntax *syntax, ayna_emitter *emitter, const ayna_node *node,
                   bool on_one_line) {
    if (node->token.kind < AYNA_TOKEN_LIST) {
        syntax->write_scalar(emitter, &node->token);
        return;
    }
    ayna_nest nest = {.outer = emitter->nest,
                      .depth = emitter->nest ? emitter->nest->depth + 1 : 0,
                      .is_map = node->token.kind == AYNA_TOKEN_MAP,
                      .is_short = on_one_line || node->is_short,
                      .keeps_order = node->keeps_order};
    emitter->nest = &nest;
    syntax->write_open(emitter);
    while (nest.count < node->count) {
        const ayna_node *child = node->children[nest.count];
        syntax->write_item(emitter, nest.is_map ? child->key.text : NULL, child->key.length);
        nest.count++;
        replay(syntax, emitter, child, nest.is_short);
    }
    syntax->write_close(emitter);
    emitter->nest = nest.outer;
}

ayna_result ayna_node_spell(const ayna_syntax *syntax, const ayna_node *node, bool is_compact,
                            bool on_one_line, ayna_string *text, ayna_error *error) {
    char buffer[2 * AYNA_OUTPUT_ROOM];
    ayna_error own_error;
    ayna_emitter emitter = {.is_compact = is_compact};
    ayna_output_start(&emitter, buffer, sizeof buffer, ayna_sink_of_string(text), &own_error);
    replay(syntax, &emitter, node, on_one_line);
    syntax->write_end(&emitter);
    ayna_output_flush(&emitter);
    if (emitter.result != AYNA_OK && error)
        *error = own_error;
    return emitter.result;
}

ayna_result ayna_node_write(const ayna_syntax *syntax, const ayna_node *value, bool is_compact,
                            ayna_string *text, ayna_error *error) {
    return ayna_node_spell(syntax, value, is_compact, false, text, error);
}
