find_package(Threads REQUIRED)

add_library(object_c_types STATIC)
ayna_strict(object_c_types)
ayna_reflect(object_c_types MODULE c_types HEADERS c_types.h)
target_sources(object_c_types PRIVATE c_types.c)

add_library(object_cpp_types STATIC)
ayna_strict(object_cpp_types)
ayna_reflect(object_cpp_types MODULE cpp_types HEADERS classes.hpp containers.hpp)

foreach(name IN ITEMS access life edit random)
  ayna_test(object_${name} ${name}.c)
  target_link_libraries(test_object_${name} PRIVATE object_c_types Threads::Threads)
endforeach()

foreach(name IN ITEMS classes containers)
  ayna_test(object_${name} ${name}.cpp)
  target_link_libraries(test_object_${name} PRIVATE object_cpp_types Threads::Threads)
endforeach()

ayna_test(object_without_rtti classes.cpp HEADERS classes.hpp)
target_compile_options(test_object_without_rtti PRIVATE -fno-rtti -fno-exceptions)
target_compile_definitions(test_object_without_rtti PRIVATE WITHOUT_RTTI)
