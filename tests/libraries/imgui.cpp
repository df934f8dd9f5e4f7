// Dear ImGui's style and settings survive, with defaults from the library's constructors.
#include <imgui.h>

#include "library_imgui.ayna.h"
#include "survive.h"

namespace {

void a_style_survives(void **) {
    ImGuiStyle style;
    ImGui::StyleColorsLight(&style);
    style.WindowMenuButtonPosition = ImGuiDir_Right;
    style.ScaleAllSizes(1.5F);
    auto *copy = static_cast<ImGuiStyle *>(survivor("ImGuiStyle", &style).data);
    assert_contains(saved, "\"ImGuiDir_Right\"");
    assert_memory_equal(copy->Colors, style.Colors, sizeof style.Colors);
    assert_true(copy->ScrollbarSize == style.ScrollbarSize);
    ayna_destroy(copy);
}

void settings_survive(void **) {
    ayna_ref standard = create("ImGuiIO");
    assert_string_equal(text_at(standard, "IniFilename"), "imgui.ini");
    ayna_destroy(standard.data);

    ImGuiIO io;
    io.ConfigFlags = ImGuiConfigFlags_NavEnableKeyboard | ImGuiConfigFlags_NoMouse;
    io.IniFilename = "layout.ini";
    auto *copy = static_cast<ImGuiIO *>(survivor("ImGuiIO", &io).data);
    assert_contains(saved, "\"ImGuiConfigFlags_NoMouse\"");
    assert_string_equal(copy->IniFilename, "layout.ini");
    ayna_destroy(copy);
}

} // namespace

int main() {
    const CMUnitTest tests[] = {cmocka_unit_test(a_style_survives),
                                cmocka_unit_test(settings_survive)};
    return cmocka_run_group_tests(
        tests, [](void **) { return fixture_start(library_imgui_module()); }, fixture_stop);
}
