#include <ayna/document.h>
#include <ayna/object.h>

#include "edit/document/revise.h"
#include "edit/document/splice.h"
#include "object/root.h"
#include "platform/file.h"

struct ayna_document {
    const ayna_syntax *syntax;
    const ayna_type *type;
    ayna_read_options options;
    ayna_string path; /* Empty if it has no file. */
    ayna_string text; /* As last loaded or saved. */
    ayna_ref root;
};

static void ignore(void *user, const ayna_error *warning) {
    (void)user;
    (void)warning;
}

static ayna_result load(const ayna_document *document, const ayna_string *text, ayna_ref *root,
                        ayna_error *error) {
    return ayna_read(document->syntax, document->type, ayna_string_text(text),
                     ayna_string_length(text), &document->options, root, error);
}

ayna_result ayna_document_read(const ayna_syntax *syntax, const ayna_type *type, const char *text,
                               size_t length, const ayna_read_options *options,
                               ayna_document **document, ayna_error *error) {
    ayna_document *made = ayna_alloc(sizeof *made, _Alignof(ayna_document));
    if (!made)
        return ayna_fail_memory(error);
    *made = (ayna_document){.syntax = syntax, .type = type};
    if (options)
        made->options = *options;
    made->options.arena = NULL;
    made->options.unknown_keys = NULL;
    made->options.skips_unknown_types = true;
    ayna_result result = ayna_string_assign(&made->text, length ? text : "", length)
                             ? load(made, &made->text, &made->root, error)
                             : ayna_fail_memory(error);
    made->options.name = NULL;
    made->options.strict_ranges = false;
    made->options.warnings = (ayna_warning_hook){ignore, NULL};
    if (result == AYNA_OK)
        *document = made;
    else
        ayna_document_destroy(made);
    return result;
}

ayna_result ayna_document_open(const ayna_syntax *syntax, const ayna_type *type, const char *path,
                               const ayna_read_options *options, ayna_document **document,
                               ayna_error *error) {
    if (!path)
        return ayna_fail(error, AYNA_BAD_ARGUMENT, "the path is NULL");
    ayna_read_options named = options ? *options : (ayna_read_options){0};
    named.name = named.name ? named.name : path;
    ayna_document *made = NULL;
    ayna_bytes bytes;
    ayna_result result = ayna_file_read(path, &bytes, error);
    if (result != AYNA_OK) {
        ayna_error_set_file(error, named.name);
        return result;
    }
    result = ayna_document_read(syntax, type, bytes.data, bytes.length, &named, &made, error);
    ayna_free(bytes.data);
    AYNA_TRY(result);
    if (!ayna_string_set(&made->path, path)) {
        ayna_document_destroy(made);
        return ayna_fail_memory(error);
    }
    *document = made;
    return AYNA_OK;
}

void ayna_document_destroy(ayna_document *document) {
    if (!document)
        return;
    ayna_destroy(document->root.data);
    ayna_string_fini(&document->path);
    ayna_string_fini(&document->text);
    ayna_free(document);
}

ayna_ref ayna_document_root(const ayna_document *document) {
    return document->root;
}

ayna_arena *ayna_document_arena(ayna_document *document) {
    return ayna_root_arena(document->root.data);
}

ayna_result ayna_document_apply(ayna_document *document, const ayna_patch *patch,
                                const ayna_apply_options *options, ayna_error *error) {
    ayna_apply_options chosen = options ? *options : (ayna_apply_options){0};
    chosen.arena = ayna_document_arena(document);
    return ayna_patch_apply(patch, document->root, &chosen, error);
}

/* One try at the new text. */
typedef struct draft {
    const ayna_document *document;
    ayna_write_options options;
    ayna_arena arena;
    ayna_parser parser;
    ayna_string text;
    uint64_t hash; /* Of the object. */
    bool is_careful;
} draft;

/* What the object that a text loads as would be written as. */
static ayna_result record_loaded(draft *d, const ayna_string *text, ayna_tree **tree,
                                 uint64_t *hash) {
    ayna_ref root;
    AYNA_TRY(load(d->document, text, &root, d->parser.error));
    ayna_result result = ayna_tree_record(d->document->syntax, root, &d->options,
                                          tree ? &d->arena : NULL, tree, hash, d->parser.error);
    ayna_destroy(root.data);
    return result;
}

static bool has_wrappers(const ayna_tree *tree) {
    for (size_t i = 0; i < tree->node.count; i++)
        if (has_wrappers(ayna_tree_child(tree, i)))
            return true;
    return ayna_tree_mark(tree, "$typeName");
}

static ayna_result splice(void *user, ayna_parser *parser, ayna_tree *file) {
    draft *d = user;
    const ayna_document *document = d->document;
    ayna_error *error = parser->error;
    ayna_match roots = {.file = file};
    ayna_tree *revision = NULL;
    d->options.style = has_wrappers(roots.file) ? AYNA_STYLE_PICCOLO : AYNA_STYLE_AYNA;
    AYNA_TRY(record_loaded(d, &document->text, &roots.old, &d->hash));
    AYNA_TRY(ayna_tree_record(document->syntax, document->root, &d->options, &d->arena, &roots.now,
                              &d->hash, error));
    ayna_reviser reviser = {ayna_type_registry(document->type), &d->arena, error,
                            .is_careful = d->is_careful};
    AYNA_TRY(ayna_revise(&reviser, roots, &revision));
    if (!ayna_string_assign(&d->text, ayna_string_text(&document->text), d->parser.skipped))
        return ayna_fail_memory(error);
    return ayna_splice_revision(document->syntax, parser, revision, &d->text);
}

