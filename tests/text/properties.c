/* What holds for any object and any text. */
#include "kinds.ayna.h"
#include "kinds.h"
#include "support/scramble.h"
#include "text.h"

#define LONG "long enough to be on the heap"
#define PLAIN                                                                                      \
    "'numbers':{'yes':true,'small':255,'wide':-9223372036854775807,'huge':18446744073709551615,"   \
    "'single':-12.345678,'real':0.30000000000000004,'few':5},'at':{ 'z': 9, 'x': 0.5, 'y': 1e-20 " \
    "},"                                                                                           \
    "'floats':[0,1.25,-0.0,100.001,3e38,'nan',0.000123456789,1,2,3,4,5,6,7,8,9,10,11],"            \
    "'doubles':[1.5,123456789.12345678],'integers':[0,-1,12345678901234567,99],"                   \
    "'words':['','a','" LONG "','é'],'teams':['RED','NOBODY',9],'points':[{'x':1},{'y':2}],"       \
    "'lists':{'items':[1,2],'part':[3],'grid':[[1,2],[3,4]],'blob':'AP8='},"                       \
    "'mesh':{'labels':['" LONG "'],'indices':[0,1,2],'vertices':1,'triangles':1},"                 \
    "'tagged':{'as':{'word':'" LONG "'},'form':'WORD'},'flat':{'form':'WORD','word':'w'},"         \
    "'event':{'type':1,'typed':{'text':'" LONG "'}},'bits':{'integer':-1},'colour':{'g':1},"       \
    "'borrowed':{'texts':[{'any':'" LONG "','owned':'o','borrowed':'b'}],'point':{'z':1}},"        \
    "'extra':{'" LONG "':[1,'\\n" LONG "',{}]},'odd':{'k':['" LONG "']}"

static const char plain[] = "{" PLAIN ",'children':[{'words':['" LONG "']},{'floats':[1]}]}";
static const char everything[] =
    "{'plain':{" PLAIN "},'graph':{'first':{'$ref':1},'nodes':[{'$id':1,'next':{'$ref':1},"
    "'number':{'$ref':1,'$path':'value'}}]},"
    "'tables':{'named':{'" LONG "':1,'$$':2},'numbered':{'1':true},'set':[2,1],'limit':1},"
    "'shape':{'inner':{'radius':1,'$type':'Circle'},'name':'" LONG "','$type':'Group'}}";

static void randomly_edited_objects_survive(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int round = 0; round < 6; round++) {
        ayna_ref root = round % 2 ? loaded("Plain", plain) : loaded("Everything", everything);
        for (int i = 0; i < 400; i++) {
            (void)scramble(root, next_random(&seed), &error);
            if (i % 8 == 0)
                assert_survives(root);
        }
        ayna_destroy(root.data);
    }
}

static void random_numbers_survive(void **state) {
    (void)state;
    uint64_t seed = 2;
    ayna_ref root = create("Plain");
    Plain *object = root.data;
    for (int i = 0; i < 20000; i++) {
        uint64_t bits = next_random(&seed);
        float single;
        double real;
        memcpy(&single, &(uint32_t){(uint32_t)(i % 4 ? 0x38000000 + bits % 0x14000000 : bits)}, 4);
        memcpy(&real, &bits, 8);
        assert_true(AYNA_ARRAY_PUSH(&object->floats, i % 3 ? single : -single));
        assert_true(AYNA_ARRAY_PUSH(&object->doubles, i % 2 ? real : (double)(bits % 99999) / 100));
        assert_true(AYNA_ARRAY_PUSH(&object->integers, (int64_t)bits >> i % 64));
    }
    assert_survives(root);
    ayna_destroy(root.data);
}

/* Long text is checked in blocks and short text byte by byte, so each is the other's oracle. */
static void bad_utf8_is_found_at_any_offset(void **state) {
    (void)state;
    static const char bytes[] =
        "a\x7F\x80\x8F\x90\x9F\xA0\xBF\xC0\xC1\xC2\xDF\xE0\xE1\xED\xEF\xF0\xF1\xF4\xF5\xFF";
    const ayna_type *type = type_named("char *");
    uint64_t seed = 4;
    int accepted = 0;
    for (int i = 0; i < 100000; i++) {
        char few[5] = {0};
        char many[80] = {0};
        size_t count = 2 + random_below(&seed, 3);
        size_t length = 32 + random_below(&seed, 40);
        for (size_t at = 0; at < count; at++)
            few[at] = bytes[at > 0 && i % 2 ? 2 + random_below(&seed, 6)
                                            : random_below(&seed, sizeof bytes - 1)];
        memset(many, 'a', length);
        memcpy(many + random_below(&seed, length - count + 1), few, count);
        ayna_string text = {0};
        ayna_result result = ayna_json_write(ayna_ref_of(type, &(char *){few}), NULL, &text, NULL);
        assert_int_equal(ayna_json_write(ayna_ref_of(type, &(char *){many}), NULL, &text, NULL),
                         result);
        accepted += result == AYNA_OK;
        ayna_string_fini(&text);
    }
    assert_in_range(accepted, 1000, 90000);
}

