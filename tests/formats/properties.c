/* What holds for any object and any text, in each format. */
#include <math.h>

#include "braces.h"
#include "formats.h"
#include "support/scramble.h"

static const ayna_syntax *example(void) {
    return &braces;
}

static const ayna_syntax *(*const syntaxes[])(void) = {ayna_yaml, ayna_toml, example, ayna_json};
enum { SYNTAX_COUNT = sizeof syntaxes / sizeof *syntaxes };

static const char everything[] =
    "{'plain':{'numbers':{'wide':-9223372036854775808,'huge':18446744073709551615},"
    "'floats':[-0.0,1e-20],'doubles':[5e-324,1.7976931348623157e308],"
    "'words':['no','a\\nb','é\\u2028'],'lists':{'items':[1,2],'blob':'AP8='},"
    "'mesh':{'labels':['~'],'vertices':1},'tagged':{'as':{'word':'1e3'},'form':'WORD'},"
    "'bits':{'integer':-1},'borrowed':{'texts':[{'borrowed':null},{}],'point':{'z':1}},"
    "'extra':{'t':{'k':'v'},'l':[null,{'$null':[]}],'n':1},'children':[{},{'points':[{},{}]}]},"
    "'graph':{'first':{'$ref':1},'nodes':[{'$id':1,'next':{'$ref':1},"
    "'number':{'$ref':1,'$path':'value'}},{}]},"
    "'shape':{'$type':'Group','inner':{'$type':'Circle','radius':1},'name':'g'}}";

/* Through each format in turn. Equality compares floats by their bits. */
static void assert_survives_all(ayna_ref object, ayna_write_options options) {
    ayna_ref latest = cloned(object);
    for (size_t i = 0; i < SYNTAX_COUNT; i++) {
        ayna_string text = {0};
        assert_ok(ayna_write(syntaxes[i](), latest, &options, &text, &error));
        ayna_destroy(latest.data);
        if (read_exactly(syntaxes[i](), ayna_ref_type(object), ayna_string_text(&text),
                         ayna_string_length(&text), NULL, &latest) != AYNA_OK)
            fail_msg("%zu: %s, in:\n%s", error.line, error.message, ayna_string_text(&text));
        if (!are_equal(object, latest))
            fail_msg("this did not read back equal:\n%s", ayna_string_text(&text));
        ayna_string_fini(&text);
    }
    ayna_destroy(latest.data);
}

static void random_objects_of_many_types_survive(void **state) {
    (void)state;
    static const char *const types[] = {
        "Everything", "Plain", "Numbers", "Node", "Borrowed", "Texts",  "Lists", "Mesh",
        "Tagged",     "Flat",  "Event",   "Bits", "Group",    "Colour", "Graph", "ayna_value",
    };
    uint64_t seed = 1;
    for (size_t t = 0; t < sizeof types / sizeof *types; t++) {
        ayna_ref root = t == 0 ? loaded(types[t], everything) : create(types[t]);
        for (int i = 0; i < (t < 2 ? 600 : 90); i++) {
            if (i % 5 == 0)
                assert_survives_all(root,
                                    (ayna_write_options){.compact = i % 3 == 2,
                                                         .style = i % 4 == 3 ? AYNA_STYLE_PICCOLO
                                                                             : AYNA_STYLE_AYNA});
            (void)scramble(root, next_random(&seed), &error);
        }
        ayna_destroy(root.data);
    }
}

static void random_numbers_keep_their_bits(void **state) {
    (void)state;
    uint64_t seed = 2;
    ayna_ref root = create("Plain");
    Plain *object = root.data;
    for (int i = 0; i < 10000; i++) {
        uint64_t bits = next_random(&seed);
        float single;
        double real;
        memcpy(&single, &bits, sizeof single);
        memcpy(&real, &bits, sizeof real);
        assert_true(AYNA_ARRAY_PUSH(&object->floats, single));
        assert_true(AYNA_ARRAY_PUSH(&object->doubles, real));
        assert_true(AYNA_ARRAY_PUSH(&object->integers, (int64_t)bits >> i % 64));
        assert_true(AYNA_ARRAY_PUSH(&object->points, (Vec3){single, (float)i, 1e10F * (float)i}));
    }
    object->at = (Vec3){NAN, INFINITY, -INFINITY};
    assert_survives_all(root, (ayna_write_options){0});
    ayna_destroy(root.data);
}

