/* Short ways to read and write any format. Expected JSON has ' for ", as in text.h. */
#ifndef TESTS_FORMATS_FORMATS_H
#define TESTS_FORMATS_FORMATS_H

#include <stdlib.h>

#include <ayna/toml.h>
#include <ayna/yaml.h>

#include "kinds.ayna.h"
#include "text/kinds.h"
#include "text/text.h"

static inline int start(void **state) {
    (void)state;
    return text_start(kinds_module());
}

static inline ayna_result read_as(const ayna_syntax *syntax, const char *type, const char *text,
                                  ayna_ref *root) {
    return read_exactly(syntax, type_named(type), text, strlen(text), NULL, root);
}

/* `text` holds the same object as `json`. */
static inline void assert_reads(const ayna_syntax *syntax, const char *type, const char *text,
                                const char *json) {
    ayna_ref expected = loaded(type, json);
    ayna_ref root = {0};
    assert_ok(read_as(syntax, type, text, &root));
    if (!are_equal(root, expected))
        fail_msg("%s\nwas read as %s", text, saved(root));
    ayna_destroy(root.data);
    ayna_destroy(expected.data);
}

/* The object in `json` is written as exactly `text`, which reads back. */
static inline void assert_writes(const ayna_syntax *syntax, const char *type, const char *json,
                                 const char *text) {
    ayna_ref root = loaded(type, json);
    ayna_string written = {0};
    assert_ok(ayna_write(syntax, root, NULL, &written, &error));
    assert_string_equal(ayna_string_text(&written), text);
    ayna_string_fini(&written);
    ayna_destroy(root.data);
    assert_reads(syntax, type, text, json);
}

static inline void assert_fault(const ayna_syntax *syntax, const char *type, const char *text,
                                size_t line, size_t column, const char *words) {
    ayna_ref root = {0};
    if (read_as(syntax, type, text, &root) == AYNA_OK)
        fail_msg("this was accepted: %.200s", text);
    assert_contains(error.message, words);
    if (line && (error.line != line || error.column != column))
        fail_msg("'%s' is at %zu:%zu", error.message, error.line, error.column);
}

/* `before`, then `count` times `part`, then `after`. */
static inline ayna_string repeated(const char *before, const char *part, size_t count,
                                   const char *after) {
    ayna_string text = ayna_string_borrow(before);
    for (size_t i = 0; i < count; i++)
        assert_true(ayna_string_append(&text, part, strlen(part)));
    assert_true(ayna_string_append(&text, after, strlen(after)));
    return text;
}

static inline void assert_too_deep(const ayna_syntax *syntax, const char *type, const char *before,
                                   const char *part, const char *after) {
    ayna_string text = repeated(before, part, 100000, after);
    assert_fault(syntax, type, ayna_string_text(&text), 0, 0, "more than 512 deep");
    assert_int_equal(error.code, AYNA_OVER_LIMIT);
    ayna_string_fini(&text);
}

#endif
