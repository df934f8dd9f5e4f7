/* Properties of differences that hold for objects of any type. */
#ifndef TESTS_EDIT_DIFFERENCES_H
#define TESTS_EDIT_DIFFERENCES_H

#include "support/fixture.h"
#include "support/scramble.h"

static inline ayna_patch *difference(ayna_ref a, ayna_ref b) {
    ayna_patch *patch = NULL;
    assert_ok(ayna_diff(a, b, &patch, &error));
    return patch;
}

static inline ayna_result apply(const ayna_patch *patch, ayna_ref object, bool reverse,
                                ayna_arena *arena) {
    ayna_apply_options options = {reverse, true, arena};
    return ayna_patch_apply(patch, object, &options, &error);
}

static inline ayna_patch *saved_and_read(const ayna_patch *patch) {
    ayna_string text = ayna_string_borrow("");
    ayna_patch *loaded = NULL;
    assert_ok(ayna_patch_write(ayna_json(), patch, &text, &error));
    assert_ok(ayna_patch_read(ayna_json(), registry, ayna_string_text(&text),
                              ayna_string_length(&text), &loaded, &error));
    ayna_string_fini(&text);
    return loaded;
}

/* Equal in all that is saved. */
static inline void assert_saved_alike(ayna_ref a, ayna_ref b) {
    ayna_string texts[2] = {ayna_string_borrow(""), ayna_string_borrow("")};
    assert_ok(ayna_json_write(a, NULL, &texts[0], &error));
    assert_ok(ayna_json_write(b, NULL, &texts[1], &error));
    assert_string_equal(ayna_string_text(&texts[0]), ayna_string_text(&texts[1]));
    ayna_string_fini(&texts[0]);
    ayna_string_fini(&texts[1]);
}

/* The difference turns A into B and back, and so does its file. Returns the number of changes. */
static inline size_t check_difference(ayna_ref a, ayna_ref b) {
    ayna_patch *patch = difference(a, b);
    size_t count = ayna_patch_count(patch);
    assert_int_equal(count == 0, are_equal(a, b));
    ayna_patch *loaded = saved_and_read(patch);
    ayna_arena *arena = ayna_arena_create();
    ayna_ref object = cloned(a);
    assert_ok(apply(patch, object, false, arena));
    assert_true(are_equal(object, b));
    assert_ok(apply(patch, object, true, arena));
    assert_true(are_equal(object, a));
    assert_ok(apply(loaded, object, false, arena));
    assert_saved_alike(object, b);
    assert_ok(apply(loaded, object, true, arena));
    assert_saved_alike(object, a);
    ayna_destroy(object.data);
    ayna_arena_destroy(arena);
    ayna_patch_destroy(loaded);
    ayna_patch_destroy(patch);
    return count;
}

/* A randomly edited clone that can be saved. */
static inline ayna_ref scrambled(ayna_ref source, uint64_t *seed, size_t edits) {
    for (;;) {
        ayna_ref object = cloned(source);
        ayna_string text = ayna_string_borrow("");
        for (size_t i = 0; i < edits; i++)
            (void)scramble(object, next_random(seed), NULL);
        ayna_result result = ayna_json_write(object, NULL, &text, NULL);
        ayna_string_fini(&text);
        if (result == AYNA_OK)
            return object;
        ayna_destroy(object.data);
    }
}

/* Each pair has a common ancestor, from a few edits back to very many. */
static inline void check_random_differences(const char *type, uint64_t seed, int pairs) {
    ayna_ref ancestor = create(type);
    size_t changes = 0;
    for (int i = 0; i < pairs; i++) {
        ayna_ref a = scrambled(ancestor, &seed, random_below(&seed, i % 4 ? 4 : 150));
        ayna_ref b = scrambled(ancestor, &seed, random_below(&seed, i % 3 ? 12 : 150));
        changes += check_difference(a, b);
        ayna_destroy(ancestor.data);
        ayna_destroy(a.data);
        ancestor = b;
    }
    assert_true(changes > (size_t)pairs);
    ayna_destroy(ancestor.data);
}

