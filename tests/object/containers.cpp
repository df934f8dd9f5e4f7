// Working on C++ containers through reflection.
#include "containers.hpp"

#include <ayna/ayna.hpp>

#include "cpp_types.ayna.h"
#include "support/properties.h"
#include "support/small_stack.h"

namespace {

using namespace store;

void paths_reach_into_every_container(void **) {
    Shelf shelf;
    ayna_ref ref = ayna_ref_of(type_named("Shelf"), &shelf);
    assert_ok(ayna_insert_key(ref, R"(by_name["fire sword"])", &error));
    assert_ok(ayna_insert_key(ref, "by_number[-4]", &error));
    assert_ok(ayna_resize(ref, "by_number[-4]", 2, &error));
    assert_ok(ayna_insert_key(ref, "worn[hand]", &error));
    assert_ok(ayna_emplace(ref, R"(worn["hand"])", type_named("Item"), &error));
    assert_ok(ayna_insert_key(ref, R"(tags["rare"])", &error));
    assert_ok(ayna_resize(ref, "flags", 3, &error));
    assert_ok(ayna_set_bool(ref, "flags[1]", true, &error));
    assert_ok(ayna_insert(ref, "flags", 0, 1, &error));
    assert_ok(ayna_set_int(ref, "limit", 8, &error));
    assert_ok(ayna_set_string(ref, "labels[1]", "top", &error));
    assert_ok(ayna_set_string(ref, "best.second", "gold", &error));
    assert_ok(ayna_emplace(ref, "prize", type_named("Item"), &error));
    assert_ok(ayna_set_int(ref, "prize.weight", 6, &error));
    assert_ok(ayna_resize(ref, "own", 2, &error));

    assert_int_equal(shelf.by_name.at("fire sword").weight, 1);
    assert_int_equal(shelf.by_number.at(-4).at(1).weight, 1);
    assert_int_equal(shelf.worn.at(Slot::hand)->weight, 1);
    assert_true(shelf.tags.count("rare") && shelf.limit == 8 && shelf.labels[1] == "top");
    assert_true(shelf.flags == std::vector<bool>({false, false, true, false}));
    assert_true(shelf.best.second == "gold" && shelf.own.GetData()[1].weight == 1);
    assert_int_equal(int_at(ref, "prize.Item.weight"), 6);

    assert_fails(ayna_remove_key(ref, "by_number[3]", &error), AYNA_NOT_FOUND, "no key '3'");
    assert_fails(ayna_insert_key(ref, "by_number[x]", &error), AYNA_WRONG_TYPE, "integer key");
    assert_fails(ayna_insert_key(ref, "worn[fot]", &error), AYNA_NOT_FOUND, "'foot'");
    assert_fails(ayna_set_string(ref, R"(tags["rare"])", "x", &error), AYNA_READ_ONLY, "const");
    assert_fails(ayna_set_string(ref, "gift", "x", &error), AYNA_WRONG_TYPE, "not a string");
    assert_false(shelf.gift.has_value());
}

void entries_are_visited(void **) {
    Shelf shelf;
    shelf.by_name = {{"a", {"", 1, nullptr}}, {"b", {"", 2, nullptr}}, {"c", {"", 3, nullptr}}};
    std::string seen;
    auto visit = [](void *user, ayna_ref key, ayna_ref value) {
        *static_cast<std::string *>(user) +=
            text_at(key, "") + std::to_string(int_at(value, "weight"));
        return int_at(value, "weight") < 2;
    };
    assert_ok(ayna_ref_each(at(ayna_ref_of(type_named("Shelf"), &shelf), "by_name"), visit, &seen,
                            &error));
    assert_string_equal(seen.c_str(), "a1b2");
}

void order_of_insertion_does_not_matter(void **) {
    Shelf a;
    Shelf b;
    for (int i = 0; i < 100; i++) {
        a.by_number[i].push_back({std::to_string(i), i, nullptr});
        b.by_number[99 - i].push_back({std::to_string(99 - i), 99 - i, nullptr});
        a.seen.insert(i);
        b.seen.insert(99 - i);
    }
    a.favourite = a.by_number[7].data();
    b.favourite = b.by_number[7].data();
    assert_true(
        are_equal(ayna_ref_of(type_named("Shelf"), &a), ayna_ref_of(type_named("Shelf"), &b)));
    std::swap(b.by_number[1], b.by_number[2]);
    assert_false(
        are_equal(ayna_ref_of(type_named("Shelf"), &a), ayna_ref_of(type_named("Shelf"), &b)));
}

void sharing_survives_a_copy(void **) {
    Tree tree;
    auto outside = std::make_shared<Tree>();
    auto child = std::make_shared<Tree>();
    child->children.push_back(std::make_shared<Tree>());
    child->children[0]->parent = child;
    child->parent = outside;
    tree.children = {child, child};
    ayna_ref source = ayna_ref_of(type_named("Tree"), &tree);
    ayna::root root;
    assert_ok(ayna_clone(source, root.out(), &error));
    Tree &copy = *root.as<Tree>(type_named("Tree"));
    assert_true(copy.children[0] == copy.children[1] && copy.children[0] != child);
    assert_int_equal(copy.children[0].use_count(), 2);
    assert_true(copy.children[0]->children[0]->parent.lock() == copy.children[0]);
    assert_true(copy.children[0]->parent.lock() == outside);
    assert_true(are_equal(source, root));

    assert_ok(ayna_set(root, "children[1]", ayna_ref_of(type_named("Tree"), copy.children[0].get()),
                       &error));
    assert_false(are_equal(source, root));
}

void an_intrusive_pointer_shares_too(void **) {
    Shelf shelf;
    shelf.counted.resize(2);
    shelf.counted[0].reset(new Counted);
    shelf.counted[1].reset(shelf.counted[0].get());
    ayna::root root;
    assert_ok(ayna_clone(ayna_ref_of(type_named("Shelf"), &shelf), root.out(), &error));
    const Shelf &copy = *root.as<Shelf>(type_named("Shelf"));
    assert_ptr_equal(copy.counted[0].get(), copy.counted[1].get());
    assert_ptr_not_equal(copy.counted[0].get(), shelf.counted[0].get());
    assert_true(copy.counted[0].get()->references == 2 && shelf.counted[0].get()->references == 2);
}

void links_into_containers_follow_or_turn_null(void **) {
    ayna_ref ref = create("Shelf");
    Shelf &shelf = *static_cast<Shelf *>(ref.data);
    shelf.queue.resize(3);
    shelf.favourite = &shelf.queue[1];
    assert_ok(ayna_insert(ref, "queue", 0, 40, &error));
    assert_ptr_equal(shelf.favourite, &shelf.queue[41]);

    shelf.favourite = &shelf.by_name["a"];
    assert_ok(ayna_remove_key(ref, "by_name.a", &error));
    assert_null(shelf.favourite);

    shelf.favourite = &shelf.gift.emplace();
    assert_ok(ayna_emplace(ref, "gift", nullptr, &error));
    assert_null(shelf.favourite);

    shelf.shared.assign(3, std::make_shared<Item>());
    shelf.favourite = shelf.shared[0].get();
    assert_ok(ayna_remove(ref, "shared", 0, 1, &error));
    assert_non_null(shelf.favourite);
    assert_ok(ayna_remove(ref, "shared", 0, 2, &error));
    assert_null(shelf.favourite);
    ayna_destroy(ref.data);
}

void elements_that_cannot_move_change_at_the_end(void **) {
    ayna_ref ref = create("Vault");
    assert_ok(ayna_resize(ref, "entries", 3, &error));
    assert_ok(ayna_set_int(ref, "entries[1].value", 5, &error));
    assert_fails(ayna_remove(ref, "entries", 0, 1, &error), AYNA_UNSUPPORTED, "at its end");
    assert_ok(ayna_remove(ref, "entries", 2, 1, &error));
    ayna_ref copy = cloned(ref);
    assert_true(are_equal(ref, copy) && int_at(copy, "entries[1].value") == 5);
    ayna_destroy(copy.data);
    ayna_destroy(ref.data);
}

void an_exception_becomes_an_error(void **) {
    ayna_ref ref = create("Touchies");
    ayna_ref copy{};
    assert_ok(ayna_resize(ref, "list", 2, &error));
    assert_ok(ayna_set_string(ref, "list[1].text", "kept", &error));
    is_throwing = true;
    assert_fails(ayna_resize(ref, "list", 9, &error), AYNA_USER_CODE, "exception");
    assert_fails(ayna_emplace(ref, "one", type_named("Touchy"), &error), AYNA_USER_CODE,
                 "exception");
    assert_fails(ayna_clone(ref, &copy, &error), AYNA_USER_CODE, "exception");
    is_throwing = false;
    assert_string_equal(text_at(ref, "list[1].text"), "kept");
    ayna_destroy(ref.data);
}

void long_chains_need_no_stack(void **) {
    for (bool is_shared : {false, true}) {
        ayna_ref head = create("Tree");
        Tree *last = static_cast<Tree *>(head.data);
        for (int i = 0; i < 100000; i++) {
            last = is_shared ? last->children.emplace_back(std::make_shared<Tree>()).get()
                             : (last->next = std::make_unique<Tree>()).get();
            last->value = i;
        }
        assert_non_null(on_small_stack(copy_compare_destroy, &head));
    }
}

void random_edits_hold(void **) {
    for (uint64_t seed = 1; seed <= 6; seed++) {
        check_random_edits("Shelf", seed, 600);
        check_failing_allocations("Shelf", seed, 200);
    }
}

} // namespace

int main() {
    const CMUnitTest tests[] = {
        cmocka_unit_test(paths_reach_into_every_container),
        cmocka_unit_test(entries_are_visited),
        cmocka_unit_test(order_of_insertion_does_not_matter),
        cmocka_unit_test(sharing_survives_a_copy),
        cmocka_unit_test(an_intrusive_pointer_shares_too),
        cmocka_unit_test(links_into_containers_follow_or_turn_null),
        cmocka_unit_test(elements_that_cannot_move_change_at_the_end),
        cmocka_unit_test(an_exception_becomes_an_error),
        cmocka_unit_test(long_chains_need_no_stack),
        cmocka_unit_test(random_edits_hold),
    };
    return cmocka_run_group_tests(
        tests, [](void **) { return fixture_start(cpp_types_module()); }, fixture_stop);
}
