// Dear ImGui's style and settings. Their constructors are in the library.
#ifndef EXAMPLES_IMGUI_RULES_HPP
#define EXAMPLES_IMGUI_RULES_HPP

#include <imgui.h>

#include <ayna/annotate.h>

// clang-format off
AYNA_RULE("ImGuiStyle")
AYNA_RULE("ImGuiStyle.Colors", widget("color"), meta(index, ImGuiCol_))
AYNA_RULE("ImGuiIO")

// ImGui declares each enum apart from the integer that holds it.
AYNA_RULE("ImGuiDir", as(ImGuiDir_))
AYNA_RULE("ImGuiConfigFlags", as(ImGuiConfigFlags_))
AYNA_RULE("ImGuiBackendFlags", as(ImGuiBackendFlags_))
AYNA_DEFAULT("ImGui*Flags_", flags)

// These belong to the running context or the back end.
AYNA_DEFAULT("ImGuiIO.Font*s", skip)
AYNA_RULE("ImGuiIO.FontDefault", skip)
AYNA_RULE("ImGuiIO.InputQueueCharacters", skip)
AYNA_DEFAULT("ImGuiIO.*UserData", transient)
AYNA_DEFAULT("ImGuiIO.*Fn", transient)
AYNA_RULE("ImGuiIO.ImeWindowHandle", transient)
// clang-format on

#endif
