# Conversion is tested below the public interface, against two independent libraries, so that
# millions of values take a moment. `test_number --every-float` tries all 2^32.
find_package(dragonbox QUIET)
find_path(FAST_FLOAT_INCLUDE_DIR fast_float/fast_float.h)
if(NOT dragonbox_FOUND OR NOT FAST_FLOAT_INCLUDE_DIR)
  message(STATUS "Leaving out the number tests: they need dragonbox and fast_float")
  return()
endif()

add_library(number_oracle STATIC oracle.cpp)
ayna_strict(number_oracle)
target_include_directories(number_oracle SYSTEM PRIVATE ${FAST_FLOAT_INCLUDE_DIR})
target_link_libraries(number_oracle PRIVATE dragonbox::dragonbox)

file(GLOB conversion CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/text/number/*.c)
foreach(name number number_portable)
  ayna_test(${name} number.c ${conversion})
  target_include_directories(test_${name} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(test_${name} PRIVATE number_oracle)
endforeach()
target_compile_definitions(test_number_portable PRIVATE AYNA_PORTABLE)
