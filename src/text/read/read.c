/* A whole read, from its options to its root. */
#include <ayna/json.h>
#include <ayna/object.h>

#include "object/dynamic.h"
#include "object/life.h"
#include "object/root.h"
#include "platform/file.h"
#include "text/encoding.h"
#include "text/read/quick.h"

enum { FIRST_SCRATCH = 2048 };

static size_t default_memory(size_t length) {
    size_t most = (SIZE_MAX - AYNA_DEFAULT_MAX_MEMORY) / AYNA_DEFAULT_MEMORY_PER_BYTE;
    return length > most ? SIZE_MAX
                         : AYNA_DEFAULT_MAX_MEMORY + length * AYNA_DEFAULT_MEMORY_PER_BYTE;
}

static ayna_result start(ayna_reader *r) {
    ayna_parser *parser = &r->parser;
    if (!r->options.max_memory)
        r->options.max_memory = default_memory(parser->length);
    r->budget = r->options.max_memory;
    r->max_depth = r->options.max_depth ? r->options.max_depth : AYNA_DEFAULT_MAX_DEPTH;
    parser->max_depth = r->max_depth;
    size_t whole = parser->length;
    AYNA_TRY(ayna_read_checked(r, ayna_utf8_open(&parser->text, &parser->length, r->error)));
    parser->skipped = whole - parser->length;
    if (r->syntax == ayna_json())
        ayna_quick_allow(r);
    return AYNA_OK;
}

static ayna_result fill(ayna_reader *r, ayna_place root, const ayna_token *token) {
    r->is_pinned = ayna_has_trait(root.type, AYNA_TRAIT_LINKS) || r->options.unknown_keys;
    AYNA_TRY(ayna_read_subtype(r, root, token));
    AYNA_TRY(ayna_read_checked(r, r->syntax->read_end(&r->parser)));
    AYNA_TRY(ayna_resolve_links(r, root));
    return r->has_after_load ? ayna_run_after_load(r, root) : AYNA_OK;
}

static ayna_result make_on_heap(ayna_reader *r, ayna_place *root, const ayna_token *token) {
    ayna_ref made;
    AYNA_TRY(ayna_create(root->type, &made, r->error));
    root->data = made.data;
    r->store = (ayna_store){ayna_root_arena(made.data), false};
    ayna_result result = fill(r, *root, token);
    if (result == AYNA_OK && r->options.arena &&
        !ayna_arena_on_end(r->options.arena, ayna_destroy, made.data))
        result = ayna_fail_memory(r->error);
    if (result != AYNA_OK)
        ayna_destroy(made.data);
    return result;
}

static ayna_result make_in_arena(ayna_reader *r, ayna_place *root, const ayna_token *token) {
    r->store = (ayna_store){r->options.arena, true};
    root->data = ayna_arena_take(r->options.arena, root->type->size, root->type->align);
    if (!root->data)
        return ayna_fail_memory(r->error);
    AYNA_TRY(ayna_construct(root->type, root->data, 1, r->error));
    return fill(r, *root, token);
}

static ayna_result make(ayna_reader *r, ayna_place *root) {
    ayna_token token;
    AYNA_TRY(ayna_next_token(r, &token));
    if (ayna_has_subtypes(root->type))
        AYNA_TRY(ayna_find_subtype(r, root->type, &token, false, &root->type));
    const ayna_type *type = root->type;
    AYNA_TRY(ayna_plan_require(type, r->error));
    AYNA_TRY(ayna_read_spend(r, 1, type->size));
    /* `ayna_create` is also what refuses a list that cannot stand alone. */
    bool needs_count = type->kind == AYNA_KIND_LIST && type->storage >= AYNA_STORAGE_INLINE;
    if (!r->options.arena || needs_count || ayna_has_trait(type, AYNA_TRAIT_HEAP_ONLY))
        return make_on_heap(r, root, &token);
    return make_in_arena(r, root, &token);
}

