# Defines ayna::gen as a program that is already on this machine, as a cross build needs.
function(ayna_import_host_generator version)
  # The prefixes that CMake was given hold the target's programs, which do not run here.
  find_program(AYNA_HOST_GENERATOR ayna-gen
    DOC "An ayna-gen that runs on this machine, to use in place of building one"
    NO_PACKAGE_ROOT_PATH NO_CMAKE_PATH NO_CMAKE_ENVIRONMENT_PATH NO_CMAKE_SYSTEM_PATH
    NO_CMAKE_FIND_ROOT_PATH)
  if(NOT AYNA_HOST_GENERATOR)
    message(STATUS "Ayna leaves out ayna_reflect(): a cross build needs this machine's ayna-gen, "
                   "on the PATH or named by AYNA_HOST_GENERATOR")
    return()
  endif()

  execute_process(COMMAND ${AYNA_HOST_GENERATOR} --version
    OUTPUT_VARIABLE answer OUTPUT_STRIP_TRAILING_WHITESPACE)
  if(NOT answer STREQUAL "ayna ${version}")
    message(FATAL_ERROR "AYNA_HOST_GENERATOR must be the ayna-gen of Ayna ${version}, but "
                        "'${AYNA_HOST_GENERATOR} --version' gives '${answer}'")
  endif()
  if(NOT TARGET ayna::gen)
    add_executable(ayna::gen IMPORTED GLOBAL)
    set_target_properties(ayna::gen PROPERTIES IMPORTED_LOCATION ${AYNA_HOST_GENERATOR})
  endif()
endfunction()
