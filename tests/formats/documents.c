/* Saving over YAML and TOML files changes only what changed. */
#include <ayna/document.h>

#include "formats.h"
#include "support/scramble.h"

static const char yaml[] = "# The squad\n"
                           "id: 7  # lucky\n"
                           "motto: unknown\n"
                           "units:\n"
                           "# first\n"
                           "- name: é\n"
                           "  health: 5  # hurt\n"
                           "# second\n"
                           "- {name: b, senses: [SIGHT]}\n"
                           "\n"
                           "# third\n"
                           "- name: c\n"
                           "  scale:\n"
                           "    x: 2\n"
                           "# the end\n";

static const char toml[] = "# The squad\n"
                           "id = 7  # lucky\n"
                           "motto = 'unknown'\n"
                           "\n"
                           "# first\n"
                           "[[units]]\n"
                           "name = 'é'\n"
                           "health = 5  # hurt\n"
                           "\n"
                           "# second\n"
                           "[[units]]\n"
                           "scale.x = 2\n"
                           "senses = ['SIGHT']\n"
                           "\n"
                           "# third\n"
                           "[[units]]\n"
                           "[units.scale]\n"
                           "x = 2\n"
                           "# the end\n";

static ayna_document *opened(const ayna_syntax *syntax, const char *type, const char *text) {
    ayna_document *document = NULL;
    assert_ok(
        ayna_document_read(syntax, type_named(type), text, strlen(text), NULL, &document, &error));
    return document;
}

/* The document now reads as `original` with `before` replaced by `after`. It is destroyed. */
static void assert_change(ayna_document *document, const char *original, const char *before,
                          const char *after) {
    char expected[1024];
    const char *at = strstr(original, before);
    assert_non_null(at);
    snprintf(expected, sizeof expected, "%.*s%s%s", (int)(at - original), original, after,
             at + strlen(before));
    ayna_string text = {0};
    assert_ok(ayna_document_write(document, &text, &error));
    assert_string_equal(ayna_string_text(&text), expected);
    ayna_string_fini(&text);
    ayna_document_destroy(document);
}

typedef struct sample {
    const ayna_syntax *syntax;
    const char *type, *text;
} sample;

static void assert_set(sample file, const char *path, const char *json, const char *before,
                       const char *after) {
    ayna_document *document = opened(file.syntax, file.type, file.text);
    assert_ok(ayna_document_set(document, path, json, &error));
    assert_change(document, file.text, before, after);
}

static void assert_removes(sample file, const char *path, size_t index, const char *before,
                           const char *after) {
    ayna_document *document = opened(file.syntax, file.type, file.text);
    assert_ok(ayna_remove(ayna_document_root(document), path, index, 1, &error));
    assert_change(document, file.text, before, after);
}

static void assert_inserts(sample file, size_t index, const char *before, const char *after) {
    ayna_document *document = opened(file.syntax, file.type, file.text);
    assert_ok(ayna_insert(ayna_document_root(document), "units", index, 1, &error));
    assert_change(document, file.text, before, after);
}

#define NEW_YAML                                                                                   \
    "- name: \"\"\n  health: 100\n  team: RED\n  senses: []\n  scale: {x: 1.0, y: 1.0, z: 1.0}\n"
#define NEW_TOML                                                                                   \
    "[[units]]\nname = \"\"\nhealth = 100\nteam = \"RED\"\nsenses = []\n"                          \
    "scale = { x = 1.0, y = 1.0, z = 1.0 }\n\n"

static void yaml_keeps_its_comments_and_layout(void **state) {
    (void)state;
    sample file = {ayna_yaml(), "Squad", yaml};
    assert_set(file, "units[0].health", "6", "5  # hurt", "6  # hurt");
    assert_set(file, "units[0].name", "\"no\"", "é", "\"no\"");
    assert_set(file, "units[0].name", "\"x\\ny\"", "é\n", "|-\n    x\n    y\n");
    assert_set(file, "units[0].team", "\"BLUE\"", "hurt\n", "hurt\n  team: BLUE\n");
    assert_set(file, "units[1].health", "1", "name: b,", "name: b, health: 1,");
    assert_set(file, "units[2].scale.y", "3", "x: 2\n", "x: 2\n    y: 3.0\n");
    assert_removes(file, "units", 0, "# first\n- name: é\n  health: 5  # hurt\n", "");
    assert_removes(file, "units", 1, "# second\n- {name: b, senses: [SIGHT]}\n", "");
    assert_inserts(file, 0, "# first", NEW_YAML "# first");
    assert_inserts(file, 1, "# second", NEW_YAML "# second");
    file.text = "id: 1\r\nunits: # some\r\n  - health: 1";
    assert_set(file, "units[0].name", "\"a\"", "health", "name: a\r\n    health");
    assert_set(file, "units[0].team", "\"BLUE\"", "health: 1", "health: 1\r\n    team: BLUE");
    assert_removes(file, "units", 0, " # some\r\n  - health: 1", " [] # some\r\n");
}

