/* What is particular to YAML. */
#include "formats.h"

#define ANY "ayna_value"

static void output_is_as_a_person_would_type_it(void **state) {
    (void)state;
    assert_writes(ayna_yaml(), "Squad", "{'id':7,'units':[{'name':'Old guard','senses':3}]}",
                  "id: 7\n"
                  "units:\n"
                  "  - name: Old guard\n"
                  "    health: 100\n"
                  "    team: RED\n"
                  "    senses: [SIGHT, SOUND]\n"
                  "    scale: {x: 1.0, y: 1.0, z: 1.0}\n");
    assert_writes(ayna_yaml(), ANY, "{'a':[[[1],{}],'x\\n y\\n'],'b':'x\\n\\ny','c':null}",
                  "a:\n  - - [1]\n    - {}\n  - |\n    x\n     y\nb: |-\n  x\n\n  y\nc: null\n");
    assert_writes(ayna_yaml(), ANY, "['no','null','1e3','~','','a, b',1e-20,1.5e300]",
                  "[\"no\", \"null\", \"1e3\", \"~\", \"\", \"a, b\", 1.0e-20, 1.5e+300]\n");
}

static void the_field_decides_what_a_bare_scalar_means(void **state) {
    (void)state;
    assert_reads(ayna_yaml(), "Texts", "{any: 0x10, owned: no, borrowed: 1.10, fixed: True}",
                 "{'any':'0x10','owned':'no','borrowed':'1.10','fixed':'True'}");
    assert_reads(ayna_yaml(), "Texts", "any: &a .inf\nowned: *a\nborrowed: ~\nfixed: 0644",
                 "{'any':'.inf','owned':'.inf','borrowed':null,'fixed':'0644'}");
    assert_reads(ayna_yaml(), "Numbers",
                 "yes: On\nsmall: 0x10\nwide: -1_000\nhuge: 0o17\nsingle: -.Inf\nreal: +.5",
                 "{'yes':true,'small':16,'wide':-1000,'huge':15,'single':'-inf','real':0.5}");
    assert_reads(ayna_yaml(), ANY, "[no, NULL, False, 1e3, 0644, 09, 1:30, !!str 1, !!int '2', 1.]",
                 "['no',null,false,1000.0,'0644',9,'1:30','1',2,1.0]");
    assert_fault(ayna_yaml(), "Numbers", "wide: 0644", 1, 7, "octal");
    assert_fault(ayna_yaml(), "Numbers", "yes: 'no'", 1, 6, "true or false");
    assert_fault(ayna_yaml(), "Numbers", "yes: 1", 1, 6, "true or false");
    assert_fault(ayna_yaml(), "Numbers", "small: 300", 1, 8, "300");
}

static void anchors_merge_keys_and_blocks_read(void **state) {
    (void)state;
    assert_reads(ayna_yaml(), "Squad",
                 "id: 1\n"
                 "units:\n"
                 "- &grunt {name: &n grunt, health: 5, scale: &big {x: 2}}\n"
                 "- &blue\n"
                 "  health: 6\n"
                 "  <<: [{team: BLUE, name: first}, *grunt]\n"
                 "- {<<: *blue, name: *n, scale: *big}\n",
                 "{'id':1,'units':[{'name':'grunt','health':5,'scale':{'x':2}},"
                 "{'name':'first','health':6,'team':'BLUE','scale':{'x':2}},"
                 "{'name':'grunt','health':6,'team':'BLUE','scale':{'x':2}}]}");
    assert_reads(ayna_yaml(), ANY, "a: >\n  x\n  y\n\nb: |+\n  z\n\n'<<': 1\n2: x\n  y",
                 "{'a':'x y\\n','b':'z\\n\\n','<<':1,'2':'x y'}");
    assert_reads(ayna_yaml(), "Lists", "blob: !!binary |\n  AP\n  8=\n", "{'blob':'AP8='}");
    assert_reads(ayna_yaml(), "Shape", "radius: 2\n$type: Circle", "{'$type':'Circle','radius':2}");
}

