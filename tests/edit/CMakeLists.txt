find_package(Threads REQUIRED)

add_library(edit_scene STATIC scene.c)
target_link_libraries(edit_scene PUBLIC ayna::ayna)
ayna_strict(edit_scene)
ayna_reflect(edit_scene MODULE scene HEADERS scene.h)

foreach(name IN ITEMS patches documents)
  ayna_test(edit_${name} ${name}.c)
  target_link_libraries(test_edit_${name} PRIVATE edit_scene Threads::Threads)
endforeach()

ayna_test(edit_random random.c)
target_link_libraries(test_edit_random PRIVATE object_c_types text_kinds edit_scene)

ayna_test(edit_classes classes.cpp)
target_link_libraries(test_edit_classes PRIVATE object_cpp_types)

ayna_test(edit_piccolo piccolo.cpp)
ayna_reflect(test_edit_piccolo MODULE piccolo HEADERS ../piccolo/engine.hpp)

if(AYNA_HAS_TOOLS)
  ayna_script_test(edit_commands commands.sh)
  ayna_script_test(edit_convert convert.sh)
endif()
