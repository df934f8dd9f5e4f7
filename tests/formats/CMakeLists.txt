if(NOT AYNA_HAS_YAML)
  return()
endif()

# The types are those of the JSON tests.
foreach(name yaml toml properties documents)
  ayna_test(formats_${name} ${name}.c)
  target_link_libraries(test_formats_${name} PRIVATE text_kinds ayna::yaml)
endforeach()
target_sources(test_formats_properties PRIVATE ${PROJECT_SOURCE_DIR}/examples/format/braces.c)
target_include_directories(test_formats_properties PRIVATE ${PROJECT_SOURCE_DIR}/examples/format)

ayna_test(formats_saves saves.c)
target_link_libraries(test_formats_saves PRIVATE edit_scene ayna::yaml)

ayna_test(formats_piccolo piccolo.cpp)
target_link_libraries(test_formats_piccolo PRIVATE ayna::yaml)
ayna_reflect(test_formats_piccolo MODULE piccolo HEADERS ../piccolo/engine.hpp)

if(AYNA_HAS_TOOLS)
  ayna_script_test(formats_command command.sh)
endif()

if(TARGET format_example)
  add_test(NAME formats_example COMMAND format_example)
  set_tests_properties(formats_example PROPERTIES
    PASS_REGULAR_EXPRESSION "on sale: lamp oil.*price 4\n *weight 1.0.*rarity .RARE")
endif()

add_executable(formats_convert convert.c)
ayna_strict(formats_convert)
target_link_libraries(formats_convert PRIVATE ayna::yaml)

# The system's Python comes first, since that is the one its packages are for.
find_program(AYNA_PYTHON python3 HINTS /usr/bin)
execute_process(COMMAND ${AYNA_PYTHON} -c "import tomllib, yaml"
  RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
if(NOT status EQUAL 0)
  ayna_leave_out("the tests against Python's parsers" "it did not find Python 3.11 with PyYAML")
  return()
endif()
foreach(name oracles toml_suite)
  add_test(NAME formats_${name} COMMAND ${AYNA_PYTHON} -B
    ${CMAKE_CURRENT_SOURCE_DIR}/${name}.py $<TARGET_FILE:formats_convert>)
  set_tests_properties(formats_${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600)
endforeach()
