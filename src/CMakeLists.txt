# The runtime that ships inside games. It needs only C11 and the OS.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS platform/*.c core/*.c containers/*.c object/*.c
  engine/*.c text/*.c builder/*.c convert/*.c schema/*.c edit/*.c)
find_package(Threads REQUIRED)
set(system_libraries Threads::Threads $<$<BOOL:${UNIX}>:m>)

function(ayna_runtime_objects target)
  add_library(${target} OBJECT ${sources})
  ayna_strict(${target})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/include ${CMAKE_CURRENT_SOURCE_DIR})
  target_compile_definitions(${target} PRIVATE AYNA_BUILDING ${ARGN})
  target_link_libraries(${target} PRIVATE Threads::Threads)
  set_target_properties(${target} PROPERTIES
    C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
endfunction()

# A static library hides its symbols, so that each plugin's copy stays its own. A shared library
# exports the public ones, and so does the command, for the code that `--types` loads.
ayna_runtime_objects(ayna_hidden_objects)
ayna_runtime_objects(ayna_exported_objects AYNA_SHARED)
set_target_properties(ayna_hidden_objects ayna_exported_objects PROPERTIES EXCLUDE_FROM_ALL ON)
if(BUILD_SHARED_LIBS)
  set(objects $<TARGET_OBJECTS:ayna_exported_objects>)
else()
  set(objects $<TARGET_OBJECTS:ayna_hidden_objects>)
endif()

add_library(ayna ${objects})
add_library(ayna::ayna ALIAS ayna)
target_link_libraries(ayna PRIVATE ${system_libraries})
target_include_directories(ayna PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_features(ayna INTERFACE c_std_11)
set_target_properties(ayna PROPERTIES
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
if(BUILD_SHARED_LIBS)
  target_compile_definitions(ayna INTERFACE AYNA_SHARED)
endif()

# The runtime with its private headers and functions, for Ayna's own tools and tests.
add_library(ayna_internal STATIC EXCLUDE_FROM_ALL ${objects})
target_link_libraries(ayna_internal PRIVATE ${system_libraries})
target_include_directories(ayna_internal INTERFACE ${PROJECT_SOURCE_DIR}/include ${CMAKE_CURRENT_SOURCE_DIR})
