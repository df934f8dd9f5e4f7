// How C++ classes and the standard containers are read and written.
#include "classes.hpp"

#include "support/scramble.h"
#include "text.h"
#include "text_classes.ayna.h"

namespace {

void containers_are_replaced_and_sorted(void **) {
    assert_becomes("Containers",
                   "{'words':['a','b'],'bits':[true,false],'pair':[1,2],'named':{'b':1,'$$a':2},"
                   "'numbers':[10,-1,9],'places':[[{'x':5},'far'],[{},'near']]}",
                   "{'words':['a','b'],'bits':[true,false],'pair':[1,2],'named':{'$$a':2,'b':1},"
                   "'numbers':[-1,9,10],'places':[[{'x':1,'y':2},'near'],[{'x':5,'y':2},'far']]}");
    ayna_ref root = loaded("Containers", "{'words':null}");
    assert_string_equal(text_at(root, "words[0]"), "default");
    ayna_destroy(root.data);
    assert_refused("Containers", "{'places':[[{},'a'],[{},'b']]}", "places[1]", "duplicate key");
    assert_refused("Containers", "{'places':[[{}]]}", "places[0]", "a key and its value");
}

void optionals_and_variants(void **) {
    assert_stays("Choices", "{'point':null,'nested':null,'any':{'int32_t':1}}");
    assert_stays("Choices", "{'point':null,'nested':{'$value':null},'any':{'std::string':''}}");
    assert_becomes(
        "Choices", "{'point':{'y':5},'nested':3,'any':{'Point':{}}}",
        "{'point':{'x':1,'y':5},'nested':{'$value':3},'any':{'game::Point':{'x':1,'y':2}}}");
    assert_becomes("Choices", "{'point':null,'any':{'int':2}}",
                   "{'point':null,'nested':null,'any':{'int32_t':2}}");
    assert_refused("Choices", "{'any':{'float':1}}", "any", "'std::string', 'game::Point'");
    assert_refused("Choices", "{'any':{'Point':{},'int32_t':1}}", "any", "only one key");
}

void bases_are_flattened_and_can_be_linked_to(void **) {
    static const char json[] =
        "{'parts':[{'$type':'game::Part','size':1},{'$type':'game::Wheel',"
        "'$id':1,'text':'a','Part::size':2,'size':3},null],'label':{'$ref':1}}";
    assert_stays("Machine", json);
    ayna_ref root = loaded("Machine", json);
    auto &machine = *static_cast<game::Machine *>(root.data);
    auto &wheel = dynamic_cast<game::Wheel &>(*machine.parts[1]);
    assert_true(wheel.Part::size == 2 && wheel.size == 3 && machine.label == &wheel);
    ayna_destroy(root.data);
    assert_refused("Machine", "{'parts':[{'$type':'Label'}]}", "parts[0]", "does not derive");
}

void shared_objects_stay_shared(void **) {
    static const char json[] =
        "{'$id':2,'parent':null,'children':[{'$id':1,'parent':null,'children':[{'parent':{'$ref':1}"
        ","
        "'children':[],'first':null,'second':null}],'first':null,'second':null},{'$ref':1}],"
        "'first':7,'second':{'$ref':2,'$path':'first'}}";
    assert_stays("Tree", json);
    ayna_ref root = loaded("Tree", json);
    auto &tree = *static_cast<game::Tree *>(root.data);
    assert_true(tree.children[0] == tree.children[1] && tree.children[0].use_count() == 2);
    assert_true(tree.children[0]->children[0]->parent.lock() == tree.children[0]);
    assert_true(tree.first == tree.second);
    auto outside = std::make_shared<game::Tree>();
    tree.parent = outside;
    assert_unsavable(root, "parent", "save a shared pointer to it too");
    ayna_destroy(root.data);
    assert_refused("Tree", "{'$id':1,'parent':{'$ref':1}}", "parent", "a shared pointer holds");
    // The cycle that the first link makes must not outlive the failure.
    assert_refused("Tree", "{'children':[{'$id':1,'children':[{'$ref':1},{'$ref':9}]}]}",
                   "children[0].children[1]", "no object has");
}

void elements_that_would_be_damaged_never_move(void **) {
    assert_stays("Crowd", "{'people':[{'kept':1,'dropped':2},{'kept':3,'dropped':4},"
                          "{'kept':5,'dropped':6}]}");
}

void randomly_edited_objects_survive(void **) {
    uint64_t seed = 1;
    for (const char *type : {"Containers", "Choices", "Machine", "Crowd"}) {
        ayna_ref root = create(type);
        for (int i = 0; i < 200; i++) {
            (void)scramble(root, next_random(&seed), &error);
            assert_survives(root);
        }
        ayna_destroy(root.data);
    }
}

int start(void **) {
    return text_start(text_classes_module());
}

} // namespace

int main() {
    const CMUnitTest tests[] = {
        cmocka_unit_test(containers_are_replaced_and_sorted),
        cmocka_unit_test(optionals_and_variants),
        cmocka_unit_test(bases_are_flattened_and_can_be_linked_to),
        cmocka_unit_test(shared_objects_stay_shared),
        cmocka_unit_test(elements_that_would_be_damaged_never_move),
        cmocka_unit_test(randomly_edited_objects_survive),
    };
    return cmocka_run_group_tests(tests, start, fixture_stop);
}
