# Other people's headers, unedited, with the rules under examples/libraries.
set(rules ${PROJECT_SOURCE_DIR}/examples/libraries)

# Whether a library is there. In CI a missing one is an error.
function(ayna_have_library result name found)
  set(${result} ${found} PARENT_SCOPE)
  if(NOT found AND AYNA_REQUIRE_ALL)
    message(FATAL_ERROR "The tests need ${name}")
  elseif(NOT found)
    message(STATUS "Ayna: left out the test of ${name}, which was not found")
  endif()
endfunction()

foreach(package IN ITEMS sdl2 assimp imgui glm)
  pkg_check_modules(${package} QUIET IMPORTED_TARGET ${package})
  ayna_have_library(have_${package} ${package} "${${package}_FOUND}")
endforeach()

if(have_sdl2)
  ayna_test(library_sdl sdl.c HEADERS ${rules}/sdl_rules.h)
  target_link_libraries(test_library_sdl PRIVATE PkgConfig::sdl2)
endif()

if(have_assimp)
  ayna_test(library_assimp assimp.c HEADERS ${rules}/assimp_rules.h)
  target_link_libraries(test_library_assimp PRIVATE PkgConfig::assimp)
endif()

if(have_imgui)
  ayna_test(library_imgui imgui.cpp HEADERS ${rules}/imgui_rules.hpp)
  target_link_libraries(test_library_imgui PRIVATE PkgConfig::imgui)
  # ImVector's own copy gives memcpy a null pointer when it is empty.
  target_compile_options(test_library_imgui PRIVATE -fno-sanitize=nonnull-attribute)
endif()

if(have_glm)
  ayna_test(library_glm glm.cpp HEADERS pose.hpp)
  ayna_test(library_glm_intrinsics glm.cpp HEADERS pose.hpp)
  target_compile_definitions(test_library_glm_intrinsics PRIVATE GLM_FORCE_INTRINSICS)
  foreach(target IN ITEMS test_library_glm test_library_glm_intrinsics)
    target_include_directories(${target} PRIVATE ${rules})
  endforeach()
endif()

find_library(AYNA_CHIPMUNK chipmunk)
ayna_have_library(have_chipmunk Chipmunk "${AYNA_CHIPMUNK}")
if(have_chipmunk)
  ayna_test(library_chipmunk chipmunk.c HEADERS ${rules}/chipmunk_rules.h)
  target_link_libraries(test_library_chipmunk PRIVATE ${AYNA_CHIPMUNK} m)
endif()

find_file(AYNA_VK_XML vk.xml PATHS /usr/share /usr/local/share PATH_SUFFIXES vulkan/registry)
find_file(AYNA_VULKAN_CORE vulkan_core.h PATH_SUFFIXES vulkan)
find_package(Python3 QUIET COMPONENTS Interpreter)
if(AYNA_VK_XML AND AYNA_VULKAN_CORE AND Python3_FOUND)
  set(vulkan_found TRUE)
endif()
ayna_have_library(have_vulkan "Vulkan's headers and registry, with Python" "${vulkan_found}")
if(have_vulkan)
  set(vulkan_rules ${CMAKE_CURRENT_BINARY_DIR}/vulkan_rules.h)
  add_custom_command(OUTPUT ${vulkan_rules}
    COMMAND Python3::Interpreter ${rules}/vulkan_rules.py ${AYNA_VK_XML} ${AYNA_VULKAN_CORE} ${vulkan_rules}
    DEPENDS ${rules}/vulkan_rules.py ${AYNA_VK_XML} ${AYNA_VULKAN_CORE}
    VERBATIM)
  ayna_test(library_vulkan vulkan.c HEADERS ${vulkan_rules})
  target_compile_definitions(test_library_vulkan PRIVATE VULKAN_CORE="${AYNA_VULKAN_CORE}")
endif()
