/* JSON as people really save and type it. */
#include "kinds.ayna.h"
#include "text.h"

static void untidy_text_reads_like_clean_text(void **state) {
    (void)state;
    static const char *const spellings[] = {
        "\xEF\xBB\xBF{'a':[1,2]}",
        "{\r\n\t'a' : [\r\n\t\t1 ,\r\n\t\t2\r\n\t]\r\n}\r\n",
        "{\r'a':[1,2]}\r",
        "{'a':[1,2,],}",
        "// café\n{/* a */'a'/**/:/***/[1// ]\r,/* 'x' */2]}// end",
        "{'\\u0061':[1,2]}",
    };
    for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++)
        assert_becomes("ayna_value", spellings[i], "{'a':[1,2]}");
}

static void mistakes_are_named_and_placed(void **state) {
    (void)state;
    static const struct {
        const char *json;
        size_t line, column;
        const char *words;
    } cases[] = {
        {"", 1, 1, "the text is empty"},
        {"{'a':[1,\n", 2, 1, "the text ends here"},
        {"{'é😀':1\r\n 'b':2}", 2, 2, "expected ',' or '}'"},
        {"\xEF\xBB\xBF{'é😀' 1}", 1, 7, "expected ':'"},
        {"\r\r[1 2]", 3, 4, "expected ',' or ']'"},
        {"[1,,2]", 1, 4, "expected a value"},
        {"[,]", 1, 2, "expected a value"},
        {"{,}", 1, 2, "expected a key"},
        {"{a:1}", 1, 2, "double quotes, not 'a'"},
        {"{\"a\":1}", 1, 2, "JSON uses double quotes"},
        {"[“a”]", 1, 2, "curly quote"},
        {"[1,\xC2\xA0 2]", 1, 4, "special space"},
        {"# hi\n1", 1, 1, "comments start with //"},
        {"[True]", 1, 2, "true, false and null"},
        {"[NaN]", 1, 2, "write \"nan\""},
        {"[hello]", 1, 2, "text goes in double quotes"},
        {"{'a':1,5}", 1, 8, "decimal point"},
        {"[1.5f]", 1, 5, "no suffix"},
        {"[0xFF]", 1, 3, "numbers are decimal"},
        {"[.5]", 1, 2, "starts with a digit"},
        {"{\n<<<<<<< HEAD\n", 2, 1, "merge conflict"},
        {"```json\n1", 1, 1, "Markdown"},
        {"[007]", 1, 2, "needless 0"},
        {"[1.]", 1, 4, "expected a digit"},
        {"[1e+]", 1, 5, "expected a digit"},
        {"[-]", 1, 3, "expected a digit"},
        {"[1e999]", 1, 2, "too large"},
        {"['C:\\dir']", 1, 5, "a backslash itself"},
        {"['\\ud800x']", 1, 3, "surrogate"},
        {"['a\nb']", 1, 2, "not closed on its line"},
        {"['a\tb']", 1, 4, "control character"},
        {"['caf\xE9']", 1, 6, "Windows-1252"},
        {"['\xED\xA0\x80']", 1, 3, "not UTF-8"},
        {"['\xC0\x80']", 1, 3, "not UTF-8"},
        {"['\xF4\x90\x80\x80']", 1, 3, "not UTF-8"},
        {"1 // caf\xE9\n", 1, 9, "not UTF-8"},
        {"1 /* x", 1, 3, "never closed"},
        {"{} {}", 1, 4, "expected the end of the text"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        ayna_ref root;
        assert_true(try_read("ayna_value", cases[i].json, NULL, &root) != AYNA_OK);
        assert_contains(error.message, cases[i].words);
        if (error.line != cases[i].line || error.column != cases[i].column)
            fail_msg("%s failed at %zu:%zu", cases[i].json, error.line, error.column);
    }
}

static void a_mistake_found_by_looking_ahead_has_its_path(void **state) {
    (void)state;
    assert_refused("Graph", "{'nodes':[{},{'value':NaN}]}", "nodes[1].value", "not 'NaN'");
    assert_refused("Mesh", "{'positions':[{'x':1 2}]}", "positions[0]", "expected ',' or '}'");
    assert_refused("Shape", "{'inner':{'radius':.5},'kind':2}", "inner.radius", "a value");
}

static void other_encodings_are_named(void **state) {
    (void)state;
    static const char texts[][2][8] = {
        {"\xFF\xFE[\0]\0 ", "UTF-16"}, {"\xFE\xFF\0[\0]\0 ", "UTF-16"}, {"[\0]\0 \0 ", "UTF-16"},
        {"\0[\0]\0 \0 ", "UTF-16"},    {"\xFF\xFE\0\0001", "UTF-32"},   {"\x1F\x8B\x08", "gzip"},
    };
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        ayna_ref root;
        assert_fails(ayna_json_read(type_named("ayna_value"), texts[i][0], 8, NULL, &root, &error),
                     AYNA_BAD_SYNTAX, texts[i][1]);
    }
}

static int start(void **state) {
    (void)state;
    return text_start(kinds_module());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(untidy_text_reads_like_clean_text),
        cmocka_unit_test(mistakes_are_named_and_placed),
        cmocka_unit_test(a_mistake_found_by_looking_ahead_has_its_path),
        cmocka_unit_test(other_encodings_are_named),
    };
    return cmocka_run_group_tests(tests, start, fixture_stop);
}
