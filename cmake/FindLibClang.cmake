# Finds libclang 19 or newer, and the headers that come with it (stddef.h and the like).
# LibClang_ROOT picks an installation. Gives LibClang::LibClang, LibClang_VERSION (the major
# version) and LibClang_RESOURCE_DIR.
file(GLOB _libclang_roots /usr/lib/llvm-19 /usr/lib/llvm-[2-9][0-9] /usr/lib64/llvm[0-9]*
  /opt/homebrew/opt/llvm /usr/local/opt/llvm)
find_path(LibClang_INCLUDE_DIR clang-c/Index.h HINTS ${_libclang_roots} PATH_SUFFIXES include)

if(LibClang_INCLUDE_DIR)
  cmake_path(GET LibClang_INCLUDE_DIR PARENT_PATH _libclang_root)
  find_library(LibClang_LIBRARY NAMES clang libclang HINTS ${_libclang_root} PATH_SUFFIXES lib lib64)
  file(GLOB _libclang_headers ${_libclang_root}/lib*/clang/[0-9][0-9]/include/stddef.h)
  if(_libclang_headers MATCHES "([^;]*/clang/([0-9]+))/include/stddef.h$")
    set(LibClang_RESOURCE_DIR ${CMAKE_MATCH_1})
    set(LibClang_VERSION ${CMAKE_MATCH_2})
  endif()
endif()

if(NOT LibClang_FIND_VERSION)
  set(LibClang_FIND_VERSION 19)
endif()
include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(LibClang
  REQUIRED_VARS LibClang_LIBRARY LibClang_INCLUDE_DIR LibClang_RESOURCE_DIR
  VERSION_VAR LibClang_VERSION)
mark_as_advanced(LibClang_LIBRARY LibClang_INCLUDE_DIR)

if(LibClang_FOUND AND NOT TARGET LibClang::LibClang)
  add_library(LibClang::LibClang UNKNOWN IMPORTED)
  set_target_properties(LibClang::LibClang PROPERTIES
    IMPORTED_LOCATION ${LibClang_LIBRARY}
    INTERFACE_INCLUDE_DIRECTORIES ${LibClang_INCLUDE_DIR})
endif()