static void the_deepest_value_that_saves_also_loads(void **state) {
    (void)state;
    ayna_ref root = create("ayna_value");
    ayna_value *inner = root.data;
    for (int i = 0; i < AYNA_DEFAULT_MAX_DEPTH; i++)
        inner = i % 3 ? ayna_value_put(inner, "k", 1) : ayna_value_push(inner);
    assert_survives_all(root, (ayna_write_options){0});
    assert_survives_all(root, (ayna_write_options){.compact = true});
    ayna_destroy(root.data);
}

static void damaged_text_loads_or_is_refused_with_a_place(void **state) {
    (void)state;
    static const char bytes[] = "\"'\\{}[],:.-=#&*!|>?<$e01_ \t\r\n\xC3\x80";
    uint64_t seed = 3;
    ayna_ref root = loaded("Everything", everything);
    for (size_t s = 0; s < 2; s++) {
        ayna_string clean = {0};
        assert_ok(ayna_write(syntaxes[s](), root, NULL, &clean, &error));
        size_t length = ayna_string_length(&clean);
        char *text = test_malloc(length);
        for (int i = 0; i < 2000; i++) {
            memcpy(text, ayna_string_text(&clean), length);
            for (int changes = i % 3; changes >= 0; changes--)
                text[random_below(&seed, length)] = bytes[random_below(&seed, sizeof bytes)];
            ayna_ref read = {0};
            if (read_exactly(syntaxes[s](), type_named(i % 2 ? "ayna_value" : "Everything"), text,
                             i % 5 ? length : random_below(&seed, length), NULL, &read) != AYNA_OK)
                assert_true(error.line > 0 && error.column > 0 && !read.data);
            else if (i % 2)
                assert_survives_all(read, (ayna_write_options){0});
            ayna_destroy(read.data);
        }
        test_free(text);
        ayna_string_fini(&clean);
    }
    ayna_destroy(root.data);
}

static bool copy_with_failure(const ayna_syntax *syntax, const char *source, long countdown) {
    long live = memory.live;
    const ayna_type *type = type_named("ayna_value");
    ayna_ref root = {0};
    ayna_string text = {0};
    memory.countdown = countdown;
    ayna_result result = ayna_read(syntax, type, source, strlen(source), NULL, &root, &error);
    if (result == AYNA_OK)
        result = ayna_write(syntax, root, NULL, &text, &error);
    bool has_failed = memory.countdown == 0;
    memory.countdown = 0;
    assert_true(result == AYNA_OK || (has_failed && result == AYNA_NO_MEMORY));
    ayna_string_fini(&text);
    ayna_destroy(root.data);
    assert_int_equal(memory.live, live);
    return has_failed;
}

static void each_allocation_may_fail(void **state) {
    (void)state;
    static const char *const sources[] = {
        "a: &a {b: \"a text with an escape,\\t long enough for the heap\"}\nc: [{<<: *a}, 0x1, *a]",
        "a.b = \"a text with an escape,\\t long enough for the heap\"\n'$$null' = 1\n[[c]]\n[a.d]",
    };
    for (size_t s = 0; s < 2; s++) {
        long countdown = 1;
        while (copy_with_failure(syntaxes[s](), sources[s], countdown))
            countdown++;
        assert_true(countdown > 10);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_objects_of_many_types_survive),
        cmocka_unit_test(random_numbers_keep_their_bits),
        cmocka_unit_test(the_deepest_value_that_saves_also_loads),
        cmocka_unit_test(damaged_text_loads_or_is_refused_with_a_place),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, start, fixture_stop);
}