static inline ayna_document *document_of(const ayna_syntax *syntax, const char *type,
                                         const ayna_string *text) {
    ayna_document *document = NULL;
    assert_ok(ayna_document_read(syntax, type_named(type), ayna_string_text(text),
                                 ayna_string_length(text), NULL, &document, &error));
    return document;
}

/* Puts comments, blank lines and line breaks at random places in JSON. */
static inline void litter(ayna_string *text, uint64_t *seed) {
    static const char *const extras[] = {" // a, ]\n", "/* b */", "\n\n  // c\n", "\n", " "};
    ayna_string littered = ayna_string_borrow("");
    bool is_in_string = false;
    for (const char *at = ayna_string_text(text); *at; at++) {
        size_t length = *at == '\\' ? 2 : 1;
        if (!is_in_string && *at == '/')
            length = at[1] == '*' ? strlen(extras[1]) : strcspn(at, "\n") + 1;
        const char *extra = extras[random_below(seed, 5)];
        if (!is_in_string && strchr("{}[],\"\n", *at) && random_below(seed, 40) == 0)
            assert_true(ayna_string_append(&littered, extra, strlen(extra)));
        is_in_string ^= *at == '"';
        assert_true(ayna_string_append(&littered, at, length));
        at += length - 1;
    }
    ayna_string_fini(text);
    *text = littered;
}

/* A file goes through round after round of edits, and always loads as its object was. */
static inline void check_random_saves(const ayna_syntax *syntax, const char *type, uint64_t seed,
                                      int rounds) {
    ayna_ref object = create(type);
    ayna_string text = ayna_string_borrow("");
    assert_ok(ayna_write(syntax, object, NULL, &text, &error));
    for (int i = 0; i < rounds; i++) {
        if (syntax == ayna_json())
            litter(&text, &seed);
        ayna_document *document = document_of(syntax, type, &text);
        ayna_ref root = ayna_document_root(document);
        ayna_string same = ayna_string_borrow("");
        assert_saved_alike(root, object);
        assert_ok(ayna_document_write(document, &same, &error));
        assert_string_equal(ayna_string_text(&same), ayna_string_text(&text));
        ayna_string_fini(&same);
        ayna_destroy(object.data);
        object = scrambled(root, &seed, random_below(&seed, i % 3 ? 10 : 100));
        ayna_patch *patch = difference(root, object);
        assert_ok(apply(patch, root, false, ayna_document_arena(document)));
        ayna_string_fini(&text);
        assert_ok(ayna_document_write(document, &text, &error));
        ayna_patch_destroy(patch);
        ayna_document_destroy(document);
    }
    ayna_string_fini(&text);
    ayna_destroy(object.data);
}

/* With each allocation failing in turn, a difference is whole or absent, and so is its effect. */
static inline void check_failing_differences(const char *type, uint64_t seed) {
    ayna_ref empty = create(type);
    ayna_ref a = scrambled(empty, &seed, 300);
    ayna_ref b = scrambled(a, &seed, 30);
    ayna_ref object = cloned(a);
    ayna_patch *patch = NULL;
    ayna_result result = AYNA_NO_MEMORY;
    for (long nth = 1; result != AYNA_OK; nth++) {
        assert_true(are_equal(object, a));
        memory.countdown = nth;
        result = patch ? apply(patch, object, false, NULL) : ayna_diff(a, b, &patch, &error);
        assert_true(result == AYNA_OK || memory.countdown == 0);
        memory.countdown = 0;
        if (result == AYNA_OK && !are_equal(object, b)) {
            assert_true(are_equal(object, a));
            result = AYNA_NO_MEMORY;
            nth = 0;
        }
    }
    ayna_patch_destroy(patch);
    ayna_destroy(empty.data);
    ayna_destroy(a.data);
    ayna_destroy(b.data);
    ayna_destroy(object.data);
}

#endif
