cmake_minimum_required(VERSION 3.21)
project(ayna VERSION 0.1.0 LANGUAGES C CXX DESCRIPTION "Reflection for game engines")

option(AYNA_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(AYNA_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

include(cmake/AynaWarnings.cmake)

add_subdirectory(src)

if(AYNA_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
