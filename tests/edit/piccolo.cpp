// A real engine's assets as documents.
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <string>

#include "documents.hpp"
#include "piccolo.ayna.h"
#include "piccolo/assets.hpp"

namespace {

const char *const data_folder = std::getenv("AYNA_TEST_DATA");

std::string read_asset(const char *path) {
    std::ostringstream text;
    text << std::ifstream(std::string(data_folder) + piccolo::asset_folder + path, std::ios::binary)
                .rdbuf();
    return text.str();
}

ayna_document *open(const char *type, const std::string &text) {
    ayna_string borrowed = ayna_string_borrow(text.c_str());
    return document_of(ayna_json(), type, &borrowed);
}

void assets_change_only_where_they_are_edited(void **) {
    std::string text = read_asset("objects/character/player/player.object.json");
    ayna_document *document = open("ObjectDefinitionRes", text);
    for (int i = 0; i < 8; i++) {
        std::string path = "components[" + std::to_string(i) + "].motor_res.jump_height";
        (void)ayna_document_set(document, path.c_str(), "2.25", nullptr);
    }
    size_t start = text.find_first_of("0123456789", text.find("jump_height"));
    text.replace(start, text.find_first_not_of("0123456789.", start) - start, "2.25");
    std::string saved = text_of(document);
    assert_string_equal(saved.c_str(), text.c_str());
    ayna_document_destroy(document);
}

void assets_take_random_edits(void **) {
    uint64_t seed = 1;
    for (const piccolo::asset &entry : piccolo::assets) {
        std::string text = read_asset(entry.path);
        ayna_document *document = open(entry.type, text);
        ayna_ref root = ayna_document_root(document);
        assert_true(text_of(document) == text);
        ayna_ref before = cloned(root);
        for (int i = 0; i < 40; i++)
            (void)scramble(root, next_random(&seed), nullptr);
        ayna_document *saved = open(entry.type, text_of(document));
        assert_saved_alike(ayna_document_root(saved), root);
        check_difference(before, root);
        ayna_destroy(before.data);
        ayna_document_destroy(saved);
        ayna_document_destroy(document);
    }
}

} // namespace

int main() {
    const CMUnitTest tests[] = {
        cmocka_unit_test(assets_change_only_where_they_are_edited),
        cmocka_unit_test(assets_take_random_edits),
    };
    ayna_warning_hook quiet = {[](void *, const ayna_error *) {}, nullptr};
    ayna_set_warning_hook(&quiet);
    auto start = [](void **) { return fixture_start(piccolo_module()); };
    return data_folder ? cmocka_run_group_tests(tests, start, fixture_stop) != 0 : 77;
}
