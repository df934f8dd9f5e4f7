/* How each kind of C type is read and written. */
#include <math.h>

#include "kinds.ayna.h"
#include "kinds.h"
#include "text.h"

#define UNIT_REST "'team':'RED','senses':[],'scale':{'x':1.0,'y':1.0,'z':1.0}}"

static void files_are_indented_with_small_things_on_one_line(void **state) {
    (void)state;
    ayna_ref squad = loaded("Squad", "{'id':7,'units':[{'name':'Ada','senses':3}]}");
    assert_string_equal(saved_with(squad, NULL), "{\n"
                                                 "  'id': 7,\n"
                                                 "  'units': [\n"
                                                 "    {\n"
                                                 "      'name': 'Ada',\n"
                                                 "      'health': 100,\n"
                                                 "      'team': 'RED',\n"
                                                 "      'senses': ['SIGHT', 'SOUND'],\n"
                                                 "      'scale': {'x': 1.0, 'y': 1.0, 'z': 1.0}\n"
                                                 "    }\n"
                                                 "  ]\n"
                                                 "}\n");
    ayna_destroy(squad.data);
}

static void missing_keys_and_nulls_keep_their_defaults(void **state) {
    (void)state;
    assert_becomes("Scale", "{'x':2,'z':null}", "{'x':2.0,'y':1.0,'z':1.0}");
    ayna_ref root =
        loaded("Squad", "{'id':1,'units':[{'name':'a','scale':{'y':5}},{'hp':3},null]}");
    const Unit *units = ((Squad *)root.data)->units.data;
    assert_true(units[0].health == 100 && units[0].scale.x == 1 && units[0].scale.y == 5);
    assert_true(units[1].health == 3 && units[1].scale.y == 1 && units[2].health == 100);
    assert_string_equal(ayna_string_text(&units[1].name), "");
    ayna_destroy(root.data);
    assert_refused("Squad", "{'units':[]}", "", "expected the key 'id'");
    assert_refused("Squad", "{'id':null}", "id", "expected a value for a required member");
}

static void integers_are_exact(void **state) {
    (void)state;
    assert_stays("int64_t", "9007199254740993");
    assert_stays("int64_t", "-9223372036854775808");
    assert_stays("uint64_t", "18446744073709551615");
    assert_becomes("uint64_t", "'18446744073709551615'", "18446744073709551615");
    assert_becomes("uint8_t", "3.0", "3");
    assert_becomes("uint8_t", "-0", "0");
    assert_refused("Numbers", "{'small':300}", "small", "expected 0 to 255");
    assert_refused("Numbers", "{'small':-1}", "small", "does not fit");
    assert_refused("Numbers", "{'small':1.5}", "small", "expected a whole number");
    assert_refused("Numbers", "{'small':'1'}", "small", "not the string \"1\"");
    assert_refused("Numbers", "{'wide':9223372036854775808}", "wide", "does not fit");
    assert_refused("Numbers", "{'wide':-9223372036854775809}", "wide", "does not fit");
    assert_refused("Numbers", "{'huge':18446744073709551616}", "huge", "does not fit");
    assert_refused("Packed", "{'packed':16}", "packed", "expected -16 to 15");
    assert_refused("Numbers", "{'yes':1}", "yes", "expected true or false");
    assert_stays("Packed", "{'packed':-3}");
}

static void floats_keep_their_bits(void **state) {
    (void)state;
    static const char *const doubles[] = {"1e-20", "5e-324", "-0.0",  "1.7976931348623157e308",
                                          "0.1",   "'nan'",  "'inf'", "'-inf'"};
    for (size_t i = 0; i < sizeof doubles / sizeof *doubles; i++)
        assert_stays("double", doubles[i]);
    assert_stays("float", "0.1");
    assert_stays("float", "'-inf'");
    assert_becomes("float", "16777217", "16777216.0");
    /* Through a double, this would be a tie and go down. */
    assert_becomes("float", "1.00000005960464478", "1.0000001");
    assert_refused("Numbers", "{'single':1e39}", "single", "too large for 'float'");
    assert_refused("Numbers", "{'real':'1.5'}", "real", "expected a number");
}