static void yaml_overrides_merged_keys_and_leaves_aliases_alone(void **state) {
    (void)state;
    sample file = {
        ayna_yaml(), "Squad",
        "id: 1\nunits:\n- &a {name: a, health: 5, scale: {x: 2}}\n- <<: *a\n  name: b\n"};
    assert_set(file, "units[1].health", "6", "name: b\n", "name: b\n  health: 6\n");
    assert_set(file, "units[0].name", "\"c\"", "name: a", "name: c");
    static const char *const shared[] = {"units[0].health", "units[1].scale.x"};
    for (size_t i = 0; i < 2; i++) {
        ayna_document *document = opened(file.syntax, file.type, file.text);
        ayna_string text = {0};
        assert_ok(ayna_document_set(document, shared[i], "9", &error));
        assert_fails(ayna_document_write(document, &text, &error), AYNA_UNSUPPORTED, "alias");
        ayna_string_fini(&text);
        ayna_document_destroy(document);
    }
}

static void toml_keeps_its_comments_and_layout(void **state) {
    (void)state;
    sample file = {ayna_toml(), "Squad", toml};
    assert_set(file, "units[0].health", "6", "5  # hurt", "6  # hurt");
    assert_set(file, "units[0].team", "\"BLUE\"", "hurt\n", "hurt\nteam = \"BLUE\"\n");
    assert_set(file, "units[1].scale.y", "3", "scale.x = 2\n", "scale.x = 2\nscale.y = 3.0\n");
    assert_set(file, "units[1].senses", "3", "'SIGHT'", "'SIGHT', \"SOUND\"");
    assert_set(file, "units[2].health", "1", "[units.scale]", "health = 1\n[units.scale]");
    assert_removes(file, "units", 0, "\n# first\n[[units]]\nname = 'é'\nhealth = 5  # hurt\n", "");
    assert_removes(file, "units", 2, "\n# third\n[[units]]\n[units.scale]\nx = 2\n", "");
    assert_inserts(file, 0, "# first", NEW_TOML "# first");
    assert_inserts(file, 1, "# second", NEW_TOML "# second");
    file.text = "id = 1\r\n[[units]]\r\nhealth = 1";
    assert_set(file, "units[0].team", "\"BLUE\"", "health = 1", "health = 1\r\nteam = \"BLUE\"");
    assert_removes(file, "units", 0, "[[units]]\r\nhealth = 1", "units = []\r\n");
}

/* Puts a value of any shape somewhere in a dynamic value, or takes an item away. */
static void reshape(ayna_value *value, uint64_t *seed) {
    static const char *const shapes[] = {
        "null",
        "1",
        "'a\\nb\\n'",
        "[]",
        "{}",
        "[1,2]",
        "{'x':1}",
        "{'s':'t','u':{'v':'w'}}",
        "[{'a':'b'},null]",
        "[[1],['c\\nd']]",
        "{'l':[{'m':{'n':'[\\n[o'}}]}",
    };
    for (bool goes_on = true; goes_on && value->kind >= AYNA_VALUE_LIST;) {
        bool is_map = value->kind == AYNA_VALUE_MAP;
        size_t count = value->as.list.count;
        size_t index = random_below(seed, count + 1);
        char key[] = {(char)('a' + random_below(seed, 6)), '\0'};
        if (index < count && random_below(seed, 6) == 0) {
            ayna_ref holder = ayna_ref_of(type_named("ayna_value"), value);
            if (is_map)
                (void)ayna_remove_key(holder, key, &error);
            else
                assert_ok(ayna_remove(holder, "", index, 1, &error));
            return;
        }
        value = index == count ? is_map ? ayna_value_put(value, key, 1) : ayna_value_push(value)
                : is_map ? &value->as.map.data[index].value
                               : &value->as.list.data[index];
        goes_on = random_below(seed, 4) != 0;
    }
    ayna_ref shape =
        loaded("ayna_value", shapes[random_below(seed, sizeof shapes / sizeof *shapes)]);
    assert_ok(ayna_set(ayna_ref_of(ayna_ref_type(shape), value), "", shape, &error));
    ayna_destroy(shape.data);
}

