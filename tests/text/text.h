/* Short ways to read and write. JSON in these tests has ' for ", which is put back before use. */
#ifndef TESTS_TEXT_TEXT_H
#define TESTS_TEXT_TEXT_H

#include "support/fixture.h"

static int warning_count;
static ayna_error last_warning;

static inline void note_warning(void *user, const ayna_error *warning) {
    (void)user;
    warning_count++;
    last_warning = *warning;
}

static inline int text_start(const ayna_module *module) {
    ayna_warning_hook hook = {note_warning, NULL};
    ayna_set_warning_hook(&hook);
    return fixture_start(module);
}

static inline void swap_quotes(char *text, size_t length) {
    for (size_t i = 0; i < length; i++)
        text[i] = (char)(text[i] == '\'' ? '"' : text[i] == '"' ? '\'' : text[i]);
}

/* From a block of exactly the text's size, so that a sanitizer sees any read beyond it. */
static inline ayna_result read_exactly(const ayna_syntax *syntax, const ayna_type *type,
                                       const char *text, size_t length,
                                       const ayna_read_options *options, ayna_ref *root) {
    char *copy = (char *)malloc(length ? length : 1);
    if (!copy)
        abort();
    memcpy(copy, text, length);
    warning_count = 0;
    ayna_result result = ayna_read(syntax, type, copy, length, options, root, &error);
    free(copy);
    return result;
}

static inline ayna_result try_read(const char *type, const char *json,
                                   const ayna_read_options *options, ayna_ref *root) {
    char text[4096];
    size_t length = strlen(json);
    assert_true(length < sizeof text);
    memcpy(text, json, length + 1);
    swap_quotes(text, length);
    return read_exactly(ayna_json(), type_named(type), text, length, options, root);
}

static inline ayna_ref loaded(const char *type, const char *json) {
    ayna_ref root = {NULL, 0};
    assert_ok(try_read(type, json, NULL, &root));
    return root;
}

/* The text lasts until the next call. */
static inline const char *saved_with(ayna_ref object, const ayna_write_options *options) {
    static char kept[4096];
    ayna_string text;
    memset(&text, 0, sizeof text);
    assert_ok(ayna_json_write(object, options, &text, &error));
    assert_true(ayna_string_length(&text) < sizeof kept);
    memcpy(kept, ayna_string_text(&text), ayna_string_length(&text) + 1);
    swap_quotes(kept, ayna_string_length(&text));
    ayna_string_fini(&text);
    return kept;
}

static inline ayna_write_options compact_options(void) {
    ayna_write_options options;
    memset(&options, 0, sizeof options);
    options.compact = true;
    return options;
}

static inline const char *saved(ayna_ref object) {
    ayna_write_options options = compact_options();
    return saved_with(object, &options);
}

/* The same syntax under another address, which gets none of the quick paths. */
static inline const ayna_syntax *general_json(void) {
    static ayna_syntax copy;
    copy = *ayna_json();
    return &copy;
}

/* In both layouts, and by the quick and the general paths: the same bytes, and an equal object. */
static inline void assert_survives(ayna_ref object) {
    for (int layout = 0; layout < 2; layout++) {
        ayna_write_options options = compact_options();
        options.compact = layout == 0;
        ayna_string texts[2];
        memset(texts, 0, sizeof texts);
        for (int path = 0; path < 2; path++) {
            const ayna_syntax *syntax = path ? general_json() : ayna_json();
            ayna_ref back = {NULL, 0};
            assert_ok(ayna_write(syntax, object, &options, &texts[path], &error));
            assert_ok(read_exactly(syntax, ayna_ref_type(object), ayna_string_text(&texts[path]),
                                   ayna_string_length(&texts[path]), NULL, &back));
            if (!are_equal(object, back))
                fail_msg("this did not read back equal: %s", ayna_string_text(&texts[path]));
            ayna_destroy(back.data);
        }
        assert_string_equal(ayna_string_text(&texts[0]), ayna_string_text(&texts[1]));
        ayna_string_fini(&texts[0]);
        ayna_string_fini(&texts[1]);
    }
}

/* Reading `json` and writing it again gives `expected`. */
static inline void assert_becomes(const char *type, const char *json, const char *expected) {
    ayna_ref root = loaded(type, json);
    int warnings = warning_count;
    assert_string_equal(saved(root), expected);
    assert_survives(root);
    ayna_destroy(root.data);
    warning_count = warnings;
}

static inline void assert_stays(const char *type, const char *json) {
    assert_becomes(type, json, json);
    assert_int_equal(warning_count, 0);
}

/* The read fails at `path` with `words` in its message, and leaves nothing behind. */
static inline void assert_refused(const char *type, const char *json, const char *path,
                                  const char *words) {
    ayna_ref root = {NULL, 0};
    long live = 0;
    /* The first attempt may build the type's plans. */
    for (int attempt = 0; attempt < 2; attempt++) {
        live = memory.live;
        if (try_read(type, json, NULL, &root) == AYNA_OK)
            fail_msg("this was accepted: %s", json);
    }
    assert_contains(error.message, words);
    assert_string_equal(error.path, path);
    assert_true(error.line > 0 && error.column > 0);
    assert_null(root.data);
    assert_int_equal(memory.live, live);
}

static inline void assert_unsavable(ayna_ref object, const char *path, const char *words) {
    ayna_string text = ayna_string_borrow("before");
    assert_true(ayna_json_write(object, NULL, &text, &error) != AYNA_OK);
    assert_contains(error.message, words);
    assert_string_equal(error.path, path);
    assert_string_equal(ayna_string_text(&text), "before");
    ayna_string_fini(&text);
}

static inline bool append_text(void *text, const char *bytes, size_t length) {
    return ayna_string_append((ayna_string *)text, bytes, length);
}

/* Printing works, has `words` in it, and is valid JSON. */
static inline void assert_printed(const char *type, void *object, const char *words) {
    ayna_string text = ayna_string_borrow("");
    ayna_sink sink = {append_text, &text};
    ayna_ref back = {NULL, 0};
    assert_ok(ayna_print_sink(ayna_ref_of(type_named(type), object), sink, &error));
    assert_contains(ayna_string_text(&text), words);
    assert_ok(ayna_json_read(type_named("ayna_value"), ayna_string_text(&text),
                             ayna_string_length(&text), NULL, &back, &error));
    ayna_destroy(back.data);
    ayna_string_fini(&text);
}

#endif
