# The templates are built in, as arrays of bytes.
file(GLOB templates CONFIGURE_DEPENDS templates/*.mustache)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${templates})
set(arrays "")
foreach(template IN LISTS templates)
  cmake_path(GET template STEM name)
  file(READ ${template} bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes ${bytes})
  string(APPEND arrays "static const char template_${name}[] = {${bytes}0};\n")
endforeach()
file(CONFIGURE OUTPUT templates.h CONTENT "${arrays}")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c *.cpp)
add_library(ayna_generator STATIC ${sources})
ayna_strict(ayna_generator)
target_include_directories(ayna_generator
  PUBLIC ${PROJECT_SOURCE_DIR}/tools
  PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(ayna_generator SYSTEM PRIVATE ${AYNA_MUSTACHE_INCLUDE_DIR})
target_compile_definitions(ayna_generator PRIVATE
  AYNA_CLANG_RESOURCE_DIR="${LibClang_RESOURCE_DIR}")
target_link_libraries(ayna_generator PRIVATE ayna_internal LibClang::LibClang PkgConfig::AYNA_GLIB)
