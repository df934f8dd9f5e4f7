/* A whole write, from its options to its last byte. */
#include <ayna/json.h>

#include "object/dynamic.h"
#include "platform/file.h"
#include "text/write/writer.h"

enum { BUFFER_SIZE = 16 << 10 };

static ayna_result run_pass(ayna_writer *w, ayna_place root, ayna_write_pass pass) {
    w->pass = pass;
    w->is_quick = pass == AYNA_PASS_WRITE && w->syntax == ayna_json() && !w->is_for_people;
    ayna_address_map_clear(&w->links.shared);
    /* A subtype says what it is, so that it can be read as its base. */
    if (!ayna_has_subtypes(root.type) || root.type->base_count == 0 || root.field)
        return ayna_write_value(w, root);
    if (pass == AYNA_PASS_FIND)
        AYNA_TRY(ayna_find_targets(w, root));
    return ayna_write_record(w, root, true);
}

static ayna_result run_passes(ayna_writer *w, ayna_place root) {
    if (ayna_has_trait(root.type, AYNA_TRAIT_LINKS))
        AYNA_TRY(run_pass(w, root, AYNA_PASS_LIST));
    if (w->links.spots.count)
        AYNA_TRY(run_pass(w, root, AYNA_PASS_FIND));
    return run_pass(w, root, AYNA_PASS_WRITE);
}

/* `w` has its syntax, its options and its audience. */
static ayna_result run(ayna_writer *w, ayna_place root, ayna_sink sink, char *buffer, size_t size,
                       ayna_error *error) {
    /* Printing goes on after most faults, and the caller's error is written only on failure. */
    ayna_error own_error;
    w->error = &own_error;
    w->emitter.is_compact = w->options.compact;
    ayna_output_start(&w->emitter, buffer, size, sink, &own_error);
    if (!w->options.max_depth)
        w->options.max_depth = AYNA_DEFAULT_MAX_DEPTH;
    if (w->options.unknown_keys && w->options.unknown_keys->count == 0)
        w->options.unknown_keys = NULL;
    ayna_result result = run_passes(w, root);
    if (result != AYNA_OK)
        w->emitter.result = result;
    w->syntax->write_end(&w->emitter);
    ayna_output_flush(&w->emitter);
    ayna_write_links_fini(&w->links);
    ayna_arena_fini(&w->scratch);
    if (w->emitter.result != AYNA_OK && error)
        *error = own_error;
    w->error = w->emitter.error = NULL;
    return w->emitter.result;
}

ayna_result ayna_write_sort_key(const ayna_writer *w, ayna_place value, ayna_string *text) {
    char buffer[2 * AYNA_OUTPUT_ROOM];
    ayna_writer own = {.syntax = ayna_json(),
                       .is_for_people = w->is_for_people,
                       .options = {.compact = true, .user = w->options.user}};
    return run(&own, value, ayna_sink_of_string(text), buffer, sizeof buffer, w->error);
}

ayna_result ayna_write_for_reader(ayna_place value, size_t max_depth, ayna_string *text,
                                  ayna_error *error) {
    char buffer[2 * AYNA_OUTPUT_ROOM];
    ayna_writer w = {.syntax = ayna_json(),
                     .is_for_reader = true,
                     .options = {.compact = true, .max_depth = max_depth}};
    return run(&w, value, ayna_sink_of_string(text), buffer, sizeof buffer, error);
}

static ayna_result write_whole(const ayna_syntax *syntax, ayna_ref object,
                               const ayna_write_options *options, bool is_for_people,
                               ayna_sink sink, ayna_error *error) {
    if (!syntax || !sink.write)
        return ayna_fail(error, AYNA_BAD_ARGUMENT, "the %s is NULL", syntax ? "sink" : "syntax");
    /* For people, an object of a subtype that is not reflected is shown as its base. */
    if (is_for_people && ayna_ref_dynamic(object, &object, NULL) != AYNA_OK)
        object.view |= AYNA_VIEW_EXACT;
    ayna_place root;
    AYNA_TRY(ayna_ref_open_whole(object, &root, error));
    char buffer[BUFFER_SIZE];
    ayna_writer w = {.syntax = syntax, .is_for_people = is_for_people};
    if (options)
        w.options = *options;
    return run(&w, root, sink, buffer, sizeof buffer, error);
}

ayna_result ayna_write_sink(const ayna_syntax *syntax, ayna_ref object,
                            const ayna_write_options *options, ayna_sink sink, ayna_error *error) {
    return write_whole(syntax, object, options, false, sink, error);
}

ayna_result ayna_write(const ayna_syntax *syntax, ayna_ref object,
                       const ayna_write_options *options, ayna_string *text, ayna_error *error) {
    size_t had = ayna_string_length(text);
    ayna_result result = ayna_write_sink(syntax, object, options, ayna_sink_of_string(text), error);
    /* A string that has grown owns its memory, so shortening it cannot fail. */
    if (result != AYNA_OK && ayna_string_length(text) > had)
        (void)ayna_string_assign(text, ayna_string_text(text), had);
    return result;
}

static ayna_result replace_file(const ayna_syntax *syntax, ayna_ref object,
                                const ayna_write_options *options, const char *path,
                                ayna_error *error) {
    ayna_new_file file;
    AYNA_TRY(ayna_new_file_open(&file, path, error));
    ayna_result result =
        ayna_write_sink(syntax, object, options, (ayna_sink){ayna_new_file_write, &file}, error);
    if (result == AYNA_OK || file.failure)
        return ayna_new_file_commit(&file, error);
    ayna_new_file_discard(&file);
    return result;
}

ayna_result ayna_write_file(const ayna_syntax *syntax, ayna_ref object,
                            const ayna_write_options *options, const char *path,
                            ayna_error *error) {
    if (!path)
        return ayna_fail(error, AYNA_BAD_ARGUMENT, "the path is NULL");
    ayna_result result = replace_file(syntax, object, options, path, error);
    if (result != AYNA_OK)
        ayna_error_set_file(error, path);
    return result;
}

ayna_result ayna_print_sink(ayna_ref object, ayna_sink sink, ayna_error *error) {
    if (object.data || !sink.write)
        return write_whole(ayna_json(), object, NULL, true, sink, error);
    return sink.write(sink.user, "null\n", 5) ? AYNA_OK
                                              : ayna_fail(error, AYNA_IO, "cannot write the text");
}

ayna_result ayna_print(ayna_ref object, ayna_error *error) {
    return ayna_print_sink(object, ayna_sink_of(stdout), error);
}