static void files_as_people_save_them_read(void **state) {
    (void)state;
    static const char *const texts[] = {
        "\xEF\xBB\xBF# é\r\né: [1, 2,]\r\nb: |\r\n  x\r\n  😀\r\n",
        "%YAML 1.2\n---\né:\n- 1\n- 2  # two\nb: \"x\\n😀\\n\"\n...\n",
        "é:\t[1, 2]\rb: \"x\\n😀\\n\"",
        "{\"é\": [1, 2], \"b\": \"x\\n😀\\n\"}",
    };
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        assert_reads(ayna_yaml(), ANY, texts[i], "{'é':[1,2],'b':'x\\n😀\\n'}");
    assert_reads(ayna_yaml(), "Unit", "# nothing yet\n", "{}");
}

static void faults_have_a_place_and_a_cause(void **state) {
    (void)state;
    assert_fault(ayna_yaml(), ANY, "a:\n\tb: 1", 2, 1, "spaces, not tabs");
    assert_fault(ayna_yaml(), ANY, "é😀: 1\né😀: 2", 2, 1, "duplicate");
    assert_fault(ayna_yaml(), ANY, "é: 😀\nb: c: d", 2, 5, "in quotes");
    assert_fault(ayna_yaml(), ANY, "a: [1,\nb: 2", 2, 5, "starts on line 1");
    assert_fault(ayna_yaml(), ANY, "a: caf\xE9 x", 0, 0, "UTF-8");
    assert_fault(ayna_yaml(), ANY, "a: \"C:\\Users\"", 0, 0, "backslash");
    assert_fault(ayna_yaml(), ANY, "a: 1\n---\nb: 2", 2, 1, "second document");
    assert_fault(ayna_yaml(), ANY, "a: !Enemy {}", 1, 4, "$type");
    assert_fault(ayna_yaml(), ANY, "a: {{name}}", 1, 5, "a key cannot be");
    assert_fault(ayna_yaml(), ANY, "a:\xC2\xA0x\nb: 1", 1, 3, "no-break space");
    assert_fault(ayna_yaml(), "Unit", "\n", 2, 1, "empty");
    assert_fault(ayna_yaml(), "Squad", "# nothing yet", 1, 14, "requires");
    assert_fault(ayna_yaml(), ANY, "a: *b", 1, 4, "no anchor &b");
    assert_fault(ayna_yaml(), ANY, "&a [*a]", 1, 5, "its own anchor");
    assert_fault(ayna_yaml(), ANY, "a: 1\n<<: 2", 2, 1, "merge key");
    assert_fault(ayna_yaml(), "Squad", "id: 1\nunits:\n  - {name: é, health: x}", 3, 23, "number");
    assert_string_equal(error.path, "units[0].health");
}

static void depth_and_aliases_are_limited(void **state) {
    (void)state;
    assert_too_deep(ayna_yaml(), ANY, "", "[", "");
    assert_too_deep(ayna_yaml(), ANY, "", "- ", "1");
    assert_too_deep(ayna_yaml(), "Unit", "unknown: ", "{a: ", "");
    ayna_string text = repeated("- &a [x]\n", "- &b [*a, *a, *a]\n- &a [*b, *b, *b]\n", 30, "");
    assert_fault(ayna_yaml(), ANY, ayna_string_text(&text), 0, 0, "aliases expand");
    ayna_string_fini(&text);
    ayna_string anchor = repeated("- &a ", "x", 100000, "\n");
    text = repeated(ayna_string_text(&anchor), "- *a\n", 10000, "");
    assert_fault(ayna_yaml(), ANY, ayna_string_text(&text), 0, 0, "aliases expand");
    ayna_string_fini(&text);
    ayna_string_fini(&anchor);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(output_is_as_a_person_would_type_it),
        cmocka_unit_test(the_field_decides_what_a_bare_scalar_means),
        cmocka_unit_test(anchors_merge_keys_and_blocks_read),
        cmocka_unit_test(files_as_people_save_them_read),
        cmocka_unit_test(faults_have_a_place_and_a_cause),
        cmocka_unit_test(depth_and_aliases_are_limited),
    };
    return cmocka_run_group_tests(tests, start, fixture_stop);
}
