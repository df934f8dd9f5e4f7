find_package(Threads REQUIRED)

ayna_test(registry_modules modules.c)

ayna_test(registry_threads threads.cpp HEADERS shapes.hpp)
target_link_libraries(test_registry_threads PRIVATE Threads::Threads)
set_tests_properties(registry_threads PROPERTIES LABELS threads)

# Each plugin has hidden symbols and its own copy of the runtime.
ayna_test(registry_plugins plugins.cpp HEADERS shapes.hpp)
target_link_libraries(test_registry_plugins PRIVATE ${CMAKE_DL_LIBS})
foreach(name IN ITEMS first second)
  add_library(plugin_${name} MODULE plugin.cpp)
  ayna_strict(plugin_${name})
  ayna_reflect(plugin_${name} MODULE plugin HEADERS plugin.hpp)
  set_target_properties(plugin_${name} PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  target_link_libraries(plugin_${name} PRIVATE ayna_internal)
  # Exported symbols that GCC marks as unique would keep the library from ever being unloaded.
  target_link_options(plugin_${name} PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/plugin.map)
  string(TOUPPER ${name} upper)
  target_compile_definitions(test_registry_plugins PRIVATE ${upper}_PLUGIN="$<TARGET_FILE:plugin_${name}>")
  add_dependencies(test_registry_plugins plugin_${name})
endforeach()

ayna_script_test(registry_toolchains toolchains.sh)