static ayna_result make_draft(draft *d, bool is_careful, ayna_error *error) {
    d->is_careful = is_careful;
    d->parser = (ayna_parser){.text = ayna_string_text(&d->document->text),
                              .length = ayna_string_length(&d->document->text),
                              .max_depth = d->options.max_depth,
                              .error = error};
    ayna_result result = ayna_with_tree(d->document->syntax, &d->parser, &d->arena, splice, d);
    ayna_arena_fini(&d->arena);
    d->arena = (ayna_arena){0};
    return result;
}

/* The draft must load as the object or, if hooks change what they load, as a fresh file would. */
static ayna_result check_draft(draft *d, bool *is_right) {
    uint64_t hash = 0;
    ayna_result result = record_loaded(d, &d->text, NULL, &hash);
    *is_right = result == AYNA_OK && hash == d->hash;
    if (*is_right || result == AYNA_NO_MEMORY)
        return result;
    ayna_string fresh = {0};
    uint64_t fresh_hash = 0;
    ayna_result fresh_result =
        ayna_write(d->document->syntax, d->document->root, &d->options, &fresh, d->parser.error);
    if (fresh_result == AYNA_OK)
        fresh_result = record_loaded(d, &fresh, NULL, &fresh_hash);
    ayna_string_fini(&fresh);
    *is_right = result == AYNA_OK && hash == fresh_hash;
    return fresh_result;
}

/* On success `text` is the caller's to free. */
static ayna_result revise(const ayna_document *document, ayna_string *text, ayna_error *error) {
    draft d = {
        .document = document,
        .options = {.max_depth = document->options.max_depth, .user = document->options.user}};
    ayna_error own_error;
    ayna_result result = AYNA_OK;
    bool is_right = false;
    for (int attempt = 0; attempt < 2 && result == AYNA_OK && !is_right; attempt++) {
        result = make_draft(&d, attempt > 0, &own_error);
        if (result == AYNA_OK)
            result = check_draft(&d, &is_right);
    }
    if (result == AYNA_OK && !is_right)
        result = ayna_fail(&own_error, AYNA_UNSUPPORTED,
                           "changed in place, the file would not load as the object is now; write "
                           "it afresh, without its comments, as `ayna convert` does");
    if (result == AYNA_OK) {
        *text = d.text;
        return AYNA_OK;
    }
    ayna_string_fini(&d.text);
    if (error)
        *error = own_error;
    return result;
}

ayna_result ayna_document_write(const ayna_document *document, ayna_string *text,
                                ayna_error *error) {
    ayna_string revised;
    AYNA_TRY(revise(document, &revised, error));
    bool has_room =
        ayna_string_append(text, ayna_string_text(&revised), ayna_string_length(&revised));
    ayna_string_fini(&revised);
    return has_room ? AYNA_OK : ayna_fail_memory(error);
}

static bool has_text(const ayna_string *string, const char *bytes, size_t length) {
    return ayna_string_length(string) == length &&
           (length == 0 || memcmp(ayna_string_text(string), bytes, length) == 0);
}

static ayna_result check_file(const ayna_document *document, ayna_error *error) {
    ayna_bytes bytes;
    AYNA_TRY(ayna_file_read(ayna_string_text(&document->path), &bytes, error));
    bool is_same = has_text(&document->text, bytes.data, bytes.length);
    ayna_free(bytes.data);
    return is_same ? AYNA_OK
                   : ayna_fail(error, AYNA_CONFLICT, "the file has changed since it was loaded");
}

static ayna_result store(const ayna_document *document, const ayna_string *text, const char *path,
                         ayna_error *error) {
    if (!path) {
        AYNA_TRY(check_file(document, error));
        if (has_text(&document->text, ayna_string_text(text), ayna_string_length(text)))
            return AYNA_OK;
    }
    ayna_new_file file;
    AYNA_TRY(ayna_new_file_open(&file, path ? path : ayna_string_text(&document->path), error));
    (void)ayna_new_file_write(&file, ayna_string_text(text), ayna_string_length(text));
    return ayna_new_file_commit(&file, error);
}

ayna_result ayna_document_save(ayna_document *document, const char *path, ayna_error *error) {
    ayna_string name = {0};
    ayna_string text = {0};
    if (!path && ayna_string_length(&document->path) == 0)
        return ayna_fail(error, AYNA_BAD_ARGUMENT, "the document has no file; give it a path");
    if (!ayna_string_set(&name, path ? path : ayna_string_text(&document->path)))
        return ayna_fail_memory(error);
    ayna_result result = revise(document, &text, error);
    if (result == AYNA_OK)
        result = store(document, &text, path, error);
    if (result != AYNA_OK)
        ayna_error_set_file(error, ayna_string_text(&name));
    ayna_string_fini(result == AYNA_OK ? &document->path : &name);
    ayna_string_fini(result == AYNA_OK ? &document->text : &text);
    if (result == AYNA_OK) {
        document->path = name;
        document->text = text;
    }
    return result;
}
