/* Text that is very deep or very large. Work is measured in tokens, not in time. */
#include <pthread.h>

#include "kinds.ayna.h"
#include "kinds.h"

#include "text.h"

static ayna_string text;
static size_t tokens;

static void add(const char *json, size_t times) {
    char piece[256];
    size_t length = (size_t)snprintf(piece, sizeof piece, "%s", json);
    swap_quotes(piece, length);
    while (times-- > 0)
        assert_true(ayna_string_append(&text, piece, length));
}

static ayna_result count_value(ayna_parser *parser, ayna_token *token) {
    tokens++;
    return ayna_json()->read_value(parser, token);
}

/* Reads and empties `text`. */
static ayna_result read_text(const char *type, const ayna_read_options *options, ayna_ref *root) {
    ayna_syntax counting = *ayna_json();
    counting.read_value = count_value;
    tokens = 0;
    ayna_result result = read_exactly(&counting, type_named(type), ayna_string_text(&text),
                                      ayna_string_length(&text), options, root);
    ayna_string_fini(&text);
    return result;
}

static void open_brackets_are_refused_at_once(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"ayna_value", "", "["},      {"ayna_value", "", "{'a':"},    {"Unit", "{'odd':", "["},
        {"Unit", "{'cache':", "["},   {"Plain", "", "{'children':["}, {"Shape", "", "{'inner':"},
        {"Unit", "", "{'$context':"}, {"Graph", "{'nodes':", "["},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        ayna_ref root;
        add(cases[i][1], 1);
        add(cases[i][2], 100000);
        assert_fails(read_text(cases[i][0], NULL, &root), AYNA_OVER_LIMIT, "more than 512 deep");
        assert_true(tokens < 600);
    }
}

static void the_writer_has_the_same_limit_as_the_reader(void **state) {
    (void)state;
    ayna_ref root = loaded("Plain", "{'children':[{'children':[{'floats':[1],'points':[{}]}]}]}");
    for (size_t depth = 1; depth < 10; depth++) {
        ayna_ref back = {0};
        ayna_string out = {0};
        ayna_result written =
            ayna_json_write(root, &(ayna_write_options){.max_depth = depth}, &out, &error);
        assert_int_equal(written, depth < 8 ? AYNA_OVER_LIMIT : AYNA_OK);
        assert_ok(ayna_string_set(&out, "") ? ayna_json_write(root, NULL, &out, &error) : AYNA_IO);
        assert_int_equal(ayna_json_read(ayna_ref_type(root), ayna_string_text(&out),
                                        ayna_string_length(&out),
                                        &(ayna_read_options){.max_depth = depth}, &back, &error),
                         written);
        ayna_destroy(back.data);
        ayna_string_fini(&out);
    }
    ayna_destroy(root.data);
}

static void looking_ahead_is_linear_in_depth(void **state) {
    (void)state;
    enum { DEPTH = 400, WIDTH = 20000 };
    add("{'inner':", DEPTH);
    add("{'odd':[", 1);
    add("0,", WIDTH);
    add("],'$type':'Circle'}", 1);
    add(",'$type':'Group'}", DEPTH);
    ayna_ref root;
    assert_ok(read_text("Shape", NULL, &root));
    assert_true(tokens < 4 * WIDTH);
    ayna_destroy(root.data);
}

static void many_unknown_keys_each_get_their_place(void **state) {
    (void)state;
    enum { KEYS = 100000 };
    add("{", 1);
    for (int i = 0; i < KEYS; i++) {
        char key[32];
        (void)snprintf(key, sizeof key, "'é%06d':0,%s", i, i % 50000 == 9 ? "\r\n" : "");
        add(key, 1);
    }
    add("}", 1);
    ayna_ref root;
    assert_ok(read_text("Vec3", NULL, &root));
    assert_int_equal(warning_count, KEYS);
    assert_int_equal(last_warning.line, 3);
    assert_int_equal(last_warning.column, 1 + 12 * (KEYS - 50011));
    ayna_destroy(root.data);
}

static void a_small_text_cannot_ask_for_much_memory(void **state) {
    (void)state;
    ayna_ref root;
    add("{'children':[", 1);
    add("{},", 10000);
    add("]}", 1);
    assert_fails(read_text("Plain", &(ayna_read_options){.max_memory = 100000}, &root),
                 AYNA_OVER_LIMIT, "limit of 100000 bytes");
    assert_contains(error.path, "children");
}

static void a_long_chain_of_links_is_not_deep(void **state) {
    (void)state;
    enum { NODES = 50000 };
    Graph graph = {0};
    assert_true(AYNA_ARRAY_INSERT(&graph.nodes, 0, NODES));
    for (size_t i = 0; i < NODES; i++)
        graph.nodes.data[i].next = &graph.nodes.data[(i + 1) % NODES];
    assert_survives(ayna_ref_of(type_named("Graph"), &graph));
    AYNA_ARRAY_FINI(&graph.nodes);
}

static void *write_and_read(void *registry_of_its_own) {
    const ayna_type *type = ayna_registry_find(registry_of_its_own, "Plain");
    ayna_ref objects[2] = {{0}};
    ayna_string out = {0};
    bool equal = false;
    bool worked = ayna_create(type, &objects[0], NULL) == AYNA_OK &&
                  ayna_json_write(objects[0], NULL, &out, NULL) == AYNA_OK &&
                  ayna_json_read(type, ayna_string_text(&out), ayna_string_length(&out), NULL,
                                 &objects[1], NULL) == AYNA_OK &&
                  ayna_equal(objects[0], objects[1], &equal, NULL) == AYNA_OK;
    ayna_destroy(objects[0].data);
    ayna_destroy(objects[1].data);
    ayna_string_fini(&out);
    return worked && equal ? registry_of_its_own : NULL;
}

static void threads_may_be_first_to_use_a_type(void **state) {
    (void)state;
    ayna_set_allocator(NULL);
    ayna_registry *fresh = ayna_registry_create();
    assert_ok(ayna_registry_add(fresh, kinds_module(), NULL, &error));
    pthread_t threads[8];
    for (size_t i = 0; i < 8; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, write_and_read, fresh), 0);
    for (size_t i = 0; i < 8; i++) {
        void *result = NULL;
        assert_int_equal(pthread_join(threads[i], &result), 0);
        assert_non_null(result);
    }
    ayna_registry_destroy(fresh);
    faults_install(&memory);
}

static int start(void **state) {
    (void)state;
    return text_start(kinds_module());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(open_brackets_are_refused_at_once),
        cmocka_unit_test(the_writer_has_the_same_limit_as_the_reader),
        cmocka_unit_test(looking_ahead_is_linear_in_depth),
        cmocka_unit_test(many_unknown_keys_each_get_their_place),
        cmocka_unit_test(a_small_text_cannot_ask_for_much_memory),
        cmocka_unit_test(a_long_chain_of_links_is_not_deep),
        cmocka_unit_test(threads_may_be_first_to_use_a_type),
    };
    return cmocka_run_group_tests(tests, start, fixture_stop);
}
