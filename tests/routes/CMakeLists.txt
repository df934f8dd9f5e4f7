# One set of types by every route. `scanned` is the generator's reading of the macros.
add_library(routes_world STATIC hooks.c listed.c by_hand.c listed_cxx.cpp)
ayna_strict(routes_world)
target_compile_definitions(routes_world PUBLIC AYNA_EDITOR=1)
ayna_reflect(routes_world MODULE marked HEADERS marked.h)
ayna_reflect(routes_world MODULE scanned HEADERS listed.h)

foreach(name IN ITEMS same builder)
  ayna_test(routes_${name} ${name}.c)
  target_link_libraries(test_routes_${name} PRIVATE routes_world)
endforeach()

ayna_test(routes_classes classes.cpp HEADERS classes.hpp)
if(NOT MSVC)
  target_compile_options(test_routes_classes PRIVATE -fno-rtti)
endif()

if(UNIX AND NOT EMSCRIPTEN)
  add_library(routes_plugin MODULE plugin.c)
  ayna_strict(routes_plugin)
  set_target_properties(routes_plugin PROPERTIES C_VISIBILITY_PRESET hidden)
  target_link_libraries(routes_plugin PRIVATE ayna::ayna)

  ayna_test(routes_phases phases.c HEADERS mixed.h)
  target_link_libraries(test_routes_phases PRIVATE ${CMAKE_DL_LIBS})
  target_compile_definitions(test_routes_phases PRIVATE PLUGIN="$<TARGET_FILE:routes_plugin>")
  add_dependencies(test_routes_phases routes_plugin)
endif()