static void enums_and_flags_go_by_name(void **state) {
    (void)state;
    assert_stays("Team", "'NOBODY'");
    assert_stays("Team", "42");
    assert_becomes("Team", "1", "'GREEN'");
    assert_becomes("Team", "'AZURE'", "'BLUE'");
    assert_becomes("Team", "'LIME'", "'GREEN'");
    assert_becomes("Team", "'green'", "'GREEN'");
    assert_refused("Unit", "{'team':'GREN'}", "team", "did you mean 'GREEN'");
    assert_stays("Senses", "['SIGHT','SMELL',2147483656]");
    assert_becomes("Senses", "['all_senses']", "['SIGHT','SOUND','SMELL']");
    assert_becomes("Senses", "'SOUND|SIGHT'", "['SIGHT','SOUND']");
    assert_refused("Unit", "{'senses':['TASTE']}", "senses", "not a value of 'Senses'");
    assert_refused("Unit", "{'senses':[4294967296]}", "senses", "cannot hold");
}

static void keys_match_by_former_name_and_in_any_case(void **state) {
    (void)state;
    assert_becomes("Unit", "{'NAME':'a','Hp':4}", "{'name':'a','health':4," UNIT_REST);
    assert_int_equal(warning_count, 0);
    assert_becomes("Cased", "{'VALUE':1,'Value':2,'OTHER':3}", "{'value':0,'VALUE':1,'other':3}");
    assert_int_equal(warning_count, 1);
    assert_refused("Unit", "{'health':1,'hp':2}", "", "duplicate key 'health'");
    assert_refused("Unit", "{'odd':1,'odd':2}", "", "duplicate key 'odd'");
}

static void unknown_keys_warn_and_can_be_kept(void **state) {
    (void)state;
    ayna_unknown_keys *keys = ayna_unknown_keys_create();
    ayna_ref root;
    assert_ok(try_read("Squad", "{'id':1,'mod':[1.0,{'$a':null}],\n'units':[{},\n {'helth':5}]}",
                       &(ayna_read_options){.name = "a.json", .unknown_keys = keys}, &root));
    char line[256];
    ayna_error_format(&last_warning, "warning", line, sizeof line);
    assert_string_equal(line, "a.json:3:3: warning: units[1].helth: "
                              "'Unit' has no field 'helth'; did you mean 'health'?");
    assert_int_equal(warning_count, 2);
    assert_int_equal(ayna_unknown_keys_count(keys), 2);
    assert_null(ayna_unknown_keys_of(keys, at(root, "units[0]")));
    assert_non_null(ayna_value_find(ayna_unknown_keys_of(keys, root), "mod", 3));
    assert_contains(saved_with(root, &(ayna_write_options){.compact = true, .unknown_keys = keys}),
                    "'z':1.0},'helth':5}],'mod':[1.0,{'$a':null}]}");
    assert_null(strstr(saved(root), "helth"));
    ayna_destroy(root.data);
    ayna_unknown_keys_destroy(keys);
}

static void a_value_outside_its_range_warns_unless_strict(void **state) {
    (void)state;
    assert_becomes("Unit", "{'health':150}", "{'name':'','health':150," UNIT_REST);
    assert_int_equal(warning_count, 1);
    assert_string_equal(last_warning.path, "health");
    ayna_ref root;
    assert_fails(
        try_read("Unit", "{'health':150}", &(ayna_read_options){.strict_ranges = true}, &root),
        AYNA_OUT_OF_RANGE, "expected 0 to 100");
}

static void transient_members_are_neither_saved_nor_loaded(void **state) {
    (void)state;
    ayna_ref root = loaded("Unit", "{'cache':5}");
    assert_int_equal(((Unit *)root.data)->cache, 0);
    assert_contains(last_warning.message, "transient");
    ayna_destroy(root.data);
}

static void strings_of_every_storage(void **state) {
    (void)state;
    assert_stays("Texts",
                 "{'any':'\\u0000\\n\\'\\\\é😀','owned':'no','borrowed':null,'fixed':'~'}");
    assert_becomes("Texts", "{'any':'\\ud83d\\ude00\\/'}",
                   "{'any':'😀/','owned':null,'borrowed':'kept','fixed':''}");
    assert_refused("Texts", "{'owned':'a','fixed':'sixsix'}", "fixed", "at most 5");
    assert_refused("Texts", "{'owned':'a\\u0000'}", "owned", "zero byte");
    assert_refused("Texts", "{'any':5}", "any", "expected a string, not the number 5");
    assert_unsavable(ayna_ref_of(type_named("Texts"), &(Texts){.borrowed = "caf\xE9"}), "borrowed",
                     "not UTF-8");
    assert_unsavable(
        ayna_ref_of(type_named("Texts"), &(Texts){.fixed = {'s', 'i', 'x', 's', 'i', 'x'}}),
        "fixed", "no terminator");
}

