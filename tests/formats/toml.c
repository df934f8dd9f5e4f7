/* What is particular to TOML. */
#include "formats.h"

#define ANY "ayna_value"
#define NONE "{ \"$null\" = true }"

static void output_is_as_a_person_would_type_it(void **state) {
    (void)state;
    assert_writes(ayna_toml(), "Squad", "{'id':7,'units':[{'name':'C:\\\\guard','senses':3}]}",
                  "id = 7\n"
                  "\n"
                  "[[units]]\n"
                  "name = 'C:\\guard'\n"
                  "health = 100\n"
                  "team = \"RED\"\n"
                  "senses = [\"SIGHT\", \"SOUND\"]\n"
                  "scale = { x = 1.0, y = 1.0, z = 1.0 }\n");
    assert_writes(ayna_toml(), ANY, "{'p':[{'x':1},{'x':2}],'a':{'b c':{'d':'x\\ny'}}}",
                  "p = [\n  { x = 1 },\n  { x = 2 },\n]\n\n[a.\"b c\"]\nd = \"\"\"\nx\ny\"\"\"\n");
}

static void a_scalar_after_a_table_stays_in_its_own_table(void **state) {
    (void)state;
    assert_writes(ayna_toml(), "Shape", "{'$type':'Group','inner':{'$type':'Group'},'name':'g'}",
                  "\"$type\" = \"Group\"\nkind = 2\nname = \"g\"\n\n"
                  "[inner]\n\"$type\" = \"Group\"\nkind = 2\nname = \"\"\n");
    assert_writes(ayna_toml(), ANY, "{'a':{'b':'c'},'l':[{'d':'e'}],'n':1,'z':{'f':'g'}}",
                  "a.b = \"c\"\nl = [\n  { d = \"e\" },\n]\nn = 1\n\n[z]\nf = \"g\"\n");
}

static void null_is_left_out_only_where_it_is_the_default(void **state) {
    (void)state;
    assert_writes(ayna_toml(), "Texts", "{'owned':null,'borrowed':null}",
                  "any = \"\"\nborrowed = " NONE "\nfixed = \"\"\n");
    assert_writes(ayna_toml(), ANY, "{'a':[1,null],'b':[null,{'c':'d'}]}",
                  "a = [1, " NONE "]\n\n[[b]]\n\"$null\" = true\n\n[[b]]\nc = \"d\"\n");
    assert_writes(ayna_toml(), ANY, "{'a':{'$null':true}}", "a = { \"$$null\" = true }\n");
}

static void any_root_and_any_integer_survive(void **state) {
    (void)state;
    assert_writes(ayna_toml(), ANY, "null", "\"$root\" = " NONE "\n");
    assert_writes(ayna_toml(), ANY, "[{'a':'b'}]", "[[\"$root\"]]\na = \"b\"\n");
    assert_writes(ayna_toml(), ANY,
                  "[9223372036854775807,9223372036854775808,'9223372036854775808']",
                  "\"$root\" = [9223372036854775807, \"9223372036854775808\", "
                  "'9223372036854775808']\n");
    assert_reads(ayna_toml(), "Texts", "any = \"18446744073709551615\"\nowned = 1979-05-27",
                 "{'any':'18446744073709551615','owned':'1979-05-27'}");
    assert_reads(ayna_toml(), "Numbers", "huge = 0xFFFF_FFFF_FFFF_FFFF\nreal = +1_0.5e-1",
                 "{'huge':18446744073709551615,'real':1.05}");
}

static void tables_may_be_spread_over_the_file(void **state) {
    (void)state;
    assert_reads(ayna_toml(), ANY,
                 "\xEF\xBB\xBFp.x = 1\r\nq = {a.b = 1, c = 2,\r\n a.d = 3,}\r\np.y = 2\r\n"
                 "[[l]]\r\n[t.u]\r\n[l.m]\r\n[t]\r\nv = '''\r\nx\r\ny'''\r\n[[l]]\r\n[p.z]",
                 "{'p':{'x':1,'y':2,'z':{}},'q':{'a':{'b':1,'d':3},'c':2},'l':[{'m':{}},{}],"
                 "'t':{'u':{},'v':'x\\ny'}}");
}

static void faults_have_a_place_and_a_cause(void **state) {
    (void)state;
    assert_fault(ayna_toml(), ANY, "a = True", 1, 5, "true and false");
    assert_fault(ayna_toml(), ANY, "a = guard", 1, 5, "in quotes");
    assert_fault(ayna_toml(), ANY, "a = null", 1, 5, "$null");
    assert_fault(ayna_toml(), ANY, "a = 1,5", 1, 6, "decimal point");
    assert_fault(ayna_toml(), ANY, "a = \"é\"\nb = “x”", 2, 5, "curly");
    assert_fault(ayna_toml(), ANY, "a = \"C:\\Users\"", 1, 8, "backslash");
    assert_fault(ayna_toml(), ANY, "a = \"caf\xE9\"", 1, 9, "UTF-8");
    assert_fault(ayna_toml(), ANY, "a = 2023-02-29", 1, 5, "date");
    assert_fault(ayna_toml(), ANY, "[a]\n[b]\n[a]", 3, 2, "twice");
    assert_fault(ayna_toml(), "Unit", "scale = {x = 1}\n[scale]\ny = 2", 2, 2, "duplicate");
    assert_fault(ayna_toml(), "Squad", "id = 1\n[[units]]\n[[units]]\nname = 3", 4, 8, "a string");
    assert_string_equal(error.path, "units[1].name");
}

static void depth_is_limited(void **state) {
    (void)state;
    assert_too_deep(ayna_toml(), "Unit", "unknown = ", "[", "");
    assert_too_deep(ayna_toml(), ANY, "", "a={", "");
    assert_too_deep(ayna_toml(), ANY, "", "a.", "a = 1");
    assert_too_deep(ayna_toml(), ANY, "[", "a.", "a]");
}

/* Quadratic work here would run into the test's time limit. */
static void many_tables_that_are_each_come_back_to(void **state) {
    (void)state;
    enum { COUNT = 50000 };
    ayna_string text = {0};
    for (int i = 0; i < 2 * COUNT; i++) {
        char line[64];
        int length = snprintf(line, sizeof line, "[t%d.p%d]\nv = %d\n", i % COUNT, i / COUNT, i);
        assert_true(ayna_string_append(&text, line, (size_t)length));
    }
    ayna_ref root = {0};
    assert_ok(read_as(ayna_toml(), ANY, ayna_string_text(&text), &root));
    assert_int_equal(((ayna_value *)root.data)->as.map.count, COUNT);
    assert_string_equal(saved(at(root, "t7")), "{'p0':{'v':7},'p1':{'v':50007}}");
    ayna_destroy(root.data);
    ayna_string_fini(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(output_is_as_a_person_would_type_it),
        cmocka_unit_test(a_scalar_after_a_table_stays_in_its_own_table),
        cmocka_unit_test(null_is_left_out_only_where_it_is_the_default),
        cmocka_unit_test(any_root_and_any_integer_survive),
        cmocka_unit_test(tables_may_be_spread_over_the_file),
        cmocka_unit_test(faults_have_a_place_and_a_cause),
        cmocka_unit_test(depth_is_limited),
        cmocka_unit_test(many_tables_that_are_each_come_back_to),
    };
    return cmocka_run_group_tests(tests, start, fixture_stop);
}
