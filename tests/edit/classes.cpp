// Differences of C++ objects.
#include "object/classes.hpp"
#include "cpp_types.ayna.h"
#include "documents.hpp"
#include "object/containers.hpp"

namespace {

void random_pairs_turn_into_each_other(void **) {
    for (uint64_t seed = 1; seed <= 3; seed++) {
        for (const char *type : {"Shelf", "Stage"}) {
            check_random_differences(type, seed, 50);
            check_failing_differences(type, seed);
            check_random_saves(ayna_json(), type, seed, 20);
        }
    }
    assert_int_equal(game::geometries_alive, 0);
}

// Each node is shared by some of the nodes before it, and knows one of those weakly.
ayna_ref random_graph(uint64_t seed, uint64_t noise) {
    ayna_ref root = create("Tree");
    std::vector<std::shared_ptr<store::Tree>> nodes;
    auto below = [&](size_t bound) {
        size_t usual = random_below(&seed, bound);
        return random_below(&noise, 8) ? usual : random_below(&noise, bound);
    };
    for (size_t i = 0; i < 8; i++) {
        auto node = std::make_shared<store::Tree>();
        node->value = static_cast<int>(i + 10 * below(2));
        for (size_t owners = 1 + below(3), n = 0; n < 3; n++) {
            size_t owner = below(i + 1);
            if (n < owners)
                (owner < i ? *nodes[owner] : *static_cast<store::Tree *>(root.data))
                    .children.push_back(node);
            if (n < owners && owner < i)
                node->parent = nodes[owner];
        }
        nodes.push_back(node);
    }
    return root;
}

void sharing_follows(void **) {
    for (uint64_t seed = 1; seed <= 150; seed++) {
        ayna_ref a = random_graph(seed, seed);
        ayna_ref b = random_graph(seed + (seed % 10 == 0), seed * 77);
        check_difference(a, b);
        ayna_ref twin = random_graph(seed, seed);
        assert_int_equal(check_difference(a, twin), 0);
        for (ayna_ref root : {a, b, twin})
            ayna_destroy(root.data);
    }
}

void a_shared_object_changes_once(void **) {
    ayna_ref a = create("Shelf");
    auto &shared = static_cast<store::Shelf *>(a.data)->shared;
    shared.assign(3, std::make_shared<store::Item>());
    ayna_ref b = cloned(a);
    assert_ok(ayna_set_int(b, "shared[2].weight", 9, &error));
    assert_int_equal(check_difference(a, b), 1);
    ayna_destroy(a.data);
    ayna_destroy(b.data);
}

void a_shared_object_is_edited_where_the_file_has_it(void **) {
    ayna_string file =
        ayna_string_borrow(R"({"shared": [{"$ref": "x"}, {"$id": "x", "weight": 2}]})");
    ayna_document *document = document_of(ayna_json(), "Shelf", &file);
    assert_ok(ayna_document_set(document, "shared[0].weight", "3", &error));
    std::string text = text_of(document);
    assert_string_equal(text.c_str(), R"({"shared": [{"$ref": "x"}, {"$id": "x", "weight": 3}]})");
    ayna_document_destroy(document);
}

void documents_follow_any_change_of_sharing(void **) {
    for (uint64_t seed = 1; seed <= 60; seed++) {
        ayna_ref a = random_graph(seed, seed);
        ayna_ref b = random_graph(seed, seed * 77);
        ayna_string text{};
        assert_ok(ayna_json_write(a, nullptr, &text, &error));
        ayna_document *document = document_of(ayna_json(), "Tree", &text);
        ayna_patch *patch = difference(a, b);
        assert_ok(ayna_document_apply(document, patch, nullptr, &error));
        assert_true(ayna_string_set(&text, text_of(document).c_str()));
        ayna_document *saved = document_of(ayna_json(), "Tree", &text);
        assert_true(are_equal(ayna_document_root(saved), b));
        ayna_document_destroy(saved);
        ayna_document_destroy(document);
        ayna_patch_destroy(patch);
        ayna_string_fini(&text);
        ayna_destroy(a.data);
        ayna_destroy(b.data);
    }
}

void members_that_are_not_reflected_stay(void **) {
    ayna_ref a = create("Body");
    assert_ok(ayna_resize(a, "colliders", 2, &error));
    assert_ok(ayna_set_int(a, "colliders[1].layer", 5, &error));
    ayna_ref b = cloned(a);
    assert_ok(ayna_remove(b, "colliders", 0, 1, &error));
    assert_ok(ayna_emplace(b, "colliders[0].geometry", type_named("Sphere"), &error));
    auto &colliders = static_cast<game::Body *>(a.data)->colliders;
    colliders[1].note = 7;
    ayna_patch *patch = difference(a, b);
    assert_ok(ayna_patch_apply(patch, a, nullptr, &error));
    assert_true(are_equal(a, b));
    assert_int_equal(colliders[0].note, 7);
    ayna_patch_destroy(patch);
    ayna_destroy(a.data);
    ayna_destroy(b.data);
}

} // namespace

int main() {
    const CMUnitTest tests[] = {
        cmocka_unit_test(random_pairs_turn_into_each_other),
        cmocka_unit_test(sharing_follows),
        cmocka_unit_test(a_shared_object_changes_once),
        cmocka_unit_test(a_shared_object_is_edited_where_the_file_has_it),
        cmocka_unit_test(documents_follow_any_change_of_sharing),
        cmocka_unit_test(members_that_are_not_reflected_stay),
    };
    return cmocka_run_group_tests(
        tests, [](void **) { return fixture_start(cpp_types_module()); }, fixture_stop);
}
