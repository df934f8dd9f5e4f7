# The programs find Ayna's headers by this path, so the build tree is laid out like an installation.
file(RELATIVE_PATH bin_to_include ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
set(bin ${PROJECT_BINARY_DIR}/bin)
cmake_path(ABSOLUTE_PATH bin_to_include BASE_DIRECTORY ${bin} NORMALIZE OUTPUT_VARIABLE include)
cmake_path(IS_PREFIX PROJECT_BINARY_DIR ${include} inside_build)
if(NOT inside_build)
  set(include ${PROJECT_BINARY_DIR}/include)
endif()
if(NOT EXISTS ${include}/ayna)
  file(MAKE_DIRECTORY ${include})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/include/ayna ${include}/ayna SYMBOLIC)
endif()

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(ayna_cli_support STATIC ${support})
ayna_strict(ayna_cli_support)
set_target_properties(ayna_cli_support PROPERTIES C_VISIBILITY_PRESET hidden)
target_compile_definitions(ayna_cli_support PRIVATE AYNA_BIN_TO_INCLUDE="${bin_to_include}")
target_include_directories(ayna_cli_support PUBLIC ${PROJECT_SOURCE_DIR}/tools)
target_link_libraries(ayna_cli_support
  PUBLIC ayna_internal PkgConfig::AYNA_GLIB
  PRIVATE PkgConfig::AYNA_POPT)

function(ayna_program name file_name)
  add_executable(ayna_${name} ${ARGN})
  add_executable(ayna::${name} ALIAS ayna_${name})
  ayna_strict(ayna_${name})
  # The empty expression stops a multi-configuration generator from adding a folder.
  set_target_properties(ayna_${name} PROPERTIES
    OUTPUT_NAME ${file_name} EXPORT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${bin}$<0:>)
  target_link_libraries(ayna_${name} PRIVATE ayna_cli_support)
endfunction()

file(GLOB sources CONFIGURE_DEPENDS *.c data/*.c describe/*.c types/*.c)
list(FILTER sources EXCLUDE REGEX "/gen(_main)?\\.c$")
ayna_program(cli ayna ${sources} $<TARGET_OBJECTS:ayna_exported_objects>)
# Code that `--types` loads calls the runtime inside the command.
set_target_properties(ayna_cli PROPERTIES ENABLE_EXPORTS ON C_VISIBILITY_PRESET hidden)
target_link_libraries(ayna_cli PRIVATE ayna_yaml_internal ${CMAKE_DL_LIBS})

ayna_program(gen ayna-gen gen.c gen_main.c)
target_link_libraries(ayna_gen PRIVATE ayna_generator)
set_target_properties(ayna_gen PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
add_dependencies(ayna_cli ayna_gen)
