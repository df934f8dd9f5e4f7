# ayna_test(<name> <sources>... [HEADERS <reflected headers>...])
# One cmocka program. Its headers become the module <name>. Status 77 means skipped.
function(ayna_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" HEADERS)
  add_executable(test_${name} ${arg_UNPARSED_ARGUMENTS})
  ayna_strict(test_${name})
  target_include_directories(test_${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(test_${name} PRIVATE ayna::ayna PkgConfig::CMOCKA)
  if(arg_HEADERS)
    ayna_reflect(test_${name} MODULE ${name} HEADERS ${arg_HEADERS})
  endif()
  add_test(NAME ${name} COMMAND test_${name})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 300)
  cmake_language(EVAL CODE "cmake_language(DEFER CALL ayna_collect_thread_test ${name})")
endfunction()

# The TSan build makes and runs only the tests that have been given the label `threads`.
add_custom_target(thread_tests)
function(ayna_collect_thread_test name)
  get_test_property(${name} LABELS labels)
  if("threads" IN_LIST labels)
    add_dependencies(thread_tests test_${name})
  endif()
endfunction()

# ayna_script_test(<name> <bash script> [<argument>...])
# The script sources support/script.sh, which says what it can count on.
function(ayna_script_test name script)
  add_test(NAME ${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${ARGN})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600 ENVIRONMENT
    "AYNA_SOURCE=${PROJECT_SOURCE_DIR};AYNA_BUILD=${PROJECT_BINARY_DIR}")
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
