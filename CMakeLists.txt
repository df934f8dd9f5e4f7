cmake_minimum_required(VERSION 3.21)
project(ayna VERSION 0.1.0 LANGUAGES C CXX DESCRIPTION "Reflection for game engines")

option(AYNA_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(AYNA_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(GNUInstallDirs)
include(cmake/AynaWarnings.cmake)
include(cmake/AynaReflect.cmake OPTIONAL)

add_subdirectory(src)

find_package(PkgConfig REQUIRED)
pkg_check_modules(AYNA_GLIB REQUIRED IMPORTED_TARGET glib-2.0)
pkg_check_modules(AYNA_POPT REQUIRED IMPORTED_TARGET popt)
if(EXISTS ${PROJECT_SOURCE_DIR}/tools/generator/CMakeLists.txt)
  add_subdirectory(tools/generator)
endif()
add_subdirectory(tools/cli)

if(AYNA_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
