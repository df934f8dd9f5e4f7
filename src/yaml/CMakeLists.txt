# YAML, which sees only the public headers and libyaml.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(ayna_yaml ${sources})
add_library(ayna::yaml ALIAS ayna_yaml)
ayna_strict(ayna_yaml)
target_compile_definitions(ayna_yaml PRIVATE AYNA_BUILDING_YAML)
target_link_libraries(ayna_yaml PUBLIC ayna::ayna PRIVATE ayna::libyaml)
set_target_properties(ayna_yaml PROPERTIES
  EXPORT_NAME yaml C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})

# The same code for the command, which has its own copy of the runtime.
add_library(ayna_yaml_internal STATIC EXCLUDE_FROM_ALL ${sources})
ayna_strict(ayna_yaml_internal)
target_include_directories(ayna_yaml_internal PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(ayna_yaml_internal PRIVATE ayna::libyaml)
