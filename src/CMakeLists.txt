# The runtime that ships inside games. It needs only C11 and the OS.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS platform/*.c core/*.c containers/*.c object/*.c text/*.c)
add_library(ayna ${sources})
add_library(ayna::ayna ALIAS ayna)
ayna_strict(ayna)

find_package(Threads REQUIRED)
target_link_libraries(ayna PRIVATE Threads::Threads)
target_include_directories(ayna
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(ayna PRIVATE AYNA_BUILDING)
set_target_properties(ayna PROPERTIES C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
if(BUILD_SHARED_LIBS)
  target_compile_definitions(ayna PUBLIC AYNA_SHARED)
endif()
