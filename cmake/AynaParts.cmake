# Finds what the optional parts need, and sets AYNA_HAS_<PART> for those that will be built.

function(ayna_leave_out what reason)
  if(AYNA_REQUIRE_ALL)
    message(FATAL_ERROR "Ayna cannot build ${what}: ${reason}")
  endif()
  message(STATUS "Ayna leaves out ${what}: ${reason}")
endfunction()

# ayna_part(<PART> <what> [<variable> <dependency>]...)
# The part is built if AYNA_BUILD_<PART> and each of the variables is true.
function(ayna_part part what)
  set(AYNA_HAS_${part} FALSE PARENT_SCOPE)
  set(missing "")
  while(ARGN)
    list(POP_FRONT ARGN variable dependency)
    if(NOT ${variable})
      list(APPEND missing "${dependency}")
    endif()
  endwhile()
  if(AYNA_BUILD_${part} AND missing)
    list(JOIN missing ", " missing)
    ayna_leave_out("${what}" "it did not find ${missing}")
  elseif(AYNA_BUILD_${part})
    set(AYNA_HAS_${part} TRUE PARENT_SCOPE)
  endif()
endfunction()

if(AYNA_BUILD_TOOLS OR AYNA_BUILD_TESTS OR AYNA_BUILD_EXAMPLES OR AYNA_BUILD_BENCHMARKS)
  include(CheckLanguage)
  check_language(CXX)
  if(CMAKE_CXX_COMPILER)
    enable_language(CXX)
  endif()
  find_package(PkgConfig QUIET)
endif()

include(AynaLibYaml)
ayna_part(YAML "ayna::yaml" AYNA_LIBYAML_FOUND "libyaml (libyaml-dev)")

set(AYNA_HAS_TOOLS FALSE)
if(CMAKE_CROSSCOMPILING OR AYNA_HOST_GENERATOR)
  ayna_import_host_generator(${PROJECT_VERSION})
elseif(AYNA_BUILD_TOOLS)
  if(PKG_CONFIG_FOUND)
    pkg_check_modules(AYNA_GLIB QUIET IMPORTED_TARGET glib-2.0>=2.70)
    pkg_check_modules(AYNA_POPT QUIET IMPORTED_TARGET popt)
  endif()
  find_package(LibClang QUIET)
  find_path(AYNA_MUSTACHE_INCLUDE_DIR kainjow/mustache.hpp)
  string(COMPARE EQUAL "${CMAKE_SYSTEM_NAME}" Linux is_linux)
  ayna_part(TOOLS "the generator and the command"
    is_linux "Linux"
    CMAKE_CXX_COMPILER "a C++ compiler"
    PKG_CONFIG_FOUND "pkg-config"
    LibClang_FOUND "libclang 19 or newer (libclang-19-dev)"
    AYNA_HAS_YAML "ayna::yaml"
    AYNA_GLIB_FOUND "GLib (libglib2.0-dev)"
    AYNA_POPT_FOUND "popt (libpopt-dev)"
    AYNA_MUSTACHE_INCLUDE_DIR "Mustache (libkainjow-mustache-dev)")
endif()

if(AYNA_HAS_TOOLS OR TARGET ayna::gen)
  set(can_reflect TRUE)
else()
  set(can_reflect FALSE)
endif()
set(reflecting can_reflect "the generator" CMAKE_CXX_COMPILER "a C++ compiler")

if(AYNA_BUILD_TESTS AND PKG_CONFIG_FOUND)
  pkg_check_modules(CMOCKA QUIET IMPORTED_TARGET cmocka)
endif()
ayna_part(TESTS "the tests" ${reflecting} CMOCKA_FOUND "cmocka (libcmocka-dev)")
ayna_part(EXAMPLES "the examples" ${reflecting})
ayna_part(BENCHMARKS "the benchmarks" ${reflecting})