static void a_count_that_serves_one_list_is_left_out(void **state) {
    (void)state;
    static const char json[] =
        "{'items':[1,2,3],'part':[4],'grid':[[1,2],[3,4]],'blob':'AP8QIA=='}";
    assert_stays("Lists", json);
    ayna_ref root = loaded("Lists", json);
    const Lists *lists = root.data;
    assert_true(lists->count == 3 && lists->room == 3 && lists->used == 1);
    assert_memory_equal(lists->blob.data, "\x00\xFF\x10\x20", 4);
    ayna_destroy(root.data);
    assert_becomes("Lists", "{'grid':[[1],[3,4]],'blob':[255]}",
                   "{'items':[],'part':[],'grid':[[1,0],[3,4]],'blob':'/w=='}");
    assert_contains(last_warning.message, "expected 2 elements, not 1");
    assert_refused("Lists", "{'part':[1,2,3,4]}", "part", "at most 3");
    assert_refused("Lists", "{'grid':[[1,2],[3,4,5]]}", "grid[1]", "expected 2 elements, not 3");
    assert_refused("Lists", "{'items':[1,true]}", "items[1]", "not true");
    assert_refused("Lists", "{'blob':'a!'}", "blob", "base64");
}

static void shared_and_computed_counts_are_checked(void **state) {
    (void)state;
    assert_stays("Mesh", "{'positions':null,'labels':['a','b'],'indices':[0,1,0],"
                         "'vertices':2,'triangles':1}");
    assert_refused("Mesh", "{'labels':['a'],'vertices':2}", "labels", "expected 2 elements");
    assert_refused("Mesh", "{'labels':['a']}", "labels", "as 'vertices' says");
    assert_refused("Mesh", "{'triangles':1,'indices':[0,1]}", "indices", "expected 3 elements");
    assert_refused("Mesh", "{'vertices':2000000000,'labels':[]}", "labels", "not 0");
    assert_refused("Mesh", "{'vertices':-1}", "", "negative");
}

static void a_tag_and_its_arm_come_in_either_order(void **state) {
    (void)state;
    static const char word[] = "{'as':{'word':'long enough to be on the heap'},'form':'WORD'}";
    assert_stays("Tagged", word);
    assert_becomes("Tagged", "{'form':'WORD','as':{'word':'long enough to be on the heap'}}", word);
    assert_becomes("Tagged", "{'form':'SIZE'}",
                   "{'as':{'size':{'x':1.0,'y':1.0,'z':1.0}},'form':'SIZE'}");
    assert_stays("Tagged", "{'as':{},'form':'NOTHING'}");
    assert_refused("Tagged", "{'as':{'word':'a'},'form':'SIZE'}", "as", "not the arm that 'form'");
    assert_becomes("Flat", "{'word':'a','form':'WORD'}", "{'form':'WORD','word':'a'}");
    assert_stays("Flat", "{'form':'SIZE','width':1,'height':2}");
    assert_refused("Flat", "{'word':'a','width':1,'form':'WORD'}", "", "'width' is not the arm");
    assert_becomes("Event", "{'typed':{'text':'a'},'type':1}",
                   "{'type':1,'typed':{'type':1,'text':'a'}}");
    assert_refused("Event", "{'type':1,'typed':{'text':'long enough to be on the heap','type':2}}",
                   "", "disagrees");
}

static void an_untagged_union_loses_no_bits(void **state) {
    (void)state;
    assert_stays("Bits", "{'real':1.5}");
    assert_stays("Bits", "{'real':'nan'}");
    assert_becomes("Bits", "{'integer':1065353216}", "{'real':1.0}");
    assert_becomes("Bits", "{'integer':-1}", "{'$bytes':'/////w=='}");
    assert_refused("Bits", "{'real':1,'low':2}", "", "only one arm");
    assert_refused("Bits", "{'$bytes':'AA=='}", "", "expected 4 bytes");
    assert_becomes("Colour", "{'parts':[1,2]}", "{'r':1.0,'g':2.0}");
    assert_stays("Colour", "{'$bytes':'//////////8='}");
}

