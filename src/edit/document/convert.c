/* Writing a text afresh, with all that its types do not know. */
#include <ayna/document.h>
#include <ayna/object.h>
#include <ayna/type.h>

#include "edit/document/revise.h"
#include "edit/document/splice.h"

typedef struct converter {
    const ayna_conversion *wanted;
    ayna_warning_hook warnings;
    size_t warning_count;
    ayna_ref root;
    ayna_unknown_keys *unknown_keys;
    ayna_arena arena;
    ayna_string text;
    ayna_error error;
} converter;

static void pass_on(void *user, const ayna_error *warning) {
    converter *c = user;
    c->warning_count++;
    ayna_warn(&c->warnings, warning);
}

static void count(void *total, const ayna_error *warning) {
    (void)warning;
    ++*(size_t *)total;
}

static ayna_result write_grafted(void *user, ayna_parser *parser, ayna_tree *file) {
    converter *c = user;
    const ayna_conversion *wanted = c->wanted;
    ayna_write_options options = wanted->write;
    ayna_tree *written = NULL;
    ayna_reviser reviser = {.registry = ayna_type_registry(ayna_ref_type(c->root)),
                            .arena = &c->arena,
                            .error = parser->error};
    options.unknown_keys = c->unknown_keys;
    AYNA_TRY(ayna_tree_record(wanted->to, c->root, &options, &c->arena, &written, &(uint64_t){0},
                              parser->error));
    AYNA_TRY(ayna_graft(&reviser, file, written));
    return ayna_node_write(wanted->to, &written->node, options.compact, &c->text, parser->error);
}

/* The new text must load as the same object, and be warned about as often. */
static ayna_result check(converter *c, const ayna_type *type, ayna_read_options options) {
    size_t warning_count = 0;
    uint64_t hashes[2] = {0};
    ayna_ref roots[2] = {c->root};
    options.unknown_keys = NULL;
    options.name = NULL;
    options.warnings = (ayna_warning_hook){count, &warning_count};
    ayna_result result = ayna_read(c->wanted->to, type, ayna_string_text(&c->text),
                                   ayna_string_length(&c->text), &options, &roots[1], &c->error);
    for (size_t i = 0; i < 2 && result == AYNA_OK; i++)
        result = ayna_tree_record(c->wanted->to, roots[i], &c->wanted->write, NULL, NULL,
                                  &hashes[i], &c->error);
    ayna_destroy(roots[1].data);
    if (result == AYNA_NO_MEMORY ||
        (result == AYNA_OK && hashes[0] == hashes[1] && warning_count >= c->warning_count))
        return result;
    return ayna_fail(
        &c->error, AYNA_UNSUPPORTED,
        "its objects of unknown types cannot all be carried over; load their types first");
}

static ayna_result run(converter *c, const ayna_type *type, const char *text, size_t length) {
    const ayna_conversion *wanted = c->wanted;
    ayna_read_options options = wanted->read;
    c->unknown_keys = ayna_unknown_keys_create();
    if (!c->unknown_keys)
        return ayna_fail_memory(&c->error);
    options.arena = NULL;
    options.unknown_keys = c->unknown_keys;
    options.skips_unknown_types = true;
    options.warnings = (ayna_warning_hook){pass_on, c};
    AYNA_TRY(ayna_read(wanted->from, type, text, length, &options, &c->root, &c->error));
    ayna_parser parser = {
        .text = text, .length = length, .max_depth = options.max_depth, .error = &c->error};
    AYNA_TRY(ayna_with_tree(wanted->from, &parser, &c->arena, write_grafted, c));
    return check(c, type, options);
}

ayna_result ayna_convert_text(const ayna_conversion *conversion, const ayna_type *type,
                              const char *text, size_t length, ayna_string *out,
                              ayna_error *error) {
    converter c = {.wanted = conversion, .warnings = conversion->read.warnings};
    ayna_result result = run(&c, type, text, length);
    if (result == AYNA_OK &&
        !ayna_string_append(out, ayna_string_text(&c.text), ayna_string_length(&c.text)))
        result = ayna_fail_memory(&c.error);
    ayna_destroy(c.root.data);
    ayna_unknown_keys_destroy(c.unknown_keys);
    ayna_arena_fini(&c.arena);
    ayna_string_fini(&c.text);
    if (result != AYNA_OK && error) {
        *error = c.error;
        ayna_error_set_file(error, conversion->read.name);
    }
    return result;
}