static int by_key(const void *a, const void *b) {
    return strcmp(ayna_string_text(a), ayna_string_text(b));
}

/* A file keeps its own order of keys. */
static void sort_keys(ayna_value *value) {
    bool is_map = value->kind == AYNA_VALUE_MAP;
    if (is_map && value->as.map.count)
        qsort(value->as.map.data, value->as.map.count, sizeof(ayna_value_entry), by_key);
    for (size_t i = 0; value->kind >= AYNA_VALUE_LIST && i < value->as.list.count; i++)
        sort_keys(is_map ? &value->as.map.data[i].value : &value->as.list.data[i]);
}

/* Each save is checked by loading it, and is the file for the next edits. */
static void assert_random_edits_save(sample file, uint64_t seed, int rounds) {
    ayna_string text = ayna_string_borrow(file.text);
    for (int round = 0; round < rounds; round++) {
        ayna_document *document = opened(file.syntax, file.type, ayna_string_text(&text));
        ayna_ref root = ayna_document_root(document), back = {0};
        ayna_string next = {0};
        for (int i = 0; i <= round % 6; i++)
            if (strcmp(file.type, "ayna_value") == 0)
                reshape(root.data, &seed);
            else
                (void)scramble(root, next_random(&seed), &error);
        ayna_result result = ayna_document_write(document, &next, &error);
        /* A dynamic value can put a number among an array of tables. */
        if (result == AYNA_UNSUPPORTED && strstr(error.message, "only tables")) {
            assert_string_equal(file.type, "ayna_value");
            ayna_document_destroy(document);
            continue;
        }
        if (result != AYNA_OK)
            fail_msg("%s\n%s\nfor %s", error.message, ayna_string_text(&text), saved(root));
        assert_ok(read_as(file.syntax, file.type, ayna_string_text(&next), &back));
        if (strcmp(file.type, "ayna_value") == 0) {
            sort_keys(root.data);
            sort_keys(back.data);
        }
        assert_true(are_equal(root, back));
        assert_contains(ayna_string_text(&next), "# the end");
        ayna_destroy(back.data);
        ayna_document_destroy(document);
        ayna_string_fini(&text);
        text = next;
    }
    ayna_string_fini(&text);
}

static void random_edits_save(void **state) {
    (void)state;
    const sample files[] = {
        {ayna_yaml(), "ayna_value", yaml},
        {ayna_toml(), "ayna_value", toml},
        {ayna_yaml(), "Plain", "# the end\n"},
        {ayna_toml(), "Plain", "\n# the end\n"},
        {ayna_yaml(), "Everything",
         "shape:\n  $type: Group\n  name: |\n    a\n    b\ngraph:\n  nodes:\n  - value: 1\n  -\n"
         "    next:\nplain:\n  words:\n    - a # one\n    - >\n      b\n  lists:\n    grid:\n"
         "    - - 1\n      - 2\n    - [3, 4]\n# the end\n"},
        {ayna_toml(), "Everything",
         "shape.'$type' = 'Group'\nplain.words = [\n  'a', # one\n]\nshape.name = '''\n# a'''\n"
         "[[graph.nodes]]\nvalue = 1\n[plain.lists]\n  items = [1]\n[[graph.nodes]]\n# the end\n"},
    };
    for (uint64_t seed = 0; seed < 36; seed++)
        assert_random_edits_save(files[seed % 6], seed, 30);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(yaml_keeps_its_comments_and_layout),
        cmocka_unit_test(yaml_overrides_merged_keys_and_leaves_aliases_alone),
        cmocka_unit_test(toml_keeps_its_comments_and_layout),
        cmocka_unit_test(random_edits_save),
    };
    return cmocka_run_group_tests(tests, start, fixture_stop);
}