static void an_owning_pointer_keeps_its_dynamic_type(void **state) {
    (void)state;
    static const char group[] =
        "{'$type':'Group','kind':2,'inner':{'$type':'Circle','kind':1,'radius':2.0},'name':''}";
    assert_stays("Shape", group);
    assert_becomes("Shape", "{'inner':{'radius':2,'$type':'Disc'},'$type':'group'}", group);
    assert_becomes("Shape", "{'kind':2,'inner':{'radius':2,'kind':1}}", group);
    assert_becomes("Group", "{'inner':{'$context':{'radius':2},'$typeName':'Circle'}}", group);
    ayna_ref root = loaded("Shape", group);
    const char *piccolo =
        saved_with(root, &(ayna_write_options){.compact = true, .style = AYNA_STYLE_PICCOLO});
    assert_contains(piccolo, "'inner':{'$typeName':'Circle','$context':{'kind':1,'radius':2.0}}");
    assert_becomes("Shape", piccolo, group);
    ayna_destroy(root.data);
    assert_refused("Group", "{'inner':{'$type':'Unit'}}", "inner", "does not derive from 'Shape'");
    assert_refused("Group", "{'inner':{'$type':'Circel'}}", "inner", "did you mean 'Circle'");
    assert_refused("Shape", "{'$type':'Circle','$type':'Circle'}", "", "duplicate key '$type'");
    assert_refused("Group", "{'inner':{}}", "inner", "expected \"$type\"");
    assert_refused("Group",
                   "{'inner':{'$type':'Group','name':'long enough to be on the heap','kind':1}}",
                   "inner", "not in the `when`");
    assert_refused("Group", "{'inner':{'$typeName':'Circle','radius':1,'$context':{}}}", "inner",
                   "not beside it");
}

static void links_may_go_forwards_and_in_circles(void **state) {
    (void)state;
    static const char json[] =
        "{'first':{'$ref':2},'nodes':[{'$id':1,'value':5,'next':{'$ref':1},'number':null},"
        "{'$id':2,'value':6,'next':{'$ref':1},'number':{'$ref':1,'$path':'value'}}]}";
    assert_stays("Graph", json);
    ayna_ref root = loaded("Graph", json);
    Graph *graph = root.data;
    Node *nodes = graph->nodes.data;
    assert_true(graph->first == &nodes[1] && nodes[0].next == nodes && nodes[1].next == nodes);
    assert_ptr_equal(nodes[1].number, &nodes[0].value);
    Node outside = {0};
    nodes[1].next = &outside;
    assert_unsavable(root, "nodes[1].next", "`transient`");
    ayna_destroy(root.data);
    assert_becomes("Node", "{'next':{'$ref':'me'},'$id':'me'}",
                   "{'$id':1,'value':0,'next':{'$ref':1},'number':null}");
    assert_refused("Graph", "{'nodes':[{},{'next':{'$ref':9}}]}", "nodes[1].next", "no object has");
    assert_refused("Graph", "{'nodes':[{'$id':1},{'$id':1}]}", "", "two objects have");
    assert_refused("Graph", "{'$id':1,'first':{'$ref':1}}", "first", "'Graph' is not a 'Node'");
    assert_refused("Graph", "{'first':{'value':1}}", "first", "`owned`");
    assert_refused("Node", "{'number':{'$path':'nope'}}", "number", "no field 'nope'");
}

static void objects_of_unknown_types_can_be_skipped(void **state) {
    (void)state;
    static const char json[] = "{'graph':{'first':{'$ref':1},'nodes':[{'next':{'$ref':2}}]},"
                               "'shape':{'$type':'Star','node':{'$id':1}},'odd':[{'$id':2}]}";
    assert_refused("Everything", json, "shape", "'Star'");
    ayna_ref root;
    assert_ok(
        try_read("Everything", json, &(ayna_read_options){.skips_unknown_types = true}, &root));
    const Everything *all = root.data;
    assert_true(!all->shape && !all->graph.first && !all->graph.nodes.data[0].next);
    assert_int_equal(warning_count, 2);
    ayna_destroy(root.data);
}

