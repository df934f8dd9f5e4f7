# Install rules, the CMake and pkg-config packages, and CPack. An installation may be moved.
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/ayna)
set(staging ${PROJECT_BINARY_DIR}/package)

install(TARGETS ayna EXPORT ayna-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT ayna-targets NAMESPACE ayna:: DESTINATION ${package_dir})
install(DIRECTORY include/ayna TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)
install(FILES README.md TYPE DOC OPTIONAL)
install(DIRECTORY docs TYPE DOC)
if(AYNA_HAS_TOOLS)
  install(TARGETS ayna_cli ayna_gen EXPORT ayna-tools)
  install(EXPORT ayna-tools NAMESPACE ayna:: DESTINATION ${package_dir})
endif()

configure_file(cmake/ayna-config.cmake.in ${staging}/ayna-config.cmake @ONLY)
write_basic_package_version_file(${staging}/ayna-config-version.cmake
  COMPATIBILITY SameMinorVersion)
install(FILES
  ${staging}/ayna-config.cmake ${staging}/ayna-config-version.cmake
  cmake/AynaHostGenerator.cmake cmake/AynaReflect.cmake cmake/AynaSchema.cmake
  DESTINATION ${package_dir})

file(RELATIVE_PATH pc_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
string(REGEX REPLACE "/$" "" pc_to_prefix ${pc_to_prefix})
file(RELATIVE_PATH prefix_to_bin ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_BINDIR})
file(RELATIVE_PATH prefix_to_lib ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_LIBDIR})
file(RELATIVE_PATH prefix_to_include ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
set(pc_definitions "")
set(pc_libraries "")
if(BUILD_SHARED_LIBS)
  set(pc_definitions -DAYNA_SHARED)
elseif(UNIX)
  set(pc_libraries "-pthread -lm")
endif()
configure_file(cmake/ayna.pc.in ${staging}/ayna.pc @ONLY)
install(FILES ${staging}/ayna.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ DEB)
  set(CPACK_PACKAGE_CONTACT "the Ayna authors")
  set(CPACK_PACKAGE_VENDOR "the Ayna authors")
  set(CPACK_PACKAGE_DESCRIPTION
    "Ayna reads the types in C and C++ headers, to load, edit and save their data.")
  set(CPACK_PACKAGE_FILE_NAME ayna-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
  string(TOLOWER ${CPACK_PACKAGE_FILE_NAME} CPACK_PACKAGE_FILE_NAME)
  set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
  set(CPACK_SOURCE_IGNORE_FILES "/\\.git" "/build(-[^/]*)?/")
  set(CPACK_VERBATIM_VARIABLES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION devel)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
  # `--types` compiles, and a scan reads the headers that come with libclang.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "gcc | c-compiler, libc6-dev")
  if(AYNA_HAS_TOOLS)
    string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", libclang-common-${LibClang_VERSION}-dev")
  endif()
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++, cmake")
  include(CPack)
endif()
