if(AYNA_HAS_TOOLS AND AYNA_HAS_EXAMPLES)
  ayna_script_test(examples examples.sh)
endif()

# These use Ayna from outside, as a game's build does, with the system's compiler and no sanitizer.
if(AYNA_HAS_TOOLS AND AYNA_INSTALL AND PROJECT_IS_TOP_LEVEL AND NOT CMAKE_C_FLAGS MATCHES sanitize)
  foreach(name fetch_content installed archive deb runtime_only)
    ayna_script_test(package_${name} ${name}.sh)
  endforeach()
  # The longest test starts first.
  set_tests_properties(package_fetch_content PROPERTIES COST 100)
  # Each of these writes the build's install manifest.
  set_tests_properties(package_installed package_archive package_deb PROPERTIES RESOURCE_LOCK install)
  if(AYNA_HAS_EXAMPLES AND PROJECT_BINARY_DIR STREQUAL "${PROJECT_SOURCE_DIR}/build")
    ayna_script_test(demo demo.sh)
    # It runs the build tool in this folder.
    set_tests_properties(demo PROPERTIES RUN_SERIAL ON)
  endif()
endif()