static void maps_are_sorted_objects(void **state) {
    (void)state;
    assert_becomes("Tables",
                   "{'named':{'b':1,'$$type':2,'':3},'numbered':{'10':true,'-2':false,'9':true},"
                   "'teams':{'blue':1,'7':2},'set':[3,-1],'limit':0}",
                   "{'named':{'':3,'$$type':2,'b':1},'numbered':{'-2':false,'9':true,'10':true},"
                   "'teams':{'BLUE':1,'7':2},'set':[-1,3],'limit':0.0}");
    assert_stays("Tables", "{'named':{},'numbered':{},'teams':{},'set':[],'limit':null}");
    assert_refused("Tables", "{'named':{'a':1,'\\u0061':2}}", "named", "duplicate key 'a'");
    assert_refused("Tables", "{'named':{'a\\n':[]}}", "named[\"a\\u000a\"]", "not a list");
    assert_refused("Tables", "{'numbered':{'x':true}}", "numbered", "expected a whole number");
    assert_refused("Tables", "{'set':[1,1]}", "set[1]", "duplicate");
}

static void dynamic_values_keep_what_was_typed(void **state) {
    (void)state;
    assert_stays("ayna_value",
                 "{'z':[1,1.0,-0.0,18446744073709551615,null,true],'$ref':{},'':'x'}");
    assert_refused("ayna_value", "[{'a':1,'b':2,'a':3}]", "[0]", "duplicate key 'a'");
    ayna_value nan = {AYNA_VALUE_FLOAT, {.real = (double)NAN}};
    assert_unsavable(ayna_ref_of(type_named("ayna_value"), &nan), "",
                     "would read back as a string");
}

static void what_cannot_be_saved_can_be_printed(void **state) {
    (void)state;
    Opaque opaque = {.cache = &opaque};
    assert_string_equal(saved(ayna_ref_of(type_named("Opaque"), &opaque)),
                        "{'handle':null,'extra':null}");
    opaque.handle = &opaque;
    assert_unsavable(ayna_ref_of(type_named("Opaque"), &opaque), "handle", "`transient`");
    assert_printed("Opaque", &opaque, "\"cache\": \"<an opaque 'void *'>\"");
    assert_printed("Texts", &(Texts){.borrowed = "caf\xE9!"}, "\"caf<E9>!\"");
    assert_printed("Node", &(Node){.next = &(Node){0}}, "\"<a link to a 'Node' elsewhere>\"");
    assert_printed("Mesh", &(Mesh){.vertices = -1}, "\"positions\": \"<the count");
    assert_printed("Shape", &(Shape){99}, "{\"kind\": 99}");
}

static int start(void **state) {
    (void)state;
    return text_start(kinds_module());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(files_are_indented_with_small_things_on_one_line),
        cmocka_unit_test(missing_keys_and_nulls_keep_their_defaults),
        cmocka_unit_test(integers_are_exact),
        cmocka_unit_test(floats_keep_their_bits),
        cmocka_unit_test(enums_and_flags_go_by_name),
        cmocka_unit_test(keys_match_by_former_name_and_in_any_case),
        cmocka_unit_test(unknown_keys_warn_and_can_be_kept),
        cmocka_unit_test(a_value_outside_its_range_warns_unless_strict),
        cmocka_unit_test(transient_members_are_neither_saved_nor_loaded),
        cmocka_unit_test(strings_of_every_storage),
        cmocka_unit_test(a_count_that_serves_one_list_is_left_out),
        cmocka_unit_test(shared_and_computed_counts_are_checked),
        cmocka_unit_test(a_tag_and_its_arm_come_in_either_order),
        cmocka_unit_test(an_untagged_union_loses_no_bits),
        cmocka_unit_test(an_owning_pointer_keeps_its_dynamic_type),
        cmocka_unit_test(links_may_go_forwards_and_in_circles),
        cmocka_unit_test(maps_are_sorted_objects),
        cmocka_unit_test(objects_of_unknown_types_can_be_skipped),
        cmocka_unit_test(dynamic_values_keep_what_was_typed),
        cmocka_unit_test(what_cannot_be_saved_can_be_printed),
    };
    return cmocka_run_group_tests(tests, start, fixture_stop);
}
