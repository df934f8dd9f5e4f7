# One set of types by every route. `scanned` is the generator's reading of the macros.
add_library(routes_world STATIC hooks.c listed.c by_hand.c listed_cxx.cpp)
ayna_strict(routes_world)
target_compile_definitions(routes_world PUBLIC AYNA_EDITOR=1)
ayna_reflect(routes_world MODULE marked HEADERS marked.h)
ayna_reflect(routes_world MODULE scanned HEADERS listed.h)

foreach(name IN ITEMS same)
  ayna_test(routes_${name} ${name}.c)
  target_link_libraries(test_routes_${name} PRIVATE routes_world)
endforeach()

