cmake_minimum_required(VERSION 3.21)
project(ayna VERSION 0.1.0 LANGUAGES C DESCRIPTION "Reflection for game engines")

option(AYNA_BUILD_TOOLS "Build the generator and the ayna command" ON)
option(AYNA_BUILD_YAML "Build ayna::yaml" ON)
option(AYNA_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(AYNA_BUILD_EXAMPLES "Build the examples" ${PROJECT_IS_TOP_LEVEL})
option(AYNA_BUILD_BENCHMARKS "Build the benchmarks" OFF)
option(AYNA_INSTALL "Add install rules" ${PROJECT_IS_TOP_LEVEL})
option(AYNA_REQUIRE_ALL "Stop, rather than leave out a part whose dependencies are missing" OFF)
option(AYNA_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

list(PREPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(GNUInstallDirs)
include(AynaWarnings)
include(AynaReflect)
include(AynaSchema)
include(AynaHostGenerator)
include(AynaParts)

add_subdirectory(src)

if(AYNA_HAS_YAML)
  add_subdirectory(src/yaml)
endif()

if(AYNA_HAS_TOOLS)
  # Inside a game's build, only the generator is made, and only once something is reflected.
  if(NOT PROJECT_IS_TOP_LEVEL AND NOT AYNA_INSTALL)
    set(on_demand EXCLUDE_FROM_ALL)
  else()
    set(on_demand "")
  endif()
  add_subdirectory(tools/generator ${on_demand})
  add_subdirectory(tools/cli ${on_demand})
endif()

if(AYNA_HAS_EXAMPLES)
  add_subdirectory(examples)
endif()

if(AYNA_HAS_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

if(AYNA_HAS_BENCHMARKS)
  add_subdirectory(benchmarks)
endif()

if(AYNA_INSTALL)
  include(AynaInstall)
endif()
