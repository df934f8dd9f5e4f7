/* A real engine's assets go from JSON to YAML to TOML and back. */
#include <cstdlib>
#include <string>

#include <ayna/ayna.hpp>
#include <ayna/toml.h>
#include <ayna/yaml.h>

#include "piccolo.ayna.h"
#include "piccolo/assets.hpp"
#include "support/check.h"

static const char *const data_folder = std::getenv("AYNA_TEST_DATA");
static ayna_error error;

struct saved {
    ayna::root root;
    std::unique_ptr<ayna_unknown_keys, void (*)(ayna_unknown_keys *)> keys{
        ayna_unknown_keys_create(), ayna_unknown_keys_destroy};

    ayna_read_options reading() const {
        ayna_read_options options{};
        options.unknown_keys = keys.get();
        options.warnings.warn = [](void *, const ayna_error *) {};
        return options;
    }

    std::string text(const ayna_syntax *syntax, ayna_style style) const {
        ayna_write_options options{};
        options.style = style;
        options.unknown_keys = keys.get();
        ayna_string written{};
        assert_ok(ayna_write(syntax, root, &options, &written, &error));
        std::string copy(ayna::view(written));
        ayna_string_fini(&written);
        return copy;
    }
};

static void assert_survives(const ayna_type *type, const std::string &path, ayna_style style) {
    saved asset;
    ayna_read_options options = asset.reading();
    assert_ok(ayna_json_read_file(type, path.c_str(), &options, asset.root.out(), &error));
    const std::string original = asset.text(ayna_json(), style);
    for (const ayna_syntax *syntax : {ayna_yaml(), ayna_toml(), ayna_json()}) {
        std::string text = asset.text(syntax, style);
        ayna::root before = std::move(asset.root);
        bool is_equal = false;
        assert_ok(
            ayna_read(syntax, type, text.data(), text.size(), &options, asset.root.out(), &error));
        assert_ok(ayna_equal(before, asset.root, &is_equal, &error));
        if (!is_equal || asset.text(ayna_json(), style) != original)
            fail_msg("%s changed in:\n%s", path.c_str(), text.c_str());
    }
}

static void assets_survive_with_their_unknown_keys(void ** /*state*/) {
    ayna::registry_ptr registry(ayna_registry_create());
    assert_ok(ayna_registry_add(registry.get(), piccolo_module(), nullptr, &error));
    for (const piccolo::asset &entry : piccolo::assets) {
        std::string path = std::string(data_folder) + piccolo::asset_folder + entry.path;
        const ayna_type *type = ayna_registry_find(registry.get(), entry.type);
        assert_survives(type, path, AYNA_STYLE_AYNA);
        assert_survives(type, path, AYNA_STYLE_PICCOLO);
        assert_survives(ayna_registry_find(registry.get(), "ayna_value"), path, AYNA_STYLE_AYNA);
    }
}

int main() {
    const CMUnitTest tests[] = {cmocka_unit_test(assets_survive_with_their_unknown_keys)};
    return data_folder ? cmocka_run_group_tests(tests, nullptr, nullptr) != 0 : 77;
}