static ayna_result parse(ayna_reader *r, ayna_place *root) {
    AYNA_TRY(start(r));
    const ayna_syntax *syntax = r->syntax;
    ayna_result result =
        syntax->start_reading ? ayna_read_checked(r, syntax->start_reading(&r->parser)) : AYNA_OK;
    if (result == AYNA_OK)
        result = make(r, root);
    if (syntax->stop_reading)
        syntax->stop_reading(&r->parser);
    return result;
}

static void finish(ayna_reader *r, bool has_succeeded) {
    if (has_succeeded && r->options.unknown_keys) {
        ayna_unknown_keys old = *r->options.unknown_keys;
        *r->options.unknown_keys = r->unknown;
        r->unknown = old;
    }
    ayna_unknown_fini(&r->unknown);
    ayna_read_links_fini(&r->links);
    ayna_address_map_fini(&r->skips);
    AYNA_ARRAY_FINI(&r->lines);
    ayna_arena_fini(&r->scratch);
    ayna_string_fini(&r->parser.buffer);
}

ayna_result ayna_read(const ayna_syntax *syntax, const ayna_type *type, const char *text,
                      size_t length, const ayna_read_options *options, ayna_ref *root,
                      ayna_error *error) {
    if (!syntax || !type || (!text && length))
        return ayna_fail(error, AYNA_BAD_ARGUMENT, "the %s is NULL",
                         !syntax ? "syntax"
                         : !type ? "type"
                                 : "text");
    AYNA_TRY(ayna_plan_require(type, error));
    /* Warnings are made here too, and the caller's error is written only on failure. */
    ayna_error own_error;
    char scratch[FIRST_SCRATCH];
    ayna_reader r = {.parser = {.text = text ? text : "", .length = length, .error = &own_error},
                     .syntax = syntax,
                     .scratch = {.next = scratch, .room = sizeof scratch},
                     .error = &own_error};
    if (options)
        r.options = *options;
    ayna_arena *arena = r.options.arena;
    ayna_arena mark = arena ? *arena : (ayna_arena){0};
    ayna_place made = ayna_place_of(type, NULL);
    ayna_result result = parse(&r, &made);
    finish(&r, result == AYNA_OK);
    if (result == AYNA_OK) {
        *root = ayna_place_ref(made, AYNA_VIEW_EXACT | (arena ? AYNA_VIEW_CONST : 0));
        return AYNA_OK;
    }
    if (arena)
        ayna_arena_rewind(arena, &mark);
    ayna_error_set_file(&own_error, r.options.name);
    if (error)
        *error = own_error;
    return result;
}

/* From the file at `path`, or else from `stream`. */
static ayna_result read_whole(const ayna_syntax *syntax, const ayna_type *type, const char *path,
                              FILE *stream, const ayna_read_options *options, ayna_ref *root,
                              ayna_error *error) {
    if (!path && !stream)
        return ayna_fail(error, AYNA_BAD_ARGUMENT, "the file is NULL");
    ayna_read_options named = options ? *options : (ayna_read_options){0};
    if (!named.name)
        named.name = path;
    ayna_bytes bytes;
    ayna_result result =
        path ? ayna_file_read(path, &bytes, error) : ayna_stream_read(stream, &bytes, error);
    if (result != AYNA_OK) {
        ayna_error_set_file(error, named.name);
        return result;
    }
    result = ayna_read(syntax, type, bytes.data, bytes.length, &named, root, error);
    ayna_free(bytes.data);
    return result;
}

ayna_result ayna_read_file(const ayna_syntax *syntax, const ayna_type *type, const char *path,
                           const ayna_read_options *options, ayna_ref *root, ayna_error *error) {
    return read_whole(syntax, type, path, NULL, options, root, error);
}

ayna_result ayna_read_stream(const ayna_syntax *syntax, const ayna_type *type, FILE *stream,
                             const ayna_read_options *options, ayna_ref *root, ayna_error *error) {
    return read_whole(syntax, type, NULL, stream, options, root, error);
}