static void assert_paths_agree(const ayna_type *type, const char *text, size_t length) {
    ayna_ref quick = {0};
    ayna_ref general = {0};
    long live = memory.live;
    ayna_result result = read_exactly(ayna_json(), type, text, length, NULL, &quick);
    ayna_error first = error;
    int warnings = warning_count;
    if (read_exactly(general_json(), type, text, length, NULL, &general) != result ||
        warning_count != warnings ||
        (result == AYNA_OK
             ? !are_equal(quick, general)
             : strcmp(first.message, error.message) != 0 || strcmp(first.path, error.path) != 0 ||
                   first.line != error.line || first.column != error.column))
        fail_msg("'%s' at %s, or '%s' at %s, for %.*s", first.message, first.path, error.message,
                 error.path, (int)length, text);
    ayna_destroy(quick.data);
    ayna_destroy(general.data);
    /* Only the registry's cache of plans may grow. */
    assert_true(result == AYNA_OK || memory.live <= live + 1);
}

static void quick_and_general_paths_agree_on_damaged_text(void **state) {
    (void)state;
    static const char bytes[] = "\"\\{}[],:.-+eE0019 \n/*ntf\xC3\x80$";
    uint64_t seed = 3;
    for (int round = 0; round < 6; round++) {
        ayna_ref root = round % 2 ? loaded("Plain", plain) : loaded("Everything", everything);
        ayna_string clean = {0};
        assert_ok(
            ayna_json_write(root, &(ayna_write_options){.compact = round < 2}, &clean, &error));
        /* As typed, its keys are in another order and some are missing. */
        if (round >= 4) {
            assert_true(ayna_string_set(&clean, round % 2 ? plain : everything));
            swap_quotes((char *)ayna_string_text(&clean), ayna_string_length(&clean));
        }
        size_t length = ayna_string_length(&clean);
        char *text = test_malloc(length + 1);
        for (size_t cut = 0; cut < length; cut += 3)
            assert_paths_agree(ayna_ref_type(root), ayna_string_text(&clean), cut);
        for (int i = 0; i < 3000; i++) {
            size_t at = random_below(&seed, length);
            size_t skipped = random_below(&seed, 3);
            skipped = skipped < length - at ? skipped : length - at;
            memcpy(text, ayna_string_text(&clean), at);
            text[at] = bytes[random_below(&seed, sizeof bytes)];
            memcpy(text + at + 1, ayna_string_text(&clean) + at + skipped, length - at - skipped);
            assert_paths_agree(ayna_ref_type(root), text, length + 1 - skipped);
        }
        test_free(text);
        ayna_string_fini(&clean);
        ayna_destroy(root.data);
    }
}

static void an_arena_holds_the_same_object(void **state) {
    (void)state;
    for (int round = 0; round < 2; round++) {
        const char *type = round ? "Plain" : "Everything";
        const char *json = round ? plain : everything;
        ayna_ref on_heap = loaded(type, json);
        long live = memory.live;
        ayna_read_options options = {.arena = ayna_arena_create()};
        ayna_ref in_arena;
        assert_ok(try_read(type, json, &options, &in_arena));
        assert_true(try_read(type, "{'plain':{'words':['" LONG "']},'words':['" LONG "'],]",
                             &options, &(ayna_ref){0}) != AYNA_OK);
        assert_true(ayna_ref_is_const(in_arena) && are_equal(on_heap, in_arena));
        ayna_arena_destroy(options.arena);
        assert_int_equal(memory.live, live);
        ayna_destroy(on_heap.data);
    }
}

/* With a new registry each time, so that building plans fails too. */
static bool run_with_failure(const char *type, const char *json, long countdown, bool uses_arena) {
    ayna_registry *shared = registry;
    long live = memory.live;
    registry = ayna_registry_create();
    assert_ok(ayna_registry_add(registry, kinds_module(), NULL, &error));
    ayna_read_options options = {.arena = uses_arena ? ayna_arena_create() : NULL,
                                 .unknown_keys = uses_arena ? NULL : ayna_unknown_keys_create()};
    ayna_ref root = {0};
    ayna_string text = {0};
    memory.countdown = countdown;
    ayna_result result = try_read(type, json, &options, &root);
    if (result == AYNA_OK)
        result = ayna_json_write(root, &(ayna_write_options){.unknown_keys = options.unknown_keys},
                                 &text, &error);
    bool has_failed = memory.countdown == 0;
    memory.countdown = 0;
    assert_true(result == AYNA_OK || (has_failed && result == AYNA_NO_MEMORY));
    assert_int_equal(ayna_string_length(&text) > 0, result == AYNA_OK);
    ayna_string_fini(&text);
    ayna_destroy(uses_arena ? NULL : root.data);
    ayna_arena_destroy(options.arena);
    ayna_unknown_keys_destroy(options.unknown_keys);
    ayna_registry_destroy(registry);
    registry = shared;
    assert_int_equal(memory.live, live);
    return has_failed;
}

static void each_allocation_may_fail(void **state) {
    (void)state;
    for (int round = 0; round < 4; round++) {
        long countdown = 1;
        while (run_with_failure(round % 2 ? "Plain" : "Everything", round % 2 ? plain : everything,
                                countdown, round >= 2))
            countdown++;
        assert_true(countdown > 20);
    }
}

static int start(void **state) {
    (void)state;
    return text_start(kinds_module());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(randomly_edited_objects_survive),
        cmocka_unit_test(random_numbers_survive),
        cmocka_unit_test(bad_utf8_is_found_at_any_offset),
        cmocka_unit_test(quick_and_general_paths_agree_on_damaged_text),
        cmocka_unit_test(an_arena_holds_the_same_object),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, start, fixture_stop);
}
